package api

import "context"

// Metrics is the broker's figures, in Prometheus's text format.
type Metrics struct {
	Text string `json:"text"`
}

// ReadMetrics is for people, since the figures tell of other runs.
var ReadMetrics = Operation[None, Metrics]{path: "metrics", who: overseers, forPeople: true, summary: "Read the broker's Prometheus metrics"}

func (s *Server) readMetrics(_ context.Context, _ None, x exchange[Metrics]) error {
	text, err := s.Metrics()
	return x.result(Metrics{text}, err)
}
