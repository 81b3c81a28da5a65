package signin

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/internal/vault"
)

func TestAReturnPathStaysOnThisSite(t *testing.T) {
	own, _ := url.Parse("https://procura.test/signin/callback")
	asBrowsersRead := strings.NewReplacer("\t", "", "\n", "", "\r", "", `\`, "/")
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOf(rapid.SampledFrom([]string{"/", `\`, "\t", "\n", " ", ".", "@", "?", "#", "https:", "other.test"})).Draw(t, "parts")
		path := localPath(strings.Join(parts, ""))
		if to, err := own.Parse(asBrowsersRead.Replace(path)); err != nil || to.Host != own.Host {
			t.Fatalf("%q leads to %v (%v)", path, to, err)
		}
	})
}

func TestATripToTheProviderRunsOut(t *testing.T) {
	g := &Gate{Options: Options{URL: &url.URL{Scheme: "https", Host: "procura.test"}}, stateKey: []byte("key")}
	started := time.Now()
	state := g.flowOf(newTicket("/runs", started), "browser").state
	r := &http.Request{Header: http.Header{"Cookie": {g.cookieName(browserCookie) + "=browser"}}}
	if _, next, ok := g.resume(r, state, started.Add(14*time.Minute)); !ok || next != "/runs" {
		t.Errorf("in time: %q, %v", next, ok)
	}
	if _, _, ok := g.resume(r, state, started.Add(15*time.Minute)); ok {
		t.Error("it outlived fifteen minutes")
	}
}

func TestANoteIsOnlyForWhoeverCausedIt(t *testing.T) {
	db := storetest.SQLite(t)
	safe, err := vault.Open(t.Context(), db, vault.Keys{Variable: vault.NewKey()})
	if err != nil {
		t.Fatal(err)
	}
	g := &Gate{Options: Options{Vault: safe}, notes: tickets{db, "note", noteLife}}
	name := g.KeepNote(t.Context(), "owner", "done")
	if mine, theirs := g.Note(t.Context(), "owner", name), g.Note(t.Context(), "other", name); mine != "done" || theirs != "" {
		t.Errorf("the owner sees %q, and the other %q", mine, theirs)
	}
}

func TestASessionEndsWhenItExpires(t *testing.T) {
	db := storetest.SQLite(t)
	owner, _ := db.Owner(t.Context(), "owner", time.Now())
	directory, _ := people.Open(t.Context(), db, nil, owner)
	s, _ := openSessions(t.Context(), db, directory)
	for life, want := range map[time.Duration]bool{time.Hour: true, 0: false} {
		token, _, err := s.start(t.Context(), inTerminal, owner, "", life)
		if _, found := s.find(inTerminal, token.Reveal()); err != nil || found != want {
			t.Errorf("with %s to live: found is %v (%v)", life, found, err)
		}
	}
}
