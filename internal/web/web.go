// Package web serves the dashboard. It decides nothing: each page and form calls the management API as the person who is signed in.
package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/signin"
)

//go:embed messages static templates
var files embed.FS

// Options are what the dashboard needs.
type Options struct {
	// API returns a client that acts as a person.
	API func(people.Person) *api.Client
	// Gate must stand in front of the handler. The dashboard renders its pages too.
	Gate *signin.Gate
	Consenting
}

type dashboard struct {
	Options
}

// Handler serves the dashboard and the health check.
func Handler(options Options) http.Handler {
	d := &dashboard{Options: options}
	d.Gate.RenderWith(renderGate)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /static/{name}", serveStatic)
	mux.Handle("GET /events", d.signedIn(streamChanges))

	mux.Handle("GET /{$}", d.page("inbox", inbox))
	mux.Handle("GET /requests/{id}", d.page("inbox", request))
	mux.Handle("GET /requests/{id}/raw", d.download(rawRequest))
	mux.Handle("POST /requests/{id}/approve", d.form(approve))
	mux.Handle("POST /requests/{id}/grant", d.form(approveAsChosen))
	mux.Handle("POST /requests/{id}/reject", d.form(reject))
	mux.Handle("POST /requests/{id}/unreject", d.form(unreject))

	mux.Handle("GET /agents", d.page("agents", agents))
	mux.Handle("GET /agents/{id}", d.page("agents", agent))
	mux.Handle("POST /agents/{id}", d.page("agents", agent))
	mux.Handle("POST /agents/{id}/verdict", d.form(setVerdict))
	mux.Handle("POST /agents/{id}/limit", d.form(setLimit))
	mux.Handle("POST /agents/{id}/tighten", d.form(tighten))
	mux.Handle("POST /agents/{id}/revoke", d.form(revokeGrant))

	mux.Handle("GET /runs", d.page("runs", runs))
	mux.Handle("GET /runs/{id}", d.page("runs", run))
	mux.Handle("GET /runs/{id}/policy", d.download(suggestPolicy))
	mux.Handle("POST /runs/{id}/stop", d.form(stopRun))

	mux.Handle("GET /audit", d.page("audit", search))
	mux.Handle("GET /audit/export", d.download(exportAudit))
	mux.Handle("GET /audit/proof", d.download(proveAudit))
	mux.Handle("POST /audit/verify", d.form(verifyAudit))

	mux.Handle("GET /connections", d.page("connections", connections))
	mux.Handle("POST /connections", d.form(connect))
	mux.Handle("POST /connections/{id}/remove", d.form(disconnect))
	d.routeConnecting(mux)
	mux.Handle("POST /notifications/test", d.form(testNotifications))

	d.consentRoutes(mux)

	mux.Handle("GET /mandates", d.page("mandates", mandates))
	mux.Handle("GET /mandates/{id}", d.page("mandates", offerMandate))
	mux.Handle("POST /mandates/{id}", d.form(giveMandate))
	mux.Handle("POST /mandates/{id}/revoke", d.form(revokeMandate))
	mux.Handle("GET /clients", d.page("clients", oauthClients))
	mux.Handle("POST /clients/remove", d.form(removeClient))

	d.routeServers(mux)
	d.routeRemoteSkills(mux)
	d.routePublished(mux)

	mux.Handle("GET /people", d.page("people", roster))
	mux.Handle("POST /people/{id}/role", d.form(assignRole))
	mux.Handle("POST /people/{id}/disable", d.form(disablePerson))
	mux.Handle("POST /people/{id}/enable", d.form(enablePerson))

	mux.Handle("GET /", d.page("", func(visit) (view, error) { return view{}, problem.NotFound }))
	return mux
}

func serveStatic(w http.ResponseWriter, r *http.Request) {
	content, err := files.ReadFile("static/" + r.PathValue("name"))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, r.PathValue("name"), time.Time{}, bytes.NewReader(content))
}

// signedIn tells everyone else, the agent that holds a grant link among them, only how to sign in.
func (d *dashboard) signedIn(serve func(http.ResponseWriter, visit)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		l := languageOf(r)
		if person, ok := signin.Person(r); ok {
			serve(w, visit{r, l, person, d.API(person)})
			return
		}
		way := struct{ URL, Request string }{URL: d.Gate.SignInURL(r.URL.RequestURI())}
		if id := r.PathValue("id"); requestID().MatchString(id) {
			way.Request = id
		}
		l.render(w, view{"signin", l.text("signin.title"), way, http.StatusUnauthorized}, frame{})
	})
}

func (d *dashboard) page(section string, load func(visit) (view, error)) http.Handler {
	return d.signedIn(func(w http.ResponseWriter, v visit) {
		shown, err := load(v)
		if err != nil {
			shown = v.failure(err)
		}
		d.present(w, v, section, shown)
	})
}

func (d *dashboard) present(w http.ResponseWriter, v visit, section string, shown view) {
	// The count is a hint, and a page is better without it than not shown.
	waiting, _ := all(v, api.ListRequests, api.None{})
	v.render(w, shown, frame{Person: &v.person, Section: section, Waiting: len(waiting), Notice: d.findNotice(v)})
}

func (v visit) failure(err error) view {
	kind := problem.Failed
	errors.As(err, &kind)
	title := v.text("error.failed")
	switch kind {
	case problem.NotFound:
		title = v.text("error.missing")
	case problem.Forbidden:
		title = v.text("error.forbidden")
	}
	return view{"error", title, struct{ Title, Detail string }{title, err.Error()}, int(kind)}
}

// form makes a change, and sends the browser to a page that says how it went.
func (d *dashboard) form(change func(visit) (next url.URL, done notice, err error)) http.Handler {
	return d.signedIn(func(w http.ResponseWriter, v visit) {
		// A change that has begun is finished, even if the tab is closed.
		v.Request = v.WithContext(context.WithoutCancel(v.Context()))
		next, said, err := change(v)
		if err != nil {
			said = notice{Failed: true, Text: v.html("notice.failed"), Detail: err.Error()}
		}
		next.RawQuery = d.keepNotice(v, said)
		http.Redirect(w, v.Request, next.String(), http.StatusSeeOther)
	})
}
