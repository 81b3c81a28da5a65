//go:build linux

package limits_test

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptrace"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

// shareLimits are the shares and rates, at their defaults. All are heavy.
func shareLimits() []limit {
	return []limit{
		{name: "open calls of a run", most: 2048, times: 2, cap: 768, exhausts: true, named: "limits.run.calls", prepare: func(w *world) {
			w.configure("approvals:", "limits: {run: {connections: 8192}}\napprovals:")
		}, add: func(w *world, _ int) reply { return w.open(w.bot.Client, "https://"+acme) }},
		{name: "HTTP/2 streams of a run", most: 512, named: "limits.run.streams", add: func(w *world, _ int) reply {
			return w.open(w.overHTTP2, "http://"+w.address+"/proxy/acme")
		}},
		{name: "head over HTTP/2", most: 60 * kib, slack: kib, named: "advertised limit", send: func(w *world, n int) reply {
			request, err := http.NewRequestWithContext(w.T.Context(), http.MethodGet, "http://"+w.address+"/healthz", nil)
			harness.Must(w.T, err)
			request.Header.Set("Padding", strings.Repeat("a", n))
			return harness.Read(w.overHTTP2.Do(request))
		}},
		{name: "HTTP/2 streams of a stranger", most: 1024, served: http.StatusContinue, named: "limits.peer.streams", add: func(w *world, _ int) reply { return w.withholdBody() }},
		{name: "open MCP requests", most: 1024, slack: 8, times: 2, served: http.StatusContinue, named: "1,024 MCP requests open", add: stalledMessage(kib)},
		{name: "MiB of open MCP requests", most: 128, slack: 16, served: http.StatusContinue, named: "128 MiB", add: stalledMessage(mib)},
		{name: "certificates of a run", most: 5*300 + 250, slack: 250, times: 3, exhausts: true, named: "no certificate", prepare: withHosts, add: func(w *world, n int) reply {
			host := fmt.Sprintf("h%d.many.test", n)
			conn := w.bot.Connect(host+":443", host)
			defer conn.Close()
			if err := conn.Handshake(); err != nil {
				return reply{Body: "no certificate: " + err.Error()}
			}
			return asReply(nil)
		}},
		{name: "runs that a member starts", most: 5*120 + 100, slack: 100, times: 3, named: "limits.run.starts_per_minute", add: func(w *world, _ int) reply {
			return w.visit("POST /v1/runs/start", text(`{"agent":"idle","ttl":60000000000}`), isJSON, asMember)
		}},
		{name: "refusals of a run", most: 5*1200 + 1000, slack: 1000, times: 2, exhausts: true, named: "limits.run.refusals_per_minute", send: func(w *world, n int) reply {
			w.bot = w.Agent("bot")
			return flood(n, http.StatusBadRequest, func() reply { return w.bot.Call("GET", "https://"+acme+"/files//a", "") })
		}},
		// A stranger's answer is only slowed, so it is the log that names the limit.
		{name: "refusals of a stranger", most: 5*300 + 250, slack: 250, times: 2, named: "limits.peer.refusals_per_minute", send: func(w *world, n int) reply {
			if got := flood(n, http.StatusUnauthorized, func() reply { return w.visit("GET /proxy/acme/items", text("")) }); got.Status != http.StatusOK {
				return got
			}
			return ended(w.Try("audit", "--last", "10000", "--json"))
		}},
		{name: "connections of a stranger", most: 1024, times: 8, named: "the first was closed", send: func(w *world, n int) reply {
			conns := make([]net.Conn, n)
			for i := range conns {
				conns[i] = w.dial()
				defer conns[i].Close()
			}
			probe := head(w.address, "GET /healthz", text(""))
			last := exchange(conns[n-1], probe, text("")) // so all have been accepted
			if last.Status == http.StatusOK && exchange(conns[0], probe, text("")).Status == 0 {
				return reply{Body: "the first was closed"}
			}
			return last
		}},

		{name: "requests for the index of skills", most: 1200, times: 3, named: "limit is 1200", add: func(w *world, _ int) reply {
			return w.visit("GET /.well-known/skill-sharing", text(""))
		}},
		{name: "refused requests for skills", most: 300, served: http.StatusBadRequest, named: "limit is 300", add: func(w *world, _ int) reply {
			return w.visit("POST /skills/echo/invoke", text("{"), isJSON)
		}, prepare: oftenInvoked},
		{name: "invocations of a skill by all", most: 1200, times: 2, named: "limit is 1200", prepare: oftenInvoked, add: func(w *world, _ int) reply {
			return w.invoke("echo", "{}", kib)
		}},
		// A backend may be called after its invocation has been answered.
		{name: "executions under way", most: 64, served: http.StatusAccepted, fromUpstream: true, named: "Nothing was started", prepare: func(w *world) {
			w.configure("skills:\n", "skills:\n  slow: {access: public, limits: {per_caller: 1000}, backend: {url: \"https://api.acme.test/files/open\"}}\n")
		}, add: invokeSlow},
	}
}

