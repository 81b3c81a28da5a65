package sandbox

import (
	"encoding/gob"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/sandbox/obstacle"
	"github.com/procura-broker/procura/internal/sandbox/seatbelt"
	"github.com/procura-broker/procura/internal/terminal"
	"github.com/procura-broker/procura/internal/trust"
)

// HasOwnNetwork is false on macOS, where an agent connects to the broker's own ports.
const HasOwnNetwork = false

const sandboxExec = "/usr/bin/sandbox-exec"

// Run confines plan's process, and returns when it and its process group are gone.
// The process gets this one's standard files and signals, and a terminal of its own.
func Run(plan Plan, _ *os.File, _ Nest) (Result, error) {
	session, err := terminal.Open()
	if err != nil {
		return Result{}, err
	}
	defer session.Close()
	return supervise(plan, session)
}

// Check builds a sandbox and tests it, with no agent in it.
func Check() (detail string, err error) {
	state, err := privateFolder("procura-check-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(state)
	if _, err := supervise(Plan{State: state}, new(terminal.Session)); err != nil {
		return "", err
	}
	return "Seatbelt", nil
}

// privateFolder is not in macOS's own TMPDIR, whose length leaves little of a socket's address for a name.
func privateFolder(prefix string) (string, error) {
	parent, err := filepath.EvalSymlinks("/tmp")
	if err != nil {
		return "", err
	}
	return os.MkdirTemp(parent, prefix)
}

func policyFor(plan Plan, self, temp, terminal string) seatbelt.Policy {
	return seatbelt.Policy{
		Readable: append([]string{self}, plan.Readable...), Writable: plan.Writable, Pinned: plan.Pinned,
		// Seatbelt can forbid a file, but not put another in its place.
		Frozen: slices.Concat(plan.Protected, plan.Scratch),
		Hidden: slices.Concat(plan.Hidden, slices.Sorted(maps.Keys(plan.Replaced))),
		Links:  slices.Sorted(maps.Keys(plan.Links)),

		PersonHome: plan.PersonHome, State: plan.State, Public: plan.Public, AgentHome: plan.AgentHome, Temp: temp, Terminal: terminal,
		Connect: slices.Concat(plan.BrokerPorts, plan.HostPorts), Listen: plan.Publish,
		TrustService: trust.Given(home.Dir(plan.State)),
	}
}

// supervise stops after the probe if the plan has no program.
func supervise(plan Plan, session *terminal.Session) (Result, error) {
	probe, outside, err := newProbe(plan.State)
	if err != nil {
		return Result{}, err
	}
	defer outside.Close()
	self, err := os.Executable()
	if err == nil {
		self, err = filepath.EvalSymlinks(self)
	}
	if err != nil {
		return Result{}, err
	}
	temp, err := privateFolder("procura-")
	if err != nil {
		return Result{}, err
	}
	defer os.RemoveAll(temp)
	policy := policyFor(plan, self, temp, session.Name())
	profile, err := seatbelt.Compile(policy)
	if err == nil && plan.Program != "" {
		err = policy.LinkHome()
	}
	if err != nil {
		return Result{}, err
	}

	// Signals that come while the sandbox is built wait here for the agent.
	signals, stopSignals := terminal.Signals(syscall.SIGTSTP)
	defer stopSignals()
	control, init, err := startInit(profile.Arguments(self, initArgument), session)
	if err != nil {
		return Result{}, err
	}
	// When this closes, however this process ends, the init kills the agent.
	defer control.Close()
	session.Start()
	agent, err := handOver(control, setup{probe, plan.Program, plan.Args, policy.Environ(plan.Env), plan.Dir, policy.Terminal != ""})
	if err != nil || agent == 0 {
		_, _ = init.Wait()
		return Result{}, err
	}
	go func() {
		for s := range signals {
			_ = init.Signal(s)
		}
	}()
	status := await(init.Pid, func() {
		session.Suspend()
		_ = init.Signal(syscall.SIGCONT)
	})
	// This is not left to the init, which the agent can kill.
	_ = syscall.Kill(-agent, syscall.SIGKILL)
	return Result{Status: status}, nil
}

// startInit executes this binary again, confined, as the leader of a new session.
func startInit(arguments []string, session *terminal.Session) (control *os.File, init *os.Process, err error) {
	pair, err := socketPair()
	if err != nil {
		return nil, nil, err
	}
	control, theirs := os.NewFile(uintptr(pair[0]), "control"), os.NewFile(uintptr(pair[1]), "control")
	defer theirs.Close()
	cmd := exec.Command(sandboxExec, arguments...)
	cmd.Env, cmd.Dir = []string{}, "/"
	cmd.Stdin, cmd.Stdout, cmd.Stderr = session.Files()
	cmd.ExtraFiles = []*os.File{theirs, session.Terminal()}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: session.Terminal() != nil, Ctty: terminalFD}
	if err := cmd.Start(); err != nil {
		return nil, nil, errors.Join(fmt.Errorf("cannot start the sandbox: %w\n%s", err, obstacle.WayOut), control.Close())
	}
	return control, cmd.Process, nil
}

// handOver has the init test the sandbox and start the agent, and returns the agent's process ID.
func handOver(control *os.File, s setup) (agent int, err error) {
	var r report
	if err = gob.NewEncoder(control).Encode(s); err == nil {
		err = gob.NewDecoder(control).Decode(&r)
	}
	switch {
	case err != nil:
		return 0, fmt.Errorf("sandbox-exec did not start the sandbox\nSandboxes do not nest: if this is inside Procura's or an agent's own, run it outside.\n%s", obstacle.WayOut)
	case r.Unsound != "":
		return 0, errors.New(r.Unsound + "\n" + obstacle.WayOut)
	case r.Unstarted != "":
		return 0, fmt.Errorf("%w: %s", ErrExec, r.Unstarted)
	}
	return r.Agent, nil
}

// await returns a child's exit status, and calls stopped each time that it stops.
func await(child int, stopped func()) int {
	for {
		var status syscall.WaitStatus
		switch _, err := syscall.Wait4(child, &status, syscall.WUNTRACED, nil); {
		case errors.Is(err, syscall.EINTR):
		case err != nil:
			return 1
		case status.Exited() || status.Signaled():
			return terminal.ExitStatus(status)
		default: // on macOS, status.Stopped is false for SIGSTOP
			stopped()
		}
	}
}
