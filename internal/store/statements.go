package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
)

// execEach runs a statement once for each item.
func execEach[K comparable, V any](ctx context.Context, tx *sql.Tx, query string, items map[K]V, args func(K, V) []any) error {
	if len(items) == 0 {
		return nil
	}
	statement, err := tx.PrepareContext(ctx, query)
	if err != nil {
		return err
	}
	defer statement.Close()
	for key, value := range items {
		if _, err := statement.ExecContext(ctx, args(key, value)...); err != nil {
			return err
		}
	}
	return nil
}

// upsertAll adds a row for each item to a table, which onConflict knows as t. For a server it puts many in one statement,
// since each takes a round trip. Items must differ in the table's key.
func upsertAll[K comparable, V any](ctx context.Context, tx *sql.Tx, server bool, table, onConflict string, items map[K]V, columns func(K, V) []any) error {
	const rowsPerTrip = 64
	width := len(columns(*new(K), *new(V)))
	statement := func(rows int) string {
		return `INSERT INTO ` + table + ` AS t VALUES ` + valueRows(rows, width) + ` ` + onConflict
	}
	if !server {
		return execEach(ctx, tx, statement(1), items, columns)
	}
	args := make([]any, 0, len(items)*width)
	for key, value := range items {
		args = append(args, columns(key, value)...)
	}
	for chunk := range slices.Chunk(args, rowsPerTrip*width) {
		if _, err := tx.ExecContext(ctx, statement(len(chunk)/width), chunk...); err != nil {
			return err
		}
	}
	return nil
}

// conditions builds a WHERE clause with only the tests that apply, so that the planner sees which index to use.
type conditions struct {
	tests []string
	args  []any
}

// add takes a test that has a %s for each argument.
func (c *conditions) add(test string, args ...any) {
	places := make([]any, len(args))
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			arg = asText(text) // so that what no row can hold matches none, where PostgreSQL would fail
		}
		c.args = append(c.args, arg)
		places[i] = fmt.Sprint("$", len(c.args))
	}
	c.tests = append(c.tests, fmt.Sprintf(test, places...))
}

// is adds a test unless value is empty.
func (c *conditions) is(column, value string) {
	if value != "" {
		c.add(column+" = %s", value)
	}
}

func (c *conditions) where() string {
	if len(c.tests) == 0 {
		return ""
	}
	return " WHERE " + strings.Join(c.tests, " AND ")
}

// valueRows lists the placeholders of some rows of one width.
func valueRows(count, width int) string {
	rows, places := make([]string, count), make([]string, width)
	for i := range rows {
		for j := range places {
			places[j] = fmt.Sprint("$", i*width+j+1)
		}
		rows[i] = "(" + strings.Join(places, ", ") + ")"
	}
	return strings.Join(rows, ", ")
}
