package store

import (
	"context"
	"database/sql"
	"fmt"
)

const (
	// AuditWriterBytes is how much of the start of a row's MAC names its writer.
	AuditWriterBytes = 8
	// AuditReach exceeds the distance by which ExtendAudit moves a row.
	AuditReach = 1 << 20
	// AuditSealsPage is the length of a page of AuditSeals that is not the last.
	AuditSealsPage = 512
)

// ExtendAudit is AppendAudit for one batch, numbered to follow the last row that its writer knows. It moves the batch past the
// rows of other writers, and sets ID and Batch to what they became. It fails if the writer has a row there
// itself, so of two attempts with the same numbers only one is ever stored.
func (s *Store) ExtendAudit(ctx context.Context, rows []AuditRow) error {
	if !s.Shared() {
		return s.AppendAudit(ctx, rows)
	}
	ctx, cancel := context.WithTimeout(ctx, s.audit.timeout)
	defer cancel()
	n := len(rows)
	seconds, agents, runs := make([]int64, n), make([]string, n), make([]string, n)
	macs, actors, outcomes, events := make([][]byte, n), make([][]byte, n), make([][]byte, n), make([][]byte, n)
	for i, r := range rows {
		seconds[i], agents[i], runs[i] = r.Second, r.Agent, r.Run
		macs[i], actors[i], outcomes[i], events[i] = r.MAC, r.Actor, notNull(r.Outcomes), notNull(r.Events)
	}
	id, batch := rows[0].ID, rows[0].Batch
	if err := s.audit.db.QueryRowContext(ctx, `CALL extend_audit($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)`,
		id, batch, AuditReach, macs[0][:AuditWriterBytes], rows[0].Written,
		seconds, agents, runs, macs, actors, outcomes, events).Scan(&id, &batch); err != nil {
		return err
	}
	for i := range rows {
		rows[i].ID, rows[i].Batch = id+int64(i), batch
	}
	return nil
}

// AuditSeals is AuditFrom without Actor, Outcomes and Events, except in rows whose MAC is a bare hash of 32 bytes.
func (s *Store) AuditSeals(ctx context.Context, id int64) ([]AuditRow, error) {
	const ifBare = "CASE WHEN length(mac) = 32 THEN %s ELSE '' END"
	return collect(ctx, s.db, scanAuditRow, fmt.Sprintf("SELECT id, batch, written, second, agent, run, mac, "+
		ifBare+", "+ifBare+", "+ifBare+" FROM audit WHERE id >= $1 ORDER BY id LIMIT $2", "actor", "outcomes", "events"), id, AuditSealsPage)
}

func scanAuditRow(rows *sql.Rows, r *AuditRow) error {
	return rows.Scan(&r.ID, &r.Batch, &r.Written, &r.Second, &r.Agent, &r.Run, &r.MAC, &r.Actor, &r.Outcomes, &r.Events)
}
