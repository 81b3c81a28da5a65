package browser

import (
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/browser/chrome"
)

func TestSuggestingAPolicyAndVerifyingTheLog(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	agent := d.Agent("claude")
	agent.Expect(200, "GET", "https://go.dev/doc", "")
	run := agent.Env["PROCURA_RUN"]

	d.Open(d.url + "/runs/" + run)
	d.Until(`fetch(document.querySelector("a[href$='/policy']").href).then((r) => r.text()).then((text) => (window.policy = text)) && window.policy`)
	policy := chrome.Eval[string](d.Tab, "window.policy")
	testenv.Equal(t, "the download", policy, d.Procura("policy", "suggest", "--run", run).Stdout)
	testenv.Equal(t, "it names the host", strings.Contains(policy, "go.dev"), true)

	d.Open(d.url + "/audit")
	d.press("form[action='/audit/verify'] button")
	d.Await("The audit log is whole")
}
