package obstacle

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const goodParser = "#!/bin/sh\n{ echo \"$@\"; /bin/cat; } > \"$0.got\"\n"

// ubuntu makes a root folder of that system. A change to "" removes a file.
func ubuntu(t *testing.T, changes files, asRoot bool) (machine, string) {
	t.Helper()
	root := t.TempDir()
	all := files{restriction: "1\n", "proc/self/exe": "this binary", "usr/sbin/apparmor_parser": goodParser, "usr/local/bin/other": "-", "etc/apparmor.d/other": "-"}
	for _, set := range []files{all, changes} {
		for name, content := range set {
			path := filepath.Join(root, name)
			must(t, os.MkdirAll(filepath.Dir(path), 0o755))
			must(t, os.WriteFile(path, []byte(content), 0o755))
			if content == "" {
				must(t, os.Remove(path))
			}
		}
	}
	return machine{os.DirFS(root), "/src/procura", asRoot}, root
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestFixInstallsTheBinaryAndLoadsItsProfile(t *testing.T) {
	m, root := ubuntu(t, files{"home/u/procura": "the person's own"}, true)
	// A link to a file that the person can change must not end up under the profile, nor be written through.
	must(t, os.Symlink(root+"/home/u/procura", root+installedPath))
	for range 2 {
		done, err := m.fix(t.Context(), root)
		must(t, err)
		if len(done) != 3 || !strings.Contains(done[2], "From now on run /usr/local/bin/procura, without sudo") {
			t.Errorf("it said %q", done)
		}
	}
	for path, want := range (files{
		installedPath: "this binary", "/home/u/procura": "the person's own", profilePath: Profile, "/usr/sbin/apparmor_parser.got": "--replace\n" + Profile,
	}) {
		if got := m.read(path); got != strings.TrimSpace(want) {
			t.Errorf("%s holds %q, want %q", path, got, want)
		}
	}
	if info, err := os.Lstat(root + installedPath); err != nil || info.Mode() != 0o755 {
		t.Errorf("the binary: %v, %v", info, err)
	}
	if !strings.Contains(Profile, "\nprofile procura /usr/{,local/}bin/procura flags=(unconfined) {\n  userns,\n") {
		t.Error(Profile)
	}
}

func TestFixLeavesThePackagesBinaryWhereItIs(t *testing.T) {
	m, root := ubuntu(t, nil, true)
	m.executable = packagedPath
	done, err := m.fix(t.Context(), root)
	if err != nil || len(done) != 1 || m.has(installedPath) || m.read(profilePath) != strings.TrimSpace(Profile) {
		t.Error(done, err)
	}
}

func TestFixWarnsOfAFolderThatOthersCanChange(t *testing.T) {
	m, root := ubuntu(t, nil, true)
	must(t, os.Chmod(root+"/usr/local/bin", 0o777))
	done, err := m.fix(t.Context(), root)
	if err != nil || !strings.Contains(strings.Join(done, "\n"), "Users other than root can write to /usr/local/bin") {
		t.Error(done, err)
	}
}

func TestFixLeavesNoProfileWhereItCannotHelp(t *testing.T) {
	for want, c := range map[string]struct {
		changes                   files
		notRoot, passes, installs bool
	}{
		"Nothing to fix":                       {changes: files{restriction: ""}, passes: true},
		"run `sudo /src/procura doctor --fix`": {notRoot: true},
		"a container cannot":                   {changes: files{".dockerenv": "-"}},
		"apparmor_parser is missing":           {changes: files{"usr/sbin/apparmor_parser": ""}},
		"(exit status 1): unknown rule":        {changes: files{"usr/sbin/apparmor_parser": "#!/bin/sh\necho unknown rule >&2; exit 1"}, installs: true},
	} {
		m, root := ubuntu(t, c.changes, !c.notRoot)
		said, err := m.fix(t.Context(), root)
		if err != nil {
			said = append(said, err.Error())
		}
		if !strings.Contains(strings.Join(said, "\n"), want) || (err == nil) != c.passes || m.has(installedPath) != c.installs || m.has(profilePath) {
			t.Errorf("want %q, got %q; binary %v, profile %v", want, said, m.has(installedPath), m.has(profilePath))
		}
	}
}
