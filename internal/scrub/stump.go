package scrub

import "strings"

// A body that is cut short can end in most of the secret. Such a stump is known by the secret's first half alone,
// whatever follows that: were the rest compared too, an agent could learn it from echoes of its guesses, one byte at a time.

// minHalf keeps the first half from being guessed, or met by chance.
const minHalf = 16

// inStump holds the bytes of a stump. The others show that a word, a string or an event is complete.
var inStump = func() (in [256]bool) {
	for c := '!'; c <= '~'; c++ {
		in[c] = !strings.ContainsRune(`"'<>()[]{},`, c)
	}
	return in
}()

// stump returns where the text's last word has the first half of the secret, too near the end for all of it. With none, that is the text's length.
func (s *search) stump(p *pattern, from int) int {
	const widest = 2 // hex
	half, end := max(minHalf, len(p.secret)/2), len(s.text)
	start := end
	for from = max(from, end-widest*len(p.secret)); start > from && inStump[s.text[start-1]]; {
		start--
	}
	for last := end - half + 1; start < last && half < len(p.secret); start++ {
		if start = p.filter.start(s.text, start, last); start < last && s.isStump(p, start, half) {
			return start
		}
	}
	return end
}

func (s *search) isStump(p *pattern, start, half int) bool {
	for _, whole := range p.needles {
		head := whole
		head.symbols, head.looseLast = whole.symbols[:len(whole.symbols)*half/len(p.secret)], 0
		s.forks, s.deadEnds = 0, nil
		if end := s.match(&head, progress{at: start}); end != noMatch && s.endsWithin(end, len(whole.symbols)-len(head.symbols)) {
			return true
		}
	}
	return false
}

// endsWithin reports whether fewer than count characters are left. An escape that is not finished counts as none.
func (s *search) endsWithin(at, count int) bool {
	for s.starved = false; at < len(s.text) && count > 0; count-- {
		all := s.readAll(at, maxLayers)
		if at = all.deepest().end; s.starved {
			return true
		}
	}
	return count > 0
}
