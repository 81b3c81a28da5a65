package signin

import (
	_ "embed"
	"html/template"
	"net/http"
	"strings"
	"sync"
)

// Layout dresses the gate's own pages as pages of the dashboard.
type Layout interface {
	// Language is "en" or "es".
	Language(r *http.Request) string
	// Write sends a whole page, which loads Script, around a body that begins with its own h1.
	Write(w http.ResponseWriter, r *http.Request, status int, title string, body template.HTML)
}

// UseLayout sets the layout, before any request is served.
func (g *Gate) UseLayout(layout Layout) { g.layout = layout }

// bareLayout serves a gate that has been given no other.
type bareLayout struct{}

func (bareLayout) Language(*http.Request) string { return "en" }

func (bareLayout) Write(w http.ResponseWriter, _ *http.Request, status int, title string, body template.HTML) {
	w.WriteHeader(status)
	_, _ = w.Write([]byte(`<!doctype html><html lang="en"><title>` + template.HTMLEscapeString(title) + `</title><script src="` + Script + `"></script>` + string(body)))
}

var (
	//go:embed signin.js
	script []byte
	//go:embed page.html
	pageText string
	page     = sync.OnceValue(func() *template.Template {
		return template.Must(template.New("page").Funcs(template.FuncMap{"commands": markCommands}).Parse(pageText))
	})
)

func serveScript(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	_, _ = w.Write(script)
}

// markCommands sets what stands between backticks as code.
func markCommands(text string) template.HTML {
	parts := strings.Split(template.HTMLEscapeString(text), "`")
	for i := 1; i < len(parts); i += 2 {
		parts[i] = "<code>" + parts[i] + "</code>"
	}
	return template.HTML(strings.Join(parts, "")) //nolint:gosec // escaped above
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
	words, labels := m.english, english
	if g.layout.Language(r) == "es" {
		words, labels = m.spanish, spanish
	}
	var body strings.Builder
	_ = page().Execute(&body, struct {
		wording
		content
		Labels labelSet
	}{words, c, labels})
	g.layout.Write(w, r, m.status, words.Title, template.HTML(body.String())) //nolint:gosec // made by a template
}

// explain shows a message, and the way to sign in.
func (g *Gate) explain(w http.ResponseWriter, r *http.Request, m message) {
	g.show(w, r, m, content{WayIn: m.wayIn, SignInURL: g.SignInURL("/")})
}

func (g *Gate) fail(w http.ResponseWriter, r *http.Request, err error) {
	g.Logger.Error("cannot sign in", "error", err)
	g.explain(w, r, storageFailed)
}
