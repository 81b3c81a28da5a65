package upstream

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/procura-broker/procura/internal/origin"
)

func TestBusyConnectionsAreAllKept(t *testing.T) {
	const busy = 256
	var arrived sync.WaitGroup
	var opened atomic.Int32
	c := clientFor(t, listen(t, nil, func(_ int, p peer) {
		opened.Add(1)
		for p.head() != "" {
			arrived.Done()
			arrived.Wait()
			p.say(reply("ok"))
		}
	}), "")
	for range 2 {
		arrived.Add(busy)
		var calls sync.WaitGroup
		for range busy {
			calls.Go(func() { must(text(c.Do(plainAPI, get(), false))) })
		}
		calls.Wait()
	}
	expect(t, opened.Load(), busy)
}

func TestSpoiltConnectionIsNotReused(t *testing.T) {
	for name, tc := range map[string]struct {
		with  string // sent in the same write as the reply
		later func(peer)
	}{
		"stray bytes with the reply": {with: "\r\n"},
		"stray bytes while idle":     {later: func(p peer) { p.say(reply("stray")) }},
		"closed while idle":          {later: func(p peer) { p.Close() }},
	} {
		t.Run(name, func(t *testing.T) {
			idle := make(chan peer, 1)
			c := scripted(t, func(n int, p peer) {
				p.head()
				p.say(reply(strconv.Itoa(n)) + tc.with)
				idle <- p
				p.waitForClose()
			})
			expect(t, must(text(c.Do(api, get(), false))), "0")
			if p := <-idle; tc.later != nil {
				tc.later(p)
				time.Sleep(20 * time.Millisecond) // not every system's loopback delivers at once
			}
			expect(t, must(text(c.Do(api, request("POST", "/", strings.NewReader("x")), false))), "1")
		})
	}
}

func TestUnreadReplyClosesTheConnection(t *testing.T) {
	c := scripted(t, func(n int, p peer) {
		p.head()
		p.say("HTTP/1.1 200 OK\r\nContent-Length: 1\r\n\r\n" + strings.Repeat("1", n))
		p.waitForClose()
	})
	must(c.Do(api, get(), false)).Body.Close()
	expect(t, must(text(c.Do(api, get(), false))), "1")
}

func TestNewConnectionResumesTheSession(t *testing.T) {
	c := serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Connection", "close")
		fmt.Fprint(w, r.TLS.DidResume)
	}, protocolH1).client(t)
	expect(t, must(text(c.Do(api, get(), false))), "false")
	expect(t, must(text(c.Do(api, get(), false))), "true")
}

func TestIdleConnectionsAreBoundedAndExpire(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var pool idlePool
		var far []net.Conn
		laneOf := func(i int) lane { return lane{origin: origin.Origin{Port: uint16(i % 3)}} }
		for i := range maxIdle + 1 {
			ours, theirs := net.Pipe()
			far = append(far, theirs)
			pool.put(newHTTP1Conn(newLink(ours), &pool, laneOf(i), nil))
			time.Sleep(time.Millisecond)
		}
		held := func() [2]int {
			synctest.Wait()
			pool.mu.Lock()
			defer pool.mu.Unlock()
			return [2]int{pool.count, len(pool.lanes)}
		}
		expect(t, held(), [2]int{maxIdle, 3})
		_, err := far[0].Read(nil)
		expect(t, err, io.EOF)

		time.Sleep(idleTimeout / 2)
		pool.put(pool.take(laneOf(1)))
		time.Sleep(idleTimeout / 2)
		expect(t, held(), [2]int{1, 1})
		time.Sleep(idleTimeout)
		expect(t, held(), [2]int{0, 0})
	})
}
