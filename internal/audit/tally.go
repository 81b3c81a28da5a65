package audit

import (
	"bytes"
	"encoding/json"
	"iter"
	"strconv"

	"github.com/procura-broker/procura/internal/store"
)

// TallyStep is the span, in seconds, within which a Tally merges events. It divides a minute.
const TallyStep = 5

// Tally counts the events of consecutive rows by their gist. It decodes each gist once and no event,
// so that it can keep up with the writer at little cost; see BenchmarkTally.
type Tally struct {
	// The tally covers the rows whose IDs are above After, up to Last.
	After, Last int64

	groups map[rowKey]map[string]*counts
	size   int
	gist   []byte // scratch space
}

type counts struct{ first, last, n int64 }

// Sum stands for the events of one actor, within one TallyStep, that have the same gist.
type Sum struct {
	// Event has the actor, kind, connector, permissions, decision, auth and billable, and the host of an
	// allowed call that needed permissions and no connector. Its Count is the total, with floods counted in full.
	Event
	// First and Last are Unix seconds.
	First, Last int64
}

// NewTally returns an empty tally that starts past a row.
func NewTally(after int64) *Tally {
	return &Tally{After: after, Last: after, groups: map[rowKey]map[string]*counts{}}
}

// Len is the number of sums.
func (t *Tally) Len() int { return t.size }

// Add counts the next row.
func (t *Tally) Add(row *store.AuditRow) {
	if t.Last = row.ID; len(row.Events) == 0 {
		return
	}
	step := row.Second - row.Second%TallyStep
	group := t.groups[rowKey{step, string(row.Actor)}]
	if group == nil {
		group = map[string]*counts{}
		t.groups[rowKey{step, string(row.Actor)}] = group
	}
	for line := range bytes.Lines(row.Events) {
		var n int64
		t.gist, n = appendGist(t.gist[:0], line)
		c := group[string(t.gist)]
		if c == nil {
			c = &counts{first: row.Second, last: row.Second}
			group[string(t.gist)] = c
			t.size++
		}
		c.first, c.last, c.n = min(c.first, row.Second), max(c.last, row.Second), c.n+n
	}
}

// Sums yields the sums in no order. It passes over damaged records, which are for Verify to report.
func (t *Tally) Sums() iter.Seq[Sum] {
	return func(yield func(Sum) bool) {
		actors, gists := map[string]*Actor{}, map[string]*Event{}
		for key, group := range t.groups {
			actor := decodeOnce(actors, key.actor)
			for gist, c := range group {
				event := decodeOnce(gists, gist)
				if actor == nil || event == nil {
					continue
				}
				sum := Sum{Event: *event, First: c.first, Last: c.last}
				if sum.Actor, sum.Count = *actor, c.n; !yield(sum) {
					return
				}
			}
		}
	}
}

func decodeOnce[T any](known map[string]*T, text string) *T {
	value, ok := known[text]
	if !ok {
		if value = new(T); json.Unmarshal([]byte(text), value) != nil {
			value = nil
		}
		known[text] = value
	}
	return value
}

// appendGist appends a line that appendEvent wrote, cut down to what a Sum keeps, and returns how many events it stands for.
func appendGist(b, line []byte) (_ []byte, n int64) {
	var host []byte
	var connector, permissions, allowed bool
	b, n = append(b, '{'), 1
	for at := 1; at < len(line) && line[at] == '"'; {
		colon := stringEnd(line, at)
		end := valueEnd(line, colon+1)
		if end >= len(line) {
			break
		}
		member, value, keep := line[at:end], line[colon+1:end], true
		switch string(line[at:colon]) {
		case `"kind"`, `"auth"`, `"billable"`:
		case `"connector"`:
			connector = true
		case `"permissions"`:
			permissions = true
		case `"decision"`:
			allowed = string(value) == `"allow"`
		case `"host"`:
			host, keep = member, false
		case `"count"`:
			n, _ = strconv.ParseInt(string(value), 10, 64)
			keep = false
		default:
			keep = false
		}
		if keep {
			b = append(append(b, member...), ',')
		}
		at = end + 1
	}
	if allowed && permissions && !connector {
		b = append(b, host...)
	}
	return closeWith(b, '}'), n
}

// stringEnd returns the position just past the string that starts at start, or the length of a damaged line.
func stringEnd(line []byte, start int) int {
	for at := start + 1; ; at++ {
		quote := bytes.IndexByte(line[at:], '"')
		if quote < 0 {
			return len(line)
		}
		at += quote
		backslashes := 0
		for line[at-1-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return at + 1
		}
	}
}

// valueEnd returns the position of the comma or brace that follows the value at start. Lists and objects do not nest.
func valueEnd(line []byte, at int) int {
	for inside := false; at < len(line); {
		switch c := line[at]; {
		case c == '"':
			at = stringEnd(line, at)
			continue
		case !inside && (c == ',' || c == '}'):
			return at
		case c == '[', c == '{', c == ']', c == '}':
			inside = !inside
		}
		at++
	}
	return at
}

// Observe has the writer call observer with the rows of each of its batches, in order, before End counts them. The rows are
// valid only during the call. Rows of a commit that seemed to fail are left out. It returns the ID of the last row so far.
func (l *Log) Observe(observer func([]store.AuditRow)) int64 {
	l.observer.Store(&observer)
	return l.LastRow()
}
