package browser

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/browser/chrome"
	"github.com/procura-broker/procura/test/harness"
)

// fill replaces the values of a form's fields, and sends it.
func (d *desk) fill(form string, values map[string]string) {
	d.T.Helper()
	for name, value := range values {
		chrome.Eval[string](d.Tab, fmt.Sprintf("document.querySelector(%q).value = %q", form+" [name="+name+"]", value))
	}
	d.press(form + " button")
}

func TestCheckingACall(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	d.Open(d.url + "/agents/claude")
	d.fill("#check", map[string]string{"verb": "POST ", "url": " https://slack.com/api/chat.delete ", "body": "{}"})
	d.Until(`document.querySelector("#check [role=status] dd > .never")`)
	ruling := chrome.Eval[string](d.Tab, `document.querySelector("#check .need").innerText`)
	testenv.Equal(t, ruling, strings.Contains(ruling, "slack chat:delete") && strings.Contains(ruling, "procura.yaml"), true)
	d.fill("#check", map[string]string{"url": "ftp://slack.com"})
	d.Await("are not a method and an http or https URL")
	testenv.Equal(t, "requests", len(d.Requests()), 0)
	d.service.Saw(0)
}

func TestChoosingAGrantsScopeAndLength(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	agent := d.Agent("newcomer")
	d.Open(d.url + "/requests/" + agent.Expect(403, "GET", readChannels, "").Refusal().RequestID)
	choose := func(length string) {
		d.Click(".request .group summary")
		d.fill("#choose", map[string]string{"scope": "everyone", "for": length})
	}
	choose("soon")
	d.Await("as a duration")
	choose("3d")
	d.Await("everyone's runs, until")
	grant := harness.List[policy.Grant](d.World, "grants")[0]
	testenv.Equal(t, "the scope", grant.Scope, policy.ForEveryone)
	testenv.Equal(t, "the length", time.Until(grant.Expires).Round(time.Hour), 72*time.Hour)
	agent.Expect(200, "GET", readChannels, "")
}

func TestConnectingWithEachKindOfAuth(t *testing.T) {
	t.Parallel()
	const token = "stand-in-token-typed-in-a-form"
	d := signedIn(t)
	service := d.Upstream(func(w http.ResponseWriter, r *http.Request) {
		user, password, _ := r.BasicAuth()
		if user+":"+password != "me:"+token && r.URL.Query().Get("key") != token && r.URL.Path != "/bot"+token+"/1" {
			w.WriteHeader(http.StatusUnauthorized)
		}
	}, "basic.example", "query.example", "path.example")
	for _, auth := range []string{"basic:me", "query:key", "path:/bot{secret}"} {
		name, _, _ := strings.Cut(auth, ":")
		base, variable := "https://"+name+".example", strings.ToUpper(name)+"_KEY"
		d.Open(d.url + "/connections")
		d.Click(".group summary")
		d.fill("#other", map[string]string{"connector": name, "base": base, "variable": variable, "auth": auth, "reads": "pass", "token": token})
		d.Await("Connected " + name)
		agent := d.Agent("newcomer")
		if name == "path" {
			base += "/bot" + agent.Env[variable]
		}
		d.Procura("approve", agent.Expect(403, "GET", base+"/1", "").Refusal().RequestID)
		agent.Expect(200, "GET", base+"/1", "")
	}
	service.Saw(3)
}

func TestSendingATestNotification(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	hook := d.Upstream(nil, "hook.example")
	d.Open(d.url + "/connections")
	d.press("#notify button")
	d.Await("Every channel is off.")
	signing := "whsec_" + base64.StdEncoding.EncodeToString([]byte("a stand-in for a signing secret."))
	d.Configure(policyFile + fmt.Sprintf("notifications: {desktop: false, webhook: {url: %q, secret: %q}}\n", "https://hook.example/procura", signing))
	d.Status()
	d.press("#notify button")
	d.Await("The test notification was delivered.")
	hook.Saw(1)
}

func TestATimelineShowsTCPAndPackets(t *testing.T) {
	t.Parallel()
	harness.NeedSandbox(t)
	testenv.Program(t, "bash")
	d := signedIn(t)
	// Both go to closed ports of the sandbox's own loopback.
	d.confined("claude", "", nil).run(`bash -c 'echo >/dev/udp/127.0.0.1/4998; echo >/dev/tcp/127.0.0.1/4999' 2>/dev/null; echo done`)
	var packets []audit.Event
	harness.Eventually(t, "the packet is logged", func() bool {
		packets = d.Audit("--kind", "packet")
		return len(packets) > 0
	})
	d.Open(d.url + "/runs/" + packets[0].Run)
	for kind, port := range map[audit.Kind]string{audit.Packet: ":4998", audit.TCP: ":4999"} {
		d.Until(fmt.Sprintf(`[...document.querySelectorAll(".events summary:has(.deny)")].some(row =>
			row.querySelector(".kind").textContent == %q && row.textContent.includes(%q))`, kind, port))
	}
}
