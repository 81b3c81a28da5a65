package faults_test

import (
	"fmt"
	"slices"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/rotation"
	"github.com/procura-broker/procura/internal/store"
)

// compareOverCrash requires that memory has kept up with a write that took effect despite its error.
func (r *rig) compareOverCrash(n replica) {
	was := r.listings()
	r.restart(n)
	is := r.listings()
	for _, line := range slices.Concat(was, is) {
		if before, after := slices.Contains(was, line), slices.Contains(is, line); before != after {
			r.broke(agrees, "%s: before %t, after %t", line, before, after)
		}
	}
	r.counts[agrees]++
}

// listings has a line for each thing that a broker keeps in memory, and that is to outlast it.
func (r *rig) listings() []string {
	return slices.Concat(
		list(r, api.ListRuns, func(run api.RunInfo) (string, bool) {
			return fmt.Sprintln(run.ID, run.Task, run.Expires.UnixMilli()), run.Resumable && !run.Remote
		}),
		list(r, api.ListMandates, func(m api.MandateUse) (string, bool) { return m.ID, m.Agents != nil }), // with none it is being revoked
		list(r, api.ListGrants, func(g policy.Grant) (string, bool) { return g.ID, true }),
		list(r, api.ListConnections, func(c api.ConnectionUse) (string, bool) { return c.ID, true }),
		list(r, api.ListConnectors, func(c api.Connector) (string, bool) { return c.Name, true }),
		list(r, api.ListMCPServers, func(s api.MCPServer) (string, bool) { return fmt.Sprintln(s.Name, s.Permissions, s.Waiting), true }),
		list(r, api.ListSkillSources, func(s api.SkillSource) (string, bool) { return fmt.Sprintln(s.Name, s.Approved, s.Waiting), true }),
		list(r, api.ListSkillKeys, func(k store.SkillKey) (string, bool) { return k.ID, true }),
		list(r, api.ListClients, func(c api.OAuthClient) (string, bool) { return fmt.Sprintln(c.ID, c.Unused), true }),
		list(r, api.ListPeople, func(p people.Person) (string, bool) { return fmt.Sprintln(p.ID, p.Role, p.Disabled), true }),
		list(r, api.ListAllKeys, func(k rotation.Key) (string, bool) { return fmt.Sprintln(k.Kind, k.ID), true }),
	)
}

func list[In, Out any](r *rig, op api.Operation[In, Out], describe func(Out) (line string, lasts bool)) (lines []string) {
	var items []Out
	_ = r.insist(func() (err error) { // noted as not serving
		items, err = op.All(r.t.Context(), r.pick().API(), *new(In))
		return err
	})
	for _, item := range items {
		if line, lasts := describe(item); lasts {
			lines = append(lines, fmt.Sprintf("%T %q", item, line))
		}
	}
	return lines
}
