package dotenv

import (
	"iter"
	"strings"
	"unicode"

	"github.com/procura-broker/procura/internal/lazy"
)

// Loaders of .env files disagree on where a value ends, and none gives positions.
// This parser takes the longest reading, so that no loader's secret is cut short.

type kind int

const (
	assignment kind = iota
	comment
	stray
)

// part is a piece of a file. An assignment's value lacks its quotes; the others have no name.
type part struct {
	kind        kind
	name, value span
}

const quotes = "\"'`"

var (
	head = lazy.Regexp(`^(?:export[\s\p{Z}]+)?([\w.-]+)[\s\p{Z}]*(?:=|:)`)
	// statement is a line of shell, a section's title, or a name that Docker passes on from the environment.
	statement  = lazy.Regexp(`^(if|then|elif|else|fi|for|while|do|done|case|esac|set|unset|export|source|\.)(\s|;|$)`, `^\[[\w .-]+\]$`, `^[A-Z]+(_[A-Z0-9]+)*$`)
	loneWord   = lazy.Regexp(`^[^\s=]*[A-Za-z0-9][^\s=]{3,}=*$`)
	base64Tail = lazy.Regexp(`^[A-Za-z0-9+/]*([a-z][A-Za-z0-9+/]*=|==)$`)
)

func isStatement(line string) bool {
	return statement().MatchString(line) && (!loneWord().MatchString(line) || !looksRandom(line))
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

func trim(text string, s span) span {
	s.start = s.end - len(strings.TrimLeftFunc(s.of(text), isBlank))
	s.end = s.start + len(strings.TrimRightFunc(s.of(text), isBlank))
	return s
}

// upTo returns the place of the first of chars in s, or the end of s.
func upTo(text string, s span, chars string) int {
	if i := strings.IndexAny(s.of(text), chars); i >= 0 {
		return s.start + i
	}
	return s.end
}

func lineEnd(text string, from int) int { return upTo(text, span{from, len(text)}, "\r\n") }

// nextLine returns the first line after from that is not blank, trimmed. At the end of the text it is empty.
func nextLine(text string, from int) span {
	start := len(text) - len(strings.TrimLeftFunc(text[from:], isBlank))
	return trim(text, span{start, lineEnd(text, start)})
}

func parts(text string) iter.Seq[part] {
	return func(yield func(part) bool) {
		for line := nextLine(text, 0); line.start < len(text); {
			p, end := parsePart(text, line)
			if !yield(p) {
				return
			}
			line = nextLine(text, end)
		}
	}
}

func parsePart(text string, line span) (p part, end int) {
	if text[line.start] == '#' {
		// Comments in a row are one part, since a value of many lines can be commented out.
		for next := nextLine(text, line.end); strings.HasPrefix(next.of(text), "#"); next = nextLine(text, line.end) {
			line.end = next.end
		}
		return part{kind: comment, value: line}, line.end
	}
	match := head().FindStringSubmatchIndex(line.of(text))
	if match == nil || strings.HasPrefix(text[line.start+match[3]:], "://") {
		return part{kind: stray, value: line}, line.end
	}
	name := span{line.start + match[2], line.start + match[3]}
	value := firstValue(text, span{line.start + match[1], line.end})
	if value.start < value.end && secretByName(name.of(text), unquote(text, value).of(text)) {
		value.end = continued(text, value)
	}
	return part{assignment, name, unquote(text, value)}, value.end
}

// firstValue returns the value that starts in rest, with its quotes. It runs to a comment or the end
// of the line, which for a quoted value is the line of the closing quote.
func firstValue(text string, rest span) span {
	value := trim(text, rest)
	if value.start < value.end && strings.IndexByte(quotes, text[value.start]) >= 0 {
		if closing, found := closingQuote(text, span{value.start + 1, len(text)}, text[value.start:value.start+1]); found {
			rest = span{closing, lineEnd(text, closing)}
		}
	}
	for i := rest.start + 1; i < rest.end; i++ {
		if text[i] == '#' && (text[i-1] == ' ' || text[i-1] == '\t') {
			rest.end = i
		}
	}
	return trim(text, span{value.start, max(value.start, rest.end)})
}

// closingQuote finds the first quote in s that no backslash escapes.
func closingQuote(text string, s span, quote string) (at int, found bool) {
	for i := s.start; i < s.end; i++ {
		if strings.HasPrefix(text[i:s.end], quote) {
			return i, true
		}
		if text[i] == '\\' {
			i++
		}
	}
	return s.end, false
}

// unquote drops the quotes of a value that is one quoted string and nothing more.
func unquote(text string, s span) span {
	if s.end-s.start < 2 || strings.IndexByte(quotes, text[s.start]) < 0 {
		return s
	}
	if at, found := closingQuote(text, span{s.start + 1, s.end}, text[s.start:s.start+1]); found && at == s.end-1 {
		return span{s.start + 1, s.end - 1}
	}
	return s
}

// continued returns the end of a secret that goes on over the next lines without proper quotes:
// after a backslash, as a YAML block, or as lines that mean nothing by themselves.
func continued(text string, value span) int {
	if unquote(text, value) != value {
		return value.end
	}
	block := value.end-value.start <= 2 && strings.IndexByte("|>", text[value.start]) >= 0
	for end := value.end; ; {
		next := nextLine(text, end)
		line := next.of(text)
		switch {
		case line == "":
			return end
		case text[end-1] == '\\' && strings.Count(text[end:next.start], "\n") == 1:
		case block && (text[next.start-1] == ' ' || text[next.start-1] == '\t'):
		case end > value.end && base64Tail().MatchString(line):
		case line[0] == '#' || isStatement(line) || head().MatchString(line):
			return end
		}
		end = next.end
	}
}
