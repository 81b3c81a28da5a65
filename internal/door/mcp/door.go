// Package mcp is the door for MCP clients: /mcp/<server>, over streamable HTTP, as an OAuth resource server.
package mcp

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/oauthex"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/gateway"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/remoteskill"
	"github.com/procura-broker/procura/internal/run"
)

const metadataPrefix = "/.well-known/oauth-protected-resource" + gateway.Prefix

// Door is safe for concurrent use.
type Door struct {
	*gateway.Gateway
	Identity *door.Identity
	Node     *cluster.Node
	// Skills are among Procura's own tools.
	Skills *remoteskill.Service
	// Life ends when the broker stops.
	Life context.Context

	sessions sessions
	load     load
}

// Beside returns a handler that serves this door's paths and leaves the others to rest.
func (d *Door) Beside(rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if name, ok := strings.CutPrefix(r.URL.Path, gateway.Prefix); ok {
			d.enter(w, r, strings.TrimSuffix(name, "/"))
		} else if name, ok := strings.CutPrefix(r.URL.Path, metadataPrefix); ok {
			d.describe(w, r, strings.TrimSuffix(name, "/"))
		} else {
			rest.ServeHTTP(w, r)
		}
	})
}

func (d *Door) enter(w http.ResponseWriter, r *http.Request, name string) {
	if !d.trustsOrigin(r.Header["Origin"]) {
		writeError(w, http.StatusForbidden, nil, mcpwire.Errorf(jsonrpc.CodeInvalidRequest, "Pages of other sites cannot call this server."))
		return
	}
	server, ok := d.find(name)
	if !ok {
		noSuchServer(w, name)
		return
	}
	caller, refusal := d.Identity.Identify(r, d.URL(name))
	if refusal != nil {
		d.challenge(w.Header(), refusal, name)
		d.Broker.Refuse(w, r, nil, origin.Origin{}, refusal)
		return
	}
	d.Serve(w, r, caller, server)
}

func noSuchServer(w http.ResponseWriter, name string) {
	writeError(w, http.StatusNotFound, nil, mcpwire.Errorf(jsonrpc.CodeInvalidRequest, "There is no MCP server %.100q. `procura mcp list` shows those that there are.", name))
}

// trustsOrigin stops a page in the person's browser, also one whose name has been pointed at this machine.
func (d *Door) trustsOrigin(values []string) bool {
	if len(values) != 1 {
		return values == nil
	}
	if values[0] == d.Broker.URL {
		return true
	}
	page, err := url.Parse(values[0])
	own, _ := url.Parse(d.Broker.URL)
	local := []string{"localhost", "127.0.0.1", "::1"}
	return err == nil && slices.Contains(local, page.Hostname()) && slices.Contains(local, own.Hostname())
}

func (d *Door) challenge(h http.Header, refusal *broker.Refusal, server string) {
	refusal.Challenge(h, d.Broker.URL+metadataPrefix+server)
}

// describe serves a server's metadata as a protected resource (RFC 9728).
func (d *Door) describe(w http.ResponseWriter, r *http.Request, name string) {
	server, ok := d.find(name)
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Access-Control-Allow-Origin", "*")
	writeJSON(w, http.StatusOK, mcpwire.Encode(oauthex.ProtectedResourceMetadata{
		Resource: d.URL(name), ResourceName: server.Title, AuthorizationServers: []string{d.Broker.URL},
		ScopesSupported: scopesOf(server), BearerMethodsSupported: []string{"header"},
	}))
}

// scopesOf has a bundle for each effect among a server's permissions. A stranger learns no tool's name from it.
func scopesOf(server *connector.Connector) (scopes []string) {
	if server == own {
		return nil // the consent page offers what the person has connected
	}
	for _, effect := range connector.Effects {
		if slices.ContainsFunc(server.Permissions(), func(p *connector.Permission) bool { return p.Effect == effect }) {
			scopes = append(scopes, fmt.Sprintf("%s:%s", server.Name, effect))
		}
	}
	return scopes
}

// Serve answers a request whose caller is known. Calls to a server's own address, through the proxy, begin here.
func (d *Door) Serve(w http.ResponseWriter, r *http.Request, caller *run.Run, server *connector.Connector) {
	(&exchange{Door: d, r: r, reply: &reply{w: w}, caller: caller, server: server}).serve()
}

func (x *exchange) serve() {
	defer x.reply.close()
	release, fits := x.load.take(x.caller, x.r.ContentLength)
	if !fits {
		x.reply.w.Header().Set("Retry-After", "1")
		x.reject(http.StatusTooManyRequests, mcpwire.Errorf(mcpwire.CodeRefused, "%s", overloaded))
		return
	}
	defer release()
	x.caller.Opened(1)
	defer x.caller.Opened(-1)
	switch x.r.Method {
	case http.MethodPost:
		x.post()
	case http.MethodGet, http.MethodDelete:
		if !x.forward(nil) {
			x.manageSession()
		}
	default:
		x.wrongMethod()
	}
}
