package store

import "context"

// AddUntrustedRead stores that a root run, or one below it, has read from a source.
func (s *Store) AddUntrustedRead(ctx context.Context, run, source string) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO untrusted_reads (run, source) VALUES ($1, $2) ON CONFLICT DO NOTHING`, run, source)
	return err
}

// UntrustedReads returns the sources that are stored for a root run.
func (s *Store) UntrustedReads(ctx context.Context, run string) ([]string, error) {
	return collect(ctx, s.db, scanOne[string], `SELECT source FROM untrusted_reads WHERE run = $1`, run)
}
