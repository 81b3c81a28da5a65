package store_test

import (
	"errors"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
)

func TestARunIsHeldUntilItsLastReplicaLetsGo(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() *store.Store) {
		s, ctx := open(), t.Context()
		var err error
		for _, id := range []string{"a", "b", "gone"} {
			err = errors.Join(err, s.PutReplica(ctx, store.Replica{ID: id}), s.PutHolder(ctx, store.Holder{Replica: id, Run: store.Run{ID: "run"}}))
		}
		if err = errors.Join(err, s.DeleteReplica(ctx, "gone"), s.DeleteGoneHolders(ctx)); err != nil {
			t.Fatal(err)
		}
		for _, id := range []string{"a", "b"} {
			if held, err := s.DeleteHolder(ctx, "run", id); err != nil || held != (id == "a") {
				t.Errorf("after %s let go: held %v, %v", id, held, err)
			}
		}
	})
}

func TestASignInCannotUndoADisabling(t *testing.T) {
	storetest.Each(t, func(t *testing.T, open func() *store.Store) {
		s, ctx, now := open(), t.Context(), time.Now()
		before, disabled := store.Person{ID: "p", Role: "member"}, store.Person{ID: "p", Role: "member", Disabled: true}
		if err := errors.Join(s.PutPerson(ctx, before, now), s.ChangePerson(ctx, before, disabled, now)); err != nil {
			t.Fatal(err)
		}
		err := s.ChangePerson(ctx, before, store.Person{ID: "p", Role: "admin"}, now)
		if p, _ := s.Person(ctx, "p"); !errors.Is(err, store.ErrNotFound) || p != disabled {
			t.Errorf("got %+v, %v", p, err)
		}
	})
}
