package mint

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/secretstore"
)

const (
	// margin is how long before its end a token is replaced, at most.
	margin = 5 * time.Minute
	// pause is how long a failure is repeated to callers, so that an agent cannot set the pace of attempts.
	pause = 2 * time.Second
	// maxRest keeps a wrong Retry-After from stopping a connection for long.
	maxRest = 15 * time.Minute
	// distrust is how long a 401 prompts no new token after one that has. An agent can cause a 401 at will.
	distrust = 10 * time.Second
	// An agent can name any number of repositories.
	maxEntries = 1024
	maxRelated = 8
	timeout    = time.Minute
)

// Keeper makes and caches the tokens of one connection, for all runs. It is safe for concurrent use.
type Keeper struct {
	Recipe
	minter minter
	now    func() time.Time
	// turn is held by the one mint that is under way. It guards store, key and rest.
	turn  *semaphore.Weighted
	store *secretstore.Reader
	key   secret.Value
	// rest is the outcome of every mint while the issuer wants to be left alone.
	rest entry

	mu         sync.Mutex
	entries    map[string]entry
	recent     []secret.Value
	keyUntil   time.Time
	rejectedAt time.Time
}

// entry is the outcome of a mint.
type entry struct {
	token Token
	err   error
	until time.Time
}

// NewKeeper takes a checked recipe, and what was given with it.
func NewKeeper(r Recipe, given secret.Value, now func() time.Time) *Keeper {
	k := &Keeper{Recipe: r, minter: r.minter(), now: now, turn: semaphore.NewWeighted(1), key: given, entries: map[string]entry{}}
	if r.Store != nil {
		k.store, k.key = &secretstore.Reader{Reference: *r.Store, Login: given}, secret.Value{}
	}
	return k
}

// Token returns the narrowest token for a use. It never returns one past its time, whatever has failed.
func (k *Keeper) Token(ctx context.Context, send oauthflow.Send, use Use) (Token, error) {
	name := k.minter.narrow(use)
	if e, fresh := k.cached(name); fresh {
		return e.token, e.err
	}
	if k.turn.Acquire(ctx, 1) != nil {
		return Token{}, context.Cause(ctx)
	}
	defer k.turn.Release(1)
	e, fresh := k.cached(name)
	if !fresh {
		// Others wait for this outcome, so a caller that gives up does not end it.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timeout)
		defer cancel()
		e = k.renew(ctx, send, name, use)
	}
	return e.token, e.err
}

func (k *Keeper) cached(name string) (entry, bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	e, now := k.entries[name], k.now()
	return e, now.Before(e.until) && (k.store == nil || e.err != nil || now.Before(k.keyUntil))
}

func (k *Keeper) renew(ctx context.Context, send oauthflow.Send, name string, use Use) (e entry) {
	if k.now().Before(k.rest.until) {
		return k.rest
	}
	if e.err = k.readKey(ctx, send); e.err == nil {
		if same, fresh := k.cached(name); fresh {
			return same
		}
		e.token, e.err = k.minter.mint(ctx, send, k.key, use)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	switch now, expires := k.now(), e.token.expires; {
	case e.err != nil:
		e.token, e.until = Token{}, now.Add(pause)
		if refusal, ok := errors.AsType[*oauthflow.Error](e.err); ok && refusal.RetryAfter > 0 {
			k.rest = entry{err: e.err, until: now.Add(min(refusal.RetryAfter, maxRest))}
		}
	case expires.IsZero():
		e.until = now.Add(time.Hour)
	default:
		e.until = expires.Add(-min(margin, expires.Sub(now)/2))
	}
	if e.err == nil {
		needless := func(s secret.Value) bool { return s.IsZero() || s.Reveal() == e.token.Secret.Reveal() }
		k.recent = slices.DeleteFunc(k.recent, needless)
		e.token.Related = append(slices.DeleteFunc(e.token.Related, needless), k.recent...)
		k.recent = append(k.recent[max(0, len(k.recent)+1-maxRelated):], e.token.Secret)
	}
	if len(k.entries) >= maxEntries {
		soonest := slices.MinFunc(slices.Collect(maps.Keys(k.entries)), func(a, b string) int { return k.entries[a].until.Compare(k.entries[b].until) })
		delete(k.entries, soonest)
	}
	k.entries[name] = e
	return e
}

// readKey reads the store when that is due. A new key ends the tokens of the old one.
func (k *Keeper) readKey(ctx context.Context, send oauthflow.Send) error {
	k.mu.Lock()
	due := k.store != nil && !k.now().Before(k.keyUntil)
	k.mu.Unlock()
	if !due {
		return nil
	}
	key, err := k.store.Read(ctx, send)
	if err != nil {
		return err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if key.Reveal() != k.key.Reveal() {
		clear(k.entries)
	}
	k.key, k.keyUntil = key, k.now().Add(k.store.Cache())
	return nil
}

// Reject says that the service has refused a token, so that the next is made anew, from the key as it then is.
func (k *Keeper) Reject(token secret.Value) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if now := k.now(); now.Sub(k.rejectedAt) >= distrust {
		k.rejectedAt, k.keyUntil = now, time.Time{}
		maps.DeleteFunc(k.entries, func(_ string, e entry) bool { return e.token.Secret.Reveal() == token.Reveal() })
	}
}
