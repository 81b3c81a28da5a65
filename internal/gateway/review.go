package gateway

import (
	"context"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/pin"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/run"
)

// Survey asks a server for all that it offers a run's person, so that one review covers it.
// It claims every capability, since servers hide the tools that a client could not serve.
func (g *Gateway) Survey(ctx context.Context, caller *run.Run, server *connector.Connector) error {
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	defer end()
	c := g.Begin(life, mcpwire.Value(`{"elicitation":{"form":{},"url":{}},"roots":{},"sampling":{}}`), nil)
	for _, kind := range []string{Tool, Prompt} {
		if _, err := c.fetch(ctx, &Request{Caller: caller, Server: server}, kind, true); err != nil {
			return err
		}
	}
	return nil
}

// Review shows a server's definitions, and says of each that could not be served why.
func (g *Gateway) Review(server string) pin.Review {
	pins := g.Pins.Of(Source(server))
	return pins.Review().WithFaults(faultsOf(server, pins))
}

func faultsOf(server string, pins pin.Set) map[pin.Key]error {
	faults := unnameable(server, pins)
	for key, p := range pins {
		if key.Kind == Tool && p.Offered != "" && faults[key] == nil {
			_, faults[key] = compileTool(p.Offered)
		}
	}
	return faults
}

// Decide answers a review. The policy must be compiled again afterwards.
func (g *Gateway) Decide(ctx context.Context, server, by string, d pin.Decision) error {
	faults := faultsOf(server, g.Pins.Of(Source(server)))
	for _, choice := range d.Choices {
		if err := faults[choice.Key]; err != nil && !choice.Decline {
			return problem.Invalid.Errorf("%s %.200q cannot be approved: %w", choice.Kind, choice.Name, err)
		}
	}
	return g.Pins.Decide(ctx, Source(server), by, d)
}

// Forget drops all that was approved or offered under a server's name.
func (g *Gateway) Forget(ctx context.Context, server string) error {
	g.tools.Clear()
	return g.Pins.Forget(ctx, Source(server))
}

// IsHinted reports whether an item would be a read on the server's word alone. Prompts and resources are reads by the protocol.
func IsHinted(i pin.Item) bool {
	return (i.Kind == Tool || i.Kind == Skill) && i.Proposed(true) != i.Proposed(false)
}
