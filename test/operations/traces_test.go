package operations_test

import (
	"compress/gzip"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	collectortrace "go.opentelemetry.io/proto/slim/otlp/collector/trace/v1"
	traces "go.opentelemetry.io/proto/slim/otlp/trace/v1"
	"google.golang.org/protobuf/proto"

	"github.com/procura-broker/procura/test/harness"
)

const (
	traceID     = "0af7651916cd43dd8448eb211c80319c"
	traceparent = "Traceparent: 00-" + traceID + "-b7ad6b7169203331-01"
)

// spanSink takes traces on loopback, which no entry of upstreams names. It turns the first request away.
type spanSink struct {
	*httptest.Server
	mu       sync.Mutex
	requests int
	heads    string
	raw      string
	spans    []*traces.Span
}

func newSpanSink(t *testing.T) *spanSink {
	s := &spanSink{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.requests++; s.requests == 1 {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		unpacked, err := gzip.NewReader(r.Body)
		if err != nil {
			t.Error(err)
			return
		}
		body, _ := io.ReadAll(unpacked)
		var export collectortrace.ExportTraceServiceRequest
		if err := proto.Unmarshal(body, &export); err != nil {
			t.Error(err)
			return
		}
		s.heads, s.raw = fmt.Sprint(r.URL, r.Header), s.raw+string(body)
		s.spans = append(s.spans, export.GetResourceSpans()[0].GetScopeSpans()[0].GetSpans()...)
	}))
	t.Cleanup(s.Close)
	return s
}

// call waits for the span of an audit event, and returns it with the names of its steps in order.
func (s *spanSink) call(t *testing.T, correlationID string) (call *traces.Span, steps string) {
	t.Helper()
	harness.Eventually(t, "the span arrives", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		i := slices.IndexFunc(s.spans, func(span *traces.Span) bool { return attribute(span, "procura.correlation_id") == correlationID })
		if i < 0 {
			return false
		}
		call = s.spans[i]
		for _, span := range s.spans {
			if slices.Equal(span.GetParentSpanId(), call.GetSpanId()) && slices.Equal(span.GetTraceId(), call.GetTraceId()) {
				steps = span.GetName() + " " + steps
			}
		}
		return true
	})
	return call, strings.TrimSpace(steps)
}

func attribute(span *traces.Span, key string) string {
	for _, a := range span.GetAttributes() {
		if a.GetKey() == key {
			return a.GetValue().GetStringValue()
		}
	}
	return ""
}

func TestEachCallIsASpanWithItsStepsAndNoneOfTheAgentsText(t *testing.T) {
	w, sink := newWorld(t), newSpanSink(t)
	w.write(w.file("collector.headers"), "# for the collector\r\nAuthorization: Bearer collector-key\r\n")
	w.Configure(watchedConfig + fmt.Sprintf("telemetry: {endpoint: %q, headers_file: collector.headers, attributes: {service.name: edge-broker}}\n", sink.URL))
	bot, reader := w.bot(), w.Agent("reader")
	bot.Expect(http.StatusOK, "GET", items+"planted?q=planted", "", traceparent, "Tracestate: a=planted", "Baggage: a=planted")
	refused := bot.Expect(http.StatusForbidden, "PLANTED", "https://planted.test/planted", "", "Traceparent: 00-planted-planted-01")
	done := make(chan harness.Reply)
	go func() { done <- reader.Call("POST", items+"2", "planted") }()
	w.Procura("approve", w.AwaitHeld().ID)
	<-done
	// The collector is the broker's to reach, and not for that reason an agent's.
	bot.Expect(http.StatusForbidden, "POST", sink.URL+"/v1/traces", "")

	allowed := w.Audit("--kind", "http", "--decision", "allow")
	span, steps := sink.call(t, allowed[0].CorrelationID)
	if hex.EncodeToString(span.GetTraceId()) != traceID || hex.EncodeToString(span.GetParentSpanId()) != "b7ad6b7169203331" ||
		span.GetName() != "proxy acme" || attribute(span, "procura.agent") != "bot" || steps != "classify decide credential record upstream relay" {
		t.Errorf("got %v with the steps %q", span, steps)
	}
	if _, steps = sink.call(t, allowed[1].CorrelationID); steps != "classify decide approve credential record upstream relay" {
		t.Errorf("a held call has the steps %q", steps)
	}
	span, steps = sink.call(t, refused.Refusal().CorrelationID)
	if span.GetParentSpanId() != nil || attribute(span, "error.type") != "aap_domain_not_allowed" || attribute(span, "procura.decision") != "deny" || steps != "classify decide" {
		t.Errorf("got %v with the steps %q", span, steps)
	}
	w.Procura("stop")
	sink.Close()
	contains(t, sink.heads+sink.raw, "/v1/traces", "Bearer collector-key", "application/x-protobuf", "edge-broker")
	lacks(t, strings.ToLower(sink.raw), "planted", token, strings.ToLower(bot.Env["PROCURA_TOKEN"]))
}

func TestVariablesSetUpTracingAndNoAgentForcesASample(t *testing.T) {
	w, sink := newWorld(t), newSpanSink(t)
	sink.requests = 1
	w.set("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", sink.URL+"/own/path")
	w.set("OTEL_EXPORTER_OTLP_HEADERS", "x-key=one%20two")
	w.set("OTEL_SERVICE_NAME", "from-the-variable")
	bot := w.bot()
	bot.Expect(http.StatusOK, "GET", items+"1", "", traceparent)
	if w.Procura("stop"); len(sink.spans) > 0 {
		t.Fatal("a broker that a command started has heeded the shell's variables")
	}

	w.set("OTEL_TRACES_SAMPLER", "parentbased_traceidratio")
	w.set("OTEL_TRACES_SAMPLER_ARG", "0.000000001")
	serve := start(t, w.Command("serve"))
	serve.await(t, "serving")
	bot = w.Agent("bot")
	for range 20 {
		bot.Expect(http.StatusOK, "GET", items+"1", "", traceparent)
	}
	w.Configure(acmeConfig + "telemetry: {sample: 100%}\n")
	w.Procura("runs")
	bot.Expect(http.StatusOK, "GET", items+"2", "", traceparent)
	w.Procura("stop")
	harness.Expect(t, serve.finish(), 0)
	sink.Close()
	if contains(t, sink.heads+sink.raw, "/own/path", "X-Key:[one two]", "from-the-variable"); len(sink.spans) != 7 {
		t.Errorf("got %d spans, want those of the last call alone", len(sink.spans))
	}
}
