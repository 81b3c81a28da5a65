package store

import (
	"context"
	"database/sql"
	"errors"
)

// ErrMoved means that another replica has moved a position in the audit log first.
var ErrMoved = errors.New("another replica came first")

// AuditNote is a signed statement about the audit log up to a row.
type AuditNote struct {
	Name string
	Row  int64
	Note string
}

func scanAuditNote(rows *sql.Rows, n *AuditNote) error { return rows.Scan(&n.Name, &n.Row, &n.Note) }

// AuditCheckpoints returns the copy of one keeper's checkpoint, or with no name of each, the longest log first.
func (s *Store) AuditCheckpoints(ctx context.Context, keeper string) ([]AuditNote, error) {
	var c conditions
	c.is("keeper", keeper)
	return collect(ctx, s.db, scanAuditNote, `SELECT keeper, audit_row, note FROM audit_checkpoints`+c.where()+` ORDER BY audit_row DESC, keeper`, c.args...)
}

// PutAuditCheckpoint replaces the copy of a keeper's checkpoint.
func (s *Store) PutAuditCheckpoint(ctx context.Context, n AuditNote) error {
	_, err := s.db.ExecContext(ctx, `INSERT INTO audit_checkpoints VALUES ($1, $2, $3)
		ON CONFLICT (keeper) DO UPDATE SET audit_row = excluded.audit_row, note = excluded.note`, n.Name, n.Row, n.Note)
	return err
}

// AuditMark returns a mark, or ErrNotFound.
func (s *Store) AuditMark(ctx context.Context, name string) (AuditNote, error) {
	return first(collect(ctx, s.db, scanAuditNote, `SELECT name, audit_row, note FROM audit_marks WHERE name = $1`, name))
}

// MoveAuditMark sets a mark that is absent or stands at the row from, or returns ErrMoved.
func (s *Store) MoveAuditMark(ctx context.Context, from int64, to AuditNote) error {
	return moveAuditMark(ctx, s.audit.db.ExecContext, from, to)
}

// DeleteAuditMark forgets a mark.
func (s *Store) DeleteAuditMark(ctx context.Context, name string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM audit_marks WHERE name = $1`, name)
	return err
}

// PruneAudit moves a mark and, in the same step, deletes the rows and the copies of checkpoints that it leaves behind.
func (s *Store) PruneAudit(ctx context.Context, from int64, to AuditNote) error {
	return transact(ctx, s.audit.db, func(tx *sql.Tx) error {
		if err := moveAuditMark(ctx, tx.ExecContext, from, to); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE FROM audit WHERE id <= $1`, to.Row); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM audit_checkpoints WHERE audit_row < $1`, to.Row)
		return err
	})
}

func moveAuditMark(ctx context.Context, exec func(context.Context, string, ...any) (sql.Result, error), from int64, to AuditNote) error {
	moved, err := exec(ctx, `INSERT INTO audit_marks AS m VALUES ($1, $2, $3)
		ON CONFLICT (name) DO UPDATE SET audit_row = excluded.audit_row, note = excluded.note WHERE m.audit_row = $4`, to.Name, to.Row, to.Note, from)
	return movedOnce(moved, err)
}

// movedOnce turns an update of a position that changed no row into ErrMoved.
func movedOnce(result sql.Result, err error) error {
	moved, err := wroteOne(result, err)
	if err == nil && !moved {
		return ErrMoved
	}
	return err
}
