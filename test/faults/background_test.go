package faults_test

import (
	"cmp"
	"errors"
	"net/http"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/test/harness"
)

func (s *stage) askingStories() []story {
	s.hold = 20 * time.Second
	s.configure()
	return []story{tell("held call", s.approveHeld), tell("shared request", s.askTogether)}
}

// approveHeld answers a call while it waits. It may arrive once for each request that was approved.
func (s *stage) approveHeld() error {
	subject, passed, approved := s.name("held"), make(chan error), map[string]bool{}
	go func() {
		_, err := s.expect(http.StatusOK, s.asker, http.MethodPost, subject)
		passed <- err
	}()
	for {
		select {
		case err := <-passed:
			if err != nil && !s.gaveUp.Load() {
				s.broke(changes, "a held call has not heard of its approval: %v", err)
			}
			s.acknowledge(fact{promise: approvals, subject: subject, limit: len(approved), fails: func(replica) (bool, error) { return false, nil }})
			return err
		case <-time.After(50 * time.Millisecond):
		}
		waiting, _ := api.ListRequests.All(s.t.Context(), s.pick().API(), api.None{})
		for _, request := range waiting {
			if request.Held {
				approved[request.ID] = true
				_, _ = api.ApproveRequest.One(s.t.Context(), s.pick().API(), api.Approve{ID: request.ID}) // or the next round does
			}
		}
	}
}

// askTogether has two runs ask for one permission, the first with a reason and the second after an untrusted read.
func (s *stage) askTogether() error {
	subject := s.name("shared")
	spec := api.RunSpec{Agent: "asker", Project: "/" + subject, Unattended: true}
	first, started := s.startRun(spec)
	second, startedToo := s.startRun(spec)
	asked, refused := s.expect(http.StatusForbidden, first, http.MethodPost, subject)
	id := asked.Refusal().RequestID
	explained := s.insist(func() error {
		return answer(s.post(first, "", broker.AskPath+"/"+id+"/reason", `{"reason":"to tidy up"}`), http.StatusOK, http.StatusConflict)
	})
	_, read := s.expect(http.StatusOK, second, http.MethodGet, subject)
	_, refusedToo := s.expect(http.StatusForbidden, second, http.MethodPost, subject)
	err := cmp.Or(started, startedToo, refused, explained, read, refusedToo, settle(s.rig, api.ApproveRequest, api.Approve{ID: id, Answer: approval.Always}))
	if err == nil {
		s.acknowledge(fact{promise: grants, subject: subject, caller: second, method: http.MethodPost, carries: acmeSecret})
	}
	return err
}

const backgroundSettings = `
remote: {grace: 2s}
notifications: {desktop: false, webhook: {url: "https://hooks.acme.test/", secret: whsec_MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY=}}`

// backgroundStories wait for what a broker does by itself. It is alone, and so leads.
func (s *stage) backgroundStories() []story {
	hooks := s.Upstream(nil, "hooks.acme.test")
	s.moreClientsAndKeys += backgroundSettings
	s.configure()
	s.restart(s.alone())
	return []story{
		tell("notification", func() error { return s.notify(hooks) }), tell("lease", s.holdLease), tell("old runs", s.pruneRuns),
		tell("reload", s.renameAgent),
	}
}

// notify requires that a request is announced, whichever note of that fails.
func (s *stage) notify(hooks *harness.Upstream) error {
	if err := settle(s.rig, api.TestNotifications, api.None{}); err != nil { // which forgets refusals, and the pace so far
		return err
	}
	noted := s.writes.expect(s.t, 1, "INSERT INTO announcements")
	asked, err := s.expect(http.StatusForbidden, s.asker, http.MethodPost, s.name("announced"))
	if err != nil {
		return err
	}
	id := asked.Refusal().RequestID
	harness.Eventually(s.t, "a request is announced", func() bool { return timesSent(hooks, id) > 0 })
	noted()
	return settle(s.rig, api.RejectRequest, api.Reject{ID: id})
}

// holdLease keeps a launcher on the line for longer than its grace. A renewal that fails must not end its run.
func (s *stage) holdLease() error {
	const rounds = 7
	var id string
	var hangUp func() error
	err := s.insist(func() error {
		message, err := api.StartRun.One(s.t.Context(), s.pick().API(), api.RunSpec{Agent: "bot", Remote: true})
		if err != nil {
			return err
		}
		id = message.Started.ID
		tunnel, err := api.DialTunnel(s.t.Context(), s.pick().API(), id)
		hangUp = tunnel.CloseNow
		return err
	})
	if err != nil {
		return err
	}
	defer func() { _ = hangUp() }()
	s.writes.expect(s.t, rounds, "INSERT INTO run_leases")()
	if err = settle(s.rig, api.FinishRun, api.EndRun{ID: id}); errors.Is(err, api.ErrNotFound) {
		s.broke(changes, "run %s has ended while its launcher was there", id)
	}
	return err
}

// renameAgent edits the file, after which the sums note what has gone and what is new.
func (s *stage) renameAgent() error {
	name := s.name("renamed")
	s.moreAgents = "\n  " + name + ": {permission_policies: {acme: {}}}"
	s.configure()
	err := settle(s.rig, api.RecountUsage, api.None{})
	if agents, unlisted := api.ListAgents.All(s.t.Context(), s.pick().API(), api.ByID{ID: name}); len(agents) == 0 {
		s.broke(changes, "agent %s is not in force: %v", name, unlisted)
	}
	return err
}

// pruneRuns stores a tree of runs that ended long ago, and starts the broker until it has forgotten all of it.
func (s *stage) pruneRuns() error {
	n, root, child := s.Replicas[0], s.name("run_old"), s.name("run_old")
	s.writes.aside(func() {
		n.Kill()
		s.storeEnded(store.Run{ID: root}, store.Run{ID: child, Parent: root})
	})
	isGone := func(id string) bool {
		_, err := manage(s.rig, api.ShowRun, api.ByID{ID: id})
		return errors.Is(err, api.ErrNotFound)
	}
	for range 2 { // a broker prunes soon after its start, and then each hour
		pruned := s.writes.expect(s.t, 1, "DELETE FROM usage_calls")
		s.writes.aside(func() { s.restart(n) })
		if pruned(); isGone(root) != isGone(child) {
			s.broke(changes, "a part of the tree of %s is left", root)
		}
		if isGone(root) {
			return nil
		}
	}
	s.broke(serves, "%s is never pruned", root)
	return nil
}

func (s *stage) storeEnded(runs ...store.Run) {
	ctx, then := s.t.Context(), time.Now().AddDate(-1, 0, 0)
	var db *store.Store
	var err error
	if s.Database == "" {
		db, err = store.OpenSQLite(ctx, home.Dir(s.State).Database())
	} else {
		db, err = store.OpenPostgres(ctx, secret.New(s.Database))
	}
	harness.Must(s.t, err)
	defer db.Close()
	owner, err := db.Owner(ctx, "", then)
	harness.Must(s.t, err)
	for _, r := range runs {
		r.Agent, r.User, r.Started, r.HandleHash = "bot", owner, then, secret.Hash(r.ID)
		harness.Must(s.t, cmp.Or(db.CreateRun(ctx, r), db.EndRun(ctx, r.ID, api.Finished, then, then)))
	}
}
