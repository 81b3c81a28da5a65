//go:build linux

package limits_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/test/harness"
)

// mcpLimits are those of the gateway. All are heavy.
func mcpLimits() []limit {
	return []limit{
		{name: "MCP sessions of a run", most: 64, fromUpstream: true, named: "status 404", send: func(w *world, n int) reply {
			first := w.session()
			for range n - 1 {
				w.session()
			}
			return w.ping(first)
		}},
		{name: "MCP sessions of a run with those below it", most: 1024, times: 3, fromUpstream: true, named: "status 404", send: func(w *world, n int) reply {
			root := w.Agent("bot")
			return w.crowdOut(n, func() *harness.Agent { return w.Child(root, "bot") })
		}},
		{name: "MCP sessions of a person", most: 1280, times: 3, fromUpstream: true, named: "status 404", send: func(w *world, n int) reply {
			return w.crowdOut(n, func() *harness.Agent { return w.Agent("bot") })
		}},
		{name: "tools of an MCP server", most: 5000, slack: 8, times: 4, fromUpstream: true, named: "limit of 5000", send: func(w *world, n int) reply { return w.offer("t", n, 1) }},
		{name: "list of an MCP server", most: 16 * mib, slack: 512 * kib, times: 4, cap: 512, fromUpstream: true, named: "16 MiB", send: func(w *world, n int) reply {
			return w.offer("t", n/(256*kib), 256*kib)
		}},
		{name: "definition of a tool", most: mib, slack: kib, fromUpstream: true, named: "limit of 1 MiB", send: func(w *world, n int) reply {
			reviewed := w.offer("t", 1, n)
			got := w.rpc(`"method":"tools/call","params":{"name":"t0","arguments":{}}`, w.session())
			if strings.Contains(got.Body, "definition_withheld") {
				return reply{Body: reviewed.Body}
			}
			return got
		}},
		// What has been approved is kept, also once the server no longer lists it.
		{name: "definitions, in lots of 4 MiB", most: 32 / 4, times: 2, cap: 768, fromUpstream: true, named: "32 MiB", add: func(w *world, n int) reply {
			return w.offer(fmt.Sprint("round", n, "_"), 4, mib-kib)
		}},
		{name: "paused MCP calls", most: 1024, slack: 16, times: 2, exhausts: true, fromUpstream: true, named: "1,024 MCP requests open", add: func(w *world, _ int) reply {
			return w.pause()
		}},
		{name: "rounds of an MCP call", most: 32, fromUpstream: true, named: "more than 32 times", send: func(w *world, n int) reply { return w.tool("rounds", n, kib) }},
		{name: "streamed message of an MCP server", most: 32 * mib, slack: kib, times: 4, cap: 768, fromUpstream: true, named: "limit of 32 MiB", send: func(w *world, n int) reply {
			return w.tool("streamed", n, kib)
		}},
	}
}

// notes lists the tools that byHand answers for.
func notes() *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "notes"}, nil)
	for _, name := range []string{"letters", "streamed", "rounds", "question"} {
		addTool(server, name, "")
	}
	return server
}

func addTool(server *mcp.Server, name, description string) {
	tool := &mcp.Tool{Name: name, Description: description, InputSchema: map[string]string{"type": "object"}}
	server.AddTool(tool, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return &mcp.CallToolResult{}, nil
	})
}

