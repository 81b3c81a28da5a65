package authserver

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/meter"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/respond"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/token"
)

const (
	maxForm = 256 << 10
	// formTimeout is how long a stranger may take to send a form.
	formTimeout = 30 * time.Second
	formType    = "application/x-www-form-urlencoded"
)

// call is one form that a client has posted.
type call struct {
	w    http.ResponseWriter
	r    *http.Request
	form url.Values
	// client has been authenticated, as it was at the moment asked.
	client *oauthclient.Client
	asked  time.Time
	// actor is who a refusal is recorded for, as far as that is known.
	actor audit.Actor
}

func (c *call) secret(name string) (secret.Value, error) {
	if c.form.Get(name) == "" {
		return secret.Value{}, refuse("invalid_request", "%s is missing", name)
	}
	return secret.New(c.form.Get(name)), nil
}

// handle returns an endpoint that takes a form from a client. It answers and records any error of serve, under the name of an operation.
func (s *Server) handle(operation string, serve func(*call) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := &call{w: w, r: r}
		err := c.readForm()
		if err == nil {
			err = s.authenticate(c)
		}
		if err == nil {
			err = serve(c)
		}
		if err != nil {
			s.fail(c, operation, err)
		}
	})
}

// expectPost refuses any other method, and bounds the time for the body.
func expectPost(w http.ResponseWriter, r *http.Request) error {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return &aap.Error{Status: http.StatusMethodNotAllowed, Code: "invalid_request", Description: "this endpoint takes a POST"}
	}
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(formTimeout))
	return nil
}

func hasType(r *http.Request, mediaType string) bool {
	kind, _, _ := strings.Cut(r.Header.Get("Content-Type"), ";")
	return strings.EqualFold(strings.TrimSpace(kind), mediaType)
}

func (c *call) readForm() error {
	switch err := expectPost(c.w, c.r); {
	case err != nil:
		return err
	case c.r.URL.RawQuery != "":
		return refuse("invalid_request", "parameters go in the body, never in the URL")
	case !hasType(c.r, formType):
		return refuse("invalid_request", "the body must be %s", formType)
	}
	body, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, maxForm))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return &aap.Error{Status: http.StatusRequestEntityTooLarge, Code: "invalid_request", Description: "the body is over the limit of 256 KiB"}
	}
	if err == nil {
		c.form, err = url.ParseQuery(string(body))
	}
	if err != nil {
		return refuse("invalid_request", "the body is cut short, or is not form-encoded")
	}
	c.r.PostForm = c.form
	return checkSingle(c.form)
}

// checkSingle refuses a parameter that is repeated.
func checkSingle(form url.Values) error {
	for name, values := range form {
		switch {
		case len(values) == 1:
		case name == "resource" || name == "audience":
			return refuse("invalid_target", "a token is for one resource; ask for each by itself")
		default:
			return refuse("invalid_request", "the parameter %.64s is repeated", name)
		}
	}
	return nil
}

// authenticate counts only failures, so that nobody can lock a client out.
func (s *Server) authenticate(c *call) (err error) {
	c.asked = s.Now()
	if c.client, err = s.Clients.Authenticate(c.r); err == nil {
		c.actor.Agent = c.client.Agent
		return nil
	}
	c.client = nil
	if tooMany := s.failures.count(meter.Peer(c.r), maxFailures, "failed authentications from one address", s.Now()); tooMany != nil {
		return tooMany
	}
	return err
}

// provedKey returns the thumbprint of the call's DPoP key, if it has one. Each proof is remembered,
// so those of clients that anyone can be are counted, or a stranger could leave no room for the others'.
func (s *Server) provedKey(c *call, path string) (string, error) {
	if c.r.Header.Get("DPoP") != "" && (c.client.Public() || c.client.Kind != oauthclient.Declared) {
		if tooMany := s.proofs.count(meter.Peer(c.r), maxProofs, "DPoP proofs of public and undeclared clients from one address", s.Now()); tooMany != nil {
			return "", tooMany
		}
	}
	return s.Tokens.Proofs.CheckTokenRequest(c.r, s.Issuer+path)
}

