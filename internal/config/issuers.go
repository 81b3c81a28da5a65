package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/suggest"
)

// TrustedIssuer is another authorization server. Its key in the file is its URL, exactly as in iss.
type TrustedIssuer struct {
	// Agent is the declared agent whose policy caps the issuer's tokens.
	Agent string `yaml:"agent"`
	// AgentIDs, if set, are the only values of agent.id that are accepted.
	AgentIDs []string `yaml:"agent_ids"`
	// People maps subjects to people. Any other subject is a service, for which Owner answers.
	People map[string]string `yaml:"people"`
	Owner  string            `yaml:"owner"`
	// Audience is the issuer's name for the broker, beside its URL.
	Audience     string `yaml:"audience"`
	JWKSURI      string `yaml:"jwks_uri"`
	AllowUntyped bool   `yaml:"allow_untyped"`
	// With these the broker asks the issuer whether a token is still good.
	ClientID         string `yaml:"client_id"`
	ClientSecretFile string `yaml:"client_secret_file"`

	// ClientSecret is the content of ClientSecretFile.
	ClientSecret secret.Value
}

func (c *Config) loadTrustedIssuers() (err error) {
	for _, name := range slices.Sorted(maps.Keys(c.OAuth.TrustedIssuers)) {
		issuer := c.OAuth.TrustedIssuers[name]
		switch _, declared := c.Agents[issuer.Agent]; {
		case issuer.Agent == "":
			err = errors.New("name the `agent` whose policy caps this issuer's tokens")
		case !declared:
			err = fmt.Errorf("agent %q is not declared%s", issuer.Agent, suggest.Nearest(issuer.Agent, slices.Sorted(maps.Keys(c.Agents))))
		case slices.ContainsFunc(slices.Collect(maps.Values(issuer.People)), policy.IsService):
			err = errors.New("`people` maps subjects to people, and not to services")
		case (issuer.ClientID == "") != (issuer.ClientSecretFile == ""):
			err = errors.New("introspection needs both client_id and client_secret_file")
		case issuer.ClientID != "":
			issuer.ClientSecret, err = readSecret(c.secretFile(issuer.ClientSecretFile))
		}
		if err != nil {
			return c.Blame(err, "oauth", "trusted_issuers", name)
		}
		c.OAuth.TrustedIssuers[name] = issuer
	}
	return nil
}
