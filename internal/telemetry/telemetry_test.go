package telemetry

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/audit"
)

const example = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"

func TestOnlyAWellFormedTraceparentIsJoined(t *testing.T) {
	for header, want := range map[string]bool{
		example: true, "01" + example[2:] + "-more": true,
		example + "-more": false, "ff" + example[2:]: false, strings.ToUpper(example): false, example[:54]: false, "": false,
		strings.Replace(example, "16cd", "16zd", 1):               false,
		"00-00000000000000000000000000000000-b7ad6b7169203331-01": false, "00-0af7651916cd43dd8448eb211c80319c-0000000000000000-01": false,
	} {
		if _, got := parseParent(header); got != want {
			t.Errorf("%q: got %v", header, got)
		}
	}
}

func FuzzTraceparent(f *testing.F) {
	f.Add(example)
	f.Fuzz(func(t *testing.T, header string) {
		if p, ok := parseParent(header); ok && header[3:52] != fmt.Sprintf("%x-%x", p.trace, p.span) {
			t.Errorf("%q was read as %x", header, p)
		}
	})
}

func TestALeakIsNotCarriedOnInItsTraceID(t *testing.T) {
	p, _ := parseParent(example)
	span := (&Trace{parent: p}).spans(Proxy, &audit.Event{Constraint: audit.SecretLeak}, "")[0]
	if [16]byte(span.GetTraceId()) == p.trace || span.GetParentSpanId() != nil {
		t.Errorf("got %v", span)
	}
}

func TestSeriesAndQueuedSpansAreBounded(t *testing.T) {
	calls, tracer := NewCalls(), NewTracer(nil, nil)
	tracer.Sample(1)
	for i := range maxQueued + 10 {
		e := &audit.Event{Decision: audit.Allow, Connector: fmt.Sprint(i)}
		calls.Count(Proxy, e)
		tracer.Start(t.Context()).End(Proxy, e, "")
	}
	if series := len(*calls.known.Load()); series != maxSeries+1 || tracer.Dropped.Load() != 10 {
		t.Errorf("%d series, and %d spans dropped", series, tracer.Dropped.Load())
	}
}

func untraced() func() {
	calls, tracer, r := NewCalls(), NewTracer(nil, nil), httptest.NewRequest("GET", "/", nil)
	e := &audit.Event{Decision: audit.Allow, Connector: "acme"}
	r.Header.Set("Traceparent", example)
	return func() {
		trace := tracer.Start(tracer.Join(r).Context())
		trace.Begin(Classify)
		calls.Count(Proxy, e)
		trace.End(Proxy, e, "")
	}
}

func TestAnUntracedCallAllocatesNothing(t *testing.T) {
	if allocations := testing.AllocsPerRun(100, untraced()); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkAnUntracedCall(b *testing.B) {
	for call := untraced(); b.Loop(); {
		call()
	}
}
