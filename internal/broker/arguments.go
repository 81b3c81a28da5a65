package broker

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
)

// argumentSearch gives a call's needs the values of the arguments that its authority speaks of.
type argumentSearch struct {
	authority *run.Authority
	class     *classify.Call
	// forPerson also finds the connector's targets, since a person is to be asked.
	forPerson bool
	// denied spares the service the lookups that would only inform that person.
	denied bool
	// resolve returns what a reference stands for, or nothing if the service does not tell.
	resolve func(*classify.Call, *connector.Target, classify.Reference) []string
}

// NoteArguments gives needs their arguments without asking any service what an ID stands for.
func NoteArguments(authority *run.Authority, class *classify.Call, needs []policy.Need) (err error) {
	s := argumentSearch{authority: authority, class: class, resolve: unresolved}
	for i := 0; i < len(needs) && err == nil; i++ {
		needs[i].Arguments, err = s.valuesOf(needs[i])
	}
	return err
}

func unresolved(*classify.Call, *connector.Target, classify.Reference) []string { return nil }

// valuesOf fails only for an argument that is limited. Any other that cannot be read is left out, and so admits nothing.
func (s argumentSearch) valuesOf(need policy.Need) (values policy.Values, _ error) {
	service, known := s.authority.Policy.Catalogue.Get(need.Connector)
	if ruling, _ := s.authority.Decide(need); !known || ruling.Verdict == policy.Never {
		return nil, nil
	}
	limited, granted := s.authority.Arguments(need)
	deciding := slices.Concat(limited, granted)
	names := slices.Clone(deciding)
	if s.forPerson && need.Permission != connector.Unknown {
		for name, target := range service.Targets() {
			if target.Covers(need.Permission) {
				names = append(names, name)
			}
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		search := s
		if s.denied && !slices.Contains(deciding, name) {
			search.resolve = unresolved
		}
		switch list, err := search.find(service, need, name); {
		case err == nil:
			values = values.With(policy.Values{name: list})
		case slices.Contains(limited, name):
			return nil, err
		}
	}
	return values, nil
}

// find unites the values of every part of the call that has the need.
func (s argumentSearch) find(service *connector.Connector, need policy.Need, name string) (values []string, _ error) {
	permission, mapped := service.Permission(need.Permission)
	if !mapped {
		return []string{connector.Unnamed(need.Target)}, nil
	}
	parts := s.class.Parts
	if parts == nil {
		parts = []*classify.Call{s.class}
	}
	for _, part := range parts {
		if part.Connector.Name != service.Name || !slices.ContainsFunc(part.Needs, func(n classify.Need) bool { return n.Permission != nil && n.Permission.Name == need.Permission }) {
			continue
		}
		found, err := part.Find(permission, name)
		if err != nil {
			return nil, err
		}
		for _, reference := range found.References {
			meant := s.resolve(part, service.Targets()[name], reference)
			if len(meant) == 0 || s.canRewrite(service, reference.Lookup, name) {
				meant = append(slices.Clip(meant), connector.Unnamed(reference.ID))
			}
			found.Values = append(found.Values, meant...)
		}
		if named := slices.DeleteFunc(slices.Clone(found.Values), connector.IsUnnamed); found.Decoded && s.forPerson && len(named) > 0 {
			part.Reveal(name, named)
		}
		values = append(values, found.Values...)
	}
	return values, nil
}

// canRewrite reports whether the agent could, unasked and unlimited, change a draft between its lookup and its sending.
func (s argumentSearch) canRewrite(service *connector.Connector, lookup *connector.Lookup, name string) bool {
	edit, ok := service.Permission(lookup.EditedBy)
	if !ok {
		return false
	}
	need := policy.NeedPermission(service, edit)
	ruling, _ := s.authority.Decide(need)
	limited, _ := s.authority.Arguments(need)
	return ruling.Verdict == policy.Allow && s.authority.Offers(need) && !slices.Contains(limited, name)
}

// findArguments gives the call's needs their arguments anew, since what an ID stands for can change while a person decides.
func (c *call) findArguments(authority *run.Authority) *Refusal {
	if !authority.Limited && !c.forPerson || c.class == nil || c.awaitsContinue {
		return nil
	}
	lookups := lookups{call: c}
	s := argumentSearch{authority, c.class, c.forPerson, c.denied, lookups.resolve}
	for i, need := range c.needs {
		values, err := s.valuesOf(need)
		if err != nil {
			return unclassifiable(err)
		}
		for name, shown := range need.Arguments {
			if now, ok := values[name]; ok && c.shown != nil && !slices.Equal(shown, now) {
				return &Refusal{
					Status: http.StatusConflict, Code: codeInvalidRequest, Description: "What the call acts on has changed.",
					Message: fmt.Sprintf("The %s of this call changed while it waited, so nothing was sent. Retry it.", name),
				}
			}
		}
		c.needs[i].Arguments = values
	}
	// For want of a connection or of lookups, an ID would seem to be outside the limit.
	if slices.ContainsFunc(c.needs, func(n policy.Need) bool { return authority.Beyond(n) != nil }) {
		return lookups.refusal
	}
	return nil
}

// findTargets readies a call to be shown, and gives the open needs of a judgment their arguments.
func (c *call) findTargets(j *judgment) *Refusal {
	authority, refusal := c.authority()
	if refusal != nil || j.onlyDeniedReads {
		return refusal
	}
	c.forPerson, c.denied = true, j.Verdict < policy.Ask && j.beyond == nil
	if refusal := c.findArguments(authority); refusal != nil {
		return refusal
	}
	for i, open := range j.open {
		j.open[i] = c.needs[slices.IndexFunc(c.needs, func(n policy.Need) bool { return n.Subject == open.Subject })]
	}
	c.logArguments()
	return nil
}

var beyondRuling = policy.Ruling{Verdict: policy.Deny, Source: "a limit on arguments"}

// beyondLimit says which argument stops a call. It tells neither what is allowed nor what a lookup has found.
func (r *Refusal) beyondLimit(beyond policy.Values) {
	name := beyond.Names()[0]
	r.Code, r.Description = aap.CodeConstraintViolation, "The call is outside a limit on its arguments."
	r.Claims = &aap.Error{Status: r.Status, Code: r.Code, Cause: "arguments." + name}
	if slices.ContainsFunc(beyond[name], connector.IsUnnamed) {
		r.Message += fmt.Sprintf(" That is limited by %[1]s, and the %[1]s cannot be found in this call. Use an endpoint that names it, if there is one.", name)
	} else {
		r.Message += fmt.Sprintf(" That is limited by %[1]s, and this call's %[1]s is not among those allowed.", name)
	}
}

// targetsKey binds an approval to the recipients that were shown, which a stored draft keeps outside the call's digest.
func (c *call) targetsKey() string {
	var key strings.Builder
	for _, need := range c.needs {
		if service, ok := c.Queue.Grants.Policy().Catalogue.Get(need.Connector); ok {
			for _, name := range slices.Sorted(maps.Keys(service.Targets())) {
				if service.Targets()[name].Kind == connector.MailTarget {
					fmt.Fprintf(&key, "%q", need.Arguments[name])
				}
			}
		}
	}
	return key.String()
}
