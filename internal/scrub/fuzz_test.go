package scrub

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

// Whatever an upstream sends as WebSocket frames, gRPC messages or JSON, the secret is not passed on.
func FuzzFraming(f *testing.F) {
	payload := strings.Repeat(" ", 14) + token // further than a header reaches
	f.Add(shortFrame(0x01, "< "+token[:9])+shortFrame(0x89, "")+shortFrame(0x80, token[9:]), "", uint8(0))
	f.Add(string([]byte{0x81, byte(len(payload))}), "", uint8(0))
	f.Add(string([]byte{0, 0, 0, 0, byte(len(payload))}), "", uint8(1))
	f.Add(`{"a":[{"key" :`, "}]}", uint8(2))
	s := scrubberFor(token, standIn)
	f.Fuzz(func(t *testing.T, before, after string, kind uint8) {
		var got strings.Builder
		switch stream := strings.NewReader(before + payload + after); kind % 3 {
		case 0:
			_ = s.WebSocket(&got, iotest.HalfReader(stream))
		case 1:
			_ = s.GRPC(&got, iotest.HalfReader(stream), "gzip", nil)
		default:
			text := before + `"` + token + `"` + after
			whole, _ := io.ReadAll(BlankFields(strings.NewReader(text), []string{"key", "keys.*"}))
			split, _ := io.ReadAll(BlankFields(iotest.OneByteReader(strings.NewReader(text)), []string{"key", "keys.*"}))
			if len(whole) != len(text) || string(split) != string(whole) {
				t.Fatalf("%q becomes %q, and byte by byte %q", text, whole, split)
			}
		}
		if strings.Contains(got.String(), token) {
			t.Fatalf("between %q and %q, the agent reads %q", before, after, got.String())
		}
	})
}
