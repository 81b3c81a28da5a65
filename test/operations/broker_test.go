package operations_test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/joho/godotenv"

	"github.com/procura-broker/procura/test/harness"
)

func TestFirstRunsShareOneBroker(t *testing.T) {
	w := newWorld(t)
	var runs []process
	for range 8 {
		runs = append(runs, start(t, w.Command("run", "true")))
	}
	for _, run := range runs {
		harness.Expect(t, run.finish(), 0)
	}
	if log := w.read(w.file("broker.log")); strings.Count(log, "\n") != 1 {
		t.Errorf("want one start and no complaint:\n%s", log)
	}
	if got := strings.Count(w.Procura("audit", "--json").Stdout, `"run.start"`); got != 8 {
		t.Errorf("%d runs are on record", got)
	}
}

func TestABrokerOfAnotherVersion(t *testing.T) {
	w := newWorld(t)
	binary := filepath.Join(t.TempDir(), "procura")
	harness.Must(t, harness.Build(binary, "-X github.com/procura-broker/procura/internal/build.release=v0.0.1"))
	old := func(args ...string) *exec.Cmd {
		cmd := w.Command(args...)
		cmd.Path = binary
		return cmd
	}
	harness.Expect(t, harness.Finish(old("--version")), 0, "procura version v0.0.1 (")
	harness.Expect(t, harness.Finish(old("env", "--agent", "bot")), 0)
	pid := w.Status().PID

	harness.Expect(t, w.Try("run", "true"), 1, "version v0.0.1", "procura stop", "1 live run")
	harness.Expect(t, w.Try("doctor"), 1, "version v0.0.1")
	harness.Expect(t, w.Try("revoke", harness.List[struct{ ID string }](w.World, "runs")[0].ID), 0, "version v0.0.1")
	if w.Status().PID != pid {
		t.Fatal("a busy broker was replaced")
	}
	harness.Expect(t, w.Try("run", "true"), 0, "restarted an idle broker of version v0.0.1")

	// One in the foreground is its owner's to restart.
	w.Procura("stop")
	serve := start(t, old("serve"))
	w.awaitBroker()
	harness.Expect(t, w.Try("run", "true"), 1, "version v0.0.1")
	w.Procura("stop")
	harness.Expect(t, serve.finish(), 0)
}

func TestNoBrokerStartsInsideARun(t *testing.T) {
	w := newWorld(t)
	handle := w.Agent("bot").Env["PROCURA_TOKEN"]
	w.set("PROCURA_TOKEN", handle)
	harness.Expect(t, w.Try("stop"), 1, "inside a run")
	w.set("PROCURA_TOKEN", "")
	w.Procura("stop")
	w.set("PROCURA_TOKEN", handle)
	for _, command := range [][]string{{"run", "true"}, {"serve"}, {"audit"}, {"doctor"}} {
		harness.Expect(t, w.Try(command...), 1, "inside a run")
	}
	harness.Expect(t, w.Try("status"), 3)
}

func TestServeStatusDoctorAndStop(t *testing.T) {
	w := newWorld(t)
	harness.Expect(t, w.Try("status"), 3, "no broker is running")
	harness.Expect(t, w.Try("stop"), 0, "No broker is running")
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT} {
		serve := start(t, w.Command("serve"))
		serve.await(t, "serving")
		status := w.Status()
		if status.PID != serve.Process.Pid || status.Detached {
			t.Errorf("got %+v", status)
		}
		if reply := harness.Read(http.Get(status.URL + "/healthz")); reply.Body != "ok\n" {
			t.Errorf("got %+v", reply)
		}
		harness.Expect(t, w.Try("status"), 0, status.Proxy, "from the variable", "in force")
		lacks(t, w.Procura("doctor").Stdout, "PROBLEM")
		run := start(t, w.Command("run", "--", "sh", "-c", "echo started; exec sleep 60"))
		run.await(t, "started")
		harness.Must(t, serve.Process.Signal(signal))
		harness.Expect(t, serve.finish(), 0)
		run.await(t, "the broker stopped")
		harness.Must(t, run.Process.Signal(syscall.SIGTERM))
		run.finish()
	}
	w.Procura("audit", "verify")
	harness.Expect(t, w.Try("serve"), 1, "already running")
	harness.Expect(t, w.Try("stop"), 0, "has stopped")
	harness.Expect(t, w.Try("status"), 3)
}

func TestABrokerEndsWhenItsStateFolderGoes(t *testing.T) {
	w := newWorld(t)
	serve := start(t, w.Command("serve"))
	serve.await(t, "serving")
	harness.Must(t, os.Rename(w.State, w.State+".old"))
	harness.Expect(t, serve.finish(), 1, "was removed or replaced")
}

