package aap

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-jose/go-jose/v4"
)

// AnyAudience makes [Verifier.Verify] skip the check of aud. It is for an issuer's own endpoints.
const AnyAudience = "\x00any"

// Config says whose tokens a [Verifier] accepts.
type Config struct {
	Issuers []Issuer
	Client  *http.Client     // reaches the issuers; nil: http.DefaultClient. Redirects are never followed.
	Skew    time.Duration    // as in Expect
	Proofs  *Proofs          // checks DPoP; nil: no nonces, and replays are detected in memory
	Now     func() time.Time // nil: the system clock
}

// Issuer is a trusted authorization server. With only a URL, the verifier reads its metadata (RFC 8414)
// at the first token, fetches its keys, and follows its revocation feed if the metadata names one.
type Issuer struct {
	URL string // exactly as in iss

	Keys    *KeySet            // set: these are the keys, and nothing is fetched
	JWKSURL string             // set: the keys are fetched from here, and no metadata or feed is read
	Revoked func(*Claims) bool // set: asked on each use, in place of the feed

	// Introspect adds this service's credentials to an introspection request (RFC 7662). With it, tokens
	// that are not JWTs are sent to this issuer, and so are its JWTs if it has no feed. Only one issuer may have it.
	Introspect func(*http.Request)

	// AllowUntyped accepts access tokens whose typ is "JWT" or absent, from a server that does not write "at+jwt".
	AllowUntyped bool
}

// Verifier checks access tokens. It is safe for concurrent use.
type Verifier struct {
	issuers      map[string]*issuer
	introspector *issuer
	skew         time.Duration
	proofs       *Proofs
	now          func() time.Time
	cache        tokenCache

	stop    context.CancelFunc
	workers sync.WaitGroup
}

// NewVerifier checks the configuration. It sends nothing.
func NewVerifier(config Config) (*Verifier, error) {
	if len(config.Issuers) == 0 {
		return nil, errors.New("a verifier needs at least one issuer")
	}
	v := &Verifier{issuers: map[string]*issuer{}, skew: config.Skew, proofs: cmp.Or(config.Proofs, &Proofs{Now: config.Now}), now: config.Now}
	if v.now == nil {
		v.now = time.Now
	}
	for _, trusted := range config.Issuers {
		if err := v.trust(trusted); err != nil {
			return nil, fmt.Errorf("issuer %q: %w", trusted.URL, err)
		}
	}
	client := *cmp.Or(config.Client, http.DefaultClient)
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	var life context.Context
	life, v.stop = context.WithCancel(context.Background())
	for _, i := range v.issuers {
		if i.Keys == nil {
			i.remote = &remote{issuer: i.Issuer, client: &client, now: v.now, life: life, workers: &v.workers}
		}
	}
	return v, nil
}

func (v *Verifier) trust(trusted Issuer) error {
	switch {
	case !isURI(trusted.URL):
		return errors.New("its URL must be absolute")
	case v.issuers[trusted.URL] != nil:
		return errors.New("it is listed twice")
	case trusted.Keys != nil && trusted.JWKSURL != "":
		return errors.New("set Keys or JWKSURL, not both")
	case trusted.Introspect != nil && (trusted.Keys != nil || trusted.JWKSURL != ""):
		return errors.New("introspection needs its metadata: leave out Keys and JWKSURL")
	case trusted.Introspect != nil && v.introspector != nil:
		return errors.New("only one issuer may introspect, or each would see the other's tokens")
	case trusted.Keys == nil && !isSecure(cmp.Or(trusted.JWKSURL, trusted.URL)):
		return errors.New("keys are fetched only over https, or from loopback")
	}
	v.issuers[trusted.URL] = &issuer{Issuer: trusted}
	if trusted.Introspect != nil {
		v.introspector = v.issuers[trusted.URL]
	}
	return nil
}

// Close stops fetching keys and following revocation feeds.
func (v *Verifier) Close() {
	v.stop()
	for _, i := range v.issuers {
		if i.remote != nil {
			i.remote.settle()
		}
	}
	v.workers.Wait()
}

