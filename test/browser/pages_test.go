package browser

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/browser/chrome"
	"github.com/procura-broker/procura/test/harness"
)

type fetched struct {
	Status int    `json:"status"`
	Body   string `json:"body"`
}

// fetch makes a GET with the browser's session.
func (d *desk) fetch(path string) fetched {
	d.T.Helper()
	return chrome.Eval[fetched](d.Tab, fmt.Sprintf("fetch(%q).then(async reply => ({status: reply.status, body: await reply.text()}))", path))
}

func TestVerdictsAreEditedInPlace(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	agent := d.Agent("claude")
	agent.Expect(200, "GET", readChannels, "")
	d.Open(d.url + "/agents/claude")
	d.press(`[id="slack+channels%3Aread"] button[value=deny]`)
	d.Await("slack channels:read for claude: Deny (everyone's runs).")
	testenv.Equal(t, "the row that the page returns to", chrome.Eval[string](d.Tab, `document.querySelector("tr:target [aria-pressed=true]").value`), "deny")
	agent.Expect(403, "GET", readChannels, "")

	d.press("button[name=grant]")
	d.Await("The grant has been taken back.")
	agent.Expect(200, "GET", readChannels, "")
	d.service.Saw(2)

	// Nothing can have been unused for 30 days yet.
	d.Open(d.url + "/agents/claude")
	chrome.Eval[bool](d.Tab, `Object.assign(document.body.appendChild(document.createElement("form")), {method: "post", action: "/agents/claude/tighten"}).submit(), true`)
	d.Await("0 unused permissions are now denied.")
}

func TestStoppingARun(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	agent := d.Agent("claude", "--task", "Tidy up")
	d.Click(`nav a[href="/runs"]`)
	d.Click(`main a[href^="/runs/"]`)
	d.Await("This run is not in Procura's sandbox.")
	d.press("main form button")
	d.Await("The run has been stopped")
	testenv.Equal(t, "live runs", len(harness.List[api.RunInfo](d.World, "runs")), 0)
	testenv.Equal(t, "a call passes", agent.Call("GET", readChannels, "").Status == 200, false)
	d.service.Saw(0)
}

func TestSearchingAndExporting(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	d.Agent("claude").Expect(200, "GET", readChannels, "")
	d.Agent("newcomer").Expect(403, "GET", "https://slack.com/api/users.list", "")
	d.Open(d.url + "/audit")
	d.Type("input[type=search]", "newcomer refused\n")
	d.Await("Agent:")
	testenv.Equal(t, "events", chrome.Eval[int](d.Tab, `document.querySelectorAll(".events > li").length`), 1)
	query := chrome.Eval[string](d.Tab, `new URLSearchParams(new FormData(document.querySelector("form[action$=export]"))).toString()`)
	for format, lines := range map[string]int{"jsonl": 1, "csv": 2} {
		file := d.fetch("/audit/export?" + query + "&format=" + format).Body
		if strings.Count(file, "\n") != lines || !strings.Contains(file, "/api/users.list") {
			t.Errorf("%s:\n%s", format, file)
		}
	}
	testenv.Equal(t, "status of an unknown format", d.fetch("/audit/export?format=xls").Status, 400)
	for query, start := range map[string]string{
		"part=key": "procura/audit/v1+", "part=checkpoint": "procura/audit/v1\n",
		"first=2020-01-01&last=2020-01-31": `{"format":"procura/audit/v1/export","since":"2020-01-01T00:00:00Z","until":"2020-02-01T00:00:00Z"}`,
	} {
		testenv.Equal(t, "start of "+query, strings.HasPrefix(d.fetch("/audit/proof?"+query).Body, start), true)
	}
	testenv.Equal(t, "status of a period that ends first", d.fetch("/audit/proof?first=2020-02-01&last=2020-01-01").Status, 400)
}

func TestConnectingAndDisconnecting(t *testing.T) {
	t.Parallel()
	const token = "stand-in-token-typed-in-a-form"
	d := signedIn(t)
	d.Open(d.url + "/connections")
	d.Click(".group summary")
	for field, value := range map[string]string{"connector": "paste", "base": "https://paste.example", "variable": "PASTE_KEY", "auth": "header:X-Key", "token": token} {
		d.Type("#other [name="+field+"]", value)
	}
	d.press("#other button")
	d.Await("Connected paste.")
	testenv.Equal(t, "the page has the token", strings.Contains(chrome.Eval[string](d.Tab, "location.href + document.documentElement.outerHTML"), token), false)

	agent := d.Agent("newcomer")
	d.Procura("approve", agent.Expect(403, "GET", "https://paste.example/1", "").Refusal().RequestID, "--always")
	agent.Expect(200, "GET", "https://paste.example/1", "")
	testenv.Equal(t, "the header", d.service.Saw(1).Header.Get("X-Key"), token)
	d.Open(d.url + "/connections")
	d.Await("newcomer")

	d.Click(`td:has(form[action*=slack]) > button`)
	d.press(":popover-open .danger")
	d.Await("Disconnected slack.")
	testenv.Equal(t, "the refusal", d.Agent("claude").Expect(403, "GET", readChannels, "").Refusal().Code, "connection_required")
}

