package faults_test

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
)

// story is what a person and an agent do together. It enters in the ledger what the broker acknowledges, and fails if it could not go on.
type story struct {
	name string
	play func(*rig) error
}

var everyday = []story{
	{"calls", (*rig).readAndWrite},
	{"approval", (*rig).approveOnce},
	{"budget", (*rig).spendBudget},
	{"secret", (*rig).replaceSecret},
	{"disconnect", (*rig).disconnect},
	{"grant", (*rig).grantRequest},
	{"grant revoked", (*rig).revokeGrant},
	{"run revoked", (*rig).revokeRun},
	{"token revoked", (*rig).revokeToken},
	{"task ended", (*rig).endTask},
}

func (r *rig) startRun(spec api.RunSpec) (caller, error) {
	spec.TTL = 7 * 24 * time.Hour
	message, err := manage(r, api.StartRun, spec)
	if err != nil {
		return caller{}, err
	}
	return caller{run: message.Started.ID, credential: message.Started.Handle.Reveal()}, nil
}

func (r *rig) issue(spec api.TokenSpec) (caller, error) {
	spec.Agent, spec.TTL = cmp.Or(spec.Agent, "bot"), time.Hour
	issued, err := manage(r, api.IssueToken, spec)
	return caller{credential: issued.Token.Reveal()}, err
}

func sealed(text string) api.Secret { return api.Secret{Value: secret.New(text)} }

func (r *rig) connect(account, value string) error {
	_, err := api.AddConnection.One(r.t.Context(), r.pick().API(), api.Connect{Connector: "acme", Account: account, Token: sealed(value)})
	return err
}

func (r *rig) readAndWrite() error {
	_, read := r.expect(http.StatusOK, r.bot, http.MethodGet, "read")
	_, written := r.expect(http.StatusOK, r.bot, http.MethodPut, "write")
	return errors.Join(read, written)
}

// race makes one call several times at once, and returns how many passed.
func (r *rig) race(times int, c caller, method, subject string) (passed int) {
	statuses := make([]int, times)
	var callers sync.WaitGroup
	for i := range statuses {
		callers.Go(func() {
			reply, _ := r.call(r.pick, c, method, subject)
			statuses[i] = reply.Status
		})
	}
	callers.Wait()
	for _, status := range statuses {
		if status == http.StatusOK {
			passed++
		}
	}
	return passed
}

func (r *rig) approveOnce() error {
	subject := r.name("order")
	asked, err := r.expect(http.StatusForbidden, r.asker, http.MethodPost, subject)
	if err != nil {
		return err
	}
	if err := settle(r, api.ApproveRequest, api.Approve{ID: asked.Refusal().RequestID}); err != nil {
		return err
	}
	passed := r.race(2, r.asker, http.MethodPost, subject)
	r.acknowledge(fact{promise: approvals, subject: subject, caller: r.asker, method: http.MethodPost, limit: 1})
	if passed == 0 {
		return errors.New("an approved call did not pass")
	}
	return nil
}

func (r *rig) spendBudget() error {
	const limit = 2
	subject := r.name("budget")
	c, err := r.issue(api.TokenSpec{TaskID: subject, Capabilities: fmt.Sprintf(`[{"action":"acme.items.read","constraints":{"max_requests_per_day":%d}}]`, limit)})
	if err != nil {
		return err
	}
	passed := r.race(limit+1, c, http.MethodGet, subject)
	r.acknowledge(fact{promise: budgets, subject: subject, caller: c, method: http.MethodGet, limit: limit})
	if passed == 0 {
		return errors.New("no call passed within a budget")
	}
	return nil
}

// store gives each attempt another secret, so that one which is stored despite an error can be told from the acknowledged one.
func (r *rig) store(account string) (f fact, err error) {
	f = fact{promise: secrets, subject: account, caller: r.bot, method: http.MethodGet}
	f.caller.account = account
	err = r.insist(func() error {
		f.carries = "acme-" + rand.Text()
		return r.connect(account, f.carries)
	})
	return f, err
}

