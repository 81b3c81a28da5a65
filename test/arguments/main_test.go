// Package arguments_test drives limits on arguments through the real binary.
package arguments_test

import (
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	realToken = "real-0123456789abcdefghijklmn"
	general   = "C024BE91L"
	random    = "C061EG9T2"

	slack  = "https://slack.com/api/"
	github = "https://api.github.com"
	gmail  = "https://gmail.googleapis.com/gmail/v1/users/me/"
	graph  = "https://graph.microsoft.com/v1.0/"
)

// world has one connector connected, and one stand-in for every service.
type world struct {
	*harness.World
	service *harness.Upstream
	// draft is the recipient of every stored message.
	draft atomic.Value
}

func newWorld(t *testing.T, connector, config string) *world {
	t.Parallel()
	w := &world{World: harness.New(t)}
	w.draft.Store("ann@acme.test")
	w.service = w.Upstream(w.serve, "slack.com", "api.github.com", "gmail.googleapis.com", "graph.microsoft.com", "gitlab.com")
	if config == "" {
		config = "agents: {bot: {permission_policies: {" + connector + ": {}}}}"
	}
	w.Configure(config + "\napprovals: {hold: 1ms}")
	w.Connect(connector, realToken)
	return w
}

func (w *world) serve(rw http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	reply := `{"ok":true}`
	switch path := r.URL.Path; {
	case r.Header.Get("Authorization") != "Bearer "+realToken:
		rw.WriteHeader(http.StatusUnauthorized)
	case path == "/api/conversations.info" && r.FormValue("channel") == general:
		reply = `{"ok":true,"channel":{"name":"general"}}`
	case path == "/repositories/1", path == "/api/v4/projects/1":
		reply = `{"full_name":"Acme/App","path_with_namespace":"acme/app"}`
	case path == "/repositories/2", path == "/api/v4/projects/2":
		reply = `{"full_name":"acme/hidden","path_with_namespace":"acme/hidden"}`
	case strings.Contains(string(body), "query Lookup") && strings.Contains(string(body), "I_app"):
		reply = `{"data":{"node":{"repository":{"nameWithOwner":"acme/app"}}}}`
	case r.Method == http.MethodGet && strings.Contains(path, "/drafts/"):
		reply = `{"message":` + mail(w.draft.Load().(string)) + `}`
	case r.Method == http.MethodGet && strings.HasPrefix(path, "/v1.0/me/messages/"):
		reply = fmt.Sprintf(`{"from":{"emailAddress":{"address":"boss@acme.test"}},"toRecipients":[{"emailAddress":{"address":%q}}]}`, w.draft.Load())
	}
	rw.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(rw, reply)
}

func mail(to string) string {
	return `{"raw":"` + base64.URLEncoding.EncodeToString([]byte("To: "+to+"\r\nSubject: =?utf-8?q?Caf=C3=A9?=\r\n\r\nSee you there")) + `"}`
}

func (w *world) count(text string) (n int) {
	for _, seen := range w.service.Seen() {
		if strings.Contains(seen.URI+seen.Body, text) {
			n++
		}
	}
	return n
}

func call(a *harness.Agent, status int, line, body string) broker.Refusal {
	method, url, _ := strings.Cut(line, " ")
	return a.Expect(status, method, url, body, "Content-Type: application/json").Refusal()
}

// refused ends the test unless the call gets the code, and the service sees no more than the broker's lookups.
func (w *world) refused(a *harness.Agent, code, line, body string) broker.Refusal {
	w.T.Helper()
	lookups := func() (n int) {
		for _, e := range w.Audit() {
			if e.Operation == "lookup" {
				n++
			}
		}
		return n
	}
	before := len(w.service.Seen()) - lookups()
	refusal := call(a, http.StatusForbidden, line, body)
	if refusal.Code != code {
		w.T.Fatalf("%s: got %+v, want %s", line, refusal, code)
	}
	w.service.Saw(before + lookups())
	return refusal
}

const (
	violation = "aap_constraint_violation"
	asked     = "aap_approval_required"
)

func (w *world) entry(id string) approval.Entry {
	entries := w.Requests()
	return entries[slices.IndexFunc(entries, func(e approval.Entry) bool { return e.ID == id })]
}

func post(channel string) (line, body string) {
	return "POST " + slack + "chat.postMessage", `{"channel":"` + channel + `","text":"Hi"}`
}

var contains = harness.Contains

var lacks = harness.Lacks
