package api

import (
	"cmp"
	"context"
	"encoding/json"
	"net/url"
	"strconv"
	"time"

	"github.com/procura-broker/procura/internal/authserver"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/suggest"
	"github.com/procura-broker/procura/internal/token"
)

// The operations on tokens.
var (
	IssueToken    = Operation[TokenSpec, IssuedToken]{path: "tokens/issue", who: actors, forPeople: true, summary: "Issue a token for an agent that acts for the caller"}
	ExchangeToken = Operation[TokenExchange, IssuedToken]{path: "tokens/exchange", who: actors, summary: "Exchange a token or a run's handle for a narrower token"}
	InspectToken  = Operation[ByToken, TokenInfo]{path: "tokens/inspect", who: anyone, summary: "Say whether a token is live, and what it holds"}
	RevokeToken   = Operation[ByToken, None]{path: "tokens/revoke", who: actors, summary: "Revoke a token and all that came of it"}
	EndTask       = Operation[TaskEnd, None]{path: "tasks/end", who: actors, forPeople: true, summary: "End a task, and with it all its tokens"}
	ListKeys      = Operation[None, token.Key]{path: "keys", who: anyone, summary: "List the keys that sign tokens"}
	RotateKey     = Operation[KeyRotation, token.Key]{path: "keys/rotate", who: admins, forPeople: true, summary: "Sign tokens with a new key, from now on or after a while"}
)

// TokenSpec asks for a token. Its fields mean what the token endpoint's parameters do.
type TokenSpec struct {
	// Agent holds the token.
	Agent    string `json:"agent"`
	Scope    string `json:"scope,omitempty"`
	Resource string `json:"resource,omitempty"`
	TaskID   string `json:"task_id,omitempty"`
	Purpose  string `json:"task_purpose,omitempty"`
	// Capabilities is a JSON array of them.
	Capabilities  string        `json:"capabilities,omitempty"`
	TTL           time.Duration `json:"ttl,omitempty"`
	MaxDepth      *int          `json:"max_depth,omitempty"`
	KeyThumbprint string        `json:"dpop_jkt,omitempty"`
}

// ByToken names a token by itself.
type ByToken struct {
	Token Secret `json:"token"`
}

// TokenExchange asks for a child of a token.
type TokenExchange struct {
	Token Secret    `json:"token"`
	Child TokenSpec `json:"child"`
}

// IssuedToken is a new token.
type IssuedToken struct {
	Token     Secret `json:"access_token"`
	Type      string `json:"token_type"`
	ExpiresIn int64  `json:"expires_in"`
	Scope     string `json:"scope"`
	TaskID    string `json:"task_id"`
}

// TokenInfo is what the broker knows of a token. One that the caller may not see looks dead.
type TokenInfo struct {
	Active bool `json:"active"`
	// Claims is the JSON that introspection gives.
	Claims string `json:"claims,omitempty"`
}

// TaskEnd names a task: the caller's own, or for an admin that of another person or of a service.
type TaskEnd struct {
	ID     string `json:"id"`
	User   string `json:"user,omitempty"`
	Client string `json:"client,omitempty"`
}

// KeyRotation asks for a new signing key.
type KeyRotation struct {
	// Withdraw drops the other keys, and so ends every access token.
	Withdraw bool `json:"withdraw,omitempty"`
	// After is how long the key is published before it signs, up to 30 days.
	After time.Duration `json:"after,omitempty"`
}

func (t TokenSpec) wish(issuer string) (authserver.Wish, error) {
	form := url.Values{"scope": {t.Scope}, "resource": {t.Resource}, "task_id": {t.TaskID}, "task_purpose": {t.Purpose}, "capabilities": {t.Capabilities}}
	if t.Resource != "" && t.Resource[0] == '/' {
		form.Set("resource", issuer+t.Resource)
	}
	if t.TTL != 0 {
		form.Set("expires_in", strconv.FormatInt(int64(t.TTL/time.Second), 10))
	}
	if t.MaxDepth != nil {
		form.Set("max_depth", strconv.Itoa(*t.MaxDepth))
	}
	wish, err := authserver.ReadWish(form)
	return wish, cmp.Or(err, authserver.CheckThumbprint(t.KeyThumbprint))
}

func (s *Server) issueToken(ctx context.Context, in TokenSpec, x exchange[IssuedToken]) error {
	current := s.Runs.Policy()
	if _, declared := current.Agents[in.Agent]; !declared {
		return problem.Invalid.Errorf("agent %q is not declared%s (declare it under `agents:` in procura.yaml)", in.Agent, suggest.Nearest(in.Agent, current.AgentNames()))
	}
	r := authserver.Request{Origin: token.Origin{Person: x.person.ID}, Agent: in.Agent, KeyThumbprint: in.KeyThumbprint, GrantType: "command"}
	var issued *token.Issued
	var err error
	if r.Wish, err = in.wish(s.OAuth.Issuer); err == nil {
		issued, err = s.OAuth.Issue(ctx, r)
	}
	return s.sendToken(x, in.Agent, issued, err)
}

