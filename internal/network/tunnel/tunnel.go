// Package tunnel joins the Edge of a sandbox on one machine to its Network in a broker on another.
//
// A tunnel is one WebSocket that carries yamux. The launcher opens a stream for each thing that it has to bring, and
// begins it with an opening. The broker opens one only to say that it is draining, so that the launcher moves on.
package tunnel

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"syscall"
	"time"

	"github.com/coder/websocket"
	"github.com/libp2p/go-yamux/v5"

	"github.com/procura-broker/procura/internal/network"
)

// Protocol numbers all that a launcher and a broker on two machines must agree on.
const Protocol = 1

const (
	maxMessage   = 256 << 10
	maxSightings = 128
	// patience is how long either side waits for the other's next message, and a connection for a tunnel.
	patience = 30 * time.Second
	// keepAlive is well below the idle timeout of common load balancers.
	keepAlive = 10 * time.Second
)

// opening says what a stream is for. One field is set.
type opening struct {
	// Way is followed by the bytes of a connection, both ways.
	Way *network.Way `json:"way,omitempty"`
	// Sightings, Open, Close and Finish are answered with a receipt.
	Sightings []network.Sighting `json:"sightings,omitempty"`
	Open      *network.Port      `json:"open,omitempty"`
	Close     *network.Port      `json:"close,omitempty"`
	Finish    bool               `json:"finish,omitempty"`
	// Carry is answered with a receipt if the connection may pass, and then the launcher sends its outcome.
	Carry *network.Port `json:"carry,omitempty"`
	// Watch is answered with the news of the run.
	Watch bool `json:"watch,omitempty"`
}

type receipt struct {
	Error string `json:"error,omitempty"`
}

// send writes a message after its length, so that receive takes nothing of what follows.
func send[Message any](w io.Writer, message Message) error {
	text, err := json.Marshal(message)
	if err == nil {
		_, err = w.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(text))), text...))
	}
	return err
}

func receive[Message any](r io.Reader) (message Message, _ error) {
	var size uint32
	if err := binary.Read(r, binary.BigEndian, &size); err != nil {
		return message, err
	}
	if size > maxMessage {
		return message, fmt.Errorf("a message is larger than the limit of %d KiB", maxMessage>>10)
	}
	text, err := io.ReadAll(io.LimitReader(r, int64(size)))
	if err == nil {
		err = json.Unmarshal(text, &message)
	}
	return message, err
}

func settings() *yamux.Config {
	c := yamux.DefaultConfig()
	c.LogOutput, c.KeepAliveInterval, c.MeasureRTTInterval = io.Discard, keepAlive, keepAlive
	// Beside its connections a run has a few streams for reports, and some that are just closing.
	c.MaxIncomingStreams = network.MaxConnections + 128
	c.AcceptBacklog = int(c.MaxIncomingStreams)
	return c
}

// socket is a WebSocket that closes without waiting for a peer that may be gone.
type socket struct {
	net.Conn
	web *websocket.Conn
}

func socketOf(web *websocket.Conn) socket {
	return socket{websocket.NetConn(context.Background(), web, websocket.MessageBinary), web}
}

func (s socket) Close() error {
	defer s.Conn.Close()
	return s.web.CloseNow()
}

// Address is that of a launcher, and the local address of each connection through its tunnel.
type Address string

// Network implements net.Addr.
func (Address) Network() string { return "tunnel" }

func (a Address) String() string { return string(a) }

// stream is an agent's connection as the broker has it. It implements network.Conn.
type stream struct {
	*yamux.Stream
	ctx  context.Context
	peer Address
}

func (s stream) Context() context.Context { return s.ctx }
func (s stream) LocalAddr() net.Addr      { return s.peer }
func (s stream) RemoteAddr() net.Addr     { return s.peer }
func (s stream) Reset()                   { _ = s.Stream.Reset() }

func (stream) SyscallConn() (syscall.RawConn, error) { return nil, errors.ErrUnsupported }

func (s stream) Read(p []byte) (int, error) {
	n, err := s.Stream.Read(p)
	return n, asSocketError(err)
}

func (s stream) Write(p []byte) (int, error) {
	n, err := s.Stream.Write(p)
	return n, asSocketError(err)
}

// asSocketError gives the doors the errors that they know from sockets.
func asSocketError(err error) error {
	switch {
	case errors.Is(err, yamux.ErrTimeout):
		return os.ErrDeadlineExceeded
	case errors.Is(err, yamux.ErrStreamReset), errors.Is(err, yamux.ErrStreamClosed):
		return net.ErrClosed
	}
	return err
}
