package server

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/consent"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/web"
)

func (s *Server) openConsents() {
	s.oauth.Resources = &consent.Resources{Issuer: s.status.URL, Connected: s.isConnected, Catalogue: func() *connector.Catalogue { return s.grants.Policy().Catalogue }}
	book := &consent.Book{
		DB: s.db, Log: s.log, Clients: s.clients, Resources: s.oauth.Resources, Policy: s.grants.Policy,
		EndConsent: s.tokens.EndConsent, EndFamily: s.tokens.EndFamily, Now: time.Now,
	}
	s.oauth.Consents = book
	s.clients.OnRemove(book.EndOfClient)
	s.people.OnDisable(book.EndOfPerson)
}

// fitToRole ends the runs and consents that a person's role no longer allows.
func (s *Server) fitToRole(endRuns func(people.Person) error) func(people.Person) error {
	return func(p people.Person) error {
		return errors.Join(endRuns(p), s.oauth.Consents.EndBeyond(context.WithoutCancel(s.ctx), p))
	}
}

func (s *Server) consenting() web.Consenting {
	return web.Consenting{Consents: s.oauth.Consents, Authorize: s.oauth.Authorize, Unconnected: s.unconnected}
}

// unconnected links to each service of a grant that the person has no credential for, asking there for no more than the grant needs.
func (s *Server) unconnected(g consent.Grant) (links []web.ConnectLink) {
	wallet := s.runs.Connections.ResumeWallet(credential.Holder{Person: g.Person, Agent: g.Agent}, nil)
	for _, name := range g.Connectors {
		c, ok := s.grants.Policy().Catalogue.Get(name)
		if !ok {
			continue
		}
		// An error, such as a choice of accounts, is of a service that is connected.
		if found, err := wallet.Resolve(c, nil, ""); found != nil || err != nil || !s.needsCredential(c) {
			continue
		}
		wish := oauthflow.Wish{Connector: name, For: g.Person}
		for _, p := range c.Permissions() {
			if len(p.Scopes) > 0 && slices.ContainsFunc(g.Capabilities, func(given aap.Capability) bool { return given.Action == p.Action }) {
				wish.Permissions = append(wish.Permissions, p.Name)
			}
		}
		links = append(links, web.ConnectLink{Title: c.Title, URL: wish.Link("")})
	}
	return links
}

// needsCredential takes an MCP server, which does not say, to need one if anyone has connected it or it asks for one now.
func (s *Server) needsCredential(c *connector.Connector) bool {
	if !c.Anonymous || c.MCP == nil || c.MCP.Address == nil {
		return !c.Anonymous
	}
	ctx, cancel := context.WithTimeout(s.ctx, 5*time.Second)
	defer cancel()
	return slices.ContainsFunc(s.people.All(), func(p people.Person) bool {
		return slices.ContainsFunc(s.runs.Connections.Of(p.ID), func(held store.Connection) bool { return held.Connector == c.Name })
	}) || oauthflow.WantsToken(ctx, s.broker.Send, c.MCP.Address.String())
}

// isConnected reports whether a person's agents could have a credential for a connector.
func (s *Server) isConnected(person, name string) bool {
	held := slices.Concat(s.runs.Connections.Of(person), s.runs.Connections.Shared())
	return slices.ContainsFunc(held, func(c store.Connection) bool { return c.Connector == name })
}
