package web

import (
	"net/url"
	"slices"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/usage"
)

func agents(v visit) (view, error) {
	list, err := all(v, api.SurveyAgents, api.None{})
	return v.view("agents", v.text("section.agents"), list), err
}

type agentPage struct {
	api.AgentUse
	Groups   []group
	Editable bool
	Trial    trial
}

// group is an agent's permissions in one connector, or with no Connector those on hosts.
type group struct {
	Connector string
	// Dormant has the permissions that were never used and keep their default, which are most. Notable has the rest.
	Notable, Dormant []permission
}

// permission is one row of an agent's page.
type permission struct {
	usage.Permission
	Agent string
	// Varies is true if a grant gives some runs another verdict.
	Varies bool
	// Choices are the verdicts that the row offers.
	Choices []policy.Verdict
}

// Anchor names the row in a URL.
func (p permission) Anchor() string { return anchor(p.Subject) }

func anchor(s policy.Subject) string { return url.QueryEscape(s.String()) }

func agent(v visit) (view, error) {
	use, err := one(v, api.ShowAgent, api.ByID{ID: v.id()})
	page := agentPage{AgentUse: use, Editable: v.acts(), Trial: v.trial()}
	for _, p := range use.Permissions {
		i := slices.IndexFunc(page.Groups, func(g group) bool { return g.Connector == p.Connector })
		if i < 0 {
			i, page.Groups = len(page.Groups), append(page.Groups, group{Connector: p.Connector})
		}
		row, g := permission{Permission: p, Agent: use.Name}, &page.Groups[i]
		row.Varies = slices.ContainsFunc(use.Grants, func(grant policy.Grant) bool {
			return grant.Kind == "" && grant.Subject == p.Subject && grant.Verdict != p.Verdict
		})
		if v.acts() && p.Verdict != policy.Never {
			row.Choices = []policy.Verdict{policy.Allow, policy.Ask, policy.Deny}
		}
		if p.From == usage.FromDefault && p.LastUsed.IsZero() && !p.Unused && !row.Varies && p.Connector != "" {
			g.Dormant = append(g.Dormant, row)
		} else {
			g.Notable = append(g.Notable, row)
		}
	}
	return v.view("agent", use.Name, page), err
}

func (v visit) subject() policy.Subject {
	return policy.Subject{Connector: v.PostFormValue("connector"), Permission: v.PostFormValue("permission"), Target: v.PostFormValue("target")}
}

func setVerdict(v visit) (url.URL, notice, error) {
	wish, next := api.NewVerdict{Agent: v.id(), Subject: v.subject()}, v.at("/agents")
	if err := wish.Verdict.UnmarshalText([]byte(v.PostFormValue("verdict"))); err != nil {
		return next, notice{}, err
	}
	grant, err := one(v, api.SetVerdict, wish)
	next.Fragment = anchor(wish.Subject)
	return next, v.granted(grant), err
}

func (v visit) granted(g policy.Grant) notice {
	reach := v.html("scope." + string(g.Scope))
	if !g.Expires.IsZero() {
		reach += ", " + v.html("grant.until", moment(g.Expires))
	}
	return v.done("grant.made", g.String(), g.Agent, v.html("verdict."+g.Word()), reach)
}

func tighten(v visit) (url.URL, notice, error) {
	grants, err := all(v, api.TightenAgent, api.Tighten{Agent: v.id(), Subject: v.subject()})
	return v.at("/agents"), notice{Text: v.count("agent.tightened", len(grants))}, err
}

func revokeGrant(v visit) (url.URL, notice, error) {
	_, err := one(v, api.RevokeGrant, api.ByID{ID: v.PostFormValue("grant")})
	return v.at("/agents"), v.done("grant.revoked"), err
}
