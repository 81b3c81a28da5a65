package authserver

import (
	"cmp"
	"slices"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/token"
)

func (s *Server) grantForCode(g grantCall) (*reply, error) {
	code, err := g.secret("code")
	if err != nil {
		return nil, err
	}
	grant, err := s.Consents.RedeemCode(g.ctx, consent.Redemption{
		Client: g.client.ID, Code: code, RedirectURI: g.form.Get("redirect_uri"), Verifier: g.form.Get("code_verifier"), KeyThumbprint: g.key,
	})
	if err != nil {
		return nil, err
	}
	return s.begin(g, grant)
}

func (s *Server) grantForDevice(g grantCall) (*reply, error) {
	code, err := g.secret("device_code")
	if err != nil {
		return nil, err
	}
	grant, err := s.Consents.PollDevice(g.ctx, g.client.ID, code, g.key)
	if err != nil {
		return nil, err
	}
	return s.begin(g, grant)
}

// begin issues the first tokens of what a person has agreed to.
func (s *Server) begin(g grantCall, grant consent.Grant) (*reply, error) {
	a := token.Authorization{
		Origin: token.Origin{Person: grant.Person, Client: grant.Client, Consent: grant.Consent, Grant: grant.ID},
		Agent:  grant.Agent, Audience: grant.Resource, Task: grant.Task, Capabilities: grant.Capabilities, Connectors: grant.Connectors,
		OpenID: grant.OpenID, Started: s.Now().Unix(), KeyThumbprint: g.refreshKey(),
	}
	if !grant.AuthTime.IsZero() {
		a.AuthTime = grant.AuthTime.Unix()
	}
	a.Task.ID, g.actor.User = cmp.Or(a.Task.ID, grant.ID), a.Person
	wish, err := ReadWish(g.form)
	if err != nil {
		return nil, err
	}
	// Some clients repeat the scopes that they first asked for, of which the person may have unticked some.
	wish.Scopes = nil
	order, err := s.orderFor(g, &a, wish)
	if err != nil {
		return nil, err
	}
	granted, err := s.issueFor(g, &a, order, grant.Nonce)
	if err != nil || !g.client.Allows(oauthclient.GrantRefresh) {
		return granted, err
	}
	refresh, err := s.Tokens.StartFamily(g.ctx, a)
	granted.RefreshToken = refresh.Reveal()
	return granted, err
}

// refreshKey is the DPoP key that a new refresh token is bound to. A client that authenticates needs none (RFC 9449, section 5).
func (g grantCall) refreshKey() string {
	if g.client.Public() {
		return g.key
	}
	return ""
}

// renew is the grant refresh_token. It spends the token last, so that a refusal leaves it usable.
func (s *Server) renew(g grantCall) (*reply, error) {
	refresh, err := g.secret("refresh_token")
	if err != nil {
		return nil, err
	}
	family, err := s.Tokens.FindFamily(g.ctx, refresh)
	switch {
	case err != nil:
		return nil, err
	case family.Client != g.client.ID:
		return nil, refuse("invalid_grant", "the refresh token was issued to another client")
	case cmp.Or(family.BoundTo(s.Now()), g.key) != g.key:
		return nil, refuse("invalid_grant", "the refresh token is bound to a DPoP key; send a proof by that key")
	case !family.Usable(s.Now()):
		g.actor.User = family.Person
		return nil, s.Tokens.EndReused(g.ctx, family)
	}
	wish, err := ReadWish(g.form)
	if err := cmp.Or(err, s.meterWrite(g.call, family.Origin)); err != nil {
		return nil, err
	}
	order, err := s.orderFor(g, &family.Authorization, wish)
	if err != nil {
		return nil, err
	}
	if err := s.Clients.Keep(g.ctx, g.client); err != nil {
		return nil, err
	}
	granted, err := s.issueFor(g, &family.Authorization, order, "")
	if err != nil {
		return nil, err
	}
	next, err := s.Tokens.RotateRefresh(g.ctx, family, g.refreshKey())
	granted.RefreshToken = next.Reveal()
	return granted, err
}

