package server

import (
	"fmt"
	"os"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/otlp"
	"github.com/procura-broker/procura/internal/upstream"
)

func (s *Server) planTelemetry(next *config.Config, way upstream.Options) (*otlp.Plan, error) {
	host, _ := os.Hostname()
	plan, err := otlp.Prepare(next.Telemetry.Collector(), s.Telemetry, way, fmt.Sprintf("%s-%d", host, os.Getpid()))
	if err != nil {
		return nil, next.Blame(err, "telemetry")
	}
	return plan, nil
}

func (s *Server) applyTelemetry(plan *otlp.Plan) {
	if plan.Ignored != nil {
		s.Logger.Warn("no traces are sent", "error", plan.Ignored)
	}
	s.collector.Use(plan)
}
