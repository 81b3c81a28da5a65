package audit

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

const (
	outcomePatience = time.Second
	pollInterval    = 50 * time.Millisecond
)

// Query calls yield for each event that f selects, with its outcome, and stops at yield's first error.
// The oldest second comes first, and within a second the order is that of the log.
// It sees every Finish made before the call, unless the store is refusing writes: then it reads what is stored.
// It passes over a record that cannot be decoded, and ends with an error that names it.
func (l *Log) Query(ctx context.Context, f Filter, yield func(Event) error) error {
	r := l.newReader(f, yield, 0)
	if _, err := r.readPast(ctx); err != nil {
		return err
	}
	return r.damage
}

// Follow is Query, and then yields each new event once, until ctx ends or the log closes.
// It holds an allowed call back for up to a second, to yield it with its outcome.
func (l *Log) Follow(ctx context.Context, f Filter, yield func(Event) error) error {
	r := l.newReader(f, yield, outcomePatience)
	seen, err := r.readPast(ctx)
	for err == nil {
		if end := l.LastRow(); seen < end {
			seen, err = r.readNew(ctx, seen, end)
		} else if err = l.pause(ctx); err == nil {
			_, err = l.End(ctx)
		}
	}
	return err
}

// readPast yields from the rows that are committed now, and returns the ID of the last.
func (r *reader) readPast(ctx context.Context) (end int64, err error) {
	if err := r.log.await(r.log.commits); errors.Is(err, ErrClosed) {
		return 0, err
	}
	if end, err = r.log.End(ctx); err != nil {
		return 0, err
	}
	search, skip := r.filter.search(), 0
	if r.filter.Last > 0 {
		if search, skip, err = r.findLast(ctx, search, end); err != nil {
			return 0, err
		}
	}
	for {
		rows, err := r.log.db.SearchAudit(ctx, &search)
		if err != nil || len(rows) == 0 {
			return end, err
		}
		calls := r.decode(rows, end)
		if err := r.deliver(ctx, calls[min(skip, len(calls)):], rows); err != nil {
			return 0, err
		}
		skip = 0
	}
}

// findLast moves the start of a search to the row with the Last-newest match, and says how many matches in that row are older.
func (r *reader) findLast(ctx context.Context, search store.AuditSearch, end int64) (store.AuditSearch, int, error) {
	back := search
	back.Backward, back.Second, back.Batch, back.EndSecond = true, search.EndSecond, math.MaxInt64, search.Second
	for found := 0; ; {
		rows, err := r.log.db.SearchAudit(ctx, &back)
		if err != nil || len(rows) == 0 {
			return search, 0, err
		}
		for i, row := range rows {
			if found += len(r.decode(rows[i:i+1], end)); found >= r.filter.Last {
				search.Second, search.Batch, search.ID = row.Second, row.Batch, row.ID-1
				return search, found - r.filter.Last, nil
			}
		}
	}
}

// readNew yields from one page of the rows after seen, up to end, and returns how far it came.
func (r *reader) readNew(ctx context.Context, seen, end int64) (int64, error) {
	rows, err := r.log.db.AuditFrom(ctx, seen+1)
	if err != nil || len(rows) == 0 {
		return end, err
	}
	return min(end, rows[len(rows)-1].ID), r.deliver(ctx, r.decode(rows, end), rows)
}

func (l *Log) pause(ctx context.Context) error {
	select {
	case <-time.After(pollInterval):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-l.stop:
		return ErrClosed
	}
}
