package config

import (
	"maps"
	"slices"

	"github.com/procura-broker/procura/internal/secret"
)

// OAuth tunes the authorization server, which also works with none of it.
type OAuth struct {
	Clients map[string]OAuthClient `yaml:"clients"`
	// DynamicRegistration and MetadataDocuments are the ways in for a client that is not declared. Nil means on.
	DynamicRegistration *bool `yaml:"dynamic_registration"`
	MetadataDocuments   *bool `yaml:"metadata_documents"`

	Tokens         Tokens                   `yaml:"tokens"`
	Resources      map[string]Resource      `yaml:"resources"`
	TrustedIssuers map[string]TrustedIssuer `yaml:"trusted_issuers"`
}

// OAuthClient is a declared client. Its key in the file is its client_id.
type OAuthClient struct {
	Name         string   `yaml:"name"`
	Agent        string   `yaml:"agent"`
	Owner        string   `yaml:"owner"`
	Grants       []string `yaml:"grants"`
	RedirectURIs []string `yaml:"redirect_uris"`
	Audiences    []string `yaml:"audiences"`
	// MandateAgents makes the client a backend, which people may let start these agents for them.
	MandateAgents []string `yaml:"mandate_agents"`

	// At most one of these says how the client proves itself. With none, its secret is made by command.
	Public     bool      `yaml:"public"`
	SecretFile string    `yaml:"secret_file"`
	SecretEnv  string    `yaml:"secret_env"`
	JWKSFile   string    `yaml:"jwks_file"`
	JWKSURI    string    `yaml:"jwks_uri"`
	SPIFFE     *SPIFFE   `yaml:"spiffe"`
	Workload   *Workload `yaml:"workload"`

	// Secret is the content of SecretFile.
	Secret secret.Value
}

// SPIFFE is a workload that shows a JWT-SVID.
type SPIFFE struct {
	ID         string `yaml:"id"`
	BundleFile string `yaml:"bundle_file"`
	BundleURI  string `yaml:"bundle_uri"`
}

// Workload is a pod or job that shows an OpenID Connect token of its platform.
type Workload struct {
	Issuer   string            `yaml:"issuer"`
	Audience string            `yaml:"audience"`
	Subject  string            `yaml:"subject"`
	Claims   map[string]string `yaml:"claims"`
	// With neither of these, the keys are found by discovery.
	JWKSFile string `yaml:"jwks_file"`
	JWKSURI  string `yaml:"jwks_uri"`
}

func (c *Config) loadOAuthClients() (err error) {
	for _, id := range slices.Sorted(maps.Keys(c.OAuth.Clients)) {
		client := c.OAuth.Clients[id]
		if client.SecretFile != "" {
			if client.Secret, err = readSecret(c.secretFile(client.SecretFile)); err != nil {
				return c.Blame(err, "oauth", "clients", id, "secret_file")
			}
		}
		client.JWKSFile = c.publicFile(client.JWKSFile)
		if client.SPIFFE != nil {
			client.SPIFFE.BundleFile = c.publicFile(client.SPIFFE.BundleFile)
		}
		if client.Workload != nil {
			client.Workload.JWKSFile = c.publicFile(client.Workload.JWKSFile)
		}
		c.OAuth.Clients[id] = client
	}
	return nil
}
