package network

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"syscall"
	"time"

	"github.com/procura-broker/procura/internal/network/wire"
)

// DoorPorts are the ports of a sandbox's localhost on which it finds the doors.
type DoorPorts struct{ Proxy, HTTP uint16 }

// Edge holds the sockets of one sandbox, on the sandbox's machine. It is safe for concurrent use.
type Edge struct {
	hub     Hub
	runID   string
	doors   DoorPorts
	channel *channel
	names   names
	conns   connections
	ports   ports
	drops   drops

	// An edge closes in steps: ctx ends and no more is taken in, carrying ends and connections are cut, and closed says that the hub has all.
	ctx, carrying context.Context
	stop, cut     context.CancelFunc
	closed        chan struct{}
	pumps         sync.WaitGroup
}

// NewEdge returns an edge with no sockets yet, which lasts until ctx ends or it is closed.
func NewEdge(ctx context.Context, hub Hub, runID string, doors DoorPorts) *Edge {
	e := &Edge{hub: hub, runID: runID, doors: doors, drops: drops{hub: hub, queues: map[syscall.Conn]*queue{}}, closed: make(chan struct{})}
	e.carrying, e.cut = context.WithCancel(ctx)
	e.ctx, e.stop = context.WithCancel(e.carrying)
	go e.live()
	return e
}

// Attach gets the sockets from the init at the other end of the connection that connect returns; it is not
// trusted. Attach returns once the init knows whether the agent may start.
func (e *Edge) Attach(ports []Port, connect func() (*net.UnixConn, error)) error {
	e.ports.Lock()
	defer e.ports.Unlock()
	conn, err := connect()
	if err == nil {
		e.channel = &channel{conn: conn}
		context.AfterFunc(e.ctx, func() { _ = conn.Close() })
		err = e.ctx.Err()
	}
	if err == nil {
		err = e.setUp(ports)
	}
	if err != nil {
		e.stop()
	}
	return err
}

// Share opens a door on a free port of this machine's loopback, for an agent that has no network of its own.
func (e *Edge) Share(door Door) (address string, _ error) {
	e.ports.Lock()
	defer e.ports.Unlock()
	if e.ctx.Err() != nil {
		return "", errors.New("the run has ended")
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: wire.Loopbacks[0].AsSlice()})
	if err != nil {
		return "", err
	}
	e.accept(e.ctx, listener, func(c *Socket) { e.hub.Take(c, Way{Door: door, Shared: true}) })
	return listener.Addr().String(), nil
}

func (e *Edge) setUp(ports []Port) error {
	if err := e.channel.awaitInit(); err != nil {
		return err
	}
	err := e.serve()
	if err != nil {
		err = fmt.Errorf("cannot set up the sandbox's network: %w", err)
	}
	for _, port := range ports {
		if err == nil {
			err = e.openLocked(port)
		}
	}
	return errors.Join(err, e.channel.ready(err))
}

func (e *Edge) serve() error {
	for _, service := range []struct {
		address string
		take    func(*Socket)
	}{
		{fmt.Sprint(":", wire.TrapPort), e.takeTrapped},
		{localhost(e.doors.Proxy)[0], func(c *Socket) { e.hub.Take(c, Way{Door: Proxy}) }},
		{localhost(e.doors.HTTP)[0], func(c *Socket) { e.hub.Take(c, Way{Door: HTTP}) }},
	} {
		listener, err := e.channel.listen(service.address)
		if err != nil {
			return err
		}
		e.accept(e.ctx, listener, service.take)
	}
	if err := onLocalhost(wire.DNSPort, e.serveDNS); err != nil {
		return err
	}
	return e.watchPackets()
}

// live tells the hub of drops as they build up, and closes the edge in the end.
func (e *Edge) live() {
	everyWindow(e.ctx, e.drops.tell)
	e.ports.Lock() // whoever starts a pump holds this
	e.pumps.Wait()
	e.ports.Unlock()
	e.conns.finish((*Socket).CloseRead)
	e.cut()
	e.conns.finish((*Socket).Close)
	close(e.closed)
}

// Close returns when the hub has all that was still queued.
func (e *Edge) Close() {
	e.stop()
	<-e.closed
}

func everyWindow(ctx context.Context, do func()) {
	ticker := time.NewTicker(window)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			do()
		case <-ctx.Done():
			return
		}
	}
}

// localhost lists the addresses of a port on localhost, IPv4 first.
func localhost(port uint16) (addresses []string) {
	for _, addr := range wire.Loopbacks {
		addresses = append(addresses, netip.AddrPortFrom(addr, port).String())
	}
	return addresses
}
