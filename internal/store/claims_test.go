package store_test

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
)

func TestClaimsThatShareCommitsKeepEachSkillsLimit(t *testing.T) {
	t.Parallel()
	ctx, url, limits := t.Context(), secret.New(storetest.PostgresURL(t)), map[string]int{"few": 3, "many": 11}
	var replicas [2]*store.Store
	for i := range replicas {
		s, err := store.OpenPostgres(ctx, url)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = s.Close() })
		replicas[i] = s
		if err := s.PutReplica(ctx, store.Replica{ID: fmt.Sprint(i)}); err != nil {
			t.Fatal(err)
		}
	}
	const attempts = 20
	each := func(do func(s *store.Store, c store.SkillClaim) error) {
		var callers sync.WaitGroup
		for skill := range limits {
			for i := range attempts {
				callers.Go(func() {
					c := store.SkillClaim{Execution: fmt.Sprint(skill, i), Skill: skill, Replica: fmt.Sprint(i % 2), Began: time.UnixMilli(int64(1000 + i))}
					if err := do(replicas[i%2], c); err != nil {
						t.Error(err)
					}
				})
			}
		}
		callers.Wait()
	}
	if _, err := replicas[0].ClaimExecution(ctx, store.SkillClaim{Execution: "of the dead", Skill: "few", Replica: "gone"}, 1); err != nil {
		t.Fatal(err)
	}
	for range 2 { // the second round needs the places that the first gave back
		var granted sync.Map
		each(func(s *store.Store, c store.SkillClaim) error {
			claimed, err := s.ClaimExecution(ctx, c, limits[c.Skill])
			if claimed {
				granted.Store(c.Execution, c)
				err = s.BeginExecution(ctx, c.Execution, c.Began)
			}
			return err
		})
		for skill, limit := range limits {
			claims, err := replicas[0].SkillClaims(ctx, store.SkillClaim{Skill: skill})
			if err != nil || len(claims) != limit {
				t.Fatalf("%s has %d claims, want %d: %v", skill, len(claims), limit, err)
			}
			for _, c := range claims {
				if want, ok := granted.LoadAndDelete(c.Execution); !ok || !c.Began.Equal(want.(store.SkillClaim).Began) {
					t.Errorf("got %+v, want %+v", c, want)
				}
			}
		}
		each(func(s *store.Store, c store.SkillClaim) (err error) {
			if _, ok := granted.Load(c.Execution); ok {
				err = fmt.Errorf("%s was granted and not stored", c.Execution)
			}
			return errors.Join(err, s.ReleaseExecution(ctx, c.Execution))
		})
	}
}
