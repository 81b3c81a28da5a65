package policy

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/when"
)

// The levels of oversight that have an effect of their own.
const (
	levelNotification = "notification"
	levelApproval     = "approval"
	levelSupervised   = "supervised"
)

// OversightRuling is that of a call which the policy would let pass, and of which a person must approve each one.
var OversightRuling = Ruling{Ask, "oversight"}

// Oversight is AAP's oversight as the file spells it. Its lists hold selectors.
type Oversight struct {
	Level                    string   `yaml:"level" case:"lower"`
	RequiresHumanApprovalFor []string `yaml:"requires_human_approval_for"`
	NotifyOn                 []string `yaml:"notify_on"`
	ApprovalReference        string   `yaml:"approval_reference"`
	Supervisor               string   `yaml:"supervisor"`
	ApprovalTimeout          Seconds  `yaml:"approval_timeout"`
}

// Seconds is a length of time, which the file gives as a number of seconds or with a unit.
type Seconds int

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Seconds) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil {
		length, _ := when.Duration(string(text))
		n = int(length / time.Second)
	}
	if n < 1 {
		return errors.New("write 1 or more seconds, or a length of time such as 10m")
	}
	*s = Seconds(n)
	return nil
}

// Oversight returns the agent's oversight, or nil. Its lists hold selectors, which Oversees and Notifies understand.
func (v *View) Oversight() *aap.Oversight {
	o := v.agent.Oversight
	if o == nil {
		return nil
	}
	claim := &aap.Oversight{
		Level: o.Level, RequiresHumanApprovalFor: o.RequiresHumanApprovalFor, NotifyOn: o.NotifyOn,
		ApprovalReference: o.ApprovalReference, Supervisor: o.Supervisor,
	}
	if o.ApprovalTimeout > 0 {
		claim.ApprovalTimeout = new(int(o.ApprovalTimeout))
	}
	return claim
}

// Oversees reports whether a person must approve each call with a need: one that is listed, and any but a read
// at the level supervised, or at the level approval if there is no list.
func Oversees(o *aap.Oversight, n Need) bool {
	if o == nil {
		return false
	}
	all := o.Level == levelSupervised || o.Level == levelApproval && o.RequiresHumanApprovalFor == nil
	return all && n.Effect != connector.Read || anyCovers(o.RequiresHumanApprovalFor, n)
}

// Notifies reports whether a person is told of each call with a need: one that is listed,
// and any but a read at the level notification if there is no list.
func Notifies(o *aap.Oversight, n Need) bool {
	if o == nil {
		return false
	}
	return o.Level == levelNotification && o.NotifyOn == nil && n.Effect != connector.Read || anyCovers(o.NotifyOn, n)
}

// JoinOversight puts a sub-agent under its own oversight, beside what it inherits. Both have their lists spelt out.
func JoinOversight(inherited, own *aap.Oversight) *aap.Oversight {
	if inherited == nil || own == nil {
		return cmp.Or(inherited, own)
	}
	both := *inherited
	both.RequiresHumanApprovalFor, both.NotifyOn = joined(both.RequiresHumanApprovalFor, own.RequiresHumanApprovalFor), joined(both.NotifyOn, own.NotifyOn)
	if limit := own.ApprovalTimeout; limit != nil && (both.ApprovalTimeout == nil || *limit < *both.ApprovalTimeout) {
		both.ApprovalTimeout = limit
	}
	return &both
}

// joined keeps a list that is empty apart from one that is absent, as a level does.
func joined(list, more []string) []string {
	both := append(slices.Clone(list), more...)
	slices.Sort(both)
	return slices.Compact(both)
}

// spellOut turns the lists into actions, which is all that another service understands.
// Of an agent's other actions a token keeps those that the file names outright.
func spellOut(o *aap.Oversight, needs []Need) *aap.Oversight {
	if o == nil {
		return nil
	}
	actions := func(listed []string, covers func(*aap.Oversight, Need) bool) []string {
		spelt := slices.DeleteFunc(slices.Clone(listed), func(name string) bool { return !isDottedAction(name) })
		for _, n := range needs {
			if covers(o, n) && !anyCovers(spelt, n) {
				spelt = append(spelt, n.Action)
			}
		}
		return spelt
	}
	claim := *o
	claim.RequiresHumanApprovalFor, claim.NotifyOn = actions(o.RequiresHumanApprovalFor, Oversees), actions(o.NotifyOn, Notifies)
	return &claim
}
