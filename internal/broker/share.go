package broker

import (
	"context"
	"net/http"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/meter"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/run"
)

const (
	// An address may be that of many clients, whose first request must be refused for them to learn how to sign in.
	strangerWait = time.Second
	runWait      = time.Minute
)

// Overdrawn refuses a call unjudged, because its run's family has its fill of something.
func Overdrawn(caller *run.Run, over *fair.Exceeded) *Refusal {
	return &Refusal{
		Status: http.StatusTooManyRequests, Code: codeBusy, Description: "The run has used up its share of the broker.",
		Message: over.Error() + " Nothing was sent. Retry when others have ended.", over: over, caller: caller,
	}
}

// seat is a call's place among the open calls of its run's family.
type seat struct {
	share        *fair.Share
	call, stream bool
}

func (s *seat) take(caller *run.Run, r *http.Request) *Refusal {
	s.share = caller.Share()
	over := s.share.Swamped(fair.Refusals)
	if over == nil {
		over = s.share.Take(fair.Calls, 1)
		s.call = over == nil
	}
	// Each stream has a window, which whoever does not read can fill.
	if over == nil && r.ProtoMajor == 2 {
		over = s.share.Take(fair.Streams, 1)
		s.stream = over == nil
	}
	if over != nil {
		return Overdrawn(caller, over)
	}
	return nil
}

func (s *seat) leave() {
	if s.call {
		s.share.Return(fair.Calls, 1)
	}
	if s.stream {
		s.share.Return(fair.Streams, 1)
	}
}

// enter is the first step of a call.
func (c *call) enter() *Refusal {
	if c.w != nil && c.winding.Load() {
		Farewell(c.w, c.r)
	}
	c.startTrace()
	return c.seat.take(c.run, c.r)
}

// Attend counts a request that is no call, such as a wait for an answer, as one while serve runs. Past a limit it refuses it.
func (b *Broker) Attend(w http.ResponseWriter, r *http.Request, caller *run.Run, serve func()) {
	var s seat
	defer s.leave()
	if refusal := s.take(caller, r); refusal != nil {
		b.Refuse(w, r, caller, origin.Origin{}, refusal)
		return
	}
	serve()
}

// reserve bounds the parsed bodies of a family's open calls. A body is parsed before the policy is asked,
// and 64 KiB of gzip can be 64 MiB, so without it any agent could use up the broker's memory.
func (c *call) reserve(bytes int) error {
	if over := c.run.Share().Take(fair.ParsedMiB, int64(bytes)); over != nil {
		return &classify.Error{Status: http.StatusTooManyRequests, Code: codeBusy, Message: over.Error() + " Retry it when others have ended."}
	}
	c.reserved += bytes
	return nil
}

func (c *call) unreserve(downTo int) {
	if c.reserved != downTo {
		c.run.Share().Return(fair.ParsedMiB, int64(c.reserved-downTo))
		c.reserved = downTo
	}
}

// unlessSwamped is for a refusal that a door has made. A run that is far past its rate of
// refusals gets another in its place, so that it learns nothing which the log only counts.
func (c *call) unlessSwamped(refusal *Refusal) *Refusal {
	if refusal.over != nil {
		if c.run == nil && refusal.caller != nil {
			c.run, c.event.Actor = refusal.caller, refusal.caller.Actor
		}
		if c.w != nil && refusal.over.Limit == fair.Connections {
			Farewell(c.w, c.r)
		}
		return refusal
	}
	share, limit, _ := c.payer()
	over := share.Swamped(limit)
	switch {
	case over == nil:
		return refusal
	case c.run != nil:
		return Overdrawn(c.run, over)
	}
	counted := *refusal
	counted.over = over
	return &counted
}

// payer is who answers for the call's refusal.
func (c *call) payer() (_ *fair.Share, _ fair.Limit, longestWait time.Duration) {
	if c.run != nil {
		return c.run.Share(), fair.Refusals, runWait
	}
	return c.Shares.Of(fair.Party{Peer: meter.Peer(c.r)}), fair.PeerRefusals, strangerWait
}

// recordPaced records the call's refusal, and keeps back the answer from a caller that is past its rate of them.
func (c *call) recordPaced(refusal *Refusal, reason string) {
	share, limit, wait := c.payer()
	if refusal.over != nil {
		c.turnAway(&c.event, c.run, share, refusal.over)
		c.observe(refusal)
		return
	}
	recorded := c.recordRefused(&c.event, c.run, reason, refusal.leaked)
	if c.observe(refusal); recorded {
		share.Pay(c.r.Context(), limit, wait)
	}
}

// pace calls record, for an event that a run can cause at will and that belongs to no call, within its rate of refusals.
func (b *Broker) pace(ctx context.Context, caller *run.Run, event *audit.Event, record func()) *Refusal {
	share := caller.Share()
	if over := share.Swamped(fair.Refusals); over != nil {
		b.turnAway(event, caller, share, over)
		return Overdrawn(caller, over)
	}
	record()
	share.Pay(ctx, fair.Refusals, runWait)
	return nil
}
