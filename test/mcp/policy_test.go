package mcp_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestReadsPassWritesAskAndADeniedToolIsNeitherListedNorCalled(t *testing.T) {
	w := reviewed(t, stateless)
	c := w.client(w.handle("bot"), stateful)
	testenv.Equal(t, "tools", c.tools(), usualTools)

	denial := c.refused("purge", `{}`, "aap_invalid_capability", "needs purge", "grant_url: "+w.Status().URL+"/requests/")
	asking := c.refused("post", `{"text":"one"}`, "aap_approval_required", "A person must approve it")
	w.sawNoCall()
	contains(t, w.Procura("requests", asking.RequestID).Stdout, "Call the tool post of notes", "text", "one")

	w.Procura("approve", asking.RequestID)
	c.refused("post", `{"text":"two"}`, "aap_approval_required")
	c.expect("post", `{"text":"one"}`, "posted one")
	e := w.lastEvent("tools/call post")
	testenv.Equal(t, "record", fmt.Sprint(e.Kind, e.Decision, e.Connector, e.Permissions, e.Host, e.ApprovedBy != "", e.Auth != ""), fmt.Sprint(audit.MCP, audit.Allow, "notes", []string{"post"}, "mcp.acme.test", true, true))
	c.refused("post", `{"text":"one"}`, "aap_approval_required")
	testenv.Equal(t, "posts", w.sent(`"tools/call"`, `"post"`), 1)

	w.Procura("approve", denial.RequestID)
	c.await("tools changed", nil)
	contains(t, c.tools(), "purge")
	c.expect("purge", `{}`, "purged")
	c.expect("search", `{"query":"tea"}`, "found tea")
}

func TestAHeldCallGoesOnOnceApproved(t *testing.T) {
	w := reviewed(t, stateful)
	w.Configure(strings.Replace(declared, "1ms", "2m", 1) + agents)
	c, done := w.client(w.handle("bot"), stateless), make(chan outcome)
	go func() { done <- c.call("post", `{"text":"held"}`) }()
	held := w.AwaitHeld()
	w.sawNoCall()
	w.Procura("approve", held.ID)
	testenv.Equal(t, "result", (<-done).text, "posted held")
}

func TestPromptsAndResourcesArePermissionsAndAChangeBitesInAnOpenSession(t *testing.T) {
	w := reviewed(t, stateful)
	c := w.client(w.handle("bot"), stateful)
	c.expect("search", `{"query":"tea"}`, "found tea")
	w.Configure(declared + `
agents:
  bot: {permission_policies: {notes: {search: never, "prompt:greet": deny, "resources:read": deny, not_yet_offered: allow}}}`)
	w.Procura("runs")

	lacks(t, c.tools(), "search")
	testenv.Equal(t, "a link for what nobody can grant", c.refused("search", `{"wrong":1}`, "aap_invalid_capability", "never").GrantURL, "")
	prompts, err := c.ListPrompts(t.Context(), nil)
	harness.Must(t, err)
	resources, err := c.ListResources(t.Context(), nil)
	harness.Must(t, err)
	completed, err := c.Complete(t.Context(), &mcp.CompleteParams{Ref: &mcp.CompleteReference{Type: "ref/prompt", Name: "greet"}, Argument: mcp.CompleteParamsArgument{Name: "who"}})
	harness.Must(t, err)
	testenv.Equal(t, "what is listed", len(prompts.Prompts)+len(resources.Resources)+len(completed.Completion.Values), 0)
	_, err = c.GetPrompt(t.Context(), &mcp.GetPromptParams{Name: "greet"})
	contains(t, fmt.Sprint(err), "needs prompt:greet", "grant_url")
	_, err = c.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "notes://index"})
	contains(t, fmt.Sprint(err), "needs resources:read")
	contains(t, fmt.Sprint(c.Subscribe(t.Context(), &mcp.SubscribeParams{URI: "notes://index"})), "needs resources:read")
	testenv.Equal(t, "what reached the server", w.sent(`"tools/call"`)+w.sent("prompts/get")+w.sent(`"resources/`)+w.sent("completion/"), 1)
}

