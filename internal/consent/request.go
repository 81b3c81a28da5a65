package consent

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/url"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/text"
)

const (
	// requestLife leaves time to sign in, read, and connect a service.
	requestLife = 15 * time.Minute

	maxWaitingOfSource = 100
	maxWaiting         = 2000
	maxRequestSize     = 128 << 10
)

// The pages on which a person answers: PagePath is followed by a request's ID.
const (
	PagePath   = "/consent/"
	DevicePath = "/device"
)

// Request is a client's request for a person's consent.
type Request struct {
	Client string `json:"client"`
	Wish   Wish   `json:"wish"`
	// Return is nil for a device.
	Return *Return `json:"return,omitzero"`
	// Fault is what is wrong with the request. It waits here while the client's address is not known to be its own.
	Fault *Error `json:"fault,omitzero"`
	// KeyThumbprint is that of the DPoP key that must redeem the code, if any.
	KeyThumbprint string `json:"dpop_jkt,omitzero"`
	Nonce         string `json:"nonce,omitzero"`
	LoginHint     string `json:"login_hint,omitzero"`
	// Subject, if set, is the only person who may answer. It signs nobody in.
	Subject string `json:"subject,omitzero"`
	// SignedInAfter is the time of the oldest sign-in that will do.
	SignedInAfter time.Time `json:"signed_in_after,omitzero"`
	// Silent forbids any page, and Confirm demands one.
	Silent  bool `json:"silent,omitzero"`
	Confirm bool `json:"confirm,omitzero"`
}

// Return is how the answer reaches a client through the browser.
type Return struct {
	// Asked is the parameter redirect_uri, which may be empty.
	Asked string `json:"asked,omitzero"`
	// URI is empty until it has been checked against the client's own.
	URI       string `json:"uri,omitzero"`
	State     string `json:"state,omitzero"`
	Challenge string `json:"challenge"`
}

// Refusal is the URL that tells the client of an error.
func (r *Return) Refusal(issuer string, e *Error) string {
	return r.with(issuer, url.Values{"error": {e.Code}, "error_description": {Plain(e.Description)}})
}

// Plain keeps to the characters that RFC 6749 allows in the description of an error.
func Plain(description string) string {
	return strings.Map(func(c rune) rune {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			return '\''
		}
		return c
	}, description)
}

func (r *Return) with(issuer string, answer url.Values) string {
	answer.Set("iss", issuer)
	if r.State != "" {
		answer.Set("state", r.State)
	}
	if strings.Contains(r.URI, "?") {
		return r.URI + "&" + answer.Encode()
	}
	return r.URI + "?" + answer.Encode()
}

type stage string

const (
	waiting stage = "waiting"
	// agreed has a grant, and its person has yet to go back to the client.
	agreed  stage = "agreed"
	ready   stage = "ready"
	spent   stage = "spent"
	refused stage = "refused"
)

// progress is a request and what has become of it.
type progress struct {
	Request
	Stage stage `json:"stage"`
	Grant Grant `json:"grant,omitzero"`
	// Deadline ends the present stage. The row stays a while longer, so that a late code gets its true answer.
	Deadline time.Time `json:"deadline"`
	// Polled and Interval pace a device.
	Polled   time.Time     `json:"polled,omitzero"`
	Interval time.Duration `json:"interval,omitzero"`

	row store.Authorization
}

// ErrGone is the answer for a request that does not wait for this person.
var ErrGone = problem.NotFound.Errorf("this request has expired or has been answered")

// Begin stores a request and returns the ID of its page. Only so many of one source may wait.
func (b *Book) Begin(ctx context.Context, r Request, source string) (string, error) {
	p := &progress{Request: r}
	err := b.begin(ctx, p, source, requestLife)
	return p.row.ID, err
}

func (b *Book) begin(ctx context.Context, p *progress, source string, life time.Duration) error {
	now := b.Now()
	p.Stage, p.Deadline = waiting, now.Add(life)
	p.row.ID, p.row.Source = strings.ToLower(rand.Text()), source
	if err := p.pack(); err != nil {
		return err
	}
	if len(p.row.Record) > maxRequestSize {
		return Refuse("invalid_request", "the request is over the limit of %d KiB; ask for a bundle such as connector:read", maxRequestSize>>10)
	}
	added, err := b.DB.AddAuthorization(ctx, p.row, now, maxWaitingOfSource, maxWaiting)
	if !added && err == nil {
		return Refuse(aap.CodeUnavailable, "too many requests wait for a person (the limit is %d from one address, and %d in all); try again in some minutes",
			maxWaitingOfSource, maxWaiting)
	}
	return err
}

func (p *progress) pack() error {
	const afterlife = 5 * time.Minute
	record, err := json.Marshal(p)
	p.row.Record, p.row.Waiting, p.row.Expires = string(record), p.Stage == waiting, p.Deadline.Add(afterlife)
	return err
}

func (b *Book) load(ctx context.Context, like store.Authorization) (*progress, error) {
	if text.Line(like.ID) != like.ID { // PostgreSQL fails on some such text
		return nil, ErrGone
	}
	row, err := b.DB.FindAuthorization(ctx, like)
	if errors.Is(err, store.ErrNotFound) {
		return nil, ErrGone
	} else if err != nil {
		return nil, err
	}
	p := &progress{row: row}
	return p, json.Unmarshal([]byte(row.Record), p)
}

// advance reads a request and applies a step to it, until no other writer has come between.
// The step is stored unless it fails.
func (b *Book) advance(ctx context.Context, like store.Authorization, step func(*progress) error) (*progress, error) {
	for {
		p, err := b.load(ctx, like)
		if err != nil {
			return nil, err
		}
		if err := step(p); err != nil {
			return p, err
		}
		if err := p.pack(); err != nil {
			return nil, err
		}
		if stored, err := b.DB.SwapAuthorization(ctx, p.row); stored || err != nil {
			return p, err
		}
	}
}

func (b *Book) isAt(p *progress, s stage) bool { return p.Stage == s && b.Now().Before(p.Deadline) }
