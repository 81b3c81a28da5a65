package publish

import (
	"context"
	"errors"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/mcpwire"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/skills"
)

// The limits on a request's body and on a backend's reply.
const (
	MaxRequest = 1 << 20
	MaxOutput  = 4 << 20
)

// What an invocation is refused for, beside a broker.Refused and a *skills.Error.
var (
	ErrBusy     = errors.New("the skill has as many executions under way as it may")
	ErrFull     = errors.New("the skill has reached its limit of stored results")
	errStopping = errors.New("the broker is stopping")
)

// Invocation is a request that fits its skill.
type Invocation struct {
	skill *Skill
	// inputs are the caller's, and work is what the backend gets.
	inputs, work []byte
	timeout      time.Duration
	// Awaited says that the caller waits for the result, and gets a receipt only after Keep.
	Awaited bool
}

// Prepare checks the body of a request. Its error is a *skills.Error.
func (s *Skill) Prepare(body []byte) (*Invocation, error) {
	r, err := skills.ParseRequest(body)
	if err != nil {
		return nil, err
	}
	if r.SkillID != s.ID {
		return nil, invalid("/skill_id", s.ID, r.SkillID, "must be the ID of the skill at this URL")
	}
	in := &Invocation{skill: s, timeout: s.Timeout}
	if c := r.Context; c != nil && c.TimeoutMS > 0 && c.TimeoutMS < s.Endpoint.TimeoutMS {
		in.timeout = time.Duration(max(1, c.TimeoutMS)) * time.Millisecond
	}
	if in.inputs, err = s.checker.Inputs(r.Inputs); err != nil {
		return nil, err
	}
	if in.work, err = s.complete(in.inputs); err != nil {
		return nil, err
	}
	return in, s.backend.check(in.work)
}

func invalid(field, expected, actual, message string) error {
	return skills.Invalid("request", skills.Violation{Field: field, Expected: expected, Actual: actual, Message: message})
}

// complete adds the values that the file fixes, and checks the inputs of a skill that declares none.
func (s *Skill) complete(inputs []byte) ([]byte, error) {
	if len(s.Inputs) > 0 && len(s.with) == 0 {
		return inputs, nil
	}
	all, _ := mcpwire.Decode[mcpwire.Object](inputs)
	if len(s.Inputs) == 0 && !s.takesAny && len(all) > 0 {
		return nil, invalid("/inputs", "{}", "object", "must be empty, as this skill has no inputs")
	}
	for name, value := range s.with {
		all[name] = mcpwire.Value(value)
	}
	if _, twice := all.Twin(); twice {
		return nil, invalid("/inputs", "distinct names", "object", "has a name that differs from another only in letter case")
	}
	if len(s.with) == 0 {
		return inputs, nil
	}
	return mcpwire.Encode(all), nil
}

// Replayed returns the execution that the caller's signed body has started before, or store.ErrNotFound. Only its Receipt may be used.
func (s *Service) Replayed(ctx context.Context, c Caller, skill *Skill) (*Execution, error) {
	if c.Signature == "" {
		return nil, store.ErrNotFound
	}
	id, err := s.DB.SignedExecution(ctx, c.Key.ID, c.Signature)
	return &Execution{id: id, skill: skill.ID}, err
}

// job is an execution while it is under way.
type job struct {
	*Service
	*Invocation
	execution *Execution
	row       store.Execution
	caller    *run.Run
	permit    *broker.Permit
}

// Invoke has the broker judge an invocation, stores it and starts it. The context is the request's: the execution outlives it.
// Unless it has started one, the execution is that of an earlier request with the same signature, as from Replayed.
func (s *Service) Invoke(ctx context.Context, c Caller, in *Invocation) (_ *Execution, started bool, _ error) {
	s.gate.RLock()
	stopping := s.life.Err() != nil
	if !stopping {
		s.working.Add(1)
	}
	s.gate.RUnlock()
	if stopping {
		return nil, false, errStopping
	}
	if err := s.ledger.reserve(in.skill); err != nil {
		s.working.Done()
		return nil, false, err
	}
	j := &job{Service: s, Invocation: in}
	accepted, err := j.accept(ctx, c)
	if err != nil || accepted != j.execution {
		s.ledger.count(in.skill.ID, Load{Running: -1})
		s.working.Done()
		return accepted, false, err
	}
	go j.run()
	return accepted, true, nil
}

func (j *job) operation(method string) broker.Operation {
	return broker.Operation{Kind: audit.Skill, Service: j.skill.service, To: j.Origin, Permission: j.skill.Permission, Method: method, Name: j.skill.ID, Input: j.inputs}
}

// accept returns the job's execution, or an earlier one with the same signature.
func (j *job) accept(ctx context.Context, c Caller) (_ *Execution, err error) {
	if j.caller, err = j.runOf(ctx, c, j.skill); err != nil {
		return nil, err
	}
	if j.permit, err = j.Broker.Admit(ctx, j.caller, j.operation("invoke")); err != nil {
		return nil, err
	}
	now := time.Now()
	e := &Execution{id: newID(now), skill: j.skill.ID, caller: c.ID(), done: make(chan struct{})}
	j.execution, j.row = e, store.Execution{ID: e.id, Skill: e.skill, Caller: e.caller, Agent: j.caller.Agent, Status: string(skills.Accepted), Updated: now}
	j.ledger.begun(e)
	first := e.id
	switch err = j.claim(); {
	case err != nil:
	case c.Signature != "":
		first, err = j.DB.AddSignedExecution(j.life, c.Key.ID, c.Signature, j.row)
	case j.Awaited && j.skill.Need.Effect == connector.Read:
		e.unstored = new(j.row) // most end in time, and are then stored once
	default:
		err = j.ledger.put(j.row)
	}
	switch {
	case errors.Is(err, ErrBusy):
		j.permit.Finish("nothing was started: " + err.Error())
	case err != nil:
		j.permit.Finish("the execution cannot be stored, and was not started")
	case first != e.id:
		j.permit.Finish("a replay, which started nothing")
	default:
		return e, nil
	}
	j.release()
	j.ledger.forget(e)
	return &Execution{id: first, skill: e.skill}, err
}

// Keep sees that an execution which was awaited in vain is stored.
func (s *Service) Keep(e *Execution) error {
	e.storing.Lock()
	defer e.storing.Unlock()
	if e.unstored == nil {
		return nil
	}
	return s.ledger.put(*e.unstored)
}
