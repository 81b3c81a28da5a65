package rig

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/secret"
)

// Manager uses the management API of a running broker, with no process for each request.
type Manager struct {
	*api.Client
	roots *x509.CertPool
}

// NewManager returns a manager for the broker of a state folder, whose agents trust roots.
func NewManager(state home.Dir, roots *x509.CertPool) *Manager {
	return &Manager{api.NewClient(state, secret.Value{}), roots}
}

// Manage returns a manager, after StartRun.
func (b *Broker) Manage() (*Manager, error) {
	bundle, err := os.ReadFile(b.Run["SSL_CERT_FILE"])
	m := NewManager(b.State, x509.NewCertPool())
	m.roots.AppendCertsFromPEM(bundle)
	return m, err
}

// Agent is a run, and a client that goes through the proxy as that run.
type Agent struct {
	http.Client
	ID, Handle string
}

// Start starts a run of the agent called bench.
func (m *Manager) Start(ctx context.Context, http2 bool) (*Agent, error) {
	message, err := api.StartRun.One(ctx, m.Client, api.RunSpec{Agent: "bench", TTL: 24 * time.Hour})
	if err != nil {
		return nil, err
	}
	a := &Agent{ID: message.Started.ID, Handle: message.Started.Handle.Reveal()}
	a.Transport = &http.Transport{
		Proxy:           http.ProxyURL(&url.URL{Scheme: "http", User: url.UserPassword("procura", a.Handle), Host: message.Started.Proxy}),
		TLSClientConfig: &tls.Config{RootCAs: m.roots}, ForceAttemptHTTP2: http2, DisableCompression: true,
	}
	return a, nil
}

// Figures returns the broker's gauges and counters by name, each summed over its labels, and histograms as NAME_count and NAME_sum.
func (m *Manager) Figures(ctx context.Context) (map[string]float64, error) {
	metrics, err := api.ReadMetrics.One(ctx, m.Client, api.None{})
	if err != nil {
		return nil, err
	}
	parser := expfmt.NewTextParser(model.LegacyValidation)
	families, err := parser.TextToMetricFamilies(strings.NewReader(metrics.Text))
	figures := map[string]float64{}
	for name, family := range families {
		for _, sample := range family.GetMetric() {
			figures[name] += sample.GetGauge().GetValue() + sample.GetCounter().GetValue()
			if h := sample.GetHistogram(); h != nil {
				figures[name+"_count"] += float64(h.GetSampleCount())
				figures[name+"_sum"] += h.GetSampleSum()
			}
		}
	}
	return figures, err
}

// Sleep waits, and returns an error if ctx ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}
