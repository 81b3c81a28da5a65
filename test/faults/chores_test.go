package faults_test

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/publish"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/test/harness"
)

// chores are stories that are rare, and reach writes that the everyday ones do not.
var chores = []story{
	{"client's token revoked", (*rig).revokeAsClient},
	{"skill key revoked", (*rig).revokeSkillKey},
	{"mandate revoked", (*rig).revokeMandate},
	{"connector", (*rig).defineConnector},
	{"data key", func(r *rig) error { return settle(r, api.RotateData, api.None{}) }},
	{"signing key", func(r *rig) error { return settle(r, api.RotateKey, api.KeyRotation{}) }},
	{"sums", func(r *rig) error { return cmp.Or(r.readAndWrite(), settle(r, api.RecountUsage, api.None{})) }},
	{"start", func(r *rig) error {
		r.restart(r.pick())
		return nil
	}},
}

// gone notes a revocation that no call shows, but an operation's items do.
func gone[In, Out any](r *rig, subject string, op api.Operation[In, Out], in In, lives func(Out) bool) {
	r.acknowledge(fact{promise: revocations, subject: subject, fails: func(n replica) (bool, error) {
		items, err := op.All(r.t.Context(), n.API(), in)
		return slices.ContainsFunc(items, lives), err
	}})
}

func (r *rig) revokeAsClient() error {
	var answer harness.Tokens
	post := func(path string, parameters ...string) error {
		return r.insist(func() error {
			client := *r.worker
			client.URL = r.pick().URL()
			if answer = client.Post(path, parameters...); answer.Status != http.StatusOK {
				return errors.New(answer.Body)
			}
			return nil
		})
	}
	if err := post("/oauth/token", "grant_type", oauthclient.GrantCredentials); err != nil {
		return err
	}
	token := answer.Access
	if err := post("/oauth/revoke", "token", token); err != nil {
		return err
	}
	gone(r, r.name("client's token"), api.InspectToken, api.ByToken{Token: sealed(token)}, func(info api.TokenInfo) bool { return info.Active })
	return nil
}

func (r *rig) revokeSkillKey() error {
	var key api.IssuedSkillKey
	err := r.insist(func() (err error) {
		key, err = api.IssueSkillKey.One(r.t.Context(), r.pick().API(), publish.KeyWish{Name: r.name("key")})
		return err
	})
	if err = cmp.Or(err, settle(r, api.RevokeSkillKey, api.ByID{ID: key.ID})); err == nil {
		gone(r, key.Name, api.ListSkillKeys, api.None{}, func(listed store.SkillKey) bool { return listed.ID == key.ID })
	}
	return err
}

func (r *rig) revokeMandate() error {
	given, err := manage(r, api.GiveMandate, api.NewMandate{Client: "backend", Agents: []string{"bot"}})
	if err = cmp.Or(err, settle(r, api.RevokeMandate, api.ByID{ID: given.ID})); err == nil {
		gone(r, r.name("mandate"), api.ListMandates, api.None{}, func(listed api.MandateUse) bool { return listed.ID == given.ID })
	}
	return err
}

func (r *rig) defineConnector() error {
	name := r.name("own")
	definition := connector.Definition{Bases: []string{"https://" + name + ".acme.test"}, Auth: []connector.Auth{{Type: "bearer"}}}
	if err := settle(r, api.AddConnection, api.Connect{Connector: name, Token: sealed(acmeSecret + name), Define: &definition}); err != nil {
		return err
	}
	err := settle(r, api.Disconnect, api.Removal{ID: name})
	if err == nil {
		gone(r, name, api.ListConnectors, api.ConnectorQuery{}, func(c api.Connector) bool { return c.Name == name && c.Connected })
	}
	return err
}
