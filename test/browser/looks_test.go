package browser

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/browser/chrome"
	"github.com/procura-broker/procura/test/harness"
)

const seriousFindings = `axe.run({resultTypes: ["violations"]}).then(report => report.violations
	.filter(found => ["serious", "critical"].includes(found.impact))
	.map(found => found.id + ": " + found.nodes[0].html + " " + found.nodes[0].failureSummary))`

func TestEveryPageIsAccessibleAndFitsAPhone(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile("node_modules/axe-core/axe.min.js")
	testenv.Need(t, err == nil, "axe-core (run `npm ci` in test/browser)")
	tour(t, func(d *desk, name string) {
		chrome.Eval[bool](d.Tab, string(axe)+";true")
		// One of each kind of detail is open, and all buttons take clicks, since axe skips what is hidden or disabled.
		chrome.Eval[bool](d.Tab, `for (const kind of [".more", ".events details"]) document.querySelector(kind)?.toggleAttribute("open"); true`)
		d.Until(`!document.querySelector("[aria-disabled]")`)
		for theme, width := range map[string]int64{"light": 1280, "dark": 360} {
			d.look(theme, width, 800)
			for _, finding := range chrome.Eval[[]string](d.Tab, seriousFindings) {
				t.Errorf("%s, %s: %s", name, theme, finding)
			}
		}
		d.look("light", 360, 800)
		chrome.Eval[bool](d.Tab, `document.querySelectorAll("details").forEach(details => details.open = true); true`)
		testenv.Equal(t, name+": overflow at 360 px", d.overflow(), 0)
	})
}

func TestALowWindowReachesAllOfTheMenu(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	d.look("light", 960, 400)
	reached := chrome.Eval[bool](d.Tab, `{
		const signOut = document.querySelector(".account button");
		signOut.scrollIntoView();
		signOut.getBoundingClientRect().bottom <= innerHeight
	}`)
	testenv.Equal(t, "Sign out is in sight", reached, true)
}

func (d *desk) overflow() int {
	return chrome.Eval[int](d.Tab, "Math.max(0, document.documentElement.scrollWidth - document.documentElement.clientWidth)")
}

var screenshots = flag.String("screenshots", "", "a folder for pictures of every page")

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("takes -screenshots FOLDER")
	}
	harness.Must(t, os.MkdirAll(*screenshots, 0o755))
	tour(t, func(d *desk, name string) {
		for _, theme := range []string{"light", "dark"} {
			for device, size := range map[string][2]int64{"desktop": {1280, 880}, "phone": {390, 1100}} {
				d.look(theme, size[0], size[1])
				file := filepath.Join(*screenshots, fmt.Sprintf("%s-%s-%s.png", name, device, theme))
				harness.Must(t, os.WriteFile(file, chrome.Run(d.Tab, chromedp.CaptureScreenshot()), 0o644))
			}
		}
	})
}
