package broker

import (
	"context"
	"net/http"
	"strings"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/telemetry"
)

// RoutePattern is the Pattern of a request that came by /proxy/, and has been given its upstream's URL.
const RoutePattern = "/proxy/"

// Open counts the calls, operations and tunnels that are under way, and of those the ones that stream.
func (b *Broker) Open() (calls, streams int64) { return b.active.Load(), b.streams.Load() }

// Wind has each further reply ask its client for a new connection, which a front sends to another replica.
func (b *Broker) Wind() { b.winding.Store(true) }

// Winding reports whether Wind has been called.
func (b *Broker) Winding() bool { return b.winding.Load() }

// Farewell makes a request its connection's last. Over HTTP/2 the server sends GOAWAY.
func Farewell(w http.ResponseWriter, r *http.Request) {
	if r.Header["Upgrade"] == nil {
		w.Header().Set("Connection", "close")
	}
}

func (c *call) startTrace() {
	c.trace = c.Tracer.Start(c.r.Context())
	c.trace.Begin(telemetry.Classify)
}

// observe counts a call that has ended. The refusal is nil for one that was let through.
func (c *call) observe(refusal *Refusal) {
	door, code := c.door(), ""
	if refusal != nil {
		code = refusal.Code
	}
	c.Calls.Count(door, &c.event)
	c.trace.End(door, &c.event, code)
}

// observeConnection is observe for a tunnel, or a connection that was dropped.
func (b *Broker) observeConnection(event *audit.Event) {
	b.Calls.Count(telemetry.Tunnel, event)
	b.Tracer.Start(context.Background()).End(telemetry.Tunnel, event, "")
}

func (c *call) door() telemetry.Door {
	ownAddress := func(prefix string) bool { return c.to.Host == "" && strings.HasPrefix(c.r.URL.Path, prefix) }
	switch {
	case c.event.Kind == audit.MCP, ownAddress("/mcp"):
		return telemetry.MCP
	case c.event.Kind == audit.Skill:
		return telemetry.Skill
	case c.r.Pattern == RoutePattern, ownAddress(RoutePattern):
		return telemetry.Route
	case ownAddress("/agent/"):
		return telemetry.Agent
	}
	return telemetry.Proxy
}
