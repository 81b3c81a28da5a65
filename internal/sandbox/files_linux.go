package sandbox

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"
)

// The sandbox's own folders.
const (
	// backstage holds what the covers are made of. It is itself covered before the agent starts.
	backstage  = "/run/procura/backstage"
	scratchDir = "/run/procura/scratch"
)

// fileSystem is the tree of files that an agent sees. It starts empty: what is not placed in it does not exist.
type fileSystem struct {
	plan   Plan
	steps  []step
	mounts map[string]*placed
	// frozen mounts become read-only once all is in place.
	frozen []int
	// writable is where the agent may write.
	writable []string

	covers
	guard *guard
}

// placed is a mount that is in its place.
type placed struct {
	handle int
	// own is true if mount points may be made in it.
	own bool
}

// step puts one thing in place. Steps run from the shallowest path down, and for one path in the order of adding.
type step struct {
	path string
	do   func() error
}

// newFileSystem takes hold of all that the plan needs of the host, and then leaves the host's tree for an empty one.
func newFileSystem(plan Plan, terminal string) (*fileSystem, error) {
	if err := unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		return nil, fmt.Errorf("cannot detach from the host's mounts: %w", err)
	}
	root, err := newMount("tmpfs", plainMount, "mode=755")
	if err != nil {
		return nil, err
	}
	f := &fileSystem{plan: plan, mounts: map[string]*placed{"/": {root, true}}, frozen: []int{root}}
	if err := f.addSystem(terminal); err != nil {
		return nil, err
	}
	f.addRules()
	if err := switchRoot(root); err != nil {
		return nil, fmt.Errorf("cannot switch to the sandbox's root: %w", err)
	}
	return f, nil
}

func (f *fileSystem) addRules() {
	plan := f.plan
	if plan.AgentHome != "" {
		f.show(plan.AgentHome, plan.PersonHome, plainMount, true)
		f.writable = append(f.writable, plan.PersonHome)
	}
	for _, path := range plan.Readable {
		f.show(path, path, readOnlyMount, false)
	}
	for _, path := range plan.Writable {
		f.show(path, path, plainMount, false)
		f.writable = append(f.writable, path)
	}
	for path, target := range plan.Links {
		f.link(path, target)
	}
	f.addCovers()
	// The state folder can be passed through to its public files, and no more.
	f.add(plan.State, func() error { return f.empty(plan.State, "mode=111") })
	if plan.Public != "" {
		f.show(plan.Public, plan.Public, readOnlyMount, false)
	}
}

func (f *fileSystem) add(path string, do func() error) { f.steps = append(f.steps, step{path, do}) }

// show takes hold of the host's source now, to be placed at path later.
func (f *fileSystem) show(source, path string, attributes uint64, own bool) {
	tree, err := cloneTree(unix.AT_FDCWD, source, attributes)
	f.add(path, func() error {
		if err != nil {
			return err
		}
		return f.place(tree, path, own)
	})
}

// temporary adds a folder in memory that the agent can write to.
func (f *fileSystem) temporary(path string) {
	f.writable = append(f.writable, path)
	f.add(path, func() error {
		mount, err := newMount("tmpfs", plainMount, "mode=1777")
		if err != nil {
			return err
		}
		return f.place(mount, path, true)
	})
}

// empty mounts a folder that holds only what later steps put in it.
func (f *fileSystem) empty(path, mode string) error {
	mount, err := newMount("tmpfs", plainMount, mode)
	if err != nil {
		return err
	}
	f.frozen = append(f.frozen, mount)
	return f.place(mount, path, true)
}

// place attaches a mount, and keeps its handle.
func (f *fileSystem) place(mount int, path string, own bool) error {
	kind, err := typeOf(mount)
	if err != nil {
		return err
	}
	if err := f.make(path, kind == unix.S_IFDIR); err != nil {
		return err
	}
	f.mounts[path] = &placed{mount, own}
	return f.inFolder(path, func(folder int, name string) error { return attach(mount, folder, name) })
}

