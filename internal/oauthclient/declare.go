package oauthclient

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/suggest"
	"github.com/procura-broker/procura/internal/upstream"
)

// Settings is what procura.yaml says of clients, checked.
type Settings struct {
	declared                  map[string]*Client
	registers, readsDocuments bool
	upstream                  *upstream.Client
}

// Site is what declarations take from the broker that reads them.
type Site struct {
	Issuer string
	// Owner answers for a client that names nobody.
	Owner  string
	Getenv func(string) string
}

// Compile checks the clients of a configuration. Its errors name file and line.
func Compile(file *config.Config, site Site) (Settings, error) {
	on := func(setting *bool) bool { return setting == nil || *setting }
	s := Settings{declared: map[string]*Client{}, registers: on(file.OAuth.DynamicRegistration), readsDocuments: on(file.OAuth.MetadataDocuments)}
	for name := range file.Agents {
		if strings.Contains(name, agentMark) {
			return s, file.Blame(fmt.Errorf("%s marks the agents of clients that are not declared; pick another name", agentMark), "agents", name)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(file.OAuth.Clients)) {
		c, err := declaration{file.OAuth.Clients[id], id, file, site}.compile()
		if err != nil {
			return s, err
		}
		s.declared[id] = c
	}
	return s, nil
}

type declaration struct {
	config.OAuthClient
	id   string
	file *config.Config
	site Site
}

func (d declaration) blame(err error, keys ...string) error {
	if err == nil {
		return nil
	}
	return d.file.Blame(err, append([]string{"oauth", "clients", d.id}, keys...)...)
}

func (d declaration) compile() (*Client, error) {
	if policy.CheckAgentName(d.id) != nil || strings.HasPrefix(d.id, registeredPrefix) {
		return nil, d.blame(fmt.Errorf("a client's ID is up to 128 letters, digits and _ . + @ -, and does not begin with %s", registeredPrefix))
	}
	c := &Client{ID: d.id, Kind: Declared, Name: cmp.Or(d.Name, d.id), Agent: d.Agent, Owner: cmp.Or(d.Owner, d.site.Owner), RedirectURIs: d.RedirectURIs, MandateAgents: d.MandateAgents}
	for _, step := range []func(*Client) error{d.readAgents, d.readGrants, d.readAudiences, d.readProof} {
		if err := step(c); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func (d declaration) readAgents(c *Client) error {
	for _, name := range d.MandateAgents {
		if err := d.checkAgent(name); err != nil {
			return d.blame(err, "mandate_agents")
		}
	}
	if d.Agent != "" {
		return d.blame(d.checkAgent(d.Agent), "agent")
	}
	if len(d.MandateAgents) == 0 {
		return d.blame(errors.New("agent is missing; name the agent, from under agents, that this client acts as"))
	}
	// With no agent of its own, a backend gets only tokens with which to start runs.
	c.Agent, c.Grants, c.Audiences = BackendAgent, []string{GrantCredentials}, []string{d.site.Issuer + BackendPath}
	return nil
}

func (d declaration) checkAgent(name string) error {
	if _, declared := d.file.Agents[name]; !declared {
		return fmt.Errorf("no agent %q is declared under agents%s", name, suggest.Nearest(name, slices.Sorted(maps.Keys(d.file.Agents))))
	}
	return nil
}

// ShortGrant is the name of a grant type in procura.yaml.
func ShortGrant(grant string) string {
	return strings.ReplaceAll(strings.TrimPrefix(grant, "urn:ietf:params:oauth:grant-type:"), "-", "_")
}

func (d declaration) readGrants(c *Client) error {
	all := Grants()
	for _, name := range d.Grants {
		i := slices.IndexFunc(all, func(grant string) bool { return ShortGrant(grant) == ShortGrant(name) })
		if i < 0 {
			return d.blame(fmt.Errorf("%q is not a grant; use authorization_code, refresh_token, device_code, client_credentials or token_exchange", name), "grants")
		}
		if !c.Allows(all[i]) {
			c.Grants = append(c.Grants, all[i])
		}
	}
	switch {
	case len(c.Grants) == 0:
		return d.blame(errors.New("grants is missing; write [client_credentials] for a service, or [authorization_code, refresh_token] for an application that people use"))
	case d.Agent == "" && len(c.Grants)+len(d.Audiences) > 1:
		return d.blame(errors.New("agent is missing; name the agent, from under agents, that this client's tokens act as"))
	case d.Public && (c.Allows(GrantCredentials) || len(d.MandateAgents) > 0):
		return d.blame(errors.New("anyone can speak as a public client, so it cannot have client_credentials or mandate_agents"), "public")
	}
	return d.blame(checkRedirects(d.RedirectURIs, c.Allows(GrantCode)), "redirect_uris")
}

func (d declaration) readAudiences(c *Client) error {
	for _, audience := range d.Audiences {
		if strings.HasPrefix(audience, "/") {
			audience = d.site.Issuer + audience
		}
		if _, err := parseURI(audience); err != nil {
			return d.blame(fmt.Errorf("%q is not an audience; write a resource's URL, or a path on this broker such as / or /mcp/notes", audience), "audiences")
		}
		c.Audiences = append(c.Audiences, strings.TrimSuffix(audience, "/"))
	}
	return nil
}

func (d declaration) readProof(c *Client) error {
	given := []bool{d.Public, d.SecretFile != "", d.SecretEnv != "", d.JWKSFile != "", d.JWKSURI != "", d.SPIFFE != nil, d.Workload != nil}
	if len(slices.DeleteFunc(given, func(is bool) bool { return !is })) > 1 {
		return d.blame(errors.New("keep one of public, secret_file, secret_env, jwks_file, jwks_uri, spiffe and workload"))
	}
	var err error
	switch c.Method = MethodBasic; {
	case d.Public:
		c.Method = MethodNone
	case d.SecretFile != "":
		return d.blame(c.setSecret(d.Secret), "secret_file")
	case d.SecretEnv != "" && d.site.Getenv(d.SecretEnv) == "":
		return d.blame(errors.New("the broker has no such variable; set it where `procura serve` is started, or use secret_file"), "secret_env")
	case d.SecretEnv != "":
		return d.blame(c.setSecret(secret.New(strings.TrimSpace(d.site.Getenv(d.SecretEnv)))), "secret_env")
	case d.JWKSFile != "" || d.JWKSURI != "":
		c.Method = MethodKey
		c.keys, err = declaredKeys(d.JWKSFile, d.JWKSURI, useSignature)
	case d.SPIFFE != nil:
		return d.blame(c.setSPIFFE(*d.SPIFFE, d.site.Issuer), "spiffe")
	case d.Workload != nil:
		return d.blame(c.setWorkload(*d.Workload, d.site.Issuer), "workload")
	}
	return d.blame(err)
}

func (c *Client) setSecret(s secret.Value) error {
	if len(s.Reveal()) < minSecret || strings.ContainsFunc(s.Reveal(), func(r rune) bool { return r < ' ' || r > '~' }) {
		return fmt.Errorf("a secret is one line of %d or more ASCII characters, such as `openssl rand -hex 32` prints", minSecret)
	}
	c.secretHash = s.Hash()
	return nil
}

func declaredKeys(file, uri, use string) (*keySource, error) {
	if (file == "") == (uri == "") {
		return nil, errors.New("give the keys either as a file or as a URI")
	}
	if uri != "" {
		if _, err := parseHTTPS(uri); err != nil {
			return nil, fmt.Errorf("the keys' URI: %w", err)
		}
		return &keySource{use: use, read: fromURI(uri)}, nil
	}
	text, err := readKeyFile(file)
	if err != nil {
		return nil, err
	}
	if _, err := parseKeys(text, use); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return &keySource{use: use, read: fromFile(file)}, nil
}
