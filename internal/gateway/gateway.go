// Package gateway stands between an MCP client and a server. It lists what is pinned and permitted,
// and takes each use of a tool, prompt or resource through the broker. How clients reach it is the door's matter.
package gateway

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/mcpclient"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/pin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
)

// Gateway is safe for concurrent use.
type Gateway struct {
	Broker *broker.Broker
	Runs   *run.Registry
	Pins   *pin.Book
	// Launch gives the transport to a server that has no URL, for one session of a run. The context ends with the session.
	// What comes over it is not scrubbed, so the server must hold no secret.
	Launch func(ctx context.Context, caller *run.Run, server *connector.Connector) (mcp.Transport, error)
	// Announce is told when a server's definitions have begun to wait for a review. It must not block.
	Announce func(server string)

	tools sync.Map // by toolKey, to *tool
}

// Server finds an MCP server in the policy in force.
func (g *Gateway) Server(name string) (*connector.Connector, bool) {
	server, ok := g.Runs.Policy().Catalogue.Get(name)
	return server, ok && server.MCP != nil
}

// Prefix begins the path at which clients reach a server.
const Prefix = "/mcp/"

// URL is where clients reach a server, and the audience of tokens for it.
func (g *Gateway) URL(server string) string { return g.Broker.URL + Prefix + server }

// ServerAt is the inverse of URL.
func (g *Gateway) ServerAt(url string) (*connector.Connector, bool) {
	if name, ok := strings.CutPrefix(url, g.URL("")); ok {
		return g.Server(name)
	}
	return nil, false
}

// Request is one request of a client.
type Request struct {
	Caller *run.Run
	Server *connector.Connector
	// Account picks one of the person's connections to the server.
	Account string
	Method  string
	Params  mcpwire.Object
	// Stateless says which revision the client speaks.
	Stateless bool
	// Mirrors are the headers in which such a client repeats some arguments. They are nil for one that came by stdio.
	Mirrors http.Header
	Peer    mcpclient.Peer

	ProgressToken mcpwire.Value
	LogLevel      string
}

func (r *Request) operation(permission *connector.Permission, name string) broker.Operation {
	return broker.Operation{Kind: audit.MCP, Service: r.Server, Account: r.Account, Permission: permission, Method: r.Method, Name: name}
}

// upkeep is for what the gateway asks of a server on its own account.
func (r *Request) upkeep(method string) broker.Operation {
	op := r.operation(nil, "")
	op.Method, op.Upkeep = method, true
	return op
}

// sight is what a caller may know of a server.
type sight struct {
	authority *run.Authority // nil once the run has ended
	server    *connector.Connector
}

func sightOf(caller *run.Run, server *connector.Connector) sight {
	authority, err := caller.Authority(time.Now())
	if err != nil || caller.Context().Err() != nil {
		authority = nil
	}
	return sight{authority, server}
}

// sees reports whether a permission exists, and is allowed or asked about.
func (s sight) sees(permission string) bool {
	p, ok := s.server.Permission(permission)
	return ok && s.authority != nil && s.authority.Offers(policy.NeedPermission(s.server, p))
}

func (s sight) allows(p *connector.Permission) bool {
	if !s.sees(p.Name) {
		return false
	}
	ruling, _ := s.authority.Decide(policy.NeedPermission(s.server, p))
	return ruling.Verdict == policy.Allow
}

// allowsSome reports whether the caller can send the server words of its own with nobody being asked.
func (s sight) allowsSome() bool { return slices.ContainsFunc(s.server.Permissions(), s.allows) }

// reaches reports whether the caller has any business with the server, and so may have it asked what it offers.
// Before the first review there is no permission to hold, so it is enough that the policy would let a read pass.
func (s sight) reaches() bool {
	for _, p := range s.server.Permissions() {
		if s.sees(p.Name) {
			return true
		}
	}
	if s.authority == nil || len(s.server.Permissions()) > 0 {
		return false
	}
	ruling, _ := s.authority.Decide(policy.NeedPermission(s.server, &connector.Permission{Effect: connector.Read}))
	return ruling.Verdict >= policy.Ask
}

// decline records a refusal that is the gateway's own.
func (g *Gateway) decline(r *Request, name string, refusal *broker.Refusal) error {
	return g.Broker.Decline(r.Caller, r.operation(nil, name), refusal)
}

// invalid records a fault of the client's for which MCP has a code.
func (g *Gateway) invalid(r *Request, name string, code int64, format string, arguments ...any) error {
	refusal := broker.BadRequest(fmt.Sprintf(format, arguments...))
	_ = g.decline(r, name, refusal)
	return mcpwire.Errorf(code, "%s", refusal.Message)
}

// ownWords keeps the text of a server's error, which nobody has reviewed, from a client that did not ask for it.
func ownWords(err error) error {
	if theirs, ok := errors.AsType[*jsonrpc.Error](err); ok {
		return fmt.Errorf("it answered with JSON-RPC error %d", theirs.Code)
	}
	return err
}

// finish records how an operation ended, and gives its error as the client is to see it.
func finish(permit *broker.Permit, result mcpwire.Object, err error) error {
	own, isOwn := errors.AsType[*jsonrpc.Error](err)
	size := result.Size()
	if isOwn {
		size = len(own.Message) + len(own.Data)
	}
	switch excess := permit.Returns(size); {
	case excess != nil:
		return permit.Fail(excess)
	case isOwn:
		permit.Finish(fmt.Sprintf("JSON-RPC error %d", own.Code))
		if own.Code == mcpwire.CodeRefused { // a server cannot speak for the broker
			return mcpwire.Errorf(jsonrpc.CodeInternalError, "%s", own.Message)
		}
		return own
	case err != nil:
		return permit.Fail(err)
	case string(result["isError"]) == "true":
		permit.Finish("the tool reported an error")
	default:
		permit.Finish("")
	}
	return nil
}
