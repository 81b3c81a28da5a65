package broker

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/run"
)

const floodWindow = 5 * time.Second

// floods has the sums of what limits have turned away unjudged. A sum is nil while there has been only the first.
type floods struct {
	mu   sync.Mutex
	sums map[flood]*audit.Event
}

type flood struct {
	share *fair.Share
	limit fair.Limit
	// run keeps a count from being put down to another of the family.
	run string
}

// turnAway records the first that a limit stops in a window, and the rest as one event with a count.
func (b *Broker) turnAway(event *audit.Event, caller *run.Run, share *fair.Share, over *fair.Exceeded) {
	if caller != nil {
		caller.Refused.Add(1)
	}
	// Nothing of the call is kept, since it has not been searched for secrets.
	*event = audit.Event{
		Time: event.Time, Kind: event.Kind, Actor: event.Actor, CorrelationID: event.CorrelationID,
		Decision: audit.Deny, Reason: over.Error(), Outcome: audit.Outcome{Status: event.Status},
	}
	if f := (flood{share, over.Limit, event.Run}); b.floods.begins(f, event) {
		time.AfterFunc(floodWindow, func() { b.endFlood(f) })
		b.recordRefused(event, nil, event.Reason, "")
	}
}

// begins counts an event, unless it is the first.
func (all *floods) begins(f flood, event *audit.Event) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	switch sum, begun := all.sums[f]; {
	case all.sums == nil:
		all.sums = map[flood]*audit.Event{f: nil}
	case !begun:
		all.sums[f] = nil
	case sum == nil:
		sum = new(*event)
		sum.Count, all.sums[f] = 1, sum
		return false
	default:
		sum.Count++
		return false
	}
	return true
}

func (b *Broker) endFlood(f flood) {
	b.floods.mu.Lock()
	sum := b.floods.sums[f]
	delete(b.floods.sums, f)
	b.floods.mu.Unlock()
	if sum != nil {
		b.recordRefused(sum, nil, sum.Reason, "")
	}
}

func (b *Broker) endFloods() {
	b.floods.mu.Lock()
	open := slices.Collect(maps.Keys(b.floods.sums))
	b.floods.mu.Unlock()
	for _, f := range open {
		b.endFlood(f)
	}
}
