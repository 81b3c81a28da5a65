package pin

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

const (
	announced = "announced source"
	// announcedFor is how long a source that nobody reviews is not announced again.
	announcedFor = 7 * 24 * time.Hour
)

// OfferAndTell is Offer, and calls tell if more waits for a review then. Of all replicas one does, once between two reviews.
func (b *Book) OfferAndTell(ctx context.Context, source, person, kind string, shown []Definition, tell func()) error {
	before := b.Of(source).Waiting()
	offered := b.Offer(ctx, source, person, kind, shown)
	if b.Of(source).Waiting() <= before {
		return offered
	}
	now := time.Now()
	first, err := b.db.AddTicket(ctx, store.Ticket{Kind: announced, Name: []byte(source), Expires: now.Add(announcedFor)}, math.MaxInt, now)
	if first || err != nil { // the next offer finds nothing new, so this is the only chance
		tell()
	}
	return errors.Join(offered, err)
}

// unannounce lets a source be announced again.
func (b *Book) unannounce(ctx context.Context, source string) error {
	if _, err := b.db.TakeTicket(ctx, announced, []byte(source), time.Now()); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return nil
}
