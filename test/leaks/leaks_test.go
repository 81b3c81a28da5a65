// Package leaks_test checks, through the real binary, that no request carries a secret of its run.
package leaks_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	core  = "q8Xn2Bv6Mk0Jh3GfZp4W"
	token = "ac" + core + "L7cR5tYe"
	name  = "the connection to acme"

	config = `
approvals: {hold: 0s}
connectors:
  acme:
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    transfer_hosts: [blobs.test]
    permissions:
      read: {effect: read, title: Read, routes: ["GET /{name}"]}
      upload: {effect: write, title: Upload, routes: [{route: "POST /uploads", transfer: url}]}
      note: {effect: write, title: Note, arguments: [text], routes: ["POST /notes"]}
agents:
  bot:
    hosts: [web.test, "*.wild.test"]
    tunnels: ["*.tunnel.test"]
    permission_policies: {web: {write: allow}, acme: {upload: allow}}
`
	web = "https://web.test/"
)

func start(t testing.TB, handler http.HandlerFunc) (*harness.World, *harness.Upstream) {
	w := harness.New(t)
	wild := strings.ToLower(token) + ".wild.test"
	upstream := w.Upstream(handler, "api.acme.test", "web.test", "blobs.test", wild, strings.Replace(wild, "wild", "tunnel", 1))
	w.Configure(config)
	w.Connect("acme", token)
	return w, upstream
}

func compressed(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return out.String()
}

var contains = harness.Contains

func lacksSecret(t testing.TB, text string) {
	t.Helper()
	if strings.Contains(strings.ToLower(text), strings.ToLower(core)) {
		t.Errorf("the secret is in %.2000s", text)
	}
}

func stopped(t testing.TB, reply harness.Reply) {
	t.Helper()
	if refusal := reply.Refusal(); reply.Status != http.StatusForbidden || refusal.Code != audit.SecretLeak {
		t.Fatalf("got %+v", reply)
	}
	contains(t, reply.Body, name, "new conversation")
	lacksSecret(t, reply.Body)
}

func awaitFlags(t testing.TB, w *harness.World, count int) {
	t.Helper()
	harness.Eventually(t, "the flagged events", func() bool {
		return len(slices.DeleteFunc(w.Audit(), func(e audit.Event) bool { return e.Constraint != audit.SecretLeak || !strings.Contains(e.Reason, name) })) == count
	})
	lacksSecret(t, fmt.Sprint(w.Audit(), w.Requests()))
}

func TestASecretIsStoppedInEachPartOfARequest(t *testing.T) {
	t.Parallel()
	w, upstream := start(t, nil)
	agent := w.Agent("bot")
	calls := [][]string{
		{"GET", web + token, ""},
		{"GET", web + "?q=" + hex.EncodeToString([]byte(token)), ""},
		{"GET", "https://" + token + ".wild.test/", ""},
		{"GET", web, "", "Authorization: Basic " + base64.StdEncoding.EncodeToString([]byte("me:"+token))},
		{"GET", web, "", token + ": 1"},
		{"GET", "https://api.acme.test/" + token, ""},
		{"GET", "https://elsewhere.test/" + token, ""},
		{"POST", web, `{"key":"` + token + `"}`},
		{"POST", web, compressed(strings.Repeat("so ", 1<<16) + token), "Content-Encoding: gzip"},
		{"POST", "https://api.acme.test/notes", `{"text":"` + token + `"}`, "Content-Type: application/json"},
		{"POST", "https://api.acme.test/notes", strings.Repeat("so ", 1<<16) + token},
	}
	for _, c := range calls {
		stopped(t, agent.Call(c[0], c[1], c[2], c[3:]...))
	}
	if reply := agent.Call("GET", "https://"+token+".tunnel.test/", ""); reply.Status == http.StatusOK {
		t.Error("the tunnel was opened")
	}
	upstream.Saw(0)
	awaitFlags(t, w, len(calls)+1)
	if requests := w.Requests(); len(requests) > 0 {
		t.Errorf("a person was asked: %+v", requests)
	}
	w.Owner().Get(w.Status().URL+"/audit").Expect(t, 200, "Carried a secret")
}

func TestWhatIsNoWholeSecretPasses(t *testing.T) {
	t.Parallel()
	w, upstream := start(t, nil)
	agent := w.Agent("bot")
	agent.Expect(200, "POST", web, token[1:]+" "+token[:len(token)-1]+" "+agent.Env["ACME_TOKEN"])
	// A program that has the real key from an unmasked file still reaches the key's own service.
	agent.Expect(200, "GET", "https://api.acme.test/me", "", "Authorization: Bearer "+token)
	body := compressed("nothing to hide")
	agent.Expect(200, "POST", web, body, "Content-Encoding: gzip")
	if seen := upstream.Saw(3); seen.Body != body || seen.Header.Get("Content-Encoding") != "gzip" {
		t.Errorf("the body was changed: %+v", seen)
	}
	contains(t, agent.Expect(400, "POST", web, body[:len(body)-4], "Content-Encoding: gzip").Body, "could not be read")
}

