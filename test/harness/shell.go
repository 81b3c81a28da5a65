package harness

import (
	"os/exec"
	"slices"
	"strings"
)

// Without these, go leaves a process behind that writes to the home while the test removes it,
// and gh makes a call of its own after a command now and then.
var noTelemetry = []string{"GO_TELEMETRY_CHILD=2", "GH_TELEMETRY=false"}

// Shell prepares a script that runs in the working folder with the agent's variables and no sandbox, as in a container.
// Unlike commands under `procura run`, all of one agent's scripts belong to one run.
func (w *World) Shell(a *Agent, script string) *exec.Cmd {
	cmd := exec.CommandContext(w.T.Context(), "sh", "-ec", script)
	cmd.Dir = w.Work
	for _, variable := range w.Env {
		if strings.HasPrefix(variable, "PATH=") || strings.HasPrefix(variable, "HOME=") || slices.Contains(noTelemetry, variable) {
			cmd.Env = append(cmd.Env, variable)
		}
	}
	for name, value := range a.Env {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	return cmd
}

// Script runs a script as Shell does and returns all its output. It ends the test unless the script succeeds or fails as wanted.
func (w *World) Script(a *Agent, succeeds bool, script string) string {
	w.T.Helper()
	output, err := w.Shell(a, script).CombinedOutput()
	if (err == nil) != succeeds {
		w.T.Fatalf("%s: %v\n%s", script, err, output)
	}
	return string(output)
}
