package connector

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/secret"
)

// OAuth says how people connect a service in a browser. Its server is a preset, an issuer, a pair of URLs,
// or with none of those whichever one the resource names.
type OAuth struct {
	Provider     string `yaml:"provider,omitempty" json:"provider,omitempty"`
	Issuer       string `yaml:"issuer,omitempty" json:"issuer,omitempty"`
	AuthorizeURL string `yaml:"authorize_url,omitempty" json:"authorize_url,omitempty"`
	TokenURL     string `yaml:"token_url,omitempty" json:"token_url,omitempty"`
	RevokeURL    string `yaml:"revoke_url,omitempty" json:"revoke_url,omitempty"`
	DeviceURL    string `yaml:"device_url,omitempty" json:"device_url,omitempty"`
	// Resource is what tokens are asked for (RFC 8707).
	Resource string `yaml:"resource,omitempty" json:"resource,omitempty"`
	// ClientID names a public client. One with a secret is registered with the broker, which seals it.
	ClientID string `yaml:"client_id,omitempty" json:"client_id,omitempty"`
	// ClientMetadataURL is where the broker's client metadata document is published, if not by the broker.
	ClientMetadataURL string `yaml:"client_metadata_url,omitempty" json:"client_metadata_url,omitempty"`
	// ClientAuth is BasicClient or BodyClient.
	ClientAuth string `yaml:"client_auth,omitempty" json:"client_auth,omitempty" case:"lower"`
	NoPKCE     bool   `yaml:"no_pkce,omitempty" json:"no_pkce,omitempty"`
	// Scopes are asked for beside those of the permissions.
	Scopes []string `yaml:"scopes,omitempty" json:"scopes,omitempty"`
	// Params are added to the authorization request.
	Params map[string]string `yaml:"params,omitempty" json:"params,omitempty"`

	// Quirks are the preset's, in the OAuth of a Connector.
	Quirks Quirks `yaml:"-" json:"-"`
	// Family is the preset's name, if one connection serves all of that preset's connectors.
	Family string `yaml:"-" json:"-"`
}

// Where a client's secret goes.
const (
	BasicClient = "basic"
	BodyClient  = "body"
)

// UnmarshalYAML takes a preset's name for the whole block.
func (o *OAuth) UnmarshalYAML(decode func(any) error) error {
	if !holds[map[string]any](decode) {
		return decode(&o.Provider)
	}
	type fields OAuth
	return decode((*fields)(o))
}

// Discovers reports whether the resource says who its authorization server is (RFC 9728).
func (o *OAuth) Discovers() bool { return o.Issuer == "" && o.TokenURL == "" }

func (c *Connector) setOAuth(d Definition) error {
	if d.OAuth == nil || len(d.Bases) == 0 && !d.isReviewed() {
		return nil
	}
	o := *d.OAuth
	if err := o.check(); err != nil {
		return fmt.Errorf("oauth: %w", err)
	}
	if len(c.Auth) == 0 {
		return errors.New("oauth: needs auth, such as {type: bearer}")
	}
	if o.Provider != "" {
		preset, known := presets()[o.Provider]
		if !known {
			return fmt.Errorf("oauth: provider: %q is not one of %s; for any other give issuer, or authorize_url and token_url",
				o.Provider, strings.Join(slices.Sorted(maps.Keys(presets())), ", "))
		}
		preset.Provider, preset.ClientID, preset.Resource = o.Provider, o.ClientID, o.Resource
		preset.Scopes, preset.Params = slices.Concat(preset.Scopes, o.Scopes), maps.Collect(maps.All(preset.Params))
		maps.Copy(preset.Params, o.Params)
		// A connector on another host must not get the tokens that people gave to the others.
		if o = preset; c.liesWithin(o.Quirks.FamilyDomain) {
			o.Family = o.Provider
		}
	}
	if o.Discovers() && o.Resource == "" {
		o.Resource = d.Bases[0]
	}
	c.OAuth = &o
	return nil
}

func (c *Connector) liesWithin(domain string) bool {
	return domain != "" && !slices.ContainsFunc(c.sites, func(s site) bool {
		return s.role != telemetrySite && s.host.Host != domain && !strings.HasSuffix(s.host.Host, "."+domain)
	})
}

func (o *OAuth) addresses() []*string {
	return []*string{&o.Issuer, &o.AuthorizeURL, &o.TokenURL, &o.RevokeURL, &o.DeviceURL, &o.Resource, &o.ClientMetadataURL}
}

