package scrub

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"
)

var codings = []string{"gzip", "x-gzip", "deflate", "br", "zstd"}

type compressor interface {
	io.WriteCloser
	Flush() error
}

func newCompressor(coding string, w io.Writer) compressor {
	switch coding {
	case "deflate":
		return zlib.NewWriter(w)
	case "br":
		return brotli.NewWriter(w)
	case "zstd":
		z, _ := zstd.NewWriter(w, zstd.WithEncoderConcurrency(1))
		return z
	}
	return gzip.NewWriter(w)
}

func compress(coding, text string) string {
	var out strings.Builder
	w := newCompressor(coding, &out)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return out.String()
}

func decodeAll(body string, contentEncoding ...string) (string, error) {
	r, err := Decode(contentEncoding, strings.NewReader(body))
	if err != nil {
		return "", err
	}
	defer r.Close()
	out, err := io.ReadAll(r)
	return string(out), err
}

// Guards against a compressed echo passing unseen, and a cut reply passing for a whole one.
func TestDecode(t *testing.T) {
	text := strings.Repeat("key "+token, 5)
	for _, coding := range codings {
		t.Run(coding, func(t *testing.T) {
			body := compress(coding, text)
			if got, err := decodeAll(body, strings.ToUpper(coding)); got != text || err != nil {
				t.Errorf("got %q, %v", got, err)
			}
			if got, err := decodeAll("", coding); got != "" || err != nil {
				t.Errorf("empty body: %q, %v", got, err)
			}
			for end := 1; end < len(body); end++ {
				if _, err := decodeAll(body[:end], coding); err == nil {
					t.Errorf("no error when cut to %d of %d bytes", end, len(body))
				}
			}
			for _, extra := range []string{"x", token} {
				if _, err := decodeAll(body+extra, coding); err == nil {
					t.Errorf("no error for %q after the end", extra)
				}
			}
			r, _ := Decode([]string{coding}, io.MultiReader(strings.NewReader(body), iotest.ErrReader(io.ErrUnexpectedEOF)))
			if _, err := io.ReadAll(r); !errors.Is(err, io.ErrUnexpectedEOF) {
				t.Errorf("broken body: %v", err)
			}
		})
	}
}

func TestDecodeStacked(t *testing.T) {
	body := compress("zstd", compress("br", compress("gzip", token)))
	if got, err := decodeAll(body, "gzip, identity,, BR", "zstd"); got != token || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestDecodeRefuses(t *testing.T) {
	for coding, want := range map[string]string{token: "is none of", "gzip;q=1": "is none of", "br,br,br,br": "more than 3"} {
		if _, err := decodeAll("", coding); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), token) {
			t.Errorf("%s: %v", coding, err)
		}
	}
	// Empty frames with windows of 8 and 16 MiB.
	if _, err := decodeAll("\x28\xb5\x2f\xfd\x00\x68\x01\x00\x00", "zstd"); err != nil {
		t.Errorf("8 MiB window: %v", err)
	}
	if _, err := decodeAll("\x28\xb5\x2f\xfd\x00\x70\x01\x00\x00", "zstd"); !errors.Is(err, zstd.ErrWindowSizeExceeded) {
		t.Errorf("16 MiB window: %v", err)
	}
}

// live is a stream that has not ended: a read past what it holds would block.
type live struct {
	bytes.Buffer
	t *testing.T
}

func (l *live) Read(p []byte) (int, error) {
	if l.Len() == 0 {
		l.t.Fatal("a read would block")
	}
	return l.Buffer.Read(p)
}

// Guards against compressed events waiting in a decoder.
func TestDecodeDeliversEventsAtOnce(t *testing.T) {
	for _, coding := range append(codings, "gzip members") {
		t.Run(coding, func(t *testing.T) {
			wire := &live{t: t}
			name, _, members := strings.Cut(coding, " ")
			r, _ := Decode([]string{name}, struct{ io.Reader }{wire})
			w := newCompressor(name, wire)
			for _, event := range []string{"data: 1\n\n", "data: " + strings.Repeat("long", 20000) + "\n\n", "data: 3\n\n"} {
				if members {
					wire.WriteString(compress(name, event))
				} else {
					_, _ = io.WriteString(w, event)
					_ = w.Flush()
				}
				got := make([]byte, len(event))
				if _, err := io.ReadFull(iotest.HalfReader(r), got); string(got) != event || err != nil {
					t.Fatalf("got %.20q, %v", got, err)
				}
			}
		})
	}
}

func TestAccept(t *testing.T) {
	for _, tt := range []struct {
		values []string
		want   string
	}{
		{nil, "identity"},
		{[]string{"*", "compress, dcb"}, "identity"},
		{[]string{"gzip, deflate, br, zstd"}, "gzip, deflate"},
		{[]string{"br"}, "identity"},
		{[]string{"dcz,GZIP ;q=0.5", "*;q=0.1, identity"}, "GZIP ;q=0.5, identity"},
	} {
		if got := Accept(tt.values); !slices.Equal(got, []string{tt.want}) {
			t.Errorf("Accept(%q) = %q, want %q", tt.values, got, tt.want)
		}
	}
}
