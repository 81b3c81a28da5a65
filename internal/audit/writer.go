package audit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"
)

const maxAttempts = 2

func (l *Log) commitLoop() {
	spare, sealer := newBatch(), l.keys.newSealer()
	arrivals := newArrivals()
	defer arrivals.close()
	for l.woken(l.commits) {
		l.gather()
		arrivals.gather(l)
		l.mu.Lock()
		taken := l.queue
		l.queue = spare
		// Callers who gave up while this batch was queued have been refused, so their events stay out. The journal has the others.
		abandoned := l.commits.begin().answered.Load()
		l.mu.Unlock()

		err, tried := errStalled, len(taken.rows) > 0 || l.journal.owes()
		if !abandoned {
			err = l.rescue(sealer)
		}
		if err == nil && len(taken.rows) > 0 {
			err = l.commit(taken, sealer)
		}

		l.mu.Lock()
		if taken.page != nil {
			l.journal.release(taken.page, err == nil)
		}
		if err != nil {
			l.failed = time.Now()
			l.queue.takeOutcomes(taken)
			l.commits.soon()
		}
		changed := tried && replaceError(&l.commitErr, err)
		l.commits.end(err)
		l.mu.Unlock()
		if changed {
			l.logHealth("commit", err)
		}
		arrivals.crowded = taken.waiting > 1
		spare = taken.emptied()
	}
}

// commit stores the next batch. A failed append may have been stored all the same, so the database
// decides. One that lands later still fails the next append of this writer, and is adopted in the same way.
func (l *Log) commit(b *batch, sealer *sealer) (err error) {
	ctx, began, rows := context.Background(), time.Now(), b.rows
	for attempt := 0; ; attempt++ {
		l.mu.Lock()
		row, batch := l.endLocked()
		stored := attempt > 0 && bytes.Equal(l.adopted, seal(rows[len(rows)-1].MAC).digest())
		l.mu.Unlock()
		if stored {
			return nil
		}
		if attempt == maxAttempts {
			break
		}
		for i := range rows {
			rows[i].ID, rows[i].Batch, rows[i].Written = row+1+int64(i), batch+1, began.UnixMilli()
			sealer.seal(&rows[i], l.writer)
		}
		if err = l.db.ExtendAudit(ctx, rows); err == nil {
			if l.committed != nil {
				l.committed(time.Since(began))
			}
			if observer := l.observer.Load(); observer != nil {
				(*observer)(rows)
			}
			l.mu.Lock()
			defer l.mu.Unlock()
			l.committedLocked(rows)
			l.syncs.within(backgroundDelay - b.age())
			return nil
		}
		if patiently(l.catchUp) != nil {
			break
		}
	}
	return fmt.Errorf("cannot write the audit log: %w", err)
}

func patiently(do func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), storePatience)
	defer cancel()
	return do(ctx)
}

func (l *Log) syncLoop() {
	for l.woken(l.syncs) {
		l.gather()
		l.mu.Lock()
		l.syncs.begin()
		l.mu.Unlock()

		err := l.db.SyncAudit()

		l.mu.Lock()
		if err != nil {
			err = fmt.Errorf("cannot put the audit log on disk: %w", err)
			l.syncs.soon()
		}
		changed := replaceError(&l.syncErr, err)
		l.syncs.end(err)
		l.mu.Unlock()
		if changed {
			l.logHealth("sync", err)
		}
	}
}

func (l *Log) checkpointLoop() {
	ticker := time.NewTicker(checkpointInterval)
	defer ticker.Stop()
	var failure error
	for {
		select {
		case <-l.stop:
			return
		case <-ticker.C:
			if err := patiently(l.keepCheckpoint); !errors.Is(err, ErrClosed) && replaceError(&failure, err) {
				l.logHealth("checkpoint", err)
			}
		}
	}
}

// keepCheckpoint signs the log as all replicas have written it, and shows the others.
func (l *Log) keepCheckpoint(ctx context.Context) error {
	_, err := l.End(ctx)
	return errors.Join(err, l.saveCheckpoint(), l.publish(ctx))
}

func (l *Log) saveCheckpoint() error {
	return l.checkpoint.update(l.currentHead(), func() error { return l.await(l.syncs) })
}

func (l *Log) woken(s *stage) bool {
	select {
	case <-s.wake:
		return true
	case <-l.stop:
		return false
	}
}

// replaceError reports whether a step has begun or ceased to fail.
func replaceError(last *error, err error) bool {
	changed := (*last == nil) != (err == nil)
	*last = err
	return changed
}

func (l *Log) logHealth(step string, err error) {
	if err != nil {
		l.logger.Error("the audit log is failing", "step", step, "error", err)
	} else {
		l.logger.Info("the audit log works again", "step", step)
	}
}
