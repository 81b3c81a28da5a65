package conformance

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"os/exec"
	"regexp"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

// browse runs a command, and gives visit each authorization URL that it prints.
func browse(t *testing.T, cmd *exec.Cmd, visit func(page string)) harness.Result {
	var stdout, stderr bytes.Buffer
	output, err := cmd.StdoutPipe()
	cmd.Env, cmd.Stderr = append(cmd.Env, "BROWSER=true"), &stderr
	harness.Must(t, errors.Join(err, cmd.Start()))
	page := regexp.MustCompile(`http://\S+response_type=code\S*`)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		fmt.Fprintln(&stdout, lines.Text())
		if address := page.FindString(lines.Text()); address != "" {
			visit(address)
		}
	}
	_ = cmd.Wait()
	return harness.Result{Stdout: stdout.String(), Stderr: stderr.String(), Status: cmd.ProcessState.ExitCode()}
}

func TestAuthorizationServerScenarios(t *testing.T) {
	r, w, port := newTrial(t, "authorization"), harness.New(t), fmt.Sprint(harness.FreePort(t))
	w.Configure(`
agents: {bot: {}}
oauth: {clients: {suite: {agent: bot, public: true, grants: [authorization_code], redirect_uris: ["http://127.0.0.1/callback"]}}}`)
	owner := w.Owner()
	outcome := browse(t, r.with("--url", owner.URL, "--client-id", "suite", "--port", port), func(page string) {
		back := owner.Authorize(page)
		awaitListener(t, back.Host)
		harness.Read(http.Get(back.String()))
	})
	r.passes(t, outcome, 2, []string{"authorization-server-metadata-endpoint", "authorization-code-grant"})
}
