//go:build linux

package limits_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

const pastShare = "limits.run.parsed_mib"

// Guards against buffers that take a multiple of what the share counts for them.
func TestBombsSideBySideStayWithinARunsShare(t *testing.T) {
	needHeavy(t)
	t.Parallel()
	for _, bomb := range []struct {
		coding       string
		size, shares int
	}{{"gzip", 65, 2}, {"zstd", 65, 3}, {"br", 65, 3}, {"gzip", 60, 3}} {
		t.Run(fmt.Sprint(bomb.coding, " ", bomb.size, " MiB"), func(t *testing.T) {
			w, packed := newWorld(t, 1280), pack(bomb.coding, padded(`{"a":"`, bomb.size*mib, `"}`))
			sideBySide(400, func() {
				got := w.call(acme, "POST /model", text(packed), isJSON, "Content-Encoding: "+bomb.coding)
				if got.Body != fmt.Sprint(60*mib) && !strings.Contains(got.Body, pastShare) && !strings.Contains(got.Body, "limit of 64 MiB") {
					t.Errorf("got %d %.300s", got.Status, got.Body)
				}
			})
			if peak := w.stillServes(t); peak > bomb.shares*256 {
				t.Errorf("that is more than %d times the share", bomb.shares)
			}
		})
	}
}

// Parsed whole, these heads would take over 1 GiB.
func TestHeadsOfManyShortHeadersTakeLittleMemory(t *testing.T) {
	needHeavy(t)
	t.Parallel()
	w, endless := newWorld(t, usualCap), "GET /healthz HTTP/1.1\r\n"+numbered("%x:\n", 10_000, "")
	sideBySide(1000, func() {
		if got := w.send(endless, text("")); got.Status != http.StatusRequestHeaderFieldsTooLarge {
			t.Errorf("got %+v", got)
		}
	})
	w.stillServes(t)
}

func TestDecodersCountForTheRunsShare(t *testing.T) {
	t.Parallel()
	w := newWorld(t, usualCap)
	stallBodies(t, w)
	w.bot = w.Agent("bot")
	keepRepliesOpen(t, w)
	w.stillServes(t)
}

// A few bytes can make a decoder take its whole window, and an agent can then stall the body.
func stallBodies(t *testing.T, w *world) {
	const fit = 256 / 16
	start := pack("br", padded("{", kib, ""))[:4]
	for _, parsedOrSearched := range []string{"POST /send", "POST /items"} {
		replies := make(chan reply, fit+1)
		var conns []net.Conn
		for range fit + 1 {
			conn := w.bot.Connect(acme+":443", acme)
			conns = append(conns, conn)
			go func() {
				replies <- exchange(conn, head(acme, parsedOrSearched, body{size: kib}, isJSON, "Content-Encoding: br", "Connection: close"), text(start))
			}()
		}
		if got := <-replies; got.Status != http.StatusTooManyRequests || !strings.Contains(got.Body, pastShare) {
			t.Errorf("%s got %+v", parsedOrSearched, got)
		}
		for _, conn := range conns {
			_ = conn.Close()
		}
		harness.Eventually(t, "the share is free again", func() bool {
			return w.call(acme, parsedOrSearched, compressed("br", `{"to":"all"`, kib, "}"), isJSON, "Content-Encoding: br").Status == http.StatusOK
		})
	}
}

