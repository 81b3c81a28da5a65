package aap

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
)

// Token is a verified access token. Requests share it, so it must not be changed.
type Token struct {
	Claims    Claims
	Authority *Authority // nil if the token has only scopes, and none of the profile's claims

	raw     string
	issuer  *issuer
	size    int       // of the payload
	keys    *keyList  // that the signature was checked against
	recheck time.Time // when to introspect again; zero for a token that is not introspected
}

// Format prints the jti alone, so that logging a token does not disclose it.
func (t Token) Format(f fmt.State, _ rune) { _, _ = fmt.Fprintf(f, "token %q", t.Claims.ID) }

// HasScope reports whether the token lists a scope. With an Authority, a scope grants no action.
func (t *Token) HasScope(scope string) bool {
	for held := range strings.SplitSeq(t.Claims.Scope, " ") {
		if held == scope {
			return scope != ""
		}
	}
	return false
}

// members are the top-level names of a payload, which tell an absent claim from an empty one.
type members map[string]json.RawMessage

func (m members) hasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return m[name] != nil })
}

// hasProfileClaims includes the prefixed names of the first draft: their limits must not be skipped.
func (m members) hasProfileClaims() bool {
	for _, name := range []string{"agent", "task", "capabilities", "delegation", "oversight", "context", "audit"} {
		if m.hasAny(name, "aap_"+name) {
			return true
		}
	}
	return false
}

func (c *Claims) hasOnlyScopes() bool {
	return c.Agent == Agent{} && c.Task.ID == "" && c.Task.Purpose == "" && c.Capabilities == nil &&
		c.Delegation == nil && c.Oversight == nil && c.Context == nil && c.Audit == nil
}

// readToken reads an authentic payload.
func readToken(payload []byte, present members) (*Token, error) {
	t := &Token{size: len(payload)}
	if err := t.Claims.UnmarshalJSON(payload); err != nil {
		return nil, err
	}
	if present.hasAny("cnf") && t.Claims.Confirmation == nil {
		return nil, malformed("cnf must not be null")
	}
	if !present.hasProfileClaims() {
		return t, t.Claims.checkRegistered()
	}
	if err := t.Claims.checkProfile(); err != nil {
		return nil, err
	}
	t.Authority = compile(t.Claims)
	return t, nil
}

const (
	// maxCachedBytes bounds the size of all cached tokens together.
	maxCachedBytes = 8 << 20
	// cacheLife is how often the cache starts afresh, so that it does not fill with tokens that nobody uses any more.
	cacheLife = 2 * time.Minute
)

func (t *Token) weight() int { return len(t.raw) + t.size }

// tokenCache remembers what tokens were read as. It says nothing of whether they are still good.
type tokenCache struct {
	mu     sync.RWMutex
	tokens map[string]*Token
	bytes  int
	began  time.Time
}

func (c *tokenCache) get(raw string) *Token {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.tokens[raw]
}

// put makes room by dropping tokens at random.
func (c *tokenCache) put(t *Token, now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tokens == nil || now.Sub(c.began).Abs() > cacheLife {
		c.tokens, c.bytes, c.began = map[string]*Token{}, 0, now
	}
	c.drop(t.raw)
	for other := range c.tokens {
		if c.bytes+t.weight() <= maxCachedBytes {
			break
		}
		c.drop(other)
	}
	c.tokens[t.raw] = t
	c.bytes += t.weight()
}

func (c *tokenCache) drop(raw string) {
	if t := c.tokens[raw]; t != nil {
		c.bytes -= t.weight()
		delete(c.tokens, raw)
	}
}
