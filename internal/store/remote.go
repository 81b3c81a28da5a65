package store

import (
	"context"
	"database/sql"
	"time"
)

// RenewLeases counts a beat for each of the runs, and returns the beats of all live runs that have had one.
func (s *Store) RenewLeases(ctx context.Context, runs []string) (map[string]int64, error) {
	err := s.tx(ctx, func(tx *sql.Tx) error {
		for _, id := range runs {
			if _, err := tx.ExecContext(ctx, `INSERT INTO run_leases (run, beats) VALUES ($1, 1) ON CONFLICT (run) DO UPDATE SET beats = run_leases.beats + 1`, id); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		_, err = s.db.ExecContext(ctx, `DELETE FROM run_leases WHERE NOT EXISTS (SELECT 1 FROM runs WHERE id = run_leases.run AND ended IS NULL)`)
	}
	if err != nil {
		return nil, err
	}
	beats := map[string]int64{}
	_, err = collect(ctx, s.db, func(rows *sql.Rows, id *string) error {
		var count int64
		err := rows.Scan(id, &count)
		beats[*id] = count
		return err
	}, `SELECT run, beats FROM run_leases`)
	return beats, err
}

// EndOfRun returns why a run has ended, or ErrNotFound if it has not.
func (s *Store) EndOfRun(ctx context.Context, id string) (reason string, _ error) {
	return first(collect(ctx, s.db, scanOne[string],
		`SELECT reason FROM runs WHERE id = $1 AND ended IS NOT NULL`, id))
}

// CreateJobSession stores what a CI job has signed in as, under the hash of its token.
func (s *Store) CreateJobSession(ctx context.Context, hash []byte, details map[string]string, expires, now time.Time) error {
	if _, err := s.db.ExecContext(ctx, `DELETE FROM job_sessions WHERE expires <= $1`, now.UnixMilli()); err != nil {
		return err
	}
	_, err := s.db.ExecContext(ctx, `INSERT INTO job_sessions (hash, details, expires) VALUES ($1, $2, $3)`, hash, asJSON(&details), expires.UnixMilli())
	return err
}

// JobSession is a CI job that has signed in.
type JobSession struct {
	Details map[string]string
	Expires time.Time
}

// JobSession returns a session that has not expired, or ErrNotFound.
func (s *Store) JobSession(ctx context.Context, hash []byte, now time.Time) (JobSession, error) {
	return first(collect(ctx, s.db, func(rows *sql.Rows, j *JobSession) error {
		var expires int64
		err := rows.Scan(asJSON(&j.Details), &expires)
		j.Expires = time.UnixMilli(expires)
		return err
	}, `SELECT details, expires FROM job_sessions WHERE hash = $1 AND expires > $2`, hash, now.UnixMilli()))
}