// An agent can choose what some services send, such as a stored file, and keep each reply open.
func keepRepliesOpen(t *testing.T, w *world) {
	open := func(a *harness.Agent, coding string) *http.Response {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "https://"+acme+"/files/window?coding="+coding, nil)
		harness.Must(t, err)
		request.Header.Set("Accept-Encoding", "br, gzip, zstd")
		response, err := a.Client.Do(request)
		harness.Must(t, err)
		t.Cleanup(func() { _ = response.Body.Close() })
		return response
	}
	var last *http.Response
	for range 256 / 16 {
		if last = open(w.bot, "br"); last.StatusCode != http.StatusOK || last.Header.Get("Offered") != "gzip" {
			t.Fatalf("got %d %v", last.StatusCode, last.Header)
		}
	}
	for _, coding := range []string{"br", "zstd"} {
		refused := open(w.bot, coding)
		if refused.StatusCode != http.StatusBadGateway {
			t.Fatalf("one more in %s got %d", coding, refused.StatusCode)
		}
		if got := harness.Read(refused, nil).Body; !strings.Contains(got, pastShare) || !strings.Contains(got, "the call was sent") {
			t.Errorf("one more in %s got %s", coding, got)
		}
	}
	if own, other := open(w.bot, "gzip").StatusCode, open(w.Agent("bot"), "br").StatusCode; own != http.StatusOK || other != http.StatusOK {
		t.Errorf("a reply in gzip got %d, and another run's in br %d", own, other)
	}
	// Nor is there room for a large message of gRPC or MCP, though there is for a small one.
	for size, fits := range map[int]bool{kib: true, 4 * mib: false} {
		if got := w.call(acme, fmt.Sprint("GET /files/grpc?n=", size), text("")); (got.Status == http.StatusOK) != fits {
			t.Errorf("a gRPC message of %d bytes got %d", size, got.Status)
		}
		for _, tool := range []string{"letters", "streamed"} {
			if got := w.tool(tool, size, kib); (got.Status == http.StatusOK) != fits || strings.Contains(got.Body, pastShare) == fits {
				t.Errorf("%d bytes of %s got %d %.300s", size, tool, got.Status, got.Body)
			}
		}
	}
	harness.Must(t, last.Body.Close())
	harness.Eventually(t, "the share has room again", func() bool { return open(w.bot, "zstd").StatusCode == http.StatusOK })
}

// All of them would take 4 GiB.
func TestLargeRepliesThatNobodyReadsStayWithinARunsShare(t *testing.T) {
	needHeavy(t)
	t.Parallel()
	const calls, size = 256, 16 * mib
	for name, start := range map[string]func(*world) net.Conn{
		"MCP":          func(w *world) net.Conn { return w.startTool("letters", size) },
		"streamed MCP": func(w *world) net.Conn { return w.startTool("streamed", size) },
		"remote skill": func(w *world) net.Conn {
			return w.begin("POST /agent/skills", fmt.Sprintf(`{"skill":"remote/s0","inputs":{"n":%d,"text":"a"}}`, size-kib), isJSON, w.handle())
		},
		"gRPC": func(w *world) net.Conn {
			conn := w.bot.Connect(acme+":443", acme)
			fmt.Fprint(conn, head(acme, fmt.Sprint("GET /files/grpc?n=", size), text("")))
			return conn
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, 1280)
			withProvider(w)
			var conns sync.Map
			sideBySide(calls, func() {
				conn := start(w)
				conns.Store(conn, nil)
				_, _ = io.CopyN(io.Discard, conn, 16*kib) // a refusal is shorter, and ends with the connection
			})
			w.bot = w.Agent("bot")
			if got := w.tool("letters", size, kib); got.Status != http.StatusOK {
				t.Errorf("another run got %d %.300s", got.Status, got.Body)
			}
			w.stillServes(t)
			for conn := range conns.Range {
				_ = conn.(net.Conn).Close()
			}
		})
	}
}

// begin sends a request to the public port, and leaves its reply unread.
func (w *world) begin(line, content string, headers ...string) net.Conn {
	conn := w.dial()
	fmt.Fprint(conn, head(w.address, line, text(content), append(headers, "Connection: close")...), content)
	return conn
}

func (w *world) startTool(name string, size int) net.Conn {
	conn := w.dial()
	start, message := w.toolCall(name, size, kib, "")
	_, _ = io.Copy(conn, io.MultiReader(strings.NewReader(strings.Replace(start, "\r\n", "\r\nConnection: close\r\n", 1)), message)) // the read fails too
	return conn
}
