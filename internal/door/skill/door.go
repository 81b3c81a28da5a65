// Package skill is the door for consumers of the Skill Sharing Protocol: the index, descriptors, invocations and their results.
package skill

import (
	"bytes"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/door"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/meter"
	"github.com/procura-broker/procura/internal/publish"
	"github.com/procura-broker/procura/skills"
)

const (
	resourcePath = "/skills"
	metadataPath = "/.well-known/oauth-protected-resource" + resourcePath
)

// Door is safe for concurrent use.
type Door struct {
	*publish.Service
	Identity *door.Identity
	// Proxies are the peers whose X-Forwarded-For is believed.
	Proxies []config.Peers

	// Strangers are counted apart, so that no number of addresses takes room from a credential.
	strangers, known, invocations, refusals meter.Meter
}

// exchange is one request to the door.
type exchange struct {
	*Door
	w         http.ResponseWriter
	r         *http.Request
	id        string
	now       time.Time
	catalogue *publish.Catalogue

	caller publish.Caller
	// keyHeader is where the caller's API key was.
	keyHeader string
	body      []byte
	// memory counts the body and the reply, once there is one to count.
	memory *fair.Tab
	// named is the ID in the path, and skill is nil unless it is that of a skill.
	named string
	skill *publish.Skill
}

// Beside returns a handler that serves this door's paths and leaves the others to rest.
func (d *Door) Beside(rest http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		path := r.URL.Path
		if path != skills.IndexPath && path != metadataPath && !strings.HasPrefix(path, publish.Prefix) {
			rest.ServeHTTP(w, r)
			return
		}
		x := &exchange{Door: d, w: w, r: r, id: audit.NewCorrelationID(), now: time.Now(), catalogue: d.Catalogue()}
		h := w.Header()
		h["X-Request-Id"], h["Cache-Control"], h["X-Content-Type-Options"] = []string{x.id}, []string{"no-store"}, []string{"nosniff"}
		defer x.release()
		if refused := x.serve(); refused != nil {
			x.refuse(refused)
		}
	})
}

// serve decides nothing by the skill before the caller is known, and then first whether the caller may know of it.
func (x *exchange) serve() *refusal {
	handle, method := x.route()
	if method == "" {
		return badRequest(http.StatusNotFound, "There is no such endpoint. Follow the URLs in the index, at "+skills.IndexPath+".")
	}
	if x.r.Method != method && (method != http.MethodGet || x.r.Method != http.MethodHead) {
		x.w.Header().Set("Allow", method)
		return badRequest(http.StatusMethodNotAllowed, "This endpoint takes "+method+".")
	}
	if x.r.Header["Ssp-Supported-Versions"] != nil {
		return &refusal{status: http.StatusUnprocessableEntity, Error: skills.Incompatible(skills.SignedVersion)}
	}
	if refused := x.identify(); refused != nil {
		return refused
	}
	return handle()
}

func (x *exchange) route() (handle func() *refusal, method string) {
	switch x.r.URL.Path {
	case skills.IndexPath:
		return x.index, http.MethodGet
	case metadataPath:
		return x.metadata, http.MethodGet
	}
	parts := strings.Split(strings.TrimPrefix(x.r.URL.Path, publish.Prefix), "/")
	x.named, x.skill = parts[0], x.catalogue.Find(parts[0])
	switch {
	case len(parts) == 1:
		return x.descriptor, http.MethodGet
	case len(parts) == 2 && parts[1] == "invoke":
		return x.invoke, http.MethodPost
	case len(parts) == 2 && parts[1] == "settings":
		return x.settings, http.MethodGet
	case len(parts) == 3 && (parts[1] == "status" || parts[1] == "result"):
		return func() *refusal { return x.poll(parts[2]) }, http.MethodGet
	}
	return nil, ""
}

func (x *exchange) index() *refusal {
	wanted, filtered := x.r.URL.Query()["type"]
	if filtered && (len(wanted) != 1 || !slices.Contains(skills.Capabilities(), skills.Capability(wanted[0]))) {
		const expected = "one of: plugin, api, knowledge, task"
		return &refusal{status: http.StatusBadRequest, Error: skills.Invalid("query", skills.Violation{Field: "type", Expected: expected, Actual: clip(wanted[0]), Message: "must be " + expected})}
	}
	if refused := x.paceReading(); refused != nil {
		return refused
	}
	provider := x.catalogue.Provider
	provider.Contact = ""
	empty, _ := json.Marshal(skills.Index{Protocol: skills.Protocol{Version: skills.Version}, Provider: provider, Skills: []skills.Entry{}})
	var entries [][]byte
	sees := x.caller.Sight()
	for _, s := range x.catalogue.Skills {
		if sees(s) && (!filtered || string(s.Capability) == wanted[0]) {
			entries = append(entries, s.EntryJSON)
		}
	}
	const end = "]}"
	x.sendDiscovered(bytes.TrimSuffix(empty, []byte(end)), bytes.Join(entries, []byte(",")), []byte(end))
	return nil
}

func (x *exchange) descriptor() *refusal {
	if x.skill == nil || !x.caller.Sight()(x.skill) {
		return x.unknown()
	}
	if refused := x.paceReading(); refused != nil {
		return refused
	}
	x.sendDiscovered(encode(&x.skill.Descriptor))
	return nil
}

// sendDiscovered lets a cache keep only what a stranger gets, and never use it unasked.
func (x *exchange) sendDiscovered(parts ...[]byte) {
	vary := append([]string{"Authorization", skills.SignatureHeader, skills.KeyIDHeader}, x.catalogue.KeyHeaders...)
	if x.keyHeader != "" && !slices.Contains(vary, x.keyHeader) {
		vary = append(vary, x.keyHeader)
	}
	x.w.Header().Set("Vary", strings.ReplaceAll(strings.Join(vary, ", "), http.CanonicalHeaderKey(skills.DefaultKeyHeader), skills.DefaultKeyHeader))
	if x.caller.ID() == "" {
		x.w.Header().Set("Cache-Control", "no-cache")
	}
	x.send(http.StatusOK, parts...)
}

// metadata describes the skills as a protected resource (RFC 9728). It is the same whichever there are.
func (x *exchange) metadata() *refusal {
	x.send(http.StatusOK, encode(struct {
		Resource string   `json:"resource"`
		Servers  []string `json:"authorization_servers"`
		Scopes   []string `json:"scopes_supported"`
		Methods  []string `json:"bearer_methods_supported"`
	}{x.Broker.URL + resourcePath, []string{x.Broker.URL}, []string{skills.ScopeRead, skills.ScopeInvoke, skills.ScopeAdmin}, []string{"header"}}))
	return nil
}

// settings is what skill:admin gives. Changing them takes procura.yaml.
func (x *exchange) settings() *refusal {
	if refused := x.authorize(skills.AuthOAuth2, skills.ScopeAdmin, x.caller.MayManage()); refused != nil {
		return refused
	}
	if refused := x.paceReading(); refused != nil {
		return refused
	}
	x.send(http.StatusOK, encode(x.Describe(x.skill)))
	return nil
}

func encode[T any](document T) []byte {
	text, _ := json.Marshal(document) // of plain values, and JSON that has been checked
	return text
}
