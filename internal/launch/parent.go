package launch

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/profile"
	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

// parent is a confined run, as the source of all that its sub-agents get. Nothing that it
// sends is opened or looked up here: its paths are only compared with its rules.
type parent struct {
	*Confinement
	run  *api.RunStarted
	plan sandbox.Plan
	// settings is the profile for which its home has the person's settings, if any.
	settings *profile.Profile
}

// serve is a sandbox.Nest.
func (p parent) serve(ctx context.Context, caller sandbox.Caller) {
	tell := func(n news) {
		message, _ := json.Marshal(n)
		caller.Tell(message)
	}
	end := &Ending{}
	if err := p.start(ctx, caller, end, func(note string) { tell(news{Note: note}) }); err != nil {
		end.Failure, end.Unstarted = err.Error(), errors.Is(err, sandbox.ErrExec)
	}
	tell(news{Ending: end})
}

func (p parent) start(ctx context.Context, caller sandbox.Caller, end *Ending, say func(string)) error {
	var w wish
	if err := json.Unmarshal(caller.Request(), &w); err != nil || !w.sound() {
		return errors.New("the launcher does not understand this request; use the same version of procura inside the run as outside")
	}
	if p.plan.View().At(string(w.Dir)) == sandbox.None {
		return fmt.Errorf("the working folder %s is this run's own or the system's, and a sub-agent cannot share it; change to the project's folder", text.Line(string(w.Dir)))
	}
	// With the parent's handle, the broker gives the new run no more than the parent has.
	client := p.Client.Inside(p.run.Handle.Value)
	connectors, err := api.ListConnectors.All(ctx, client, api.ConnectorQuery{})
	if err != nil {
		return err
	}
	lasting, release := context.WithCancel(context.WithoutCancel(ctx))
	defer release()
	lease, err := Start(lasting, client, p.State, api.RunSpec{
		Agent: w.Spec.Agent, Program: policy.AgentNameFor(filepath.Base(string(w.Args[0]))), Passed: w.Spec.Passed, Unattended: w.Spec.Unattended, Confined: true,
		Remote: p.run.Remote, Project: p.run.Project,
	}, say)
	if err != nil {
		return err
	}
	defer func() { end.Run, end.Summary = lease.ID, lease.Release(lasting) }()
	agent, err := api.ListAgents.One(ctx, client, api.ByID{ID: lease.Agent})
	if err != nil {
		return err
	}
	child := p.child(lease.RunStarted, w, agent.Sandbox, say)
	temporary, err := NewTemporaryHome(p.State)
	if err != nil {
		return err
	}
	defer temporary.Remove()
	child.plan.AgentHome = temporary.Path
	environ := Inherit(p.handOver(w.Environ, child), connectors, w.Spec.Passed).Environ(child.run, w.Spec.Passed)
	notes, err := p.furnish(&child.plan, child.run, environ, child.settings == nil)
	if err != nil {
		return err
	}
	for _, note := range notes {
		say(note)
	}
	network, err := lease.network(ctx, api.Attach{})
	if err != nil {
		return err
	}
	defer network.Close()
	result, err := caller.Run(ctx, child.plan, network, child.serve)
	p.sayAll(result.Notes)
	end.Status = result.Status
	return err
}

func (w wish) sound() bool {
	const maxPaths, maxPath = 256, 4096
	unsound := func(r raw) bool {
		path := string(r)
		return len(path) > maxPath || !filepath.IsAbs(path) || filepath.Clean(path) != path
	}
	named := slices.Concat(w.Read, w.Write)
	return len(w.Args) > 0 && len(named) <= maxPaths && len(w.Spec.Passed) <= maxPaths && !slices.ContainsFunc(append(named, w.Dir), unsound)
}

// handOver puts the sub-agent's handle wherever its parent has left its own.
func (p parent) handOver(texts []raw, child parent) []string {
	given := convert[string](texts)
	for i, text := range given {
		given[i] = strings.ReplaceAll(text, p.run.Handle.Reveal(), child.run.Handle.Reveal())
	}
	return given
}

// child has the files that its agent would have in a run of its own, as far as the parent has them too.
func (p parent) child(run *api.RunStarted, w wish, declared policy.Sandbox, say func(string)) parent {
	dir, held := string(w.Dir), p.plan.View()
	read := append(p.declaredPaths(declared.Read, dir), convert[string](w.Read)...)
	write := append(p.declaredPaths(declared.Write, dir), convert[string](w.Write)...)
	for _, path := range slices.Concat(read, write) {
		if held.At(path) == sandbox.None && !paths.Within(path, sandbox.System...) {
			say("the parent run does not have " + text.Line(path) + ", so the agent does not get it")
		} else if held.At(path) != sandbox.Write && slices.Contains(write, path) {
			say("the parent run cannot write to " + text.Line(path) + ", so neither can the agent")
		}
	}
	if len(declared.Publish)+len(declared.HostPorts) > 0 {
		say("no ports are opened for a run inside another; a person can with `procura ports " + run.ID + "`")
	}

	child := parent{Confinement: p.Confinement, run: run, plan: p.plan}
	child.plan.Rules = p.workspace.Unlifted(read, write, run.Placeholders)
	maps.DeleteFunc(child.plan.Replaced, func(path string, _ []byte) bool { return held.At(path) == sandbox.None })
	child.plan.Add(p.plan.Rules)
	checkoutRead, checkoutWrite := p.workspace.Checkout(dir)
	child.plan.Rules = child.plan.Narrowed(slices.Concat(read, checkoutRead, p.tools), slices.Concat(write, checkoutWrite, []string{dir}))
	child.plan.PinRules()
	child.plan.Program, child.plan.Args, child.plan.Dir = string(w.Program), p.handOver(w.Args, child), dir
	child.plan.HostPorts, child.plan.Publish = nil, nil
	if p.settings == profileOf(child.plan.Args) {
		child.settings = p.settings
	}
	return child
}

// declaredPaths follows the symlinks of those paths of procura.yaml that do not start at the folder that the parent picks.
func (p parent) declaredPaths(declared []string, dir string) (all []string) {
	for _, path := range declared {
		if fixed := absolute(path, p.personHome, ""); filepath.IsAbs(fixed) {
			all = append(all, paths.Trace(fixed).Real)
		} else {
			all = append(all, filepath.Join(dir, path))
		}
	}
	return all
}
