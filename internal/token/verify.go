package token

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

// HandlePrefix begins a token that stands for claims too large for a JWT.
const HandlePrefix = "procura_tok_"

// replicaSkew is how far the clock of the replica that issued a token may be ahead.
const replicaSkew = time.Minute

// Verified is a live token of this broker.
type Verified struct {
	Claims aap.Claims
	// Run is the run whose handle is at the top of the chain, if any.
	Run string
	// Service is true if the subject is a client, and no person.
	Service bool

	// withdrawals is how often keys had been withdrawn when it was verified.
	withdrawals int64
}

// OfRun returns what a run's handle stands for, so that it can be exchanged.
func OfRun(id string, claims aap.Claims) *Verified {
	claims.ID = id
	return &Verified{Claims: claims, Run: id}
}

// IsRun reports whether these are the claims of a run's handle.
func (t *Verified) IsRun() bool { return t.Run == t.Claims.ID }

// Type is the scheme that the token is sent with.
func (t *Verified) Type() string {
	if t.Claims.Confirmation != nil {
		return "DPoP"
	}
	return "Bearer"
}

// Subject returns the person or the service that the token acts for.
func (t *Verified) Subject() Origin {
	if t.Service {
		return Origin{Client: t.Claims.Subject}
	}
	return Origin{Person: t.Claims.Subject}
}

// Actor is the token's holder as the audit log names it.
func (t *Verified) Actor() audit.Actor {
	actor := audit.Actor{Run: t.Run, Agent: t.Claims.Agent.ID, Task: t.Claims.Task.Purpose, User: t.Subject().User()}
	if d := t.Claims.Delegation; d != nil && len(d.Chain) > 0 {
		actor.Agent, actor.Delegation = d.Chain[len(d.Chain)-1], d.Chain
	}
	return actor
}

// Verify checks a JWT or a handle of this broker, all but its audience and its holder's proof.
// For a handle it reads the database. A refusal is an *aap.Error.
func (s *Service) Verify(ctx context.Context, raw secret.Value) (*Verified, error) {
	if err := s.recall(ctx); err != nil {
		return nil, err
	}
	withdrawals := s.withdrawals.Load()
	claims, err := s.claimsOf(ctx, raw)
	if err != nil {
		return nil, err
	}
	return &Verified{Claims: claims, Run: runIn(claims.ID), Service: firstPart(claims.ID) == s.tag(servicePart, claims.Subject), withdrawals: withdrawals}, nil
}

// Stopped reports whether a token has been revoked, or the keys withdrawn, since it was verified.
func (s *Service) Stopped(t *Verified) bool {
	return s.Revoked(&t.Claims) || t.withdrawals != s.withdrawals.Load()
}

func (s *Service) claimsOf(ctx context.Context, raw secret.Value) (aap.Claims, error) {
	if !strings.HasPrefix(raw.Reveal(), HandlePrefix) {
		verified, err := s.verifier.Verify(ctx, raw.Reveal(), aap.AnyAudience)
		if err != nil {
			return aap.Claims{}, err
		}
		if s.Now().Unix() >= verified.Claims.ExpiresAt { // the skew is for a token's start alone
			return aap.Claims{}, &aap.Error{Status: http.StatusUnauthorized, Code: aap.CodeInvalidToken, Description: "the token has expired", Cause: "exp"}
		}
		return verified.Claims, nil
	}
	claims, err := s.DB.KeptToken(ctx, digest(raw.Reveal()), s.Now())
	switch {
	case errors.Is(err, store.ErrNotFound):
		err = invalid("the token is unknown or has expired")
	case err == nil && s.Revoked(&claims):
		err = invalid("the token has been revoked")
	}
	return claims, err
}

func invalid(description string) *aap.Error {
	return &aap.Error{Status: http.StatusUnauthorized, Code: aap.CodeInvalidToken, Description: description}
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}
