package network

import (
	"context"
	"net"
	"syscall"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/origin"
)

// Hub is where an Edge brings all that comes from its sandbox: the run's Network, or a way to it.
type Hub interface {
	// Note logs a sighting. It may block, and the kernel then counts what does not fit its queue.
	Note(Sighting)
	// Take brings a connection to a door, which closes it.
	Take(Conn, Way)
	// RecordPort returns when it is on record that a port opens or closes.
	RecordPort(port Port, open bool) error
	// Oversee calls carry if a connection through a port can be recorded, and records its outcome.
	Oversee(ctx context.Context, port Port, carry func(context.Context, *audit.Outcome) error)
}

// Conn is a connection that an agent has made.
type Conn interface {
	net.Conn
	// SyscallConn lets the doors use the descriptor of a connection that has one.
	syscall.Conn
	CloseWrite() error
	// Context ends when the connection is to be cut, at the latest with the run.
	Context() context.Context
	// Reset closes the connection so that the agent gets an error rather than an end.
	Reset()
}

// Sighting is a lookup, or a connection or packet that has led nowhere.
type Sighting struct {
	Kind      audit.Kind `json:"kind"`
	Host      string     `json:"host,omitempty"`
	Operation string     `json:"operation,omitempty"`
	Size      int64      `json:"size,omitempty"`
	// Reason is empty for a lookup that the policy is to judge.
	Reason string `json:"reason,omitempty"`
	// Lost, in place of all but the kind, counts those that the kernel has dropped unread.
	Lost int64 `json:"lost,omitempty"`
}

// Door names one of the Doors.
type Door string

// The doors.
const (
	Proxy  Door = "proxy"
	HTTP   Door = "http"
	Direct Door = "direct"
)

// Way is where a connection leads.
type Way struct {
	Door Door `json:"door"`
	// To is the destination at the door Direct.
	To origin.Origin `json:"to,omitzero"`
	// Shared is true of a listener that other programs reach too, so that each request must show a handle.
	Shared bool `json:"shared,omitempty"`
}
