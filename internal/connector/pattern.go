package connector

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/lazy"
)

// Path is a request's path as decoded segments, none of them empty.
type Path struct {
	Segments []string
	Slash    bool // it ends in a slash
}

// pattern is the path of a route.
type pattern struct {
	segments []segment
	slash    bool
}

// segment is literal text, with a parameter between each two pieces.
type segment struct {
	pieces  []string
	names   []string
	many    bool // its one parameter spans one or more segments
	anyCase bool // the pieces are in lower case, and match text in any
}

// Each parameter that spans segments multiplies the work of a match by the length of the path.
const maxSpanning = 2

var parameter = lazy.Regexp(`\{([\w-]+)(\.\.\.)?\}`)

func parsePattern(path string) (pattern, error) {
	rest, rooted := strings.CutPrefix(path, "/")
	if !rooted {
		return pattern{}, errors.New("the path must start with /")
	}
	var p pattern
	if rest == "" {
		return p, nil
	}
	if strings.Count(rest, "...}") > maxSpanning {
		return p, fmt.Errorf("at most %d parameters may span segments", maxSpanning)
	}
	rest, p.slash = strings.CutSuffix(rest, "/")
	for text := range strings.SplitSeq(rest, "/") {
		s, err := parseSegment(text)
		if err != nil {
			return p, err
		}
		p.segments = append(p.segments, s)
	}
	return p, nil
}

func parseSegment(text string) (segment, error) {
	if strings.Trim(text, ".") == "" {
		return segment{}, errors.New("the path has an empty or dot segment")
	}
	s := segment{pieces: []string{text}}
	if strings.Contains(text, "{") {
		s.pieces = parameter().Split(text, -1)
		for _, found := range parameter().FindAllStringSubmatch(text, -1) {
			s.names = append(s.names, found[1])
			s.many = s.many || found[2] != ""
		}
	}
	switch {
	case strings.ContainsFunc(strings.Join(s.pieces, ""), notLiteral):
		return s, fmt.Errorf("%q must be plain text and parameters such as {id} or {path...}, with no query, * or escape", text)
	case len(text) > 1 && text[0] == ':', text[0] == '<':
		return s, fmt.Errorf("%q would match only itself; write a parameter as {%s}", text, strings.Trim(text, ":<>"))
	case s.many && len(s.names) > 1, strings.Contains(text, "}{"):
		return s, fmt.Errorf("the parameters in %q cannot be told apart", text)
	}
	return s, nil
}

func notLiteral(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune(`{}?#%*\;`, r) }

// shape is the segment without its parameters' names.
func (s *segment) shape() string {
	if s.many {
		return strings.Join(s.pieces, "{...}")
	}
	return strings.Join(s.pieces, "{}")
}

func lowered(s segment) segment {
	s.pieces = slices.Clone(s.pieces)
	for i, piece := range s.pieces {
		s.pieces[i] = strings.ToLower(piece)
	}
	return s
}

func (p pattern) ignoreCase() {
	for i, s := range p.segments {
		p.segments[i] = lowered(s)
		p.segments[i].anyCase = true
	}
}

// spelling is text as the pieces are compared with it.
func (s *segment) spelling(text string) string {
	if s.anyCase {
		return lowerASCII(text)
	}
	return text
}

// lowerASCII leaves all other bytes alone, so the length stays the same.
func lowerASCII(text string) string {
	if !strings.ContainsFunc(text, isUpper) {
		return text
	}
	lower := []byte(text)
	for i, b := range lower {
		if isUpper(rune(b)) {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

func isUpper(r rune) bool { return 'A' <= r && r <= 'Z' }

// compare is negative if p is the more specific of two patterns that match one path, in the order of the trie.
func (p pattern) compare(q pattern) int {
	for i := range min(len(p.segments), len(q.segments)) {
		a, b := p.segments[i], q.segments[i]
		if len(a.names) == 0 || len(b.names) == 0 {
			if order := len(a.names) - len(b.names); order != 0 {
				return order
			}
		} else if order := bySpecificity(a, b); order != 0 {
			return order
		}
	}
	return len(q.segments) - len(p.segments)
}

// reach is how many of n segments s can take.
func (s *segment) reach(n int) int {
	if s.many {
		return n
	}
	return min(n, 1)
}

// fits reports whether s matches all of span.
func (s *segment) fits(span []string) bool {
	if len(s.names) == 1 && s.pieces[0] == "" && s.pieces[1] == "" {
		return true
	}
	if len(span) == 1 {
		return s.capture(span[0], nil)
	}
	return strings.HasPrefix(s.spelling(span[0]), s.pieces[0]) && strings.HasSuffix(s.spelling(span[len(span)-1]), s.pieces[1])
}

// capture matches text and, unless into is nil, stores the parameters there. No parameter is empty.
func (s *segment) capture(sent string, into map[string]string) bool {
	text, ok := strings.CutPrefix(s.spelling(sent), s.pieces[0])
	for i, name := range s.names {
		if !ok || text == "" {
			return false
		}
		next, end := s.pieces[i+1], 0
		if i == len(s.names)-1 {
			end = len(text) - len(next)
		} else {
			end = strings.Index(text[1:], next) + 1
		}
		if end <= 0 {
			return false
		}
		if into != nil {
			into[name] = sent[len(sent)-len(text):][:end]
		}
		text, ok = strings.CutPrefix(text[end:], next)
	}
	return ok && text == ""
}

// bind matches path exactly, in case and final slash, and returns the parameters.
func (p pattern) bind(path Path) (map[string]string, bool) {
	if n := len(p.segments); n > 0 && p.slash != path.Slash && (p.slash || p.segments[n-1].shape() != "{...}") {
		return nil, false
	}
	var values map[string]string
	ok := bind(p.segments, path.Segments, &values)
	return values, ok
}

func bind(want []segment, have []string, values *map[string]string) bool {
	if len(want) == 0 {
		return len(have) == 0
	}
	s := &want[0]
	if len(s.names) == 0 {
		return len(have) > 0 && s.spelling(have[0]) == s.pieces[0] && bind(want[1:], have[1:], values)
	}
	for n := 1; n <= s.reach(len(have)); n++ {
		if !s.fits(have[:n]) || !bind(want[1:], have[n:], values) {
			continue
		}
		if *values == nil {
			*values = map[string]string{}
		}
		return s.capture(strings.Join(have[:n], "/"), *values)
	}
	return false
}

// literalLead counts the segments before the first parameter.
func (p pattern) literalLead() int {
	if i := slices.IndexFunc(p.segments, func(s segment) bool { return len(s.names) > 0 }); i >= 0 {
		return i
	}
	return len(p.segments)
}

func (p pattern) names() (names []string) {
	for _, s := range p.segments {
		names = append(names, s.names...)
	}
	return names
}
