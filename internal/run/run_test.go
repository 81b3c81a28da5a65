package run_test

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/policy/policytest"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/vault"
)

// world is a registry on a real store, under a policy that a test can swap.
type world struct {
	*run.Registry
	tb     testing.TB
	policy *policy.Policy
}

func newWorld(tb testing.TB) *world {
	ctx, db := tb.Context(), storetest.SQLite(tb)
	safe, err := vault.Open(ctx, db, vault.Keys{Variable: vault.NewKey()})
	testenv.Must(tb, err)
	log, err := audit.Open(ctx, db, audit.Options{Key: safe.Derive("audit", secret.Value{}), CheckpointPath: filepath.Join(tb.TempDir(), "checkpoint")})
	testenv.Must(tb, err)
	tb.Cleanup(func() { _ = log.Close() })
	_, err = db.Owner(ctx, "owner", time.Now())
	testenv.Must(tb, err)
	connections, err := credential.Open(ctx, db, safe)
	testenv.Must(tb, err)
	w := &world{tb: tb}
	w.declare("lead", "helper")
	w.Registry = &run.Registry{
		DB: db, Log: log, Connections: connections, Issuer: "http://127.0.0.1", Logger: slog.New(slog.DiscardHandler),
		Policy: func() *policy.Policy { return w.policy }, Ended: func(context.Context, string) error { return nil },
	}
	testenv.Must(tb, w.Resume(ctx))
	tb.Cleanup(w.Close)
	return w
}

func fileNaming(agents ...string) policy.File {
	file := policy.File{Catalogue: policytest.Catalogue, Agents: map[string]policy.Agent{}}
	for _, name := range agents {
		file.Agents[name] = policy.Agent{Permissions: map[string]map[string]policy.Verdict{"acme": {}}}
	}
	return file
}

func (w *world) declare(agents ...string) { w.policy = policy.New(fileNaming(agents...), nil) }

func (w *world) start(spec run.Spec) run.Started {
	w.tb.Helper()
	spec.User, spec.Project = "owner", "/a"
	started, err := w.Start(w.tb.Context(), spec)
	testenv.Must(w.tb, err)
	return started
}

// may returns the policy's verdict on a need, and whether the claims cover it.
func may(t rapid.TB, r *run.Run, need policy.Need, now time.Time) (policy.Verdict, bool) {
	authority, err := r.Authority(now)
	if err != nil {
		t.Fatal(err)
	}
	ruling, _ := authority.Decide(need)
	return ruling.Verdict, authority.Claims.Authorize(aap.Request{Action: need.Action, Now: now, Host: need.Origin.Host}) == nil
}

func TestClaimsCoverThePolicyAndAChildOnlyNarrows(t *testing.T) {
	w := newWorld(t)
	w.declare(policytest.Agents...)
	root := w.start(run.Spec{Agent: "lead"}).Run
	child := w.start(run.Spec{Agent: "helper", Parent: root}).Run
	chain := []*run.Run{root, child, w.start(run.Spec{Agent: "chat", Parent: child, TTL: time.Hour}).Run}
	rapid.Check(t, func(t *rapid.T) {
		now, file := time.Now(), policytest.File(t)
		w.policy = policy.New(file, policytest.Grants(t, file, now))
		for _, need := range policytest.Needs() {
			want, parentCovers := policy.Allow, true
			for _, r := range chain {
				want = min(want, w.policy.For(r.Principal(), nil, now).Decide(need).Verdict)
				verdict, covers := may(t, r, need, now)
				if verdict != want || verdict >= policy.Ask && !covers || covers && !parentCovers {
					t.Fatalf("%s for %s: %s, want %s; covered: %t, for the parent: %t", need, r.Agent, verdict, want, covers, parentCovers)
				}
				parentCovers = covers
			}
		}
	})
}

// A host whose grant made the claims malformed would stop every run of the agent.
func TestAGrantForAnyHostLeavesTheClaimsValid(t *testing.T) {
	w := newWorld(t)
	r, file := w.start(run.Spec{Agent: "lead"}).Run, fileNaming("lead")
	label := rapid.SampledFrom([]string{"test", "_a", "-", "0", "08", "0x", "0xf", "0xfffffffffffffffff", "1_0", "0b1", "xn--a"})
	rapid.Check(t, func(t *rapid.T) {
		o, err := origin.Parse(strings.Join(rapid.SliceOfN(label, 1, 4).Draw(t, "labels"), "."), true)
		if err != nil {
			return
		}
		need := policy.NeedWeb(o, connector.Read)
		w.policy = policy.New(file, []policy.Grant{{Principal: r.Principal(), Scope: policy.ForRun, Need: need, Verdict: policy.Allow, Basis: file.Basis("lead", need)}})
		if verdict, covers := may(t, r, need, time.Now()); verdict != policy.Allow || !covers {
			t.Fatalf("%s: %s, covered: %t", o, verdict, covers)
		}
	})
}

func TestAuthorityFollowsTheClock(t *testing.T) {
	w := newWorld(t)
	now, file, write := time.Now(), fileNaming("lead"), policytest.Item(connector.Write)
	root := w.start(run.Spec{Agent: "lead"}).Run
	child, brief := w.start(run.Spec{Agent: "lead", Parent: root}).Run, w.start(run.Spec{Agent: "lead", Parent: root, TTL: 2 * time.Hour}).Run
	below := w.start(run.Spec{Agent: "lead", Parent: brief, TTL: 9 * time.Hour}).Run
	w.policy = policy.New(file, []policy.Grant{{
		Principal: root.Principal(), Scope: policy.ForRun, Need: write, Verdict: policy.Allow, Basis: file.Basis("lead", write), Expires: now.Add(time.Hour),
	}})
	if !below.Expires.Equal(brief.Expires) {
		t.Errorf("a child expires at %v, and its parent at %v", below.Expires, brief.Expires)
	}
	for after := time.Minute; after < 72*time.Hour; after += 7 * time.Minute {
		want := policy.Ask
		if after < time.Hour {
			want = policy.Allow
		}
		for _, r := range []*run.Run{root, child, brief, below} {
			if at := now.Add(after); r.Expires.IsZero() || at.Before(r.Expires) {
				if verdict, covers := may(t, r, write, at); verdict != want || !covers {
					t.Fatalf("after %v: %s, want %s; covered: %t", after, verdict, want, covers)
				}
			} else if _, err := r.Authority(at); err == nil {
				t.Fatalf("after %v a run of two hours has authority", after)
			}
		}
	}
}