// Verify checks a token's signature, claims, time, audience and revocation, and fails with an [*Error].
// It does not check who holds the token; [Verifier.VerifyRequest] does.
func (v *Verifier) Verify(ctx context.Context, raw, audience string) (*Token, error) {
	if len(raw) > MaxTokenSize {
		return nil, tooLarge()
	}
	now := v.now()
	t := v.cache.get(raw)
	if t == nil || !t.isCurrent(now) {
		var err error
		if t, err = v.read(ctx, raw, now); err != nil {
			return nil, err
		}
		t.raw = strings.Clone(raw)
		v.cache.put(t, now)
	}
	if audience != AnyAudience && !slices.Contains(t.Claims.Audience, audience) {
		return nil, wrongAudience(t.Claims.Audience)
	}
	if err := t.Claims.checkTimes(now, v.skew); err != nil {
		return nil, err
	}
	if err := t.issuer.checkRevocation(ctx, &t.Claims, now); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Token) isCurrent(now time.Time) bool {
	return (t.recheck.IsZero() || now.Before(t.recheck)) && (t.keys == nil || t.keys == t.issuer.keys(now))
}

func (v *Verifier) read(ctx context.Context, raw string, now time.Time) (*Token, error) {
	if v.introspector != nil && strings.Count(raw, ".") != 2 {
		return v.introspector.readReference(ctx, raw, now)
	}
	j, err := parseJWT(raw)
	if err != nil {
		return nil, unreadable(err.Error())
	}
	var present members
	var name string
	if json.Unmarshal(j.payload, &present) != nil || json.Unmarshal(present["iss"], &name) != nil || v.issuers[name] == nil {
		return nil, untrustedIssuer(name)
	}
	return v.issuers[name].readJWT(ctx, j, present, now)
}

// issuer is a trusted issuer and what is known of it.
type issuer struct {
	Issuer
	remote *remote // nil with local keys
}

func (i *issuer) readJWT(ctx context.Context, j *jwt, present members, now time.Time) (*Token, error) {
	if !i.isAccessToken(j, present) {
		return nil, invalidToken("the token is not an access token", "typ")
	}
	keys := i.keys(now)
	if len(keys.named(j.KeyID)) == 0 && i.remote != nil {
		var err error
		if keys, err = i.remote.refetch(ctx); err != nil {
			return nil, err
		}
	}
	if !slices.ContainsFunc(keys.named(j.KeyID), func(key jose.JSONWebKey) bool { return j.signedBy(key.Key) }) {
		return nil, invalidToken("the token's signature is not valid", "no key of the issuer made the signature")
	}
	t, err := readToken(j.payload, present)
	if err != nil {
		return nil, err
	}
	t.issuer, t.keys = i, keys
	if i.Introspect != nil && i.remote.follower.Load() == nil {
		_, _, err = i.remote.introspect(ctx, j.raw)
		t.recheck = now.Add(introspectEvery)
	}
	return t, err
}

// isAccessToken keeps out ID tokens, proofs and whatever else the issuer's keys sign.
func (i *issuer) isAccessToken(j *jwt, present members) bool {
	if j.is(typeAccessToken) {
		return true
	}
	return i.AllowUntyped && (j.is("jwt") || j.Type == "") &&
		present.hasAny("scope", "capabilities") && !present.hasAny("nonce", "at_hash", "c_hash")
}

func (i *issuer) keys(now time.Time) *keyList {
	if i.remote != nil {
		return i.remote.keys(now)
	}
	return i.Keys.current.Load()
}

func (i *issuer) checkRevocation(ctx context.Context, c *Claims, now time.Time) error {
	if i.Revoked != nil && i.Revoked(c) {
		return revoked()
	}
	if i.remote != nil {
		if f := i.remote.follower.Load(); f != nil {
			return f.check(ctx, c, now)
		}
	}
	return nil
}

const watchEvery = 500 * time.Millisecond

// Watch returns a context that ends, with the [*Error] as its cause, once the token no longer verifies:
// it is revoked or has expired, or its issuer is out of reach. Call stop when the work is done.
func (v *Verifier) Watch(parent context.Context, t *Token) (ctx context.Context, stop context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(parent)
	// A request that is over before the first look costs no goroutine.
	first := time.AfterFunc(watchEvery, func() {
		for ctx.Err() == nil {
			if _, err := v.Verify(ctx, t.raw, AnyAudience); err != nil {
				cancel(err)
			}
			pause(ctx, watchEvery)
		}
	})
	return ctx, func() {
		first.Stop()
		cancel(nil)
	}
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
