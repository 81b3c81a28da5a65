package api

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/credential"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/pin"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store"
)

// reviewed is a kind of service whose definitions an admin approves: MCP servers, or providers of skills. People see one as a View.
type reviewed[View any] struct {
	*Server
	// kind begins the names of its operations in the audit log.
	kind     string
	is       func(*connector.Connector) bool
	find     func(name string) (*connector.Connector, error)
	describe func(*connector.Connector, people.Person) View
	review   func(*connector.Connector) pin.Review
	decide   func(ctx context.Context, c *connector.Connector, by string, d pin.Decision) error
	remove   func(ctx context.Context, name string, record func() error) error
}

func (k reviewed[View]) serveList(_ context.Context, _ None, x exchange[View]) error {
	var views []View
	for _, c := range k.Runs.Policy().Catalogue.All() {
		if k.is(c) {
			views = append(views, k.describe(c, x.person))
		}
	}
	return x.sendAll(views)
}

// send describes a service as it is now.
func (k reviewed[View]) send(name string, x exchange[View]) error {
	c, err := k.find(name)
	if err != nil {
		return err
	}
	return x.send(k.describe(c, x.person))
}

func (k reviewed[View]) serveReview(_ context.Context, in ByID, x exchange[pin.Review]) error {
	c, err := k.find(in.ID)
	if err != nil {
		return err
	}
	return x.send(k.review(c))
}

func (k reviewed[View]) serveDecision(ctx context.Context, in MCPDecision, x exchange[View]) error {
	c, err := k.find(in.ID)
	if err != nil {
		return err
	}
	// A decision that has failed may have been stored all the same.
	if err := cmp.Or(k.decide(ctx, c, x.person.ID, in.Decision), k.MCP.Recompile()); err != nil {
		return err
	}
	return k.send(in.ID, x)
}

// serveRemoval also deletes everyone's credentials for the service. These go first, once the removal has been
// checked: after an error it can be repeated for only as long as the name is listed.
func (k reviewed[View]) serveRemoval(ctx context.Context, in ByID, x exchange[None]) error {
	if _, err := k.find(in.ID); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	var withdrawn []credential.Withdrawn
	defer func() { _ = k.revokeAtProviders(ctx, x.person.ID, withdrawn) }() // a provider's failure is on record, and the tokens are gone from here
	k.connecting.Lock()
	defer k.connecting.Unlock()
	return k.remove(ctx, in.ID, func() (err error) {
		if err = k.recordConnection(x.person.ID, k.kind+".remove", in.ID, nil); err == nil {
			withdrawn, err = k.Connections.Remove(ctx, k.connectionsTo(in.ID)...)
		}
		return err
	})
}

// nameIn picks a name for an MCP server or skill provider: the first label of its host that says whose it is.
func nameIn(host string, generic ...string) string {
	generic = append(generic, "api", "www", "localhost")
	for label := range strings.SplitSeq(host, ".") {
		if label >= "a" && !slices.Contains(generic, label) && !strings.Contains(label, ":") {
			return label
		}
	}
	return "local"
}

func (s *Server) connectionsTo(name string) []store.Connection {
	rows := s.Connections.Shared()
	for _, person := range s.People.All() {
		rows = append(rows, s.Connections.Of(person.ID)...)
	}
	return slices.DeleteFunc(rows, func(c store.Connection) bool { return c.Connector != name })
}

// freeName makes acme of mcp.acme.test, or acme-mcp if that is taken. Labels that only say the kind are passed over.
func (s *Server) freeName(host string, kind ...string) string {
	name := nameIn(host, kind...)
	if _, taken := s.Runs.Policy().Catalogue.Get(name); taken || connector.IsReserved(name) {
		return name + "-" + kind[0]
	}
	return name
}

// inShortRun has a person's credential used on the one path, and on record.
func (s *Server) inShortRun(ctx context.Context, spec run.Spec, do func(*run.Run) error) error {
	started, err := s.Runs.Start(ctx, spec)
	if err != nil {
		return err
	}
	defer s.Runs.EndQuietly(started.Run, "the service has been asked")
	return do(started.Run)
}
