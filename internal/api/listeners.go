package api

import (
	"net"

	"github.com/procura-broker/procura/internal/sandbox"
)

// Listeners are where programs on the broker's machine reach it, whatever its public URL is.
type Listeners struct {
	HTTP  string `json:"http"`
	Proxy string `json:"proxy"`
	// Sandbox stands in for HTTP in sandboxes that have no network of their own, and has no dashboard.
	Sandbox string `json:"sandbox,omitempty"`
	// Metrics is empty unless listen.metrics is set.
	Metrics string `json:"metrics,omitempty"`
	// TLS is true if HTTP and Proxy speak it. From loopback they take plain HTTP even so.
	TLS bool `json:"tls,omitempty"`
}

// Scheme is that of URLs for the listeners.
func (l Listeners) Scheme() string {
	if l.TLS {
		return "https"
	}
	return "http"
}

// At returns the listeners as they are reached under another host's name.
func (l Listeners) At(host string) Listeners {
	move := func(address string) string {
		_, port, _ := net.SplitHostPort(address)
		return net.JoinHostPort(host, port)
	}
	return Listeners{HTTP: move(l.HTTP), Proxy: move(l.Proxy), TLS: l.TLS}
}

// Through has a run reach the broker at these listeners.
func (r *RunStarted) Through(l Listeners) {
	r.URL, r.Proxy, r.ProxyTLS = l.Scheme()+"://"+l.HTTP, l.Proxy, l.TLS
}

// FromSandbox returns the listeners as a sandbox reaches them: on loopback, in plain HTTP, whatever they are for others.
func (l Listeners) FromSandbox() Listeners {
	if sandbox.HasOwnNetwork {
		return Listeners{HTTP: l.HTTP, Proxy: l.Proxy}.At("127.0.0.1")
	}
	return Listeners{HTTP: l.Sandbox, Proxy: l.Proxy}
}
