package broker

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/run"
)

// Error codes beside those of AAP.
const (
	codeInvalidRequest = aap.CodeInvalidRequest
	codeTooLarge       = "request_too_large"
	codeBusy           = "too_many_requests"
	codeNotConnected   = "connection_required"
	codeTelemetry      = "telemetry_blocked"
	codeUnavailable    = aap.CodeUnavailable
	codeUpstream       = "upstream_error"
	codeAddress        = "address_not_allowed"
)

// Refusal tells an agent why a call did not go through and what to do. It never lists what the run holds.
type Refusal struct {
	Status      int      `json:"-"`
	Code        string   `json:"error"`
	Description string   `json:"error_description"`
	Message     string   `json:"message"`
	Connector   string   `json:"connector,omitempty"`
	Method      string   `json:"method,omitempty"`
	Path        string   `json:"path,omitempty"`
	BaseURL     string   `json:"base_url,omitempty"`
	Permissions []string `json:"permissions,omitempty"`
	RequestID   string   `json:"request_id,omitempty"`
	GrantURL    string   `json:"grant_url,omitempty"`
	ConnectURL  string   `json:"connect_url,omitempty"`
	// The paths are those of the agent's own endpoints, below PROCURA_URL.
	ReasonPath    string `json:"reason_path,omitempty"`
	WaitPath      string `json:"wait_path,omitempty"`
	AskPath       string `json:"ask_path,omitempty"`
	CorrelationID string `json:"correlation_id,omitempty"`
	// These two are named as in AAP.
	ErrorCorrelationID string `json:"error_correlation_id,omitempty"`
	ApprovalReference  string `json:"approval_reference,omitempty"`
	// Scope has the actions that a new token must ask for.
	Scope string `json:"scope,omitempty"`
	// Claims is the refusal by the run's claims or token behind this one, if any.
	Claims *aap.Error `json:"-"`

	// reason is for the audit log, where it differs from Message.
	reason string
	// leaked names the secret that the call carries.
	leaked string
	// over is set for a call that a limit has turned away, which the log counts, and caller is whose it was.
	over   *fair.Exceeded
	caller *run.Run
}

// BadRequest refuses a request that is malformed or could be read in two ways.
func BadRequest(message string) *Refusal {
	return &Refusal{Status: http.StatusBadRequest, Code: codeInvalidRequest, Description: "The request cannot be judged as it is.", Message: message}
}

// Unidentified refuses a request that belongs to no live run.
func Unidentified(message string) *Refusal {
	return &Refusal{Status: http.StatusUnauthorized, Code: aap.CodeInvalidToken, Description: "The handle or token is missing, unknown or expired.", Message: message}
}

// Unavailable refuses a call because a part of the broker failed. The detail goes to the broker's own log.
func (b *Broker) Unavailable(what string, err error) *Refusal {
	b.complain(what, err)
	return &Refusal{
		Status: http.StatusServiceUnavailable, Code: codeUnavailable, Description: "The broker cannot serve this call now.", reason: what,
		Message: fmt.Sprintf("Nothing was sent, because %s. Ask your user to run `procura doctor`.", what),
	}
}

// thwarts is false of a refusal that the agent's work does not suffer from, or that clients get round by themselves.
func (r *Refusal) thwarts() bool {
	return r.Code != codeTelemetry && r.Code != codeUpgradeDeclined && r.Code != codeBusy
}

// refuse records a refusal and sends it.
func (c *call) refuse(refusal *Refusal) {
	c.noteRefusal(refusal)
	c.send(refusal)
}

func (c *call) noteRefusal(refusal *Refusal) {
	if c.event.Path == "" {
		c.event.Path = loggable(c.r.URL.EscapedPath())
	}
	c.event.Status, c.event.Billable = refusal.Status, false
	if refusal.Claims != nil {
		c.event.Constraint = loggable(refusal.Claims.Cause)
	}
	c.measure()
	if c.run != nil && refusal.thwarts() {
		c.run.NoteThwarted()
	}
	c.recordPaced(refusal, loggable(cmp.Or(refusal.reason, refusal.Message)))
}

// complete adds to a refusal what is known of its call.
func (c *call) complete(refusal *Refusal) {
	e := &c.event
	refusal.Connector, refusal.Method, refusal.Path, refusal.CorrelationID = e.Connector, e.Method, e.Path, e.CorrelationID
	refusal.ErrorCorrelationID = e.CorrelationID
	if c.class != nil {
		refusal.BaseURL = c.class.BaseURL
	}
	if refusal.BaseURL == "" && c.to.Host != "" {
		refusal.BaseURL = c.to.String()
	}
	if e.Host == withheld {
		refusal.BaseURL = ""
	}
	if refusal.Permissions == nil {
		refusal.Permissions = e.Permissions
	}
}

// send writes a refusal in the form that the call's client shows to its user.
func (c *call) send(refusal *Refusal) {
	c.complete(refusal)
	header := c.w.Header()
	header.Set("Procura-Error", refusal.Code)
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	if header.Get("WWW-Authenticate") == "" {
		refusal.Challenge(header, "")
	}
	if refusal.Code == codeBusy {
		header.Set("Retry-After", "1")
	}
	if refusal.Claims != nil && refusal.Claims.RetryAfter > 0 {
		header.Set("Retry-After", strconv.Itoa(int(refusal.Claims.RetryAfter/time.Second)))
	}
	status, contentType, body := refusal.Status, "application/json", []byte(nil)
	switch {
	case c.class != nil && c.class.Git != 0:
		status, contentType, body = c.class.GitRefusal(refusal.text())
		c.drainPush()
	case isGRPC(c.r.Header):
		status, contentType = http.StatusOK, "application/grpc"
		header.Set("Grpc-Status", strconv.Itoa(grpcCode(refusal.Status)))
		header.Set("Grpc-Message", url.PathEscape(refusal.text()))
	default:
		body, _ = json.Marshal(refusal)
		body = append(body, '\n')
	}
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	c.w.WriteHeader(status)
	_, _ = c.w.Write(body)
}

// drainPush reads the rest of a refused push: git shows a reply only after it has sent the whole pack.
func (c *call) drainPush() {
	if !c.awaitsContinue && !c.body.done.Load() {
		_, _ = io.CopyN(io.Discard, &c.body, maxHeld)
	}
}

func (r *Refusal) text() string {
	text := "Procura: " + r.Message
	if r.GrantURL != "" {
		text += "\ngrant_url: " + r.GrantURL
	}
	if r.ConnectURL != "" {
		text += "\nconnect_url: " + r.ConnectURL
	}
	return text
}

// grpcCode maps a status to gRPC's UNAUTHENTICATED, PERMISSION_DENIED, RESOURCE_EXHAUSTED, UNAVAILABLE or INVALID_ARGUMENT.
func grpcCode(status int) int {
	switch {
	case status == http.StatusUnauthorized:
		return 16
	case status == http.StatusForbidden:
		return 7
	case status == http.StatusTooManyRequests:
		return 8
	case status >= http.StatusInternalServerError:
		return 14
	default:
		return 3
	}
}
