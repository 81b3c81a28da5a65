package browser

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/browser/chrome"
	"github.com/procura-broker/procura/test/harness"
)

const approveOnce = "button[value=once]"

func TestOneClickOnTheGrantLinkLetsTheRetryPass(t *testing.T) {
	t.Parallel()
	d := newDesk(t, nil)
	agent := d.Agent("newcomer", "--task", "Announce the release")
	refusal := agent.Expect(403, "POST", postMessage, message("Version 2 is out"), asJSON).Refusal()

	d.Open(refusal.GrantURL)
	d.Await("procura ui /requests/" + refusal.RequestID)
	for _, private := range []string{"newcomer", "Announce", "C042", "Version 2", "chat:write"} {
		testenv.Equal(t, "signed out, the page has "+private, strings.Contains(chrome.Eval[string](d.Tab, "document.documentElement.outerHTML"), private), false)
	}

	d.signIn("/requests/" + refusal.RequestID)
	testenv.Equal(t, "the page after signing in", chrome.Eval[string](d.Tab, "location.href"), refusal.GrantURL)
	for _, fact := range []string{"newcomer asks for a new permission", "Announce the release", "Unconfined", "slack chat:write", message("Version 2 is out")} {
		d.Await(fact)
	}
	d.press(approveOnce)
	d.Await("No call was waiting, so nothing was sent. The same call passes once")
	d.service.Saw(0)
	agent.Expect(200, "POST", postMessage, message("Version 2 is out"), asJSON)
	testenv.Equal(t, "the body", d.service.Saw(1).Body, message("Version 2 is out"))

	d.Open(refusal.GrantURL)
	d.Await("already approved")
	testenv.Equal(t, "forms on an answered request", chrome.Eval[int](d.Tab, `document.querySelectorAll("main form").length`), 0)
}

func TestEachAnswerLetsAHeldCallGoOn(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	agent := d.Agent("claude")
	for i, answer := range []struct {
		name  string
		scope policy.Scope
		life  time.Duration
	}{{"once", "", 0}, {"run", policy.ForRun, 0}, {"hour", policy.ForPerson, time.Hour}, {"always", policy.ForPerson, 0}} {
		reply := post(agent, answer.name)
		d.press("#" + d.AwaitHeld().ID + " button[value=" + answer.name + "]")
		testenv.Equal(t, answer.name+": status", (<-reply).Status, 200)
		testenv.Equal(t, answer.name+": body", d.service.Saw(i+1).Body, message(answer.name))
		d.Await("The call that was waiting goes on.")

		var made policy.Grant
		for _, made = range harness.List[policy.Grant](d.World, "grants") {
			d.Procura("grants", "revoke", made.ID)
		}
		testenv.Equal(t, answer.name+": scope", made.Scope, answer.scope)
		testenv.Equal(t, answer.name+": life", max(0, made.Expires.Sub(made.Created)), answer.life)
		d.Open(d.url)
	}
}

func TestRejectingTellsTheAgentWhy(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	agent := d.Agent("claude")
	reply := post(agent, "hello")
	d.Type("input[name=reason]", "wrong channel")
	d.press(".reject button")
	d.Await("Rejected. Nothing was sent.")
	if refusal := (<-reply).Refusal(); !strings.Contains(refusal.Message, "wrong channel") {
		t.Errorf("the agent was told: %q", refusal.Message)
	}
	d.service.Saw(0)

	d.press("#rejections button")
	d.Await("The rejection is taken back")
	reply = post(agent, "hello")
	d.press("#" + d.AwaitHeld().ID + " " + approveOnce)
	testenv.Equal(t, "the retry", (<-reply).Status, 200)
}

