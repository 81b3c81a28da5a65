package aap

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// introspectEvery is how long an issuer's word on a token is believed.
const introspectEvery = 5 * time.Second

// readReference asks the issuer what an opaque token stands for.
func (i *issuer) readReference(ctx context.Context, raw string, now time.Time) (*Token, error) {
	payload, present, err := i.remote.introspect(ctx, raw)
	if err != nil {
		return nil, err
	}
	var kind string
	if present.hasAny("token_type") && (json.Unmarshal(present["token_type"], &kind) != nil ||
		!strings.EqualFold(kind, schemeBearer) && !strings.EqualFold(kind, schemeDPoP)) {
		return nil, invalidToken("the token is not an access token", "token_type")
	}
	t, err := readToken(payload, present)
	switch {
	case err != nil:
		return nil, err
	case t.Claims.Issuer != i.URL:
		return nil, untrustedIssuer(t.Claims.Issuer)
	case strings.EqualFold(kind, schemeDPoP) && t.Claims.Confirmation == nil:
		return nil, malformed("a DPoP token needs cnf")
	}
	t.issuer, t.recheck = i, now.Add(introspectEvery)
	return t, nil
}

// introspect returns the issuer's description of an active token.
func (r *remote) introspect(ctx context.Context, raw string) ([]byte, members, error) {
	if r.keys(r.now()) == nil {
		if _, err := r.refetch(ctx); err != nil {
			return nil, nil, err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	form := url.Values{"token": {raw}, "token_type_hint": {"access_token"}}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, r.fetched.Load().Introspection, strings.NewReader(form.Encode()))
	if err != nil {
		return nil, nil, unavailable(err)
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	r.issuer.Introspect(request)
	var present members
	payload, err := r.send(request, maxDocumentSize)
	if err == nil {
		err = json.Unmarshal(payload, &present)
	}
	if err != nil {
		return nil, nil, unavailable(fmt.Errorf("introspect at %s: %w", r.issuer.URL, err))
	}
	if string(present["active"]) != "true" {
		return nil, nil, invalidToken("the token is unknown, expired or revoked", "the issuer says that it is not active")
	}
	return payload, present, nil
}
