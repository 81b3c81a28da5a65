package web

import (
	"html/template"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/wording"
)

// longList is the number of actions past which a list is folded, and gets a filter.
const longList = 10

// shelf is the actions of one effect in one service.
type shelf struct {
	Service string
	// Effect is empty for facts about the person.
	Effect  connector.Effect
	Choices []choice
	// Field is the name of the tick boxes. Without one the list is only to be read.
	Field string
}

func (s shelf) Long() bool { return len(s.Choices) > longList }

type choice struct {
	consent.Offer
	Title  string
	Limits []template.HTML
}

// shelve groups offers that are in consent.Order.
func (v visit) shelve(offers []consent.Offer, field string) (shelves []shelf) {
	for _, o := range offers {
		s := shelf{Service: o.Service, Effect: o.Effect, Field: field}
		if o.IsOpenID() {
			s.Service, s.Effect = v.text("consent.you"), ""
		} else if s.Service == "" {
			s.Service = v.text("consent.web")
		}
		if n := len(shelves); n == 0 || shelves[n-1].Service != s.Service || shelves[n-1].Effect != s.Effect {
			shelves = append(shelves, s)
		}
		last := &shelves[len(shelves)-1]
		last.Choices = append(last.Choices, choice{o, wording.Title(o.Title, o.TitleES).In(v.tag).String(), v.describeLimits(o.Constraints)})
	}
	return shelves
}

func (l *language) describeLimits(c aap.Constraints) (limits []template.HTML) {
	add := func(set bool, limit template.HTML) {
		if set {
			limits = append(limits, limit)
		}
	}
	list := func(values []string) string { return strings.Join(values, ", ") }
	add(c.DomainsAllowed != nil, l.html("consent.limit.domains", list(c.DomainsAllowed)))
	add(c.DomainsBlocked != nil, l.html("consent.limit.blocked", list(c.DomainsBlocked)))
	add(c.IPRangesAllowed != nil, l.html("consent.limit.addresses", list(c.IPRangesAllowed)))
	for _, name := range slices.Sorted(maps.Keys(c.Arguments)) {
		add(true, l.html("consent.limit.argument", name, list(c.Arguments[name])))
	}
	add(c.MaxRequestsPerMinute > 0, l.html("consent.limit.minute", l.number(int64(c.MaxRequestsPerMinute))))
	add(c.MaxRequestsPerHour > 0, l.html("consent.limit.hour", l.number(int64(c.MaxRequestsPerHour))))
	add(c.MaxRequestsPerDay > 0, l.html("consent.limit.day", l.number(int64(c.MaxRequestsPerDay))))
	add(c.AllowedMethods != nil, l.html("consent.limit.methods", list(c.AllowedMethods)))
	add(c.MaxRequestSize > 0, l.html("consent.limit.request", l.number(c.MaxRequestSize)))
	add(c.MaxResponseSize > 0, l.html("consent.limit.reply", l.number(c.MaxResponseSize)))
	add(c.DataClassificationMax != "", l.html("consent.limit.class", c.DataClassificationMax))
	add(c.AllowedRegions != nil, l.html("consent.limit.regions", list(c.AllowedRegions)))
	add(c.RequireEncryption != nil && *c.RequireEncryption, l.html("consent.limit.tls"))
	if w := c.TimeWindow; w != nil {
		add(true, l.html("consent.limit.window", moment(w.Start), moment(w.End)))
	}
	if c.MaxDepth != nil {
		add(true, l.html("consent.limit.depth", *c.MaxDepth))
	}
	return limits
}

// consentPage is a request as its person is asked about it.
type consentPage struct {
	consent.Review
	Person    people.Person
	New, Held []shelf
	HeldCount int
	// Destination is the host that gets the answer, or an application's scheme. Local is true if that is on the person's machine.
	Destination string
	Local       bool
	Unticked    bool
}

func (v visit) consentPage(r consent.Review) consentPage {
	q := consentPage{Review: r, Person: v.person, Unticked: v.URL.Query().Has("unticked")}
	var fresh, held []consent.Offer
	for _, o := range r.Offers {
		if o.Held {
			held = append(held, o)
		} else {
			fresh = append(fresh, o)
		}
	}
	q.New, q.Held, q.HeldCount = v.shelve(fresh, "give"), v.shelve(held, ""), len(held)
	switch to, err := url.Parse(r.ReturnTo); {
	case err != nil || r.ReturnTo == "":
	case to.Scheme == "https" || to.Scheme == "http":
		q.Destination, q.Local = to.Host, origin.IsLoopback(to.Hostname())
	default:
		q.Destination, q.Local = to.Scheme+":", true
	}
	return q
}

var consentsPage = url.URL{Path: "/consents"}

func consents(v visit) (view, error) {
	type card struct {
		consent.Consent
		Shelves   []shelf
		Revocable bool
	}
	given, err := all(v, api.ListConsents, api.None{})
	cards := make([]card, len(given))
	for i, c := range given {
		slices.SortStableFunc(c.Items, consent.Order)
		offers := make([]consent.Offer, len(c.Items))
		for j, item := range c.Items {
			offers[j] = consent.Offer{Item: item, Key: item.Name, Optional: true}
		}
		field := "action"
		if !v.acts() {
			field = ""
		}
		cards[i] = card{c, v.shelve(offers, field), v.acts()}
	}
	return v.view("consents", v.text("section.consents"), cards), err
}

func revokeConsent(v visit) (url.URL, notice, error) {
	_, err := one(v, api.RevokeConsent, api.ConsentRevocation{ID: v.id()})
	return consentsPage, v.done("consents.revoked"), err
}

func narrowConsent(v visit) (url.URL, notice, error) {
	if v.PostFormValue("action") == "" {
		return consentsPage, notice{Failed: true, Text: v.html("consents.unticked")}, nil
	}
	_, err := one(v, api.RevokeConsent, api.ConsentRevocation{ID: v.id(), Actions: v.PostForm["action"]})
	return consentsPage, v.done("consents.narrowed"), err
}