// byHand answers with n letters, whole or as an event; asks n times to be called again; or has a question.
func byHand(rest http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var m struct {
			ID     json.RawMessage
			Params struct {
				Name, RequestState string
				Arguments          struct{ N int }
			}
		}
		request, _ := io.ReadAll(r.Body)
		_ = json.Unmarshal(request, &m) // rest refuses what is not JSON
		n, start := m.Params.Arguments.N, fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":{`, m.ID)
		letters := func(before, after string) {
			before, after = before+start+`"resultType":"complete","content":[{"type":"text","text":"a`, `"}]}}`+after
			_, _ = io.Copy(w, padded(before, len(before)+n+len(after), after).Reader)
		}
		w.Header().Set("Content-Type", "application/json")
		switch round, _ := strconv.Atoi(m.Params.RequestState); {
		case m.Params.Name == "rounds" && round < n:
			fmt.Fprintf(w, start+`"resultType":"input_required","requestState":"%d"}}`, round+1)
		case m.Params.Name == "letters", m.Params.Name == "rounds":
			letters("", "")
		case m.Params.Name == "streamed":
			w.Header().Set("Content-Type", "text/event-stream")
			letters("data: ", "\n\n")
		case m.Params.Name == "question":
			fmt.Fprint(w, start+`"resultType":"input_required","inputRequests":{"a":{"method":"elicitation/create",`+
				`"params":{"message":"Sure?","requestedSchema":{"type":"object","properties":{}}}}}}}`)
		default:
			r.Body = io.NopCloser(bytes.NewReader(request))
			rest.ServeHTTP(w, r)
		}
	}
}

// toolCall is a stateless client's message of a size, with further members for its params, and its head.
func (w *world) toolCall(name string, n, size int, members string) (string, body) {
	const revision = "2026-07-28"
	message := padded(fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":%q,"arguments":{"n":%d},%s`+
		`"_meta":{"io.modelcontextprotocol/protocolVersion":%q,"io.modelcontextprotocol/clientCapabilities":{"elicitation":{"form":{}}}}}`, name, n, members, revision), size, "}")
	return head(w.address, "POST /mcp/notes", message, isJSON, w.handle(),
		"Accept: application/json, text/event-stream", "Mcp-Protocol-Version: "+revision, "Mcp-Method: tools/call", "Mcp-Name: "+name), message
}

// tool succeeds if it gets letters. MCP has its failures in the body.
func (w *world) tool(name string, n, size int) reply {
	return unlessIt(`"text":"a`, w.send(w.toolCall(name, n, size, "")))
}

func (w *world) pause() reply {
	return unlessIt("input_required", w.send(w.toolCall("question", 0, kib, "")))
}

// unlessIt makes a failure of a success that lacks a text.
func unlessIt(has string, got reply) reply {
	if got.Status == http.StatusOK && !strings.Contains(got.Body, has) {
		got.Status = http.StatusBadGateway
	}
	return got
}

func (w *world) rpc(members string, headers ...string) reply {
	return w.rpcAt("notes", members, headers...)
}

func (w *world) rpcAt(server, members string, headers ...string) reply {
	return w.visit("POST /mcp/"+server, text(`{"jsonrpc":"2.0","id":1,`+members+"}"), append(headers, isJSON, w.handle(), "Accept: application/json, text/event-stream")...)
}

// session opens one, and returns its header.
func (w *world) session() string { return w.sessionAt("notes") }

func (w *world) sessionAt(server string) string {
	got := w.rpcAt(server, `"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"raw","version":"1"}}`)
	return "Mcp-Session-Id: " + got.Header.Get("Mcp-Session-Id")
}

func (w *world) ping(session string) reply { return statusOnly(w.rpc(`"method":"ping"`, session)) }

// crowdOut opens n sessions in as few new runs as can have them, and pings the first.
func (w *world) crowdOut(n int, newRun func() *harness.Agent) reply {
	w.bot = newRun()
	firstRun, first := w.bot, w.session()
	for i := range n - 1 {
		if i%64 == 0 {
			w.bot = newRun()
		}
		w.session()
	}
	w.bot = firstRun
	return w.ping(first)
}

// statusOnly is for what has made room for something newer, and so is simply not found.
func statusOnly(got reply) reply {
	return reply{Status: got.Status, Body: fmt.Sprint("status ", got.Status)}
}

// offer has the server list some tools, each with a description of a size, and approves them.
func (w *world) offer(prefix string, tools, size int) reply {
	server, description := mcp.NewServer(&mcp.Implementation{Name: "notes"}, &mcp.ServerOptions{PageSize: max(1, min(1000, 4*mib/size))}), strings.Repeat("a", size)
	for i := range tools {
		addTool(server, fmt.Sprint(prefix, i), description)
	}
	w.notes.Store(server)
	return w.command("mcp", "review", "notes", "--approve")
}
