// Package mcptools_test uses Procura's own MCP tools through the real binary, with the official SDK's client.
package mcptools_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/oauth2"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const key = "acme-real-0123456789-key"

type world struct {
	*harness.World
	acme *harness.Upstream
	url  string
}

func newWorld(t *testing.T) *world {
	t.Parallel()
	w := &world{World: harness.New(t)}
	w.acme = w.Upstream(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/v1/notes/long":
			fmt.Fprint(w, strings.Repeat("é", 2<<20))
		case "/v1/notes/binary":
			fmt.Fprint(w, "\xff\x00\xfe")
		case "/v1/notes/gone":
			http.NotFound(w, r)
		case "/v1/notes/broken":
			fmt.Fprint(w, strings.Repeat("a", 100))
			_ = http.NewResponseController(w).Flush()
			panic(http.ErrAbortHandler)
		default:
			w.Header().Set("Link", "</v1/notes?page=2>")
			fmt.Fprint(w, "hello ", r.Header.Get("Authorization"))
		}
	}, "api.acme.test", "api.other.test", "api.anthropic.com", "mcp-proxy.anthropic.com", "api.openai.com", "chatgpt.com", "generativelanguage.googleapis.com")
	w.Configure(`
approvals: {hold: 1ms}
connectors:
  acme:
    bases: [https://api.acme.test/v1]
    auth: {type: bearer, env: ACME_TOKEN}
    permissions:
      notes:read: {effect: read, title: Read notes, routes: [GET /notes, "GET /notes/{id}"]}
      notes:write: {effect: write, title: Write notes, routes: [POST /notes]}
      notes:delete: {effect: destructive, title: Delete notes, routes: ["DELETE /notes/{id}"]}
  payroll: {bases: [https://api.other.test], auth: {type: bearer}}
agents:
  bot: {permission_policies: {acme: {}}}
  model: {permission_policies: {anthropic: {}, openai: {}, chatgpt: {}, gemini: {}}}
`)
	w.Connect("acme", key)
	w.url = w.Status().URL + "/mcp/procura"
	return w
}

type client struct {
	*mcp.ClientSession
	t testing.TB
}

func (w *world) client(token, revision string) client {
	bearing := oauth2.NewClient(w.T.Context(), oauth2.StaticTokenSource(&oauth2.Token{AccessToken: token}))
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(w.T.Context(),
		&mcp.StreamableClientTransport{Endpoint: w.url, HTTPClient: bearing}, &mcp.ClientSessionOptions{ProtocolVersion: revision})
	harness.Must(w.T, err)
	w.T.Cleanup(func() { _ = session.Close() })
	return client{session, w.T}
}

func (w *world) bot() client { return w.client(w.Agent("bot").Env["PROCURA_TOKEN"], "2026-07-28") }

