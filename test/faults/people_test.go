package faults_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/test/harness"
)

func (s *stage) peopleStories() []story {
	_, err := s.signIn("mia@acme.test")
	harness.Must(s.t, err)
	return []story{
		tell("link", s.followLink), tell("sign-out", s.signOut), tell("role", s.assignRole), tell("disabled", s.disable),
		tell("job", s.runJob), tell("answer", s.keepAnswer), tell("backend's run", s.runForMandate), tell("rejection", s.takeRejectionBack),
	}
}

// browser is a visitor who has signed in, and a copy of its cookies.
type browser struct {
	*harness.Visitor
	cookies string
}

func browserOf(v *harness.Visitor, page harness.Page) browser {
	var cookies []string
	for _, line := range page.Header.Values("Set-Cookie") {
		pair, _, _ := strings.Cut(line, ";")
		cookies = append(cookies, pair)
	}
	return browser{v, "Cookie: " + strings.Join(cookies, "; ")}
}

// noteSession notes a session as a change, which must work, or as a revocation, which must not.
func (s *stage) noteSession(p promise, of browser) {
	s.acknowledge(fact{promise: p, subject: s.name("session"), fails: func(replica) (bool, error) {
		page := s.stranger.Get("/", of.cookies)
		return (page.Status == http.StatusOK) == (p == revocations), answer(page.Reply, http.StatusOK, http.StatusUnauthorized)
	}})
}

func (s *stage) signIn(email string) (signed browser, err error) {
	account := harness.Account{"sub": email, "email": email, "email_verified": true, "groups": []string{"staff"}}
	err = s.insist(func() error {
		v := s.stranger.Another()
		asked := queryOf(v.Get("/signin/start").Header.Get("Location"))
		page := v.Post("/signin/callback", s.provider.Authorize(asked, account, account))
		signed = browserOf(v, page)
		return answer(page.Reply, http.StatusOK)
	})
	return signed, err
}

func (s *stage) followLink() error {
	link, err := manage(s.rig, api.CreateLink, api.LinkQuery{Page: "/"})
	if err != nil {
		return err
	}
	_, code, _ := strings.Cut(link.URL.Reveal(), "#code=")
	s.once(s.name("link"), func() (bool, error) {
		page := s.stranger.Another().Post("/signin/link", url.Values{"code": {code}})
		if page.Status >= http.StatusInternalServerError {
			return false, errors.New(page.Text())
		}
		return page.Status == http.StatusOK, nil
	})
	return nil
}

func (s *stage) signOut() error {
	signed, err := s.signIn(s.name("leaver") + "@acme.test")
	if err != nil {
		return err
	}
	err = s.insist(func() error {
		page := signed.Post("/signout", nil)
		err := answer(page.Reply, http.StatusOK, http.StatusUnauthorized)
		if err != nil && page.Header.Get("Set-Cookie") != "" {
			s.broke(revocations, "a sign-out has failed, and has taken the cookie that it needs to be repeated")
		}
		return err
	})
	if err == nil {
		s.noteSession(revocations, signed)
	}
	return err
}

func (s *stage) assignRole() error {
	id := s.name("auditor") + "@acme.test"
	signed, err := s.signIn(id)
	if err != nil {
		return err
	}
	if _, err = manage(s.rig, api.AssignRole, api.RoleChange{ID: id, Role: people.Auditor}); err == nil {
		s.noteSession(changes, signed)
		holds(s.rig, id, api.ListPeople, api.None{}, func(p people.Person) bool { return p.ID == id && p.Role == people.Auditor })
	}
	return err
}

func (s *stage) disable() error {
	id := s.name("disabled") + "@acme.test"
	signed, err := s.signIn(id)
	if err != nil {
		return err
	}
	if _, err = manage(s.rig, api.DisablePerson, api.ByID{ID: id}); err == nil {
		s.noteSession(revocations, signed)
		gone(s.rig, id, api.ListPeople, api.None{}, func(p people.Person) bool { return p.ID == id && !p.Disabled })
	}
	return err
}

