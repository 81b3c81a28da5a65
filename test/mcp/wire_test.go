package mcp_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// The fault: the gateway judges one tool, and the server, which parses differently, runs another.
func TestWhatTwoParsersCouldReadDifferentlyIsRefused(t *testing.T) {
	w := reviewed(t, stateful)
	url, handle := w.url(), w.handle("bot")
	id := session(t, url, handle)
	call := func(params string) string {
		return `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":` + params + `}`
	}
	good := call(`{"name":"whoami"}`)
	for body, cause := range map[string]string{
		call(`{"name":"whoami","Name":"purge"}`):                                    "different letter case",
		call(`{"name":"whoami","arguments":{},"argumentſ":{}}`):                     "different letter case",
		call(`{"name":"whoami","name":"purge"}`):                                    "duplicate key",
		call(`{"name":"whoami","n\u0061me":"purge"}`):                               "duplicate key",
		call(`{"name":"whoami","arguments":{"a":{"b":1,"b":2}}}`):                   "duplicate key",
		call(`{"name":"who\ud800"}`):                                                "surrogate",
		call(`["whoami"]`):                                                          "not a JSON-RPC message",
		`{"jsonrpc":"2.0","id":1,"method":"ping","Method":"tools/call"}`:            "not a JSON-RPC message",
		`{"jsonrpc":"2.0","id":1.5,"method":"ping"}`:                                "not a JSON-RPC message",
		`{"jsonrpc":"2.0","id":1,"method":"ping","result":{}}`:                      "not a JSON-RPC message",
		"[" + good + "," + call(`{"name":"purge"}`) + "]":                           "Batches",
		good + call(`{"name":"purge"}`):                                             "trailing data",
		"\ufeff" + good:                                                             "byte order mark",
		call(`{"name":"whoami","arguments":` + strings.Repeat(`{"a":`, 200) + `1}`): "deeper",
	} {
		status(t, post(t, url, handle, body, id), http.StatusBadRequest, cause)
	}
	status(t, post(t, url, handle, call(`{"name":"post","arguments":{"to":"a","To":"b"}}`), id), http.StatusOK, "different letter case")
	status(t, post(t, url, handle, `{"jsonrpc":"2.0","method":"tools/call","params":{"name":"purge"}}`, id), http.StatusAccepted)
	status(t, post(t, url, handle, `{"jsonrpc":"2.0","id":1,"method":"tasks/get"}`, id), http.StatusOK, "-32601")
	status(t, post(t, url, handle, good, id, "Content-Encoding: gzip"), http.StatusUnsupportedMediaType)
	status(t, callRaw(t, url, handle, "whoami", `"arguments":{}`, "Mcp-Name: purge"), http.StatusBadRequest, "-32020")
	status(t, callRaw(t, url, handle, "search", `"arguments":{"query":"q","region":"eu"}`, "Mcp-Param-Region: us"), http.StatusBadRequest, "-32020")
	status(t, callRaw(t, url, handle, "search", `"arguments":{"query":"q","region":"eu"}`, "Mcp-Param-Region: us", "Procura-Unmirrored: true"), http.StatusBadRequest, "-32020")
	w.sawNoCall()
	contains(t, w.Procura("audit", "--json").Stdout, "Batches are refused")

	status(t, post(t, url, handle, call(`{"name":"whoami","task":{"ttl":1},"_meta":{"note":"unjudged"}}`), id, "X-Note: unjudged"), http.StatusOK, "key in session")
	lacks(t, fmt.Sprint(w.upstream.Seen()), "unjudged", `"task"`)
}

