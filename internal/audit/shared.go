package audit

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

// mark is a signed position in the log. One that is absent or forged stands at the start.
type mark struct {
	statement
	stored store.AuditNote
}

func (l *Log) readMark(ctx context.Context, kind string) (m mark, err error) {
	if m.stored, err = l.db.AuditMark(ctx, kind); errors.Is(err, store.ErrNotFound) {
		return mark{}, nil
	} else if err != nil {
		return mark{}, err
	}
	if m.statement, err = openStatement(l.keys.verifier, kind, []byte(m.stored.Note)); err != nil {
		m.stored.Note = ""
	}
	return m, nil
}

func (l *Log) signMark(kind string, s statement) (store.AuditNote, error) {
	content, err := l.keys.sign(kind, s)
	return store.AuditNote{Name: kind, Row: s.Row, Note: string(content)}, err
}

// witnesses returns the checkpoints that replicas have copied to the database, the longest log first, and how many others are forged.
func (l *Log) witnesses(ctx context.Context) (signed []statement, forged int, err error) {
	notes, err := l.db.AuditCheckpoints(ctx, "")
	for _, n := range notes {
		if s, err := openStatement(l.keys.verifier, origin, []byte(n.Note)); err == nil && s.Row == n.Row {
			signed = append(signed, s)
		} else {
			forged++
		}
	}
	return signed, forged, err
}

// publish copies this replica's checkpoint to the database, unless it is there. So whoever
// removes the copy or puts an older one back has hidden it from the others for a second.
func (l *Log) publish(ctx context.Context) error {
	if l.writer == soleWriter {
		return nil
	}
	own := l.checkpoint.note()
	if own.Note == "" {
		return nil
	}
	stored, err := l.db.AuditCheckpoints(ctx, own.Name)
	if err == nil && (len(stored) == 0 || stored[0] != own) {
		err = l.db.PutAuditCheckpoint(ctx, own)
	}
	if err != nil {
		return fmt.Errorf("cannot copy the checkpoint to the database: %w", err)
	}
	return nil
}

// resume finds the head: the checkpoint, and what was committed after it. Numbers go on
// from there even if the database is shorter, so a cut stays visible as a gap.
func (l *Log) resume(ctx context.Context) error {
	// Rows first: no replica writes one before it has published a checkpoint.
	last, err := l.db.LastAudit(ctx)
	empty := errors.Is(err, store.ErrNotFound)
	if err != nil && !empty {
		return err
	}
	var shared *statement
	if l.writer != soleWriter {
		others, _, err := l.witnesses(ctx)
		if err != nil {
			return err
		}
		shared = newest(others)
	}
	if shared == nil && empty {
		shared = &statement{}
	} else if shared == nil && l.writer != soleWriter {
		shared = &statement{Unvouched: &unvouched{last.ID, time.Now().UTC()}}
	}
	saved, err := l.checkpoint.load(shared)
	if err != nil {
		return err
	}
	if saved == nil {
		l.head = head{Row: last.ID, Batch: last.Batch, Base: last.ID}
		return nil
	}
	if l.head = *saved; last.ID < saved.Row && (shared == nil || shared.Row < saved.Row) {
		l.logger.Error("the audit log is shorter than its checkpoint: run procura audit verify", "rows", last.ID, "signed", saved.Row)
	}
	if err := l.publish(ctx); err != nil {
		l.logHealth("checkpoint", err)
	}
	return l.catchUp(ctx)
}

// newest returns the checkpoint of the longest log among those that know of the latest restore, or nil.
func newest(checkpoints []statement) (found *statement) {
	for i := range checkpoints {
		if c := &checkpoints[i]; found == nil || c.restored().After(found.restored()) {
			found = c
		}
	}
	return found
}
