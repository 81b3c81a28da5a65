package mcp_test

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestEveryFeatureWorksInEveryPairingOfRevisions(t *testing.T) {
	t.Parallel()
	for _, theirs := range []string{stateless, stateful, oldest} {
		t.Run("server "+theirs, func(t *testing.T) {
			w := reviewed(t, theirs)
			handle := w.handle("free")
			for _, ours := range []string{stateless, stateful, oldest} {
				t.Log("client", ours)
				c := w.client(handle, ours)
				greeting := c.InitializeResult()
				testenv.Equal(t, "revision", greeting.ProtocolVersion, ours)
				testenv.Equal(t, "instructions", greeting.Instructions, instructions)
				testenv.Equal(t, "the server's name", greeting.ServerInfo.Name, "notes")
				testenv.Equal(t, "tools", c.tools(), "count interview leak post purge search wait whoami")
				c.expect("search", `{"query":"tea","region":"Añil"}`, "found tea")
				c.expect("interview", `{}`, "green and sampled")
				usePromptsAndResources(t, w, c)
				hearProgressAndLogsScrubbed(t, c, ours)
				cancelACall(t, w, c)
				c.await("tools changed", func() { w.notes.describeSearch("Finds notes.") })
			}
			for _, seen := range w.upstream.Seen() {
				testenv.Equal(t, "credential", seen.Header.Get("Authorization"), "Bearer "+key)
				lacks(t, fmt.Sprint(seen), handle)
			}
			if !slices.ContainsFunc(w.upstream.Seen(), func(s harness.Seen) bool { return s.Header.Get("Mcp-Protocol-Version") == theirs }) {
				t.Error("the server was never spoken to in its revision")
			}
			lacks(t, w.Procura("audit", "--json").Stdout, key, "Añil")
		})
	}
}

func usePromptsAndResources(t *testing.T, w *world, c *client) {
	ctx := t.Context()
	prompts, err := c.ListPrompts(ctx, nil)
	harness.Must(t, err)
	prompt, err := c.GetPrompt(ctx, &mcp.GetPromptParams{Name: prompts.Prompts[0].Name, Arguments: map[string]string{"who": "Ada"}})
	harness.Must(t, err)
	testenv.Equal(t, "prompt", prompt.Messages[0].Content.(*mcp.TextContent).Text, "Hello Ada")
	completed, err := c.Complete(ctx, &mcp.CompleteParams{Ref: &mcp.CompleteReference{Type: "ref/prompt", Name: "greet"}, Argument: mcp.CompleteParamsArgument{Name: "who", Value: "A"}})
	harness.Must(t, err)
	testenv.Equal(t, "completion", fmt.Sprint(completed.Completion.Values), "[Ada]")

	resources, err := c.ListResources(ctx, nil)
	harness.Must(t, err)
	testenv.Equal(t, "resource", resources.Resources[0].URI, "notes://index")
	templates, err := c.ListResourceTemplates(ctx, nil)
	harness.Must(t, err)
	testenv.Equal(t, "template", templates.ResourceTemplates[0].URITemplate, "notes://note/{id}")
	note, err := c.ReadResource(ctx, &mcp.ReadResourceParams{URI: "notes://note/7"})
	harness.Must(t, err)
	testenv.Equal(t, "note", note.Contents[0].Text, "text of notes://note/7")

	harness.Must(t, c.Subscribe(ctx, &mcp.SubscribeParams{URI: "notes://index"}))
	c.await("updated notes://index", func() { _ = w.notes.ResourceUpdated(ctx, &mcp.ResourceUpdatedNotificationParams{URI: "notes://index"}) })
	harness.Must(t, c.Unsubscribe(ctx, &mcp.UnsubscribeParams{URI: "notes://index"}))
}

func hearProgressAndLogsScrubbed(t *testing.T, c *client, revision string) {
	meta := mcp.Meta{"progressToken": "mine"}
	if revision == stateless {
		meta[mcp.MetaKeyLogLevel] = "warning"
	} else {
		harness.Must(t, c.SetLoggingLevel(t.Context(), &mcp.SetLoggingLevelParams{Level: "warning"}))
	}
	result := outcomeOf(c.CallTool(t.Context(), &mcp.CallToolParams{Name: "leak", Meta: meta}))
	failure := c.call("leak", `{"fail":true}`)
	contains(t, result.text, "have Bearer ")
	contains(t, failure.text, "bad Bearer ")
	c.await("progress mine using Bearer ", nil)
	c.await("log sent Bearer ", nil)
	lacks(t, result.text+failure.text+c.transcript(), key, base64.StdEncoding.EncodeToString([]byte("Bearer "+key)), "too fine")
}

