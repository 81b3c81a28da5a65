package store

import (
	"context"
	"maps"
	"slices"
	"time"
)

// SpendProofs remembers each ID until its time, and returns those that were new.
func (s *Store) SpendProofs(ctx context.Context, until map[string]time.Time) (fresh []string, _ error) {
	var args []any
	for _, id := range slices.Sorted(maps.Keys(until)) { // so that all callers lock in one order
		args = append(args, id, until[id].UnixMilli())
	}
	return collect(ctx, s.db, scanOne[string], `INSERT INTO spent_proofs (id, expires) VALUES `+valueRows(len(until), 2)+` ON CONFLICT DO NOTHING RETURNING id`, args...)
}

// DeleteExpiredProofs forgets the proofs whose time ended before a moment.
func (s *Store) DeleteExpiredProofs(ctx context.Context, before time.Time) error {
	return s.deleteExpired(ctx, s.db, "spent_proofs", before.UnixMilli())
}
