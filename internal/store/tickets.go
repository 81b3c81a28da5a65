package store

import (
	"context"
	"database/sql"
	"time"
)

// Ticket is something that expires, such as a step of a sign-in, which any replica can take up.
type Ticket struct {
	Kind    string
	Name    []byte
	Value   string
	Expires time.Time
}

// AddTicket reports false if the name is in use, or limit tickets of its kind wait.
func (s *Store) AddTicket(ctx context.Context, t Ticket, limit int, now time.Time) (added bool, err error) {
	err = s.inTurn(ctx, "tickets "+t.Kind, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM tickets WHERE kind = $1 AND expires <= `+s.surely("$2"), t.Kind, now.UnixMilli()); err != nil {
			return err
		}
		var waiting int
		if err := tx.QueryRowContext(ctx, `SELECT count(*) FROM tickets WHERE kind = $1`, t.Kind).Scan(&waiting); err != nil || waiting >= limit {
			return err
		}
		added, err = wroteOne(tx.ExecContext(ctx, `INSERT INTO tickets (kind, name, value, expires) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			t.Kind, t.Name, t.Value, t.Expires.UnixMilli()))
		return err
	})
	return added && err == nil, err
}

const liveTicket = ` WHERE kind = $1 AND name = $2 AND expires > $3`

// Ticket returns a ticket's value, or ErrNotFound.
func (s *Store) Ticket(ctx context.Context, kind string, name []byte, now time.Time) (string, error) {
	return first(collect(ctx, s.db, scanOne[string], `SELECT value FROM tickets`+liveTicket, kind, name, now.UnixMilli()))
}

// TakeTicket is Ticket, and succeeds once.
func (s *Store) TakeTicket(ctx context.Context, kind string, name []byte, now time.Time) (string, error) {
	return first(collect(ctx, s.db, scanOne[string], `DELETE FROM tickets`+liveTicket+` RETURNING value`, kind, name, now.UnixMilli()))
}

// SwapTicket changes a ticket's value, and reports false if that is no longer old.
func (s *Store) SwapTicket(ctx context.Context, kind string, name []byte, old, value string, now time.Time) (bool, error) {
	return wroteOne(s.db.ExecContext(ctx, `UPDATE tickets SET value = $5`+liveTicket+` AND value = $4`, kind, name, now.UnixMilli(), old, value))
}
