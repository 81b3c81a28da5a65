package scrub

import (
	"encoding/hex"
	"strings"
	"testing"
)

// However a body is cut, less than half of an echo is left, in any form.
func TestACutEchoIsWithheldFromItsHalfOn(t *testing.T) {
	g := newGenerator()
	for range 2000 {
		text := g.text(base64Digits, 2*minHalf+g.IntN(200))
		echo := pick(g, text, hex.EncodeToString([]byte(text)), strings.TrimRight(b64(text), "="))
		cut := echo[:len(echo)/2+1+g.IntN(len(echo)/2-2)]
		if echo == text && g.IntN(2) == 0 {
			cut = strings.NewReplacer("/", `\/`, "+", "%2B").Replace(cut)
		}
		s, want := scrubberFor(text, "PH"), `{"key":"`+strings.Repeat(filler, len(cut))
		if got := stream(s, pick(g, Replace, KeepLength), `{"key":"`+cut, 1+g.IntN(100)); got != want {
			t.Fatalf("secret %q: %q became %q", text, cut, got)
		}
		checkInvariants(t, s, `{"key":"`+cut, 1+g.IntN(100))
	}
}

// An agent that knows the first half and has its guesses echoed sees the same writes for a right one as for a wrong one.
func TestAStumpIsNoOracleForTheSecondHalf(t *testing.T) {
	g := newGenerator()
	for range 1000 {
		text := g.text(base64URLDigits, 2*minHalf+g.IntN(100))
		half, size := len(text)/2, 1+g.IntN(60)
		right := text[:half+1+g.IntN(len(text)-half-1)]
		at := half + g.IntN(len(right)-half)
		wrong, tail := right[:at]+"."+right[at+1:], pick(g, "", "", "%", "%4", `\u00`, "&am")
		seen := func(guess string) string {
			var got writes
			w, body := scrubberFor(text, "PH").Writer(&got, Replace), "a guess: "+guess+tail
			for ; body != ""; body = body[min(size, len(body)):] {
				_, _ = w.Write([]byte(body[:min(size, len(body))]))
			}
			_ = w.Close()
			return strings.Join(got, "|")
		}
		if a, b := seen(right), seen(wrong); a != b {
			t.Fatalf("secret %q: a right guess gives %q, and a wrong one %q", text, a, b)
		}
	}
}

func TestWhatOnlyBeginsLikeTheSecretIsKept(t *testing.T) {
	s, half := scrubberFor(token, standIn), token[:len(token)/2]
	for _, text := range []string{half[:len(half)-1], half + strings.Repeat("x", len(half)), half + "\n", `"` + half + `x"`} {
		var got writes
		w := s.Writer(&got, Replace)
		if _, _ = w.Write([]byte(text)); w.Close() != nil || strings.Join(got, "") != text || string(s.Bytes([]byte(text))) != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}
