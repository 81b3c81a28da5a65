package api

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/login"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/profile"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
)

func (s *Server) listConnectors(_ context.Context, q ConnectorQuery, x exchange[Connector]) error {
	var all []Connector
	for _, c := range s.Runs.Policy().Catalogue.All() {
		if c.Published() {
			continue
		}
		info := Connector{
			Name: c.Name, Title: c.Title, Variables: c.Variables(), Login: c.Login, OAuth: c.OAuth != nil, Parameters: slices.Sorted(maps.Keys(c.Parameters())),
			Connected: x.job == nil && s.isConnected(x.person.ID, c.Name),
		}
		if q.Resolution {
			info.Resolution = c.Resolution()
		}
		all = append(all, info)
	}
	return x.sendAll(all)
}

func (s *Server) isConnected(person, name string) bool {
	return slices.ContainsFunc(s.Connections.Of(person), func(c store.Connection) bool { return s.isOf(c, name) })
}

func (s *Server) othersAreConnected(person, name string) bool {
	return slices.ContainsFunc(s.Connections.Shared(), func(c store.Connection) bool { return s.isOf(c, name) }) ||
		slices.ContainsFunc(s.People.All(), func(p people.Person) bool { return p.ID != person && s.isConnected(p.ID, name) })
}

func (s *Server) connect(ctx context.Context, in Connect, x exchange[store.Connection]) error {
	// Between the check that nobody is connected and a change of host, no token may come in.
	s.connecting.Lock()
	defer s.connecting.Unlock()
	if in.AgentLogin != nil {
		return s.adopt(ctx, *in.AgentLogin, x)
	}
	place, err := s.place(x.caller, in.Account, in.Shared, in.Agents)
	if err != nil {
		return err
	}
	present, _ := s.Runs.Policy().Catalogue.Get(in.Connector)
	isMade := in.Recipe != nil || present != nil && present.Signs() && in.Define == nil
	token, err := secret.Clean(in.Token.Value)
	if err != nil && !isMade {
		return fmt.Errorf("the token was not stored: %w", err)
	}
	if in.Define != nil {
		if err := s.define(ctx, x.caller, in.Connector, in.Define); err != nil {
			return err
		}
	}
	service, err := policy.FindConnector(s.Runs.Policy().Catalogue, in.Connector)
	if err != nil {
		return err
	}
	if err := service.Ready(); err != nil {
		return err
	}
	if len(service.Auth) == 0 {
		return fmt.Errorf("connector %s has no `auth`, so it takes no credential", service.Name)
	}
	if known := service.Variables(); in.Variable != "" && !slices.Contains(known, in.Variable) {
		return fmt.Errorf("connector %s has no variable %s; it has: %s", service.Name, in.Variable, strings.Join(known, ", "))
	}
	if isMade {
		return s.connectMade(ctx, in, place, service, x)
	}
	source := credential.FromToken
	if in.FromLogin {
		source = credential.FromLogin
	}
	if err := s.recordAdded(place, service.Name, map[string]string{"source": source}); err != nil {
		return err
	}
	return x.result(s.Connections.Put(ctx, place, service, in.Variable, source, token))
}

func (s *Server) adopt(ctx context.Context, source login.Source, x exchange[store.Connection]) error {
	if !x.local {
		return onlyLocal("adopting an agent's login")
	}
	found, err := profile.LoginAt(source)
	if err == nil {
		err = found.Check()
	}
	if err == nil {
		err = s.recordConnection(x.person.ID, "connection.add", source.Connector, map[string]string{"source": credential.FromAgent + source.Program, "file": source.File})
	}
	if err != nil {
		return fmt.Errorf("the login was not adopted: %w", err)
	}
	connection, err := s.Connections.PutLogin(ctx, x.person.ID, source)
	if err != nil {
		return err
	}
	// The answer outlasts a disconnect, so that the login is not offered again.
	return errors.Join(s.putAnswer(ctx, x.person.ID, Answer{Key: LoginKey(source.Variable()), Yes: true}), x.send(connection))
}

// define refuses to move a connector that has a token: until the new one is stored, the old one would go to the new host.
func (s *Server) define(ctx context.Context, by caller, name string, d *connector.Definition) error {
	switch {
	case !by.person.Administers():
		return problem.Forbidden.Errorf("only an owner or an admin defines connectors; leave out --host to connect one that exists")
	case d.Adjusts():
		return problem.Invalid.Errorf("parameters are set with `procura connector set`")
	case len(d.Login) > 0 && !by.local: // launchers run that command
		return onlyLocal("defining a connector with `login`")
	}
	stored, err := s.DB.Connectors(ctx)
	if err != nil {
		return err
	}
	if s.othersAreConnected(by.person.ID, name) && !reflect.DeepEqual(stored[name], *d) {
		return problem.Conflict.Errorf("other people have connected %s, so its definition cannot change; leave out --host, or pick another name", name)
	}
	if s.isConnected(by.person.ID, name) && !slices.Equal(stored[name].Bases, d.Bases) {
		return problem.Conflict.Errorf("%s is connected already; leave out --host to replace its token, pick another name, or run `procura disconnect %[1]s` first", name)
	}
	return s.Host.Define(ctx, by.person.ID, name, d)
}

func (s *Server) recordAdded(place credential.Place, name string, arguments map[string]string) error {
	if err := s.recordConnection(place.Owner, "connection.add", name, placeArguments(place.Account, place.SharedWith, arguments)); err != nil {
		return problem.Failed.Errorf("the token was not stored, because that cannot be recorded: %w", err)
	}
	return nil
}

func placeArguments(account string, sharedWith []string, arguments map[string]string) map[string]string {
	arguments["account"], arguments["shared_with"] = account, strings.Join(sharedWith, ",")
	maps.DeleteFunc(arguments, func(_, value string) bool { return value == "" })
	return arguments
}

func (s *Server) recordConnection(by, operation, name string, arguments map[string]string) error {
	event := audit.Change(audit.Actor{User: by}, operation)
	event.Connector, event.Arguments = name, arguments
	return s.Log.Record(event, audit.Synced)
}
