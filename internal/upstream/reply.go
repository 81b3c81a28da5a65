package upstream

import (
	"fmt"
	"io"
)

// replyBody keeps the upstream's words out of read errors, and says when the reply has ended.
// Close may interrupt Read.
type replyBody struct {
	source   io.Reader
	call     *call
	exchange interface{ end(whole bool) }
	// sized is the connection of an HTTP/1.1 reply that has a Content-Length.
	sized *http1Conn
	read  int
	err   error
}

func (b *replyBody) Read(p []byte) (int, error) {
	if b.err != nil {
		return 0, b.err
	}
	n, err := b.source.Read(p)
	if b.read += n; err == io.EOF && b.sized != nil && b.sized.overran(b.read) {
		// The last bytes are kept back, or the client would have all that the length promised.
		b.err = failure(b.call.Context(), b.call.origin, errOverrun)
		b.exchange.end(false)
		return 0, b.err
	}
	if err != nil {
		whole := err == io.EOF
		if b.err = io.EOF; !whole {
			b.err = failure(b.call.Context(), b.call.origin, fmt.Errorf("the reply was cut short: %w", cause(err)))
		}
		b.exchange.end(whole)
	}
	return n, b.err
}

func (b *replyBody) Close() error {
	b.exchange.end(false)
	return nil
}
