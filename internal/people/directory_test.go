package people_test

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/vault"
)

// each gives a test a directory on each database. Each call of load reads it anew, as a restart does.
func each(t *testing.T, test func(t *testing.T, load func() *people.Directory)) {
	storetest.Each(t, func(t *testing.T, open func() *store.Store) {
		ctx, db := t.Context(), open()
		key := testenv.Get(vault.Open(ctx, db, vault.Keys{Variable: vault.NewKey()})).Derive("audit", secret.Value{})
		log := testenv.Get(audit.Open(ctx, db, audit.Options{Key: key, CheckpointPath: filepath.Join(t.TempDir(), "checkpoint")}))
		defer log.Close()
		test(t, func() *people.Directory {
			return testenv.Get(people.Open(ctx, db, log, testenv.Get(db.Owner(ctx, "local", time.Now()))))
		})
	})
}

func TestGroupsDecideARoleUntilOneIsAssigned(t *testing.T) {
	each(t, func(t *testing.T, load func() *people.Directory) {
		ctx, d := t.Context(), load()
		signIn := func(role, want people.Role) {
			t.Helper()
			if got := testenv.Get(d.Admit(ctx, people.Person{ID: "a", Name: "A\x00\xff", Role: role})); got.Role != want || got.Name != "A" {
				t.Fatalf("signed in as %s and got %+v, want %s", role, got, want)
			}
		}
		signIn(people.Admin, people.Admin)
		_, standing, _ := d.Active("a")
		if signIn(people.Admin, people.Admin); standing.Err() != nil {
			t.Error("a sign-in that changed nothing ended open calls")
		}
		if signIn(people.Member, people.Member); standing.Err() == nil {
			t.Error("an admin's open calls outlived the role")
		}
		testenv.Get(d.Assign(ctx, d.Local(), "a", people.Auditor))
		d = load()
		signIn(people.Owner, people.Auditor)
		if got := testenv.Get(d.Assign(ctx, d.Local(), "a", "")); got.Role != people.Owner || load().Local().ID != "local" {
			t.Errorf("got %+v, and the local owner %+v", got, load().Local())
		}
	})
}

func TestAdmitRefusesNamesThatCouldMislead(t *testing.T) {
	each(t, func(t *testing.T, load func() *people.Directory) {
		d := load()
		for _, id := range []string{"", "local", "local ", "lo\u200bcal", "a\nb", "\xff", strings.Repeat("a", 321)} {
			if _, err := d.Admit(t.Context(), people.Person{ID: id, Role: people.Member}); err == nil {
				t.Errorf("%q was admitted", id)
			}
		}
		if _, err := d.Admit(t.Context(), people.Person{ID: "a"}); !errors.Is(err, problem.Invalid) || len(d.All()) != 1 {
			t.Errorf("with no role: %v, %+v", err, d.All())
		}
	})
}

func TestADisablingThatFailsHalfwayHoldsAndIsFinished(t *testing.T) {
	each(t, func(t *testing.T, load func() *people.Directory) {
		ctx, d := t.Context(), load()
		leaver := testenv.Get(d.Admit(ctx, people.Person{ID: "a", Role: people.Admin}))
		testenv.Get(d.Admit(ctx, people.Person{ID: "b", Role: people.Admin}))
		d.OnDisable(func(context.Context, string, string) error { return errors.New("no room") })
		if _, err := d.Disable(ctx, d.Local(), "a"); !errors.Is(err, problem.Failed) {
			t.Errorf("disable: %v", err)
		}
		if _, err := d.Enable(ctx, d.Local(), "a"); !errors.Is(err, problem.Failed) {
			t.Errorf("enable: %v", err)
		}
		if _, err := d.Disable(ctx, leaver, "b"); !errors.Is(err, problem.Forbidden) {
			t.Errorf("a call that began before the disabling: %v", err)
		}
		d = load()
		var cleared []string
		d.OnDisable(func(_ context.Context, id, _ string) error {
			cleared = append(cleared, id)
			return nil
		})
		if err := d.Resume(ctx); err != nil || strings.Join(cleared, ",") != "a" {
			t.Errorf("resume: %v, %v", err, cleared)
		}
		if _, err := d.Admit(ctx, leaver); !errors.Is(err, people.ErrDisabled) {
			t.Errorf("sign-in: %v", err)
		}
	})
}
