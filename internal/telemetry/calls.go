// Package telemetry counts and traces calls. Nothing that an agent writes becomes a label or an attribute.
package telemetry

import (
	"maps"
	"sync"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/procura-broker/procura/internal/audit"
)

// maxSeries bounds the series of calls, since people may add and remove connectors without end.
const maxSeries = 2000

// Door is how a call came.
type Door string

// The doors.
const (
	Proxy  Door = "proxy"
	Route  Door = "route"
	Tunnel Door = "tunnel"
	MCP    Door = "mcp"
	Skill  Door = "skill"
	Agent  Door = "agent"
)

// Calls counts the calls that have ended. It is a prometheus.Collector, and safe for concurrent use.
type Calls struct {
	total, failed *prometheus.CounterVec
	seconds       *prometheus.HistogramVec

	// known spares each call the hashing and locking of three vectors.
	known  atomic.Pointer[map[labels]series]
	adding sync.Mutex
}

type labels struct {
	door      Door
	decision  audit.Decision
	connector string
}

type series struct {
	total, failed prometheus.Counter
	seconds       prometheus.Observer
}

// NewCalls returns counts of zero.
func NewCalls() *Calls {
	c := &Calls{
		total: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "procura_calls_total", Help: "Calls that have ended."},
			[]string{"door", "decision", "connector"}),
		failed: prometheus.NewCounterVec(prometheus.CounterOpts{Name: "procura_call_failures_total", Help: "Allowed calls that got no whole reply."},
			[]string{"door", "connector"}),
		seconds: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "procura_call_duration_seconds", Help: "Time from a call's head to its end, with any wait for a person.",
			Buckets: []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 10, 30, 120, 600},
		}, []string{"door", "decision"}),
	}
	c.known.Store(&map[labels]series{})
	return c
}

// Count takes the event of a call that has ended.
func (c *Calls) Count(door Door, e *audit.Event) {
	l := labels{door, e.Decision, e.Connector}
	s, ok := (*c.known.Load())[l]
	if !ok {
		s = c.add(l)
	}
	s.total.Inc()
	s.seconds.Observe(e.DurationMS / 1000)
	if e.Error != "" {
		s.failed.Inc()
	}
}

func (c *Calls) add(l labels) series {
	c.adding.Lock()
	defer c.adding.Unlock()
	known := *c.known.Load()
	if len(known) >= maxSeries {
		l.connector = "(other)"
	}
	if s, ok := known[l]; ok {
		return s
	}
	door, decision := string(l.door), string(l.decision)
	known = maps.Clone(known)
	known[l] = series{c.total.WithLabelValues(door, decision, l.connector), c.failed.WithLabelValues(door, l.connector), c.seconds.WithLabelValues(door, decision)}
	c.known.Store(&known)
	return known[l]
}

// Describe implements prometheus.Collector.
func (c *Calls) Describe(to chan<- *prometheus.Desc) {
	c.total.Describe(to)
	c.failed.Describe(to)
	c.seconds.Describe(to)
}

// Collect implements prometheus.Collector.
func (c *Calls) Collect(to chan<- prometheus.Metric) {
	c.total.Collect(to)
	c.failed.Collect(to)
	c.seconds.Collect(to)
}
