package store_test

import (
	"errors"
	"fmt"
	"reflect"
	"sync"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/policy/policytest"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
)

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

// state is a store with an owner, and the steps that the tests share.
type state struct {
	*store.Store
	t    *testing.T
	open func() *store.Store
}

func eachState(t *testing.T, test func(t *testing.T, s *state)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, open func() *store.Store) {
		s := &state{open(), t, open}
		s.same(s.Owner(t.Context(), "owner", noon))("owner")
		test(t, s)
	})
}

func (s *state) restart() { s.Store = s.open() }

func (s *state) ok(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// same takes the results of a call, and then the value that is wanted.
func (s *state) same(got any, err error) func(want any) {
	return func(want any) {
		s.t.Helper()
		if err != nil || !reflect.DeepEqual(got, want) {
			s.t.Fatalf("got %+v (%v), want %+v", got, err, want)
		}
	}
}

func (s *state) missing(_ any, err error) {
	s.t.Helper()
	if !errors.Is(err, store.ErrNotFound) {
		s.t.Fatalf("got %v, want ErrNotFound", err)
	}
}

func pendingRequest(id string, kind store.RequestKind, run string) store.Request {
	return store.Request{
		ID: id, Kind: kind, State: store.Pending, Principal: policy.Principal{Agent: "bot"}, Summary: "a\x00b é",
		MergeKey: id, CallKey: "call", BoundRun: run, Created: noon, Expires: noon.Add(24 * time.Hour).Local(),
	}
}

func (s *state) file(r store.Request) (string, error) {
	seal := func(int64) store.Sealed { return store.Sealed{Preview: []byte("\x00sealed")} }
	found, _, err := s.FileRequest(s.t.Context(), store.Filing{Request: r, Limit: 3, Seal: seal})
	return found.ID, err
}

func (s *state) approve(r store.Request, grants ...policy.Grant) error {
	r.State, r.AnsweredBy = store.Approved, "owner"
	return s.AnswerRequest(s.t.Context(), r, grants)
}

func (s *state) fileApproved(r store.Request) {
	s.t.Helper()
	s.same(s.file(r))(r.ID)
	s.ok(s.approve(r))
}

func (s *state) spend(call, run string, at time.Time) (string, error) {
	spent, err := s.SpendApproval(s.t.Context(), call, run, at)
	return spent.ID, err
}

func TestKeysPeopleAndConnectorsOutliveARestart(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		ctx, old, current := t.Context(), store.Key{Public: []byte("a"), Sealed: []byte{0, 1}}, store.Key{Public: []byte("b"), Sealed: []byte{0xff}}
		s.missing(s.Key(ctx, "ca"))
		s.ok(s.SwapKeys(ctx, store.KeySwap{Name: "ca", To: old}))
		for _, stale := range []store.KeySwap{{Name: "ca", To: current}, {Name: "ca", From: current, To: current}, {Name: "ca", From: current}} {
			if err := s.SwapKeys(ctx, store.KeySwap{Name: "next", To: old}, stale); !errors.Is(err, store.ErrKeyChanged) {
				t.Fatalf("%+v: %v", stale, err)
			}
		}
		s.same(s.Keys(ctx))(map[string]store.Key{"ca": old})
		s.ok(errors.Join(
			s.SwapKeys(ctx, store.KeySwap{Name: "ca", From: old, To: current}), s.PutAnswer(ctx, "owner", "github", false), s.PutAnswer(ctx, "owner", "github", true),
			s.PutConnector(ctx, "acme", connector.Definition{Title: "old"}), s.PutConnector(ctx, "acme", policytest.Acme()),
			s.PutConnector(ctx, "gone", connector.Definition{}), s.DeleteConnector(ctx, "gone"), s.DeleteConnector(ctx, "gone"),
		))
		s.restart()
		s.same(s.Key(ctx, "ca"))(current)
		s.same(s.Owner(ctx, "other", noon))("owner")
		s.same(s.Answer(ctx, "owner", "github"))(true)
		s.same(s.Connectors(ctx))(map[string]connector.Definition{"acme": policytest.Acme()})
	})
}

func TestConnectionsChangeInOneStep(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		ctx := t.Context()
		connection := func(id, owner string) store.Connection {
			return store.Connection{ID: id, Owner: owner, Connector: "acme", Variable: "ACME_TOKEN", Source: "token", Created: noon.Local(), Sealed: []byte{0, 0xff}}
		}
		s.ok(s.ChangeConnections(ctx, nil, connection("a", "owner")))
		s.ok(s.ChangeConnections(ctx, []string{"a"}, connection("b", "owner")))
		if s.ChangeConnections(ctx, []string{"b"}, connection("c", "nobody")) == nil {
			t.Fatal("stored a connection whose owner does not exist")
		}
		s.restart()
		s.same(s.Connections(ctx))([]store.Connection{connection("b", "owner")})
	})
}

