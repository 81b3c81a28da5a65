package connections_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// expired connects acme with a token that has run out. The next ones last.
func (w *world) expired() {
	w.with(func() { w.lifetime = 1 })
	w.consent(owner, "ada", "acme")
	w.with(func() { w.lifetime = 3600 })
	time.Sleep(time.Second)
	w.expire()
}

func (w *world) atTokenEndpoint(answer func(http.ResponseWriter) bool) {
	w.interceptWith(func(rw http.ResponseWriter, r *http.Request) bool { return r.URL.Path == "/token" && answer(rw) })
}

// Guards against parallel refreshes that burn a rotating token.
func TestAHundredCallsAtExpiryCauseOneRefresh(t *testing.T) {
	w := plainWorld(t)
	agent := w.Agent("reader")
	w.expired()
	var calls sync.WaitGroup
	for range 100 {
		calls.Go(func() { testenv.Same(t, agent.Call("GET", items, "").Body, "ada") })
	}
	calls.Wait()
	testenv.Same(t, w.count("refresh_token"), 1)
	testenv.Same(t, w.count("call"), 100)
	testenv.Same(t, strings.Count(w.Procura("audit", "--json").Stdout, `"connection.refresh"`), 1)

	// The rotated token was on disk before its access token was used.
	harness.Must(t, syscall.Kill(w.Status().PID, syscall.SIGKILL))
	harness.Eventually(t, "a new broker serves", func() bool { return w.Try("runs").Status == 0 })
	agent = w.Agent("reader")
	w.expire()
	testenv.Same(t, agent.Expect(200, "GET", items, "").Body, "ada")
	for _, url := range []string{items + "/echo", items + "/echo?long-enough-to-stream"} {
		body := agent.Expect(200, "GET", url, "").Body
		testenv.Same(t, strings.Contains(body, secretMark), false)
		testenv.Same(t, strings.Count(body, agent.Env["ACME_TOKEN"]), 3)
	}
	w.keepsSecrets()
}

// Guards against a refresh that is dropped with its caller, and takes the new refresh token with it.
func TestARefreshOutlivesItsCaller(t *testing.T) {
	w := plainWorld(t)
	agent := w.Agent("reader")
	w.expired()
	ctx, hangUp := context.WithCancel(t.Context())
	left := make(chan struct{})
	w.atTokenEndpoint(func(http.ResponseWriter) bool {
		hangUp()
		<-left
		return false
	})
	request, _ := http.NewRequestWithContext(ctx, "GET", items, nil)
	testenv.Same(t, harness.Read(agent.Client.Do(request)).Status, 0)
	harness.Eventually(t, "the call has ended", func() bool { return strings.Contains(w.Procura("audit", "--json").Stdout, `"decision":"deny"`) })
	close(left)
	w.Procura("stop")
	testenv.Same(t, w.Agent("reader").Expect(200, "GET", items, "").Body, "ada")
	testenv.Same(t, w.count("refresh_token"), 1)
}

// Guards against discarding a good connection: only invalid_grant ends one.
func TestAnOutageIsNoRevocation(t *testing.T) {
	w := plainWorld(t)
	agent := w.Agent("reader")
	w.expired()
	for status, body := range map[int]string{429: `{"error":"invalid_grant"}`, 403: "<html>blocked</html>", 200: "{}"} {
		asked := make(chan struct{}, 100)
		w.atTokenEndpoint(func(rw http.ResponseWriter) bool {
			http.Error(rw, body, status)
			asked <- struct{}{}
			return true
		})
		harness.Eventually(t, "the provider is asked again", func() bool {
			contains(t, agent.Expect(503, "GET", items, "").Refusal().Message, "The connection is kept")
			return len(asked) > 0
		})
	}
	testenv.Same(t, w.count("call"), 0)
	w.with(func() { w.intercept, w.keepsRefresh, w.lifetime = nil, true, 1 })
	harness.Eventually(t, "two refreshes with one refresh token have passed", func() bool {
		return agent.Call("GET", items, "").Status == 200 && w.count("refresh_token") >= 2
	})

	w.with(func() { clear(w.refresh) })
	harness.Eventually(t, "the connection has ended", func() bool { return agent.Call("GET", items, "").Status == 403 })
	refreshes := w.count("refresh_token")
	message, link := w.unconnected(agent, "GET")
	contains(t, message+link, "must be connected again", "/connect/acme?")
	testenv.Same(t, w.count("refresh_token"), refreshes)
	contains(t, w.connections()[0].Ended, "invalid_grant")
	w.keepsSecrets()
}

