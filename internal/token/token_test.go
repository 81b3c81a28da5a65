package token

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/vault"
)

const (
	issuer = "https://procura.test"
	day    = 24 * time.Hour
)

type fixture struct {
	*Service
	t   *testing.T
	now time.Time
	// rollingOut has the replicas' files differ.
	rollingOut bool
}

func newFixture(t *testing.T) *fixture {
	t.Parallel()
	f, db := &fixture{t: t, now: time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)}, storetest.SQLite(t)
	safe := testenv.Get(vault.Open(t.Context(), db, vault.Keys{Variable: vault.NewKey()}))
	log := testenv.Get(audit.Open(t.Context(), db, audit.Options{Key: safe.Derive("audit", secret.Value{}), CheckpointPath: filepath.Join(t.TempDir(), "checkpoint")}))
	t.Cleanup(func() { _ = log.Close() })
	f.Service = testenv.Get(Open(t.Context(), Options{URL: issuer, DB: db, Vault: safe, Log: log, Now: func() time.Time { return f.now }, FilesAgree: func() bool { return !f.rollingOut }}))
	return f
}

func (f *fixture) restart() { f.Service = testenv.Get(Open(f.t.Context(), f.Options)) }

func (f *fixture) issue(o Origin) *Issued {
	return testenv.Get(f.Issue(f.t.Context(), Order{Origin: o, Lifetime: time.Hour, Claims: aap.Claims{
		Audience: aap.Audience{issuer}, Agent: aap.Agent{ID: "bot", Type: "tool", Operator: "test"}, Task: aap.Task{ID: "t", Purpose: "test"},
		Capabilities: []aap.Capability{{Action: aap.WebRead}},
	}}))
}

func (f *fixture) isLive(t *Issued) bool {
	_, err := f.Verify(f.t.Context(), t.Token)
	return err == nil
}

func TestKeysRotateByThemselvesAndOverlap(t *testing.T) {
	f := newFixture(t)
	previous := f.issue(Origin{Person: "ana"})
	for _, step := range []struct {
		wait time.Duration
		want string
	}{
		{88 * day, "signing"},
		{day, "signing next"},
		{day - time.Minute, "signing next"},
		{2 * time.Minute, "retired signing"},
		{day - 2*time.Minute, "retired signing"},
		{2 * time.Minute, "signing"},
	} {
		f.now = f.now.Add(step.wait)
		fresh := f.issue(Origin{Person: "ana"})
		f.restart()
		var states []string
		for _, key := range testenv.Get(f.Keys(t.Context())) {
			states = append(states, key.State)
			if header, _, _ := aap.Inspect(fresh.Token.Reveal()); strings.Contains(string(header), key.ID) != (key.State == "signing") {
				t.Errorf("at %s: %+v, and a token has %s", f.now, key, header)
			}
		}
		if got := strings.Join(states, " "); got != step.want || !f.isLive(fresh) || f.isLive(previous) != (step.wait < time.Hour) {
			t.Errorf("at %s: keys %q, want %q; the earlier token is live: %t", f.now, got, step.want, f.isLive(previous))
		}
		previous = fresh
	}
}

func TestRevocationsAreForgottenWhenNothingTheyCoverCanLive(t *testing.T) {
	f := newFixture(t)
	ana, service := f.issue(Origin{Person: "ana", Client: "app"}), f.issue(Origin{Client: "ana"})
	if err := f.EndPerson(t.Context(), "ana"); err != nil {
		t.Fatal(err)
	}
	f.now = f.now.Add(time.Second)
	back := f.issue(Origin{Person: "ana", Client: "app"})
	f.restart()
	if got := fmt.Sprint(f.isLive(ana), f.isLive(service), f.isLive(back)); got != "false true true" {
		t.Errorf("the person's, the namesake service's, and a later one: %s", got)
	}
	f.now = f.now.Add(MaxLifetime + aap.MaxSkew + store.ClockDoubt)
	if err := f.EndClient(t.Context(), "app"); err != nil {
		t.Fatal(err)
	}
	if stored := testenv.Get(f.DB.Revocations(t.Context(), time.Time{})); len(stored) != 1 {
		t.Errorf("stored: %+v", stored)
	}
}

func TestARevocationOutlastsAClockThatWasAhead(t *testing.T) {
	f := newFixture(t)
	revoked, spared, began := f.issue(Origin{Person: "ana"}), f.issue(Origin{Person: "bo"}), f.now
	if err := f.EndPerson(t.Context(), "ana"); err != nil {
		t.Fatal(err)
	}
	f.now = began.Add(2 * day)
	f.restart()
	if err := f.EndClient(t.Context(), "app"); err != nil {
		t.Fatal(err)
	}
	if f.now = began; f.isLive(revoked) || !f.isLive(spared) {
		t.Errorf("the revoked token is live: %t, the other: %t", f.isLive(revoked), f.isLive(spared))
	}
}

