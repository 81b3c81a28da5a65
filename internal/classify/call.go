// Package classify says what an agent's request means, and makes what is forwarded exactly what was judged.
//
// A request goes through Head and Inspect, then Digest if a person must approve it, and last Inject.
package classify

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
)

// Call is a classified request. It is not safe for concurrent use.
type Call struct {
	Connector *connector.Connector // nil for a plain web host, and for plain HTTP
	// Needs must all be allowed. Before Inspect it is empty if only the body can tell, as for GraphQL and a git push.
	Needs     []Need
	Operation string            // the route, the GraphQL root fields or the git command
	Arguments map[string]string // the declared targets, printable and clipped
	Path      string            // escaped, with no query or credential
	BaseURL   string
	Telemetry bool
	Download  bool
	Transfer  string
	WebSocket bool
	// Postable is set for a WebSocket on a route whose calls can also be sent, and then inspected, as POSTs.
	Postable bool
	Git      GitService
	// Parts are the calls that a batch wraps, once it is inspected. It needs all that they do, and has the connector of the first.
	Parts []*Call
	// AWS is set for a call that is signed in place of being given a secret.
	AWS *AWSCall
	// Presented is what the agent had put in the places for credentials. It must not be logged.
	Presented []string
	// Reserve, if set before Inspect, is asked for each piece of the body that is kept in memory. Its *Error ends the reading. A negative amount gives some back.
	Reserve func(bytes int) error

	origin     origin.Origin
	method     string
	owners     []*connector.Connector // of the host
	query      string                 // without credentials
	detached   detachedArguments
	username   string // of the agent's Basic header
	sentBasic  bool
	pathSecret int // which segment pathAuth fills
	pathAuth   *connector.Auth
	graphQL    bool
	inspected  bool // the body is held against the JSON rules
	upload     bool // the body is a file, whatever its label says
	bearer     bool // the route takes the secret as a bearer token
	gitPath    bool
	push       *push
	lfs        *lfs
	batch      *batch
	unread     bool // the body's fields streamed past unread
	untrusted  bool // the body matches a rule of untrusted_if
	roots      []rootField
	strays     []*connector.Permission // needed by GraphQL data that no root field's arguments speak for

	// These serve Find, and what it has found.
	catalogue *connector.Catalogue
	request   *http.Request
	content   *bodyContent
	message   *message
	revealed  map[string][]string

	// Most calls have one of each, and are spared two allocations.
	firstNeed      [1]Need
	firstPresented [1]string
}

// SecretFields returns the fields to empty in the reply. A file keeps every byte, and a mint permission is for what it hands out.
func (c *Call) SecretFields() []string {
	if c.Connector == nil || c.Download || c.gitPath {
		return nil
	}
	has := func(test func(connector.Effect) bool) bool {
		return c.Parts == nil && slices.ContainsFunc(c.Needs, func(n Need) bool { return n.Permission != nil && test(n.Effect) })
	}
	switch {
	case has(func(e connector.Effect) bool { return e == connector.Mint }):
		return nil
	case has(func(e connector.Effect) bool { return e != connector.Read }):
		return c.Connector.SecretFields
	}
	fields := c.Connector.ReadSecretFields
	for _, part := range c.Parts {
		fields = slices.Concat(fields, part.Connector.ReadSecretFields)
	}
	return fields
}

// IsStoredObject reports whether a reply that succeeds is an object of S3, whose Content-Encoding is a label of its bytes.
// No credential of the call can be in it: S3 repeats none, and is never sent the secret key.
func (c *Call) IsStoredObject() bool { return c != nil && c.AWS != nil && c.Download }

// Need is one thing that a call asks to do.
type Need struct {
	Permission *connector.Permission // nil for an unknown endpoint or a web host
	Effect     connector.Effect
	Target     string // an unknown endpoint: "POST https://host/path" or "mutation.foo"
}

