package signin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/upstream"
)

const (
	providerTimeout  = 15 * time.Second
	maxProviderReply = 1 << 20
	// discoveryLife bounds how long endpoints that have moved are still tried.
	discoveryLife = time.Hour
)

// Provider is an OpenID Connect provider, and what its groups mean here.
type Provider struct {
	Issuer       string
	ClientID     string
	ClientSecret secret.Value
	Scopes       []string
	GroupsClaim  string
	Roles        map[string]people.Role
}

// provider asks nothing of the network until someone signs in, so that one that is down stops nothing else.
type provider struct {
	Provider
	client     *http.Client
	discovered atomic.Pointer[discovery]
}

// SetProvider puts a provider in force, or with nil none.
func (g *Gate) SetProvider(p *Provider, through *upstream.Client) {
	if p == nil {
		g.provider.Store(nil)
		return
	}
	g.provider.Store(&provider{Provider: *p, client: &http.Client{Transport: transport{oauthflow.Through(through)}, Timeout: providerTimeout}})
}

// transport holds a provider to https, and its replies to a size.
type transport struct{ send oauthflow.Send }

func (t transport) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.URL.Scheme != "https" {
		return nil, errors.New("the provider's endpoints must be https")
	}
	reply, err := t.send(r)
	if err == nil {
		reply.Body = struct {
			io.Reader
			io.Closer
		}{io.LimitReader(reply.Body, maxProviderReply), reply.Body}
	}
	return reply, err
}

func (p *provider) discover(ctx context.Context) (*oidc.Provider, error) {
	if known := p.discovered.Load(); known != nil && time.Now().Before(known.until) {
		return known.value, nil
	}
	found, err := oidc.NewProvider(oidc.ClientContext(ctx, p.client), p.Issuer)
	if err == nil {
		p.discovered.Store(&discovery{found, time.Now().Add(discoveryLife)})
	}
	return found, err
}

func (p *provider) oauth(endpoints *oidc.Provider, redirect string) *oauth2.Config {
	scopes := p.Scopes
	if !slices.Contains(scopes, oidc.ScopeOpenID) {
		scopes = append([]string{oidc.ScopeOpenID}, scopes...)
	}
	endpoint := endpoints.Endpoint()
	// Left to itself, the library tries a refused code a second time, which has the provider revoke what it gave for it.
	var offered struct {
		Methods []string `json:"token_endpoint_auth_methods_supported"`
	}
	endpoint.AuthStyle = oauth2.AuthStyleInHeader
	if p.ClientSecret.IsZero() || endpoints.Claims(&offered) == nil && len(offered.Methods) > 0 && !slices.Contains(offered.Methods, "client_secret_basic") {
		endpoint.AuthStyle = oauth2.AuthStyleInParams
	}
	return &oauth2.Config{ClientID: p.ClientID, ClientSecret: p.ClientSecret.Reveal(), Endpoint: endpoint, RedirectURL: redirect, Scopes: scopes}
}

// redeem exchanges a code, and returns the account that the provider vouches for.
func (p *provider) redeem(ctx context.Context, redirect, code string, f flow) (account, error) {
	endpoints, err := p.discover(ctx)
	if err != nil {
		return account{}, err
	}
	ctx = oidc.ClientContext(ctx, p.client)
	tokens, err := p.oauth(endpoints, redirect).Exchange(ctx, code, oauth2.VerifierOption(f.verifier))
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		// Its body may echo the request, and so the client's secret.
		return account{}, fmt.Errorf("the token endpoint answered %d %.40q; check client_id and the client's secret", refusal.Response.StatusCode, refusal.ErrorCode)
	}
	if err != nil {
		return account{}, err
	}
	raw, _ := tokens.Extra("id_token").(string)
	id, err := endpoints.Verifier(&oidc.Config{ClientID: p.ClientID}).Verify(ctx, raw)
	if err != nil {
		return account{}, err
	}
	a := account{subject: id.Subject}
	if err := id.Claims(&a.claims); err != nil {
		return account{}, err
	}
	// A token for several audiences must say to which it was issued.
	if party := a.text("azp"); id.Nonce != f.nonce || id.Subject == "" || party != p.ClientID && (party != "" || len(id.Audience) > 1) {
		return account{}, errors.New("the ID token has no subject, or is for another sign-in or client")
	}
	if _, hasGroups := a.claims[p.GroupsClaim]; hasGroups || endpoints.UserInfoEndpoint() == "" {
		return a, nil
	}
	return a, a.addUserInfo(ctx, endpoints, tokens)
}

// addUserInfo asks for the claims that OpenID Connect lets a provider leave out of the ID token.
func (a account) addUserInfo(ctx context.Context, endpoints *oidc.Provider, tokens *oauth2.Token) error {
	info, err := endpoints.UserInfo(ctx, oauth2.StaticTokenSource(tokens))
	if err != nil {
		// The library's error quotes the reply, which may hold the access token.
		return errors.New("the ID token has no groups claim, and the userinfo endpoint gave no usable answer")
	}
	if info.Subject != a.subject {
		return errors.New("the userinfo endpoint describes another subject than the ID token")
	}
	return info.Claims(&a.claims)
}

// discovery is what a provider has said of itself, and how long that is believed.
type discovery struct {
	value *oidc.Provider
	until time.Time
}