func (r *rig) replaceSecret() error {
	// A person has 500 connections at most, so an old one is checked a last time and replaced.
	old, crowded := r.retire(secrets, 300)
	account := r.name("account")
	if crowded {
		r.probe(r.pick, old)
		account = old.subject
	} else if _, err := r.store(account); err != nil {
		return err
	}
	f, err := r.store(account)
	if err == nil {
		r.acknowledge(f)
	}
	return err
}

// revoke takes back what works, and notes that it must never work again.
func revoke[In, Out any](r *rig, c caller, method, subject string, op api.Operation[In, Out], in In) error {
	if _, err := r.expect(http.StatusOK, c, method, subject); err != nil {
		return err
	}
	err := settle(r, op, in)
	if err == nil {
		r.acknowledge(fact{promise: revocations, subject: subject, caller: c, method: method})
	}
	return err
}

func (r *rig) disconnect() error {
	f, err := r.store(r.name("disconnected"))
	if err != nil {
		return err
	}
	r.probe(r.pick, f)
	return revoke(r, f.caller, f.method, f.subject, api.Disconnect, api.Removal{ID: "acme", Account: f.subject})
}

func (r *rig) grantRequest() error {
	subject := r.name("grant")
	c, err := r.startRun(api.RunSpec{Agent: "asker", Project: "/" + subject})
	if err != nil {
		return err
	}
	asked, err := r.expect(http.StatusForbidden, c, http.MethodDelete, subject)
	if err != nil {
		return err
	}
	if err = settle(r, api.ApproveRequest, api.Approve{ID: asked.Refusal().RequestID, Answer: approval.Always}); err == nil {
		r.acknowledge(fact{promise: grants, subject: subject, caller: c, method: http.MethodDelete, carries: acmeSecret})
	}
	return err
}

func (r *rig) revokeGrant() error {
	subject := r.name("ungranted")
	c, err := r.startRun(api.RunSpec{Agent: "bot", Project: "/" + subject})
	if err != nil {
		return err
	}
	grant, err := manage(r, api.SetVerdict, api.NewVerdict{
		Agent: "bot", Subject: policy.Subject{Connector: "acme", Permission: "items:delete"}, Verdict: policy.Allow, Scope: policy.ForProject, Project: "/" + subject,
	})
	if err != nil {
		return err
	}
	r.probe(r.pick, fact{promise: grants, subject: subject, caller: c, method: http.MethodDelete, carries: acmeSecret})
	return revoke(r, c, http.MethodDelete, subject, api.RevokeGrant, api.ByID{ID: grant.ID})
}

func (r *rig) revokeRun() error {
	c, err := r.startRun(api.RunSpec{Agent: "bot"})
	if err != nil {
		return err
	}
	return revoke(r, c, http.MethodGet, r.name("run"), api.FinishRun, api.EndRun{ID: c.run})
}

func (r *rig) revokeToken() error {
	subject := r.name("token")
	c, err := r.issue(api.TokenSpec{TaskID: subject, Scope: "acme.items.read"})
	if err != nil {
		return err
	}
	return revoke(r, c, http.MethodGet, subject, api.RevokeToken, api.ByToken{Token: sealed(c.credential)})
}

// endTask revokes the run that a token has become.
func (r *rig) endTask() error {
	subject := r.name("task")
	c, err := r.useToken(subject)
	if err != nil {
		return err
	}
	return revoke(r, c, http.MethodGet, subject, api.FinishRun, api.EndRun{ID: c.run})
}

// useToken returns a token that has made a call, with its run.
func (r *rig) useToken(subject string) (caller, error) {
	c, err := r.issue(api.TokenSpec{TaskID: subject, Purpose: subject, Scope: "acme.items.read"})
	if err != nil {
		return c, err
	}
	if _, err := r.expect(http.StatusOK, c, http.MethodGet, subject); err != nil {
		return c, err
	}
	var runs []api.RunInfo
	err = r.insist(func() error {
		runs, err = api.ListRuns.All(r.t.Context(), r.pick().API(), api.None{})
		return err
	})
	for _, live := range runs {
		if live.Task == subject {
			c.run = live.ID
			return c, nil
		}
	}
	return c, cmp.Or(err, errors.New("a token in use has no run"))
}
