package wire_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func compressed(text string) string {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return out.String()
}

func TestGitHubsCloneTokenIsWithheld(t *testing.T) {
	const repository, blanked = `{"temp_clone_token":"AB12","id":1}`, `{"temp_clone_token":""    ,"id":1}`
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Has("gzip") {
			w.Header().Set("Content-Encoding", "gzip")
			flush(w, compressed(repository))
			return
		}
		_, _ = io.WriteString(w, repository)
	})
	s.extend("", "github: {}")
	s.Connect("github", "ghp_"+core+"0123456789012345678901")
	for path, want := range map[string]string{"": blanked, "?gzip": blanked, "/releases/assets/1": repository} {
		testenv.Equal(t, path, s.agent.Expect(200, "GET", "https://api.github.com/repos/o/r"+path, "").Body, want)
	}
	aliased := `{"query":"{repository(owner:\"o\",name:\"r\"){x:tempCloneToken}}"}`
	contains(t, s.agent.Expect(403, "POST", "https://api.github.com/graphql", aliased).Refusal().Message, "tempCloneToken holds a credential")
	s.upstream.Saw(3)
}

// Small compressed bodies on many calls at once must not fill the broker's memory.
func TestParsedBodiesOfOpenCallsHaveALimitForEachRun(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		oneEvent(w, r)
	})
	const encoding = "Content-Encoding: gzip"
	body := compressed(`{"a":1}` + strings.Repeat(" ", 52<<20))
	w, post := s.proxyWays()[0], func() *http.Request { return request(t, "POST", api+"/chat", strings.NewReader(body), encoding) }
	var last *http.Response
	for range 4 {
		last = w.open(t, post())
		testenv.Equal(t, "the status", last.StatusCode, 200)
	}
	reply := w.expect(t, 429, "POST", api+"/chat", body, encoding)
	contains(t, reply.Refusal().Message, "256 MiB")
	testenv.Equal(t, "Retry-After", reply.Header.Get("Retry-After"), "1")
	s.upstream.Saw(4)

	harness.Must(t, last.Body.Close())
	s.awaitOutcomes(1)
	testenv.Equal(t, "the status once a call has ended", w.open(t, post()).StatusCode, 200)
}

func TestAWebSocketThatNobodyApprovedEndsWhenItsPermissionAsks(t *testing.T) {
	s := newStage(t, greetAndEcho)
	socket := s.proxyWays()[0].webSocket(t, api+"/socket")
	testenv.Equal(t, "the greeting", message(t, socket), "hello")
	s.rewrite("acme: {write: allow}", `acme: {"read:all": ask}`)
	harness.Must(t, socket.Write(t.Context(), websocket.MessageText, []byte("more")))
	if _, text, err := socket.Read(t.Context()); err == nil {
		t.Errorf("the WebSocket went on with %q", text)
	}
}

func TestDisconnectingEndsAWebSocket(t *testing.T) {
	s := newStage(t, greetAndEcho)
	socket := s.proxyWays()[0].webSocket(t, api+"/socket")
	testenv.Equal(t, "the greeting", message(t, socket), "hello")
	s.Procura("disconnect", "acme")
	harness.Must(t, socket.Write(t.Context(), websocket.MessageText, []byte("more")))
	if _, text, err := socket.Read(t.Context()); err == nil {
		t.Errorf("the WebSocket went on with %q", text)
	}
}

// The scrubber would not know an echo in UTF-16.
func TestNoOtherCharacterSetIsAskedFor(t *testing.T) {
	s := newStage(t, nil)
	w := s.proxyWays()[0]
	r := request(t, "GET", api+"/items", nil, "Accept: application/json; Charset=utf-16, text/plain;q=0.5", "Accept-Charset: utf-16")
	testenv.Equal(t, "the status", w.open(t, r).StatusCode, 200)
	sent := s.upstream.Saw(1).Header
	testenv.Equal(t, "Accept", sent.Get("Accept"), "application/json, text/plain;q=0.5")
	testenv.Equal(t, "Accept-Charset", sent.Get("Accept-Charset"), "")
}
