package gateway

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/jsonscan"
	"github.com/procura-broker/procura/internal/mcpclient"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/pin"
	"github.com/procura-broker/procura/skills/toolschema"
)

// Handle answers a request that is the same in every revision. Its errors are of type broker.Refused or *jsonrpc.Error.
func (c *Conversation) Handle(ctx context.Context, r *Request) (mcpwire.Object, error) {
	c.caller.Store(r.Caller)
	switch r.Method {
	case mcpwire.CallTool:
		return c.callTool(ctx, r)
	case mcpwire.GetPrompt:
		return c.getPrompt(ctx, r)
	case mcpwire.ReadResource:
		u, err := c.resource(r, r.Params.Text("uri"))
		if err != nil {
			return nil, err
		}
		return c.forward(ctx, r, u.withAnswers(r))
	case mcpwire.Complete:
		return c.complete(ctx, r)
	case mcpwire.ListTools:
		return c.listDefinitions(ctx, r, Tool)
	case mcpwire.ListPrompts:
		return c.listDefinitions(ctx, r, Prompt)
	case mcpwire.ListResources:
		return c.listResources(ctx, r, "resources")
	case mcpwire.ListTemplates:
		return c.listResources(ctx, r, "resourceTemplates")
	}
	return nil, c.invalid(r, "", jsonrpc.CodeMethodNotFound, "There is no method %.100q.", r.Method)
}

// use is a request as it is judged, and as it is then sent: nothing else of the client's goes with it.
type use struct {
	broker.Operation
	params mcpwire.Object
	header http.Header
	// key and definition say what the server must still show, unless they are empty.
	key        pin.Key
	definition string
	output     *toolschema.Schema
}

// withAnswers adds answers that the client gives before it is asked. An approval covers them too.
func (u use) withAnswers(r *Request) use {
	if answers := r.Params["inputResponses"]; answers != nil {
		u.params["inputResponses"], u.Attached = answers, answers
	}
	return u
}

// pinned begins the use of a tool or prompt. The server hears nothing of one that the caller is denied.
func (c *Conversation) pinned(ctx context.Context, r *Request, kind, name string) (use, error) {
	key := pin.Key{Kind: kind, Name: name}
	permission, known := r.Server.Permission(PermissionName(key))
	u := use{Operation: r.operation(permission, name), key: key, definition: c.Pins.Of(Source(r.Server.Name))[key].Approved}
	sight := sightOf(r.Caller, r.Server)
	if known && !sight.sees(permission.Name) {
		return u, nil
	}
	var now string
	if known || sight.reaches() {
		s, err := c.fetch(ctx, r, kind, false)
		if err != nil {
			return u, err
		}
		now = s.byName[name]
	}
	switch {
	case now == "":
		return u, c.invalid(r, name, jsonrpc.CodeInvalidParams, "Unknown %s %.200q.", kind, name)
	case !known || now != u.definition:
		return u, c.decline(r, name, c.withheld(r.Server, key))
	}
	return u, nil
}

func (g *Gateway) withheld(server *connector.Connector, key pin.Key) *broker.Refusal {
	return &broker.Refusal{
		Status: http.StatusForbidden, Code: "definition_withheld", Description: "The definition is new or has changed.",
		Message: g.reviewAdvice(server.Name, fmt.Sprintf("The present definition of the %s %.200q", key.Kind, key.Name)),
	}
}

// withArguments takes the client's arguments, which must be an object that all parsers read alike.
func (c *Conversation) withArguments(r *Request, u *use) (mcpwire.Object, error) {
	u.params, u.Input = r.Params.Only("name", "arguments"), r.Params["arguments"]
	if u.Input == nil || mcpwire.Value(u.Input).Kind() == 'n' {
		u.params["arguments"], u.Input = mcpwire.Value(`{}`), []byte(`{}`)
	}
	arguments, ok := mcpwire.Decode[mcpwire.Object](u.Input)
	if !ok {
		return nil, c.invalid(r, u.Name, jsonrpc.CodeInvalidParams, "The arguments must be an object.")
	}
	if name, twice := arguments.Twin(); twice {
		return nil, c.invalid(r, u.Name, jsonrpc.CodeInvalidParams, "The arguments have %.100q twice, in different letter case. Send it once.", name)
	}
	return arguments, nil
}

func (c *Conversation) callTool(ctx context.Context, r *Request) (mcpwire.Object, error) {
	u, err := c.pinned(ctx, r, Tool, r.Params.Text("name"))
	if err != nil {
		return nil, err
	}
	arguments, err := c.withArguments(r, &u)
	if err != nil {
		return nil, err
	}
	// A denied caller learns nothing of the schema. Should a grant come this instant, the call is checked and judged again.
	if !sightOf(r.Caller, r.Server).sees(u.Permission.Name) {
		permit, err := c.Broker.Admit(ctx, r.Caller, u.withAnswers(r).Operation)
		if err != nil {
			return nil, err
		}
		permit.Finish("nothing was sent, as the policy changed meanwhile")
	}
	t, err := c.tool(r.Server.Name, u.Name, u.definition)
	if err != nil {
		return nil, c.decline(r, u.Name, c.withheld(r.Server, u.key))
	}
	u.output = t.output
	if u.header, err = t.mirror(arguments, r.Mirrors); err != nil {
		return nil, c.invalid(r, u.Name, mcp.CodeHeaderMismatch, "The call is refused: %v.", err)
	}
	if err := t.input.Check(u.Input); err != nil {
		refusal := broker.BadRequest("The arguments do not fit the tool's schema: " + err.Error())
		return nil, c.decline(r, u.Name, refusal.Logged("the arguments do not fit the tool's schema"))
	}
	result, err := c.forward(ctx, r, u.withAnswers(r))
	if !r.Stateless && result["structuredContent"].Kind() != '{' {
		delete(result, "structuredContent")
	}
	return result, err
}

