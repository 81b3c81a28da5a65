package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/internal/lazy"
)

// guard puts covers back. When the person's editor or git replaces a file from outside,
// the kernel takes away what was mounted on it.
type guard struct {
	events   int // an inotify instance
	started  bool
	inFolder func(path string, do func(folder int, name string) error) error

	mu      sync.Mutex
	folders map[int32]string
	paths   map[string]watched
	// resaved are the files with secrets that were bare for a moment.
	resaved map[string]bool
	failure error
}

// watched says what to do about one covered path.
type watched struct {
	replaced func(folder int, name string) error
	// written and hideCopy are for files with secrets.
	written  func() error
	hideCopy func(path string) error
}

func newGuard(inFolder func(string, func(int, string) error) error) (*guard, error) {
	events, err := unix.InotifyInit1(unix.IN_CLOEXEC)
	if errors.Is(err, unix.EMFILE) {
		return nil, errors.New("this user has run out of inotify instances, and each run needs one; raise them with `sudo sysctl fs.inotify.max_user_instances=1024`")
	}
	return &guard{events: events, inFolder: inFolder, folders: map[int32]string{}, paths: map[string]watched{}, resaved: map[string]bool{}}, err
}

func (g *guard) add(path string, w watched) error {
	mask := uint32(unix.IN_CREATE | unix.IN_MOVED_TO | unix.IN_MASK_ADD)
	if w.written != nil {
		mask |= unix.IN_CLOSE_WRITE
	}
	return g.inFolder(path, func(folder int, _ string) error {
		id, err := unix.InotifyAddWatch(g.events, fmt.Sprint("/proc/self/fd/", folder), mask)
		if errors.Is(err, unix.ENOSPC) {
			return errors.New("this user has run out of inotify watches; raise them with `sudo sysctl fs.inotify.max_user_watches=524288`")
		}
		if err == nil {
			g.folders[int32(id)], g.paths[path] = filepath.Dir(path), w
		}
		return err
	})
}

// watch ends the agent if a cover cannot be put back.
func (g *guard) watch() {
	buffer := make([]byte, 64<<10)
	for {
		n, err := unix.Read(g.events, buffer)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		g.mu.Lock()
		if err == nil {
			err = g.handleAll(buffer[:n])
		}
		g.failure = err
		g.mu.Unlock()
		if err != nil {
			_ = unix.Kill(everyone, unix.SIGKILL)
			return
		}
	}
}

func (g *guard) handleAll(events []byte) error {
	for len(events) > 0 {
		event := (*unix.InotifyEvent)(unsafe.Pointer(&events[0]))
		end := unix.SizeofInotifyEvent + int(event.Len)
		name := unix.ByteSliceToString(events[unix.SizeofInotifyEvent:end])
		events = events[end:]
		var err error
		if event.Mask&unix.IN_Q_OVERFLOW != 0 {
			for _, path := range slices.Sorted(maps.Keys(g.paths)) {
				err = errors.Join(err, g.restore(path))
			}
		} else {
			err = g.handle(g.folders[event.Wd], name, event.Mask)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// editorCopy matches the swap, backup and temporary files that editors keep beside a file, and captures that file's name.
var editorCopy = lazy.Regexp(`^#?(.+?)(~|#|\.sw[a-p]|\.kate-swp|\.vsctmp|\.save|___jb_(tmp|old)___)$`)

func (g *guard) handle(folder, name string, mask uint32) error {
	path := filepath.Join(folder, name)
	if w, ok := g.paths[path]; ok {
		err := g.restore(path)
		if err == nil && w.written != nil {
			err = w.written()
		}
		return err
	}
	if match := editorCopy().FindStringSubmatch(name); match != nil && mask&unix.IN_CLOSE_WRITE == 0 {
		for _, original := range []string{match[1], match[1][1:]} { // some put a dot before the name
			if w := g.paths[filepath.Join(folder, original)]; w.hideCopy != nil && g.isBare(path) {
				return ignore(w.hideCopy(path), fs.ErrNotExist)
			}
		}
	}
	return nil
}

func (g *guard) restore(path string) error {
	if !g.isBare(path) {
		return nil
	}
	if g.paths[path].written != nil {
		g.resaved[path] = true
	}
	if err := ignore(g.inFolder(path, g.paths[path].replaced), fs.ErrNotExist); err != nil {
		return fmt.Errorf("%s was replaced and could not be covered again: %w", path, err)
	}
	return nil
}

// isBare reports whether something is at path, and is not known to be covered.
func (g *guard) isBare(path string) bool {
	var stat unix.Statx_t
	err := g.inFolder(path, func(folder int, name string) error {
		return unix.Statx(folder, name, unix.AT_SYMLINK_NOFOLLOW, 0, &stat)
	})
	return !errors.Is(err, fs.ErrNotExist) && stat.Attributes&unix.STATX_ATTR_MOUNT_ROOT == 0
}

func (g *guard) notes() (notes []string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, path := range slices.Sorted(maps.Keys(g.paths)) {
		switch {
		case g.paths[path].written == nil:
		case g.isBare(path): // no event comes from a folder that was made anew, or from another machine's change
			notes = append(notes, path+" was replaced during the run and not masked again, so the agent could read its secrets")
		case g.resaved[path]:
			notes = append(notes, path+" was saved as a new file during the run. It was masked again at once, but an agent that was watching for it could have read its secrets")
		}
	}
	if g.failure != nil {
		notes = append(notes, "the agent was stopped, because "+g.failure.Error())
	}
	return notes
}
