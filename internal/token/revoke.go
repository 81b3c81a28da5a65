package token

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/store"
)

// Revoked reports whether a token, or anything that it depends on, has been revoked.
func (s *Service) Revoked(claims *aap.Claims) bool { return s.Revocations.Covers(claims) }

// OnRevoke adds a step that follows each revocation, before it is acknowledged. Add steps before serving.
func (s *Service) OnRevoke(step func()) { s.onRevoke = append(s.onRevoke, step) }

// Revoke stops a token and those that descend from it.
func (s *Service) Revoke(ctx context.Context, t *Verified, by By) error {
	r := store.Revocation{ID: lastPart(t.Claims.ID), IssuedBy: t.Claims.ExpiresAt, Expires: t.Claims.ExpiresAt}
	return errors.Join(s.revoke(ctx, r, false), s.recordEnd(t.Actor(), "token.revoke", by, "jti", t.Claims.ID))
}

// By is who revokes: a person or a client.
type By struct{ Person, Client string }

// EndTask stops the tokens of a task of a person or a service, and refuses new ones for as long as one could have lived.
// A client ends only the tokens that were issued to it, and their descendants.
func (s *Service) EndTask(ctx context.Context, of Origin, task string, by By) error {
	part := s.taskTag(s.subjectTag(of), task)
	if by.Client != "" {
		part = s.clientTaskTag(s.subjectTag(of), by.Client, task)
	}
	return errors.Join(s.end(ctx, part), s.recordEnd(audit.Actor{User: of.User()}, "task.end", by, "task_id", task))
}

// EndConsent stops for good all that was issued under a consent.
func (s *Service) EndConsent(ctx context.Context, consent string) error {
	return s.end(ctx, s.tag(consentPart, consent))
}

// EndFamily stops for good all that descends from one authorization.
func (s *Service) EndFamily(ctx context.Context, grant string) error {
	return s.end(ctx, s.tag(grantPart, grant))
}

// EndPerson stops all that has been issued for a person so far.
func (s *Service) EndPerson(ctx context.Context, person string) error {
	return s.endSoFar(ctx, s.tag(personPart, person))
}

// EndClient stops all that has been issued to a client so far.
func (s *Service) EndClient(ctx context.Context, client string) error {
	return s.endSoFar(ctx, s.tag(clientPart, client))
}

// EndRun stops the tokens that a run's handle was exchanged for, if there are any.
func (s *Service) EndRun(ctx context.Context, run string) error {
	if _, err := s.DB.KeptToken(ctx, run, s.Now()); errors.Is(err, store.ErrNotFound) {
		return nil
	}
	return s.end(ctx, runPart+run)
}

// horizon is the earliest end of a token that another verifier, with its clock skew, may still accept.
func (s *Service) horizon() time.Time { return s.Now().Add(-aap.MaxSkew) }

func (s *Service) end(ctx context.Context, part string) error {
	last := s.Now().Add(MaxLifetime).Unix()
	return s.revoke(ctx, store.Revocation{ID: part, IssuedBy: last, Expires: last}, true)
}

func (s *Service) endSoFar(ctx context.Context, part string) error {
	now := s.Now()
	return s.revoke(ctx, store.Revocation{ID: part, IssuedBy: now.Unix(), Expires: now.Add(MaxLifetime).Unix()}, true)
}

// revoke takes effect in memory first, and so also where it cannot be stored.
func (s *Service) revoke(ctx context.Context, r store.Revocation, families bool) error {
	s.apply(r)
	ctx = context.WithoutCancel(ctx)
	if err := s.DB.Insist(func() error { return s.DB.Revoke(ctx, r, families, s.horizon().Add(-store.ClockDoubt)) }); err != nil {
		return fmt.Errorf("the revocation cannot be stored yet, and would not outlast a restart: %w", err)
	}
	return nil
}

// FollowRevocation takes up a revocation that another replica may have made, or all.
func (s *Service) FollowRevocation(ctx context.Context, id string) error {
	if id == cluster.Everything {
		return s.loadRevocations(ctx)
	}
	r, err := s.DB.Revocation(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	if err == nil {
		s.apply(r)
	}
	return err
}

func (s *Service) loadRevocations(ctx context.Context) error {
	horizon := s.horizon()
	stored, err := s.DB.Revocations(ctx, horizon)
	if s.apply(stored...); err == nil {
		s.forgotten.Store(horizon.Unix())
	}
	return err
}

// recall reads the revocations again if the clock has gone back to a time whose tokens memory may have taken for expired.
func (s *Service) recall(ctx context.Context) error {
	if s.Now().Unix() >= s.forgotten.Load() {
		return nil
	}
	return s.loadRevocations(ctx)
}

func (s *Service) apply(revocations ...store.Revocation) {
	entries := make([]aap.Revocation, len(revocations))
	for i, r := range revocations {
		entries[i] = aap.Revocation{ID: r.ID, IssuedUntil: r.IssuedBy, Expires: r.Expires}
	}
	s.Revocations.Add(entries...)
	s.forgotten.Store(max(s.forgotten.Load(), s.horizon().Unix()))
	for _, step := range s.onRevoke {
		step()
	}
}

func (s *Service) recordEnd(actor audit.Actor, operation string, by By, name, value string) error {
	event := Event(actor, operation)
	event.Arguments = arguments(name, value, "by", by.Person, "client", by.Client)
	return s.Log.Record(event, audit.Committed)
}

// arguments makes those of an event from names and values, without the empty ones.
func arguments(pairs ...string) map[string]string {
	all := make(map[string]string, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			all[pairs[i]] = pairs[i+1]
		}
	}
	return all
}
