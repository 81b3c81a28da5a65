//go:build linux

package limits_test

import (
	"crypto/rand"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/test/harness"
)

// patience is a limit on time that no clock of a test can shorten.
type patience struct {
	name string
	most time.Duration
	// stall returns once the broker has given up, with what it then said.
	stall func(w *world) string
	named string
	// alone gives it a broker of its own, where no other case has a sandbox.
	alone bool
}

func patiences() []patience {
	return []patience{
		{name: "a head", most: time.Minute, stall: func(w *world) string { return silentAfter(w.dial(), "GET /healthz HTTP/1.1\r\n") }},
		{name: "a head at the proxy", most: time.Minute, stall: func(w *world) string { return silentAfter(w.bot.Connect(acme+":443", acme), "GET /items HTTP/1.1\r\n") }},
		{name: "a stranger's body", most: time.Minute, stall: func(w *world) string {
			return silentAfter(w.dial(), head(w.address, "POST /skills/echo/invoke", body{size: kib}, isJSON))
		}},
		{name: "an OAuth body", most: 30 * time.Second, named: "cut short", stall: func(w *world) string {
			return silentAfter(w.dial(), head(w.address, "POST /oauth/token", body{size: kib}, isForm))
		}},
		{name: "a turn at the API", most: time.Minute, named: "Conflict", stall: func(w *world) string {
			// Each sends enough to need a turn, so whichever comes second waits for it.
			said := make(chan string, 2)
			for range 2 {
				conn, start := w.dial(), padded("{", 3*mib, "")
				defer conn.Close()
				go func() {
					said <- http.StatusText(exchange(conn, head(w.address, "POST /v1/status", body{size: 4 * mib}, isJSON, asMember), start).Status)
				}()
			}
			return <-said
		}},
		{name: "an MCP message", most: time.Minute, stall: func(w *world) string {
			start, _ := w.toolCall("letters", 1, kib, "")
			return silentAfter(w.dial(), start)
		}},
		{name: "silence after a CONNECT", most: 30 * time.Second, stall: func(w *world) string { return silentAfter(w.bot.Connect(acme+":443", acme).NetConn(), "") }},
		{name: "an idle connection", most: 10 * time.Minute, named: "200 OK", stall: func(w *world) string { return silentAfter(w.dial(), head(w.address, "GET /healthz", text(""))) }},
		{name: "a provider's reply", most: 30 * time.Second, named: "30 seconds", stall: func(w *world) string {
			return w.mint("https://" + acme + "/files/silent").Body
		}},
		{name: "the command of a store", most: 20 * time.Second, named: "longer than 20s", alone: true, stall: func(w *world) string {
			return w.Try("connect", "acme", "--account", "stored", "--from-command", "--", "sleep", "3600").Stderr
		}},
		{name: "a notification", most: 15 * time.Second, named: "webhook", stall: func(w *world) string { return w.command("notify", "test").Body }},
		{name: "a package tool", most: 15 * time.Second, named: "did not answer in time", stall: func(w *world) string {
			cmd := w.Command("packages")
			cmd.Env = append(cmd.Env, "PATH="+filepath.Join(w.Home, "bin"))
			return ended(harness.Finish(cmd)).Body
		}},
		{name: "the start of a local MCP server", most: 2 * time.Minute, named: "did not start and answer within the limit of 2 minutes", stall: func(w *world) string {
			fetch, err := api.FetchMCPServer.One(w.T.Context(), w.asOwner, api.ByID{ID: "mute"})
			return fmt.Sprint(fetch.Problem, err)
		}},
		{name: "a skill's preferred wait", most: time.Minute, named: "202 Accepted", stall: func(w *world) string {
			const request = `{"caller":{"id":"partner","type":"service"},"skill_id":"slow","inputs":{}}`
			return silentAfter(w.dial(), head(w.address, "POST /skills/slow/invoke", text(request), isJSON, "Prefer: wait=600", "Connection: close")+request)
		}},
		{name: "a wait for an answer", most: 300 * time.Second, named: "pending", stall: func(w *world) string {
			asked := w.visit("POST /agent/requests", text(`{"connector":"slack","permissions":["chat:write"],"reason":"To post"}`), isJSON, w.handle())
			return silentAfter(w.dial(), head(w.address, "GET /agent/requests/"+member(asked, "request_id")+"?wait=300", text(""), w.handle(), "Connection: close"))
		}},
		{name: "a paused MCP call", most: 10 * time.Minute, named: "over 10 minutes old", stall: func(w *world) string {
			resume := func(paused reply) reply {
				return w.send(w.toolCall("question", 0, kib, fmt.Sprintf(`"inputResponses":{"a":{"action":"decline"}},"requestState":%q,`, member(paused, "requestState"))))
			}
			early, late := w.pause(), w.pause()
			time.Sleep(9 * time.Minute)
			if got := resume(early); got.Status != http.StatusOK {
				return "too soon: " + fmt.Sprint(got.Status)
			}
			time.Sleep(90 * time.Second)
			return resume(late).Body
		}},
	}
}

// withSilentHelpers adds a webhook, a local MCP server and an npm, none of which answers.
func withSilentHelpers(w *world) {
	bin := filepath.Join(w.Home, "bin")
	harness.Must(w.T, errors.Join(os.Mkdir(bin, 0o700), os.WriteFile(filepath.Join(bin, "npm"), []byte("#!/bin/sh\nexec /bin/sleep 3600\n"), 0o700)))
	key := base64.StdEncoding.EncodeToString([]byte(rand.Text()))
	w.configure("mcp_servers:\n", `notifications: {desktop: false, webhook: {url: "https://api.acme.test/files/silent", secret: whsec_`+key+"}}\n"+
		"mcp_servers:\n  mute: {command: [sleep, \"3600\"]}\n")
}

// silentAfter returns all that comes until the connection is closed.
func silentAfter(conn net.Conn, sent string) string {
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(10*time.Minute + 2*deadline))
	fmt.Fprint(conn, sent)
	got, _ := io.ReadAll(conn) // a reset ends it too
	return string(got)
}

func member(of reply, name string) string {
	if found := regexp.MustCompile(`"` + name + `": ?"([^"]*)"`).FindStringSubmatch(of.Body); found != nil {
		return found[1]
	}
	return ""
}

func TestEachStallEndsInItsTime(t *testing.T) {
	needHeavy(t)
	t.Parallel()
	harness.NeedSandbox(t)
	w := newWorld(t, usualCap)
	withSizes(w)
	withSilentHelpers(w)
	w.configure("skills:\n", "skills:\n  slow: {access: public, timeout: 1h, backend: {url: \"https://api.acme.test/files/silent\"}}\n")
	var all sync.WaitGroup // all at once, however few processors there are
	for _, p := range patiences() {
		all.Go(func() {
			t.Run(p.name, func(t *testing.T) {
				w := w
				if p.alone {
					w = newWorld(t, usualCap)
					defer w.stillServes(t)
				}
				began := time.Now()
				said := p.stall(w)
				if took := time.Since(began); took < p.most || took > p.most+deadline || !strings.Contains(said, p.named) {
					t.Errorf("want an end with %q after %s; got one after %s with %.400q", p.named, p.most, took, said)
				}
			})
		})
	}
	all.Wait()
	w.stillServes(t)
}
