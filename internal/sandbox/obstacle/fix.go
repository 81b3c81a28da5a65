package obstacle

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

const (
	installedPath = "/usr/local/bin/procura"
	packagedPath  = "/usr/bin/procura"
	profileName   = "procura"
	profilePath   = "/etc/apparmor.d/" + profileName
)

// Profile is for AppArmor. It has the form of those that Ubuntu ships for browsers: it grants one thing and forbids nothing.
const Profile = `# Written by "procura doctor --fix". It lets Procura make the user namespace of its sandbox.

abi <abi/4.0>,
include <tunables/global>

profile ` + profileName + ` /usr/{,local/}bin/procura flags=(unconfined) {
  userns,

  include if exists <local/` + profileName + `>
}
`

// parsers are named in full, since root must not search the caller's PATH.
var parsers = []string{"/usr/sbin/apparmor_parser", "/sbin/apparmor_parser"}

// Fix installs this binary with an AppArmor profile, where AppArmor is what forbids
// user namespaces. It returns lines for the person on what it did, also when it fails midway.
func Fix(ctx context.Context) (done []string, err error) { return thisMachine().fix(ctx, "/") }

// fix changes files under root, the folder that m.files shows.
func (m machine) fix(ctx context.Context, root string) (done []string, err error) {
	parser := slices.IndexFunc(parsers, m.has)
	switch {
	case !m.appArmorRestricts():
		return []string{"Nothing to fix: AppArmor does not restrict user namespaces here. `procura doctor`, without sudo, looks for other faults."}, nil
	case m.inContainer():
		return nil, errors.New("a container cannot change its host's AppArmor rules; see docs/containers.md")
	case !m.asRoot:
		return nil, fmt.Errorf("only root can install an AppArmor profile; run `%s`", m.fixCommand())
	case parser < 0:
		return nil, errors.New("apparmor_parser is missing; run `sudo apt install apparmor`, then this again")
	}
	// A copy of the package's binary would come before it on PATH, and miss its upgrades.
	packaged := m.executable == packagedPath
	if !packaged {
		if err := m.installBinary(root); err != nil {
			return nil, fmt.Errorf("cannot install %s: %w", installedPath, err)
		}
		done = append(done, "Installed this binary as "+installedPath+".")
	}
	if err := load(ctx, filepath.Join(root, parsers[parser]), filepath.Join(root, profilePath)); err != nil {
		return done, err
	}
	done = append(done, "Wrote and loaded "+profilePath+", which lets Procura, and what it starts, make user namespaces.")
	if dir := filepath.Dir(installedPath); othersCanWrite(filepath.Join(root, dir)) {
		done = append(done, "Users other than root can write to "+dir+", and so put another program under that profile.")
	}
	if packaged {
		return done, nil
	}
	return append(done, "From now on run "+installedPath+", without sudo. Repeat this after an upgrade."), nil
}

// installBinary copies the program that root agreed to run, even if its file has been replaced since.
func (m machine) installBinary(root string) error {
	binary, err := fs.ReadFile(m.files, "proc/self/exe")
	if err != nil {
		return err
	}
	return install(filepath.Join(root, installedPath), binary, 0o755)
}

// load keeps only a profile that the parser takes, as one that it refuses would fail AppArmor's service at each boot.
func load(ctx context.Context, parser, path string) error {
	cmd := exec.CommandContext(ctx, parser, "--replace")
	cmd.Stdin, cmd.Env = strings.NewReader(Profile), []string{}
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("apparmor_parser did not load the profile (%w): %s", err, bytes.TrimSpace(output))
	}
	if err := install(path, []byte(Profile), 0o644); err != nil {
		return fmt.Errorf("the profile is loaded only until the next boot: %w", err)
	}
	return nil
}

// install puts a new file in path's place, so the old one's owner, links and running processes do not matter.
func install(path string, content []byte, mode fs.FileMode) error {
	temp, err := os.CreateTemp(filepath.Dir(path), ".procura-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(content)
	if err := errors.Join(err, temp.Chmod(mode), temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}

func othersCanWrite(dir string) bool {
	info, err := os.Stat(dir)
	return err == nil && (info.Mode()&0o022 != 0 || int(info.Sys().(*syscall.Stat_t).Uid) != os.Geteuid())
}
