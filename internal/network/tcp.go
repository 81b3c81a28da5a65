package network

import (
	"context"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/network/wire"
	"github.com/procura-broker/procura/internal/origin"
)

const (
	// MaxConnections is how many a run may have open.
	MaxConnections = 1024
	// closePatience is how long the doors get to finish with what a closing sandbox has sent.
	closePatience = 2 * time.Second
)

// Socket is a connection into or out of a sandbox. It implements Conn.
type Socket struct {
	*net.TCPConn
	edge *Edge
}

// Context implements Conn.
func (c *Socket) Context() context.Context { return c.edge.carrying }

// Reset implements Conn.
func (c *Socket) Reset() {
	_ = c.SetLinger(0)
	_ = c.Close()
}

// Close also makes room for another connection.
func (c *Socket) Close() error {
	defer c.edge.conns.remove(c)
	return c.TCPConn.Close()
}

// connections are those of a run that are open.
type connections struct {
	mu   sync.Mutex
	open map[*Socket]bool
	// busy counts them, and the goroutines that took them.
	busy sync.WaitGroup
}

func (all *connections) add(c *Socket) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	if len(all.open) >= MaxConnections {
		return false
	}
	if all.open == nil {
		all.open = map[*Socket]bool{}
	}
	all.open[c] = true
	all.busy.Add(1)
	return true
}

func (all *connections) remove(c *Socket) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.open[c] {
		delete(all.open, c)
		all.busy.Done()
	}
}

// finish ends each connection, and waits a while for them to be closed. After CloseRead a door still reads what has arrived.
func (all *connections) finish(end func(*Socket) error) {
	all.mu.Lock()
	open := slices.Collect(maps.Keys(all.open))
	all.mu.Unlock()
	for _, c := range open {
		_ = end(c)
	}
	idle := make(chan struct{})
	go func() {
		all.busy.Wait()
		close(idle)
	}()
	select {
	case <-idle:
	case <-time.After(closePatience):
	}
}

// accept hands each connection to take, in a goroutine of its own, until ctx ends.
func (e *Edge) accept(ctx context.Context, listener *net.TCPListener, take func(*Socket)) <-chan struct{} {
	return e.pump(ctx, listener, audit.TCP, func() error {
		accepted, err := listener.AcceptTCP()
		if err != nil {
			return err
		}
		c := &Socket{accepted, e}
		if !e.conns.add(c) {
			e.refuse("", fmt.Sprintf("the run has reached the limit of %d open connections", MaxConnections))
			c.Reset()
			return nil
		}
		e.conns.busy.Go(func() { take(c) })
		return nil
	})
}

// takeTrapped takes a connection that the sandbox's rules have redirected.
func (e *Edge) takeTrapped(c *Socket) {
	to, err := originalDestination(c.TCPConn)
	switch {
	case err != nil:
		e.refuse("", "its destination is unknown: "+err.Error())
		c.Reset()
	case to.Port() == wire.DNSPort:
		e.serveDNSStream(c)
	case wire.IsInside(to.Addr()):
		e.refuse(to.String(), "this port is Procura's own")
		c.Reset()
	default:
		e.hub.Take(c, Way{Door: Direct, To: origin.Origin{Host: e.names.host(to.Addr()), Port: to.Port(), TLS: true}})
	}
}

// refuseInside logs an attempt at a closed port of the sandbox, which is how one at the host's localhost looks.
func (e *Edge) refuseInside(to netip.AddrPort) {
	e.refuse(to.String(), fmt.Sprintf("nothing listens on this port of the sandbox's own localhost; --host-port %d opens the host's", to.Port()))
}

func (e *Edge) refuse(host, reason string) {
	e.hub.Note(Sighting{Kind: audit.TCP, Host: host, Reason: reason})
}
