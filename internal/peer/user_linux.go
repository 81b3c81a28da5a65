package peer

import (
	"encoding/binary"
	"net/netip"
	"slices"

	"golang.org/x/sys/unix"
)

// socketID is the kernel's inet_diag_sockid. Its ports are big-endian.
type socketID struct {
	SourcePort, DestinationPort [2]byte
	Source, Destination         [16]byte
	Interface                   uint32
	Cookie                      [2]uint32
}

// socketQuery is inet_diag_req_v2 with its header.
type socketQuery struct {
	unix.NlMsghdr
	Family, Protocol, _, _ uint8
	States                 uint32
	ID                     socketID
}

// socketAnswer is inet_diag_msg with its header.
type socketAnswer struct {
	unix.NlMsghdr
	_, State, _, _ uint8
	ID             socketID
	_              [3]uint32
	User, Inode    uint32
}

// User returns who has the client's end of a TCP connection within this machine.
// The netlink library would list every socket for that, and compare only their ports.
func User(client, server netip.AddrPort) (id int, known bool) {
	const noCookie = ^uint32(0)
	query := socketQuery{Family: unix.AF_INET6, Protocol: unix.IPPROTO_TCP, ID: socketID{Cookie: [2]uint32{noCookie, noCookie}}}
	query.NlMsghdr = unix.NlMsghdr{Len: uint32(binary.Size(query)), Type: unix.SOCK_DIAG_BY_FAMILY, Flags: unix.NLM_F_REQUEST}
	if client.Addr().Unmap().Is4() {
		query.Family = unix.AF_INET
	}
	binary.BigEndian.PutUint16(query.ID.SourcePort[:], client.Port())
	binary.BigEndian.PutUint16(query.ID.DestinationPort[:], server.Port())
	copy(query.ID.Source[:], client.Addr().Unmap().AsSlice())
	copy(query.ID.Destination[:], server.Addr().Unmap().AsSlice())

	answer, err := ask(query)
	// With no such connection the kernel names a listener on its port, and one that is closed has no inode and no user.
	found := err == nil && answer.Type == unix.SOCK_DIAG_BY_FAMILY && answer.State != unix.BPF_TCP_LISTEN && answer.Inode != 0
	return int(answer.User), found
}

func ask(query socketQuery) (answer socketAnswer, _ error) {
	fd, err := unix.Socket(unix.AF_NETLINK, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC|unix.SOCK_NONBLOCK, unix.NETLINK_SOCK_DIAG)
	if err != nil {
		return answer, err
	}
	defer unix.Close(fd)
	message, _ := binary.Append(nil, binary.NativeEndian, query) // its size is fixed
	if _, err := unix.Write(fd, message); err != nil {
		return answer, err
	}
	// The kernel has answered by the time that the write returns.
	message = slices.Grow(message[:0], binary.Size(answer))[:binary.Size(answer)]
	n, err := unix.Read(fd, message)
	if err == nil {
		_, err = binary.Decode(message[:n], binary.NativeEndian, &answer)
	}
	return answer, err
}
