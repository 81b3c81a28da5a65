package network

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"net/netip"
	"syscall"

	"github.com/mdlayher/netlink"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/network/wire"
	"github.com/procura-broker/procura/internal/origin"
)

// The IP protocols that are told apart.
const (
	icmp4, icmp6 = 1, 58
	tcp, udp     = 6, 17
)

var protocolNames = map[byte]string{icmp4: "icmp", icmp6: "icmp", tcp: "tcp", udp: "udp", 33: "dccp", 132: "sctp", 136: "udplite"}

// watchPackets logs what the sandbox's rules report through NFLOG.
func (e *Edge) watchPackets() error {
	socket, err := e.channel.file(wire.WatchPackets, "")
	if err != nil {
		return err
	}
	// The kernel grants as much of this as net.core.rmem_max allows.
	err = control(socket, func(fd int) error { return syscall.SetsockoptInt(fd, syscall.SOL_SOCKET, syscall.SO_RCVBUF, 1<<20) })
	if err != nil {
		return errors.Join(err, socket.Close())
	}
	message := make([]byte, 1024)
	e.pump(e.ctx, socket, audit.Packet, func() error {
		size, err := socket.Read(message)
		if err == nil {
			e.notePacket(loggedPacket(message[:size]))
		} else if errors.Is(err, syscall.ENOBUFS) {
			return nil // what was lost is counted as drops
		}
		return err
	})
	return nil
}

// loggedPacket returns the start of the packet in an NFLOG message.
func loggedPacket(message []byte) []byte {
	const headers, payloadAttribute = 16 + 4, 9 // nlmsghdr and nfgenmsg; NFULA_PAYLOAD
	attributes, _ := netlink.UnmarshalAttributes(message[min(headers, len(message)):])
	for _, attribute := range attributes {
		if attribute.Type == payloadAttribute {
			return attribute.Data
		}
	}
	return nil
}

func (e *Edge) notePacket(data []byte) {
	p, ok := parsePacket(data)
	reason := "only TCP and DNS lead out of the sandbox"
	switch {
	case !ok:
		e.hub.Note(Sighting{Kind: audit.Packet, Reason: reason})
		return
	case p.protocol == tcp: // only a reset is reported, which comes from where the attempt went
		e.refuseInside(p.from)
		return
	case p.quoted != nil:
		if p = *p.quoted; p.from.Port() == wire.DNSPort && p.from.Addr() == loopbackFor(p.from.Addr()) {
			return // the broker's own reply, for which the agent did not wait
		}
		reason = "nothing listens on this port of the sandbox's own localhost"
	}
	to := origin.Origin{Host: e.names.host(p.to.Addr()), Port: p.to.Port()}
	host := to.Host
	if to.Port != 0 {
		host = to.Address()
	}
	protocol := cmp.Or(protocolNames[p.protocol], fmt.Sprint("protocol ", p.protocol))
	e.hub.Note(Sighting{Kind: audit.Packet, Host: host, Operation: protocol, Size: int64(p.size), Reason: reason})
}

func loopbackFor(family netip.Addr) netip.Addr {
	if family.Is4() {
		return wire.Loopbacks[0]
	}
	return wire.Loopbacks[1]
}

// packet is what the headers of an IP packet say.
type packet struct {
	protocol byte
	from, to netip.AddrPort
	size     int
	// quoted is the packet that this one reports as sent to a closed port.
	quoted *packet
}

func parsePacket(data []byte) (p packet, ok bool) {
	var from, to netip.Addr
	var rest []byte
	switch {
	case len(data) >= 20 && data[0]>>4 == 4:
		p.protocol, p.size = data[9], int(binary.BigEndian.Uint16(data[2:]))
		from, to = netip.AddrFrom4([4]byte(data[12:])), netip.AddrFrom4([4]byte(data[16:]))
		rest = data[min(len(data), max(20, 4*int(data[0]&15))):]
	case len(data) >= 40 && data[0]>>4 == 6:
		p.protocol, p.size = data[6], 40+int(binary.BigEndian.Uint16(data[4:]))
		from, to = netip.AddrFrom16([16]byte(data[8:])), netip.AddrFrom16([16]byte(data[24:]))
		rest = data[40:]
	default:
		return p, false
	}
	var fromPort, toPort uint16
	switch {
	case len(rest) < 8:
	case p.protocol == tcp, p.protocol == udp:
		fromPort, toPort = binary.BigEndian.Uint16(rest), binary.BigEndian.Uint16(rest[2:])
	case p.protocol == icmp4 && rest[0] == 3 && rest[1] == 3, p.protocol == icmp6 && rest[0] == 1 && rest[1] == 4:
		if quoted, ok := parsePacket(rest[8:]); ok {
			p.quoted = &quoted
		}
	}
	p.from, p.to = netip.AddrPortFrom(from, fromPort), netip.AddrPortFrom(to, toPort)
	return p, true
}
