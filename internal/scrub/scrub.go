// Package scrub puts a placeholder where a reply echoes a secret.
//
// A secret is looked for as itself, in base64 and in hex (needle.go). Each
// character of those may be written plainly or under percent, backslash and
// entity escapes (escape.go). A filter skips the text in which no match can
// start (filter.go), and what is left is matched exactly (search.go). A body
// that ends in half of the secret or more loses that too (stump.go), and a
// stream waits at whatever begins like it (lookalike.go).
package scrub

import (
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/procura-broker/procura/internal/secret"
)

// Mode says how long a replacement is.
type Mode int

const (
	// Replace writes the whole placeholder.
	Replace Mode = iota
	// KeepLength cuts or pads each replacement to the bytes that it replaces,
	// so that a Content-Length or a length prefix stays true.
	KeepLength
)

// Scrubber replaces a secret. It is safe for concurrent use, and a nil
// Scrubber passes everything through.
type Scrubber struct {
	// A closure, so that reflection cannot reach the secret. It gives nil for a secret that is yet to come.
	pattern func() *pattern
	// next replaces the secrets that this one has succeeded.
	next *Scrubber
}

// pattern is all that is compiled from a secret.
type pattern struct {
	needles     []needle // where several match at one place, the first wins
	filter      filter
	secret      string
	placeholder string
}

// New compiles a Scrubber, also for any earlier secrets. It returns nil for an empty secret.
func New(s secret.Value, placeholder string, earlier ...secret.Value) *Scrubber {
	if s.IsZero() {
		return nil
	}
	p := &pattern{secret: s.Reveal(), placeholder: placeholder}
	p.needles = needlesFor(p.secret)
	p.filter.compile(p.secret, p.needles)
	scrubber := &Scrubber{pattern: func() *pattern { return p }}
	if len(earlier) > 0 {
		scrubber.next = New(earlier[0], placeholder, earlier[1:]...)
	}
	return scrubber
}

// Format prints a fixed text for every verb.
func (Scrubber) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, "[scrubber]") }

// Bytes scrubs a whole body. It never changes body, and returns it when clean.
func (s *Scrubber) Bytes(body []byte) []byte {
	if s == nil {
		return body
	}
	if out, _, found := s.pattern().rewrite(nil, &search{text: body, body: true}, Replace); found {
		body = out
	}
	return s.next.Bytes(body)
}

// String scrubs text.
func (s *Scrubber) String(text string) string {
	return s.scrubString(text, false)
}

// Header scrubs the values and names of h in place.
func (s *Scrubber) Header(h http.Header) {
	if s == nil {
		return
	}
	var renamed map[string]string
	for name, values := range h {
		for i, value := range values {
			if clean := s.String(value); clean != value {
				values[i] = clean
			}
		}
		if clean := s.scrubString(name, true); clean != name {
			if renamed == nil {
				renamed = map[string]string{}
			}
			renamed[name] = http.CanonicalHeaderKey(clean)
		}
	}
	for name, clean := range renamed {
		values := h[name]
		delete(h, name)
		h[clean] = append(h[clean], values...)
	}
}

func (s *Scrubber) scrubString(text string, anyCase bool) string {
	for ; s != nil; s = s.next {
		p := s.pattern()
		if p == nil || len(text) < len(p.secret) {
			continue
		}
		if out, _, found := p.rewrite(nil, &search{text: view(text), anyCase: anyCase}, Replace); found {
			text = string(out)
		}
	}
	return text
}

// rewrite scrubs s.text[:settled], which is all of the text that no later
// input can change. Only if it found the secret does it append that to out.
func (p *pattern) rewrite(out []byte, s *search, mode Mode) (_ []byte, settled int, found bool) {
	if p == nil {
		return out, len(s.text), false
	}
	for done := 0; ; found = true {
		n, start, end := s.next(p, done)
		if n == nil && s.body {
			if s.more {
				start = min(start, s.lookalike(p, done))
			} else if stump := s.stump(p, done); stump < len(s.text) {
				return append(append(out, s.text[done:stump]...), strings.Repeat(filler, len(s.text)-stump)...), len(s.text), true
			}
		}
		if n == nil && !found {
			return out, start, false
		}
		out = append(out, s.text[done:start]...)
		if n == nil {
			return out, start, true
		}
		out = p.appendReplacement(out, n, s.text[start:end], mode)
		done = end
		if n.looseLast != 0 {
			// The last digit may also be the first of another copy, so it is searched again.
			done--
			s.overwrite(done, out[len(out)-1])
			out = out[:len(out)-1]
		}
	}
}
