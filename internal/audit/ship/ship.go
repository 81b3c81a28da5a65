// Package ship delivers the audit log to an OpenTelemetry collector, in order and at least once.
package ship

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/otlp"
	"github.com/procura-broker/procura/internal/store"
)

const (
	pollInterval = 500 * time.Millisecond
	maxBackoff   = 30 * time.Second
	// A request ends with the record that takes it past either size.
	maxRecords = 2000
	maxBytes   = 1 << 20
)

// Shipper keeps the figures of the export. The zero value is ready, and it is safe for concurrent use.
type Shipper struct {
	oldest                        atomic.Int64 // Unix milliseconds, or 0
	delivered, failures, rejected atomic.Int64
}

// Options say what is sent where.
type Options struct {
	Log    *audit.Log
	Sender *otlp.Sender
	// Leads reports whether this replica is the one to send.
	Leads  func() bool
	Logger *slog.Logger
}

// Lag is the age of the oldest record that the collector has not taken. It is zero on a replica that does not send.
func (s *Shipper) Lag() time.Duration {
	if oldest := s.oldest.Load(); oldest != 0 {
		return max(0, time.Since(time.UnixMilli(oldest)))
	}
	return 0
}

// Delivered counts the records that the collector has taken from this process.
func (s *Shipper) Delivered() int64 { return s.delivered.Load() }

// Failures counts the attempts that failed, and were made again.
func (s *Shipper) Failures() int64 { return s.failures.Load() }

// Rejected counts the records that the collector has rejected while it took others. They are not sent again.
func (s *Shipper) Rejected() int64 { return s.rejected.Load() }

// Run sends whenever the sender has a collector for logs, until ctx ends.
func (s *Shipper) Run(ctx context.Context, options Options) {
	c := &courier{Shipper: s, Options: options, most: maxRecords}
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(c.step(ctx)):
		}
	}
}

// step advances, logs the start and the end of an outage, and returns how long to wait.
func (c *courier) step(ctx context.Context) time.Duration {
	before := c.Delivered()
	wait, err := c.advance(ctx)
	switch {
	case ctx.Err() != nil:
		return maxBackoff
	case err != nil:
		if c.failures.Add(1); c.backoff == 0 {
			c.Logger.Error("cannot deliver the audit log to the collector; it is kept, and sent later", "error", err)
		}
		c.failed, c.backoff = true, min(max(2*c.backoff, pollInterval), maxBackoff)
		return waitAfter(err, c.backoff)
	case c.failed && c.Delivered() > before: // errors also end when another replica takes the lead
		c.failed = false
		c.Logger.Info("the audit log's export works again")
	}
	c.backoff = 0
	return wait
}

// waitAfter heeds Retry-After. The protocol has a client drop what is refused for good, as with a wrong
// header. An audit log cannot be dropped, so it waits longest then, for somebody to mend the cause.
func waitAfter(err error, backoff time.Duration) time.Duration {
	refused, ok := errors.AsType[*otlp.Refused](err)
	switch {
	case ok && refused.Wait > 0:
		return refused.Wait
	case ok && !refused.Passing():
		return maxBackoff
	}
	return backoff/2 + rand.N(backoff/2)
}

// courier carries one parcel at a time.
type courier struct {
	*Shipper
	Options
	parcel *audit.Parcel
	// most is how many records go in a request. It halves when one is too large, and at 0 one goes without its body.
	most int
	// failed holds from an error until the collector next takes a record.
	failed  bool
	backoff time.Duration
}

// advance sends one request, and returns how long to wait for more.
func (c *courier) advance(ctx context.Context) (wait time.Duration, err error) {
	if !c.Sender.Exports(otlp.Logs) || !c.Leads() {
		c.parcel = nil
		c.oldest.Store(0)
		return pollInterval, nil
	}
	if c.parcel == nil {
		if c.parcel, err = c.Log.Undelivered(ctx); err != nil {
			return 0, err
		}
		if c.parcel == nil {
			c.oldest.Store(0)
			return pollInterval, nil
		}
	}
	if len(c.parcel.Records) > 0 {
		c.oldest.Store(c.parcel.Oldest.UnixMilli())
		if err := c.send(ctx); err != nil || len(c.parcel.Records) > 0 {
			return 0, err
		}
	}
	if err := c.Log.Delivered(ctx, c.parcel); err != nil && !errors.Is(err, store.ErrMoved) {
		return 0, err
	}
	// A parcel of new records is a small one: let the next fill.
	if time.Since(c.parcel.Oldest) < pollInterval {
		wait = pollInterval
	}
	c.parcel, c.most = nil, min(2*c.most, maxRecords)
	return wait, nil
}

func (c *courier) send(ctx context.Context) error {
	request, n, err := encode(c.Sender.Resource(), c.parcel.Records[:min(max(c.most, 1), len(c.parcel.Records))], c.most > 0)
	if err != nil {
		return err
	}
	rejected, err := c.Sender.Send(ctx, otlp.Logs, request)
	if refused, ok := errors.AsType[*otlp.Refused](err); ok && refused.Status == http.StatusRequestEntityTooLarge && c.most > 0 {
		c.most = n / 2
		return nil
	}
	if err != nil {
		c.most = max(c.most, 1)
		return err
	}
	if rejected = min(max(rejected, 0), int64(n)); rejected > 0 {
		c.Logger.Error("the collector has rejected records of the audit log", "count", rejected,
			"first_row", c.parcel.Records[0].Row, "last_row", c.parcel.Records[n-1].Row)
	}
	c.rejected.Add(rejected)
	c.delivered.Add(int64(n) - rejected)
	c.parcel.Records, c.most = c.parcel.Records[n:], max(c.most, 1)
	return nil
}
