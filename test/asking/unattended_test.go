package asking_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestAnUnattendedRunLeavesItsRequestsForLaterRuns(t *testing.T) {
	w := holding(t, bot)
	night := func() *harness.Agent { return w.Agent("bot", "--unattended") }
	first := night()
	refusal := w.refused(first, "POST", items, "monday")
	contains(t, refusal.Message, "unattended, so do not wait")
	testenv.Same(t, refusal.WaitPath, "")
	testenv.Same(t, w.refused(night(), "POST", items, "monday").RequestID, refusal.RequestID)
	w.Procura("revoke", first.Env["PROCURA_RUN"])
	testenv.Same(t, w.Requests()[0].Kind, store.PermissionRequest)

	contains(t, w.Procura("approve", refusal.RequestID).Stdout, "A later run may make the same call once")
	second := night()
	other := w.refused(w.Child(second, "bot"), "POST", items, "tuesday")
	second.Expect(200, "POST", items, "monday")
	w.refused(second, "POST", items, "monday")

	w.Procura("approve", other.RequestID, "--always")
	night().Expect(200, "POST", items, "wednesday")
}

func TestFailOnRefusal(t *testing.T) {
	harness.NeedSandbox(t)
	testenv.Program(t, "curl")
	w := holding(t, bot)
	job := func(script string, flags ...string) harness.Result {
		return w.Try(append(append([]string{"run", "--agent", "bot", "--fail-on-refusal"}, flags...), "--", "sh", "-c", script)...)
	}
	testenv.Same(t, job("curl -s "+items+"; curl -s -d x https://api.acme.test/metrics; getent hosts new.test; true").Status, 0)
	testenv.Same(t, job("curl -s https://new.test/; exit 3").Status, 3)
	testenv.Same(t, job("curl -s https://new.test/; true").Status, 77)
	result := job("curl -s -d x "+items+"; true", "--unattended")
	testenv.Same(t, result.Status, 77)
	contains(t, result.Stderr, "the broker refused 1 call", " --always")
	testenv.Same(t, w.Try("run", "--agent", "bot", "--", "sh", "-c", "curl -s https://new.test/; true").Status, 0)
	w.service.Saw(1)

	// The agent exits while its call is held, or after its broker has died.
	for _, interfere := range []func(){
		func() {},
		func() {
			broker, err := os.FindProcess(w.Status().PID)
			harness.Must(t, err)
			harness.Must(t, broker.Kill())
		},
	} {
		done, signal := make(chan harness.Result), filepath.Join(w.Work, "go")
		go func() { done <- job("curl -s -d y " + items + " & until [ -e go ]; do sleep 0.05; done; rm go") }()
		w.AwaitHeld()
		interfere()
		harness.Must(t, os.WriteFile(signal, nil, 0o600))
		testenv.Same(t, (<-done).Status, 77)
	}
}
