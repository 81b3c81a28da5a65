package store

import (
	"context"
	"database/sql"
	"fmt"
)

// sealedColumn holds what a vault has sealed.
type sealedColumn struct {
	table, key, column string
	// only narrows the rows, if the column holds other things too.
	only string
	// inJSON is true of a text column.
	inJSON bool
}

var sealedColumns = []sealedColumn{
	{table: "keys", key: "name", column: "sealed"},
	{table: "signing_keys", key: "serial", column: "sealed"},
	{table: "connections", key: "id", column: "sealed"},
	{table: "provider_apps", key: "provider", column: "sealed"},
	{table: "connect_attempts", key: "state_hash", column: "sealed"},
	{table: "mcp_servers", key: "name", column: "definition", inJSON: true},
	{table: "requests", key: "id", column: "preview"},
	{table: "requests", key: "id", column: "wording"},
	{table: "requests", key: "id", column: "claim"},
	{table: "skill_keys", key: "id", column: "secret", only: "auth = 'custom'"},
	{table: "skill_executions", key: "id", column: "fault"},
	{table: "skill_executions", key: "id", column: "reply"},
}

// Reseal replaces each sealed value with what change makes of it, unless that is nil, and counts them.
// It holds no lock between two values, and leaves alone one that somebody writes meanwhile.
func (s *Store) Reseal(ctx context.Context, change func(sealed []byte) ([]byte, error)) (count int, _ error) {
	counting := func(sealed []byte) (changed []byte, err error) {
		if changed, err = change(sealed); changed != nil {
			count++
		}
		return changed, err
	}
	for _, c := range sealedColumns {
		if err := c.reseal(ctx, s.db, counting); err != nil {
			return count, fmt.Errorf("cannot seal %s.%s again: %w", c.table, c.column, err)
		}
	}
	return count, nil
}

type sealedValue struct {
	key    any
	sealed []byte
}

func (c sealedColumn) reseal(ctx context.Context, db *sql.DB, change func([]byte) ([]byte, error)) error {
	update := fmt.Sprintf(`UPDATE %s SET %s = $1 WHERE %s = $2 AND %[2]s = $3`, c.table, c.column, c.key)
	for after := any(nil); ; {
		page, err := c.page(ctx, db, after)
		if err != nil || len(page) == 0 {
			return err
		}
		for _, v := range page {
			changed, err := change(v.sealed)
			if err == nil && changed != nil {
				_, err = db.ExecContext(ctx, update, c.stored(&changed), v.key, c.stored(&v.sealed))
			}
			if err != nil {
				return err
			}
			after = v.key
		}
	}
}

// page is short, since one value can be megabytes long.
func (c sealedColumn) page(ctx context.Context, db *sql.DB, after any) ([]sealedValue, error) {
	where := conditions{tests: []string{"length(" + c.column + ") > 0"}}
	if c.only != "" {
		where.add(c.only)
	}
	if after != nil {
		where.add(c.key+" > %s", after)
	}
	scan := func(rows *sql.Rows, v *sealedValue) error { return rows.Scan(&v.key, c.stored(&v.sealed)) }
	return collect(ctx, db, scan, fmt.Sprintf(`SELECT %s, %s FROM %s%s ORDER BY %[1]s LIMIT 8`, c.key, c.column, c.table, where.where()), where.args...)
}

// stored serves both as an argument and as the target of a scan.
func (c sealedColumn) stored(sealed *[]byte) any {
	if c.inJSON {
		return asJSON(sealed)
	}
	return sealed
}