func TestChangingARoleAndDisabling(t *testing.T) {
	t.Parallel()
	const row = `tr:has(form[action*=oncall]) `
	d := signedIn(t)
	d.Open(d.url + "/people")
	d.Type(row+"select", "Admin")
	d.press(row + "select + button")
	d.Await("oncall@acme.test is now: Admin.")
	d.Click(row + "td > button")
	d.press(":popover-open .danger")
	d.Await("oncall@acme.test is disabled.")
	want := people.Person{ID: "oncall@acme.test", Name: "On-call", Role: people.Admin, Assigned: true, Disabled: true}
	testenv.Equal(t, "the person", harness.List[people.Person](d.World, "user", "list")[1], want)
	d.press("form[action$=enable] button")
	d.Await("oncall@acme.test is now: Admin.")

	d.press(`form[action="/signout"] button`)
	d.Until(`!document.querySelector("nav")`)
	testenv.Equal(t, "status once signed out", d.fetch("/people").Status, 401)
}

func TestAnAgentsTextStaysText(t *testing.T) {
	t.Parallel()
	const markup = `"><img src=x onerror=alert(1)><script>alert(1)</script>`
	hostile := markup + "\u202egpj.exe\u200b" + strings.Repeat("W", 100)
	d := signedIn(t)
	agent := d.Agent("claude", "--task", markup+strings.Repeat("W", 100))
	agent.Expect(200, "GET", "https://slack.com/api/conversations.history?channel="+url.QueryEscape(hostile), "")
	post(agent, hostile)
	held := d.AwaitHeld()
	d.explain(agent, held.ID, hostile)

	d.look("light", 360, 800)
	// The log has replaced the hidden characters already.
	const speltOut, logged = `\u202egpj.exe\u200b`, "\ufffdgpj.exe"
	for path, shown := range map[string]string{
		"/": speltOut, "/requests/" + held.ID: speltOut, "/runs/" + held.Run: logged, "/audit": logged, "/audit?q=" + url.QueryEscape(hostile): "gpj.exe",
	} {
		d.Open(d.url + path)
		chrome.Eval[bool](d.Tab, `document.querySelectorAll("details").forEach(details => details.open = true); true`)
		d.Await("<script>alert(1)</script>")
		d.Await(shown)
		testenv.Equal(t, path+": raw direction marks", strings.ContainsAny(d.Text(), "\u202e\u200b"), false)
		testenv.Equal(t, path+": elements of the agent's", chrome.Eval[int](d.Tab, `document.querySelectorAll("main img, main script").length`), 0)
		testenv.Equal(t, path+": overflow", d.overflow(), 0)
	}
}

// What matters can sit behind padding: the page must mark its cut, and have the rest at hand.
func TestTheRestOfALongRequestIsOneClickAway(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	text := strings.Repeat("padding ", 40<<10) + "the real message"
	post(d.Agent("claude"), text)
	d.Click(`a[href$="#raw"]`)
	d.Await("[cut here:")
	file := d.fetch(chrome.Eval[string](d.Tab, `document.querySelector("#raw a").href`))
	testenv.Equal(t, "the download ends with the whole body", strings.HasSuffix(file.Body, message(text)), true)
}

func TestAGetChangesNothing(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	d.Procura("approve", d.Agent("newcomer").Expect(403, "GET", readChannels, "").Refusal().RequestID)
	post(d.Agent("claude"), "hello")
	held := d.AwaitHeld()
	state := func() (all string) {
		for _, command := range []string{"requests", "grants", "runs", "connector list", "user list", "audit"} {
			all += d.Procura(append(strings.Fields(command), "--json")...).Stdout
		}
		return all
	}
	before := state()

	// Every form of every page is sent as a GET with its own values, and every link is followed.
	tried := map[string]bool{"/agents/claude/tighten": true}
	for _, path := range []string{"/", "/requests/" + held.ID, "/agents", "/agents/newcomer", "/runs", "/runs/" + held.Run, "/audit", "/connections", "/people"} {
		d.Open(d.url + path)
		for _, target := range chrome.Eval[[]string](d.Tab, `[
			...[...document.links].map(link => link.href),
			...[...document.querySelectorAll("form button:not([type=button])")].map(button =>
				button.form.getAttribute("action") + "?" + new URLSearchParams(new FormData(button.form, button)))]`) {
			tried[target] = true
		}
	}
	testenv.Equal(t, "approving is among them", strings.Contains(fmt.Sprint(tried), "/approve?answer=once"), true)
	for target := range tried {
		if status := d.fetch(target).Status; status >= 500 {
			t.Errorf("GET %s: status %d", target, status)
		}
	}
	testenv.Equal(t, "the state", state(), before)
	testenv.Equal(t, "status of the inbox", d.fetch("/").Status, 200)
	d.service.Saw(0)
}
