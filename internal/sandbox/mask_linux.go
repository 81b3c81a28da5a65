package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/internal/dotenv"
	"github.com/procura-broker/procura/internal/text"
)

// mask covers a file with secrets, and keeps the cover in step with the person's edits.
type mask struct {
	*fileSystem
	path    string
	standIn *os.File
	// first and last are the real content. They are nil for a frozen file.
	first, last []byte
	// copied is set once a copy of the file has appeared beside it.
	copied bool
}

func (f *fileSystem) addMask(path string, content []byte) (err error) {
	m := &mask{fileSystem: f, path: path}
	if m.standIn, err = f.stageFile(content); err != nil {
		return err
	}
	dir := filepath.Dir(path)
	f.guard.masks[dir] = append(f.guard.masks[dir], m)
	for _, folder := range m.foldersAbove() {
		f.guard.below[folder] = append(f.guard.below[folder], m)
	}
	if err := m.watch(); err != nil {
		return err
	}
	m.first = m.readOwn()
	m.last = m.first
	return f.inFolder(path, m.apply)
}

// foldersAbove returns those that the person could make anew, from the top down.
func (m *mask) foldersAbove() (folders []string) {
	for dir := filepath.Dir(m.path); m.mounts[dir] == nil && !m.owns(dir); dir = filepath.Dir(dir) {
		folders = append(folders, dir)
	}
	slices.Reverse(folders)
	return folders
}

// watch has the guard listen on the way to the file, and takes hold of its folder unless another mask has.
func (m *mask) watch() error {
	for _, folder := range m.foldersAbove() {
		if err := m.guard.listen(folder, appearing); err != nil {
			return err
		}
	}
	if err := m.guard.add(m.path, watched{replaced: m.apply, mask: m}); err != nil {
		return err
	}
	return m.inFolder(m.path, func(folder int, _ string) error {
		dir := filepath.Dir(m.path)
		held, ok := m.undersides[dir]
		if ok && isSameFile(held, folder) {
			return nil
		}
		underside, err := cloneTree(folder, ".", readOnlyMount)
		if err != nil {
			return err
		}
		if m.undersides[dir] = underside; ok {
			_ = unix.Close(held)
		}
		return nil
	})
}

func isSameFile(a, b int) bool {
	var first, second unix.Stat_t
	return unix.Fstat(a, &first) == nil && unix.Fstat(b, &second) == nil && first.Dev == second.Dev && first.Ino == second.Ino
}

// follow masks the file again after a folder above it was made anew.
func (m *mask) follow() error {
	err := m.watch()
	if errors.Is(err, unix.ENOENT) || errors.Is(err, unix.ENOTDIR) || errors.Is(err, unix.ELOOP) {
		return nil // no such folder, or not yet
	}
	if err != nil {
		return fmt.Errorf("a folder above %s was replaced, and it could not be masked again: %w", m.path, err)
	}
	return m.guard.restore(m.path, m.guard.paths[m.path])
}

func (m *mask) underside() int { return m.undersides[filepath.Dir(m.path)] }

func (m *mask) apply(_ int, name string) error {
	if err := m.overlay(m.stage, m.standIn.Name(), m.path, readOnlyMount); err != nil {
		return err
	}
	var stat unix.Stat_t
	if unix.Fstatat(m.underside(), name, &stat, unix.AT_SYMLINK_NOFOLLOW) == nil && stat.Mode&(unix.S_IFMT|0o100) == unix.S_IFREG|0o100 {
		_ = m.standIn.Chmod(0o755) // or git would commit another mode
	}
	return nil
}

// read returns a real file of the folder, or nil.
func (m *mask) read(name string) []byte {
	if kind, _ := typeAt(m.underside(), name); kind != unix.S_IFREG {
		return nil // opening a pipe would wake its writer
	}
	content, _ := readRegular(m.underside(), name)
	return content
}

func (m *mask) readOwn() []byte {
	if slices.Contains(m.plan.Frozen, m.path) {
		return nil
	}
	return m.read(filepath.Base(m.path))
}

// showsAs reports whether a file that the agent sees is the stand-in.
func (m *mask) showsAs(seen *unix.Statx_t) bool {
	var own unix.Stat_t
	return unix.Fstat(int(m.standIn.Fd()), &own) == nil && own.Ino == seen.Ino && own.Dev == unix.Mkdev(seen.Dev_major, seen.Dev_minor)
}

func (m *mask) refresh() error {
	saved := m.readOwn()
	if saved == nil {
		return nil
	}
	m.last = saved
	masked := dotenv.Mask(saved, m.plan.Placeholders, m.plan.Shown)
	_, err := m.standIn.WriteAt(masked, 0)
	return errors.Join(err, m.standIn.Truncate(int64(len(masked))))
}

// coverCopy masks a file of the same folder that has this one's secrets, which only the person can have put there.
func (m *mask) coverCopy(path string, content []byte) error {
	m.copied = true
	standIn, err := m.stageFile(dotenv.Mask(content, m.plan.Placeholders, m.plan.Shown))
	if err != nil {
		return err
	}
	defer standIn.Close()
	return m.overlay(m.stage, standIn.Name(), path, readOnlyMount)
}

func (m *mask) isCopy(content []byte) bool {
	return dotenv.IsCopy(content, m.plan.Shown, m.first, m.last)
}

// note is for a file that was bare for a moment.
func (m *mask) note() string {
	const maxNames = 20
	note := text.Line(m.path) + " was saved as a new file during the run. It was masked again at once, but an agent that was watching for it could have read its secrets"
	final := m.readOwn()
	names := dotenv.Changed(m.first, final)
	if final == nil || names == nil {
		return note
	}
	if len(names) > maxNames {
		names = append(names[:maxNames], fmt.Sprint("and ", len(names)-maxNames, " more"))
	}
	return note + ", or written to it. Check that these changes are yours: " + text.Line(strings.Join(names, ", "))
}
