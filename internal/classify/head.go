package classify

import (
	"net/http"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
)

// Head classifies a request to o as far as it can without the body, and removes from r what must not be forwarded.
// Its errors are of type *Error.
func Head(cat *connector.Catalogue, o origin.Origin, r *http.Request) (*Call, error) {
	if err := checkMethod(r.Method); err != nil {
		return nil, err
	}
	host := cat.Host(o.Host)
	c := &Call{origin: o, method: r.Method, owners: host.Owners, catalogue: cat, request: r}
	c.Needs, c.Presented = c.firstNeed[:0], c.firstPresented[:0]
	if claimed, err := c.claimAWS(cat, r); err != nil {
		return nil, err
	} else if claimed {
		return c, nil
	}
	if err := c.cleanHeaders(r); err != nil {
		return nil, err
	}
	path, err := c.cleanPath(host, r.URL)
	if err != nil {
		return nil, err
	}
	if err := c.cleanQuery(r); err != nil {
		return nil, err
	}
	if r.ContentLength == 0 {
		r.Body = http.NoBody
	}
	m, err := c.resolve(host, path)
	if err != nil {
		return nil, err
	}
	// Even at a variant of its path: as an unknown endpoint, a batch could be granted whatever it holds.
	if c.route(r, m); m.Route != nil && m.Route.Kind.IsBatch() {
		c.Needs, c.batch = c.Needs[:0], &batch{kind: m.Route.Kind, catalogue: cat, base: m.Base}
		// Google gives each part the batch's headers, and this one decides how an upload is read.
		delete(r.Header, uploadProtocol)
	}
	if host.Owned() {
		if err := c.weighReadings(host, m); err != nil {
			return nil, err
		}
	}
	if c.WebSocket && c.inspected {
		post, err := host.Resolve(o, http.MethodPost, path)
		c.Postable = err == nil && post.Route != nil
	}
	if c.query != "" {
		if err := c.checkInspectedQuery(); err != nil {
			return nil, err
		}
		if c.Connector != nil && c.batch == nil {
			c.raiseByQuery()
		}
		c.noteForm(c.query)
	}
	if err := c.readDetached(r.Header); err != nil {
		return nil, err
	}
	return c, nil
}

// checkInspectedQuery stops a query from setting fields of the body behind the back of the JSON rules.
func (c *Call) checkInspectedQuery() error {
	if !c.inspected || c.Connector.InspectedQuery == nil {
		return nil
	}
	for field := range strings.FieldsFuncSeq(c.query, func(r rune) bool { return r == '&' || r == ';' }) {
		name, _, _ := strings.Cut(field, "=")
		if name = unescapeField(name); !slices.Contains(c.Connector.InspectedQuery, name) {
			return unclassifiable("The query parameter %.100q is refused, as %s could read it as a field of the body. Send it in the body.", name, c.Connector.Title)
		}
	}
	return nil
}

func checkMethod(method string) error {
	switch {
	case method == "" || strings.ToUpper(method) != method:
		return ambiguous("The method must be in upper case.")
	case method == http.MethodTrace, method == "TRACK":
		return unclassifiable("%s is never forwarded, as its reply would repeat the credential.", method)
	case method == http.MethodConnect:
		return unclassifiable("CONNECT is never forwarded, as it would carry calls unchecked.")
	}
	return nil
}

func (c *Call) cleanQuery(r *http.Request) (err error) {
	if r.URL.RawQuery == "" {
		return nil
	}
	if strings.ContainsFunc(r.URL.RawQuery, func(r rune) bool { return r <= ' ' || r == '#' }) {
		return ambiguous("The query holds a space, a control character or #. Escape it.")
	}
	c.query, err = c.filterForm(r.URL.RawQuery)
	r.URL.RawQuery = c.query
	return err
}

func (c *Call) resolve(host *connector.Host, path connector.Path) (connector.Match, error) {
	m, err := host.Resolve(c.origin, c.method, path)
	if err != nil {
		return m, &Error{http.StatusInternalServerError, CodeBadConnector, err.Error()}
	}
	return m, nil
}

// route sets the needs that follow from a match.
func (c *Call) route(r *http.Request, m connector.Match) {
	if c.Connector, c.BaseURL = m.Connector, m.BaseURL; c.BaseURL == "" {
		c.BaseURL = c.origin.String() + m.Base
	}
	reads := (c.method == http.MethodGet || c.method == http.MethodHead) && r.ContentLength == 0 && !c.WebSocket
	switch {
	case m.Connector == nil && reads:
		c.add(Need{Effect: connector.Read})
	case m.Connector == nil:
		c.add(Need{Effect: connector.Write})
	case m.Variant, m.Route == nil && m.Connector.Mapped():
		c.needUnknown(c.endpoint())
	case m.Route == nil:
		p, safeMethods := m.Connector.Permission(connector.ImplicitRead)
		if !safeMethods || !reads {
			p, _ = m.Connector.Permission(connector.ImplicitWrite)
		}
		c.need(p)
	default:
		c.routeMapped(r, m)
	}
}

func (c *Call) routeMapped(r *http.Request, m connector.Match) {
	c.Operation, c.Arguments = m.Route.Text, m.Arguments
	for name, value := range c.Arguments {
		if clipped := clip(value); clipped != value {
			c.Arguments[name] = clipped
		}
	}
	switch m.Route.Kind {
	case connector.REST:
		c.Download, c.upload, c.bearer, c.Transfer = m.Route.Download, m.Route.Upload, m.Route.Bearer, m.Route.Transfer
		c.needRoute(m.Route)
	case connector.Telemetry:
		c.Telemetry = true
		c.needUnknown(c.endpoint())
	case connector.GraphQL:
		// Operations sent over a WebSocket would go unseen.
		if c.graphQL = !c.WebSocket && (c.method == http.MethodGet || c.method == http.MethodPost); !c.graphQL {
			c.needUnknown(c.endpoint())
		}
	case connector.MultipartBatch, connector.JSONBatch: // the parts tell what it needs
	default:
		c.routeGit(r, m.Route.Kind)
		if m.Shadowed != nil {
			c.needRoute(m.Shadowed)
		}
	}
}

func (c *Call) needRoute(route *connector.Route) {
	if route.Kind != connector.REST {
		c.needUnknown(c.endpoint())
		return
	}
	c.need(route.Permissions...)
	c.inspected = c.inspected || route.Inspect
	if c.WebSocket && c.inspected {
		c.need(c.Connector.RulePermissions()...)
	}
}

// weighReadings adds the needs of every other route that a server might take the path for.
func (c *Call) weighReadings(host *connector.Host, m connector.Match) error {
	others, err := otherReadings(c.Path)
	if err != nil {
		return err
	}
	for _, path := range others {
		other, err := c.resolve(host, path)
		switch {
		case err != nil:
			return err
		case other.Connector != m.Connector || other.Base != m.Base:
			return ambiguous("Servers differ on which service this path belongs to. Send it without needless escapes or semicolons.")
		case other.Route != nil && other.Route != m.Route && (c.batch != nil || other.Route.Kind.IsBatch()):
			return ambiguous("Servers differ on whether this path takes a batch. Send it without needless escapes or suffixes.")
		case other.Route != nil && other.Route != m.Route:
			c.Download, c.upload = c.Download && other.Route.Download, c.upload && other.Route.Upload
			c.needRoute(other.Route)
		}
		if other.Shadowed != nil {
			c.needRoute(other.Shadowed)
		}
	}
	return nil
}
