package config

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
)

const maxPurpose = 256

// checkLimits checks all that goes into an agent's claims.
func (c *Config) checkLimits(file policy.File, name string) error {
	agent := c.Agents[name]
	var faults []error
	blame := func(err error, keys ...string) {
		if err != nil {
			faults = append(faults, c.Blame(err, append([]string{"agents", name}, keys...)...))
		}
	}
	if agent.Constraints != nil {
		blame(agent.Constraints.Check(), "constraints")
	}
	for _, on := range slices.Sorted(maps.Keys(agent.PermissionConstraints)) {
		blame(cmp.Or(file.CheckSelector(name, on), agent.PermissionConstraints[on].Check()), "permission_constraints", string(on))
	}
	for _, on := range slices.Sorted(maps.Keys(agent.Arguments)) {
		blame(file.CheckAllowed(name, on, agent.Arguments[on]), "arguments", string(on))
	}
	for _, purpose := range slices.Sorted(maps.Keys(agent.Purposes)) {
		if purpose == "" || utf8.RuneCountInString(purpose) > maxPurpose {
			blame(errors.New("a purpose has 1 to 256 characters"), "purposes")
		}
		for _, selector := range agent.Purposes[purpose] {
			blame(file.CheckSelector(name, selector), "purposes", purpose)
		}
	}
	if o := agent.Oversight; o != nil {
		for _, selector := range o.RequiresHumanApprovalFor {
			blame(file.CheckSelector(name, policy.Selector(selector)), "oversight", "requires_human_approval_for")
		}
		for _, selector := range o.NotifyOn {
			blame(file.CheckSelector(name, policy.Selector(selector)), "oversight", "notify_on")
		}
	}
	blame(file.CheckClaims(name))
	return cmp.Or(faults...)
}

// places returns the labels under upstreams, the most specific first.
func (c *Config) places() ([]policy.Place, error) {
	var places []policy.Place
	for _, host := range slices.Sorted(maps.Keys(c.Upstreams)) {
		if labels := c.Upstreams[host].Labels; labels != nil {
			pattern, err := origin.ParsePattern(host)
			if err = cmp.Or(err, labels.Check()); err != nil {
				return nil, c.Blame(err, "upstreams", host)
			}
			places = append(places, policy.Place{Hosts: pattern, Labels: labels.Canonical()})
		}
	}
	slices.SortStableFunc(places, func(a, b policy.Place) int {
		return cmp.Or(cmp.Compare(len(b.Hosts.Host), len(a.Hosts.Host)), cmp.Compare(b.Hosts.Port, a.Hosts.Port))
	})
	return places, nil
}
