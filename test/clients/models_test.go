package clients_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const geminiHost = "generativelanguage.googleapis.com"

// model is a provider, and what its SDK sends and reads.
type model struct {
	scenario, host, path string
	token                token
	header, scheme       string
	event                string // with a verb for the text
	baseURL              string // the setting that leads the SDK to the /proxy door
}

const openAIEvent = `data: {"choices":[{"delta":{"content":%q}}]}`

var models = map[string]model{
	"openai": {
		"openai", "api.openai.com", "/v1/chat/completions", openAIToken, "Authorization", "Bearer ",
		openAIEvent, "OPENAI_BASE_URL=$PROCURA_URL/proxy/openai/v1",
	},
	"anthropic": {
		"anthropic", "api.anthropic.com", "/v1/messages", anthropicToken, "X-Api-Key", "",
		"event: content_block_delta\n" + `data: {"type":"content_block_delta","delta":{"text":%q}}`, "ANTHROPIC_BASE_URL=$PROCURA_URL/proxy/anthropic",
	},
	"gemini": {
		"gemini", geminiHost, "/v1beta/models/m:streamGenerateContent?alt=sse", geminiToken, "X-Goog-Api-Key", "",
		`data: {"candidates":[{"content":{"parts":[{"text":%q}]}}]}`, "GOOGLE_GEMINI_BASE_URL=$PROCURA_URL/proxy/gemini",
	},
}

// streaming sends one event, and the second, which echoes the key, only when it is told to.
func (m model) streaming(w *harness.World) (_ *harness.Upstream, goOn chan<- struct{}) {
	told := make(chan struct{}, 1)
	return w.Upstream(func(rw http.ResponseWriter, r *http.Request) {
		rw.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprintf(rw, m.event+"\n\n", "first")
		_ = http.NewResponseController(rw).Flush()
		select {
		case <-told:
			fmt.Fprintf(rw, m.event+"\n\n", r.Header.Get(m.header))
		case <-r.Context().Done():
		}
	}, m.host), told
}

func (m model) checkStream(w *harness.World, node tool, settings ...string) {
	t := w.T
	upstream, goOn := m.streaming(w)
	s := startSession(w, node)
	held := s.placeholder(m.token)
	for i, setting := range settings {
		s.start(setting + " " + sdks + m.scenario)
		testenv.Equal(t, "first event", s.line(), "first")
		goOn <- struct{}{}
		testenv.Equal(t, "second event", s.wait(true), m.scheme+held)
		testenv.Equal(t, "path", upstream.Saw(i+1).URI, m.path)
	}
	wantHeader(t, upstream, m.header, m.scheme+m.token.value)
	wantNotSent(t, upstream, s.must("printenv PROCURA_TOKEN"))
	wantNotSent(t, upstream, held)
}

func TestModelSDKsStreamThroughBothDoors(t *testing.T) {
	t.Parallel()
	for name, m := range models {
		t.Run(name, func(t *testing.T) {
			eachNode(t, m.token, func(_ *testing.T, w *harness.World, node tool) {
				m.checkStream(w, node, "", m.baseURL+" "+m.token.variable+"=$PROCURA_TOKEN")
			})
		})
	}
}

func TestOpenAISDKReachesGeminiWithABearer(t *testing.T) {
	w := newWorld(t, geminiToken)
	m := model{scenario: "openai", host: geminiHost, path: "/v1beta/openai/chat/completions", token: geminiToken, header: "Authorization", scheme: "Bearer ", event: openAIEvent}
	m.checkStream(w, oldNode(t, w),
		"OPENAI_BASE_URL=https://"+geminiHost+"/v1beta/openai/ OPENAI_API_KEY=$GEMINI_API_KEY",
		"OPENAI_BASE_URL=$PROCURA_URL/proxy/gemini/v1beta/openai OPENAI_API_KEY=$PROCURA_TOKEN")
}

