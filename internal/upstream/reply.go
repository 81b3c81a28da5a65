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
	err      error
}

func (b *replyBody) Read(p []byte) (int, error) {
	if b.err != nil {
		return 0, b.err
	}
	n, err := b.source.Read(p)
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
