// Package network is each sandbox's network. An Edge, on the sandbox's machine, answers its DNS, accepts its TCP
// and forwards its granted ports. A Network, in the broker, has the doors take the connections, and logs
// every lookup and refused packet. The two are in one process, or joined by a tunnel.
package network

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"strconv"
	"sync"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/run"
)

// Doors take a sandbox's connections, and close each when they are done with it.
type Doors struct {
	// Proxy and HTTP know the run of a door.Confined, and ask any other connection for a handle.
	Proxy, HTTP func(net.Conn)
	// A sandbox on this machine has them on the port numbers that they have outside.
	ProxyPort, HTTPPort uint16
	// Direct takes a connection that the agent made straight to a destination.
	Direct func(door.Confined, origin.Origin)
}

// Networks holds the networks of the confined and the remote runs. It is safe for concurrent use.
type Networks struct {
	Broker *broker.Broker
	Doors  Doors
	Logger *slog.Logger

	byRun sync.Map
	drain
}

// Network is the broker's end of one run's network. It implements Hub.
type Network struct {
	*Networks
	// Edge is nil if the run's launcher has it.
	Edge *Edge

	run    *run.Run
	ledger *ledger
	stop   context.CancelFunc
	closed chan struct{}
}

// Attach gives a run on this machine its network, which lasts until the run ends, as Edge.Attach describes.
func (all *Networks) Attach(r *run.Run, ports []Port, connect func() (*net.UnixConn, error)) error {
	if !r.Confined || r.Remote {
		return fmt.Errorf("run %s is not confined on this machine, so it has no network here", r.ID)
	}
	n, isNew := all.open(r)
	if !isNew {
		return fmt.Errorf("run %s has a network already", r.ID)
	}
	return n.Edge.Attach(ports, connect)
}

// Remote returns the network of a remote run. It is the same for each of the run's tunnels, so a new one refills no budget.
func (all *Networks) Remote(r *run.Run) *Network {
	n, _ := all.open(r)
	return n
}

func (all *Networks) open(r *run.Run) (_ *Network, isNew bool) {
	n := &Network{Networks: all, run: r, closed: make(chan struct{}), ledger: newLedger(all.Broker.Log, r, all.Logger)}
	n.ledger.familyHasRoom = func() bool { return r.Share().Spend(fair.Sightings) == nil }
	var ctx context.Context
	ctx, n.stop = context.WithCancel(r.Context())
	if !r.Remote {
		n.Edge = NewEdge(r.Context(), n, r.ID, DoorPorts{Proxy: all.Doors.ProxyPort, HTTP: all.Doors.HTTPPort})
	}
	first, taken := all.byRun.LoadOrStore(r.ID, n)
	go n.live(ctx)
	if taken {
		n.stop()
	}
	return first.(*Network), !taken
}

// live records the counts of floods as they build up, and closes the network in the end.
func (n *Network) live(ctx context.Context) {
	everyWindow(ctx, n.ledger.flush)
	if n.Edge != nil {
		n.Edge.Close()
	}
	n.ledger.flush()
	close(n.closed)
	context.AfterFunc(n.run.Context(), func() { n.byRun.CompareAndDelete(n.run.ID, n) })
}

// Find returns the network of a run, if it has one.
func (all *Networks) Find(runID string) (*Network, bool) {
	found, _ := all.byRun.Load(runID)
	n, ok := found.(*Network)
	return n, ok
}

// Close closes a run's network, if it has one, and returns when all that was still queued is in the log.
func (all *Networks) Close(runID string) {
	if n, ok := all.Find(runID); ok {
		n.stop()
		<-n.closed
	}
}

// Note implements Hub.
func (n *Network) Note(s Sighting) {
	if s.Lost > 0 {
		n.ledger.lose(s.Kind, s.Lost)
		return
	}
	event := broker.NewSighting(s.Kind, n.run, s.Host)
	event.Operation, event.Reason, event.RequestBytes = s.Operation, s.Reason, s.Size
	switch {
	case s.Kind == audit.TCP:
		n.run.Refused.Add(1)
	case s.Kind != audit.DNS || s.Reason != "":
	case isLocalName(s.Host) || broker.Reaches(n.run, s.Host):
		event.Decision = audit.Allow
	default:
		event.Reason = "the policy gives the run nothing on this host"
	}
	n.ledger.note(event)
}

// confined is a connection that can only be its network's run's. It implements door.Confined.
type confined struct {
	Conn
	network *Network
}

func (c confined) Run() *run.Run { return c.network.run }

func (c confined) Absorb(e *audit.Event) bool { return c.network.ledger.absorb(e) }

// Take implements Hub.
func (n *Network) Take(c Conn, way Way) {
	c, fits := n.count(c)
	if !fits {
		return
	}
	var taken net.Conn = confined{c, n}
	if way.Shared {
		taken = c
	}
	switch way.Door {
	case Proxy:
		n.Doors.Proxy(taken)
	case HTTP:
		n.Doors.HTTP(taken)
	case Direct:
		n.Doors.Direct(confined{c, n}, way.To)
	default:
		c.Reset()
	}
}

// RecordPort implements Hub.
func (n *Network) RecordPort(port Port, open bool) error {
	event := audit.Change(n.run.Actor, "port.close")
	if open {
		event.Operation = "port.open"
	}
	event.Arguments = map[string]string{string(port.Direction): strconv.Itoa(int(port.Number))}
	if err := n.Broker.Log.Record(event, audit.Synced); err != nil {
		return fmt.Errorf("that cannot be recorded: %w", err)
	}
	return nil
}

// Oversee implements Hub.
func (n *Network) Oversee(ctx context.Context, port Port, carry func(context.Context, *audit.Outcome) error) {
	event := broker.NewSighting(audit.TCP, n.run, fmt.Sprint("localhost:", port.Number))
	event.Operation = string(port.Direction)
	n.Broker.Oversee(n.run, &event, func() error { return carry(ctx, &event.Outcome) })
}
