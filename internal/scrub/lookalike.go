package scrub

import "strings"

// The agent sees where a stream is held up. Were only true beginnings of the secret held, echoes of its
// guesses would give it the secret byte by byte. So all is held that has the first few bytes, whatever follows them.

const (
	// headSize is how many bytes of the secret decide. They are mostly its public prefix.
	headSize = 4
	// charsPerByte is the most that a byte of the secret takes: two hex digits, each with CRLF.
	charsPerByte = 6
	// maxEscape is the most bytes that one mark can open.
	maxEscape = maxLayers * (maxEntity + len("&#x;"))
)

// lookalike returns where the text's last word begins like the secret, too near the end to tell. With none, that is the text's length.
func (s *search) lookalike(p *pattern, from int) int {
	end, reach := len(s.text), charsPerByte*len(p.secret)+maxEscape
	start, lastLine := s.lastWord(p, from, reach)
	for trimmed := false; start < end; {
		switch start = p.filter.start(s.text, start, end); {
		case !s.hasHead(p, start, start >= lastLine):
			start++
		case trimmed:
			return start
		default:
			start, trimmed = s.lastChars(start, reach), true
		}
	}
	return end
}

// lastWord returns where the word at the end starts, or enough of it for reach characters. It may be wrapped, as base64 is.
func (s *search) lastWord(p *pattern, from, reach int) (start, lastLine int) {
	for start = len(s.text); start > from && reach > 0; start, reach = start-1, reach-1 {
		c := s.text[start-1]
		switch {
		case inStump[c] || strings.IndexByte(p.secret, c) >= 0:
		case c == ' ' && strings.Contains(p.secret, "+"):
		case !breaksLine(rune(c)) || s.startsBlankLine(start-1):
			return start, lastLine
		default:
			lastLine = max(lastLine, start)
		}
		if isMark[c] {
			reach += maxEscape
		}
	}
	return start, lastLine
}

func (s *search) startsBlankLine(at int) bool {
	return at+1 < len(s.text) && breaksLine(rune(s.text[at+1])) && string(s.text[at:at+2]) != "\r\n"
}

// lastChars returns where the last count characters start, each escape being one.
func (s *search) lastChars(start, count int) int {
	after := func(at int) int {
		all := s.readAll(at, maxLayers)
		return all.deepest().end
	}
	for ahead := start; ahead < len(s.text); count-- {
		if ahead = after(ahead); count <= 0 {
			start = after(start)
		}
	}
	return start
}

// hasHead reports whether the secret's first bytes stand at start, in an encoding or, if plain is set, as they are.
func (s *search) hasHead(p *pattern, start int, plain bool) bool {
	for _, head := range p.needles {
		head.symbols, head.looseLast = head.symbols[:len(head.symbols)*min(headSize, len(p.secret))/len(p.secret)], 0
		s.forks, s.deadEnds = 0, nil
		if (plain || head.form != plainForm) && s.match(&head, progress{at: start}) != noMatch {
			return true
		}
	}
	return false
}
