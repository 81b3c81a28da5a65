package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/procura-broker/procura/internal/lazy"
)

// source is the file that a Config came from, kept to point errors at lines.
type source struct {
	path  string
	lines map[string]int // by place
}

func place(keys []string) string { return strings.Join(keys, "\x00") }

// Blame adds to an error the file and line of the entry that keys lead to, or of the nearest one above it.
func (c *Config) Blame(err error, keys ...string) error {
	line := 0
	for depth := len(keys); depth > 0 && line == 0; depth-- {
		line = c.source.lines[place(keys[:depth])]
	}
	return c.source.errorOn(line, err, keys...)
}

// A URL that slipped out of its place turns up in a key or in another key's value.
var userAndPassword = lazy.Regexp(`://[^/:]*:.*@`)

// errorOn makes every error about the file's content. A line of 0 is unknown.
func (s source) errorOn(line int, err error, keys ...string) error {
	where, message := s.path, err.Error()
	if line > 0 {
		where = fmt.Sprintf("%s:%d", s.path, line)
	}
	if len(keys) > 0 {
		message = strings.Join(keys, ".") + ": " + message
	}
	return fmt.Errorf("%s: %s", where, userAndPassword().ReplaceAllLiteralString(message, "://[secret]@"))
}

// nameKey quotes a key, unless it could be a piece of a URL with a password.
func nameKey(key string) string {
	if strings.ContainsAny(key, "@/=") {
		return "key"
	}
	return fmt.Sprintf("key %q", key)
}

// cures are for the lines on which the parser's own words do not help. The first that matches counts.
var cures = []struct {
	line func() *regexp.Regexp
	cure string
}{
	{lazy.Regexp(`^ *\t`), "indent with spaces, since YAML allows no tabs there"},
	{lazy.Regexp(`[\s\[,{]\*([.:\s]|$)`), `a value that starts with * needs quotes, as in "*.example.org"`},
	{lazy.Regexp("^(```|~~~)"), "remove the Markdown fences"},
	{lazy.Regexp("\u00a0"), "replace the no-break spaces with plain ones"},
}

// explain turns the parser's error into one line with the cause and the cure.
func (s source) explain(err error, text []byte) error {
	syntax, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return s.errorOn(0, err)
	}
	message, cure := syntax.Message, "check the indentation, quotes and brackets here and on the line before"
	if from := syntax.ContextMark.Line; from > 0 && from < syntax.Mark.Line {
		message = fmt.Sprintf("%s, %s from line %d", message, syntax.ContextMsg, from)
	}
	if lines, n := strings.Split(string(text), "\n"), syntax.Mark.Line; 0 < n && n <= len(lines) {
		for _, c := range cures {
			// The parser often notices a mistake on the line after it.
			if slices.ContainsFunc(lines[max(0, n-2):n], c.line().MatchString) {
				cure = c.cure
				break
			}
		}
	}
	return s.errorOn(syntax.Mark.Line, fmt.Errorf("%s; %s", message, cure))
}
