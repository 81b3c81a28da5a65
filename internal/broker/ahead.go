package broker

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/suggest"
	"github.com/procura-broker/procura/internal/wording"
)

// Wish names permissions of a connector or on a host, as a refusal does.
type Wish struct {
	Connector   string   `json:"connector"`
	Host        string   `json:"host"`
	Permissions []string `json:"permissions"`
}

const maxWished = 16

// AskAhead files a permission request for calls that the agent has yet to make, and returns its ID.
// There is none if the policy allows them already.
func (b *Broker) AskAhead(ctx context.Context, caller *run.Run, wish Wish) (string, *Refusal) {
	authority, err := caller.Authority(time.Now())
	if err != nil {
		return "", ClaimsRefusal(err)
	}
	needs, err := wish.needs(authority.Policy.Catalogue)
	if err != nil {
		return "", BadRequest(err.Error())
	}
	j := judge(authority, needs, false)
	if j.Verdict == policy.Allow || j.Ruling == policy.OversightRuling && !slices.ContainsFunc(needs, authority.Asks) {
		return "", nil
	}
	request, shown := aheadRequest(caller, wish.Connector, j.open)
	request.Oversight = j.oversight
	refusal := &Refusal{
		Status: http.StatusForbidden, Code: aap.CodeInvalidCapability, Description: "The request was not filed.",
		Message: request.Summary + ".", Connector: request.Connector, Permissions: request.Permissions,
	}
	event := audit.Change(caller.Actor, "request.ask")
	event.Connector, event.Host, event.Permissions, event.Decision = request.Connector, request.Host, request.Permissions, audit.Deny
	swamped := b.pace(ctx, caller, event, func() {
		if j.Verdict == policy.Never {
			refusal.never(j)
			event.Reason = refusal.reason
		} else if outcome, err := b.Queue.File(ctx, request, shown); err != nil {
			refusal = b.notQueued(refusal, err)
			event.Reason = refusal.reason
		} else {
			caller.NoteRequest(outcome.Request, "")
			refusal, event.Request, event.Decision = nil, outcome.Request, audit.Allow
		}
		if err := b.Log.Record(event, audit.Committed); err != nil {
			b.complain("cannot record a request", err)
		}
	})
	return event.Request, cmp.Or(swamped, refusal)
}

func aheadRequest(caller *run.Run, service string, needs []policy.Need) (store.Request, approval.Shown) {
	request := newRequest(store.PermissionRequest, caller, needs)
	request.Ahead, request.Connector, request.Host = true, service, needs[0].Target
	request.Summary = "Asks ahead of time for " + strings.Join(request.Permissions, " and ") + " on " + service + request.Host
	request.MergeKey = key("ahead", fmt.Sprint(request.Delegation), request.User, request.Project, fmt.Sprint(needs))
	return request, approval.Shown{Head: request.Summary + "\nNo call has been made.\n", Wording: wording.Ahead(approval.Titles(needs), service+request.Host)}
}

func (w Wish) needs(catalogue *connector.Catalogue) ([]policy.Need, error) {
	if (w.Connector == "") == (w.Host == "") || len(w.Permissions) == 0 || len(w.Permissions) > maxWished {
		return nil, fmt.Errorf("name either a connector or a host, and 1 to %d permissions", maxWished)
	}
	need := w.needOnConnector
	if w.Host != "" {
		need = w.needOnHost
	}
	var needs []policy.Need
	for _, permission := range slices.Compact(slices.Sorted(slices.Values(w.Permissions))) {
		n, err := need(catalogue, permission)
		if err != nil {
			return nil, err
		}
		needs = append(needs, n)
	}
	return needs, nil
}

func (w Wish) needOnConnector(catalogue *connector.Catalogue, name string) (policy.Need, error) {
	service, ok := catalogue.Get(w.Connector)
	if !ok {
		return policy.Need{}, fmt.Errorf("there is no connector %.100q", w.Connector)
	}
	if permission, ok := service.Permission(name); ok {
		return policy.NeedPermission(service, permission), nil
	}
	var names []string
	for _, permission := range service.Permissions() {
		names = append(names, permission.Name)
	}
	return policy.Need{}, fmt.Errorf("%s has no permission %.100q%s; if you do not know the name, make the call, and its refusal says it",
		service.Name, name, suggest.Nearest(clip(name, 100), names))
}

func (w Wish) needOnHost(catalogue *connector.Catalogue, permission string) (policy.Need, error) {
	address, plain := strings.CutPrefix(strings.TrimPrefix(w.Host, "https://"), "http://")
	to, err := origin.Parse(address, !plain)
	switch {
	case err != nil:
		return policy.Need{}, fmt.Errorf("host takes one name, with its port if that is not the usual one: %w", err)
	case catalogue.FillsHost(to.Host):
		return policy.Need{}, fmt.Errorf("%s belongs to the connector %s; ask for a permission of that", to.Host, catalogue.Host(to.Host).Owners[0].Name)
	case permission == aap.WebRead:
		return policy.NeedWeb(to, connector.Read), nil
	case permission == aap.WebWrite:
		return policy.NeedWeb(to, connector.Write), nil
	case permission == aap.TCPConnect && !isWebPort(to):
		to.TLS = true // as a CONNECT names it
		return policy.NeedTunnel(to), nil
	}
	return policy.Need{}, fmt.Errorf("a host has the permissions %s, %s and, on a port other than 80 and 443, %s", aap.WebRead, aap.WebWrite, aap.TCPConnect)
}
