package scrub

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/secret"
)

const (
	token   = "tok_9fQ2xLr7VbN4mZc8KdW1hYs6TgE3uPa5JoXi"
	standIn = "tok_PLACEHOLDERplaceholderPLACEHOLDER000"
)

func scrubberFor(text, placeholder string) *Scrubber { return New(secret.New(text), placeholder) }

func b64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

// writes records each Write on its own.
type writes []string

func (w *writes) Write(p []byte) (int, error) {
	*w = append(*w, string(p))
	return len(p), nil
}

type writerFunc func(p []byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

// stream scrubs text in writes of at most size bytes.
func stream(s *Scrubber, mode Mode, text string, size int) string {
	var out strings.Builder
	w := s.Writer(&out, mode)
	for chunk := range slices.Chunk([]byte(text), size) {
		_, _ = w.Write(chunk)
	}
	_ = w.Close()
	return out.String()
}

var echoes = []struct{ name, secret, placeholder, text, want string }{
	{"plain", token, standIn, "bad " + token + ".", "bad " + standIn + "."},
	{"twice", token, "PH", token + token, "PHPH"},
	{"after a near miss", token, "PH", token[:39] + token, token[:39] + "PH"},
	{"after an opener", "41abcdef", "PH", `%41abcdef \41abcdef &#41abcdef;`, `%PH \PH &#PH;`},
	{"basic", token, standIn, "Basic " + b64("user:"+token), "Basic " + b64("user:"+standIn)},
	{"basic, secret as user", token, standIn, b64(token + ":x"), b64(standIn + ":x")},
	{"base64, short placeholder", token, "PH", b64("a" + token + "tail"), b64("aPH**tail")},
	{"base64, touching copies", token, standIn, b64(strings.Repeat(token, 5)), b64(strings.Repeat(standIn, 5))},
	{"base64url", "a???b>>>", "c>>>d???", "YT8_P2I-Pj4", "Yz4-PmQ_Pz8"},
	{"base64 in a URL", "a???b>>>", "c>>>d???", "YT8%2FP2I%2bPj4%3D", "Yz4%2BPmQ%2FPz8%3D"},
	{"base64 in JSON", "a???b>>>", "password", `YT8\/P2I\u002BPj4=`, b64("password")},
	{"MIME", "hunter22", "password", "aHVu\r\ndGVy\r\nMjI=", "cGFz\r\nc3dv\r\ncmQ="},
	{"PEM in JSON", "hunter22", "password", `aHVu\ndGVyMjI=`, `cGFz\nc3dvcmQ=`},
	{"percent", "a/b c+d=", "x/y z", "k=a%2Fb+c%2bd%3D&", "k=x%2Fy%20z&"},
	{"percent twice", "a/b c+d=", "x/y", "a%252Fb%2Bc%252Bd%25%33%44", "x%252Fy"},
	{"escapes in the secret", `a%41\n&lt;`, "PH", `a%41\n&lt; a%2541\\n&amp;lt;`, "PH PH"},
	{"JSON", `a/b"c\`, `P"H`, `{"k":"\u0061\/b\"c\\"}`, `{"k":"P\"H"}`},
	{"JSON in JSON", `a/b"c\`, `P"H`, `"{\"k\":\"\\u0061\\\/b\\\"c\\\\\"}"`, `"{\"k\":\"P\\\"H\"}"`},
	{"surrogates", "pé😀ss", "PH", `p\u00E9\ud83d\uDE00ss p%C3%A9%F0%9F%98%80ss`, "PH PH"},
	{"Latin-1", "p\xe9ss\xff", "PH", `p\u00e9ss\xff`, "PH"},
	{"entities", `a<b&"/é`, "P<H", "a&lt;b&amp;&#34;&#x2F;&#0233; a&#60;b&#X26;&quot;&sol;é", "P&lt;H P&lt;H"},
	{"entities in JSON", "a<b>c", "PH", `a\u0026lt;b\u0026#62;c`, "PH"},
	{"hex", token, standIn, hex.EncodeToString([]byte("x" + token)), hex.EncodeToString([]byte("x" + standIn))},
	{"upper hex", "jazz", "kilo", "6A617A7A", "6B696C6F"},
	{"one byte", "~", "P", "a~b", "aPb"},
}

// Guards against an upstream's echo reaching the agent, escaped, encoded or split over chunks.
func TestEchoes(t *testing.T) {
	for _, tt := range echoes {
		t.Run(tt.name, func(t *testing.T) {
			s := scrubberFor(tt.secret, tt.placeholder)
			if got := s.String(tt.text); got != tt.want {
				t.Errorf("String = %q, want %q", got, tt.want)
			}
			for size := 1; size <= len(tt.text); size++ {
				if got := stream(s, Replace, tt.text, size); got != tt.want {
					t.Fatalf("in writes of %d: %q, want %q", size, got, tt.want)
				}
			}
		})
	}
}

func TestKeepLength(t *testing.T) {
	for _, tt := range []struct{ secret, placeholder, text, want string }{
		{token, standIn, "<" + token + ">", "<" + standIn + ">"},
		{"hunter22", "PH", "hunter22", "PH******"},
		{"hunter22", "placeholder", "hunter22", "placehol"},
		{"abcd", "xyzé", "abcd", "xyz*"},
		{"a/bc", "wxyz", "a%2Fbc", "wxyz**"},
		{"a/bc", `wxyz"`, `a\/bc`, "wxyz*"},
		{"hunter22", "PH", b64("me:hunter22!"), b64("me:PH******!")},
		{"hunter22", "password", "aHVu\r\ndGVyMjI=", "cGFz\r\nc3dvcmQ="},
	} {
		if got := stream(scrubberFor(tt.secret, tt.placeholder), KeepLength, tt.text, 3); got != tt.want {
			t.Errorf("%q became %q, want %q", tt.text, got, tt.want)
		}
	}
}

func TestHeader(t *testing.T) {
	h := http.Header{"Vary": {"Accept"}, "Location": {"/a", "/b?key=" + url.QueryEscape(token)}}
	h.Set("X-"+token, b64("u:"+token))
	scrubberFor(token, standIn).Header(h)
	want := http.Header{"Vary": {"Accept"}, "Location": {"/a", "/b?key=" + standIn}}
	want.Set("X-"+standIn, b64("u:"+standIn))
	if !reflect.DeepEqual(h, want) {
		t.Errorf("got %v, want %v", h, want)
	}
}

func TestCleanInputIsNotCopied(t *testing.T) {
	s := scrubberFor(token, standIn)
	text := strings.Repeat(`{"url":"a%2Fb\/c&amp;\n","near":"`+token[:39]+`\u0041"}`, 20)
	body, h := []byte(text), http.Header{"X-" + token[:39]: {text}}
	w := s.Writer(writerFunc(func(p []byte) (int, error) {
		if &p[0] != &body[0] || len(p) != len(body) {
			t.Error("the Writer copied or split a clean chunk")
		}
		return len(p), nil
	}), Replace)
	if n := testing.AllocsPerRun(5, func() {
		s.Header(h)
		_, _ = w.Write(s.Bytes(body))
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// Guards against scrubbing that delays an event until the next one comes.
func TestEventsAreNotHeld(t *testing.T) {
	for _, tail := range []string{token[:20], b64(token)[:20], "746f6b", "%", "%7", `\`, `\u00`, `\ud83d`, "&", "&#1"} {
		for _, end := range []string{"\n\n", "\r\n\r\n", "\r\r"} {
			var got writes
			event := "data: " + tail + end
			_, _ = scrubberFor(token, standIn).Writer(&got, Replace).Write([]byte(event))
			if !slices.Equal(got, writes{event}) {
				t.Errorf("%q went out as %q", event, got)
			}
		}
	}
}

func TestOnlyCloseReleasesTheTail(t *testing.T) {
	var got writes
	w := scrubberFor(token, standIn).Writer(&got, Replace)
	_, _ = w.Write([]byte("key: " + token[:19]))
	if !slices.Equal(got, writes{"key: "}) {
		t.Errorf("before Close: %q", got)
	}
	if err := w.Close(); err != nil || !slices.Equal(got, writes{"key: ", token[:19]}) {
		t.Errorf("after Close: %q, %v", got, err)
	}
}

func TestWriteErrorSticks(t *testing.T) {
	calls := 0
	w := scrubberFor(token, standIn).Writer(writerFunc(func([]byte) (int, error) {
		calls++
		return 0, io.ErrClosedPipe
	}), Replace)
	_, err := w.Write([]byte("key: " + token[:39]))
	if !errors.Is(err, io.ErrClosedPipe) || !errors.Is(w.Close(), io.ErrClosedPipe) || calls != 1 {
		t.Errorf("%v after %d writes", err, calls)
	}
}

func TestBackslashRunsAreNotExponential(t *testing.T) {
	s := scrubberFor(strings.Repeat(`\`, 40)+"x", "PH")
	if text := strings.Repeat(`\`, 120) + "y"; s.String(text) != text {
		t.Error("clean text changed")
	}
}

func TestNilPassesThrough(t *testing.T) {
	s := New(secret.Value{}, standIn)
	h := http.Header{"A": {token}}
	s.Header(h)
	var frames, messages bytes.Buffer
	if err := errors.Join(s.WebSocket(&frames, strings.NewReader(token)), s.GRPC(&messages, strings.NewReader(token), "", nil)); err != nil {
		t.Fatal(err)
	}
	for i, got := range []string{
		h.Get("A"), s.String(token), string(s.Bytes([]byte(token))), stream(s, Replace, token, 7), frames.String(), messages.String(),
	} {
		if got != token {
			t.Errorf("method %d gave %q", i, got)
		}
	}
}

func TestPrintingShowsNoSecret(t *testing.T) {
	s := scrubberFor(token, standIn)
	w := s.Writer(io.Discard, Replace)
	_, _ = w.Write([]byte(token[:39]))
	hidden := struct{ s Scrubber }{*s} // fmt calls no method of an unexported field
	for _, verb := range []string{"%v", "%+v", "%#v", "%s"} {
		if got := fmt.Sprintf(verb+verb, s, w); got != "[scrubber][scrub writer]" {
			t.Errorf("%s gave %q", verb, got)
		}
		if got := fmt.Sprintf(verb, hidden); strings.Contains(got, token[:8]) {
			t.Errorf("%s gave %q", verb, got)
		}
	}
}
