package broker

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
)

// AskPath is where, below PROCURA_URL, an agent raises and follows its requests.
const AskPath = "/agent/requests"

// WaitPath is where an agent waits for the answer to a request.
func WaitPath(id string) string { return AskPath + "/" + id + "?wait=60" }

// GrantURL is the page on which a person answers a request.
func (b *Broker) GrantURL(id string) string { return b.URL + "/requests/" + id }

// newRequest says who asks for what. Only the run can use the answer.
func newRequest(kind store.RequestKind, r *run.Run, needs []policy.Need) store.Request {
	return store.Request{
		Kind: kind, Principal: r.Principal(), Adopted: r.Implied(), Run: r.ID, Task: r.Task, Delegation: r.Agents(), Confined: r.Confined, Owner: r.Owner,
		Permissions: permissionNames(needs), Needs: needs, Untrusted: r.Untrusted(), BoundRun: r.ID,
	}
}

// leaveForLater turns the request for a call that nobody is there to answer into one that serves later runs.
func leaveForLater(r *store.Request) {
	r.Kind, r.Unattended, r.BoundRun, r.MergeKey = store.PermissionRequest, true, "", key("unattended", r.MergeKey)
}

func (c *call) request(kind store.RequestKind, j judgment) store.Request {
	e, r := &c.event, newRequest(kind, c.run, j.open)
	r.Connector, r.Host, r.Method, r.Path, r.Arguments, r.Auth = e.Connector, e.Host, e.Method, e.Path, e.Arguments, e.Auth
	r.Summary, r.Digest, r.BodySize, r.CallKey, r.AfterUntrustedRead = c.shown.summary, c.shown.digest, c.shown.size, c.callKey(), j.guarded
	r.Oversight, r.Beyond = j.oversight, j.beyond != nil
	r.MergeKey = key(string(kind), fmt.Sprint(e.Delegation), r.CallKey, e.Method, e.Host, e.Path, fmt.Sprint(j.open, j.guarded, j.oversight, r.Beyond))
	if c.run.Unattended {
		leaveForLater(&r)
	}
	return r
}

// callKey is the same for two calls only if one approval is right for both.
func (c *call) callKey() string {
	account := ""
	if c.credential != nil {
		account = c.credential.Fingerprint
	}
	return key(c.run.Agent, c.run.User, c.run.Project, account, c.shown.digest+c.targetsKey())
}

// link tells the agent how to follow the request that a refusal has left.
func (c *call) link(refusal *Refusal, id string) {
	c.event.Request, refusal.RequestID, refusal.GrantURL = id, id, c.GrantURL(id)
	refusal.ReasonPath, refusal.AskPath = AskPath+"/"+id+"/reason", AskPath
	if c.run.Unattended {
		refusal.Message += fmt.Sprintf(" This run is unattended, so do not wait or retry: request %s stays for a person to answer for later runs.", id)
	} else {
		refusal.WaitPath = WaitPath(id)
		refusal.Message += fmt.Sprintf(" Show grant_url to your user, or ask them to run `procura approve %s`, then retry the same call.", id)
		refusal.Message += " GET $PROCURA_URL" + refusal.WaitPath + " waits for their answer."
	}
	refusal.Message += ` To say why you need it, POST {"reason": "…"} to $PROCURA_URL` + refusal.ReasonPath + ". There, send $PROCURA_TOKEN as a Bearer token."
}

func (b *Broker) notQueued(refusal *Refusal, err error) *Refusal {
	if !errors.Is(err, store.ErrQueueFull) {
		return b.Unavailable("the request queue cannot be written", err)
	}
	refusal.Message += fmt.Sprintf(" It was not queued: this agent has reached the limit of %d pending requests. Ask your user to answer them with `procura requests`.", approval.MaxPending)
	refusal.reason = "the agent's queue is full"
	return refusal
}

func key(parts ...string) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", parts)))
}
