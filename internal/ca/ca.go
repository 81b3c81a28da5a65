// Package ca is the installation's certificate authority, which vouches for intercepted hosts to agents.
package ca

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/vault"
)

const (
	day      = 24 * time.Hour
	leafLife = 7 * day
	// Certificates start a little in the past, for clients whose clock is behind.
	backdate = time.Hour
	// An agent picks the hosts, so their number needs a bound.
	maxLeaves = 1024
)

// Authority issues leaves. It is safe for concurrent use.
type Authority struct {
	db      *store.Store
	vault   *vault.Vault
	leafKey func() *ecdsa.PrivateKey // out of reach of fmt
	now     func() time.Time

	loading sync.Mutex
	roots   atomic.Pointer[roots]

	mu     sync.Mutex
	leaves map[string]*tls.Certificate
}

// Open loads the authority, and makes one if there is none.
func Open(ctx context.Context, db *store.Store, v *vault.Vault, now func() time.Time) (*Authority, error) {
	leafKey, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	a := &Authority{db: db, vault: v, leafKey: func() *ecdsa.PrivateKey { return leafKey }, now: now, leaves: map[string]*tls.Certificate{}}
	a.roots.Store(&roots{})
	if err = a.Reload(ctx); errors.Is(err, store.ErrNotFound) {
		if err = a.Replace(ctx); errors.Is(err, store.ErrKeyChanged) {
			err = a.Reload(ctx) // another replica was first
		}
	}
	if err != nil {
		return nil, err
	}
	return a, nil
}

// PEM is the root certificates for clients to trust: the one that signs and, during a rotation, the next.
func (a *Authority) PEM() (text []byte) {
	for _, root := range a.Roots() {
		text = append(text, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: root.Raw})...)
	}
	return text
}

// Leaf returns a certificate for a host name or address, with at least a day left.
func (a *Authority) Leaf(host string) (*tls.Certificate, error) {
	now := a.now()
	a.mu.Lock()
	defer a.mu.Unlock()
	if c := a.leaves[host]; c != nil && now.After(c.Leaf.NotBefore) && c.Leaf.NotAfter.Sub(now) > day {
		return c, nil
	}
	c, err := a.issue(host, now)
	if err != nil {
		return nil, fmt.Errorf("cannot issue a certificate for %s: %w", host, err)
	}
	if len(a.leaves) >= maxLeaves {
		for other := range a.leaves { // any one will do
			delete(a.leaves, other)
			break
		}
	}
	a.leaves[host] = c
	return c, nil
}

// Has reports whether a certificate for the host has been made and is still kept.
func (a *Authority) Has(host string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.leaves[host] != nil
}

func (a *Authority) issue(host string, now time.Time) (*tls.Certificate, error) {
	public, err := a.leafKey().PublicKey.Bytes()
	if err != nil {
		return nil, err
	}
	keyID := sha256.Sum256(public)
	template := &x509.Certificate{
		// The host is not the common name, which holds only 64 characters.
		Subject:               pkix.Name{Organization: []string{"Procura"}, CommonName: "Intercepted by Procura"},
		SubjectKeyId:          keyID[:20],
		NotBefore:             now.Add(-backdate),
		NotAfter:              now.Add(leafLife),
		KeyUsage:              x509.KeyUsageDigitalSignature,
		ExtKeyUsage:           []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		BasicConstraintsValid: true,
	}
	if ip := net.ParseIP(host); ip != nil {
		template.IPAddresses = []net.IP{ip}
	} else {
		template.DNSNames = []string{host}
	}
	der, err := a.roots.Load().signing.sign(template, a.leafKey().Public())
	if err != nil {
		return nil, err
	}
	leaf, err := x509.ParseCertificate(der)
	return &tls.Certificate{Certificate: [][]byte{der}, PrivateKey: a.leafKey(), Leaf: leaf}, err
}
