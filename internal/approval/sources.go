package approval

import (
	"context"
	"slices"
	"time"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/ident"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/store"
)

// OpenSources lets all of a person's agents read from exactly these package sources, and returns the grants
// that say so. A connector's host gets none, since calls to it follow the connector's permissions.
func (q *Queue) OpenSources(ctx context.Context, person string, sources []origin.Origin) ([]policy.Grant, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.Grants.mu.Lock()
	defer q.Grants.mu.Unlock()
	p := q.Grants.Policy()
	request := store.Request{Kind: store.PermissionRequest, Principal: policy.Principal{Agent: policy.AnyAgent, User: person}, MergeKey: "package sources"}
	var wanted, added []policy.Grant
	for _, source := range sources {
		need := policy.NeedWeb(source, connector.Read)
		covers := func(g policy.Grant) bool { return g.Principal == request.Principal && g.Subject == need.Subject }
		if p.Catalogue.FillsHost(source.Host) || slices.ContainsFunc(wanted, covers) {
			continue
		}
		if i := slices.IndexFunc(q.Grants.all, covers); i >= 0 {
			wanted = append(wanted, q.Grants.all[i])
			continue
		}
		grant := policy.Grant{
			ID: ident.New("grant"), Principal: request.Principal, Scope: policy.ForPerson, Need: need, Verdict: policy.Allow,
			Basis: p.Basis(policy.AnyAgent, need), GrantedBy: person, Created: time.Now(),
		}
		wanted, added = append(wanted, grant), append(added, grant)
	}
	err := q.Grants.removeLocked(ctx, person, "grant.revoke", func(g policy.Grant) bool {
		return g.Principal == request.Principal && !slices.ContainsFunc(wanted, func(w policy.Grant) bool { return w.ID == g.ID })
	})
	if err != nil || len(added) == 0 {
		return wanted, err
	}
	// Like all grants these answer a request, which is never seen waiting.
	if request, _, err = q.fileLocked(ctx, request, Shown{}, false); err != nil {
		return nil, err
	}
	request.State, request.Permissions = store.Spent, []string{added[0].Permission}
	if err := q.answerLocked(ctx, request, person, answerEvent(request, person, "packages.open"), added); err != nil {
		return nil, err
	}
	q.Grants.addLocked(added)
	return wanted, nil
}
