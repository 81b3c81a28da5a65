package text

import (
	"errors"
	"strconv"
	"strings"
)

// ParseWhole reads a whole number as people type it: in decimal even after a zero, as 10_000, or as 12.0.
func ParseWhole(typed string) (int64, error) {
	digits := strings.ReplaceAll(strings.TrimSuffix(strings.TrimSpace(typed), ".0"), "_", "")
	n, err := strconv.ParseInt(digits, 10, 64)
	switch {
	case err == nil:
		return n, nil
	case strings.ContainsAny(digits, ".,"): // 1.000 is one or a thousand
		return 0, errors.New("write a whole number, with no point or comma")
	}
	return 0, errors.New("write a whole number")
}
