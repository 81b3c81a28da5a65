package usage

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/when"
)

var (
	clockForm = lazy.Regexp(`^(\d\d?)(?:[:.h](\d\d))?h?([ap]m)?$`)
	dayForm   = lazy.Regexp(`^(\d{4}-\d\d-\d\d|today|yesterday|(mon|tues|wednes|thurs|fri|satur|sun)day)$`)
	dayNumber = lazy.Regexp(`^(\d\d?)(?:st|nd|rd|th)?$`)
	units     = map[string]time.Duration{"m": time.Minute, "h": time.Hour, "d": 24 * time.Hour, "w": 7 * 24 * time.Hour, "month": 30 * 24 * time.Hour}
	// dayParts are the hours that a part of the day covers.
	dayParts = map[string][2]int{"morning": {0, 12}, "afternoon": {12, 20}, "night": {18, 24}}
)

// clock is a time of day. Half is "am", "pm", or empty if the question does not say.
type clock struct {
	hour, minute int
	half         string
}

func (c clock) String() string {
	if c.half == "" || c.hour > 12 || c.hour == 0 {
		return fmt.Sprintf("%d:%02d", c.hour, c.minute)
	}
	return fmt.Sprintf("%d:%02d%s", c.hour, c.minute, c.half)
}

// timePhrase gathers what a question says about time.
type timePhrase struct {
	now    time.Time
	days   []string // as package when reads them
	clocks []clock
	part   string
	back   time.Duration
	// bound is "since" or "before", if one of them comes before the first day or time.
	bound string
}

// readTimes returns the period that words name, and those of them that it has not used.
func readTimes(words []word, now time.Time) (since, until time.Time, unread []string) {
	p := &timePhrase{now: now}
	var all []string
	for i := 0; i < len(words); {
		n := p.take(words[:i], words[i:])
		if n == 0 {
			unread, n = append(unread, words[i].typed), 1
		}
		for ; n > 0; n, i = n-1, i+1 {
			all = append(all, words[i].typed)
		}
	}
	since, until, err := p.period()
	switch {
	case err != nil:
		return time.Time{}, time.Time{}, all
	case len(p.days) > 1 || len(p.clocks) > 1:
	case p.bound == "since":
		until = time.Time{}
	case p.bound == "before":
		since, until = time.Time{}, since
	}
	return since, until, unread
}

// take reads the start of words, and says how many it has used.
func (p *timePhrase) take(before, words []word) int {
	at := func(i int) string {
		if i < len(words) {
			return words[i].means
		}
		return ""
	}
	first, introduced := at(0), len(before) > 0 && slices.Contains([]string{"at", "to"}, before[len(before)-1].means)
	unsaid := p.back == 0 && len(p.days) == 0 && len(p.clocks) == 0
	count, countErr := strconv.ParseUint(first, 10, 12)
	recent := slices.ContainsFunc(slices.Concat(before, words), func(w word) bool { return w.means == "last" })
	if date, n := p.date(at); n > 0 {
		return p.addDay(date) * n
	}
	switch _, isPart := dayParts[first]; {
	case first == "at", first == "to", first == "of", first == "last":
		if first == "last" && at(1) == "night" {
			p.addDay("yesterday")
		}
	case first == "since", first == "before":
		if unsaid {
			p.bound = first
		}
	case dayForm().MatchString(first):
		return p.addDay(first)
	case first == "anteayer":
		return p.addDay(p.now.AddDate(0, 0, -2).Format(time.DateOnly))
	case first == "anoche":
		p.part = "night"
		return p.addDay("yesterday")
	case isPart && p.part == "":
		p.part = first
	case (first == "am" || first == "pm") && len(p.clocks) > 0:
		p.clocks[len(p.clocks)-1].half = first
	case first == "h" && len(p.clocks) > 0: // a las 15 horas
	case units[first] > 0 && unsaid:
		p.back = units[first]
	case countErr == nil && count > 0 && units[at(1)] > 0 && unsaid && (recent || !introduced):
		p.back = time.Duration(count) * units[at(1)]
		return 2
	default:
		if back, err := when.Duration(first); err == nil && unsaid && (recent || !introduced) {
			p.back = back
			return 1
		}
		return p.addClock(first, introduced || len(p.days) > 0 || slices.Contains([]string{"am", "pm", "to"}, at(1)))
	}
	return 1
}

