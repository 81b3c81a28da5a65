package api

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
)

func (s *Server) view(p *policy.Policy, person string, q PolicyQuery) *policy.View {
	return p.For(policy.Principal{Agent: q.Agent, User: person, Project: q.Project}, s.Runs.AdoptedConnectors(person, q.Agent, q.Variables), time.Now())
}

// listAgents describes the named agent, declared or not, or with no name each declared one.
func (s *Server) listAgents(_ context.Context, in ByID, x exchange[AgentInfo]) error {
	if x.job != nil && (x.inside == nil || in.ID == "") {
		in.ID = x.job.Agent
	}
	p, names := s.Runs.Policy(), []string{in.ID}
	if in.ID == "" {
		names = p.AgentNames()
	}
	agents := make([]AgentInfo, len(names))
	for i, name := range names {
		agents[i] = AgentInfo{Name: name, Sandbox: p.Sandbox.With(p.Agents[name].Sandbox), Terms: p.Terms(name)}
	}
	return x.sendAll(agents)
}

func (s *Server) showPolicy(ctx context.Context, q PolicyQuery, x exchange[PolicyLine]) error {
	p, agents := s.Runs.Policy(), []string{q.Agent}
	if q.Agent == "" {
		agents = p.AgentNames()
		for _, grant := range s.grantsSeenBy(x.person) {
			agents = append(agents, grant.Agent)
		}
		slices.Sort(agents)
	}
	s.Usage.Freshen(ctx)
	record, err := s.Usage.Record(ctx, q.Agent, only(x.person))
	if err != nil {
		return err
	}
	var lines []PolicyLine
	for _, q.Agent = range slices.Compact(agents) {
		history, err := record.Of(ctx, q.Agent)
		if err != nil {
			return err
		}
		view := s.view(p, x.person.ID, q)
		for _, line := range view.Lines() {
			lines = append(lines, lineOf(view, line, history.LastUsed(line.Subject)))
		}
	}
	return x.sendAll(lines)
}

// lineOf adds to a verdict what the agent's claims say of it.
func lineOf(view *policy.View, line policy.Line, lastUsed time.Time) PolicyLine {
	if line.Verdict >= policy.Ask && policy.Oversees(view.Oversight(), line.Need) {
		line.Ruling = policy.OversightRuling
	}
	return PolicyLine{Agent: view.Agent, Line: line, LastUsed: lastUsed, Limits: view.Limits(line.Need), Purposes: view.Purposes(line.Need)}
}

func (s *Server) checkPolicy(ctx context.Context, in Check, x exchange[CheckResult]) error {
	who := policy.Principal{Agent: in.Agent, User: x.person.ID, Project: in.Project}
	if err := policy.CheckAgentName(in.Agent); err != nil {
		return err
	}
	authority, err := s.Runs.Preview(who, s.Runs.AdoptedConnectors(x.person.ID, in.Agent, in.Variables), in.Task)
	if err != nil {
		return err
	}
	_, declared := authority.Policy.Agents[in.Agent]
	result := CheckResult{Verdict: policy.Deny, Declared: declared, Permissions: []string{}}
	call, err := s.classifyCheck(authority, in)
	if err != nil {
		return err
	} else if call.fault != nil {
		result.Reason = call.fault.Error()
		return x.send(result)
	}
	needs, class, to, r := call.needs, call.class, call.to, call.r
	finding := s.Broker.Check(ctx, authority, needs, class, to, r)
	result.Verdict, result.Reason, result.Needs = finding.Verdict, finding.Source, finding.Needs
	if finding.Broken != nil {
		result.Constraint = finding.Broken.Cause
	}
	for _, need := range needs {
		_, view := authority.Decide(need)
		result.Limits, result.Purposes = append(result.Limits, view.Limits(need)...), view.Purposes(need)
		if !slices.Contains(result.Permissions, need.Permission) {
			result.Permissions = append(result.Permissions, need.Permission)
		}
	}
	if class != nil && broker.DeclinesUpgrade(class, result.Verdict) {
		result.Verdict, result.UsePost = min(result.Verdict, policy.Deny), true
	}
	if class != nil && class.Connector != nil {
		c := class.Connector
		result.Connector = c.Name
		result.Unconnected = len(c.Auth) > 0 && !c.Anonymous && !s.isConnected(x.person.ID, c.Name) && !slices.Contains(s.Runs.AdoptedConnectors(x.person.ID, in.Agent, in.Variables), c.Name)
	}
	return x.send(result)
}

func classifyWhole(authority *run.Authority, to origin.Origin, r *http.Request) ([]policy.Need, *classify.Call, error) {
	p := authority.Policy
	if tunnel := policy.NeedTunnel(to); to.TLS && !p.Catalogue.OwnsHost(to.Host) && authority.Offers(tunnel) {
		return []policy.Need{tunnel}, nil, nil
	}
	class, err := classify.Head(p.Catalogue, to, r)
	if err != nil {
		return nil, nil, err
	}
	if class.Telemetry {
		return nil, nil, errors.New("telemetry is never sent")
	}
	if err := class.Inspect(r); err != nil {
		return nil, nil, fmt.Errorf("%w (where the verdict depends on the body, give one with --data)", err)
	}
	needs := broker.Needs(class, to)
	return needs, class, broker.NoteArguments(authority, class, needs)
}

func (in Check) request() (*http.Request, origin.Origin, error) {
	in.URL = origin.WithScheme(in.URL)
	r, err := http.NewRequest(strings.ToUpper(in.Method), in.URL, bytes.NewReader(in.Body))
	if err == nil && (r.URL.Scheme == "ws" || r.URL.Scheme == "wss") {
		r.URL.Scheme = strings.Replace(r.URL.Scheme, "ws", "http", 1)
		r.Header["Connection"], r.Header["Upgrade"] = []string{"Upgrade"}, []string{"websocket"}
	}
	if err != nil || r.URL.Scheme != "https" && r.URL.Scheme != "http" {
		return nil, origin.Origin{}, fmt.Errorf("%q and %q are not a method and an http or https URL (or ws or wss, for a WebSocket)", in.Method, in.URL)
	}
	if in.ContentType != "" {
		r.Header.Set("Content-Type", in.ContentType)
	}
	to, err := origin.Parse(r.URL.Host, r.URL.Scheme == "https")
	return r, to, err
}
