package broker

import (
	"errors"
	"net/http"
	"slices"

	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
)

// classify works out what the call needs, and leaves c.r as exactly what would be forwarded.
func (c *call) classify() *Refusal {
	authority, refusal := c.authority()
	if refusal != nil {
		return refusal
	}
	c.prepareRequest()
	if refusal := c.undoOverride(); refusal != nil {
		return refusal
	}
	if refusal := c.keepTokenIn(); refusal != nil {
		return refusal
	}
	if c.classifyTransfer() {
		return c.keepSecretsIn()
	}
	class, err := classify.Head(authority.Policy.Catalogue, c.to, c.r)
	if err != nil {
		return unclassifiable(err)
	}
	c.class = class
	if c.mcp = c.mcpServer(authority.Policy.Catalogue); c.mcp != nil {
		return nil
	}
	if c.toSkill = class.Connector == nil && c.Skills != nil && c.Skills.Claims(c.r, c.to); c.toSkill {
		return nil
	}
	if class.Telemetry {
		c.describe()
		return telemetryRefusal()
	}
	if refusal := c.keepSecretsIn(); refusal != nil {
		c.describe()
		return refusal
	}
	if c.awaitsContinue {
		// A client that asks before it sends a body is told no without sending it.
		c.describe()
		if j := c.judge(authority); len(c.needs) > 0 && j.Verdict < policy.Ask {
			c.event.PolicyVersion = authority.Policy.Version
			return c.deny(j)
		}
		c.awaitsContinue = false
	}
	if c.r.ContentLength != 0 {
		class.Reserve = c.reserve
	}
	err = class.Inspect(c.r)
	c.describe()
	if err != nil {
		return unclassifiable(err)
	}
	return nil
}

func (c *call) undoOverride() *Refusal {
	if c.r.Method != http.MethodPost || c.r.Header[classify.MethodOverride] == nil {
		return nil
	}
	if err := classify.UndoOverride(c.to, c.r, c.reserve); err != nil {
		return unclassifiable(err)
	}
	c.event.Method = c.r.Method
	return nil
}

// describe copies the classification so far into the call's needs and its record.
func (c *call) describe() {
	c.needs = Needs(c.class, c.to)
	e := &c.event
	e.Path, e.Operation, e.Permissions = loggable(c.class.Path), loggable(c.class.Operation), permissionNames(c.needs)
	c.logArguments()
	if c.class.Connector != nil {
		e.Connector = c.class.Connector.Name
	}
	for _, need := range c.class.Needs {
		e.Billable = e.Billable || need.Permission != nil && need.Permission.Billable
	}
}

func (c *call) logArguments() {
	c.event.Arguments = c.class.Arguments
	for name, value := range c.event.Arguments {
		c.event.Arguments[name] = loggable(value)
	}
}

// Needs restates a classification in the terms of the policy.
func Needs(class *classify.Call, to origin.Origin) []policy.Need {
	if class.Parts != nil {
		return batchNeeds(class.Parts, to)
	}
	needs := make([]policy.Need, len(class.Needs))
	for i, need := range class.Needs {
		switch {
		case class.Connector == nil:
			needs[i] = policy.NeedWeb(to, need.Effect)
		case need.Permission == nil:
			needs[i] = policy.NeedUnknown(class.Connector, need.Target)
		default:
			needs[i] = policy.NeedPermission(class.Connector, need.Permission)
		}
	}
	return needs
}

func permissionNames(needs []policy.Need) []string {
	names := make([]string, 0, len(needs))
	for _, need := range needs {
		if !slices.Contains(names, need.Permission) {
			names = append(names, need.Permission)
		}
	}
	return names
}

func (c *call) connector() *connector.Connector {
	if c.class == nil {
		return nil
	}
	return c.class.Connector
}

func unclassifiable(err error) *Refusal {
	refusal := BadRequest(err.Error())
	if known, ok := errors.AsType[*classify.Error](err); ok {
		refusal.Status, refusal.Code, refusal.Message = known.Status, known.Code, known.Message
	}
	return refusal
}
