package remoteskill

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/gateway"
	"github.com/procura-broker/procura/internal/jsonscan"
	"github.com/procura-broker/procura/internal/pin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/skills"
)

const (
	// MaxInputs is the most bytes in an invocation.
	MaxInputs = 1 << 20
	// confirmedFor is how long a descriptor is taken not to have changed.
	confirmedFor = time.Minute
)

// Call is a run's use of a skill.
type Call struct {
	Caller *run.Run
	Skill  *Skill
	skills.Invocation
	// ByPerson is set for what a person does by hand. It is recorded, but there is nobody else to ask.
	ByPerson bool
	// Memory counts the outcome, and so is to be closed only once that has been passed on.
	Memory *fair.Tab
}

func (k *Skill) room(memory *fair.Tab) room { return room{memory, len(k.Output.Schema) > 0} }

func (k *Skill) operation(method string) broker.Operation {
	to, _ := k.Source.Skills.Bound(k.Endpoint.URL)
	return broker.Operation{
		Kind: audit.Skill, Service: k.Source, To: to, Permission: k.Permission, Anonymous: k.Auth.Type == skills.AuthNone, Method: method, Name: k.ID,
	}
}

// Invoke waits for the outcome. An execution that has failed is returned with its error.
func (s *Service) Invoke(ctx context.Context, c Call) (*skills.Execution, error) {
	return s.invoke(ctx, c, (*skills.Client).Invoke)
}

// Start returns the provider's first reply, and lets the caller alone poll the execution.
func (s *Service) Start(ctx context.Context, c Call) (*skills.Execution, error) {
	e, err := s.invoke(ctx, c, (*skills.Client).Start)
	if err != nil {
		return nil, err
	}
	for i, template := range []string{c.Skill.Endpoint.StatusURL, c.Skill.Endpoint.ResultURL} {
		if template == "" {
			continue
		}
		poll := store.SkillPoll{Source: c.Skill.Source.Name, Skill: c.Skill.ID, Execution: e.ID, IsResult: i == 1}
		if err := s.DB.AllowSkillPoll(context.WithoutCancel(ctx), c.Caller.ID, Spelling(skills.ExecutionURL(template, e.ID)), poll, time.Now(), skills.MaxTimeout); err != nil {
			s.Broker.Logger.Error("cannot keep a skill's execution", "error", err)
			return nil, &skills.Error{Code: skills.CodeFailed, Message: "The execution has started, but Procura cannot keep track of it"}
		}
	}
	return e, nil
}

type clientMethod func(*skills.Client, context.Context, *skills.Descriptor, skills.Invocation) (*skills.Execution, error)

func (s *Service) invoke(ctx context.Context, c Call, method clientMethod) (e *skills.Execution, err error) {
	k, op := c.Skill, c.Skill.operation("invoke")
	if over, isOver := errors.AsType[*fair.Exceeded](c.Memory.Add(jsonscan.TreeSize(c.Inputs))); isOver {
		return nil, s.Broker.Decline(c.Caller, op, broker.Overdrawn(c.Caller, over))
	}
	if c.Inputs, err = k.Check(c.Inputs); err != nil {
		_ = s.Broker.Decline(c.Caller, op, broker.BadRequest("The inputs do not fit the skill's descriptor.")) // err says more
		return nil, err
	}
	if p := s.pinOf(k); p.Offered != "" && p.OfferedTo == c.Caller.User {
		return nil, s.Broker.Decline(c.Caller, op, k.withheld())
	}
	// The policy judges, and a person is shown, the inputs that are sent: those with the defaults filled in.
	op.Input, op.Upkeep, c.Safe = c.Inputs, c.ByPerson, k.Permission.Effect == connector.Read
	err = s.visit(ctx, c.Caller, op, k.room(c.Memory), func(v visit) (err error) {
		if err := s.confirm(v, k, c.Caller.User); err != nil {
			return err
		}
		e, err = method(v.client, v.ctx, k.Descriptor, c.Invocation)
		return v.returns(&e, err)
	})
	return e, err
}

