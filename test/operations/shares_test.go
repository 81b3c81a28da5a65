package operations_test

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

func turnedAway(t *testing.T, reply harness.Reply, limit string) {
	t.Helper()
	if reply.Status != http.StatusTooManyRequests || reply.Header.Get("Retry-After") != "1" || !strings.Contains(reply.Refusal().Message, "limits."+limit) {
		t.Errorf("want a refusal that names %s, got %+v", limit, reply)
	}
}

// refusalsOnRecord stops the broker, and returns the number of events and how many refusals they stand for.
func (w world) refusalsOnRecord(flags ...string) (events int, refusals int64) {
	w.Procura("stop")
	all := w.Audit(append(flags, "--decision", "deny")...)
	for _, e := range all {
		refusals += max(e.Count, 1)
	}
	return len(all), refusals
}

func TestARunAndItsFamilyHaveOnlySoManyCallsOpen(t *testing.T) {
	w := newWorld(t)
	slow, _ := w.streams()
	w.Configure(watchedConfig + "limits: {run: {calls: 4, streams: 2}}\n")
	greedy, modest := w.Agent("reader"), w.Agent("reader")
	child := w.Child(greedy, "reader")
	child.Transport.ForceAttemptHTTP2 = true
	open(t, child)
	open(t, child)
	turnedAway(t, child.Call("GET", "https://slow.test/", ""), "run.streams")
	open(t, greedy)
	last := open(t, greedy)
	for range 50 {
		turnedAway(t, greedy.Call("GET", "https://slow.test/", ""), "run.calls")
	}
	turnedAway(t, w.Child(greedy, "reader").Call("GET", "https://slow.test/", ""), "run.calls")
	turnedAway(t, w.OAuthClient("", "").Call("GET", "/agent/requests/req_1?wait=60", greedy.Env["PROCURA_TOKEN"], ""), "run.calls")
	slow.Saw(4)
	open(t, modest)

	harness.Must(t, last.Body.Close())
	w.awaitFigures(figures{"procura_open_calls": 4, "procura_limit_hits_total{limit=run.calls}": 52})
	open(t, greedy)
	if events, refusals := w.refusalsOnRecord(); refusals != 53 || events > 25 {
		t.Errorf("%d events stand for %d refusals", events, refusals)
	}
}

func TestNewTokensAndTasksGainNoConnections(t *testing.T) {
	w := newWorld(t)
	w.streams()
	w.Configure(watchedConfig + "limits: {run: {connections: 3}}\n")
	modest := w.Agent("reader")
	holder := func(task int) *harness.Agent {
		env := modest.Env
		bearer := w.Token("--agent", "reader", "--task", fmt.Sprint("task-", task))
		return harness.NewAgent(t, map[string]string{"HTTPS_PROXY": strings.Replace(env["HTTPS_PROXY"], env["PROCURA_TOKEN"], bearer, 1), "SSL_CERT_FILE": env["SSL_CERT_FILE"]})
	}
	first := open(t, holder(0))
	open(t, holder(1))
	open(t, holder(2))
	fourth := holder(3)
	turnedAway(t, fourth.Call("GET", "http://slow.test/", ""), "run.connections")
	contains(t, fourth.Call("GET", "https://slow.test/", "").Body, "Too Many Requests")
	open(t, modest)
	harness.Must(t, first.Body.Close())
	w.awaitFigures(figures{"procura_open_connections": 3})
	open(t, fourth)
}

func TestSilentConnectionsMakeWayForAnAgentAtTheSameAddress(t *testing.T) {
	w := newWorld(t)
	_, end := w.streams()
	w.Configure(watchedConfig + "limits: {peer: {connections: 5}}\n")
	bot := w.bot()
	stream := open(t, w.Agent("reader"))
	var silent []net.Conn
	for range 40 {
		conn, _ := bot.DialProxy()
		silent = append(silent, conn)
	}
	for _, conn := range silent[:35] {
		if _, err := conn.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
			t.Fatalf("a silent connection past the limit got %v", err)
		}
	}
	bot.Expect(http.StatusOK, "GET", items+"1", "")
	close(end)
	if reply := harness.Read(stream, nil); reply.Body != "begun ended" {
		t.Errorf("the oldest connection, which is a run's, got %+v", reply)
	}
}

