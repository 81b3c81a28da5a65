package token

import (
	"cmp"
	"context"
	"crypto"
	"crypto/x509"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/go-jose/go-jose/v4"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/vault"
)

const (
	defaultAlgorithm   = aap.ES256
	defaultKeyLifetime = 90 * 24 * time.Hour
	// overlap is how long a key is published before it signs, where there is time, and after it has stopped.
	overlap = 24 * time.Hour
)

// Key is what may be known of a signing key.
type Key struct {
	ID        string    `json:"id"`
	Algorithm string    `json:"algorithm"`
	Starts    time.Time `json:"starts"`
	// State is next, signing or retired.
	State string `json:"state"`
}

type key struct {
	*aap.Signer
	serial int64
	starts time.Time
}

// ring is the published keys, oldest first.
type ring []key

// signing returns the place of the newest key that has started, or -1 if there is no key.
func (r ring) signing(now time.Time) int {
	i := len(r) - 1
	for i > 0 && r[i].starts.After(now) {
		i--
	}
	return i
}

// needed returns the keys that sign, will sign, or stopped within the overlap.
func (r ring) needed(now time.Time) ring { return r[max(0, r.signing(now.Add(-overlap))):] }

// due says whether a key must be added, and when it starts.
func (s *Service) due(r ring, now time.Time) (starts time.Time, due bool) {
	if len(r) == 0 || r[r.signing(now)].Algorithm() != s.algorithmAfter(r, now) {
		return now, true
	}
	starts = now.Add(overlap)
	return starts, starts.Sub(r[len(r)-1].starts) >= cmp.Or(s.settings.Load().KeyLifetime, defaultKeyLifetime)
}

// currentKeys returns the ring, after any rotation that is due.
func (s *Service) currentKeys(ctx context.Context) (ring, error) {
	now, keys := s.Now(), *s.ring.Load()
	if _, due := s.due(keys, now); !due && len(keys.needed(now)) == len(keys) {
		return keys, nil
	}
	s.rotating.Lock()
	defer s.rotating.Unlock()
	var err error
	if starts, due := s.due(*s.ring.Load(), s.Now()); due {
		err = s.addKeyLocked(ctx, Rotation{}, starts)
	} else {
		err = s.loadKeysLocked(ctx)
	}
	return *s.ring.Load(), err
}

func (s *Service) signer(ctx context.Context) (*aap.Signer, error) {
	keys, err := s.currentKeys(ctx)
	if err != nil {
		return nil, err
	}
	return keys[keys.signing(s.Now())].Signer, nil
}

// JWKS returns the public keys.
func (s *Service) JWKS(ctx context.Context) (*aap.KeySet, error) {
	_, err := s.currentKeys(ctx)
	return &s.public, err
}

// Keys lists the published keys, oldest first.
func (s *Service) Keys(ctx context.Context) ([]Key, error) {
	keys, err := s.currentKeys(ctx)
	list, signing := make([]Key, len(keys)), keys.signing(s.Now())
	for i, k := range keys {
		state := [...]string{"retired", "signing", "next"}[cmp.Compare(i, signing)+1]
		list[i] = Key{ID: k.KeyID(), Algorithm: k.Algorithm(), Starts: k.starts, State: state}
	}
	return list, err
}

// Algorithm names what the broker signs with.
func (s *Service) Algorithm() string { return s.algorithmAfter(*s.ring.Load(), s.Now()) }

// algorithmAfter keeps the ring's while the replicas' files differ, or each would answer the other's key with one of its own.
func (s *Service) algorithmAfter(r ring, now time.Time) string {
	wanted := cmp.Or(s.settings.Load().Algorithm, defaultAlgorithm)
	if len(r) == 0 {
		return wanted
	}
	if inUse := r[r.signing(now)].Algorithm(); inUse != wanted && !s.FilesAgree() {
		return inUse
	}
	return wanted
}

// Rotation says why and how a key is added.
type Rotation struct {
	// By is the person who asks, if any.
	By string
	// Withdraw drops every other key, and so ends every access token. Otherwise they stay good.
	Withdraw bool
	// After is how long the key is published before it signs.
	After time.Duration
}

// Rotate signs with a new key from now on, or after a while.
func (s *Service) Rotate(ctx context.Context, r Rotation) error {
	s.rotating.Lock()
	defer s.rotating.Unlock()
	return s.addKeyLocked(ctx, r, s.Now().Add(r.After))
}

func (s *Service) addKeyLocked(ctx context.Context, r Rotation, starts time.Time) error {
	private, err := aap.GenerateKey(s.Algorithm())
	if err != nil {
		return err
	}
	encoded, err := x509.MarshalPKCS8PrivateKey(private)
	if err != nil {
		return err
	}
	row, keepFrom := store.SigningKey{Starts: starts}, int64(0)
	if keys := *s.ring.Load(); len(keys) > 0 {
		row.Serial, keepFrom = keys[len(keys)-1].serial+1, keys[0].serial
	}
	row.Sealed = s.Vault.Seal(vault.Installation, keyName(row.Serial), secret.New(string(encoded)))
	event := audit.Change(audit.Actor{User: r.By}, "signing_key.add")
	if r.Withdraw {
		event.Operation = "signing_key.replace"
	}
	event.Arguments = map[string]string{"algorithm": s.Algorithm(), "starts": starts.UTC().Format(time.RFC3339)}
	if err := s.Log.Record(event, audit.Committed); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	if r.Withdraw {
		err = s.DB.ReplaceSigningKeys(ctx, row)
	} else {
		err = s.DB.AddSigningKey(ctx, row, keepFrom)
	}
	if err != nil {
		_ = s.loadKeysLocked(ctx) // it may have been stored all the same, and a restart would void what a withdrawn key went on signing
		return fmt.Errorf("cannot store a signing key: %w", err)
	}
	return s.loadKeysLocked(ctx)
}

func keyName(serial int64) string { return "signing-key-" + strconv.FormatInt(serial, 10) }

func (s *Service) loadKeysLocked(ctx context.Context) error {
	rows, err := s.DB.SigningKeys(ctx)
	if err != nil {
		return err
	}
	keys := make(ring, len(rows))
	for i, row := range rows {
		keys[i] = key{serial: row.Serial, starts: row.Starts}
		if keys[i].Signer, err = s.unseal(row); err != nil {
			return err
		}
	}
	now := s.Now()
	keys = slices.Clone(keys.needed(now))
	// A key is published before it signs.
	if err := s.public.Replace(keys.public()...); err != nil {
		return err
	}
	if before := s.ring.Swap(&keys); before != nil && slices.ContainsFunc(before.needed(now), keys.lacks) {
		s.withdrawals.Add(1)
		s.apply()
	}
	return nil
}

func (r ring) lacks(k key) bool {
	return !slices.ContainsFunc(r, func(other key) bool { return other.KeyID() == k.KeyID() })
}

func (r ring) public() []jose.JSONWebKey {
	keys := make([]jose.JSONWebKey, len(r))
	for i, k := range r {
		keys[i] = k.Public()
	}
	return keys
}

func (s *Service) unseal(row store.SigningKey) (*aap.Signer, error) {
	encoded, err := s.Vault.Unseal(vault.Installation, keyName(row.Serial), row.Sealed)
	if err != nil {
		return nil, err
	}
	private, err := x509.ParsePKCS8PrivateKey([]byte(encoded.Reveal()))
	if err != nil {
		return nil, err
	}
	return aap.NewSigner(private.(crypto.Signer))
}