func TestARefusedTokenPromptsOneRefreshAndKeepsAnApproval(t *testing.T) {
	w := plainWorld(t)
	w.consent(owner, "ada", "acme")
	agent := w.Agent("asker")
	w.Procura("approve", agent.Expect(403, "POST", items, "one").Refusal().RequestID)
	w.expire()
	agent.Expect(200, "GET", items, "")
	agent.Expect(200, "POST", items, "one")

	// Another consent may be another account's.
	w.Procura("approve", agent.Expect(403, "POST", items, "two").Refusal().RequestID)
	w.consent(owner, "grace", "acme")
	testenv.Same(t, agent.Expect(403, "POST", items, "two").Refusal().Code, "aap_approval_required")

	// A body is not sent twice, and an agent cannot have tokens renewed at will.
	agent = w.Agent("writer")
	w.expire()
	testenv.Same(t, agent.Expect(503, "POST", items, "three").Header.Get("Retry-After"), "1")
	agent.Expect(200, "POST", items, "three")
	w.expire()
	for range 5 {
		contains(t, agent.Expect(403, "GET", items, "").Refusal().ConnectURL, "/connect/acme")
	}
	testenv.Same(t, w.count("refresh_token"), 2)
}

func TestDisconnectRevokesAndCutsOpenStreams(t *testing.T) {
	w := plainWorld(t)
	w.consent(owner, "ada", "acme", "--agent", "reader")
	w.interceptWith(func(rw http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path != "/items/stream" {
			return false
		}
		fmt.Fprint(rw, "first\n\n")
		rw.(http.Flusher).Flush()
		<-r.Context().Done()
		return true
	})
	agent := w.Agent("reader")
	reply, err := agent.Client.Get(items + "/stream")
	harness.Must(t, err)
	defer reply.Body.Close()
	stream := bufio.NewReader(reply.Body)
	line, _ := stream.ReadString('\n')
	testenv.Same(t, line, "first\n")

	w.consent(owner, "ada", "acme", "--agent", "writer")
	contains(t, w.Procura("disconnect", "acme").Stdout, "has revoked")
	if _, err := io.ReadAll(stream); err == nil {
		t.Error("the stream ended as if it were whole")
	}
	testenv.Same(t, w.count("revoked"), 1)
	w.unconnected(agent, "GET")
	contains(t, w.Procura("audit", "--json").Stdout, "connection.add", "connection.remove", "connection.revoke")
}

func TestDisconnectDuringARefreshRevokesTheNewTokens(t *testing.T) {
	w := plainWorld(t)
	agent := w.Agent("reader")
	w.expired()
	asked, removed := make(chan struct{}), make(chan struct{})
	w.atTokenEndpoint(func(http.ResponseWriter) bool {
		close(asked)
		<-removed
		return false
	})
	var waiting sync.WaitGroup
	waiting.Go(func() { testenv.Same(t, agent.Call("GET", items, "").Status, 403) })
	<-asked
	waiting.Go(func() { contains(t, w.Try("disconnect", "acme").Stdout, "has revoked") })
	harness.Eventually(t, "the connection is gone", func() bool { return len(w.connections()) == 0 })
	close(removed)
	waiting.Wait()
	testenv.Same(t, w.count("revoked"), 1)
	testenv.Same(t, w.count("call"), 0)
}
