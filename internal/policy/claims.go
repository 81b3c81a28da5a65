package policy

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/origin"
)

const defaultMaxDepth = 3

// TraceID ties the calls of a task together, in the shape of W3C Trace Context.
func TraceID(task string) string {
	sum := sha256.Sum256([]byte(task))
	return hex.EncodeToString(sum[:16])
}

// Context is AAP's context as the file spells it.
type Context struct {
	NetworkZone    string  `yaml:"network_zone"`
	TimeWindow     *Window `yaml:"time_window"`
	GeoRestriction string  `yaml:"geo_restriction"`
	Environment    string  `yaml:"environment"`
}

// JoinContext adds a sub-agent's own restrictions to those that it inherits. It returns false if no call can meet both.
func JoinContext(inherited, own *aap.Context) (*aap.Context, bool) {
	if inherited == nil || own == nil {
		return cmp.Or(inherited, own), true
	}
	during := func(c *aap.Context) aap.Capability {
		return aap.Capability{Action: aap.WebRead, Constraints: aap.Constraints{TimeWindow: c.TimeWindow}}
	}
	overlap, overlaps := aap.Narrow(during(inherited), during(own))
	both := *inherited
	both.TimeWindow, both.NetworkZone, both.GeoRestriction = overlap.Constraints.TimeWindow, cmp.Or(both.NetworkZone, own.NetworkZone), cmp.Or(both.GeoRestriction, own.GeoRestriction)
	return &both, overlaps && both.NetworkZone == cmp.Or(own.NetworkZone, both.NetworkZone) && both.GeoRestriction == cmp.Or(own.GeoRestriction, both.GeoRestriction)
}

// Audit is what a token tells other services about logging. The broker's own log is the same for every agent.
type Audit struct {
	LogLevel            string   `yaml:"log_level" json:"log_level,omitempty" case:"lower"`
	RetentionPeriod     *int     `yaml:"retention_period" json:"retention_period,omitempty"`
	ComplianceFramework []string `yaml:"compliance_framework" json:"compliance_framework,omitempty"`
	PIILogging          string   `yaml:"pii_logging" json:"pii_logging,omitempty"`
}

// Wish asks which claims an agent may have.
type Wish struct {
	Principal
	// Adopted names the connectors of an agent that is not declared.
	Adopted []string
	Task    aap.Task
	// Capabilities are those that are wanted. Nil: all that the policy allows or asks about.
	Capabilities []aap.Capability
	// Outside holds the actions of the audience, if that is a service which checks tokens itself.
	Outside []string
}

// Claims returns as much of a wish as the policy permits, which may be no capability at all.
// The issuer adds the claims of a JWT. An error is an *aap.Error.
func (p *Policy) Claims(w Wish, now time.Time) (_ aap.Claims, err error) {
	if w.Task.Purpose, err = p.Purpose(w.Agent, w.Task.Purpose); err != nil {
		return aap.Claims{}, &aap.Error{Status: http.StatusForbidden, Code: aap.CodeTaskMismatch, Description: "the task's purpose is not one of the agent's; name one that procura.yaml gives it", Cause: err.Error()}
	}
	for _, c := range w.Capabilities {
		if err := c.Check(); err != nil {
			return aap.Claims{}, &aap.Error{Status: http.StatusBadRequest, Code: "invalid_request", Description: faultOf(err).Error()}
		}
	}
	return p.For(w.Principal, w.Adopted, now).ForTask(w.Task.Purpose).Claims(w.Task, w.Capabilities, w.Outside), nil
}

// Claims is Policy.Claims for well-formed capabilities.
func (v *View) Claims(task aap.Task, wanted []aap.Capability, outside []string) aap.Claims {
	claims := v.Standing(task)
	var needs []Need
	offers := v.offers(outside)
	grant := func(o offer, want aap.Capability) {
		if want.Constraints.Arguments != nil {
			want.Constraints.Arguments = v.spell(o.Need, want.Constraints.Arguments, false)
		}
		held, ok := v.Constrain(aap.Capability{Action: o.Action, Constraints: aap.Constraints{DomainsAllowed: o.domains}}, o.Need)
		if held, both := aap.Narrow(held, want); ok && both {
			claims.Capabilities, needs = append(claims.Capabilities, held), append(needs, o.Need)
		}
	}
	if wanted == nil {
		for _, o := range offers.list {
			grant(o, aap.Capability{Action: o.Action})
		}
	}
	for _, want := range wanted {
		if i, ok := offers.position[CanonicalAction(want.Action)]; ok {
			grant(offers.list[i], want)
		}
	}
	claims.Oversight = spellOut(v.Oversight(), needs)
	return claims
}

