package vault

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/secret"
)

// settling is how long after a rotation another replica may still seal with the data key before.
const settling = 10 * time.Second

// MasterKey is what may be known of a master key.
type MasterKey struct {
	ID      string
	Source  Source
	Created time.Time
}

// Description is what may be known of a vault's keys.
type Description struct {
	// Masters open the database. The newest is last, and only an unfinished rotation has several.
	Masters []MasterKey
	// Held is the ID of the one that this process has.
	Held    string
	DataKey string
	// Rotated is when the data key was made, unless it is the first.
	Rotated   time.Time
	Resealing bool
}

// Newest returns the ID of the newest master key.
func (d Description) Newest() string { return d.Masters[len(d.Masters)-1].ID }

// Settled reports whether secrets are being sealed again, and every replica has had time to hear of the data key.
func (d Description) Settled() bool { return d.Resealing && time.Since(d.Rotated) > settling }

// Describe says which keys are in force.
func (v *Vault) Describe() Description {
	s := v.state.Load()
	d := Description{Held: s.master.id(), DataKey: s.data.newest().id(), Rotated: s.Rotated, Resealing: s.Resealing}
	for _, w := range s.Wraps {
		d.Masters = append(d.Masters, MasterKey{w.ID, w.Source, w.Created})
	}
	return d
}

// NewMaster is a master key that opens nothing yet.
type NewMaster struct{ master master }

// ID names the key.
func (n NewMaster) ID() string { return n.master.id() }

// PrepareMaster checks a key for a source, or makes one if it is zero.
func (v *Vault) PrepareMaster(ctx context.Context, to Source, given secret.Value) (NewMaster, error) {
	made, ok := randomKey(), true
	if !given.IsZero() {
		made, ok = parseKey(given.Reveal())
	}
	switch {
	case !slices.Contains([]Source{FromVariable, FromKeyring, FromFile, FromTransit}, to):
		return NewMaster{}, fmt.Errorf("a master key is kept in a variable, keyring, file or transit, and not in %q", to)
	case !ok:
		return NewMaster{}, errors.New("the new master key is not 32 bytes in base64; make one with `openssl rand -base64 32`")
	case to == FromVariable && given.IsZero():
		return NewMaster{}, errors.New("the broker cannot set " + KeyVariable + " for you: make a key with `openssl rand -base64 32`, store it, and give it with --key-stdin")
	case to == FromKeyring && v.keys.Keyring == nil:
		return NewMaster{}, errors.New("the broker has no OS keyring in reach; start it from your desktop session, or keep the key in a file")
	case to == FromKeyring:
		return NewMaster{master{made, to, v.keys.File}}, nil
	case to == FromTransit:
		m, err := v.keys.inTransit(ctx, made)
		return NewMaster{m}, err
	}
	return NewMaster{master{key: made, source: to}}, nil
}

// change applies a step to the stored state, as it is now.
func (v *Vault) change(ctx context.Context, step func(state) error) error {
	v.changing.Lock()
	defer v.changing.Unlock()
	if err := v.reloadLocked(ctx, v.state.Load().master); err != nil {
		return err
	}
	s := *v.state.Load()
	if !slices.ContainsFunc(s.Wraps, func(w wrap) bool { return w.ID == s.master.id() }) {
		return problem.Conflict.Errorf("this broker's master key has been replaced; restart it with the new one")
	}
	return step(s)
}

// AddMaster lets a key open the database beside those that do, and then saves it. So whenever this is cut short, the old key works.
func (v *Vault) AddMaster(ctx context.Context, n NewMaster) error {
	return v.change(ctx, func(s state) error {
		others := slices.DeleteFunc(slices.Clone(s.Wraps), func(w wrap) bool { return w.ID == n.ID() })
		s.Wraps = slices.Concat(others, []wrap{n.master.wrap(s.data, time.Now())})
		if err := v.write(ctx, s); err != nil {
			return err
		}
		if err := v.keys.save(n.master); err != nil {
			return fmt.Errorf("cannot save the new master key in %s, so the old one stays in force: %w", v.keys.describe(n.master.source), err)
		}
		s = *v.state.Load()
		s.master = n.master
		v.state.Store(&s)
		return nil
	})
}

func (k Keys) save(m master) error {
	p := k.place(m.source)
	if p == nil {
		return nil
	}
	if err := k.retire(p, m.key); err != nil {
		return err
	}
	return p.set(k.File, m.text())
}

// SeekMaster takes up the newest master key, if its source has it by now.
func (v *Vault) SeekMaster(ctx context.Context) error {
	m, _, err := v.keys.unlock(ctx, []wrap{v.state.Load().newest()}, "database")
	if err != nil {
		return err
	}
	v.changing.Lock()
	defer v.changing.Unlock()
	return v.reloadLocked(ctx, m)
}

// DropOldMasters leaves only the master key with this ID, which must be the newest and the one that this process has.
func (v *Vault) DropOldMasters(ctx context.Context, keep string) error {
	return v.change(ctx, func(s state) error {
		if s.newest().ID != keep || s.master.id() != keep {
			return problem.Conflict.Errorf("this broker does not have the newest master key, %s; restart it with that key, or rotate again", s.newest().ID)
		}
		// A key that is left in its place would be found before the new one. A file always could be, a keyring only if it was in use.
		for _, w := range append([]wrap{{Source: FromFile}}, s.Wraps...) {
			if p := v.keys.place(w.Source); p != nil {
				if err := v.keys.retire(p, s.master.key); err != nil {
					return fmt.Errorf("cannot set the old master key aside: %w", err)
				}
			}
		}
		s.Wraps = []wrap{s.newest()}
		return v.write(ctx, s)
	})
}

// AddDataKey seals with a new data key from now on. Reseal brings what is stored under it.
func (v *Vault) AddDataKey(ctx context.Context) error {
	return v.change(ctx, func(s state) error {
		if len(s.Wraps) > 1 {
			return ErrUnfinished
		}
		s.data = slices.Concat(s.data, dataKeys{randomKey()})
		kept := s.newest()
		kept.Sealed = s.master.wrap(s.data, kept.Created).Sealed
		s.record = record{Wraps: []wrap{kept}, Rotated: time.Now(), Resealing: true}
		return v.write(ctx, s)
	})
}

// ErrUnfinished refuses what an old master key must not get to see.
var ErrUnfinished = problem.Conflict.Errorf("an old master key still opens the database; run `procura keys rotate master --finish` first")

// Reseal puts every stored secret under the newest data key, and counts those that were not. It can be cut short and repeated.
func (v *Vault) Reseal(ctx context.Context) (int, error) {
	began := v.Describe()
	last := began.Settled()
	count, err := v.db.Reseal(ctx, func(sealed []byte) (covered []byte, _ error) {
		// With the keys as they are now: a cover from a rotation that is not known here would look like none.
		err := v.change(ctx, func(s state) error {
			if inner, place := s.data.uncover(sealed); place < len(s.data)-1 {
				covered = s.data.cover(inner)
			}
			return nil
		})
		return covered, err
	})
	if err != nil || !last {
		return count, err
	}
	return count, v.change(ctx, func(s state) error {
		if !s.Resealing || s.data.newest().id() != began.DataKey {
			return nil
		}
		s.Resealing = false
		return v.write(ctx, s)
	})
}
