package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/otlp"
	"github.com/procura-broker/procura/internal/secret"
)

const defaultDrain = 30 * time.Second

// Telemetry says where traces and the audit log are sent, and who may read the metrics.
type Telemetry struct {
	// Endpoint is the base URL of a collector that takes OTLP over HTTP.
	Endpoint string `yaml:"endpoint"`
	// Headers go with each request to the collector.
	Headers map[string]secret.Value `yaml:"headers"`
	// HeadersFile holds more of them, one `Name: value` to a line.
	HeadersFile string `yaml:"headers_file"`
	// Attributes describe this broker to the collector, such as service.name.
	Attributes map[string]string `yaml:"attributes"`
	// Sample is the share of calls that are traced. By default all are, if there is a collector.
	Sample *Share `yaml:"sample"`
	// Audit sends the audit log to the collector.
	Audit *bool `yaml:"audit"`
	// MetricsToken is the Bearer token that /metrics asks for, if any.
	MetricsToken secret.Value `yaml:"metrics_token"`
	// MetricsTokenFile holds that token instead.
	MetricsTokenFile string `yaml:"metrics_token_file"`
}

// Collector returns the settings of the way to the collector.
func (t Telemetry) Collector() otlp.Settings {
	return otlp.Settings{Endpoint: t.Endpoint, Headers: t.Headers, Attributes: t.Attributes, Logs: t.Audit}
}

// Share is a part of a whole, from 0 to 1.
type Share float64

// UnmarshalText reads a fraction or a percentage.
func (s *Share) UnmarshalText(text []byte) error {
	number, percent := strings.CutSuffix(string(text), "%")
	value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if percent {
		value /= 100
	}
	if valid := err == nil && value >= 0 && value <= 1; !valid {
		return errors.New("write a share from 0 to 1, such as 0.05, or 5%")
	}
	*s = Share(value)
	return nil
}

// Drain times the end of a broker that is sent SIGTERM.
type Drain struct {
	// Delay is how long it goes on taking connections after it has begun to say that it is not ready.
	Delay *Duration `yaml:"delay"`
	// Timeout is how long open calls then get to finish. The default is 30s.
	Timeout *Duration `yaml:"timeout"`
}

// Notice is Delay, or by default the time for whoever watches the broker's readiness to send calls elsewhere.
func (d Drain) Notice(watched bool) time.Duration {
	switch {
	case d.Delay != nil:
		return time.Duration(*d.Delay)
	case watched:
		return 5 * time.Second
	}
	return 0
}

// Patience is Timeout, or its default.
func (d Drain) Patience() time.Duration {
	return time.Duration(*cmp.Or(d.Timeout, new(Duration(defaultDrain))))
}

func (c *Config) loadTelemetry() error {
	t := &c.Telemetry
	if _, err := otlp.ParseEndpoint(t.Endpoint); t.Endpoint != "" && err != nil {
		return c.Blame(err, "telemetry", "endpoint")
	}
	if path := strings.TrimSuffix(t.Endpoint, "/"); strings.HasSuffix(path, "/v1/traces") || strings.HasSuffix(path, "/v1/logs") {
		return c.Blame(errors.New("write the collector's base URL; /v1/traces and /v1/logs are added to it"), "telemetry", "endpoint")
	}
	return cmp.Or(c.loadSecret(&t.MetricsToken, t.MetricsTokenFile, checkToken, "telemetry", "metrics_token"), c.loadHeaders())
}

// loadHeaders leaves all headers in Headers, by their names in lower case.
func (c *Config) loadHeaders() error {
	t, headers := &c.Telemetry, map[string]secret.Value{}
	for _, name := range slices.Sorted(maps.Keys(t.Headers)) {
		if err := otlp.CheckHeader(name, t.Headers[name].Reveal()); err != nil {
			return c.Blame(err, "telemetry", "headers")
		}
		headers[strings.ToLower(name)] = t.Headers[name]
	}
	if t.Headers = headers; t.HeadersFile == "" {
		return nil
	}
	text, err := readSecret(c.secretFile(t.HeadersFile))
	if err != nil {
		return c.Blame(err, "telemetry", "headers_file")
	}
	for i, line := range strings.Split(text.Reveal(), "\n") {
		name, value, found := strings.Cut(strings.TrimSpace(line), ":")
		if name == "" && !found || strings.HasPrefix(name, "#") {
			continue
		}
		if !found || otlp.CheckHeader(name, value) != nil {
			return c.Blame(fmt.Errorf("line %d of this file is not `Name: value` in UTF-8", i+1), "telemetry", "headers_file")
		}
		headers[strings.ToLower(name)] = secret.New(strings.TrimSpace(value))
	}
	return nil
}
