package connections_test

import (
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestTwoPeopleNeverCross(t *testing.T) {
	w := plainWorld(t)
	agents := map[string]*harness.Agent{first: w.agentOf(first, "reader"), other: w.agentOf(other, "reader")}
	w.consent(first, first, "acme")
	_, link := w.unconnected(agents[other], "GET", "Authorization: Bearer "+agents[first].Env["ACME_TOKEN"])
	contains(t, link, "for="+other)
	w.consent(other, other, "acme")
	w.expire()
	var calls sync.WaitGroup
	for person, agent := range agents {
		for range 4 {
			calls.Go(func() {
				for range 125 {
					testenv.Same(t, agent.Call("GET", items, "").Body, person)
				}
			})
		}
	}
	calls.Wait()
	testenv.Same(t, w.count("refresh_token"), 2)

	w.Procura("user", "disable", first)
	testenv.Same(t, w.count("revoked"), 1)
	testenv.Same(t, agents[other].Expect(200, "GET", items, "").Body, other)
	w.keepsSecrets()
}

// Guards against a connect link, or a provider's answer, that works in any browser or more than once.
func TestOnlyItsPersonCompletesAConnection(t *testing.T) {
	w := plainWorld(t)
	_, link := w.unconnected(w.agentOf(first, "reader"), "GET")
	browser := w.Owner()
	w.Stranger().Get(link).Expect(t, 401)
	browser.Get(link).Expect(t, 403, "someone else's run")
	browser.Post(link, nil).Expect(t, 403, "someone else's run")

	finish := func(back string) harness.Page {
		_, answer, _ := strings.Cut(back, "?")
		return browser.Post("/connections/callback", url.Values{"answer": {answer}})
	}
	result := drive(t, w.as(first, "connect", "acme", "--port", "0"), func(page string) string {
		back := w.authorize(page, "ada")
		finish(back).Expect(t, 200, "belongs to no connection that you have begun")
		return back
	})
	testenv.Same(t, result.Status, 1)
	testenv.Same(t, len(w.connections())+w.count("authorization_code"), 0)

	_, link = w.unconnected(w.Agent("reader"), "GET")
	browser.Get(link).Expect(t, 200, "Connect Acme", "Read items", "Scopes: read", "auth.acme.test")
	browser.Language = "es"
	browser.Get(link).Expect(t, 200, "Conectar Acme", "Leer artículos")
	browser.Language = "en"
	back := w.authorize(onward(browser.Post(link, nil)), "ada")
	browser.Get(back).Expect(t, 200, "Finishing")
	testenv.Same(t, w.count("authorization_code"), 0)
	finish(back).Expect(t, 200, "Connected acme")
	finish(back).Expect(t, 200, "or it has been used")
	testenv.Same(t, w.count("authorization_code"), 1)
}

func onward(page harness.Page) string {
	_, after, _ := strings.Cut(page.Body, `id="connect-onward" href="`)
	address, _, _ := strings.Cut(after, `"`)
	return strings.ReplaceAll(address, "&amp;", "&")
}

func TestSeveralAccounts(t *testing.T) {
	w := plainWorld(t)
	w.consent(owner, "at home", "acme")
	w.consent(owner, "at work", "acme", "--account", "work")
	usual, free, tied := w.Agent("reader"), w.Agent("reader", "--account", "acme=any"), w.Agent("reader", "--account", "acme=work")
	refusal := usual.Expect(403, "GET", items, "", "Procura-Account: work").Refusal()
	contains(t, refusal.Code+" "+refusal.Message, "account_required", "--account acme=work or acme=any")
	testenv.Same(t, tied.Expect(403, "GET", items, "", "Procura-Account: default").Refusal().Code, "account_required")
	testenv.Same(t, w.count("call"), 0)
	testenv.Same(t, usual.Expect(200, "GET", items, "").Body, "at home")
	testenv.Same(t, free.Expect(200, "GET", items, "", "Procura-Account: work").Body, "at work")
	testenv.Same(t, tied.Expect(200, "GET", items, "").Body, "at work")
	contains(t, w.Procura("audit", "--json").Stdout, `"connection:owner/acme/work"`)

	contains(t, w.Try("env", "--agent", "reader", "--account", "acne=work").Stderr, `"acne" is no connector`)
	contains(t, w.Try("disconnect", "acme").Stderr, "as default and as work")
	w.Procura("disconnect", "acme", "--account", "work")
	_, link := w.unconnected(tied, "GET")
	contains(t, link, "account=work")
	testenv.Same(t, free.Expect(200, "GET", items, "").Body, "at home")

	w.Procura("disconnect", "acme")
	w.consent(owner, "first", "acme", "--account", "one")
	testenv.Same(t, usual.Expect(200, "GET", items, "").Body, "first")
	w.consent(owner, "second", "acme", "--account", "two")
	contains(t, usual.Expect(403, "GET", items, "").Refusal().Message, "as one and as two")
}

func TestSharedCredentialsAreForTheirAgents(t *testing.T) {
	w := plainWorld(t)
	contains(t, w.try(first, "bot", "acme", "--shared", "--agent", "reader").Stderr, "only an owner or an admin")
	contains(t, w.try(owner, "bot", "acme", "--shared").Stderr, "add --agent")
	contains(t, w.try(owner, "bot", "acme", "--shared", "--agent", "nobody").Stderr, "not declared")
	w.consent(owner, "bot", "acme", "--shared", "--agent", "reader")
	reader := w.agentOf(first, "reader")
	testenv.Same(t, reader.Expect(200, "GET", items, "").Body, "bot")
	w.unconnected(w.agentOf(first, "writer"), "GET")
	contains(t, w.try(owner, "bot", "acme", "--shared", "--agent", "writer").Stderr, "would replace the shared credential of reader")

	// A person's own connection comes first, also when it has ended.
	w.consent(first, "ada", "acme")
	testenv.Same(t, reader.Expect(200, "GET", items, "").Body, "ada")
	w.with(func() {
		for _, c := range w.access {
			c.revoked = c.user == "ada"
		}
	})
	reader.Expect(403, "GET", items, "")
	w.unconnected(reader, "GET")

	contains(t, harness.Finish(w.as(first, "disconnect", "acme", "--shared")).Stderr, "only an owner or an admin")
	contains(t, w.Try("disconnect", "acme").Stderr, "not connected")
	w.Owner().Post("/connections/acme/remove", url.Values{"shared": {"yes"}}).Expect(t, 200, "revoked its tokens", "Connect in the browser")
	w.unconnected(w.agentOf(other, "reader"), "GET")
}
