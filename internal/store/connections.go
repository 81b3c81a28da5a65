package store

import (
	"context"
	"database/sql"
	"time"
)

// Connection is a sealed credential for a connector.
type Connection struct {
	ID        string `json:"id"`
	Owner     string `json:"owner"`
	Connector string `json:"connector"`
	Variable  string `json:"variable,omitempty"` // tells a connector's kinds of credential apart
	// Account tells a person's accounts at one service apart. The default one has no name.
	Account string `json:"account,omitempty"`
	// SharedWith, unless empty, makes it a service credential of these agents, and Owner only the admin who stored it.
	SharedWith []string  `json:"shared_with,omitempty"`
	Source     string    `json:"source"`
	Created    time.Time `json:"created"`
	Sealed     []byte    `json:"-"`

	// Server is the OAuthKey of the connectors that an OAuth connection serves. For any other connection
	// to a connector with parameters, it lists the bases that the credential was given for.
	Server string   `json:"-"`
	Scopes []string `json:"scopes,omitempty"`
	// Ended says why only a new consent can help.
	Ended string `json:"ended,omitempty"`
	// Version counts the refreshes.
	Version int64 `json:"-"`
}

// Shared reports whether the connection is a service credential.
func (c *Connection) Shared() bool { return len(c.SharedWith) > 0 }

const connectionColumns = `id, owner, connector, variable, account, agents, source, sealed, created, server, scopes, ended, version`

func scanConnection(rows *sql.Rows, c *Connection) error {
	var created int64
	err := rows.Scan(&c.ID, &c.Owner, &c.Connector, &c.Variable, &c.Account, asJSON(&c.SharedWith), &c.Source, &c.Sealed, &created,
		&c.Server, asJSON(&c.Scopes), &c.Ended, &c.Version)
	c.Created = time.UnixMilli(created)
	return err
}

// Connections returns all connections, oldest first.
func (s *Store) Connections(ctx context.Context) ([]Connection, error) {
	return collect(ctx, s.db, scanConnection, `SELECT `+connectionColumns+` FROM connections ORDER BY created, id`)
}

// Connection returns one connection, or ErrNotFound.
func (s *Store) Connection(ctx context.Context, id string) (Connection, error) {
	return first(collect(ctx, s.db, scanConnection, `SELECT `+connectionColumns+` FROM connections WHERE id = $1`, id))
}

// ChangeConnections removes and adds connections in one step.
func (s *Store) ChangeConnections(ctx context.Context, remove []string, add ...Connection) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		for _, id := range remove {
			if _, err := tx.ExecContext(ctx, `DELETE FROM connections WHERE id = $1`, id); err != nil {
				return err
			}
		}
		for _, c := range add {
			if _, err := tx.ExecContext(ctx, `INSERT INTO connections (`+connectionColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`,
				c.ID, c.Owner, c.Connector, c.Variable, c.Account, asJSON(&c.SharedWith), c.Source, c.Sealed, c.Created.UnixMilli(),
				c.Server, asJSON(&c.Scopes), c.Ended, c.Version); err != nil {
				return err
			}
		}
		return nil
	})
}

// LeaseConnection gives one caller at a time the right to refresh a version. The others get ErrNotFound.
func (s *Store) LeaseConnection(ctx context.Context, c Connection, now, until time.Time) error {
	return s.updateConnection(ctx, `SET leased_until = $3 WHERE id = $1 AND version = $2 AND leased_until <= $4`, c.ID, c.Version, until.UnixMilli(), now.UnixMilli())
}

// ReleaseConnection gives up a lease, named by its end, that has changed nothing.
func (s *Store) ReleaseConnection(ctx context.Context, c Connection, until time.Time) error {
	return s.updateConnection(ctx, `SET leased_until = 0 WHERE id = $1 AND leased_until = $2`, c.ID, until.UnixMilli())
}

// RenewConnection puts c on disk and ends the lease. It returns ErrNotFound unless the version before c's is there.
func (s *Store) RenewConnection(ctx context.Context, c Connection) error {
	return s.updateConnection(ctx, `SET version = $2, sealed = $3, scopes = $4, ended = $5, leased_until = 0 WHERE id = $1 AND version + 1 = $2`,
		c.ID, c.Version, c.Sealed, asJSON(&c.Scopes), c.Ended)
}

func (s *Store) updateConnection(ctx context.Context, change string, args ...any) error {
	_, err := first(collect(ctx, s.db, scanOne[string], `UPDATE connections `+change+` RETURNING id`, args...))
	return err
}
