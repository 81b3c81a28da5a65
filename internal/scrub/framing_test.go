package scrub

import (
	"encoding/binary"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/coder/websocket"
)

func shortFrame(first byte, payload string) string {
	return string([]byte{first, byte(len(payload))}) + payload
}

func TestWebSocketFrames(t *testing.T) {
	for _, tt := range []struct {
		name     string
		in, want writes
	}{
		{"text", writes{shortFrame(0x81, "é "+token)}, writes{shortFrame(0x81, "é "+standIn)}},
		{"empty", writes{shortFrame(0x82, "")}, writes{shortFrame(0x82, "")}},
		{"close", writes{shortFrame(0x88, "\x03\xf0"+token)}, writes{shortFrame(0x88, "\x03\xf0"+standIn)}},
		{
			"a message is not held",
			writes{shortFrame(0x81, token[:9]), shortFrame(0x81, "!")},
			writes{shortFrame(0x81, token[:9]), shortFrame(0x81, "!")},
		},
		{
			"fragments around a ping",
			writes{shortFrame(0x01, "< "+token[:9]), shortFrame(0x89, token), shortFrame(0x00, token[9:20]), shortFrame(0x80, token[20:]+">")},
			writes{shortFrame(0x01, "< "), shortFrame(0x89, standIn), shortFrame(0x00, ""), shortFrame(0x80, standIn+">")},
		},
	} {
		var got writes
		err := scrubberFor(token, standIn).WebSocket(&got, iotest.OneByteReader(strings.NewReader(strings.Join(tt.in, ""))))
		if err != nil || !slices.Equal(got, tt.want) {
			t.Errorf("%s: got %q, %v, want %q", tt.name, got, err, tt.want)
		}
	}
}

func TestWebSocketRefuses(t *testing.T) {
	for in, want := range map[string]string{
		shortFrame(0xc1, "x"):              "extension",
		"\x81\x81abcdx":                    "masked",
		shortFrame(0x83, ""):               "reserved opcode",
		shortFrame(0x09, ""):               "control frame",
		"\x89\x7e\x00\x80":                 "control frame",
		shortFrame(0x80, "x"):              "out of order",
		"\x01\x00\x81\x00":                 "out of order",
		"\x82\x7f\x80\x00\x00\x00\x00abcd": "invalid length",
		"\x81":                             "unexpected EOF",
		shortFrame(0x81, token)[:40]:       "unexpected EOF",
		shortFrame(0x01, token[:39]):       "unexpected EOF",
	} {
		var got strings.Builder
		err := scrubberFor(token, standIn).WebSocket(&got, strings.NewReader(in))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(got.String(), token[:4]) {
			t.Errorf("%q: wrote %q, error %v, want %q", in, got.String(), err, want)
		}
	}
}

// scrubbedConn is an upgraded connection that is read through a Scrubber.
type scrubbedConn struct {
	io.Reader
	io.WriteCloser
}

type scrubbingTransport struct{ s *Scrubber }

func (st scrubbingTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	resp, err := http.DefaultTransport.RoundTrip(r)
	if err != nil {
		return nil, err
	}
	conn := resp.Body.(io.ReadWriteCloser)
	pr, pw := io.Pipe()
	go func() { pw.CloseWithError(st.s.WebSocket(pw, conn)) }()
	resp.Body = scrubbedConn{pr, conn}
	return resp, nil
}

func TestWebSocketWithARealClient(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = c.CloseNow() }()
		c.SetReadLimit(-1)
		for {
			kind, message, err := c.Read(r.Context())
			if err != nil {
				return
			}
			_ = c.Write(r.Context(), kind, message)
			fragments, _ := c.Writer(r.Context(), kind)
			for fragment := range slices.Chunk(message, len(message)/3+1) {
				_, _ = fragments.Write(fragment)
			}
			_ = fragments.Close()
		}
	}))
	defer server.Close()
	client := &http.Client{Transport: scrubbingTransport{scrubberFor(token, standIn)}}
	c, _, err := websocket.Dial(t.Context(), server.URL, &websocket.DialOptions{HTTPClient: client})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = c.CloseNow() }()
	c.SetReadLimit(-1)
	for _, copies := range []int{1, 4, 1000, 5000} {
		if err := c.Write(t.Context(), websocket.MessageText, []byte(strings.Repeat("é"+token, copies))); err != nil {
			t.Fatal(err)
		}
		for range 2 {
			if _, got, err := c.Read(t.Context()); err != nil || string(got) != strings.Repeat("é"+standIn, copies) {
				t.Fatalf("%d copies: got %.100q, %v", copies, got, err)
			}
		}
	}
}

func grpcMessage(flags byte, payload string) string {
	return string(binary.BigEndian.AppendUint32([]byte{flags}, uint32(len(payload)))) + payload
}

func TestGRPC(t *testing.T) {
	for _, encoding := range []string{"gzip", "deflate", "zstd"} {
		in := grpcMessage(0, "\x0a\x28"+token) + grpcMessage(0, "") + grpcMessage(0, token[:9]) +
			grpcMessage(1, compress(encoding, b64(token))) + grpcMessage(0x80, "grpc-message: "+token)
		want := writes{
			grpcMessage(0, "\x0a\x28"+standIn), grpcMessage(0, ""), grpcMessage(0, token[:9]),
			grpcMessage(0, b64(standIn)), grpcMessage(0x80, "grpc-message: "+standIn),
		}
		var got writes
		err := scrubberFor(token, standIn).GRPC(&got, iotest.OneByteReader(strings.NewReader(in)), encoding, nil)
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", encoding, got, err)
		}
	}
}

func TestGRPCRefuses(t *testing.T) {
	bomb := strings.Repeat(compress("zstd", strings.Repeat("0", 1<<20)), 65)
	for _, tt := range []struct{ encoding, in, want string }{
		{"snappy", "", "is none of"},
		{"", grpcMessage(1, "x"), "names no compression"},
		{"", grpcMessage(2, "x"), "unknown flags"},
		{"", "\x00\x00", "unexpected EOF"},
		{"", grpcMessage(0, token)[:44], "unexpected EOF"},
		{"gzip", grpcMessage(1, "x")[:5], "unexpected EOF"},
		{"gzip", grpcMessage(1, token), "invalid header"},
		{"zstd", grpcMessage(1, bomb), "limit of 64 MiB"},
	} {
		var got writes
		err := scrubberFor(token, standIn).GRPC(&got, strings.NewReader(tt.in), tt.encoding, nil)
		if err == nil || !strings.Contains(err.Error(), tt.want) || len(got) > 0 {
			t.Errorf("%.20q: wrote %q, error %v, want %q", tt.in, got, err, tt.want)
		}
	}
}
