// Package fields checks and writes the header lines of HTTP/1.1.
package fields

import (
	"net/http"
	"net/textproto"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"
)

// Valid reports whether HTTP allows every name and value.
func Valid(h http.Header) bool {
	for name, values := range h {
		if !httpguts.ValidHeaderFieldName(name) {
			return false
		}
		for _, value := range values {
			if !httpguts.ValidHeaderFieldValue(value) {
				return false
			}
		}
	}
	return true
}

// Append gives the bytes that Header.Write would, in a fraction of the time. It leaves out the names in omit.
func Append(b []byte, h http.Header, omit ...string) []byte {
	names := make([]string, 0, 32)
	for name := range h {
		if httpguts.ValidHeaderFieldName(name) && !slices.Contains(omit, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	for _, name := range names {
		for _, value := range h[name] {
			b = AppendOne(b, name, value)
		}
	}
	return b
}

// AppendOne appends one line, whose name must be valid. A line end in the value becomes a space.
func AppendOne(b []byte, name, value string) []byte {
	b = append(append(b, name...), ": "...)
	if strings.IndexByte(value, '\n') >= 0 || strings.IndexByte(value, '\r') >= 0 {
		value = strings.ReplaceAll(strings.ReplaceAll(value, "\n", " "), "\r", " ")
	}
	return append(append(b, textproto.TrimString(value)...), "\r\n"...)
}
