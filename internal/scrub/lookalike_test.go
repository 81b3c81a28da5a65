package scrub

import (
	"encoding/hex"
	"slices"
	"strings"
	"testing"
)

// An agent that has its guesses echoed sees the same writes for a right one as for a wrong one, however it spells them.
func TestWhatIsHeldTellsNoRightGuessFromAWrongOne(t *testing.T) {
	g := newGenerator()
	spellings := []func(string) string{
		func(guess string) string { return guess },
		func(guess string) string { return wrap(hex.EncodeToString([]byte(guess)), 1, "\r\n") },
		func(guess string) string { return wrap(strings.TrimRight(b64(guess), "="), 8, "\n") + "\n" },
		func(guess string) (escaped string) {
			for _, c := range []byte(guess) {
				escaped += "%26%23x000000" + hex.EncodeToString([]byte{c}) + "%3B"
			}
			return escaped
		},
	}
	for range 2000 {
		text := g.text(base64URLDigits, 16+g.IntN(100))
		right := text[:headSize+3+g.IntN(len(text)-headSize-4)]
		wrong := right[:len(right)-2] + "." + right[len(right)-1:]
		spell, size := pick(g, spellings...), 1+g.IntN(300)
		seen := func(guess string) (sizes []int) {
			var got writes
			w := scrubberFor(text, "PH").Writer(&got, Replace)
			for piece := range slices.Chunk([]byte("a guess: "+spell(guess)), size) {
				_, _ = w.Write(piece)
				sizes = append(sizes, len(strings.Join(got, "")))
			}
			return sizes
		}
		if a, b := seen(right), seen(wrong); !slices.Equal(a, b) {
			t.Fatalf("secret %q: %q came as %v, and %q as %v", text, spell(right), a, spell(wrong), b)
		}
	}
}

func TestALookalikeIsHeldOnlyWhileItCouldBeTheSecret(t *testing.T) {
	for _, rest := range []string{"xyz ", "xyz\n", `xyz"`, strings.Repeat("z", 1000), strings.Repeat("%7A", 1000)} {
		var got writes
		text := token[:headSize] + rest
		if _, _ = scrubberFor(token, standIn).Writer(&got, Replace).Write([]byte(text)); !slices.Equal(got, writes{text}) {
			t.Errorf("%q went out as %q", text, got)
		}
	}
}
