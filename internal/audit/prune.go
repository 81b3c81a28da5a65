package audit

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/procura-broker/procura/internal/sleep"
	"github.com/procura-broker/procura/internal/store"
)

// One step of a pruning ends with the batch that takes it past either size. On SQLite, commits wait for it.
const (
	pruneStepRows  = 500
	pruneStepBytes = 1 << 20
)

// Pruning says which rows to remove from the start of the log.
type Pruning struct {
	// Before spares the rows that were written at or after it.
	Before time.Time
	// Through spares the rows with higher IDs.
	Through int64
	// Exporting spares all rows if none has been delivered yet. Once some have, the others are spared in any case.
	Exporting bool
	Actor     Actor
}

// Pruned is the result of Prune.
type Pruned struct {
	Rows   int64 `json:"rows"`
	Events int64 `json:"events"`
	// Undelivered means that rows are old enough, but stay until they have been delivered to the collector.
	Undelivered bool `json:"undelivered,omitempty"`
}

// Prune records an event, and then removes old batches in short steps. With each it stores a signed note of the
// tree so far, at which Verify starts. It verifies what it removes, and any damage goes into that note for good.
func (l *Log) Prune(ctx context.Context, p Pruning) (Pruned, error) {
	v, err := l.newVerifier(ctx)
	if err != nil {
		return Pruned{}, err
	}
	delivered, err := l.readMark(ctx, deliveredOrigin)
	if err != nil {
		return Pruned{}, err
	}
	p.Through = min(p.Through, v.own.Row)
	run := &pruner{Pruning: p, log: l, v: v, mark: v.pruned.stored.Row, done: v.pruned.Row, delivered: p.Through}
	if p.Exporting || delivered.stored.Name != "" {
		run.delivered = delivered.Row
	}
	if err = run.scan(ctx); err == nil {
		err = run.step(ctx)
	}
	if errors.Is(err, store.ErrMoved) {
		return run.result, fmt.Errorf("the audit log is being pruned already; try again when that is done: %w", err)
	}
	return run.result, err
}

type pruner struct {
	Pruning
	log       *Log
	v         *verifier
	delivered int64
	// mark is the row of the stored note, and done the last row that is gone.
	mark, done int64
	// next is the end of the last whole batch that may go, and events counts them up to there.
	next   statement
	events int64
	bytes  int
	result Pruned
}

func (p *pruner) scan(ctx context.Context) error {
	for from := p.done + 1; ; {
		page, err := p.log.db.AuditFrom(ctx, from)
		if err != nil {
			return err
		}
		if len(page) == 0 {
			p.endBatch()
			return nil
		}
		for i := range page {
			row := &page[i]
			if row.Batch != p.v.intact.Batch {
				if p.endBatch(); p.next.Row-p.done >= pruneStepRows || p.bytes >= pruneStepBytes {
					if err := p.step(ctx); err != nil {
						return err
					}
				}
			}
			if row.ID > p.Through || p.v.check(row) && !time.UnixMilli(row.Written).Before(p.Before) {
				return nil
			}
			if p.result.Undelivered = row.ID > p.delivered; p.result.Undelivered {
				return nil
			}
			p.bytes += len(row.Events) + len(row.Outcomes)
		}
		from = page[len(page)-1].ID + 1
	}
}

// endBatch lets all that has been checked go, unless it ends in a damaged row, whose age is unknown.
func (p *pruner) endBatch() {
	v := p.v
	if v.intact.ID != v.seen {
		return
	}
	v.pass(v.seen)
	p.next = statement{head: v.got.clone(), Before: p.Before.UTC(), Findings: v.pruned.Findings, Restores: v.own.Restores}
	p.next.endBatch()
	p.next.Row, p.next.Batch, p.events = v.seen, v.intact.Batch, v.report.Events
	for _, problem := range v.report.Problems {
		p.next.Findings = withFindings(p.next.Findings, "before it was pruned, "+problem)
	}
}

// step removes the rows up to next, and then leaves the database to others for as long as that took.
func (p *pruner) step(ctx context.Context) error {
	if p.next.Row <= p.done {
		return nil
	}
	if p.result.Rows == 0 {
		e := Change(p.Actor, "audit.prune")
		e.Arguments = map[string]string{"before": formatTime(p.Before)}
		if err := p.log.Record(e, Synced); err != nil {
			return err
		}
	}
	to, err := p.log.signMark(prunedOrigin, p.next)
	if err != nil {
		return err
	}
	began := time.Now()
	if err := p.log.db.PruneAudit(ctx, p.mark, to); err != nil {
		return err
	}
	p.result.Rows, p.result.Events = p.result.Rows+to.Row-p.done, p.events
	p.mark, p.done, p.bytes = to.Row, to.Row, 0
	if !sleep.For(ctx, time.Since(began)) {
		return ctx.Err()
	}
	return nil
}
