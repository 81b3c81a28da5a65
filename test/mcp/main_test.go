// Package mcp_test drives the MCP gateway of the real binary, with the official SDK's clients and servers on its two sides.
package mcp_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	stateless = "2026-07-28"
	stateful  = "2025-11-25"
	oldest    = "2025-06-18"

	key      = "notes-real-0123456789-key"
	notesURL = "https://mcp.acme.test/mcp"

	declared = `
approvals: {hold: 1ms}
mcp_servers:
  notes: {url: "` + notesURL + `"}
`
	agents = `
agents:
  bot: {permission_policies: {notes: {}}}
  free: {permission_policies: {notes: {"*": allow}}}
  stranger: {}
`
)

// world is a broker in front of the notes server.
type world struct {
	*harness.World
	notes    *notes
	upstream *harness.Upstream
}

// unreviewed returns a world whose server speaks one revision, and is connected.
func unreviewed(t *testing.T, revision string) *world {
	w := &world{World: harness.New(t), notes: newNotes(revision)}
	w.upstream = w.Upstream(w.notes.ServeHTTP, "mcp.acme.test")
	w.Configure(declared + agents)
	return w
}

func reviewed(t *testing.T, revision string) *world {
	t.Parallel()
	w := unreviewed(t, revision)
	w.Connect("notes", key)
	w.approve()
	return w
}

func (w *world) approve() { w.Procura("mcp", "review", "notes", "--approve", "--trust-hints") }

func (w *world) url() string { return w.Status().URL + "/mcp/notes" }

func (w *world) handle(agent string) string { return w.Agent(agent).Env["PROCURA_TOKEN"] }

// sent counts the upstream's requests whose body holds all the texts.
func (w *world) sent(texts ...string) (count int) {
	for _, seen := range w.upstream.Seen() {
		if !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(seen.Body, text) }) {
			count++
		}
	}
	return count
}

func (w *world) sawNoCall() {
	w.T.Helper()
	testenv.Equal(w.T, "calls that reached the server", w.sent(`"tools/call"`), 0)
}

// lastEvent returns the newest record of an operation.
func (w *world) lastEvent(operation string) audit.Event {
	w.T.Helper()
	for _, e := range slices.Backward(w.Audit()) {
		if e.Operation == operation {
			return e
		}
	}
	w.T.Fatalf("nothing is on record for %s", operation)
	return audit.Event{}
}

type bearing struct {
	token string
	next  http.RoundTripper
}

func (b bearing) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer "+b.token)
	return b.next.RoundTrip(r)
}

// client is the SDK's, and notes all that it is told.
type client struct {
	*mcp.ClientSession
	t  testing.TB
	mu sync.Mutex
	// heard has a line for each notification.
	heard []string
}

func (w *world) client(token, revision string) *client {
	transport := &http.Transport{MaxIdleConnsPerHost: 32}
	w.T.Cleanup(transport.CloseIdleConnections)
	return connect(w.T, &mcp.StreamableClientTransport{Endpoint: w.url(), HTTPClient: &http.Client{Transport: bearing{token, transport}}}, revision)
}

func connect(t testing.TB, transport mcp.Transport, revision string) *client {
	t.Helper()
	c := &client{t: t}
	sdk := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, &mcp.ClientOptions{
		Capabilities: &mcp.ClientCapabilities{Elicitation: &mcp.ElicitationCapabilities{Form: &mcp.FormElicitationCapabilities{}, URL: &mcp.URLElicitationCapabilities{}}},
		ElicitationHandler: func(_ context.Context, r *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			c.hear("elicit " + r.Params.Message)
			return &mcp.ElicitResult{Action: "accept", Content: map[string]any{"colour": "green"}}, nil
		},
		CreateMessageHandler: func(context.Context, *mcp.CreateMessageRequest) (*mcp.CreateMessageResult, error) {
			return &mcp.CreateMessageResult{Role: "assistant", Model: "m", Content: &mcp.TextContent{Text: "sampled"}}, nil
		},
		ToolListChangedHandler: func(context.Context, *mcp.ToolListChangedRequest) { c.hear("tools changed") },
		ResourceUpdatedHandler: func(_ context.Context, r *mcp.ResourceUpdatedNotificationRequest) { c.hear("updated " + r.Params.URI) },
		LoggingMessageHandler:  func(_ context.Context, r *mcp.LoggingMessageRequest) { c.hear(fmt.Sprint("log ", r.Params.Data)) },
		ProgressNotificationHandler: func(_ context.Context, r *mcp.ProgressNotificationClientRequest) {
			c.hear(fmt.Sprint("progress ", r.Params.ProgressToken, " ", r.Params.Message))
		},
	})
	var err error
	c.ClientSession, err = sdk.Connect(t.Context(), transport, &mcp.ClientSessionOptions{ProtocolVersion: revision})
	harness.Must(t, err)
	t.Cleanup(func() { _ = c.Close() })
	return c
}

