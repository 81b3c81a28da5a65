// Package home lays out the state folder, $PROCURA_HOME.
package home

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/adrg/xdg"
)

// Dir is the absolute path of a state folder.
type Dir string

// Find returns $PROCURA_HOME, or the user's XDG state folder for Procura.
func Find() (Dir, error) {
	path := os.Getenv("PROCURA_HOME")
	if path == "" {
		path = filepath.Join(xdg.StateHome, "procura")
	}
	// Where no shell has expanded it, ~ would be a folder in the working folder, which an agent can write to.
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		path = filepath.Join(xdg.Home, rest)
	}
	path, err := filepath.Abs(path)
	return Dir(path), err
}

// Create makes the folder if needed, and closes it to other users.
func (d Dir) Create() error {
	if info, err := os.Stat(string(d)); err == nil && info.Mode()&fs.ModeSticky != 0 {
		return fmt.Errorf("%s is shared by all users; set PROCURA_HOME to a folder of its own", d)
	}
	err := os.MkdirAll(string(d), 0o700)
	if err == nil {
		err = os.Chmod(string(d), 0o700)
	}
	if err != nil {
		return d.Explain(fmt.Errorf("cannot use the state folder: %w", err))
	}
	return nil
}

// Explain adds the cure to an error that the folder's disk, owner or path has caused, unless it has one.
func (d Dir) Explain(err error) error {
	failure, ok := errors.AsType[syscall.Errno](err)
	if !ok || strings.Contains(err.Error(), "; ") {
		return err
	}
	switch failure {
	case syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG:
		return fmt.Errorf("%w; make room on the disk of %s", err, d)
	case syscall.EACCES, syscall.EPERM, syscall.EROFS, syscall.ENOTDIR, syscall.ENAMETOOLONG:
		return fmt.Errorf("%w; set PROCURA_HOME to a folder that you own and can write to", err)
	default:
		return err
	}
}

// Config is the path of procura.yaml.
func (d Dir) Config() string { return d.join("procura.yaml") }

// Database is the path of the SQLite database.
func (d Dir) Database() string { return d.join("procura.db") }

// MasterKey is the path of the master key, where no keyring or variable holds it.
func (d Dir) MasterKey() string { return d.join("master.key") }

// Checkpoint is the path of the audit log's newest signed checkpoint.
func (d Dir) Checkpoint() string { return d.join("audit.checkpoint") }

// AuditJournal is the path of the events that are on their way into SQLite.
func (d Dir) AuditJournal() string { return d.join("audit.journal") }

// PostgresCheckpoint is Checkpoint for a log in PostgreSQL, so that a change of database does not look like tampering.
func (d Dir) PostgresCheckpoint() string { return d.join("audit-postgres.checkpoint") }

// Log is where a detached broker writes its messages.
func (d Dir) Log() string { return d.join("broker.log") }

// BrokerLock is held by the running broker.
func (d Dir) BrokerLock() string { return d.join("broker.lock") }

// ReplicaID names the replica that last had this folder.
func (d Dir) ReplicaID() string { return d.join("replica.id") }

// Restoring is where a backup is unpacked, laid out as a state folder.
func (d Dir) Restoring() Dir { return Dir(d.join("restoring")) }

// RestoreMark exists while a restore has changed some things and not yet all.
func (d Dir) RestoreMark() string { return d.join("restore.unfinished") }

// StartLock is held by a command while it starts a broker.
func (d Dir) StartLock() string { return d.join("start.lock") }

// Public is the folder of files that agents read: certificates and the Node preload.
func (d Dir) Public() string { return d.join("public") }

// AgentHome is the home folder that an agent has in its sandbox, from one run to the next.
func (d Dir) AgentHome(agent string) string { return filepath.Join(string(d), "homes", agent) }

// Answer is the file that has what the person has said to a question, which no remote broker may answer for them.
func (d Dir) Answer(key string) string {
	return filepath.Join(string(d), "answers", fmt.Sprintf("%x", sha256.Sum256([]byte(key))))
}

// Cache holds what launchers keep between runs. It can be deleted.
func (d Dir) Cache() string { return d.join("cache") }

func (d Dir) join(name string) string { return filepath.Join(string(d), name) }

const socketName = "broker.sock"

// Listen opens the management socket. The caller holds BrokerLock, so an old socket is stale.
func (d Dir) Listen() (net.Listener, error) {
	if err := os.Remove(d.join(socketName)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return withSocketPath(d, func(path string) (net.Listener, error) {
		listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: path, Net: "unix"})
		if err != nil {
			return nil, err
		}
		// The path may name a descriptor that is gone by the time of Close.
		listener.SetUnlinkOnClose(false)
		return listener, os.Chmod(path, 0o600)
	})
}

// Dial connects to the management socket.
func (d Dir) Dial(ctx context.Context) (net.Conn, error) {
	return withSocketPath(d, func(path string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", path)
	})
}

// withSocketPath calls use with a path to the socket that fits in a socket address.
func withSocketPath[T any](d Dir, use func(path string) (T, error)) (result T, err error) {
	const longest = 103
	path := d.join(socketName)
	if len(path) <= longest {
		return use(path)
	}
	if runtime.GOOS != "linux" {
		return result, fmt.Errorf("%s is too long for a socket; set PROCURA_HOME to a shorter path", path)
	}
	dir, err := os.Open(string(d))
	if err != nil {
		return result, err
	}
	defer dir.Close()
	return use(fmt.Sprintf("/proc/self/fd/%d/%s", dir.Fd(), socketName))
}
