package mcpclient

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/scrub"
	"github.com/procura-broker/procura/internal/sleep"
)

// httpTransport is MCP's streamable HTTP.
type httpTransport struct {
	address *url.URL
	fixed   map[string]string
	session atomic.Pointer[httpSession]
}

// httpSession is what a stateful server's requests have in common.
type httpSession struct {
	id, revision string
	// scrubber is of the credential that began the session, which the server may repeat after that has been replaced.
	scrubber *scrub.Scrubber
}

// HTTP returns the transport to a server at an address. Each request gets the fixed headers.
func HTTP(address *url.URL, fixed map[string]string) Transport {
	t := &httpTransport{address: address, fixed: fixed}
	t.session.Store(&httpSession{})
	return t
}

// unsentError is a failure to get any reply, which says nothing of the server's revision.
type unsentError struct{ error }

func (e unsentError) Unwrap() error { return e.error }

var (
	jsonOnly     = []string{mcpwire.JSON}
	jsonOrEvents = []string{mcpwire.JSON + ", " + mcpwire.EventStream}
	identity     = []string{"identity"}
	userAgent    = []string{"procura"}
)

func (*httpTransport) probeLimit() time.Duration { return 30 * time.Second }

// reply is a response whose messages are read through scrubbers.
type reply struct {
	*http.Response
	current, first *scrub.Scrubber
	inSession      bool
	memory         *fair.Tab
}

func (r reply) parse(data []byte) (*mcpwire.Message, error) {
	if data = r.current.Bytes(data); r.first != r.current {
		data = r.first.Bytes(data)
	}
	return mcpwire.FromServer(data)
}

func (t *httpTransport) send(ctx context.Context, via Sender, method string, header http.Header, body []byte) (reply, error) {
	address, session := *t.address, t.session.Load()
	header["Accept"], header["Accept-Encoding"], header["User-Agent"] = jsonOrEvents, identity, userAgent
	for name, value := range t.fixed {
		header.Set(name, value)
	}
	if session.id != "" {
		header[mcpwire.SessionHeader] = []string{session.id}
	}
	if session.revision != "" {
		header[mcpwire.RevisionHeader] = []string{session.revision}
	}
	r := http.Request{Method: method, URL: &address, Host: address.Host, Header: header, Body: http.NoBody, ContentLength: int64(len(body))}
	if body != nil {
		header["Content-Type"] = jsonOnly
		r.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
		r.Body, _ = r.GetBody()
	}
	response, scrubber, err := via.Send(r.WithContext(ctx))
	if err != nil {
		return reply{}, unsentError{err}
	}
	if response.StatusCode == http.StatusNotFound && session.id != "" {
		return reply{}, errors.Join(ErrGone, response.Body.Close())
	}
	return reply{response, scrubber, session.scrubber, session.id != "", via.Share().Tab()}, nil
}

func (t *httpTransport) exchange(ctx context.Context, via Sender, m *mcpwire.Message, header http.Header, incoming receiver) (*mcpwire.Message, error) {
	r, err := t.send(ctx, via, http.MethodPost, header, m.Bytes())
	if err != nil {
		return nil, err
	}
	if m.Method == mcpwire.Initialize {
		t.session.Store(&httpSession{id: r.Header.Get(mcpwire.SessionHeader), scrubber: r.current})
	}
	var response *mcpwire.Message
	switch {
	case !m.IsRequest():
		return nil, errors.Join(r.failure(), r.Body.Close())
	case r.StatusCode == http.StatusOK && mcpwire.MediaType(r.Header) == mcpwire.EventStream:
		response, err = t.follow(ctx, via, r, m.ID, incoming)
	default:
		response, err = r.whole(m.ID)
	}
	if m.Method == mcpwire.Initialize && err == nil {
		session := *t.session.Load()
		session.revision = response.Result.Text("protocolVersion")
		t.session.Store(&session)
	}
	return response, err
}

func (r reply) failure() error {
	switch r.StatusCode / 100 {
	case 2:
		return nil
	case 3:
		return fmt.Errorf("it answered with a redirect (%d), which is never followed; give the server's final URL", r.StatusCode)
	}
	return fmt.Errorf("it answered %d %s", r.StatusCode, http.StatusText(r.StatusCode))
}

var errTooLarge = fmt.Errorf("it sent a message past the limit of %d MiB", mcpwire.MaxFromServer>>20)

// whole reads a reply that is one message. An error may come with any status, and without its id.
func (r reply) whole(id mcpwire.Value) (*mcpwire.Message, error) {
	defer r.Body.Close()
	defer r.memory.Close()
	data, err := r.memory.ReadAll(r.Body, r.ContentLength, mcpwire.MaxFromServer)
	if err != nil {
		return nil, fmt.Errorf("its reply broke off: %w", err)
	}
	if len(data) > mcpwire.MaxFromServer {
		return nil, errTooLarge
	}
	m, err := r.parse(data)
	switch {
	case r.StatusCode == http.StatusBadRequest && r.inSession && bytes.Contains(bytes.ToLower(data), []byte("session")):
		return nil, ErrGone // as many servers say it, in place of a 404
	case err == nil && m.Error != nil:
		return m, nil
	case r.failure() != nil:
		return nil, r.failure()
	case err == nil && (m.Method != "" || !slices.Equal(m.ID, id)):
		return nil, errors.New("it answered another request")
	}
	return m, err
}

// follow reads a request's stream up to its response. A stateful server may close it early, to be asked for the rest.
func (t *httpTransport) follow(ctx context.Context, via Sender, r reply, id mcpwire.Value, incoming receiver) (*mcpwire.Message, error) {
	const patience = 100 // resumptions in a row that bring nothing
	position := place{retry: time.Second}
	for idle := 0; ; idle++ {
		before := position.id
		response, err := r.events(&position, id, incoming)
		if response != nil || err != nil {
			return response, err
		}
		if position.id != before {
			idle = 0
		}
		if position.id == "" || idle == patience {
			return nil, errors.New("its reply ended before the result")
		}
		if !sleep.For(ctx, position.retry) {
			return nil, ctx.Err()
		}
		if r, err = t.openStream(ctx, via, http.Header{"Last-Event-Id": {position.id}}); err != nil {
			// The request has been acted on, whatever the server now says of the session.
			return nil, errors.New("its reply could not be resumed: " + err.Error())
		}
	}
}

func (t *httpTransport) openStream(ctx context.Context, via Sender, header http.Header) (reply, error) {
	r, err := t.send(ctx, via, http.MethodGet, header, nil)
	switch {
	case err != nil:
		return r, err
	case r.StatusCode == http.StatusOK && mcpwire.MediaType(r.Header) == mcpwire.EventStream:
		return r, nil
	case r.StatusCode >= http.StatusInternalServerError, r.StatusCode == http.StatusConflict, r.StatusCode == http.StatusTooManyRequests:
		err = r.failure()
	default:
		err = ErrSilent
	}
	return r, errors.Join(err, r.Body.Close())
}

func (t *httpTransport) listen(ctx context.Context, via Sender, ready func(), incoming receiver) error {
	r, err := t.openStream(ctx, via, http.Header{})
	if err != nil {
		return err
	}
	ready()
	_, err = r.events(&place{}, nil, incoming)
	return err
}

func (t *httpTransport) close(ctx context.Context, via Sender) {
	if t.session.Load().id == "" {
		return
	}
	if r, err := t.send(ctx, via, http.MethodDelete, http.Header{}, nil); err == nil {
		_ = r.Body.Close()
	}
}
