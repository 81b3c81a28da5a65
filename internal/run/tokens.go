package run

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
)

// The tokens of one holder and task share a run, which is what people see and end. Each token in use has
// a copy of that run, with the token's claims, and a context that ends when the token does.

const (
	// maxTokens is how many tokens are kept ready. One that has made way is verified again at its next use.
	maxTokens = 4096
	// renewalGrace is how long a run outlives its last token, so that its requests can still be approved.
	renewalGrace = 15 * time.Minute
	// tokenRunMemory is how long the store remembers that a run of tokens was ended, and what it has read.
	tokenRunMemory = 90 * 24 * time.Hour
)

var (
	errExpired  = errors.New("its token has expired")
	errRevoked  = errors.New("its token was revoked")
	errNewOwner = errors.New("its service has a new owner; connect again")
	errMadeWay  = errors.New("too many tokens were in use; connect again")

	errEnded    = &aap.Error{Status: http.StatusUnauthorized, Code: aap.CodeInvalidToken, Description: "the token has expired, or its run has been ended"}
	errAllInUse = &aap.Error{
		Status: http.StatusTooManyRequests, Code: "too_many_requests", Description: "the broker has reached its limit of 4096 tokens with open calls", RetryAfter: time.Second,
	}
)

// IdentifyToken returns the run of a token that has been admitted and is still good.
func (g *Registry) IdentifyToken(raw secret.Value) (*Run, bool) {
	hash := hashOf(raw)
	g.mu.RLock()
	defer g.mu.RUnlock()
	r, ok := g.tokens[hash]
	return r, ok
}

// AdmitToken makes a run of a token at its first use. A refusal is an *aap.Error.
func (g *Registry) AdmitToken(ctx context.Context, raw secret.Value, t *Token) (*Run, error) {
	r, err := g.admitToken(ctx, raw, t)
	if err != nil {
		return nil, err
	}
	// A revocation since the token was verified has not found it here.
	if t.Revoked(&t.Claims) {
		g.dropToken(r, errRevoked)
	}
	if r.ctx.Err() != nil {
		return nil, errEnded
	}
	return r, nil
}

func (g *Registry) admitToken(ctx context.Context, raw secret.Value, t *Token) (*Run, error) {
	g.admitting.Lock()
	defer g.admitting.Unlock()
	if r, ok := g.IdentifyToken(raw); ok {
		return r, nil
	}
	if time.Now().Unix() >= t.Claims.ExpiresAt {
		return nil, errEnded
	}
	if err := g.makeWay(); err != nil {
		return nil, err
	}
	shared, err := g.sharedRunOf(ctx, t)
	if err != nil {
		return nil, err
	}
	file := g.Policy().File
	r := shared.copyFor(t.wanted(file), t.adopted(file))
	t.mark, r.token, r.tokenHash, r.Expires = markOf(raw), t, hashOf(raw), time.Unix(t.Claims.ExpiresAt, 0)
	r.Actor.TokenID = clip(t.Claims.ID)
	if t.Claims.Audit != nil {
		r.Actor.TraceID = t.Claims.Audit.TraceID
	}
	r.ctx, r.cancel = context.WithCancelCause(shared.ctx)
	g.mu.Lock()
	g.tokens[r.tokenHash], shared.holds = r, shared.holds+1
	g.mu.Unlock()
	g.watch(r)
	return r, nil
}

func clip(id string) string { return string([]rune(id)[:min(len([]rune(id)), 256)]) }

// watch sees that r ends with its token.
func (g *Registry) watch(r *Run) {
	timer := time.AfterFunc(time.Until(r.Expires), func() { g.dropToken(r, errExpired) })
	good, stop := r.ctx, func() {}
	if r.token.Watch != nil {
		good, stop = r.token.Watch(r.ctx)
	}
	context.AfterFunc(good, func() {
		timer.Stop()
		stop()
		g.dropToken(r, errRevoked)
	})
}

// sharedRunOf finds or makes the run of each holder in the token's chain, and returns the last.
func (g *Registry) sharedRunOf(ctx context.Context, t *Token) (*Run, error) {
	last, live := g.Find(t.From)
	if t.From != "" && !live {
		return nil, errEnded
	}
	for _, l := range t.chain(g.Policy().File, last) {
		next, live := g.Find(l.ID)
		if live && next.Owner != l.Owner {
			g.complain(next, g.drop(next, errNewOwner))
			live = false
		}
		if !live {
			next = g.newMirror(l.Run, last, l.holder, cmp.Or(t.Claims.Task.ID, l.ID))
			g.admit(next)
		}
		inUse := !next.mirror
		if last = next; !inUse {
			if err := g.holdFor(ctx, last, t, l); err != nil {
				return nil, errors.Join(err, g.releaseRun(last, nil))
			}
		}
		if t.predates(l, last.lastEnded) {
			if !inUse {
				return nil, errors.Join(errEnded, g.releaseRun(last, nil))
			}
			return nil, errEnded
		}
	}
	return last, nil
}