// Error is a refusal to classify.
type Error struct {
	Status  int
	Code    string
	Message string
}

// The codes of an Error.
const (
	CodeAmbiguous      = "ambiguous_request"
	CodeUnclassifiable = "unclassifiable_request"
	CodeTooLarge       = "request_too_large"
	CodeBadConnector   = "bad_connector"
)

func (e *Error) Error() string { return e.Message }

func ambiguous(format string, args ...any) error {
	return &Error{http.StatusBadRequest, CodeAmbiguous, fmt.Sprintf(format, args...)}
}

func unclassifiable(format string, args ...any) error {
	return &Error{http.StatusForbidden, CodeUnclassifiable, fmt.Sprintf(format, args...)}
}

func tooLarge(format string, args ...any) error {
	return &Error{http.StatusRequestEntityTooLarge, CodeTooLarge, fmt.Sprintf(format, args...)}
}

// Trusted reports whether the connector vouches for all that the call can return.
func (c *Call) Trusted() bool {
	return !c.untrusted && !slices.ContainsFunc(c.Needs, func(n Need) bool { return n.Permission == nil || !n.Permission.Trusted })
}

func (c *Call) add(need Need) {
	if !slices.Contains(c.Needs, need) {
		c.Needs = append(c.Needs, need)
	}
}

func (c *Call) need(permissions ...*connector.Permission) {
	for _, p := range permissions {
		c.add(Need{Permission: p, Effect: p.Effect})
	}
}

func (c *Call) needUnknown(target string) { c.add(Need{Effect: connector.Admin, Target: target}) }

func (c *Call) endpoint() string { return c.method + " " + c.origin.String() + c.Path }

const maxPresented = 16

func (c *Call) present(credential string) {
	if credential != "" && len(c.Presented) < maxPresented {
		c.Presented = append(c.Presented, credential)
	}
}

const (
	maxArgument   = 512
	cutMark       = "…"
	listSeparator = ", "
)

// note records an argument. One that is given twice shows both values, as servers differ in which they take.
func (c *Call) note(name, value string) {
	old := c.Arguments[name]
	if value == "" || len(old) >= maxArgument && strings.HasSuffix(old, cutMark) {
		return
	}
	if value = clip(value); old != "" {
		if slices.Contains(strings.Split(old, listSeparator), value) {
			return
		}
		value = clip(old + listSeparator + value)
	}
	if c.Arguments == nil {
		c.Arguments = map[string]string{}
	}
	c.Arguments[name] = value
}

// clip makes an agent's text short and safe to show, and marks a cut.
func clip(text string) string {
	if len(text) <= maxArgument && !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text
	}
	text = strings.Map(printable, text[:min(len(text), maxArgument+utf8.UTFMax)])
	if len(text) <= maxArgument {
		return text
	}
	end := maxArgument
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + cutMark
}

func printable(r rune) rune {
	if unicode.IsPrint(r) {
		return r
	}
	return utf8.RuneError
}

// Summary describes the call in one line for the person who decides on it.
func (c *Call) Summary() string {
	var titles, details []string
	for _, need := range c.Needs {
		if need.Permission != nil {
			titles = append(titles, need.Permission.Title)
		}
	}
	summary := c.endpoint()
	if c.graphQL || c.Git != 0 || c.lfs != nil || c.Parts != nil {
		summary = c.Operation
	}
	if c.AWS != nil && c.Operation != "" {
		summary = c.Operation + ", " + summary
	}
	if len(titles) > 0 {
		summary = strings.Join(titles, " and ") + ": " + summary
	}
	for _, name := range slices.Sorted(maps.Keys(c.Arguments)) {
		details = append(details, fmt.Sprintf("%s=%q", name, c.Arguments[name]))
	}
	if c.unread {
		details = append(details, "the body's fields are not shown")
	}
	if len(details) > 0 {
		summary += " (" + strings.Join(details, listSeparator) + ")"
	}
	return summary
}
