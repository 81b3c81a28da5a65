package operations_test

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestRunPassesOnStreamsAndStatus(t *testing.T) {
	w := newWorld(t)
	cmd := w.Command("run", "--", "sh", "-c", "cat; exit 42")
	cmd.Stdin = strings.NewReader("input")
	if result := harness.Finish(cmd); result.Stdout != "input" || result.Status != 42 {
		t.Error(result)
	}
	harness.Must(t, os.WriteFile(filepath.Join(w.Work, "notes"), nil, 0o600))
	harness.Expect(t, w.Try("run", "sh", "-c", "kill -KILL $$"), 137)
	harness.Expect(t, w.Try("run", "no-such-program"), 127, "command not found")
	harness.Expect(t, w.Try("run", "./notes"), 126, "permission denied")
	harness.Expect(t, w.Try("run"), 2, "usage")
	harness.Expect(t, w.Try("run", "--agent", "bto", "true"), 1, `did you mean "bot"?`)
}

func TestRunPassesOnSignals(t *testing.T) {
	w := newWorld(t)
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGUSR1, syscall.SIGKILL} {
		cmd := w.Command("run", "--", "sh", "-c", "trap 'exit 7' TERM INT USR1; echo started; for i in $(seq 600); do sleep 0.1; done")
		cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // away from the terminal of whoever runs the tests
		run := start(t, cmd)
		run.await(t, "started")
		harness.Must(t, run.Process.Signal(signal))
		if result := run.finish(); signal != syscall.SIGKILL {
			harness.Expect(t, result, 7, "0 calls allowed")
		}
		harness.Eventually(t, "the run has ended", func() bool { return w.Status().Runs == 0 })
	}
}

func TestRunEndsWithWhatToApprove(t *testing.T) {
	w := newWorld(t)
	testenv.Program(t, "curl")
	w.Upstream(nil, "example.org")
	w.set("ACME_TOKEN", token)
	script := "curl -s " + items + "1 " + items + "2 https://example.org/"
	result := w.Procura("run", "--", "sh", "-c", script)
	contains(t, result.Stderr, "2 calls allowed, 1 refused", "procura audit --run run_", "example.org")
	lacks(t, result.Stdout, "procura: ")
	_, command, _ := strings.Cut(result.Stderr[strings.LastIndex(result.Stderr, "to allow"):], ": procura ")
	w.Procura(strings.Fields(command)...)
	contains(t, w.Procura("run", "--", "sh", "-c", script).Stderr, "3 calls allowed, 0 refused")
}

func TestRunWithholdsSecrets(t *testing.T) {
	w := newWorld(t)
	for name, value := range map[string]string{
		"ACME_TOKEN": token, "INNOCENT": "Bearer " + token, "DB_PASSWORD": "hunter2", "STRIPE_API_KEY": "passed-on", "EDITOR": "vi",
		"https_proxy": "http://127.0.0.1:1", "FTP_PROXY": "http://127.0.0.1:1", "NO_PROXY": "api.acme.test",
	} {
		w.set(name, value)
	}
	result := w.Procura("run", "--pass", "STRIPE_API_KEY", "--pass", "PROCURA_MASTER_KEY", "env")
	contains(t, result.Stdout, "EDITOR=vi\n", "STRIPE_API_KEY=passed-on\n", "ACME_TOKEN=", "https_proxy=http://procura:")
	lacks(t, result.String(), token, "hunter2", "127.0.0.1:1\n", "api.acme.test", "PROCURA_MASTER_KEY=")
	contains(t, result.Stderr, "withheld DB_PASSWORD, INNOCENT; ", "--pass DB_PASSWORD")
	contains(t, w.Procura("audit", "--json").Stdout, `"unbrokered":"STRIPE_API_KEY`)
	result = w.Try("run", "--pass", "DB_PASSWORD=hunter2", "true")
	harness.Expect(t, result, 2, "a name only")
	lacks(t, result.String(), "hunter2")
}
