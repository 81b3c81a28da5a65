package backup

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"
)

const (
	maxFile  = 16 << 20
	maxDepth = 8
	// besideSuffix marks a backup's file whose place another version has.
	besideSuffix = ".from-backup"
)

// notCopied is what a state folder has that the backup holds in another form, that belongs to one machine or
// process, that agents write, or that is made again. All else is taken, since procura.yaml may name it.
var notCopied = []string{
	"procura.db*", "audit*.checkpoint*", "audit.journal", "master.key*", ".master.key*",
	"broker.*", "*.lock", "replica.id", "login.json", "keychain.pem", "restoring", "restore.unfinished", "replaced-*", "procura-held-*",
	"homes", "answers", "launchers", "cache", "public", "team", "guarded*.json", "*" + besideSuffix,
}

// walker follows links, since procura.yaml may be one.
type walker struct {
	state   string
	take    func(file) error
	leftOut func(why string) error
}

func (w walker) walk(name string) error {
	if slices.ContainsFunc(notCopied, func(pattern string) bool { matched, _ := path.Match(pattern, name); return matched }) {
		return nil
	}
	full := filepath.Join(w.state, name)
	switch info, err := os.Stat(full); {
	case errors.Is(err, fs.ErrNotExist): // a broken link, or a file that has just gone
		return nil
	case err != nil:
		return w.leftOut(err.Error())
	case info.IsDir():
		return w.walkFolder(name)
	case !info.Mode().IsRegular():
		return nil
	case info.Size() > maxFile:
		return w.leftOut(name + " is larger than 16 MiB")
	default:
		content, err := os.ReadFile(full)
		if err != nil {
			return w.leftOut(err.Error())
		}
		if bytes.HasPrefix(content, []byte("age-encryption.org/v1\n-> "+masterStanza)) {
			return nil
		}
		return w.take(file{name, info.Mode()&0o100 != 0, content})
	}
}

func (w walker) walkFolder(name string) error {
	switch {
	case name != "." && strings.HasPrefix(path.Base(name), "."): // such as .git
		return nil
	case strings.Count(name, "/") >= maxDepth:
		return w.leftOut(fmt.Sprintf("%s is more than %d folders deep", name, maxDepth))
	}
	entries, err := os.ReadDir(filepath.Join(w.state, name))
	if err != nil {
		return w.leftOut(err.Error())
	}
	for _, entry := range entries {
		if err := w.walk(path.Join(name, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// writeIn puts the file in a folder, whole or not at all.
func (f file) writeIn(folder string) error {
	if !filepath.IsLocal(f.Path) {
		return errDamaged
	}
	full, mode := filepath.Join(folder, f.Path), fs.FileMode(0o600)
	if f.Executable {
		mode = 0o700
	}
	if err := os.MkdirAll(filepath.Dir(full), 0o700); err != nil {
		return err
	}
	return renameio.WriteFile(full, f.Content, mode, renameio.WithTempDir(filepath.Dir(full)))
}

// install copies a staged file into the state folder. One that is there and differs stays, and gets this one beside it.
func (f file) install(staged, state string) (beside bool, err error) {
	if f.Content, err = os.ReadFile(filepath.Join(staged, f.Path)); err != nil {
		return false, err
	}
	if _, err := os.Lstat(filepath.Join(state, f.Path)); err == nil {
		if theirs, err := os.ReadFile(filepath.Join(state, f.Path)); err == nil && bytes.Equal(f.Content, theirs) {
			return false, nil
		}
		beside, f.Path = true, f.Path+besideSuffix
	}
	return beside, f.writeIn(state)
}
