// Package peer tells which process is at the other end of a Unix socket and whose descendant it is, and which user is at that of a local TCP connection.
package peer

import (
	"errors"
	"net"

	"golang.org/x/sys/unix"
)

// Process returns the ID of the process that connected, or zero if this process's namespace has none for it.
func Process(conn net.Conn) (id int) {
	socket, ok := conn.(*net.UnixConn)
	if !ok {
		return 0
	}
	raw, err := socket.SyscallConn()
	if err != nil {
		return 0
	}
	_ = raw.Control(func(fd uintptr) { id = processOf(int(fd)) })
	return id
}

// Ancestors lists a process's parent, grandparent and so on, as far as the system shows them, or reports that it has gone.
func Ancestors(process int) (ancestors []int, gone bool) {
	if process == 0 {
		return nil, false
	}
	const deepest = 4096 // IDs that are reused during the walk could form a circle
	for id := parent(process); id > 0 && len(ancestors) < deepest; id = parent(id) {
		ancestors = append(ancestors, id)
	}
	return ancestors, len(ancestors) == deepest || errors.Is(unix.Kill(process, 0), unix.ESRCH)
}
