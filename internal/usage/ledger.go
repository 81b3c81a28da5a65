package usage

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/store"
)

const (
	settleInterval = 5 * time.Second
	pruneInterval  = time.Hour
	// runsKept is how long an ended run stays in the history. Its events stay in the log.
	runsKept = 90 * 24 * time.Hour
	// maxSums bounds the memory of a tally, and the time for which storing it locks the database.
	maxSums = 2000
)

// Ledger keeps the sums of the audit log. It counts rows in memory as they are committed, and stores the counts
// together with the position that they reach. Whatever it has missed or lost, it reads from the log.
// Of replicas that count the same rows, one stores them. It is safe for concurrent use.
type Ledger struct {
	db     *store.Store
	log    *audit.Log
	policy func() *policy.Policy
	leads  func() bool
	logger *slog.Logger
	stop   context.CancelFunc
	worker sync.WaitGroup

	mu        sync.Mutex
	live      *audit.Tally
	touched   map[string]int64 // by person, a number that grows when their events are stored
	reached   int64            // the position as this replica last saw or left it
	overtaken int64            // how often another replica had moved it, for anybody's events

	settling sync.Mutex
	digest   string // of the file whose holdings are stored
}

// Open starts to count. It does not wait to catch up. Unless asked, it settles only while it leads:
// otherwise each replica would read all that the others write.
func Open(ctx context.Context, db *store.Store, log *audit.Log, current func() *policy.Policy, leads func() bool, logger *slog.Logger) (*Ledger, error) {
	l := &Ledger{db: db, log: log, policy: current, leads: leads, logger: logger, touched: map[string]int64{}}
	stored, err := db.UsagePosition(ctx)
	var end int64
	if err == nil {
		end, err = log.End(ctx)
	}
	if l.reached = stored; err == nil && stored > end {
		err = db.ClearSums(ctx) // they are of a log that has been wiped
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the sums of the audit log: %w", err)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.live = audit.NewTally(log.Observe(l.observe))
	ctx, l.stop = context.WithCancel(context.WithoutCancel(ctx))
	l.worker.Go(func() { l.work(ctx) })
	return l, nil
}

// Close stops the ledger. What it has not stored is counted at the next start.
func (l *Ledger) Close() error {
	l.stop()
	l.worker.Wait()
	return nil
}

func (l *Ledger) observe(rows []store.AuditRow) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if rows[0].ID != l.live.Last+1 || l.live.Len() > maxSums {
		l.live = audit.NewTally(rows[0].ID - 1)
	}
	for i := range rows {
		l.live.Add(&rows[i])
	}
}

func (l *Ledger) work(ctx context.Context) {
	settle := time.NewTicker(settleInterval)
	defer settle.Stop()
	var pruned time.Time
	for failing := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-settle.C:
		}
		if !l.leads() {
			continue
		}
		err := l.Settle(ctx)
		if now := time.Now(); err == nil && now.Sub(pruned) > pruneInterval {
			pruned, err = now, l.Prune(ctx, now)
		}
		if err != nil && !failing && ctx.Err() == nil {
			l.logger.Error("the sums of the audit log are falling behind", "error", err)
		}
		failing = err != nil
	}
}

// Prune forgets old runs, and the counts that are too fine for any chart that reaches them.
func (l *Ledger) Prune(ctx context.Context, now time.Time) error {
	old := now.Add(-runsKept)
	return errors.Join(l.db.PruneRuns(ctx, old), l.db.PruneStrayCalls(ctx, old), l.db.PruneCalls(ctx, minute, now.Unix()-minutesKept))
}

// Settle returns once the stored sums cover every event that was recorded before the call.
func (l *Ledger) Settle(ctx context.Context) error {
	l.settling.Lock()
	defer l.settling.Unlock()
	end, err := l.log.End(ctx)
	if err != nil {
		return err
	}
	l.mu.Lock()
	live := l.live
	l.live = audit.NewTally(live.Last)
	l.mu.Unlock()
	for err = store.ErrMoved; errors.Is(err, store.ErrMoved); {
		err = l.advance(ctx, live, max(end, live.Last))
	}
	if err != nil {
		return err
	}
	return l.noteHoldings(ctx)
}

// advance takes the stored sums to a row, by way of what has been counted in memory if that lies ahead.
func (l *Ledger) advance(ctx context.Context, live *audit.Tally, end int64) error {
	stored, err := l.db.UsagePosition(ctx)
	if err != nil {
		return err
	}
	l.mu.Lock()
	if stored != l.reached {
		l.reached, l.overtaken = stored, l.overtaken+1
	}
	l.mu.Unlock()
	if stored <= live.After {
		if err := l.catchUp(ctx, stored, live.After); err != nil {
			return err
		}
		if err := l.store(ctx, live); err != nil {
			return err
		}
		stored = live.Last
	}
	return l.catchUp(ctx, stored, end)
}

// Freshen is Settle for readers who would rather have older sums than none, as when the disk is full.
// The ledger's own next attempt reports the cause.
func (l *Ledger) Freshen(ctx context.Context) { _ = l.Settle(ctx) }

// Rebuild counts the whole log again.
func (l *Ledger) Rebuild(ctx context.Context) error {
	l.settling.Lock()
	err := l.db.ClearSums(ctx)
	l.settling.Unlock()
	if err != nil {
		return err
	}
	return l.Settle(ctx)
}

// catchUp counts the stored rows above after, up to last.
func (l *Ledger) catchUp(ctx context.Context, after, last int64) error {
	for tally := audit.NewTally(after); tally.Last < last; {
		rows, err := l.db.AuditFrom(ctx, tally.Last+1)
		if err != nil {
			return err
		}
		for i := 0; i < len(rows) && rows[i].ID <= last; i++ {
			tally.Add(&rows[i])
		}
		if len(rows) == 0 || rows[len(rows)-1].ID > last {
			tally.Last = last // past any rows that have been removed
		}
		if tally.Last == last || tally.Len() > maxSums {
			if err := l.store(ctx, tally); err != nil {
				return err
			}
			tally = audit.NewTally(tally.Last)
		}
	}
	return nil
}

func (l *Ledger) store(ctx context.Context, tally *audit.Tally) error {
	if tally.Last == tally.After {
		return nil
	}
	sums := sumUp(tally, time.Now())
	if err := l.db.AddSums(context.WithoutCancel(ctx), sums); err != nil {
		return fmt.Errorf("cannot store the sums of the audit log: %w", err)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.reached = tally.Last
	for key := range sums.Hours {
		l.touched[key.Person]++
	}
	return nil
}

// Revision returns a number that grows when the log gets rows, or with a person given, events of theirs.
func (l *Ledger) Revision(ctx context.Context, person string) int64 {
	if person == "" {
		return l.log.LastRow()
	}
	l.Freshen(ctx)
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.touched[person] + l.overtaken
}
