package broker

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/wording"
)

// Tunnel is a connection that the policy lets through uninspected, at once or after asking.
type Tunnel struct {
	broker *Broker
	run    *run.Run
	to     origin.Origin
	need   policy.Need
	use    use
	event  audit.Event
}

// Tunnel returns the tunnel to a destination, if the run's policy marks it as one. A connector's host never is.
func (b *Broker) Tunnel(caller *run.Run, to origin.Origin) (*Tunnel, bool) {
	t := b.newTunnel(caller, to)
	j, authority := t.decide()
	if j.Verdict < policy.Ask || !authority.Offers(t.need) {
		return nil, false
	}
	t.event = newEvent(audit.TCP, caller, to)
	t.event.Reason, t.event.Permissions, t.event.PolicyVersion = j.Source, []string{t.need.Permission}, authority.Policy.Version
	return t, true
}

func (b *Broker) newTunnel(caller *run.Run, to origin.Origin) *Tunnel {
	return &Tunnel{broker: b, run: caller, to: to, need: policy.NeedTunnel(to), use: tunnelUse(to)}
}

// tunnelUse has no method, and is known to be encrypted only on the HTTPS port, where the door checks that.
func tunnelUse(to origin.Origin) use {
	return use{needs: []policy.Need{policy.NeedTunnel(to)}, to: to, encrypted: to.Port == 443}
}

// decide returns Never for a tunnel that no grant could open, and no authority if the run has none.
func (t *Tunnel) decide() (judgment, *run.Authority) {
	authority, err := t.run.Authority(time.Now())
	switch {
	case err != nil:
		return judgment{Ruling: policy.Ruling{Verdict: policy.Never, Source: err.Error()}}, nil
	case authority.Policy.Catalogue.OwnsHost(t.to.Host):
		return judgment{Ruling: policy.Ruling{Verdict: policy.Never, Source: "a connector's host is never a tunnel"}}, authority
	}
	// The agent can write to a tunnel after it has read from it, so one is guarded from the start.
	return judge(authority, t.use.needs, authority.Wary), authority
}

func (t *Tunnel) verdict() policy.Verdict {
	j, _ := t.decide()
	return j.Verdict
}

func (t *Tunnel) permitted(j judgment) bool {
	return j.Verdict == policy.Allow || j.Verdict == policy.Ask && t.event.ApprovedBy != ""
}

func (t *Tunnel) stillAllowed() bool {
	j, authority := t.decide()
	return t.permitted(j) && t.use.holds(authority)
}

// Refusal returns the constraint or the budget that keeps the tunnel closed, if one does. It counts nothing.
func (t *Tunnel) Refusal(ctx context.Context) *Refusal { return t.weigh(ctx, t.broker.Budgets.Check) }

func (t *Tunnel) weigh(ctx context.Context, weigh weigh) *Refusal {
	authority, err := t.run.Authority(time.Now())
	if err != nil {
		return ClaimsRefusal(err)
	}
	if refusal := leakRefusal(t.run.Known().InName(t.to.Host)); refusal != nil {
		return refusal
	}
	if broken := t.use.locate(ctx, authority, t.broker.settings.Load().Upstream); broken != nil {
		return ClaimsRefusal(broken)
	}
	return t.broker.spend(&t.use, t.run, weigh)
}

// Carry waits for a person if need be, records the tunnel, and copies bytes both ways until either side is done,
// ctx ends or the policy closes the tunnel. It closes client, unless it returns why the tunnel was not opened.
func (t *Tunnel) Carry(ctx context.Context, client net.Conn) error {
	if err := t.open(ctx); err != nil {
		t.run.NoteThwarted()
		return err
	}
	t.broker.carry(ctx, t.run, &t.event, client, t.use.stream(t.run, t.stillAllowed), func(ctx context.Context) (net.Conn, error) {
		if _, authority := t.decide(); authority != nil && authority.Notifies(t.need) {
			t.broker.Tell(&t.event)
		}
		return t.broker.settings.Load().Upstream.Dial(t.use.pin(ctx), t.to)
	})
	return nil
}

