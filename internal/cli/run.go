package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/terminal"
	"github.com/procura-broker/procura/internal/text"
)

type runOptions struct {
	spec                api.RunSpec
	sandbox             policy.Sandbox
	noSandbox, trustEnv bool
	failOnRefusal       bool
	remote              remoteFlags
}

func runCommand() *cobra.Command {
	var o runOptions
	cmd := &cobra.Command{
		Use:   "run [flags] -- COMMAND [ARG...]",
		Short: "Run a program in a sandbox, behind the broker, with placeholders for its credentials",
		Long: `Run a program in a sandbox, behind the broker, with placeholders for its credentials.

It can write to the working folder, sees none of your home but your toolchains, and reaches
the network only through the broker. Tokens in your environment that a connector knows are
adopted for this run; other variables that look like secrets are withheld.`,
		Example: "  procura run -- claude\n  procura run --publish 3000 --read ~/docs -- codex\n  procura run --agent researcher --task \"weekly digest\" -- python digest.py\n  procura run --server https://procura.example.com --agent coder -- claude",
		Args:    takes(1, -1),
		RunE:    func(cmd *cobra.Command, args []string) error { return o.run(cmd.Context(), args) },
	}
	flags := cmd.Flags()
	flags.SetInterspersed(false)
	runFlags(cmd, &o.spec)
	o.remote.add(cmd)
	flags.StringSliceVar(&o.spec.Passed, "pass", nil, "give the agent this `VARIABLE` as it is, unbrokered (repeatable)")
	flags.StringArrayVar(&o.sandbox.Read, "read", nil, "let the agent read this `PATH` (repeatable)")
	flags.StringArrayVar(&o.sandbox.Write, "write", nil, "let the agent write to this `PATH` (repeatable)")
	flags.Var((*portList)(&o.sandbox.Publish), "publish", "show a server on this `PORT` of the agent's localhost on yours (repeatable)")
	flags.Var((*portList)(&o.sandbox.HostPorts), "host-port", "let the agent reach this `PORT` of your localhost (repeatable)")
	flags.BoolVar(&o.trustEnv, "trust-env", false, "confirm the project's .env files as they are now, without being asked")
	flags.BoolVar(&o.noSandbox, "no-sandbox", false, "run unconfined, so that the agent can go round the broker; this is recorded")
	flags.BoolVar(&o.failOnRefusal, "fail-on-refusal", false, fmt.Sprintf("exit with status %d if a call was refused, even if the agent exits 0", statusRefused))
	return cmd
}

func runFlags(cmd *cobra.Command, spec *api.RunSpec) {
	cmd.Flags().StringVar(&spec.Agent, "agent", "", "use the policy of this agent from procura.yaml")
	cmd.Flags().StringVar(&spec.Task, "task", "", "what the run is for, as shown in requests and the audit log")
	cmd.Flags().StringToStringVar(&spec.Accounts, "account", nil, "tie the run to one of your accounts at a service, as `CONNECTOR=ACCOUNT`; with any, each call may pick one")
	cmd.Flags().BoolVar(&spec.Unattended, "unattended", false, "refuse a call that needs approval at once, and leave a request for later runs")
	_ = cmd.RegisterFlagCompletionFunc("agent", completeAgents)
}

// connect insists on a local broker of this version, since the two set the agent up together.
func (o *runOptions) connect(ctx context.Context) (link daemon.Link, _ []api.Connector, err error) {
	if o.remote.url != "" {
		link, err = o.remote.connectForRun(ctx, &o.spec)
	} else if link, err = connect(ctx); err == nil {
		err = daemon.Mismatch(link.Status)
	}
	if err != nil {
		return link, nil, err
	}
	connectors, err := api.ListConnectors.All(ctx, link.Client, api.ConnectorQuery{})
	return link, connectors, err
}

