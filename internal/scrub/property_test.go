package scrub

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"
)

type generator struct{ *rand.Rand }

func newGenerator() generator { return generator{rand.New(rand.NewPCG(1, 2))} }

func pick[T any](g generator, from ...T) T { return from[g.IntN(len(from))] }

func (g generator) bytes(n int) string {
	out := make([]byte, n)
	for i := range out {
		out[i] = byte(g.Uint32())
	}
	return string(out)
}

func (g generator) text(alphabet string, n int) string {
	runes, out := []rune(alphabet), make([]rune, n)
	for i := range out {
		out[i] = pick(g, runes...)
	}
	return string(out)
}

func (g generator) secret() string {
	n := pick(g, 4+g.IntN(12), 16+g.IntN(30), 16+g.IntN(100))
	if g.IntN(100) == 0 {
		n = 4000
	}
	if g.IntN(4) == 0 {
		return g.bytes(n)
	}
	return g.text(pick(g, base64URLDigits, base64Digits+` ="'<>:.?~`, base64Digits+"%\\&#; \"\n\té中😀"), n)
}

// escape puts text under one random escaping, of what must be escaped and a random share of the rest.
// Unless mixed, the rest is all of the punctuation or none of it, as with a real encoder.
func (g generator) escape(text string, mixed bool) string {
	opener, share := pick(g, '%', '\\', '&'), pick(g, 0, 0.1, 0.5, 1)
	if !mixed {
		share = pick(g, 0.0, 1)
	}
	short := map[rune]map[rune]string{
		'\\': {'\\': `\\`, '/': `\/`, '"': `\"`, '\n': `\n`, '\r': `\r`, '\t': `\t`},
		'&':  {'&': "&amp;", '<': "&lt;", '"': "&quot;", '+': "&plus;"},
	}[opener]
	// Like any real encoder, it treats all backslashes alike.
	escapesBackslash := g.Float64() < share
	var out strings.Builder
	for text != "" {
		char, size := utf8.DecodeRuneInString(text)
		x := pick(g, "x", "X")
		chosen := g.Float64() < share && (mixed || !strings.ContainsRune(base64Digits[:alphanumericDigits], char))
		if char == '\\' {
			chosen = escapesBackslash
		}
		switch {
		case char != opener && !chosen, opener != '%' && char == utf8.RuneError:
			out.WriteString(text[:size])
		case opener == '%':
			for _, c := range []byte(text[:size]) {
				fmt.Fprintf(&out, "%%%02"+x, c)
			}
		case short[char] != "" && g.IntN(4) > 0:
			out.WriteString(short[char])
		case opener == '&':
			fmt.Fprintf(&out, pick(g, "&#%d;", "&#%03d;", "&#x%"+x+";"), char)
		default:
			for _, unit := range utf16.AppendRune(nil, char) {
				fmt.Fprintf(&out, `\u%04`+x, unit)
			}
		}
		text = text[size:]
	}
	return out.String()
}

func (g generator) encoder() func(string) string {
	encoding := pick(g, base64.StdEncoding, base64.URLEncoding, base64.RawStdEncoding, base64.RawURLEncoding)
	return pick(g,
		func(text string) string { return text },
		func(text string) string { return encoding.EncodeToString([]byte(text)) },
		func(text string) string { return encoding.EncodeToString([]byte(text)) },
		func(text string) string { return hex.EncodeToString([]byte(text)) },
	)
}

func wrap(text string, width int, lineBreak string) string {
	var out strings.Builder
	for ; len(text) > width; text = text[width:] {
		out.WriteString(text[:width] + lineBreak)
	}
	return out.String() + text
}