func (t *Tunnel) open(ctx context.Context) error {
	j, _ := t.decide()
	held, cancel := context.WithTimeout(ctx, t.broker.hold(j))
	defer cancel()
	for ; !t.permitted(j); j, _ = t.decide() {
		if refusal := t.Refusal(ctx); refusal != nil && j.Verdict == policy.Ask {
			return refusal.cause()
		}
		if err := t.ask(held); err != nil {
			return err
		}
	}
	return t.weigh(ctx, t.broker.Budgets.Take).cause()
}

// cause restates a refusal, which may be nil, for a connection that can be given no reply.
func (r *Refusal) cause() error {
	switch {
	case r == nil:
		return nil
	case r.Claims != nil:
		return r.Claims
	}
	return errors.New(r.reason)
}

// ask returns no error if the tunnel is to be judged again.
func (t *Tunnel) ask(ctx context.Context) error {
	stillAsks := func() bool { return t.verdict() == policy.Ask }
	if !stillAsks() {
		return errNoLongerAllowed
	}
	request, shown := t.request(store.ActionRequest)
	notice := func(id string) string {
		if request.Unattended || request.AfterUntrustedRead || request.Oversight != nil {
			return waitNotice(request, id)
		}
		return waitNotice(request, id) + " (with --always for later connections too)"
	}
	outcome, err := t.broker.Queue.Ask(ctx, approval.Waiter{Request: request, Shown: shown, StillAsks: stillAsks, Filed: func(id string) {
		t.run.NoteRequest(id, notice(id))
	}})
	t.event.Request, t.event.ApprovedBy = outcome.Request, outcome.ApprovedBy
	switch {
	case err != nil:
		return fmt.Errorf("it needs approval, and could not be queued: %w", err)
	case outcome.Rejected != nil:
		return errors.New("rejected by " + outcome.Rejected.By)
	case outcome.ApprovedBy == "" && request.Unattended:
		return errors.New(unattendedReason)
	case outcome.ApprovedBy == "" && !outcome.JudgeAgain:
		return errors.New("nobody approved it in time")
	}
	return nil
}

// requestTunnel files a request whose approval lets the retry of a refused connection pass, from this run or a later one.
// On a port of the web it does not, since that would let an agent ask to have its HTTP go uninspected.
func (b *Broker) requestTunnel(refusal *audit.Event, caller *run.Run, to origin.Origin) {
	to.TLS = true // as a CONNECT names it
	t := b.newTunnel(caller, to)
	ruling, authority := t.decide()
	if refusal.Permissions = []string{t.need.Permission}; authority != nil {
		refusal.PolicyVersion = authority.Policy.Version
	}
	if ruling.Verdict == policy.Never {
		refusal.Reason += "; " + ruling.Source
	}
	if ruling.Verdict != policy.Deny || isWebPort(to) {
		return
	}
	if broken := t.use.forbidden(authority); broken != nil {
		refusal.Constraint = broken.Cause
		return
	}
	request, shown := t.request(store.PermissionRequest)
	request.BoundRun = ""
	outcome, err := b.Queue.File(caller.Context(), request, shown)
	if err != nil {
		refusal.Reason += "; no request was queued: " + err.Error()
		return
	}
	id := outcome.Request
	if refusal.Request = id; outcome.Rejected != nil {
		return
	}
	// The agent sees only a reset, so it cannot pass the request on.
	caller.NoteRequest(id, fmt.Sprintf("refused: %s\nallow it from another terminal with: procura approve %s --always", request.Summary, id))
}

func (t *Tunnel) request(kind store.RequestKind) (store.Request, approval.Shown) {
	r, address := t.run, loggable(t.to.Address())
	request := newRequest(kind, r, []policy.Need{t.need})
	request.Host, request.Summary, request.Digest = address, "TCP connection to "+address, key(t.need.Action, t.to.Address())
	if authority, err := r.Authority(time.Now()); err == nil {
		request.AfterUntrustedRead, request.Oversight = authority.Wary, authority.Oversight(t.need)
	}
	request.CallKey = key(r.Agent, r.User, r.Project, request.Digest)
	request.MergeKey = key(string(kind), fmt.Sprint(request.Delegation, request.AfterUntrustedRead, request.Oversight), request.CallKey)
	if r.Unattended {
		leaveForLater(&request)
	}
	return request, approval.Shown{Head: request.Summary + "\nProcura cannot see what passes through it.\n", Wording: wording.Tunnel(address)}
}
