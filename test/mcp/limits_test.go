package mcp_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestAnAgentsConstraintsBudgetsAndOversightHoldForTools(t *testing.T) {
	w := reviewed(t, stateless)
	w.Configure(declared + `
agents:
  bot:
    permission_policies: {notes: {"*": allow}}
    permission_constraints:
      mcp.notes.search: {max_requests_per_minute: 2, max_request_size: 100}
      mcp.notes.count: {time_window: {start: "2001-01-01T00:00:00Z", end: "2002-01-01T00:00:00Z"}}
      mcp.notes.whoami: {domains_blocked: [acme.test]}
    oversight: {requires_human_approval_for: [mcp.notes.post]}`)
	c := w.client(w.handle("bot"), stateful)
	c.refused("search", `{"query":"`+strings.Repeat("x", 100)+`"}`, "aap_constraint_violation")
	c.refused("count", `{"n":1}`, "aap_capability_expired")
	c.refused("whoami", `{}`, "aap_domain_not_allowed")
	c.refused("post", `{"text":"hello"}`, "aap_approval_required")
	w.sawNoCall()
	w.Procura("approve", w.Requests()[0].ID)
	c.expect("post", `{"text":"hello"}`, "posted hello")
	c.refused("post", `{"text":"hello"}`, "aap_approval_required")

	c.expect("search", `{"query":"one"}`, "found one")
	c.expect("search", `{"query":"two"}`, "found two")
	c.refused("search", `{"query":"three"}`, "aap_constraint_violation")
	testenv.Equal(t, "calls", w.sent(`"tools/call"`), 3)
}

func TestPolicyCheckKnowsTools(t *testing.T) {
	w := reviewed(t, stateless)
	check := func(args ...string) string {
		return w.Try(append([]string{"policy", "check", "bot"}, args...)...).String()
	}
	contains(t, check("MCP", "notes/search"), "allow: the call would pass", "notes", "search [read]")
	contains(t, check("mcp", "notes/prompt:greet"), "allow:")
	contains(t, check("MCP", "notes/purge"), "deny:", "[destructive]")
	contains(t, check("MCP", "notes/serch"), "deny:", `no approved definition "serch"`, "search")
	contains(t, check("MCP", "nodes/search"), `no MCP server "nodes"`)
	for _, url := range []string{notesURL, w.url()} {
		contains(t, check("POST", url, "--data", `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"post"}}`), "ask:", "post [write]")
		contains(t, check("POST", url), "check MCP notes/TOOL")
	}
	w.Configure(declared + `agents: {bot: {permission_policies: {notes: {}}, arguments: {"notes:search": {query: tea}}}}`)
	contains(t, check("MCP", "notes/search", "--data", `{"query":"tea"}`), "allow:")
	contains(t, check("MCP", "notes/search", "--data", `{"query":"coffee"}`), "deny:")
	w.sawNoCall()
}

func TestSubscriptionsAreBounded(t *testing.T) {
	w := reviewed(t, stateful)
	c := w.client(w.handle("free"), stateful)
	subscribe := func(i int) error {
		return c.Subscribe(t.Context(), &mcp.SubscribeParams{URI: fmt.Sprint("notes://note/", i)})
	}
	for i := range 256 {
		harness.Must(t, subscribe(i))
	}
	contains(t, fmt.Sprint(subscribe(256)), "limit of 256 subscriptions")
	testenv.Equal(t, "subscriptions past the limit", w.sent("notes://note/256"), 0)
	harness.Must(t, c.Unsubscribe(t.Context(), &mcp.UnsubscribeParams{URI: "notes://note/0"}))
	harness.Eventually(t, "there is room again", func() bool { return subscribe(256) == nil })
}

func TestOpenAndPausedRequestsAreBounded(t *testing.T) {
	w := reviewed(t, stateless)
	url, handle := w.url(), w.handle("free")
	var paused struct{ Result struct{ RequestState string } }
	harness.Must(t, json.Unmarshal([]byte(status(t, callRaw(t, url, handle, "interview", `"arguments":{}`), http.StatusOK).Body), &paused))

	// A request counts for the length that it states, so these need send nothing. Fifteen leave room for 47 paused calls.
	ctx, hangUp := context.WithCancel(t.Context())
	var open sync.WaitGroup
	defer open.Wait()
	defer hangUp()
	refused := make(chan struct{}, 16)
	for range cap(refused) {
		open.Go(func() {
			r, _ := http.NewRequestWithContext(ctx, http.MethodPost, url, silence{ctx})
			r.ContentLength, r.Header = 8<<20, http.Header{"Authorization": {"Bearer " + handle}, "Content-Type": {"application/json"}, "Expect": {"100-continue"}}
			if harness.Read(http.DefaultClient.Do(r)).Status == http.StatusTooManyRequests {
				refused <- struct{}{}
			}
		})
	}
	harness.Eventually(t, "the sixteenth is refused", func() bool { return len(refused) == 1 })
	// A request's room is given back just after its reply.
	pause := func() {
		harness.Eventually(t, "a call pauses", func() bool {
			return strings.Contains(callRaw(t, url, handle, "interview", `"arguments":{}`).Body, "input_required")
		})
	}
	for range 46 {
		pause()
	}
	contains(t, callRaw(t, url, handle, "interview", `"arguments":{}`).Body, "1,024 MCP requests open")
	status(t, callRaw(t, url, w.handle("free"), "search", query), http.StatusOK, "found tea")

	hangUp()
	pause()
	retry := `"arguments":{},"inputResponses":{"a":{"action":"accept","content":{"colour":"red"}}},"requestState":"` + paused.Result.RequestState + `"`
	status(t, callRaw(t, url, handle, "interview", retry), http.StatusOK, "sampling/createMessage")
}

// silence is a body that never comes.
type silence struct{ ctx context.Context }

func (s silence) Read([]byte) (int, error) {
	<-s.ctx.Done()
	return 0, s.ctx.Err()
}
