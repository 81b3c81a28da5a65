package store

import (
	"context"
	"database/sql"
	"time"
)

// Client is an OAuth client. The store does not read its description.
type Client struct {
	ID, Kind, Description string
	SecretHash            []byte
	InUse                 bool
	// Expires is zero for a client that stays.
	Expires time.Time
}

// Clients removes the clients that have expired, and returns the rest.
func (s *Store) Clients(ctx context.Context, now time.Time) ([]Client, error) {
	if _, err := s.db.ExecContext(ctx, `DELETE FROM oauth_clients WHERE expires BETWEEN 1 AND $1`, now.UnixMilli()); err != nil {
		return nil, err
	}
	return collect(ctx, s.db, scanClient, selectClients+` ORDER BY id`)
}

const selectClients = `SELECT id, kind, description, secret_hash, in_use, expires FROM oauth_clients`

// Client returns one client, or ErrNotFound.
func (s *Store) Client(ctx context.Context, id string) (Client, error) {
	return first(collect(ctx, s.db, scanClient, selectClients+` WHERE id = $1`, id))
}

func scanClient(rows *sql.Rows, c *Client) error {
	var expires int64
	err := rows.Scan(&c.ID, &c.Kind, &c.Description, &c.SecretHash, &c.InUse, &expires)
	c.Expires = timeOrZero(expires)
	return err
}

// PutClient adds or replaces a client.
func (s *Store) PutClient(ctx context.Context, c Client) error { return putClient(ctx, s.db, c) }

func putClient(ctx context.Context, q querier, c Client) error {
	_, err := q.ExecContext(ctx, `INSERT INTO oauth_clients (id, kind, description, secret_hash, in_use, expires) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (id) DO UPDATE SET kind = $2, description = $3, secret_hash = $4, in_use = $5, expires = $6`,
		c.ID, c.Kind, c.Description, c.SecretHash, c.InUse, millisOrZero(c.Expires))
	return err
}

// RegisterClient adds a client. It drops those that have expired, and all but the newest maxUnused
// of those not in use, and returns their IDs.
func (s *Store) RegisterClient(ctx context.Context, c Client, maxUnused int, now time.Time) (dropped []string, err error) {
	err = s.tx(ctx, func(tx *sql.Tx) error {
		if err := putClient(ctx, tx, c); err != nil {
			return err
		}
		dropped, err = collect(ctx, tx, scanOne[string], `DELETE FROM oauth_clients WHERE expires BETWEEN 1 AND $1
			OR NOT in_use AND id NOT IN (SELECT id FROM oauth_clients WHERE NOT in_use ORDER BY expires DESC LIMIT $2) RETURNING id`, now.UnixMilli(), maxUnused)
		return err
	})
	return dropped, err
}

// DeleteClient removes a client, if it exists.
func (s *Store) DeleteClient(ctx context.Context, id string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM oauth_clients WHERE id = $1`, id)
	return err
}

// SpendAssertion reports whether an assertion is new, and remembers it until it expires.
func (s *Store) SpendAssertion(ctx context.Context, hash []byte, expires, now time.Time) (isNew bool, err error) {
	err = s.tx(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM client_assertions WHERE expires < `+s.surely("$1"), now.UnixMilli()); err != nil {
			return err
		}
		isNew, err = wroteOne(tx.ExecContext(ctx, `INSERT INTO client_assertions (hash, expires) VALUES ($1, $2) ON CONFLICT DO NOTHING`, hash, expires.UnixMilli()))
		return err
	})
	return isNew, err
}
