package ca

import (
	"cmp"
	"context"
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"time"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/vault"
)

const (
	keyName  = "certificate-authority"
	nextName = "next-certificate-authority"
	rootLife = 10 * 365 * day
	// renewal is how long before a root expires the next is published.
	renewal = 365 * day
	// Overlap is how long the next root is in the bundle before it signs, unless a person finishes sooner.
	Overlap = 30 * day
)

// root is the zero value where there is none.
type root struct {
	*x509.Certificate
	stored store.Key
	sign   func(template *x509.Certificate, public crypto.PublicKey) ([]byte, error) // holds the key out of reach of fmt
}

type roots struct{ signing, next root }

// Roots returns the certificate that signs and, during a rotation, the next.
func (a *Authority) Roots() []*x509.Certificate {
	r := a.roots.Load()
	if r.next.Certificate == nil {
		return []*x509.Certificate{r.signing.Certificate}
	}
	return []*x509.Certificate{r.signing.Certificate, r.next.Certificate}
}

// Made is when a root was made, to the second.
func Made(root *x509.Certificate) time.Time { return root.NotBefore.Add(backdate) }

// Step is what the calendar asks for.
type Step int

// The steps.
const (
	Nothing Step = iota
	Publish
	// FinishIfUnused waits for the runs that may trust only the old root.
	FinishIfUnused
	Finish
)

// Due says what keeps the authority from expiring.
func (a *Authority) Due() Step {
	r, now := a.roots.Load(), a.now()
	switch left := r.signing.NotAfter.Sub(now); {
	case r.next.Certificate == nil && left <= renewal:
		return Publish
	case r.next.Certificate == nil:
		return Nothing
	case left <= leafLife:
		return Finish
	case now.Sub(Made(r.next.Certificate)) >= Overlap:
		return FinishIfUnused
	}
	return Nothing
}

// Publish adds the next root to the bundle. The old one goes on signing.
func (a *Authority) Publish(ctx context.Context) error {
	made, err := newRoot(a.vault, a.now())
	if err != nil {
		return err
	}
	signing := a.roots.Load().signing.stored
	return a.swap(ctx, store.KeySwap{Name: keyName, From: signing, To: signing}, store.KeySwap{Name: nextName, To: made})
}

// Finish signs with the next root, which must have been published, and drops the old one.
func (a *Authority) Finish(ctx context.Context) error {
	r := a.roots.Load()
	if r.next.Certificate == nil {
		return store.ErrKeyChanged
	}
	return a.swap(ctx, store.KeySwap{Name: keyName, From: r.signing.stored, To: r.next.stored}, store.KeySwap{Name: nextName, From: r.next.stored})
}

// Replace signs with a new root at once, and drops all others.
func (a *Authority) Replace(ctx context.Context) error {
	made, err := newRoot(a.vault, a.now())
	if err != nil {
		return err
	}
	r := a.roots.Load()
	swaps := []store.KeySwap{{Name: keyName, From: r.signing.stored, To: made}}
	if r.next.Certificate != nil {
		swaps = append(swaps, store.KeySwap{Name: nextName, From: r.next.stored})
	}
	return a.swap(ctx, swaps...)
}

func (a *Authority) swap(ctx context.Context, swaps ...store.KeySwap) error {
	ctx = context.WithoutCancel(ctx)
	err := a.db.SwapKeys(ctx, swaps...)
	return cmp.Or(err, a.Reload(ctx)) // a write that has failed may have been stored all the same
}

// Reload reads the roots again.
func (a *Authority) Reload(ctx context.Context) error {
	a.loading.Lock()
	defer a.loading.Unlock()
	stored, err := a.db.Keys(ctx)
	if err != nil {
		return err
	}
	if stored[keyName].Public == nil {
		return store.ErrNotFound
	}
	var r roots
	if r.signing, err = load(stored[keyName], a.vault); err == nil && stored[nextName].Public != nil {
		r.next, err = load(stored[nextName], a.vault)
	}
	if err != nil {
		return err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if before := a.roots.Swap(&r); !r.signing.Equal(before.signing.Certificate) {
		clear(a.leaves)
	}
	return nil
}

func newRoot(v *vault.Vault, now time.Time) (store.Key, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return store.Key{}, err
	}
	template := &x509.Certificate{
		Subject:               pkix.Name{Organization: []string{"Procura"}, CommonName: "Procura CA " + rand.Text()[:8]},
		NotBefore:             now.Add(-backdate),
		NotAfter:              now.Add(rootLife),
		KeyUsage:              x509.KeyUsageCertSign | x509.KeyUsageCRLSign,
		BasicConstraintsValid: true,
		IsCA:                  true,
		MaxPathLenZero:        true,
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return store.Key{}, err
	}
	raw, err := key.Bytes()
	if err != nil {
		return store.Key{}, err
	}
	return store.Key{Public: certificate, Sealed: v.Seal(vault.Installation, keyName, secret.New(string(raw)))}, nil
}

func load(stored store.Key, v *vault.Vault) (root, error) {
	raw, err := v.Unseal(vault.Installation, keyName, stored.Sealed)
	if err != nil {
		return root{}, err
	}
	key, err := ecdsa.ParseRawPrivateKey(elliptic.P256(), []byte(raw.Reveal()))
	if err != nil {
		return root{}, err
	}
	certificate, err := x509.ParseCertificate(stored.Public)
	if err != nil || !key.PublicKey.Equal(certificate.PublicKey) {
		return root{}, errors.New("the stored CA certificate is damaged or does not match its key; restore the database from a backup")
	}
	return root{certificate, stored, func(template *x509.Certificate, public crypto.PublicKey) ([]byte, error) {
		return x509.CreateCertificate(rand.Reader, template, certificate, public, key)
	}}, nil
}
