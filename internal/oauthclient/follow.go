package oauthclient

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/store"
)

// Follow reads a stored client again, or all.
func (r *Registry) Follow(ctx context.Context, id string) error {
	r.changing.Lock()
	defer r.changing.Unlock()
	return r.followLocked(ctx, id)
}

// doubtLocked follows the write of a client that has failed, and may have been stored all the same.
func (r *Registry) doubtLocked(ctx context.Context, id string, failure error) error {
	_ = r.followLocked(context.WithoutCancel(ctx), id) // its error would only repeat the first
	return failure
}

func (r *Registry) followLocked(ctx context.Context, id string) (err error) {
	rows := make([]store.Client, 1)
	if id == cluster.Everything {
		rows, err = r.DB.Clients(ctx, r.Now())
	} else if rows[0], err = r.DB.Client(ctx, id); errors.Is(err, store.ErrNotFound) {
		rows, err = nil, nil
	}
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	asked, found := []string{id}, map[string]bool{}
	if id == cluster.Everything {
		asked = slices.AppendSeq(slices.Collect(maps.Keys(r.others)), maps.Keys(r.declarations))
	}
	for _, row := range rows {
		found[row.ID], err = true, errors.Join(err, r.rememberLocked(row))
	}
	for _, id := range asked {
		if !found[id] {
			r.forgetLocked(id)
		}
	}
	return err
}

func (r *Registry) rememberLocked(row store.Client) error {
	if Kind(row.Kind) == Declared {
		if before := r.declarations[row.ID]; len(before.SecretHash) > 0 && len(row.SecretHash) == 0 {
			r.noteEndLocked(row.ID)
		}
		r.declarations[row.ID] = row
		return nil
	}
	var d Description
	if err := json.Unmarshal([]byte(row.Description), &d); err != nil {
		return err
	}
	c := d.client(row.ID, Kind(row.Kind))
	c.secretHash, c.InUse, c.Expires = row.SecretHash, row.InUse, row.Expires
	r.others[c.ID] = c
	return nil
}

func (r *Registry) forgetLocked(id string) {
	_, declared := r.declarations[id]
	if c := r.others[id]; declared || c != nil && c.InUse {
		r.noteEndLocked(id)
	}
	delete(r.others, id)
	delete(r.declarations, id)
}
