package upstream

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/secret"
)

// Guards against needless rewriting, which breaks signed URLs: escapes, Host and framing stay as they are.
func TestRequestArrivesUnchanged(t *testing.T) {
	for _, wire := range []string{
		"GET /o/a%2Fb%7e?x=%2f&&y=a+b;z HTTP/1.1\r\nHost: example.com\r\n\r\n",
		"GET //twice? HTTP/1.1\r\nHost: example.com:443\r\nUser-Agent: curl\r\nA: 1\r\nA: 2\r\n\r\n",
		"PUT / HTTP/1.1\r\nHost: example.com\r\nContent-Length: 5\r\n\r\nhello",
		"POST / HTTP/1.1\r\nHost: example.com\r\nContent-Length: 0\r\n\r\n",
		"DELETE / HTTP/1.1\r\nHost: example.com\r\nContent-Length: 0\r\n\r\n",
		"PUT / HTTP/1.1\r\nHost: example.com\r\nContent-Length: 20000\r\n\r\n" + strings.Repeat("x", 20000),
		"POST / HTTP/1.1\r\nHost: example.com\r\nTransfer-Encoding: chunked\r\nTrailer: Sum\r\n\r\n2\r\nhi\r\n0\r\nSum: 7\r\n\r\n",
	} {
		c := scripted(t, func(_ int, p peer) {
			got := make([]byte, len(wire))
			_, _ = io.ReadFull(p.in, got)
			p.say(reply(string(got)))
		})
		r := must(http.ReadRequest(bufio.NewReader(strings.NewReader(wire))))
		fields := len(r.Header)
		expect(t, must(text(c.Do(api, r, false))), wire)
		expect(t, len(r.Header), fields)
	}
}

func TestAmbiguousRequestIsNotSent(t *testing.T) {
	for want, spoil := range map[string]func(*http.Request){
		"method":         func(r *http.Request) { r.Method = "GET /s3cret" },
		"Host":           func(r *http.Request) { r.Host = "s3cret b" },
		"path":           func(r *http.Request) { r.URL.Path = "s3cret" },
		"query":          func(r *http.Request) { r.URL.RawQuery = "s3cret HTTP/1.0" },
		"header":         func(r *http.Request) { r.Header.Set("A", "s3cret\r\nB: 1") },
		"Content-Length": func(r *http.Request) { r.Body, r.ContentLength = io.NopCloser(strings.NewReader("abc")), 2 },
	} {
		n, r := &network{}, get()
		spoil(r)
		_, err := n.client(t, Options{}).Do(api, r, true)
		expectError(t, err, want)
		expect(t, n.lookups, 0)
	}
}

// Guards against taking 100 Continue for the final reply, and against following redirects.
func TestFinalReplyIsRelayedAsItIs(t *testing.T) {
	c := scripted(t, func(_ int, p peer) {
		p.head()
		p.say("HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\n" +
			"HTTP/1.1 302 Found\r\nLocation: /b\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nraw\r\n0\r\nSum: 7\r\n\r\n")
	})
	resp := must(c.Do(api, get(), true))
	expect(t, resp.StatusCode, 302)
	expect(t, must(text(resp, nil)), "raw")
	expect(t, resp.Header.Get("Content-Encoding")+resp.Header.Get("Link")+resp.Trailer.Get("Sum"), "gzip7")
}