func TestAnAgentWithoutTheServerNeverReachesIt(t *testing.T) {
	w := reviewed(t, stateless)
	before := len(w.upstream.Seen())
	c := w.client(w.handle("stranger"), stateless)
	contains(t, c.InitializeResult().Instructions, "no permission at notes")
	testenv.Equal(t, "tools", c.tools(), "")
	c.refused("search", `{"query":"tea"}`, "aap_invalid_capability")
	c.refused("invented", `{}`, "", "Unknown tool")
	w.upstream.Saw(before)
}

func TestAToolNamedLikeAnEffectDoesNotGetThatEffectsVerdict(t *testing.T) {
	w := reviewed(t, stateless)
	w.notes.AddTool(&mcp.Tool{Name: "read", InputSchema: anything, Annotations: &mcp.ToolAnnotations{DestructiveHint: new(true)}}, leak)
	w.Configure(declared + `
agents: {bot: {permission_policies: {notes: {read: allow}}}}`)
	w.approve()
	w.client(w.handle("bot"), stateless).refused("read", `{}`, "aap_invalid_capability", "tool:read")
	w.sawNoCall()
}

func TestArgumentsAndResultsMustFitTheirSchemas(t *testing.T) {
	w := reviewed(t, stateless)
	c := w.client(w.handle("bot"), stateful)
	c.refused("search", `{}`, "invalid_request", "query")
	c.refused("search", `{"query":["private words"]}`, "invalid_request", "string")
	c.refused("search", `{"query":"tea","REGION":"elsewhere"}`, "invalid_request", `"REGION" must be spelt "region"`)
	c.refused("search", `[]`, "", "must be an object")
	w.sawNoCall()
	lacks(t, w.Procura("audit", "--json").Stdout, "private words")

	c.expect("count", `{"n":3}`, "counted 3")
	lacks(t, c.refused("count", `{"n":"smuggled"}`, "upstream_error", "does not fit its output schema").Message, "smuggled")
}

func TestAnUntrustedResultMakesLaterWritesAsk(t *testing.T) {
	w := reviewed(t, stateless)
	w.Configure(declared + `
agents: {bot: {after_untrusted_read: ask, permission_policies: {notes: {post: allow}}}}`)
	c := w.client(w.handle("bot"), stateless)
	c.tools()
	c.expect("post", `{"text":"first"}`, "posted first")
	c.refused("post", `{"text":"second"}`, "aap_approval_required", "after_untrusted_read")
}

func TestTheProxyDoorsApplyTheSameRules(t *testing.T) {
	w := reviewed(t, stateful)
	agent := w.Agent("bot")
	for _, transport := range []*mcp.StreamableClientTransport{
		{Endpoint: notesURL, HTTPClient: &http.Client{Transport: bearing{"the-agent's-own", agent.Transport}}},
		{Endpoint: "https://mcp.acme.test/MCP/", HTTPClient: agent.Client},
		{Endpoint: w.Status().URL + "/proxy/notes/", HTTPClient: &http.Client{Transport: bearing{agent.Env["PROCURA_TOKEN"], http.DefaultTransport}}},
	} {
		for _, revision := range []string{stateless, stateful} {
			c := connect(t, transport, revision)
			testenv.Equal(t, "tools", c.tools(), usualTools)
			c.expect("search", `{"query":"tea"}`, "found tea")
			c.refused("purge", `{}`, "aap_invalid_capability")
			lacks(t, c.call("leak", `{}`).text, key)
		}
	}
	testenv.Equal(t, "purges", w.sent(`"tools/call"`, "purge"), 0)
	lacks(t, fmt.Sprint(w.upstream.Seen()), "the-agent's-own", agent.Env["PROCURA_TOKEN"])
}

func TestASandboxReachesTheGatewayWithNoToken(t *testing.T) {
	testenv.Program(t, "curl")
	w := reviewed(t, stateless)
	script := `curl -sS "$PROCURA_URL/mcp/notes" -H 'Content-Type: application/json' -d "$1"`
	contains(t, w.Procura("run", "--agent", "bot", "--", "sh", "-c", script, "sh", initialize).Stdout, instructions)
	testenv.Equal(t, "confined", w.lastEvent("initialize").Confined, true)
}
