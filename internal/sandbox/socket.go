package sandbox

import (
	"errors"
	"net"
	"os"
	"syscall"
)

// SocketPair returns a connection, and its other end for a process that this one starts.
func SocketPair() (ours *net.UnixConn, theirs *os.File, err error) {
	pair, err := socketPair()
	if err != nil {
		return nil, nil, err
	}
	theirs = os.NewFile(uintptr(pair[1]), "socket")
	if ours, err = connOf(os.NewFile(uintptr(pair[0]), "socket")); err != nil {
		return nil, nil, errors.Join(err, theirs.Close())
	}
	return ours, theirs, nil
}

// socketPair returns descriptors that no other child inherits. macOS cannot make them so in one step.
func socketPair() ([2]int, error) {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	pair, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err == nil {
		syscall.CloseOnExec(pair[0])
		syscall.CloseOnExec(pair[1])
	}
	return pair, err
}

// connOf takes over the file of a unix socket.
func connOf(file *os.File) (*net.UnixConn, error) {
	defer file.Close()
	conn, err := net.FileConn(file)
	if err != nil {
		return nil, err
	}
	return conn.(*net.UnixConn), nil
}
