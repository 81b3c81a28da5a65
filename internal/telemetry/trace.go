package telemetry

import (
	"cmp"
	"context"
	"crypto/rand"
	"math"
	random "math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"time"

	common "go.opentelemetry.io/proto/slim/otlp/common/v1"
	traces "go.opentelemetry.io/proto/slim/otlp/trace/v1"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/otlp"
)

// Step is a part of the path of a call.
type Step string

// The steps.
const (
	Classify   Step = "classify"
	Decide     Step = "decide"
	Approve    Step = "approve"
	Credential Step = "credential"
	Record     Step = "record"
	Upstream   Step = "upstream"
	Relay      Step = "relay"
)

// Trace times one call. It is nil for a call that is not sampled, and then its methods do nothing.
type Trace struct {
	tracer *Tracer
	parent parent
	marks  []mark
}

type mark struct {
	step Step
	at   time.Time
}

// Start draws lots for a call. Nothing that the caller sends has a say in that.
func (t *Tracer) Start(ctx context.Context) *Trace {
	if share := t.share.Load(); share == 0 || random.Float64() >= math.Float64frombits(share) { //nolint:gosec // the generator is ChaCha8, and guards no secret
		return nil
	}
	p, _ := ctx.Value(parentKey{}).(parent)
	return &Trace{tracer: t, parent: p}
}

// Begin ends the step before, and starts another, unless that is the same.
func (t *Trace) Begin(step Step) {
	if t != nil && (t.marks == nil || t.marks[len(t.marks)-1].step != step) {
		t.marks = append(t.marks, mark{step, time.Now()})
	}
}

// End queues the spans of a call that has ended. Code is that of the broker's refusal, if there was one.
func (t *Trace) End(door Door, e *audit.Event, code string) {
	if t != nil {
		t.tracer.enqueue(t.spans(door, e, code))
	}
}

func (t *Trace) spans(door Door, e *audit.Event, code string) []*traces.Span {
	end := time.Now()
	call := &traces.Span{
		TraceId: t.parent.trace[:], ParentSpanId: t.parent.span[:], SpanId: newID(8), Kind: traces.Span_SPAN_KIND_SERVER,
		Name: strings.TrimSpace(string(door) + " " + e.Connector), StartTimeUnixNano: nanoseconds(e.Time), EndTimeUnixNano: nanoseconds(end),
		Attributes: attributes(door, e, code),
	}
	// The IDs are the agent's own bytes, and may be the very secret that it was refused for sending.
	if t.parent == (parent{}) || e.Constraint == audit.SecretLeak {
		call.TraceId, call.ParentSpanId = newID(16), nil
	}
	if e.Error != "" || e.Status >= http.StatusInternalServerError {
		call.Status = &traces.Status{Code: traces.Status_STATUS_CODE_ERROR}
	}
	spans := []*traces.Span{call}
	for _, m := range slices.Backward(t.marks) {
		spans = append(spans, &traces.Span{
			TraceId: call.TraceId, ParentSpanId: call.SpanId, SpanId: newID(8), Kind: traces.Span_SPAN_KIND_INTERNAL,
			Name: string(m.step), StartTimeUnixNano: nanoseconds(m.at), EndTimeUnixNano: nanoseconds(end),
		})
		end = m.at
	}
	return spans
}

// attributes has only what the broker or a person has named. The correlation ID leads to the rest, in the audit log.
func attributes(door Door, e *audit.Event, code string) (all []*common.KeyValue) {
	method := ""
	if e.Kind == audit.HTTP {
		method = "_OTHER"
		if slices.Contains([]string{"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "CONNECT", "TRACE"}, e.Method) {
			method = e.Method
		}
	}
	if e.Error != "" {
		code = cmp.Or(code, "_OTHER")
	}
	for _, a := range [][2]string{
		{"procura.correlation_id", e.CorrelationID}, {"procura.door", string(door)}, {"procura.decision", string(e.Decision)},
		{"procura.connector", e.Connector}, {"procura.run", e.Run}, {"procura.agent", e.Agent}, {"procura.request_id", e.Request},
		{"http.request.method", method}, {"error.type", code},
	} {
		if a[1] != "" {
			all = append(all, otlp.String(a[0], a[1]))
		}
	}
	if e.Status != 0 {
		all = append(all, otlp.Int("http.response.status_code", int64(e.Status)))
	}
	return all
}

func newID(size int) []byte {
	id := make([]byte, size)
	rand.Read(id)
	return id
}

func nanoseconds(t time.Time) uint64 { return uint64(t.UnixNano()) }
