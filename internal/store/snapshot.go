package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// transientTables describe processes that are running, or the steps of a sign-in that is under way. No backup has them.
var transientTables = []string{"job_sessions", "replicas", "request_holds", "run_holders", "run_leases", "skill_claims", "spent_proofs", "tickets"}

// IsTransient reports whether backups leave a table out.
func IsTransient(table string) bool { return slices.Contains(transientTables, table) }

// A backup goes at the pace of its reader, and a restore may be long.
const takeTime = `SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL statement_timeout = 0`

// Table names a table and its columns.
type Table struct {
	Name    string
	Columns []string
}

// Sink takes a database: the version of its schema, then each table followed by its rows.
// A value is nil, an int64, a bool, a string or a []byte. A row is not kept.
type Sink interface {
	Schema(version int64) error
	Table(Table) error
	Row(values []any) error
}

// Snapshot gives a sink every table that the schema has, as all were at one moment. It holds up no writer.
func (s *Store) Snapshot(ctx context.Context, sink Sink) error {
	tx, err := s.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	listing := sqliteTables
	if s.Shared() {
		listing = postgresTables
		if _, err := tx.ExecContext(ctx, takeTime); err != nil {
			return err
		}
	}
	version, err := storedSchema(ctx, tx)
	if err != nil {
		return err
	}
	tables, err := collect(ctx, tx, scanOne[string], listing)
	if err != nil {
		return err
	}
	if err := sink.Schema(version); err != nil {
		return err
	}
	for _, name := range slices.DeleteFunc(tables, IsTransient) {
		if err := copyTable(ctx, tx, name, sink); err != nil {
			return fmt.Errorf("cannot copy the table %s: %w", name, err)
		}
	}
	return nil
}

const (
	sqliteTables   = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'goose_db_version' ORDER BY name`
	postgresTables = `SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema() AND tableowner = (
		SELECT tableowner FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'keys') AND tablename <> 'goose_db_version' ORDER BY 1`
)

func copyTable(ctx context.Context, q querier, name string, sink Sink) error {
	rows, err := readTable(ctx, q, name)
	if err != nil {
		return err
	}
	defer rows.Close()
	if err := sink.Table(rows.Table); err != nil {
		return err
	}
	for rows.Next() {
		values, err := rows.Values()
		if err == nil {
			err = sink.Row(values)
		}
		if err != nil {
			return err
		}
	}
	return rows.Err()
}

// tableRows reads a table whatever its columns are.
type tableRows struct {
	*sql.Rows
	Table           Table
	values, targets []any
}

func readTable(ctx context.Context, q querier, name string) (*tableRows, error) {
	rows, err := q.QueryContext(ctx, `SELECT * FROM `+quoted(name)) //nolint:rowserrcheck // the caller does
	if err != nil {
		return nil, err
	}
	columns, err := rows.Columns()
	if err != nil {
		return nil, errors.Join(err, rows.Close())
	}
	t := &tableRows{Rows: rows, Table: Table{name, columns}, values: make([]any, len(columns))}
	for i := range t.values {
		t.targets = append(t.targets, &t.values[i])
	}
	return t, nil
}

func (t *tableRows) Values() ([]any, error) { return t.values, t.Scan(t.targets...) }

func quoted(names ...string) string {
	all := make([]string, len(names))
	for i, name := range names {
		all[i] = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return strings.Join(all, ", ")
}