// Guards against silent truncation, and against errors that quote an echoed credential.
func TestBadReplyIsAnErrorInOurOwnWords(t *testing.T) {
	const chunked = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n"
	for _, tc := range []struct{ wire, want string }{
		{"", "no reply: the connection closed"},
		{"s3cret\r\n\r\n", "bad reply"},
		{"HTTP/1.1 200 OK\r\ns3cret\r\n\r\n", "bad reply"},
		{"HTTP/1.1 099 s3cret\r\n\r\n", "bad reply"},
		{"HTTP/1.1 200 OK\r\nContent-Length: 1\r\nContent-Length: s3cret\r\n\r\n", "bad reply"},
		{"HTTP/1.1 101 OK\r\nUpgrade: s3cret\r\n\r\n", "unasked"},
		{"HTTP/1.1 200 OK\r\nA: " + strings.Repeat("x", maxReplyHead) + "\r\n\r\n", "larger than 256 KiB"},
		{strings.Repeat("HTTP/1.1 102 Processing\r\n\r\n", 20000), "larger than 256 KiB"},
		{"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nabc", "cut short"},
		{"HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\ns3cret", "longer than its Content-Length"},
		{chunked + "3\r\nabc\r\n", "cut short"},
		{chunked + "0\r\ns3cret\r\n\r\n", "cut short"},
	} {
		c := scripted(t, func(_ int, p peer) {
			p.head()
			p.say(tc.wire)
		})
		resp, err := c.Do(api, request("GET", "/s3cret?key=s3cret", nil), true)
		if err == nil {
			_, _ = io.ReadAll(resp.Body)
			_, err = text(resp, nil) // the failure must last
		}
		expectError(t, err, tc.want)
	}
}

// Guards against losing a WebSocket frame that comes in the same write as the 101.
func TestUpgradeKeepsBufferedBytes(t *testing.T) {
	c := scripted(t, func(_ int, p peer) {
		p.head()
		p.say("HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n\r\nfirst ")
		_, _ = io.CopyN(p, p.in, 4)
	})
	r := get()
	r.Header.Set("Upgrade", "websocket")
	resp := must(c.Do(api, r, false))
	must(io.WriteString(resp.Body.(io.ReadWriteCloser), "echo"))
	expect(t, must(text(resp, nil)), "first echo")
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func TestEarlyReplyToLargeUpload(t *testing.T) {
	for _, hangUp := range []bool{false, true} {
		c := scripted(t, func(_ int, p peer) {
			p.head()
			p.say(reply("too large"))
			if !hangUp {
				<-t.Context().Done()
			}
		})
		r := request("PUT", "/", zeros{})
		r.ContentLength = 1 << 30
		for range 2 { // the half-used connection must not carry the second call
			expect(t, must(text(c.Do(api, r, false))), "too large")
		}
	}
}

func TestContextEndsEveryStage(t *testing.T) {
	stalled := func(cancel func(), wire string) func(int, peer) {
		return func(_ int, p peer) {
			_, _ = p.in.Peek(1)
			p.say(wire)
			cancel()
			p.waitForClose()
		}
	}
	for name, setUp := range map[string]func(cancel func(), r *http.Request) *Client{
		"dial": func(cancel func(), _ *http.Request) *Client {
			n := &network{names: map[string][]string{api.Host: {"8.8.8.8"}}, servers: map[string]string{"8.8.8.8:443": ""}}
			go func() {
				eventually(t, "the dial starts", func() bool { return n.log() != "" })
				cancel()
			}()
			return n.client(t, Options{})
		},
		"proxy": func(cancel func(), _ *http.Request) *Client {
			n := &network{servers: map[string]string{"proxy.test:80": listen(t, nil, stalled(cancel, ""))}}
			return n.client(t, Options{Proxy: secret.New("proxy.test")})
		},
		"handshake": func(cancel func(), _ *http.Request) *Client {
			return clientFor(t, listen(t, nil, stalled(cancel, "")), "")
		},
		"small body": func(cancel func(), r *http.Request) *Client {
			body, w := io.Pipe()
			r.Body, r.ContentLength = body, 2
			go func() {
				_, _ = w.Write([]byte("x"))
				cancel()
			}()
			return scripted(t, nil)
		},
		"reply head": func(cancel func(), _ *http.Request) *Client { return scripted(t, stalled(cancel, "")) },
		"reply body": func(cancel func(), _ *http.Request) *Client {
			return scripted(t, stalled(cancel, "HTTP/1.1 200 OK\r\n\r\nuntil close"))
		},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		r := get().WithContext(ctx)
		if _, err := text(setUp(cancel, r).Do(api, r, true)); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v, want the context's error", name, err)
		}
	}
}