// orderFor works out a token from an authorization, the consent and policy of today, and what the client asks for now.
func (s *Server) orderFor(g grantCall, a *token.Authorization, wish Wish) (token.Order, error) {
	if person, _, active := s.People.Active(a.Person); !active || person.Role == people.Auditor && len(a.Capabilities) > 0 {
		return token.Order{}, refuse("invalid_grant", "the person can no longer have agents act for them")
	}
	if _, exists := s.Resources.Find(a.Audience); !exists || !g.client.MayAddress(a.Audience) {
		return token.Order{}, refuse("invalid_grant", "the resource is no longer open to this client")
	}
	wish.Resource = cmp.Or(wish.Resource, a.Audience)
	e, err := s.Resources.Expand(wish.Wish)
	if err != nil {
		return token.Order{}, err
	}
	if e.Resource.URL != a.Audience {
		return token.Order{}, refuse("invalid_target", "the authorization is for %s; ask the person for any other resource", a.Audience)
	}
	if changesTask(wish.Task, a.Task) {
		return token.Order{}, refuse("invalid_authorization_details", "the task is the one that the person agreed to; ask them for a new one")
	}
	wanted, err := s.stillConsented(g, a, e)
	if err != nil {
		return token.Order{}, err
	}
	if wanted, err = within(wanted, wish, e); err != nil {
		return token.Order{}, err
	}
	openID := a.OpenID
	if len(wish.Scopes) > 0 {
		openID = slices.DeleteFunc(slices.Clone(openID), func(scope string) bool { return !slices.Contains(e.OpenID, scope) })
	}
	r := Request{Origin: a.Origin, Agent: a.Agent, Adopted: a.Connectors, Wish: wish, KeyThumbprint: g.key}
	r.Task = a.Task
	r.GrantType = oauthclient.ShortGrant(g.form.Get("grant_type"))
	order, err := s.order(r, e, wanted, openID)
	if err != nil || len(order.Claims.Capabilities) > 0 {
		return order, err
	}
	if len(a.Capabilities) > 0 && !slices.Contains(openID, scopeOpenID) {
		return token.Order{}, errNothingAllowed(e.Resource)
	}
	// The profile wants a capability in every token. No door knows this one.
	order.Claims.Capabilities = []aap.Capability{{Action: scopeOpenID}}
	return order, nil
}

func changesTask(asked, held aap.Task) bool {
	return asked.ID != "" && asked.ID != held.ID || asked.Purpose != "" && asked.Purpose != held.Purpose
}

// stillConsented returns those capabilities of an authorization that the person's consent covers, with the effect that they have now.
func (s *Server) stillConsented(g grantCall, a *token.Authorization, e consent.Expanded) ([]aap.Capability, error) {
	consents, err := s.Consents.Of(g.ctx, a.Person)
	if err != nil {
		return nil, err
	}
	covered := map[string]bool{}
	for _, c := range consents {
		if c.Client.ID != a.Client || c.Resource != a.Audience {
			continue
		}
		for _, item := range c.Items {
			today, exists := e.Action(item.Name)
			covered[item.Name] = covered[item.Name] || exists && today.Effect == item.Effect
		}
	}
	return slices.DeleteFunc(append([]aap.Capability{}, a.Capabilities...), func(c aap.Capability) bool { return !covered[c.Action] }), nil
}

func (s *Server) issueFor(g grantCall, a *token.Authorization, order token.Order, nonce string) (*reply, error) {
	issued, err := s.Tokens.Issue(g.ctx, order)
	if err != nil {
		return nil, err
	}
	granted := replyWith(issued)
	if !slices.Contains(a.OpenID, scopeOpenID) {
		return granted, nil
	}
	identity, err := s.Tokens.IDToken(g.ctx, token.Identity{Profile: s.profile(a.Person, a.OpenID), Client: a.Client, Nonce: nonce, AuthTime: a.AuthTime})
	granted.IDToken = identity.Reveal()
	return granted, err
}
