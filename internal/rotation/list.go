package rotation

import (
	"context"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/ca"
	"github.com/procura-broker/procura/internal/text"
)

// The kinds of key.
const (
	Master  = "master"
	Data    = "data"
	Signing = "signing"
	CA      = "ca"
)

// The states of a key. A signing key may also be retired, and then only verifies.
const (
	Current = "current"
	Next    = "next"
	// Old is a master key that still opens the database.
	Old = "old"
)

// Key is what may be known of any of the installation's keys.
type Key struct {
	Kind  string `json:"kind"`
	ID    string `json:"id"`
	State string `json:"state"`
	// Source is where a master key is kept.
	Source  string    `json:"source,omitempty"`
	Since   time.Time `json:"since,omitzero"`
	Expires time.Time `json:"expires,omitzero"`
	// Waiting says what a rotation has yet to see.
	Waiting string `json:"waiting,omitempty"`
}

// List returns the keys by kind, each kind oldest first.
func (s *Service) List(ctx context.Context) (keys []Key, _ error) {
	for _, kind := range []func(context.Context) ([]Key, error){s.vaultKeys, s.signingKeys, s.caKeys} {
		more, err := kind(ctx)
		if err != nil {
			return nil, err
		}
		keys = append(keys, more...)
	}
	return keys, nil
}

func (s *Service) vaultKeys(ctx context.Context) (keys []Key, _ error) {
	d := s.Vault.Describe()
	for _, m := range d.Masters {
		keys = append(keys, Key{Kind: Master, ID: m.ID, State: Old, Source: string(m.Source), Since: m.Created})
	}
	newest := &keys[len(keys)-1]
	newest.State = Current
	lacking, err := s.lacking(ctx, newest.ID)
	if len(lacking) > 0 {
		newest.Waiting = "to reach " + strings.Join(lacking, ", ")
	} else if len(keys) > 1 {
		newest.Waiting = "for --finish"
	}
	data := Key{Kind: Data, ID: d.DataKey, State: Current, Since: d.Rotated}
	if d.Resealing {
		data.Waiting = "for a last pass over the secrets"
	}
	return append(keys, data), err
}

func (s *Service) signingKeys(ctx context.Context) (keys []Key, _ error) {
	signing, err := s.Tokens.Keys(ctx)
	for _, k := range signing {
		keys = append(keys, Key{Kind: Signing, ID: k.ID, State: strings.Replace(k.State, "signing", Current, 1), Since: k.Starts})
	}
	return keys, err
}

func (s *Service) caKeys(ctx context.Context) (keys []Key, _ error) {
	for _, root := range s.CA.Roots() {
		keys = append(keys, Key{Kind: CA, ID: root.Subject.CommonName, State: Current, Since: ca.Made(root), Expires: root.NotAfter})
	}
	if len(keys) == 1 {
		return keys, nil
	}
	next := &keys[1]
	next.State, next.Waiting = Next, "for --finish, or "+next.Since.Add(ca.Overlap).Format(time.DateOnly)
	older, err := s.olderRuns(ctx)
	if older > 0 {
		next.Waiting = "for the end of " + text.Count(older, "older run")
	}
	return keys, err
}
