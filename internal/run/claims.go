package run

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/store"
)

const (
	// The claims of a run with no expiry of its own are renewed for as long as it lives.
	claimsLife = 24 * time.Hour
	// mayAsk is in every run's claims: an agent that holds nothing else can still raise a request.
	mayAsk = "procura.request"
)

// ErrUnknownAgent refuses a token whose agent the policy does not have.
var ErrUnknownAgent = &aap.Error{Status: http.StatusForbidden, Code: aap.CodeAgentNotRecognized, Description: "the agent is not recognized", Cause: "agent.id"}

var errTooDeep = &aap.Error{
	Status: http.StatusForbidden, Code: aap.CodeExcessiveDelegation, Description: "the delegation depth is over its limit", Cause: "max_depth",
}

// Authority returns the run's current authority. It is compiled anew only after the policy has changed or a grant has expired.
func (r *Run) Authority(now time.Time) (*Authority, error) {
	// The monotonic clock, and with it the timer that ends the run, stops while a laptop sleeps.
	if now = now.Round(0); !r.Expires.IsZero() && !now.Before(r.Expires) {
		return nil, &aap.Error{Status: http.StatusUnauthorized, Code: aap.CodeInvalidToken, Description: "the run's time has run out, or its token has expired"}
	}
	if !r.registry.Node.Current() {
		return nil, errBehind
	}
	if err := r.fillWallet(); err != nil {
		return nil, err
	}
	var parent *Authority
	if r.parent != nil {
		var err error
		if parent, err = r.parent.Authority(now); err != nil {
			return nil, err
		}
	}
	current := r.registry.Policy()
	if a := r.authority.Load(); a != nil && a.Policy == current && a.parent == parent && now.Unix() >= a.issued && now.Before(a.until) {
		return a, nil
	}
	a, err := r.compile(current, parent, now)
	if err == nil {
		r.authority.Store(a)
	}
	return a, err
}

// Preview returns the authority that a new run would have. With no task, the agent's purposes narrow nothing.
func (g *Registry) Preview(who policy.Principal, adopted []string, task string) (*Authority, error) {
	const id = "preview"
	r := &Run{Run: store.Run{ID: id, Agent: who.Agent, User: who.User, Project: who.Project, Adopted: adopted, Task: task}, registry: g, taskID: id}
	return r.Authority(time.Now())
}

func (r *Run) view(p *policy.Policy, now time.Time) *policy.View {
	view := p.For(r.Principal(), r.Implied(), now)
	if r.Task == "" {
		return view
	}
	return view.ForTask(r.Task)
}

func (r *Run) compile(p *policy.Policy, parent *Authority, now time.Time) (_ *Authority, err error) {
	if _, declared := p.Agents[r.Agent]; r.Issuer != "" && r.Declared && !declared {
		return nil, ErrUnknownAgent
	}
	view, a := r.view(p, now), &Authority{}
	if parent != nil {
		*a = *parent
	}
	a.Policy, a.parent, a.views = p, parent, append(slices.Clip(a.views), view)
	a.Wary = a.Wary || bool(p.Agents[r.Agent].AfterUntrustedRead)
	a.Constrained = a.Constrained || view.Constrained()
	a.oversee(view.Oversight())
	claims := r.ownClaims(view, now)
	if parent != nil {
		if claims, err = r.delegatedClaims(a, claims, now); err != nil {
			return nil, err
		}
	}
	if r.token != nil {
		if a.token, err = r.token.authority(claims); err != nil {
			return nil, err
		}
		a.Constrained = true
		a.oversee(r.token.Claims.Oversight)
	}
	a.issued, a.until = claims.IssuedAt, time.Unix(claims.ExpiresAt, 0)
	if r.Expires.IsZero() || a.until.Before(r.Expires) {
		a.until = a.until.Add(-a.until.Sub(now) / 2)
	}
	if !view.Until.IsZero() && view.Until.Before(a.until) {
		a.until = view.Until
	}
	a.Claims, err = aap.NewAuthority(claims)
	a.noteArguments()
	return a, err
}

func (a *Authority) oversee(o *aap.Oversight) {
	if o != nil {
		a.oversight = append(slices.Clip(a.oversight), o)
	}
}

// ownClaims are those that the run would have with no parent.
func (r *Run) ownClaims(view *policy.View, now time.Time) aap.Claims {
	issued, expires := r.Started, r.Expires
	if expires.IsZero() || r.Issuer != "" {
		issued, expires = now, now.Add(claimsLife)
	}
	claims := view.Claims(aap.Task{ID: r.taskID, Purpose: cmp.Or(r.Task, policy.NoPurpose), CreatedBy: r.User}, r.wanted, nil)
	claims.Issuer, claims.Audience, claims.Subject, claims.ID = r.registry.Issuer, aap.Audience{r.registry.Issuer}, r.User, r.ID
	// A run has begun, even if that was by another replica's clock or before this one was set back.
	claims.IssuedAt, claims.ExpiresAt = min(issued.Unix(), now.Unix()), expires.Add(time.Second-1).Unix()
	claims.Capabilities = append(claims.Capabilities, aap.Capability{Action: mayAsk})
	return claims
}

// delegatedClaims allow what both the parent's claims and the run's own do.
func (r *Run) delegatedClaims(a *Authority, own aap.Claims, now time.Time) (aap.Claims, error) {
	parent := a.parent.Claims.Claims()
	depth := parent.Delegation.Depth + 1
	if depth > parent.Delegation.MaxDepth {
		return aap.Claims{}, errTooDeep
	}
	if own.Context != nil {
		context, err := aap.NewAuthority(own)
		if err != nil {
			return aap.Claims{}, err
		}
		a.contexts = append(slices.Clip(a.contexts), context)
	}
	handoff := aap.Handoff{
		To: r.Agent, ID: r.ID, Now: now, Capabilities: overlapping(parent.Capabilities, own.Capabilities, depth), MaxDepth: new(depth + own.Delegation.MaxDepth),
	}
	if !r.Expires.IsZero() && r.Issuer == "" {
		handoff.Lifetime = time.Duration(r.Expires.Unix()+1-now.Unix()) * time.Second
	}
	child, err := parent.Delegate(handoff)
	child.Oversight = policy.JoinOversight(child.Oversight, own.Oversight)
	return child, err
}

// overlapping returns those of own that have something in common with held at a depth. Each list has an action once.
func overlapping(held, own []aap.Capability, depth int) []aap.Capability {
	byAction := make(map[string]aap.Capability, len(held))
	for _, c := range held {
		byAction[c.Action] = c
	}
	return slices.DeleteFunc(slices.Clone(own), func(c aap.Capability) bool {
		other, found := byAction[c.Action]
		both, ok := aap.Narrow(other, c)
		return !found || !ok || both.Constraints.MaxDepth != nil && depth > *both.Constraints.MaxDepth
	})
}
