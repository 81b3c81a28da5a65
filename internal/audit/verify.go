package audit

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

// Report is the result of Verify. The log is whole if there are no problems.
type Report struct {
	// Batches and Events count what was found intact.
	Batches int64 `json:"batches"`
	Events  int64 `json:"events"`
	// Root is the hash that the broker signs, in base64.
	Root     string   `json:"root"`
	Problems []string `json:"problems"`
	// Notes tell of what is rightly not there: rows that were pruned, or lost in a restore.
	Notes []string `json:"notes,omitempty"`
}

// Verify checks the checkpoints of all replicas and every row that was committed before the call, while
// writing goes on. An error means that it could not look; damage is in the report.
func (l *Log) Verify(ctx context.Context) (Report, error) {
	v, err := l.newVerifier(ctx)
	if err != nil {
		return Report{}, err
	}
	if err := l.walk(ctx, v, func(*store.AuditRow, bool) error { return nil }); err != nil {
		return Report{}, fmt.Errorf("cannot read the audit log: %w", err)
	}
	return l.conclude(v), nil
}

func (l *Log) conclude(v *verifier) Report {
	report := v.finish()
	if v.vouched {
		l.checkpoint.vouch()
	}
	return report
}

// newVerifier returns a verifier at the start of the log, that knows what the replicas have signed.
func (l *Log) newVerifier(ctx context.Context) (*verifier, error) {
	v := &verifier{sealer: l.keys.newSealer()}
	// The others' checkpoints come first, so that this replica's head is as far as any honest one.
	others, forged, err := l.witnesses(ctx)
	if err == nil {
		_, err = l.End(ctx)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the audit log: %w", err)
	}
	// A full disk must not keep the rows from being checked, and checkpointLoop reports it.
	if err := l.saveCheckpoint(); errors.Is(err, ErrClosed) || errors.Is(err, errUnreadable) {
		return nil, err
	}
	own := l.checkpoint.latest()
	own.head = l.currentHead()
	v.expect(own, others, forged)
	pruned, err := l.readMark(ctx, prunedOrigin)
	if err != nil {
		return nil, fmt.Errorf("cannot read the audit log: %w", err)
	}
	v.startAt(pruned)
	return v, nil
}

// walk checks each stored row, and passes those in the signed log to visit, with whether they are intact.
func (l *Log) walk(ctx context.Context, v *verifier, visit func(row *store.AuditRow, intact bool) error) error {
	last, err := l.db.LastAudit(ctx)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	for from := int64(math.MinInt64); ; {
		page, err := l.db.AuditFrom(ctx, from)
		if err != nil || len(page) == 0 {
			return err
		}
		if page[0].ID > v.seen+1 { // a pruning may have overtaken the walk
			pruned, err := l.readMark(ctx, prunedOrigin)
			if err != nil {
				return err
			}
			if v.startAt(pruned); page[0].ID <= v.seen {
				from = v.seen + 1
				continue
			}
		}
		for i := range page {
			row := &page[i]
			if intact := v.check(row); v.inLog(row) {
				if err := visit(row, intact); err != nil {
					return err
				}
			}
			if row.ID >= last.ID {
				return nil
			}
		}
		from = page[len(page)-1].ID + 1
	}
}

func describe(row *store.AuditRow) string {
	if row.MAC == nil {
		return "the start of the log"
	}
	return fmt.Sprintf("batch %d (%s)", row.Batch, formatTime(time.UnixMilli(row.Written)))
}

func rowRange(first, last int64) string {
	if first == last {
		return fmt.Sprintf("row %d was", first)
	}
	return fmt.Sprintf("rows %d to %d were", first, last)
}

func formatTime(t time.Time) string { return t.UTC().Format(time.RFC3339) }
