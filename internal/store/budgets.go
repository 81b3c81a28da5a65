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
		// The time comes with the rows, once they are locked: another trip to the server would keep them so for longer.
		all, now, clock := map[string]*Counts{}, own, "0"
		if s.Shared() {
			clock = postgresMillis
		}
		times, err := putBudgets(ctx, tx, ids, all, own, `id = excluded.id RETURNING id, counts, `+clock)
		if err != nil {
			return err
		}
		if s.Shared() && len(times) > 0 {
			now = time.UnixMilli(slices.Max(times))
		}
		if !change(all, now) {
			return errUnchanged
		}
		_, err = putBudgets(ctx, tx, ids, all, now.Add(life), `counts = excluded.counts, expires = excluded.expires`)
		return err
	})
	if errors.Is(err, errUnchanged) {
		return nil
	}
	return err
}

// putBudgets adds or updates budgets, which locks them. It reads any rows that come back into all, and returns their times.
func putBudgets(ctx context.Context, tx *sql.Tx, ids []string, all map[string]*Counts, expires time.Time, update string) (times []int64, _ error) {
	scan := func(rows *sql.Rows, millis *int64) error {
		id, counts := "", &Counts{}
		err := rows.Scan(&id, asJSON(counts), millis)
		all[id] = counts
		return err
	}
	for chunk := range slices.Chunk(ids, budgetsPerStatement) {
		var args []any
		for _, id := range chunk {
			args = append(args, id, asJSON(all[id]), expires.UnixMilli())
		}
		read, err := collect(ctx, tx, scan, `INSERT INTO budgets (id, counts, expires) VALUES `+valueRows(len(chunk), 3)+` ON CONFLICT (id) DO UPDATE SET `+update, args...)
		if err != nil {
			return nil, err
		}
		times = append(times, read...)
	}
	return times, nil
}

// DeleteExpiredBudgets forgets the counts that can no longer matter.
func (s *Store) DeleteExpiredBudgets(ctx context.Context, now time.Time) error {
	return s.deleteExpired(ctx, s.db, "budgets", now.UnixMilli())
}
