package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/build"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/door/asking"
	"github.com/procura-broker/procura/internal/door/proxy"
	"github.com/procura-broker/procura/internal/door/route"
	"github.com/procura-broker/procura/internal/http1"
	"github.com/procura-broker/procura/internal/network"
)

// publicServer has every door but the proxy. A request meets the last of them first, and each passes on what is not its own.
func (s *Server) publicServer(management *api.Server) *http1.Server {
	doors := s.amongStrangers(s.published.Beside(s.forPeople(management)))
	doors = route.Door{Broker: s.broker, Runs: s.runs, Identity: s.identity}.Beside(doors)
	doors = asking.Door{Broker: s.broker, Identity: s.identity}.Beside(doors)
	doors = s.mcp.Beside(doors)
	doors = s.remote.Beside(doors)
	public := door.NewServer(s.arrive(s.whileCurrent(doors)))
	public.Protocols = new(http.Protocols)
	public.Protocols.SetHTTP1(true)
	public.Protocols.SetHTTP2(true)
	public.Protocols.SetUnencryptedHTTP2(true)
	return http1.New(public)
}

func (s *Server) serve(l listeners, management *api.Server) error {
	socket, err := s.Home.Listen()
	if err != nil {
		return fmt.Errorf("cannot open the management socket: %w", err)
	}
	s.status.Version, s.status.PID, s.status.Started, s.status.Detached, s.status.Home = build.Version(), os.Getpid(), time.Now(), s.Detached, string(s.Home)
	public := s.publicServer(management)
	private, proxyDoor, confined := door.NewServer(management.Handler()), proxy.New(s.broker, s.identity, s.ca), door.NewHandoff()
	private.ConnContext = api.WithPeer
	s.networks.Broker, s.networks.Logger, s.networks.Doors = s.broker, s.Logger, network.Doors{
		Proxy: proxyDoor.ServeConfined, ProxyPort: uint16(l.proxy.Addr().(*net.TCPAddr).Port),
		HTTP: confined.Give, HTTPPort: uint16(l.http.Addr().(*net.TCPAddr).Port),
		Direct: proxyDoor.ServeDirect,
	}

	var serving sync.WaitGroup
	start := func(serve func(net.Listener) error, listener net.Listener) {
		serving.Go(func() {
			if err := serve(listener); !s.broker.Winding() {
				s.stop(err)
			}
		})
	}
	start(public.Serve, l.http)
	start(public.Serve, confined)
	if l.sandbox != nil {
		start(public.Serve, l.sandbox)
	}
	start(proxyDoor.Serve, l.proxy)
	start(private.Serve, socket)
	watchers := door.NewServer(nil)
	if l.metrics != nil {
		watchers.Handler, watchers.ReadTimeout, watchers.WriteTimeout = s.forWatchers(), bodyPatience, bodyPatience
		start(watchers.Serve, l.metrics)
	}
	s.ports = ports{[]net.Listener{l.http, l.proxy}, []func(context.Context) error{public.Shutdown, proxyDoor.Shutdown}}
	serving.Go(s.watch)
	serving.Go(func() { s.leases.Run(s.ctx) })
	serving.Go(func() { s.notifier.Run(s.ctx) })
	s.closers = append(s.closers, func() error {
		// Ending the runs first cuts their calls, and lets each launcher get its summary.
		s.runs.Close()
		grace, cancel := context.WithTimeout(context.Background(), 500*time.Millisecond)
		defer cancel()
		_ = private.Shutdown(grace)
		err := errors.Join(private.Close(), public.Close(), proxyDoor.Close(), watchers.Close())
		serving.Wait()
		s.broker.Close()
		if errors.Is(err, net.ErrClosed) { // a drain has closed the listeners already
			return nil
		}
		return err
	})
	return nil
}
