package oauthclient

import (
	"context"
	"time"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/secret"
)

// Workload is a workload identity that is no client, and so gets no token here.
type Workload struct{ client Client }

// NewWorkload checks a declaration, as it is checked for a client.
func NewWorkload(w config.Workload, broker string) (*Workload, error) {
	made := &Workload{}
	return made, made.client.setWorkload(w, broker)
}

// PlatformToken is what a platform has signed about a workload. Nothing in it is believed before VerifyWorkload.
type PlatformToken struct{ assertion assertion }

// ParsePlatformToken reads a JWT.
func ParsePlatformToken(raw secret.Value) (PlatformToken, error) {
	a, err := parseAssertion(raw.Reveal())
	return PlatformToken{a}, err
}

// Claim returns a claim that is a string, number or boolean, or else "".
func (t PlatformToken) Claim(name string) string {
	value, _ := t.assertion.text(name)
	return value
}

// VerifyWorkload checks a token's signature, times, audience and claims.
// It fails with ErrNotAuthenticated if the platform's keys did not make the signature.
func (r *Registry) VerifyWorkload(ctx context.Context, w *Workload, t PlatformToken) error {
	return r.verify(ctx, &w.client, t.assertion, "")
}

// SpendPlatformToken reports whether a verified token is used for the first time, at any replica.
func (r *Registry) SpendPlatformToken(ctx context.Context, t PlatformToken, now time.Time) (isNew bool, _ error) {
	// A signature can be rewritten and stay valid, and a jti may be missing, so the token is known by its claims.
	hash := secret.Hash(string(t.assertion.signed.UnsafePayloadWithoutVerification()))
	return r.DB.SpendAssertion(ctx, hash, t.assertion.Expiry.Time().Add(2*clockSkew), now)
}
