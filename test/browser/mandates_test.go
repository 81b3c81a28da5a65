package browser

import (
	"fmt"
	"testing"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const backendFile = policyFile + `
oauth:
  clients:
    worker: {name: Night shift, mandate_agents: [claude, nightly-triage]}
`

// stageBackend declares a backend that has a mandate, and returns the pages that show it.
func (d *desk) stageBackend() []page {
	d.Configure(backendFile)
	d.Procura("mandate", "give", "worker", "--agent", "nightly-triage")
	return []page{{"mandate", "/mandates/worker", "act for you"}, {"mandates", "/mandates", "Revoke"}, {"clients", "/clients", "No secret yet"}}
}

func TestGivingAMandateAndEndingAClientsAccess(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	d.Configure(backendFile)
	d.Open(d.url + "/mandates/worker?agent=claude")
	d.Click("input[value=nightly-triage]")
	d.press("#mandate button")
	d.Await("worker may now start those agents for you.")
	testenv.Equal(t, "agents", fmt.Sprint(harness.List[api.MandateUse](d.World, "mandate", "list")[0].Agents), "[claude nightly-triage]")

	d.Click(`nav a[href="/clients"]`)
	d.Await("Night shift")
	d.Click("td:has(form) > button")
	d.press(":popover-open .danger")
	d.Await("The access of worker has ended.")
	testenv.Equal(t, "mandates", len(harness.List[api.MandateUse](d.World, "mandate", "list")), 0)
}
