package broker

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/wording"
)

// A gRPC client that has not finished sending by now has an open stream, and waits for replies.
const grpcPatience = 2 * time.Second

// shownCall is a call as a person is asked about it.
type shownCall struct {
	approval.Shown
	summary string
	digest  string // empty if the body was not seen whole
	open    bool   // the body is a stream with no end in sight
	size    int64
	spool   *spool
}

// show reads the whole call, so that an approval can be bound to it. With keep, the body can be sent afterwards.
func (c *call) show(keep bool) *Refusal {
	if c.operation != nil {
		c.showOperation()
		return nil
	}
	c.shown = &shownCall{summary: loggable(c.class.Summary()), spool: &spool{folder: c.SpoolFolder, held: &c.run.Share().Held, keep: keep}}
	if c.awaitsContinue || !keep && c.r.ContentLength > maxHeld {
		c.present(nil)
		return nil
	}
	defer c.boundGRPC()()
	if keep && c.r.ContentLength > maxHeld-c.shown.spool.held.Load() {
		return c.unreadable(errHeldTooMuch)
	}
	start := &keptBody{reserve: c.reserve, previewOnly: c.r.ContentLength > approval.MaxKept}
	digest, err := c.class.Digest(c.r, io.TeeReader(c.r.Body, io.MultiWriter(start, c.shown.spool)))
	c.shown.size = c.shown.spool.size
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		// What was read cannot be put back into the stream, so this call can only be refused.
		c.shown.open = true
		c.present(start.kept)
		return nil
	case err != nil:
		return c.unreadable(err)
	}
	c.shown.digest, c.event.Digest = digest, digest
	c.present(start.kept)
	if keep && c.r.Body != http.NoBody {
		c.r.Body = io.NopCloser(c.shown.spool.reader())
	}
	return nil
}

// present keeps the request as it would be sent, less its credential, and puts it into words.
func (c *call) present(body []byte) {
	var head strings.Builder
	fmt.Fprintf(&head, "%s %s%s\r\n", c.r.Method, c.to, c.r.URL.RequestURI())
	_ = c.r.Header.Write(&head)
	c.shown.Head, c.shown.Body = strings.ReplaceAll(head.String(), "\r\n", "\n"), body
	if c.class.Parts != nil {
		c.shown.Wording = c.batchWording()
		return
	}
	whole := c.shown.digest != "" && int64(len(body)) == c.shown.size
	c.shown.Wording = wording.Compose(c.class.Facts(c.Queue.Grants.Policy().Catalogue, c.r.Header, body, whole), approval.Titles(c.needs))
}

func (c *call) unreadable(err error) *Refusal {
	if errors.Is(err, errHeldTooMuch) {
		return &Refusal{Status: http.StatusRequestEntityTooLarge, Code: codeTooLarge, Description: "The body is too large to be held for approval.", Message: errHeldTooMuch.Error()}
	}
	if errors.Is(err, errSpool) {
		return c.Unavailable("the body cannot be held for approval", err)
	}
	return unclassifiable(fmt.Errorf("the body could not be read: %w", err))
}

// keptBody keeps all of a body if it is small enough and the run has memory to spare, and else its start.
type keptBody struct {
	kept        []byte
	previewOnly bool
	reserve     func(bytes int) error
}

func (w *keptBody) Write(p []byte) (int, error) {
	total := len(w.kept) + len(p)
	if !w.previewOnly && total > approval.PreviewSize && (total > approval.MaxKept || w.reserve(len(p)) != nil) {
		w.previewOnly, w.kept = true, bytes.Clone(w.kept[:min(len(w.kept), approval.PreviewSize)])
	}
	room := len(p)
	if w.previewOnly {
		room = min(room, approval.PreviewSize-len(w.kept))
	}
	w.kept = append(w.kept, p[:room]...)
	return len(p), nil
}
