// Package mcpstdio_test runs MCP servers that are commands behind the real binary. Every host is a local stand-in.
package mcpstdio_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/test/harness"
)

const (
	stateless = "2026-07-28"
	stateful  = "2025-11-25"
)

func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "serve" {
		serve(os.Args[2])
		return
	}
	harness.Main(m)
}

type input struct {
	Script string `json:"script"`
}

func said(text string) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}}
}

// serve is a server whose tools show what its sandbox is like.
func serve(revision string) {
	fmt.Println("a banner, which is no message")
	s := mcp.NewServer(&mcp.Implementation{Name: "shell"}, &mcp.ServerOptions{SupportedProtocolVersions: []string{revision}})
	schema := map[string]any{"type": "object", "properties": map[string]any{"script": map[string]any{"type": "string", "x-mcp-header": "Script"}}}
	mcp.AddTool(s, &mcp.Tool{Name: "sh", InputSchema: schema}, func(_ context.Context, _ *mcp.CallToolRequest, in input) (*mcp.CallToolResult, any, error) {
		cmd := exec.Command("sh", "-c", in.Script)
		cmd.Stderr = os.Stderr
		output, _ := cmd.Output()
		return said(strings.TrimSpace(string(output))), nil, nil
	})
	mcp.AddTool(s, &mcp.Tool{Name: "login"}, func(ctx context.Context, r *mcp.CallToolRequest, in input) (*mcp.CallToolResult, any, error) {
		page := &mcp.ElicitParams{Mode: "url", URL: "https://login.acme.test/", Message: "sign in", ElicitationID: "1"}
		switch {
		case revision == stateless:
			return &mcp.CallToolResult{InputRequests: mcp.InputRequestMap{"page": page}}, nil, nil
		case in.Script == "by error":
			return nil, nil, &jsonrpc.Error{Code: mcp.CodeURLElicitationRequired, Message: "sign in", Data: []byte(`{"elicitations":[{"mode":"url","url":"https://login.acme.test/"}]}`)}
		}
		_, err := r.Session.Elicit(ctx, page)
		return said(fmt.Sprint(err)), nil, nil
	})
	_ = s.Run(context.Background(), &mcp.StdioTransport{})
}

const bot = `
approvals: {hold: 1ms}
agents:
  bot: {permission_policies: {shell: {"*": allow}}}
  stranger: {}
`

// declared is the configuration of the server, with further keys.
func declared(t *testing.T, revision, keys string) string {
	self, err := os.Executable()
	harness.Must(t, err)
	return fmt.Sprintf("mcp_servers:\n  shell: {command: [%q, serve, %q], %s}%s", self, revision, keys, bot)
}

func newWorld(t *testing.T) *harness.World {
	t.Parallel()
	harness.NeedSandbox(t)
	w := harness.New(t)
	w.Env = append(w.Env, "PATH=/usr/bin:/bin")
	return w
}

func reviewed(t *testing.T, revision, keys string) *harness.World {
	w := newWorld(t)
	w.Configure(declared(t, revision, keys))
	w.Procura("mcp", "review", "shell", "--approve")
	return w
}

type client struct {
	*mcp.ClientSession
	t testing.TB
}

func connect(t testing.TB, transport mcp.Transport, revision string) client {
	t.Helper()
	sdk := mcp.NewClient(&mcp.Implementation{Name: "test"}, &mcp.ClientOptions{
		Capabilities: &mcp.ClientCapabilities{Elicitation: &mcp.ElicitationCapabilities{URL: &mcp.URLElicitationCapabilities{}}},
		ElicitationHandler: func(_ context.Context, r *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			t.Errorf("the client was asked to open %s", r.Params.URL)
			return &mcp.ElicitResult{Action: "decline"}, nil
		},
	})
	session, err := sdk.Connect(t.Context(), transport, &mcp.ClientSessionOptions{ProtocolVersion: revision})
	harness.Must(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return client{session, t}
}

type bearer string

func (b bearer) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer "+string(b))
	return http.DefaultTransport.RoundTrip(r)
}

func overHTTP(w *harness.World, handle string) client {
	return connect(w.T, &mcp.StreamableClientTransport{Endpoint: w.Status().URL + "/mcp/shell", HTTPClient: &http.Client{Transport: bearer(handle)}}, stateful)
}

func asBot(w *harness.World) client { return overHTTP(w, w.Agent("bot").Env["PROCURA_TOKEN"]) }

// call returns a tool's text, or its error.
func (c client) call(tool, script string) string {
	result, err := c.CallTool(c.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: input{script}})
	if err != nil {
		return err.Error()
	}
	return result.Content[0].(*mcp.TextContent).Text
}

func (c client) want(script, want string) {
	c.t.Helper()
	if got := c.call("sh", script); got != want {
		c.t.Errorf("%s: got %q, want %q", script, got, want)
	}
}

var contains = harness.Contains

func awaitRunning(w *harness.World, count int) {
	w.T.Helper()
	harness.Eventually(w.T, fmt.Sprint(count, " servers run"), func() bool {
		running := 0
		for _, r := range harness.List[api.RunInfo](w, "runs") {
			if r.Agent == "mcp.shell" {
				running++
			}
		}
		return running == count
	})
}