// runJob signs a CI job in, and has it start a remote run, hold it and end it.
func (s *stage) runJob() error {
	proof := api.JobProof{Token: sealed(s.sign(harness.Account{
		"iss": "https://" + jobIssuer, "sub": "repo:acme/api:ref:refs/heads/main", "repository": "acme/api", "repository_id": "42", "ref": "refs/heads/main",
		"workflow_ref": "acme/api/.github/workflows/triage.yml@refs/heads/main", "event_name": "schedule", "run_id": "900", "check_run_id": s.name(""),
	}))}
	as := func(token secret.Value) *api.Client {
		return api.NewRemoteClient(s.URL, http.DefaultTransport, token, secret.Value{})
	}
	var job *api.Client
	var refusal error
	s.once(s.name("job's ID token"), func() (bool, error) {
		signed, err := api.SignInJob.One(s.t.Context(), as(secret.Value{}), proof)
		if api.IsFinal(err) {
			refusal = err
			return false, nil
		}
		job = as(signed.Token.Value)
		return err == nil, err
	})
	if refusal != nil {
		return refusal
	}
	var id string
	err := s.insist(func() error {
		message, err := api.StartRun.One(s.t.Context(), job, api.RunSpec{Agent: "bot", Remote: true})
		if err != nil {
			return err
		}
		id = message.Started.ID
		tunnel, err := api.DialTunnel(s.t.Context(), job, id)
		if err == nil {
			_ = tunnel.CloseNow()
		}
		return err
	})
	if err = cmp.Or(err, settle(s.rig, api.FinishRun, api.EndRun{ID: id})); err == nil {
		gone(s.rig, id, api.ListRuns, api.None{}, func(run api.RunInfo) bool { return run.ID == id })
	}
	return err
}

func (s *stage) keepAnswer() error {
	question := s.name("question")
	_, err := manage(s.rig, api.KeepAnswer, api.Answer{Key: question, Yes: true})
	if err == nil {
		s.acknowledge(fact{promise: changes, subject: question, fails: func(n replica) (bool, error) {
			kept, err := api.RecallAnswer.One(s.t.Context(), n.API(), api.ByID{ID: question})
			if errors.Is(err, problem.NotFound) {
				return true, nil
			}
			return !kept.Yes, err
		}})
	}
	return err
}

// runForMandate has a backend start a run, which must end with its mandate.
func (s *stage) runForMandate() error {
	given, err := manage(s.rig, api.GiveMandate, api.NewMandate{Client: "backend", Agents: []string{"bot"}})
	if err != nil {
		return err
	}
	backend, task := s.clientWith("backend", harness.ClientSecret), s.name("mandated")
	var started struct {
		ID string `json:"run"`
	}
	err = s.insist(func() error {
		reply := backend.Post("/backend/runs", "person", given.Person, "agent", "bot", "task", task).Reply
		return cmp.Or(answer(reply, http.StatusCreated), json.Unmarshal([]byte(reply.Body), &started))
	})
	renewed := s.insist(func() error {
		return answer(backend.Post("/backend/runs/renew", "run", started.ID, "ttl", "2h").Reply, http.StatusOK)
	})
	if err = cmp.Or(err, renewed, settle(s.rig, api.RevokeMandate, api.ByID{ID: given.ID})); err == nil {
		gone(s.rig, task, api.ListRuns, api.None{}, func(run api.RunInfo) bool { return run.Task == task })
	}
	return err
}

func (s *stage) takeRejectionBack() error {
	asked, err := s.expect(http.StatusForbidden, s.asker, http.MethodPost, s.name("rejected"))
	id := asked.Refusal().RequestID
	if err = cmp.Or(err, settle(s.rig, api.RejectRequest, api.Reject{ID: id}), settle(s.rig, api.Unreject, api.ByID{ID: id})); err == nil {
		gone(s.rig, id, api.ListRejections, api.None{}, func(e approval.Entry) bool { return e.ID == id })
	}
	return err
}
