package launch

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/profile"
	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/sources"
	"github.com/procura-broker/procura/internal/toolchain"
	"github.com/procura-broker/procura/internal/workspace"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

// hostOnly are variables that name what is not in the sandbox: the session's sockets, and folders of
// the person's. Without the latter, each tool falls back to a place in the agent's own home.
var hostOnly = []string{
	"SSH_AUTH_SOCK", "SSH_AGENT_PID", "GPG_AGENT_INFO", "GPG_TTY", "DBUS_SESSION_BUS_ADDRESS", "DOCKER_HOST",
	"DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "TMUX", "TMUX_PANE", "GIT_ASKPASS", "SSH_ASKPASS", "OLDPWD", "AWS_PROFILE",
	"TMPDIR", "TMP", "TEMP", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
	"GOPATH", "GOCACHE", "GOMODCACHE", "GOTMPDIR", "CARGO_HOME", "npm_config_cache", "NPM_CONFIG_CACHE", "PIP_CACHE_DIR", "UV_CACHE_DIR",
}

// BrokerLink is a symlink in a sandbox that reads as the broker's URL, for a process that has lost its variables.
const BrokerLink = "/run/procura/broker"

// Run runs the program in the sandbox, and returns its exit status.
func (c *Confinement) Run(ctx context.Context, lease *Lease, program string, args, environ []string) (int, error) {
	run := lease.RunStarted
	plan, err := c.plan(run, program, args, environ)
	if err != nil {
		return 0, err
	}
	var network *os.File
	if sandbox.HasOwnNetwork {
		if network, err = lease.network(ctx, api.Attach{Publish: plan.Publish, HostPorts: plan.HostPorts}); err != nil {
			return 0, err
		}
		defer network.Close()
	}
	return c.settle(sandbox.Run(plan, network, parent{c, run, plan, profileOf(args)}.serve))
}

func (c *Confinement) settle(result sandbox.Result, err error) (int, error) {
	c.result = result
	c.sayAll(result.Notes)
	return result.Status, err
}

func (c *Confinement) plan(run *api.RunStarted, program string, args, environ []string) (plan sandbox.Plan, err error) {
	dir := c.workspace.Dir
	if !filepath.IsAbs(program) {
		program = filepath.Join(dir, program)
	}
	plan = sandbox.Plan{
		Program: program, Args: args, Dir: dir,
		PersonHome: c.personHome, AgentHome: cmp.Or(c.agentHome, c.lastingHome(run)),
		State: string(c.State), Public: c.State.Public(), Bundle: run.Files.Bundle,
		Placeholders: run.Placeholders, Shown: c.envFiles.ShownValues,
		BrokerPorts: portsOf(run.Proxy, strings.TrimPrefix(run.URL, "http://")), HostPorts: c.Widening.HostPorts, Publish: c.Widening.Publish,
	}
	if err := os.MkdirAll(plan.AgentHome, 0o700); err != nil {
		return plan, c.State.Explain(err)
	}
	tools := toolchain.Rules(toolchain.Options{Path: os.Getenv("PATH"), Program: program, PersonHome: c.personHome, State: plan.State, Dir: cmp.Or(dir, plan.State), Getenv: os.Getenv})
	plan.Add(tools)
	plan.Add(c.workspace.Rules)
	own := ownProgram(plan)
	plan.Add(own)
	cover(&plan, c.projectSettings(plan.Rules, run.Placeholders))
	cover(&plan, c.mcpConfigs(plan.Rules, run.Project))
	brokers, err := c.brokersFiles(plan)
	if err != nil {
		return plan, err
	}
	cover(&plan, brokers)
	plan.Frozen = slices.Collect(maps.Keys(plan.Replaced))
	cover(&plan, sandbox.Rules{Replaced: c.envFiles.Replaced(run.Placeholders), Hidden: slices.Concat(sources.WithCredentials(sources.SystemFiles), c.Hidden)})
	if spelt := filepath.Dir(filepath.Dir(run.Files.Bundle)); spelt != plan.State && !run.Remote {
		plan.Add(sandbox.Rules{Links: map[string]string{spelt: plan.State}})
	}
	if sandbox.HasOwnNetwork {
		plan.Add(sandbox.Rules{Links: map[string]string{BrokerLink: run.URL}})
	}
	if err := checkGuarded(plan); err != nil {
		return plan, err
	}
	plan.PinRules()
	c.tools, c.environ = slices.Concat(tools.Readable, own.Readable), environ
	standIns, err := c.workspace.GitStandIns(slices.Collect(maps.Keys(plan.Replaced)), c.packages().publish)
	if err != nil {
		return plan, err
	}
	if c.gitConfig, err = c.packages().publish(append(workspace.GitConfig(c.workspace, c.personHome), standIns...), ".gitconfig"); err != nil {
		return plan, err
	}
	notes, err := c.furnish(&plan, run, environ, c.bare)
	c.sayAll(notes)
	return plan, err
}

