package scrub

import (
	"crypto/rand"
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// The exact search takes longer the more of a secret's start a text holds, so a sender with a clock could learn
// the secret a byte at a time. It therefore runs only for a secret whose middle and end a sieve has seen. The sieve
// compares keyed hashes of 16 and 32 characters, to which a guess that is nearly right is as any other text.

const (
	shortWindow = 16
	longWindow  = 32
)

// weights are the key of the hashes. Characters that some needle takes for each other weigh the same.
var weights = sync.OnceValue(func() *[256]uint64 {
	var random [256 * 8]byte
	_, _ = rand.Read(random[:]) // it never fails
	var w [256]uint64
	for c := range w {
		same := c
		switch {
		case c == '-' || c == ' ':
			same = '+'
		case c == '_':
			same = '/'
		case isLetter(rune(c)):
			same |= caseBit
		}
		w[c] = binary.LittleEndian.Uint64(random[8*same:])
	}
	return &w
})

// window hashes the last characters of a text. Earlier ones have been shifted out.
type window struct{ short, long uint64 }

func (w window) add(weight uint64) window {
	return window{w.short<<(64/shortWindow) + weight, w.long<<(64/longWindow) + weight}
}

func windowAtEnd(text []byte) (w window) {
	for _, c := range text[max(0, len(text)-longWindow):] {
		w = w.add(weights()[c])
	}
	return w
}

// landmark is the middle or the end of one spelling of a secret.
type landmark struct {
	window
	isShort bool // the spelling does not fill the long window
	isEnd   bool
	// middle must have been seen before an end counts, since an end alone can be guessed, as that of a PEM file.
	middle window
}

// landmarksOf returns none for a secret that is too short for a window, or has characters that decode does not spell.
func landmarksOf(p *pattern) (landmarks []landmark) {
	if strings.ContainsFunc(p.secret, func(char rune) bool { return char > unicode.MaxASCII }) {
		return nil
	}
	spellings := [][]byte{[]byte(p.secret), decoded([]byte(p.secret))}
	for _, n := range p.needles[1:] {
		var digits []byte
		for k, symbol := range n.symbols {
			if (k > 0 || n.looseFirst == 0) && (k < len(n.symbols)-1 || n.looseLast == 0) {
				digits = append(digits, n.digits()[symbol])
			}
		}
		spellings = append(spellings, digits)
	}
	done := map[string]bool{}
	for _, text := range spellings {
		switch end := (landmark{window: windowAtEnd(text), isShort: len(text) < longWindow, isEnd: true}); {
		case len(text) < shortWindow:
			return nil
		case done[string(text)]:
		case len(text) < 2*longWindow:
			landmarks = append(landmarks, end)
		default:
			end.middle = windowAtEnd(text[:len(text)/2])
			landmarks = append(landmarks, landmark{window: end.middle}, end)
		}
		done[string(text)] = true
	}
	return landmarks
}

// decode emits a text with every escape of ASCII undone and no line break. If the text may go on,
// it stops at an escape that is not complete. It returns how far it has come.
func decode(text []byte, more bool, emit func([]byte)) (settled int) {
	s := search{text: text}
	for at := 0; at < len(text); {
		start := at
		for at < len(text) && !isMark[text[at]] {
			at++
		}
		if emit(text[start:at]); at == len(text) {
			break
		}
		all := s.readAll(at, maxLayers)
		if s.starved && more {
			return at
		}
		r := all.deepest()
		if at = r.end; !breaksLine(r.char) {
			emit(symbolOf[plainForm][byte(r.char):][:1])
		}
	}
	return len(text)
}

// decoded leaves out an end that the text after a secret could make an escape of.
func decoded(text []byte) (out []byte) {
	decode(text, true, func(part []byte) { out = append(out, part...) })
	return out
}

// sieve holds the landmarks of a Finder's secrets.
type sieve struct {
	weights *[256]uint64
	// likely has a bit for the top of each short hash, which spares nearly all text the map.
	likely    []uint64
	shift     uint
	landmarks map[uint64][]owned
	// unsifted are the secrets with no landmarks, which are always suspects.
	unsifted []int
}

// owned is a landmark, and the index of its secret.
type owned struct {
	landmark
	secret int
}

func newSieve(all []Sought) sieve {
	const bitsEach = 256
	s := sieve{weights: weights(), landmarks: map[uint64][]owned{}}
	for i, sought := range all {
		if sought.landmarks == nil {
			s.unsifted = append(s.unsifted, i)
		}
		for _, l := range sought.landmarks {
			s.landmarks[l.short] = append(s.landmarks[l.short], owned{l, i})
		}
	}
	width := bits.Len(uint(max(len(s.landmarks), 1) * bitsEach))
	s.likely, s.shift = make([]uint64, 1<<width/64), uint(64-width)
	for short := range s.landmarks {
		s.likely[short>>s.shift/64] |= 1 << (short >> s.shift % 64)
	}
	return s
}

// sifting is what a sieve has seen of one text.
type sifting struct {
	middles map[window]bool
	// suspects are the secrets that the text may hold, in the order of their sighting.
	suspects []int
}

// pass takes the next part of a text, and the window before it.
func (t *sifting) pass(s *sieve, w window, part []byte) window {
	weights, likely, shift := s.weights, s.likely, s.shift%64
	for _, c := range part {
		w = w.add(weights[c])
		if bit := w.short >> shift; likely[bit/64]&(1<<(bit%64)) != 0 {
			t.look(s, w)
		}
	}
	return w
}

func (t *sifting) look(s *sieve, w window) {
	for _, l := range s.landmarks[w.short] {
		switch {
		case l.long != w.long && !l.isShort:
		case !l.isEnd:
			if t.middles == nil {
				t.middles = map[window]bool{}
			}
			t.middles[w] = true
		case (l.middle == window{} || t.middles[l.middle]) && !slices.Contains(t.suspects, l.secret):
			t.suspects = append(t.suspects, l.secret)
		}
	}
}

// suspectsIn sifts a whole text, decoded and as it is.
func (s *sieve) suspectsIn(text []byte) []int {
	t, hasMarks := sifting{suspects: slices.Clip(s.unsifted)}, false
	var w window
	decode(text, false, func(part []byte) { w, hasMarks = t.pass(s, w, part), hasMarks || len(part) < len(text) })
	if hasMarks {
		t.pass(s, window{}, text)
	}
	return t.suspects
}