// Standing returns the claims that do not depend on what is granted.
func (v *View) Standing(task aap.Task) aap.Claims {
	a, operator := &v.agent, "user:"+v.User
	if IsService(v.User) {
		operator = v.User
	}
	claims := aap.Claims{
		Agent: aap.Agent{
			ID: v.Agent, Type: cmp.Or(a.Type, "llm-autonomous"), Operator: cmp.Or(a.Operator, operator),
			Model: aap.Model{ID: a.Model}, Runtime: aap.AgentRuntime{Environment: a.Runtime},
		},
		Task:       task,
		Delegation: &aap.Delegation{MaxDepth: v.MaxDepth(), Chain: []string{v.Agent}},
	}
	if c := a.Context; c != nil {
		claims.Context = &aap.Context{NetworkZone: c.NetworkZone, TimeWindow: c.TimeWindow.claim(), GeoRestriction: strings.ToUpper(c.GeoRestriction), Environment: c.Environment}
	}
	if log := a.Audit; log != nil {
		claims.Audit = &aap.Audit{
			TraceID: TraceID(task.ID), TraceIDScope: "task", LogLevel: log.LogLevel, RetentionPeriod: log.RetentionPeriod,
			ComplianceFramework: log.ComplianceFramework, PIILogging: log.PIILogging,
		}
	}
	return claims
}

// MaxDepth is how many levels of sub-agents the agent may have below it.
func (v *View) MaxDepth() int { return *cmp.Or(v.agent.MaxDepth, new(defaultMaxDepth)) }

// offer is an action that the policy allows or asks about, on these domains if it is about hosts.
type offer struct {
	Need
	domains []string
}

type offers struct {
	list     []offer
	position map[string]int
}

func (o *offers) add(n Need) *offer {
	i, ok := o.position[n.Action]
	if !ok {
		i = len(o.list)
		o.position[n.Action], o.list = i, append(o.list, offer{Need: n})
	}
	return &o.list[i]
}

func (v *View) offers(outside []string) offers {
	all := offers{position: map[string]int{}}
	// A connector's permission of the same name grants nothing there: no outside service would ask where the verdict says to.
	// For an agent that is not declared, the person's consent is all the policy that there is.
	outside = slices.DeleteFunc(slices.Clone(outside), func(action string) bool {
		return v.isDeclared && !anyCovers(v.agent.OutsideActions, outsideNeed(action))
	})
	for _, line := range v.Lines() {
		if line.Verdict < Ask || outside != nil && !slices.ContainsFunc(outside, func(a string) bool { return SameAction(a, line.Action) }) {
			continue
		}
		if o := all.add(line.Need); line.Connector == "" {
			// A domain in a claim covers its subdomains and every port; the policy is the narrower of the two.
			host, _ := origin.ParsePattern(line.Target)
			if !slices.Contains(o.domains, host.Host) {
				o.domains = append(o.domains, host.Host)
			}
		}
	}
	for _, action := range outside {
		if n := outsideNeed(action); v.serves(n) {
			all.add(n)
		}
	}
	return all
}

// CheckClaims refuses an agent whose claims no token could carry.
func (f File) CheckClaims(agent string) error {
	v := &View{Principal: Principal{Agent: agent}, agent: f.Agents[agent]}
	claims := v.Standing(aap.Task{ID: agent, Purpose: NoPurpose})
	claims.Issuer, claims.Subject, claims.Audience, claims.ID, claims.IssuedAt, claims.ExpiresAt = "urn:procura", agent, aap.Audience{agent}, agent, 1, 1
	claims.Oversight, claims.Capabilities = spellOut(v.Oversight(), nil), []aap.Capability{{Action: aap.WebRead}}
	for _, action := range v.agent.OutsideActions {
		if (aap.Capability{Action: action}).Check() != nil {
			return fmt.Errorf("%q in outside_actions is not an action such as cms.publish", action)
		}
	}
	if _, err := aap.NewAuthority(claims); err != nil {
		return errors.New(strings.NewReplacer("delegation.", "", "agent.", "").Replace(faultOf(err).Error()))
	}
	if v.agent.Context != nil {
		return v.agent.Context.TimeWindow.check()
	}
	return nil
}

func isDottedAction(name string) bool {
	return strings.Contains(name, ".") && aap.Capability{Action: name}.Check() == nil
}
