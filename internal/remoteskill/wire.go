package remoteskill

import (
	"context"
	"errors"
	"time"

	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/skills"
)

// AgentPath lists a run's skills to a GET, and takes a Wish by POST.
const AgentPath = "/agent/skills"

// Listing is a skill as people and agents see it.
type Listing struct {
	// Name is SOURCE/ID.
	Name       string             `json:"name"`
	Action     string             `json:"action"`
	Effect     connector.Effect   `json:"effect"`
	Withheld   bool               `json:"withheld,omitempty"`
	Descriptor *skills.Descriptor `json:"descriptor"`
}

// Listings describes skills.
func (s *Service) Listings(all []*Skill) (listings []Listing) {
	for _, k := range all {
		listings = append(listings, Listing{k.FullName(), k.Permission.Action, k.Permission.Effect, s.IsWithheld(k), k.Descriptor})
	}
	return listings
}

// Wish asks for an invocation.
type Wish struct {
	Skill     string        `json:"skill"`
	Inputs    skills.Object `json:"inputs,omitempty"`
	TimeoutMS uint32        `json:"timeout_ms,omitempty"`
}

// Step is one line of the answer to a Wish. The last has an error, a refusal, or an execution that has ended.
type Step struct {
	Execution *skills.Execution `json:"execution,omitempty"`
	Error     *skills.Error     `json:"error,omitempty"`
	Refusal   *broker.Refusal   `json:"refusal,omitempty"`
}

// Fulfil invokes a skill, and reports each step.
func (s *Service) Fulfil(ctx context.Context, caller *run.Run, k *Skill, w Wish, byPerson bool, report func(Step)) {
	memory := caller.Share().Tab()
	defer memory.Close()
	e, err := s.Invoke(ctx, Call{Caller: caller, Skill: k, ByPerson: byPerson, Memory: memory, Invocation: skills.Invocation{
		Inputs: w.Inputs, Timeout: time.Duration(w.TimeoutMS) * time.Millisecond, Progress: func(e *skills.Execution) { report(Step{Execution: e}) },
	}})
	report(LastStep(e, err))
}

// LastStep puts the outcome of one of this package's calls in words.
func LastStep(e *skills.Execution, err error) Step {
	step := Step{Execution: e}
	if refused, ok := errors.AsType[broker.Refused](err); ok {
		step.Refusal = refused.Refusal
	} else {
		step.Error, _ = errors.AsType[*skills.Error](err)
	}
	return step
}
