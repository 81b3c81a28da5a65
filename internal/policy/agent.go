package policy

import (
	"fmt"
	"slices"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
)

// Web is the name under which permission_policies sets verdicts for an agent's hosts.
const Web = "web"

// Everything is the key in a connector's verdicts that covers all that no other key does.
const Everything = "*"

// Agent is what the file declares about one agent.
type Agent struct {
	Hosts   []origin.Pattern `yaml:"hosts"`
	Tunnels []origin.Pattern `yaml:"tunnels"`
	// Permissions holds, for each named connector, verdicts by permission, by effect or for Everything.
	Permissions map[string]map[string]Verdict `yaml:"permission_policies"`
	Sandbox     Sandbox                       `yaml:"sandbox"`
	// AfterUntrustedRead is what becomes of allowed calls other than reads once the run has read untrusted input.
	AfterUntrustedRead Wariness `yaml:"after_untrusted_read"`

	Type     string `yaml:"type" json:",omitempty"`
	Operator string `yaml:"operator" json:",omitempty"`
	Model    string `yaml:"model" json:",omitempty"`
	Runtime  string `yaml:"runtime" json:",omitempty"`
	MaxDepth *int   `yaml:"max_depth" json:",omitempty"`
	// Constraints hold for all actions, and each of PermissionConstraints for those that its key covers.
	Constraints           *Constraints             `yaml:"constraints" json:",omitempty"`
	PermissionConstraints map[Selector]Constraints `yaml:"permission_constraints" json:",omitempty"`
	// Arguments hold the permissions that a key covers to some values.
	Arguments map[Selector]Allowed `yaml:"arguments" json:",omitempty"`
	Oversight *Oversight           `yaml:"oversight" json:",omitempty"`
	Context   *Context             `yaml:"context" json:",omitempty"`
	Audit     *Audit               `yaml:"audit" json:",omitempty"`
	// Purposes are the tasks that the agent works on, each with the permissions that it may use.
	Purposes map[string][]Selector `yaml:"purposes" json:",omitempty"`
	// OutsideActions may be put into tokens for services that check tokens themselves.
	OutsideActions []string `yaml:"outside_actions" json:",omitempty"`
}

// Wariness is true for ask, and false for allow.
type Wariness bool

// UnmarshalText implements encoding.TextUnmarshaler.
func (w *Wariness) UnmarshalText(text []byte) error {
	var verdict Verdict
	if err := verdict.UnmarshalText(text); err != nil || verdict < Ask {
		return fmt.Errorf("%q is neither ask nor allow", text)
	}
	*w = verdict == Ask
	return nil
}

// statement is what the file says about one need.
type statement struct {
	named   bool // the agent has the connector or host
	stated  bool // verdict is written in the file
	verdict Verdict
}

func (s statement) basis() string {
	switch {
	case s.stated:
		return s.verdict.String()
	case s.named:
		return "default"
	default:
		return "unnamed"
	}
}

func (a Agent) says(n Need) statement {
	if n.Connector == "" {
		return a.saysOfHost(n)
	}
	verdicts, named := a.Permissions[n.Connector]
	s := lookUp(verdicts, n)
	s.named = named
	return s
}

func (a Agent) saysOfHost(n Need) statement {
	covers := func(p origin.Pattern) bool { return p.Matches(n.Origin) }
	if n.Action == aap.TCPConnect {
		if slices.ContainsFunc(a.Tunnels, covers) {
			return statement{named: true, stated: true, verdict: Allow}
		}
		return statement{}
	}
	s := lookUp(a.Permissions[Web], n)
	s.named = slices.ContainsFunc(a.Hosts, covers)
	if !s.named && s.verdict != Never {
		return statement{}
	}
	return s
}

func lookUp(verdicts map[string]Verdict, n Need) statement {
	for _, key := range [...]string{n.Permission, string(n.Effect), Everything} {
		verdict, ok := verdicts[key]
		// A key for a whole effect can close what nobody has classified, but not open it.
		if ok && (verdict <= Deny || n.Permission != connector.Unknown || key == connector.Unknown) {
			return statement{stated: true, verdict: verdict}
		}
	}
	return statement{}
}
