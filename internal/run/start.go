package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/ident"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/suggest"
)

// Spec asks for a run.
type Spec struct {
	// Agent must be declared. When it is empty, the run's agent is named after Program.
	Agent, Program      string
	Task, User, Project string
	// TTL is the run's life. With none, whoever starts the run must end it.
	TTL time.Duration
	// Secrets are connectors' variables from the caller's environment. They stay in memory.
	Secrets map[string]secret.Value
	// Watched are further secrets that no request may carry, by name. One that is in PassedValues may be carried.
	Watched      map[string]secret.Value
	PassedValues []secret.Value
	// Connectors, unless nil, are all that an undeclared agent has, in place of those that it would adopt.
	Connectors []string
	// Servers are MCP servers that an undeclared agent has beside those.
	Servers []string
	// Accounts ties connectors to one account each. A run below another keeps that one's.
	Accounts map[string]string
	// Passed names the variables that the agent gets as they are, for the record.
	Passed   []string
	Parent   *Run
	Confined bool
	// Unattended has a call that asks refused at once. It holds for the runs below too.
	Unattended bool
	// Remote, Owner and Job are as in store.Run. A run below another keeps that one's Owner and Job.
	Remote bool
	Owner  string
	Job    map[string]string
	// Create, unless nil, stores the run in place of Store.CreateRun, together with what it must not be without.
	Create func(context.Context, store.Run) error
}

// Started is a new run, with the only copy of its handle.
type Started struct {
	*Run
	Handle secret.Value
	// Notes say which secrets could not be adopted.
	Notes []string
}

const (
	// MaxTask is the most characters in the name of a task.
	MaxTask = 256
	// maxNested is how many live runs one root run may have below it.
	maxNested = 100
)

// Start begins a run.
func (g *Registry) Start(ctx context.Context, spec Spec) (Started, error) {
	current, now := g.Policy(), time.Now()
	record, err := describe(spec, current, now)
	if err = cmp.Or(err, credential.CheckAccounts(spec.Accounts, current.Catalogue)); err != nil {
		return Started{}, err
	}
	started := Started{}
	record.Replica = g.Node.ID()
	started.Handle, record.HandleHash = newHandle()
	r := g.newRun(record, spec.Parent)
	started.Run, r.Program = r, spec.Program
	if spec.Parent != nil {
		nested := &r.Root().nested
		context.AfterFunc(r.ctx, func() { nested.Add(-1) })
		if nested.Add(1) > maxNested {
			r.cancel(nil)
			return Started{}, fmt.Errorf("run %s has reached the limit of %d live runs below it; let one end first", r.Root().ID, maxNested)
		}
		// A sub-agent adopts nothing: a secret that it brings could be a stranger's.
		r.Wallet, r.Resumable = spec.Parent.Wallet, spec.TTL > 0 && spec.Parent.Resumable
	} else {
		var adopted map[string]secret.Value
		adopted, started.Notes = adoptable(spec.Secrets, current)
		r.Adopted = g.AdoptedConnectors(spec.User, r.Agent, slices.Collect(maps.Keys(adopted)))
		if spec.Connectors != nil {
			r.Adopted = spec.Connectors
		}
		r.Adopted = slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Adopted, spec.Servers))))
		r.Wallet = g.Connections.NewWallet(credential.Holder{Person: spec.User, Agent: r.Agent, Accounts: spec.Accounts}, adopted, current.Catalogue, r.view(current, now).Connectors())
		r.Wallet.Watch(spec.Watched, spec.PassedValues)
		r.Resumable, r.Brought = spec.TTL > 0 && len(adopted) == 0, g.Node != nil && r.Wallet.HasBrought()
	}
	r.Placeholders = r.Wallet.Placeholders
	if err := g.register(ctx, r, spec, now); err != nil {
		r.cancel(err)
		return Started{}, err
	}
	return started, nil
}

func (g *Registry) register(ctx context.Context, r *Run, spec Spec, now time.Time) error {
	authority, err := r.Authority(now)
	if err != nil {
		return fmt.Errorf("cannot give the run its claims: %w", err)
	}
	event := audit.Change(r.Actor, "run.start")
	event.PolicyVersion = authority.Policy.Version
	event.Arguments = map[string]string{"parent": r.Parent, "project": r.Project, "adopted": strings.Join(r.Adopted, ","), "unbrokered": strings.Join(spec.Passed, ",")}
	maps.Copy(event.Arguments, r.Job)
	if r.Remote {
		event.Arguments["launcher"] = "remote"
	}
	maps.DeleteFunc(event.Arguments, func(_, value string) bool { return value == "" })
	if err := g.Log.Record(event, audit.Committed); err != nil {
		return fmt.Errorf("cannot record the run: %w", err)
	}
	if err := g.store(context.WithoutCancel(ctx), r, spec.Create); err != nil {
		return fmt.Errorf("cannot store the run: %w", err)
	}
	if err := r.joinTwins(ctx); err != nil {
		g.EndQuietly(r, notStarted)
		return fmt.Errorf("cannot learn what the run has read on other replicas: %w", err)
	}
	if r.parent != nil && r.parent.ctx.Err() != nil {
		return fmt.Errorf("the parent run %s has ended", r.Parent)
	}
	return nil
}

