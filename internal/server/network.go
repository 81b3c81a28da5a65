package server

import (
	"crypto/x509"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/upstream"
)

// upstreamOptions joins the environment's way out of the network with the file's, which wins.
func (s *Server) upstreamOptions(c *config.Config) upstream.Options {
	env := s.Environment
	options := upstream.Options{Hosts: map[origin.Pattern]upstream.Host{}, Proxy: env.Proxy, PlainProxy: env.PlainProxy, NoProxy: env.NoProxy}
	if !c.Egress.Proxy.IsZero() {
		options.Proxy, options.PlainProxy = c.Egress.Proxy, c.Egress.Proxy
	}
	if c.Egress.NoProxy != nil {
		options.NoProxy = strings.Join(c.Egress.NoProxy, ",")
	}
	for _, path := range env.CAFiles {
		// A variable left over for another tool must not stop the broker, and trusting less is safe.
		if filepath.Dir(path) != s.Home.Public() && holdsCertificate(path) {
			options.CAFiles = append(options.CAFiles, path)
		}
	}
	if c.Egress.CA != "" {
		options.CAFiles = append(options.CAFiles, c.Egress.CA)
	}
	for host, u := range c.Upstreams {
		pattern, _ := origin.ParsePattern(host) // checked when the file was read
		// A label alone must not lift the address guard.
		if u.Labels == nil || u.Dial != "" || u.CA != "" {
			options.Hosts[pattern] = upstream.Host{Dial: u.Dial, CA: u.CA}
		}
	}
	return options
}

func holdsCertificate(path string) bool {
	pem, err := os.ReadFile(path)
	return err == nil && x509.NewCertPool().AppendCertsFromPEM(charset.Decode(pem))
}

// blameNetwork finds the setting that upstream.New has refused with err, by trying each alone.
func blameNetwork(c *config.Config, err error) error {
	if _, err := upstream.New(upstream.Options{Proxy: c.Egress.Proxy}); err != nil {
		return c.Blame(err, "egress", "proxy")
	}
	if _, err := upstream.New(upstream.Options{CAFiles: []string{c.Egress.CA}}); c.Egress.CA != "" && err != nil {
		return c.Blame(err, "egress", "ca")
	}
	for _, host := range slices.Sorted(maps.Keys(c.Upstreams)) {
		path := c.Upstreams[host].CA
		if _, err := upstream.New(upstream.Options{CAFiles: []string{path}}); path != "" && err != nil {
			return c.Blame(err, "upstreams", host, "ca")
		}
	}
	return fmt.Errorf("%w (it comes from HTTPS_PROXY, HTTP_PROXY or ALL_PROXY; egress.proxy in procura.yaml overrides those)", err)
}
