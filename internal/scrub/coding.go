package scrub

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
)

const (
	identity = "identity"
	// maxCodings bounds the decoders, and so the memory, of one reply.
	maxCodings = 3
	// maxZstdWindow is the limit of RFC 9659.
	maxZstdWindow = 8 << 20
	// maxBrotliWindow is that of RFC 7932.
	maxBrotliWindow = 16 << 20
	// flateWindow has the 32 KiB of RFC 1951 and the decoder's tables.
	flateWindow = 64 << 10
)

// opener starts to decode the compressed stream at the head of src.
type opener func(src *bufio.Reader) (io.Reader, error)

var openers = map[string]opener{
	"gzip":    openGzip,
	"x-gzip":  openGzip,
	"deflate": func(src *bufio.Reader) (io.Reader, error) { return zlib.NewReader(src) },
	"br":      func(src *bufio.Reader) (io.Reader, error) { return brotli.NewReader(src), nil },
	"zstd": func(src *bufio.Reader) (io.Reader, error) {
		// With a concurrency of one there is no goroutine, and nothing to close.
		return zstd.NewReader(src, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow))
	},
}

func openGzip(src *bufio.Reader) (io.Reader, error) {
	r, err := gzip.NewReader(src)
	if err != nil {
		return nil, err
	}
	// Otherwise the end of one member waits for the header of the next.
	r.Multistream(false)
	return r, nil
}

// Decode undoes the codings that the values of a Content-Encoding header name.
// It reads nothing before the first Read, and Close does not close body. A body
// that is cut short or has bytes after its end is an error; an empty one is not.
func Decode(contentEncoding []string, body io.Reader) (io.ReadCloser, error) {
	var stack []opener
	for _, item := range listItems(contentEncoding) {
		name := strings.ToLower(item)
		open, known := openers[name]
		switch {
		case name == identity:
		case !known:
			// Not quoted: it is the upstream's text, and may be an echo of the secret.
			return nil, errors.New("the reply's Content-Encoding is none of gzip, deflate, br, zstd and identity")
		case len(stack) == maxCodings:
			return nil, fmt.Errorf("the Content-Encoding stacks more than %d codings", maxCodings)
		default:
			stack = append(stack, open)
		}
	}
	for _, open := range slices.Backward(stack) {
		body = &decoder{src: bufio.NewReader(body), open: open}
	}
	return io.NopCloser(body), nil
}

// Windows is the memory that Decode may take beyond a few buffers, however short the body is.
func Windows(contentEncoding []string) (bytes int) {
	for _, name := range listItems(contentEncoding) {
		switch strings.ToLower(name) {
		case "br":
			bytes += maxBrotliWindow
		case "zstd":
			bytes += maxZstdWindow
		case "gzip", "x-gzip", "deflate":
			bytes += flateWindow
		}
	}
	return bytes
}

// Compresses reports whether the values of a Content-Encoding header name a compression, and only codings that Decode knows.
func Compresses(contentEncoding []string) bool {
	names := slices.DeleteFunc(listItems(contentEncoding), func(name string) bool { return strings.EqualFold(name, identity) })
	return len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return openers[strings.ToLower(name)] == nil })
}

// Accept narrows the values of an Accept-Encoding header to the codings that
// Decode undoes in little memory, as one value. With none left, it asks for identity.
func Accept(values []string) []string {
	known := slices.DeleteFunc(listItems(values), func(item string) bool {
		name, _, _ := strings.Cut(item, ";")
		name = strings.ToLower(strings.TrimSpace(name))
		return !slices.Contains([]string{identity, "gzip", "x-gzip", "deflate"}, name)
	})
	if len(known) == 0 {
		return []string{identity}
	}
	return []string{strings.Join(known, ", ")}
}

func listItems(values []string) (items []string) {
	for _, value := range values {
		for item := range strings.SplitSeq(value, ",") {
			if item = strings.TrimSpace(item); item != "" {
				items = append(items, item)
			}
		}
	}
	return items
}

// decoder decodes compressed streams, one after another, until src ends.
type decoder struct {
	src    *bufio.Reader
	open   opener
	stream io.Reader
	err    error
}

func (d *decoder) Read(p []byte) (n int, _ error) {
	for n == 0 && len(p) > 0 && d.err == nil {
		if d.stream == nil {
			d.err = d.openNext()
		} else if n, d.err = d.stream.Read(p); errors.Is(d.err, io.EOF) {
			d.stream, d.err = nil, nil
		}
	}
	return n, d.err
}

func (d *decoder) openNext() (err error) {
	if _, err := d.src.Peek(1); err != nil {
		return err
	}
	d.stream, err = d.open(d.src)
	return unexpected(err)
}

// unexpected is for a read in the middle of something, where an end is no clean end.
func unexpected(err error) error {
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}
