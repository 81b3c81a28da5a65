package aap

import (
	"cmp"
	"slices"
	"time"
)

// MaxSkew is the most clock skew that the profile tolerates. A larger Skew counts as MaxSkew.
const MaxSkew = 5 * time.Minute

// Expect is what a server requires of a token. Audience and Issuer must be set: empty ones match no token.
type Expect struct {
	Now      time.Time // zero: the system clock
	Audience string
	Issuer   string
	Skew     time.Duration
}

// Validate checks that the claims are well formed, in force, and from and for whom the caller expects.
func (c *Claims) Validate(want Expect) error {
	if err := c.checkStructure(); err != nil {
		return err
	}
	if !slices.Contains(c.Audience, want.Audience) {
		return wrongAudience(c.Audience)
	}
	if c.Issuer != want.Issuer {
		return untrustedIssuer(c.Issuer)
	}
	return cmp.Or(c.checkTimes(orNow(want.Now), want.Skew), c.Delegation.check())
}

func (c *Claims) checkTimes(t time.Time, skew time.Duration) error {
	now, slack := t.Unix(), int64(min(max(skew, 0), MaxSkew)/time.Second)
	// The profile refuses a token at its end, yet accepts it at exactly its end plus the skew.
	over := func(end int64) bool { return now-slack > end || slack == 0 && now == end }
	switch {
	case over(c.ExpiresAt):
		return invalidToken("the token has expired", "exp")
	case now+slack < c.NotBefore:
		return invalidToken("the token is not valid yet", "nbf")
	case now+slack < c.IssuedAt:
		return invalidToken("the token is not valid yet", "iat")
	case now+slack < c.Task.CreatedAt:
		return forbidden(CodeTaskMismatch, "the task has not begun", "task.created_at")
	case c.Task.ExpiresAt != 0 && over(c.Task.ExpiresAt):
		return forbidden(CodeTaskMismatch, "the task has expired", "task.expires_at")
	}
	return nil
}

// timeOn reads a clock, or the system's if it is nil.
func timeOn(clock func() time.Time) time.Time {
	if clock == nil {
		return time.Now()
	}
	return clock()
}

func orNow(t time.Time) time.Time {
	if t.IsZero() {
		return time.Now()
	}
	return t
}
