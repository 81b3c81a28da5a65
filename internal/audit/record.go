package audit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

// Record is an event or an outcome as the log stores them: apart.
type Record struct {
	// Event holds, for an outcome, only the actor, the correlation ID, the outcome and the time of its commit.
	Event
	IsOutcome bool
	Row       int64
}

// MarshalJSON gives an event its usual form. An outcome names its event in outcome_of.
func (r Record) MarshalJSON() ([]byte, error) {
	if !r.IsOutcome {
		return json.Marshal(r.Event)
	}
	return json.Marshal(struct {
		Time time.Time `json:"time"`
		Of   string    `json:"outcome_of"`
		Actor
		Outcome
	}{r.Time, r.CorrelationID, r.Actor, r.Outcome})
}

// String is the record in one line for people. Like an event's, it is not yet safe for a terminal.
func (r Record) String() string {
	if !r.IsOutcome {
		return r.Event.String() + "  " + r.CorrelationID
	}
	return strings.TrimSpace(fmt.Sprintf("ended  %s  %d  %s", r.CorrelationID, r.Status, r.Error))
}

// eachRecord yields the events of a row and then its outcomes.
func eachRecord(row *store.AuditRow, yield func(Record) error) error {
	var actor Actor
	if err := json.Unmarshal(row.Actor, &actor); err != nil {
		return err
	}
	for line := range bytes.Lines(row.Events) {
		r := Record{Event: Event{Actor: actor}, Row: row.ID}
		r.Delegation = slices.Clone(actor.Delegation)
		if err := json.Unmarshal(line, &r.Event); err != nil {
			return err
		}
		if err := yield(r); err != nil {
			return err
		}
	}
	for line := range bytes.Lines(row.Outcomes) {
		r := Record{Event: Event{Time: time.UnixMilli(row.Written).UTC(), Actor: actor}, IsOutcome: true, Row: row.ID}
		id, outcome, _ := bytes.Cut(line, []byte("\t"))
		if err := json.Unmarshal(id, &r.CorrelationID); err != nil {
			return err
		}
		if err := json.Unmarshal(outcome, &r.Outcome); err != nil {
			return err
		}
		if err := yield(r); err != nil {
			return err
		}
	}
	return nil
}
