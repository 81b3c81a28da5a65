package agentenv

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/lazy"
)

var (
	portableName = lazy.Regexp(`^[A-Za-z_]\w*$`)
	// plainValue needs no quotes in any format.
	plainValue = lazy.Regexp(`^[\w@%+=:,./-]*$`)
)

// Format writes vars sorted by name and ending in a newline, as "json" (one
// object), "shell" (export lines that are safe to eval) or "dotenv".
func Format(vars map[string]string, format string) (string, error) {
	switch format {
	case "json":
		if vars == nil {
			vars = map[string]string{}
		}
		object, err := json.Marshal(vars)
		return string(object) + "\n", err
	case "shell":
		return formatLines(vars, "export ", quoteForShell)
	case "dotenv":
		return formatLines(vars, "", quoteForDotenv)
	}
	return "", fmt.Errorf("unknown format %q: use json, shell or dotenv", format)
}

func formatLines(vars map[string]string, prefix string, quote func(string) (string, error)) (string, error) {
	var lines strings.Builder
	for _, name := range slices.Sorted(maps.Keys(vars)) {
		if !portableName().MatchString(name) {
			return "", fmt.Errorf("%q is not a variable name that a shell accepts", name)
		}
		value, err := quote(vars[name])
		if err != nil {
			return "", fmt.Errorf("the value of %s %w: use the json format", name, err)
		}
		fmt.Fprintf(&lines, "%s%s=%s\n", prefix, name, value)
	}
	return lines.String(), nil
}

func quoteForShell(value string) (string, error) {
	if strings.ContainsRune(value, 0) {
		return "", errors.New("holds a NUL byte")
	}
	return "'" + strings.ReplaceAll(value, "'", `'\''`) + "'", nil
}

// Readers of dotenv files disagree about escapes, so none is written.
func quoteForDotenv(value string) (string, error) {
	switch {
	case plainValue().MatchString(value):
		return value, nil
	case strings.ContainsAny(value, "\x00\r\n\\"):
		return "", errors.New("holds a backslash, line break or NUL byte, which dotenv readers treat differently")
	case !strings.Contains(value, "'"):
		return "'" + value + "'", nil
	case !strings.ContainsAny(value, `"$`):
		return `"` + value + `"`, nil
	}
	return "", errors.New(`holds ' together with " or $, which dotenv readers treat differently`)
}
