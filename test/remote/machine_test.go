package remote_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"

	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/test/harness"
)

// answering runs an agent of mia's on a terminal, with answers typed ahead, and returns the screen.
func (w team) answering(typed string, args ...string) harness.Result {
	cmd := w.front.Run("mia", args...)
	terminal, err := pty.Start(cmd)
	harness.Must(w.T, err)
	defer terminal.Close()
	fmt.Fprint(terminal, typed)
	screen, _ := io.ReadAll(terminal) // it ends with an error
	_ = cmd.Wait()
	return harness.Result{Stdout: string(screen), Status: cmd.ProcessState.ExitCode()}
}

func TestABrokerOpensTheLaunchersMachineOnlyWithConsent(t *testing.T) {
	w := newTeam(t, "sandbox: {read: [~/notes]}")
	const diary = "what-mia-thinks"
	harness.Must(t, os.Mkdir(filepath.Join(w.Home, "notes"), 0o700))
	harness.Must(t, os.WriteFile(filepath.Join(w.Home, "notes", "diary"), []byte(diary), 0o600))
	const read = "cat ~/notes/diary 2>/dev/null || echo out of sight"
	check(t, harness.Finish(w.front.Run("mia", script(read)...)), 0, "out of sight", `--read "~/notes", which stays closed`)
	check(t, harness.Finish(w.front.Run("mia", script(read, "--read", "~/notes")...)), 0, diary)
	check(t, w.answering("y\n", script(read)...), 0, "asks to open your machine", diary)
	check(t, harness.Finish(w.front.Run("mia", script(read)...)), 0, diary, "you have allowed")

	// The yes is not the broker's to keep, and covers no later change.
	harness.Must(t, os.Rename(filepath.Join(w.Home, "mia", "answers"), filepath.Join(w.Home, "answers")))
	check(t, harness.Finish(w.front.Run("mia", script(read)...)), 0, "out of sight")
	harness.Must(t, os.Rename(filepath.Join(w.Home, "answers"), filepath.Join(w.Home, "mia", "answers")))
	w.configure("sandbox: {write: [~/notes]}")
	w.Procura("runs")
	check(t, harness.Finish(w.front.Run("mia", script(read)...)), 0, "out of sight")
}

func TestARemoteRunDoesNotGetALocalAgentsHome(t *testing.T) {
	w := newTeam(t, "")
	local := home.Dir(filepath.Join(w.Home, "mia")).AgentHome("bot")
	harness.Must(t, os.MkdirAll(local, 0o700))
	harness.Must(t, os.WriteFile(filepath.Join(local, "transcript"), nil, 0o600))
	check(t, harness.Finish(w.front.Run("mia", script("echo kept > ~/own; echo done")...)), 0, "done")
	if got := harness.Finish(w.front.Run("mia", script("ls ~; cat ~/own")...)); strings.Contains(got.Stdout, "transcript") || !strings.Contains(got.Stdout, "kept") {
		t.Errorf("the second run has %s", got)
	}
}