func TestEndingARunFreesOnlyItsPermissionRequests(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		ctx := t.Context()
		root := store.Run{ID: "root", User: "owner", Started: noon, Expires: noon.Add(time.Hour), Resumable: true, HandleHash: []byte{0, 1}, Placeholders: map[string]string{"A": "b"}}
		child := store.Run{ID: "child", Parent: "root", User: "owner", Started: noon.Add(time.Second), HandleHash: []byte{2}}
		s.ok(errors.Join(s.CreateRun(ctx, root), s.CreateRun(ctx, child)))
		s.same(s.LiveRuns(ctx))([]store.Run{root, child})
		s.fileApproved(pendingRequest("permission", store.PermissionRequest, "child"))
		s.fileApproved(pendingRequest("action", store.ActionRequest, "child"))
		s.same(s.file(pendingRequest("stale", store.ActionRequest, "child")))("stale")
		s.missing(s.spend("call", "next", noon))

		s.ok(s.EndRun(ctx, "child", "done", noon, noon.Add(time.Hour)))
		s.restart()
		s.same(s.LiveRuns(ctx))([]store.Run{root})
		s.same(s.spend("call", "next", noon))("permission")
		s.missing(s.spend("call", "next", noon))
		s.same(s.PendingRequests(ctx, noon.Add(time.Hour)))([]store.Request(nil))
	})
}

func TestRequestsMergeUpToALimitAndExpire(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		ctx := t.Context()
		a, b, c := pendingRequest("a", store.ActionRequest, "run"), pendingRequest("b", store.ActionRequest, "other"), pendingRequest("c", store.ActionRequest, "run")
		equal, extra := a, pendingRequest("d", store.ActionRequest, "run")
		b.MergeKey, equal.ID = a.MergeKey, "equal"
		for _, r := range []store.Request{a, b, c} {
			s.same(s.file(r))(r.ID)
		}
		s.restart()
		s.same(s.file(equal))("a")
		if _, err := s.file(extra); !errors.Is(err, store.ErrQueueFull) {
			t.Fatalf("past the limit: %v", err)
		}
		s.same(s.PendingRequests(ctx, noon))([]store.Request{a, b, c})
		s.same(s.RequestPreview(ctx, "a"))([]byte("\x00sealed"))
		extra.Created, extra.Expires = a.Expires, a.Expires.Add(time.Hour)
		s.same(s.file(extra))("d")
		if _, err := s.Request(ctx, "a"); (err == nil) != s.Shared() {
			t.Errorf("only a broker alone may clear away by its own clock; got %v", err)
		}
	})
}

func TestAnAnswerAndItsGrantsAreOneStep(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		ctx, r := t.Context(), pendingRequest("a", store.PermissionRequest, "run")
		kept := policy.Grant{ID: "kept", Principal: r.Principal, Scope: policy.ForPerson, Need: policytest.Needs()[10], Verdict: policy.Ask, Basis: "unnamed", Created: noon, Expires: noon.Add(time.Hour)}
		s.same(s.file(r))("a")
		if s.approve(r, kept, kept) == nil {
			t.Fatal("stored one grant twice")
		}
		s.same(s.Request(ctx, "a"))(r)
		s.missing(s.Request(ctx, "a\x00\xff"))
		s.same(s.Grants(ctx))([]policy.Grant(nil))
		s.ok(s.approve(r, kept, policy.Grant{ID: "revoked"}))
		s.missing(nil, s.approve(r, policy.Grant{ID: "late"}))
		if deleted, err := s.DeleteGrants(ctx, []string{"revoked", "absent"}); err != nil || len(deleted) != 1 {
			t.Errorf("deleted %q: %v", deleted, err)
		}
		s.restart()
		s.same(s.Grants(ctx))([]policy.Grant{kept})
		s.missing(s.RequestPreview(ctx, "a"))
	})
}

func TestEachApprovalIsSpentExactlyOnce(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		for i := range 3 {
			s.fileApproved(pendingRequest(fmt.Sprint(i), store.ActionRequest, "run"))
		}
		s.missing(s.spend("another call", "run", noon))
		s.missing(s.spend("call", "another run", noon))
		s.missing(s.spend("call", "run", noon.Add(24*time.Hour)))
		var mu sync.Mutex
		var racers sync.WaitGroup
		spent := map[string]int{}
		for range 30 {
			racers.Go(func() {
				id, err := s.spend("call", "run", noon)
				if err != nil && !errors.Is(err, store.ErrNotFound) {
					t.Error(err)
				}
				mu.Lock()
				defer mu.Unlock()
				spent[id]++
			})
		}
		racers.Wait()
		s.same(spent, nil)(map[string]int{"": 27, "0": 1, "1": 1, "2": 1})
		s.restart()
		s.missing(s.spend("call", "run", noon))
	})
}

func TestANameThatIsNoTextIsNotFound(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		for _, name := range []string{"a\x00", "a\xff"} {
			s.missing(s.FindRun(t.Context(), name))
			s.missing(s.Execution(t.Context(), name))
			s.missing(s.FindAuthorization(t.Context(), store.Authorization{ID: name}))
			s.same(s.RunsBelow(t.Context(), name))([]string(nil))
			s.same(s.Consents(t.Context(), store.Consent{ID: name}))([]store.Consent(nil))
			s.same(s.RecentRuns(t.Context(), store.RunQuery{Agent: name, Before: name, Limit: 1}))([]store.PastRun(nil))
		}
	})
}
