package store

import (
	"context"
	"database/sql"
	"slices"

	"github.com/procura-broker/procura/internal/policy"
)

// Grants returns all grants, oldest first.
func (s *Store) Grants(ctx context.Context) ([]policy.Grant, error) {
	return collect(ctx, s.db, scanJSON[policy.Grant], `SELECT details FROM grants ORDER BY created, id`)
}

// AddGrants stores grants in one step.
func (s *Store) AddGrants(ctx context.Context, grants []policy.Grant) error {
	return s.tx(ctx, func(tx *sql.Tx) error { return insertGrants(ctx, tx, grants) })
}

// DeleteGrants removes grants in one step, and returns the IDs of those that were there.
func (s *Store) DeleteGrants(ctx context.Context, ids []string) (deleted []string, err error) {
	err = s.tx(ctx, func(tx *sql.Tx) error {
		for _, id := range slices.Sorted(slices.Values(ids)) { // so that two replicas lock them in one order
			found, err := collect(ctx, tx, scanOne[string], `DELETE FROM grants WHERE id = $1 RETURNING id`, id)
			if deleted = append(deleted, found...); err != nil {
				return err
			}
		}
		return nil
	})
	return deleted, err
}

func insertGrants(ctx context.Context, tx *sql.Tx, grants []policy.Grant) error {
	for _, g := range grants {
		if _, err := tx.ExecContext(ctx, `INSERT INTO grants (id, details, created) VALUES ($1, $2, $3)`, g.ID, asJSON(&g), g.Created.UnixMilli()); err != nil {
			return err
		}
	}
	return nil
}