// date reads "january 5" or "5 de enero" as the latest such day.
func (p *timePhrase) date(at func(int) string) (string, int) {
	for _, form := range []struct {
		number, month string
		words         int
	}{{at(1), at(0), 2}, {at(0), at(1), 2}, {at(0), strings.TrimPrefix(at(1)+at(2), "of"), 3}} {
		number := dayNumber().FindStringSubmatch(form.number)
		if number == nil {
			continue
		}
		for year := p.now.Year(); year >= p.now.Year()-8; year-- {
			if t, err := time.ParseInLocation("2006 January 2", fmt.Sprint(year, " ", form.month, " ", number[1]), p.now.Location()); err == nil && !t.After(p.now) {
				return t.Format(time.DateOnly), form.words
			}
		}
	}
	return "", 0
}

func (p *timePhrase) addDay(day string) int {
	if len(p.days) == 2 || p.back > 0 {
		return 0
	}
	p.days = append(p.days, day)
	return 1
}

// addClock takes a bare number only where one is expected.
func (p *timePhrase) addClock(text string, expected bool) int {
	m := clockForm().FindStringSubmatch(text)
	if m == nil || m[1] == text && !expected || len(p.clocks) == 2 || p.back > 0 {
		return 0
	}
	// The pattern lets only digits through, and minutes that are left out read as 0.
	hour, _ := strconv.Atoi(m[1])
	minute, _ := strconv.Atoi(m[2])
	if hour > 23 || minute > 59 {
		return 0
	}
	p.clocks = append(p.clocks, clock{hour, minute, m[3]})
	return 1
}

// period is the hour from a time of day, the time between two, a part of a day, or whole days.
func (p *timePhrase) period() (since, until time.Time, err error) {
	if p.back > 0 {
		return p.now.Add(-p.back), time.Time{}, nil
	}
	from, to, ok := p.hours()
	if !ok {
		return since, until, nil
	}
	var days [2]string
	copy(days[:], p.days)
	if since, err = when.Parse(days[0]+" "+from, p.now); err != nil {
		return since, until, err
	}
	last := since
	if days[1] != "" {
		if last, err = when.Parse(days[1], p.now); err != nil {
			return since, until, err
		}
		if last.Before(since) && days[0] != days[1] { // from the weekday before that one
			if since, err = when.Parse(days[0]+" "+from, last); err != nil || last.Before(since) {
				return since, until, fmt.Errorf("%s is after %s", days[0], days[1])
			}
		}
	}
	if len(p.clocks) == 1 && days[1] == "" {
		return since, since.Add(time.Hour), nil
	}
	until, err = when.Parse(last.Format(time.DateOnly)+" "+to, p.now)
	if err == nil && (to == "" || !until.After(since)) {
		until, err = when.Parse(last.AddDate(0, 0, 1).Format(time.DateOnly)+" "+to, p.now)
	}
	return since, until, err
}

// hours returns the times of day at which the period starts and ends. An empty one is midnight.
func (p *timePhrase) hours() (from, to string, said bool) {
	if len(p.clocks) == 0 {
		part, ok := dayParts[p.part]
		if ok {
			from = clock{hour: part[0]}.String()
		}
		if ok && part[1] < 24 {
			to = clock{hour: part[1]}.String()
		}
		return from, to, ok || len(p.days) > 0
	}
	first, last := p.clocks[0], p.clocks[len(p.clocks)-1]
	last.half = cmp.Or(last.half, map[string]string{"morning": "am", "afternoon": "pm", "night": "pm"}[p.part])
	if first.half == "" && first.hour%12 <= last.hour%12 { // between 3 and 5 pm
		first.half = last.half
	}
	if len(p.clocks) > 1 {
		to = last.String()
	}
	return first.String(), to, true
}
