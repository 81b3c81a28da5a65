package http1

import (
	"bufio"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

const (
	get      = "GET / HTTP/1.1\r\nHost: a.test\r\n\r\n"
	patience = 30 * time.Second
)

func standard(handler http.HandlerFunc) *http.Server {
	return &http.Server{
		Handler: handler, ReadHeaderTimeout: patience, IdleTimeout: patience, MaxHeaderBytes: 60 << 10,
		DisableGeneralOptionsHandler: true, ErrorLog: log.New(io.Discard, "", 0),
	}
}

type server interface {
	Serve(net.Listener) error
	Close() error
}

func start(t testing.TB, s server, secure *tls.Config) (address string) {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	if secure != nil {
		l = tls.NewListener(l, secure)
	}
	go func() { _ = s.Serve(l) }()
	t.Cleanup(func() { _ = s.Close() })
	return l.Addr().String()
}

type client struct {
	*net.TCPConn
	in *bufio.Reader
}

func dial(t testing.TB, address string) client {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(patience))
	return client{conn.(*net.TCPConn), bufio.NewReader(conn)}
}

func (c client) say(text string) { _, _ = io.WriteString(c, text) }

func (c client) expect(t *testing.T, want string) *http.Response {
	t.Helper()
	reply, err := http.ReadResponse(c.in, nil)
	if err != nil {
		t.Fatal(err)
	}
	if body, err := io.ReadAll(reply.Body); err != nil || string(body) != want {
		t.Fatalf("got %q and %v, want %q", body, err, want)
	}
	return reply
}

func (c client) expectClosed(t *testing.T) {
	t.Helper()
	if _, err := c.in.ReadByte(); !errors.Is(err, io.EOF) {
		t.Fatalf("got %v, want the connection closed", err)
	}
}

func whoServes(w http.ResponseWriter, r *http.Request) {
	_, lean := w.(*response)
	body, _ := io.ReadAll(r.Body)
	fmt.Fprint(w, lean, " ", r.Proto, " ", r.TLS != nil, " ", len(body))
}

func TestAConnectionStaysUntilARequestIsUnusual(t *testing.T) {
	t.Parallel()
	c := dial(t, start(t, New(standard(whoServes)), nil))
	c.say(get + "POST / HTTP/1.1\r\nHost: a.test\r\nContent-Length: 2\r\n\r\nhi\r\n" + get)
	c.expect(t, "true HTTP/1.1 false 0")
	c.expect(t, "true HTTP/1.1 false 2")
	c.expect(t, "true HTTP/1.1 false 0")
	time.Sleep(3 * prompt) // being idle is not unusual
	c.say(get + "PUT / HTTP/1.1\r\nHost: a.test\r\nTransfer-Encoding: chunked\r\n\r\n1\r\nx\r\n0\r\n\r\n" + get)
	c.expect(t, "true HTTP/1.1 false 0")
	c.expect(t, "false HTTP/1.1 false 1")
	c.expect(t, "false HTTP/1.1 false 0")
}

// A client may wait for an answer, such as a refusal, before it sends the rest.
func TestABodyThatIsLateDoesNotKeepTheHandlerWaiting(t *testing.T) {
	t.Parallel()
	called := make(chan bool)
	c := dial(t, start(t, New(standard(func(w http.ResponseWriter, r *http.Request) {
		close(called)
		body, _ := io.ReadAll(r.Body)
		_, _ = w.Write(body)
	})), nil))
	c.say("PUT / HTTP/1.1\r\nHost: a.test\r\nContent-Length: 5000\r\n\r\n" + strings.Repeat("a", 3000))
	<-called
	c.say(strings.Repeat("b", 2000))
	c.expect(t, strings.Repeat("a", 3000)+strings.Repeat("b", 2000))
}

func TestASlowCallEndsWhenItsClientLeaves(t *testing.T) {
	t.Parallel()
	ended := make(chan error)
	c := dial(t, start(t, New(standard(func(_ http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/slow" {
			<-r.Context().Done()
			ended <- r.Context().Err()
		}
	})), nil))
	c.say(get)
	c.expect(t, "")
	c.say("GET /slow HTTP/1.1\r\nHost: a.test\r\n\r\n")
	_ = c.Close()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
}

