package sandbox

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"golang.org/x/sys/unix"
)

// maxCopy bounds what is read of a file in order to cover it.
const maxCopy = 1<<20 + 1

// covers are mounts that change how something of the host's looks inside.
type covers struct {
	// stage is the backstage folder, which only this handle reaches once it is covered.
	stage   int
	made    int
	scratch map[string]string // the private copy of each scratch file
	// undersides are the folders of masked files, as they were before any mask.
	undersides map[string]int
}

func (f *fileSystem) openBackstage() (err error) {
	f.scratch, f.undersides = map[string]string{}, map[string]int{}
	if f.stage, err = newMount("tmpfs", plainMount, "mode=700"); err != nil {
		return err
	}
	return errors.Join(f.place(f.stage, backstage, true), unix.Mkdirat(f.stage, "empty", 0o555), unix.Mknodat(f.stage, "nothing", unix.S_IFREG, 0))
}

func (f *fileSystem) newName() string {
	f.made++
	return strconv.Itoa(f.made)
}

func (f *fileSystem) addCovers() {
	pins := slices.Clone(f.plan.Pinned)
	for path := range f.plan.Replaced {
		// Were a folder above it moved while another run starts, that run would miss the file.
		for dir := filepath.Dir(path); dir != "/"; dir = filepath.Dir(dir) {
			pins = append(pins, dir)
		}
	}
	// Pins come before the covers of their depth, since each copies the mounts that are beside it.
	for _, path := range slices.Compact(slices.Sorted(slices.Values(pins))) {
		f.add(path, func() error { return ignore(f.pin(path), fs.ErrNotExist) })
	}
	for _, path := range f.plan.Protected {
		f.cover(path, func(folder int, name string) error { return f.overlay(folder, name, path, readOnlyMount) })
	}
	for _, path := range f.plan.Scratch {
		f.cover(path, func(folder int, name string) error { return f.makeScratch(path, folder, name) })
	}
	for path, content := range f.plan.Replaced {
		f.add(path, func() error {
			err := f.addMask(path, content)
			if errors.Is(err, fs.ErrNotExist) {
				return errors.New("it was moved as the run started; try again")
			}
			return err
		})
	}
	for _, path := range f.plan.Hidden {
		f.cover(path, func(int, string) error { return f.hide(path) })
	}
}

// cover applies a cover if path is in sight, and again whenever something else takes its place.
func (f *fileSystem) cover(path string, apply func(folder int, name string) error) {
	f.add(path, func() error {
		if mount := f.mounts[path]; f.owns(path) && (mount == nil || mount.own) {
			return nil // not the host's: whatever is there is the agent's own
		}
		// Watched first, so that no change falls between the two.
		if err := f.guard.add(path, watched{replaced: apply}); err != nil {
			return ignore(err, fs.ErrNotExist)
		}
		return ignore(f.inFolder(path, apply), fs.ErrNotExist)
	})
}

// overlay shows at path what is at source.
func (f *fileSystem) overlay(sourceDir int, source, path string, attributes uint64) error {
	tree, err := cloneTree(sourceDir, source, attributes)
	if err != nil {
		return err
	}
	if mount := f.mounts[path]; mount != nil {
		mount.handle = tree // what lies deeper belongs on top of this
	} else {
		defer unix.Close(tree)
	}
	return f.inFolder(path, func(folder int, name string) error { return attach(tree, folder, name) })
}

// pin keeps a folder from being renamed or removed, which the kernel refuses for any mount point of the
// namespace. The mount is made backstage, since one in the agent's sight would stop renames across it.
func (f *fileSystem) pin(path string) error {
	if f.mounts[path] != nil || f.owns(path) {
		return nil
	}
	double := f.newName()
	if err := unix.Mkdirat(f.stage, double, 0o700); err != nil {
		return err
	}
	return f.inFolder(path, func(folder int, name string) error {
		if err := bind(folder, ".", f.stage, double, readOnlyMount); err != nil {
			return err
		}
		return bind(f.stage, "empty", f.stage, double+"/"+name, readOnlyMount)
	})
}

func (f *fileSystem) hide(path string) error {
	return f.inFolder(path, func(folder int, name string) error {
		switch kind, err := typeAt(folder, name); {
		case err != nil:
			return err
		case kind != unix.S_IFDIR:
			return f.overlay(f.stage, "nothing", path, readOnlyMount)
		case f.guard.started:
			return f.overlay(f.stage, "empty", path, readOnlyMount)
		default:
			return f.empty(path, "mode=755") // a later step may show something inside it
		}
	})
}