func (c *client) hear(line string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heard = append(c.heard, line)
}

func (c *client) transcript() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return strings.Join(c.heard, "\n")
}

// await repeats cause until the client has heard something: the SDK does not tell when its stream is open.
func (c *client) await(text string, cause func()) {
	c.t.Helper()
	harness.Eventually(c.t, "the client hears "+text, func() bool {
		if cause != nil {
			cause()
		}
		return strings.Contains(c.transcript(), text)
	})
}

func (c *client) tools() string {
	c.t.Helper()
	var names []string
	for tool, err := range c.Tools(c.t.Context(), nil) {
		harness.Must(c.t, err)
		names = append(names, tool.Name)
	}
	return strings.Join(names, " ")
}

// outcome is a tool's text, or the error in its place, and any refusal of the broker's.
type outcome struct {
	text    string
	failed  bool
	refusal broker.Refusal
}

func (c *client) call(tool, arguments string) outcome {
	return outcomeOf(c.CallTool(c.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)}))
}

func outcomeOf(result *mcp.CallToolResult, err error) (o outcome) {
	if err != nil {
		return outcome{text: err.Error(), failed: true}
	}
	for _, content := range result.Content {
		o.text += content.(*mcp.TextContent).Text
	}
	o.failed = result.IsError
	facts, _ := json.Marshal(result.Meta["procura/refusal"])
	_ = json.Unmarshal(facts, &o.refusal)
	return o
}

func (c *client) expect(tool, arguments, text string) {
	c.t.Helper()
	if o := c.call(tool, arguments); o.failed || o.text != text {
		c.t.Fatalf("%s(%s) gave %+v, want %q", tool, arguments, o, text)
	}
}

func (c *client) refused(tool, arguments, code string, texts ...string) broker.Refusal {
	c.t.Helper()
	o := c.call(tool, arguments)
	if !o.failed || o.refusal.Code != code {
		c.t.Fatalf("%s(%s) gave %+v, want a refusal with the code %q", tool, arguments, o, code)
	}
	contains(c.t, o.text, texts...)
	return o.refusal
}

// post sends a body as it is. Headers are written "Name: value".
func post(t testing.TB, url, token, body string, headers ...string) harness.Reply {
	return send(t, http.MethodPost, url, token, body, headers...)
}

func send(t testing.TB, method, url, token, body string, headers ...string) harness.Reply {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	harness.Must(t, err)
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Accept", "application/json, text/event-stream")
	if token != "" {
		r.Header.Set("Authorization", "Bearer "+token)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Add(name, value)
	}
	return harness.Read(http.DefaultClient.Do(r))
}

// callRaw is a stateless call of a tool, with further params.
func callRaw(t testing.TB, url, token, tool, params string, headers ...string) harness.Reply {
	t.Helper()
	body := fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":%q,%s,"_meta":{"io.modelcontextprotocol/protocolVersion":%q,`+
		`"io.modelcontextprotocol/clientCapabilities":{"elicitation":{},"sampling":{}}}}}`, tool, params, stateless)
	return post(t, url, token, body, append(headers, "Mcp-Protocol-Version: "+stateless, "Mcp-Method: tools/call", "Mcp-Name: "+tool)...)
}

const initialize = `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"raw","version":"1"}}}`

// session begins one, and returns its header.
func session(t testing.TB, url, token string) string {
	t.Helper()
	return "Mcp-Session-Id: " + status(t, post(t, url, token, initialize), http.StatusOK).Header.Get("Mcp-Session-Id")
}

func status(t testing.TB, reply harness.Reply, want int, texts ...string) harness.Reply {
	t.Helper()
	if reply.Status != want {
		t.Fatalf("status %d, want %d: %s", reply.Status, want, reply.Body)
	}
	contains(t, reply.Body, texts...)
	return reply
}

var contains = harness.Contains

var lacks = harness.Lacks
