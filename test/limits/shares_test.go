//go:build linux

package limits_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

// shareLimits are the shares and rates, at their defaults, and the limits of consent and of a sandbox. All are heavy.
func shareLimits() []limit {
	return []limit{
		{name: "open calls of a run", most: 2048, times: 2, cap: 768, exhausts: true, named: "limits.run.calls", prepare: func(w *world) {
			w.configure("approvals:", "limits: {run: {connections: 8192}}\napprovals:")
		}, add: func(w *world, _ int) reply { return w.open(w.bot.Client, "https://"+acme) }},
		{name: "HTTP/2 streams of a run", most: 512, named: "limits.run.streams", add: func(w *world, _ int) reply {
			return w.open(w.overHTTP2, "http://"+w.address+"/proxy/acme")
		}},
		{name: "HTTP/2 streams of a stranger", most: 1024, served: http.StatusContinue, named: "limits.peer.streams", add: func(w *world, _ int) reply { return w.stall() }},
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
		}, add: func(w *world, _ int) reply {
			return w.visit("POST /skills/slow/invoke", text(`{"caller":{"id":"partner","type":"service"},"skill_id":"slow","inputs":{}}`), isJSON)
		}},

		{name: "refused OAuth requests", most: 600, served: http.StatusBadRequest, named: "limit is 600", prepare: withClient, add: func(w *world, _ int) reply {
			return w.client.Ask("none").Reply
		}},
		{name: "exchanges of a client", most: 600, slack: 1, times: 3, named: "limit is 600", prepare: withClient, add: func(w *world, _ int) reply {
			return w.client.Ask("urn:ietf:params:oauth:grant-type:token-exchange", harness.Subject(w.token)...).Reply
		}},
		{name: "redirect URI", most: 512, served: http.StatusCreated, named: "512 characters", send: func(w *world, n int) reply {
			const start = "http://127.0.0.1/"
			return w.visit("POST /oauth/register", text(`{"redirect_uris":["`+start+strings.Repeat("a", n-len(start))+`"]}`), isJSON)
		}},
		{name: "state of a consent", most: 4 * kib, served: http.StatusSeeOther, named: "4096 bytes", prepare: withClient, send: func(w *world, n int) reply {
			return w.authorize("state=" + strings.Repeat("a", n))
		}},
		{name: "scopes of a consent", most: 4000, times: 2, served: http.StatusSeeOther, named: "limit is 4000", prepare: withClient, send: func(w *world, n int) reply {
			return w.authorize("scope=" + strings.Repeat("openid+", n))
		}},
		{name: "waiting consents", most: 100, served: http.StatusSeeOther, named: "limit is 100 from one address", prepare: withClient, add: func(w *world, _ int) reply {
			return w.authorize("state=a")
		}},

		{name: "lookups of a sandbox", most: 600, slack: 100, named: "too many to list", prepare: withHosts, send: func(w *world, n int) reply {
			return w.sandboxed("dns", fmt.Sprintf("getent ahostsv4 n{1..%d}.many.test", n))
		}},
	}
}

var asMember = "Authorization: Bearer " + harness.LoginToken("mia")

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

// stall is a stranger's request over HTTP/2 whose body never comes.
func (w *world) stall() reply {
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

func oftenInvoked(w *world) { w.configure("echo: {", "echo: {limits: {per_caller: 10000}, ") }

func withClient(w *world) {
	w.configure("approvals:", "oauth:\n  clients:\n    worker: {agent: bot, "+w.ClientSecret()+", grants: [client_credentials, token_exchange]}\n"+
		"    app: {agent: bot, public: true, grants: [authorization_code], redirect_uris: [\"http://127.0.0.1/back\"]}\napprovals:")
	w.client = w.OAuthClient("worker", harness.ClientSecret)
	w.token = w.client.Credentials()
}

// authorize counts a redirect with an error as a refusal.
func (w *world) authorize(parameter string) reply {
	got := w.visit("GET /oauth/authorize?response_type=code&client_id=app&code_challenge_method=S256&code_challenge="+strings.Repeat("A", 43)+"&"+parameter, text(""))
	if next, _ := url.QueryUnescape(got.Header.Get("Location")); strings.Contains(next, "error=") {
		return reply{Body: next}
	}
	return got
}

// sandboxed runs a script, and returns the events of a kind, which say what a limit has held back.
func (w *world) sandboxed(kind, script string) reply {
	w.Procura("run", "--agent", "bot", "--", "bash", "-c", script+"; true")
	return ended(w.Try("audit", "--kind", kind, "--json"))
}

func TestAMembersLargeRequestsTakeTurns(t *testing.T) {
	t.Parallel()
	// Side by side, either lot would need several times the cap.
	capMiB, size, requests := usualCap, 16*mib, 24
	if *heavy {
		capMiB, size, requests = 1024, 96*mib, 8
	}
	w := newWorld(t, capMiB)
	var all sync.WaitGroup
	for range requests {
		all.Go(func() {
			if got := w.visit("POST /v1/status", padded("{", size, "}"), isJSON, asMember); got.Status != http.StatusOK {
				t.Errorf("got %d %.300s", got.Status, got.Body)
			}
		})
	}
	all.Wait()
	w.stillServes(t)
}
