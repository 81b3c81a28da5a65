package audit_test

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	otlp "go.opentelemetry.io/proto/slim/otlp/collector/logs/v1"
	"google.golang.org/protobuf/proto"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/test/harness"
)

const collectorToken = "Bearer collector-0123456789"

// collector decodes with the protocol's own types, and counts each call that it is told of.
type collector struct {
	settings string
	down     atomic.Bool
	refused  atomic.Int64

	mu              sync.Mutex
	calls, outcomes map[string]int
}

func newCollector(t *testing.T) *collector {
	c := &collector{calls: map[string]int{}, outcomes: map[string]int{}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if c.down.Load() {
			c.refused.Add(1)
			w.Header().Set("Retry-After", "1")
			w.WriteHeader(http.StatusServiceUnavailable)
		} else if err := c.take(r.Body); err != nil || r.URL.Path != "/v1/logs" || r.Header.Get("Authorization") != collectorToken {
			t.Errorf("a request to %s with %v: %v", r.URL, r.Header, err)
		}
	}))
	t.Cleanup(server.Close)
	c.settings = "telemetry: {endpoint: " + server.URL + ", sample: 0, audit: true, headers: {Authorization: " + collectorToken + "}}\n"
	return c
}

func (c *collector) take(packed io.Reader) error {
	plain, err := gzip.NewReader(packed)
	if err != nil {
		return err
	}
	body, err := io.ReadAll(plain)
	if err != nil {
		return err
	}
	var request otlp.ExportLogsServiceRequest
	if err := proto.Unmarshal(body, &request); err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, record := range request.ResourceLogs[0].ScopeLogs[0].LogRecords {
		var e struct {
			audit.Event
			Of string `json:"outcome_of"`
		}
		if err := json.Unmarshal([]byte(record.Body.GetStringValue()), &e); err != nil {
			return err
		}
		if record.EventName == "procura.audit.event" && e.Path == "/items" && e.Agent == "bot" {
			c.calls[e.CorrelationID]++
		} else if record.EventName == "procura.audit.outcome" && e.Status == 200 {
			c.outcomes[e.Of]++
		}
	}
	return nil
}

// await waits for n calls with their outcomes, and returns how many came more than once.
func (c *collector) await(t *testing.T, n int) (repeated int) {
	t.Helper()
	harness.Eventually(t, "the collector has every call", func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		repeated = 0
		for _, times := range c.calls {
			repeated += times - 1
		}
		return len(c.calls) == n && len(c.outcomes) == n
	})
	return repeated
}

func pruneAll(w *harness.World, flags ...string) harness.Result {
	return w.Try(append([]string{"audit", "prune", "--before", time.Now().Add(time.Second).Format(time.RFC3339)}, flags...)...)
}

func TestTheExportOutlivesOutagesAndHoldsPruningBack(t *testing.T) {
	t.Parallel()
	c, w := newCollector(t), harness.New(t)
	prepare(w, c.settings)
	agent := bot(w)
	call(agent, 2)
	c.await(t, 2)
	c.down.Store(true)
	call(agent, 3)
	harness.Eventually(t, "the collector is tried", func() bool { return c.refused.Load() > 0 })
	harness.Expect(t, pruneAll(w), 0, "until the collector has taken them")
	harness.Expect(t, pruneAll(w, "--abandon-export"), 1, "still on")
	w.Procura("stop")
	c.down.Store(false)
	w.Procura("audit", "verify")
	if repeated := c.await(t, 5); repeated > 0 {
		t.Errorf("%d calls came again", repeated)
	}

	w.Configure(acme)
	call(w.Agent("bot"), 1)
	harness.Expect(t, pruneAll(w), 0, "--abandon-export")
	harness.Expect(t, pruneAll(w, "--abandon-export"), 0, "Removed")
	if left := w.Audit("--kind", "http"); len(left) > 0 {
		t.Errorf("left %v", left)
	}
	harness.Expect(t, w.Try("audit", "verify"), 0, "is whole")
}

func TestReplicasWriteCountAndExportOneLog(t *testing.T) {
	t.Parallel()
	c, f := newCollector(t), harness.NewFleet(t, 3)
	prepare(f.World, c.settings)
	agent := bot(f.Start().World)
	var callers sync.WaitGroup
	for _, r := range f.Replicas {
		callers.Go(func() { call(r.Pin(agent), 20) })
	}
	callers.Wait()
	if repeated := c.await(t, 60); repeated > 0 {
		t.Errorf("%d calls came again", repeated)
	}
	for _, r := range f.Replicas {
		callers.Go(func() { harness.Expect(t, r.Try("usage", "--json"), 0, `"calls":60`) })
	}
	callers.Wait()
	key, kept := save(f.World, "key", "audit", "key"), save(f.Replicas[1].World, "kept", "audit", "checkpoint")

	// Whichever of them led, and whatever they were in the middle of.
	survivor := f.Replicas[2]
	agent = survivor.Agent("bot")
	f.Replicas[0].Kill()
	f.Replicas[1].Link.Blackhole()
	call(survivor.Pin(agent), 5)
	c.await(t, 65)
	f.Replicas[1].Kill()
	f.Replicas[0].Start()
	for _, r := range []*harness.Replica{f.Replicas[0], survivor} {
		harness.Expect(t, r.Try("audit", "verify"), 0, "is whole")
		harness.Expect(t, r.Try("usage", "--json"), 0, `"calls":65`)
		harness.Expect(t, r.Try("audit", "verify", save(r.World, "export", "audit", "export"), "--key", key, "--checkpoint", kept), 0, "is consistent")
		if strings.Contains(r.Output(), collectorToken) {
			t.Error("the collector's token was logged")
		}
	}
}
