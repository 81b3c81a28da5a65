package scrub

import (
	"bytes"
	"math/bits"
	"unicode"
	"unicode/utf8"
)

const (
	noMatch = -1
	// freeForks is how many ambiguous places an attempt may fail at before it
	// starts to remember them, which allocates.
	freeForks = 16
)

// search is one pass over one text.
type search struct {
	text    []byte
	more    bool // the text may go on
	body    bool // its end may be a cut
	anyCase bool
	copied  bool // text is no longer the caller's

	// The state of the attempt at one start.
	starved  bool // it looked past the end of the text
	forks    int
	deadEnds map[progress]bool
}

// progress is how far a needle has matched.
type progress struct {
	at, k   int  // the next index in the text and in the needle
	lastGap rune // the line break just passed, if any
}

// overwrite changes a byte of the text, but not of the caller's slice.
func (s *search) overwrite(at int, c byte) {
	if !s.copied {
		s.text, s.copied = bytes.Clone(s.text), true
	}
	s.text[at] = c
}

// next finds the leftmost match from an index on. With none, the needle is nil
// and start is where the text begins that cannot be judged yet.
func (s *search) next(p *pattern, from int) (_ *needle, start, end int) {
	for from < len(s.text) {
		var to int
		from, to = p.filter.window(s.text, from)
		if !s.more && len(s.text)-from < len(p.secret) {
			break
		}
		for ; from < to; from++ {
			if !s.anyCase {
				if from = p.filter.start(s.text, from, to); from == to {
					break
				}
			}
			n, end := s.attempt(p, from)
			if s.starved && s.more {
				return nil, from, from
			}
			if n != nil {
				return n, from, end
			}
		}
	}
	return nil, len(s.text), len(s.text)
}

// attempt tries the needles at one start. Nothing is kept from one start to
// the next, so a byte is read once for each prefix of the secret that ends in
// it: about once, unless the secret repeats itself, whatever the text is.
func (s *search) attempt(p *pattern, start int) (_ *needle, end int) {
	s.starved = false
	all := s.readAll(start, maxLayers)
	var candidates needleSet
	for _, r := range all.list[:all.n] {
		if r.char >= utf8.RuneSelf || s.anyCase {
			candidates = 1<<len(p.needles) - 1
			break
		}
		candidates |= p.filter.first[r.char]
	}
	for ; candidates != 0; candidates &= candidates - 1 {
		n := &p.needles[bits.TrailingZeros8(uint8(candidates))]
		s.forks, s.deadEnds = 0, nil
		if end := s.match(n, progress{at: start}); end != noMatch {
			return n, end
		}
	}
	return nil, noMatch
}

// match returns where the rest of a needle ends.
func (s *search) match(n *needle, p progress) (end int) {
	for ; p.k < len(n.symbols); p = (progress{at: p.at + 1, k: p.k + 1}) {
		if p.at == len(s.text) {
			s.starved = true
			return noMatch
		}
		c := s.text[p.at]
		if isMark[c] {
			return s.matchReadings(n, p)
		}
		if !n.accepts(p.k, c) && !s.acceptsOtherCase(n, p.k, c) {
			return noMatch
		}
	}
	return p.at
}

func (s *search) acceptsOtherCase(n *needle, k int, c byte) bool {
	return s.anyCase && isLetter(rune(c)) && n.accepts(k, c^caseBit)
}

// matchReadings goes on from a place that can be read in several ways. The
// longest comes first, so that a match leaves no half of an escape behind.
func (s *search) matchReadings(n *needle, p progress) (end int) {
	if s.deadEnds != nil && s.deadEnds[p] {
		return noMatch
	}
	all := s.readAll(p.at, maxLayers)
	ways := make([]progress, 0, 2*len(all.list))
	for i := all.n - 1; i >= 0; i-- {
		ways = s.appendWays(ways, n, p, all.list[i])
	}
	for _, way := range ways {
		if end := s.match(n, way); end != noMatch {
			return end
		}
	}
	// Without this, a run of backslashes in a secret would take exponential time.
	if len(ways) > 1 {
		if s.forks++; s.forks == freeForks {
			s.deadEnds = map[progress]bool{}
		}
		if s.deadEnds != nil {
			s.deadEnds[p] = true
		}
	}
	return noMatch
}

// appendWays appends the progress that a reading allows.
func (s *search) appendWays(ways []progress, n *needle, p progress, r reading) []progress {
	if breaksLine(r.char) && n.wraps(p.k) {
		// One break only: a blank line ends an event, which must not be held.
		if p.lastGap == 0 || p.lastGap == '\r' && r.char == '\n' {
			ways = append(ways, progress{at: r.end, k: p.k, lastGap: r.char})
		}
		return ways
	}
	if c := byte(r.char); r.char <= unicode.MaxLatin1 && (n.accepts(p.k, c) || s.acceptsOtherCase(n, p.k, c)) {
		ways = append(ways, progress{at: r.end, k: p.k + 1})
	}
	if r.char >= utf8.RuneSelf && n.form == plainForm {
		if char, size := utf8.DecodeRune(n.symbols[p.k:]); char == r.char {
			ways = append(ways, progress{at: r.end, k: p.k + size})
		}
	}
	return ways
}
