package store

import (
	"context"
	"database/sql"
)

// Hold says that a call waits on a replica for a request's answer.
type Hold struct{ Request, Replica string }

// AddHold notes a hold, if its request exists.
func (s *Store) AddHold(ctx context.Context, h Hold) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO request_holds (request, replica) SELECT id, $2 FROM requests WHERE id = $1 ON CONFLICT DO NOTHING`, h.Request, h.Replica)
	return err
}

// DeleteHold removes a hold, if it exists.
func (s *Store) DeleteHold(ctx context.Context, h Hold) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM request_holds WHERE request = $1 AND replica = $2`, h.Request, h.Replica)
	return err
}

// Holds returns those that match each field of like that is set.
func (s *Store) Holds(ctx context.Context, like Hold) ([]Hold, error) {
	var c conditions
	c.is("request", like.Request)
	c.is("replica", like.Replica)
	scan := func(rows *sql.Rows, h *Hold) error { return rows.Scan(&h.Request, &h.Replica) }
	return collect(ctx, s.db, scan, `SELECT request, replica FROM request_holds`+c.where(), c.args...)
}
