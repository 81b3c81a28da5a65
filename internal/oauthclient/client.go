// Package oauthclient knows the clients of the authorization server, and checks who a request is from.
//
// A client is declared in procura.yaml, described by a metadata document at its own URL, or registered by itself.
// Only the first kind is trusted: the others are strangers, who get nothing but what a person consents to.
package oauthclient

import (
	"crypto/sha256"
	"encoding/base32"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/policy"
)

// Kind says where a client's description comes from.
type Kind string

// The kinds.
const (
	Declared   Kind = "declared"
	Document   Kind = "document"
	Registered Kind = "registered"
)

// The values of grant_type.
const (
	GrantCode        = "authorization_code"
	GrantRefresh     = "refresh_token"
	GrantCredentials = "client_credentials"
	GrantDevice      = "urn:ietf:params:oauth:grant-type:device_code"
	GrantExchange    = "urn:ietf:params:oauth:grant-type:token-exchange"
)

// Grants lists them.
func Grants() []string {
	return []string{GrantCode, GrantRefresh, GrantCredentials, GrantDevice, GrantExchange}
}

// How a client proves itself. A client with a secret may send it either way.
const (
	MethodNone     = "none"
	MethodBasic    = "client_secret_basic"
	MethodPost     = "client_secret_post"
	MethodKey      = "private_key_jwt"
	MethodSPIFFE   = "spiffe_jwt"
	MethodWorkload = "workload_oidc"
)

// Where, after the issuer, a person consents to a client, and a client gets its tokens.
const (
	AuthorizePath = "/oauth/authorize"
	TokenPath     = "/oauth/token"
)

// BackendPath is where, after the issuer, a backend starts runs, and the audience of its tokens for that.
const BackendPath = "/backend"

// BackendAgent is what a backend acts as there. No policy can name it.
const BackendAgent = "backend" + agentMark + "runs"

// Methods lists the ways to authenticate that any client may choose.
func Methods() []string { return []string{MethodNone, MethodBasic, MethodPost, MethodKey} }

// Client is an application that asks for tokens. It never changes once a Registry has returned it.
type Client struct {
	ID   string
	Kind Kind
	// Name is the client's own claim, unless it is declared.
	Name string
	// Agent is what the client acts as.
	Agent string
	// Owner is the ID of the person who answers for a declared client.
	Owner        string
	Grants       []string
	RedirectURIs []string
	Audiences    []string
	// MandateAgents are the agents that a person may let this client start for them.
	MandateAgents []string
	Method        string
	// DPoPBound is true of a client that asked never to be given a bearer token.
	DPoPBound bool

	// InUse is true of an undeclared client that a person has consented to.
	InUse bool
	// Expires is when an undeclared client is forgotten, unless it is used again.
	Expires time.Time

	description Description
	secretHash  []byte
	keys        *keySource
	identity    *identity
	// read is when a metadata document was fetched, and fresh until when its site lets it be kept.
	read, fresh time.Time
}

// Allows reports whether the client may use a grant type.
func (c *Client) Allows(grant string) bool { return slices.Contains(c.Grants, grant) }

// Public reports whether anyone can speak as this client.
func (c *Client) Public() bool { return c.Method == MethodNone }

// MayAddress reports whether the client may have a token for an audience.
func (c *Client) MayAddress(audience string) bool {
	return len(c.Audiences) == 0 || slices.Contains(c.Audiences, strings.TrimSuffix(audience, "/"))
}

// Host is the site that vouches for a client with a metadata document, and empty for any other.
func (c *Client) Host() string {
	u, err := url.Parse(c.ID)
	if err != nil || c.Kind != Document {
		return ""
	}
	return u.Host
}

// agentMark is in the name of each undeclared client's agent, and of no declared agent.
const agentMark = "+client."

// IsMadeAgent reports whether a name is that of an undeclared client's agent.
func IsMadeAgent(name string) bool { return strings.Contains(name, agentMark) }

// agentFor names an undeclared client's agent. The label is for people; the digest keeps clients apart.
func agentFor(id, label string) string {
	digest := sha256.Sum256([]byte(id))
	label = policy.AgentNameFor(strings.ToLower(label[:min(len(label), 32)]))
	return label + agentMark + strings.ToLower(base32.StdEncoding.EncodeToString(digest[:10]))
}
