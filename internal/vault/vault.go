// Package vault seals secrets under data keys, which the master key wraps.
package vault

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

// Installation is the owner of secrets that belong to no person.
const Installation = ""

const reloadPatience = 5 * time.Second

// Vault seals and opens secrets. It is safe for concurrent use.
type Vault struct {
	db   *store.Store
	keys Keys

	changing sync.Mutex
	state    atomic.Pointer[state]
}

// state is the stored row, opened. It is replaced and never changed.
type state struct {
	record
	stored store.Key
	master master
	data   dataKeys
}

// Open unwraps the store's data keys, and makes one for a new store.
// It never replaces a key, so a wrong master key loses nothing.
func Open(ctx context.Context, db *store.Store, keys Keys) (*Vault, error) {
	v := &Vault{db: db, keys: keys}
	err := v.open(ctx)
	if errors.Is(err, store.ErrNotFound) {
		if err = v.begin(ctx, state{data: dataKeys{randomKey()}}); errors.Is(err, store.ErrKeyChanged) {
			err = v.open(ctx) // another replica was first
		}
	}
	if err != nil {
		return nil, err
	}
	return v, nil
}

func (v *Vault) open(ctx context.Context) error {
	s, err := v.read(ctx)
	if err != nil {
		return err
	}
	if s.master, _, err = v.keys.unlock(ctx, s.Wraps, "database"); err == nil {
		v.adopt(s)
	}
	return err
}

// begin wraps the data keys with the master key of a new installation.
func (v *Vault) begin(ctx context.Context, s state) (err error) {
	if s.master, err = v.keys.findOrCreate(ctx); err != nil {
		return err
	}
	s.Wraps = []wrap{s.master.wrap(s.data, time.Now())}
	return v.write(ctx, s)
}

func (v *Vault) read(ctx context.Context) (s state, err error) {
	if s.stored, err = v.db.Key(ctx, dataKeyName); err == nil {
		s.record, err = parseRecord(s.stored)
	}
	return s, err
}

// adopt puts a state in force, if its master key opens it.
func (v *Vault) adopt(s state) (opened bool) {
	for i, w := range s.Wraps {
		if s.data, opened = s.master.unwrap(w); opened {
			s.Wraps[i].ID = s.master.id()
			v.state.Store(&s)
			break
		}
	}
	return opened
}

// write stores a changed state, unless the row has changed since it was read.
func (v *Vault) write(ctx context.Context, s state) error {
	swap := store.KeySwap{Name: dataKeyName, From: s.stored, To: s.row()}
	if err := v.db.SwapKeys(context.WithoutCancel(ctx), swap); err != nil {
		if current := v.state.Load(); current != nil { // it may have been stored all the same
			_ = v.reloadLocked(context.WithoutCancel(ctx), current.master)
		}
		return err
	}
	s.stored = swap.To
	v.state.Store(&s)
	return nil
}

// Reload takes up what another replica has changed. If that has dropped this one's master key, the data keys in memory stay.
func (v *Vault) Reload(ctx context.Context) error {
	v.changing.Lock()
	defer v.changing.Unlock()
	return v.reloadLocked(ctx, v.state.Load().master)
}

func (v *Vault) reloadLocked(ctx context.Context, m master) error {
	s, err := v.read(ctx)
	if err != nil {
		return err
	}
	if s.master = m; !v.adopt(s) {
		s.master, s.data = v.state.Load().master, v.state.Load().data
		v.state.Store(&s)
	}
	return nil
}

// Source says where the master key was found.
func (v *Vault) Source() Source { return v.state.Load().master.source }

// Seal encrypts value so that it opens only under the same owner and name.
func (v *Vault) Seal(owner, name string, value secret.Value) []byte {
	return v.state.Load().data.seal(owner, name, value)
}

// Unseal is the inverse of Seal.
func (v *Vault) Unseal(owner, name string, sealed []byte) (secret.Value, error) {
	value, ok := v.state.Load().data.open(owner, name, sealed)
	if !ok {
		// Another replica may have used a data key that this one has yet to hear of.
		ctx, cancel := context.WithTimeout(context.Background(), reloadPatience)
		defer cancel()
		if v.Reload(ctx) == nil {
			value, ok = v.state.Load().data.open(owner, name, sealed)
		}
	}
	if !ok {
		return secret.Value{}, fmt.Errorf("the sealed secret %q is damaged, or was moved from another owner or name", name)
	}
	return value, nil
}

// Derive returns 32 bytes that depend on the first data key, a purpose and an input, and reveal none of them.
// No rotation changes them.
func (v *Vault) Derive(purpose string, input secret.Value) secret.Value {
	return v.state.Load().data[0].derive(purpose, input)
}
