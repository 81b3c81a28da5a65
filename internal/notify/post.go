package notify

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/sleep"
	"github.com/procura-broker/procura/internal/upstream"
)

const (
	maxReply = 256 << 10
	// longestDelay keeps a wrong Retry-After from silencing a channel for good.
	longestDelay = time.Hour
)

// receiver is an address that takes JSON. Its path and query may be all that guards it.
type receiver struct {
	client *upstream.Client
	url    secret.Value
}

// reply is a receiver's answer.
type reply struct {
	host   string
	status int
	wait   time.Duration
	body   []byte
}

func (r receiver) post(ctx context.Context, header http.Header, body []byte) (reply, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, r.url.Reveal(), bytes.NewReader(body))
	if err != nil {
		return reply{}, refusal{errors.New("its URL is not valid")}
	}
	to, err := origin.Parse(request.URL.Host, request.URL.Scheme == "https")
	if err != nil {
		return reply{}, refusal{err}
	}
	request.Header = header
	header.Set("Content-Type", "application/json; charset=utf-8")
	header.Set("User-Agent", "procura")
	response, err := r.client.Do(to, request, false)
	if errors.Is(err, upstream.ErrForbiddenAddress) {
		return reply{}, refusal{err}
	} else if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	// The status has said what became of the message, so a body that breaks off is no reason to send it again.
	content, _ := io.ReadAll(io.LimitReader(response.Body, maxReply))
	return reply{to.Authority(), response.StatusCode, min(sleep.RetryAfter(response.Header), longestDelay), content}, nil
}

func (r reply) accepted() bool { return r.status/100 == 2 }

func (r reply) transient() bool {
	return r.status >= 500 || r.status == http.StatusRequestTimeout || r.status == http.StatusTooManyRequests
}

// errorCode is all that is repeated of a reply, which could echo a secret.
var errorCode = lazy.Regexp(`^[a-z_]{1,40}$`)

func (r reply) failure(code string, transient bool) error {
	err := fmt.Errorf("%s answered with status %d", r.host, r.status)
	if errorCode().MatchString(code) {
		err = fmt.Errorf("%w and %s", err, code)
	}
	if transient {
		return delay{err, r.wait}
	}
	return refusal{err}
}
