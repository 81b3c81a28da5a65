package server

import (
	"context"
	"errors"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/door/skill"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/publish"
)

// openPublished must come after the gateway, and before the configuration is first applied.
func (s *Server) openPublished(context.Context) error {
	// A host that is no name or address is left empty, and constraints on hosts then refuse.
	own, _ := origin.Parse(s.url.Host, s.url.Scheme == "https")
	service, err := publish.Open(s.ctx, publish.Options{
		DB: s.db, Node: s.node, Log: s.log, Vault: s.vault, People: s.people, Runs: s.runs, Broker: s.broker, Gateway: s.mcp.Gateway, Commands: s.commands, Logger: s.Logger, Origin: own,
	})
	if err != nil {
		return err
	}
	s.closers = append(s.closers, service.Close)
	s.published = &skill.Door{Service: service, Identity: s.identity, Proxies: s.config.TrustedProxies}
	s.people.OnDisable(service.Keys.RevokeAllOf)
	s.oauth.Resources.Add(func(url string) (consent.Resource, bool) {
		if url != s.oauth.Resources.SkillsURL() {
			return consent.Resource{}, false
		}
		return service.Catalogue().Resource(url), true
	})
	return nil
}

func (s *Server) compilePublished(next *config.Config, file policy.File) (*publish.Catalogue, error) {
	if len(next.Skills) > 0 && s.url.Scheme == "http" && !origin.IsLoopback(s.url.Hostname()) {
		return nil, next.Blame(errors.New("beyond loopback, skills are published only over HTTPS; set public_url to an https:// URL"), "skills")
	}
	return publish.Compile(next, file, s.status.URL)
}
