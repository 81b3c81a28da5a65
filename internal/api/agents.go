package api

import (
	"context"
	"time"

	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/usage"
)

// The operations on agents and on what they use.
var (
	// SurveyAgents lists every agent, declared or seen, by name, without its Permissions and Grants.
	SurveyAgents = Operation[None, AgentUse]{path: "agents/survey", who: anyone, summary: "List every agent, declared or seen"}
	// ShowAgent describes one agent in full.
	ShowAgent = Operation[ByID, AgentUse]{path: "agents/show", who: anyone, summary: "Show an agent's permissions, their last use, and its grants"}
	// SetVerdict overrides a verdict in either direction. RevokeGrant takes that back.
	SetVerdict = Operation[NewVerdict, policy.Grant]{path: "policy/set", who: actors, forPeople: true, summary: "Set a verdict, looser or tighter"}
	// TightenAgent denies what an agent has left unused, and replies with a grant for each permission.
	TightenAgent = Operation[Tighten, policy.Grant]{path: "policy/tighten", who: actors, forPeople: true, summary: "Deny what an agent has not used for 30 days"}
	// ListConnections lists the stored connections with who uses them.
	ListConnections = Operation[None, ConnectionUse]{path: "connections", who: anyone, summary: "List the connections and who uses them"}
)

// AgentUse is an agent, with what it may do and what it has done.
type AgentUse struct {
	Name      string    `json:"name"`
	Declared  bool      `json:"declared"`
	FirstSeen time.Time `json:"first_seen,omitzero"`
	LastSeen  time.Time `json:"last_seen,omitzero"`
	LiveRuns  int       `json:"live_runs"`
	// Connectors names those in which it has a permission that is not denied.
	Connectors []string `json:"connectors"`
	// Unused counts the permissions that TightenAgent would deny.
	Unused      int                `json:"unused"`
	Permissions []usage.Permission `json:"permissions,omitempty"`
	Grants      []policy.Grant     `json:"grants,omitempty"`
	Terms       []policy.Term      `json:"terms,omitempty"`
}

// NewVerdict sets an agent's verdict on one subject to allow, ask or deny.
type NewVerdict struct {
	Agent string `json:"agent"`
	policy.Subject
	Verdict policy.Verdict `json:"verdict"`
	// Scope is by default the widest that the caller may use: everyone for an admin, person for a member.
	Scope policy.Scope `json:"scope,omitempty"`
	// Project is the folder for the scope project.
	Project string `json:"project,omitempty"`
	// For limits the life of the verdict.
	For time.Duration `json:"for,omitempty"`
}

// Tighten names the unused permission of an agent to deny. With no Subject it names them all.
type Tighten struct {
	Agent string `json:"agent"`
	policy.Subject
}

// Covers reports whether p is one to deny.
func (t Tighten) Covers(p usage.Permission) bool {
	return p.Unused && (t.Subject == policy.Subject{} || t.Subject == p.Subject)
}

// ConnectionUse is a stored connection and who uses it.
type ConnectionUse struct {
	store.Connection
	Title    string    `json:"title"`
	LastUsed time.Time `json:"last_used,omitzero"`
	// Agents have made calls with it, the latest first.
	Agents []ConnectionUser `json:"agents"`
	// LiveRuns are the IDs of the owner's runs whose policy lets them use it.
	LiveRuns []string `json:"live_runs"`
}

// ConnectionUser is an agent that has made calls with a connection.
type ConnectionUser struct {
	Agent    string    `json:"agent"`
	LastUsed time.Time `json:"last_used"`
}

func (s *Server) surveyAgents(ctx context.Context, _ None, x exchange[AgentUse]) error {
	v, err := s.survey(ctx, x.person, "")
	if err != nil {
		return err
	}
	var agents []AgentUse
	for _, name := range v.names() {
		standing, err := v.standing(ctx, name)
		if err != nil {
			return err
		}
		agent, err := v.describe(ctx, standing)
		if err != nil {
			return err
		}
		agent.Permissions, agent.Grants = nil, nil
		agents = append(agents, agent)
	}
	return x.sendAll(agents)
}

func (s *Server) showAgent(ctx context.Context, in ByID, x exchange[AgentUse]) error {
	v, standing, err := s.surveyOne(ctx, x.person, in.ID)
	if err != nil {
		return err
	}
	use, err := v.describe(ctx, standing)
	use.Terms = v.policy.Terms(in.ID)
	return x.result(use, err)
}
