package faults_test

import (
	"cmp"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/test/harness"
)

// forgetAll closes the books of a database that is about to be replaced.
func (r *rig) forgetAll() {
	r.closeBooks()
	r.facts, r.older = nil, 0
}

func firstStartStories(r *rig) []story {
	r.start().alone()
	return []story{{"first start", (*rig).startAnew}}
}

// startAnew starts a broker with no state, again if that fails. All migrations run, and the keys and the owner are made.
func (r *rig) startAnew() error {
	n := r.Replicas[0]
	r.writes.aside(func() {
		r.forgetAll()
		n.Kill()
		r.wipe()
	})
	r.restart(n)
	r.writes.aside(func() {
		r.furnish()
		r.noteVerified("first start")
	})
	subject := r.name("first")
	c, err := r.issue(api.TokenSpec{TaskID: subject, Scope: "acme.items.read"}) // which makes the signing key
	if err == nil {
		r.writes.aside(func() {
			r.acknowledge(fact{promise: changes, subject: subject, caller: c, method: http.MethodGet, carries: acmeSecret})
		})
	}
	return cmp.Or(err, settle(r, api.RecountUsage, api.None{}))
}

func (r *rig) wipe() {
	for _, n := range r.Replicas {
		entries, err := os.ReadDir(n.State)
		harness.Must(r.t, err)
		for _, entry := range entries {
			if !slices.Contains([]string{"procura.yaml", "client.secret", "serve.out"}, entry.Name()) {
				harness.Must(r.t, os.RemoveAll(filepath.Join(n.State, entry.Name())))
			}
		}
	}
	if r.Database == "" {
		return
	}
	conn, err := pgx.Connect(r.t.Context(), r.Database)
	harness.Must(r.t, err)
	defer func() { _ = conn.Close(r.t.Context()) }()
	_, err = conn.Exec(r.t.Context(), `DROP SCHEMA public CASCADE; CREATE SCHEMA public`)
	harness.Must(r.t, err)
}

func restoreStories(r *rig) []story {
	r.start().alone()
	return []story{
		{"restore", func(r *rig) error { return r.restoreOver("--end-tokens") }},
		{"restore with tokens", func(r *rig) error { return r.restoreOver("--keep-tokens") }},
	}
}

// restoreOver puts a backup in the place of the database, which has since spent an approval and revoked a token.
func (r *rig) restoreOver(tokens string) error {
	n, file, subject := r.Replicas[0], filepath.Join(r.Work, "backup"), r.name("restored")
	var kept fact
	var revoked caller
	r.writes.aside(func() {
		r.forgetAll()
		kept, revoked = r.backUp(file, subject)
		r.closeBooks()
		n.Stop()
	})
	harness.Eventually(r.t, "a restore succeeds", func() bool {
		restore := exec.Command(n.Program[0], slices.Concat(n.Program[1:], []string{"restore", file, "--replace", tokens})...)
		restore.Env = n.Env
		if harness.Finish(restore).Status == 0 {
			return true
		}
		r.failures.Add(1)
		r.writes.aside(func() { r.wholeOrRefused(n, kept) })
		return false
	})
	r.writes.aside(func() {
		r.restart(n)
		r.noteVerified("restore")
		asker := r.asker
		r.acknowledge(fact{promise: approvals, subject: subject, fails: func(n replica) (bool, error) { return r.passes(n, asker, http.MethodPost, subject) }})
		if tokens == "--end-tokens" {
			r.acknowledge(fact{promise: revocations, subject: subject, caller: revoked, method: http.MethodGet})
			r.furnish()
			kept.caller.credential = r.bot.credential
		}
		r.acknowledge(kept)
	})
	return nil
}

// backUp returns a secret that is in the backup, and a token that is revoked after it. An approval is spent after it too.
func (r *rig) backUp(file, subject string) (kept fact, revoked caller) {
	kept, err := r.store("restored")
	harness.Must(r.t, err)
	revoked, err = r.issue(api.TokenSpec{TaskID: subject, Scope: "acme.items.read"})
	harness.Must(r.t, err)
	asked, err := r.expect(http.StatusForbidden, r.asker, http.MethodPost, subject)
	harness.Must(r.t, err)
	harness.Must(r.t, settle(r, api.ApproveRequest, api.Approve{ID: asked.Refusal().RequestID}))
	r.Procura("backup", "--force", file)
	_, err = r.passes(r.pick(), r.asker, http.MethodPost, subject)
	harness.Must(r.t, err)
	harness.Must(r.t, settle(r, api.RevokeToken, api.ByToken{Token: sealed(revoked.credential)}))
	return kept, revoked
}

// wholeOrRefused follows a restore that has failed. A broker that starts must have the state from before it.
func (r *rig) wholeOrRefused(n replica, kept fact) {
	defer n.Stop()
	if n.Launch(); n.Await() == nil {
		r.probe(r.pick, kept)
		r.closeBooks()
		r.noteVerified("failed restore")
	}
}
