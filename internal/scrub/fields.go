package scrub

import (
	"io"
	"slices"
	"strings"
)

// BlankFields empties the string value of each JSON member with one of these names, at any depth.
// A name that ends in ".*" stands for the members, at any depth, of the object or array of that name.
// It goes by the text and not by its structure, so it also works on JSON inside a script, as JSONP is.
// Spaces follow the empty string, so the length stays true, and nothing is held back.
func BlankFields(source io.Reader, names []string) io.Reader {
	if len(names) == 0 {
		return source
	}
	b := &blanker{source: source, names: names}
	for _, name := range names {
		b.longest = max(b.longest, len(name))
		if object, ok := strings.CutSuffix(name, ".*"); ok {
			b.objects = append(b.objects, object)
		}
	}
	return b
}

type blankerState uint8

const (
	seekingName blankerState = iota
	seekingColon
	seekingValue
	seekingMember
	inObject
	inKey
	inKeyEscape
	inValue
	inEscape
)

type blanker struct {
	source  io.Reader
	names   []string
	objects []string
	longest int

	state blankerState
	after blankerState // the value that is being emptied
	word  []byte       // since the last quote, up to a byte more than the longest name
	depth int          // of the brackets that are open in a named object
	fill  byte         // takes the place of the value's next byte

	ofString, ofObject bool // what the last name stands for, which can be both
}

func (b *blanker) Read(p []byte) (int, error) {
	n, err := b.source.Read(p)
	for i, c := range p[:n] {
		switch {
		case b.state >= inValue:
			p[i] = b.blank(c)
		case b.state >= inObject:
			b.passObject(c)
		case b.state != seekingName && b.follows(c):
		case c == '"':
			b.ofString, b.ofObject = slices.Contains(b.names, string(b.word)), slices.Contains(b.objects, string(b.word))
			if b.ofString || b.ofObject {
				b.state = seekingColon
			}
			b.word = b.word[:0]
		case len(b.word) <= b.longest:
			b.word = append(b.word, c)
		}
	}
	return n, err
}

// follows reports whether c leads on from a name to a string, and gives that name up if not.
func (b *blanker) follows(c byte) bool {
	switch {
	case c == ' ', c == '\t', c == '\r', c == '\n':
	case c == ':' && b.state == seekingColon:
		b.state = seekingValue
	case c == '"' && b.state == seekingValue && b.ofString:
		b.state, b.after, b.fill = inValue, seekingName, '"'
	case (c == '{' || c == '[') && b.state == seekingValue && b.ofObject:
		b.state, b.depth = inObject, 1
	case c == '"' && b.state == seekingMember:
		b.state, b.after, b.fill = inValue, inObject, '"'
	case b.state == seekingMember: // not a string
		b.state = inObject
		b.passObject(c)
	default:
		b.state = seekingName
	}
	return b.state != seekingName
}

// passObject goes over the keys of an object whose values are emptied.
func (b *blanker) passObject(c byte) {
	switch {
	case b.state == inKeyEscape, b.state == inObject && c == '"':
		b.state = inKey
	case b.state == inKey && c == '\\':
		b.state = inKeyEscape
	case b.state == inKey && c == '"':
		b.state = inObject
	case b.state == inObject && c == ':':
		b.state = seekingMember
	case b.state == inObject && (c == '{' || c == '['):
		b.depth++
	case b.state == inObject && (c == '}' || c == ']'):
		if b.depth--; b.depth == 0 {
			b.state = seekingName
		}
	}
}

func (b *blanker) blank(c byte) (replacement byte) {
	switch {
	case c == '\n': // no JSON string has one, so this is other text
		b.state = seekingName
		return c
	case b.state == inEscape:
		b.state = inValue
	case c == '\\':
		b.state = inEscape
	case c == '"':
		b.state = b.after
	}
	replacement, b.fill = b.fill, ' '
	return replacement
}
