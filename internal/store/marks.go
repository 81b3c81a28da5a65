package store

import (
	"context"
	"database/sql"
	"time"
)

// Mark says that a root run has read from an untrusted source.
type Mark struct{ Run, Source string }

// LiveMarks returns those of the runs that are live, whether they are stored or held by a replica.
func (s *Store) LiveMarks(ctx context.Context, now time.Time) ([]Mark, error) {
	scan := func(rows *sql.Rows, m *Mark) error { return rows.Scan(&m.Run, &m.Source) }
	return collect(ctx, s.db, scan, `SELECT run, source FROM untrusted_reads WHERE run IN (SELECT id FROM runs WHERE ended IS NULL)
		UNION ALL SELECT run, source FROM token_run_reads WHERE expires > $1 AND run IN (SELECT run FROM run_holders)`, now.UnixMilli())
}