func cancelACall(t *testing.T, w *world, c *client) {
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		<-w.notes.waiting
		cancel()
	}()
	contains(t, outcomeOf(c.CallTool(ctx, &mcp.CallToolParams{Name: "wait"})).text, "canceled")
	harness.Eventually(t, "the server's handler is cancelled", func() bool { return len(w.notes.cancelled) == 1 })
	<-w.notes.cancelled
}

func TestRequestStateIsGoodOnceForOneCallOfOneRun(t *testing.T) {
	t.Parallel()
	for _, revision := range []string{stateless, stateful} {
		t.Run(revision, func(t *testing.T) {
			w := reviewed(t, revision)
			url, handle := w.url(), w.handle("bot")
			status(t, callRaw(t, url, handle, "interview", `"arguments":{"n":1}`), http.StatusOK, "aap_approval_required")
			w.Procura("approve", w.Requests()[0].ID)

			first := status(t, callRaw(t, url, handle, "interview", `"arguments":{"n":1}`), http.StatusOK, `"input_required"`, "Which colour?")
			lacks(t, first.Body, "the-server's-own")
			retry := func(reply harness.Reply, answer string) string {
				var paused struct{ Result mcp.CallToolResult }
				harness.Must(t, json.Unmarshal([]byte(reply.Body), &paused))
				question := regexp.MustCompile(`"inputRequests":\{("\w+")`).FindStringSubmatch(reply.Body)[1]
				return fmt.Sprintf(`"requestState":%q,"inputResponses":{%s:%s}`, paused.Result.RequestState, question, answer)
			}
			answered := retry(first, `{"action":"accept","content":{"colour":"red"}}`)
			status(t, callRaw(t, url, w.handle("bot"), "interview", `"arguments":{"n":1},`+answered), http.StatusBadRequest, "requestState")
			status(t, callRaw(t, url, handle, "interview", `"arguments":{"n":2},`+answered), http.StatusBadRequest, "requestState")
			status(t, callRaw(t, url, handle, "purge", `"arguments":{"n":1},`+answered), http.StatusBadRequest, "requestState")
			testenv.Equal(t, "answers that reached the server", w.sent(`"red"`), 0)

			second := status(t, callRaw(t, url, handle, "interview", `"arguments":{"n":1},`+answered), http.StatusOK, "sampling/createMessage")
			status(t, callRaw(t, url, handle, "interview", `"arguments":{"n":1},`+answered), http.StatusBadRequest, "has been used")
			answered = retry(second, `{"role":"assistant","model":"m","content":{"type":"text","text":"blue"}}`)
			status(t, callRaw(t, url, handle, "interview", `"arguments":{"n":1},`+answered), http.StatusOK, "red and blue")
			testenv.Equal(t, "requests after the one approval", len(w.Requests()), 0)
		})
	}
}

func TestAPageToVisitBecomesInputForAStatelessClientThatCanShowOne(t *testing.T) {
	w := reviewed(t, stateful)
	var calls atomic.Int64
	w.notes.AddTool(&mcp.Tool{Name: "pay", InputSchema: anything}, func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		if calls.Add(1) > 2 {
			return say("paid")
		}
		return nil, mcp.URLElicitationRequiredError([]*mcp.ElicitParams{{Mode: "url", Message: "Pay here.", URL: "https://pay.test/1", ElicitationID: "e1"}})
	})
	w.approve()
	handle := w.handle("free")
	lacks(t, callRaw(t, w.url(), handle, "pay", `"arguments":{}`).Body, "input_required")
	c := w.client(handle, stateless)
	c.expect("pay", `{}`, "paid")
	contains(t, c.transcript(), "elicit Pay here.")
}

func TestAServerThatForgetsItsSessionGetsANewOne(t *testing.T) {
	w := reviewed(t, stateful)
	c := w.client(w.handle("bot"), stateless)
	before := c.call("whoami", `{}`)
	for s := range w.notes.Sessions() {
		_ = s.Close()
	}
	if after := c.call("whoami", `{}`); before.failed || after.failed || after.text == before.text {
		t.Fatalf("before: %+v, after: %+v", before, after)
	}
}

func TestTheEndOfARunEndsItsCallsAndItsSessionWithTheServer(t *testing.T) {
	w := reviewed(t, stateful)
	agent := w.Agent("bot")
	c := w.client(agent.Env["PROCURA_TOKEN"], stateful)
	ended := make(chan outcome)
	go func() { ended <- c.call("wait", `{}`) }()
	<-w.notes.waiting
	w.Procura("revoke", agent.Env["PROCURA_RUN"])
	testenv.Equal(t, "the call failed", (<-ended).failed, true)
	harness.Eventually(t, "the server has no session left", func() bool { return len(slices.Collect(w.notes.Sessions())) == 0 })
}
