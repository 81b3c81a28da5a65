package store

import (
	"context"
	"database/sql"
	"time"
)

// ClockDoubt is how long a count or a revocation is kept past its end, in case the clock has jumped ahead and comes back.
const ClockDoubt = 7 * 24 * time.Hour

const (
	// turnTimeout is how long a caller waits for its turn and takes it.
	turnTimeout = 10 * time.Second

	postgresMillis = `CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)`
)

// inTurn runs do in a transaction, while no other with that name runs on any replica.
func (s *Store) inTurn(ctx context.Context, name string, do func(*sql.Tx) error) error {
	if !s.Shared() {
		return s.tx(ctx, do) // SQLite has one writer at a time
	}
	ctx, cancel := context.WithTimeout(ctx, turnTimeout)
	defer cancel()
	return s.tx(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, name); err != nil {
			return err
		}
		return do(tx)
	})
}

// Clock returns the time on which all replicas agree, which is the server's. On SQLite that is own, the caller's.
func (s *Store) Clock(ctx context.Context, own time.Time) (time.Time, error) {
	if !s.Shared() {
		return own, nil
	}
	millis, err := first(collect(ctx, s.db, scanOne[int64], `SELECT `+postgresMillis))
	return time.UnixMilli(millis), err
}

// surely is the SQL for a time that has come, given the caller's: a replica whose clock jumps ahead must not clear away what others need.
func (s *Store) surely(own string) string {
	if s.Shared() {
		return `least(` + own + `, ` + postgresMillis + `)`
	}
	return own
}

// deleteExpired clears a table of the rows whose time has surely come. It waits for no lock, and so is in no deadlock.
func (s *Store) deleteExpired(ctx context.Context, q querier, table string, now int64) error {
	expired := `SELECT id FROM ` + table + ` WHERE expires <= ` + s.surely("$1")
	if s.Shared() {
		expired += ` FOR UPDATE SKIP LOCKED`
	}
	_, err := q.ExecContext(ctx, `DELETE FROM `+table+` WHERE id IN (`+expired+`)`, now)
	return err
}
