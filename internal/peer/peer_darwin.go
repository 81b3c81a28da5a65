package peer

import (
	"net/netip"

	"golang.org/x/sys/unix"
)

func processOf(fd int) int {
	id, _ := unix.GetsockoptInt(fd, unix.SOL_LOCAL, unix.LOCAL_PEERPID)
	return max(id, 0)
}

func parent(process int) int {
	info, err := unix.SysctlKinfoProc("kern.proc.pid", process)
	if err != nil {
		return 0
	}
	return int(info.Eproc.Ppid)
}

// User would return who has the client's end of a TCP connection, but macOS has no stable call for that.
func User(_, _ netip.AddrPort) (id int, known bool) { return 0, false }