// Check returns the inputs that would be sent.
func (k *Skill) Check(inputs skills.Object) (skills.Object, error) {
	if len(inputs) > MaxInputs {
		return nil, skills.Invalid("request", skills.Violation{Field: "/inputs", Expected: "at most 1 MiB", Message: "are longer than the limit of 1 MiB"})
	}
	checker, err := k.Checker()
	if err != nil {
		return nil, err
	}
	return checker.Inputs(inputs)
}

// returns takes an execution away if it is more than the run's claims let it read.
func (v visit) returns(e **skills.Execution, err error) error {
	if *e == nil {
		return err
	}
	tooLarge := v.permit.Returns(len((*e).Output))
	if tooLarge != nil {
		*e = nil
	}
	return cmp.Or(tooLarge, err)
}

func (k *Skill) withheld() *broker.Refusal {
	return &broker.Refusal{
		Status: http.StatusForbidden, Code: "definition_changed", Description: "The skill is withheld.",
		Message: fmt.Sprintf("The descriptor of %s has changed since it was approved, so the skill was not invoked. Ask your user to run `procura skill review %s`.", k.FullName(), k.Source.Name),
	}
}

// confirm checks that the provider still shows this credential the approved descriptor, and else offers the new one for review.
func (s *Service) confirm(v visit, k *Skill, person string) error {
	if at, ok := k.confirmed.Load(v.permit.Account()); ok && time.Since(at.(time.Time)) < confirmedFor && !s.IsWithheld(k) {
		return nil
	}
	present, err := v.describe(k.ID, k.DescriptorURL)
	if err != nil {
		return err
	}
	if present.JSON == k.pinned {
		k.confirmed.Store(v.permit.Account(), time.Now())
		return nil
	}
	source, shown := PinSource(k.Source.Name), []pin.Definition{present}
	for _, p := range s.Pins.Of(source) {
		if p.Offered != "" && p.Name != k.ID { // an offer that is not repeated is withdrawn
			shown = append(shown, pin.Definition{Name: p.Name, JSON: p.Offered, Suggested: p.Suggested})
		}
	}
	tell := func() { s.Announce(k.Source.Name) }
	return errors.Join(broker.Refused{Refusal: k.withheld()}, s.Pins.OfferAndTell(v.ctx, source, person, gateway.Skill, shown, tell))
}

// Poll reads a status or result URL of an execution that the run has started. To any other run there is no such execution.
// memory is as in a Call.
func (s *Service) Poll(ctx context.Context, caller *run.Run, address string, memory *fair.Tab) (e *skills.Execution, _ error) {
	poll, err := s.DB.FindSkillPoll(ctx, caller.ID, Spelling(address), time.Now())
	if err != nil {
		return nil, broker.Refused{Refusal: s.Broker.Unavailable("the database cannot be read", err)}
	}
	var k *Skill
	if poll != nil {
		k = s.shelf().byName[poll.Source+"/"+poll.Skill]
	}
	if k == nil || isForbidden(caller, k) {
		return nil, ErrNoExecution
	}
	op, read := k.operation("status"), (*skills.Client).Status
	if op.Upkeep = true; poll.IsResult {
		op.Method, read = "result", (*skills.Client).Result
	}
	err = s.visit(ctx, caller, op, k.room(memory), func(v visit) (err error) {
		e, err = read(v.client, v.ctx, k.Descriptor, poll.Execution)
		return v.returns(&e, err)
	})
	return e, err
}

// ErrNoExecution is not on record when Poll returns it.
var ErrNoExecution = NotFound("This run has no execution at this URL")

func isForbidden(caller *run.Run, k *Skill) bool {
	authority, err := caller.Authority(time.Now())
	if err != nil {
		return true
	}
	ruling, _ := authority.Decide(k.Need())
	return ruling.Verdict == policy.Never
}
