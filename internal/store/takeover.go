package store

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/procura-broker/procura/internal/secret"
)

// Each connection of a broker holds this lock shared. The wait covers those that are on their way out.
const keepBrokersOut = `SET lock_timeout = '3s'; SET idle_session_timeout = 0; SELECT pg_advisory_lock(x'70726f63757261'::bigint)`

const lockNotAvailable = "55P03"

// Takeover is a PostgreSQL database that no broker uses, and none can until Close.
type Takeover struct {
	conn *pgx.Conn
	// Used is true if a broker has ever started on it.
	Used bool
}

// TakeOver connects to the database at url, and changes nothing.
func TakeOver(ctx context.Context, url secret.Value) (*Takeover, error) {
	config, err := parseURL(url)
	if err != nil {
		return nil, err
	}
	t := &Takeover{}
	if t.conn, err = pgx.ConnectConfig(ctx, config); err != nil {
		return nil, cannotUse(config, err)
	}
	if _, err = t.conn.Exec(ctx, keepBrokersOut); sqlState(err) == lockNotAvailable {
		err = errors.New("a broker is using it: stop every replica first")
	}
	if err == nil {
		err = t.conn.QueryRow(ctx, `SELECT to_regclass('keys') IS NOT NULL`).Scan(&t.Used)
	}
	if err == nil && t.Used {
		err = t.conn.QueryRow(ctx, `SELECT EXISTS (SELECT FROM keys)`).Scan(&t.Used)
	}
	if err != nil {
		t.Close()
		return nil, cannotUse(config, err)
	}
	return t, nil
}

// Close lets brokers in again.
func (t *Takeover) Close() { hangUp(t.conn) }

// Fill replaces all rows with those of a staged database, in one transaction. It calls last just before that commits.
func (t *Takeover) Fill(ctx context.Context, staged *Store, last func() error) error {
	schema := &Store{db: stdlib.OpenDB(*t.conn.Config())}
	if err := errors.Join(schema.migrate(ctx, goose.DialectPostgres, "postgres"), schema.db.Close()); err != nil {
		return cannotUse(t.conn.Config(), err)
	}
	tables, err := staged.parentsFirst(ctx)
	if err != nil {
		return err
	}
	return pgx.BeginFunc(ctx, t.conn, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, takeTime+`; SET LOCAL synchronous_commit = on; TRUNCATE `+quoted(tables...)); err != nil {
			return err
		}
		for _, table := range tables {
			if err := fillTable(ctx, tx, staged, table); err != nil {
				return fmt.Errorf("cannot fill the table %s: %w", table, err)
			}
		}
		return last()
	})
}

// parentsFirst lists the tables of a SQLite database, each after those that it refers to.
func (s *Store) parentsFirst(ctx context.Context) (order []string, _ error) {
	var add func(query string, args ...any) error
	add = func(query string, args ...any) error {
		tables, err := collect(ctx, s.db, scanOne[string], query, args...)
		for _, table := range tables {
			if err == nil && !slices.Contains(order, table) {
				err = add(`SELECT "table" FROM pragma_foreign_key_list($1) WHERE "table" <> $1`, table)
				order = append(order, table)
			}
		}
		return err
	}
	err := add(sqliteTables)
	return order, err
}

func fillTable(ctx context.Context, tx pgx.Tx, staged *Store, table string) error {
	rows, err := readTable(ctx, staged.db, table)
	if err != nil {
		return err
	}
	defer rows.Close()
	target, err := tx.Prepare(ctx, "", fmt.Sprintf(`SELECT %s FROM %s`, quoted(rows.Table.Columns...), quoted(table)))
	if err != nil {
		return err
	}
	_, err = tx.CopyFrom(ctx, pgx.Identifier{table}, rows.Table.Columns, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		values, err := rows.Values()
		for i, field := range target.Fields {
			values[i] = asPostgres(values[i], field.DataTypeOID)
		}
		return values, err
	}))
	return err
}

// asPostgres converts a value of SQLite, whose columns take any type and any bytes.
func asPostgres(value any, column uint32) any {
	switch value := value.(type) {
	case int64:
		if column == pgtype.BoolOID {
			return value != 0
		}
	case []byte:
		return append([]byte{}, value...) // an empty one must not become NULL
	case string:
		if column == pgtype.ByteaOID {
			return []byte(value)
		}
		return asText(value)
	}
	return value
}