// store makes a new run live, here and on the other replicas.
func (g *Registry) store(ctx context.Context, r *Run, create func(context.Context, store.Run) error) error {
	if !r.isStored() {
		g.admitting.Lock()
		defer g.admitting.Unlock()
		err := g.hold(ctx, r)
		if err == nil {
			g.admit(r)
		}
		return err
	}
	if create == nil {
		create = g.DB.CreateRun
	}
	if err := create(ctx, r.Run); err != nil {
		g.complain(r, g.recordEnd(r, notStarted)) // it may have been stored all the same, and nobody has its handle
		return err
	}
	if g.admit(r); g.Node != nil {
		g.complain(r, g.followRun(ctx, r.ID)) // an end that came at once has not found it here
	}
	return nil
}

func describe(spec Spec, p *policy.Policy, now time.Time) (store.Run, error) {
	if _, declared := p.Agents[spec.Agent]; spec.Agent != "" && !declared {
		return store.Run{}, fmt.Errorf("agent %q is not declared%s (declare it under `agents:` in procura.yaml, or leave out --agent for the defaults)",
			spec.Agent, suggest.Nearest(spec.Agent, p.AgentNames()))
	}
	if utf8.RuneCountInString(spec.Task) > MaxTask {
		return store.Run{}, fmt.Errorf("the task is longer than the limit of %d characters", MaxTask)
	}
	record := store.Run{ID: ident.New("run"), Agent: cmp.Or(spec.Agent, spec.Program), Task: spec.Task, User: spec.User, Project: spec.Project, Confined: spec.Confined, Started: now}
	_, record.Declared = p.Agents[record.Agent]
	record.Remote, record.Owner, record.Job = spec.Remote, spec.Owner, spec.Job
	record.Unattended = spec.Unattended || spec.Parent != nil && spec.Parent.Unattended
	if spec.TTL > 0 {
		record.Expires = now.Add(spec.TTL)
	}
	if parent := spec.Parent; parent != nil {
		if err := parent.mayDelegate(now); err != nil {
			return store.Run{}, err
		}
		record.Parent, record.Task, record.User, record.Project, record.Adopted = parent.ID, parent.Task, parent.User, parent.Project, parent.Adopted
		record.Owner, record.Job = parent.Owner, parent.Job
		if !record.Declared {
			record.Agent, record.Declared = parent.Agent, parent.Declared
		}
		if record.Expires.IsZero() || !parent.Expires.IsZero() && parent.Expires.Before(record.Expires) {
			record.Expires = parent.Expires
		}
	}
	purpose, err := p.Purpose(record.Agent, record.Task)
	switch {
	case err != nil && spec.Parent != nil:
		return store.Run{}, fmt.Errorf("%w (a run inside another keeps its task, %q)", err, record.Task)
	case err != nil:
		return store.Run{}, fmt.Errorf("%w (name one with --task)", err)
	}
	record.Task = cmp.Or(record.Task, purpose)
	return record, policy.CheckAgentName(record.Agent)
}

func (r *Run) mayDelegate(now time.Time) error {
	authority, err := r.Authority(now)
	if err != nil {
		return err
	}
	if d := authority.Claims.Claims().Delegation; d.Depth >= d.MaxDepth {
		return fmt.Errorf("runs can be nested %d deep at most (max_depth)", d.MaxDepth)
	}
	return nil
}

func adoptable(secrets map[string]secret.Value, p *policy.Policy) (adopted map[string]secret.Value, notes []string) {
	adopted = map[string]secret.Value{}
	for _, variable := range slices.Sorted(maps.Keys(secrets)) {
		if _, _, known := p.Catalogue.ByVariable(variable); !known {
			continue
		}
		switch value, err := secret.Clean(secrets[variable]); {
		case err == nil:
			adopted[variable] = value
		case !errors.Is(err, secret.ErrPlaceholder):
			notes = append(notes, fmt.Sprintf("%s is neither used nor passed on: %v", variable, err))
		}
	}
	return adopted, notes
}

// AdoptedConnectors names the connectors of the given variables, and those that a person's connections imply for an agent.
func (g *Registry) AdoptedConnectors(user, agent string, variables []string) []string {
	names := g.Connections.Implied(user, agent, g.Policy().Catalogue)
	for _, variable := range variables {
		if c, _, ok := g.Policy().Catalogue.ByVariable(variable); ok {
			names = append(names, c.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
