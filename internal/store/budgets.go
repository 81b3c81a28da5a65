package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"
)

// Counts are the calls that one budget has seen. Times are Unix milliseconds.
type Counts struct {
	Latest int64 `json:"latest,omitempty"`
	// InHour and InDay are for the hour and the day of Latest, in UTC.
	InHour int `json:"hour,omitempty"`
	InDay  int `json:"day,omitempty"`
	// Minute has the calls of the last 60 seconds, oldest first.
	Minute []Burst `json:"minute,omitempty"`
}

// Burst is the calls within one second, and the time of the last.
type Burst struct {
	Last  int64 `json:"t"`
	Calls int   `json:"n"`
}

var errUnchanged = errors.New("nothing is to be stored")

// budgetsPerStatement keeps a statement's arguments within what the databases take.
const budgetsPerStatement = 1000

// ChangeBudgets gives change the counts of some budgets and the time by Clock, and stores them, to be kept for life, if it returns true.
// No other caller sees or changes any of them in between.
func (s *Store) ChangeBudgets(ctx context.Context, ids []string, own time.Time, life time.Duration, change func(all map[string]*Counts, now time.Time) bool) error {
	ids = slices.Compact(slices.Sorted(slices.Values(ids))) // so that all callers lock in one order
	err := s.tx(ctx, func(tx *sql.Tx) error {
		all := map[string]*Counts{}
		if err := putBudgets(ctx, tx, ids, all, own, `id = excluded.id RETURNING id, counts`); err != nil {
			return err
		}
		now, err := s.clock(ctx, tx, own)
		if err != nil {
			return err
		}
		if !change(all, now) {
			return errUnchanged
		}
		return putBudgets(ctx, tx, ids, all, now.Add(life), `counts = excluded.counts, expires = excluded.expires`)
	})
	if errors.Is(err, errUnchanged) {
		return nil
	}
	return err
}

// putBudgets adds or updates budgets, which locks them, and reads any rows that come back into all.
func putBudgets(ctx context.Context, tx *sql.Tx, ids []string, all map[string]*Counts, expires time.Time, update string) error {
	scan := func(rows *sql.Rows, id *string) error {
		counts := &Counts{}
		err := rows.Scan(id, asJSON(counts))
		all[*id] = counts
		return err
	}
	for chunk := range slices.Chunk(ids, budgetsPerStatement) {
		var args []any
		for _, id := range chunk {
			args = append(args, id, asJSON(all[id]), expires.UnixMilli())
		}
		if _, err := collect(ctx, tx, scan, `INSERT INTO budgets (id, counts, expires) VALUES `+valueRows(len(chunk), 3)+` ON CONFLICT (id) DO UPDATE SET `+update, args...); err != nil {
			return err
		}
	}
	return nil
}

// DeleteExpiredBudgets forgets the counts that can no longer matter.
func (s *Store) DeleteExpiredBudgets(ctx context.Context, now time.Time) error {
	return s.deleteExpired(ctx, s.db, "budgets", now.UnixMilli())
}
