package classify

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/scrub"
)

func errPast(limit int) error {
	return tooLarge("The body must be parsed to be checked, and is past the limit of %d MiB.", limit>>20)
}

func errUnreadable(err error) error {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal
	}
	return ambiguous("The body could not be read: %v.", err)
}

func isEncoded(r *http.Request) bool {
	return slices.ContainsFunc(r.Header["Content-Encoding"], func(coding string) bool { return !strings.EqualFold(coding, "identity") })
}

// decodeBody undoes the Content-Encoding, for the broker and for the upstream alike.
func decodeBody(r *http.Request) error {
	decoded, err := scrub.Decode(r.Header["Content-Encoding"], r.Body)
	if err != nil {
		return ambiguous("The body must be parsed to be checked, so its Content-Encoding must be gzip, deflate, br or zstd.")
	}
	wrapBody(r, decoded)
	r.ContentLength = -1
	r.Header.Del("Content-Encoding")
	r.Header.Del("Content-Length")
	return nil
}

// readIfWithin returns the decoded body if it is within the limit. Otherwise r.Body still yields all of it,
// unless it was compressed: a small request must not make the broker send without end.
func (c *Call) readIfWithin(r *http.Request, limit int) (body []byte, whole bool, err error) {
	encoded := isEncoded(r)
	if encoded {
		raw, windows := r.Body, scrub.Windows(r.Header["Content-Encoding"])
		if err := decodeBody(r); err != nil {
			return nil, false, err
		}
		defer func() {
			if err != nil { // the decoder must not outlive its reservation while the refusal is recorded
				r.Body = raw
				wrapBody(r, failingReader{err})
			}
		}()
		if err := c.reserve(windows); err != nil {
			return nil, false, err
		}
		defer func() { _ = c.reserve(-windows) }() // or they stay reserved until the call ends
	}
	if r.ContentLength > int64(limit) {
		return nil, false, nil
	}
	source := r.Body
	if encoded {
		source = http.MaxBytesReader(nil, source, int64(limit))
	}
	body, err = fair.Reserve(c.reserve).ReadAll(source, r.ContentLength, limit)
	switch _, past := errors.AsType[*http.MaxBytesError](err); {
	case past:
		return nil, false, errPast(limit)
	case err != nil:
		return nil, false, errUnreadable(err)
	case len(body) <= limit:
		return body, true, nil
	}
	wrapBody(r, io.MultiReader(bytes.NewReader(body), r.Body))
	return nil, false, nil
}

func (c *Call) reserve(bytes int) error {
	if c.Reserve == nil {
		return nil
	}
	return c.Reserve(bytes)
}

func (c *Call) reserving(body io.Reader) io.Reader { return io.TeeReader(body, reserver(c.reserve)) }

type reserver fair.Reserve

func (reserve reserver) Write(p []byte) (int, error) {
	if err := reserve(len(p)); err != nil {
		return 0, err
	}
	return len(p), nil
}

// readTyped is readText for a caller that has yet to learn the body's type.
func (c *Call) readTyped(r *http.Request, limit int) ([]byte, mediaType, error) {
	media, err := mediaTypeOf(r.Header)
	if err != nil {
		return nil, media, err
	}
	body, err := c.readText(r, media, limit)
	return body, media, err
}

// readText returns the whole decoded body, or refuses.
func (c *Call) readText(r *http.Request, media mediaType, limit int) ([]byte, error) {
	if err := media.checkCharset(); err != nil {
		return nil, err
	}
	body, whole, err := c.readIfWithin(r, limit)
	if err == nil && !whole {
		err = errPast(limit)
	}
	return body, err
}

// mayBeObject looks at the start of the body without using it up.
func mayBeObject(r *http.Request) bool {
	buffered := bufio.NewReaderSize(r.Body, 64)
	wrapBody(r, buffered)
	start, _ := buffered.Peek(64) // an error comes again with the next read
	return opensObject(start) || len(trimLead(start)) == 0
}

// opensObject reports whether a lenient parser could take text for a JSON object, perhaps after a comment.
func opensObject(text []byte) bool {
	text = trimLead(text)
	return len(text) > 0 && (text[0] == '{' || text[0] == '/')
}

// trimLead skips white space and what a byte order mark or a wide encoding puts before the first character.
func trimLead(text []byte) []byte {
	for len(text) > 0 && (text[0] <= ' ' || strings.IndexByte("\xef\xbb\xbf\xfe\xff", text[0]) >= 0) {
		text = text[1:]
	}
	return text
}

// wrapBody has r.Body read from reader, which must draw on the present body.
func wrapBody(r *http.Request, reader io.Reader) {
	r.Body = struct {
		io.Reader
		io.Closer
	}{reader, r.Body}
}

func setBody(r *http.Request, body []byte) {
	r.Body, r.ContentLength, r.TransferEncoding = io.NopCloser(bytes.NewReader(body)), int64(len(body)), nil
	if len(body) == 0 {
		r.Body = http.NoBody
	}
	r.Header.Set("Content-Length", strconv.Itoa(len(body)))
	r.Header.Del("Expect")
}
