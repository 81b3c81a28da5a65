package network

import (
	"encoding/binary"
	"io"
	"net/netip"
	"strings"
	"time"

	"golang.org/x/net/dns/dnsmessage"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/network/wire"
	"github.com/procura-broker/procura/internal/origin"
)

const (
	maxQuery  = 4096
	dnsIdle   = 10 * time.Second
	answerTTL = 60 // seconds
)

func (e *Edge) serveDNS(address string) error {
	socket, err := e.channel.listenUDP(address)
	if err != nil {
		return err
	}
	query := make([]byte, maxQuery)
	e.pump(e.ctx, socket, audit.DNS, func() error {
		size, from, err := socket.ReadFromUDPAddrPort(query)
		if err != nil {
			return err
		}
		if reply := e.resolve(query[:size]); reply != nil {
			_, _ = socket.WriteToUDPAddrPort(reply, from)
		}
		return nil
	})
	return nil
}

// serveDNSStream answers over TCP, where each message follows its length.
func (e *Edge) serveDNSStream(c *Socket) {
	defer c.Close()
	for {
		_ = c.SetDeadline(time.Now().Add(dnsIdle))
		var size uint16
		if binary.Read(c, binary.BigEndian, &size) != nil {
			return
		}
		query, _ := io.ReadAll(io.LimitReader(c, min(int64(size), maxQuery)))
		reply := e.resolve(query)
		if reply == nil || len(query) < int(size) {
			return
		}
		if _, err := c.Write(append(binary.BigEndian.AppendUint16(nil, uint16(len(reply))), reply...)); err != nil {
			return
		}
	}
}

// resolve logs a query and returns the reply, if it deserves one. Nothing is ever looked up outside.
// A name that the policy refuses gets an address too, so that a call to it can be told why it is refused.
func (e *Edge) resolve(query []byte) []byte {
	var parser dnsmessage.Parser
	header, err := parser.Start(query)
	if err != nil || header.Response {
		e.noteLookup("", "", len(query), "not a DNS query")
		return nil
	}
	reply := dnsmessage.Message{Header: dnsmessage.Header{
		ID: header.ID, OpCode: header.OpCode, Response: true, Authoritative: true, RecursionDesired: header.RecursionDesired, RecursionAvailable: true,
	}}
	if questions, err := parser.AllQuestions(); err != nil || len(questions) != 1 || header.OpCode != 0 {
		e.noteLookup("", "", len(query), "not a DNS query with one question")
		reply.RCode = dnsmessage.RCodeFormatError
	} else {
		reply.Questions = questions
		reply.Answers, reply.RCode = e.answer(questions[0], len(query))
	}
	packed, _ := reply.Pack() // it holds only names that were just parsed
	return packed
}

func (e *Edge) answer(q dnsmessage.Question, size int) ([]dnsmessage.Resource, dnsmessage.RCode) {
	name, recordType := strings.TrimSuffix(q.Name.String(), "."), strings.TrimPrefix(q.Type.String(), "Type")
	parsed, err := origin.Parse(name, true)
	if err != nil || strings.ContainsAny(name, ":[") {
		e.noteLookup(name, recordType, size, "not a host name")
		return nil, dnsmessage.RCodeNameError
	}
	name = parsed.Host
	e.noteLookup(name, recordType, size, "")

	address := func(loopback, own netip.Addr) netip.Addr {
		if isLocalName(name) {
			return loopback
		}
		return e.names.address(name, own)
	}
	record := dnsmessage.Resource{Header: dnsmessage.ResourceHeader{Name: q.Name, Class: q.Class, TTL: answerTTL}}
	switch {
	case q.Class == dnsmessage.ClassINET && q.Type == dnsmessage.TypeA:
		record.Body = &dnsmessage.AResource{A: address(wire.Loopbacks[0], wire.Own4).As4()}
	case q.Class == dnsmessage.ClassINET && q.Type == dnsmessage.TypeAAAA:
		record.Body = &dnsmessage.AAAAResource{AAAA: address(wire.Loopbacks[1], wire.Own6).As16()}
	default:
		return nil, dnsmessage.RCodeSuccess
	}
	return []dnsmessage.Resource{record}, dnsmessage.RCodeSuccess
}

func (e *Edge) noteLookup(name, recordType string, size int, refusal string) {
	e.hub.Note(Sighting{Kind: audit.DNS, Host: name, Operation: recordType, Size: int64(size), Reason: refusal})
}

// isLocalName follows RFC 6761, section 6.3.
func isLocalName(name string) bool { return strings.HasSuffix("."+name, ".localhost") }
