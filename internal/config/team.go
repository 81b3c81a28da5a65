package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/secret"
)

// TLS names the PEM files that both listeners present.
type TLS struct {
	Cert string `yaml:"cert"`
	Key  string `yaml:"key"`
	// CA is what runs are given to trust the certificate by. The default is the certificate's own file.
	CA string `yaml:"ca"`
}

// On reports whether the listeners speak TLS.
func (t TLS) On() bool { return t != TLS{} }

// SignIn is a team's OpenID Connect provider.
type SignIn struct {
	Issuer           string                 `yaml:"issuer"`
	ClientID         string                 `yaml:"client_id"`
	ClientSecret     secret.Value           `yaml:"client_secret"`
	ClientSecretFile string                 `yaml:"client_secret_file"`
	GroupsClaim      string                 `yaml:"groups_claim"`
	Scopes           []string               `yaml:"scopes"`
	Roles            map[string]people.Role `yaml:"roles"`
}

// Peers is an IP address or a range of them.
type Peers struct{ netip.Prefix }

// UnmarshalText reads an address or a CIDR.
func (p *Peers) UnmarshalText(text []byte) (err error) {
	if ip, err := netip.ParseAddr(string(text)); err == nil {
		p.Prefix = netip.PrefixFrom(ip.Unmap(), ip.Unmap().BitLen())
		return nil
	}
	if p.Prefix, err = netip.ParsePrefix(string(text)); err != nil {
		return fmt.Errorf("%q is not an IP address or a range such as 10.0.0.0/24", text)
	}
	return nil
}

// PlainPeers are all beyond loopback that may speak plain HTTP.
func (c *Config) PlainPeers() []Peers { return slices.Concat(c.TrustedProxies, c.PlainHTTPFrom) }

// ParseBrokerURL reads the URL of a broker, and spells it as a browser does.
func ParseBrokerURL(text string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSuffix(text, "/"))
	if err == nil && u.Port() != "" {
		_, err = strconv.ParseUint(u.Port(), 10, 16)
	}
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Hostname() == "" || *u != (url.URL{Scheme: u.Scheme, Host: u.Host}) {
		return nil, errors.New("write a URL with no user, path or query, such as https://procura.example.com")
	}
	u.Host = strings.TrimSuffix(strings.ToLower(u.Host), map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return u, nil
}

func (c *Config) checkTransport() error {
	c.TLS = TLS{Cert: c.publicFile(c.TLS.Cert), Key: c.secretFile(c.TLS.Key), CA: c.publicFile(c.TLS.CA)}
	if c.TLS.On() && (c.TLS.Cert == "" || c.TLS.Key == "") {
		return c.Blame(errors.New("name both cert and key, each a PEM file"), "tls")
	}
	if c.PublicURL == "" {
		return nil
	}
	u, err := ParseBrokerURL(c.PublicURL)
	if err != nil {
		return c.Blame(err, "public_url")
	}
	if c.PublicURL = u.String(); c.TLS.On() && u.Scheme != "https" {
		return c.Blame(errors.New("tls is set, so write an https:// URL"), "public_url")
	}
	return nil
}

func (c *Config) checkSignIn() error {
	s := c.SignIn
	if s == nil {
		return nil
	}
	if u, err := url.Parse(s.Issuer); err != nil || u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return c.Blame(errors.New("issuer must be the provider's https:// URL, exactly as its tokens spell it"), "sign_in")
	}
	if s.ClientID == "" {
		return c.Blame(errors.New("client_id is missing; the provider gives one when you register Procura"), "sign_in")
	}
	if len(s.Roles) == 0 {
		return c.Blame(errors.New("nobody could sign in; give a group a role, as in roles: {engineering: member}"), "sign_in")
	}
	for _, group := range slices.Sorted(maps.Keys(s.Roles)) {
		if err := s.Roles[group].Check(); err != nil {
			return c.Blame(err, "sign_in", "roles", group)
		}
	}
	s.GroupsClaim = cmp.Or(s.GroupsClaim, "groups")
	if s.Scopes == nil {
		s.Scopes = []string{"profile", "email"}
	}
	return c.loadSecret(&s.ClientSecret, s.ClientSecretFile, nil, "sign_in", "client_secret")
}
