package publish

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/skills"
)

const (
	// Retention is how long an execution can be read, from when it was accepted.
	Retention = 24 * time.Hour

	idPrefix, idTimeDigits = "exec_", 12
	sealedReplies          = "skill reply"
	sealedFaults           = "skill fault"
	timeLayout             = "2006-01-02T15:04:05.000Z"
)

// firstID sorts before the ID of every execution from a time on.
func firstID(t time.Time) string { return fmt.Sprintf("%s%0*x", idPrefix, idTimeDigits, t.UnixMilli()) }

// newID has 130 random bits.
func newID(t time.Time) string { return firstID(t) + rand.Text() }

func createdAt(id string) time.Time {
	millis, _ := strconv.ParseInt(id[len(idPrefix):][:idTimeDigits], 16, 64)
	return time.UnixMilli(millis)
}

// Execution is an invocation that was accepted. It is safe for concurrent use.
type Execution struct {
	id, skill, caller string
	// began is when its backend did, in Unix milliseconds.
	began atomic.Int64
	// done is closed once reply is set and stored.
	done  chan struct{}
	reply []byte
	// elsewhere is true for a look at one that another replica works on.
	elsewhere bool
	// unstored is its row while the database has none.
	unstored *store.Execution
	storing  sync.Mutex
}

func (e *Execution) document(status skills.Status, updated time.Time) skills.Execution {
	d := skills.Execution{ID: e.id, Status: status, SkillID: e.skill, Timestamps: skills.Timestamps{
		CreatedAt: createdAt(e.id).UTC().Format(timeLayout), UpdatedAt: updated.UTC().Format(timeLayout),
	}}
	if status.Final() {
		d.Timestamps.CompletedAt = d.Timestamps.UpdatedAt
	}
	return d
}

func encode(d skills.Execution) []byte {
	text, _ := json.Marshal(d) // plain values
	return text
}

// Receipt is the reply to the invocation. It is the same whenever it is asked for.
func (e *Execution) Receipt() []byte { return encode(e.document(skills.Accepted, createdAt(e.id))) }

// Await returns the execution's state once it is final, or as it is after a wait.
func (e *Execution) Await(ctx context.Context, wait time.Duration) (reply []byte, final bool) {
	if wait > 0 {
		timer := time.NewTimer(wait)
		defer timer.Stop()
		select {
		case <-e.done:
		case <-timer.C:
		case <-ctx.Done():
		}
	}
	select {
	case <-e.done:
		return e.reply, true
	default:
	}
	if began := e.began.Load(); began != 0 {
		return encode(e.document(skills.Running, time.UnixMilli(began))), false
	}
	return e.Receipt(), false
}

func (s *Service) find(ctx context.Context, c Caller, skill *Skill, id string) (*Execution, error) {
	e := s.ledger.find(id)
	if e == nil && skills.IsPortableID(id) {
		var err error
		if e, err = s.read(ctx, id); err != nil {
			return nil, err
		}
	}
	if e == nil || e.skill != skill.ID || e.caller != c.ID() || time.Since(createdAt(id)) > Retention {
		return nil, store.ErrNotFound
	}
	return e, nil
}

// read returns a stored execution that is not under way here.
func (s *Service) read(ctx context.Context, id string) (*Execution, error) {
	row, err := s.DB.Execution(ctx, id)
	if err != nil {
		return nil, err
	}
	if row.Reply == nil {
		if claim, err := s.settle(row); err != nil {
			return nil, err
		} else if claim != nil {
			e := &Execution{id: row.ID, skill: row.Skill, caller: row.Caller, elsewhere: true}
			e.began.Store(max(claim.Began.UnixMilli(), 0))
			return e, nil
		}
		if row, err = s.DB.Execution(ctx, row.ID); err != nil {
			return nil, err
		}
	}
	reply, err := s.Vault.Unseal(sealedReplies, row.ID+" "+row.Caller, row.Reply)
	e := &Execution{id: row.ID, skill: row.Skill, caller: row.Caller, reply: []byte(reply.Reveal()), done: make(chan struct{})}
	close(e.done)
	return e, err
}

