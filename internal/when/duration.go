package when

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/lazy"
)

const termPattern = `(\d+(?:\.\d+)?) ?([A-Za-z]+) ?`

var (
	term  = lazy.Regexp(termPattern)
	terms = lazy.Regexp(`^(?:` + termPattern + `)+$`)
)

// Duration reads a positive length of time, such as "90m", "1h30m" or "2 weeks". A day is 24 hours.
func Duration(text string) (time.Duration, error) {
	d, err := duration(tidy(text))
	if err != nil {
		return 0, fmt.Errorf("cannot read %.64q as a duration: %w; write it like 30s, 90m, 1h30m, 3d or 1w", text, err)
	}
	return d, nil
}

func duration(text string) (time.Duration, error) {
	if strings.HasPrefix(text, "-") {
		return 0, errors.New("it must be more than zero")
	}
	if !terms().MatchString(text) {
		return 0, errors.New("it needs a number and a unit")
	}
	var sum time.Duration
	for _, m := range term().FindAllStringSubmatch(text, -1) {
		base, factor, err := unit(m[2])
		if err != nil {
			return 0, err
		}
		d, err := time.ParseDuration(m[1] + base)
		if err != nil || d > (math.MaxInt64-sum)/factor {
			return 0, errors.New("it is over 292 years")
		}
		sum += d * factor
	}
	if sum == 0 {
		return 0, errors.New("it must be more than zero")
	}
	return sum, nil
}

// unit returns a unit as a multiple of one that time.ParseDuration knows.
func unit(name string) (base string, factor time.Duration, err error) {
	if name == "M" {
		return "", 0, errors.New("the unit M could be minutes or months")
	}
	switch strings.ToLower(name) {
	case "ms":
		return "ms", 1, nil
	case "s", "sec", "secs", "second", "seconds":
		return "s", 1, nil
	case "m", "min", "mins", "minute", "minutes":
		return "m", 1, nil
	case "h", "hr", "hrs", "hour", "hours":
		return "h", 1, nil
	case "d", "day", "days":
		return "h", 24, nil
	case "w", "week", "weeks":
		return "h", 7 * 24, nil
	case "mo", "month", "months", "y", "year", "years":
		return "", 0, errors.New("months and years vary in length")
	}
	return "", 0, fmt.Errorf("%.16q is not a unit", name)
}

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }
