package network

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"sync"
	"syscall"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/network/wire"
)

// Direction says which way connections to a port go.
type Direction string

// The directions, named after their flags.
const (
	// Publish leads from the host's localhost to the sandbox's.
	Publish Direction = "publish"
	// HostPort leads from the sandbox's localhost to the host's.
	HostPort Direction = "host-port"
)

// Port is a TCP port that has the same number on both sides of the sandbox's wall.
type Port struct {
	Number    uint16    `json:"port"`
	Direction Direction `json:"direction"`
}

// ports are those that a run has open. The lock is also held while the network is set up.
type ports struct {
	sync.Mutex
	open []*forward
}

type forward struct {
	Port
	stop    context.CancelFunc
	stopped []<-chan struct{}
}

func (f *forward) close() {
	f.stop()
	for _, listener := range f.stopped {
		<-listener
	}
}

func (p *ports) indexLocked(number uint16) int {
	return slices.IndexFunc(p.open, func(f *forward) bool { return f.Number == number })
}

// Ports lists the open ports by number.
func (e *Edge) Ports() (list []Port) {
	e.ports.Lock()
	defer e.ports.Unlock()
	for _, f := range e.ports.open {
		list = append(list, f.Port)
	}
	slices.SortFunc(list, func(a, b Port) int { return cmp.Compare(a.Number, b.Number) })
	return list
}

// OpenPort opens a port, unless it is open already.
func (e *Edge) OpenPort(port Port) error {
	e.ports.Lock()
	defer e.ports.Unlock()
	return e.openLocked(port)
}

func (e *Edge) openLocked(port Port) error {
	var err error
	switch i := e.ports.indexLocked(port.Number); {
	case e.ctx.Err() != nil:
		err = errors.New("the run has ended")
	case e.channel == nil:
		err = errors.New("the run has no network of its own, or not yet")
	case port.Number == 0:
		err = errors.New("a port is a number from 1 to 65535")
	case slices.Contains([]uint16{e.doors.Proxy, e.doors.HTTP, wire.DNSPort, wire.TrapPort}, port.Number):
		err = errors.New("this port is Procura's own; move the service to another")
	case i < 0:
		err = e.forwardLocked(port)
	case e.ports.open[i].Port != port:
		err = fmt.Errorf("this port is open the other way, by --%s, and connections would go round in a circle", e.ports.open[i].Direction)
	}
	if err != nil {
		return fmt.Errorf("--%s %d: %w", port.Direction, port.Number, err)
	}
	return nil
}

func (e *Edge) forwardLocked(port Port) error {
	listeners, err := e.listenFor(port)
	if err == nil {
		err = e.hub.RecordPort(port, true)
	}
	if err != nil {
		for _, listener := range listeners {
			_ = listener.Close()
		}
		return err
	}
	carrying, cut := context.WithCancel(e.carrying)
	accepting, stop := context.WithCancel(e.ctx)
	f := &forward{Port: port, stop: func() { cut(); stop() }}
	for _, listener := range listeners {
		f.stopped = append(f.stopped, e.accept(accepting, listener, func(c *Socket) { e.carry(carrying, port, c) }))
	}
	e.ports.open = append(e.ports.open, f)
	return nil
}

// listenFor returns the listeners that it has made, also with an error.
func (e *Edge) listenFor(port Port) (listeners []*net.TCPListener, err error) {
	if port.Direction == Publish {
		listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: wire.Loopbacks[0].AsSlice(), Port: int(port.Number)})
		switch {
		case errors.Is(err, syscall.EADDRINUSE):
			return nil, errors.New("this port is in use on the host, by another program or run; stop that, or have the agent serve on another port")
		case errors.Is(err, syscall.EACCES):
			return nil, errors.New("only root may listen on this port of the host; have the agent serve on one above 1023")
		case err != nil:
			return nil, err
		}
		return []*net.TCPListener{listener}, nil
	}
	err = onLocalhost(port.Number, func(address string) error {
		listener, err := e.channel.listen(address)
		if err == nil {
			listeners = append(listeners, listener)
		}
		return err
	})
	if errors.Is(err, syscall.EADDRINUSE) {
		err = errors.New("the agent listens on this port inside its sandbox; have it stop that first")
	}
	return listeners, err
}

// ClosePort closes a port and the connections through it.
func (e *Edge) ClosePort(number uint16) error {
	e.ports.Lock()
	defer e.ports.Unlock()
	i := e.ports.indexLocked(number)
	if i < 0 {
		return fmt.Errorf("port %d is not open; `procura ports %s` lists those that are", number, e.runID)
	}
	f := e.ports.open[i]
	e.ports.open = slices.Delete(e.ports.open, i, i+1)
	f.close()
	if err := e.hub.RecordPort(f.Port, false); err != nil {
		return fmt.Errorf("port %d is closed, but %w", number, err)
	}
	return nil
}

// carry keeps the bytes on the sandbox's machine, wherever the broker is.
func (e *Edge) carry(ctx context.Context, port Port, client *Socket) {
	defer client.Close()
	e.hub.Oversee(ctx, port, func(ctx context.Context, outcome *audit.Outcome) error {
		var first error
		for _, address := range localhost(port.Number) {
			server, err := e.dial(ctx, port.Direction, address)
			if err == nil {
				return broker.Splice(ctx, outcome, client, server)
			}
			first = cmp.Or(first, err)
		}
		return first
	})
}

func (e *Edge) dial(ctx context.Context, direction Direction, address string) (net.Conn, error) {
	if direction == Publish {
		return e.channel.dial(address)
	}
	return new(net.Dialer).DialContext(ctx, "tcp", address)
}
