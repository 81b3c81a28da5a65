// Package route is the door for SDKs with a base-URL setting: /proxy/<connector>/….
package route

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/run"
)

// Prefix begins every path of this door.
const Prefix = broker.RoutePattern

// Door maps /proxy/<connector>/<path> to <path> on the connector's first base.
// It must not stand behind an http.ServeMux, which would tidy the paths that the broker has to see as sent.
type Door struct {
	Broker   *broker.Broker
	Runs     *run.Registry
	Identity *door.Identity
}

func (d Door) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name, rest, _ := strings.Cut(strings.TrimPrefix(r.URL.EscapedPath(), Prefix), "/")
	service, known := d.Runs.Policy().Catalogue.Get(name)
	caller, unknown := d.identify(r, service)
	refuse := func(refusal *broker.Refusal) { d.Broker.Refuse(w, r, caller, origin.Origin{}, refusal) }
	if unknown != nil {
		refuse(unknown)
		return
	}
	if !known {
		refusal := broker.BadRequest(fmt.Sprintf("There is no connector %.100q.", name))
		refusal.Status = http.StatusNotFound
		refuse(refusal)
		return
	}
	if err := service.Ready(); err != nil {
		refuse(broker.BadRequest(fmt.Sprintf("Tell your user: %v.", err)))
		return
	}
	to, prefix, ok := service.BaseURL()
	if !ok {
		refuse(broker.BadRequest(fmt.Sprintf("Connector %s has no single base URL. Use the HTTPS proxy for it.", name)))
		return
	}
	if holdsHandle(r.RequestURI) {
		refuse(broker.BadRequest("The handle must not be in the URL, from where it would reach the service."))
		return
	}
	target, err := url.Parse(to.String() + prefix + "/" + rest)
	if err != nil {
		refuse(broker.BadRequest("The path is not valid."))
		return
	}
	target.RawQuery, target.ForceQuery = r.URL.RawQuery, r.URL.ForceQuery
	removeHandle(r)
	forwarded := r.WithContext(r.Context())
	forwarded.URL, forwarded.Host, forwarded.RequestURI = target, to.Authority(), target.RequestURI()
	forwarded.Pattern = broker.RoutePattern
	d.Broker.Serve(w, forwarded, caller, to)
}

// identify knows a sandbox by its connection, and anyone else by a handle or a token.
func (d Door) identify(r *http.Request, service *connector.Connector) (*run.Run, *broker.Refusal) {
	if conn, ok := door.Inside(r.Context()); ok {
		return conn.Run(), nil
	}
	if strings.Contains(r.URL.RawQuery, "access_token") && slices.ContainsFunc(r.URL.Query()["access_token"], door.IsToken) {
		return nil, broker.TokenInURL()
	}
	credential := findCredential(r, service)
	if credential.Token == "" {
		refusal := broker.Unidentified("Send a token, or the handle of a live run from PROCURA_TOKEN, as a Bearer token or in the header where the service takes its key.")
		if r.Header.Get("Authorization") == "" {
			refusal.Claims = &aap.Error{Status: refusal.Status} // a challenge with no error
		}
		return nil, refusal
	}
	// Later steps would find and drop it too, but a token is long to search.
	if strings.HasSuffix(r.Header.Get("Authorization"), credential.Token) {
		delete(r.Header, "Authorization")
	}
	return d.Identity.Check(r, credential, "", d.Identity.PublicURL)
}

// Beside returns a handler that serves this door's paths and leaves the others to rest, which no sandbox reaches.
func (d Door) Beside(rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch conn, confined := door.Inside(r.Context()); {
		case strings.HasPrefix(r.URL.EscapedPath(), Prefix):
			d.ServeHTTP(w, r)
		case confined:
			d.Broker.Refuse(w, r, conn.Run(), origin.Origin{}, &broker.Refusal{
				Status: http.StatusForbidden, Code: aap.CodeInvalidCapability, Description: "This page is for people.",
				Message: "From inside a sandbox only " + Prefix + "<connector>/…, /mcp/<server> and " + broker.AskPath + " are served. Show a grant_url to your user; do not open it.",
			})
		default:
			rest.ServeHTTP(w, r)
		}
	})
}

// findCredential looks where an SDK puts its key: Authorization, or the connector's own header.
func findCredential(r *http.Request, service *connector.Connector) aap.Credential {
	names := []string{"Authorization"}
	if service != nil {
		for _, auth := range service.Auth {
			if auth.Type == connector.HeaderAuth {
				names = append(names, auth.Name)
			}
		}
	}
	user, password, _ := r.BasicAuth()
	places := []string{password, user}
	for _, name := range names {
		places = append(places, r.Header.Get(name))
	}
	var token aap.Credential
	for _, text := range places {
		scheme, _, _ := strings.Cut(text, " ")
		if word := lastWord(text); door.IsToken(word) {
			token = cmp.Or(token, aap.Credential{Token: word, DPoP: strings.EqualFold(scheme, "DPoP")})
		} else if start := strings.Index(text, run.HandlePrefix); start >= 0 {
			return aap.Credential{Token: text[start:min(len(text), start+run.HandleLength)]}
		}
	}
	return token
}

// lastWord searches forwards, which in a long token is many times faster than from the end.
func lastWord(text string) (last string) {
	for word := range strings.SplitSeq(text, " ") {
		last = word
	}
	return last
}

// removeHandle covers the places that the broker would forward: a header that is not
// the connector's own, and the user name of a Basic header.
func removeHandle(r *http.Request) {
	if user, password, _ := r.BasicAuth(); holdsHandle(user) {
		r.SetBasicAuth("", password)
	}
	maps.DeleteFunc(r.Header, func(_ string, values []string) bool { return slices.ContainsFunc(values, holdsHandle) })
}

func holdsHandle(text string) bool { return strings.Contains(text, run.HandlePrefix) }