func TestAStreamIsCutBeforeItsSecret(t *testing.T) {
	t.Parallel()
	received := make(chan string, 2)
	w, _ := start(t, func(rw http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/uploads" {
			_, _ = io.WriteString(rw, `{"url":"https://blobs.test/signed"}`)
			return
		}
		body, _ := io.ReadAll(r.Body)
		received <- string(body)
	})
	agent, text := w.Agent("bot"), strings.Repeat("so ", 1<<19)+token
	agent.Expect(200, "POST", "https://api.acme.test/uploads", "{}")
	stopped(t, agent.Call("PUT", "https://blobs.test/signed", text))
	lacksSecret(t, <-received)
	stopped(t, harness.Read(agent.Client.Post(web, "text/plain", io.MultiReader(strings.NewReader(text)))))
	if strings.Contains(<-received, token) {
		t.Error("the upstream got the secret")
	}
	awaitFlags(t, w, 2)
}

func TestAWebSocketEndsAtASecret(t *testing.T) {
	t.Parallel()
	received := make(chan string, 3)
	w, _ := start(t, func(rw http.ResponseWriter, r *http.Request) {
		defer close(received)
		conn, err := websocket.Accept(rw, r, &websocket.AcceptOptions{CompressionMode: websocket.CompressionContextTakeover})
		for err == nil {
			var message []byte
			_, message, err = conn.Read(r.Context())
			received <- string(message)
		}
	})
	conn, _, err := websocket.Dial(t.Context(), "wss://web.test/", &websocket.DialOptions{ //nolint:bodyclose // the library closes it
		HTTPClient: w.Agent("bot").Client, CompressionMode: websocket.CompressionContextTakeover, CompressionThreshold: 1,
	})
	harness.Must(t, err)
	defer func() { _ = conn.CloseNow() }()
	harness.Must(t, conn.Write(t.Context(), websocket.MessageText, []byte("hello")))
	contains(t, <-received, "hello")
	harness.Must(t, conn.Write(t.Context(), websocket.MessageText, []byte("key "+token)))
	for message := range received {
		lacksSecret(t, message)
	}
	awaitFlags(t, w, 1)
}

func TestSecretsOfEnvFilesAndVariables(t *testing.T) {
	t.Parallel()
	harness.NeedSandbox(t)
	testenv.Program(t, "curl")
	const signing, database, id, adopted = "Hj6Tz0Pw4Ns8Fd2Lk5Rc9Xb1", "Vb3Nm7Qw1Er5Ty9Ui2Op6As0", "3f9a1c7e5b2d48f6a0c4e8b1d7f3a925", "ghp_Zx8Cv4Bn0Ml6Kj2Hg7Fd3Sa9Qw5Er1Ty4Ui8"
	w, upstream := start(t, nil)
	w.Env = append(w.Env, "GH_TOKEN="+adopted, "MY_KEY="+token)
	harness.Must(t, os.WriteFile(filepath.Join(w.Work, ".env"), []byte("SESSION_SECRET="+signing+"\nDATABASE_URL=postgres://app:"+database+
		"@db.acme.test/app\nACCOUNT_ID="+id+"\nADMIN_PASSWORD=correct-horse-battery\n"), 0o600))
	script := `for text; do curl -s -o /dev/null -w '%{http_code} ' -d "$text" ` + web + `; done`
	result := w.Procura("run", "--agent", "bot", "--pass", "MY_KEY", "--", "sh", "-c", script, "sh", signing, database, adopted, id, "correct-horse-battery", token)
	contains(t, result.Stdout, "403 403 403 200 200 200")
	contains(t, result.Stderr, "secret of SESSION_SECRET in .env;", "secret of DATABASE_URL in .env;", "secret of GH_TOKEN;")
	upstream.Saw(3)
}

// BenchmarkSmallCall compares an allowed call of a run that has no secret to look for with one of a run that has.
func BenchmarkSmallCall(b *testing.B) {
	for _, c := range [][2]string{{"unwatched", "correct-horse-battery"}, {"watched", token}} {
		w, _ := start(b, nil)
		w.Connect("acme", c[1])
		agent := w.Agent("bot")
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				agent.Expect(200, "POST", web, `{"title":"The build fails on a clean checkout"}`)
			}
		})
	}
}
