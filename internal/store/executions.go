package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

// Execution is one invocation of a published skill. IDs sort by time.
type Execution struct {
	ID, Skill string
	// Caller is the credential that alone may read it, and Agent is its name in the audit log.
	Caller, Agent string
	Status        string
	Updated       time.Time
	// Fault and Reply are sealed, and nil until it has ended.
	Fault, Reply []byte
}

// Size is what an execution counts for against its skill's storage, as executionSize has it in SQL.
func (e *Execution) Size() int64 { return int64(256 + len(e.Fault) + len(e.Reply)) }

const executionSize = `256 + COALESCE(LENGTH(fault), 0) + COALESCE(LENGTH(reply), 0)`

func (e *Execution) columns(args []any) []any {
	return append(args, e.ID, e.Skill, e.Caller, e.Agent, e.Status, e.Updated.UnixMilli(), e.Fault, e.Reply)
}

// putExecutions never changes an execution that has ended.
func putExecutions(count int) string {
	return `INSERT INTO skill_executions (id, skill, caller, agent, status, updated, fault, reply) VALUES ` + valueRows(count, 8) + `
		ON CONFLICT (id) DO UPDATE SET status = excluded.status, updated = excluded.updated, fault = excluded.fault, reply = excluded.reply
		WHERE skill_executions.status = 'accepted'`
}

// PutExecutions stores executions of distinct IDs, or the ends of those that are still accepted, all or none.
// Like the audit log's rows they survive the process at once, and the machine after the next SyncAudit.
// Calls must not overlap.
func (s *Store) PutExecutions(ctx context.Context, all []Execution) (err error) {
	ctx, cancel := s.audit.limit(ctx)
	defer cancel()
	for i := range min(len(all), rowsPerInsert) {
		if s.executionPuts[i] == nil {
			if s.executionPuts[i], err = s.audit.db.PrepareContext(ctx, putExecutions(i+1)); err != nil {
				return err
			}
		}
	}
	return putRows(ctx, s.audit.db, &s.executionPuts, all, insertExecutions)
}

func insertExecutions(ctx context.Context, insert *sql.Stmt, all []Execution) error {
	args := make([]any, 0, 8*len(all))
	for i := range all {
		args = all[i].columns(args)
	}
	_, err := insert.ExecContext(ctx, args...)
	return err
}

func (s *Store) executions(ctx context.Context, reply, clauses string, args ...any) ([]Execution, error) {
	scan := func(rows *sql.Rows, e *Execution) error {
		var updated int64
		err := rows.Scan(&e.ID, &e.Skill, &e.Caller, &e.Agent, &e.Status, &updated, &e.Fault, &e.Reply)
		e.Updated = time.UnixMilli(updated)
		return err
	}
	return collect(ctx, s.db, scan, `SELECT id, skill, caller, agent, status, updated, fault, `+reply+` FROM skill_executions`+clauses, args...)
}

// Execution returns an execution, or ErrNotFound.
func (s *Store) Execution(ctx context.Context, id string) (Execution, error) {
	return first(s.executions(ctx, "reply", ` WHERE id = $1`, asText(id)))
}

// NewestExecutions returns the last executions of a skill, or of all, without their replies.
func (s *Store) NewestExecutions(ctx context.Context, skill string, limit int) ([]Execution, error) {
	var c conditions
	c.is("skill", skill)
	return s.executions(ctx, "NULL", fmt.Sprint(c.where(), " ORDER BY id DESC LIMIT ", limit), c.args...)
}

// UnfinishedExecutions returns those before an ID that are still accepted.
func (s *Store) UnfinishedExecutions(ctx context.Context, before string) ([]Execution, error) {
	return s.executions(ctx, "NULL", ` WHERE status = 'accepted' AND id < $1`, before)
}

// SkillBytes is some of a skill's storage.
type SkillBytes struct {
	Skill string
	Bytes int64
}

func scanSkillBytes(rows *sql.Rows, b *SkillBytes) error { return rows.Scan(&b.Skill, &b.Bytes) }

// ExecutionBytes sums the sizes of each skill's executions before an ID.
func (s *Store) ExecutionBytes(ctx context.Context, before string) ([]SkillBytes, error) {
	return collect(ctx, s.db, scanSkillBytes, `SELECT skill, SUM(`+executionSize+`) FROM skill_executions WHERE id < $1 GROUP BY skill`, before)
}

// DeleteExecutions removes up to 500 executions before an ID, and returns the size of each.
func (s *Store) DeleteExecutions(ctx context.Context, before string) ([]SkillBytes, error) {
	return collect(ctx, s.db, scanSkillBytes, `DELETE FROM skill_executions WHERE id IN
		(SELECT id FROM skill_executions WHERE id < $1 ORDER BY id LIMIT 500) RETURNING skill, `+executionSize, before)
}
