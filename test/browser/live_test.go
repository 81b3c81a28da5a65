package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/browser/chrome"
	"github.com/procura-broker/procura/test/harness"
)

const readChannels = "https://slack.com/api/conversations.list"

func (d *desk) centre(selector string) (x, y float64) {
	d.T.Helper()
	at := chrome.Eval[[2]float64](d.Tab, fmt.Sprintf("(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector(%q).getBoundingClientRect())", selector))
	return at[0], at[1]
}

func (d *desk) pointAt(x, y float64) {
	d.T.Helper()
	d.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

func TestUpdatesKeepButtonsFocusAndTypedText(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	d.look("light", 1280, 1200)
	agent := d.Agent("claude")
	var ids []string
	ask := func() {
		post(agent, fmt.Sprint("message ", len(ids)))
		ids = append(ids, d.awaitRequests(len(ids)+1))
		d.Await(fmt.Sprint("message ", len(ids)-1))
	}
	ask()
	ask()
	first, second := "#"+ids[0], "#"+ids[1]
	d.Type(second+" input[name=reason]", "half a thou")
	x, y := d.centre(second + " " + approveOnce)
	d.pointAt(x, y)

	// Above the pointer, a request gains a reason and is then settled; below it, another arrives.
	d.explain(agent, ids[0], "a late excuse")
	d.Await("Updates are paused")
	d.Procura("reject", ids[0])
	d.Until(fmt.Sprintf("document.querySelector(%q)", first+".settled"))
	post(d.Agent("claude"), "a third")
	d.Await("a third")

	nowX, nowY := d.centre(second + " " + approveOnce)
	testenv.Equal(t, "the button under the pointer", [2]float64{nowX, nowY}, [2]float64{x, y})
	testenv.Equal(t, "the text in the field that has the focus", chrome.Eval[string](d.Tab, "document.activeElement.value"), "half a thou")
	d.Until(`document.title.startsWith("(2) Inbox")`)
	d.service.Saw(0)
}

func TestAButtonThatComesUpUnderThePointerTakesNoClick(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	agent := d.Agent("claude")
	reply := post(agent, "to find the spot")
	d.Await("to find the spot")
	x, y := d.centre(approveOnce)
	d.Procura("reject", d.AwaitHeld().ID)
	<-reply
	d.Open(d.url)
	d.pointAt(x, y)

	reply = post(agent, "an ambush")
	d.Await("an ambush")
	d.Until(`!document.querySelector("button[value=always]").ariaDisabled`)
	d.Do(chromedp.MouseClickXY(x, y))
	testenv.Equal(t, "requests that still wait", len(d.Requests()), 1)
	d.service.Saw(0)

	// The focus disarms a page that has just been uncovered, and not one that the pointer has been crossing.
	const disarmedByFocus = `dispatchEvent(new Event("focus")), Boolean(document.querySelector("button[value=always]").ariaDisabled)`
	d.pointAt(0, 0)
	testenv.Equal(t, "disarmed with the pointer on the page", chrome.Eval[bool](d.Tab, disarmedByFocus), false)
	d.Open(d.url)
	d.Until(`!document.querySelector("[aria-disabled]")`)
	testenv.Equal(t, "disarmed when uncovered", chrome.Eval[bool](d.Tab, `document.documentElement.dispatchEvent(new Event("pointerleave")), `+disarmedByFocus), true)

	d.press(approveOnce)
	testenv.Equal(t, "status after a click that was meant", (<-reply).Status, 200)
}

func TestTheTimelineWaitsWhileAnEventIsOpen(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	agent := d.Agent("claude")
	d.Open(d.url + "/runs/" + agent.Env["PROCURA_RUN"])
	agent.Expect(200, "GET", readChannels, "")
	d.Await("conversations.list")
	d.Click(".events summary")
	d.Until(`document.querySelector(".events details[open]")`)
	// As the line is when the page is drawn between a call's decision and its outcome.
	chrome.Eval[bool](d.Tab, `(document.querySelector(".events summary").innerHTML = document.querySelector(".events summary").innerHTML.replace(/>\s*200\s*</, "><"), true)`)

	agent.Expect(200, "GET", "https://slack.com/api/users.list", "")
	d.Await("Updates are paused")
	testenv.Equal(t, "the open event has the focus", chrome.Eval[bool](d.Tab, `document.activeElement.matches("details[open] > summary")`), true)

	d.Click(".events details[open] summary")
	d.pointAt(0, 0)
	d.Await("users.list")
	testenv.Equal(t, "the event that has the focus", chrome.Eval[bool](d.Tab, `document.activeElement.innerText.includes("conversations.list")`), true)
}

// Browsers give Web Locks only to pages that come over HTTPS or from this machine.
func TestAPageWithNoLocksStillUpdates(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	_, err := chromedp.Call(d.Context, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: "delete Navigator.prototype.locks"})
	harness.Must(t, err)
	d.Open(d.url)
	d.Until(`!navigator.locks && performance.getEntriesByType("resource").some(entry => entry.name == location.href)`)
	post(d.Agent("claude"), "by polling")
	d.Await("by polling")
}

// A stream for each tab would use up the browser's six connections, and the seventh tab would never load.
func TestManyTabsShareOneStream(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	var tabs []*chrome.Tab
	for range 7 {
		tab := d.NewTab()
		tab.Open(d.url)
		tabs = append(tabs, tab)
	}
	// The tab that holds the stream leaves, and another takes over.
	d.Open("about:blank")
	post(d.Agent("claude"), "to all tabs")
	for _, tab := range tabs {
		tab.Await("to all tabs")
	}
}

func TestAnOpenPageNeitherHoldsUpNorHidesAStop(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	d.Agent("newcomer").Expect(403, "GET", readChannels, "")
	d.Await("newcomer")
	d.Procura("stop")
	d.Await("Not connected.")
}
