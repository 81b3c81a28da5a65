package wire_test

import (
	"bufio"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func streams(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade") != "" {
		greetAndEcho(w, r)
		return
	}
	_ = http.NewResponseController(w).EnableFullDuplex()
	go func() { _, _ = io.Copy(io.Discard, r.Body) }() // or HTTP/1 would not notice that the broker has left
	oneEvent(w, r)
}

// tunnel opens a stream of events through a connection that the broker does not intercept.
func (s *stage) tunnel(t *testing.T) io.Reader {
	t.Helper()
	agent := harness.NewAgent(t, s.agent.Env)
	roots, err := os.ReadFile(s.CAFile())
	harness.Must(t, err)
	agent.Transport.TLSClientConfig.RootCAs.AppendCertsFromPEM(roots)
	response := way{agent, "tunnel", 1}.open(t, request(t, "GET", "https://tunnel.test/", nil))
	testenv.Equal(t, "the issuer", response.TLS.PeerCertificates[0].Issuer.CommonName, "Stand-in CA")
	return response.Body
}

func TestRevokingCutsWhatIsOpen(t *testing.T) {
	s := newStage(t, streams)
	open := map[string]io.Reader{"tunnel": s.tunnel(t)}
	for _, w := range s.allWays() {
		open[w.name+" events"] = w.open(t, request(t, "GET", api+"/events", nil)).Body
		if w.major == 2 {
			open[w.name+" both ways"] = w.open(t, request(t, "PUT", api+"/files/a", stalledBody(t, "start"))).Body
		}
	}
	for _, stream := range open {
		expectNext(t, stream, "data: one\n\n")
	}
	socket := s.proxyWays()[0].webSocket(t, api+"/socket")
	testenv.Equal(t, "the greeting", message(t, socket), "hello")

	s.revoke()
	for name, stream := range open {
		if rest, err := io.ReadAll(stream); err == nil {
			t.Errorf("%s ended as if whole, after %q", name, rest)
		}
	}
	if _, text, err := socket.Read(t.Context()); err == nil {
		t.Errorf("the WebSocket went on with %q", text)
	}
	for _, event := range s.awaitOutcomes(len(open) + 1) {
		contains(t, event.Error, "revoked")
	}
}

func TestTakingAPermissionAwayCutsWebSocketsAndTunnels(t *testing.T) {
	resume := make(chan struct{})
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Host != "tunnel.test" {
			greetAndEcho(w, r)
			return
		}
		flush(w, "before")
		select {
		case <-resume:
			flush(w, "after")
		case <-r.Context().Done():
		}
	})
	socket, tunnel := s.proxyWays()[0].webSocket(t, api+"/socket"), s.tunnel(t)
	testenv.Equal(t, "the greeting", message(t, socket), "hello")
	expectNext(t, tunnel, "before")

	s.rewrite("tunnels: [tunnel.test]\n    permission_policies:\n      web: {write: allow}\n      acme: {write: allow}", "")
	close(resume)
	rest, _ := io.ReadAll(tunnel)
	testenv.Equal(t, "the rest of the tunnel", string(rest), "")
	harness.Must(t, socket.Write(t.Context(), websocket.MessageText, []byte("more")))
	if _, text, err := socket.Read(t.Context()); err == nil {
		t.Errorf("the WebSocket went on with %q", text)
	}
	for _, event := range s.awaitOutcomes(2) {
		testenv.Equal(t, "the error", event.Error, "the policy no longer allows this connection")
	}
}

func expectClosed(t *testing.T, what string, conn io.Reader) {
	t.Helper()
	if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("%s was never closed", what)
	}
}

func TestStalledAgentHoldsNothingPastItsRun(t *testing.T) {
	blocked := make(chan struct{}, 4)
	s := newStage(t, func(w http.ResponseWriter, r *http.Request) {
		// Write until every buffer on the way is full.
		piece, full := make([]byte, 64<<10), time.AfterFunc(time.Hour, func() { blocked <- struct{}{} })
		defer full.Stop()
		for range 2000 {
			if _, err := w.Write(piece); err != nil {
				return
			}
			full.Reset(300 * time.Millisecond)
		}
		<-r.Context().Done()
	})
	ways := s.allWays()
	for _, w := range ways {
		w.open(t, request(t, "GET", api+"/files/unread", nil))
	}
	for range ways {
		<-blocked
	}
	idle := s.agent.Connect("api.acme.test:443", "api.acme.test")
	harness.Must(t, idle.Handshake())
	// The broker reads a small body whole before it sends anything, and a JSON one before it decides.
	var uploads []*tls.Conn
	for _, line := range []string{"PUT /files/a", "POST /chat"} {
		conn := s.agent.Connect("api.acme.test:443", "api.acme.test")
		fmt.Fprintf(conn, "%s HTTP/1.1\r\nHost: api.acme.test\r\nContent-Length: 5\r\nExpect: 100-continue\r\n\r\n", line)
		expectNext(t, conn, "HTTP/1.1 100 Continue\r\n\r\n")
		uploads = append(uploads, conn)
	}

	s.revoke()
	for _, conn := range uploads {
		reply := harness.Read(http.ReadResponse(bufio.NewReader(conn), nil))
		testenv.Equal(t, "the status", reply.Status, 401)
	}
	s.awaitOutcomes(len(ways) + 1)
	expectClosed(t, "an idle connection", idle)
}

func TestBodyThatNeverComesHoldsNoConnection(t *testing.T) {
	s := newStage(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Connection", "close")
		w.WriteHeader(http.StatusTeapot)
		flush(w, "")
	})
	stranger, _ := s.agent.DialProxy()
	fmt.Fprint(stranger, "POST https://api.acme.test/pub/a HTTP/1.1\r\nHost: api.acme.test\r\nContent-Length: 5\r\n\r\n")
	refused := s.agent.Connect("api.acme.test:443", "api.acme.test")
	fmt.Fprint(refused, "TRACE / HTTP/1.1\r\nHost: api.acme.test\r\nContent-Length: 5\r\n\r\n")
	answered := s.agent.Connect("api.acme.test:443", "api.acme.test")
	const sent = 1<<20 - 100<<10 // so much is left that net/http would wait for it
	fmt.Fprintf(answered, "PUT /files/a HTTP/1.1\r\nHost: api.acme.test\r\nContent-Length: %d\r\n\r\n%s", 1<<20+1, strings.Repeat("x", sent))
	for status, conn := range map[int]net.Conn{407: stranger, 403: refused, 418: answered} {
		testenv.Equal(t, "the status", harness.Read(http.ReadResponse(bufio.NewReader(conn), nil)).Status, status)
		expectClosed(t, fmt.Sprint("the connection that got ", status), conn)
	}
}
