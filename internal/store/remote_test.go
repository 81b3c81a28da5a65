package store_test

import (
	"errors"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

func TestALeaseCountsBeatsUntilItsRunEnds(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		ctx := t.Context()
		for _, id := range []string{"a", "b"} {
			s.ok(s.CreateRun(ctx, store.Run{ID: id, User: "service:ci/job", Owner: "owner", HandleHash: []byte(id), Started: noon}))
		}
		s.same(s.RenewLeases(ctx, []string{"a", "b"}))(map[string]int64{"a": 1, "b": 1})
		s.same(s.RenewLeases(ctx, []string{"a"}))(map[string]int64{"a": 2, "b": 1})
		if _, err := s.EndOfRun(ctx, "a"); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("the end of a live run: %v", err)
		}
		s.ok(s.EndRun(ctx, "a", "revoked", noon, noon))
		s.same(s.EndOfRun(ctx, "a"))("revoked")
		s.same(s.RenewLeases(ctx, []string{"a"}))(map[string]int64{"b": 1})
	})
}

func TestAJobSessionExpires(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		ctx, session := t.Context(), store.JobSession{Details: map[string]string{"rule": "triage"}, Expires: noon.Add(time.Hour).Local()}
		s.ok(s.CreateJobSession(ctx, []byte("h"), session.Details, session.Expires, noon))
		s.same(s.JobSession(ctx, []byte("h"), noon))(session)
		if _, err := s.JobSession(ctx, []byte("h"), session.Expires); !errors.Is(err, store.ErrNotFound) {
			t.Errorf("an expired session: %v", err)
		}
	})
}