func TestRequestsDuringAndAfterASlowCallAreServed(t *testing.T) {
	t.Parallel()
	s := standard(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(4 * prompt)
		fmt.Fprint(w, r.Context().Err())
	})
	s.IdleTimeout = prompt / 5 // no limit on a call
	c := dial(t, start(t, New(s), nil))
	c.say(get)
	time.Sleep(3 * prompt)
	c.say(get)
	c.expect(t, "<nil>")
	c.expect(t, "<nil>")
	c.expectClosed(t)
}

func TestSilentClientsAreDropped(t *testing.T) {
	t.Parallel()
	s := standard(whoServes)
	s.ReadHeaderTimeout = prompt
	address := start(t, New(s), nil)
	for _, sent := range []string{"", "GET / HTTP/1.1\r\nHost: a"} {
		c := dial(t, address)
		c.say(sent)
		if rest, err := io.ReadAll(c.in); err != nil || strings.Contains(string(rest), "200") {
			t.Fatalf("after %q: got %q and %v", sent, rest, err)
		}
	}
}

func TestShutdownWaitsForRepliesAndClosesIdleConnections(t *testing.T) {
	t.Parallel()
	began, finish := make(chan bool), make(chan bool)
	s := New(standard(func(_ http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/slow" {
			close(began)
			<-finish
		}
	}))
	address := start(t, s, nil)
	idle, busy := dial(t, address), dial(t, address)
	idle.say(get)
	idle.expect(t, "")
	busy.say("GET /slow HTTP/1.1\r\nHost: a.test\r\n\r\n")
	<-began
	down := make(chan error, 1)
	go func() { down <- s.Shutdown(t.Context()) }()
	if idle.expectClosed(t); len(down) > 0 {
		t.Fatal("Shutdown did not wait")
	}
	close(finish)
	if !busy.expect(t, "").Close {
		t.Error("the last reply does not say so")
	}
	if err := <-down; err != nil {
		t.Fatal(err)
	}
}

func TestHooksSeeOneConnectionThroughout(t *testing.T) {
	t.Parallel()
	type key struct{}
	states := make(chan string, 10)
	s := standard(func(w http.ResponseWriter, r *http.Request) { fmt.Fprintf(w, "%T", r.Context().Value(key{})) })
	s.ConnContext = func(ctx context.Context, c net.Conn) context.Context { return context.WithValue(ctx, key{}, c) }
	s.ConnState = func(c net.Conn, state http.ConnState) { states <- fmt.Sprintf("%T %v", c, state) }
	c := dial(t, start(t, New(s), nil))
	c.say(get + "GET / HTTP/1.0\r\n\r\n")
	c.expect(t, "*net.TCPConn")
	c.expect(t, "*net.TCPConn")
	for _, want := range []string{"new", "active", "idle", "active", "closed"} {
		if got := <-states; got != "*net.TCPConn "+want {
			t.Fatalf("got %s, want %s", got, want)
		}
	}
}

func TestEveryProtocolIsServed(t *testing.T) {
	t.Parallel()
	keys := httptest.NewUnstartedServer(nil)
	keys.StartTLS()
	defer keys.Close()
	secure := &tls.Config{Certificates: keys.TLS.Certificates, NextProtos: []string{"h2", "http/1.1"}}
	for _, c := range []struct {
		secure *tls.Config
		speak  func(*http.Protocols, bool)
		body   int
		want   string
	}{
		{secure, (*http.Protocols).SetHTTP1, 0, "true HTTP/1.1 true 0"},
		{secure, (*http.Protocols).SetHTTP1, maxBody + 1, "false HTTP/1.1 true 65537"},
		{secure, (*http.Protocols).SetHTTP2, 0, "false HTTP/2.0 true 0"},
		{nil, (*http.Protocols).SetUnencryptedHTTP2, 0, "false HTTP/2.0 false 0"},
	} {
		s := standard(whoServes)
		s.Protocols = new(http.Protocols)
		s.Protocols.SetHTTP1(true)
		c.speak(s.Protocols, true)
		transport := keys.Client().Transport.(*http.Transport).Clone()
		transport.Protocols = new(http.Protocols)
		c.speak(transport.Protocols, true)
		scheme := "http://"
		if c.secure != nil {
			scheme = "https://"
		}
		reply, err := (&http.Client{Transport: transport}).Post(scheme+start(t, New(s), c.secure), "", strings.NewReader(strings.Repeat("x", c.body)))
		if err != nil {
			t.Fatal(c.want, err)
		}
		if got, _ := io.ReadAll(reply.Body); string(got) != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
		transport.CloseIdleConnections()
	}
}
