package faults_test

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/oauth2"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/signin"
	"github.com/procura-broker/procura/skills"
	"github.com/procura-broker/procura/test/harness"
)

const rareAgents = `
  wary: {after_untrusted_read: ask, permission_policies: {acme: {"items:write": allow}}}
  poller: {permission_policies: {far: {echo: allow}}}`

func (s *stage) agentStories() []story {
	s.latest["far"] = "far"
	harness.Must(s.t, settle(s.rig, api.AddSkillSource, api.NewSkillSource{Name: "far", SkillSource: connector.SkillSource{URL: "https://skills.far.test"}}))
	harness.Must(s.t, approveAll(s, "far", api.FetchSkills, api.ReviewSkills, api.DecideSkills))
	s.moreAgents = rareAgents
	s.configure()
	s.alone()
	return []story{
		tell("DPoP proof", s.spendProof), tell("run's token", s.exchangeHandle), tell("untrusted read", s.readUntrusted),
		tell("poll", s.pollSkill), tell("login", s.logIn),
	}
}

type roundTripper func(*http.Request) (*http.Response, error)

func (send roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return send(r) }

// spendProof sends one proved call, also at each check.
func (s *stage) spendProof() error {
	s.writes.aside(func() { s.restart(s.pick()) }) // the first proof after a start clears old ones away
	key, err := aap.GenerateKey(aap.ES256)
	harness.Must(s.t, err)
	thumbprint, err := aap.Thumbprint(key.Public())
	harness.Must(s.t, err)
	subject := s.name("proved")
	c, err := s.issue(api.TokenSpec{TaskID: subject, Scope: "acme.items.write", KeyThumbprint: thumbprint})
	if err != nil {
		return err
	}
	prover := &aap.Transport{Key: key, Token: func(context.Context) (string, error) { return c.credential, nil }}
	put := func() harness.Reply {
		request, err := http.NewRequestWithContext(s.t.Context(), http.MethodPut, s.URL+"/proxy/acme/items/"+subject+"/"+s.name(""), nil)
		harness.Must(s.t, err)
		return harness.Read(prover.RoundTrip(request))
	}
	if err := s.insist(func() error { return answer(put(), http.StatusOK) }); err != nil { // which learns the nonce
		return err
	}
	var proved *http.Request
	prover.Base = roundTripper(func(r *http.Request) (*http.Response, error) {
		proved = r
		return nil, errors.New("kept for later")
	})
	put()
	s.once("proof of "+subject, func() (bool, error) {
		reply := harness.Read(http.DefaultTransport.RoundTrip(proved))
		return reply.Status == http.StatusOK, answer(reply, http.StatusOK, http.StatusUnauthorized)
	})
	return nil
}

// exchangeHandle makes a token of a run's handle, which must end with the run.
func (s *stage) exchangeHandle() error {
	parent, err := s.startRun(api.RunSpec{Agent: "bot"})
	if err != nil {
		return err
	}
	child, err := manage(s.rig, api.ExchangeToken, api.TokenExchange{Token: sealed(parent.credential), Child: api.TokenSpec{Agent: "bot", Scope: "acme.items.read"}})
	if err != nil {
		return err
	}
	subject := s.name("exchanged")
	if err = revoke(s.rig, caller{credential: child.Token.Reveal()}, http.MethodGet, subject, api.FinishRun, api.EndRun{ID: parent.run}); err == nil {
		gone(s.rig, subject, api.InspectToken, api.ByToken{Token: child.Token}, func(info api.TokenInfo) bool { return info.Active })
	}
	return err
}

// readUntrusted has a token and a run read, after which neither may write unasked.
func (s *stage) readUntrusted() error {
	subject := s.name("marked")
	token, issued := s.issue(api.TokenSpec{Agent: "wary", TaskID: subject, Scope: "acme.items.read acme.items.write"})
	run, started := s.startRun(api.RunSpec{Agent: "wary"})
	for _, c := range []caller{token, run} {
		if _, err := s.expect(http.StatusOK, c, http.MethodGet, subject); err != nil {
			return cmp.Or(issued, started, err)
		}
		s.acknowledge(fact{promise: changes, subject: subject, fails: func(n replica) (bool, error) { return s.passes(n, c, http.MethodPut, subject) }})
	}
	return nil
}

// pollSkill starts a remote skill, whose status its run must be able to read from then on.
func (s *stage) pollSkill() error {
	const provider, invocation = "skills.far.test", `{"caller":{"id":"poller","type":"service"},"skill_id":"echo","inputs":{}}`
	c, err := s.startRun(api.RunSpec{Agent: "poller"})
	if err != nil {
		return err
	}
	var started skills.Execution
	err = s.insist(func() error {
		reply := s.post(c, provider, "/run", invocation)
		return cmp.Or(answer(reply, http.StatusAccepted), json.Unmarshal([]byte(reply.Body), &started))
	})
	if err == nil {
		s.acknowledge(fact{promise: changes, subject: "poll of " + started.ID, fails: func(n replica) (bool, error) {
			request, err := c.request(s.t.Context(), n, http.MethodGet, provider, "/status/"+started.ID)
			if err != nil {
				return false, err
			}
			reply := harness.Read(s.client.Do(request))
			return !strings.Contains(reply.Body, started.ID), answer(reply, http.StatusOK, http.StatusNotFound)
		}})
	}
	return err
}

// logIn does what `procura login` does twice, and logs the second terminal out.
func (s *stage) logIn() error {
	kept, first := s.loginToken()
	ended, second := s.loginToken()
	loggedOut := s.insist(func() error {
		return answer(s.post(caller{credential: ended}, "", signin.LogoutPath, "{}"), http.StatusOK, http.StatusUnauthorized)
	})
	if err := cmp.Or(first, second, loggedOut); err != nil {
		return err
	}
	for p, token := range map[promise]string{changes: kept, revocations: ended} {
		s.acknowledge(fact{promise: p, subject: s.name("login"), fails: func(replica) (bool, error) {
			_, err := api.GetRoots.One(s.t.Context(), api.NewRemoteClient(s.URL, http.DefaultTransport, secret.New(token), secret.Value{}), api.None{})
			if api.IsFinal(err) {
				return p == changes, nil
			}
			return p == revocations, err
		}})
	}
	return nil
}

func (s *stage) loginToken() (token string, err error) {
	terminal := s.clientWith("procura", "")
	var codes oauth2.DeviceAuthResponse
	redeem := func() harness.Tokens { return terminal.Post(signin.TokenPath, "device_code", codes.DeviceCode) }
	err = s.insist(func() error {
		reply := terminal.Post(signin.DeviceCodePath).Reply
		if err := cmp.Or(answer(reply, http.StatusOK), json.Unmarshal([]byte(reply.Body), &codes)); err != nil {
			return err
		}
		s.owner.Post(signin.DevicePath, url.Values{"code": {codes.UserCode}})
		tokens := redeem()
		token = tokens.Access
		return answer(tokens.Reply, http.StatusOK)
	})
	if err == nil {
		s.acknowledge(fact{promise: singleUse, subject: "login code " + codes.UserCode, fails: func(replica) (bool, error) {
			again := redeem()
			return again.Access != "", answer(again.Reply, http.StatusOK, http.StatusBadRequest)
		}})
	}
	return token, err
}
