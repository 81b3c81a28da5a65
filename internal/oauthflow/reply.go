package oauthflow

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/sleep"
)

const (
	formType = "application/x-www-form-urlencoded"
	minToken = 4
	maxToken = 16 << 10
)

// Error is a provider's refusal. It holds none of the provider's prose, which may quote a token.
type Error struct {
	Host   string
	Status int
	Code   string
	// RetryAfter is how long the provider wants to be left alone.
	RetryAfter time.Duration
}

func (e *Error) Error() string {
	if e.Code == "" {
		return fmt.Sprintf("%s answered with status %d and nothing usable", e.Host, e.Status)
	}
	return e.Host + " answered " + e.Code
}

// isFinal is false of an outage, whatever code it comes with.
func (e *Error) isFinal() bool {
	return e.Status < http.StatusInternalServerError && e.Status != http.StatusTooManyRequests
}

func (r reply) failure(code string) *Error {
	return &Error{Host: r.Request.URL.Host, Status: r.StatusCode, Code: errorCode(code), RetryAfter: sleep.RetryAfter(r.Header)}
}

// errorCode keeps only what has the look of a code.
func errorCode(text string) string {
	if len(text) > 40 || strings.ContainsFunc(text, func(r rune) bool { return r != '_' && (r < 'a' || r > 'z') }) {
		return "an unknown error"
	}
	return text
}

// fields are those of all the replies to a client's forms.
type fields struct {
	Error     string    `json:"error"`
	Access    string    `json:"access_token"`
	Refresh   string    `json:"refresh_token"`
	Type      string    `json:"token_type"`
	ExpiresIn seconds   `json:"expires_in"`
	Scope     scopeList `json:"scope"`
	User      *fields   `json:"authed_user"`

	DeviceCode string  `json:"device_code"`
	UserCode   string  `json:"user_code"`
	Page       string  `json:"verification_uri"`
	Interval   seconds `json:"interval"`
}

// fields takes an error for one whatever the status, and a form in place of JSON.
func (send Send) fields(ctx context.Context, r request) (f fields, _ error) {
	answer, err := send.do(ctx, r)
	if err != nil {
		return f, err
	}
	body := answer.body
	if strings.HasPrefix(answer.Header.Get("Content-Type"), formType) {
		form, _ := url.ParseQuery(string(body))
		object := map[string]string{}
		for name := range form {
			object[name] = form.Get(name)
		}
		body, _ = json.Marshal(object)
	}
	// What cannot be read is missing, and each caller checks for what it needs.
	_ = json.Unmarshal(body, &f)
	if f.Error != "" || !answer.ok() {
		return f, answer.failure(f.Error)
	}
	return f, nil
}

func (f fields) checkTokens() error {
	switch {
	case len(f.Access) < minToken:
		return errors.New("the provider's reply holds no access token")
	case max(len(f.Access), len(f.Refresh)) > maxToken:
		return errors.New("the provider's token is longer than the limit of 16 KiB")
	case strings.ContainsFunc(f.Access, func(r rune) bool { return r < ' ' || r > '~' }):
		return errors.New("the provider's token holds a character that a header cannot carry")
	case strings.EqualFold(f.Type, "dpop"):
		return errors.New("the provider's token is not a bearer token")
	}
	return nil
}

func hide(text string) Secret { return Secret{secret.New(text)} }

// seconds is a number, or a string that holds one.
type seconds float64

func (s *seconds) UnmarshalJSON(text []byte) error {
	const tenYears = 10 * 365 * 24 * 3600
	if n, err := strconv.ParseFloat(strings.Trim(string(text), `"`), 64); err == nil && n > 0 {
		*s = seconds(min(n, tenYears))
	}
	return nil
}

func (s seconds) duration() time.Duration { return time.Duration(float64(s) * float64(time.Second)) }

// scopeList is an array, or a string with spaces or commas.
type scopeList []string

func (l *scopeList) UnmarshalJSON(text []byte) error {
	var joined string
	if json.Unmarshal(text, &joined) != nil {
		return json.Unmarshal(text, (*[]string)(l))
	}
	*l = strings.FieldsFunc(joined, func(r rune) bool { return r == ' ' || r == ',' })
	return nil
}
