package broker

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/origin"
)

func (d draw) current(ctx context.Context, found *credential.Credential) (*credential.Credential, *Refusal) {
	if found.IsMade() {
		found = found.For(d.use())
	}
	current, err := found.Current(ctx, d.sender(found))
	switch {
	case err != nil && found.IsMade():
		return d.unmade(found, err)
	case errors.Is(err, credential.ErrEnded):
		return found, d.ended(found, err.Error())
	case err != nil && found.Login != nil:
		return found, d.Unavailable(fmt.Sprintf("the %s cannot be renewed now (%v)", found.Login.Title, err), err)
	case err != nil:
		refusal := d.Unavailable(fmt.Sprintf("the connection to %s cannot be renewed now (%v)", d.service.Title, err), err)
		refusal.Message = fmt.Sprintf("Nothing was sent, because %s. The connection is kept; retry later.", refusal.reason)
		return found, refusal
	}
	return current, nil
}

// sender records each request to a token endpoint, in the name of the run that set it off, and sends it.
func (d draw) sender(found *credential.Credential) oauthflow.Send {
	return func(r *http.Request) (*http.Response, error) {
		to, err := origin.Parse(r.URL.Host, r.URL.Scheme == "https")
		if err != nil {
			return nil, err
		}
		event := newEvent(audit.Token, d.run, to)
		event.Method, event.Path, event.Operation, event.Decision = r.Method, r.URL.Path, "connection.refresh", audit.Allow
		if event.Connector, event.Auth = d.service.Name, found.Account; found.Login != nil {
			event.Operation = "login.refresh"
		} else if found.IsMade() {
			event.Operation = "connection.mint"
		}
		if err := d.Log.Record(&event, audit.Synced); err != nil {
			return nil, errors.New("the audit log cannot be written")
		}
		reply, err := d.Send(r)
		if err != nil {
			event.Error = err.Error()
		} else {
			event.Status = reply.StatusCode
		}
		event.DurationMS = milliseconds(time.Since(event.Time))
		d.Log.Finish(&event)
		return reply, err
	}
}

// Send makes a request of the broker's own, by the way out that is in force.
func (b *Broker) Send(r *http.Request) (*http.Response, error) {
	return oauthflow.Through(b.settings.Load().Upstream)(r)
}

// challenged reads a service's reply to a credential, which may be nil. It returns a renewed one to try once,
// or a refusal that sends a person to consent, or neither if the reply is to be passed on.
func (d draw) challenged(ctx context.Context, used *credential.Credential, reply *http.Response) (*credential.Credential, *Refusal) {
	if used != nil {
		used.Scrubber.Header(reply.Header) // the challenge's words come back to the agent in a link
	}
	challenge := oauthflow.ChallengeIn(reply.Header)
	// A preset's connector knows the scopes, where a provider would name all that suffice, the broadest too.
	o := d.service.OAuth
	heeded := o != nil && o.Provider == ""
	if !heeded {
		challenge.Scopes = nil
	}
	switch {
	case challenge.WantsMore():
		if heeded && used != nil && used.WorthAsking(o, challenge.Scopes) {
			return nil, d.connectAgain(used, tooNarrow, challenge.Scopes)
		}
		return nil, nil
	case reply.StatusCode != http.StatusUnauthorized:
		return nil, nil
	case used == nil && heeded:
		return nil, d.connectAgain(nil, "is not connected", challenge.Scopes)
	case used == nil || used.Source == nil:
		return nil, nil
	}
	used.Source.Reject(used.Secret, d.sender(used))
	switch renewed, refusal := d.current(ctx, used); {
	case refusal == nil && renewed != nil && renewed.Secret.Reveal() != used.Secret.Reveal():
		return renewed, nil
	case !used.IsOAuth():
		return nil, nil
	case refusal != nil:
		return nil, refusal
	}
	return nil, d.connectAgain(used, "has refused the connection's token", challenge.Scopes)
}

// answerChallenge reports whether it has dealt with a reply that refuses the credential.
func (c *call) answerChallenge(reply *http.Response) bool {
	if reply.StatusCode != http.StatusUnauthorized && reply.StatusCode != http.StatusForbidden || c.transfer || c.connector() == nil {
		return false
	}
	renewed, refusal := c.draw().challenged(c.r.Context(), c.credential, reply)
	switch {
	case refusal != nil:
		c.event.Error = refusal.reason
	case renewed == nil:
		return false
	case renewed.Login == nil && c.r.Body == http.NoBody && !c.resent && renewed.Auth.Type == connector.BearerAuth:
		c.credential, c.resent = renewed, true
		c.forward()
		return true
	default:
		// The 401 itself would have the agent try a refresh of its own, and a body may be too large to keep for a second attempt.
		c.event.Error = "the token had expired and was renewed"
		c.w.Header().Set("Retry-After", "1")
		refusal = &Refusal{Status: http.StatusServiceUnavailable, Code: codeUnavailable, Description: "The token has just been renewed.", Message: "Procura has renewed the token. Retry this call."}
	}
	c.event.Status = reply.StatusCode
	c.closeIfUploading()
	c.send(refusal)
	return true
}
