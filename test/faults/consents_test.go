package faults_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/oauth2"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/test/harness"
)

const (
	callback    = "http://127.0.0.1:49152/callback"
	deviceGrant = "urn:ietf:params:oauth:grant-type:device_code"
)

func (s *stage) consentStories() []story {
	return []story{
		tell("code", s.redeemCode), tell("refresh", s.rotateRefresh), tell("consent revoked", s.revokeConsent),
		tell("device and client removed", s.removeClient), tell("client's secret", s.replaceClientSecret), tell("assertion", s.assert),
	}
}

func (s *stage) clientWith(id, secret string) *harness.OAuthClient {
	client := *s.worker
	client.ID, client.Secret = id, secret
	return &client
}

// register makes a client for one story, so that its consent is new.
func (s *stage) register() (*harness.OAuthClient, error) {
	const description = `{"client_name":"App","token_endpoint_auth_method":"none","redirect_uris":["` + callback + `"],
"grant_types":["authorization_code","refresh_token","` + deviceGrant + `"]}`
	var registered struct {
		ID string `json:"client_id"`
	}
	err := s.insist(func() error {
		reply := harness.Read(http.Post(s.URL+"/oauth/register", "application/json", strings.NewReader(description)))
		return cmp.Or(answer(reply, http.StatusCreated), json.Unmarshal([]byte(reply.Body), &registered))
	})
	return s.clientWith(registered.ID, ""), err
}

// ask calls the token endpoint once. It fails unless that gives a token, or refuses for good.
func ask(client *harness.OAuthClient, grant string, parameters ...string) (harness.Tokens, error) {
	tokens := client.Ask(grant, parameters...)
	return tokens, answer(tokens.Reply, http.StatusOK, http.StatusBadRequest, http.StatusUnauthorized)
}

// allow takes the owner through the consent page, and returns the parameters that redeem the code.
func (s *stage) allow(client *harness.OAuthClient) (parameters []string, err error) {
	verifier := oauth2.GenerateVerifier()
	wish := url.Values{
		"client_id": {client.ID}, "response_type": {"code"}, "redirect_uri": {callback}, "scope": {"acme:read"},
		"code_challenge": {oauth2.S256ChallengeFromVerifier(verifier)}, "code_challenge_method": {"S256"},
	}
	err = s.insist(func() error {
		page := s.owner.Get("/oauth/authorize?" + wish.Encode())
		if page.Status == http.StatusOK {
			page = s.owner.Post(page.URL, page.Ticked())
		}
		code := queryOf(page.Header.Get("Location")).Get("code")
		if code == "" {
			return errors.New("no code: " + page.Header.Get("Location") + page.Text())
		}
		parameters = []string{"code", code, "redirect_uri", callback, "code_verifier", verifier}
		return nil
	})
	return parameters, err
}

func queryOf(address string) url.Values {
	parsed, err := url.Parse(address)
	if err != nil {
		return nil
	}
	return parsed.Query()
}

func (s *stage) redeemCode() error {
	client, err := s.register()
	if err != nil {
		return err
	}
	parameters, err := s.allow(client)
	if err != nil {
		return err
	}
	holds(s.rig, "consent to "+client.ID, api.ListConsents, api.None{}, func(c consent.Consent) bool { return c.Client.ID == client.ID })
	s.once("code of "+client.ID, func() (bool, error) {
		tokens, err := ask(client, "authorization_code", parameters...)
		return tokens.Access != "", err
	})
	return nil
}

// authorize returns a new client with its tokens.
func (s *stage) authorize() (client *harness.OAuthClient, tokens harness.Tokens, err error) {
	if client, err = s.register(); err != nil {
		return nil, tokens, err
	}
	return client, tokens, s.insist(func() error {
		parameters, err := s.allow(client)
		tokens = client.Ask("authorization_code", parameters...)
		return cmp.Or(err, answer(tokens.Reply, http.StatusOK))
	})
}