func (s *Server) exchangeToken(ctx context.Context, in TokenExchange, x exchange[IssuedToken]) error {
	issued, err := s.childOf(ctx, in, x.caller)
	return s.sendToken(x, in.Child.Agent, issued, err)
}

func (s *Server) childOf(ctx context.Context, in TokenExchange, c caller) (_ *token.Issued, err error) {
	h := authserver.Handover{To: in.Child.Agent, KeyThumbprint: in.Child.KeyThumbprint}
	if err := policy.CheckAgentName(h.To); err != nil {
		return nil, problem.Invalid.Errorf("%w", err)
	}
	if h.Wish, err = in.Child.wish(s.OAuth.Issuer); err != nil {
		return nil, err
	}
	if h.Parent, err = s.OAuth.Parent(ctx, in.Token.Value); err != nil {
		return nil, err
	}
	if subject := h.Parent.Subject(); subject.Person != c.person.ID && (!h.Parent.Service || !s.answersFor(c, subject)) {
		return nil, problem.Forbidden.Errorf("the token acts for someone else, and only they can pass it on")
	}
	return s.OAuth.Exchange(ctx, h)
}

func (s *Server) sendToken(x exchange[IssuedToken], agent string, t *token.Issued, err error) error {
	if err != nil {
		return s.OAuth.RefusePerson(x.person.ID, agent, err)
	}
	c := &t.Claims
	return x.send(IssuedToken{Token: Secret{t.Token}, Type: t.Type(), ExpiresIn: c.ExpiresAt - c.IssuedAt, Scope: c.Scope, TaskID: c.Task.ID})
}

// answersFor reports whether the caller may end what a person or a service has.
func (s *Server) answersFor(c caller, subject token.Origin) bool {
	if c.person.Administers() || subject.Person != "" {
		return c.person.Administers() || subject.Person == c.person.ID
	}
	client, known := s.OAuth.Clients.Known(subject.Client)
	return known && client.Owner == c.person.ID
}

// findToken finds a token that the caller may see.
func (s *Server) findToken(ctx context.Context, in ByToken, c caller) (authserver.Found, error) {
	found, err := s.OAuth.Find(ctx, in.Token.Value)
	if err != nil || !found.Exists() {
		return authserver.Found{}, err
	}
	if subject, _ := found.Subject(); !s.answersFor(c, subject) && !c.person.SeesAll() {
		return authserver.Found{}, nil
	}
	return found, nil
}

func (s *Server) inspectToken(ctx context.Context, in ByToken, x exchange[TokenInfo]) error {
	found, err := s.findToken(ctx, in, x.caller)
	described := s.OAuth.Describe(found)
	if err != nil || !described.Active {
		return x.result(TokenInfo{}, err)
	}
	claims, err := json.Marshal(described)
	return x.result(TokenInfo{Active: true, Claims: string(claims)}, err)
}

func (s *Server) revokeToken(ctx context.Context, in ByToken, x exchange[None]) error {
	found, err := s.findToken(ctx, in, x.caller)
	if err != nil {
		return err
	}
	if !found.Exists() {
		return problem.NotFound.Errorf("this is no live token of yours from this broker; `procura revoke RUN` ends a run's handle")
	}
	return s.OAuth.Revoke(ctx, found, token.By{Person: x.person.ID})
}

func (s *Server) endTask(ctx context.Context, in TaskEnd, x exchange[None]) error {
	subject := token.Origin{Person: cmp.Or(in.User, x.person.ID)}
	_, exists := s.People.Find(subject.Person)
	if in.Client != "" {
		subject = token.Origin{Client: in.Client}
		_, exists = s.OAuth.Clients.Known(in.Client)
	}
	switch {
	case in.ID == "" || in.User != "" && in.Client != "":
		return problem.Invalid.Errorf("name a task, and either a user or a client")
	case !s.answersFor(x.caller, subject):
		return problem.Forbidden.Errorf("only an admin ends the tasks of other people and of their services")
	case !exists:
		return problem.NotFound.Errorf("there is no %q", cmp.Or(in.Client, in.User))
	}
	return s.OAuth.Tokens.EndTask(ctx, subject, in.ID, token.By{Person: x.person.ID})
}

func (s *Server) listKeys(ctx context.Context, _ None, x exchange[token.Key]) error {
	return x.results(s.OAuth.Tokens.Keys(ctx))
}

func (s *Server) rotateKey(ctx context.Context, in KeyRotation, x exchange[token.Key]) error {
	if in.After < 0 || in.After > 30*24*time.Hour || in.After > 0 && in.Withdraw {
		return problem.Invalid.Errorf("a key waits for up to 30 days before it signs, and not at all when the others are withdrawn")
	}
	if err := s.OAuth.Tokens.Rotate(ctx, token.Rotation{By: x.person.ID, Withdraw: in.Withdraw, After: in.After}); err != nil {
		return err
	}
	return s.listKeys(ctx, None{}, x)
}
