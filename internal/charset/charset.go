// Package charset turns the bytes of a file that a person saved into text.
package charset

import (
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode follows a byte order mark, as Windows writes before UTF-8 and UTF-16, and drops it. Without one nothing changes.
func Decode[T string | []byte](saved T) T {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), []byte(saved)) // what is invalid is replaced, not refused
	return T(decoded)
}

// NewReader is Decode for a stream.
func NewReader(saved io.Reader) io.Reader {
	return transform.NewReader(saved, unicode.BOMOverride(transform.Nop))
}

// BadLine returns the number of the first line that is not UTF-8 text, or 0.
func BadLine(decoded []byte) int {
	number := 0
	for line := range bytes.Lines(decoded) {
		if number++; !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return number
		}
	}
	return 0
}
