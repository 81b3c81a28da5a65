package connector

import (
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/origin"
)

// Host is the connectors' share of one host name.
type Host struct {
	// Owners have a base, git or an absolute route here.
	Owners []*Connector
	sites  []*site // longest prefix first
}

var strangerHost Host

func newHost(all []*site, name string) *Host {
	h := &Host{}
	for _, s := range all {
		if !s.host.MatchesHost(name) {
			continue
		}
		h.sites = append(h.sites, s)
		if s.role != telemetrySite && !slices.Contains(h.Owners, s.connector) {
			h.Owners = append(h.Owners, s.connector)
		}
	}
	return h
}

// Owned reports whether the host has owners.
func (h *Host) Owned() bool { return len(h.Owners) > 0 }

// PathSecret finds the segment where a path template puts the credential, whatever the scheme and port.
func (h *Host) PathSecret(segments []string) (int, *Auth) {
	for _, s := range h.sites {
		if covered, _ := s.covers(segments); covered && s.role == baseSite {
			return s.depth, s.pathAuth(segments)
		}
	}
	return 0, nil
}

// Match is where a call lands.
type Match struct {
	Connector *Connector // nil if the call belongs to none
	Base      string     // the path prefix that Route is relative to
	BaseURL   string     // the origin and Base, unless the host is a wildcard
	Route     *Route     // nil if the connector maps none here
	// Shadowed is a route on the connector's base that matches as well as the git path in Route.
	Shadowed *Route
	// Variant is set if the path differs from the base or route in case or in a final slash.
	Variant   bool
	Arguments map[string]string // the path parameters

	lead int // how many segments are matched as literal text, to weigh a route against a base
}

// Resolve finds the connector and route of a call. It fails if two connectors claim the call alike,
// or if a built-in permission map is faulty.
func (h *Host) Resolve(o origin.Origin, method string, path Path) (Match, error) {
	if !o.TLS || len(h.sites) == 0 {
		return Match{}, nil
	}
	lower := make([]string, 0, 16)
	for _, s := range path.Segments {
		lower = append(lower, strings.ToLower(s))
	}
	var base, claim Match
	var baseAt *site
	for _, s := range h.sites {
		covered, exact := s.covers(path.Segments)
		if !covered || !s.host.Matches(o) || s.role == baseSite && baseAt != nil && !s.sharesBase(baseAt) {
			continue
		}
		m, err := s.resolve(method, path, lower)
		m.Variant = m.Variant || !exact
		switch {
		case err != nil:
			return Match{}, err
		case s.role == baseSite && baseAt == nil:
			base, baseAt = m, s
		case s.role == baseSite:
			if base, err = closer(base, m); err != nil {
				return Match{}, err
			}
		case m.Route == nil:
		case claim.Route == nil || m.lead > claim.lead:
			claim = m
		case m.lead == claim.lead && m.Connector != claim.Connector && m.Route.Kind != Telemetry && claim.Route.Kind != Telemetry:
			return Match{}, tie(claim.Connector, m.Connector, "the route "+m.Route.Text)
		}
	}
	if baseAt != nil && base.Route == nil {
		base.Connector = h.nearest(baseAt, path, lower)
	}
	return choose(base, claim), nil
}

// sharesBase reports whether two sites that cover one call are the same place.
func (s *site) sharesBase(other *site) bool {
	return s.host == other.host && len(s.prefix) == len(other.prefix) && s.depth == other.depth
}

// closer picks the more specific route of two connectors on one base.
func closer(a, b Match) (Match, error) {
	switch {
	case b.Route == nil, a.Route != nil && a.Route.Kind.IsBatch() && a.Route.Kind == b.Route.Kind: // the parts tell whose a batch is
		return a, nil
	case a.Route == nil:
		return b, nil
	}
	switch order := a.Route.pattern.compare(b.Route.pattern); {
	case order == 0:
		return a, tie(a.Connector, b.Connector, "the route "+a.Route.Text)
	case order > 0:
		return b, nil
	}
	return a, nil
}

// nearest gives an unknown endpoint to the connector on its base whose routes go furthest along the path.
func (h *Host) nearest(base *site, path Path, lower []string) *Connector {
	depth := func(s *site) int { return s.connector.table().relative.depth(lower[s.depth:]) }
	best := base
	for _, s := range h.sites {
		if covered, _ := s.covers(path.Segments); s != base && covered && s.role == baseSite && s.sharesBase(base) && depth(s) > depth(best) {
			best = s
		}
	}
	return best.connector
}

// choose weighs the match on a base against that of git or an absolute route.
func choose(base, claim Match) Match {
	switch {
	case claim.Route == nil, base.lead > claim.lead:
		return base
	case base.Route == nil || base.Connector != claim.Connector:
		return claim
	case claim.Route.Kind == GitOther:
		return base
	case claim.Route.Kind >= GitRefs:
		// A file in the REST API can be named like one of git's paths.
		claim.Shadowed = base.Route
	case base.Route.pattern.literalLead()+base.lead > claim.lead:
		return base
	}
	return claim
}

func (s *site) resolve(method string, path Path, lower []string) (Match, error) {
	m := Match{Connector: s.connector, Base: s.path, BaseURL: s.url, lead: len(s.prefix)}
	t, err := s.connector.load()
	if err != nil {
		return m, err
	}
	trie, skip := t.absolute[s.host], s.depth
	switch s.role {
	case baseSite:
		if trie = &t.relative; s.pathAuth(path.Segments) != nil {
			skip++
		}
	case gitSite:
		trie = gitRoutes()
	case routeSite, telemetrySite:
		if trie == nil {
			return m, nil
		}
	}
	path.Segments = path.Segments[skip:]
	var exact bool
	if m.Route, m.Arguments, exact = trie.lookup(method, path, lower[skip:]); m.Route == nil {
		return m, nil
	}
	// As an unknown endpoint, a variant of telemetry could be granted and take the credential to a stranger.
	m.Variant = !exact && m.Route.Kind != Telemetry
	if s.role != baseSite {
		m.lead += m.Route.pattern.literalLead()
	}
	return m, nil
}
