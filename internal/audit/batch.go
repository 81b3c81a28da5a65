package audit

import (
	"bytes"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/procura-broker/procura/internal/store"
)

const (
	maxKeyBytes   = 256
	maxSpareBytes = 1 << 20
	// orderedRows is how many rows a batch spends on keeping the order of events from different actors.
	orderedRows = 32
)

// batch gathers records for one commit. An outcome goes under the actor and second
// of its event, however late it comes, which is where a reader looks for it.
type batch struct {
	rows              []store.AuditRow
	index             map[rowKey]int // of the latest row
	recent            int            // the row used last, which is nearly always the next one too
	lastEvent         int            // the row of the latest event
	eventBytes        int
	waiting, outcomes int   // waiting counts the events whose callers wait for the commit
	page              *page // has the others, or is nil
}

type rowKey struct {
	second int64
	actor  string
}

func newBatch() *batch { return &batch{index: map[rowKey]int{}} }

// add appends an event, whose actor and line are encoded.
func (b *batch) add(e *Event, actor, line []byte) {
	row := b.row(e.Time.Unix(), actor, e.Agent, e.Run)
	if b.recent < b.lastEvent && len(b.rows) < orderedRows {
		row = b.newRow(e.Time.Unix(), actor, e.Agent, e.Run)
	}
	row.Events = append(row.Events, line...)
	b.eventBytes += len(line)
	b.lastEvent = b.recent
}

// row returns the latest row of an encoded actor and a second, which it adds if need be.
func (b *batch) row(second int64, actor []byte, agent, run string) *store.AuditRow {
	if b.recent < len(b.rows) {
		if row := &b.rows[b.recent]; row.Second == second && bytes.Equal(row.Actor, actor) {
			return row
		}
	}
	var found bool
	if b.recent, found = b.index[rowKey{second, string(actor)}]; !found {
		return b.newRow(second, actor, agent, run)
	}
	return &b.rows[b.recent]
}

func (b *batch) newRow(second int64, actor []byte, agent, run string) *store.AuditRow {
	b.recent = len(b.rows)
	b.index[rowKey{second, string(actor)}] = b.recent
	b.rows = slices.Grow(b.rows, 1)[:b.recent+1]
	row := &b.rows[b.recent]
	row.Second, row.Agent, row.Run = second, searchKey(agent), searchKey(run)
	row.Actor, row.Outcomes, row.Events = append(row.Actor[:0], actor...), row.Outcomes[:0], row.Events[:0]
	return row
}

// age is how long the first event in the journal has waited.
func (b *batch) age() time.Duration {
	if b.page == nil {
		return 0
	}
	return time.Since(b.page.began)
}

// takeOutcomes adds the outcomes of a batch whose events were refused.
func (b *batch) takeOutcomes(refused *batch) {
	for _, old := range refused.rows {
		if len(old.Outcomes) > 0 {
			row := b.row(old.Second, old.Actor, old.Agent, old.Run)
			row.Outcomes = append(row.Outcomes, old.Outcomes...)
		}
	}
}

// emptied returns an empty batch, which reuses the buffers of b unless they have grown large.
func (b *batch) emptied() *batch {
	size := 0
	for _, row := range b.rows[:cap(b.rows)] {
		size += cap(row.Actor) + cap(row.Outcomes) + cap(row.Events)
	}
	if size > maxSpareBytes {
		return newBatch()
	}
	clear(b.index)
	*b = batch{rows: b.rows[:0], index: b.index}
	return b
}

// searchKey makes a name fit for a PostgreSQL index: short, UTF-8 and without NUL.
// Names may share a key, so a reader also compares the actor.
func searchKey(name string) string {
	return shorten(strings.Map(func(r rune) rune {
		if r == 0 {
			return utf8.RuneError
		}
		return r
	}, name), maxKeyBytes)
}

func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "")
}
