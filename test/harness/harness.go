// Package harness drives the real procura binary against local TLS servers that stand in for services.
package harness

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/audit"
	_ "github.com/procura-broker/procura/internal/cli" // so that a change to the binary's code outdates cached test results
	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/vault"
)

// Binary is the path of the program under test. Main sets it.
var Binary string

// Main builds the binary and runs a package's tests. Call it from TestMain.
func Main(m *testing.M) {
	sandbox.BecomeInit()
	// Under nohup or in the background these are ignored, and commands would inherit that. A caught one they do not.
	for _, s := range []os.Signal{syscall.SIGHUP, syscall.SIGINT} {
		if signal.Ignored(s) {
			signal.Notify(make(chan os.Signal, 1), s)
		}
	}
	dir, err := os.MkdirTemp("", "procura-bin-")
	if err == nil {
		Binary = filepath.Join(dir, "procura")
		err = errors.Join(os.Chmod(dir, 0o755), Build(Binary))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(dir)
	m.Run()
}

// Build compiles procura to path, with further linker flags. Unlike go build, go run caches what it links, so packages share one link.
func Build(path string, ldflags ...string) error {
	cmd := exec.Command("go", "run", "-ldflags", strings.Join(ldflags, " "), "-exec", "cp", "./cmd/procura", path)
	cmd.Dir = testenv.Root()
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build procura: %w\n%s", err, output)
	}
	return nil
}

var canConfine = sync.OnceValue(func() bool {
	_, err := sandbox.Check()
	return err == nil
})

// NeedSandbox skips the test on a machine where no process can be confined, such as in a container.
func NeedSandbox(t testing.TB) {
	t.Helper()
	testenv.Need(t, canConfine(), "user namespaces for the sandbox (see `procura doctor`)")
}

// World is one person's machine: a home, a project folder, a state folder, and stand-ins for the services.
type World struct {
	T testing.TB
	// State is $PROCURA_HOME, Home is $HOME, and Work is the working folder of commands.
	State, Home, Work string
	// Env is the whole environment of commands. Tests may append to it.
	Env []string

	authority *authority
	mu        sync.Mutex
	upstreams map[string]string
	extra     string
	// A replica has a file of its own, made from the same upstreams and keys.
	replicas []*Replica
}

// New returns a world whose broker, started by the first command that needs it, listens on free ports and stops with the test.
func New(t testing.TB) *World {
	t.Helper()
	root := t.TempDir()
	w := &World{T: t, State: filepath.Join(root, "state"), Home: filepath.Join(root, "home"), Work: filepath.Join(root, "work"), upstreams: map[string]string{}}
	for _, dir := range []string{w.State, w.Home, w.Work} {
		Must(t, os.Mkdir(dir, 0o700))
	}
	w.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + w.Home, "PROCURA_HOME=" + w.State, vault.KeyVariable + "=" + vault.NewKey().Reveal()}
	w.Env = append(w.Env, noTelemetry...)
	w.authority = newAuthority(t, filepath.Join(root, "upstream-ca.pem"))
	w.Configure("")
	t.Cleanup(func() { w.Try("stop") })
	return w
}

// Configure writes procura.yaml: listen and upstreams, then the given keys.
// Unless these have `notifications`, none goes to the desktop of whoever runs the tests.
// A running broker has it in force by the end of the next command.
func (w *World) Configure(yaml string) {
	w.T.Helper()
	w.mu.Lock()
	w.extra = yaml
	w.mu.Unlock()
	w.writeConfig()
}

func (w *World) writeConfig() {
	w.T.Helper()
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.replicas == nil {
		w.writeConfigTo(w.State, "listen: {http: \"127.0.0.1:0\", proxy: \"127.0.0.1:0\"}\n", w.extra)
	}
	for _, r := range w.replicas {
		w.writeConfigTo(r.State, r.settings, cmp.Or(r.own, w.extra))
	}
}

func (w *World) writeConfigTo(state, settings, extra string) {
	w.T.Helper()
	var text strings.Builder
	text.WriteString(settings)
	text.WriteString("upstreams:\n")
	for host, address := range w.upstreams {
		fmt.Fprintf(&text, "  %q: {dial: %q, ca: %q}\n", host, address, w.authority.file)
	}
	text.WriteString(extra + "\n")
	if !strings.Contains(text.String(), "\nnotifications:") {
		text.WriteString("notifications: {desktop: false}\n")
	}
	path := filepath.Join(state, "procura.yaml")
	Must(w.T, os.WriteFile(path+".new", []byte(text.String()), 0o600))
	Must(w.T, os.Rename(path+".new", path))
}

// Command prepares procura with arguments. It is killed if it outlives the test, or two minutes.
func (w *World) Command(args ...string) *exec.Cmd {
	if len(args) > 0 && args[0] == "run" && !slices.Contains(args, "--no-sandbox") {
		NeedSandbox(w.T)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	w.T.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, Binary, args...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = w.Work, append([]string(nil), w.Env...), time.Second
	return cmd
}

// Result is how a command ended.
type Result struct {
	Stdout, Stderr string
	Status         int
}

func (r Result) String() string {
	return fmt.Sprintf("exit status %d\nstdout: %s\nstderr: %s", r.Status, r.Stdout, r.Stderr)
}

// Finish runs a prepared command to its end.
func Finish(cmd *exec.Cmd) Result {
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		return Result{Stderr: err.Error(), Status: -1}
	}
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// Try runs procura, and returns however it ends.
func (w *World) Try(args ...string) Result { return Finish(w.Command(args...)) }

// Procura runs procura, and ends the test unless it succeeds.
func (w *World) Procura(args ...string) Result {
	w.T.Helper()
	result := w.Try(args...)
	if result.Status != 0 {
		w.T.Fatalf("procura %s: %s", strings.Join(args, " "), result)
	}
	return result
}

// Connect stores a token. Flags follow, such as --host.
func (w *World) Connect(name, token string, flags ...string) {
	w.T.Helper()
	cmd := w.Command(append([]string{"connect", name, "--token-stdin"}, flags...)...)
	cmd.Stdin = strings.NewReader(token + "\n")
	if result := Finish(cmd); result.Status != 0 {
		w.T.Fatalf("procura connect %s: %s", name, result)
	}
}

// List runs a command with --json and decodes each line.
func List[T any](w *World, args ...string) []T {
	w.T.Helper()
	var items []T
	for line := range strings.Lines(w.Procura(append(args, "--json")...).Stdout) {
		var item T
		Must(w.T, json.Unmarshal([]byte(line), &item))
		items = append(items, item)
	}
	return items
}

// Status describes the running broker.
func (w *World) Status() api.Status { return List[api.Status](w, "status")[0] }

// Audit returns the events that the flags of `procura audit` select.
func (w *World) Audit(flags ...string) []audit.Event {
	w.T.Helper()
	return List[audit.Event](w, append([]string{"audit"}, flags...)...)
}

// Requests returns the queue.
func (w *World) Requests() []approval.Entry { return List[approval.Entry](w, "requests") }

// AwaitHeld waits until a call is held for approval, and returns its request.
func (w *World) AwaitHeld() (held approval.Entry) {
	w.T.Helper()
	Eventually(w.T, "a call is held", func() bool {
		for _, held = range w.Requests() {
			if held.Held {
				return true
			}
		}
		return false
	})
	return held
}

// The checks that nearly every test of the binary needs.
var (
	Must       = testenv.Must
	Eventually = testenv.Eventually
)
