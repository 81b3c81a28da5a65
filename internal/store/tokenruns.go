package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// EndTokenRun notes, until expires, when the run of some tokens was ended.
func (s *Store) EndTokenRun(ctx context.Context, id string, now, expires time.Time) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM ended_token_runs WHERE expires <= $1`, now.UnixMilli()); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO ended_token_runs (id, ended, expires) VALUES ($1, $2, $3)
			ON CONFLICT (id) DO UPDATE SET ended = excluded.ended, expires = excluded.expires`, id, now.UnixMilli(), expires.UnixMilli())
		return err
	})
}

// AddTokenRunRead notes, until expires, that the run of some tokens has read from a source.
func (s *Store) AddTokenRunRead(ctx context.Context, id, source string, now, expires time.Time) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM token_run_reads WHERE expires <= $1`, now.UnixMilli()); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO token_run_reads (run, source, expires) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, id, source, expires.UnixMilli())
		return err
	})
}

// TokenRun returns when the run of some tokens was last ended, if it was, and the sources that it has read from.
func (s *Store) TokenRun(ctx context.Context, id string, now time.Time) (ended time.Time, read []string, err error) {
	var at int64
	switch err := s.db.QueryRowContext(ctx, `SELECT ended FROM ended_token_runs WHERE id = $1 AND expires > $2`, id, now.UnixMilli()).Scan(&at); {
	case err == nil:
		ended = time.UnixMilli(at)
	case !errors.Is(err, sql.ErrNoRows):
		return ended, nil, err
	}
	read, err = collect(ctx, s.db, scanOne[string], `SELECT source FROM token_run_reads WHERE run = $1 AND expires > $2 ORDER BY source`, id, now.UnixMilli())
	return ended, read, err
}
