package workspace

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestClosingList(t *testing.T) {
	for name, c := range map[string]struct {
		agent  string
		listed []string
	}{
		"ordinary work":   {"put a/b.go node_modules/p/.vscode/x; git add a; git commit -qm A; git init -q new; git clone -q . copy; git worktree add -q tree", nil},
		"new settings":    {"put a/b/.vscode/tasks.json .mcp.json", []string{".mcp.json", "a/b/.vscode/tasks.json"}},
		"a replaced file": {"put new; mv new .envrc", []string{".envrc"}},
		"a symlink":       {"put script; mkdir a; ln -s ../script a/.envrc", []string{"a/.envrc", "script"}},
		"a hard link":     {"put .vscode/tasks.json; ln .vscode/tasks.json notes", []string{".vscode/tasks.json (it has another hard link"}},
		"an odd name":     {`put "$(printf 'a\033[2J')/.envrc"`, []string{`"a\x1b[2J/.envrc"`}},
		"a live hook":     {"git init -q new; put new/.git/hooks/post-checkout", []string{"new/.git/hooks/post-checkout"}},
		"a hooks path":    {"git init -q new; git -C new config core.hooksPath h; put new/h/pre-push", []string{"new/.git/config sets core.hookspath", "new/h/pre-push"}},
		"a command":       {"git config filter.x.clean evil; git config user.name Other", []string{".git/config sets filter.x.clean"}},
		"another command": {"git config core.editor evil", []string{".git/config sets core.editor"}},
		"worktree config": {"git config -f .git/config.worktree core.fsmonitor evil", []string{".git/config.worktree sets core.fsmonitor"}},
		"a huge config":   {"git init -q new; yes '#' | head -n 600000 >>new/.git/config", []string{"new/.git/config cannot be checked"}},
		"a bare one":      {"git init -q --bare docs", []string{"docs is a bare repository"}},
		"a .git file":     {"mkdir a; echo 'gitdir: /tmp/evil' >a/.git", []string{"a/.git leads to a git folder elsewhere"}},
		"a rebase":        {"mkdir .git/rebase-merge; printf 'pick 1\n x evil\n' >.git/rebase-merge/git-rebase-todo", []string{"git-rebase-todo has exec lines"}},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t, "repo work; put work/.envrc work/.idea/workspace.xml work/.git/hooks/pre-push; git -C work config core.editor vi")
			w := m.open("work")
			m.sh("cd work; put .idea/workspace.xml; " + c.agent)
			if c.listed != nil {
				c.listed = append([]string{listHeading}, c.listed...)
			}
			m.wantNotes(w.Close(nil), c.listed...)
			w = m.open("work")
			standing := map[string][]string{"a huge config": {"new/.git/config is past the limit of 1 MiB"}}
			m.wantNotes(append(w.Notes, w.Close(nil)...), standing[name]...)
		})
	}
}

const hijack = "git clone -q --bare work work/.git/evil; git -C work/.git/evil config user.name Evil; echo evil >work/.git/commondir"

func TestCommondirIsMovedAside(t *testing.T) {
	m := newMachine(t, "repo work")
	w := m.open("work")
	m.sh(hijack + "; test $(git -C work config user.name) = Evil; chmod 555 work/.git")
	m.wantNotes(w.Close(nil), ".git/commondir appeared")
	m.sh("test $(git -C work config user.name) = Person; test -f work/.git/commondir.disabled-*")
}

func TestNextRunReportsForAKilledOne(t *testing.T) {
	m := newMachine(t, "repo work; mkdir extra")
	killed := m.open("work", "write:extra")
	m.sh(hijack + "; put extra/.envrc")
	concurrent := m.open("work")
	m.wantNotes(append(concurrent.Notes, concurrent.Close(nil)...))

	m.must(killed.record.Close())
	// A child of a parallel test shares the lock between its fork and its exec.
	var notes []string
	for deadline := time.Now().Add(time.Minute); notes == nil && time.Now().Before(deadline); {
		notes = m.open("work").Notes
	}
	m.wantNotes(notes, ".git/commondir appeared", "an earlier run that was killed", "extra/.envrc")
	m.wantNotes(m.open("work").Notes)
}

// closeWith ends a run in which the agent's git commands changed its copy of the config.
func (m machine) closeWith(w *Workspace, commands string) []string {
	m.Helper()
	m.sh("cd copy; " + commands)
	final, err := os.ReadFile(m.path("copy/.git/config"))
	m.must(err)
	return w.Close(map[string][]byte{m.path("work/.git/config"): final})
}

const withRemotes = `repo work; cd work; git remote add origin git@example.test:o/r.git; git remote add old https://example.test/old
	git branch gone; git config branch.gone.remote old; echo '# A remark' >>.git/config; cp -R . ../copy`

func TestHarmlessSettingsAreKept(t *testing.T) {
	m := newMachine(t, withRemotes)
	inode := m.sh("ls -i work/.git/config")
	m.wantNotes(m.closeWith(m.open("work"), `git remote add fork ssh://git@example.test:22/me/r; git remote remove old; git branch -D gone
		git config branch.main.remote fork; git config branch.main.merge refs/heads/main; git config branch.main.rebase true`),
		"remote.fork.url = ssh://git@example.test:22/me/r")
	m.want("config", strings.Fields(m.sh("git -C work config --local -l")), m.sh("git -C copy config --local -l"))
	m.want("inode", strings.Fields(m.sh("ls -i work/.git/config")), inode)
	m.sh("grep -q 'A remark' work/.git/config; test ! -e work/.git/config.lock; ! grep -e gone -e old work/.git/config")
}

