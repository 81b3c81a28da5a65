package web

import (
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/pin"
	"github.com/procura-broker/procura/internal/problem"
)

// reviewed is a kind of service whose definitions an admin approves: MCP servers, or providers of skills.
type reviewed[T any] struct {
	path   string
	list   api.Operation[api.None, T]
	review api.Operation[api.ByID, pin.Review]
	decide api.Operation[api.MCPDecision, T]
	remove api.Operation[api.ByID, api.None]
	// describe gives a service's name, and how many of its definitions wait.
	describe func(T) (name string, waiting int)
}

func (k reviewed[T]) index() url.URL { return url.URL{Path: k.path} }

func (k reviewed[T]) page(name string) url.URL { return url.URL{Path: k.path + "/" + name} }

// route serves the buttons of a service's page.
func (k reviewed[T]) route(d *dashboard, mux *http.ServeMux, fetch func(visit, string) (url.URL, notice, error)) {
	post := "POST " + k.path + "/{id}/"
	mux.Handle(post+"fetch", d.form(func(v visit) (url.URL, notice, error) { return fetch(v, v.id()) }))
	mux.Handle(post+"decide", d.form(func(v visit) (url.URL, notice, error) {
		review, err := one(v, k.review, api.ByID{ID: v.id()})
		if err == nil {
			_, err = one(v, k.decide, v.decision(review))
		}
		return k.page(v.id()), v.done("server.decided"), err
	}))
	mux.Handle(post+"remove", d.form(func(v visit) (url.URL, notice, error) {
		_, err := one(v, k.remove, api.ByID{ID: v.id()})
		return k.index(), v.done("server.removed", v.id()), err
	}))
}

// waiting lists the services with definitions that the person could approve.
func (k reviewed[T]) waiting(v visit) []T {
	list, _ := all(v, k.list, api.None{}) // the inbox is better without them than not shown
	return slices.DeleteFunc(list, func(service T) bool {
		_, waiting := k.describe(service)
		return waiting == 0 || !v.person.Administers()
	})
}

// open returns the service that the address names, and the form of its review.
func (k reviewed[T]) open(v visit) (none T, _ reviewForm, _ error) {
	list, err := all(v, k.list, api.None{})
	for _, service := range list {
		if name, _ := k.describe(service); name == v.id() && err == nil {
			form, err := v.reviewForm(k.review)
			return service, form, err
		}
	}
	return none, reviewForm{}, errors.Join(err, problem.NotFound)
}
