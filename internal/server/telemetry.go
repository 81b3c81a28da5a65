package server

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/otlp"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/telemetry"
	"github.com/procura-broker/procura/internal/upstream"
)

// operations is what a broker keeps for those who watch over it.
type operations struct {
	registry     func() *prometheus.Registry
	commits      prometheus.Histogram
	metricsToken atomic.Pointer[secret.Value]
	shares       fair.Book
	readiness    readiness
	ports        ports
}

// openTelemetry must follow the broker, and come before the first configuration is applied.
func (s *Server) openTelemetry() {
	s.broker.Shares, s.broker.Calls, s.broker.Tracer = &s.shares, telemetry.NewCalls(), telemetry.NewTracer(&s.collector, s.Logger)
	s.registry = sync.OnceValue(s.newRegistry)
	// Spans go on being sent until the calls that a stop cuts short have ended too.
	ctx, stop := context.WithCancel(context.Background())
	var sending sync.WaitGroup
	sending.Go(func() { s.broker.Tracer.Run(ctx) })
	s.closers = append(s.closers, func() error {
		stop()
		sending.Wait()
		return nil
	})
}

func (s *Server) planTelemetry(next *config.Config, way upstream.Options) (*otlp.Plan, error) {
	host, _ := os.Hostname()
	plan, err := otlp.Prepare(next.Telemetry.Collector(), s.Telemetry, way, cmp.Or(s.node.ID(), fmt.Sprintf("%s-%d", host, os.Getpid())))
	if err != nil {
		return nil, next.Blame(err, "telemetry")
	}
	return plan, nil
}

func (s *Server) applyOperations(next *config.Config, plan *otlp.Plan) {
	if plan.Ignored != nil {
		s.Logger.Warn("no traces are sent", "error", plan.Ignored)
	}
	s.collector.Use(plan)
	share := 0.0
	if s.collector.Exports(otlp.Traces) {
		share = float64(*cmp.Or(next.Telemetry.Sample, new(config.Share(telemetry.ShareIn(s.Telemetry)))))
	}
	s.broker.Tracer.Sample(share)
	s.metricsToken.Store(&next.Telemetry.MetricsToken)
	s.shares.Configure(next.Limits.Figures())
}