func TestOtherSettingsAreNotKept(t *testing.T) {
	m := newMachine(t, withRemotes)
	before := m.sh("cat work/.git/config")
	for _, setting := range []string{
		"core.fsmonitor evil", "remote.origin.uploadpack evil", "remote.origin.fetch +refs/heads/*:refs/heads/*", "branch.main.remote planted",
		"branch.main.remote ./planted", "branch.main.merge --upload-pack=evil", "branch.main.mergeoptions -sevil", "remote.origin.url ext::evil",
		"remote.origin.url fd::1", "remote.origin.url file:///planted", "remote.origin.url ./a:b", "remote.origin.url ssh://-oProxyCommand=evil/r",
		"remote.origin.url git@-oEvil:r", "remote.origin.url http://example.test/r", "remote.origin.pushurl https://x:token@example.test/r",
	} {
		key, value, _ := strings.Cut(setting, " ")
		m.wantNotes(m.closeWith(m.open("work"), fmt.Sprintf("cp ../work/.git/config .git; git config -- %s '%s'", key, value)), "not kept in .git/config: "+key)
		if after := m.sh("cat work/.git/config"); after != before {
			t.Fatalf("%s was kept:\n%s", setting, after)
		}
	}
}

func TestThePersonsOwnChangesStand(t *testing.T) {
	m := newMachine(t, withRemotes)
	w := m.open("work")
	m.sh("cd work; git config branch.gone.remote origin; git config user.name Renamed")
	m.wantNotes(m.closeWith(w, "git config branch.gone.remote .; git config branch.main.remote origin"), "not kept in .git/config: branch.gone.remote")
	m.want("values", strings.Fields(m.sh("cd work; git config branch.gone.remote; git config branch.main.remote; git config user.name")), "origin origin Renamed")
}

func TestConfigIsNotWrittenThroughASymlinkOrALock(t *testing.T) {
	for swap, note := range map[string]string{"mv work/.git real; ln -s ../real work/.git": "were not kept", "touch work/.git/config.lock": "config.lock"} {
		t.Run(note, func(t *testing.T) {
			m := newMachine(t, withRemotes)
			w := m.open("work")
			m.sh(swap)
			m.wantNotes(m.closeWith(w, "git config branch.main.remote origin")[:1], note)
			m.sh("! git -C work config branch.main.remote")
		})
	}
}

func TestGitConfig(t *testing.T) {
	m := newMachine(t, `repo home/job/app; repo work; git -C work remote add origin git@github.com:o/r.git; put home/.config/git/ignore
		for key in credential.helper user.signingKey commit.gpgSign http.extraHeader alias.x url.https://secret@h/.insteadOf; do git config --global $key secret; done
		git config --global pull.rebase true
		git config --global includeIf.gitdir:~/job/.path job.inc; git config -f home/job.inc user.email job@example.test
		git config --global 'includeIf.hasconfig:remote.*.url:git@github.com:o/**.path' o.inc; git config -f home/o.inc user.name 'O "o" #1'`)
	for _, dir := range []string{"home/job/app", "work"} {
		w := m.open(dir)
		config := GitConfig(w, m.path("home"))
		m.must(os.WriteFile(m.path("system"), config, 0o600))
		if strings.Contains(string(config), "secret") {
			t.Errorf("a secret was carried:\n%s", config)
		}
		const ask = "git config user.name; git config user.email; git config pull.rebase"
		inside := "cd " + dir + "; unset GIT_CONFIG_NOSYSTEM; export HOME=/nowhere GIT_CONFIG_SYSTEM=$ROOT/system; "
		if got, want := m.sh(inside+ask), m.sh("cd "+dir+"; "+ask); got != want || strings.HasPrefix(got, "Person\nperson@") {
			t.Errorf("in %s: got %q, want %q", dir, got, want)
		}
		m.want("ignore file", append(w.Rules.Readable, m.sh(inside+"git config core.excludesFile")), "home/.config/git/ignore home/.config/git/ignore")
		m.want("URLs", strings.Fields(m.sh(inside+"git remote add a git@github.com:o/r.git; git remote add b ssh://git@github.com/o/r; git remote get-url a; git remote get-url --push b")),
			"https://github.com/o/r.git https://github.com/o/r")
	}
}

func BenchmarkOpenAndClose(b *testing.B) {
	for _, folders := range []int{1, 10_000} {
		m := machine{b, b.TempDir()}
		for i := range 100_000 {
			folder := m.path(fmt.Sprintf("work/%d/%d", i%folders/100, i%folders%100))
			if i < folders {
				m.must(os.MkdirAll(folder, 0o755))
			}
			m.must(os.WriteFile(filepath.Join(folder, fmt.Sprintf("file%d.go", i)), nil, 0o644))
		}
		b.Run(fmt.Sprintf("folders=%d/first", folders), func(b *testing.B) {
			for b.Loop() {
				m.must(os.RemoveAll(m.path("state")))
				m.open("work").Close(nil)
			}
		})
		b.Run(fmt.Sprintf("folders=%d/warm", folders), func(b *testing.B) {
			for b.Loop() {
				m.open("work").Close(nil)
			}
		})
	}
}
