package broker

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strconv"

	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/scrub"
	"github.com/procura-broker/procura/internal/telemetry"
	"github.com/procura-broker/procura/internal/upstream"
)

// maxWhole is the size from which a reply is streamed.
const maxWhole = 32 << 10

// relay adds the credential, sends the call, and streams the scrubbed reply back. It follows no redirect.
func (c *call) relay() {
	defer c.giveWay() // a small reply leaves when the handler returns
	defer c.finish()
	c.trace.Begin(telemetry.Upstream)
	defer c.endWithConnection()()
	c.forward()
}

func (c *call) forward() {
	if c.credential != nil {
		c.scrubber = c.credential.Scrubber
		c.keepReplyScrubbable()
		c.class.Inject(c.r, c.credential.Auth, c.credential.Secret)
		for _, other := range c.credential.Others {
			c.class.Inject(c.r, other.Auth, other.Secret)
		}
	}
	c.addTransferHeaders()
	if c.class != nil && c.class.Transfer != "" || c.use.maxResponse > 0 {
		c.r.Header["Accept-Encoding"] = []string{"identity"}
	}
	if c.r.Body != http.NoBody {
		c.sent.ReadCloser, c.r.Body = c.r.Body, &c.sent
	}
	if c.use.address.IsValid() {
		c.r = c.r.WithContext(c.use.pin(c.r.Context()))
	}
	if err := c.sign(); err != nil {
		c.fail(err)
		return
	}
	c.giveWay()
	reply, err := c.settings.Load().Upstream.Do(c.to, c.r, c.isRead() && !c.event.Billable)
	if err != nil {
		c.fail(err)
		return
	}
	defer reply.Body.Close()
	defer c.cancel() // or on HTTP/2 that Close waits for the rest of the upload
	if c.answerChallenge(reply) {
		return
	}
	c.trace.Begin(telemetry.Relay)
	if reply.StatusCode == http.StatusSwitchingProtocols {
		c.relayWebSocket(reply)
		return
	}
	c.cleanReplyHeader(reply.Header)
	if err := c.relayBody(reply); err != nil {
		c.fail(err)
	}
}

func (c *call) cleanReplyHeader(h http.Header) {
	dropHopHeaders(h)
	delete(h, "Alt-Svc")       // it would send the client round the broker, over QUIC
	delete(h, "Procura-Error") // only the broker's own refusals have it
	if c.scrubber != nil {
		// A cookie from a call with a credential may be a login of its own.
		delete(h, "Set-Cookie")
		delete(h, "Set-Cookie2")
		c.scrubber.Header(h)
	}
}

// fail reports an error of the upstream: as a reply if none has begun, else by breaking the connection,
// so that a client never takes a part for the whole.
func (c *call) fail(err error) {
	refusal := c.explain(err)
	if c.event.Error = refusal.Message; refusal.Claims != nil {
		c.event.Error = refusal.Claims.Error()
	}
	if c.event.Status != 0 {
		panic(http.ErrAbortHandler)
	}
	if refusal.Code == codeAddress {
		c.run.NoteThwarted()
	}
	c.event.Status = refusal.Status
	c.closeIfUploading()
	c.send(refusal)
}

// explain finds who is at fault: the end of the run and a bad request body also show as errors of the upstream.
func (c *call) explain(err error) *Refusal {
	if _, ended := c.authority(); ended != nil {
		return ended
	}
	if refusal := cmp.Or(leakRefusal(c.guard.Found()), c.disconnected()); refusal != nil {
		return refusal
	}
	if failure := c.sent.failure.Load(); failure != nil {
		return unclassifiable(fmt.Errorf("the body could not be read: %w", *failure))
	}
	if errors.Is(err, errResponseSize) {
		return ClaimsRefusal(errResponseSize)
	}
	message := loggable(c.scrubber.String(err.Error()))
	if errors.Is(err, upstream.ErrForbiddenAddress) {
		return &Refusal{Status: http.StatusForbidden, Code: codeAddress, Description: "The host's address is not public.", Message: message}
	}
	return &Refusal{Status: http.StatusBadGateway, Code: codeUpstream, Description: "The upstream could not be reached or gave no usable reply.", Message: message}
}