func TestApprovingWhatAnUnattendedRunLeft(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	first := d.Agent("claude", "--unattended")
	refusal := (<-post(first, "digest")).Refusal()
	d.Procura("revoke", first.Env["PROCURA_RUN"])
	d.Open(refusal.GrantURL)
	d.Await("your answer is for later runs")
	d.press(approveOnce)
	d.Await("A later run may make the same call once, within 7 days.")
	d.service.Saw(0)

	later := d.Agent("claude", "--unattended")
	testenv.Equal(t, "another body", (<-post(later, "other")).Status, 403)
	testenv.Equal(t, "the same call", (<-post(later, "digest")).Status, 200)
	testenv.Equal(t, "the same call again", (<-post(later, "digest")).Status, 403)
	d.service.Saw(1)
}

// A prompt can outlive its call: whoever approves it then must learn that nothing was sent, and why.
func TestApprovingTooLateSaysSo(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	agent := d.Agent("claude")
	reply := post(agent, "hello")
	d.AwaitHeld()
	d.Await("The call is waiting")
	d.Procura("revoke", agent.Env["PROCURA_RUN"])
	<-reply
	d.Await("Its run has ended")
	d.press(approveOnce)
	d.Await("That did not work: nothing was sent")
	d.service.Saw(0)
}

func TestKeyboardAlone(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	reply := post(d.Agent("claude"), "hello")
	d.Await("The call is waiting")
	focused := func() string { return chrome.Eval[string](d.Tab, "document.activeElement.innerText.trim()") }
	d.Do(chromedp.KeyEvent(kb.Tab))
	testenv.Equal(t, "the first stop", focused(), "Skip to the content")
	d.Do(chromedp.KeyEvent(kb.Enter))
	var stops []string
	for len(stops) < 8 && !slices.Contains(stops, "Approve once") {
		d.Do(chromedp.KeyEvent(kb.Tab))
		stops = append(stops, focused())
		testenv.Equal(t, "the outline of "+focused(), chrome.Eval[string](d.Tab, "getComputedStyle(document.activeElement).outlineStyle"), "solid")
	}
	testenv.Equal(t, "stops on the way to the answer", len(stops), 3)
	d.Until("!document.activeElement.ariaDisabled")
	d.Do(chromedp.KeyEvent(kb.Enter))
	testenv.Equal(t, "status", (<-reply).Status, 200)
}

func TestSpanishAndTheBrowsersZone(t *testing.T) {
	t.Parallel()
	d := signedIn(t, chromedp.Flag("accept-lang", "es-MX,en"), chromedp.Env("TZ=Asia/Kolkata"))
	reply := post(d.Agent("claude"), "hola")
	created := d.AwaitHeld().Created
	d.Await("claude pide aprobación")
	testenv.Equal(t, "language", chrome.Eval[string](d.Tab, "document.documentElement.lang"), "es")
	d.Await(created.In(time.FixedZone("", 5*3600+1800)).Format(", 15:04"))
	d.press(approveOnce)
	d.Await("La llamada en espera sigue adelante.")
	testenv.Equal(t, "status", (<-reply).Status, 200)

	// Spanish words are the longer ones.
	d.look("light", 360, 800)
	for _, path := range []string{"/", "/agents", "/agents/claude", "/runs", "/audit", "/connections", "/published", "/remote-skills", "/people"} {
		d.Open(d.url + path)
		testenv.Equal(t, path+": overflow at 360 px", d.overflow(), 0)
	}
}

// BenchmarkClickToUpstream reports the time from just before the mouse button goes down until the service has the held call.
func BenchmarkClickToUpstream(b *testing.B) {
	arrived := make(chan time.Time, 1)
	d := newDesk(b, func(http.ResponseWriter, *http.Request) { arrived <- time.Now() })
	d.signIn("/")
	agent := d.Agent("claude")
	var waits []time.Duration
	for b.Loop() {
		reply := post(agent, time.Now().String())
		d.Open(d.url + "/requests/" + d.AwaitHeld().ID)
		d.Until(`!document.querySelector("[aria-disabled]")`)
		x, y := d.centre(approveOnce)
		clicked := time.Now()
		d.Do(chromedp.MouseClickXY(x, y))
		waits = append(waits, (<-arrived).Sub(clicked))
		<-reply
		d.Await("goes on")
	}
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "max-ms")
}
