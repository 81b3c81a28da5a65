// Package signin decides who is behind a request to the dashboard or the management API, and keeps other sites out.
//
// A browser's session has two secrets. The cookie lets it read. A change also needs the key, which is in the
// storage of the dashboard's own origin: a browser sends its cookies to every port of a host, and so to an
// agent's page on 127.0.0.1. Every page must therefore load Script, which adds the key to each form that is
// posted, to each new FormData(form), and to each fetch that is not a GET.
package signin

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/vault"
)

const (
	// Script is the path of the script that every page loads, in its head.
	Script = "/signin/signin.js"
	// KeyField is the form field in which a change carries its session's key.
	KeyField = "procura_key"
	// KeyHeader carries the key in place of KeyField.
	KeyHeader = "Procura-Key"

	linkPath     = "/signin/link"
	startPath    = "/signin/start"
	callbackPath = "/signin/callback"
	apiPrefix    = "/v1/"
)

// Options are what a Gate needs.
type Options struct {
	// URL is where people reach the broker, with no path. Requests for any other host are refused.
	URL    *url.URL
	DB     *store.Store
	Log    *audit.Log
	Vault  *vault.Vault
	People *people.Directory
	Logger *slog.Logger
}

// Gate stands in front of everything on the HTTP listener that is for people.
type Gate struct {
	Options
	render   func(http.ResponseWriter, *http.Request, Page)
	sessions *sessions
	provider atomic.Pointer[provider]
	// stateKey binds the sign-ins that are at the provider.
	stateKey []byte

	links, spentStates, devices, notes tickets
}

// Open returns a gate with the sessions that the database holds.
func Open(ctx context.Context, options Options) (*Gate, error) {
	g := &Gate{Options: options, stateKey: []byte(options.Vault.Derive("sign-in state", secret.Value{}).Reveal())}
	g.links, g.spentStates = tickets{g.DB, "link", linkLife}, tickets{g.DB, "spent state", flowLife}
	g.devices, g.notes = tickets{g.DB, "device", deviceLife}, tickets{g.DB, "note", noteLife}
	g.People.OnDisable(func(ctx context.Context, id, _ string) error { return g.endSessions(ctx, id) })
	var err error
	g.sessions, err = openSessions(ctx, options.DB, options.People)
	return g, err
}

// Protect returns a handler that refuses foreign hosts, frames and changes that come from elsewhere, serves /signin/…
// and POST /signout, and passes the rest on. A GET passes also with nobody signed in, so next must ask Person.
// Requests under /v1/ are identified by the token of `procura login` alone, and all others by the cookie alone.
func (g *Gate) Protect(next http.Handler) http.Handler {
	pages := http.NewServeMux()
	pages.HandleFunc("GET "+Script, serveScript)
	pages.HandleFunc("GET "+linkPath, g.showLink)
	pages.HandleFunc("POST "+linkPath, g.spendLink)
	pages.HandleFunc("GET "+startPath, g.sendToProvider)
	pages.HandleFunc("GET "+callbackPath, g.showCallback)
	pages.HandleFunc("POST "+callbackPath, g.finishAtProvider)
	pages.HandleFunc("GET "+DevicePath, g.showDevice)
	pages.Handle("POST "+DevicePath, g.withKey(http.HandlerFunc(g.confirmDevice)))
	pages.HandleFunc("POST /signout", g.signOut)
	pages.Handle("/", g.withKey(next))

	all := http.NewServeMux()
	all.HandleFunc("POST "+DeviceCodePath, g.startDevice)
	all.HandleFunc("POST "+TokenPath, g.issueToken)
	all.Handle("POST "+LogoutPath, g.identify(bearerSession, http.HandlerFunc(g.logOut)))
	all.Handle(apiPrefix, g.identify(bearerSession, next))
	all.Handle("/", g.sameOriginChanges(g.identify(cookieSession, pages)))
	return g.guard(all)
}

// SignInURL is where to send a browser that is not signed in. It is empty when the only way in is `procura ui`.
func (g *Gate) SignInURL(returnTo string) string {
	if g.provider.Load() == nil {
		return ""
	}
	return startPath + "?" + url.Values{"next": {localPath(returnTo)}}.Encode()
}

// localPath returns a path of this site to go to after signing in: the given one, or the front page.
func localPath(path string) string {
	const limit = 1024
	// Browsers drop tabs and line breaks from a URL, and read a backslash as a slash.
	misread := strings.ContainsFunc(path, func(r rune) bool { return r <= ' ' || r == 0x7f || r == '\\' })
	if misread || !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") || len(path) > limit {
		return "/"
	}
	return path
}

func (g *Gate) secure() bool { return g.URL.Scheme == "https" }

// record logs a sign-in or a sign-out, which is refused if there is a reason.
func (g *Gate) record(person, operation, refusal string, arguments map[string]string) error {
	event := audit.Change(audit.Actor{User: person}, operation)
	if event.Arguments, event.Reason = arguments, refusal; refusal != "" {
		event.Decision = audit.Deny
	}
	return g.Log.Record(event, audit.Synced)
}
