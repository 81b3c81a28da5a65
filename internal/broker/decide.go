package broker

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/cluster"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/telemetry"
)

// judgment is the policy's word on all of a call's needs.
type judgment struct {
	policy.Ruling
	// open is what the policy does not simply allow.
	open []policy.Need
	// onlyDeniedReads is true when granting the open needs would leave nothing to ask about.
	onlyDeniedReads bool
	// guarded is true when after_untrusted_read asks about the call, whatever else does.
	guarded bool
	// oversight is set when the claims ask about the call, whatever else does.
	oversight *store.Oversight
	// beyond are the call's values that are outside a limit on its arguments.
	beyond policy.Values
}

// authorize decides, involves a person where the policy says so, and counts the call.
func (c *call) authorize() *Refusal {
	c.trace.Begin(telemetry.Decide)
	permit := c.permit
	if c.transfer {
		permit = c.authorizeTransfer
	}
	if refusal := permit(); refusal != nil {
		return refusal
	}
	return c.spend(&c.use, c.run, c.Budgets.Take)
}

func (c *call) permit() *Refusal {
	var holdUntil time.Time
	approvedFor, caughtUp := "", c.Node == nil
	for {
		// Each turn decides afresh: a body can be slow and a person slower, and the policy or the connection may have changed.
		j, refusal := c.decide()
		if refusal == nil && !caughtUp && c.mayBeBehind(j) {
			if caughtUp = true; c.Node.Sync(c.r.Context()) != nil {
				return c.Unavailable(cluster.ErrBehind.Error(), cluster.ErrBehind)
			}
			continue
		}
		switch {
		case refusal != nil:
			return refusal
		case DeclinesUpgrade(c.class, j.Verdict):
			return c.declineUpgrade(j)
		case j.Verdict < policy.Ask:
			return c.deny(j)
		}
		if refusal := c.resolveCredential(); refusal != nil {
			if !caughtUp && c.Node.Sync(c.r.Context()) == nil {
				caughtUp = true
				continue
			}
			return refusal
		}
		if j.Verdict == policy.Allow || approvedFor != "" && approvedFor == c.callKey() {
			return nil
		}
		// Nobody is asked about, and no approval is spent on, a call that its budget would refuse.
		if refusal := c.spend(&c.use, c.run, c.Budgets.Check); refusal != nil {
			return refusal
		}
		if c.shown == nil {
			if refusal := c.findTargets(&j); refusal != nil {
				return refusal
			}
			if refusal := c.show(true); refusal != nil {
				return refusal
			}
			if c.shown.open {
				_, refusal := c.requestApproval(j, time.Now())
				return cmp.Or(refusal, BadRequest("An open stream cannot be held for approval. Retry it."))
			}
			holdUntil = c.holdEnd(j)
			continue
		}
		approved, refusal := c.requestApproval(j, holdUntil)
		if refusal != nil {
			return refusal
		}
		if approved {
			approvedFor = c.callKey()
		}
	}
}

// mayBeBehind reports whether what has just happened on another replica could matter: a grant that
// would let the call through, or an untrusted read that would hold it.
func (c *call) mayBeBehind(j judgment) bool {
	if j.Verdict != policy.Allow {
		return j.Verdict != policy.Never
	}
	authority, _ := c.authority()
	return authority != nil && authority.Wary && !c.isRead()
}

// hold is how long a call waits for a person.
func (b *Broker) hold(j judgment) time.Duration {
	hold := b.settings.Load().Hold
	if o := j.oversight; o != nil && o.Timeout > 0 && float64(o.Timeout) < hold.Seconds() {
		return time.Duration(o.Timeout) * time.Second
	}
	return hold
}

// decide takes the strictest ruling over the call's needs, then checks the run's claims.
func (c *call) decide() (judgment, *Refusal) {
	authority, refusal := c.authority()
	if refusal != nil {
		return judgment{}, refusal
	}
	if refusal := c.findArguments(authority); refusal != nil {
		return judgment{}, refusal
	}
	j := c.judge(authority)
	c.event.PolicyVersion, c.event.Reason = authority.Policy.Version, j.Source
	if j.Verdict < policy.Ask {
		return j, nil
	}
	c.describeUse()
	if c.use.size < 0 {
		if _, limit := authority.RequestSizes(c.needs); limit > 0 {
			if refusal := c.measureBody(limit); refusal != nil {
				return j, refusal
			}
			return c.decide()
		}
	}
	broken := c.use.locate(c.r.Context(), authority, c.settings.Load().Upstream)
	if broken == nil {
		c.notifies = slices.ContainsFunc(c.needs, authority.Notifies)
		return j, nil
	}
	refusal = ClaimsRefusal(broken)
	if broken.Code == aap.CodeInvalidCapability && c.run.HasToken() {
		refusal.forScope(c.needs)
	}
	return j, refusal
}

func (c *call) describeUse() {
	u := &c.use
	u.needs, u.to, u.method, u.size, u.encrypted = c.needs, c.to, c.r.Method, c.r.ContentLength, c.to.TLS
	if c.class != nil {
		u.acts = c.class.Acts()
	}
}

func (c *call) judge(authority *run.Authority) judgment {
	return judge(authority, c.needs, c.isGuarded(authority))
}

// judge denies a call that has no needs.
func judge(authority *run.Authority, needs []policy.Need, guarded bool) (j judgment) {
	j.Ruling = policy.Ruling{Verdict: policy.Never, Source: "the call could not be classified"}
	j.onlyDeniedReads, j.guarded = !guarded, guarded
	for i, need := range needs {
		ruling, view := authority.Decide(need)
		oversight := authority.Oversight(need)
		j.oversight = cmp.Or(j.oversight, oversight)
		switch beyond := authority.Beyond(need); {
		case beyond != nil && ruling.Verdict > policy.Never:
			j.open, j.onlyDeniedReads, j.beyond, ruling = append(j.open, need), false, j.beyond.With(beyond), beyondRuling
		case oversight != nil && ruling.Verdict >= policy.Ask:
			j.open, j.onlyDeniedReads, ruling = append(j.open, need), false, policy.OversightRuling
		case guarded && ruling.Verdict == policy.Allow && need.Effect != connector.Read:
			j.open, ruling = append(j.open, need), guardRuling
		case ruling.Verdict < policy.Allow:
			j.open = append(j.open, need)
			j.onlyDeniedReads = j.onlyDeniedReads && need.Effect == connector.Read && oversight == nil && !authority.Asks(need)
			if authority.Delegated() {
				ruling.Source += ", for agent " + view.Agent
			}
		}
		if i == 0 || ruling.Verdict < j.Verdict {
			j.Ruling = ruling
		}
	}
	return j
}

func (c *call) authority() (*run.Authority, *Refusal) {
	if cause := context.Cause(c.run.Context()); cause != nil {
		if c.run.HasToken() {
			return nil, Unidentified(fmt.Sprintf("This run has ended (%v).", cause))
		}
		return nil, Unidentified(fmt.Sprintf("This run has ended (%v), so its handle and placeholders are void.", cause))
	}
	authority, err := c.run.Authority(time.Now())
	if err != nil {
		return nil, ClaimsRefusal(err)
	}
	return authority, nil
}
