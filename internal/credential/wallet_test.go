package credential

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"pgregory.net/rapid"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/vault"
)

const owner = "owner"

var (
	catalogue = testenv.Get(connector.NewCatalogue(fstest.MapFS{}, map[string]connector.Definition{
		"chat": {Bases: []string{"https://chat.test"}, Auth: []connector.Auth{
			{Type: "bearer", Env: []string{"BOT", "BOT_TOO"}, Prefix: "bot-"},
			{Type: "header", Name: "X-App", Env: []string{"APP"}, Prefix: "app-"},
		}},
		"code": {Bases: []string{"https://code.test"}, Auth: []connector.Auth{
			{Type: "bearer", Env: []string{"CODE"}},
			{Type: "query", Name: "key", Prefix: "key-"},
		}},
	}))
	chat, _ = catalogue.Get("chat")
	code, _ = catalogue.Get("code")
)

func open(t *testing.T, tokens ...string) *Connections {
	db := storetest.SQLite(t)
	testenv.Get(db.Owner(t.Context(), owner, time.Now()))
	c := testenv.Get(Open(t.Context(), db, testenv.Get(vault.Open(t.Context(), db, vault.Keys{Variable: vault.NewKey()}))))
	for _, token := range tokens {
		put(t, c, token)
	}
	return c
}

func put(t *testing.T, c *Connections, token string) {
	testenv.Get(c.Put(t.Context(), Place{Owner: owner}, chat, "", FromToken, secret.New(token)))
}

// picked returns the secret for a call that presents the placeholders of some variables, or "".
func picked(w *Wallet, service *connector.Connector, variables ...string) string {
	presented := []string{"the agent's own"}
	for _, variable := range variables {
		presented = append(presented, w.Placeholders[variable])
	}
	if credential := testenv.Get(w.Resolve(service, presented, "")); credential != nil {
		return credential.Secret.Reveal()
	}
	return ""
}

func TestPlaceholderPicksTheCredential(t *testing.T) {
	c := open(t, "app-stored", "bot-stored")
	w := c.NewWallet(Holder{Person: owner}, nil, catalogue, nil)
	testenv.Same(t, picked(w, chat, "APP"), "app-stored")
	testenv.Same(t, picked(w, chat, "BOT_TOO"), "bot-stored")
	testenv.Same(t, picked(w, chat), "bot-stored")
	testenv.Same(t, picked(w, code, "BOT"), "")
	testenv.Same(t, picked(c.ResumeWallet(Holder{Person: owner}, w.Placeholders), chat, "APP"), "app-stored")

	app := testenv.Get(w.Resolve(chat, []string{w.Placeholders["APP"]}, ""))
	testenv.Same(t, app.Auth.Name+" "+app.Account, "X-App connection:owner/chat")
	testenv.Same(t, app.Scrubber.String("<app-stored>"), "<"+w.Placeholders["APP"]+">")
}

func TestAdoptedSecretsComeFirstAndStayInTheirRun(t *testing.T) {
	c := open(t, "app-stored", "bot-stored")
	w := c.NewWallet(Holder{Person: owner}, map[string]secret.Value{"BOT": secret.New("bot-one"), "BOT_TOO": secret.New("bot-two")}, catalogue, nil)
	testenv.Same(t, picked(w, chat), "bot-one")
	testenv.Same(t, picked(w, chat, "BOT_TOO"), "bot-two")
	testenv.Same(t, picked(w, chat, "APP"), "app-stored")
	testenv.Same(t, picked(c.ResumeWallet(Holder{Person: owner}, w.Placeholders), chat, "BOT"), "bot-stored")
	if text := fmt.Sprintf("%+v %#v", w, testenv.Get(w.Resolve(chat, nil, ""))); strings.Contains(text, "bot-one") {
		t.Errorf("the secret prints in %s", text)
	}
}

func TestLiveWalletFollowsTheConnections(t *testing.T) {
	c := open(t)
	w := c.NewWallet(Holder{Person: owner}, nil, catalogue, []*connector.Connector{chat})
	testenv.Same(t, w.Placeholders["BOT"][:4]+w.Placeholders["CODE"], "bot-")
	testenv.Same(t, picked(w, chat, "BOT"), "")
	for _, token := range []string{"bot-first", "bot-second"} {
		put(t, c, token)
		testenv.Same(t, picked(w, chat, "BOT"), token)
	}
	testenv.Same(t, fmt.Sprint(len(testenv.Get(Open(t.Context(), c.db, c.vault)).Of(owner))), "1")
	testenv.Get(c.Remove(t.Context(), c.Of(owner)...))
	testenv.Same(t, picked(w, chat, "BOT"), "")
}

func TestSecretThatWouldComeBackUnderAnotherTemplateIsRefused(t *testing.T) {
	_, err := open(t).Put(t.Context(), Place{Owner: owner}, code, "", FromToken, secret.New("key-1234"))
	if err == nil || !strings.Contains(err.Error(), "`env`") {
		t.Errorf("got %v", err)
	}
}

func TestNobodyGetsAnotherPersonsConnection(t *testing.T) {
	c := open(t)
	people, variables := rapid.SampledFrom([]string{"a", "A", "ab", ""}), rapid.SampledFrom([]string{"BOT", "APP", "CODE"})
	rapid.Check(t, func(t *rapid.T) {
		var all []store.Connection
		has := map[string]bool{}
		for range rapid.IntRange(0, 6).Draw(t, "connections") {
			person, variable := people.Draw(t, "person"), variables.Draw(t, "variable")
			service, _, _ := catalogue.ByVariable(variable)
			stored := store.Connection{ID: fmt.Sprint(len(all)), Owner: person, Connector: service.Name, Variable: variable}
			stored.Sealed = c.vault.Seal(person, sealName(stored), secret.New(person+"/"+service.Name+"/"+variable))
			all, has[person+"/"+service.Name+"/"] = append(all, stored), true
		}
		c.all.Store(new([]*held))
		c.publishLocked(all)
		person := people.Draw(t, "caller")
		mine, theirs := c.NewWallet(Holder{Person: person}, nil, catalogue, nil), c.NewWallet(Holder{Person: people.Draw(t, "other")}, nil, catalogue, nil)
		for _, service := range catalogue.All() {
			own := person + "/" + service.Name + "/"
			got := testenv.Get(mine.Resolve(service, []string{theirs.Placeholders[variables.Draw(t, "stolen")]}, ""))
			if (got != nil) != has[own] || got != nil && !strings.HasPrefix(got.Secret.Reveal(), own) {
				t.Fatalf("%q got %+v for %s", person, got, service.Name)
			}
		}
	})
}

func TestConnectionMovedToAnotherPersonDoesNotOpen(t *testing.T) {
	c := open(t, "bot-stored")
	moved := c.Of(owner)
	moved[0].Owner = "thief"
	c.publishLocked(moved)
	got, err := c.NewWallet(Holder{Person: "thief"}, nil, catalogue, nil).Resolve(chat, nil, "")
	if got != nil || err == nil || !strings.Contains(err.Error(), "procura connect chat") || c.Check("thief") == nil {
		t.Errorf("got %+v, %v", got, err)
	}
}