// rotateRefresh has each check spend the refresh token that was acknowledged last.
func (s *stage) rotateRefresh() error {
	client, tokens, err := s.authorize()
	if err == nil {
		s.acknowledge(fact{promise: changes, subject: "refresh token of " + client.ID, fails: func(replica) (bool, error) {
			next, err := ask(client, "refresh_token", "refresh_token", tokens.Refresh)
			tokens.Refresh = cmp.Or(next.Refresh, tokens.Refresh)
			return next.Refresh == "", err
		}})
	}
	return err
}

// ended notes that neither of a client's tokens may work again.
func (s *stage) ended(client *harness.OAuthClient, tokens harness.Tokens) {
	gone(s.rig, "access token of "+client.ID, api.InspectToken, api.ByToken{Token: sealed(tokens.Access)}, func(info api.TokenInfo) bool { return info.Active })
	s.acknowledge(fact{promise: revocations, subject: "refresh token of " + client.ID, fails: func(replica) (bool, error) {
		next, err := ask(client, "refresh_token", "refresh_token", tokens.Refresh)
		return next.Access != "", err
	}})
}

func (s *stage) revokeConsent() error {
	client, tokens, err := s.authorize()
	if err != nil {
		return err
	}
	given := func(c consent.Consent) bool { return c.Client.ID == client.ID }
	consents, err := api.ListConsents.All(s.t.Context(), s.pick().API(), api.None{})
	i := slices.IndexFunc(consents, given)
	if i < 0 {
		return cmp.Or(err, errors.New("a token has no consent"))
	}
	if err = settle(s.rig, api.RevokeConsent, api.ConsentRevocation{ID: consents[i].ID}); err == nil {
		gone(s.rig, "consent to "+client.ID, api.ListConsents, api.None{}, given)
		s.ended(client, tokens)
	}
	return err
}

func (s *stage) removeClient() error {
	client, err := s.register()
	if err != nil {
		return err
	}
	var tokens harness.Tokens
	err = s.insist(func() error {
		var codes oauth2.DeviceAuthResponse
		reply := client.Post("/oauth/device", "scope", "acme:read").Reply
		if err := cmp.Or(answer(reply, http.StatusOK), json.Unmarshal([]byte(reply.Body), &codes)); err != nil {
			return err
		}
		page := s.owner.Post("/device", url.Values{"user_code": {codes.UserCode}})
		s.owner.Post(page.URL, page.Ticked())
		tokens = client.Ask(deviceGrant, "device_code", codes.DeviceCode)
		return answer(tokens.Reply, http.StatusOK)
	})
	if err = cmp.Or(err, settle(s.rig, api.RemoveClient, api.ByID{ID: client.ID})); err == nil {
		gone(s.rig, client.ID, api.ListClients, api.None{}, func(c api.OAuthClient) bool { return c.ID == client.ID })
		s.ended(client, tokens)
	}
	return err
}

func (s *stage) replaceClientSecret() error {
	made, err := manage(s.rig, api.MakeClientSecret, api.ByID{ID: "kept"})
	if err != nil {
		return err
	}
	client := s.clientWith("kept", made.Secret.Reveal())
	s.latest["secret"] = client.Secret
	s.acknowledge(fact{promise: secrets, subject: s.name("client's secret"), fails: func(replica) (bool, error) {
		tokens, err := ask(client, oauthclient.GrantCredentials)
		return (tokens.Access != "") != (s.latest["secret"] == client.Secret), err
	}})
	return nil
}

func (s *stage) assert() error {
	assertion := s.sign(harness.Account{"iss": "signer", "sub": "signer"})
	s.once(s.name("assertion"), func() (bool, error) {
		tokens, err := ask(s.clientWith("signer", ""), oauthclient.GrantCredentials,
			"client_assertion_type", "urn:ietf:params:oauth:client-assertion-type:jwt-bearer", "client_assertion", assertion)
		return tokens.Access != "", err
	})
	return nil
}
