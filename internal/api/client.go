package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"net"
	"net/http"
	"strings"
	"syscall"

	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/secret"
)

var (
	// ErrNoBroker means that nothing listens on the socket.
	ErrNoBroker = errors.New("no broker is running")
	// ErrBrokerGone means that the broker went away during a call.
	ErrBrokerGone = errors.New("the broker stopped before it had answered")
)

// The kinds of refusal, which errors.Is finds through every client.
const (
	ErrInvalid      = problem.Invalid
	ErrUnidentified = problem.Unidentified
	ErrForbidden    = problem.Forbidden
	ErrNotFound     = problem.NotFound
	ErrConflict     = problem.Conflict
)

// ownURL stands for a broker that is not reached over a network.
const ownURL = "http://broker"

// Client calls one broker.
type Client struct {
	transport http.RoundTripper
	url       string
	// dial opens the management socket. Other clients have none.
	dial          func(ctx context.Context, _, _ string) (net.Conn, error)
	handle, token secret.Value
}

// NewRemoteClient returns a client for the broker at a URL, as the person whom the token stands for.
func NewRemoteClient(url string, transport http.RoundTripper, token, handle secret.Value) *Client {
	return &Client{transport: transport, url: strings.TrimSuffix(url, "/"), token: token, handle: handle}
}

// URL is that of a remote broker.
func (c *Client) URL() string { return c.url }

// Transport reaches a remote broker as the client does. It adds no credential.
func (c *Client) Transport() http.RoundTripper { return c.transport }

// Inside returns a client like c, whose calls come from inside the run of a handle.
func (c *Client) Inside(handle secret.Value) *Client {
	inside := *c
	inside.handle = handle
	return &inside
}

// NewClient returns a client for the broker of a state folder. The handle is that of the run that the caller is inside, if any.
func NewClient(dir home.Dir, handle secret.Value) *Client {
	c := &Client{url: ownURL, handle: handle}
	c.dial = func(ctx context.Context, _, _ string) (net.Conn, error) {
		conn, err := dir.Dial(ctx)
		if errors.Is(err, syscall.ENOENT) || errors.Is(err, syscall.ECONNREFUSED) {
			return nil, ErrNoBroker
		}
		if err != nil {
			return nil, dir.Explain(fmt.Errorf("cannot reach the broker: %w", err))
		}
		return conn, nil
	}
	// A connection is cheap, and one kept may be to a broker that has gone.
	c.transport = &http.Transport{DialContext: c.dial, DisableKeepAlives: true}
	return c
}

// Each calls the operation and yields its items as they come. An error is the last thing yielded.
func (op Operation[In, Out]) Each(ctx context.Context, c *Client, in In) iter.Seq2[Out, error] {
	return func(yield func(Out, error) bool) {
		if err := op.each(ctx, c, in, func(item Out) bool { return yield(item, nil) }); err != nil {
			yield(*new(Out), err)
		}
	}
}

func newRequest(ctx context.Context, c *Client, path string, in any) (*http.Request, error) {
	body, err := json.Marshal(in)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url+pathPrefix+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", jsonType)
	if !c.handle.IsZero() {
		request.Header.Set(handleHeader, c.handle.Reveal())
	}
	if !c.token.IsZero() {
		request.Header.Set("Authorization", "Bearer "+c.token.Reveal())
	}
	return request, nil
}

func refusalOf(reply *http.Response) error {
	var f failure
	if json.NewDecoder(io.LimitReader(reply.Body, 1<<20)).Decode(&f) != nil || f.Error == "" {
		return fmt.Errorf("the answer was %s, and not from this release's API; check the address, or restart the broker with `procura stop`", reply.Status)
	}
	return problem.Kind(reply.StatusCode).Errorf("%s", f.Error)
}

func (op Operation[In, Out]) each(ctx context.Context, c *Client, in In, yield func(Out) bool) error {
	var item *Out
	return c.call(ctx, op.path, in, &item, func() bool {
		next := item
		item = nil
		return next != nil && yield(*next)
	})
}

// call decodes each item of the reply into one place, and asks whether to go on.
func (c *Client) call(ctx context.Context, path string, in, item any, more func() bool) error {
	request, err := newRequest(ctx, c, path, in)
	if err != nil {
		return err
	}
	reply, err := c.transport.RoundTrip(request)
	if errors.Is(err, io.EOF) || errors.Is(err, syscall.ECONNRESET) || errors.Is(err, syscall.EPIPE) {
		return ErrBrokerGone
	}
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	if reply.StatusCode != http.StatusOK {
		return refusalOf(reply)
	}
	for decoder := json.NewDecoder(reply.Body); ; {
		l := line[any]{Item: new(item)}
		switch err := decoder.Decode(&l); {
		case err != nil:
			return cmp.Or(ctx.Err(), ErrBrokerGone)
		case l.Error != "":
			return errors.New(l.Error)
		case !more():
			return nil
		}
	}
}

// All calls the operation and returns its items.
func (op Operation[In, Out]) All(ctx context.Context, c *Client, in In) (items []Out, err error) {
	err = op.each(ctx, c, in, func(item Out) bool {
		items = append(items, item)
		return true
	})
	return items, err
}

// One calls an operation that has one item or none.
func (op Operation[In, Out]) One(ctx context.Context, c *Client, in In) (item Out, err error) {
	items, err := op.All(ctx, c, in)
	if len(items) > 0 {
		item = items[0]
	}
	return item, err
}
