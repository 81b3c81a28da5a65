package network

import (
	"log/slog"
	"maps"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/run"
)

const (
	// window is how long repeats are counted before the count is recorded.
	window = 5 * time.Second
	// Of each kind and decision a run may log burst events at once, and refill more with each window.
	burst  = 500
	refill = 10

	reasonFlood    = "too many to list one by one"
	reasonOverflow = "more at once than the kernel could queue"
)

// recorder is the part of audit.Log that a ledger uses.
type recorder interface {
	Record(*audit.Event, audit.Durability) error
}

// ledger logs what an agent can cause at any rate. The first of its like in a window is recorded at once, and
// the rest as one event with a count. Past the run's budget only the kind and decision of an event are kept.
type ledger struct {
	log    recorder
	run    *run.Run
	logger *slog.Logger
	// familyHasRoom, if set, spends from a budget that more sandboxes do not add to.
	familyHasRoom func() bool

	mu      sync.Mutex
	spent   map[class]int
	seen    map[likeness]bool
	counted map[likeness]*audit.Event
}

type class struct {
	kind     audit.Kind
	decision audit.Decision
}

type likeness struct {
	class
	host, operation, reason string
}

func newLedger(log recorder, r *run.Run, logger *slog.Logger) *ledger {
	return &ledger{
		log: log, run: r, logger: logger,
		spent: map[class]int{}, seen: map[likeness]bool{}, counted: map[likeness]*audit.Event{},
	}
}

func likenessOf(e *audit.Event) likeness {
	return likeness{class{e.Kind, e.Decision}, e.Host, e.Operation, e.Reason}
}

// note records or counts an event.
func (l *ledger) note(e audit.Event) {
	if !l.absorb(&e) {
		_ = l.record(&e) // flush reports a lasting failure
	}
}

// absorb counts an event, unless it is one for the caller to record.
func (l *ledger) absorb(e *audit.Event) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	like := likenessOf(e)
	if !l.seen[like] && l.spendLocked(like.class) {
		l.seen[like] = true
		return false
	}
	if l.counted[like] != nil || l.spendLocked(like.class) {
		l.countLocked(*e)
	} else {
		l.countLocked(l.anonymous(e, reasonFlood))
	}
	return true
}

func (l *ledger) spendLocked(c class) bool {
	if l.spent[c] >= burst || l.familyHasRoom != nil && !l.familyHasRoom() {
		return false
	}
	l.spent[c]++
	return true
}

// anonymous returns an event that tells only how many there were of e's kind and decision.
func (l *ledger) anonymous(e *audit.Event, reason string) audit.Event {
	sum := broker.NewSighting(e.Kind, l.run, "")
	sum.Decision, sum.Reason, sum.Count, sum.RequestBytes = e.Decision, reason, e.Count, e.RequestBytes
	return sum
}

func (l *ledger) countLocked(e audit.Event) {
	e.Count = max(e.Count, 1)
	like := likenessOf(&e)
	if sum := l.counted[like]; sum != nil {
		sum.Count += e.Count
		sum.RequestBytes += e.RequestBytes
	} else {
		l.counted[like] = &e
	}
}

// record keeps the count of what the log cannot take for the next window.
func (l *ledger) record(e *audit.Event) error {
	err := l.log.Record(e, audit.Committed)
	if err != nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.countLocked(l.anonymous(e, "the audit log could not be written at the time"))
	}
	return err
}

// lose counts what the kernel has dropped unread.
func (l *ledger) lose(kind audit.Kind, count int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.countLocked(l.anonymous(&audit.Event{Kind: kind, Decision: audit.Deny, Count: count}, reasonOverflow))
}

// flush ends a window and records its counts.
func (l *ledger) flush() {
	l.mu.Lock()
	counted := maps.Clone(l.counted)
	clear(l.counted)
	clear(l.seen)
	for c, spent := range l.spent {
		l.spent[c] = max(0, spent-refill)
	}
	l.mu.Unlock()

	// Recorded side by side, they share commits.
	var recording errgroup.Group
	recording.SetLimit(32)
	for _, e := range counted {
		recording.Go(func() error { return l.record(e) })
	}
	if err := recording.Wait(); err != nil {
		l.logger.Error("cannot record a sandbox's network events", "run", l.run.ID, "error", err)
	}
}
