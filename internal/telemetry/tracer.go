package telemetry

import (
	"context"
	"errors"
	"log/slog"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	collector "go.opentelemetry.io/proto/slim/otlp/collector/trace/v1"
	common "go.opentelemetry.io/proto/slim/otlp/common/v1"
	traces "go.opentelemetry.io/proto/slim/otlp/trace/v1"

	"github.com/procura-broker/procura/internal/otlp"
	"github.com/procura-broker/procura/internal/sleep"
)

const (
	maxQueued = 16384
	batchSize = 2048
	// linger is how long spans wait for others to travel with.
	linger       = time.Second
	attempts     = 3
	lastPatience = 2 * time.Second
)

// Tracer samples calls and sends their spans. A slow collector loses spans, and never delays a call.
type Tracer struct {
	sender *otlp.Sender
	logger *slog.Logger
	share  atomic.Uint64 // the bits of a float64
	// Sent and Dropped count spans.
	Sent, Dropped atomic.Int64

	mu      sync.Mutex
	queue   []*traces.Span
	waiting chan struct{}
	failing bool // only Run uses it
}

// NewTracer returns a tracer that samples nothing yet.
func NewTracer(sender *otlp.Sender, logger *slog.Logger) *Tracer {
	return &Tracer{sender: sender, logger: logger, waiting: make(chan struct{}, 1)}
}

// Sample sets the share of calls that are traced.
func (t *Tracer) Sample(share float64) { t.share.Store(math.Float64bits(math.Abs(share))) }

// ShareIn returns the share that the standard variables ask for. The samplers that follow a parent do not here.
func ShareIn(v otlp.Variables) float64 {
	switch strings.TrimPrefix(strings.ToLower(v.Get("TRACES_SAMPLER")), "parentbased_") {
	case "always_off":
		return 0
	case "traceidratio":
		if share, err := strconv.ParseFloat(v.Get("TRACES_SAMPLER_ARG"), 64); err == nil && share >= 0 && share <= 1 {
			return share
		}
	}
	return 1
}

func (t *Tracer) enqueue(spans []*traces.Span) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.queue)+len(spans) > maxQueued {
		t.Dropped.Add(int64(len(spans)))
		return
	}
	t.queue = append(t.queue, spans...)
	select {
	case t.waiting <- struct{}{}:
	default:
	}
}

// Run sends spans until ctx ends, and then those that are left.
func (t *Tracer) Run(ctx context.Context) {
	sending, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	context.AfterFunc(ctx, func() { time.AfterFunc(lastPatience, cancel) })
	for busy := false; ctx.Err() == nil; {
		select {
		case <-t.waiting:
		case <-ctx.Done():
		}
		if !busy {
			sleep.For(ctx, linger)
		}
		busy = t.flush(ctx, sending) >= batchSize/2
	}
	t.flush(ctx, sending)
}

func (t *Tracer) flush(retrying, sending context.Context) int {
	t.mu.Lock()
	queue := t.queue
	t.queue = nil
	t.mu.Unlock()
	for batch := range slices.Chunk(queue, batchSize) {
		lost, err := t.send(retrying, sending, batch)
		t.Dropped.Add(lost)
		t.Sent.Add(int64(len(batch)) - lost)
		if err != nil && !t.failing && !errors.Is(err, otlp.ErrOff) {
			t.logger.Warn("cannot send traces", "error", err)
		}
		t.failing = err != nil
	}
	return len(queue)
}

func (t *Tracer) send(retrying, sending context.Context, batch []*traces.Span) (lost int64, err error) {
	request := &collector.ExportTraceServiceRequest{ResourceSpans: []*traces.ResourceSpans{{
		Resource:   t.sender.Resource(),
		ScopeSpans: []*traces.ScopeSpans{{Scope: &common.InstrumentationScope{Name: "procura"}, Spans: batch}},
	}}}
	for attempt := 1; ; attempt++ {
		rejected, err := t.sender.Send(sending, otlp.Traces, request)
		if err == nil {
			return min(max(rejected, 0), int64(len(batch))), nil
		}
		wait := time.Second<<(attempt-1) + rand.N(time.Second/2) // or replicas would all come back at once
		refused, answered := errors.AsType[*otlp.Refused](err)
		if attempt == attempts || retrying.Err() != nil || errors.Is(err, otlp.ErrOff) || answered && !refused.Passing() {
			return int64(len(batch)), err
		}
		if answered {
			wait = max(wait, refused.Wait)
		}
		sleep.For(retrying, wait)
	}
}
