package api

import (
	"context"
	"slices"
	"time"

	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/profile"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/usage"
)

// survey is all that is known of the agents, as one person sees it at one moment.
type survey struct {
	*Server
	person people.Person
	policy *policy.Policy
	record *usage.Record
	grants []policy.Grant
	live   []*run.Run
}

// survey covers one agent, or with no name all.
func (s *Server) survey(ctx context.Context, person people.Person, agent string) (*survey, error) {
	s.Usage.Freshen(ctx)
	record, err := s.Usage.Record(ctx, agent, only(person))
	return &survey{s, person, s.Runs.Policy(), record, s.grantsSeenBy(person), s.runsSeenBy(person)}, err
}

func (v *survey) names() []string {
	names := append(v.policy.AgentNames(), v.record.Agents()...)
	for _, g := range v.grants {
		if g.Agent != policy.AnyAgent {
			names = append(names, g.Agent)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// standing gives an agent that is not declared the connectors that its latest runs had, and those that the next would.
func (v *survey) standing(ctx context.Context, agent string) (*usage.Standing, error) {
	const latestRuns = 20
	standing := &usage.Standing{Policy: v.policy, Principal: policy.Principal{Agent: agent, User: v.person.ID}}
	standing.Grants = slices.DeleteFunc(slices.Clone(v.grants), func(g policy.Grant) bool { return g.Agent != agent })
	if _, declared := v.policy.Agents[agent]; declared {
		return standing, nil
	}
	implied := v.Runs.AdoptedConnectors(v.person.ID, agent, nil)
	for _, c := range v.Connections.Of(v.person.ID) {
		if slices.Contains(implied, c.Connector) {
			standing.Adopt(c.Connector, c.Created)
		}
	}
	runs, err := v.DB.RecentRuns(ctx, store.RunQuery{Person: only(v.person), Agent: agent, Limit: latestRuns})
	for _, r := range runs {
		for _, name := range r.Adopted {
			standing.Adopt(name, r.Started)
		}
	}
	return standing, err
}

func (v *survey) describe(ctx context.Context, standing *usage.Standing) (AgentUse, error) {
	history, err := v.record.Of(ctx, standing.Agent)
	if err != nil {
		return AgentUse{}, err
	}
	a := AgentUse{Name: standing.Agent, Connectors: []string{}, Grants: standing.Grants, Permissions: history.Permissions(standing, time.Now())}
	_, a.Declared = v.policy.Agents[a.Name]
	a.FirstSeen, a.LastSeen = v.record.Seen(a.Name)
	for _, r := range v.live {
		if r.Agent == a.Name {
			a.LiveRuns++
		}
	}
	for _, p := range a.Permissions {
		if p.Unused {
			a.Unused++
		}
		if p.Connector != "" && p.Verdict >= policy.Ask && !slices.Contains(a.Connectors, p.Connector) {
			a.Connectors = append(a.Connectors, p.Connector)
		}
	}
	return a, nil
}

// surveyOne refuses a name that is neither declared, seen nor a coding agent's, which is most likely misspelt.
func (s *Server) surveyOne(ctx context.Context, person people.Person, agent string) (*survey, *usage.Standing, error) {
	v, err := s.survey(ctx, person, agent)
	if err != nil {
		return nil, nil, err
	}
	if coding, ok := profile.For(agent); (!ok || coding.Program != agent) && !slices.Contains(v.names(), agent) {
		return nil, nil, problem.NotFound.Errorf("there is no agent %q; declare it in procura.yaml or run it once, or see `procura agents` for the others", agent)
	}
	standing, err := v.standing(ctx, agent)
	return v, standing, err
}
