package broker

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/scrub"
)

const (
	// guardLag is how far a long body of known length stays behind, so that a secret in it is stopped before its first byte.
	// A body of unknown length may be a conversation, and cannot wait.
	guardLag = 4 << 10
	// maxDecoded bounds the work on one compressed body.
	maxDecoded = 1 << 30
	withheld   = "[secret]"
)

var errDecodedTooLarge = errors.New("it is over the limit of 1 GiB when decompressed; send it with no Content-Encoding")

// leakRefusal refuses a call that carries the named secret. It is nil for no name.
func leakRefusal(name string) *Refusal {
	if name == "" {
		return nil
	}
	return &Refusal{
		Status: http.StatusForbidden, Code: audit.SecretLeak, Description: "The request carries a secret.", leaked: name, reason: leakReason(name),
		Message: fmt.Sprintf("This request holds the real value of %s, so it was stopped. Send it without that value; where a service needs a key, use the placeholder in your environment. "+
			"If a conversation with a model quotes the value, each later turn is refused too: go back to before it appeared, or start a new conversation. "+
			"If the value is meant to be sent, your user can export it and start the run with --pass NAME.", name),
	}
}

func leakReason(name string) string { return "it carries the secret of " + name }

// keepSecretsIn refuses a call whose head, as it would be forwarded, holds a secret of the run.
func (c *call) keepSecretsIn() *Refusal {
	known := c.run.Known()
	if known == nil {
		return nil
	}
	if c.webSocket {
		delete(c.r.Header, "Sec-Websocket-Extensions") // compressed messages could not be searched
	}
	return leakRefusal(cmp.Or(known.InName(c.to.Host), known.In(c.r.Method), known.In(c.r.URL.Path), known.In(c.r.URL.RawQuery), known.InHeader(c.r.Header)))
}

// keepSecretsInOperation is the same for a call that is not relayed HTTP.
func (c *call) keepSecretsInOperation() *Refusal {
	known, op := c.run.Known(), c.operation
	return leakRefusal(cmp.Or(known.In(op.Name), known.InBytes(op.Input), known.InBytes(op.Attached)))
}

// guardBody searches a short or a compressed body at once, and any other as it is read.
func (c *call) guardBody() *Refusal {
	known, r := c.run.Known(), c.r
	if known == nil || r.ContentLength == 0 {
		return nil
	}
	encodings := r.Header["Content-Encoding"]
	compressed := encodings != nil && scrub.Compresses(encodings)
	if !compressed && r.ContentLength > 0 && r.ContentLength <= maxWhole {
		return c.searchWhole(known)
	}
	// What was parsed from a long body is logged before the guard gets to it.
	if name := withhold(&c.event, known); name != "" {
		return leakRefusal(name)
	}
	if compressed {
		return c.searchCompressed(known, encodings)
	}
	lag := 0
	if r.ContentLength > 0 {
		lag = guardLag
	}
	c.guard = known.Guard(r.Body, lag)
	r.Body = io.NopCloser(c.guard)
	return nil
}

func (c *call) searchWhole(known *scrub.Finder) *Refusal {
	c.awaitsContinue = false
	body := make([]byte, c.r.ContentLength+1) // one more, so that the end is read too
	n, err := io.ReadFull(c.r.Body, body)
	if int64(n) != c.r.ContentLength {
		return c.unreadable(cmp.Or(err, http.ErrContentLength))
	}
	c.r.Body = io.NopCloser(bytes.NewReader(body[:n]))
	return leakRefusal(known.InBytes(body[:n]))
}

// searchCompressed spools the body, since a decoder takes bytes in long before it says what they stand for.
// It is then sent as it came: some services store the coding with the file.
func (c *call) searchCompressed(known *scrub.Finder, encodings []string) *Refusal {
	c.awaitsContinue, c.measured = false, &spool{folder: c.SpoolFolder, held: &c.run.Share().Held, keep: true}
	raw := known.Guard(c.r.Body, 0) // a gzip header has room for text
	decoded, err := scrub.Decode(encodings, io.TeeReader(raw, c.measured))
	if err != nil {
		return c.unreadable(err)
	}
	defer c.unreserve(c.reserved)
	if err := c.reserve(scrub.Windows(encodings)); err != nil {
		return c.unreadable(err)
	}
	plain := known.Guard(capped(decoded, maxDecoded, errDecodedTooLarge), 0)
	if _, err := io.Copy(io.Discard, plain); err != nil {
		return cmp.Or(leakRefusal(cmp.Or(plain.Found(), raw.Found())), c.unreadable(err))
	}
	c.r.Body, c.r.ContentLength = io.NopCloser(c.measured.reader()), c.measured.size
	return nil
}

// guardFrames watches what the agent sends on a WebSocket.
func (c *call) guardFrames(frames io.Reader) io.Reader {
	known := c.run.Known()
	if known == nil {
		return frames
	}
	c.guard = known.GuardFrames(frames)
	return c.guard
}

// recordCutOff records the refusal of a call that was on record as allowed when its secret came.
func (c *call) recordCutOff() {
	name := c.guard.Found()
	if name == "" {
		return
	}
	event := c.event
	event.Time, event.CorrelationID, event.Billable, event.Outcome = time.Now(), audit.NewCorrelationID(), false, audit.Outcome{Status: http.StatusForbidden}
	c.run.NoteThwarted()
	c.recordRefused(&event, c.run, leakReason(name), name)
}

// flagLeak marks a refusal and tells the person, if the call is known to carry a secret or its record would.
func (b *Broker) flagLeak(event *audit.Event, caller *run.Run, name string) {
	if name = cmp.Or(withhold(event, caller.Known()), name); name == "" {
		return
	}
	event.Constraint, event.Reason = audit.SecretLeak, leakReason(name)
	caller.NoteLeak(name)
	b.Tell(event)
}

// withhold takes out of an event the agent's text that holds a secret, and names one.
func withhold(event *audit.Event, known *scrub.Finder) (name string) {
	clean := func(text string) string {
		found := known.InName(text)
		if found == "" {
			return text
		}
		name = found
		return withheld
	}
	for _, text := range [...]*string{&event.Host, &event.Method, &event.Path, &event.Operation, &event.Reason} {
		*text = clean(*text)
	}
	for argument, value := range event.Arguments {
		event.Arguments[argument] = clean(value)
	}
	return name
}
