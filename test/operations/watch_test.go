package operations_test

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus/testutil/promlint"
	dto "github.com/prometheus/client_model/go"
	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"github.com/procura-broker/procura/test/harness"
)

// figures has each sample's value by its name and labels, as in `procura_calls_total{connector=acme,decision=allow,door=proxy}`.
type figures map[string]float64

// parseFigures holds the text to Prometheus's own parser and linter.
func parseFigures(t testing.TB, text string) figures {
	t.Helper()
	parser := expfmt.NewTextParser(model.LegacyValidation)
	families, err := parser.TextToMetricFamilies(strings.NewReader(text))
	harness.Must(t, err)
	if problems, err := promlint.New(bytes.NewBufferString(text)).Lint(); err != nil || len(problems) > 0 {
		t.Errorf("the linter says %v, %v", problems, err)
	}
	all := figures{}
	for name, family := range families {
		for _, m := range family.GetMetric() {
			all[name+labelsOf(m)] = m.GetCounter().GetValue() + m.GetGauge().GetValue() + float64(m.GetHistogram().GetSampleCount())
		}
	}
	return all
}

func labelsOf(m *dto.Metric) string {
	var pairs []string
	for _, label := range m.GetLabel() {
		pairs = append(pairs, label.GetName()+"="+label.GetValue())
	}
	if slices.Sort(pairs); pairs == nil {
		return ""
	}
	return "{" + strings.Join(pairs, ",") + "}"
}

func (w world) figures() figures { return parseFigures(w.T, w.Procura("metrics").Stdout) }

func (w world) awaitFigures(want figures) {
	w.T.Helper()
	harness.Eventually(w.T, fmt.Sprint("the metrics have ", want), func() bool {
		got := w.figures()
		for name, value := range want {
			if figure, ok := got[name]; !ok || figure != value {
				return false
			}
		}
		return true
	})
}

// streams maps slow.test to a service whose replies begin at once, and end when the channel is closed.
func (w world) streams() (*harness.Upstream, chan struct{}) {
	end := make(chan struct{})
	return w.Upstream(func(rw http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprint(rw, "begun ")
		_ = http.NewResponseController(rw).Flush()
		select {
		case <-end:
			_, _ = fmt.Fprint(rw, "ended")
		case <-r.Context().Done():
		}
	}, "slow.test"), end
}

// watchedConfig adds an agent that reads slow.test, and asks before it writes to acme.
const watchedConfig = acmeConfig + `  reader:
    hosts: [slow.test, "*.many.test"]
    permission_policies:
      acme: {items:write: ask}
`

// open begins a call to slow.test.
func open(t *testing.T, a *harness.Agent) *http.Response {
	t.Helper()
	reply, err := a.Client.Get("https://slow.test/")
	harness.Must(t, err)
	t.Cleanup(func() { _ = reply.Body.Close() })
	if reply.StatusCode != http.StatusOK {
		t.Fatalf("got %+v", harness.Read(reply, nil))
	}
	return reply
}