func TestATokenIsLiveOnAReplicaWhoseClockLagsAndNeverPastItsEnd(t *testing.T) {
	f := newFixture(t)
	issued, began := f.issue(Origin{Person: "ana"}), f.now
	for age, want := range map[time.Duration]bool{-2 * time.Minute: false, -45 * time.Second: true, time.Hour - time.Second: true, time.Hour: false} {
		if f.now = began.Add(age); f.isLive(issued) != want {
			t.Errorf("at the age of %s the token is live: %t", age, !want)
		}
	}
}

func TestARefreshTokenLapsesUnlessItIsUsed(t *testing.T) {
	f := newFixture(t)
	refresh := testenv.Get(f.StartFamily(t.Context(), Authorization{Origin: Origin{Person: "ana", Client: "app", Consent: "c", Grant: "g"}}))
	for range maxMembers + 2 {
		refresh = testenv.Get(f.RotateRefresh(t.Context(), testenv.Get(f.FindFamily(t.Context(), refresh)), ""))
	}
	f.now = f.now.Add(29 * day)
	family := testenv.Get(f.FindFamily(t.Context(), refresh))
	if len(family.Members) != maxMembers || strings.Contains(family.row.State+family.row.ID, stemOf(refresh)) {
		t.Errorf("stored: %+v", family.row)
	}
	refresh = testenv.Get(f.RotateRefresh(t.Context(), family, ""))
	f.now = f.now.Add(29 * day)
	testenv.Get(f.FindFamily(t.Context(), refresh))
	f.now = f.now.Add(day)
	if _, err := f.FindFamily(t.Context(), refresh); err == nil {
		t.Error("it works after 30 days")
	}
}

func TestATokenOfTheBrokersOwnKeyNeedsAnExp(t *testing.T) {
	f := newFixture(t)
	_, payload, _ := aap.Inspect(f.issue(Origin{Person: "ana"}).Token.Reveal())
	for name, live := range map[string]bool{`"exp"`: true, `"other"`: false} {
		jwt := testenv.Get(testenv.Get(f.signer(t.Context())).SignPayload("at+jwt", []byte(strings.Replace(string(payload), `"exp"`, name, 1))))
		if f.isLive(&Issued{Token: secret.New(jwt)}) != live {
			t.Errorf("with %s, live should be %t", name, live)
		}
	}
}

// A parent is verified before its child is signed, and can be stopped in between.
func TestAChildDoesNotSlipPastWhatStopsItsParent(t *testing.T) {
	f := newFixture(t)
	replica := testenv.Get(Open(t.Context(), f.Options))
	for name, stop := range map[string]func() error{
		"nothing":    func() error { return nil },
		"its person": func() error { return f.EndPerson(t.Context(), "ana") },
		"its key": func() error {
			return errors.Join(replica.Reload(t.Context()), replica.Rotate(t.Context(), Rotation{Withdraw: true}), f.Reload(t.Context()))
		},
	} {
		parent := testenv.Get(f.Verify(t.Context(), f.issue(Origin{Person: "ana"}).Token))
		parent.Claims.Delegation = &aap.Delegation{MaxDepth: 1}
		if err := stop(); err != nil {
			t.Fatal(err)
		}
		f.now = f.now.Add(time.Second)
		if _, err := f.Exchange(t.Context(), parent, "", aap.Handoff{To: "sub"}, func(*aap.Claims) {}); (err == nil) != (name == "nothing") {
			t.Errorf("after the end of %s: %v", name, err)
		}
	}
}

// Guards against two replicas that add a key for each token, until verifiers refuse the key set for its size.
func TestANewAlgorithmWaitsForTheEndOfARollout(t *testing.T) {
	old := newFixture(t)
	updated := &fixture{Service: testenv.Get(Open(t.Context(), old.Options)), t: t}
	old.issue(Origin{Person: "ana"})
	old.rollingOut = true
	updated.Configure(Settings{Algorithm: aap.EdDSA})
	algorithms := func(replica *fixture) (all []string) {
		if err := replica.Reload(t.Context()); err != nil {
			t.Fatal(err)
		}
		replica.issue(Origin{Person: "ana"})
		for _, k := range testenv.Get(replica.Keys(t.Context())) {
			all = append(all, k.Algorithm)
		}
		return append(all, "announced as "+replica.Algorithm())
	}
	for _, replica := range []*fixture{updated, old, updated, old} {
		if got := fmt.Sprint(algorithms(replica)); got != "[ES256 announced as ES256]" {
			t.Fatalf("during the rollout: %s", got)
		}
	}
	old.rollingOut = false
	if got := fmt.Sprint(algorithms(updated)); got != "[ES256 EdDSA announced as EdDSA]" {
		t.Errorf("after it: %s", got)
	}
}
