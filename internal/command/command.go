// Package command starts programs for the broker, each in a sandbox and as a run of its own.
package command

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/network"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/scrub"
	"github.com/procura-broker/procura/internal/secret"
)

// Starter is safe for concurrent use. Its callers bound how many commands they start.
type Starter struct {
	Runs     *run.Registry
	Networks *network.Networks
	State    home.Dir
	// Broker returns the way to the broker from a sandbox, and Listeners are the addresses of all its own.
	Broker    func() agentenv.Broker
	Listeners []string
}

// Spec describes a command.
type Spec struct {
	// Agent names its policy. Unless that is declared, it has only the connectors whose variables Args and Env name.
	Agent, Task string
	// For is the run that it works for. It takes over that one's person and accounts, and none of its permissions.
	For *run.Run
	// KeepHome gives it the home that the agent last had for this person. Otherwise it gets an empty one.
	KeepHome bool
	// In Args and Env, ${NAME} is the placeholder of a connector's variable. Never put a stranger's text in them.
	Args []string
	Env  map[string]string
	// Pass names the variables in Env that may be real secrets. Args can name them too.
	Pass []string
	// Dir is the working folder, or empty for its home. It can also read Read and write Write.
	Dir         string
	Read, Write []string
	// Stderr gets the command's standard error, scrubbed, and the notes of its launcher.
	Stderr io.Writer
}

// Start returns once the sandbox stands. The command is stopped when ctx or its run ends.
func (s *Starter) Start(ctx context.Context, spec Spec) (*Process, error) {
	current := s.Runs.Policy()
	named, err := spec.connectors(current.Catalogue)
	if err != nil {
		return nil, err
	}
	wish := run.Spec{
		Program: spec.Agent, Task: spec.Task, User: spec.For.User, Confined: true, Unattended: spec.For.Unattended,
		Passed: spec.Pass, PassedValues: spec.passed(), Accounts: spec.For.Wallet.Accounts(), Connectors: []string{},
	}
	for _, c := range named {
		wish.Connectors = append(wish.Connectors, c.Name)
	}
	started, err := s.Runs.Start(ctx, wish)
	if err != nil {
		return nil, err
	}
	job := s.job(spec, started, current)
	p, err := launch(job, scrub.New(started.Handle, "[withheld]", spec.passed()...), cmp.Or(spec.Stderr, io.Discard), func() {
		s.Networks.Close(started.ID) // while the run lives, so that what it sent last is still carried
		s.Runs.EndQuietly(started.Run, "its command ended")
	})
	if err != nil {
		return nil, err
	}
	p.Run = started.Run
	context.AfterFunc(started.Context(), p.Stop)
	watching := context.AfterFunc(ctx, p.Stop)
	context.AfterFunc(started.Context(), func() { watching() })
	if err := s.attach(p, job.Widening); err != nil {
		p.Stop()
		_, _ = io.Copy(io.Discard, p.Stdout)
		_, failure := p.Wait()
		return nil, cmp.Or(failure, err)
	}
	return p, nil
}

func (s *Starter) job(spec Spec, started run.Started, current *policy.Policy) Job {
	way := s.Broker()
	job := Job{
		State: string(s.State), Dir: spec.Dir, Placeholders: started.Placeholders, Listeners: s.Listeners,
		Run: started.ID, URL: way.URL, Proxy: way.ProxyAddress, Handle: Handle{started.Handle}, Files: way.Files,
		Widening: current.Agents[spec.Agent].Sandbox.With(policy.Sandbox{Read: spec.Read, Write: spec.Write}),
	}
	job.Args, job.Env = spec.fill(current.Catalogue, started.Placeholders)
	job.Widening.Publish = nil
	if sandbox.HasOwnNetwork {
		// Its listener says who it is, so it needs no handle that it could show to whoever reads its output.
		job.Handle.Value = secret.New(run.HandlePrefix + strings.Repeat("0", run.HandleLength-len(run.HandlePrefix)))
	}
	if spec.KeepHome {
		// No agent's name has an equals sign, so no other run can have this home.
		job.Home = s.State.AgentHome(fmt.Sprintf("%s=%.12x", spec.Agent, sha256.Sum256([]byte(spec.For.User))))
	}
	return job
}

func (s *Starter) attach(p *Process, widening policy.Sandbox) error {
	if !sandbox.HasOwnNetwork {
		return p.network.Close()
	}
	var ports []network.Port
	for _, number := range widening.HostPorts {
		ports = append(ports, network.Port{Number: number, Direction: network.HostPort})
	}
	err := s.Networks.Attach(p.Run, ports, func() (*net.UnixConn, error) { return p.network, nil })
	if err != nil {
		_ = p.network.Close()
	}
	return err
}

// ErrTooMuch is the error of a command whose output has passed the limit.
var ErrTooMuch = errors.New("the command's output is past its limit")

// Output runs a command with an input, and returns up to limit bytes of its output and its exit status.
func (s *Starter) Output(ctx context.Context, spec Spec, input []byte, limit int64) (output []byte, status int, err error) {
	p, err := s.Start(ctx, spec)
	if err != nil {
		return nil, 0, err
	}
	go func() {
		_, _ = io.Copy(p.Stdin, bytes.NewReader(input)) // a command need not read it
		_ = p.Stdin.Close()
	}()
	output, _ = io.ReadAll(io.LimitReader(p.Stdout, limit+1))
	if int64(len(output)) > limit {
		p.Stop()
		_, _ = io.Copy(io.Discard, p.Stdout)
		output, err = nil, ErrTooMuch
	}
	status, failure := p.Wait()
	return output, status, cmp.Or(err, context.Cause(ctx), failure)
}
