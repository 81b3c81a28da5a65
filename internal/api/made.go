package api

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/mint"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/secretstore"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

const maxKey = 64 << 10

// connectMade stores a connection whose credential is minted or fetched, once its key has been read.
func (s *Server) connectMade(ctx context.Context, in Connect, place credential.Place, service *connector.Connector, x exchange[store.Connection]) error {
	var recipe mint.Recipe
	if in.Recipe != nil {
		recipe = *in.Recipe
	}
	given := secret.New(strings.TrimSpace(in.Token.Reveal()))
	if len(given.Reveal()) > maxKey {
		return errors.New("the key is longer than the limit of 64 KiB")
	}
	if recipe.Store != nil && service.AllAuth {
		return fmt.Errorf("connector %s sends several secrets at once, which cannot come from a store", service.Name)
	}
	details := map[string]string{}
	if locals := recipe.Locals(service.Name); len(locals) > 0 {
		if err := s.checkLocals(x.caller, locals); err != nil {
			return err
		}
		// The check of the recipe reads the file or runs the program, so that is on record first.
		details["file"] = locals[0].Path
		if err := s.recordConnection(x.person.ID, "connection.check", service.Name, details); err != nil {
			return problem.Failed.Errorf("nothing was read, because that cannot be recorded: %w", err)
		}
	}
	key, err := recipe.Check(ctx, s.Send, service, given)
	if err != nil {
		return fmt.Errorf("%s was not connected: %v", service.Name, err) //nolint:errorlint // a store's status is not this API's
	}
	details["source"] = recipe.Kind()
	if err := s.recordAdded(place, service.Name, details); err != nil {
		return err
	}
	return x.result(s.Connections.PutMade(ctx, place, service, service.AuthFor(in.Variable, key), recipe, given))
}

// checkLocals decides whether a connection may depend on files of the broker's machine.
func (s *Server) checkLocals(by caller, locals []secretstore.Local) error {
	if !by.person.Administers() {
		return problem.Forbidden.Errorf("only an owner or an admin points a connection at a file or a command on the broker's machine")
	}
	live := s.Runs.Live()
	if i := slices.IndexFunc(live, func(r *run.Run) bool { return r.Confined && !r.Remote }); i >= 0 {
		return problem.Conflict.Errorf("run %s has a sandbox that was not checked against %s; connect once it has ended", live[i].ID, locals[0].Path)
	}
	// The state folder holds the broker's own keys, and the agents' homes.
	state := secretstore.Reach{Writable: []string{paths.Trace(s.Host.Status().Home).Real}}
	for _, local := range locals {
		if err := local.Check(state); err != nil {
			return err
		}
	}
	return nil
}
