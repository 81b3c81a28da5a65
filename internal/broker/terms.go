package broker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/budget"
	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/upstream"
)

// use is a call or a tunnel as constraints see it, and what they then hold it to.
type use struct {
	needs     []policy.Need
	to        origin.Origin
	method    string
	size      int64
	encrypted bool
	// source is the package source that handed out a transfer's URL. It stands in for the host in domains_allowed.
	source string
	// acts are the calls that the use amounts to, if it is several.
	acts []*classify.Call

	// address is the only one to connect to, once a constraint has asked for it.
	address     netip.AddrPort
	maxResponse int64
	limits      []aap.Limit
	calls       budget.Calls
	// full are the limits that are known to have no room, so that another capability for the action can be tried.
	full []budget.Full
}

// Take implements aap.Limiter. It only notes the limits: spend counts the call, once.
func (u *use) Take(limits []aap.Limit, _ time.Time) (wait time.Duration, _ error) {
	for _, full := range u.full {
		if slices.Contains(limits, full.Limit) {
			wait = max(wait, full.Wait)
		}
	}
	if wait == 0 {
		u.limits = append(u.limits, limits...)
	}
	return wait, nil
}

func (u *use) limitResponse(bytes int64) { u.maxResponse = min(cmp.Or(u.maxResponse, bytes), bytes) }

func (u *use) request(authority *run.Authority, need policy.Need) aap.Request {
	labels := authority.Policy.Labels(need.Connector, u.to)
	r := aap.Request{
		Now: time.Now(), Host: u.to.Host, IP: u.address.Addr(), Method: u.method, Size: u.size, TLS: u.encrypted,
		Region: labels.Region, NetworkZone: labels.NetworkZone, Classification: labels.DataClassification,
	}
	if need.Arguments != nil {
		r.Arguments, r.Without = need.Arguments.Of, need.Arguments.Without
	}
	if authority.Constrained {
		r.Limiter, r.LimitResponse = u, u.limitResponse
	}
	return r
}

// check holds the use against the claims, and notes its limits afresh.
func (u *use) check(authority *run.Authority) *aap.Error {
	u.limits, u.calls, u.maxResponse = nil, nil, 0
	if u.acts != nil {
		return u.checkActs(authority)
	}
	return u.checkNeeds(authority, u.needs, u.method)
}

func (u *use) checkNeeds(authority *run.Authority, needs []policy.Need, method string) *aap.Error {
	for _, need := range needs {
		request := u.request(authority, need)
		request.Method = method
		refusal := authority.Authorize(need, request)
		if refusal != nil && u.source != "" && refusal.Cause == "domains_allowed" {
			request.Host = u.source
			refusal = authority.Authorize(need, request)
		}
		if refusal != nil {
			return refusal
		}
		if authority.Constrained {
			u.limits = authority.Budgets(u.limits, need)
		}
	}
	return nil
}

// holds is check for a stream that is open, from whichever of its goroutines.
func (u use) holds(authority *run.Authority) bool { return u.check(authority) == nil } //nolint:gocritic // the copy is the point

// forbidden returns the constraint that would refuse the use even after a grant, if there is one.
func (u *use) forbidden(authority *run.Authority) *aap.Error {
	for needs, method := range u.eachAct() {
		for _, need := range needs {
			request := u.request(authority, need)
			request.Method = method
			if refusal := authority.Forbids(need, request); refusal != nil {
				return refusal
			}
		}
	}
	return nil
}

// locate is check, with a lookup where only the address is missing. So no name that the claims refuse is ever looked up.
func (u *use) locate(ctx context.Context, authority *run.Authority, client *upstream.Client) *aap.Error {
	refusal := u.check(authority)
	if refusal == nil || refusal.Cause != causeAddress || u.address.IsValid() {
		return refusal
	}
	addresses, err := client.Locate(ctx, u.to)
	if err != nil {
		refusal.Cause += " cannot be checked: " + err.Error()
		return refusal
	}
	for _, u.address = range addresses {
		if refusal = u.check(authority); refusal == nil || refusal.Cause != causeAddress {
			return refusal
		}
	}
	u.address = netip.AddrPort{}
	return refusal
}

const causeAddress = "ip_ranges_allowed"

func (u *use) pin(ctx context.Context) context.Context {
	if u.address.IsValid() {
		return upstream.Pin(ctx, u.address)
	}
	return ctx
}

type weigh func([]aap.Limit, budget.Calls, time.Time) ([]budget.Full, error)

// spend takes the use to its budgets, with Ledger.Take or Ledger.Check.
func (b *Broker) spend(u *use, caller *run.Run, weigh weigh) *Refusal {
	for len(u.limits) > 0 {
		full, err := weigh(u.limits, u.calls, time.Now())
		if err != nil {
			return b.Unavailable("the budgets cannot be counted", err)
		}
		if full == nil {
			return nil
		}
		tried := u.limits
		u.full = append(u.full, full...)
		if authority, err := caller.Authority(time.Now()); err != nil || u.check(authority) != nil || slices.Equal(u.limits, tried) {
			return overBudget(full)
		}
	}
	return nil
}

func overBudget(full []budget.Full) *Refusal {
	longest := slices.MaxFunc(full, func(a, b budget.Full) int { return cmp.Compare(a.Wait, b.Wait) })
	refusal := ClaimsRefusal(&aap.Error{
		Status: http.StatusTooManyRequests, Code: aap.CodeConstraintViolation, Description: "the rate limit is exceeded",
		RetryAfter: (longest.Wait + time.Second - 1).Truncate(time.Second), Cause: longest.Constraint,
	})
	if longest.Task == "" {
		refusal.reason += ", by procura.yaml for agent " + longest.Holder
	}
	return refusal
}

// ClaimsRefusal tells an agent that its claims refuse a call, but not which of them or by what value. The log has that.
func ClaimsRefusal(err error) *Refusal {
	known, ok := errors.AsType[*aap.Error](err)
	if !ok {
		known = &aap.Error{Status: http.StatusForbidden, Code: aap.CodeInvalidCapability, Description: "the claims cannot be used", Cause: err.Error()}
	}
	advice := "A grant cannot change that, so do not retry this call as it is."
	switch known.Status {
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		advice = "Retry after the seconds in Retry-After."
	case http.StatusUnauthorized:
		advice = "Send a token or handle that is good."
	}
	return &Refusal{
		Status: known.Status, Code: cmp.Or(known.Code, aap.CodeInvalidToken), Description: known.Description, Claims: known,
		Message: fmt.Sprintf("This call was refused: %s. %s", known.Description, advice), reason: known.Description,
	}
}
