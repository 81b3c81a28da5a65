// Package lazy puts off work that would otherwise slow the start of every command.
package lazy

import (
	"regexp"
	"strings"
	"sync"
)

// Regexp compiles, at its first use, an expression that matches any of the choices.
func Regexp(choices ...string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(strings.Join(choices, "|")) })
}
