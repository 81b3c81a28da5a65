package authserver

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/token"
)

// reply is what the token endpoint answers with.
type reply struct {
	AccessToken     string            `json:"access_token"`
	TokenType       string            `json:"token_type"`
	ExpiresIn       int64             `json:"expires_in"`
	Scope           string            `json:"scope,omitempty"`
	Details         []consent.Details `json:"authorization_details,omitempty"`
	RefreshToken    string            `json:"refresh_token,omitempty"`
	IDToken         string            `json:"id_token,omitempty"`
	IssuedTokenType string            `json:"issued_token_type,omitempty"`
}

func replyWith(t *token.Issued) *reply {
	c := &t.Claims
	return &reply{
		AccessToken: t.Token.Reveal(), TokenType: t.Type(), ExpiresIn: c.ExpiresAt - c.IssuedAt, Scope: c.Scope,
		Details: []consent.Details{{Type: consent.DetailsType, Task: c.Task, Capabilities: c.Capabilities}},
	}
}

// grantCall is a call of the token endpoint.
type grantCall struct {
	*call
	ctx context.Context
	// key is the thumbprint of the DPoP key that the caller has proved to hold, if any.
	key string
}

func isGrantType(text string) bool { return slices.Contains(oauthclient.Grants(), text) }

// token is the token endpoint. It checks the client and the proof before any grant, so that a request that lacks its nonce spends nothing.
func (s *Server) token(c *call) (err error) {
	grantType := c.form.Get("grant_type")
	switch {
	case grantType == "":
		return refuse("invalid_request", "grant_type is missing")
	case !isGrantType(grantType):
		return refuse("unsupported_grant_type", "the grant types are %s", strings.Join(oauthclient.Grants(), ", "))
	case !c.client.Allows(grantType):
		return refuse("unauthorized_client", "this client may not use the grant %s", oauthclient.ShortGrant(grantType))
	}
	g := grantCall{call: c, ctx: c.r.Context()}
	if g.key, err = s.provedKey(c, TokenPath); err != nil {
		return err
	}
	if g.key != "" {
		c.w.Header().Set("DPoP-Nonce", s.Tokens.Proofs.Nonce())
	} else if c.client.DPoPBound {
		return refuse("invalid_request", "this client's tokens are bound to a key; send a DPoP proof")
	}
	var granted *reply
	switch grantType {
	case oauthclient.GrantCredentials:
		granted, err = s.grantToService(g)
	case oauthclient.GrantCode:
		granted, err = s.grantForCode(g)
	case oauthclient.GrantDevice:
		granted, err = s.grantForDevice(g)
	case oauthclient.GrantRefresh:
		granted, err = s.renew(g)
	case oauthclient.GrantExchange:
		granted, err = s.grantInExchange(g)
	}
	if err != nil {
		return err
	}
	if s.Clients.EndedSince(c.client.ID, c.asked) {
		return &aap.Error{Status: http.StatusUnauthorized, Code: "invalid_client", Description: "the client was removed or changed during this request"}
	}
	writeJSON(c.w, http.StatusOK, granted)
	return nil
}
