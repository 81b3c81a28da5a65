package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/oauth2"

	"github.com/procura-broker/procura/bench/rig"
)

// lab is the servers, and a broker in front of them.
type lab struct {
	*rig.Broker
	key      string
	upstream *httptest.Server
}

type search struct {
	Query string `json:"query" jsonschema:"the words to look for"`
	Limit int    `json:"limit,omitempty" jsonschema:"how many notes to return"`
}

var found = strings.Repeat("A note that matches the words. ", 33) // 1 KiB

func toolName(i int) string             { return fmt.Sprintf("search_%04d", i) }
func callServer(revision string) string { return "calls-" + revision }
func listServer(length int) string      { return fmt.Sprint("list-", length) }

func newServer(revision string, tools int) http.Handler {
	server := mcp.NewServer(&mcp.Implementation{Name: "bench"}, &mcp.ServerOptions{SupportedProtocolVersions: []string{revision}})
	for i := range tools {
		tool := &mcp.Tool{Name: toolName(i), Description: found[:200], Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true}}
		mcp.AddTool(server, tool, func(_ context.Context, _ *mcp.CallToolRequest, s search) (*mcp.CallToolResult, any, error) {
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: strings.Repeat(found, s.Limit)}}}, nil, nil
		})
	}
	return mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{Stateless: revision == revisions[0]})
}

// newLab returns a lab that must be closed, also after an error.
func newLab(ctx context.Context, broker *rig.Broker) (l *lab, err error) {
	l = &lab{Broker: broker, key: "bench_" + rand.Text()}
	servers := map[string]http.Handler{}
	for _, revision := range revisions {
		servers[callServer(revision)] = newServer(revision, 1)
	}
	for _, length := range lengths {
		servers[listServer(length)] = newServer(revisions[0], length)
	}
	l.upstream = httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if server := servers[r.URL.Path[1:]]; server != nil && r.Header.Get("Authorization") == "Bearer "+l.key {
			server.ServeHTTP(w, r)
		} else {
			w.WriteHeader(http.StatusUnauthorized)
		}
	}))
	return l, l.startBroker(ctx, servers)
}

func (l *lab) startBroker(ctx context.Context, servers map[string]http.Handler) error {
	var declared, permitted strings.Builder
	for name := range servers {
		fmt.Fprintf(&declared, "%s: {url: %q}, ", name, l.upstream.URL+"/"+name)
		fmt.Fprintf(&permitted, "%s: {}, ", name)
	}
	config := fmt.Appendf(nil, `
listen: {http: "127.0.0.1:0", proxy: "127.0.0.1:0"}
upstreams: {"127.0.0.1": {ca: upstream.pem}}
mcp_servers: {%s}
agents: {bench: {permission_policies: {%s}}}
`, &declared, &permitted)
	if err := l.Configure(config, l.upstream.Certificate()); err != nil {
		return err
	}
	for name := range servers {
		if _, err := l.Procura(ctx, l.key, "connect", name, "--token-stdin"); err != nil {
			return err
		}
		if _, err := l.Procura(ctx, "", "mcp", "review", name, "--approve", "--trust-hints"); err != nil {
			return err
		}
	}
	return l.StartRun(ctx)
}

func (l *lab) connect(ctx context.Context, server, revision string, viaGateway bool) (*mcp.ClientSession, error) {
	url, token := l.upstream.URL+"/"+server, l.key
	if viaGateway {
		url, token = l.Run["PROCURA_URL"]+"/mcp/"+server, l.Run["PROCURA_TOKEN"]
	}
	connections := l.upstream.Client().Transport.(*http.Transport).Clone()
	connections.MaxIdleConnsPerHost = 2 * *rig.Callers
	client := &http.Client{Transport: &oauth2.Transport{Base: connections, Source: oauth2.StaticTokenSource(&oauth2.Token{AccessToken: token})}}
	return mcp.NewClient(&mcp.Implementation{Name: "bench"}, nil).
		Connect(ctx, &mcp.StreamableClientTransport{Endpoint: url, HTTPClient: client}, &mcp.ClientSessionOptions{ProtocolVersion: revision})
}

func (l *lab) Close() {
	l.upstream.CloseClientConnections()
	l.upstream.Close()
}
