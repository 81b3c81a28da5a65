// Package when reads the times and durations that people type on a command line.
package when

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/lazy"
)

const forms = `2024-01-31T15:00:00Z, "2024-01-31 15:00", 2024-01-31, 2h, "3 days ago", 3pm, "yesterday 9:30" or "tuesday 15:00"`

var (
	ago       = lazy.Regexp(`(?i) ago$`)
	localDate = lazy.Regexp(`^\d{1,2}[/.-]\d{1,2}(?:[/.-]\d{2,4})?(?: \d+:.*)?$|^\d+/`)
	dated     = lazy.Regexp(`^(\d{4}-\d\d-\d\d)(?:(?:t| at | )(.+?)(?: ?(z|utc|[+-]\d\d(?::?\d\d)?))?)?$`)
	named     = lazy.Regexp(`^(last )?([a-z]+)(?:(?: at | )(.+))?$`)
	timeOfDay = lazy.Regexp(`^(\d\d?)(?::(\d\d)(?::(\d\d(?:\.\d+)?))?)?(?: ?([ap]m))?$`)

	errUnknownForm = errors.New("it has no known form")
)

// Parse reads a moment: RFC 3339 or a shorter form of it, a [Duration] back from now, "now", or a
// day and a time of day. Without a zone it is in now's location, and a day alone is its start.
// A weekday or a time of day alone is the latest such moment that is not after now.
func Parse(text string, now time.Time) (time.Time, error) {
	t, err := parse(tidy(text), now)
	if err != nil {
		return time.Time{}, fmt.Errorf("cannot read %.64q as a time: %w; write it like %s", text, err, forms)
	}
	return t.In(now.Location()), nil
}

// Zoned reads a moment that is the same on every machine: a date, a time of day and a zone.
func Zoned(text string) (time.Time, error) {
	if m := dated().FindStringSubmatch(strings.ToLower(tidy(text))); m != nil && m[3] != "" {
		if t, err := onDate(m[1], m[2], m[3], nil); err == nil {
			return t, nil
		}
	}
	return time.Time{}, fmt.Errorf("%.64q is not a time with its zone, such as 2030-01-31T09:00:00Z", text)
}

func parse(text string, now time.Time) (time.Time, error) {
	lower := strings.ToLower(text)
	switch {
	case lower == "now":
		return now, nil
	case dated().MatchString(lower):
		m := dated().FindStringSubmatch(lower)
		return onDate(m[1], m[2], m[3], now.Location())
	case localDate().MatchString(lower):
		return time.Time{}, errors.New("the order of day and month is ambiguous")
	case timeOfDay().MatchString(lower):
		return latest(midnight(now), 1, lower, now)
	case named().MatchString(lower):
		m := named().FindStringSubmatch(lower)
		return onNamedDay(m[1] != "", m[2], m[3], now)
	case ago().MatchString(text), terms().MatchString(text):
		d, err := duration(ago().ReplaceAllString(text, ""))
		return now.Add(-d), err
	}
	return time.Time{}, errUnknownForm
}

func onDate(date, clock, zone string, loc *time.Location) (time.Time, error) {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return time.Time{}, fmt.Errorf("the calendar has no %s", date)
	}
	switch zone {
	case "":
	case "z", "utc":
		loc = time.UTC
	default:
		offset, err := time.Parse("-0700", (strings.Replace(zone, ":", "", 1) + "00")[:5])
		if err != nil {
			return time.Time{}, fmt.Errorf("%s is not an offset from UTC", zone)
		}
		_, seconds := offset.Zone()
		loc = time.FixedZone("", seconds)
	}
	return only(day, clock, loc)
}

func onNamedDay(last bool, name, clock string, now time.Time) (time.Time, error) {
	today := midnight(now)
	for back := range 7 {
		day := today.AddDate(0, 0, -back)
		if len(name) >= 3 && strings.HasPrefix(strings.ToLower(day.Weekday().String()), name) {
			return latest(day, 7, clock, now)
		}
	}
	if back := slices.Index([]string{"today", "yesterday"}, name); back >= 0 && !last {
		return only(today.AddDate(0, 0, -back), clock, now.Location())
	}
	return time.Time{}, fmt.Errorf("%.16q is not a weekday", name)
}

// midnight returns t's calendar day in UTC, where every day has 24 hours.
func midnight(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
}

// only returns the one moment on day at which clocks in loc show clock.
func only(day time.Time, clock string, loc *time.Location) (time.Time, error) {
	found, skipped, err := moments(day, clock, loc)
	switch {
	case err != nil:
		return time.Time{}, err
	case skipped:
		return time.Time{}, errSkipped(day, clock)
	case len(found) > 1:
		return time.Time{}, fmt.Errorf("the clocks go back, so it could be %s or %s", found[0].Format(time.RFC3339), found[1].Format(time.RFC3339))
	}
	return found[0], nil
}

// latest goes back from day, step days at a time, to a moment that shows clock and is not after now.
func latest(day time.Time, step int, clock string, now time.Time) (time.Time, error) {
	for ; ; day = day.AddDate(0, 0, -step) {
		found, skipped, err := moments(day, clock, now.Location())
		if err != nil {
			return time.Time{}, err
		}
		for _, t := range slices.Backward(found) {
			if t.After(now) {
				continue
			}
			if skipped {
				return time.Time{}, errSkipped(day, clock)
			}
			return t, nil
		}
	}
}

func errSkipped(day time.Time, clock string) error {
	return fmt.Errorf("the clocks go forward and skip %s on %s", clock, day.Format(time.DateOnly))
}

// moments returns, in order, when clocks in loc show clock on day: twice if they go back. If they
// skip it, it returns when they would have shown it. An empty clock is the day's first moment.
func moments(day time.Time, clock string, loc *time.Location) (found []time.Time, skipped bool, err error) {
	elapsed, err := sinceMidnight(cmp.Or(clock, "0:00"))
	if err != nil {
		return nil, false, err
	}
	wall := day.Add(elapsed)
	offsetAt := func(t time.Time) time.Duration {
		_, seconds := t.In(loc).Zone()
		return time.Duration(seconds) * time.Second
	}
	before, after := offsetAt(wall.AddDate(0, 0, -1)), offsetAt(wall.AddDate(0, 0, 1))
	for _, offset := range slices.Compact([]time.Duration{before, after}) {
		if t := wall.Add(-offset); offsetAt(t) == offset {
			found = append(found, t.In(loc))
		}
	}
	if found == nil {
		found, skipped = []time.Time{wall.Add(-before)}, true
	}
	if clock == "" {
		return found[:1], false, nil
	}
	return found, skipped, nil
}

func sinceMidnight(clock string) (time.Duration, error) {
	m := timeOfDay().FindStringSubmatch(clock)
	if m == nil {
		return 0, fmt.Errorf("%.32q is not a time of day", clock)
	}
	// The pattern lets only numbers through, and a part that is left out reads as 0.
	hour, _ := strconv.Atoi(m[1])
	minute, _ := strconv.Atoi(m[2])
	second, _ := time.ParseDuration(m[3] + "s")
	half := m[4]
	switch {
	case m[2] == "" && half == "":
		return 0, fmt.Errorf("%s alone is ambiguous: it needs a unit, minutes, or am or pm", clock)
	case hour > 23, minute > 59, second >= time.Minute, half != "" && (hour < 1 || hour > 12):
		return 0, fmt.Errorf("no clock shows %.32s", clock)
	case half == "am":
		hour %= 12
	case half == "pm":
		hour = hour%12 + 12
	}
	return time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute + second, nil
}
