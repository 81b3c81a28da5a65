// Package store keeps the broker's state and its audit log in SQLite or PostgreSQL.
//
// Unless a method says otherwise, its writes are on disk when it returns, and
// concurrent writers wait for each other.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"

	"github.com/pressly/goose/v3"
)

// ErrNotFound means that the row asked for does not exist.
var ErrNotFound = errors.New("not found")

//go:embed migrations
var migrations embed.FS

const maxConnections = 8

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db    *sql.DB
	audit auditWriter
	// executionPuts[n] stores n+1 executions. Each is prepared at its first use.
	executionPuts [rowsPerInsert]*sql.Stmt
	claims        claimCommits
	// postgres is nil for SQLite.
	postgres *postgres
	debts    debts
}

// Close closes the database. It may be called more than once.
func (s *Store) Close() error {
	s.debts.close()
	return errors.Join(s.audit.db.Close(), s.db.Close())
}

// tx runs do in a transaction, which commits unless do fails.
func (s *Store) tx(ctx context.Context, do func(*sql.Tx) error) error {
	return transact(ctx, s.db, do)
}

func transact(ctx context.Context, db *sql.DB, do func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := do(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// migrate brings the schema up to date, and leaves one that it does not know untouched.
func (s *Store) migrate(ctx context.Context, dialect goose.Dialect, folder string) error {
	provider, err := migrator(s.db, dialect, folder)
	if err != nil {
		return err
	}
	stored, _, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if err := refuseNewer(stored); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}
