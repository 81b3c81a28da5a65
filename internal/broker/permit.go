package broker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/scrub"
)

// Permit is an operation whose decision is on record. Its holder never sees the credential.
type Permit struct {
	call                          *call
	unwatchRun, unwatchConnection func() bool
	returned                      atomic.Int64
}

// Context ends with the one given to Admit, the run, the connection, or the operation.
func (p *Permit) Context() context.Context { return p.call.r.Context() }

// Account tells credentials apart, and stays the same when one is renewed. It is empty for none.
func (p *Permit) Account() string {
	if p.call.credential == nil {
		return ""
	}
	return p.call.credential.Fingerprint
}

// Share is the one that the operation counts for.
func (p *Permit) Share() *fair.Share { return p.call.run.Share() }

// Disconnected is closed when the person removes the connection that the operation uses.
func (p *Permit) Disconnected() <-chan struct{} {
	if p.call.credential == nil || p.call.credential.Connected == nil {
		return nil
	}
	return p.call.credential.Connected.Done()
}

// Send adds the credential to a request and sends it to the operation's service, whatever host it names. All of the
// reply must go through the scrubber. A request with GetBody is sent again if the token turns out to need renewing.
// Send is safe for concurrent use, and works after the operation has ended, so that the service can be told so.
func (p *Permit) Send(r *http.Request) (*http.Response, *scrub.Scrubber, error) {
	c, used := p.call, p.call.credential
	refusal := c.disconnected()
	if used != nil && refusal == nil {
		used, refusal = c.draw().current(r.Context(), used)
	}
	for resent := false; refusal == nil; resent = true {
		reply, scrubber, err := p.sendWith(r, used)
		if err != nil || reply.StatusCode != http.StatusUnauthorized && reply.StatusCode != http.StatusForbidden {
			return reply, scrubber, err
		}
		used, refusal = c.draw().challenged(r.Context(), used, reply)
		if refusal == nil && reply.StatusCode == http.StatusUnauthorized && (used == nil || resent) {
			refusal = c.draw().connectAgain(c.credential, "wants a credential that it accepts", nil)
		}
		if refusal == nil && (used == nil || r.Body != http.NoBody && r.GetBody == nil) {
			return reply, scrubber, nil
		}
		_ = reply.Body.Close()
		if r = r.Clone(r.Context()); r.GetBody != nil {
			r.Body, _ = r.GetBody()
		}
	}
	return nil, nil, Refused{refusal}
}

func (p *Permit) sendWith(r *http.Request, used *credential.Credential) (_ *http.Response, scrubber *scrub.Scrubber, _ error) {
	c := p.call
	to, err := c.destination(r)
	if err != nil {
		return nil, nil, err
	}
	if used != nil && c.signsForSkill() {
		scrubber = signForSkill(r, used)
	} else if used != nil {
		query := r.URL.RawQuery
		if used.Auth.Type == connector.QueryAuth {
			r = r.Clone(r.Context())
		}
		c.class.Inject(r, used.Auth, used.Secret)
		if scrubber = used.Scrubber; query != "" && query != r.URL.RawQuery {
			r.URL.RawQuery = query + "&" + r.URL.RawQuery
		}
	}
	if c.use.address.IsValid() {
		r = r.WithContext(c.use.pin(r.Context()))
	}
	reply, err := c.settings.Load().Upstream.Do(to, r, false)
	return reply, scrubber, err
}

// Returns counts bytes that are about to go to the agent. After an error they must not, as its claims limit their size.
func (p *Permit) Returns(bytes int) error {
	if total, limit := p.returned.Add(int64(bytes)), p.call.use.maxResponse; limit > 0 && total > limit {
		return errResponseSize
	}
	return nil
}

// Finish records the outcome of an operation that its service has answered. A fault says how it went wrong, in Procura's words.
func (p *Permit) Finish(fault string) {
	e := &p.call.event
	e.Status, e.ResponseBytes, e.Error = cmp.Or(e.Status, http.StatusOK), p.returned.Load(), fault
	p.call.finish()
	p.unwatchConnection()
	p.release()
}

// Fail records the outcome of an operation that got no usable answer, and returns a Refused that names the cause.
func (p *Permit) Fail(err error) error {
	c := p.call
	refused, isRefusal := errors.AsType[Refused](err)
	if !isRefusal {
		if c.credential != nil {
			c.scrubber = c.credential.Scrubber
		}
		refused.Refusal = c.explain(fmt.Errorf("%s: %w", c.operation.Service.Title, err))
	}
	refused.Refusal = new(*refused.Refusal)
	c.event.Status = refused.Status
	c.complete(refused.Refusal)
	p.Finish(loggable(cmp.Or(refused.reason, refused.Message)))
	return refused
}

func (p *Permit) release() {
	p.unwatchRun()
	p.call.cancel()
	p.call.release()
	p.call.run.Opened(-1)
	p.call.active.Add(-1)
}