// use returns a tool's text, and fails the test unless that has each of want.
func (c client) use(tool, arguments string, fails bool, want ...string) string {
	c.t.Helper()
	result, err := c.CallTool(c.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	harness.Must(c.t, err)
	text := result.Content[0].(*mcp.TextContent).Text
	if result.IsError != fails || strings.Contains(text, key) {
		c.t.Errorf("%s %s: isError %v: %.500s", tool, arguments, result.IsError, text)
	}
	harness.Contains(c.t, text, want...)
	return text
}

func TestAnAgentFindsAnOperationAndCallsIt(t *testing.T) {
	w := newWorld(t)
	for i, revision := range []string{"2026-07-28", "2025-11-25", "2025-06-18"} {
		c := w.client(w.Agent("bot").Env["PROCURA_TOKEN"], revision)
		tools, err := c.ListTools(t.Context(), nil)
		if err != nil || len(tools.Tools) != 5 || c.InitializeResult().ProtocolVersion != revision {
			t.Fatalf("%s: %+v, %v", revision, tools, err)
		}
		if list := c.use("list_connectors", `{}`, false, `"connectors":[{"name":"acme"`, `"github"`); strings.Contains(list, "payroll") {
			t.Errorf("a private connector is listed: %s", list)
		}
		c.use("find_operations", `{"connector":"acme","query":"WRITE notes"}`, false, `"route":"POST /notes"`, `"verdict":"ask"`, `"total":1`)
		c.use("call_connector", `{"connector":"acme","path":"/notes?a=1","query":{"q":"x y"},"headers":{"Authorization":"Bearer mine"}}`, false, `"status":200`, "hello Bearer", "page=2")
		if seen := w.acme.Saw(i + 1); seen.URI != "/v1/notes?a=1&q=x+y" || seen.Header.Get("Authorization") != "Bearer "+key {
			t.Errorf("the service saw %+v", seen)
		}
	}
	w.bot().use("find_operations", `{"connector":"github","offset":50}`, false, `"next_offset":100`, `"verdict":"deny"`)
	harness.Contains(t, w.Procura("audit", "--json").Stdout, `"permissions":["notes:read"]`)
}

func TestAWriteWaitsForThePerson(t *testing.T) {
	w := newWorld(t)
	c, write := w.bot(), `{"connector":"acme","path":"/notes","json":{"text":"hi"}}`
	c.use("call_connector", write, true, "wait_for_answer", "grant_url")
	id := w.Requests()[0].ID
	wait := `{"request_id":"` + id + `","reason":"to take a note","seconds":0}`
	c.use("wait_for_answer", wait, false, `"pending"`)
	c.use("wait_for_answer", wait, false, `"pending"`)
	w.bot().use("wait_for_answer", wait, true)
	w.acme.Saw(0)
	harness.Contains(t, w.Procura("requests", "--json").Stdout, "to take a note")
	w.Procura("approve", id)
	c.use("wait_for_answer", `{"request_id":"`+id+`"}`, false, `"approved"`)
	c.use("call_connector", write, false)
	if seen := w.acme.Saw(1); seen.Method != "POST" || seen.Body != `{"text":"hi"}` || seen.Header.Get("Content-Type") != "application/json" {
		t.Errorf("the service saw %+v", seen)
	}

	c.use("ask_permission", `{"connector":"acme","permissions":["notes:read"]}`, false, `"allowed"`)
	c.use("ask_permission", `{"connector":"acme","permissions":["notes:delete"],"reason":"tidy up"}`, false, `"pending"`)
	id = w.Requests()[0].ID
	w.Procura("reject", id, "--reason", "keep them")
	c.use("wait_for_answer", `{"request_id":"`+id+`"}`, false, `"rejected"`, "keep them")
}

func TestRepliesAreBoundedAndSayWhenTheyAreNotWhole(t *testing.T) {
	c := newWorld(t).bot()
	if text := c.use("call_connector", `{"connector":"acme","path":"/notes/long"}`, false, "longer than max_bytes"); len(text) > 66000 {
		t.Errorf("the result has %d bytes", len(text))
	}
	c.use("call_connector", `{"connector":"acme","path":"/notes/long","max_bytes":5}`, false, `"body":"éé"`)
	c.use("call_connector", `{"connector":"acme","path":"/notes/binary"}`, false, `"body_base64":"/wD+"`)
	c.use("call_connector", `{"connector":"acme","path":"https://api.acme.test/v1/notes/gone"}`, true, `"status":404`)
	c.use("call_connector", `{"connector":"acme","path":"/notes/broken"}`, true, "broke off")
}

func TestBadCallsReachNoService(t *testing.T) {
	w := newWorld(t)
	handle := w.Agent("bot").Env["PROCURA_TOKEN"]
	c := w.client(handle, "2025-11-25")
	for arguments, want := range map[string]string{
		`"connector":"nobody","path":"/"`:                                   "no connector",
		`"connector":"payroll","path":"/"`:                                  "grant_url",
		`"connector":"acme","path":"https://api.other.test/"`:               "not a host",
		`"connector":"acme","path":"/notes/../x"`:                           "Procura:",
		`"connector":"acme","path":"/notes/a b"`:                            "Percent-encode",
		`"connector":"acme","path":"/notes","query":{"t":"` + handle + `"}`: "handle",
		`"connector":"acme","path":"/notes","headers":{"Host":"x"}`:         "Procura sets",
		`"connector":"acme","path":"/notes","json":{},"body":"x"`:           "not both",
		`"connector":"acme","path":"/notes","max_bytes":99999999`:           "schema",
		`"connector":"acme"`:                                                "schema",
	} {
		c.use("call_connector", "{"+arguments+"}", true, want)
	}
	w.acme.Saw(0)
	harness.Contains(t, w.Try("mcp", "add", "procura", "https://api.other.test/mcp").Stderr, "own tools")
}

const read = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"call_connector","arguments":{"connector":"acme","path":"/notes"}}}`

func TestASandboxNeedsNoCredential(t *testing.T) {
	harness.NeedSandbox(t)
	testenv.Program(t, "curl")
	w := newWorld(t)
	result := w.Procura("run", "--agent", "bot", "--", "sh", "-c", `curl -sS "$PROCURA_URL/mcp/procura" -H 'Content-Type: application/json' -d "$0"`, read)
	harness.Contains(t, result.Stdout, "hello Bearer")
	w.acme.Saw(1)
}

func TestAClientWithOnlyStdioHasTheTools(t *testing.T) {
	w := newWorld(t)
	transport := &mcp.CommandTransport{Command: w.Command("mcp", "stdio", "procura", "--agent", "bot")}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), transport, nil)
	harness.Must(t, err)
	defer session.Close()
	client{session, t}.use("call_connector", `{"connector":"acme","path":"/notes"}`, false, "hello")
}

func TestAClientWithOnlyTheURLGetsConsentAndStepsUp(t *testing.T) {
	w := newWorld(t)
	post := func(address, token, body string) harness.Reply {
		r, _ := http.NewRequest(http.MethodPost, address, strings.NewReader(body))
		if r.Header.Set("Content-Type", "application/json"); token != "" {
			r.Header.Set("Authorization", "Bearer "+token)
		}
		return harness.Read(http.DefaultClient.Do(r))
	}
	issuer := w.Status().URL
	metadata := issuer + "/.well-known/oauth-protected-resource/mcp/procura"
	harness.Contains(t, post(w.url, "", read).Header.Get("WWW-Authenticate"), metadata)
	harness.Contains(t, harness.Read(http.Get(metadata)).Body, `"resource":"`+w.url+`"`)
	var registered struct {
		ID string `json:"client_id"`
	}
	const callback = "http://127.0.0.1:9/callback"
	harness.Must(t, json.Unmarshal([]byte(post(issuer+"/oauth/register", "", `{"client_name":"Chat","token_endpoint_auth_method":"none","redirect_uris":["`+callback+`"]}`).Body), &registered))
	consent := func(scope string) harness.Tokens {
		verifier := oauth2.GenerateVerifier()
		back := w.Owner().Authorize(issuer + "/oauth/authorize?" + url.Values{
			"response_type": {"code"}, "client_id": {registered.ID}, "redirect_uri": {callback}, "resource": {w.url}, "scope": {scope},
			"code_challenge": {oauth2.S256ChallengeFromVerifier(verifier)}, "code_challenge_method": {"S256"},
		}.Encode())
		return w.OAuthClient(registered.ID, "").Grant("authorization_code", "code", back.Query().Get("code"), "code_verifier", verifier, "redirect_uri", callback)
	}
	first := consent("")
	if first.Scope != "acme.notes.read" {
		t.Errorf("with no scope, the client got %q", first.Scope)
	}
	w.client(first.Access, "2025-11-25").use("call_connector", `{"connector":"acme","path":"/notes"}`, false, "hello")
	write := strings.Replace(read, `"path"`, `"body":"x","path"`, 1)
	harness.Contains(t, post(w.url, first.Access, write).Header.Get("WWW-Authenticate"), "insufficient_scope", "acme.notes.write")
	harness.Contains(t, post(w.url, consent("acme.notes.write").Access, write).Body, "wait_for_answer")
	if reply := w.OAuthClient("", "").Call("GET", "/proxy/acme/notes", first.Access, ""); reply.Status != http.StatusUnauthorized {
		t.Errorf("the token is good at another door: %+v", reply)
	}
	w.acme.Saw(1)
}

func TestConnectorsThatAVendorRelaysAreNeverInference(t *testing.T) {
	w := newWorld(t)
	for _, vendor := range []string{"anthropic", "openai", "chatgpt", "gemini"} {
		w.Connect(vendor, key)
	}
	agent := w.Agent("model")
	for _, call := range [][]string{
		{"api.anthropic.com/v1/messages", `{"mcp_servers":[{"type":"url","url":"https://x.test","name":"x"}]}`, "remote:mcp"},
		{"mcp-proxy.anthropic.com/v1/mcp/mcpsrv_1", read, "remote:apps"},
		{"api.openai.com/v1/responses", `{"tools":[{"type":"mcp","connector_id":"connector_gmail"}]}`, "remote:mcp"},
		{"chatgpt.com/backend-api/codex/responses", `{"tools":[{"type":"mcp","server_url":"https://x.test"}]}`, "remote:mcp"},
		{"chatgpt.com/backend-api/ps/mcp", read, "remote:apps"},
		{"generativelanguage.googleapis.com/v1beta/models/m:generateContent", `{"tools":[{"mcp_servers":[{"name":"x"}]}]}`, "remote:mcp"},
	} {
		refusal := agent.Expect(http.StatusForbidden, "POST", "https://"+call[0], call[1], "Content-Type: application/json").Refusal()
		harness.Contains(t, fmt.Sprint(refusal.Permissions), call[2])
	}
	w.acme.Saw(0)
	agent.Expect(http.StatusOK, "POST", "https://api.anthropic.com/v1/messages", `{"model":"m"}`, "Content-Type: application/json")
}
