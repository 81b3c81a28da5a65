package mcpclient

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/mcpwire"
)

// uncounted has no share, and a stream sends nothing through it.
type uncounted struct{ Sender }

func (uncounted) Share() *fair.Share { return nil }

// agreeable accepts every question, and passes on the method of each notification.
type agreeable chan string

func (a agreeable) Notify(method string, _ mcpwire.Object) { a <- method }

func (agreeable) Ask(_ context.Context, questions map[string]Question) (mcpwire.Object, error) {
	answers := mcpwire.Object{}
	for key := range questions {
		answers[key] = mcpwire.Value(`{"action":"accept","content":{}}`)
	}
	return answers, nil
}

func TestAStreamCarriesQuestionsProgressChangesAndCancellation(t *testing.T) {
	for _, revision := range mcpwire.Revisions {
		t.Run(revision, func(t *testing.T) {
			must := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			object := map[string]any{"type": "object"}
			server := mcp.NewServer(&mcp.Implementation{Name: "s"}, &mcp.ServerOptions{SupportedProtocolVersions: []string{revision}})
			server.AddTool(&mcp.Tool{Name: "ask", InputSchema: object}, func(ctx context.Context, r *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
				if answer, ok := r.Params.InputResponses["q"].(*mcp.ElicitResult); ok {
					err := r.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{ProgressToken: r.Params.GetProgressToken()})
					return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: answer.Action}}}, err
				}
				return &mcp.CallToolResult{InputRequests: mcp.InputRequestMap{"q": &mcp.ElicitParams{Message: "?", RequestedSchema: object}}}, nil
			})
			waiting, leave := context.WithCancel(t.Context())
			cancelled := make(chan struct{})
			server.AddTool(&mcp.Tool{Name: "wait", InputSchema: object}, func(ctx context.Context, _ *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
				leave()
				<-ctx.Done()
				close(cancelled)
				return nil, ctx.Err()
			})
			ours, theirs := mcp.NewInMemoryTransports()
			_, err := server.Connect(t.Context(), theirs, nil)
			must(err)
			conn, err := ours.Connect(t.Context())
			must(err)
			s, err := Open(t.Context(), Stream(conn, nil), nil, mcpwire.Value(`{"elicitation":{}}`))
			must(err)

			during, outside, ready, ended := make(agreeable, 8), make(agreeable, 8), make(chan struct{}), make(chan error)
			go func() { ended <- s.Listen(t.Context(), nil, outside, func() { close(ready) }) }()
			<-ready
			call := Request{Via: uncounted{}, Method: mcpwire.CallTool, Params: mcpwire.Object{"name": mcpwire.Encode("ask")}, Peer: during, ProgressToken: mcpwire.Value(`7`)}
			result, err := s.Call(t.Context(), call)
			must(err)
			if s.Revision != revision || !strings.Contains(string(result["content"]), "accept") || <-during != mcpwire.Progress {
				t.Fatalf("in %s: %s", s.Revision, mcpwire.Encode(result))
			}
			call.Params["name"] = mcpwire.Encode("wait")
			if _, err := s.Call(waiting, call); !errors.Is(err, context.Canceled) {
				t.Fatal(err)
			}
			<-cancelled
			if server.RemoveTools("ask"); <-outside != mcpwire.ToolsChanged {
				t.Fatal("no word of the change")
			}
			s.Close(nil)
			<-ended
			if _, err := s.Call(t.Context(), call); !errors.Is(err, ErrGone) {
				t.Fatalf("after the end: %v", err)
			}
		})
	}
}
