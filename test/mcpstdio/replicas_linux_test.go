package mcpstdio_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/test/harness"
)

func TestAClientKeepsOneProcessWhicheverReplicaItReaches(t *testing.T) {
	t.Parallel()
	harness.NeedSandbox(t)
	f := harness.NewFleet(t, 3)
	f.Env = append(f.Env, "PATH=/usr/bin:/bin")
	f.Configure(declared(t, stateful, ""))
	f.Start().Procura("mcp", "review", "shell", "--approve")
	handle := bearer(f.Agent("bot").Env["PROCURA_TOKEN"])
	for _, revision := range []string{stateful, stateless} {
		c := connect(t, &mcp.StreamableClientTransport{Endpoint: f.URL + "/mcp/shell", HTTPClient: &http.Client{Transport: handle}}, revision)
		for calls := 1; calls <= 4; calls++ {
			c.want("printf x >> /tmp/calls; cat /tmp/calls", strings.Repeat("x", calls))
		}
		c.call("sh", "echo heard from "+revision+" >&2")
	}
	for _, r := range f.Replicas {
		harness.Eventually(t, "a replica shows the lines of both", func() bool {
			return strings.Count(r.Procura("mcp", "logs", "shell").Stdout, "heard from") == 2
		})
	}
}
