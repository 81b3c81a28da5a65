package conformance

import (
	"fmt"
	"log"
	"net"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

func awaitListener(t *testing.T, address string) {
	harness.Eventually(t, address+" listens", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
}

// gatewayTo starts the suite's fixture behind a broker, and returns a URL that adds a run's handle, as the suite cannot.
func gatewayTo(t *testing.T, fixture, revision string) string {
	address := fmt.Sprint("127.0.0.1:", harness.FreePort(t))
	server := exec.CommandContext(t.Context(), fixture, "-http", address, fmt.Sprint("-stateless=", revision == stateless))
	harness.Must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	awaitListener(t, address)

	w := harness.New(t)
	w.Map(address, address)
	w.Configure(`
mcp_servers: {everything: {url: "http://` + address + `/mcp"}}
agents: {bot: {permission_policies: {everything: {"*": allow}}}}`)
	w.Procura("mcp", "review", "everything", "--approve")
	env := w.Agent("bot").Env
	broker, err := url.Parse(env["PROCURA_URL"])
	harness.Must(t, err)
	front := httptest.NewServer(&httputil.ReverseProxy{FlushInterval: -1, ErrorLog: log.New(t.Output(), "", 0), Rewrite: func(r *httputil.ProxyRequest) {
		harness.PassOn(r)
		r.SetURL(broker)
		r.Out.Host = r.In.Host
		r.Out.Header.Set("Authorization", "Bearer "+env["PROCURA_TOKEN"])
	}})
	t.Cleanup(front.Close)
	return front.URL + "/mcp/everything"
}

// These look for the fixture's own names for its questions, and for three questions in one result.
// A 2025 server sends each question as a request of its own, with no name.
var needNamedQuestions = []string{"input-required-result-basic-elicitation", "input-required-result-multiple-input-requests"}

func TestServerScenariosThroughTheGateway(t *testing.T) {
	t.Parallel()
	node(t)
	fixture := filepath.Join(t.TempDir(), "everything-server")
	if built := harness.Finish(exec.Command("go", "build", "-o", fixture, "github.com/modelcontextprotocol/go-sdk/conformance/everything-server")); built.Status != 0 {
		t.Fatal(built)
	}
	for _, pairing := range []struct {
		client, server string
		count          int
		except         []string
	}{
		{stateless, stateless, 37, nil},
		{stateful, stateful, 30, nil},
		{stateless, stateful, 35, needNamedQuestions},
	} {
		t.Run(pairing.client+" to "+pairing.server, func(t *testing.T) {
			r := newTrial(t, "server")
			outcome := harness.Finish(r.with("--requirements", pairing.client, "--url", gatewayTo(t, fixture, pairing.server)))
			scenarios := slices.DeleteFunc(required(t, pairing.client).Server, func(name string) bool { return slices.Contains(pairing.except, name) })
			r.passes(t, outcome, pairing.count, scenarios)
			for _, name := range pairing.except {
				t.Logf("%s, as expected: %s", name, r.faults(t, name))
			}
		})
	}
}
