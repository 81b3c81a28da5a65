package launch

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/dotenv"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/workspace"
)

// Options say how to confine an agent.
type Options struct {
	Client   *api.Client
	State    home.Dir
	Widening policy.Sandbox
	// Hidden are further files that the agent cannot read.
	Hidden []string
	// Listeners are the broker's, whose ports no widening may name.
	Listeners api.Listeners
	// ConfirmEnv puts a question about a .env file to the person, and Ask any other. Each key is asked once.
	ConfirmEnv, Ask func(key, question string) bool
	// Attended is true when a question would reach the person.
	Attended bool
	// Say tells the person one thing.
	Say func(note string)
}

// Confinement is the sandbox of one run, from before the run starts until after it ends.
type Confinement struct {
	Options
	// Swapped may be set until Run.
	Swapped    Swapped
	personHome string
	// agentHome takes the place of the agent's own. A bare one gets none of the person's settings.
	agentHome string
	bare      bool
	// standing is true for a command of the broker's, whose paths were named long before it starts.
	standing  bool
	workspace *workspace.Workspace
	envFiles  *dotenv.Files
	// passed names the variables that the agent gets as they are.
	passed []string
	// What sub-agents take over: the toolchains, the path of git's settings, and the variables that the person gave.
	tools     []string
	gitConfig string
	environ   []string
	// What the agent has left, for Close.
	result sandbox.Result
}

// Confine looks at the working folder, and adds to spec what the person confirms of its .env files.
func Confine(ctx context.Context, o Options, spec *api.RunSpec) (_ *Confinement, err error) {
	c := &Confinement{Options: o, passed: spec.Passed}
	dir, err := os.Getwd()
	if err != nil {
		return nil, fmt.Errorf("cannot find the working folder: %w", err)
	}
	if err := c.openWorkspace(dir); err != nil {
		return nil, err
	}
	var connectors []api.Connector
	// With no connectors, nothing in the files is offered to a remote broker.
	if len(c.workspace.EnvFiles) > 0 && !spec.Remote {
		// Asked for anew, since the person may have just adopted a login.
		connectors, err = api.ListConnectors.All(ctx, c.Client, api.ConnectorQuery{})
	}
	if err == nil {
		err = c.reviewEnvFiles(spec, connectors)
	}
	if err == nil {
		err = c.checkPorts(c.Listeners.HTTP, c.Listeners.Proxy, c.Listeners.Sandbox)
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	if err := c.offerSources(ctx); err != nil {
		c.Say(fmt.Sprintf("the package sources could not be opened: %v; `procura packages --open` tries again", err))
	}
	spec.Confined = true
	c.sayAll(c.workspace.Notes, c.envFiles.Notes)
	return c, nil
}

// openWorkspace takes an empty dir for no working folder.
func (c *Confinement) openWorkspace(dir string) (err error) {
	if c.personHome, err = findHome(); err != nil {
		return err
	}
	dir = absolute(dir, c.personHome, "")
	state, err := filepath.EvalSymlinks(string(c.State))
	if err != nil {
		return err
	}
	c.State = home.Dir(state)
	if err := os.MkdirAll(c.State.Cache(), 0o700); err != nil {
		return c.State.Explain(err)
	}
	resolve := func(paths []string) (all []string) {
		for _, path := range paths {
			all = append(all, absolute(path, c.personHome, dir))
		}
		return all
	}
	c.workspace, err = workspace.Open(workspace.Options{
		Dir: dir, PersonHome: c.personHome, State: state, Cache: c.State.Cache(),
		Read: resolve(c.Widening.Read), Write: resolve(c.Widening.Write), Standing: c.standing,
	})
	return err
}

// absolute reads a path as a person writes it.
func absolute(path, personHome, dir string) string {
	if rest, ok := strings.CutPrefix(path+"/", "~/"); ok {
		return filepath.Join(personHome, rest)
	}
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// findHome returns the person's home. A service account may have none, and then its agent's is at a fixed place.
func findHome() (string, error) {
	path, err := filepath.EvalSymlinks(os.Getenv("HOME"))
	if errors.Is(err, os.ErrNotExist) || path == "/" || err == nil && !filepath.IsAbs(path) {
		return "/home/agent", nil
	}
	return path, err
}

func (c *Confinement) reviewEnvFiles(spec *api.RunSpec, connectors []api.Connector) (err error) {
	c.envFiles, err = dotenv.Review(dotenv.Options{
		Paths: c.workspace.EnvFiles, Dir: c.workspace.Dir, Project: spec.Project, Shown: c.workspace.Rules.Shows, Ask: c.ConfirmEnv,
		Brokerable: brokerable(connectors, spec.Secrets),
	})
	if err != nil {
		return err
	}
	for variable, value := range c.envFiles.Secrets {
		spec.Secrets[variable] = api.Secret{Value: value}
	}
	c.watchEnvFiles(spec)
	spec.Passed = slices.Concat(spec.Passed, c.envFiles.Unbrokered)
	c.Widening = c.Widening.With(policy.Sandbox{HostPorts: c.envFiles.HostPorts})
	return nil
}

// checkPorts keeps the dashboard out of reach: where the sandbox shares loopback, nothing else stands before an open port.
func (c *Confinement) checkPorts(listeners ...string) error {
	const own = "this port is Procura's own; move the service to another"
	for _, port := range portsOf(listeners...) {
		switch {
		case slices.Contains(c.envFiles.HostPorts, port):
			return fmt.Errorf("a .env file names localhost:%d: %s", port, own)
		case slices.Contains(c.Widening.HostPorts, port):
			return fmt.Errorf("--host-port %d: %s", port, own)
		case slices.Contains(c.Widening.Publish, port):
			return fmt.Errorf("--publish %d: %s", port, own)
		}
	}
	return nil
}

// Close tells the person what the agent has left behind that could run by itself.
func (c *Confinement) Close() { c.sayAll(c.workspace.Close(c.result.Scratch, c.result.Uncovered...)) }

func (c *Confinement) sayAll(notes ...[]string) {
	for _, note := range slices.Concat(notes...) {
		c.Say(note)
	}
}
