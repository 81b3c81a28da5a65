package profile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/procura-broker/procura/internal/workspace/paths"
)

// personFiles opens the person's files and follows their symlinks, but none that leads out of the project or of
// a git checkout. An agent may have worked on a dotfiles repository, and left a link there to a key of the person's.
type personFiles struct {
	home, project string
	places        map[string]place
}

// place is an absolute path without symlinks, or else one that is relative to a fence and must stay inside it.
type place struct{ fence, path string }

// readOnly does not wait for a FIFO's writer.
const readOnly = os.O_RDONLY | syscall.O_NONBLOCK

func newPersonFiles(home, project string) *personFiles {
	resolved, _ := filepath.EvalSymlinks(home)
	return &personFiles{home: cmp.Or(resolved, home), project: project, places: map[string]place{"/": {path: "/"}}}
}

func (f *personFiles) open(path string) (*os.File, error) {
	const maxLinks = 40
	at, err := f.resolve(path, maxLinks)
	if err != nil {
		return nil, err
	}
	if at.fence == "" {
		return os.OpenFile(at.path, readOnly, 0)
	}
	root, err := os.OpenRoot(at.fence)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.OpenFile(at.path, readOnly, 0)
}

func (f *personFiles) resolve(path string, links int) (place, error) {
	if known, ok := f.places[path]; ok {
		return known, nil
	}
	if links < 0 || !filepath.IsAbs(path) {
		return place{}, syscall.ELOOP
	}
	parent, err := f.resolve(filepath.Dir(path), links)
	if err != nil {
		return place{}, err
	}
	at := place{parent.fence, filepath.Join(parent.path, filepath.Base(path))}
	if at.fence == "" {
		if target, notLink := os.Readlink(at.path); notLink == nil {
			if !filepath.IsAbs(target) {
				target = filepath.Join(parent.path, target)
			}
			return f.resolve(filepath.Clean(target), links-1)
		}
		if f.isFence(at.path) {
			at = place{at.path, "."}
		}
	}
	f.places[path] = at
	return at, nil
}

// isFence leaves out a home folder kept in git, which no agent is given.
func (f *personFiles) isFence(folder string) bool {
	_, err := os.Lstat(filepath.Join(folder, ".git"))
	return folder == f.project || err == nil && !paths.Within(f.home, folder)
}

func absent(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) }

// ReadPersons reads a file of the person's settings, with the same care as when an agent's home is made.
func ReadPersons(path, home, project string) ([]byte, error) {
	file, err := newPersonFiles(home, project).open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return paths.ReadAll(file, maxSettings)
}