// mountAbove returns the path of the innermost mount that holds path.
func (f *fileSystem) mountAbove(path string) string {
	for path = filepath.Dir(path); f.mounts[path] == nil; {
		path = filepath.Dir(path)
	}
	return path
}

// inFolder calls do with the folder that holds path, and path's last part. It goes by the mount's handle:
// the folders that lead to a mount may lie in the agent's home, where this run or another can move them.
func (f *fileSystem) inFolder(path string, do func(folder int, name string) error) error {
	top := f.mountAbove(path)
	folder, err := openAt(f.mounts[top].handle, "./"+strings.TrimPrefix(filepath.Dir(path), top), unix.O_PATH|unix.O_DIRECTORY)
	if err != nil {
		return err
	}
	defer unix.Close(folder)
	return do(folder, filepath.Base(path))
}

// owns reports whether path lies in one of the sandbox's own folders, rather than in one of the host's.
func (f *fileSystem) owns(path string) bool { return f.mounts[f.mountAbove(path)].own }

// create calls do if path is the sandbox's to make, after making the folders above it. In the host's folders it makes nothing.
func (f *fileSystem) create(path string, do func(parent int, name string) error) error {
	if f.mounts[path] != nil || !f.owns(path) {
		return nil
	}
	if err := f.make(filepath.Dir(path), true); err != nil {
		return err
	}
	return ignore(f.inFolder(path, do), fs.ErrExist) // another run shares the agent's home
}

// make sees that a folder or a file is at path, to mount on.
func (f *fileSystem) make(path string, folder bool) error {
	wanted := uint32(unix.S_IFREG)
	if folder {
		wanted = unix.S_IFDIR
	}
	return f.create(path, func(parent int, name string) error {
		if kind, err := typeAt(parent, name); err == nil {
			if kind == wanted {
				return nil
			}
			if err := moveAside(parent, name); err != nil {
				return err
			}
		}
		if folder {
			return unix.Mkdirat(parent, name, 0o755)
		}
		return unix.Mknodat(parent, name, unix.S_IFREG|0o644, 0)
	})
}

// moveAside clears a place in the agent's home of what the agent has left there.
func moveAside(parent int, name string) error {
	return ignore(unix.Renameat(parent, name, parent, name+".moved-"+rand.Text()[:6]), fs.ErrNotExist)
}

func (f *fileSystem) link(path, target string) {
	f.add(path, func() error {
		return f.create(path, func(parent int, name string) error {
			current := make([]byte, len(target)+1)
			if n, err := unix.Readlinkat(parent, name, current); err == nil && string(current[:n]) == target {
				return nil
			}
			if err := moveAside(parent, name); err != nil {
				return err
			}
			return unix.Symlinkat(target, parent, name)
		})
	})
}

// build puts everything in place.
func (f *fileSystem) build() (err error) {
	if f.guard, err = newGuard(f.inFolder); err != nil {
		return err
	}
	if err := f.openBackstage(); err != nil {
		return err
	}
	slices.SortStableFunc(f.steps, func(a, b step) int { return cmp.Compare(strings.Count(a.path, "/"), strings.Count(b.path, "/")) })
	for _, s := range f.steps {
		if err := s.do(); errors.Is(err, unix.EMFILE) {
			return fmt.Errorf("cannot put %s in the sandbox: %w; each masked .env file keeps one open, so start in a smaller folder or raise `ulimit -Hn`", s.path, err)
		} else if err != nil {
			return fmt.Errorf("cannot put %s in the sandbox: %w", s.path, err)
		}
	}
	if err := f.empty(backstage, "mode=0"); err != nil {
		return err
	}
	for _, mount := range f.frozen {
		if err := freeze(mount); err != nil {
			return err
		}
	}
	f.guard.started = true
	go f.guard.watch()
	return nil
}

func ignore(err, harmless error) error {
	if errors.Is(err, harmless) {
		return nil
	}
	return err
}
