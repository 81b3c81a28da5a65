package classify

import (
	"net/http"
	"strings"
	"unicode"

	"golang.org/x/net/http/httpguts"

	"github.com/procura-broker/procura/internal/connector"
)

var (
	// overrideHeaders make some servers act on another method or path than the one that was judged.
	overrideHeaders = []string{MethodOverride, "X-Http-Method", "X-Method-Override", "X-Original-Method", "X-Original-Url", "X-Rewrite-Url"}
	// ownedHostHeaders name a session, or another host than the one that was judged.
	ownedHostHeaders = []string{"Cookie", "Forwarded", "X-Forwarded-Host", "X-Forwarded-Prefix", "X-Host"}
	// bodyHeaders say how to read the body, so only their standard spelling may pass.
	bodyHeaders = []string{"Content-Type", "Content-Encoding"}
)

func (c *Call) cleanHeaders(r *http.Request) error {
	r.Trailer = nil // they would arrive after the decision
	for name, values := range r.Header {
		switch {
		case namedIn(overrideHeaders, name):
			return unclassifiable("The header %s is refused. Send the real method and path instead.", name)
		case len(c.owners) == 0:
		case c.takeCredentials(name, values), namedIn(ownedHostHeaders, name):
			delete(r.Header, name)
		case namedIn(bodyHeaders, name) && strings.Contains(name, "_"), name == "Content-Type" && len(values) > 1:
			return ambiguous("The header %s is repeated or misspelt.", name)
		}
	}
	c.cleanConnection(r)
	return nil
}

// cleanConnection removes now the headers that Connection names, so that no later hop removes one that was judged or injected.
func (c *Call) cleanConnection(r *http.Request) {
	connection, upgrade := r.Header["Connection"], r.Header["Upgrade"]
	if connection == nil && upgrade == nil {
		return
	}
	c.WebSocket = r.Method == http.MethodGet && len(upgrade) == 1 && strings.EqualFold(upgrade[0], "websocket") &&
		httpguts.HeaderValuesContainsToken(connection, "upgrade")
	for name := range strings.SplitSeq(strings.Join(connection, ","), ",") {
		// HTTP/1.1 makes a client name TE here, and gRPC needs it.
		if name = strings.TrimSpace(name); !strings.EqualFold(name, "TE") {
			r.Header.Del(name)
		}
	}
	delete(r.Header, "Connection")
	delete(r.Header, "Upgrade")
	if c.WebSocket {
		r.Header["Connection"], r.Header["Upgrade"] = []string{"Upgrade"}, []string{"websocket"}
	}
}

// takeCredentials reports whether a header is a place for credentials, and records those in it.
func (c *Call) takeCredentials(name string, values []string) bool {
	template, found := c.credentialHeader(name)
	if !found {
		return false
	}
	for _, value := range values {
		c.takeCredential(template, value)
	}
	return true
}

func (c *Call) credentialHeader(name string) (template *connector.Auth, found bool) {
	found = name == "Authorization"
	for _, owner := range c.owners {
		for _, a := range owner.Auth {
			if a.Type != connector.QueryAuth && sameName(a.Name, name) {
				return a, true
			}
		}
		found = found || namedIn(owner.Drop.Headers, name)
	}
	return nil, found
}

func (c *Call) takeCredential(template *connector.Auth, value string) {
	scheme, credential, hasScheme := strings.Cut(value, " ")
	if strings.EqualFold(scheme, "Basic") {
		probe := http.Request{Header: http.Header{"Authorization": {value}}}
		if username, password, ok := probe.BasicAuth(); ok {
			c.username, c.sentBasic = username, true
			c.present(password)
			c.present(username)
			return
		}
	}
	if template != nil {
		if inner, ok := template.SecretIn(value); ok {
			c.present(inner)
			return
		}
	}
	if !hasScheme {
		credential = value
	}
	c.present(strings.TrimSpace(credential))
}

func namedIn(names []string, name string) bool {
	for _, other := range names {
		if len(other) == len(name) && sameName(other, name) { // the length spares most calls
			return true
		}
	}
	return false
}

// sameName compares as CGI and its heirs do, which ignore case and take - and . for _.
func sameName(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) {
		if a[i] != b[i] && underscore(unicode.ToLower(rune(a[i]))) != underscore(unicode.ToLower(rune(b[i]))) {
			return false
		}
	}
	return true
}

func underscore(r rune) rune {
	if r == '-' || r == '.' || r == ' ' || r == '[' {
		return '_'
	}
	return r
}
