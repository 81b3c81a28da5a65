package signin

import (
	"bufio"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/browser/chrome"
	"github.com/procura-broker/procura/test/harness"
)

func startOIDCProvider(t *testing.T, w *harness.World, redirect string) (issuer string) {
	modules := filepath.Join(testenv.Root(), "test/clients/node_modules")
	_, err := os.Stat(modules + "/oidc-provider")
	testenv.Need(t, err == nil, "oidc-provider (npm ci in test/clients)")
	writePair(w, "provider", "login.localhost")
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "node"), "testdata/provider.mjs", modules, w.State+"/provider.pem", w.State+"/provider.key", redirect)
	cmd.Env = []string{"CLIENT_SECRET=" + clientSecret}
	output, err := cmd.StdoutPipe()
	harness.Must(t, err)
	harness.Must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if port, ok := strings.CutPrefix(lines.Text(), "https://login.localhost:"); ok {
			w.Map("127.0.0.1:"+port, "login.localhost")
			return lines.Text()
		}
	}
	t.Fatal("oidc-provider did not start")
	return ""
}

func passProvider(tab *chrome.Tab, login string) {
	tab.Type("[name=login]", login)
	tab.Type("[name=password]", "any")
	tab.Click("button[type=submit]")
	tab.Await("Authorize")
	tab.Click("button[type=submit]")
}

func at(url string) string {
	return `document.readyState == "complete" && location.href == ` + strconv.Quote(url)
}

func TestChromiumSignsInThroughAnIndependentProviderAndLogsATerminalIn(t *testing.T) {
	t.Parallel()
	w, laptop, port := harness.New(t), harness.New(t), harness.FreePort(t)
	issuer := startOIDCProvider(t, w, fmt.Sprintf("https://localhost:%d/signin/callback", port))
	address := configureTLS(w, port, fmt.Sprintf("sign_in: {issuer: %q, client_id: procura, client_secret: %s, scopes: [email, teams], groups_claim: teams, %s}", issuer, clientSecret, roles))
	w.Procura("runs")
	tab := chrome.Start(t, chromedp.IgnoreCertErrors)
	forgetProvider := func() {
		tab.Do(chromedp.Navigate(issuer + "/session/end"))
		tab.Click("button[value=yes]")
		tab.Await("Sign-out Success")
	}

	tab.Open(address + "/signin/start")
	passProvider(tab, "guests")
	tab.Await("You have no role here")
	forgetProvider()

	tab.Open(address + "/signin/start?next=/runs")
	passProvider(tab, "security")
	tab.Until(at(address + "/runs"))
	if got := roleOf(w, "security@acme.test"); got != people.Admin {
		t.Errorf("the role is %q", got)
	}
	chrome.Eval[bool](tab, `document.querySelector("form[action='/signout']").submit(), true`)
	tab.Await("You are signed out")
	forgetProvider()

	code, finish := laptop.StartLogin("--ca", w.CAFile(), address)
	tab.Open(address + "/signin/device")
	passProvider(tab, "staff")
	tab.Await("will act as staff@acme.test")
	tab.Type("#code", code)
	tab.Click("main button:not([aria-disabled])")
	tab.Await("The terminal is logged in")
	contains(t, finish(), "as staff@acme.test")
	fails(t, laptop.Try("user", "disable", "security@acme.test"), "has the role member")
}

func TestChromiumKeepsAnAgentsPageOnAnotherPortOut(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	tab := chrome.Start(t)
	link, dashboard := strings.TrimSpace(w.Procura("ui", "--print", "/runs").Stdout), w.Status().URL
	file := filepath.Join(w.Home, "link.html")
	harness.Must(t, os.WriteFile(file, []byte(`<meta http-equiv="refresh" content="0; url=`+link+`">`), 0o600))
	tab.Open("file://" + file)
	tab.Until(at(dashboard + "/runs"))
	for _, entry := range chrome.Run(tab, chromedp.NavigationEntries()).Entries {
		if strings.Contains(entry.URL, "code=") {
			t.Errorf("the tab's history has %s", entry.URL)
		}
	}

	tab.Open(link)
	tab.Await("This link no longer works")
	chrome.Eval[string](tab, "location.href = "+strconv.Quote(strings.TrimSpace(w.Procura("ui", "--print", "/audit").Stdout)))
	tab.Until(at(dashboard + "/audit"))

	cookies := make(chan string, 10)
	published := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		cookies <- r.Header.Get("Cookie")
		name, _, _ := strings.Cut(r.Header.Get("Cookie"), "=")
		w.Header().Set("Set-Cookie", name+"=planted; Path=/signin")
		fmt.Fprintf(w, `<!doctype html><iframe src="%s/"></iframe><form method="post" action="%[1]s/signout"><button>post</button></form><a href="%[1]s/signin/device">link</a>`, dashboard)
	}))
	defer published.Close()
	tab.Open(published.URL)
	if got := chrome.Eval[string](tab, `fetch("`+dashboard+`/", {credentials: "include"}).then(r => r.text(), () => "refused " + localStorage.length)`); got != "refused 0" {
		t.Errorf("the page read %s", got)
	}
	tab.Click("button")
	tab.Await("Nothing was changed")
	newVisitor(t, w).expect(403, "POST", "/signout", "", "Cookie: "+<-cookies)

	// From another site, as from a chat, a link opens signed in.
	tab.Open(strings.Replace(published.URL, "127.0.0.1", "localhost", 1))
	tab.Click("a")
	tab.Await("will act as " + w.Status().Owner)
}