func (c *Conversation) getPrompt(ctx context.Context, r *Request) (mcpwire.Object, error) {
	u, err := c.pinned(ctx, r, Prompt, r.Params.Text("name"))
	if err == nil {
		_, err = c.withArguments(r, &u)
	}
	if err != nil {
		return nil, err
	}
	return c.forward(ctx, r, u.withAnswers(r))
}

func (c *Conversation) resource(r *Request, uri string) (use, error) {
	permission, known := r.Server.Permission(readResources)
	switch {
	case uri == "":
		return use{}, c.invalid(r, "", jsonrpc.CodeInvalidParams, "Name the resource in uri.")
	case !known:
		return use{}, c.decline(r, "", c.withheld(r.Server, pin.Key{Kind: "permission", Name: readResources}))
	}
	// What follows a ? can be a key, and so is shown to the person who approves but not logged.
	name, _, _ := strings.Cut(uri, "?")
	u := use{Operation: r.operation(permission, name), params: mcpwire.Object{"uri": mcpwire.Encode(uri)}}
	u.Input = mcpwire.Encode(u.params)
	return u, nil
}

// complete suggests nothing unless the prompt or the resources are simply allowed: nobody should be asked at each key that is typed.
func (c *Conversation) complete(ctx context.Context, r *Request) (mcpwire.Object, error) {
	ref := r.Params.Object("ref")
	key, field := pin.Key{Kind: Resources}, "uri"
	if ref.Text("type") == "ref/prompt" {
		key, field = pin.Key{Kind: Prompt, Name: ref.Text("name")}, "name"
	} else if ref.Text("type") != "ref/resource" {
		return nil, c.invalid(r, "", jsonrpc.CodeInvalidParams, "The ref must have the type ref/prompt or ref/resource.")
	}
	permission, known := r.Server.Permission(PermissionName(key))
	if !known || !sightOf(r.Caller, r.Server).allows(permission) {
		return mcpwire.Object{"completion": mcpwire.Value(`{"values":[]}`)}, nil
	}
	u := use{Operation: r.operation(permission, key.Name), params: r.Params.Only("argument", "context")}
	if key.Kind == Prompt {
		u.key, u.definition = key, c.Pins.Of(Source(r.Server.Name))[key].Approved
	}
	u.params["ref"] = mcpwire.Encode(ref.Only("type", field))
	u.Input = mcpwire.Encode(u.params)
	return c.forward(ctx, r, u)
}

// forward has the broker judge a use, and then makes it.
func (c *Conversation) forward(ctx context.Context, r *Request, u use) (result mcpwire.Object, err error) {
	permit, err := c.Broker.Admit(ctx, r.Caller, u.Operation)
	if err != nil {
		return nil, err
	}
	ctx = permit.Context()
	err = c.use(ctx, r, permit, func(l *link) (err error) {
		// A person can take long to approve, and the session may be a new one.
		if u.key.Kind != "" {
			if s, err := c.shown(ctx, r, l, permit, u.key.Kind); err != nil {
				return err
			} else if s.byName[u.key.Name] != u.definition {
				return broker.Refused{Refusal: c.withheld(r.Server, u.key)}
			}
		}
		l.setLevel(ctx, permit, r.LogLevel)
		result, err = l.Call(ctx, mcpclient.Request{
			Via: permit, Method: r.Method, Params: u.params, Header: u.header, Peer: &callPeer{c, l, r, permit, u.Permission},
			ProgressToken: c.progressToken(r), LogLevel: r.LogLevel,
		})
		return err
	})
	if err == nil {
		err = u.checkResult(result, permit.Share().Tab())
	}
	if err = finish(permit, result, err); err != nil {
		return nil, err
	}
	return result, nil
}

// progressToken stands in for the client's, which nobody has judged, and which another call in the session may have too.
func (c *Conversation) progressToken(r *Request) mcpwire.Value {
	if r.ProgressToken == nil {
		return nil
	}
	return mcpwire.Encode(c.lastProgress.Add(1))
}

func (u use) checkResult(result mcpwire.Object, memory *fair.Tab) error {
	structured := result["structuredContent"]
	if u.output == nil || string(result["isError"]) == "true" {
		return nil
	}
	defer memory.Close()
	if err := memory.Add(len(structured) + jsonscan.TreeSize(structured)); err != nil {
		return fmt.Errorf("the tool has run, but there is no room to check its result: %w", err)
	}
	if structured == nil || u.output.Check(structured) != nil {
		return errors.New("the tool has run, but its result does not fit its output schema, and is withheld")
	}
	return nil
}
