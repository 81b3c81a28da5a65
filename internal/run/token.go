package run

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

// ClockSkew is how far another issuer's clock may be ahead. No token is taken past its exp.
const ClockSkew = time.Minute

// Token is a verified access token, and who its holder is to this broker.
type Token struct {
	Claims aap.Claims
	// Audiences are those of the claims, and the broker if one of them is another name for it.
	Audiences []string
	// Agent is the local agent at the top of the chain. Declared is false for that of a client which is not.
	Agent    string
	Declared bool
	// User is a person or a service, and Owner the person who answers for a service.
	User, Owner string
	// From is the run whose handle is at the top of the chain, if there is one.
	From string
	// Foreign is true for another issuer's token, in whose chain no name means a local agent.
	Foreign bool
	// Revoked is asked by EndRevoked.
	Revoked func(*aap.Claims) bool
	// Watch returns a context that ends when the token stops being good. It may be nil.
	Watch func(context.Context) (context.Context, context.CancelFunc)

	// Raw is the token itself, kept only among replicas, where one hands a call on to another.
	Raw secret.Value

	// mark is enough of the token's text to know it again, and too little to use.
	mark string
}

// Token returns the token that the run's calls come with, or nil for a handle.
func (r *Run) Token() *Token { return r.token }

// HasToken reports whether the run's calls come with a token.
func (r *Run) HasToken() bool { return r.token != nil }

// IsService reports whether the token acts for no person.
func (t *Token) IsService() bool { return policy.IsService(t.User) }

// IsIn reports whether some text holds the token.
func (t *Token) IsIn(text string) bool { return strings.Contains(text, t.mark) }

// markOf leaves out the last character, of which base64 has several spellings.
func markOf(raw secret.Value) string {
	const length = 14
	text := raw.Reveal()
	return strings.Clone(text[max(0, len(text)-length-1) : len(text)-1])
}

// authority compiles the token's claims. One with only scopes gets those of the local capabilities that they name.
func (t *Token) authority(local aap.Claims) (*aap.Authority, error) {
	if t.Claims.Capabilities != nil {
		return aap.NewAuthority(t.Claims)
	}
	named := []aap.Capability{{Action: mayAsk}}
	for _, c := range local.Capabilities {
		named = append(named, aap.Capability{Action: c.Action})
	}
	local.Capabilities, local.Context, local.Oversight = named, nil, nil
	return aap.NewAuthority(local)
}

// wanted lists the token's actions, once each and with no constraints. A scope is an action or CONNECTOR:EFFECT.
func (t *Token) wanted(file policy.File) []aap.Capability {
	var actions []string
	for _, c := range t.Claims.Capabilities {
		actions = append(actions, policy.CanonicalAction(c.Action))
	}
	if t.Claims.Capabilities == nil {
		for scope := range strings.FieldsSeq(t.Claims.Scope) {
			actions = append(actions, file.ActionsOf(scope)...)
		}
	}
	wanted := []aap.Capability{}
	for _, action := range slices.Compact(slices.Sorted(slices.Values(actions))) {
		wanted = append(wanted, aap.Capability{Action: action})
	}
	return wanted
}

// adopted names the connectors that an undeclared agent has by the consent behind its token.
func (t *Token) adopted(file policy.File) (names []string) {
	if t.Declared {
		return nil
	}
	for _, c := range file.Catalogue.All() {
		if slices.ContainsFunc(t.Claims.Capabilities, func(held aap.Capability) bool { return policy.Names(c, held.Action) }) {
			names = append(names, c.Name)
		}
	}
	return names
}

// link is one holder in a token's chain.
type link struct {
	store.Run
	holder string
	issued int64
}

// chain describes the runs of the token's holders below from, which may be nil.
// Their IDs do not depend on the token, so that a renewed one carries on where the last left off.
func (t *Token) chain(file policy.File, from *Run) []link {
	c := &t.Claims
	holders, issued := []string{t.Agent}, map[int]int64(nil)
	if d := c.Delegation; d != nil && d.Depth > 0 {
		holders, issued = append(holders, d.Chain[1:]...), d.IssuedAtDepth
	}
	last, first := store.Run{Agent: t.Agent, Declared: t.Declared, Task: cmp.Or(c.Task.Purpose, policy.NoPurpose), User: t.User, Owner: t.Owner}, 0
	if from != nil {
		last, first = from.Run, len(from.Actor.Delegation)
	}
	last.Replica, last.Brought = "", false
	var links []link
	for depth := first; depth < len(holders); depth++ {
		sum := sha256.Sum256(fmt.Appendf(nil, "%q", []string{last.ID, c.Issuer, c.Subject, t.User, c.Task.ID, last.Task, holders[depth]}))
		last.Parent, last.ID, last.Issuer = last.ID, fmt.Sprintf("run_%x", sum[:12]), c.Issuer
		last.Started, last.Expires, last.Confined, last.Resumable, last.HandleHash, last.Placeholders = time.Now(), time.Time{}, false, false, nil, nil
		// A holder that is no declared agent works under the policy of the one above it.
		if _, declared := file.Agents[holders[depth]]; declared && depth > 0 && !t.Foreign {
			last.Agent, last.Declared = holders[depth], true
		}
		links = append(links, link{last, holders[depth], cmp.Or(issued[depth], c.IssuedAt)})
	}
	return links
}

// predates reports whether the token is void because a person ended the run of one of its holders at some time.
// Another issuer does not learn of that and would renew it, so there the task stays ended.
func (t *Token) predates(l link, ended time.Time) bool {
	return !ended.IsZero() && (l.issued <= ended.Unix() || t.Foreign && t.Claims.Task.ID != "")
}
