package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"time"
)

const (
	auditPageRows  = 128
	auditPageBytes = 2 << 20
	rowsPerInsert  = 8
)

// AuditRow holds what one batch says about the calls that one actor began in one second.
type AuditRow struct {
	ID      int64
	Batch   int64
	Written int64 // Unix milliseconds
	Second  int64 // Unix seconds
	Agent   string
	Run     string
	MAC     []byte
	// Actor, Outcomes and Events are UTF-8 text without NUL.
	Actor, Outcomes, Events []byte
}

// auditWriter appends on a connection of its own, so that it never queues behind other work.
type auditWriter struct {
	db *sql.DB
	// inserts[n] adds n+1 rows.
	inserts [rowsPerInsert]*sql.Stmt
	// timeout gives up on a server that has gone silent. A file needs none.
	timeout time.Duration
	sync    func() error
}

func (w *auditWriter) prepare(ctx context.Context) (err error) {
	const values = "($%d, $%d, $%d, $%d, $%d, $%d, $%d, CAST($%d AS TEXT), CAST($%d AS TEXT), CAST($%d AS TEXT))"
	query := "INSERT INTO audit (id, batch, written, second, agent, run, mac, actor, outcomes, events) VALUES "
	for i := range w.inserts {
		n := 10 * i
		query += fmt.Sprintf(values, n+1, n+2, n+3, n+4, n+5, n+6, n+7, n+8, n+9, n+10)
		if w.inserts[i], err = w.db.PrepareContext(ctx, query); err != nil {
			return err
		}
		query += ", "
	}
	return nil
}

// AppendAudit commits all rows or none; after an error either may have happened. It fails if an ID is taken.
// Committed rows survive the process, and SyncAudit makes them survive the machine.
func (s *Store) AppendAudit(ctx context.Context, rows []AuditRow) error {
	ctx, cancel := s.audit.limit(ctx)
	defer cancel()
	return putRows(ctx, s.audit.db, &s.audit.inserts, rows, insertAudit)
}

func (w *auditWriter) limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if w.timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, w.timeout)
}

// putRows stores all rows or none, with statements of which the nth takes n+1 rows. A few need no transaction.
func putRows[T any](ctx context.Context, db *sql.DB, statements *[rowsPerInsert]*sql.Stmt, rows []T, put func(context.Context, *sql.Stmt, []T) error) error {
	if len(rows) <= rowsPerInsert {
		return put(ctx, statements[len(rows)-1], rows)
	}
	return transact(ctx, db, func(tx *sql.Tx) error {
		for chunk := range slices.Chunk(rows, rowsPerInsert) {
			if err := put(ctx, tx.StmtContext(ctx, statements[len(chunk)-1]), chunk); err != nil {
				return err
			}
		}
		return nil
	})
}

func insertAudit(ctx context.Context, insert *sql.Stmt, rows []AuditRow) error {
	args := make([]any, 0, 10*len(rows))
	for _, r := range rows {
		args = append(args, r.ID, r.Batch, r.Written, r.Second, r.Agent, r.Run, r.MAC, r.Actor, notNull(r.Outcomes), notNull(r.Events))
	}
	_, err := insert.ExecContext(ctx, args...)
	return err
}

func notNull(text []byte) []byte {
	if text == nil {
		return []byte{}
	}
	return text
}

// SyncAudit returns once all rows that were committed before the call are on disk.
func (s *Store) SyncAudit() error { return s.audit.sync() }

// LastAudit returns the row with the highest ID, or ErrNotFound.
func (s *Store) LastAudit(ctx context.Context) (AuditRow, error) {
	page, err := s.auditPage(ctx, "events", "ORDER BY id DESC LIMIT 1")
	if err != nil {
		return AuditRow{}, err
	}
	if len(page) == 0 {
		return AuditRow{}, ErrNotFound
	}
	return page[0], nil
}

// AuditFrom returns a page of rows in the order of their IDs, starting at id. An empty page is the end.
func (s *Store) AuditFrom(ctx context.Context, id int64) ([]AuditRow, error) {
	return s.auditPage(ctx, "events", "WHERE id >= $1 ORDER BY id LIMIT $2", id, auditPageRows)
}

// AuditSearch walks the rows in the order of (Second, Batch, ID).
type AuditSearch struct {
	// Run narrows the search, or else Agent, unless it is empty.
	Agent, Run string
	// The search starts just past (Second, Batch, ID), and ends with the last row of EndSecond.
	Second, Batch, ID, EndSecond int64
	Backward                     bool
	// OnlyOutcomes leaves out Events, and the rows that have nothing else.
	OnlyOutcomes bool
}

// SearchAudit returns the next page of a search and moves the search past it. An empty page is the end.
// Nothing stays open between pages.
func (s *Store) SearchAudit(ctx context.Context, search *AuditSearch) ([]AuditRow, error) {
	events, clauses, args := search.query()
	page, err := s.auditPage(ctx, events, clauses, args...)
	if len(page) > 0 {
		last := &page[len(page)-1]
		search.Second, search.Batch, search.ID = last.Second, last.Batch, last.ID
	}
	return page, err
}

// Batch adds nothing to the order, but SQLite cannot seek on the id in a row value.
func (search *AuditSearch) query() (events, clauses string, args []any) {
	events, args = "events", []any{search.Second, search.Batch, search.ID, search.EndSecond, auditPageRows}
	where, order := "(second, batch, id) > ($1, $2, $3) AND second <= $4", "second, batch, id"
	if search.Backward {
		where, order = "(second, batch, id) < ($1, $2, $3) AND second >= $4", "second DESC, batch DESC, id DESC"
	}
	switch {
	case search.Run != "":
		where, args = where+" AND run = $6", append(args, search.Run)
	case search.Agent != "":
		where, args = where+" AND agent = $6", append(args, search.Agent)
	}
	if search.OnlyOutcomes {
		events, where = "''", where+" AND outcomes <> ''"
	}
	return events, "WHERE " + where + " ORDER BY " + order + " LIMIT $5", args
}

func (s *Store) auditPage(ctx context.Context, events, clauses string, args ...any) ([]AuditRow, error) {
	rows, err := s.db.QueryContext(ctx, "SELECT id, batch, written, second, agent, run, mac, actor, outcomes, "+events+" FROM audit "+clauses, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	var page []AuditRow
	for size := 0; size < auditPageBytes && rows.Next(); {
		var r AuditRow
		if err := scanAuditRow(rows, &r); err != nil {
			return nil, err
		}
		page = append(page, r)
		size += len(r.Actor) + len(r.Outcomes) + len(r.Events)
	}
	return page, rows.Err()
}