// copyFor copies a shared run, and those above it, to be compiled for the actions of one token.
func (r *Run) copyFor(wanted []aap.Capability, adopted []string) *Run {
	if r == nil || r.Issuer == "" {
		return r
	}
	c := &Run{
		Run: r.Run, Actor: r.Actor, Wallet: r.Wallet, Notices: r.Notices, progress: r.progress,
		registry: r.registry, parent: r.parent.copyFor(wanted, adopted), ctx: r.ctx, taskID: r.taskID, shared: r, wanted: wanted,
	}
	if adopted != nil {
		c.Adopted = adopted
	}
	return c
}

// makeWay drops an idle token if there are too many: the oldest of the agent that has the most.
func (g *Registry) makeWay() error {
	g.mu.RLock()
	var victim *Run
	full := len(g.tokens) >= maxTokens
	if full {
		held, most := map[policy.Principal]int{}, 0
		holder := func(r *Run) policy.Principal { return policy.Principal{Agent: r.token.Agent, User: r.User} }
		for _, r := range g.tokens {
			held[holder(r)]++
		}
		for _, r := range g.tokens {
			if n := held[holder(r)]; r.open.Load() == 0 && (n > most || n == most && r.token.Claims.IssuedAt < victim.token.Claims.IssuedAt) {
				victim, most = r, n
			}
		}
	}
	g.mu.RUnlock()
	switch {
	case victim != nil:
		return g.releaseRun(g.forget(victim, errMadeWay), errMadeWay)
	case full:
		return errAllInUse
	}
	return nil
}

// EndRevoked stops the calls of each token that has been revoked.
func (g *Registry) EndRevoked() {
	g.mu.RLock()
	runs := slices.Collect(maps.Values(g.tokens))
	g.mu.RUnlock()
	for _, r := range runs {
		if r.token.Revoked(&r.token.Claims) {
			g.dropToken(r, errRevoked)
		}
	}
}

func (g *Registry) dropToken(r *Run, cause error) {
	if shared := g.forget(r, cause); shared != nil {
		go g.release(shared, cause)
	}
}

// forget ends the use of a token. It returns the shared run, unless the token was forgotten before.
func (g *Registry) forget(r *Run, cause error) *Run {
	r.cancel(cause)
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.tokens[r.tokenHash] != r {
		return nil
	}
	delete(g.tokens, r.tokenHash)
	r.shared.holds--
	return r.shared
}

func (g *Registry) release(shared *Run, cause error) {
	g.admitting.Lock()
	defer g.admitting.Unlock()
	if err := g.releaseRun(shared, cause); err != nil {
		g.Logger.Error("cannot clear up after a run of tokens", "run", shared.ID, "error", err)
	}
}

// releaseRun lets go of a shared run that no token uses, and of those above it. A later token can take it up again.
// The caller holds admitting.
func (g *Registry) releaseRun(r *Run, cause error) error {
	for ; r != nil && r.Issuer != "" && r.ctx.Err() == nil; r = r.parent {
		g.mu.RLock()
		used, crowded := r.holds > 0 || r.hasChildInUseLocked(), len(g.byID) > maxTokens
		g.mu.RUnlock()
		if used {
			return nil
		}
		if r.idle != nil {
			r.idle.Stop()
		}
		if errors.Is(cause, errExpired) && !crowded {
			r.idle = time.AfterFunc(renewalGrace, func() { g.release(r, nil) })
			return nil
		}
		held, err := g.letGo(r.ID)
		if r.mirror = true; held {
			continue
		}
		if g.remove(r, errExpired); err == nil {
			err = g.Ended(context.Background(), r.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *Run) hasChildInUseLocked() bool {
	for child := range r.children {
		if !child.mirror {
			return true
		}
	}
	return false
}

// endTokens ends a run of tokens for good.
func (g *Registry) endTokens(r *Run, reason string) error {
	g.admitting.Lock()
	defer g.admitting.Unlock()
	ctx, now := context.Background(), time.Now()
	stored := g.DB.Insist(func() error { return g.DB.EndTokenRun(ctx, r.ID, now, now.Add(tokenRunMemory)) })
	err := errors.Join(stored, g.end(r, reason), g.releaseRun(r.parent, nil))
	if r.parent == nil && r.Issuer == g.Issuer {
		err = errors.Join(err, g.EndTask(ctx, r.User, r.taskID))
	}
	return err
}
