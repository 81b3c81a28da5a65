package server

import (
	"cmp"
	"context"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/authserver"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/token"
)

func (s *Server) openOAuth(ctx context.Context) (err error) {
	if s.tokens, err = token.Open(ctx, token.Options{URL: s.status.URL, DB: s.db, Vault: s.vault, Log: s.log, Now: time.Now, FilesAgree: s.allAgree}); err != nil {
		return err
	}
	s.clients.OnRemove(func(ctx context.Context, id, _ string) error { return s.tokens.EndClient(ctx, id) })
	s.oauth = &authserver.Server{
		Issuer: s.status.URL, Tokens: s.tokens, Clients: s.clients, People: s.people, Runs: s.runs, Log: s.log, Logger: s.Logger, Now: time.Now,
	}
	s.openConsents()
	s.oauth.Resources.Add(s.outsideResource)
	return nil
}

func (s *Server) configureOAuth(next *config.Config) {
	s.tokens.Configure(next.OAuth.Tokens.Settings())
	s.outside.Store(new(outsideResources(next)))
}

// outsideResource finds a service of oauth.resources. None can stand in for a door of the broker.
func (s *Server) outsideResource(url string) (consent.Resource, bool) {
	r, declared := (*s.outside.Load())[url]
	return r, declared && !strings.HasPrefix(url, s.status.URL+"/")
}

// outsideResources returns the declared resources by their URL, without any final slash.
func outsideResources(c *config.Config) map[string]consent.Resource {
	all := map[string]consent.Resource{}
	for name, r := range c.OAuth.Resources {
		var actions []consent.Action
		title := cmp.Or(r.Title, name)
		for _, action := range slices.Sorted(maps.Keys(r.Actions)) {
			a := r.Actions[action]
			actions = append(actions, consent.Action{Name: action, Title: cmp.Or(a.Title, action), TitleES: a.TitleES, Effect: a.Effect, Service: title})
		}
		group := consent.Group{Name: name, Actions: func() []consent.Action { return actions }}
		all[strings.TrimSuffix(r.URL, "/")] = consent.Resource{URL: r.URL, Title: title, Groups: []consent.Group{group}, Outside: true}
	}
	return all
}

func (s *Server) openClients(ctx context.Context) (err error) {
	s.clients, err = oauthclient.Open(ctx, oauthclient.Options{DB: s.db, Log: s.log, Issuer: s.status.URL, Now: time.Now})
	return err
}

func (s *Server) compileClients(next *config.Config) (oauthclient.Settings, error) {
	return oauthclient.Compile(next, oauthclient.Site{Issuer: s.status.URL, Owner: s.status.Owner, Getenv: os.Getenv})
}
