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

// Announce reports whether the caller is the one, of all replicas, to tell people that a source waits for a review.
func (b *Book) Announce(ctx context.Context, source string) (bool, error) {
	now := time.Now()
	return b.db.AddTicket(ctx, store.Ticket{Kind: announced, Name: []byte(source), Expires: now.Add(announcedFor)}, math.MaxInt, now)
}

// Unannounce lets a source be announced again.
func (b *Book) Unannounce(ctx context.Context, source string) error {
	if _, err := b.db.TakeTicket(ctx, announced, []byte(source), time.Now()); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return nil
}
