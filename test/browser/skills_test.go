package browser

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/browser/chrome"
	"github.com/procura-broker/procura/test/harness"
)

// stageSkills publishes skills and invokes them, and adds a provider.
func (d *desk) stageSkills() []page {
	d.Upstream(func(w http.ResponseWriter, r *http.Request) {
		const common = `"id":"translate","name":"Translate","version":"1.0.0","capability_type":"api","description":"Translates a text","access":"public"`
		const head = `{"protocol":{"version":"1.0.0"},"provider":{"name":"Lingua"},`
		switch r.URL.Path {
		case "/.well-known/skill-sharing":
			fmt.Fprint(w, head+`"skills":[{`+common+`,"descriptor_url":"https://skills.lingua.test/translate"}]}`)
		case "/translate":
			fmt.Fprint(w, head+common+`,"auth":{"type":"none"},"inputs":[],"output":{"content_type":"text/plain"},"endpoint":{"url":"https://skills.lingua.test/run","method":"POST"}}`)
		default:
			http.NotFound(w, r)
		}
	}, "skills.lingua.test")
	d.Configure(policyFile + `
skills:
  summarize: {access: public, description: Summarize a text, backend: {url: "https://go.dev/summarize"}}
  weekly-report: {access: public, description: Draw up the week's report, backend: {url: "https://skills.lingua.test/gone"}}
  announce: {ask: true, description: Post to the team's channel, backend: {url: "https://go.dev/announce"}}`)
	d.Procura("skill", "key", "create", "partner", "--skill", "announce", "--ttl", "400d")
	for _, id := range []string{"summarize", "weekly-report"} {
		body := fmt.Sprintf(`{"caller":{"id":"a","type":"user"},"skill_id":%q,"inputs":{}}`, id)
		harness.Read(http.Post(d.url+"/skills/"+id+"/invoke", "application/json", strings.NewReader(body)))
	}
	d.Procura("skill", "add", "https://skills.lingua.test", "--approve")
	return []page{{"published", "/published", "weekly-report"}, {"remote-skills", "/remote-skills", "lingua/translate"}}
}

func TestASkillKeyIsMadeAndRevoked(t *testing.T) {
	t.Parallel()
	d := signedIn(t)
	d.stageSkills()
	d.Open(d.url + "/published")
	// Without its year, an expiry that is a year away reads as today.
	d.Until(`/\d{4}/.test(document.querySelector("[aria-labelledby=keys] time[title]")?.textContent)`)
	chrome.Eval[string](d.Tab, `document.querySelector("#skillkey [name=name]").value = "newcomer"`)
	d.press("#skillkey button")
	d.Await("not shown again")
	d.Until(`document.querySelector("#secret").value.startsWith("procura_skill_")`)
	// The page answers a form, and an update finds nothing at its address. The second fetch begins after the first is dealt with.
	for fetches := 1; fetches <= 2; fetches++ {
		chrome.Eval[bool](d.Tab, `new BroadcastChannel("procura").postMessage("change"), true`)
		d.Until(fmt.Sprintf(`performance.getEntriesByType("resource").filter(entry => entry.name == location.href).length >= %d`, fetches))
	}
	testenv.Equal(t, "title", chrome.Eval[string](d.Tab, "document.title"), "Published skills · Procura")
	d.Click("a.back")
	d.Await("newcomer")
	d.press("form[action$=revoke] button")
	d.Await("revoked")
}
