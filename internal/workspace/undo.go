package workspace

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/internal/workspace/gitconfig"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

// divertingKeys send git's credentials, or the files that it checks out, to another place.
var divertingKeys keySet = set(
	"core.worktree", "url.insteadof", "url.pushinsteadof", "remote.proxy",
	"http.proxy", "http.curloptresolve", "http.sslverify", "http.sslcainfo", "http.sslcapath",
)

// undo makes a git config safe that was bare for a moment. Nothing tells the person's changes from the agent's,
// so each new value that could do harm is taken out. None is put back: it may be one that another run has just taken out.
func (s *survey) undo(file string) (notes []string) {
	text, stat, err := readConfig(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var removed, changed []string
	if err == nil {
		text, removed, changed, err = withoutNewDangers(text, s.configs[file])
	}
	subject := s.display(file) + " was saved as a new file during the run, when the agent could write to it too."
	switch {
	case err != nil:
		var aside string
		if aside, err = disable(file); err == nil {
			err = writeAnew(file, gitconfig.Format(s.configs[file]), 0o600)
		}
		notes = append(notes, fmt.Sprintf("%s It cannot be checked, so it is now %s, and the settings are as when the run began.", subject, aside))
	case removed != nil || stat.Nlink > 1: // a later run could write through another link
		err = writeAnew(file, text, uint32(stat.Mode)&0o777) //nolint:unconvert // Mode is narrower on macOS
	}
	if err != nil {
		return []string{fmt.Sprintf("%s Read it before you run git there: it could not be made safe (%v)", subject, err)}
	}
	if removed != nil {
		notes = append(notes, subject+" These can run a command or divert git, and were taken out; set those again that are yours: "+listed(removed))
	}
	if changed != nil {
		notes = append(notes, subject+" Check that these changes are yours: "+listed(changed))
	}
	return notes
}

func listed(settings []string) string {
	slices.Sort(settings)
	return strings.Join(abridged(slices.Compact(settings), maxPerNote), ", ")
}

func readConfig(path string) (text []byte, stat unix.Stat_t, err error) {
	file, err := paths.Open(path, unix.O_RDONLY)
	if err != nil {
		return nil, stat, err
	}
	defer file.Close()
	text, err = paths.ReadAll(file, gitconfig.MaxSize)
	return text, stat, errors.Join(err, unix.Fstat(int(file.Fd()), &stat))
}

// withoutNewDangers also spells what it has removed, and the other changes, but for those of a branch that tracks a remote.
func withoutNewDangers(text []byte, original []gitconfig.Entry) (_ []byte, removed, changed []string, _ error) {
	entries, err := gitconfig.Parse(text)
	if err != nil {
		return nil, nil, nil, err
	}
	before, now, edits := gitconfig.Values(original), gitconfig.Values(entries), configValues{}
	isOld := func(entry gitconfig.Entry) bool { return slices.Contains(before[entry.Key], entry.Value) }
	isRemote := func(name string) bool {
		return now[gitconfig.Key{Section: "remote", Subsection: name, Name: "url"}] != nil
	}
	for _, entry := range entries {
		switch {
		case isOld(entry):
		case runsCommand(entry) || divertingKeys.has(entry.Key):
			edits[entry.Key], removed = nil, append(removed, displayEntry(entry))
		case isNetworkURL(entry.Value) || !harmless(entry.Key, entry.Value, isRemote):
			changed = append(changed, displayEntry(entry))
		}
	}
	for _, key := range gitconfig.SortedKeys(before) {
		if now[key] == nil && key.Section != "branch" {
			changed = append(changed, displayKey(key)+" is gone")
		}
	}
	for _, entry := range entries {
		if kept, edited := edits[entry.Key]; edited && isOld(entry) {
			edits[entry.Key] = append(kept, entry.Value)
		}
	}
	if removed != nil {
		text, err = gitconfig.Edit(text, edits)
	}
	return text, removed, changed, err
}

// displayEntry leaves out a value that is long, or may be a credential.
func displayEntry(entry gitconfig.Entry) string {
	const maxValue = 200
	if clean := withoutCredentials([]gitconfig.Entry{entry}); len(clean) > 0 && len(entry.Value) <= maxValue {
		return displayKey(entry.Key) + " = " + printable(clean[0].Value)
	}
	return displayKey(entry.Key)
}

// writeAnew puts a new file at path. It does not wait for git's lock, which the agent can leave behind.
func writeAnew(path string, content []byte, mode uint32) error {
	return inWritableFolder(path, func(folder int, name string) error {
		draft := name + "." + rand.Text()[:8]
		fd, err := unix.Openat(folder, draft, unix.O_CREAT|unix.O_EXCL|unix.O_WRONLY|unix.O_CLOEXEC, mode|0o600)
		if err != nil {
			return err
		}
		file := os.NewFile(uintptr(fd), draft)
		_, err = file.Write(content)
		if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
			return errors.Join(err, unix.Unlinkat(folder, draft, 0))
		}
		return unix.Renameat(folder, draft, folder, name)
	})
}

// disable renames a file, and returns its new name.
func disable(path string) (aside string, _ error) {
	err := inWritableFolder(path, func(folder int, name string) error {
		aside = name + ".disabled-" + rand.Text()[:8]
		return unix.Renameat(folder, name, folder, aside)
	})
	return aside, err
}

// inWritableFolder gives the folder back the right to write, which the agent may have taken away.
func inWritableFolder(path string, do func(folder int, name string) error) error {
	return paths.InFolder(path, func(folder int, name string) error {
		var stat unix.Stat_t
		if unix.Fstat(folder, &stat) == nil && stat.Mode&unix.S_IWUSR == 0 {
			_ = unix.Fchmod(folder, uint32(stat.Mode&^unix.S_IFMT|unix.S_IWUSR)) //nolint:unconvert // Mode is narrower on macOS
		}
		return do(folder, name)
	})
}
