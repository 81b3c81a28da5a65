package fair

import (
	"container/list"
	"context"
	"net"
	"sync"
	"sync/atomic"

	"github.com/procura-broker/procura/internal/meter"
)

// Listen counts the connections of a TCP listener. Each is its peer's until a run claims it.
func (b *Book) Listen(l net.Listener) net.Listener { return listener{l, b} }

// Open counts the connections that are open, of all such listeners and of sandboxes.
func (b *Book) Open() int64 { return b.open.Load() }

type listener struct {
	net.Listener
	book *Book
}

// Accept never refuses. A peer with too many connections loses the one that it has left unused for longest,
// since modest agents may have the same address as a greedy one, and need only a moment to say who they are.
func (l listener) Accept() (net.Conn, error) {
	accepted, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	address := meter.Party(accepted.RemoteAddr().(*net.TCPAddr).AddrPort().Addr())
	c := &Conn{TCPConn: accepted.(*net.TCPConn), peer: l.book.Of(Party{Peer: address})}
	l.book.open.Add(1)
	if oldest := c.peer.admit(c); oldest != nil {
		l.book.hits[PeerConnections].Add(1)
		_ = oldest.Close()
	}
	return c, nil
}

// admit returns the connection that has to make way, if any.
func (s *Share) admit(c *Conn) *Conn {
	s.mu.Lock()
	defer s.mu.Unlock()
	c.place = s.strangers.PushBack(c)
	if s.used[PeerConnections].Add(1) > s.book.figure(PeerConnections) {
		return s.strangers.Front().Value.(*Conn)
	}
	return nil
}

// Conn is a connection that counts for somebody.
type Conn struct {
	*net.TCPConn
	// peer has it at place, until it is claimed or closed.
	peer  *Share
	place *list.Element

	mu     sync.Mutex
	holder atomic.Pointer[Share]
	closed bool
}

// NetConn returns the connection below.
func (c *Conn) NetConn() net.Conn { return c.TCPConn }

// Heard puts the connection last in line to make way.
func (c *Conn) Heard() {
	c.peer.mu.Lock()
	defer c.peer.mu.Unlock()
	if c.place != nil {
		c.peer.strangers.MoveToBack(c.place)
	}
}

// Claim counts the connection for a run's share. Behind a front that serves many runs, it counts for the last to use it.
func (c *Conn) Claim(s *Share) *Exceeded {
	if c.holder.Load() == s {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed || c.holder.Load() == s {
		return nil
	}
	if over := s.Take(Connections, 1); over != nil {
		return over
	}
	c.passLocked(s)
	return nil
}

func (c *Conn) passLocked(to *Share) {
	if from := c.holder.Swap(to); from != nil {
		from.Return(Connections, 1)
		return
	}
	c.peer.mu.Lock()
	defer c.peer.mu.Unlock()
	c.peer.strangers.Remove(c.place)
	c.place = nil
	c.peer.Return(PeerConnections, 1)
}

// Close implements net.Conn.
func (c *Conn) Close() error {
	c.mu.Lock()
	if !c.closed {
		c.closed = true
		c.passLocked(nil)
		c.peer.book.open.Add(-1)
	}
	c.mu.Unlock()
	return c.TCPConn.Close()
}

// Enter counts a connection that is a run's from the start, as a sandbox's is, until Leave.
func (s *Share) Enter() *Exceeded {
	over := s.Take(Connections, 1)
	if over == nil {
		s.book.open.Add(1)
	}
	return over
}

// Leave undoes Enter.
func (s *Share) Leave() {
	s.Return(Connections, 1)
	s.book.open.Add(-1)
}

type connKey struct{}

// WithConn returns a context that leads to the Conn below conn, if there is one.
func WithConn(ctx context.Context, conn net.Conn) context.Context {
	for {
		switch layer := conn.(type) {
		case *Conn:
			return context.WithValue(ctx, connKey{}, layer)
		case interface{ NetConn() net.Conn }:
			conn = layer.NetConn()
		default:
			return ctx
		}
	}
}

// ConnOf returns that Conn, or nil.
func ConnOf(ctx context.Context) *Conn {
	c, _ := ctx.Value(connKey{}).(*Conn)
	return c
}