func TestAFloodOfRefusalsIsSlowedAndEveryOneIsOnRecord(t *testing.T) {
	w := newWorld(t)
	w.Configure(acmeConfig + "limits: {run: {refusals_per_minute: 12}, peer: {refusals_per_minute: 12}}\n")
	modest, greedy, door := w.bot(), w.Agent("idle"), w.OAuthClient("", "")
	const callers, each, savedUp = 8, 25, 60
	statuses, mu := map[int]int{}, sync.Mutex{}
	var flooding sync.WaitGroup
	for i := range callers {
		flooding.Go(func() {
			for j := range each {
				reply := door.Call("GET", fmt.Sprintf("/proxy/acme/items/%d-%d", i, j), "no-handle", "")
				mu.Lock()
				statuses[reply.Status]++
				mu.Unlock()
			}
		})
	}
	for range savedUp {
		greedy.Expect(http.StatusForbidden, "GET", items+"1", "")
	}
	// These wait off their debt, and leave the run too deep in it for any further call.
	for range 2 * callers {
		go greedy.Call("GET", items+"1", "")
	}
	harness.Eventually(t, "all have arrived", func() bool { return w.figures()["procura_limit_hits_total{limit=run.refusals_per_minute}"] > 2 })
	turnedAway(t, w.Child(greedy, "idle").Call("GET", items+"1", ""), "run.refusals_per_minute")
	modest.Expect(http.StatusOK, "GET", items+"1", "")
	modest.Expect(http.StatusForbidden, "GET", "https://elsewhere.test/", "")
	flooding.Wait()
	w.acme.Saw(1)
	if statuses[http.StatusUnauthorized] != callers*each {
		t.Errorf("strangers got %v", statuses)
	}
	const sent = callers*each + savedUp + 2*callers + 2
	harness.Eventually(t, "all are refused", func() bool {
		got := w.figures()
		return got["procura_call_duration_seconds{decision=deny,door=proxy}"]+got["procura_call_duration_seconds{decision=deny,door=route}"] == sent
	})
	if events, refusals := w.refusalsOnRecord(); refusals != sent || events > sent-callers*each/2 {
		t.Errorf("%d events stand for %d refusals of %d", events, refusals, sent)
	}
}

func TestCertificatesAndNestedRunsAreMadeOnlySoFast(t *testing.T) {
	w := newWorld(t)
	w.Configure(watchedConfig + "limits: {run: {certificates_per_minute: 1, starts_per_minute: 1}}\n")
	greedy, modest := w.Agent("reader"), w.Agent("reader")
	shake := func(a *harness.Agent, i int) error {
		host := fmt.Sprintf("h%d.many.test", i)
		return a.Connect(host+":443", host).Handshake()
	}
	for i := range 5 {
		harness.Must(t, shake(w.Child(greedy, "reader"), i))
	}
	if shake(greedy, 5) == nil {
		t.Error("a sixth certificate was made")
	}
	harness.Must(t, errors.Join(shake(greedy, 0), shake(modest, 5)))
	harness.Eventually(t, "the log says why", func() bool {
		return strings.Contains(w.Procura("audit", "--json").Stdout, "limits.run.certificates_per_minute")
	})
	sixth := w.Command(harness.EnvArgs("reader")...)
	sixth.Env = append(sixth.Env, "PROCURA_TOKEN="+greedy.Env["PROCURA_TOKEN"])
	harness.Expect(t, harness.Finish(sixth), 1, "limits.run.starts_per_minute")
	w.Child(modest, "reader")
}