// stageFile makes a file backstage.
func (f *fileSystem) stageFile(content []byte) (*os.File, error) {
	name := f.newName()
	fd, err := unix.Openat(f.stage, name, unix.O_WRONLY|unix.O_CREAT|unix.O_EXCL|unix.O_CLOEXEC, 0o644)
	if err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(fd), name)
	_, err = file.Write(content)
	return file, err
}

// replace has path, if the host has it, read as content.
func (f *fileSystem) replace(path string, content []byte) {
	f.cover(path, func(folder int, name string) error {
		if _, err := typeAt(folder, name); err != nil {
			return err
		}
		file, err := f.stageFile(content)
		if err != nil {
			return err
		}
		defer file.Close()
		return f.overlay(f.stage, file.Name(), path, readOnlyMount)
	})
}

// openRegular returns the file at path, or nil if it is a symlink, a pipe or the like.
func openRegular(dir int, path string) *os.File {
	fd, err := openAt(dir, path, unix.O_RDONLY|unix.O_NONBLOCK)
	if err != nil {
		return nil
	}
	file := os.NewFile(uintptr(fd), path)
	if kind, _ := typeOf(fd); kind != unix.S_IFREG {
		_ = file.Close()
		return nil
	}
	return file
}

func readRegular(dir int, path string) ([]byte, error) {
	file := openRegular(dir, path)
	if file == nil {
		return nil, fmt.Errorf("%s is not a plain file", path)
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxCopy))
}

func (f *fileSystem) makeScratch(path string, folder int, name string) error {
	kind, err := typeAt(folder, name)
	if err != nil {
		return err
	}
	if kind == unix.S_IFDIR {
		return f.makeScratchFolder(path, folder, name)
	}
	link := f.newName()
	private, again := f.scratch[path]
	if !again {
		private = scratchDir + "/" + link + "/" + name
		// Read-only, so that a plain write fails where it would otherwise seem to have worked.
		if err := errors.Join(os.Mkdir(filepath.Dir(private), 0o755), os.WriteFile(private, f.plan.Seeds[path], 0o444)); err != nil {
			return err
		}
		f.scratch[path] = private
	}
	// A symlink can be mounted on a file. git follows it, and locks and replaces what it leads to.
	if err := unix.Symlinkat(private, f.stage, link); err != nil {
		return err
	}
	return f.overlay(f.stage, link, path, readOnlyMount)
}

// makeScratchFolder copies the plain files at the top of a folder, which is all that a hook manager keeps there.
func (f *fileSystem) makeScratchFolder(path string, folder int, name string) error {
	const maxFiles = 256
	source, err := openAt(folder, name, unix.O_RDONLY|unix.O_DIRECTORY)
	if err != nil {
		return err
	}
	opened := os.NewFile(uintptr(source), path)
	defer opened.Close()
	private := f.newName()
	names, err := opened.Readdirnames(maxFiles)
	if err = errors.Join(ignore(err, io.EOF), unix.Mkdirat(f.stage, private, 0o755)); err != nil {
		return err
	}
	for _, name := range names {
		var stat unix.Stat_t
		content, err := readRegular(source, name)
		if err != nil || unix.Fstatat(source, name, &stat, unix.AT_SYMLINK_NOFOLLOW) != nil {
			continue
		}
		file, err := f.stageFile(content)
		if err != nil {
			return err
		}
		if err := errors.Join(file.Chmod(fs.FileMode(stat.Mode).Perm()), unix.Renameat(f.stage, file.Name(), f.stage, private+"/"+name), file.Close()); err != nil {
			return err
		}
	}
	if !f.guard.started {
		f.writable = append(f.writable, path)
	}
	return f.overlay(f.stage, private, path, plainMount)
}

// scratchContents returns the scratch files as the agent has left them.
func (f *fileSystem) scratchContents() map[string][]byte {
	f.guard.mu.Lock()
	defer f.guard.mu.Unlock()
	contents := map[string][]byte{}
	for path, private := range f.scratch {
		if content, err := readRegular(unix.AT_FDCWD, private); err == nil && len(content) < maxCopy {
			contents[path] = content
		}
	}
	return contents
}
