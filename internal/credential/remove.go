package credential

import (
	"context"
	"slices"

	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/store"
)

// Remove deletes connections and stops their use. It returns the consents among them, for Revoke.
func (c *Connections) Remove(ctx context.Context, rows ...store.Connection) ([]Withdrawn, error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	var withdrawn []Withdrawn
	for _, h := range *c.all.Load() {
		if h.grant != nil && slices.ContainsFunc(rows, func(row store.Connection) bool { return row.ID == h.ID }) {
			h.grant.catchUp(ctx)
			withdrawn = append(withdrawn, Withdrawn{h.Connector, h.grant})
		}
	}
	if err := c.changeLocked(ctx, rows); err != nil {
		return nil, err
	}
	return withdrawn, nil
}

// Withdrawn is a consent that the broker no longer holds.
type Withdrawn struct {
	Connector string
	keeper    *grantKeeper
}

// Revoke asks the provider to end the tokens, among them those of a refresh that was under way.
func (w Withdrawn) Revoke(ctx context.Context, send oauthflow.Send) error {
	k := w.keeper
	k.mu.Lock()
	flight := k.flight
	k.mu.Unlock()
	if flight != nil {
		<-flight
	}
	grant, err := k.withApp(ctx)
	if err != nil {
		return err
	}
	return grant.Revoke(ctx, send)
}