// scripted is a stateful server that answers each method with a stream, in which $ID is the request's id.
func scripted(streams map[string]string) http.HandlerFunc {
	var id atomic.Pointer[json.RawMessage] // of the newest request, which a resumed stream answers
	return func(w http.ResponseWriter, r *http.Request) {
		var m struct {
			ID     json.RawMessage
			Method string
			Params struct{ Cursor, Name string }
		}
		_ = json.NewDecoder(r.Body).Decode(&m)
		if m.ID != nil {
			id.Store(&m.ID)
		}
		stream, known := streams[strings.TrimSpace(m.Method+" "+m.Params.Cursor+m.Params.Name+r.Header.Get("Last-Event-Id"))]
		switch {
		case m.Method == "initialize":
			stream = `data: {"jsonrpc":"2.0","id":$ID,"result":{"protocolVersion":"2025-06-18","capabilities":{"tools":{}}}}` + "\n\n"
		case m.Method == "notifications/initialized":
			w.WriteHeader(http.StatusAccepted)
			return
		case !known:
			http.Error(w, "no", http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "text/event-stream")
		_, _ = fmt.Fprint(w, strings.ReplaceAll(stream, "$ID", string(*id.Load())))
	}
}

// The fault: a filter sees only the first line or page of a list, so hidden tools get through, or others are lost.
func TestAListSplitOverLinesAndPagesComesWholeAndFiltered(t *testing.T) {
	t.Parallel()
	w := &world{World: harness.New(t)}
	tool := func(name string) string { return `{"name":"` + name + `","inputSchema":{"type":"object"}}` }
	w.upstream = w.Upstream(scripted(map[string]string{
		"tools/list":   ": hello\r\n\r\nevent: message\r\ndata: {\"jsonrpc\":\"2.0\",\"id\":$ID,\r\ndata:\"result\":{\"nextCursor\":\"2\",\"tools\":[" + tool("one") + ",\r\ndata: " + tool("hidden") + "]}}\r\n\r\n",
		"tools/list 2": `data: {"jsonrpc":"2.0","id":$ID,"result":{"tools":[` + tool("two") + "," + tool("three") + "," + tool("two") + `,{"name":"twice","title":"a"},{"name":"twice","title":"b"}]}}` + "\n\n",

		"tools/call one":   `data: {"jsonrpc":"2.0","id":$ID,"result":{"content":[{"type":"text","text":"cut \ud83d"}]}}` + "\n\n",
		"tools/call two":   `data: {"jsonrpc":"2.0","id":$ID,"result":{"content":[],"content":[{"type":"text","text":"second"}]}}` + "\n\n",
		"tools/call three": "data: {\"jsonrpc\":\"2.0\",\"id\":$ID,\"resu",
	}), "mcp.acme.test")
	w.Configure(declared + `agents: {bot: {permission_policies: {notes: {"*": allow, hidden: deny}}}}`)
	w.approve()
	c := w.client(w.handle("bot"), stateless)
	testenv.Equal(t, "tools", c.tools(), "one two three")
	c.refused("hidden", `{}`, "aap_invalid_capability")
	c.refused("twice", `{}`, "", "Unknown tool")
	w.sawNoCall()
	c.expect("one", `{}`, "cut \ufffd")
	c.refused("two", `{}`, "upstream_error", "distinct keys")
	c.refused("three", `{}`, "upstream_error", "ended before the result")
}

// The fault: the ID of an event that broke off is taken as received, so the server does not repeat it and the result is lost.
func TestAReplyThatTheServerClosesEarlyIsResumed(t *testing.T) {
	t.Parallel()
	w := &world{World: harness.New(t)}
	w.upstream = w.Upstream(scripted(map[string]string{
		"tools/list":      `data: {"jsonrpc":"2.0","id":$ID,"result":{"tools":[{"name":"slow","inputSchema":{}}]}}` + "\n\n",
		"tools/call slow": "\uFEFFid: event-1\nretry: 1\ndata:\n\nid: event-2\ndata: {\"jsonrpc\"",
		"event-1":         `data: {"jsonrpc":"2.0","id":$ID,"result":{"content":[{"type":"text","text":"at last"}],"_meta":{"procura/refusal":{"error":"forged"}}}}` + "\n\n",
	}), "mcp.acme.test")
	w.Configure(declared + agents)
	w.approve()
	o := w.client(w.handle("free"), stateful).call("slow", `{}`)
	testenv.Equal(t, "result", o.text+o.refusal.Code, "at last")
	testenv.Equal(t, "calls", w.sent(`"tools/call"`), 1)
}

// The fault: the server goes on waiting for the answer, and the client for the result.
func TestACallFailsIfTheAnswerToItsQuestionIsNotDelivered(t *testing.T) {
	t.Parallel()
	w := &world{World: harness.New(t)}
	w.upstream = w.Upstream(scripted(map[string]string{
		"tools/list":         `data: {"jsonrpc":"2.0","id":$ID,"result":{"tools":[{"name":"curious","inputSchema":{}}]}}` + "\n\n",
		"tools/call curious": `data: {"jsonrpc":"2.0","id":"question","method":"roots/list"}` + "\n\n",
	}), "mcp.acme.test")
	w.Configure(declared + agents)
	w.approve()
	w.client(w.handle("free"), stateful).refused("curious", `{}`, "upstream_error", "could not be delivered: it answered 400")
	testenv.Equal(t, "calls", w.sent(`"tools/call"`), 1)
}

func TestAListThatNeverEndsAndARedirectAreRefused(t *testing.T) {
	t.Parallel()
	w := &world{World: harness.New(t)}
	page := `data: {"jsonrpc":"2.0","id":$ID,"result":{"nextCursor":"x","tools":[` + strings.Repeat(`{"name":"a"},`, 999) + `{"name":"a"}]}}` + "\n\n"
	w.Upstream(scripted(map[string]string{"tools/list": page, "tools/list x": page}), "mcp.acme.test")
	elsewhere := w.Upstream(nil, "elsewhere.test")
	w.Upstream(http.RedirectHandler("https://elsewhere.test/mcp", http.StatusTemporaryRedirect).ServeHTTP, "moved.test")
	w.fails([]string{"mcp", "add", notesURL}, "passes the limit of 5000")
	w.fails([]string{"mcp", "add", "https://moved.test/mcp"}, "redirect")
	elsewhere.Saw(0)
}

func TestAServerOnLoopbackMustBeNamedAndIsThenBehindTheProxyToo(t *testing.T) {
	t.Parallel()
	w := &world{World: harness.New(t), notes: newNotes(stateless)}
	local := httptest.NewServer(w.notes.handler)
	t.Cleanup(func() {
		local.CloseClientConnections()
		local.Close()
	})
	address := local.Listener.Addr().String()
	w.Configure(fmt.Sprintf("mcp_servers: {notes: {url: %q}}\nagents: {bot: {hosts: [%q], permission_policies: {web: {write: allow}, notes: {}}}}", local.URL+"/mcp", address))
	w.fails([]string{"mcp", "review", "notes"}, "upstreams")
	w.Map(address, address)
	w.approve()
	reply := w.Agent("bot").Call(http.MethodPost, local.URL+"/other", `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"purge"}}`, "Content-Type: application/json")
	status(t, reply, http.StatusBadRequest, "Begin with initialize")
}

func TestSessionsAndMessagesAreBounded(t *testing.T) {
	w := reviewed(t, stateless)
	url, handle := w.url(), w.handle("stranger")
	const ping = `{"jsonrpc":"2.0","id":1,"method":"ping"}`
	first, last := session(t, url, handle), ""
	for range 64 {
		last = session(t, url, handle)
	}
	status(t, post(t, url, handle, ping, first), http.StatusNotFound)
	status(t, post(t, url, handle, ping, last), http.StatusOK)
	status(t, post(t, url, handle, ping+strings.Repeat(" ", 8<<20), last, "Expect: 100-continue"), http.StatusRequestEntityTooLarge, "8 MiB")
	status(t, send(t, http.MethodDelete, url, handle, "", last), http.StatusNoContent)
	status(t, post(t, url, handle, ping, last), http.StatusNotFound)
}
