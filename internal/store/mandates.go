package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"
)

// Mandate lets a backend start some agents for a person.
type Mandate struct {
	ID      string    `json:"id"`
	Client  string    `json:"client"`
	Person  string    `json:"person"`
	Agents  []string  `json:"agents"`
	Created time.Time `json:"created"`
	Expires time.Time `json:"expires,omitzero"`
}

// MandateRun is a run that a backend started, and the time until which it is renewed.
type MandateRun struct {
	Run, Mandate string
	Expires      time.Time
}

// Mandates removes the mandates that have expired, and returns the rest.
func (s *Store) Mandates(ctx context.Context, now time.Time) ([]Mandate, error) {
	if _, err := s.db.ExecContext(ctx, `DELETE FROM mandates WHERE expires BETWEEN 1 AND $1`, now.UnixMilli()); err != nil {
		return nil, err
	}
	scan := func(rows *sql.Rows, m *Mandate) error {
		var created, expires int64
		err := rows.Scan(&m.ID, &m.Client, &m.Person, asJSON(&m.Agents), &created, &expires)
		m.Created, m.Expires = time.UnixMilli(created), timeOrZero(expires)
		return err
	}
	return collect(ctx, s.db, scan, `SELECT id, client, person, agents, created, expires FROM mandates ORDER BY id`)
}

// PutMandate stores a mandate in place of the one that its person gave to the same client.
func (s *Store) PutMandate(ctx context.Context, m Mandate) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO mandates (id, client, person, agents, created, expires) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (client, person) DO UPDATE SET id = $1, agents = $4, created = $5, expires = $6`,
		m.ID, m.Client, m.Person, asJSON(&m.Agents), m.Created.UnixMilli(), millisOrZero(m.Expires))
	return err
}

// DeleteMandate removes a mandate, if it exists.
func (s *Store) DeleteMandate(ctx context.Context, id string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM mandates WHERE id = $1`, id)
	return err
}

// MandateRuns forgets the backends' runs that have ended, and returns the rest.
func (s *Store) MandateRuns(ctx context.Context) ([]MandateRun, error) {
	if _, err := s.db.ExecContext(ctx, `DELETE FROM mandate_runs WHERE NOT EXISTS (SELECT 1 FROM runs WHERE id = mandate_runs.run AND ended IS NULL)`); err != nil {
		return nil, err
	}
	return collect(ctx, s.db, scanMandateRun, `SELECT run, mandate, expires FROM mandate_runs ORDER BY run`)
}

// MandateRun returns one of them, or ErrNotFound.
func (s *Store) MandateRun(ctx context.Context, run string) (MandateRun, error) {
	return first(collect(ctx, s.db, scanMandateRun, `SELECT run, mandate, expires FROM mandate_runs WHERE run = $1`, run))
}

func scanMandateRun(rows *sql.Rows, r *MandateRun) error {
	var expires int64
	err := rows.Scan(&r.Run, &r.Mandate, &expires)
	r.Expires = time.UnixMilli(expires)
	return err
}

// ErrMandateFull means that a mandate has as many runs as it may.
var ErrMandateFull = errors.New("the mandate has too many runs")

// CreateMandateRun stores a backend's run and its lease, both or neither. It fails with ErrMandateFull if the mandate has limit runs.
func (s *Store) CreateMandateRun(ctx context.Context, r Run, lease MandateRun, limit int) error {
	return s.inTurn(ctx, "mandate "+lease.Mandate, func(tx *sql.Tx) error {
		var others int
		err := tx.QueryRowContext(ctx, `SELECT count(*) FROM mandate_runs JOIN runs ON id = run WHERE mandate = $1 AND ended IS NULL`, lease.Mandate).Scan(&others)
		if err != nil || others >= limit {
			return cmp.Or(err, ErrMandateFull)
		}
		if err := createRun(ctx, tx, r); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO mandate_runs (run, mandate, expires) VALUES ($1, $2, $3)`, r.ID, lease.Mandate, lease.Expires.UnixMilli())
		return err
	})
}

// RenewMandateRun moves the end of a lease, if it still exists.
func (s *Store) RenewMandateRun(ctx context.Context, lease MandateRun) error {
	_, err := s.db.ExecContext(ctx, `UPDATE mandate_runs SET expires = $2 WHERE run = $1`, lease.Run, lease.Expires.UnixMilli())
	return err
}

// DeleteMandateRun forgets a backend's run, unless it is still stored as live and would resume with nothing to end it.
func (s *Store) DeleteMandateRun(ctx context.Context, id string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM mandate_runs WHERE run = $1 AND NOT EXISTS (SELECT 1 FROM runs WHERE id = $1 AND ended IS NULL)`, id)
	return err
}
