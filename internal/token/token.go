// Package token issues the broker's own tokens, and knows which of them are still good.
package token

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/vault"
)

// MaxLifetime is the longest that an access token lives, and so how long a revocation is remembered.
const MaxLifetime = 2 * time.Hour

// Options are what a Service needs.
type Options struct {
	// URL is the issuer.
	URL   string
	DB    *store.Store
	Vault *vault.Vault
	Log   *audit.Log
	Now   func() time.Time
	// FilesAgree reports whether every replica has the same settings.
	FilesAgree func() bool
}

// Settings are what procura.yaml may change. A zero field has its default.
type Settings struct {
	Algorithm string
	// Lifetime takes the place of the profile's guidance.
	Lifetime time.Duration
	// RefreshLifetime is how long a refresh token may lie unused.
	RefreshLifetime time.Duration
	// KeyLifetime is how long one key signs.
	KeyLifetime time.Duration
}

// Service issues, verifies and revokes tokens. It is safe for concurrent use.
type Service struct {
	Options
	// Proofs checks DPoP proofs, at the token endpoint and at every door.
	Proofs *aap.Proofs
	// Revocations is what is revoked, and serves the feed.
	Revocations aap.RevocationList

	settings atomic.Pointer[Settings]
	tagKey   secret.Value
	verifier *aap.Verifier

	public   aap.KeySet
	ring     atomic.Pointer[ring]
	rotating sync.Mutex
	// withdrawals counts the times that keys have gone before their day.
	withdrawals atomic.Int64
	// forgotten is the Unix time before which revocations that have expired may be missing from memory.
	forgotten atomic.Int64

	onRevoke []func()
}

// Open returns a service with the keys and revocations that the database holds. It makes no key until one is needed.
func Open(ctx context.Context, options Options) (_ *Service, err error) {
	s := &Service{Options: options, tagKey: options.Vault.Derive("token lineage", secret.Value{})}
	s.Proofs = s.newProofs()
	s.Revocations.Now = s.Now
	s.Configure(Settings{})
	if s.verifier, err = aap.NewVerifier(aap.Config{Issuers: []aap.Issuer{s.Issuer()}, Proofs: s.Proofs, Now: s.Now, Skew: replicaSkew}); err != nil {
		return nil, err
	}
	return s, s.Reload(ctx)
}

// Configure puts settings in force.
func (s *Service) Configure(settings Settings) { s.settings.Store(&settings) }

// Lifetime returns the one that is set for every access token, or 0.
func (s *Service) Lifetime() time.Duration { return s.settings.Load().Lifetime }

// Reload reads the keys and revocations again.
func (s *Service) Reload(ctx context.Context) error {
	s.rotating.Lock()
	defer s.rotating.Unlock()
	return errors.Join(s.loadKeysLocked(ctx), s.loadRevocations(ctx))
}

// Issuer describes the broker to a verifier in the same process.
func (s *Service) Issuer() aap.Issuer {
	return aap.Issuer{URL: s.URL, Keys: &s.public, Revoked: s.Revoked}
}

// Event returns the audit event for something that is done with a token.
func Event(actor audit.Actor, operation string) *audit.Event {
	event := audit.Change(actor, operation)
	event.Kind = audit.Token
	return event
}
