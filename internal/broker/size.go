package broker

import (
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/procura-broker/procura/aap"
)

var (
	errRequestSize = &aap.Error{
		Status: http.StatusRequestEntityTooLarge, Code: aap.CodeConstraintViolation, Description: "the request is too large", Cause: "max_request_size",
	}
	errResponseSize = &aap.Error{
		Status: http.StatusForbidden, Code: aap.CodeConstraintViolation, Description: "the call was sent, and its reply is too large", Cause: "max_response_size",
	}
)

// measureBody reads a body of unknown length, up to a limit, so that no part of one that is too large is ever sent.
func (c *call) measureBody(limit int64) *Refusal {
	defer c.boundGRPC()()
	c.awaitsContinue, c.measured = false, &spool{folder: c.SpoolFolder, held: &c.run.Share().Held, keep: true}
	size, err := io.Copy(c.measured, capped(c.r.Body, limit, errRequestSize))
	switch {
	case errors.Is(err, errRequestSize):
		return ClaimsRefusal(errRequestSize)
	case err != nil:
		return c.unreadable(err)
	}
	c.r.Body, c.r.ContentLength = io.NopCloser(c.measured.reader()), size
	return nil
}

// boundGRPC keeps the reading of a body from waiting on a client that waits for replies.
func (c *call) boundGRPC() (lift func()) {
	if !isGRPC(c.r.Header) {
		return func() {}
	}
	controller := http.NewResponseController(c.w)
	_ = controller.SetReadDeadline(time.Now().Add(grpcPatience))
	return func() { _ = controller.SetReadDeadline(time.Time{}) }
}

// capped returns a reader that fails with over, and gives no byte more, past a limit. Zero is no limit.
func capped(source io.Reader, limit int64, over error) io.Reader {
	if limit == 0 {
		return source
	}
	return &cappedReader{source, limit, over}
}

type cappedReader struct {
	source io.Reader
	left   int64
	over   error
}

func (c *cappedReader) Read(p []byte) (int, error) {
	n, err := c.source.Read(p)
	if c.left -= int64(n); c.left < 0 {
		return 0, c.over
	}
	return n, err
}
