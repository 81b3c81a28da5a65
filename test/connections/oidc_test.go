package connections_test

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/browser/chrome"
	"github.com/procura-broker/procura/test/harness"
)

func startOIDCProvider(t *testing.T) (issuer string) {
	modules := filepath.Join(testenv.Root(), "test/clients/node_modules")
	_, err := os.Stat(modules + "/oidc-provider")
	testenv.Need(t, err == nil, "oidc-provider (npm ci in test/clients)")
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "node"), "testdata/provider.mjs", modules)
	output, err := cmd.StdoutPipe()
	harness.Must(t, err)
	harness.Must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "http://") {
			return lines.Text()
		}
	}
	t.Fatal("oidc-provider did not start")
	return ""
}

func TestMadeRefreshedWidenedAndRevokedAtAnIndependentProviderInChromium(t *testing.T) {
	w := newWorld(t, plain, "")
	issuer := startOIDCProvider(t)
	w.Map(strings.TrimPrefix(issuer, "http://"), strings.TrimPrefix(issuer, "http://"))
	w.Configure(configuration(fmt.Sprintf(`{issuer: %q, resource: "https://api.acme.test"}`, issuer), "read", "write"))
	var token string
	latest := func() (text string) {
		w.with(func() { text = token })
		return text
	}
	ask := func(what string) string {
		return harness.Read(http.Get(issuer + "/test/" + what + "?token=" + latest())).Body
	}
	w.interceptWith(func(rw http.ResponseWriter, r *http.Request) bool {
		w.with(func() { token = strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ") })
		if about := ask("describe"); about != "" {
			fmt.Fprint(rw, about)
		} else {
			rw.WriteHeader(http.StatusUnauthorized)
		}
		return true
	})

	tab := chrome.Start(t)
	made := drive(t, w.Command("connect", "acme", "--agent", "reader", "--port", "0"), func(page string) string {
		tab.Do(chromedp.Navigate(page))
		tab.Type("[name=login]", "ada")
		tab.Type("[name=password]", "any")
		tab.Click("button[type=submit]")
		tab.Await("Authorize")
		tab.Click("button[type=submit]")
		tab.Await("Connected")
		return ""
	})
	contains(t, made.String(), "exit status 0", "Read items")
	agent := w.Agent("writer")
	testenv.Same(t, agent.Expect(200, "GET", items, "").Body, "ada https://api.acme.test read")

	old := latest()
	ask("expire")
	testenv.Same(t, agent.Expect(200, "GET", items, "").Body, "ada https://api.acme.test read")
	testenv.Same(t, latest() == old, false)

	link := agent.Expect(403, "POST", items, "{}").Refusal().ConnectURL
	tab.Do(chromedp.Navigate(strings.TrimSpace(w.Procura("ui", "--print").Stdout)))
	tab.Await("Inbox")
	tab.Do(chromedp.Navigate(link))
	tab.Await("Create items")
	tab.Until(`document.querySelector("#consent button:not([aria-disabled])")`)
	tab.Click("#consent button")
	tab.Await("Authorize")
	tab.Click("button[type=submit]")
	tab.Await("Connected acme")
	testenv.Same(t, agent.Expect(200, "POST", items, "{}").Body, "ada https://api.acme.test read write")

	contains(t, w.Procura("disconnect", "acme").Stdout, "has revoked")
	testenv.Same(t, ask("describe"), "")
	testenv.Same(t, agent.Expect(403, "GET", items, "").Refusal().Code, "connection_required")
}
