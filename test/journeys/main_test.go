// Package journeys_test follows people through whole tasks, with the steps that the manual gives them.
package journeys_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// shows ends the test unless what a person sees has each of the texts.
func shows(t testing.TB, seen string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(seen, text) {
			t.Fatalf("%q is missing from:\n%s", text, seen)
		}
	}
}

// hides fails the test if what a person or an agent sees has any of the texts.
func hides(t testing.TB, seen string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(seen, text) {
			t.Errorf("%q is in:\n%s", text, seen)
		}
	}
}

// shell prepares commands as a person types them in the working folder, with procura installed.
func shell(w *harness.World, script string) *exec.Cmd {
	cmd := exec.CommandContext(w.T.Context(), "bash", "-ec", `PATH=$0:$PATH; `+script, filepath.Dir(harness.Binary))
	cmd.Dir, cmd.Env = w.Work, w.Env
	return cmd
}

// typed runs commands that must succeed, and returns all that they print.
func typed(w *harness.World, script string) string {
	w.T.Helper()
	testenv.Program(w.T, "bash")
	result := harness.Finish(shell(w, script))
	if result.Status != 0 {
		w.T.Fatalf("%s\n%s", script, result)
	}
	return result.Stdout + result.Stderr
}
