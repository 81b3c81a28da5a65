package signin

import (
	_ "embed"
	"net/http"
)

// Page is one of the gate's own pages, for the dashboard to word and render.
type Page struct {
	// Message is the key of its title in the dashboard's catalogue.
	Message string
	Status  int
	content
}

// RenderWith sets what sends the gate's pages, each of which must load Script. Call it before any request is served.
func (g *Gate) RenderWith(render func(http.ResponseWriter, *http.Request, Page)) { g.render = render }

//go:embed signin.js
var script []byte

func serveScript(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	_, _ = w.Write(script)
}

// content is what a page holds beside its message.
type content struct {
	// RelayTo is where the page posts what it finds in its URL.
	RelayTo string
	// Key is stored before the browser moves on to Next.
	Key, Next string
	// AskCode shows the form for a terminal's code, which would log in as Person.
	AskCode bool
	Person  string
	// SignOutAgain shows a button that repeats a sign-out.
	SignOutAgain bool
	// WayIn says how to sign in: at SignInURL, or with `procura ui` if that is empty.
	WayIn     bool
	SignInURL string
}

func (g *Gate) show(w http.ResponseWriter, r *http.Request, m message, c content) {
	g.render(w, r, Page{m.key, m.status, c})
}

// explain shows a message, and the way to sign in.
func (g *Gate) explain(w http.ResponseWriter, r *http.Request, m message) {
	g.show(w, r, m, content{WayIn: m.wayIn, SignInURL: g.SignInURL("/")})
}

func (g *Gate) fail(w http.ResponseWriter, r *http.Request, err error) {
	g.Logger.Error("cannot sign in", "error", err)
	g.explain(w, r, storageFailed)
}
