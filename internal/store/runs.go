package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"
)

// ErrRunEnded means that a run is not, or no longer, live.
var ErrRunEnded = errors.New("the run has ended")

// Run is what is kept of a run. It holds no secret: the handle is hashed.
type Run struct {
	ID       string    `json:"id"`
	Parent   string    `json:"parent,omitempty"`
	Agent    string    `json:"agent"`
	Task     string    `json:"task"`
	User     string    `json:"user"`
	Project  string    `json:"project,omitempty"`
	Confined bool      `json:"confined"`
	Started  time.Time `json:"started"`
	Expires  time.Time `json:"expires,omitzero"`
	// Unattended is true when nobody is there to answer, so that no call waits.
	Unattended bool `json:"unattended,omitempty"`
	// Declared is true if the file declared the agent when the run started.
	Declared bool `json:"declared"`
	// Adopted names the connectors whose credentials were adopted for the run.
	Adopted      []string          `json:"adopted,omitempty"`
	Placeholders map[string]string `json:"placeholders,omitempty"`
	// Resumable runs depend on nothing in the broker's memory, and outlive a restart.
	Resumable bool `json:"resumable"`
	// Replica is the process that started the run, among several. A run that is not resumable ends with it.
	Replica string `json:"replica,omitempty"`
	// Brought is true if that process has secrets for the run that are not stored.
	Brought bool `json:"brought,omitempty"`
	// Issuer is set for a run that stands for tokens, which is not stored. Owner answers for it if its user is a service.
	Issuer     string `json:"issuer,omitempty"`
	Owner      string `json:"owner,omitempty"`
	HandleHash []byte `json:"-"`
	// Remote is true if the launcher is on another machine, where Confined is its word.
	Remote bool `json:"remote,omitempty"`
	// Job describes the CI job that has started the run.
	Job map[string]string `json:"job,omitempty"`
}

// Person is who answers for the run.
func (r Run) Person() string { return cmp.Or(r.Owner, r.User) }

// CreateRun stores a live run.
func (s *Store) CreateRun(ctx context.Context, r Run) error { return createRun(ctx, s.db, r) }

func createRun(ctx context.Context, q querier, r Run) error {
	_, err := q.ExecContext(ctx, `INSERT INTO runs (id, parent, person, agent, handle_hash, details, started, root)
		VALUES ($1, NULLIF($2, ''), $3, $4, $5, $6, $7, coalesce((SELECT root FROM runs WHERE id = $2), $1))`,
		r.ID, r.Parent, r.Person(), r.Agent, r.HandleHash, asJSON(&r), r.Started.UnixMilli())
	return err
}

// LiveRuns returns the runs that have not ended, oldest first.
func (s *Store) LiveRuns(ctx context.Context) ([]Run, error) {
	scan := func(rows *sql.Rows, r *Run) error { return rows.Scan(asJSON(r), &r.HandleHash) }
	return collect(ctx, s.db, scan, `SELECT details, handle_hash FROM runs WHERE ended IS NULL ORDER BY started`)
}

// LiveRun returns a run, or ErrRunEnded with the reason.
func (s *Store) LiveRun(ctx context.Context, id string) (r Run, reason string, err error) {
	var live bool
	err = s.db.QueryRowContext(ctx, `SELECT details, handle_hash, reason, ended IS NULL FROM runs WHERE id = $1`, id).Scan(asJSON(&r), &r.HandleHash, &reason, &live)
	if errors.Is(err, sql.ErrNoRows) || err == nil && !live {
		err = ErrRunEnded
	}
	return r, reason, err
}

// EndRun marks a run as ended. Its permission requests pass to the agent's next run. Its action requests
// stay bound to it, so that no other run can spend them, and leave the queue at staleAfter.
// Of several replicas that end one run, all but the first get ErrRunEnded.
func (s *Store) EndRun(ctx context.Context, id, reason string, now, staleAfter time.Time) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		ended, err := collect(ctx, tx, scanOne[string], `UPDATE runs SET ended = $2, reason = $3 WHERE id = $1 AND ended IS NULL RETURNING id`, id, now.UnixMilli(), reason)
		if err == nil && ended == nil && s.Shared() {
			if ended, err = collect(ctx, tx, scanOne[string], `DELETE FROM run_holders WHERE run = $1 RETURNING run`, id); err == nil && ended == nil {
				err = ErrRunEnded
			}
		}
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `UPDATE requests SET bound_run = '' WHERE bound_run = $1 AND kind = 'permission'`, id); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE requests SET expires = $2 WHERE bound_run = $1 AND expires > $2`, id, staleAfter.UnixMilli())
		return err
	})
}
