package run

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/store"
)

// Authority is what a run may do at one moment: the policy of each agent in its chain, and its claims.
type Authority struct {
	Policy *policy.Policy
	// Claims state the policy of the chain. A token's own claims hold beside them.
	Claims *aap.Authority
	// Wary is true if any agent in the chain has after_untrusted_read: ask.
	Wary bool
	// Constrained is false if the policy has no constraints and there is no token.
	Constrained bool
	// Limited is false unless a limit, a grant or the claims speak of arguments.
	Limited bool

	// arguments names, for each action, those that the claims limit.
	arguments map[string][]string
	token     *aap.Authority
	views     []*policy.View // from the root down
	// contexts are the claims of the sub-agents that have a context of their own.
	contexts  []*aap.Authority
	oversight []*aap.Oversight
	parent    *Authority
	issued    int64
	until     time.Time
}

// Decide returns the strictest ruling in the chain, and whose policy gave it.
func (a *Authority) Decide(n policy.Need) (policy.Ruling, *policy.View) {
	view := a.views[0]
	ruling := view.Decide(n)
	for _, other := range a.views[1:] {
		if r := other.Decide(n); r.Verdict < ruling.Verdict {
			ruling, view = r, other
		}
	}
	return ruling, view
}

// Delegated reports whether the chain holds more than one run.
func (a *Authority) Delegated() bool { return a.parent != nil }

// Asks reports whether any policy in the chain says ask, also where another is stricter.
func (a *Authority) Asks(n policy.Need) bool {
	return slices.ContainsFunc(a.views, func(v *policy.View) bool { return v.Decide(n).Verdict == policy.Ask })
}

// Offers reports whether the policy allows or asks about a need, and the run's token, if it has one, grants its action.
func (a *Authority) Offers(n policy.Need) bool {
	ruling, _ := a.Decide(n)
	return ruling.Verdict >= policy.Ask && (a.token == nil || slices.ContainsFunc(a.token.Claims().Capabilities, grants(n)))
}

func grants(n policy.Need) func(aap.Capability) bool {
	return func(c aap.Capability) bool { return policy.SameAction(c.Action, n.Action) }
}

// Oversight returns the terms on which a person must approve each call with a need, or nil if nobody need.
func (a *Authority) Oversight(n policy.Need) (terms *store.Oversight) {
	if !slices.ContainsFunc(a.oversight, func(o *aap.Oversight) bool { return policy.Oversees(o, n) }) {
		return nil
	}
	terms = &store.Oversight{}
	for _, o := range a.oversight {
		terms.Reference, terms.Supervisor = cmp.Or(terms.Reference, o.ApprovalReference), cmp.Or(terms.Supervisor, o.Supervisor)
		if t := o.ApprovalTimeout; t != nil && (terms.Timeout == 0 || *t < terms.Timeout) {
			terms.Timeout = *t
		}
	}
	return terms
}

// Notifies reports whether a person is to hear of each call with a need.
func (a *Authority) Notifies(n policy.Need) bool {
	return slices.ContainsFunc(a.oversight, func(o *aap.Oversight) bool { return policy.Notifies(o, n) })
}

// Budgets appends the policy's rate limits on a need, for every agent in the chain.
func (a *Authority) Budgets(limits []aap.Limit, n policy.Need) []aap.Limit {
	for _, v := range a.views {
		limits = v.Budgets(limits, n)
	}
	return limits
}

// Authorize checks one use of a need against the claims, but not against their oversight.
// The request's Limiter is given the token's rate limits alone: the policy's are in Budgets.
func (a *Authority) Authorize(n policy.Need, r aap.Request) *aap.Error {
	r.Action = n.Action
	if a.token != nil {
		r.Skew = ClockSkew
		if refusal := authorize(a.token, r); refusal != nil {
			return refusal
		}
	}
	r.Limiter = uncounted{}
	for _, own := range a.contexts {
		if refusal := authorize(own, r); refusal != nil && refusal.Code == aap.CodeInvalidContext {
			return refusal
		}
	}
	refusal := authorize(a.Claims, r)
	if refusal != nil && refusal.Code == aap.CodeInvalidCapability {
		// Constraints that leave nothing of a capability have taken it out of the claims.
		return cmp.Or(a.Forbids(n, r), refusal)
	}
	return refusal
}

// Forbids returns the refusal that the policy's constraints would give a request even if its need were granted.
func (a *Authority) Forbids(n policy.Need, r aap.Request) *aap.Error {
	claims := a.Claims.Claims()
	r.Action, r.Limiter, r.LimitResponse = n.Action, uncounted{}, func(int64) {}
	for _, v := range a.views {
		for _, limit := range v.Limits(n) {
			// These two cannot be judged before the call is under way.
			limit.Constraints.IPRangesAllowed, r.Size = nil, max(r.Size, 0)
			limit.Constraints.Arguments = nil // a grant can widen them
			claims.Capabilities = []aap.Capability{{Action: n.Action, Constraints: limit.Constraints}}
			alone, err := aap.NewAuthority(claims)
			if err != nil {
				return refusalOf(err)
			}
			if refusal := authorize(alone, r); refusal != nil {
				return refusal
			}
		}
	}
	return nil
}

// RequestSizes returns the lowest and the highest max_request_size on any of the needs, or zeros.
func (a *Authority) RequestSizes(needs []policy.Need) (lowest, highest int64) {
	if !a.Constrained {
		return 0, 0
	}
	for _, claims := range []*aap.Authority{a.Claims, a.token} {
		if claims == nil {
			continue
		}
		for _, c := range claims.Claims().Capabilities {
			if size := c.Constraints.MaxRequestSize; size > 0 && slices.ContainsFunc(needs, func(n policy.Need) bool { return grants(n)(c) }) {
				lowest, highest = min(cmp.Or(lowest, size), size), max(highest, size)
			}
		}
	}
	return lowest, highest
}

func authorize(claims *aap.Authority, r aap.Request) *aap.Error {
	if refusal := refusalOf(claims.Authorize(r)); refusal != nil && refusal.Code != aap.CodeApprovalRequired {
		return refusal
	}
	return nil
}

func refusalOf(err error) *aap.Error {
	if refusal, ok := errors.AsType[*aap.Error](err); ok || err == nil {
		return refusal
	}
	return &aap.Error{Status: http.StatusForbidden, Code: aap.CodeInvalidCapability, Description: "the claims cannot be used", Cause: err.Error()}
}

type uncounted struct{}

func (uncounted) Take([]aap.Limit, time.Time) (time.Duration, error) { return 0, nil }
