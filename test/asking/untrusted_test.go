package asking_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const wary = "wary: {after_untrusted_read: ask, hosts: [docs.test], permission_policies: {acme: {write: allow}, openai: {}, anthropic: {remote:fetch: allow}}}"

func TestWritesAskAfterAnUntrustedRead(t *testing.T) {
	w := newWorld(t, wary)
	agent := w.Agent("wary")
	w.refused(agent, "GET", "https://new.test/", "")
	agent.Expect(200, "POST", items, "a")
	agent.Expect(200, "POST", items, "a")
	agent.Expect(200, "GET", "https://docs.test/", "")

	refusal := w.refused(agent, "POST", items, "a")
	contains(t, refusal.Message, "after_untrusted_read: ask", "(docs.test)")
	agent.Expect(200, "GET", items, "")
	testenv.Same(t, w.refused(agent, "POST", items, "a").RequestID, refusal.RequestID)
	contains(t, w.Procura("requests", refusal.RequestID).Stdout, "acme, docs.test", "--always does not lift")

	w.Procura("approve", refusal.RequestID, "--always")
	agent.Expect(200, "POST", items, "a")
	w.Procura("approve", w.refused(agent, "POST", items, "a").RequestID)
	agent.Expect(200, "POST", items, "a")
	w.refused(agent, "POST", items, "a")
	w.Agent("wary").Expect(200, "POST", items, "a")
}

func TestTheMarkIsSharedByATreeAndSurvivesACrash(t *testing.T) {
	w := newWorld(t, wary, "easy: {hosts: [docs.test], permission_policies: {acme: {write: allow}}}")
	parent := w.Agent("wary")
	reader, writer := w.Child(parent, "easy"), w.Child(parent, "easy")
	writer.Expect(200, "POST", items, "")
	reader.Expect(200, "GET", "https://docs.test/", "")
	for _, agent := range []*harness.Agent{parent, reader, writer, w.Child(writer, "easy")} {
		testenv.Same(t, w.refused(agent, "POST", items, "").Code, "aap_approval_required")
	}

	easy := w.Agent("easy")
	easy.Expect(200, "GET", "https://docs.test/", "")
	easy.Expect(200, "POST", items, "")
	w.refused(w.Child(easy, "wary"), "POST", items, "")
	testenv.Same(t, fmt.Sprint(w.detail(w.refused(easy, "DELETE", items, "").RequestID).Untrusted), "[docs.test]")

	broker, err := os.FindProcess(w.Status().PID)
	harness.Must(t, err)
	harness.Must(t, broker.Kill())
	harness.Eventually(t, "a new broker runs", func() bool { return w.Try("runs").Status == 0 && w.Status().PID != broker.Pid })
	parent.Env["HTTPS_PROXY"] = "http://run:" + parent.Env["PROCURA_TOKEN"] + "@" + strings.TrimPrefix(w.Status().Proxy, "http://")
	contains(t, w.refused(harness.NewAgent(t, parent.Env), "POST", items, "").Message, "(docs.test)")
}

func TestAModelsReplyIsTrustedUnlessItSearches(t *testing.T) {
	w := newWorld(t, wary)
	w.Connect("anthropic", "sk-ant-api03-0123456789abcdefghij")
	w.Connect("openai", "sk-proj-0123456789abcdefghij")
	for url, tool := range map[string]string{
		"https://api.anthropic.com/v1/messages": `{"type":"web_search_20250305","name":"web_search"}`,
		"https://api.openai.com/v1/responses":   `{"type":"web_search","external_web_access":false}`,
	} {
		agent := w.Agent("wary")
		agent.Expect(200, "POST", url, `{"model":"m"}`, asJSON)
		agent.Expect(200, "POST", items, "")
		agent.Expect(200, "POST", url, `{"model":"m","tools":[`+tool+`]}`, asJSON)
		w.refused(agent, "POST", items, "")
		agent.Expect(200, "POST", url, `{"model":"m"}`, asJSON)
	}
}

func TestATunnelMarksTheRunAndIsGuardedFromTheStart(t *testing.T) {
	w := newWorld(t, "easy: {tunnels: [docs.test]}", "wary: {tunnels: [docs.test], after_untrusted_read: ask}")
	through := func(a *harness.Agent) *harness.Agent {
		a.Env["SSL_CERT_FILE"] = w.CAFile()
		return harness.NewAgent(t, a.Env)
	}
	easy := w.Agent("easy")
	through(easy).Expect(200, "GET", "https://docs.test/", "")
	id := w.refused(easy, "GET", "https://new.test/", "").RequestID
	testenv.Same(t, fmt.Sprint(w.detail(id).Untrusted), "[docs.test]")
	w.Procura("reject", id)

	guarded := through(w.Agent("wary"))
	if reply := guarded.Call("GET", "https://docs.test/", ""); reply.Status == 200 {
		t.Fatal(reply)
	}
	w.service.Saw(1)
	w.Procura("approve", w.Requests()[0].ID, "--always")
	guarded.Expect(200, "GET", "https://docs.test/", "")
}

func TestAWebSocketIsGuardedFromTheStart(t *testing.T) {
	w := newWorld(t, "wary: {after_untrusted_read: ask, hosts: [docs.test], permission_policies: {web: {write: allow}}}")
	refusal := w.refused(w.Agent("wary"), "GET", "https://docs.test/live", "",
		"Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13", "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==")
	contains(t, refusal.Message, "after_untrusted_read: ask")
	contains(t, w.Procura("requests", refusal.RequestID).Stdout, `Open a WebSocket to "https://docs.test/live"`, "neither shown nor checked")
	w.Agent("wary").Expect(200, "POST", "https://docs.test/", "")
}

func TestAGRPCCallIsGuardedFromTheStart(t *testing.T) {
	w := newWorld(t, "wary: {after_untrusted_read: ask, hosts: [docs.test], permission_policies: {web: {write: allow}}}")
	reply := w.Agent("wary").Call("POST", "https://docs.test/chat.Room/Talk", "\x00\x00\x00\x00\x00", "Content-Type: application/grpc")
	testenv.Same(t, reply.Header.Get("Procura-Error"), "aap_approval_required")
	testenv.Same(t, w.Requests()[0].AfterUntrustedRead, true)
	w.service.Saw(0)
}

func TestAfterUntrustedReadTakesAskOrAllow(t *testing.T) {
	w := newWorld(t, bot)
	w.Configure("agents: {bot: {after_untrusted_read: deny}}")
	contains(t, w.Status().ConfigError, `"deny" is neither ask nor allow`)
}
