package audit

import (
	"bytes"
	"context"
	"math"
	"slices"

	"github.com/procura-broker/procura/internal/store"
)

// End returns the ID of a row at or past every event that any replica had recorded before the call,
// unless the store is refusing writes.
func (l *Log) End(ctx context.Context) (int64, error) {
	if l.behind() {
		_ = l.await(l.commits) // the writer reports a failure
	}
	if l.writer != soleWriter {
		if err := l.catchUp(ctx); err != nil {
			return 0, err
		}
	}
	return l.LastRow(), nil
}

// behind reports whether a call has gone ahead whose event the database may lack.
func (l *Log) behind() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.journal.holds()
}

// LastRow returns the ID of the newest row, which grows with every commit. Another replica's shows within a second.
func (l *Log) LastRow() int64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	row, _ := l.endLocked()
	return row
}

func (l *Log) endLocked() (row, batch int64) {
	if len(l.ahead) == 0 {
		return l.head.Row, l.head.Batch
	}
	last := &l.ahead[len(l.ahead)-1]
	return last.ID, last.Batch
}

// committedLocked takes note of a batch of this writer. Unless it is next in the tree, it waits for catchUp.
func (l *Log) committedLocked(rows []store.AuditRow) {
	switch {
	case rows[0].ID == l.head.Row+1:
		for i := range rows {
			l.head.add(&rows[i])
		}
		l.head.endBatch()
	case rows[0].ID > l.head.Row:
		for _, row := range rows {
			l.ahead = append(l.ahead, store.AuditRow{ID: row.ID, Batch: row.Batch, Second: row.Second, MAC: bytes.Clone(row.MAC)})
		}
	}
}

// catchUp moves the head over the rows past it. It reads only their seals.
func (l *Log) catchUp(ctx context.Context) error {
	l.mu.Lock()
	from := l.head.Row + 1
	known, _ := l.endLocked()
	l.mu.Unlock()
	var rows []store.AuditRow
	for more := true; more; {
		page, err := l.db.AuditSeals(ctx, from)
		if err != nil {
			return err
		}
		if len(page) > 0 && page[0].ID > from {
			if err := l.skipPruned(ctx); err != nil {
				return err
			}
		}
		rows = append(rows, page...)
		whole := len(rows)
		if more = len(page) == store.AuditSealsPage && page[len(page)-1].ID < math.MaxInt64; more {
			last := &page[len(page)-1]
			from = last.ID + 1
			whole = slices.IndexFunc(rows, func(row store.AuditRow) bool { return row.Batch == last.Batch })
		}
		l.adopt(rows[:whole])
		rows = rows[whole:]
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.addOwnLocked(known)
	l.head.endBatch()
	return nil
}

// adopt adds whole batches to the tree. A row that no broker wrote there is stepped over
// and never signed: whether it stays or goes, Verify sees it.
func (l *Log) adopt(rows []store.AuditRow) {
	if len(rows) == 0 {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for i := range rows {
		row := &rows[i]
		if l.addOwnLocked(row.ID); row.ID <= l.head.Row {
			continue
		}
		if l.checker.sealed(row) && l.head.fits(row) {
			l.head.add(row)
			if s := seal(row.MAC); !s.bare() && s.writer() == l.writer {
				l.adopted = s.digest()
			}
			continue
		}
		if row.ID > l.reported {
			l.reported = row.ID
			l.logger.Error("the audit log holds a row that the broker did not write: run procura audit verify", "row", row.ID)
		}
		if row.ID == l.head.Row+1 {
			l.head.Row++
		}
	}
	l.head.endBatch()
	l.syncs.soon()
}

// addOwnLocked adds this writer's waiting batches that begin at or before a row, as it wrote them, whatever the database now holds.
func (l *Log) addOwnLocked(through int64) {
	for begun := false; len(l.ahead) > 0; l.ahead = l.ahead[1:] {
		row := &l.ahead[0]
		if row.ID > through && (!begun || row.Batch != l.head.Batch) {
			return
		}
		if begun = row.ID > l.head.Row; begun {
			l.head.add(row)
		}
	}
}

// skipPruned moves a head that has fallen behind a pruning to where the log now starts.
func (l *Log) skipPruned(ctx context.Context) error {
	pruned, err := l.readMark(ctx, prunedOrigin)
	l.mu.Lock()
	defer l.mu.Unlock()
	if err == nil && pruned.Row > l.head.Row {
		l.head = pruned.head
	}
	return err
}
