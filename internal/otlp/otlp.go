// Package otlp sends telemetry to an OpenTelemetry collector, as protobuf over HTTP.
package otlp

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	logs "go.opentelemetry.io/proto/slim/otlp/collector/logs/v1"
	resource "go.opentelemetry.io/proto/slim/otlp/resource/v1"
	"google.golang.org/protobuf/proto"

	"github.com/procura-broker/procura/internal/build"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/sleep"
	"github.com/procura-broker/procura/internal/upstream"
)

const (
	maxReply = 64 << 10
	maxWait  = 5 * time.Minute
)

// ErrOff is the answer to a signal that has no collector.
var ErrOff = errors.New("no collector is set")

// A sign-in page or a web application answers 200 to anything, and keeps none of it.
var errPage = errors.New("the endpoint answered with a web page, as no collector does; check its URL and headers")

// Refused is a collector's answer other than success.
type Refused struct {
	Status int
	// Wait is how long it asks to be left alone, if it does.
	Wait time.Duration
}

func (r *Refused) Error() string { return "the collector answered " + strconv.Itoa(r.Status) }

// Passing reports whether the protocol lets the same message be sent again.
func (r *Refused) Passing() bool {
	return r.Status == http.StatusTooManyRequests || r.Status >= http.StatusBadGateway && r.Status <= http.StatusGatewayTimeout
}

// Sender is the one way to the collector. The zero value sends nothing, and it is safe for concurrent use.
type Sender struct{ plan atomic.Pointer[Plan] }

// Plan says where each signal goes.
type Plan struct {
	targets  map[Signal]*target
	resource *resource.Resource
	// Ignored says why traces are off although variables ask for them.
	Ignored error
}

type target struct {
	url     string
	to      origin.Origin
	headers map[string]secret.Value
	timeout time.Duration
	gzip    bool
	ca      string
	// client alone has the address guard lifted for the collector, so that agents gain no way to it.
	client *upstream.Client
}

// Prepare makes a plan that leaves by way. Instance tells this broker from other replicas.
func Prepare(s Settings, v Variables, way upstream.Options, instance string) (*Plan, error) {
	p := &Plan{targets: map[Signal]*target{}}
	// Variables that are meant for other programs must not stop a broker, unless its audit log depends on them.
	p.Ignored = p.add(Traces, s, v, way)
	if err := p.add(Logs, s, v, way); err != nil {
		return nil, err
	}
	attributes := map[string]string{"service.name": "procura", "service.version": build.Version(), "service.instance.id": instance}
	given, _ := pairs(v.Get("RESOURCE_ATTRIBUTES")) // the specification has a faulty list dropped whole
	maps.Copy(attributes, given)
	attributes["service.name"] = cmp.Or(v.Get("SERVICE_NAME"), attributes["service.name"])
	maps.Copy(attributes, s.Attributes)
	p.resource = &resource.Resource{}
	for _, name := range slices.Sorted(maps.Keys(attributes)) {
		p.resource.Attributes = append(p.resource.Attributes, String(name, attributes[name]))
	}
	return p, nil
}

func (p *Plan) add(signal Signal, s Settings, v Variables, way upstream.Options) error {
	t, err := s.target(signal, v)
	if t == nil {
		return err
	}
	// An entry of `upstreams` that covers the collector still says where it is and who vouches for it.
	if !slices.ContainsFunc(slices.Collect(maps.Keys(way.Hosts)), func(named origin.Pattern) bool {
		return named.MatchesHost(t.to.Host) && (named.Port == 0 || named.Port == t.to.Port)
	}) {
		way.Hosts = map[origin.Pattern]upstream.Host{{Host: t.to.Host, Port: t.to.Port}: {}}
	}
	if t.ca != "" {
		way.CAFiles = append(slices.Clone(way.CAFiles), t.ca)
	}
	if t.client, err = upstream.New(way); err != nil {
		return fmt.Errorf("OTEL_EXPORTER_OTLP_CERTIFICATE: %w", err)
	}
	p.targets[signal] = t
	return nil
}

// Use puts a plan in force. With nil, nothing is sent any more.
func (s *Sender) Use(p *Plan) {
	if old := s.plan.Swap(p); old != nil {
		for _, t := range old.targets {
			t.client.Close()
		}
	}
}

func (s *Sender) target(signal Signal) *target {
	if p := s.plan.Load(); p != nil {
		return p.targets[signal]
	}
	return nil
}

// Exports reports whether a signal has a collector now. A reload may change that.
func (s *Sender) Exports(signal Signal) bool { return s.target(signal) != nil }

// Resource describes this broker. It is shared, and must not be changed.
func (s *Sender) Resource() *resource.Resource {
	if p := s.plan.Load(); p != nil {
		return p.resource
	}
	return nil
}

// Send makes one attempt to deliver the signal's export request. It returns how many of its items the collector
// has rejected for good, while it took the others. An error is ErrOff, a *Refused, or a failure of the network.
func (s *Sender) Send(ctx context.Context, signal Signal, request proto.Message) (rejected int64, err error) {
	t := s.target(signal)
	if t == nil {
		return 0, ErrOff
	}
	ctx, cancel := context.WithTimeout(ctx, t.timeout)
	defer cancel()
	r, err := t.request(ctx, request)
	if err != nil {
		return 0, err
	}
	reply, err := t.client.Do(t.to, r, false)
	if err != nil {
		return 0, err
	}
	defer reply.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(reply.Body, maxReply)) // the status has said what became of the request
	if reply.StatusCode/100 != 2 {
		return 0, &Refused{Status: reply.StatusCode, Wait: min(sleep.RetryAfter(reply.Header), maxWait)}
	}
	if strings.Contains(strings.ToLower(reply.Header.Get("Content-Type")), "html") && len(body) > 0 {
		return 0, errPage
	}
	var answer logs.ExportLogsServiceResponse // on the wire, that for traces is the same
	if !strings.Contains(reply.Header.Get("Content-Type"), "protobuf") || proto.Unmarshal(body, &answer) != nil {
		return 0, nil
	}
	return answer.GetPartialSuccess().GetRejectedLogRecords(), nil
}

func (t *target) request(ctx context.Context, message proto.Message) (*http.Request, error) {
	body, err := proto.Marshal(message)
	if err != nil {
		return nil, err
	}
	if t.gzip {
		body = compress(body)
	}
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, t.url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	r.Header.Set("User-Agent", "procura/"+build.Version())
	for name, value := range t.headers {
		r.Header.Set(name, value.Reveal())
	}
	r.Header.Set("Content-Type", "application/x-protobuf")
	if t.gzip {
		r.Header.Set("Content-Encoding", "gzip")
	}
	return r, nil
}

func compress(plain []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = w.Write(plain)
	_ = w.Close()
	return packed.Bytes()
}
