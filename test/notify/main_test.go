package notify_test

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	items         = "https://api.acme.test/items"
	asJSON        = "Content-Type: application/json"
	hookPath      = "/services/T0/B0/hook-secret-0123456789"
	botToken      = "xoxb-stand-in-0123456789"
	signingSecret = "whsec_c3RhbmQtaW4tc2lnbmluZy1rZXktMDEyMzQ1Njc4OQ=="

	slackHook = "slack: {webhook_url: https://hooks.slack.com" + hookPath + "}"
	slackBot  = `slack: {token: ` + botToken + `, channel: "#approvals"}`
	webhook   = "webhook: {url: https://receiver.test" + hookPath + ", secret: " + signingSecret + "}"
	noDesktop = "desktop: false"

	// hostile is a call whose target holds markup, mentions, links and escape sequences.
	hostile = `{"to":"<!channel> <https://evil.test|ok> *bold* & @here <b>x</b>\u001b[2J\u202e","text":"private words \u001b]0;title\u0007"}`

	policyYAML = `
connectors:
  acme:
    title: Acme
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    permissions:
      items:read: {effect: read, title: Read items, routes: ["GET /items"]}
      items:write: {effect: write, title: Create items, arguments: [to], routes: ["POST /items"]}
      items:delete: {effect: destructive, title: Delete items, routes: ["DELETE /items/{id}"]}
agents:
  bot: &asks {permission_policies: {acme: {"items:write": ask, "items:delete": deny}}}
  other: *asks
`
)

// world has two agents whose writes ask, and a stand-in for Slack and the webhook's receiver.
type world struct {
	*harness.World
	service, receiver *harness.Upstream
	hold              string

	mu       sync.Mutex
	replies  []reply
	arrivals []time.Time
}

// reply is one answer of the receiver.
type reply struct {
	status           int
	body, retryAfter string
}

func newWorld(t *testing.T, channels ...string) *world {
	t.Parallel()
	w := &world{World: harness.New(t), hold: "1ms"}
	w.service = w.Upstream(nil, "api.acme.test")
	w.receiver = w.Upstream(w.receive, "hooks.slack.com", "slack.com", "receiver.test")
	w.notifyBy(append(channels, noDesktop)...)
	return w
}

func (w *world) notifyBy(channels ...string) {
	w.Configure("approvals: {hold: " + w.hold + "}" + policyYAML + "notifications:\n  " + strings.Join(channels, "\n  "))
}

// script sets the receiver's next answers. The last one stays, and with none it accepts.
func (w *world) script(replies ...reply) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.replies = replies
}

var accepted = reply{status: 200, body: `{"ok":true}`}

func (w *world) receive(rw http.ResponseWriter, r *http.Request) {
	w.mu.Lock()
	next := accepted
	if r.Host == "hooks.slack.com" {
		next.body = "ok"
	}
	if len(w.replies) > 0 {
		next, w.replies = w.replies[0], w.replies[min(1, len(w.replies)-1):]
	}
	w.arrivals = append(w.arrivals, time.Now())
	w.mu.Unlock()
	if next.status == 0 {
		<-r.Context().Done()
		return
	}
	if next.retryAfter != "" {
		rw.Header().Set("Retry-After", next.retryAfter)
	}
	rw.WriteHeader(next.status)
	_, _ = io.WriteString(rw, next.body)
}

// bot connects the service, and starts a run.
func (w *world) bot() *harness.Agent {
	w.T.Helper()
	w.Connect("acme", "acme-real-0123456789abcdefghij")
	return w.Agent("bot", "--task", "tidy up")
}

// ask makes a call that needs approval, and returns its request.
func ask(a *harness.Agent, body string) string {
	return a.Expect(403, "POST", items, body, asJSON).Refusal().RequestID
}

// await returns the receiver's nth message.
func (w *world) await(n int) harness.Seen {
	w.T.Helper()
	harness.Eventually(w.T, "a message arrives", func() bool { return len(w.receiver.Seen()) >= n })
	return w.receiver.Seen()[n-1]
}

// stays checks that no message follows the nth for longer than a first retry takes.
func (w *world) stays(n int) {
	w.T.Helper()
	time.Sleep(2 * time.Second)
	w.receiver.Saw(n)
}

func (w *world) finding(channel string) (found api.Finding) {
	for line := range strings.Lines(w.Try("doctor", "--json").Stdout) {
		var f api.Finding
		harness.Must(w.T, json.Unmarshal([]byte(line), &f))
		if f.Check == "notify: "+channel {
			found = f
		}
	}
	return found
}

func (w *world) awaitFinding(channel, words string) {
	w.T.Helper()
	harness.Eventually(w.T, "doctor says "+words, func() bool {
		f := w.finding(channel)
		return strings.Contains(f.Problem+f.Detail, words)
	})
}

// keepsSecrets looks through all that the broker says.
func (w *world) keepsSecrets() {
	w.T.Helper()
	log, err := os.ReadFile(filepath.Join(w.State, "broker.log"))
	harness.Must(w.T, err)
	lacks(w.T, string(log)+w.Try("doctor").String()+w.Try("notify", "test").String()+w.Try("audit", "--json").String(), "hook-secret", botToken, signingSecret[6:])
}

var contains = harness.Contains

var lacks = harness.Lacks
