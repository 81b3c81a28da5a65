package api

import (
	"context"

	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
)

// SourcesKey is the key of the question about package sources.
const SourcesKey = "package sources"

// Sources are all the hosts from which a person's agents may download packages.
type Sources struct {
	Origins []origin.Origin `json:"origins"`
}

// OpenSources replaces the open package sources, and counts as the answer to the question about them.
var OpenSources = Operation[Sources, policy.Grant]{path: "sources/open", who: admins, forPeople: true, summary: "Set the hosts from which the caller's agents may download packages"}

func (s *Server) openSources(ctx context.Context, in Sources, x exchange[policy.Grant]) error {
	for i, o := range in.Origins {
		var err error
		if in.Origins[i], err = origin.Parse(o.Address(), o.TLS); err != nil {
			return err
		}
	}
	grants, err := s.Queue.OpenSources(ctx, x.person.ID, in.Origins)
	if err == nil {
		err = s.putAnswer(ctx, x.person.ID, Answer{Key: SourcesKey, Yes: len(grants) > 0})
	}
	return x.results(grants, err)
}
