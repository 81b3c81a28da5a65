package api

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"

	"github.com/procura-broker/procura/internal/network"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/run"
)

// ChangePorts opens and closes ports of a confined run, and lists those that are then open.
var ChangePorts = Operation[PortChange, network.Port]{path: "runs/ports", who: owners, forPeople: true, local: true, summary: "Open and close the ports of a confined run"}

var attachNetwork = Operation[Attach, None]{path: "runs/network", who: owners, local: true, summary: "Upgrade the connection to carry a sandbox's network"}

// Attach names a confined run and the ports to open for it.
type Attach struct {
	Run       string   `json:"run"`
	Publish   []uint16 `json:"publish,omitempty"`
	HostPorts []uint16 `json:"host_ports,omitempty"`
}

// PortChange closes ports, and then opens others.
type PortChange struct {
	Attach
	Close []uint16 `json:"close,omitempty"`
}

// Ports lists those to open.
func (a Attach) Ports() (ports []network.Port) {
	for _, number := range a.Publish {
		ports = append(ports, network.Port{Number: number, Direction: network.Publish})
	}
	for _, number := range a.HostPorts {
		ports = append(ports, network.Port{Number: number, Direction: network.HostPort})
	}
	return ports
}

// AttachNetwork returns the connection over which a sandbox's init gives the broker its network. A run gets only one.
func AttachNetwork(ctx context.Context, c *Client, attach Attach) (*os.File, error) {
	request, err := newRequest(ctx, c, attachNetwork.path, attach)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Connection", "Upgrade")
	request.Header.Set("Upgrade", "procura-network")
	conn, err := c.dial(ctx, "", "")
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	if err := request.Write(conn); err != nil {
		return nil, ErrBrokerGone
	}
	// Nothing is read beyond the reply, because the init speaks first.
	reply, err := http.ReadResponse(bufio.NewReader(conn), request)
	if err != nil {
		return nil, ErrBrokerGone
	}
	if reply.StatusCode != http.StatusSwitchingProtocols {
		return nil, fmt.Errorf("the broker gives the run no network: %w", refusalOf(reply))
	}
	return conn.(*net.UnixConn).File()
}

func (s *Server) attachNetwork(w http.ResponseWriter, _ *http.Request, c caller, attach Attach) {
	r, err := s.liveRun(c.person, attach.Run)
	// A run may confine one that it delegates, but only a person opens ports.
	if err == nil && c.fromRun && (!isParent(c.inside, r) || len(attach.Ports()) > 0) {
		err = errInsideRun
	}
	upgraded := false
	if err == nil {
		err = s.Networks.Attach(r, attach.Ports(), func() (*net.UnixConn, error) {
			conn, _, err := http.NewResponseController(w).Hijack()
			if err != nil {
				return nil, err
			}
			upgraded = true
			// If this fails, so does the first read.
			_, _ = io.WriteString(conn, "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: procura-network\r\n\r\n")
			return conn.(*net.UnixConn), nil
		})
	}
	if err != nil && !upgraded { // after that the init is told
		refuse(w, err)
	}
}

func isParent(parent, r *run.Run) bool { return parent != nil && r.Parent == parent.ID }

func (s *Server) changePorts(_ context.Context, in PortChange, x exchange[network.Port]) error {
	if _, err := s.liveRun(x.person, in.Run); err != nil {
		return err
	}
	n, ok := s.Networks.Find(in.Run)
	if !ok || n.Edge == nil {
		return fmt.Errorf("run %s has no network of its own on this machine, so it has no ports to open", in.Run)
	}
	return in.apply(n.Edge, x)
}

// PortsHandler serves ChangePorts alone, for the launcher of a remote run: no server opens a port on a person's machine.
func PortsHandler(edge *network.Edge) http.Handler {
	s := &Server{routes: map[string]route{}}
	ChangePorts.serve(s, func(_ context.Context, in PortChange, x exchange[network.Port]) error { return in.apply(edge, x) })
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := caller{person: people.Person{Role: people.Owner}, standing: r.Context(), local: true, fromRun: r.Header.Get(handleHeader) != ""}
		if err := s.admits(r, c); err != nil {
			refuse(w, err)
			return
		}
		s.routes[r.URL.Path].handle(w, r, c)
	})
}

func (in PortChange) apply(edge *network.Edge, x exchange[network.Port]) error {
	var failures []error
	for _, number := range in.Close {
		failures = append(failures, edge.ClosePort(number))
	}
	for _, port := range in.Ports() {
		failures = append(failures, edge.OpenPort(port))
	}
	if err := errors.Join(failures...); err != nil {
		return err
	}
	return x.sendAll(edge.Ports())
}
