package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"
)

// PastRun is a stored run with how it went. Ended is zero until its end has been stored.
type PastRun struct {
	Run
	Root   string
	Ended  time.Time
	Reason string
	Calls
}

var selectPastRuns = fmt.Sprintf(`SELECT details, root, ended, reason,
	(SELECT CAST(coalesce(sum(allowed), 0) AS BIGINT) %[1]s), (SELECT CAST(coalesce(sum(refused), 0) AS BIGINT) %[1]s) FROM runs`,
	fmt.Sprintf(`FROM usage_calls WHERE scope = '%s' || runs.id AND width = %d`, runScope, Hour))

func scanPastRun(rows *sql.Rows, r *PastRun) error {
	var ended sql.NullInt64
	err := rows.Scan(asJSON(&r.Run), &r.Root, &ended, &r.Reason, &r.Allowed, &r.Refused)
	if ended.Valid {
		r.Ended = time.UnixMilli(ended.Int64)
	}
	return err
}

// FindRun returns a run, or ErrNotFound.
func (s *Store) FindRun(ctx context.Context, id string) (PastRun, error) {
	return first(collect(ctx, s.db, scanPastRun, selectPastRuns+` WHERE id = $1`, asText(id)))
}

// RunQuery selects runs. An empty field selects all.
type RunQuery struct {
	Person, Agent string
	// Before is the ID of a run; only older ones are selected.
	Before string
	Limit  int
}

// RecentRuns returns runs, newest first.
func (s *Store) RecentRuns(ctx context.Context, q RunQuery) ([]PastRun, error) {
	var c conditions
	c.is("person", q.Person)
	c.is("agent", q.Agent)
	if q.Before != "" {
		c.add("(started, id) < ((SELECT started FROM runs WHERE id = %[1]s), %[1]s)", q.Before)
	}
	return collect(ctx, s.db, scanPastRun, fmt.Sprint(selectPastRuns, c.where(), " ORDER BY started DESC, id DESC LIMIT ", q.Limit), c.args...)
}

// RunTree returns the oldest runs under a root, itself among them, oldest first.
func (s *Store) RunTree(ctx context.Context, root string, limit int) ([]PastRun, error) {
	return collect(ctx, s.db, scanPastRun, selectPastRuns+` WHERE root = $1 ORDER BY started, id LIMIT $2`, root, limit)
}

// RunsBelow returns the IDs of a run and of all that it delegated.
func (s *Store) RunsBelow(ctx context.Context, id string) ([]string, error) {
	return collect(ctx, s.db, scanOne[string], `WITH RECURSIVE below (id) AS (
		SELECT id FROM runs WHERE id = $1 UNION ALL SELECT runs.id FROM runs JOIN below ON runs.parent = below.id) SELECT id FROM below`, asText(id))
}

// PruneRuns forgets each tree of runs whose root ended before a time, with the counts of its calls and what it had read.
func (s *Store) PruneRuns(ctx context.Context, before time.Time) error {
	for {
		roots, err := collect(ctx, s.db, scanOne[string], `SELECT id FROM runs WHERE parent IS NULL AND ended < $1 LIMIT 1000`, before.UnixMilli())
		if err != nil || len(roots) == 0 {
			return err
		}
		// One tree at a time, so that the audit log's writer never waits long.
		for _, root := range roots {
			if err := transact(ctx, s.audit.db, func(tx *sql.Tx) error { return deleteTree(ctx, tx, root) }); err != nil {
				return err
			}
		}
	}
}

func deleteTree(ctx context.Context, tx *sql.Tx, root string) error {
	for _, statement := range []string{
		`DELETE FROM usage_calls WHERE scope IN (SELECT '` + runScope + `' || id FROM runs WHERE root = $1)`,
		`DELETE FROM untrusted_reads WHERE run IN (SELECT id FROM runs WHERE root = $1 OR id = $1)`,
		`DELETE FROM runs WHERE root = $1 OR id = $1`,
	} {
		if _, err := tx.ExecContext(ctx, statement, root); err != nil {
			return err
		}
	}
	return nil
}

// PruneStrayCalls forgets the counts of each run that is not stored, such as that of a token, and has made no call since a time.
func (s *Store) PruneStrayCalls(ctx context.Context, before time.Time) error {
	scopes, err := collect(ctx, s.db, scanOne[string], fmt.Sprintf(`SELECT scope FROM
		(SELECT scope FROM usage_calls WHERE scope LIKE '%s%%' GROUP BY scope HAVING max(start) < $1) AS idle
		WHERE NOT EXISTS (SELECT 1 FROM runs WHERE id = substr(scope, %d))`, runScope, len(runScope)+1), before.Unix()-Hour)
	for _, scope := range scopes {
		if _, err := s.audit.db.ExecContext(ctx, `DELETE FROM usage_calls WHERE scope = $1 AND start < $2`, scope, before.Unix()); err != nil {
			return err
		}
	}
	return err
}

// CallsOfRuns returns what the sums of the log say of each run's own calls.
func (s *Store) CallsOfRuns(ctx context.Context, ids []string) (map[string]Calls, error) {
	counts := map[string]Calls{}
	scan := func(rows *sql.Rows, c *Calls) error {
		var scope string
		err := rows.Scan(&scope, &c.Allowed, &c.Refused)
		counts[strings.TrimPrefix(scope, runScope)] = *c
		return err
	}
	for some := range slices.Chunk(ids, 500) {
		scopes := make([]any, len(some))
		for i, id := range some {
			scopes[i] = runScope + id
		}
		query := fmt.Sprintf(`SELECT scope, CAST(sum(allowed) AS BIGINT), CAST(sum(refused) AS BIGINT) FROM usage_calls
			WHERE width = %d AND scope IN %s GROUP BY scope`, Hour, valueRows(1, len(some)))
		if _, err := collect(ctx, s.db, scan, query, scopes...); err != nil {
			return nil, err
		}
	}
	return counts, nil
}
