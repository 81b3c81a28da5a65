package scrub

import (
	"io"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/secret"
)

func TestTheSieveLosesNothingThatTheExactSearchFinds(t *testing.T) {
	g := newGenerator()
	for range 2000 {
		text := pick(g, g.secret(), g.text(base64Digits+"%\\&#; \"\n", 16+g.IntN(80)))
		text = text[:min(len(text), 120)]
		echo, layers := g.encoder()(text), g.IntN(maxLayers+1)
		if strings.ContainsFunc(echo, opensEscape) {
			layers = min(layers, 1) // what reads as an escape in the secret takes up layers too
		}
		if echo != text {
			echo = wrap(echo, pick(g, 1, 64, 1<<20), pick(g, "\n", "\r\n"))
		}
		for range layers {
			echo = g.escape(echo, layers < maxLayers)
		}
		echo = g.text(`zq "`, g.IntN(100)) + echo + g.text(`zq "`, g.IntN(3))
		sought := Seek("KEY", secret.New(text))
		f := NewFinder(guardedFinder.sought[0], sought)
		if !sought.isIn([]byte(echo), false) || len(echo) > f.reach {
			continue
		}
		guard := f.Guard(&shortReads{[]byte(echo), g.Rand}, 0)
		if _, _ = io.Copy(io.Discard, guard); f.In(echo) != "KEY" || guard.Found() != "KEY" {
			t.Fatalf("%q as %q: found %q whole, and %q in a stream", text, echo, f.In(echo), guard.Found())
		}
	}
}

// The exact search is slower on a right guess at the next character, by which a sender could work a secret out.
func TestAGuessAtASecretNeverReachesTheExactSearch(t *testing.T) {
	g := newGenerator()
	const pemEnd = "==\n-----END RSA PRIVATE KEY-----\n"
	for range 50 {
		random := g.text(base64Digits, pick(g, 16, 36, 90))
		text := pick(g, random, "ghp_"+random, "-----BEGIN RSA PRIVATE KEY-----\n"+random+random+pemEnd)
		f, encode := NewFinder(Seek("KEY", secret.New(text))), g.encoder()
		for n := range len(strings.TrimSuffix(text, pemEnd)) / 2 {
			guess := strings.Repeat(encode(text[:n])+"%2541", 2) + encode(pemEnd)
			stream := newScanner(f)
			if stream.scan([]byte(guess)); f.sieve.suspectsIn([]byte(guess)) != nil || stream.suspects != nil {
				t.Fatalf("%q is searched for %q", guess, text)
			}
		}
	}
}

// BenchmarkFindInGuesses should take as long for a right guess at the fifth character as for a wrong one.
func BenchmarkFindInGuesses(b *testing.B) {
	for name, guess := range map[string]string{"right": guarded[:5], "wrong": guarded[:4] + "y"} {
		body := []byte(strings.Repeat(guess+"%2541", 3000))
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(body)))
			for b.Loop() {
				guardedFinder.InBytes(body)
			}
		})
	}
}