func (o *OAuth) check() error {
	switch {
	case o.Provider != "" && (o.Issuer+o.AuthorizeURL+o.TokenURL+o.RevokeURL+o.DeviceURL+o.ClientAuth != "" || o.NoPKCE):
		return errors.New("a provider brings its own endpoints; leave out either it or them")
	case (o.AuthorizeURL == "" && o.DeviceURL == "") != (o.TokenURL == ""):
		return errors.New("token_url goes with authorize_url or device_url")
	case o.ClientAuth != "" && o.ClientAuth != BasicClient && o.ClientAuth != BodyClient:
		return fmt.Errorf("client_auth: %q is not basic or body", o.ClientAuth)
	}
	for _, address := range o.addresses() {
		if _, err := ParseEndpoint(*address, true); *address != "" && err != nil {
			return err
		}
	}
	for _, name := range []string{"client_id", "client_secret", "redirect_uri", "response_type", "state", "scope", "resource", "code_challenge", "code_challenge_method"} {
		if _, set := o.Params[name]; set {
			return fmt.Errorf("params: Procura sets %s itself", name)
		}
	}
	return CheckScopes(o.Scopes)
}

// ParseEndpoint reads the URL of a part of an OAuth server. Plain HTTP passes only on loopback, and only if that is allowed.
func ParseEndpoint(address string, plainLoopback bool) (*url.URL, error) {
	u, err := url.Parse(address)
	if err != nil || len(address) > 2048 || u.User != nil || strings.Contains(address, "#") {
		return nil, fmt.Errorf("%.100q is not a URL without a user name or fragment", address)
	}
	if u.Scheme != "https" && (u.Scheme != "http" || !plainLoopback || !origin.IsLoopback(u.Hostname())) {
		return nil, fmt.Errorf("%.100q is not an https URL", address)
	}
	_, err = origin.Parse(u.Host, true)
	return u, err
}

// CheckScopes refuses what RFC 6749 does not allow in a scope, and more scopes than a request can carry.
func CheckScopes(scopes []string) error {
	if len(scopes) > 200 {
		return errors.New("there are more scopes than the limit of 200")
	}
	for _, scope := range scopes {
		if scope == "" || len(scope) > 256 || strings.ContainsFunc(scope, func(r rune) bool { return r <= ' ' || r > '~' || r == '"' || r == '\\' }) {
			return fmt.Errorf("%.100q is not a scope", scope)
		}
	}
	return nil
}

// OAuthKey is the same for two connectors only if one connection is right for both. It changes with the server or the resource.
func (c *Connector) OAuthKey() string {
	o := c.OAuth
	return strings.Join([]string{cmp.Or(o.Family, "/"+c.Name), cmp.Or(o.Provider, o.TokenURL, o.Issuer), o.Resource}, " ")
}

// OAuthTemplate returns the template that carries the connector's OAuth tokens.
func (c *Connector) OAuthTemplate() *Auth {
	return c.AuthFor("", secret.New(c.OAuth.Quirks.TokenPrefix))
}

// ScopesFor returns the provider's scopes that the named permissions need.
func (c *Connector) ScopesFor(permissions ...string) (scopes []string) {
	for _, name := range permissions {
		if p, ok := c.Permission(name); ok && !c.OAuth.Quirks.NoScopes {
			for _, scope := range c.FewestScopes([]*Permission{p}) {
				if scope = c.OAuth.Quirks.translate(scope); scope != "" && !slices.Contains(scopes, scope) {
					scopes = append(scopes, scope)
				}
			}
		}
	}
	return scopes
}

// Covers reports whether held scopes include one, or a broader one.
func (o *OAuth) Covers(held []string, scope string) bool {
	return slices.ContainsFunc(held, func(h string) bool {
		return h == scope || o.Quirks.AnyCase && strings.EqualFold(h, scope) || o.Quirks.implies(h, scope)
	})
}

// Fewest sorts scopes, and leaves out those that another of them includes.
func (o *OAuth) Fewest(scopes []string) []string {
	all := slices.Compact(slices.Sorted(slices.Values(scopes)))
	return slices.DeleteFunc(slices.Clone(all), func(scope string) bool {
		return slices.ContainsFunc(all, func(other string) bool { return other != scope && o.Quirks.implies(other, scope) })
	})
}
