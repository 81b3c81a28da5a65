package sandbox

import (
	"encoding/gob"
	"errors"
	"fmt"
	"math"
	"net"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/internal/sandbox/netns"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/terminal"
)

func isInit() bool { return os.Args[0] == initName && os.Getpid() == 1 }

func init() {
	if isInit() {
		// The thread that takes on the agent's restrictions must be another one, since it ends afterwards.
		runtime.LockOSThread()
	}
}

// BecomeInit does not return in a process that Run has started. Every program that calls Run calls this first.
func BecomeInit() {
	if !isInit() {
		return
	}
	// Nothing that the agent sends may stop or end the init. Unlike Ignore, Notify is not inherited.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGINT, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGABRT, syscall.SIGPIPE)
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	control := os.NewFile(controlFD, "control")
	i := &initProcess{orders: gob.NewDecoder(control), reports: gob.NewEncoder(control)}
	result, err := i.run()
	last := report{Result: &result}
	if err != nil {
		last = report{Failure: err.Error(), Stage: i.stage}
	}
	// Tearing the namespaces down takes a while, and a reader of the agent's output need not wait for that.
	for _, fd := range []int{0, 1, 2, terminalFD} {
		_ = unix.Close(fd)
	}
	_ = i.reports.Encode(last)
	os.Exit(0)
}

// initProcess is process 1 of a sandbox. It keeps capabilities in the sandbox's own namespaces; the agent gets none.
type initProcess struct {
	setup
	orders  *gob.Decoder
	reports *gob.Encoder
	stage   stage
	// queued holds the launcher's signals until there is an agent.
	queued chan syscall.Signal
}

func (i *initProcess) run() (Result, error) {
	if err := errors.Join(secret.ShieldProcess(), unix.CloseRange(3, math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC), i.orders.Decode(&i.setup)); err != nil {
		i.stage = buildingStage
		return Result{}, err
	}
	i.queued = make(chan syscall.Signal, 64)
	go i.readOrders()

	i.stage = buildingStage
	if err := netns.Configure(); err != nil {
		return Result{}, fmt.Errorf("cannot set the sandbox's network up: %w", err)
	}
	// In a user namespace of its own the agent would have capabilities again.
	if err := os.WriteFile("/proc/sys/user/max_user_namespaces", []byte("0"), 0); err != nil {
		return Result{}, err
	}
	if i.Nested {
		i.Plan.Readable, i.Plan.Writable = slices.DeleteFunc(i.Plan.Readable, misnamed), slices.DeleteFunc(i.Plan.Writable, misnamed)
	}
	files, err := newFileSystem(i.Plan, i.Terminal)
	if err != nil {
		return Result{}, err
	}
	i.stage = ""
	if err := files.build(); err != nil {
		return Result{}, err
	}
	agent, err := i.start(files)
	if err != nil || i.Rehearsal {
		return Result{}, err
	}
	go i.forwardSignals(agent)
	status := i.wait(agent)
	killAll()
	uncovered, notes := files.guard.report()
	return Result{Status: status, Scratch: files.scratchContents(), Uncovered: uncovered, Notes: notes}, nil
}

// readOrders ends the sandbox when the launcher is gone, however it went.
func (i *initProcess) readOrders() {
	for {
		var o order
		if err := i.orders.Decode(&o); err != nil {
			os.Exit(1)
		}
		select {
		case i.queued <- o.Signal:
		default:
		}
	}
}

// start restricts a thread, tests the restrictions there, and starts the agent from it.
func (i *initProcess) start(files *fileSystem) (agent int, err error) {
	done := make(chan struct{})
	restricted := make(chan error)
	proceed := make(chan error)
	go func() {
		defer close(done)
		runtime.LockOSThread() // never unlocked, so the thread ends with this goroutine
		failure := restrictThread(files.writable)
		if failure == nil {
			failure = i.Probe.run()
		}
		if failure == nil && i.Nests {
			failure = offerLauncher()
		}
		restricted <- failure
		if err = <-proceed; err == nil && !i.Rehearsal {
			agent, err = i.exec()
		}
	}()
	failure := <-restricted
	if failure == nil && !i.Rehearsal {
		failure = serveNetwork()
	}
	proceed <- failure
	<-done
	return agent, err
}

// serveNetwork returns once the broker holds the sandbox's listeners.
func serveNetwork() error {
	file := os.NewFile(networkFD, "network")
	defer file.Close()
	channel, err := net.FileConn(file)
	if err != nil {
		return err
	}
	ready := make(chan error, 1)
	go netns.Serve(channel.(*net.UnixConn), func(err error) { ready <- err })
	return <-ready
}

func (i *initProcess) exec() (int, error) {
	// A group of its own, under the init's session, is what lets the agent be stopped and continued as a job.
	attributes := &syscall.SysProcAttr{Setpgid: true}
	if i.Terminal != "" {
		if err := unix.IoctlSetInt(terminalFD, unix.TIOCSCTTY, 0); err != nil {
			return 0, fmt.Errorf("cannot take the terminal: %w", err)
		}
		attributes.Foreground, attributes.Ctty = true, terminalFD
	}
	pid, err := syscall.ForkExec(i.Plan.Program, i.Plan.Args, &syscall.ProcAttr{Dir: i.Plan.Dir, Env: i.Plan.Env, Files: []uintptr{0, 1, 2}, Sys: attributes})
	if err != nil {
		i.stage = startingStage
		return 0, fmt.Errorf("%s: %w", i.Plan.Program, err)
	}
	// Whoever writes to the agent, or reads from it, sees it close its end.
	if null, err := unix.Open(os.DevNull, unix.O_RDWR|unix.O_CLOEXEC, 0); err == nil {
		_, _ = unix.Dup3(null, 0, unix.O_CLOEXEC), unix.Dup3(null, 1, unix.O_CLOEXEC)
		_ = unix.Close(null)
	}
	return pid, nil
}

const everyone = -1 // for kill, every process of the namespace but the init

func (i *initProcess) forwardSignals(agent int) {
	for s := range i.queued {
		switch s {
		case syscall.SIGCONT:
			_ = syscall.Kill(everyone, s)
		case syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTSTP, syscall.SIGHUP:
			_ = syscall.Kill(-agent, s) // as a terminal would
		default:
			_ = syscall.Kill(agent, s)
		}
	}
}

// wait reaps every process until the agent has ended, and returns its status.
func (i *initProcess) wait(agent int) int {
	for {
		var status syscall.WaitStatus
		switch pid, err := syscall.Wait4(everyone, &status, syscall.WUNTRACED, nil); {
		case err != nil || pid != agent:
		case status.Stopped():
			_ = i.reports.Encode(report{Stopped: true})
		default:
			return terminal.ExitStatus(status)
		}
	}
}

// killAll returns when nothing that the agent started is left, so that its files are final.
func killAll() {
	for {
		_ = syscall.Kill(everyone, syscall.SIGKILL)
		if _, err := syscall.Wait4(everyone, nil, syscall.WALL, nil); errors.Is(err, syscall.ECHILD) {
			return
		}
	}
}
