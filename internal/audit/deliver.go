package audit

import (
	"context"
	"time"
)

// A parcel is closed with the row that takes it past this size.
const parcelBytes = 512 << 10

// Parcel is the next part of the log for a collector.
type Parcel struct {
	Records []Record
	// Oldest is when its first row was written.
	Oldest time.Time

	cursor, last int64
}

// Undelivered returns the oldest records that have not been delivered, or nil. A row that no broker wrote is left out.
func (l *Log) Undelivered(ctx context.Context) (*Parcel, error) {
	delivered, err := l.readMark(ctx, deliveredOrigin)
	if err != nil {
		return nil, err
	}
	p, end, size := &Parcel{cursor: delivered.stored.Row, last: delivered.Row}, l.LastRow(), 0
	if p.last >= end {
		return nil, nil
	}
	sealer := l.keys.newSealer()
	for p.last < end && size < parcelBytes {
		page, err := l.db.AuditFrom(ctx, p.last+1)
		if err != nil {
			return nil, err
		}
		if len(page) == 0 || page[0].ID > end {
			p.last = end
		}
		for i := 0; i < len(page) && page[i].ID <= end && size < parcelBytes; i++ {
			row := &page[i]
			if p.last = row.ID; !sealer.authentic(row) {
				l.logger.Error("a damaged row of the audit log is not delivered: run procura audit verify", "row", row.ID)
				continue
			}
			if size == 0 {
				p.Oldest = time.UnixMilli(row.Written)
			}
			size += len(row.Actor) + len(row.Events) + len(row.Outcomes)
			if err := eachRecord(row, func(r Record) error {
				p.Records = append(p.Records, r)
				return nil
			}); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

// Delivered moves the stored cursor past a parcel. It returns store.ErrMoved if another replica has moved it since.
func (l *Log) Delivered(ctx context.Context, p *Parcel) error {
	to, err := l.signMark(deliveredOrigin, statement{head: head{Row: p.last}})
	if err != nil {
		return err
	}
	return l.db.MoveAuditMark(ctx, p.cursor, to)
}

// AbandonDelivery forgets the cursor, so that it no longer keeps rows from being pruned. A later export starts again at the oldest row.
func (l *Log) AbandonDelivery(ctx context.Context, actor Actor) error {
	if err := l.Record(Change(actor, "audit.abandon_export"), Synced); err != nil {
		return err
	}
	return l.db.DeleteAuditMark(ctx, deliveredOrigin)
}
