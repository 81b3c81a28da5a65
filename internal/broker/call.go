package broker

import (
	"net/http"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/scope"
	"github.com/procura-broker/procura/internal/scrub"
	"github.com/procura-broker/procura/internal/telemetry"
)

// call is one request on its way through the broker.
type call struct {
	*Broker
	w   http.ResponseWriter
	r   *http.Request // the broker's own copy, which becomes the request to the upstream
	run *run.Run
	to  origin.Origin
	// ctx is the context of r, unless the call is refused at the door.
	ctx scope.Context

	body           meteredBody
	sent           sentBody
	awaitsContinue bool
	webSocket      bool
	reserved       int // its share of the run's parsed bytes

	class      *classify.Call // nil for a transfer
	transfer   bool
	opened     run.Transfer         // what a transfer was opened with
	operation  *Operation           // set for a call that is not relayed HTTP, which has no w
	mcp        *connector.Connector // set for a call that is left to the gateway
	toSkill    bool                 // set for one that is left to the door of remote skills
	needs      []policy.Need
	use        use
	forPerson  bool // its needs have all their targets, to be shown
	denied     bool // it is shown for want of a permission, and so causes no lookup for show
	notifies   bool
	measured   *spool       // a body that was read to learn its size
	guard      *scrub.Guard // of a body or a WebSocket that is searched as it is read
	shown      *shownCall
	credential *credential.Credential
	account    string          // the one that the call asks for
	resent     bool            // with a renewed token
	scrubber   *scrub.Scrubber // set once the credential is on its way
	seat       seat
	trace      *telemetry.Trace
	event      audit.Event
}

func (b *Broker) newCall(w http.ResponseWriter, r *http.Request, caller *run.Run, to origin.Origin) *call {
	c := &call{Broker: b, w: w, r: r, run: caller, to: to, event: newEvent(audit.HTTP, caller, to)}
	c.event.Method = clip(loggable(r.Method), 32)
	if r.ContentLength == 0 {
		r.Body = http.NoBody
		c.body.done.Store(true)
	} else {
		c.body.source, r.Body = r.Body, &c.body
	}
	return c
}

func newEvent(kind audit.Kind, caller *run.Run, to origin.Origin) audit.Event {
	event := audit.Event{Time: time.Now(), Kind: kind, CorrelationID: audit.NewCorrelationID()}
	if caller != nil {
		event.Actor = caller.Actor
	}
	if to.Host != "" {
		event.Host = loggable(to.Authority())
	}
	return event
}

func (c *call) makeCancelable() {
	c.ctx.Begin(c.r.Context())
	*c.r = *c.r.WithContext(&c.ctx)
}

func (c *call) cancel() { c.ctx.Cancel() }

func (c *call) release() {
	c.abandonBody()
	c.unreserve(0)
	if c.measured != nil {
		c.measured.discard()
	}
	if c.shown != nil {
		c.shown.spool.discard()
	}
	c.seat.leave()
}

// isRead reports whether the call has no effect beyond its reply.
func (c *call) isRead() bool {
	for _, need := range c.needs {
		if need.Effect != connector.Read {
			return false
		}
	}
	return true
}

// recordAllowed stores the decision. Anything but a read is on disk before it returns.
func (c *call) recordAllowed() *Refusal {
	durability := audit.Synced
	if c.isRead() {
		durability = audit.Committed
	}
	c.event.Decision = audit.Allow
	if err := c.Log.Record(&c.event, durability); err != nil {
		return c.Unavailable("the audit log cannot be written", err)
	}
	c.run.Allowed.Add(1)
	if c.notifies {
		c.Tell(&c.event)
	}
	return nil
}

// finish records how an allowed call ended.
func (c *call) finish() {
	c.measure()
	c.Log.Finish(&c.event)
	c.observe(nil)
	c.recordCutOff()
}

func (c *call) measure() {
	c.event.RequestBytes += c.body.read.Load()
	c.event.DurationMS = milliseconds(time.Since(c.event.Time))
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}
