//go:build linux

package limits_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"fmt"
	"io"
	"strings"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"
)

type body struct {
	io.Reader
	size int
}

func text(s string) body { return body{strings.NewReader(s), len(s)} }

// endless repeats a byte.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	if len(p) > 0 {
		p[0] = byte(e)
	}
	for n := 1; n < len(p); n *= 2 {
		copy(p[n:], p[:n])
	}
	return len(p), nil
}

// padded has n bytes: spaces between a start and an end.
func padded(start string, n int, end string) body {
	return body{io.MultiReader(strings.NewReader(start), io.LimitReader(endless(' '), int64(n-len(start)-len(end))), strings.NewReader(end)), n}
}

// compressed is padded, in a content coding. Where that allows it, one packed MiB is repeated, which makes a large bomb cheap.
func compressed(coding, start string, n int, end string) body {
	if coding == "br" || coding == "deflate" || n < 2*mib {
		return text(pack(coding, padded(start, n, end)))
	}
	return text(pack(coding, padded(start, mib, "")) + strings.Repeat(pack(coding, padded("", mib, "")), n/mib-2) + pack(coding, padded("", mib+n%mib, end)))
}

func pack(coding string, plain io.Reader) string {
	var packed bytes.Buffer
	var w io.WriteCloser
	switch coding {
	case "gzip":
		w = gzip.NewWriter(&packed)
	case "deflate":
		w, _ = zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	case "br":
		w = brotli.NewWriterLevel(&packed, brotli.BestSpeed)
	default:
		w, _ = zstd.NewWriter(&packed)
	}
	_, _ = io.Copy(w, plain)
	_ = w.Close()
	return packed.String()
}

// nested is an object n levels deep.
func nested(n int) string { return strings.Repeat(`{"a":`, n) + "1" + strings.Repeat("}", n) }

// numbered joins n items, each a format of its number.
func numbered(format string, n int, separator string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, separator)
}

func packet(line string) string { return fmt.Sprintf("%04x%s", len(line)+4, line) }
