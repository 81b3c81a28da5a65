package door

import (
	"context"
	"net"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/run"
)

// Confined is a connection from inside a sandbox. The listener that it came by tells its run, whatever it sends.
type Confined interface {
	net.Conn
	Run() *run.Run
	// Context ends with the run's network, at the latest with the run.
	Context() context.Context
	// Absorb counts the event for a refused connection as part of a flood, or returns false if it is to be recorded.
	Absorb(*audit.Event) bool
	// Reset closes the connection so that the agent gets an error rather than an end.
	Reset()
}

type confinedKey struct{}

func withConfined(ctx context.Context, conn net.Conn) context.Context {
	conn, _ = Unwrap(conn)
	if confined, ok := conn.(Confined); ok {
		return context.WithValue(ctx, confinedKey{}, confined)
	}
	return fair.WithConn(ctx, conn)
}

// Inside returns the connection of a request to a server from NewServer, if that comes from a sandbox.
func Inside(ctx context.Context) (Confined, bool) {
	confined, ok := ctx.Value(confinedKey{}).(Confined)
	return confined, ok
}
