package journeys_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

const (
	gmailUsers  = "https://gmail.googleapis.com/gmail/v1/users/"
	mailBackend = `
approvals: {hold: 0s}
agents:
  digest:
    permission_policies:
      google-gmail: {}
oauth:
  clients:
    worker:
      name: Mail digest
      mandate_agents: [digest]
`
)

// backendReply is what POST /backend/runs answers.
type backendReply struct {
	Error      string            `json:"error"`
	MandateURL string            `json:"mandate_url"`
	Run        string            `json:"run"`
	Env        map[string]string `json:"env"`
}

// The steps are those of docs/backends.md.
func TestABackendRunsAgentsForTwoMailboxes(t *testing.T) {
	t.Parallel()
	broker := harness.New(t)
	provider := broker.Provider()
	gmail := broker.Upstream(func(w http.ResponseWriter, r *http.Request) {
		_, owner, _ := strings.Cut(r.Header.Get("Authorization"), "abcdef-")
		if user := strings.Split(r.URL.Path, "/")[4]; user != "me" && user != owner+"@acme.test" {
			http.Error(w, "Delegation denied", http.StatusForbidden)
			return
		}
		fmt.Fprintf(w, `{"snippet":"mail of %s"}`, owner)
	}, "gmail.googleapis.com")

	// The admin declares the backend, and gives it a secret.
	putInState(broker, "client.secret", harness.ProviderSecret)
	broker.Configure(teamSignIn + mailBackend)
	password, address := strings.TrimSpace(broker.Procura("client", "secret", "worker").Stdout), broker.Status().URL
	startFor := func(person colleague, more ...string) (reply backendReply) {
		form := url.Values{"client_id": {"worker"}, "client_secret": {password}, "person": {person.id}, "agent": {"digest"}, "task": {"Morning digest"}, "accounts": more}
		harness.Must(t, json.Unmarshal([]byte(harness.Read(http.PostForm(address+"/backend/runs", form)).Body), &reply))
		return reply
	}
	first, second := joinTeam(broker, provider, "first", "engineering"), joinTeam(broker, provider, "second", "engineering")

	// With no mandate, the backend gets a link to send. Each person gives their own.
	refused := startFor(first)
	shows(t, refused.Error, "mandate_required")
	first.browser.Get(refused.MandateURL).Expect(t, http.StatusOK, "Mail digest")
	first.Procura("mandate", "give", "worker", "--agent", "digest")
	shows(t, startFor(second).Error, "mandate_required")
	second.Procura("mandate", "give", "worker", "--agent", "digest")

	// Only the first has connected Gmail, and that does not stand in for the second.
	first.Connect("google-gmail", first.tokenAt("gmail"))
	ofFirst, ofSecond := harness.NewAgent(t, startFor(first).Env), harness.NewAgent(t, startFor(second).Env)
	shows(t, ofSecond.Expect(http.StatusForbidden, "GET", gmailUsers+"me/messages", "").Body, "connection_required", "connect_url")
	gmail.Saw(0)
	second.Connect("google-gmail", second.tokenAt("gmail"))
	shows(t, ofFirst.Expect(http.StatusOK, "GET", gmailUsers+"me/messages", "").Body, "mail of first")
	shows(t, ofSecond.Expect(http.StatusOK, "GET", gmailUsers+"me/messages", "").Body, "mail of second")

	// The second's agent tries the first's address, placeholder and account, and so does the backend.
	seen := []string{ofSecond.Call("GET", gmailUsers+first.id+"/messages", "").Body}
	for _, header := range []string{
		"Authorization: Bearer " + ofFirst.Env["GOOGLE_GMAIL_TOKEN"], "Procura-Account: " + first.id, "Procura-Account: " + first.id + "/google-gmail",
	} {
		seen = append(seen, ofSecond.Call("GET", gmailUsers+"me/messages", "", header).Body)
	}
	if tied := startFor(second, "google-gmail="+first.id); tied.Error == "" {
		seen = append(seen, harness.NewAgent(t, tied.Env).Call("GET", gmailUsers+"me/messages", "").Body)
	}
	hides(t, strings.Join(seen, "\n"), "mail of first", "-real-")
	for _, call := range gmail.Seen()[1:] {
		hides(t, call.Header.Get("Authorization"), first.tokenAt("gmail"))
	}

	// A write asks its own person, and the other neither sees nor answers it.
	calls, label := len(gmail.Seen()), gmailUsers+"me/messages/m1/modify"
	request := ofFirst.Expect(http.StatusForbidden, "POST", label, "{}", "Content-Type: application/json").Refusal().RequestID
	shows(t, second.Try("approve", request).Stderr, "there is no request")
	hides(t, second.Procura("requests").Stdout+second.Procura("runs").Stdout+second.Procura("audit", "--json").Stdout, request, ofFirst.Env["PROCURA_RUN"])
	first.Procura("approve", request)
	ofSecond.Expect(http.StatusForbidden, "POST", label, "{}", "Content-Type: application/json")
	gmail.Saw(calls)
	ofFirst.Expect(http.StatusOK, "POST", label, "{}", "Content-Type: application/json")

	// One takes their mandate back, and the other's agent goes on.
	first.Procura("mandate", "revoke", "worker")
	ofFirst.Call("GET", gmailUsers+"me/messages", "")
	gmail.Saw(calls + 1)
	shows(t, ofSecond.Expect(http.StatusOK, "GET", gmailUsers+"me/messages", "").Body, "mail of second")
}
