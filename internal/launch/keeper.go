package launch

import (
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/command"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/secret"
)

// BecomeKeeper does not return in a process that a broker has started as the launcher of a command.
func BecomeKeeper() {
	if len(os.Args) != 2 || os.Args[1] != command.KeeperArgument {
		return
	}
	for fd := command.JobFD; fd <= command.NetworkFD; fd++ {
		syscall.CloseOnExec(fd)
	}
	jobs := os.NewFile(command.JobFD, "job")
	var job command.Job
	status, err := 1, errors.Join(secret.ShieldProcess(), gob.NewDecoder(jobs).Decode(&job))
	if err == nil {
		go func() {
			_, _ = io.Copy(io.Discard, jobs)
			os.Exit(1) // the broker is gone, and the sandbox goes with this process
		}()
		status, err = keep(job, os.NewFile(command.NetworkFD, "network"))
	}
	if err != nil {
		_, _ = os.NewFile(command.FailureFD, "failure").WriteString(err.Error())
	}
	os.Exit(status)
}

func keep(job command.Job, network *os.File) (int, error) {
	c := &Confinement{bare: true, standing: true, agentHome: job.Home, Options: Options{
		State: home.Dir(job.State), Widening: job.Widening,
		ConfirmEnv: func(string, string) bool { return false },
		Say:        func(note string) { fmt.Fprintln(os.Stderr, "procura:", note) },
	}}
	if job.Dir == "" {
		relative := func(path string) bool { return !filepath.IsAbs(path) && !strings.HasPrefix(path, "~/") }
		c.Widening.Read, c.Widening.Write = slices.DeleteFunc(c.Widening.Read, relative), slices.DeleteFunc(c.Widening.Write, relative)
	}
	if err := c.openWorkspace(job.Dir); err != nil {
		return 1, err
	}
	defer c.Close()
	if err := errors.Join(c.reviewEnvFiles(&api.RunSpec{}, nil), c.checkPorts(job.Listeners...)); err != nil {
		return 1, err
	}
	c.sayAll(c.workspace.Notes)
	program, err := c.find(job.Args[0])
	if err != nil {
		return 127, err
	}
	if job.Home == "" {
		temporary, err := NewTemporaryHome(c.State)
		if err != nil {
			return 1, err
		}
		defer temporary.Remove()
		c.agentHome = temporary.Path
	}
	run := &api.RunStarted{URL: job.URL, Proxy: job.Proxy, Files: job.Files}
	run.Placeholders = job.Placeholders
	own := map[string]string{"BROWSER": "false"}
	for _, name := range command.Inherited {
		if value, ok := os.LookupEnv(name); ok {
			own[name] = value
		}
	}
	environ := agentenv.Merge(agentenv.Merge(nil, own), job.Env)
	environ = agentenv.Merge(environ, agentenv.Variables(job.Broker(), func(name string) string { return job.Env[name] }))
	plan, err := c.plan(run, program, job.Args, environ)
	if err != nil {
		return 1, err
	}
	if job.Dir == "" {
		if plan.Dir = plan.PersonHome; runtime.GOOS != "linux" {
			plan.Dir = plan.AgentHome // which only Linux can show in the person's place
		}
		plan.Env = agentenv.Merge(plan.Env, map[string]string{"PWD": plan.Dir})
	}
	return c.settle(sandbox.Run(plan, network, nil))
}

// find looks for a command by its path, or on the broker's PATH.
func (c *Confinement) find(name string) (string, error) {
	if strings.Contains(name, "/") {
		name = absolute(name, c.personHome, c.workspace.Dir)
	}
	program, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("there is no program %s; give its whole path, or start the broker with it on PATH", name)
	}
	return program, nil
}
