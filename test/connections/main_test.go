// Package connections_test makes, uses, renews and ends OAuth connections through the real binary.
package connections_test

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// The people of every world. The owner has the socket, and the members have logged in.
const (
	owner = "owner"
	first = "member-1"
	other = "member-2"
)

const (
	items    = "https://api.acme.test/items"
	plainURL = `{authorize_url: "https://auth.acme.test/authorize", token_url: "https://auth.acme.test/token", revoke_url: "https://auth.acme.test/revoke", ` +
		`device_url: "https://auth.acme.test/device", client_id: app}`
)

func configuration(oauth, readScope, writeScope string) string {
	return `
approvals: {hold: 1ms}
connectors:
  acme:
    title: Acme
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    oauth: ` + oauth + `
    permissions:
      items:read: {effect: read, title: Read items, title_es: Leer artículos, scopes: [` + readScope + `], routes: ["GET /items", "GET /items/{id}"]}
      items:write: {effect: write, title: Create items, scopes: [` + writeScope + `], routes: ["POST /items"]}
agents:
  reader: {permission_policies: {acme: {"items:write": deny}}}
  writer: {permission_policies: {acme: {"items:write": allow}}}
  asker: {permission_policies: {acme: {}}}
`
}

type world struct {
	*harness.World
	*provider
}

func newWorld(t *testing.T, d dialect, yaml string) *world {
	t.Parallel()
	w := &world{World: harness.New(t)}
	w.SeedMembers(owner, first, other)
	w.Env = append(w.Env, "BROWSER=true")
	w.provider = newProvider(w.World, d)
	w.Configure(yaml)
	return w
}

// plainWorld has a provider that keeps to the RFCs, and a public client.
func plainWorld(t *testing.T) *world {
	return newWorld(t, plain, configuration(plainURL, "read", "write"))
}

// as prepares a command on a person's machine.
func (w *world) as(person string, args ...string) *exec.Cmd {
	if person == owner {
		return w.Command(args...)
	}
	w.Procura("runs")
	return w.CommandAs(person, w.Status().URL, args...)
}

func (w *world) agentOf(person, name string) *harness.Agent {
	w.T.Helper()
	return w.AgentOf(harness.Finish(w.as(person, harness.EnvArgs(name)...)))
}

// drive runs `procura connect`, and has visit play the browser: it gets the page and returns where the provider sends it.
func drive(t testing.TB, cmd *exec.Cmd, visit func(page string) string) harness.Result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	output, err := cmd.StdoutPipe()
	cmd.Stderr = &stderr
	harness.Must(t, errors.Join(err, cmd.Start()))
	for lines := bufio.NewScanner(io.TeeReader(output, &stdout)); lines.Scan(); {
		if page, ok := strings.CutPrefix(lines.Text(), "Open "); ok {
			if back := visit(page); back != "" {
				harness.Read(http.Get(strings.Replace(back, "localhost", "127.0.0.1", 1)))
			}
		}
	}
	_ = cmd.Wait()
	return harness.Result{Stdout: stdout.String(), Stderr: stderr.String(), Status: cmd.ProcessState.ExitCode()}
}

// try has a person consent as a user of the provider.
func (w *world) try(person, user string, args ...string) harness.Result {
	w.T.Helper()
	return drive(w.T, w.as(person, append([]string{"connect", "--port", "0"}, args...)...), func(page string) string { return w.authorize(page, user) })
}

func (w *world) consent(person, user string, args ...string) string {
	w.T.Helper()
	result := w.try(person, user, args...)
	if result.Status != 0 {
		w.T.Fatalf("procura connect %v: %s", args, result)
	}
	return result.Stdout
}

func (w *world) register(name, clientSecret string, flags ...string) harness.Result {
	cmd := w.Command(append([]string{"connect", name, "--register", "--client-id", "app", "--client-secret-stdin"}, flags...)...)
	cmd.Stdin = strings.NewReader(clientSecret + "\n")
	return harness.Finish(cmd)
}

func (w *world) connections() []api.ConnectionUse {
	return harness.List[api.ConnectionUse](w.World, "connections")
}

// keepsSecrets fails if the log, or any byte in the state folder, holds one of the provider's secrets.
func (w *world) keepsSecrets() {
	w.T.Helper()
	texts := map[string]string{"the log": w.Procura("audit", "--json").Stdout, "the list": w.Procura("connections", "--json").Stdout}
	harness.Must(w.T, filepath.WalkDir(w.State, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			content, _ := os.ReadFile(path)
			texts[path] = string(content)
		}
		return nil
	}))
	for where, text := range texts {
		if strings.Contains(text, secretMark) {
			w.T.Errorf("%s holds a secret", where)
		}
	}
}

var contains = harness.Contains

// unconnected makes a call that must stay away from the service, and returns the refusal's message and link.
func (w *world) unconnected(a *harness.Agent, method string, headers ...string) (message, link string) {
	w.T.Helper()
	before := w.count("call")
	refusal := a.Expect(403, method, items, "", headers...).Refusal()
	if refusal.Code != "connection_required" || w.count("call") != before {
		w.T.Fatalf("got %+v, after %d calls of the service", refusal, w.count("call")-before)
	}
	return refusal.Message, refusal.ConnectURL
}
