package server

import (
	"context"
	"crypto/subtle"
	"math"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/prometheus/common/expfmt"

	"github.com/procura-broker/procura/internal/build"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/secret"
)

// timeCommits returns what the audit log tells of each commit.
func (s *Server) timeCommits() func(time.Duration) {
	s.commits = prometheus.NewHistogram(prometheus.HistogramOpts{
		Name: "procura_audit_commit_duration_seconds", Help: "Time to commit one batch of the audit log.",
		Buckets: []float64{.0001, .00025, .0005, .001, .0025, .005, .01, .025, .1, .5, 1, 5},
	})
	return func(took time.Duration) { s.commits.Observe(took.Seconds()) }
}

// newRegistry waits for the first scrape, so that a broker which nobody watches pays nothing for it.
func (s *Server) newRegistry() *prometheus.Registry {
	r := prometheus.NewRegistry()
	r.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), s.broker.Calls, s.commits)
	gauge := func(name, help string, read func() float64) {
		r.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "procura_" + name, Help: help}, read))
	}
	counter := func(name, help string, labels prometheus.Labels, read func() int64) {
		opts := prometheus.CounterOpts{Name: "procura_" + name + "_total", Help: help, ConstLabels: labels}
		r.MustRegister(prometheus.NewCounterFunc(opts, func() float64 { return float64(read()) }))
	}
	r.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "procura_build_info", Help: "Always 1, with the version as a label.", ConstLabels: prometheus.Labels{"version": build.Version()},
	}, func() float64 { return 1 }))

	gauge("open_connections", "Connections to the HTTP and proxy ports, and from sandboxes.", func() float64 { return float64(s.shares.Open()) })
	gauge("open_calls", "Calls and tunnels that are under way or held.", func() float64 { calls, _ := s.broker.Open(); return float64(calls) })
	gauge("open_streams", "Streaming replies, WebSockets and tunnels.", func() float64 { _, streams := s.broker.Open(); return float64(streams) })
	gauge("live_runs", "Runs that this broker knows to be live.", func() float64 { return float64(len(s.runs.Live())) })
	gauge("pending_approvals", "Requests that wait for a person, on all replicas.", s.countPending)
	gauge("audit_backlog_bytes", "Events that wait for the next commit.", func() float64 { return float64(s.log.Backlog()) })
	gauge("audit_export_lag_seconds", "Age of the oldest event that the collector has yet to take.", func() float64 { return s.shipper.Lag().Seconds() })
	gauge("ready", "1 if /readyz says so.", func() float64 { return oneIf(len(s.whyNotReady()) == 0) })
	gauge("draining", "1 after SIGTERM.", func() float64 { return oneIf(s.broker.Winding()) })
	gauge("config_valid", "0 while the last good configuration stands in for a refused one.", func() float64 { return oneIf(s.configError() == "") })
	gauge("replica_current", "1 while this broker can prove that it has every change.", func() float64 { return oneIf(s.node.Current()) })
	gauge("replicas", "Live brokers on this database.", func() float64 { return float64(max(1, len(s.node.Replicas()))) })

	counter("audit_export_records", "Records of the log that the collector has taken.", nil, s.shipper.Delivered)
	counter("audit_export_failures", "Attempts to send them that failed, and were made again.", nil, s.shipper.Failures)
	counter("audit_export_rejected", "Records that the collector has rejected for good.", nil, s.shipper.Rejected)
	counter("spans_sent", "Spans that the collector has taken.", nil, s.broker.Tracer.Sent.Load)
	counter("spans_dropped", "Spans lost to a full queue or a failing collector.", nil, s.broker.Tracer.Dropped.Load)
	for limit := range fair.Count {
		counter("limit_hits", "Times that a limit has refused or slowed a run or a peer.",
			prometheus.Labels{"limit": limit.String()}, func() int64 { return s.shares.Hits(limit) })
	}
	return r
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

func (s *Server) countPending() float64 {
	ctx, cancel := context.WithTimeout(s.ctx, probePatience)
	defer cancel()
	pending, err := s.db.PendingRequests(ctx, time.Now())
	if err != nil {
		return math.NaN()
	}
	return float64(len(pending))
}

func (s *Server) metricsText() (string, error) {
	families, err := s.registry().Gather()
	var text strings.Builder
	for _, family := range families {
		_, _ = expfmt.MetricFamilyToText(&text, family) // Gather has checked it
	}
	return text.String(), err
}

// forWatchers is all that the port of listen.metrics serves.
func (s *Server) forWatchers() http.Handler {
	scrape := promhttp.HandlerFor(s.registry(), promhttp.HandlerOpts{MaxRequestsInFlight: 4})
	mux := http.NewServeMux()
	mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		if !s.mayScrape(r) {
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, "Send telemetry.metrics_token of procura.yaml as a Bearer token.", http.StatusUnauthorized)
			return
		}
		scrape.ServeHTTP(w, r)
	})
	return s.probed(mux)
}

func (s *Server) mayScrape(r *http.Request) bool {
	token := *s.metricsToken.Load()
	scheme, shown, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return token.IsZero() || strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(token.Hash(), secret.Hash(shown)) == 1
}
