package audit_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	items = "https://api.acme.test/items"
	acme  = `connectors:
  acme:
    title: Acme
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    permissions:
      items:read: {effect: read, title: Read items, billable: true, routes: ["GET /items"]}
agents:
  bot: {permission_policies: {acme: {}}}
`
)

func prepare(w *harness.World, more string) {
	w.Upstream(nil, "api.acme.test")
	w.Configure(acme + more)
}

func bot(w *harness.World) *harness.Agent {
	w.Connect("acme", "acme-real-0123456789abcdefghij")
	return w.Agent("bot")
}

func call(a *harness.Agent, times int) {
	for range times {
		a.Expect(200, "GET", items, "")
	}
}

// save runs a command, and returns the file that it has put its output in.
func save(w *harness.World, name string, args ...string) string {
	path := filepath.Join(w.Work, name)
	harness.Must(w.T, os.WriteFile(path, []byte(w.Procura(args...).Stdout), 0o600))
	return path
}