func TestMetricsCountCallsAndStayBoundedWhateverAnAgentSends(t *testing.T) {
	w := newWorld(t)
	w.LookupServer("notes.test")
	_, end := w.streams()
	w.Configure(watchedConfig + "      notes: {}\nmcp_servers: {notes: {url: \"https://notes.test/mcp\"}}\n")
	bot, reader := w.bot(), w.Agent("reader")
	w.Procura("mcp", "review", "notes", "--approve", "--trust-hints")
	const upkeep = "procura_calls_total{connector=notes,decision=allow,door=mcp}"
	if w.figures()[upkeep] == 0 {
		t.Error("asking an MCP server for its tools is not counted")
	}
	for range 3 {
		bot.Expect(http.StatusOK, "GET", items+"1", "")
	}
	door := w.OAuthClient("", "")
	door.Call("GET", "/proxy/acme/items/1", bot.Env["PROCURA_TOKEN"], "")
	for i := range 20 {
		bot.Expect(http.StatusForbidden, fmt.Sprint("VERB", i), fmt.Sprintf("https://planted-%d.test/planted", i), "")
		door.Call("GET", fmt.Sprint("/proxy/planted", i, "/"), "planted", "")
	}
	stream := open(t, reader)
	go reader.Call("POST", items+"1", "")
	held := w.AwaitHeld()
	w.awaitFigures(figures{
		"procura_calls_total{connector=acme,decision=allow,door=proxy}": 3, "procura_calls_total{connector=acme,decision=allow,door=route}": 1,
		"procura_calls_total{connector=,decision=deny,door=proxy}": 20, "procura_calls_total{connector=,decision=deny,door=route}": 20,
		"procura_call_duration_seconds{decision=allow,door=proxy}": 3,
		"procura_open_calls": 2, "procura_open_streams": 1, "procura_live_runs": 2, "procura_ready": 1, "procura_replica_current": 1, "procura_replicas": 1,
		"procura_pending_approvals": float64(len(w.Requests())),
	})
	text := w.Procura("metrics").Stdout
	lacks(t, text, "planted", "VERB", token)
	got := parseFigures(t, text)
	for _, name := range []string{"go_goroutines", "process_open_fds", "procura_open_connections", "procura_audit_commit_duration_seconds"} {
		if got[name] <= 0 {
			t.Errorf("%s is %v", name, got[name])
		}
	}
	close(end)
	harness.Read(stream, nil)
	w.Procura("reject", held.ID)
	w.awaitFigures(figures{"procura_open_calls": 0, "procura_open_streams": 0})
}

func TestOnlyThoseWhoAreMeantToReadTheMetrics(t *testing.T) {
	w := newWorld(t)
	bot := w.bot()
	status := w.Status()
	if reply := harness.Read(http.Get(status.URL + "/metrics")); strings.Contains(reply.Body, "go_goroutines") || status.Listeners.Metrics != "" {
		t.Errorf("by default a stranger got %+v from %+v", reply, status.Listeners)
	}
	inRun := w.Command("metrics")
	inRun.Env = append(inRun.Env, "PROCURA_TOKEN="+bot.Env["PROCURA_TOKEN"])
	harness.Expect(t, harness.Finish(inRun), 1)
	w.Procura("stop")

	w.write(w.file("metrics.token"), "\uFEFFa-token-for-the-scraper\r\n")
	w.Configure(acmeConfig + "telemetry: {metrics_token_file: metrics.token}\n")
	w.write(w.file("procura.yaml"), strings.Replace(w.read(w.file("procura.yaml")), "listen: {", `listen: {metrics: "127.0.0.1:0", `, 1))
	w.Procura("runs")
	port := w.OAuthClient("", "")
	port.URL = "http://" + w.Status().Listeners.Metrics
	for path, want := range map[string]int{"/metrics": 401, "/readyz": 200, "/healthz": 200, "/": 404, "/proxy/acme/items/1": 404} {
		if reply := port.Call("GET", path, bot.Env["PROCURA_TOKEN"], ""); reply.Status != want {
			t.Errorf("%s: got %+v, want %d", path, reply, want)
		}
	}
	if got := parseFigures(t, port.Call("GET", "/metrics", "a-token-for-the-scraper", "").Body); got["procura_ready"] != 1 {
		t.Errorf("got %v", got)
	}
	w.acme.Saw(0)
}

func TestAReplicaWithoutItsDatabaseIsAliveButNotReady(t *testing.T) {
	t.Parallel()
	r := harness.NewFleet(t, 1).Start().Replicas[0]
	probe := func(path string) harness.Reply { return harness.Read(http.Get(r.URL() + path)) }
	harness.Eventually(t, "it is ready", func() bool { return probe("/readyz").Body == "ok\n" })
	r.Link.Cut()
	var reply harness.Reply
	harness.Eventually(t, "it says why it is not ready", func() bool {
		reply = probe("/readyz")
		return strings.HasPrefix(reply.Body, "the database does not answer\n") && strings.HasSuffix(reply.Body, "this replica is not current\n")
	})
	if lacks(t, reply.Body, "127.0.0.1", "postgres"); reply.Status != http.StatusServiceUnavailable || probe("/healthz").Body != "ok\n" {
		t.Errorf("got %+v and %+v", reply, probe("/healthz"))
	}
	r.Link.Mend()
	harness.Eventually(t, "it is ready again", func() bool { return probe("/readyz").Status == http.StatusOK })
}