// meterWrite bounds what a client can have the broker store for one subject.
func (s *Server) meterWrite(c *call, subject token.Origin) error {
	c.actor.User = subject.User()
	if tooMany := s.writes.count(c.actor.User+" "+c.client.ID, maxWrites, "renewals, exchanges and revocations", s.Now()); tooMany != nil {
		return tooMany
	}
	return nil
}

// refuse returns an OAuth error with status 400.
func refuse(code, format string, arguments ...any) *aap.Error {
	return &aap.Error{Status: http.StatusBadRequest, Code: code, Description: fmt.Sprintf(format, arguments...)}
}

// refusalOf returns an error as a client may see it, or nil if it is the broker's own fault.
func refusalOf(err error) *aap.Error {
	if e, ok := errors.AsType[*oauthclient.Error](err); ok {
		return &aap.Error{Status: e.Status, Code: e.Code, Description: e.Description}
	}
	if e, ok := errors.AsType[*consent.Error](err); ok {
		return refuse(e.Code, "%s", e.Description)
	}
	e, _ := errors.AsType[*aap.Error](err)
	return e
}

// isRoutine reports whether an error is a step of a flow, or stands for a flood that is on record.
func isRoutine(e *aap.Error) bool {
	return e.Code == "authorization_pending" || e.Code == aap.CodeUseNonce || e.Code == "slow_down" && e.Status == http.StatusBadRequest || e.Code == aap.CodeUnavailable
}

func (s *Server) fail(c *call, operation string, err error) {
	e := refusalOf(err)
	if e == nil {
		s.Logger.Error("cannot answer an OAuth request", "operation", operation, "error", err)
		e = &aap.Error{Status: http.StatusInternalServerError, Code: "server_error", Description: "the broker cannot answer; its log says why"}
	}
	var correlationID string
	if !isRoutine(e) {
		if tooMany := s.refusals.count(meter.Peer(c.r), maxRefusals, "refused requests from one address", s.Now()); tooMany != nil {
			e = tooMany
		} else {
			correlationID = s.recordRefusal(c, operation, e)
		}
	}
	header := c.w.Header()
	if e.Code == "invalid_client" {
		header.Set("WWW-Authenticate", `Basic realm="procura"`)
	} else if e.Status == http.StatusUnauthorized {
		header["Www-Authenticate"] = e.Challenges("")
	}
	if e.Status == http.StatusTooManyRequests {
		header.Set("Retry-After", strconv.Itoa(int(cmp.Or(e.RetryAfter, time.Minute)/time.Second)))
	}
	if e.Nonce != "" {
		header.Set("DPoP-Nonce", e.Nonce)
	}
	writeJSON(c.w, e.Status, struct {
		Code          string `json:"error"`
		Description   string `json:"error_description"`
		CorrelationID string `json:"error_correlation_id,omitempty"`
	}{e.Code, consent.Plain(e.Description), correlationID})
}

func (s *Server) recordRefusal(c *call, operation string, e *aap.Error) (correlationID string) {
	event := token.Event(c.actor, operation)
	event.Decision, event.Status, event.Reason = audit.Deny, e.Status, fmt.Sprintf("%.500s", secret.Mask(e.Error()))
	event.Arguments = map[string]string{"peer": meter.Peer(c.r)}
	if c.client != nil {
		event.Arguments["client"] = c.client.ID
	}
	if grantType := c.form.Get("grant_type"); isGrantType(grantType) {
		event.Arguments["grant_type"] = oauthclient.ShortGrant(grantType)
	}
	if err := s.Log.Record(event, audit.Committed); err != nil {
		s.Logger.Error("cannot record a refusal", "error", err)
	}
	return event.CorrelationID
}

// RefusePerson records that a person did not get a token for an agent, and returns the error as a command words it.
func (s *Server) RefusePerson(person, agent string, err error) error {
	event := token.Event(audit.Actor{User: person, Agent: fmt.Sprintf("%.64s", agent)}, "token.issue")
	event.Decision, event.Reason = audit.Deny, fmt.Sprintf("%.500s", secret.Mask(err.Error()))
	if e := refusalOf(err); e != nil {
		err = problem.Invalid.Errorf("%w", e)
	}
	return errors.Join(err, s.Log.Record(event, audit.Committed))
}

func writeJSON[T any](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Pragma", "no-cache") // RFC 6749, 5.1
	respond.JSON(w, status, body)
}
