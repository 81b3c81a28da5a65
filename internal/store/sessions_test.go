package store_test

import (
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

func TestSessionsLastUntilTheyExpireOrAreDeleted(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		session := func(name string, life time.Duration) store.Session {
			return store.Session{Hash: []byte(name), KeyHash: []byte("key"), Kind: "browser", Person: "owner", Started: noon.Local(), Expires: noon.Add(life).Local()}
		}
		kept := session("kept", time.Hour)
		for _, row := range []store.Session{kept, session("expired", 0), session("deleted", time.Hour)} {
			s.ok(s.CreateSession(t.Context(), row))
		}
		s.ok(s.DeleteSession(t.Context(), []byte("deleted")))
		s.restart()
		s.same(s.Sessions(t.Context(), noon))([]store.Session{kept})
	})
}

func TestAnIDGoesToOneAccount(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		s.missing(s.ClaimIdentity(t.Context(), "https://a.test", "1", "owner"))
		s.same(s.ClaimIdentity(t.Context(), "https://a.test", "1", "first"))("first")
		s.missing(s.ClaimIdentity(t.Context(), "https://b.test", "1", "first"))
		s.same(s.ClaimIdentity(t.Context(), "https://b.test", "1", "first-2"))("first-2")
		// Two replicas may each see an account's first sign-in.
		s.same(s.ClaimIdentity(t.Context(), "https://a.test", "1", "first"))("first")
		s.same(s.ClaimIdentity(t.Context(), "https://a.test", "1", "first-3"))("first")
		s.same(s.Identity(t.Context(), "https://a.test", "1"))("first")
	})
}