func (c *call) relayBody(reply *http.Response) error {
	if c.r.Method == http.MethodHead || reply.StatusCode == http.StatusNoContent || reply.StatusCode == http.StatusNotModified {
		c.openTransfers(reply, nil)
		c.writeHeader(reply)
		return nil
	}
	if limit := c.use.maxResponse; limit > 0 && reply.ContentLength > limit {
		return errResponseSize
	}
	var body io.Reader = reply.Body
	asStored := reply.StatusCode/100 == 2 && c.class.IsStoredObject()
	if encodings := reply.Header["Content-Encoding"]; encodings != nil && c.scrubber != nil && !asStored {
		decoded, err := scrub.Decode(encodings, body)
		if err != nil {
			return fmt.Errorf("the reply cannot be checked for the credential: %w", err)
		}
		defer decoded.Close()
		memory := c.run.Share().Tab()
		defer memory.Close()
		if err := memory.Add(scrub.Windows(encodings)); err != nil {
			return fmt.Errorf("the call was sent, but there is no room to decode its reply: %w", err)
		}
		body = decoded
		delete(reply.Header, "Content-Encoding")
		dropLength(reply)
	}
	if len(reply.Trailer) > 0 && c.r.ProtoMajor == 1 {
		dropLength(reply) // HTTP/1 has trailers only after chunks
	}
	body = c.openTransfers(reply, capped(body, c.use.maxResponse, errResponseSize))
	body, err := c.withholdCredentials(reply, body)
	if err != nil {
		return err
	}
	if isSmallAndWhole(reply) {
		err = c.relayWhole(reply, body)
	} else {
		err = c.relayStream(reply, body)
	}
	if err != nil {
		return fmt.Errorf("the reply broke off: %w", err)
	}
	if len(reply.Trailer) > 0 {
		c.cleanReplyHeader(reply.Trailer)
		for name, values := range reply.Trailer {
			c.w.Header()[http.TrailerPrefix+name] = values
		}
	}
	return nil
}

// withholdCredentials takes out of a reply those of the service's own making.
func (c *call) withholdCredentials(reply *http.Response, body io.Reader) (io.Reader, error) {
	switch {
	case c.class != nil && c.class.Transfer == classify.TransferLFS && reply.StatusCode/100 == 2:
		return c.openLFS(reply, body)
	case c.credential != nil:
		return scrub.BlankFields(body, c.class.SecretFields()), nil
	}
	return body, nil
}

// relayWhole sends a small reply in one write, with its true length after scrubbing.
func (c *call) relayWhole(reply *http.Response, body io.Reader) error {
	pooled := buffers.Get().(*[bufferSize]byte)
	defer buffers.Put(pooled)
	buffer := pooled[:reply.ContentLength]
	if _, err := io.ReadFull(body, buffer); err != nil {
		return err
	}
	// Reading the end brings the trailers and frees the connection.
	if _, err := io.Copy(io.Discard, body); err != nil {
		return err
	}
	scrubbed := c.scrubber.Bytes(buffer)
	if len(scrubbed) != len(buffer) {
		reply.Header.Set("Content-Length", strconv.Itoa(len(scrubbed)))
	}
	c.writeHeader(reply)
	n, err := c.w.Write(scrubbed)
	c.event.ResponseBytes = int64(n)
	return err
}

func (c *call) relayStream(reply *http.Response, body io.Reader) error {
	c.streams.Add(1)
	defer c.streams.Add(-1)
	grpc := c.scrubber != nil && hasGRPCMessages(reply.Header)
	mode := scrub.Replace
	if c.scrubber != nil {
		if reply.StatusCode == http.StatusPartialContent || reply.ContentLength >= 0 && (c.transfer || c.credential.KeepsLength) && !grpc {
			mode = scrub.KeepLength
		} else {
			delete(reply.Header, "Content-Length")
		}
	}
	c.writeHeader(reply)
	client := &flushingWriter{countingWriter{c.w, &c.event.ResponseBytes}, http.NewResponseController(c.w)}
	// A gRPC error is one frame of headers that also ends the stream, so those must not be sent ahead.
	if reply.ContentLength != 0 {
		if err := client.controller.Flush(); err != nil {
			return err
		}
	}
	if grpc {
		return c.scrubber.GRPC(client, body, reply.Header.Get("Grpc-Encoding"), c.run.Share())
	}
	scrubbing := c.scrubber.Writer(client, mode)
	if err := copyStream(scrubbing, body); err != nil {
		return err
	}
	return scrubbing.Close()
}

func (c *call) writeHeader(reply *http.Response) {
	header := c.w.Header()
	maps.Copy(header, reply.Header)
	if header["Content-Type"] == nil {
		header["Content-Type"] = nil // or the server guesses one
	}
	c.closeIfUploading()
	c.event.Status = reply.StatusCode
	c.w.WriteHeader(reply.StatusCode)
}

func dropLength(reply *http.Response) {
	reply.ContentLength = -1
	delete(reply.Header, "Content-Length")
}

// isSmallAndWhole reports whether a reply can wait for its end, and may change its length.
func isSmallAndWhole(reply *http.Response) bool {
	return reply.ContentLength >= 0 && reply.ContentLength < maxWhole && reply.StatusCode != http.StatusPartialContent &&
		!hasGRPCMessages(reply.Header) && !hasType(reply.Header, "text/event-stream")
}

// flushingWriter sends each write to the client at once.
type flushingWriter struct {
	w          io.Writer
	controller *http.ResponseController
}

func (f *flushingWriter) Write(p []byte) (int, error) {
	n, err := f.w.Write(p)
	if err != nil {
		return n, err
	}
	return n, f.controller.Flush()
}
