// Package broker is the path of every call:
//
//	identify → classify → decide → approve → record → inject → relay → scrub
//
// A door identifies the run and hands the call to Serve; the rest is here, once.
package broker

import (
	"cmp"
	"log/slog"
	"net/http"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/budget"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/telemetry"
	"github.com/procura-broker/procura/internal/upstream"
)

// Broker judges and carries calls. It is safe for concurrent use.
type Broker struct {
	Log     *audit.Log
	Queue   *approval.Queue
	Budgets *budget.Ledger
	Node    *cluster.Node
	// Tell is given each allowed call that a person is to hear of, and each that carried a secret. It must not wait.
	Tell   func(*audit.Event)
	Logger *slog.Logger
	// URL is where people reach the broker, for grant links.
	URL string
	// SpoolFolder takes the bodies of held calls. The system's temporary folder may be memory.
	SpoolFolder string
	// Gateway takes over the calls that are addressed to an MCP server.
	Gateway func(http.ResponseWriter, *http.Request, *run.Run, *connector.Connector)
	// Skills may be nil.
	Skills SkillDoor
	Shares *fair.Book
	Calls  *telemetry.Calls
	Tracer *telemetry.Tracer

	settings   atomic.Pointer[Settings]
	active     atomic.Int64
	complained atomic.Int64
	streams    atomic.Int64
	winding    atomic.Bool
	floods     floods
	answers    answers
}

// Settings are the parts of the configuration that the path of a call uses.
type Settings struct {
	Upstream *upstream.Client
	// Hold is how long a call waits for a person.
	Hold time.Duration
}

// Configure puts settings in force and returns the ones before them. It must be called before Serve.
func (b *Broker) Configure(s *Settings) *Settings { return b.settings.Swap(s) }

// Close waits briefly for calls to record their outcomes, and drops idle connections. The doors must be closed first.
func (b *Broker) Close() {
	for deadline := time.Now().Add(time.Second); b.active.Load() > 0 && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	b.endFloods()
	b.settings.Load().Upstream.Close()
}

// Serve takes one call of a run, addressed to a destination, through the whole path.
func (b *Broker) Serve(w http.ResponseWriter, r *http.Request, caller *run.Run, to origin.Origin) {
	b.active.Add(1)
	defer b.active.Add(-1)
	r = b.Tracer.Join(r)
	c := b.newCall(w, r.WithContext(r.Context()), caller, to)
	c.makeCancelable()
	defer c.cancel()
	defer c.release()
	defer c.endWithRun()()
	if c.answerGoogleSDK() {
		return
	}
	refusal := c.admit()
	if c.mcp != nil {
		b.Gateway(w, c.r, caller, c.mcp)
		return
	}
	if c.toSkill {
		b.Skills.Serve(w, c.r, caller, to)
		return
	}
	if refusal != nil {
		_, ended := c.authority() // the end of the run also breaks the reading of a body
		c.closeIfUploading()
		c.refuse(cmp.Or(ended, leakRefusal(c.guard.Found()), refusal))
		return
	}
	c.relay()
}

// admit takes a call up to the moment when its decision is on record and its credential may be added.
func (c *call) admit() *Refusal {
	if refusal := c.enter(); refusal != nil {
		return refusal
	}
	if refusal := c.classify(); refusal != nil || c.mcp != nil || c.toSkill {
		return refusal
	}
	if refusal := c.guardBody(); refusal != nil {
		return refusal
	}
	if refusal := c.authorize(); refusal != nil {
		return refusal
	}
	return c.commit()
}

// commit readies the credential of a call that may go ahead, and puts the decision on record.
func (c *call) commit() *Refusal {
	c.trace.Begin(telemetry.Credential)
	if refusal := c.useCredential(); refusal != nil {
		return refusal
	}
	if refusal := c.markUntrusted(); refusal != nil {
		return refusal
	}
	c.trace.Begin(telemetry.Record)
	return c.recordAllowed()
}

// crowd is how many calls must be under way for them to keep step.
const crowd = 8

// giveWay lets other calls catch up before a send. Sends that follow each other
// wake a reader on this machine once, and waking costs about as much as sending.
func (b *Broker) giveWay() {
	if b.active.Load()-b.streams.Load() >= crowd {
		runtime.Gosched()
	}
}

// Refuse records and answers a request that a door cannot turn into a call. The caller is nil if it is unknown.
func (b *Broker) Refuse(w http.ResponseWriter, r *http.Request, caller *run.Run, to origin.Origin, refusal *Refusal) {
	c := b.newCall(w, r.WithContext(r.Context()), caller, to)
	defer c.release()
	c.closeIfUploading()
	if caller != nil {
		c.trace = b.Tracer.Start(b.Tracer.Join(r).Context())
	}
	c.refuse(c.unlessSwamped(refusal))
}

// recordRefused is given the name of the secret that the call carries, if it is known to.
func (b *Broker) recordRefused(event *audit.Event, caller *run.Run, reason, leaked string) (recorded bool) {
	if caller != nil {
		caller.Refused.Add(1)
	}
	event.Decision, event.Reason = audit.Deny, reason
	b.flagLeak(event, caller, leaked)
	if !b.Node.Current() {
		return // the agent would wait for a log that is out of reach
	}
	err := b.Log.Record(event, audit.Committed)
	if err != nil {
		b.complain("cannot record a refusal", err)
	}
	return err == nil
}

// complain logs a failure of the broker's own, at most once a second: an agent sets the pace of calls.
func (b *Broker) complain(message string, err error) {
	if now := time.Now().Unix(); b.complained.Swap(now) != now {
		b.Logger.Error(message, "error", err)
	}
}