func TestASandboxsConnectionsAndLookupsCountForItsFamily(t *testing.T) {
	w := newWorld(t)
	w.streams()
	w.Configure(watchedConfig + "limits: {run: {connections: 2, sightings_per_minute: 2}}\n")
	harness.NeedSandbox(t)
	w.Procura("run", "--agent", "reader", "--", "bash", "-c", `
		exec 3<>/dev/tcp/slow.test/443 4<>/dev/tcp/slow.test/443 5<>/dev/tcp/slow.test/443 6<>/dev/tcp/slow.test/443
		for fd in 3 4 5 6; do read -t 0.2 -u $fd; done
		for i in {1..40}; do getent ahostsv4 n$i.many.test; done; true`)
	named, all := 0, int64(0)
	for _, e := range w.Audit("--kind", "dns") {
		if all += max(e.Count, 1); e.Host != "" {
			named++
		}
	}
	if named > 12 || all < 40 {
		t.Errorf("%d events name a host, of %d lookups", named, all)
	}
	contains(t, w.Procura("audit", "--kind", "tcp", "--json").Stdout, "limits.run.connections")
	w.awaitFigures(figures{"procura_open_connections": 0})
}

func TestBadOperationalSettingsNameTheirLine(t *testing.T) {
	w := newWorld(t)
	for yaml, want := range map[string]string{
		"limits: {run: {calls: 0}}":                                "from 1 to",
		"limits: {run: {call: 5}}":                                 "calls",
		"telemetry: {endpoint: \"collector.test:4318\"}":           "write a URL",
		"telemetry: {endpoint: \"http://c.test/v1/traces\"}":       "base URL",
		"telemetry: {endpoint: \"http://u:hunter2@c.test\"}":       "no user",
		"telemetry: {sample: 5}":                                   "from 0 to 1",
		"telemetry: {audit: true}":                                 "no collector",
		"telemetry: {headers: {\"Authorization hunter2\": \"x\"}}": "one word",
	} {
		w.Configure(yaml)
		result := w.Try("serve")
		harness.Expect(t, result, 1, "procura.yaml:4", want)
		lacks(t, result.Stderr, "hunter2")
	}
}

func TestStrangersHaveOnlySoManyStreamsOpen(t *testing.T) {
	w := newWorld(t)
	w.Configure(acmeConfig + "limits: {peer: {streams: 3}}\n")
	bot, broker := w.bot(), w.Status().URL
	bot.Transport.Proxy, bot.Transport.Protocols = nil, new(http.Protocols)
	bot.Transport.Protocols.SetUnencryptedHTTP2(true)
	for range 4 {
		endless, writer := io.Pipe()
		t.Cleanup(func() { _ = writer.Close() })
		go func() {
			harness.Read(bot.Client.Post(broker+"/oauth/token", "application/x-www-form-urlencoded", endless))
		}()
	}
	w.awaitFigures(figures{"procura_limit_hits_total{limit=peer.streams}": 1})
	contains(t, bot.Expect(http.StatusTooManyRequests, "GET", broker+"/", "").Body, "limits.peer.streams")
	bot.Expect(http.StatusOK, "GET", broker+"/readyz", "")
	bot.Expect(http.StatusOK, "GET", broker+"/proxy/acme/items/1", "", "Authorization: Bearer "+bot.Env["PROCURA_TOKEN"])
}

func TestWhatALimitTurnsAwayIsCountedForTheRunThatSentIt(t *testing.T) {
	w := newWorld(t)
	_, end := w.streams()
	defer close(end)
	w.Configure(watchedConfig + "limits: {run: {calls: 1}}\n")
	parent := w.Agent("reader")
	child := w.Child(parent, "reader")
	defer open(t, parent).Body.Close()
	for _, a := range []*harness.Agent{parent, parent, child, child, child} {
		turnedAway(t, a.Call("GET", items+"1", ""), "run.calls")
	}
	if _, refusals := w.refusalsOnRecord("--run", child.Env["PROCURA_RUN"]); refusals != 3 {
		t.Errorf("the log has %d of the sub-agent's 3 refusals", refusals)
	}
}
