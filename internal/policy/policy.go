package policy

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/procura-broker/procura/internal/connector"
)

// File is the declared half of a policy.
type File struct {
	Catalogue *connector.Catalogue
	Agents    map[string]Agent
	// Sandbox widens the sandbox of every agent.
	Sandbox Sandbox
	// Places label hosts, the most specific first.
	Places []Place
	// Declared names the text of Agents in the audit log.
	Declared string
	// Digest changes whenever any of the above does.
	Digest string
}

// Basis is the value that a new grant on n must carry.
func (f File) Basis(agent string, n Need) string { return f.Agents[agent].says(n).basis() }

// Lapsed reports whether the file has changed its word on g's subject, or what that subject is, since g was made.
// A limit never lapses, as that would loosen the policy.
func (f File) Lapsed(g Grant) bool {
	return g.Kind != Limiting && (!f.Defines(g.Need) || f.BasisOf(g) != g.Basis)
}

// BasisOf is Basis for a grant of any kind.
func (f File) BasisOf(g Grant) string {
	if g.Kind == Exception {
		return f.Basis(g.Agent, g.Need) + f.Agents[g.Agent].limitsBasis(g.Need)
	}
	return f.Basis(g.Agent, g.Need)
}

// Defines reports whether n's permission still exists, with the effect that n has.
func (f File) Defines(n Need) bool {
	if n.Connector == "" {
		return true
	}
	c, ok := f.Catalogue.Get(n.Connector)
	if !ok || n.Permission == connector.Unknown {
		return ok
	}
	p, ok := c.Permission(n.Permission)
	return ok && p.Effect == n.Effect
}

// AgentNames lists the declared agents.
func (f File) AgentNames() []string { return slices.Sorted(maps.Keys(f.Agents)) }

// Policy is the file together with the grants. It never changes; a change makes a new Policy.
type Policy struct {
	File
	// Version names this file and set of grants in the audit log. It starts with Declared.
	Version string
	grants  map[string][]*Grant
}

// New compiles a policy.
func New(file File, grants []Grant) *Policy {
	p := &Policy{File: file, grants: map[string][]*Grant{}}
	hash := sha256.New()
	fmt.Fprintln(hash, file.Digest)
	for _, g := range grants {
		if !file.Lapsed(g) {
			p.grants[g.Agent] = append(p.grants[g.Agent], &g)
			fmt.Fprintln(hash, g.ID)
		}
	}
	p.Version = file.Declared + "." + hex.EncodeToString(hash.Sum(nil)[:4])
	return p
}

// For returns the policy as it applies to who at now.
// An agent that is not declared has its model's connector and the adopted ones.
func (p *Policy) For(who Principal, adopted []string, now time.Time) *View {
	agent, declared := p.Agents[who.Agent]
	v := &View{Principal: who, catalogue: p.Catalogue, agent: agent, isDeclared: declared, grants: map[Subject][]*Grant{}}
	if !declared {
		for _, c := range p.Catalogue.All() {
			if slices.Contains(adopted, c.Name) || slices.Contains(c.ModelOf, who.Agent) {
				v.implied = append(v.implied, c.Name)
			}
		}
	}
	for _, g := range inOrder(p.grants[who.Agent], p.grants[AnyAgent]) {
		if !g.reaches(who) || g.Expired(now) {
			continue
		}
		// A grant for all agents was not made in the light of what the file says about this one.
		if g.Agent == AnyAgent && agent.says(g.Need).stated {
			continue
		}
		if g.Kind != "" {
			v.bounds = append(v.bounds, g)
		} else if pattern, ok := g.pattern(); ok {
			v.patterns = append(v.patterns, patternGrant{g, pattern})
		} else {
			v.grants[g.Subject], v.conditional = append(v.grants[g.Subject], g), v.conditional || g.Arguments != nil
		}
		if !g.Expires.IsZero() && (v.Until.IsZero() || g.Expires.Before(v.Until)) {
			v.Until = g.Expires
		}
	}
	return v
}

// inOrder joins two lists of grants, oldest first.
func inOrder(a, b []*Grant) []*Grant {
	all := slices.Concat(a, b)
	slices.SortStableFunc(all, func(a, b *Grant) int { return a.Created.Round(0).Compare(b.Created) })
	return all
}

// IsSource reports whether n is the need to read from a package source that is open for who.
func (p *Policy) IsSource(who Principal, n Need) bool {
	return slices.ContainsFunc(p.grants[AnyAgent], func(g *Grant) bool { return g.Subject == n.Subject && g.reaches(who) })
}

// Implies reports whether g would add nothing: the policy is as loose in all of g's scope, and for as long.
func (p *Policy) Implies(g Grant, adopted []string) bool {
	const forever = 1000 // years
	last := g.Expires.Add(-time.Nanosecond)
	if g.Expires.IsZero() {
		last = g.Created.AddDate(forever, 0, 0)
	}
	return p.For(g.Reach(), adopted, last).Decide(g.Need).Verdict >= g.Verdict
}
