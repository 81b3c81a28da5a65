// Package launch sets an agent's process up for a run, and sees it through.
package launch

import (
	"crypto/tls"
	"crypto/x509"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/vault"
)

// Inheritance is the caller's environment, sorted into what the broker, the agent and nobody gets.
type Inheritance struct {
	// Secrets are the connectors' variables.
	Secrets  map[string]api.Secret
	Kept     []string
	Withheld []string
}

// Inherit sorts environ. The variables named in pass reach the agent as they are.
func Inherit(environ []string, connectors []api.Connector, pass []string) Inheritance {
	in := Inheritance{Secrets: map[string]api.Secret{}}
	var rest []string
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		known := slices.ContainsFunc(connectors, func(c api.Connector) bool { return slices.Contains(c.Variables, name) })
		switch {
		case !known || slices.Contains(pass, name):
			rest = append(rest, entry)
		case value != "":
			in.Secrets[name] = api.Secret{Value: secret.New(value)}
		}
	}
	// A secret is often exported under a second name that gives nothing away.
	var copies []string
	rest = slices.DeleteFunc(rest, func(entry string) bool {
		name, value, _ := strings.Cut(entry, "=")
		isCopy := !slices.Contains(pass, name) && in.holdsSecret(value)
		if isCopy {
			copies = append(copies, name)
		}
		return isCopy
	})
	in.Kept, in.Withheld = agentenv.Withhold(rest, pass)
	in.Withheld = slices.DeleteFunc(append(in.Withheld, copies...), func(name string) bool { return name == vault.KeyVariable })
	slices.Sort(in.Withheld)
	return in
}

// WithholdSecrets gives the connectors' variables to nobody.
func (in *Inheritance) WithholdSecrets() {
	in.Withheld = slices.Sorted(slices.Values(slices.AppendSeq(in.Withheld, maps.Keys(in.Secrets))))
	clear(in.Secrets)
}

func (in Inheritance) holdsSecret(value string) bool {
	const shortest = 8 // a dummy such as "test" or "none" would match by chance
	for _, s := range in.Secrets {
		if text := strings.TrimSpace(s.Reveal()); len(text) >= shortest && strings.Contains(value, text) {
			return true
		}
	}
	return false
}

// Variables returns what a run adds to an environment. Some variables extend what inherited gives for them; it may be nil.
func Variables(run *api.RunStarted, inherited func(string) string) map[string]string {
	variables := agentenv.Variables(wayOf(run), inherited)
	maps.Copy(variables, run.Placeholders)
	return variables
}

func wayOf(run *api.RunStarted) agentenv.Broker {
	return agentenv.Broker{ProxyAddress: run.Proxy, ProxyTLS: run.ProxyTLS, URL: run.URL, Handle: run.Handle.Value, Run: run.ID, Files: run.Files}
}

// Transport trusts what the agent of a run on this machine does. It has no proxy.
func Transport(run *api.RunStarted) (*http.Transport, error) {
	bundle, err := os.ReadFile(run.Files.Bundle)
	if err != nil {
		return nil, err
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(bundle)
	return &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}, nil
}

// Environ is the whole environment of a run's agent.
func (in Inheritance) Environ(run *api.RunStarted, pass []string) []string {
	variables := Variables(run, in.get)
	for _, name := range pass {
		if _, isPlaceholder := run.Placeholders[name]; isPlaceholder && in.get(name) != "" {
			delete(variables, name)
		}
	}
	return agentenv.Merge(in.Kept, variables)
}

func (in Inheritance) get(name string) string { return agentenv.Lookup(in.Kept, name) }
