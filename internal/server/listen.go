package server

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"syscall"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/sandbox"
)

type listeners struct {
	http, proxy net.Listener
	// sandbox serves only the agents' doors, for sandboxes that share this machine's loopback. It is nil where they do not.
	sandbox net.Listener
	// metrics is nil unless the file asks for it.
	metrics net.Listener
}

func (s *Server) listen() (l listeners, err error) {
	if s.certificate, err = loadCertificate(s.config.TLS); err != nil {
		return l, s.config.Blame(err, "tls")
	}
	if l.http, err = s.listenOn("http", s.config.Listen.HTTP, "h2", "http/1.1"); err != nil {
		return l, err
	}
	if l.proxy, err = s.listenOn("proxy", s.config.Listen.Proxy, "http/1.1"); err != nil {
		return l, err
	}
	addresses := api.Listeners{HTTP: reachable(l.http), Proxy: reachable(l.proxy), TLS: s.config.TLS.On()}
	if !sandbox.HasOwnNetwork {
		if l.sandbox, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
			return l, fmt.Errorf("cannot open a port for sandboxes: %w", err)
		}
		l.sandbox = s.shares.Listen(l.sandbox)
		s.closeAtEnd(l.sandbox)
		addresses.Sandbox = l.sandbox.Addr().String()
	}
	if address := s.config.Listen.Metrics; address != "" {
		if l.metrics, err = s.bind("metrics", address); err != nil {
			return l, err
		}
		s.closeAtEnd(l.metrics)
		addresses.Metrics = reachable(l.metrics)
	}
	return l, s.nameAddresses(addresses)
}

// nameAddresses settles the URL that people and runs are given, and the address of the proxy.
func (s *Server) nameAddresses(l api.Listeners) (err error) {
	if s.url, err = config.ParseBrokerURL(cmp.Or(s.config.PublicURL, l.Scheme()+"://"+l.HTTP)); err != nil {
		return s.config.Blame(fmt.Errorf("%s cannot stand in a URL; set public_url", l.HTTP), "listen", "http")
	}
	if err := s.checkURL(s.url); err != nil {
		return err
	}
	s.status.Listeners, s.status.URL, s.status.Proxy = l, s.url.String(), l.Proxy
	if l.TLS {
		// The certificate is for that name.
		_, port, _ := net.SplitHostPort(l.Proxy)
		s.status.Proxy = net.JoinHostPort(s.url.Hostname(), port)
		if err := s.certificate.serve(s.url.Hostname()); err != nil {
			return s.config.Blame(err, "tls")
		}
	}
	return nil
}

func (s *Server) checkURL(u *url.URL) error {
	if u.Scheme == "http" && !origin.IsLoopback(u.Hostname()) && len(s.config.PlainPeers()) == 0 {
		return s.config.Blame(errors.New("people would sign in over plain HTTP; write an https:// URL, and set tls or trusted_proxies"), "public_url")
	}
	return nil
}

func (s *Server) bind(key, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use, by another program or the broker of another state folder; stop that, or set listen.%s to a free port in %s",
			address, key, s.Home.Config())
	}
	if err != nil {
		return nil, fmt.Errorf("%w; set listen.%s to an address of this machine in %s", err, key, s.Home.Config())
	}
	return s.shares.Listen(listener), nil
}

func (s *Server) listenOn(key, address string, protocols ...string) (net.Listener, error) {
	listener, err := s.bind(key, address)
	if err != nil {
		return nil, err
	}
	switch onLoopback := listener.Addr().(*net.TCPAddr).IP.IsLoopback(); {
	case onLoopback && s.certificate == nil: // every peer may speak plain HTTP
	case s.certificate == nil && len(s.config.PlainPeers()) == 0:
		_ = listener.Close()
		return nil, s.config.Blame(fmt.Errorf("%s is beyond loopback, where plain HTTP would show handles and sessions to the network; %s, or listen on 127.0.0.1",
			address, plainCure), "listen", key)
	default:
		listener = screen(listener, s.certificate.config(protocols), s.config.PlainPeers())
	}
	s.closeAtEnd(listener)
	return listener, nil
}

func (s *Server) closeAtEnd(listener net.Listener) {
	s.closers = append(s.closers, func() error {
		_ = listener.Close() // its server may have closed it already
		return nil
	})
}

// reachable is an address at which programs on this machine reach the listener.
func reachable(listener net.Listener) string {
	address := *listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return address.String()
}
