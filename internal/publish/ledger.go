package publish

import (
	"context"
	"sync"

	"github.com/procura-broker/procura/internal/group"
	"github.com/procura-broker/procura/internal/store"
)

const (
	// The executions that ended last stay in memory for their callers' polls, unless they are large.
	recentCount = 1024
	recentSize  = 8 << 10
)

// ledger knows the executions that are under way, and stores executions in groups.
type ledger struct {
	db *store.Store

	mu     sync.Mutex
	known  map[string]*Execution
	recent [recentCount]string
	turn   int
	loads  map[string]*Load

	storing group.Committer[store.Execution]
}

// Load is what a skill uses of its limits.
type Load struct {
	Running     int64 `json:"running"`
	StoredBytes int64 `json:"stored_bytes"`
}

func newLedger(db *store.Store) *ledger {
	return &ledger{db: db, known: map[string]*Execution{}, loads: map[string]*Load{}}
}

// put returns once a row is committed.
func (l *ledger) put(row store.Execution) error {
	return l.storing.Do(row, func(rows []store.Execution) error { return l.db.PutExecutions(context.Background(), rows) })
}

func (l *ledger) loadLocked(skill string) *Load {
	if l.loads[skill] == nil {
		l.loads[skill] = &Load{}
	}
	return l.loads[skill]
}

// reserve takes one of a skill's places, unless it is at a limit. The place is given back by count or ended.
func (l *ledger) reserve(s *Skill) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch load := l.loadLocked(s.ID); {
	case load.Running >= int64(s.Limits.Running):
		return ErrBusy
	case load.StoredBytes >= int64(s.Limits.StoredMiB)<<20:
		return ErrFull
	default:
		load.Running++
		return nil
	}
}

// count adds to a skill's load, and returns the sum.
func (l *ledger) count(skill string, change Load) Load {
	l.mu.Lock()
	defer l.mu.Unlock()
	load := l.loadLocked(skill)
	load.Running, load.StoredBytes = load.Running+change.Running, load.StoredBytes+change.StoredBytes
	return *load
}

func (l *ledger) forgetSizes() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, load := range l.loads {
		load.StoredBytes = 0
	}
}

func (l *ledger) begun(e *Execution) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.known[e.id] = e
}

func (l *ledger) forget(e *Execution) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.known, e.id)
}

func (l *ledger) ended(e *Execution, size int64) {
	l.count(e.skill, Load{Running: -1, StoredBytes: size})
	if size > recentSize {
		l.forget(e)
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.known, l.recent[l.turn])
	l.recent[l.turn], l.turn = e.id, (l.turn+1)%recentCount
}

func (l *ledger) find(id string) *Execution {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.known[id]
}
