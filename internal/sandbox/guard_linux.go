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
	"github.com/procura-broker/procura/internal/text"
)

// guard puts covers back. When the person's editor or git replaces a file from outside,
// the kernel takes away what was mounted on it.
type guard struct {
	events   int // an inotify instance
	buffer   []byte
	started  bool
	inFolder func(path string, do func(folder int, name string) error) error

	mu      sync.Mutex
	folders map[int32]string
	paths   map[string]watched
	masks   map[string][]*mask // by folder
	// below has, for a folder, the masks at any depth in it.
	below map[string][]*mask
	// uncovered are the paths that were bare for a moment.
	uncovered map[string]bool
	failure   error
}

// watched says what to do about one covered path.
type watched struct {
	replaced func(folder int, name string) error
	// mask is set for a file with secrets.
	mask *mask
}

func newGuard(inFolder func(string, func(int, string) error) error) (*guard, error) {
	events, err := unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK)
	if errors.Is(err, unix.EMFILE) {
		return nil, errors.New("this user has run out of inotify instances, and each run needs one; raise them with `sudo sysctl fs.inotify.max_user_instances=1024`")
	}
	return &guard{
		events: events, buffer: make([]byte, 64<<10), inFolder: inFolder,
		folders: map[int32]string{}, paths: map[string]watched{}, masks: map[string][]*mask{}, below: map[string][]*mask{},
		uncovered: map[string]bool{},
	}, err
}

func (g *guard) add(path string, w watched) error {
	events := uint32(appearing)
	if w.mask != nil {
		events |= unix.IN_CLOSE_WRITE
	}
	err := g.listen(path, events)
	if err == nil {
		g.paths[path] = w
	}
	return err
}

const appearing = unix.IN_CREATE | unix.IN_MOVED_TO

// listen asks for events in the folder that holds path.
func (g *guard) listen(path string, events uint32) error {
	return g.inFolder(path, func(folder int, _ string) error {
		id, err := unix.InotifyAddWatch(g.events, fmt.Sprint("/proc/self/fd/", folder), events|unix.IN_MASK_ADD)
		if errors.Is(err, unix.ENOSPC) {
			return errors.New("this user has run out of inotify watches; raise them with `sudo sysctl fs.inotify.max_user_watches=524288`")
		}
		if err == nil {
			g.folders[int32(id)] = filepath.Dir(path)
		}
		return err
	})
}

// watch ends the agent if a cover cannot be put back.
func (g *guard) watch() {
	for {
		_, err := unix.Poll([]unix.PollFd{{Fd: int32(g.events), Events: unix.POLLIN}}, -1)
		g.mu.Lock()
		if err = ignore(err, unix.EINTR); err == nil {
			err = g.handleWaiting()
		}
		g.failure = err
		g.mu.Unlock()
		if err != nil {
			_ = unix.Kill(everyone, unix.SIGKILL)
			return
		}
	}
}

func (g *guard) handleWaiting() error {
	for {
		n, err := unix.Read(g.events, g.buffer)
		if err != nil {
			return ignore(err, unix.EAGAIN)
		}
		if err := g.handleAll(g.buffer[:n]); err != nil {
			return err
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
				err = errors.Join(err, g.restore(path, g.paths[path]))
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

func (g *guard) handle(folder, name string, event uint32) error {
	path := filepath.Join(folder, name)
	for _, m := range g.below[path] {
		if err := m.follow(); err != nil {
			return err
		}
	}
	if w, ok := g.paths[path]; ok {
		if event&unix.IN_CLOSE_WRITE == 0 {
			g.uncovered[path] = true
		}
		return g.restore(path, w)
	}
	if g.masks[folder] == nil || !g.isBare(path, nil) {
		return nil
	}
	return ignore(g.coverIfCopy(folder, name), fs.ErrNotExist)
}

// coverIfCopy knows an editor's copy by its name, which it has before any content, and another by its content.
func (g *guard) coverIfCopy(folder, name string) error {
	path, masks := filepath.Join(folder, name), g.masks[folder]
	if match := editorCopy().FindStringSubmatch(name); match != nil {
		for _, original := range []string{match[1], match[1][1:]} { // some put a dot before the name
			if m := g.paths[filepath.Join(folder, original)].mask; m != nil {
				m.copied = true
				return m.hide(path)
			}
		}
	}
	content := masks[0].read(name)
	if i := slices.IndexFunc(masks, func(m *mask) bool { return m.isCopy(content) }); i >= 0 {
		return masks[i].coverCopy(path, content)
	}
	return nil
}

func (g *guard) restore(path string, w watched) error {
	if g.isBare(path, w.mask) {
		g.uncovered[path] = true
		if err := ignore(g.inFolder(path, w.replaced), fs.ErrNotExist); err != nil {
			return fmt.Errorf("%s was replaced and could not be covered again: %w", path, err)
		}
	}
	if w.mask == nil {
		return nil
	}
	return w.mask.refresh()
}

// isBare reports whether something is at path, and is not known to be covered. With a mask no other cover
// counts, such as the one that an editor's copy takes along when it is renamed.
func (g *guard) isBare(path string, m *mask) bool {
	var stat unix.Statx_t
	err := g.inFolder(path, func(folder int, name string) error {
		return unix.Statx(folder, name, unix.AT_SYMLINK_NOFOLLOW, unix.STATX_INO, &stat)
	})
	return !errors.Is(err, fs.ErrNotExist) && (stat.Attributes&unix.STATX_ATTR_MOUNT_ROOT == 0 || m != nil && !m.showsAs(&stat))
}

// report is for when the agent is gone. It handles the events that are left, which say what else was bare.
func (g *guard) report() (uncovered, notes []string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.failure != nil {
		notes = append(notes, "the agent was stopped, because "+g.failure.Error())
	}
	for path, w := range g.paths {
		// No event comes from another machine's change, or from a folder of git's or of settings that was made anew.
		g.uncovered[path] = g.uncovered[path] || g.isBare(path, w.mask)
	}
	_ = g.handleWaiting()
	for _, path := range slices.Sorted(maps.Keys(g.paths)) {
		if g.uncovered[path] {
			uncovered = append(uncovered, path)
		}
		switch m := g.paths[path].mask; {
		case m == nil:
		case g.isBare(path, m):
			notes = append(notes, text.Line(path)+" was replaced during the run and not masked again, so the agent could read its secrets")
		case g.uncovered[path]:
			notes = append(notes, m.note())
		case m.copied:
			notes = append(notes, text.Line(path)+" was copied to a file beside it during the run. That was covered at once, but an agent that was watching for it could have read its secrets")
		}
	}
	return uncovered, notes
}