// outcome is how an execution ends.
type outcome struct {
	output json.RawMessage
	// failure is for the caller, and fault for the provider's people.
	failure *skills.Error
	fault   string
}

func failed(message, fault string) outcome {
	return outcome{failure: &skills.Error{Code: skills.CodeFailed, Message: message}, fault: fault}
}

func interrupted() outcome {
	o := failed("The provider stopped before the skill had finished. It may have had its effect, and it was not run again.", "the broker stopped")
	o.failure.Details = &skills.Details{Reason: "interrupted"}
	return o
}

// conclude turns the row of an accepted execution into that of its end, and returns the final reply.
func (s *Service) conclude(row *store.Execution, o outcome) []byte {
	status := skills.Completed
	if o.failure != nil {
		if status = skills.Failed; o.failure.Code == skills.CodeTimeout {
			status = skills.TimedOut
		}
		row.Fault = s.Vault.Seal(sealedFaults, row.ID, secret.New(o.fault))
	}
	row.Status, row.Updated = string(status), time.Now()
	d := (&Execution{id: row.ID, skill: row.Skill}).document(status, row.Updated)
	d.Error = o.failure
	reply := encode(d)
	if o.output != nil {
		// It has been checked, and the encoder would go through all of it again.
		reply = slices.Concat(reply[:len(reply)-1], []byte(`,"output":`), bytes.TrimSpace(o.output), []byte("}"))
	}
	row.Reply = s.Vault.Seal(sealedReplies, row.ID+" "+row.Caller, secret.New(string(reply)))
	return reply
}

// settle fails an execution that nothing is working on any more, or returns the claim of the replica that is.
func (s *Service) settle(row store.Execution) (*store.SkillClaim, error) {
	claims, err := s.claims(s.life, store.SkillClaim{Execution: row.ID})
	if claim, ok := claims[row.ID]; ok || err != nil {
		return &claim, err
	}
	s.settling.Lock() // a commit takes each execution once
	defer s.settling.Unlock()
	s.conclude(&row, interrupted())
	if err := s.ledger.put(row); err != nil {
		return nil, err
	}
	// An end is stored once, and whoever stored it records it.
	if stored, err := s.DB.Execution(s.life, row.ID); err != nil || !bytes.Equal(stored.Reply, row.Reply) {
		return nil, err
	}
	event := audit.Change(audit.Actor{Agent: row.Agent}, "skill.interrupted")
	event.Connector, event.Permissions, event.Arguments = connector.SkillsName, []string{row.Skill}, map[string]string{"execution": row.ID}
	return nil, s.Log.Record(event, audit.Committed)
}

// Summary describes an execution to the provider's people. It has neither inputs nor output.
type Summary struct {
	ID      string        `json:"id"`
	Skill   string        `json:"skill"`
	Agent   string        `json:"agent"`
	Status  skills.Status `json:"status"`
	Created time.Time     `json:"created"`
	Updated time.Time     `json:"updated"`
	// Fault says why it did not complete.
	Fault string `json:"fault,omitempty"`
}

// Newest lists the last executions of a skill, or of all.
func (s *Service) Newest(ctx context.Context, skill string, limit int) ([]Summary, error) {
	rows, err := s.DB.NewestExecutions(ctx, skill, limit)
	claims, claimsErr := s.claims(ctx, store.SkillClaim{Skill: skill})
	list, err := make([]Summary, len(rows)), errors.Join(err, claimsErr)
	for i, row := range rows {
		list[i] = Summary{ID: row.ID, Skill: row.Skill, Agent: row.Agent, Status: skills.Status(row.Status), Created: createdAt(row.ID), Updated: row.Updated}
		if e := s.ledger.find(row.ID); (e != nil && e.began.Load() != 0 || !claims[row.ID].Began.IsZero()) && !list[i].Status.Final() {
			list[i].Status = skills.Running
		}
		if len(row.Fault) > 0 {
			fault, damage := s.Vault.Unseal(sealedFaults, row.ID, row.Fault)
			list[i].Fault, err = fault.Reveal(), errors.Join(err, damage)
		}
	}
	return list, err
}
