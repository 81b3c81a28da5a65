package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
)

// ErrQueueFull means that an agent has as many pending requests as it may.
var ErrQueueFull = errors.New("the queue is full")

// maxSourcesShown keeps a request that many runs share from growing without end.
const maxSourcesShown = 256

// Filing is a request on its way into the queue.
type Filing struct {
	Request
	// Limit is how many requests one person's agent may have pending.
	Limit int
	// Spends is true for a call that can use an approval of its like.
	Spends bool
	// Seal is called only for a new request, with the size of the previews that the agent has in the queue.
	Seal func(kept int64) Sealed
}

// FileRequest returns, as one step on any replica, the first of these: an approval that the call can spend, which stays unspent;
// the run's rejected equal; a pending equal, which then has the run among its askers and names its untrusted sources;
// or the request itself, now pending. Changed is true if what a person sees has changed. Past the limit it returns ErrQueueFull.
func (s *Store) FileRequest(ctx context.Context, f Filing) (r Request, changed bool, err error) {
	err = s.inTurn(ctx, "requests "+f.Agent+" "+f.User, func(tx *sql.Tx) error {
		switch r, err = findEqual(ctx, tx, f); {
		case errors.Is(err, ErrNotFound):
			r, changed = f.Request, true
			return s.addRequest(ctx, tx, f)
		case err == nil && r.State == Pending:
			changed, err = merge(ctx, tx, &r, f.Request)
		}
		return err
	})
	if err != nil {
		return Request{}, false, err
	}
	return r, changed, nil
}

// findEqual reads all in one statement, so that no answer can hide a request from it.
func findEqual(ctx context.Context, tx *sql.Tx, f Filing) (Request, error) {
	equals, err := queryRequests(ctx, tx, `SELECT `+requestColumns+` FROM requests WHERE expires > $1 AND (
		state = 'approved' AND call_key = $6 AND bound_run IN ($7, '') OR state = 'rejected' AND agent = $2 AND merge_key = $4
		OR state = 'pending' AND agent = $2 AND merge_key = $4 AND person = $3 AND bound_run IN ($5, ''))
		ORDER BY CASE state WHEN 'approved' THEN 0 WHEN 'rejected' THEN 1 ELSE 2 END`,
		f.Created.UnixMilli(), f.Agent, f.User, f.MergeKey, f.BoundRun, f.CallKey, f.Run)
	if err != nil {
		return Request{}, err
	}
	for _, equal := range equals {
		counts := equal.State == Pending || f.Spends
		if equal.State == Rejected {
			counts, err = asked(ctx, tx, equal, f.Run)
		}
		if counts || err != nil {
			return equal, err
		}
	}
	return Request{}, ErrNotFound
}

func merge(ctx context.Context, tx *sql.Tx, equal *Request, r Request) (changed bool, err error) {
	if r.Run != equal.Run {
		if _, err := tx.ExecContext(ctx, `INSERT INTO request_askers (request, run) VALUES ($1, $2) ON CONFLICT DO NOTHING`, equal.ID, r.Run); err != nil {
			return false, err
		}
	}
	sources := slices.Compact(slices.Sorted(slices.Values(slices.Concat(equal.Untrusted, r.Untrusted))))
	if len(sources) == len(equal.Untrusted) || len(equal.Untrusted) > maxSourcesShown {
		return false, nil
	}
	equal.Untrusted = sources
	_, err = tx.ExecContext(ctx, `UPDATE requests SET details = $2 WHERE id = $1`, equal.ID, asJSON(equal))
	return true, err
}

func (s *Store) addRequest(ctx context.Context, tx *sql.Tx, f Filing) error {
	var count int
	var kept int64
	now := f.Created.UnixMilli()
	if err := tx.QueryRowContext(ctx, `SELECT count(*), coalesce(sum(length(preview)), 0) FROM requests
		WHERE state = 'pending' AND agent = $1 AND expires > $2 AND person = $3`, f.Agent, now, f.User).Scan(&count, &kept); err != nil {
		return err
	}
	if count >= f.Limit {
		return ErrQueueFull
	}
	// The audit log is the history; the queue keeps only what can still be used.
	if err := s.deleteExpired(ctx, tx, "requests", now); err != nil {
		return err
	}
	sealed := f.Seal(kept)
	_, err := tx.ExecContext(ctx, `INSERT INTO requests (id, kind, state, agent, merge_key, call_key, bound_run, details, preview, wording, created, expires, person)
		VALUES ($1, $2, 'pending', $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
		f.ID, string(f.Kind), f.Agent, f.MergeKey, f.CallKey, f.BoundRun, asJSON(&f.Request), sealed.Preview, sealed.Wording, now, f.Expires.UnixMilli(), f.User)
	return err
}
