package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"time"

	"github.com/coder/websocket"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/bench/rig"
)

const config = `
listen: {http: "127.0.0.1:0", proxy: "127.0.0.1:0"}
notifications: {desktop: false}
upstreams:
  example.com: {dial: %[1]q, ca: upstream.pem}
  "*.example.com": {dial: %[1]q, ca: upstream.pem}
telemetry: {endpoint: https://collector.example.com, sample: 10%%, audit: true}
approvals: {hold: %[2]ds}
connectors:
  bench:
    bases: [https://example.com]
    auth: {type: bearer, env: BENCH_TOKEN}
    permissions:
      find: {effect: read, routes: ["GET /items", "GET /events", "GET /socket"]}
      order: {effect: write, routes: ["POST /orders"]}
      refund: {effect: write, routes: ["POST /refunds"]}
      erase: {effect: write, routes: ["DELETE /items"]}
mcp_servers: {notes: {url: "https://notes.example.com/mcp"}}
agents:
  bench:
    tunnels: ["db.example.com:8443"]
    permission_policies: {bench: {order: allow, refund: ask, erase: never}, notes: {}}
skills:
  sum-up: {effect: read, description: Sums up a text, inputs: [{name: text}], limits: {per_caller: 1000}, backend: {url: "https://example.com/skill"}}
`

// lab is one service under several names, and a broker in front of it.
type lab struct {
	*rig.Broker
	*rig.Manager
	service  *httptest.Server
	skillKey string
	// old and new are runs that last, and speak HTTP/1.1 and HTTP/2.
	old, new *rig.Agent
}

func newService() *httptest.Server {
	notes := mcp.NewServer(&mcp.Implementation{Name: "notes"}, nil)
	mcp.AddTool(notes, &mcp.Tool{Name: "search", Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true}},
		func(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, any, error) {
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "A note."}}}, nil, nil
		})
	mux := http.NewServeMux()
	mux.Handle("/mcp", mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return notes }, &mcp.StreamableHTTPOptions{Stateless: true, DisableLocalhostProtection: true}))
	mux.HandleFunc("/events", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		for i := 0; i < 5 && rig.Sleep(r.Context(), 50*time.Millisecond) == nil; i++ {
			fmt.Fprint(w, "data: ok\n\n")
			_ = http.NewResponseController(w).Flush()
		}
	})
	mux.HandleFunc("/socket", func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			_ = conn.Write(r.Context(), websocket.MessageText, []byte("ok"))
			_ = conn.Close(websocket.StatusNormalClosure, "")
		}
	})
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprint(w, `{"ok":true}`)
	})
	service := httptest.NewUnstartedServer(mux)
	service.EnableHTTP2, service.TLS = true, &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	service.StartTLS()
	return service
}

// newLab returns a lab that must be closed, also after an error.
func newLab(ctx context.Context, broker *rig.Broker) (l *lab, err error) {
	l = &lab{Broker: broker, service: newService()}
	if err := l.configure(ctx, 0); err != nil {
		return l, err
	}
	var printed []byte
	for _, args := range [][]string{
		{"connect", "bench", "--token-stdin"}, {"mcp", "review", "notes", "--approve", "--trust-hints"}, {"skill", "key", "create", "soak"},
	} {
		if printed, err = l.Procura(ctx, "bench_"+rand.Text(), args...); err != nil {
			return l, err
		}
	}
	l.skillKey = string(bytes.TrimSpace(printed))
	if err := l.StartRun(ctx); err != nil {
		return l, err
	}
	if l.Manager, err = l.Manage(); err != nil {
		return l, err
	}
	var second error
	l.old, err = l.Start(ctx, false)
	l.new, second = l.Start(ctx, true)
	return l, errors.Join(err, second)
}

// configure writes a file that differs from the one before.
func (l *lab) configure(_ context.Context, turn int) error {
	return l.Configure(fmt.Appendf(nil, config, l.service.Listener.Addr(), 60+turn%2), l.service.Certificate())
}

func (l *lab) Close() {
	l.service.CloseClientConnections()
	l.service.Close()
}