func (o runOptions) run(ctx context.Context, args []string) error {
	program, err := exec.LookPath(args[0])
	if err != nil {
		return cannotExecute(args[0], err)
	}
	for _, name := range o.spec.Passed {
		if name, _, hasValue := strings.Cut(name, "="); hasValue {
			return misuse("--pass takes a name only: export %s, then write --pass %s", name, name)
		}
		if _, set := os.LookupEnv(name); !set {
			say("--pass %s: there is no such variable to pass on", name)
		}
	}
	if sandbox.Inside() {
		return o.nest(program, args)
	}
	link, connectors, err := o.connect(ctx)
	if errors.Is(err, daemon.ErrOutOfReach) && !sandbox.HasOwnNetwork {
		return o.nest(program, args)
	}
	if err != nil {
		return err
	}
	inheritance := launch.Inherit(os.Environ(), connectors, o.spec.Passed)
	if link.Remote {
		inheritance.WithholdSecrets()
	} else if err := offerLogins(ctx, link, args[0], connectors, inheritance); err != nil {
		return err
	}
	spec := o.spec
	spec.Program, spec.Project, spec.Secrets = policy.AgentNameFor(filepath.Base(args[0])), launch.Project(), inheritance.Secrets
	spec.PassedValues = launch.PassedValues(spec.Passed)
	execute := func(_ *launch.Lease, environ []string) (int, error) {
		status, err := launch.Unconfined(program, args, environ)
		return status, cannotExecute(args[0], err)
	}
	if !o.noSandbox {
		confinement, err := o.confine(ctx, link, &spec)
		if err != nil {
			return err
		}
		defer confinement.Close()
		swap, err := swapServers(ctx, link, args[0], spec.Project)
		if err != nil {
			return err
		}
		confinement.Swapped, spec.Servers = swap.Swapped, swap.servers
		execute = func(lease *launch.Lease, environ []string) (int, error) {
			status, err := confinement.Run(ctx, lease, program, args, environ)
			if errors.Is(err, sandbox.ErrExec) {
				err = outOfSight(err)
			}
			return status, err
		}
	}
	lease, err := launch.Start(ctx, link.Client, home.Dir(link.Status.Home), spec, interject)
	if err != nil {
		return err
	}
	announce(lease.RunStarted, inheritance.Withheld)
	status, err := execute(lease, inheritance.Environ(lease.RunStarted, o.spec.Passed))
	summary := lease.Release(ctx)
	if err != nil {
		return err
	}
	return o.conclude(lease.ID, status, summary)
}

func interject(notice string) { terminal.Interject(text.Block(notice, "procura: ")) }

func outOfSight(err error) error {
	return exitStatus{126, fmt.Errorf("%w (if it or its interpreter lies outside the working folder, add --read PATH)", err)}
}

// nest has the launcher of this process's sandbox start the program in one beside it.
func (o runOptions) nest(program string, args []string) error {
	switch {
	case o.noSandbox || o.trustEnv:
		return misuse("--no-sandbox and --trust-env are for a person, and this is inside a run; leave them out")
	case len(o.sandbox.Publish)+len(o.sandbox.HostPorts) > 0:
		return misuse("only a person opens ports, and this is inside a run; they can with `procura ports RUN`")
	}
	end, err := launch.Nest(o.spec, o.sandbox, program, args, interject)
	switch {
	case err != nil:
		return err
	case end.Unstarted:
		return outOfSight(errors.New(end.Failure))
	case end.Failure != "":
		return errors.New(end.Failure)
	}
	return o.conclude(end.Run, end.Status, end.Summary)
}

func (o runOptions) conclude(run string, status int, summary *api.RunSummary) error {
	if summary != nil {
		summarize(run, summary)
	}
	if o.failOnRefusal && status == 0 {
		if err := checkUnrefused(summary); err != nil {
			return exitStatus{statusRefused, fmt.Errorf("failing by --fail-on-refusal: %w", err)}
		}
	}
	return exitStatus{status: status}
}

// statusRefused is EX_NOPERM of sysexits.h.
const statusRefused = 77

