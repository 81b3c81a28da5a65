package store

import (
	"context"
	"database/sql"
)

// Holder says that a replica is using a run that is not stored: that of tokens, or of a service.
// Such a run is live on all replicas for as long as it has a holder.
type Holder struct {
	Replica string `json:"-"`
	Run     Run    `json:"run"`
	// Name is the run's in a delegation chain, and Task the ID of its task.
	Name       string `json:"name"`
	Task       string `json:"task"`
	HandleHash []byte `json:"handle_hash,omitempty"`
}

// PutHolder adds a holder, unless the run has it.
func (s *Store) PutHolder(ctx context.Context, h Holder) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO run_holders (run, replica, details) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, h.Run.ID, h.Replica, asJSON(&h))
	return err
}

// Holders returns those of a run, or with no ID those of all.
func (s *Store) Holders(ctx context.Context, run string) ([]Holder, error) {
	var c conditions
	c.is("run", run)
	scan := func(rows *sql.Rows, h *Holder) error { return rows.Scan(&h.Replica, asJSON(h)) }
	return collect(ctx, s.db, scan, `SELECT replica, details FROM run_holders`+c.where(), c.args...)
}

// DeleteHolder has a replica let go of a run, and reports whether another still holds it.
// Of several that let go at once, at least one learns that none does.
func (s *Store) DeleteHolder(ctx context.Context, run, replica string) (held bool, err error) {
	if _, err := s.db.ExecContext(ctx, `DELETE FROM run_holders WHERE run = $1 AND replica = $2`, run, replica); err != nil {
		return false, err
	}
	rest, err := s.Holders(ctx, run)
	return len(rest) > 0, err
}

// DeleteGoneHolders removes the holders that are no longer among the replicas.
func (s *Store) DeleteGoneHolders(ctx context.Context) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM run_holders WHERE replica NOT IN (SELECT id FROM replicas)`)
	return err
}
