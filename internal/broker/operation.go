package broker

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/telemetry"
	"github.com/procura-broker/procura/internal/wording"
)

// Operation is a call that is not relayed HTTP, such as the use of an MCP tool. Its door has classified it, and carries it out.
type Operation struct {
	Kind    audit.Kind
	Service *connector.Connector
	// To is where constraints take the operation to go, for a service with no base.
	To origin.Origin
	// Account picks one of the person's connections to the service.
	Account    string
	Permission *connector.Permission
	// Upkeep is for what a door does on its own account, such as listing tools. It is recorded but not judged, and needs no permission.
	Upkeep bool
	// Anonymous has it go without a credential.
	Anonymous bool
	// Method is the protocol's, and Name is what it acts on. Both are logged.
	Method, Name string
	// Input is the arguments as a JSON object, and Attached any other JSON that the agent sends with them.
	// A person is shown both, and an approval is bound to both. Neither is logged.
	Input, Attached []byte
}

// Refused is a refusal as an error, in the words that a model should read.
type Refused struct{ *Refusal }

func (r Refused) Error() string { return r.text() }

// Logged gives the audit log a reason of its own, for a message that quotes the call.
func (r *Refusal) Logged(reason string) *Refusal {
	r.reason = reason
	return r
}

// Admit takes an operation through decide, approve and record, as Serve does a relayed call.
// Its error is a Refused, which is on record. A permit must be ended with Finish or Fail.
func (b *Broker) Admit(ctx context.Context, caller *run.Run, op Operation) (*Permit, error) {
	c := b.newOperation(ctx, caller, op)
	c.makeCancelable()
	b.active.Add(1)
	caller.Opened(1)
	p := &Permit{call: c, unwatchRun: b.Node.AfterFunc(caller.Context(), c.cancel)}
	if refusal := c.admitOperation(); refusal != nil {
		defer p.release()
		_, ended := c.authority()
		return nil, c.decline(cmp.Or(ended, refusal))
	}
	p.unwatchConnection = c.endWithConnection()
	c.trace.Begin(telemetry.Upstream)
	return p, nil
}

// Decline records the refusal of an operation that its door cannot put to the policy, and returns it as a Refused.
func (b *Broker) Decline(caller *run.Run, op Operation, refusal *Refusal) error {
	c := b.newOperation(context.Background(), caller, op)
	return c.decline(c.unlessSwamped(refusal))
}

// newOperation gives an operation the shape of a POST to its service, which is what claims and approvals speak of.
func (b *Broker) newOperation(ctx context.Context, caller *run.Run, op Operation) *call {
	to, path, _ := op.Service.BaseURL()
	to = cmp.Or(to, op.To)
	c := &call{Broker: b, run: caller, to: to, account: op.Account, operation: &op, event: newEvent(op.Kind, caller, to)}
	c.r = (&http.Request{Method: http.MethodPost, URL: &url.URL{Path: path}, Body: http.NoBody, ContentLength: int64(len(op.Input) + len(op.Attached))}).WithContext(ctx)
	c.class = &classify.Call{Connector: op.Service, Path: path, Operation: strings.TrimSpace(op.Method + " " + op.Name)}
	if op.Permission != nil {
		c.class.Needs = []classify.Need{{Permission: op.Permission, Effect: op.Permission.Effect}}
	}
	c.class.SetInput(op.Input)
	c.body.done.Store(true)
	c.describe()
	c.event.Method, c.event.RequestBytes = clip(loggable(op.Method), 64), c.r.ContentLength
	return c
}

func (c *call) admitOperation() (refusal *Refusal) {
	if refusal := c.enter(); refusal != nil {
		return refusal
	}
	if refusal := c.keepSecretsInOperation(); refusal != nil {
		return refusal
	}
	if !c.operation.Upkeep {
		refusal = c.authorize()
	} else if _, refusal = c.authority(); refusal == nil {
		refusal = c.resolveCredential()
	}
	if refusal != nil {
		return refusal
	}
	return c.commit()
}

func (c *call) decline(refusal *Refusal) Refused {
	c.noteRefusal(refusal)
	c.complete(refusal)
	return Refused{refusal}
}

// showOperation is show for an operation, all of which is in memory.
func (c *call) showOperation() {
	op, body := c.operation, c.operation.Input
	if op.Attached != nil {
		body = fmt.Appendf(nil, `{"arguments":%s,"attached":%s}`, op.Input, op.Attached)
	}
	c.event.Digest = key(string(op.Kind), op.Service.Name, c.to.String(), op.Method, op.Name, string(op.Input), string(op.Attached))
	facts := c.class.Facts(c.Queue.Grants.Policy().Catalogue, http.Header{"Content-Type": {"application/json"}}, body, true)
	facts.Target = c.event.Operation
	c.shown = &shownCall{
		Shown:   approval.Shown{Head: fmt.Sprintf("%s %q\n", op.Method, op.Name), Body: body, Wording: wording.Compose(facts, approval.Titles(c.needs))},
		summary: op.Permission.Title + ": " + c.event.Operation, digest: c.event.Digest, size: int64(len(body)), spool: &spool{held: &c.run.Share().Held},
	}
}

// mcpServer is the MCP server that a relayed call is addressed to, if any. Such a call is the gateway's, whichever door it came by.
func (c *call) mcpServer(catalogue *connector.Catalogue) *connector.Connector {
	if service := c.connector(); service != nil && service.MCP != nil {
		return service
	}
	return catalogue.PlainMCP(c.to, c.r.URL.Path)
}
