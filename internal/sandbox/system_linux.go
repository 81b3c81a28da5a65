package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/sandbox/netns"
)

// addSystem adds what every sandbox has.
func (f *fileSystem) addSystem(terminal string) error {
	for _, path := range System {
		if target, err := os.Readlink(path); err == nil && !filepath.IsAbs(target) || filepath.Dir(path) == "/run" && err == nil {
			f.link(path, target)
		} else if source, err := filepath.EvalSymlinks(path); err == nil {
			f.show(source, path, readOnlyMount, false)
		}
	}
	for _, path := range append([]string{scratchDir}, temporaries...) {
		f.temporary(path)
	}
	f.link("/var/run", "../run")
	if os.Geteuid() == 0 {
		f.plan.Hidden = append(f.plan.Hidden, rootsSecrets()...)
	}
	// The service's user can read its settings and master key there, and so could the commands that it confines.
	if settings, err := filepath.EvalSymlinks("/etc/procura"); err == nil && !slices.Contains(f.plan.Hidden, settings) {
		f.plan.Hidden = append(f.plan.Hidden, settings)
	}
	return errors.Join(f.addProc(), f.addDevices(terminal), f.addSettings())
}

func (f *fileSystem) addProc() error {
	// The kernel allows a new /proc only while a whole one is in sight, so it is made before the root is switched.
	proc, err := newMount("proc", plainMount|unix.MOUNT_ATTR_NOEXEC|accessTimesOf("/proc"))
	if err != nil {
		return err
	}
	f.writable = append(f.writable, "/proc")
	f.plan.Hidden = append(f.plan.Hidden, "/proc/keys")
	f.add("/proc", func() error {
		if err := f.place(proc, "/proc", false); err != nil {
			return err
		}
		// Root can change the kernel's settings here by its user ID alone.
		entries, err := os.ReadDir("/proc")
		for _, entry := range entries {
			info, _ := entry.Info()
			if _, notProcess := strconv.Atoi(entry.Name()); notProcess != nil && info != nil && (info.IsDir() || info.Mode().IsRegular() && info.Mode()&0o222 != 0) {
				path := "/proc/" + entry.Name()
				err = errors.Join(err, bind(unix.AT_FDCWD, path, unix.AT_FDCWD, path, readOnlyMount))
			}
		}
		return err
	})
	return nil
}

// accessTimesOf returns the attributes by which a mount keeps access times. A new /proc must have the host's.
func accessTimesOf(path string) (attributes int) {
	var stat unix.Statfs_t
	switch err := unix.Statfs(path, &stat); {
	case err != nil || stat.Flags&unix.ST_RELATIME != 0:
	case stat.Flags&unix.ST_NOATIME != 0:
		attributes = unix.MOUNT_ATTR_NOATIME
	default:
		attributes = unix.MOUNT_ATTR_STRICTATIME
	}
	if stat.Flags&unix.ST_NODIRATIME != 0 {
		attributes |= unix.MOUNT_ATTR_NODIRATIME
	}
	return attributes
}

func (f *fileSystem) addDevices(terminal string) error {
	const deviceMount = unix.MOUNT_ATTR_NOSUID | unix.MOUNT_ATTR_NOEXEC
	f.writable = append(f.writable, "/dev")
	// Read-only, a device still takes writes, but root cannot change its mode for the whole host.
	for _, name := range []string{"null", "zero", "full", "random", "urandom", "tty"} {
		f.show("/dev/"+name, "/dev/"+name, deviceMount|unix.MOUNT_ATTR_RDONLY, false)
	}
	if terminal != "" {
		f.show(terminal, "/dev/console", deviceMount, false) // where ttyname finds it
	}
	for name, target := range map[string]string{
		"fd": "/proc/self/fd", "stdin": "/proc/self/fd/0", "stdout": "/proc/self/fd/1", "stderr": "/proc/self/fd/2", "ptmx": "pts/ptmx",
	} {
		f.link("/dev/"+name, target)
	}
	terminals, err := newMount("devpts", deviceMount, "ptmxmode=666", "mode=620")
	f.add("/dev/pts", func() error { return f.place(terminals, "/dev/pts", false) })
	return err
}

// addSettings points name lookups and trust at the broker, for programs that read no variables.
func (f *fileSystem) addSettings() error {
	hostname, _ := os.Hostname()
	settings := map[string][]byte{
		"/etc/resolv.conf": fmt.Appendf(nil, "nameserver %v\n", netns.Resolver),
		"/etc/hosts":       fmt.Appendf(nil, "127.0.0.1 localhost %s\n::1 localhost ip6-localhost\n", hostname),
	}
	if accounts, err := os.ReadFile("/etc/passwd"); err == nil {
		settings["/etc/passwd"] = withAccount(string(accounts), os.Geteuid(), os.Getegid(), f.plan.PersonHome)
	}
	if f.plan.Bundle != "" {
		bundle, err := os.ReadFile(f.plan.Bundle)
		if err != nil {
			return err
		}
		for _, path := range agentenv.SystemBundles {
			settings[path] = bundle
		}
	}
	for path, content := range settings {
		dir, err := filepath.EvalSymlinks(filepath.Dir(path))
		if err != nil {
			continue
		}
		f.replace(filepath.Join(dir, filepath.Base(path)), content)
	}
	return nil
}

// withAccount sees that accounts has the user, with the agent's home. An account
// from a directory service is not in the file, and that service is out of reach inside.
func withAccount(accounts string, user, group int, home string) []byte {
	const idField, homeField, fieldCount = 2, 5, 7
	lines := strings.Split(strings.TrimSuffix(accounts, "\n"), "\n")
	for i, line := range lines {
		if fields := strings.Split(line, ":"); len(fields) == fieldCount && fields[idField] == strconv.Itoa(user) {
			fields[homeField] = home
			lines[i] = strings.Join(fields, ":")
			return []byte(strings.Join(lines, "\n") + "\n")
		}
	}
	return fmt.Appendf(nil, "%s\nagent:x:%d:%d::%s:/bin/sh\n", strings.Join(lines, "\n"), user, group, home)
}

// rootsSecrets lists what in /etc an ordinary user cannot read. An agent of root's owns it all, even with no capabilities.
func rootsSecrets() (paths []string) {
	_ = filepath.WalkDir("/etc", func(path string, entry fs.DirEntry, _ error) error {
		if entry == nil || entry.Type() == fs.ModeSymlink {
			return nil
		}
		if info, err := entry.Info(); err == nil && info.Mode()&0o004 == 0 {
			if paths = append(paths, path); entry.IsDir() {
				return fs.SkipDir
			}
		}
		return nil
	})
	return paths
}
