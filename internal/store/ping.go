package store

import "context"

// Ping reads from the database.
func (s *Store) Ping(ctx context.Context) error {
	var keys int
	return s.db.QueryRowContext(ctx, `SELECT count(*) FROM keys`).Scan(&keys)
}
