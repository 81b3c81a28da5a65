package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
)

// querier is a database or a transaction.
type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect scans every row of a query.
func collect[T any](ctx context.Context, q querier, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var item T
		if err := scan(rows, &item); err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, errors.Join(rows.Err(), rows.Close())
}

// first returns the first of the collected rows, or ErrNotFound.
func first[T any](all []T, err error) (item T, _ error) {
	if err != nil {
		return item, err
	}
	if len(all) == 0 {
		return item, ErrNotFound
	}
	return all[0], nil
}

// jsonColumn reads and writes a value as JSON text.
type jsonColumn[T any] struct{ value *T }

func asJSON[T any](value *T) jsonColumn[T] { return jsonColumn[T]{value} }

func (c jsonColumn[T]) Scan(source any) error {
	text, ok := source.(string)
	if !ok {
		return fmt.Errorf("a JSON column holds %T", source)
	}
	return json.Unmarshal([]byte(text), c.value)
}

func (c jsonColumn[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(c.value)
	return string(text), err
}

// asText replaces what PostgreSQL's text cannot hold.
func asText(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\ufffd"), "\x00", "\ufffd")
}

// scanOne reads a row of one column.
func scanOne[T any](rows *sql.Rows, value *T) error { return rows.Scan(value) }

// scanJSON reads a row of one column that holds JSON.
func scanJSON[T any](rows *sql.Rows, value *T) error { return rows.Scan(asJSON(value)) }

// collectByName reads rows of a name and a value in JSON.
func collectByName[T any](ctx context.Context, q querier, query string) (map[string]T, error) {
	all := map[string]T{}
	_, err := collect(ctx, q, func(rows *sql.Rows, value *T) error {
		var name string
		err := rows.Scan(&name, asJSON(value))
		all[name] = *value
		return err
	}, query)
	return all, err
}

// wroteOne reports whether a statement has changed exactly one row.
func wroteOne(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	written, err := result.RowsAffected()
	return written == 1, err
}

func millisOrZero(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

func timeOrZero(millis int64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(millis)
}
