// Package oauthflow is the broker as an OAuth client: it finds a service's authorization server, gets a person's
// consent, and renews and revokes the tokens. It stores nothing.
package oauthflow

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/upstream"
)

const (
	// Timeout is the longest that one request takes.
	Timeout  = 30 * time.Second
	maxReply = 256 << 10
	jsonType = "application/json"
)

var errSlow = errors.New("the provider gave no whole reply within the limit of 30 seconds")

// Send makes one request, and follows no redirect.
type Send func(*http.Request) (*http.Response, error)

// Through sends by way of a client, and so past its address guard.
func Through(client *upstream.Client) Send {
	return func(r *http.Request) (*http.Response, error) {
		to, err := origin.Parse(r.URL.Host, r.URL.Scheme == "https")
		if err != nil {
			return nil, err
		}
		return client.Do(to, r, r.Method == http.MethodGet)
	}
}

// Secret is a secret that JSON carries, for a record that is then sealed.
type Secret struct{ secret.Value }

// MarshalText implements encoding.TextMarshaler.
func (s Secret) MarshalText() ([]byte, error) { return []byte(s.Reveal()), nil }

type request struct {
	method, url, body string
	header            http.Header
	// headOnly leaves the reply's body unread.
	headOnly bool
}

type reply struct {
	*http.Response
	body []byte
}

func (r reply) ok() bool { return r.StatusCode/100 == 2 }

func (send Send) do(ctx context.Context, q request) (_ reply, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, Timeout, errSlow)
	defer cancel()
	defer func() {
		if err != nil && errors.Is(context.Cause(ctx), errSlow) {
			err = errSlow
		}
	}()
	r, err := http.NewRequestWithContext(ctx, q.method, q.url, strings.NewReader(q.body))
	if err != nil {
		return reply{}, err
	}
	r.Header = http.Header{"Accept": {jsonType}, "User-Agent": {"procura"}}
	maps.Copy(r.Header, q.header)
	response, err := send(r)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	if q.headOnly {
		return reply{Response: response}, nil
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxReply+1))
	if len(body) > maxReply {
		err = fmt.Errorf("the reply of %s is longer than the limit of 256 KiB", r.URL.Host)
	}
	return reply{response, body}, err
}

func jsonRequest[T any](method, url string, value T) request {
	body, _ := json.Marshal(value) // strings and lists of them
	return request{method: method, url: url, body: string(body), header: http.Header{"Content-Type": {jsonType}}}
}
