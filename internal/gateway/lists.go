package gateway

import (
	"context"
	"errors"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/pin"
)

// Describe returns the capabilities and instructions with which a client is greeted. It succeeds also where the server is
// closed to the caller or cannot be reached, and then tells the model why. The client stays, and hears when that changes.
func (c *Conversation) Describe(ctx context.Context, r *Request) mcpwire.Object {
	c.caller.Store(r.Caller)
	changing, name := mcpwire.Value(`{"listChanged":true}`), r.Server.Name
	capabilities := mcpwire.Object{"tools": changing, "prompts": changing, "resources": changing}
	instructions := fmt.Sprintf("Procura: this agent has no permission at %s, so nothing is listed. Ask your user to give it some, on its page in `procura ui`.", name)
	if sightOf(r.Caller, r.Server).reaches() {
		err := c.upkeep(ctx, r, r.Method, func(_ context.Context, l *link, _ *broker.Permit) error {
			capabilities, instructions = l.capabilities(changing), ""
			if c.Pins.Of(Source(name)).Approves(Instructions, l.instructions()) {
				instructions = l.Instructions
			}
			return nil
		})
		if refused, ok := errors.AsType[broker.Refused](err); ok {
			instructions = refused.Error()
		} else if len(r.Server.Permissions()) == 0 {
			instructions = "Procura: " + c.reviewAdvice(name, "All that "+name+" offers")
		}
	}
	greeting := mcpwire.Object{"capabilities": mcpwire.Encode(capabilities)}
	if instructions != "" {
		greeting["instructions"] = mcpwire.Encode(instructions)
	}
	return greeting
}

// capabilities are those of the server's that the gateway carries. Any list can change with the policy.
func (l *link) capabilities(changing mcpwire.Value) mcpwire.Object {
	carried := l.Capabilities.Only("tools", "prompts", "resources", "completions", "logging")
	for name := range carried {
		switch {
		case name == "completions", name == "logging":
			carried[name] = mcpwire.Value(`{}`)
		case name == "resources" && string(l.Capabilities.Object(name)["subscribe"]) == "true":
			carried[name] = mcpwire.Value(`{"listChanged":true,"subscribe":true}`)
		default:
			carried[name] = changing
		}
	}
	return carried
}

func (g *Gateway) reviewAdvice(server, what string) string {
	return fmt.Sprintf("%s is withheld until a person has reviewed it. Ask your user to run `procura mcp review %s`, or to open %s/servers/%[2]s, then retry.", what, server, g.Broker.URL)
}

// listDefinitions gives, on one page, what the server shows now, a person has approved, and the caller may use or ask for.
func (c *Conversation) listDefinitions(ctx context.Context, r *Request, kind string) (mcpwire.Object, error) {
	if r.Params.Text("cursor") != "" {
		return nil, noSuchCursor()
	}
	visible := []mcpwire.Value{}
	if sightOf(r.Caller, r.Server).reaches() {
		s, err := c.fetch(ctx, r, kind, true)
		if err != nil {
			return nil, err
		}
		pins, sight := c.Pins.Of(Source(r.Server.Name)), sightOf(r.Caller, r.Server)
		for _, d := range s.definitions {
			if pins.Approves(kind, d) && sight.sees(PermissionName(pin.Key{Kind: kind, Name: d.Name})) {
				visible = append(visible, forRevision(r, mcpwire.Value(d.JSON)))
			}
		}
	}
	_, member := listed(kind)
	return mcpwire.Object{member: mcpwire.Encode(visible)}, nil
}

// forRevision hides an output schema that is not an object's from stateful clients, which would refuse the whole list.
func forRevision(r *Request, definition mcpwire.Value) mcpwire.Value {
	if r.Stateless {
		return definition
	}
	fields, _ := mcpwire.Decode[mcpwire.Object](definition)
	if fields["outputSchema"] == nil || fields.Object("outputSchema").Text("type") == "object" {
		return definition
	}
	delete(fields, "outputSchema")
	return mcpwire.Encode(fields)
}

// listResources passes on a page. Clients list by themselves as they start, so under ask it is the reading that asks.
func (c *Conversation) listResources(ctx context.Context, r *Request, member string) (mcpwire.Object, error) {
	sight := sightOf(r.Caller, r.Server)
	if !sight.sees(readResources) {
		return mcpwire.Object{member: mcpwire.Value(`[]`)}, nil
	}
	permission, _ := r.Server.Permission(readResources)
	if !sight.allows(permission) {
		return c.listUnasked(ctx, r, member)
	}
	u := use{Operation: r.operation(permission, ""), params: r.Params.Only("cursor")}
	u.Input = mcpwire.Encode(u.params)
	return c.forward(ctx, r, u)
}

// listUnasked gives all pages as one, since a cursor would carry a client's words to the server with no approval.
func (c *Conversation) listUnasked(ctx context.Context, r *Request, member string) (mcpwire.Object, error) {
	if r.Params.Text("cursor") != "" {
		return nil, noSuchCursor()
	}
	var items []mcpwire.Value
	err := c.upkeep(ctx, r, r.Method, func(ctx context.Context, l *link, permit *broker.Permit) (err error) {
		ctx, cancel := patientFor(ctx, "give its list")
		defer cancel()
		items, err = l.List(ctx, permit, r.Method, member, pin.MaxPins, maxListBytes)
		return unlessLate(ctx, err)
	})
	return mcpwire.Object{member: mcpwire.Encode(items)}, err
}

func noSuchCursor() error {
	return mcpwire.Errorf(jsonrpc.CodeInvalidParams, "This list has one page, so there is no such cursor.")
}
