//go:build linux

package limits_test

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"testing"
	"time"

	otlp "go.opentelemetry.io/proto/slim/otlp/collector/logs/v1"
	"google.golang.org/protobuf/proto"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/test/harness"
)

// recordLimits are on what is made of the log. All are heavy.
func recordLimits() []limit {
	return []limit{
		{name: "hosts whose last use is known", most: 2000, times: 2, fromUpstream: true, named: "not known", prepare: func(w *world) {
			w.Upstream(w.counting(serve), "first.test", "*.many.test")
			w.configure("approvals:", "limits: {run: {certificates_per_minute: 10000}}\napprovals:")
		}, send: (*world).lastUse},
	}
}

// lastUse has a new agent use n hosts, and says whether the use of the first is known.
func (w *world) lastUse(n int) reply {
	name := fmt.Sprint("a", n)
	w.configure("agents:\n", "agents:\n  "+name+": {hosts: [first.test, \"*.many.test\"]}\n")
	agent := w.Agent(name)
	agent.Expect(http.StatusOK, "GET", "https://first.test/", "")
	time.Sleep(time.Second) // uses are kept to the second
	for i := range n - 1 {
		agent.Expect(http.StatusOK, "GET", fmt.Sprintf("https://h%d.many.test/", i), "", "Connection: close")
	}
	for _, line := range harness.List[api.PolicyLine](w.World, "policy", "show", name) {
		if line.Target == "first.test" && !line.LastUsed.IsZero() {
			return asReply(nil)
		}
	}
	return reply{Body: "not known"}
}

func TestABacklogIsExportedInBoundedRequests(t *testing.T) {
	needHeavy(t)
	t.Parallel()
	const calls, mostRecords, mostBytes = 10_000, 2000, mib + 4*kib // the last record may pass it
	w := newWorld(t, usualCap)
	for range calls {
		w.bot.Expect(http.StatusOK, "GET", "https://"+acme+"/items", "")
	}
	counts := make(chan int, 2*calls)
	w.Upstream(func(_ http.ResponseWriter, r *http.Request) {
		var request otlp.ExportLogsServiceRequest
		plain, err := gzip.NewReader(r.Body)
		if r.URL.Path != "/v1/logs" || err != nil {
			return
		}
		packed, err := io.ReadAll(plain)
		if errors.Join(err, proto.Unmarshal(packed, &request)) != nil {
			return // cut short, so it comes again
		}
		records, size := request.ResourceLogs[0].ScopeLogs[0].LogRecords, 0
		for _, record := range records {
			size += len(record.Body.GetStringValue())
		}
		if len(records) > mostRecords || size > mostBytes {
			t.Errorf("a request has %d records, with %d bytes of bodies", len(records), size)
		}
		counts <- len(records)
	}, "otel.acme.test")
	w.configure("approvals:", "telemetry: {endpoint: \"https://otel.acme.test\", sample: 0, audit: true}\napprovals:")
	late := time.After(deadline)
	for taken := 0; taken < calls; {
		select {
		case records := <-counts:
			taken += records
		case <-late:
			t.Fatalf("only %d records have come", taken)
		}
	}
	w.stillServes(t)
}