func TestDeletingAnAgentDoesNotWidenItsRuns(t *testing.T) {
	w := newWorld(t)
	root := w.start(run.Spec{Agent: "lead", Secrets: map[string]secret.Value{"ACME_TOKEN": secret.New("adopted-token")}}).Run
	w.declare()
	for _, r := range []*run.Run{root, w.start(run.Spec{Program: "sh", Parent: root}).Run} {
		if verdict, _ := may(t, r, policytest.Item(connector.Read), time.Now()); verdict != policy.Deny {
			t.Errorf("%v: %s", r.Actor.Delegation, verdict)
		}
	}
}

func TestEndTakesTheRunsBelowAndNoOthers(t *testing.T) {
	w := newWorld(t)
	chain := []run.Started{w.start(run.Spec{Agent: "lead"})}
	for i := range 3 {
		chain = append(chain, w.start(run.Spec{Agent: "helper", Parent: chain[i].Run}))
	}
	if _, err := w.Start(t.Context(), run.Spec{Agent: "helper", Parent: chain[3].Run}); err == nil || !strings.Contains(err.Error(), "3 deep") {
		t.Errorf("a fourth level: %v", err)
	}
	sibling := w.start(run.Spec{Agent: "helper", Parent: chain[0].Run})
	testenv.Must(t, w.End(chain[1].Run, "revoked"))
	if _, err := w.Start(t.Context(), run.Spec{Agent: "helper", Parent: chain[1].Run}); err == nil {
		t.Error("an ended run started a child")
	}
	for i, started := range append(chain, sibling) {
		_, identified := w.Identify(started.Handle)
		_, found := w.Find(started.ID)
		if want := i == 0 || i == 4; identified != want || found != want || (started.Context().Err() == nil) != want {
			t.Errorf("run %d: identified %t, found %t, context %v", i, identified, found, started.Context().Err())
		}
	}
	if stored, err := w.DB.LiveRuns(t.Context()); len(stored) != 2 || len(w.Live()) != 2 {
		t.Errorf("%d runs are live, and %d in the store: %v", len(w.Live()), len(stored), err)
	}
}

func TestTransfersCloseAfterFiveMinutesAndAreBounded(t *testing.T) {
	var transfers run.Transfers
	o, now := origin.Origin{Host: "files.test", Port: 443, TLS: true}, time.Now()
	for i := range 2000 {
		now = now.Add(time.Millisecond)
		transfers.Open(run.Transfer{Origin: o, Target: fmt.Sprint("/", i)}, now)
	}
	for _, c := range []struct {
		path  string
		after time.Duration
		want  bool
	}{{"/1999", 299 * time.Second, true}, {"/1999", 5 * time.Minute, false}, {"/1999?a", 0, false}, {"/0", 0, false}} {
		if _, open := transfers.Find(o, c.path, now.Add(c.after)); open != c.want {
			t.Errorf("%s after %v: open is %t", c.path, c.after, open)
		}
	}
}

// BenchmarkDecide is what a call pays for its verdict; BenchmarkChange is what one grant or reload costs.
func BenchmarkDecide(b *testing.B) {
	eachSize(b, func(b *testing.B, w *world, started run.Started, _ []policy.Grant) {
		need := policytest.Item(connector.Read)
		for b.Loop() {
			r, _ := w.Identify(started.Handle)
			if verdict, covers := may(b, r, need, time.Now()); verdict != policy.Allow || !covers {
				b.Fatal(verdict, covers)
			}
		}
	})
}

func BenchmarkChange(b *testing.B) {
	eachSize(b, func(b *testing.B, w *world, started run.Started, grants []policy.Grant) {
		for b.Loop() {
			w.policy = policy.New(w.policy.File, grants)
			_, err := started.Authority(time.Now())
			testenv.Must(b, err)
		}
	})
}

func eachSize(b *testing.B, measure func(*testing.B, *world, run.Started, []policy.Grant)) {
	for _, size := range []struct{ agents, grants int }{{1, 0}, {1000, 10_000}, {1, 10_000}} {
		b.Run(fmt.Sprintf("agents=%d,grants=%d", size.agents, size.grants), func(b *testing.B) {
			names, grants := make([]string, size.agents), make([]policy.Grant, size.grants)
			for i := range names {
				names[i] = fmt.Sprint("agent", i)
			}
			for i := range grants {
				need := policy.NeedWeb(origin.Origin{Host: fmt.Sprintf("host%d.test", i), Port: 443, TLS: true}, connector.Read)
				grants[i] = policy.Grant{ID: fmt.Sprint(i), Principal: policy.Principal{Agent: names[i%len(names)]}, Scope: policy.ForEveryone, Need: need, Verdict: policy.Allow, Basis: "unnamed"}
			}
			w := newWorld(b)
			w.policy = policy.New(fileNaming(names...), grants)
			measure(b, w, w.start(run.Spec{Agent: names[0]}), grants)
		})
	}
}
