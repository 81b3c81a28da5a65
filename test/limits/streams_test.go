//go:build linux

package limits_test

import (
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

func TestBodiesWithNoLimitPassInConstantMemory(t *testing.T) {
	t.Parallel()
	const capMiB = 192
	w, size := newWorld(t, capMiB), 256*mib
	if *heavy {
		size = 2 * gib
	}
	want := fmt.Sprint(size)
	if got := w.call(acme, "POST /items", padded("", size, ""), isFile); got.Body != want {
		t.Errorf("an upload got %d %s", got.Status, got.Body)
	}
	for _, path := range []string{"/files/letters", "/files/bomb"} {
		if got := w.call(acme, "GET "+path+"?n="+want, text("")); got.Status != http.StatusOK || got.Header.Get("Content-Length") != want {
			t.Errorf("%s got %d %v %.300s", path, got.Status, got.Header, got.Body)
		}
	}
	w.stillServes(t)
}

func TestBombsSideBySideStayWithinARunsShare(t *testing.T) {
	if !*heavy {
		t.Skip("needs -heavy")
	}
	t.Parallel()
	w := newWorld(t, 1536)
	for _, coding := range []string{"gzip", "zstd", "br"} {
		packed := pack(coding, padded(`{"a":"`, 65*mib, `"}`))
		var calls sync.WaitGroup
		for range 400 {
			calls.Go(func() {
				got := w.call(acme, "POST /model", text(packed), isJSON, "Content-Encoding: "+coding)
				if !strings.Contains(got.Body, "limits.run.parsed_mib") && !strings.Contains(got.Body, "limit of 64 MiB") {
					t.Errorf("%s got %d %.300s", coding, got.Status, got.Body)
				}
			})
		}
		calls.Wait()
		w.stillServes(t)
	}
}

// A few bytes can make a decoder take its whole window, and an agent can then stall the body.
func TestDecodersOfStalledBodiesCountForTheRunsShare(t *testing.T) {
	t.Parallel()
	w := newWorld(t, usualCap)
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
		if got := <-replies; got.Status != http.StatusTooManyRequests || !strings.Contains(got.Body, "limits.run.parsed_mib") {
			t.Errorf("%s got %+v", parsedOrSearched, got)
		}
		for _, conn := range conns {
			_ = conn.Close()
		}
		harness.Eventually(t, "the share is free again", func() bool {
			return w.call(acme, parsedOrSearched, compressed("br", `{"to":"all"`, kib, "}"), isJSON, "Content-Encoding: br").Status == http.StatusOK
		})
	}
	w.stillServes(t)
}