func TestGeminiUploadsAFile(t *testing.T) {
	w := newWorld(t, geminiToken)
	gemini := w.Upstream(func(rw http.ResponseWriter, _ *http.Request) {
		rw.Header().Set("X-Goog-Upload-Url", "https://"+geminiHost+"/upload/v1beta/files?upload_id=1&upload_protocol=resumable")
		rw.Header().Set("X-Goog-Upload-Status", "final")
		writeJSON(rw, map[string]any{"file": map[string]string{"name": "files/a"}})
	}, geminiHost)
	s := startSession(w, oldNode(t, w))
	// The SDK labels every file JSON.
	const content = `{"key": 1, "key": and no JSON`
	s.start(sdks + "geminiUpload '" + content + "'")
	w.Procura("approve", w.AwaitHeld().ID, "--run")
	testenv.Equal(t, "name", s.wait(true), "files/a")
	testenv.Equal(t, "content", gemini.Saw(2).Body, content)
	wantHeader(t, gemini, "X-Goog-Api-Key", geminiToken.value)
}

// The SDK asks for //ws/…, with its key in the query, over a socket that the ws package opens by itself.
func TestGeminiLiveSession(t *testing.T) {
	eachNode(t, geminiToken, func(t *testing.T, w *harness.World, node tool) {
		gemini := w.Upstream(func(rw http.ResponseWriter, r *http.Request) {
			conn, err := websocket.Accept(rw, r, nil)
			if err != nil {
				return
			}
			defer func() { _ = conn.CloseNow() }()
			_, _, _ = conn.Read(r.Context())
			for _, message := range []string{`{"setupComplete":{}}`, `{"serverContent":{"modelTurn":{"parts":[{"text":"` + geminiToken.value + `"}]}}}`} {
				_ = conn.Write(r.Context(), websocket.MessageText, []byte(message))
			}
			_, _, _ = conn.Read(r.Context())
		}, geminiHost)
		s := startSession(w, node)
		s.start(sdks + "geminiLive")
		w.Procura("approve", w.AwaitHeld().ID)
		testenv.Equal(t, "message", s.wait(true), s.placeholder(geminiToken))
		testenv.Equal(t, "path", gemini.Saw(1).URI, "/ws/google.ai.generativelanguage.v1beta.GenerativeService.BidiGenerateContent")
		wantHeader(t, gemini, "X-Goog-Api-Key", geminiToken.value)
	})
}

func TestWebSocketThatCouldBeAPostIsDeclinedUnlessAllowed(t *testing.T) {
	w := newWorld(t)
	openai := w.Upstream(nil, "api.openai.com")
	w.Configure(`approvals: {hold: 1ms}
agents:
  asks: {permission_policies: {openai: {}}}
  denied: {permission_policies: {openai: {"remote:mcp": never}}}
  trusted: {permission_policies: {openai: {write: allow}}}`)
	w.Connect("openai", openAIToken.value)
	const responses = "https://api.openai.com/v1/responses"
	upgrade := []string{"Connection: Upgrade", "Upgrade: websocket"}
	for _, name := range []string{"asks", "denied"} {
		refusal := w.Agent(name).Expect(http.StatusUpgradeRequired, "GET", responses, "", upgrade...).Refusal()
		wantText(t, refusal.Message, "as a POST")
		wantText(t, strings.Join(refusal.Permissions, " "), "remote:mcp")
		testenv.Equal(t, "grant link", refusal.GrantURL, "")
		check := w.Procura("policy", "check", name, "GET", "wss://api.openai.com/v1/responses").Stdout
		wantText(t, check, "the call would be refused")
		wantText(t, check, "would get 426")
	}
	wantText(t, w.Procura("policy", "check", "trusted", "GET", "wss://api.openai.com/v1/responses").Stdout, "the call would pass")
	openai.Saw(0)
	testenv.Equal(t, "requests", len(w.Requests()), 0)

	agent := w.Agent("asks")
	agent.Expect(http.StatusOK, "POST", responses, `{"model":"m"}`, "Content-Type: application/json")
	// A realtime session has no other form, so a person is asked.
	agent.Expect(http.StatusForbidden, "GET", "https://api.openai.com/v1/realtime", "", upgrade...)
	onlyRequest(w, "remote:realtime")
	w.Agent("trusted").Call("GET", responses, "", upgrade...)
	testenv.Equal(t, "upgrade", openai.Saw(2).Header.Get("Upgrade"), "websocket")
}