func TestEnvInEachFormat(t *testing.T) {
	w := newWorld(t)
	want := w.bot().Env
	dotenv, err := godotenv.Unmarshal(w.Procura("env", "--agent", "bot", "--format", "dotenv").Stdout)
	harness.Must(t, err)
	evaluated, err := exec.Command("sh", "-c", w.Procura("env", "--agent", "bot").Stdout+"exec env").Output()
	harness.Must(t, err)
	shell := map[string]string{}
	for line := range strings.Lines(string(evaluated)) {
		name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "=")
		shell[name] = value
	}
	for _, env := range []map[string]string{want, dotenv, shell} {
		for _, name := range []string{"PROCURA_URL", "SSL_CERT_FILE", "NODE_OPTIONS", "JAVA_TOOL_OPTIONS"} {
			if env[name] == "" || env[name] != want[name] {
				t.Errorf("%s is %q, want %q", name, env[name], want[name])
			}
		}
		if env["ACME_TOKEN"] == "" || env["ACME_TOKEN"] == token {
			t.Error("ACME_TOKEN is not a placeholder")
		}
		harness.NewAgent(t, env).Expect(http.StatusOK, "GET", items+"1", "")
	}
	harness.Expect(t, w.Try("env"), 2, "--agent")
	harness.Expect(t, w.Try("env", "--agent", "bto"), 1, `did you mean "bot"?`)
	harness.Expect(t, w.Try("env", "--agent", "bot", "--format", "yaml"), 2, "json, shell or dotenv")
	harness.Expect(t, w.Try("env", "--agent", "bot", "--ttl", "0s"), 2, "--ttl")
	w.Procura("env", "--agent", "bot", "--ttl", "100ms")
	harness.Eventually(t, "only the three runs are live", func() bool { return w.Status().Runs == 3 })
}

func TestAWrongCommandLineExitsWith2(t *testing.T) {
	w := newWorld(t)
	for line, want := range map[string]string{
		"approve req_1 --for soon":                   "--for",
		"policy set bot acme items:read ask --for 5": "--for",
		"keys rotate signing --after soon":           "--after",
		"token issue --agent bot --ttl soon":         "--ttl",
		"audit export --until soon":                  "--until",
		"audit prune":                                "--before",
		"audit verify --events":                      "FILE",
		"policy suggest":                             "--run",
	} {
		harness.Expect(t, w.Try(strings.Fields(line)...), 2, want)
	}
	harness.Expect(t, w.Try("status"), 3)
}

func TestCompletionsAndHelpStartNoBroker(t *testing.T) {
	w := newWorld(t)
	for _, shell := range []string{"bash", "zsh", "fish"} {
		harness.Expect(t, w.Try("completion", shell), 0, "__complete")
	}
	harness.Expect(t, w.Try("--version"), 0, "procura version ")
	harness.Expect(t, w.Try("--help"), 0, "procura run -- claude")
	harness.Expect(t, w.Try("rnu"), 2, `did you mean "run"?`)
	harness.Expect(t, w.Try("version"), 2, `did you mean "--version"?`)
	harness.Expect(t, w.Try("audit", "verfy"), 2, "verify")
	harness.Expect(t, w.Try("status", "--jsno"), 2, "procura status --help")
	harness.Expect(t, w.Try("__complete", "audit", "--decision", ""), 0, "allow\ndeny\n")
	lacks(t, w.Procura("__complete", "run", "--agent", "").Stdout, "bot")
	harness.Expect(t, w.Try("status"), 3)

	w.Procura("runs")
	harness.Expect(t, w.Try("__complete", "run", "--agent", ""), 0, "bot\t")
	harness.Expect(t, w.Try("__complete", "audit", "--connector", ""), 0, "acme\t", "slack\t")
}

func TestDemoLeavesNothingBehind(t *testing.T) {
	w := newWorld(t)
	temporary := t.TempDir()
	w.set("TMPDIR", temporary)
	w.set("PROCURA_HOME", filepath.Join(w.Home, "state"))
	w.set("HTTPS_PROXY", "http://127.0.0.1:1")
	harness.Expect(t, w.Try("demo"), 0, "200 [", "401", "The stranger saw nothing", "procura approve req_", "201", "The audit log is whole")

	// Also when its reader leaves early, as head does.
	reader, writer, err := os.Pipe()
	harness.Must(t, err)
	harness.Must(t, reader.Close())
	defer writer.Close()
	cmd := w.Command("demo")
	cmd.Stdout = writer
	harness.Must(t, cmd.Run())

	for _, folder := range []string{temporary, w.Home, w.Work} {
		if left, err := os.ReadDir(folder); len(left) > 0 || err != nil {
			t.Errorf("%s holds %v (%v)", folder, left, err)
		}
	}
}