func checkUnrefused(s *api.RunSummary) error {
	switch {
	case s == nil:
		return errors.New("the broker cannot say whether a call was refused")
	case s.Reason != api.Finished:
		return fmt.Errorf("the run ended before its agent did (%s)", s.Reason)
	case s.Thwarted > 0:
		return fmt.Errorf("the broker refused %s", text.Count(s.Thwarted, "call"))
	// A call that was still held when the agent exited has not been counted yet.
	case slices.ContainsFunc(s.Pending, func(e approval.Entry) bool { return !e.Ahead }):
		return errors.New("a call was still waiting for approval")
	}
	return nil
}

// confine readies a sandbox, and adds to spec what the person confirms of the project's .env files.
func (o runOptions) confine(ctx context.Context, link daemon.Link, spec *api.RunSpec) (*launch.Confinement, error) {
	agent, err := api.ListAgents.One(ctx, link.Client, api.ByID{ID: cmp.Or(spec.Agent, spec.Program)})
	if err != nil {
		return nil, err
	}
	if link.Remote {
		agent.Sandbox = consentedTo(ctx, link, agent.Sandbox, o.sandbox)
	}
	// An agent can have written the file, so a hasty Enter is a no.
	confirmEnv := askOnce(ctx, link, false)
	if o.trustEnv {
		confirmEnv = func(key, question string) bool {
			if recall(ctx, link, key) != accepted {
				say("%s Yes, by --trust-env.", question)
				keep(ctx, link, key, true)
			}
			return true
		}
	}
	return launch.Confine(ctx, launch.Options{
		Client: link.Client, State: home.Dir(link.Status.Home), Widening: agent.Sandbox.With(o.sandbox), Listeners: link.Status.Listeners,
		ConfirmEnv: confirmEnv, Ask: askOnce(ctx, link, true), Attended: personAtTerminal() && !link.Remote, Hidden: o.remote.hidden(),
		Say: tell,
	}, spec)
}

// cannotExecute uses the shell's statuses: 127 for a program that is missing, 126 for one that will not start.
func cannotExecute(program string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist):
		return exitStatus{127, fmt.Errorf("%s: command not found", program)}
	default:
		return exitStatus{126, err}
	}
}

func announce(run *api.RunStarted, withheld []string) {
	if !run.Confined {
		say("%s, agent %s: not confined, so a program that ignores the proxy or reads your files is not stopped", run.ID, run.Agent)
	}
	for _, note := range run.Notes {
		say("%s", note)
	}
	// What a nested run withholds is its parent's own set-up, which it gets anew.
	if len(withheld) > 0 && run.Parent == "" {
		say("withheld %s%s", strings.Join(withheld, ", "), howToPass(withheld))
	}
}

// howToPass takes as its example a variable that --pass would let through.
func howToPass(withheld []string) string {
	for _, name := range withheld {
		if !daemon.IsJobVariable(name) && !agentenv.IsMasterKey(name) {
			return "; to pass one on as it is, add --pass " + name
		}
	}
	return ""
}

func summarize(run string, s *api.RunSummary) {
	const listed = 5
	say("%s allowed, %d refused (procura audit --run %s)", text.Count(s.Allowed, "call"), s.Refused, run)
	for _, name := range s.Leaks {
		say("stopped a request that carried the secret of %s; the agent has that value, so replace it", text.Line(name))
	}
	for _, e := range s.Pending[:min(listed, len(s.Pending))] {
		// An action request dies with its run; what is left is to allow its like.
		flag := ""
		switch {
		case e.Kind == store.ActionRequest && e.Oversight != nil:
			say("%s was not approved, and is under oversight", text.Line(subjects(e.Request)))
			continue
		case e.Kind == store.ActionRequest && e.AfterUntrustedRead:
			say("%s was not approved, and needs approval after untrusted input", text.Line(subjects(e.Request)))
			continue
		case e.Kind == store.ActionRequest:
			flag = " --for 1h"
		case e.Unattended && !e.AfterUntrustedRead && e.Oversight == nil && slices.ContainsFunc(e.Needs, func(n policy.Need) bool { return n.Effect != connector.Read }):
			flag = " --always"
		}
		say("to allow %s: procura approve %s%s", text.Line(subjects(e.Request)), e.ID, flag)
	}
	if more := len(s.Pending) - listed; more > 0 {
		say("and %d more: procura requests", more)
	}
}
