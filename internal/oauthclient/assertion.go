package oauthclient

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/secret"
)

const (
	assertionJWT    = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
	assertionSPIFFE = "urn:ietf:params:oauth:client-assertion-type:jwt-spiffe"

	maxAssertion     = 16 << 10
	maxAssertionLife = time.Hour
	clockSkew        = 30 * time.Second
)

var algorithms = []jose.SignatureAlgorithm{jose.ES256, jose.ES384, jose.ES512, jose.RS256, jose.RS384, jose.RS512, jose.PS256, jose.PS384, jose.PS512, jose.EdDSA}

// Algorithms lists what an assertion may be signed with.
func Algorithms() (names []string) {
	for _, algorithm := range algorithms {
		names = append(names, string(algorithm))
	}
	return names
}

// assertion is a JWT that a client sends in place of a secret. Nothing in it is believed before verify.
type assertion struct {
	jwt.Claims
	all    map[string]jsontext.Value
	signed *jose.JSONWebSignature
}

func parseAssertion(raw string) (a assertion, err error) {
	if len(raw) > maxAssertion {
		return a, invalidClient("client_assertion is larger than the limit of 16 KiB")
	}
	// A token that was read from a file may end in a newline.
	if a.signed, err = jose.ParseSignedCompact(strings.TrimSpace(raw), algorithms); err != nil {
		return a, invalidClient("client_assertion must be a JWT signed with one of %s", strings.Join(Algorithms(), ", "))
	}
	payload := a.signed.UnsafePayloadWithoutVerification()
	if json.Unmarshal(payload, &a.all) != nil || json.Unmarshal(payload, &a.Claims) != nil {
		return a, invalidClient("the assertion's claims are malformed")
	}
	return a, nil
}

// text returns a claim that is a string, number or boolean, as one would write it in procura.yaml.
func (a assertion) text(name string) (value string, present bool) {
	switch raw := a.all[name]; raw.Kind() {
	case '"':
		err := json.Unmarshal(raw, &value)
		return value, err == nil
	case '0', 't', 'f':
		return string(raw), true
	default:
		return "", false
	}
}

func (r *Registry) verify(ctx context.Context, c *Client, a assertion, path string) error {
	// The address of a stranger's keys could carry data out, so it is fetched only once a person has consented.
	if c.keys == nil || c.description.KeysURI != "" && c.Kind == Registered && !c.InUse {
		return ErrNotAuthenticated
	}
	header, now := a.signed.Signatures[0].Protected, r.Now()
	keys, err := c.keys.candidates(ctx, r.settings.Load().upstream, header.KeyID, now)
	if err != nil {
		return refuse(http.StatusServiceUnavailable, aap.CodeUnavailable, "the client's keys cannot be read: %v", err)
	}
	signedBy := func(key jose.JSONWebKey) bool {
		_, err := a.signed.Verify(key.Key)
		return err == nil && (key.Algorithm == "" || key.Algorithm == header.Algorithm)
	}
	switch {
	case !slices.ContainsFunc(keys, signedBy):
		return ErrNotAuthenticated
	case a.Expiry == nil || a.ValidateWithLeeway(jwt.Expected{Time: now}, clockSkew) != nil:
		return invalidClient("the assertion has no exp, has expired or is not valid yet; check the client's clock")
	case c.identity != nil:
		return c.identity.check(a) // a platform hands out one token for many uses
	}
	return r.spend(ctx, c, a, path, now)
}

// spend checks what a client has signed about itself (RFC 7523), and that it is used once.
func (r *Registry) spend(ctx context.Context, c *Client, a assertion, path string, now time.Time) error {
	isForeign := func(audience string) bool {
		rest, ours := strings.CutPrefix(audience, r.Issuer)
		return !ours || !slices.Contains([]string{"", "/", TokenPath, path}, rest)
	}
	paced := ""
	if c.InUse {
		paced = c.ID
	}
	switch {
	case a.Issuer != c.ID || a.Subject != c.ID || a.ID == "":
		return invalidClient("the assertion needs a jti, and the client_id as both iss and sub")
	case len(a.Audience) == 0 || slices.ContainsFunc(a.Audience, isForeign):
		return invalidClient("the assertion's audience must be %s, and no other server", r.Issuer)
	case a.Expiry.Time().Sub(now) > maxAssertionLife+clockSkew:
		return invalidClient("the assertion must expire within an hour")
	case c.Kind != Declared && !r.assertions.allow(paced, now):
		return tooMany("assertions")
	}
	isNew, err := r.DB.SpendAssertion(ctx, secret.Hash(c.ID+" "+a.ID), a.Expiry.Time().Add(2*clockSkew), now)
	if err == nil && !isNew {
		return invalidClient("this assertion has been used; sign a new one, with a new jti, for each request")
	}
	return err
}
