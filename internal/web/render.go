package web

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/signin"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/wording"
)

// view is the main part of a page.
type view struct {
	template, title string
	data            any
	status          int
}

// frame is what surrounds a view. With no Person it has no navigation.
type frame struct {
	Person  *people.Person
	Section string
	Waiting int
	Notice  *notice
	Title   string
	Body    template.HTML
}

// Sections lists the parts of the dashboard that the person has.
func (f frame) Sections() []section {
	sections := []section{{"inbox", "/"}, {"agents", "/agents"}, {"runs", "/runs"}, {"audit", "/audit"}, {"connections", "/connections"}, {"servers", "/servers"}, {"remote", "/remote-skills"}, {"consents", "/consents"}, {"mandates", "/mandates"}}
	if f.Person.Administers() {
		sections = append(sections, section{"published", "/published"}, section{"clients", "/clients"}, section{"people", "/people"})
	}
	return sections
}

type section struct{ Name, Path string }

func (v visit) view(name, title string, data any) view { return view{name, title, data, http.StatusOK} }

// render sends a whole page or none.
func (l *language) render(w http.ResponseWriter, shown view, f frame) {
	var body, page bytes.Buffer
	err := l.templates.ExecuteTemplate(&body, shown.template, shown.data)
	if err == nil {
		f.Title, f.Body = text.Line(shown.title), template.HTML(body.String())
		err = l.templates.ExecuteTemplate(&page, "frame", f)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Vary", "Accept-Language")
	w.WriteHeader(shown.status)
	_, _ = page.WriteTo(w)
}

// renderGate sends one of the gate's pages. Some have only a title.
func renderGate(w http.ResponseWriter, r *http.Request, page signin.Page) {
	l := languageOf(r)
	_, explained := l.messages[page.Message+".about"]
	l.render(w, view{"gate", l.text(page.Message), struct {
		signin.Page
		Explained bool
	}{page, explained}, page.Status}, frame{})
}

func (l *language) functions() template.FuncMap {
	return template.FuncMap{
		"t":        l.html,
		"count":    l.count,
		"number":   l.number,
		"language": func() string { return l.tag },
		"phrase":   func(p wording.Phrase) wording.Sentence { return p.In(l.tag) },
		"show":     show,
		"lines":    showLines,
		"join":     strings.Join,
		"segment":  url.PathEscape,
		"name":     func(p people.Person) string { return cmp.Or(p.Name, p.ID) },
		"script":   func() string { return signin.Script },
		"title":    func(n policy.Need) string { return wording.Title(n.Title, n.TitleES).In(l.tag).String() },
		"moment":   moment,
		"second":   second,
	}
}

func moment(t time.Time) template.HTML { return timeTag(t, "moment", "2006-01-02 15:04 UTC") }
func second(t time.Time) template.HTML { return timeTag(t, "second", "2006-01-02 15:04:05Z") }

// timeTag writes a time in UTC, for the script to put in the browser's zone and language.
func timeTag(t time.Time, format, layout string) template.HTML {
	t = t.UTC()
	return template.HTML(fmt.Sprintf(`<time datetime="%s" data-format="%s">%s</time>`, t.Format(time.RFC3339), format, t.Format(layout)))
}

// show makes one line of an agent's text safe to read: what would be hidden is spelt out, and its direction stays its own.
func show(s string) template.HTML { return reveal(s, text.Visible) }

// showLines is show for text that keeps its line breaks.
func showLines(s string) template.HTML {
	return reveal(s, func(r rune) bool { return r == '\n' || r == '\t' || text.Visible(r) })
}

func reveal(s string, visible func(rune) bool) template.HTML {
	// A byte that is no UTF-8 is read as RuneError.
	plain := func(r rune) bool { return r != utf8.RuneError && visible(r) }
	var out strings.Builder
	out.WriteString(`<bdi dir="ltr">`)
	for s != "" {
		hidden := strings.TrimLeftFunc(s, plain)
		rest := strings.TrimLeftFunc(hidden, func(r rune) bool { return !plain(r) })
		out.WriteString(template.HTMLEscapeString(s[:len(s)-len(hidden)]))
		if hidden != "" {
			out.WriteString(`<mark class="escape">` + text.Line(hidden[:len(hidden)-len(rest)]) + `</mark>`)
		}
		s = rest
	}
	return template.HTML(out.String() + "</bdi>")
}