const ofTwoKinds = "# Procura hides this file: a link or a setting makes it two kinds of file with secrets.\n"

// cover adds rules that replace files. One that has a cover already shows nothing: by a link
// an agent can pass it off as another kind, whose cover leaves in what its own takes out.
func cover(plan *sandbox.Plan, rules sandbox.Rules) {
	for path := range rules.Replaced {
		_, replaced := plan.Replaced[path]
		if _, copied := plan.Seeds[path]; replaced || copied {
			rules.Replaced[path], plan.Frozen = []byte(ofTwoKinds), append(plan.Frozen, path)
		}
	}
	plan.Add(rules)
}

// furnish sets up the agent's home, and completes its variables and arguments. A bare home has none of the person's settings.
func (c *Confinement) furnish(plan *sandbox.Plan, run *api.RunStarted, environ []string, bare bool) (notes []string, err error) {
	variables := map[string]string{"HOME": plan.PersonHome, "PWD": plan.Dir, "GIT_CONFIG_SYSTEM": c.gitConfig}
	for _, name := range hostOnly {
		variables[name] = ""
	}
	maps.Copy(variables, c.packages().Point(plan.AgentHome, c.environ, c.passed))
	if p := profileOf(plan.Args); p != nil {
		prepared, err := p.Prepare(profile.Setup{
			PersonHome: c.personHome, AgentHome: plan.AgentHome, Project: run.Project, Getenv: os.Getenv, Bare: bare, Args: plan.Args, Placeholders: run.Placeholders,
			Edits: c.Swapped.Settings,
		})
		if err != nil {
			return nil, fmt.Errorf("cannot set %s up: %w", p.Title, err)
		}
		plan.Args, notes = prepared.Args, prepared.Notes
		maps.Copy(variables, prepared.Env)
	}
	plan.Env = apply(environ, variables)
	return notes, nil
}

func profileOf(args []string) *profile.Profile {
	p, _ := profile.For(filepath.Base(args[0]))
	return p
}

// apply sets variables in environ, and unsets those whose value is empty.
func apply(environ []string, variables map[string]string) []string {
	return slices.DeleteFunc(agentenv.Merge(environ, variables), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		value, set := variables[name]
		return set && value == ""
	})
}

// ownProgram shows this binary, and protects it if the agent could replace it, as in a checkout where it was just built.
func ownProgram(plan sandbox.Plan) sandbox.Rules {
	path, err := os.Executable()
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	switch {
	case err != nil || paths.Within(path, plan.State):
	case plan.Shows(path):
		return sandbox.Rules{Protected: []string{path}}
	case !paths.Within(path, sandbox.System...):
		return sandbox.Rules{Readable: []string{path}}
	}
	return sandbox.Rules{}
}

func portsOf(addresses ...string) (ports []uint16) {
	for _, address := range addresses {
		if parsed, err := netip.ParseAddrPort(address); err == nil {
			ports = append(ports, parsed.Port())
		}
	}
	return ports
}
