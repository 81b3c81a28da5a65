package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
)

// staging is a Sink that fills a new SQLite file, under the schema that the rows were written for.
type staging struct {
	ctx    context.Context
	db     *sql.DB
	tx     *sql.Tx
	tables []string
	// insert is nil for a table that someone else has put beside the broker's.
	insert *sql.Stmt
}

// Stage makes a SQLite database at a new path from what fill gives its sink, and opens it as OpenSQLite does.
func Stage(ctx context.Context, path string, fill func(Sink) error) (*Store, error) {
	path, err := privateFile(path)
	if err != nil {
		return nil, err
	}
	// Tables come in any order, and a file that is not finished is thrown away.
	db, err := sql.Open("sqlite", fileURI(path, "_foreign_keys=0&_synchronous=OFF"))
	if err != nil {
		return nil, err
	}
	s := &staging{ctx: ctx, db: db}
	if err = fill(s); err == nil {
		err = s.tx.Commit()
	} else if s.tx != nil {
		_ = s.tx.Rollback()
	}
	if err := errors.Join(err, db.Close()); err != nil {
		return nil, err
	}
	return OpenSQLite(ctx, path)
}

func (s *staging) Schema(version int64) error {
	if err := refuseNewer(version); err != nil {
		return err
	}
	provider, err := migrator(s.db, goose.DialectSQLite3, "sqlite")
	if err != nil {
		return err
	}
	if _, err := provider.UpTo(s.ctx, version); err != nil {
		return err
	}
	if s.tables, err = collect(s.ctx, s.db, scanOne[string], sqliteTables); err != nil {
		return err
	}
	s.tx, err = s.db.BeginTx(s.ctx, nil)
	return err
}

func (s *staging) Table(t Table) (err error) {
	if s.insert = nil; !slices.Contains(s.tables, t.Name) {
		return nil
	}
	// A migration may have put a first row there.
	if _, err := s.tx.ExecContext(s.ctx, `DELETE FROM `+quoted(t.Name)); err != nil {
		return err
	}
	s.insert, err = s.tx.PrepareContext(s.ctx, //nolint:sqlclosecheck // it ends with the transaction
		fmt.Sprintf(`INSERT INTO %s (%s) VALUES (?%s)`, quoted(t.Name), quoted(t.Columns...), strings.Repeat(", ?", len(t.Columns)-1)))
	return err
}

func (s *staging) Row(values []any) (err error) {
	if s.insert != nil {
		_, err = s.insert.ExecContext(s.ctx, values...)
	}
	return err
}

// SpendOneTimeThings uses up what may have been used since a backup was made: approvals, codes and consents under way.
func (s *Store) SpendOneTimeThings(ctx context.Context) error {
	return s.execAll(ctx,
		`UPDATE requests SET state = 'spent' WHERE state = 'approved'`,
		`DELETE FROM authorizations`,
		`DELETE FROM connect_attempts`,
		`UPDATE connections SET leased_until = 0`,
	)
}

// EndAllTokens ends every run, token and sign-in, in a database that no broker has open.
func (s *Store) EndAllTokens(ctx context.Context, now time.Time) error {
	return s.execAll(ctx,
		fmt.Sprintf(`UPDATE runs SET ended = %d, reason = 'restored' WHERE ended IS NULL`, now.UnixMilli()),
		`UPDATE requests SET bound_run = '' WHERE kind = 'permission'`,
		`DELETE FROM requests WHERE kind = 'action' AND state = 'pending'`,
		`DELETE FROM mandate_runs`,
		`DELETE FROM signing_keys`,
		`DELETE FROM kept_tokens`,
		`DELETE FROM refresh_families`,
		`DELETE FROM sessions`,
	)
}

func (s *Store) execAll(ctx context.Context, statements ...string) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, strings.Join(statements, ";"))
		return err
	})
}
