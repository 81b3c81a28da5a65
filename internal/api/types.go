// Package api is the management API and its client. It is served on a socket in the state folder, whose caller is
// the broker's owner, and on the HTTP listener to people who have signed in.
package api

import (
	"time"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/login"
	"github.com/procura-broker/procura/internal/mint"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

// Secret is a secret on its way over the socket: the one place where one is marshalled. It still cannot be printed.
type Secret struct{ secret.Value }

// MarshalText reveals the secret.
func (s Secret) MarshalText() ([]byte, error) { return []byte(s.Reveal()), nil }

// Status describes a running broker.
type Status struct {
	Version string    `json:"version"`
	PID     int       `json:"pid"`
	Started time.Time `json:"started"`
	// Detached is true of a broker that a command started, and false of `procura serve`.
	Detached  bool   `json:"detached"`
	Home      string `json:"home"`
	URL       string `json:"url"`
	Proxy     string `json:"proxy"`
	Database  string `json:"database"`
	MasterKey string `json:"master_key"`
	Owner     string `json:"owner"`
	Runs      int    `json:"runs"`
	// Listeners are the addresses behind URL and Proxy.
	Listeners Listeners `json:"listeners"`
	// Protocol must be the same in the launcher of a remote run.
	Protocol int `json:"protocol,omitempty"`
	// ConfigError says why procura.yaml as it is now is not in force.
	ConfigError string `json:"config_error,omitempty"`
	// Replicas are the brokers of a PostgreSQL database, oldest first. Behind says why this one refuses every call.
	Replicas []Replica `json:"replicas,omitempty"`
	Behind   string    `json:"behind,omitempty"`
}

// Finding is the result of one of doctor's checks. It is good if Problem is empty.
type Finding struct {
	Check   string `json:"check"`
	Detail  string `json:"detail,omitempty"`
	Problem string `json:"problem,omitempty"`
}

// Connector describes one connector to a launcher or a person.
type Connector struct {
	Name      string   `json:"name"`
	Title     string   `json:"title"`
	Variables []string `json:"variables"`
	Login     []string `json:"login,omitempty"`
	// Parameters name what differs between installations, such as the tenant.
	Parameters []string `json:"parameters,omitempty"`
	// OAuth is true of a service that can be connected in a browser.
	OAuth      bool   `json:"oauth,omitempty"`
	Connected  bool   `json:"connected"`
	Resolution string `json:"resolution,omitempty"`
}

// ConnectorQuery selects what Connectors returns.
type ConnectorQuery struct {
	// Resolution costs a parse of every built-in connector.
	Resolution bool `json:"resolution"`
}

// Connect stores a credential.
type Connect struct {
	Connector string `json:"connector"`
	Variable  string `json:"variable,omitempty"`
	Token     Secret `json:"token"`
	FromLogin bool   `json:"from_login,omitempty"`
	Account   string `json:"account,omitempty"`
	// Shared makes it a service credential of the Agents.
	Shared bool     `json:"shared,omitempty"`
	Agents []string `json:"agents,omitempty"`
	// AgentLogin adopts the login that an agent keeps, in place of a Token.
	AgentLogin *login.Source `json:"agent_login,omitempty"`
	// Recipe has the credential minted or fetched. Token is then the key, or the login to its store.
	Recipe *mint.Recipe `json:"recipe,omitempty"`
	// Define makes a new connector.
	Define *connector.Definition `json:"define,omitempty"`
}

// Answer is what a person has said to a question of a launcher's. The key names the question, and may hold private text.
type Answer struct {
	Key string `json:"key"`
	Yes bool   `json:"yes"`
}

// LoginKey is the key of the offer to adopt a connector's existing login.
func LoginKey(connector string) string { return "login " + connector }

// AgentInfo is what a launcher needs to know of an agent before it starts a run.
type AgentInfo struct {
	Name    string         `json:"name"`
	Sandbox policy.Sandbox `json:"sandbox"`
	Terms   []policy.Term  `json:"terms,omitempty"`
}

// RunSpec asks for a run. With no TTL, the run ends when the reply's connection closes.
type RunSpec struct {
	Agent   string            `json:"agent,omitempty"`
	Program string            `json:"program,omitempty"`
	Task    string            `json:"task,omitempty"`
	Project string            `json:"project,omitempty"`
	TTL     time.Duration     `json:"ttl,omitempty"`
	Secrets map[string]Secret `json:"secrets,omitempty"`
	Passed  []string          `json:"passed,omitempty"`
	// Watched are further secrets that no request of the run may carry, by the names to show for them.
	Watched map[string]Secret `json:"watched,omitempty"`
	// PassedValues are given to the agent on purpose, so a request may carry the secrets in them.
	PassedValues []Secret `json:"passed_values,omitempty"`
	// MCPServer is all that the agent has, if it is not declared.
	MCPServer string `json:"mcp_server,omitempty"`
	// Servers are MCP servers that the agent has beside what it adopts, if it is not declared.
	Servers []string `json:"servers,omitempty"`
	// Accounts ties connectors to one account each.
	Accounts map[string]string `json:"accounts,omitempty"`
	// Unattended has a call that asks refused at once, and leaves a request for later runs.
	Unattended bool `json:"unattended,omitempty"`
	// Confined is the launcher's word that the agent starts in a sandbox or not at all.
	Confined bool `json:"confined,omitempty"`
	// Remote has the reply end after Started. The run then lives for as long as its launcher holds a tunnel.
	Remote bool `json:"remote,omitempty"`
}

// RunMessage is one line of the reply to a RunSpec: first Started, then notices, then Ended.
type RunMessage struct {
	Started *RunStarted `json:"started,omitempty"`
	Notice  string      `json:"notice,omitempty"`
	Ended   *RunSummary `json:"ended,omitempty"`
}

// RunStarted is what a launcher needs to set an agent up.
type RunStarted struct {
	store.Run
	Handle Secret         `json:"handle"`
	URL    string         `json:"url"`
	Proxy  string         `json:"proxy"`
	Files  agentenv.Files `json:"files"`
	Notes  []string       `json:"notes,omitempty"`
	// ProxyTLS is true if the way to the proxy is itself TLS.
	ProxyTLS bool `json:"proxy_tls,omitempty"`
}

// RunSummary is how a run went.
type RunSummary struct {
	Reason  string           `json:"reason"`
	Allowed int64            `json:"allowed"`
	Refused int64            `json:"refused"`
	Pending []approval.Entry `json:"pending,omitempty"`
	// Thwarted counts the refusals, also of sub-agents, that kept the agent from its work: not telemetry or lookups.
	Thwarted int64 `json:"thwarted"`
	// Leaks names the secrets that refused requests carried.
	Leaks []string `json:"leaks,omitempty"`
}

// RunInfo is a live run.
type RunInfo struct {
	store.Run
	Allowed int64 `json:"allowed"`
	Refused int64 `json:"refused"`
}

// EndRun ends a run.
type EndRun struct {
	ID string `json:"id"`
	// Finished is true when the agent has exited, and false when a person revokes the run.
	Finished bool `json:"finished,omitempty"`
}

// ByID names a request, grant or connector.
type ByID struct {
	ID string `json:"id"`
}

// Approve answers a request with yes.
type Approve struct {
	ID string `json:"id"`
	approval.Answer
}

// Reject answers a request with no.
type Reject struct {
	ID     string `json:"id"`
	Reason string `json:"reason,omitempty"`
}

// RequestDetail is a request, with the call as the agent sent it.
type RequestDetail struct {
	approval.Entry
	Call string `json:"call"`
}

// PolicyQuery names an agent as it would run from the caller's folder and environment.
type PolicyQuery struct {
	Agent   string `json:"agent,omitempty"`
	Project string `json:"project,omitempty"`
	// Variables names the connectors' variables that the caller has set.
	Variables []string `json:"variables,omitempty"`
}

// PolicyLine is one verdict of one agent.
type PolicyLine struct {
	Agent string `json:"agent"`
	policy.Line
	LastUsed time.Time      `json:"last_used,omitzero"`
	Limits   []policy.Limit `json:"limits,omitempty"`
	// Purposes are those of the agent's that may use the permission.
	Purposes []string `json:"purposes,omitempty"`
}

// Check asks what would happen to a call.
type Check struct {
	PolicyQuery
	Method      string `json:"method"`
	URL         string `json:"url"`
	ContentType string `json:"content_type,omitempty"`
	Body        []byte `json:"body,omitempty"`
	// Task is the purpose to judge by. With none, no purpose narrows the agent.
	Task string `json:"task,omitempty"`
}

// CheckResult is what would happen, and why.
type CheckResult struct {
	Verdict     policy.Verdict `json:"verdict"`
	Reason      string         `json:"reason"`
	Declared    bool           `json:"declared"`
	Connector   string         `json:"connector,omitempty"`
	Permissions []string       `json:"permissions"`
	Needs       []policy.Line  `json:"needs"`
	// Constraint is the one that would refuse the call. Limits are all that hold for it; how much of a rate is spent is not looked at.
	Constraint string         `json:"constraint,omitempty"`
	Limits     []policy.Limit `json:"limits,omitempty"`
	Purposes   []string       `json:"purposes,omitempty"`
	// Unconnected is true when the call would be refused for want of a credential.
	Unconnected bool `json:"unconnected,omitempty"`
	// UsePost is true for a WebSocket that would get 426, with no request in the queue.
	UsePost bool `json:"use_post,omitempty"`
}

// AuditQuery selects events.
type AuditQuery struct {
	audit.Filter
	Follow bool `json:"follow,omitempty"`
}

// None is the input or output of an operation that has none.
type None struct{}
