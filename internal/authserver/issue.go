package authserver

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/token"
)

// Request asks for a token that has no parent.
type Request struct {
	token.Origin
	Agent string
	// Adopted names the connectors of an agent that is not declared.
	Adopted []string
	Wish
	// KeyThumbprint is the DPoP key to bind the token to, if any.
	KeyThumbprint string
	GrantType     string
}

// Issue gives a person or a service as much of a wish as the policy allows. A wish that names no action gets all of the agent's.
func (s *Server) Issue(ctx context.Context, r Request) (*token.Issued, error) {
	order, err := s.draft(r)
	if err != nil {
		return nil, err
	}
	return s.Tokens.Issue(ctx, order)
}

func (s *Server) draft(r Request) (token.Order, error) {
	e, err := s.Resources.Expand(r.Wish.Wish)
	if err != nil {
		return token.Order{}, err
	}
	wanted := append([]aap.Capability{}, e.Capabilities...)
	if !e.NamesActions {
		wanted = s.everything(e.Resource)
	}
	order, err := s.order(r, e, wanted, nil)
	if err == nil && len(order.Claims.Capabilities) == 0 {
		err = errNothingAllowed(e.Resource)
	}
	return order, err
}

func errNothingAllowed(r consent.Resource) error {
	cure := "its permission_policies must name the connector or MCP server, and `procura policy show` lists what it has"
	if r.Outside {
		cure = "list them under its outside_actions"
	}
	return refuse("invalid_scope", "the broker's policy allows this agent none of the actions that are asked for at this resource; %s", cure)
}

// everything returns a capability for each action of a resource, or for the proxy door nil, which leaves them to the policy.
func (s *Server) everything(r consent.Resource) []aap.Capability {
	if r.URL == s.Issuer {
		return nil
	}
	all := []aap.Capability{}
	for _, group := range r.Groups {
		for _, a := range group.Actions() {
			all = append(all, aap.Capability{Action: a.Name})
		}
	}
	return all
}

// order caps what is wanted by the policy in force. It may come to no capability.
func (s *Server) order(r Request, e consent.Expanded, wanted []aap.Capability, openID []string) (token.Order, error) {
	if subject := cmp.Or(r.Person, r.Client); e.Resource.Outside && s.isAmbiguous(subject) {
		return token.Order{}, refuse("invalid_target", "%s names both a person and a service, which this resource could not tell apart; rename the client in procura.yaml", subject)
	}
	current := s.Runs.Policy()
	if r.Task.ID == "" {
		// The same at each renewal, so that a fresh token keeps its approvals and resets no budget.
		r.Task.ID = "task_" + policy.TraceID(r.User() + " " + r.Agent + " " + r.Task.Purpose)[:12]
	}
	r.Task.CreatedBy = r.User()
	claims, err := current.Claims(policy.Wish{
		Principal: policy.Principal{Agent: r.Agent, User: r.User()}, Adopted: r.Adopted, Task: r.Task, Capabilities: wanted, Outside: e.Resource.OutsideActions(),
	}, s.Now())
	if refusal := refusalOf(err); refusal != nil {
		return token.Order{}, refuse(refusal.Code, "%s", refusal.Description)
	}
	claims.Audience, claims.Scope = aap.Audience{e.Resource.URL}, scopeOf(slices.Concat(openID, e.Resource.BundlesIn(claims.Capabilities)), claims.Capabilities)
	if claims.Audit == nil {
		claims.Audit = &aap.Audit{TraceID: policy.TraceID(r.Task.ID), TraceIDScope: "task"}
	}
	if r.MaxDepth != nil {
		claims.Delegation.MaxDepth = min(claims.Delegation.MaxDepth, *r.MaxDepth)
	}
	if r.KeyThumbprint != "" {
		claims.Confirmation = &aap.Confirmation{KeyThumbprint: r.KeyThumbprint}
	}
	longest := s.lifetime(&claims, e)
	return token.Order{Origin: r.Origin, Claims: claims, Lifetime: min(cmp.Or(r.Lifetime, longest), longest), GrantType: r.GrantType}, err
}

// isAmbiguous reports whether a sub could be either a person or a service. The broker's own doors know by the jti.
func (s *Server) isAmbiguous(subject string) bool {
	client, isClient := s.Clients.Known(subject)
	_, isPerson := s.People.Find(subject)
	return isPerson && isClient && client.Allows(oauthclient.GrantCredentials)
}

// lifetime is the most that the profile advises for the riskiest action, halved for a token that anyone who has it can use.
func (s *Server) lifetime(claims *aap.Claims, e consent.Expanded) time.Duration {
	if set := s.Tokens.Lifetime(); set != 0 {
		return set
	}
	life := time.Hour
	for i := range claims.Capabilities {
		name := claims.Capabilities[i].Action
		action, known := e.Action(name)
		switch {
		case !known || action.Effect != connector.Read && action.Effect != connector.Write:
			life = min(life, 10*time.Minute)
		case claims.Oversight != nil && slices.Contains(claims.Oversight.RequiresHumanApprovalFor, name):
			life = min(life, 15*time.Minute)
		case action.Effect == connector.Write:
			life = min(life, 30*time.Minute)
		}
	}
	if claims.Confirmation == nil {
		return life / 2
	}
	return life
}

func scopeOf(openID []string, capabilities []aap.Capability) string {
	return strings.Join(append(slices.Clip(openID), token.Actions(capabilities)...), " ")
}

// grantToService is the grant client_credentials.
func (s *Server) grantToService(g grantCall) (*reply, error) {
	order, err := s.drafts.get(moment{s.Runs.Policy(), s.Now().Unix()}, g.draftKey(), func() (token.Order, error) { return s.draftForService(g) })
	if err != nil {
		return nil, err
	}
	g.actor.User = order.User()
	issued, err := s.Tokens.Issue(g.ctx, order)
	if err != nil {
		return nil, err
	}
	return replyWith(issued), nil
}

func (s *Server) draftForService(g grantCall) (order token.Order, err error) {
	r := Request{Origin: token.Origin{Client: g.client.ID}, Agent: g.client.Agent, KeyThumbprint: g.key, GrantType: oauthclient.GrantCredentials}
	g.actor.User = r.User()
	if r.Wish, err = ReadWish(g.form); err != nil {
		return order, err
	}
	if s.isForBackend(r.Resource) {
		order, err = s.draftForBackend(g.client, r)
	} else {
		order, err = s.draft(r)
	}
	if err != nil {
		return order, err
	}
	return order, g.mayAddress(order.Claims.Audience[0])
}

func (g grantCall) mayAddress(audience string) error {
	if !g.client.MayAddress(audience) {
		return refuse("invalid_target", "%s is not among this client's audiences; name one of them in resource", audience)
	}
	return nil
}
