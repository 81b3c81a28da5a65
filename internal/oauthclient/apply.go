package oauthclient

import (
	"context"
	"errors"
	"maps"

	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/upstream"
)

// Apply puts settings in force. ClearUp must follow.
func (r *Registry) Apply(settings Settings, through *upstream.Client) {
	r.changing.Lock()
	defer r.changing.Unlock()
	settings.upstream = through
	r.settings.Store(&settings)
}

// ClearUp has a client that has left the file, or now acts as another agent, lose what it was given.
// Its row goes last, so the next call finishes what this one could not.
func (r *Registry) ClearUp(ctx context.Context) (err error) {
	r.changing.Lock()
	defer r.changing.Unlock()
	settings := r.settings.Load()
	before := maps.Clone(r.declarations)
	for id, row := range before {
		if _, stays := settings.declared[id]; !stays {
			err = errors.Join(err, r.dropDeclaration(ctx, row))
		}
	}
	for id, c := range settings.declared {
		err = errors.Join(err, r.redeclare(ctx, c, before[id]))
	}
	return err
}

func (r *Registry) redeclare(ctx context.Context, c *Client, row store.Client) error {
	if row.ID != "" && row.Description != c.Agent {
		if err := r.endAllOf(ctx, c.ID, ""); err != nil {
			return err
		}
	}
	if !c.takesMadeSecret() && len(row.SecretHash) > 0 {
		return r.storeDeclaration(ctx, c, nil) // or it would work again when the file changes back
	}
	if row.Description == c.Agent {
		return nil
	}
	return r.storeDeclaration(ctx, c, row.SecretHash)
}

func (r *Registry) storeDeclaration(ctx context.Context, c *Client, secretHash []byte) error {
	row := store.Client{ID: c.ID, Kind: string(Declared), Description: c.Agent, SecretHash: secretHash, InUse: true}
	if err := r.DB.PutClient(ctx, row); err != nil {
		return r.doubtLocked(ctx, c.ID, err)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.declarations[c.ID] = row
	return nil
}

func (r *Registry) dropDeclaration(ctx context.Context, row store.Client) error {
	recorded := r.record("", "client.remove", &Client{ID: row.ID, Kind: Declared, Agent: row.Description})
	if err := errors.Join(recorded, r.endAllOf(ctx, row.ID, "")); err != nil {
		return err
	}
	if err := r.DB.DeleteClient(ctx, row.ID); err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.declarations, row.ID)
	return nil
}
