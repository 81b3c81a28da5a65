package skill

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/meter"
)

// The limits, each for one minute.
const (
	maxRefusals = 300
	maxRequests = 1200
	// requestsPerInvocation raises maxRequests for a skill that allows many invocations.
	requestsPerInvocation = 10
)

// party is whom limits count for: a credential, or else an address. A client's or person's tokens are one party.
func (x *exchange) party() (*meter.Meter, string) {
	switch c := x.caller; {
	case c.Token != nil:
		return &x.known, c.Token.Root().Agent + " " + c.Token.User
	case c.Key != nil:
		return &x.known, c.Key.ID
	}
	return &x.strangers, x.address()
}

// address believes the last hop that a trusted proxy names.
func (x *exchange) address() string {
	peer, _ := netip.ParseAddrPort(x.r.RemoteAddr)
	hops := strings.Join(x.r.Header["X-Forwarded-For"], ",")
	client, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndexByte(hops, ',')+1:]))
	if err == nil && slices.ContainsFunc(x.Proxies, func(p config.Peers) bool { return p.Contains(peer.Addr().Unmap()) }) {
		return meter.Party(client)
	}
	return meter.Party(peer.Addr())
}

// pace counts the request. Only the first refusal of a minute goes into the audit log.
func (x *exchange) pace(m *meter.Meter, name string, limit int, things string) *refusal {
	over, wait := m.Count(name, limit, x.now)
	if over == 0 {
		return nil
	}
	return x.overLimit(wait, limit, things, over > 1)
}

func (x *exchange) overLimit(wait time.Duration, limit int, things string, onRecord bool) *refusal {
	r := x.tooMany(wait, fmt.Sprintf("The limit is %d %s a minute.", limit, things))
	r.onRecord = onRecord
	return r
}

func (x *exchange) paceReading() *refusal {
	m, name := x.party()
	if x.skill == nil {
		return x.pace(m, name, maxRequests, "requests for the index")
	}
	return x.pace(m, name+" read "+x.skill.ID, max(maxRequests, requestsPerInvocation*int(x.skill.Limits.PerCaller)), "requests about this skill")
}

const byOneCaller, ofThisSkill = "invocations by one caller", "invocations of this skill"

// paceInvoking counts the caller first, so that one past its own limit uses up nothing of the skill's.
func (x *exchange) paceInvoking() *refusal {
	m, name := x.party()
	if refused := x.pace(m, name+" invoke "+x.skill.ID, int(x.skill.Limits.PerCaller), byOneCaller); refused != nil {
		return refused
	}
	if x.Node != nil {
		return x.paceReplicas(name)
	}
	return x.pace(&x.invocations, x.skill.ID, int(x.skill.Limits.PerSkill), ofThisSkill)
}

// paceReplicas counts an invocation in budgets, so that its limits hold for all replicas together.
func (x *exchange) paceReplicas(party string) *refusal {
	limit := func(holder string, perMinute int) aap.Limit {
		return aap.Limit{Budget: aap.Budget{Issuer: "published skills", Action: x.skill.ID, Holder: holder}, Rates: aap.Rates{PerMinute: perMinute}}
	}
	limits := []aap.Limit{limit(party, int(x.skill.Limits.PerCaller)), limit("", int(x.skill.Limits.PerSkill))}
	full, err := x.Broker.Budgets.Take(limits, nil, x.now)
	if err != nil {
		return x.explain(err)
	} else if full == nil {
		return nil
	}
	things := byOneCaller
	if full[0].Holder == "" {
		things = ofThisSkill
	}
	earlier, _ := x.invocations.Count(x.skill.ID+" "+full[0].Holder, 1, x.now)
	return x.overLimit(full[0].Wait.Truncate(time.Second)+time.Second, full[0].PerMinute, things, earlier > 0)
}
