package secret

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/procura-broker/procura/internal/charset"
)

const (
	// Marker lets people, and a later run, tell a placeholder from a real token.
	Marker = "Procura0"

	minLength = 4
	maxLength = 16 << 10
)

// ErrPlaceholder means that a supposed credential is one of Procura's own placeholders.
var ErrPlaceholder = errors.New("it is a Procura placeholder, not a real credential")

// Clean trims a credential as it was typed, piped or stored, and refuses one that cannot be sent and scrubbed safely.
func Clean(typed Value) (Value, error) {
	text := strings.TrimSpace(charset.Decode(typed.Reveal()))
	switch {
	case text == "":
		return Value{}, errors.New("it is empty")
	case len(text) < minLength:
		return Value{}, fmt.Errorf("it is shorter than %d characters", minLength)
	case len(text) > maxLength:
		return Value{}, errors.New("it is longer than the limit of 16 KiB")
	case strings.ContainsFunc(text, unicode.IsControl):
		return Value{}, errors.New("it holds a line break or another control character")
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Cf, r) }):
		return Value{}, errors.New("it holds an invisible character, as text copied from a web page can")
	case strings.Contains(text, Marker):
		return Value{}, ErrPlaceholder
	}
	return New(text), nil
}
