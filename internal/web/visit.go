package web

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/people"
)

// visit is one request of a person who is signed in.
type visit struct {
	*http.Request
	*language
	person people.Person
	client *api.Client
}

// id is what the path names.
func (v visit) id() string { return v.PathValue("id") }

func one[In, Out any](v visit, op api.Operation[In, Out], in In) (Out, error) {
	return op.One(v.Context(), v.client, in)
}

func all[In, Out any](v visit, op api.Operation[In, Out], in In) ([]Out, error) {
	return op.All(v.Context(), v.client, in)
}

// at returns the page of the thing that the path names.
func (v visit) at(section string) url.URL {
	return url.URL{Path: section + "/" + v.id(), RawPath: section + "/" + url.PathEscape(v.id())}
}

// older returns the link to the next page of the same list, if there is one.
func (v visit) older(next string) string {
	if next == "" {
		return ""
	}
	query := v.URL.Query()
	query.Del("notice")
	query.Set("before", next)
	return "?" + query.Encode()
}

// acts reports whether forms are of any use to the person.
func (v visit) acts() bool { return v.person.Role != people.Auditor }

// field is what a person has typed into a form's field.
func (v visit) field(name string) string { return strings.TrimSpace(v.PostFormValue(name)) }

// words reads a field that holds a list, with commas or spaces.
func (v visit) words(name string) []string {
	return strings.Fields(strings.ReplaceAll(v.PostFormValue(name), ",", " "))
}

// pairs reads a list of NAME=VALUE, and reports false if an item is something else.
func (v visit) pairs(name string) (map[string]string, bool) {
	values := map[string]string{}
	for _, pair := range v.words(name) {
		key, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, false
		}
		values[key] = value
	}
	return values, true
}