var asMember = "Authorization: Bearer " + harness.LoginToken("mia")

// flood makes n calls, too many side by side for a wait to slow them. It returns a reply with another status than the usual one, if any.
func flood(n, usual int, call func() reply) reply {
	var left atomic.Int64
	left.Store(int64(n))
	odd := asReply(nil)
	var once sync.Once
	sideBySide(400, func() {
		for left.Add(-1) >= 0 {
			if got := call(); got.Status != usual {
				once.Do(func() { odd = got })
			}
		}
	})
	return odd
}

func sideBySide(n int, do func()) {
	var all sync.WaitGroup
	for range n {
		all.Go(do)
	}
	all.Wait()
}

// open makes a call whose reply stays open.
func (w *world) open(client *http.Client, base string) reply {
	request, err := http.NewRequestWithContext(w.T.Context(), http.MethodGet, base+"/files/open", nil)
	harness.Must(w.T, err)
	if client == w.overHTTP2 {
		request.Header.Set("Authorization", "Bearer "+w.bot.Env["PROCURA_TOKEN"])
	}
	response, err := client.Do(request)
	if err != nil || response.StatusCode != http.StatusOK {
		return harness.Read(response, err)
	}
	w.T.Cleanup(func() { _ = response.Body.Close() })
	return asReply(nil)
}

// withholdBody is a stranger's request over HTTP/2 whose body never comes.
func (w *world) withholdBody() reply {
	replies := make(chan reply, 2)
	ctx := httptrace.WithClientTrace(w.T.Context(), &httptrace.ClientTrace{Got100Continue: func() { replies <- reply{Status: http.StatusContinue} }})
	silence, writer := io.Pipe()
	context.AfterFunc(ctx, func() { _ = writer.Close() })
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+w.address+"/oauth/token", silence)
	harness.Must(w.T, err)
	request.Header = http.Header{"Expect": {"100-continue"}, "Content-Type": {"application/x-www-form-urlencoded"}}
	go func() { replies <- harness.Read(w.overHTTP2.Do(request)) }()
	return <-replies
}

// stalledMessage states a length, for which a request counts, and sends nothing.
func stalledMessage(size int) func(*world, int) reply {
	return func(w *world, _ int) reply {
		conn := w.dial()
		w.T.Cleanup(func() { _ = conn.Close() })
		got := exchange(conn, head(w.address, "POST /mcp/notes", body{size: size}, isJSON, w.handle(), "Expect: 100-continue"), text(""))
		if got.Status != http.StatusContinue {
			_ = conn.Close()
		}
		return got
	}
}

func withHosts(w *world) {
	w.Upstream(w.counting(serve), "*.many.test")
	w.configure("  bot:\n", "  bot:\n    hosts: [\"*.many.test\"]\n")
}

func invokeSlow(w *world, _ int) reply {
	return w.visit("POST /skills/slow/invoke", text(`{"caller":{"id":"partner","type":"service"},"skill_id":"slow","inputs":{}}`), isJSON)
}

func oftenInvoked(w *world) { w.configure("echo: {", "echo: {limits: {per_caller: 10000}, ") }

func TestAMembersLargeRequestsTakeTurns(t *testing.T) {
	t.Parallel()
	// Side by side, either lot would need several times the cap.
	capMiB, size, requests := usualCap, 16*mib, 24
	if *heavy {
		capMiB, size, requests = 1024, 96*mib, 8
	}
	w := newWorld(t, capMiB)
	sideBySide(requests, func() {
		if got := w.visit("POST /v1/status", padded("{", size, "}"), isJSON, asMember); got.Status != http.StatusOK {
			t.Errorf("got %d %.300s", got.Status, got.Body)
		}
	})
	w.stillServes(t)
}
