package api

import (
	"context"
	"slices"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/secret"
)

// Finished is the reason that a run ends with when its agent exits.
const Finished = "its agent exited"

func (s *Server) startRun(ctx context.Context, in RunSpec, x exchange[RunMessage]) error {
	switch {
	case x.fromRun && x.inside == nil:
		return problem.Forbidden.Errorf("PROCURA_TOKEN is the handle of a run that has ended; start from a shell outside that run")
	case in.Confined && !x.local && !in.Remote:
		return onlyLocal("confining a run that is not remote")
	case in.Agent == "" && !x.fromRun && !x.person.Administers():
		return problem.Forbidden.Errorf("a member runs only the agents that procura.yaml declares; name one with --agent")
	}
	spec := run.Spec{
		Agent: in.Agent, Program: in.Program, Task: in.Task, User: x.person.ID, Project: in.Project,
		TTL: in.TTL, Secrets: map[string]secret.Value{}, Passed: in.Passed, Parent: x.inside, Confined: in.Confined, Unattended: in.Unattended, Accounts: in.Accounts,
	}
	if in.MCPServer != "" && in.MCPServer != connector.OwnServer {
		if _, err := s.findMCPServer(in.MCPServer); err != nil {
			return err
		}
		spec.Connectors = []string{in.MCPServer}
	}
	for _, name := range in.Servers {
		if _, err := s.findMCPServer(name); err != nil {
			return err
		}
	}
	spec.Servers = in.Servers
	for variable, value := range in.Secrets {
		spec.Secrets[variable] = value.Value
	}
	if err := watch(&spec, in); err != nil {
		return err
	}
	if party, counted := x.starter(); counted {
		if over := s.Runs.Shares.Of(party).Spend(fair.Starts); over != nil {
			return problem.Forbidden.Errorf("%w Wait a little.", over)
		}
	}
	if spec.Remote = in.Remote; in.Remote && (in.TTL <= 0 || spec.TTL > remoteLife) {
		spec.TTL = remoteLife
	}
	if x.job != nil {
		if err := fitToJob(&spec, x.job); err != nil {
			return err
		}
	}
	started, err := s.Runs.Start(ctx, spec)
	if err != nil {
		return err
	}
	r := started.Run
	if spec.TTL <= 0 && x.process != 0 {
		s.launchers.LoadOrStore(x.process, r) // a launcher also holds the runs that are nested in its own
		defer s.launchers.CompareAndDelete(x.process, r)
	}
	err = x.sendNow(RunMessage{Started: s.describeStart(started)})
	if spec.TTL > 0 && err == nil {
		return nil
	}
	defer s.Runs.EndQuietly(r, "its launcher went away")
	for err == nil {
		select {
		case notice := <-r.Notices:
			err = x.sendNow(RunMessage{Notice: notice})
		case <-r.Context().Done():
			return x.send(RunMessage{Ended: s.summarize(ctx, r)})
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return err
}

func (s *Server) describeStart(started run.Started) *RunStarted {
	status := s.Host.Status()
	reply := &RunStarted{
		Run: started.Run.Run, Handle: Secret{started.Handle}, Files: s.Host.AgentFiles(), Notes: started.Notes,
		URL: status.URL, Proxy: status.Proxy, ProxyTLS: status.Listeners.TLS,
	}
	if reply.Confined {
		reply.Through(status.Listeners.FromSandbox())
	}
	return reply
}

func tally(r *run.Run) *RunSummary {
	return &RunSummary{Allowed: r.Allowed.Load(), Refused: r.Refused.Load(), Thwarted: r.Thwarted(), Leaks: r.Leaks()}
}

func (s *Server) summarize(ctx context.Context, r *run.Run) *RunSummary {
	s.Networks.Close(r.ID) // so that what was still queued is counted
	summary := tally(r)
	summary.Reason = context.Cause(r.Context()).Error()
	if s.Node != nil && s.Node.Current() && !r.Remote { // a remote launcher adds the replicas up itself
		calls := s.countCalls(ctx, r)[r.ID]
		summary.Allowed, summary.Refused = calls.Allowed, calls.Refused
	}
	if raised := r.Requests(); len(raised) > 0 || r.Remote {
		// Without the queue the counts are still worth having.
		pending, _ := s.Queue.Pending(ctx)
		summary.Pending = slices.DeleteFunc(pending, func(e approval.Entry) bool { return !slices.Contains(raised, e.ID) && (!r.Remote || e.Run != r.ID) })
	}
	return summary
}

// liveRun finds a run. One that the viewer may not see looks like none.
func (s *Server) liveRun(viewer people.Person, id string) (*run.Run, error) {
	r, ok := s.Runs.Find(id)
	if !ok || !viewer.Sees(r.Person()) {
		return nil, problem.NotFound.Errorf("there is no live run %q; `procura runs` lists them", id)
	}
	return r, nil
}

func (s *Server) runsSeenBy(viewer people.Person) []*run.Run {
	return slices.DeleteFunc(s.Runs.Live(), func(r *run.Run) bool { return !viewer.Sees(r.Person()) })
}

func (s *Server) endRun(ctx context.Context, in EndRun, x exchange[None]) error {
	r, err := s.liveRun(x.person, in.ID)
	switch {
	case err != nil && x.job == nil && !x.fromRun:
		if ended, failure := s.Runs.EndResting(ctx, in.ID, x.person.Sees, "revoked by "+x.person.ID); ended || failure != nil {
			return failure
		}
		return err
	case err != nil:
		return err
	case x.job != nil && !x.started(r):
		return problem.Forbidden.Errorf("a CI job ends only its own runs")
	case x.fromRun && r != x.inside && !isParent(x.inside, r):
		return errInsideRun
	case !in.Finished || !x.started(r):
		return s.Runs.End(r, "revoked by "+x.person.ID)
	}
	s.Networks.Close(r.ID) // while the run lives, so that what the agent sent last is still carried
	return s.Runs.End(r, Finished)
}

func (s *Server) listRuns(ctx context.Context, _ None, x exchange[RunInfo]) error {
	var runs []RunInfo
	live := s.runsSeenBy(x.person)
	calls := s.countCalls(ctx, live...)
	for _, r := range live {
		info := RunInfo{Run: r.Run, Allowed: calls[r.ID].Allowed, Refused: calls[r.ID].Refused}
		info.Placeholders, info.Expires = nil, s.Mandates.Deadline(r)
		runs = append(runs, info)
	}
	return x.sendAll(runs)
}