// checkInvariants checks what holds for any text.
func checkInvariants(t *testing.T, s *Scrubber, text string, size int) {
	t.Helper()
	whole := string(s.Bytes([]byte(text)))
	if got := stream(s, Replace, text, size); got != whole {
		t.Fatalf("%q in writes of %d is %q, but whole it is %q", text, size, got, whole)
	}
	if got := stream(s, KeepLength, text, size); len(got) != len(text) {
		t.Fatalf("KeepLength made %q of %q", got, text)
	}
	unfiltered := *s.pattern()
	unfiltered.filter.width = 0
	for c := range unfiltered.filter.second {
		unfiltered.filter.second[c] = ^needleSet(0)
	}
	if got := (&Scrubber{pattern: func() *pattern { return &unfiltered }}).Bytes([]byte(text)); string(got) != whole {
		t.Fatalf("%q is %q, but without the filter it is %q", text, whole, got)
	}
}

// The result is the encoding of the same data with the placeholder in it, so no bit of the secret is left.
func TestEncodedEchoDecodesToThePlaceholder(t *testing.T) {
	g := newGenerator()
	for range 3000 {
		text := g.secret()
		placeholder := g.text("PLACEHOLDER", len(text))
		// ASCII next to the placeholder needs neither of the digits in which the alphabets differ.
		before, after, copies := g.text("({ ", g.IntN(80)), g.text(")} ", g.IntN(80)), 1+g.IntN(4)
		encode, width, lineBreak := g.encoder(), pick(g, 1, 64, 76, 1<<20), pick(g, "\n", "\r\n")
		if encode("x") == "x" {
			lineBreak = ""
		}
		document := func(inner string) string {
			return wrap(encode(before+strings.Repeat(inner, copies)+after), width, lineBreak)
		}
		s := scrubberFor(text, placeholder)
		if got, want := stream(s, pick(g, Replace, KeepLength), document(text), 1+g.IntN(200)), document(placeholder); got != want {
			t.Fatalf("secret %q: got %q, want %q", text, got, want)
		}
	}
}

func TestEscapedEchoIsReplacedWhole(t *testing.T) {
	g := newGenerator()
	for range 4000 {
		text := g.secret()
		placeholder, encode := g.text("PLACEHOLDER", len(text)), g.encoder()
		echo, want := encode(text), strings.TrimRight(encode(placeholder), "=")
		if echo != text {
			echo = strings.TrimRight(echo, "=")
		}
		layers := 1 + g.IntN(maxLayers)
		for range layers {
			echo = g.escape(echo, layers < maxLayers)
		}
		before, after := g.text(`zq "`, g.IntN(100))+"(", ")"+g.text(`zq "`, g.IntN(100))
		s := scrubberFor(text, placeholder)
		if got := s.String(before + echo + after); got != before+want+after {
			t.Fatalf("secret %q as %q: got %q, want %q", text, echo, got, before+want+after)
		}
		checkInvariants(t, s, before+echo+after, len(echo)/50+1+g.IntN(50))
	}
}

func TestCleanDataIsUnchanged(t *testing.T) {
	g := newGenerator()
	for range 1000 {
		text := g.secret()
		data := g.escape(g.encoder()(g.bytes(200)+text[:len(text)-1]+"\x00"+g.secret()), true)
		if strings.ContainsAny(text[len(text)-1:], "\x00%\\&") { // the last byte would be there after all
			continue
		}
		if got := stream(scrubberFor(text, "PH"), Replace, data, 1+g.IntN(300)); got != data {
			t.Fatalf("secret %q: %q became %q", text, data, got)
		}
	}
}

func FuzzScrub(f *testing.F) {
	for _, tt := range echoes {
		f.Add(tt.secret, tt.text, "%", uint8(len(tt.name)))
	}
	f.Fuzz(func(t *testing.T, text, before, after string, size uint8) {
		if len(text) < 4 || len(text) > 200 || len(before)+len(after) > 2000 {
			t.Skip()
		}
		s, echo := scrubberFor(text, "\x00PH\x00"), before+text+after
		checkInvariants(t, s, echo, int(size)+1)
		if got := s.String(echo); got == echo && !strings.Contains(text, "\x00") {
			t.Fatalf("secret %q is still in %q", text, got)
		}
	})
}
