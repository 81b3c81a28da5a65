package consent

import (
	"slices"
	"strings"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/suggest"
)

// OpenIDScopes are the scopes that name no action.
var OpenIDScopes = []string{"openid", "profile", "email", "offline_access"}

// Expanded is a wish in terms of today's actions.
type Expanded struct {
	Resource Resource
	// Capabilities is empty if the wish names no action.
	Capabilities []aap.Capability
	OpenID       []string
	// NamesActions is true of a wish that does, even if none of them exists today.
	NamesActions bool

	index map[string]map[string]Action
}

// Action describes one of the resource's actions.
func (e Expanded) Action(name string) (Action, bool) { return e.Resource.action(name, e.index) }

// Expand checks a wish against its resource, and replaces each bundle by its actions.
// An action that is both a scope and a capability keeps the capability's limits.
func (r *Resources) Expand(w Wish) (Expanded, error) {
	// The Skill Sharing Protocol names scopes, and no resource.
	if w.Resource == "" && slices.ContainsFunc(w.Scopes, func(scope string) bool { return strings.HasPrefix(scope, connector.SkillsName+":") }) {
		w.Resource = r.SkillsURL()
	}
	resource, ok := r.Find(w.Resource)
	if !ok {
		return Expanded{}, Refuse("invalid_target", "%.200s is not a resource of this broker; give the url of one under oauth.resources, or leave resource out for %s/proxy", w.Resource, r.Issuer)
	}
	e := Expanded{Resource: resource, NamesActions: len(w.Capabilities) > 0, index: map[string]map[string]Action{}}
	seen, bundled := map[string]bool{}, 0
	for _, c := range w.Capabilities {
		if _, ok := e.Action(c.Action); ok {
			seen[c.Action], e.Capabilities = true, append(e.Capabilities, c)
		} else if !e.hasGone(c.Action) {
			return Expanded{}, Refuse("invalid_authorization_details", "%s", e.lacks(c.Action))
		}
	}
	for _, scope := range slices.Compact(slices.Sorted(slices.Values(w.Scopes))) {
		if slices.Contains(OpenIDScopes, scope) {
			e.OpenID = append(e.OpenID, scope)
			continue
		}
		actions, ok := e.meaning(scope)
		if !ok {
			return Expanded{}, Refuse("invalid_scope", "%s", e.lacks(scope))
		}
		e.NamesActions = true
		bundled += len(resource.Bundles[scope])
		for _, action := range actions {
			if !seen[action] {
				seen[action], e.Capabilities = true, append(e.Capabilities, aap.Capability{Action: action})
			}
		}
	}
	// A wish that is padded up to the limit would show whether one more action exists. ParseWish has bounded the names.
	if bundled > MaxActions || !resource.Secret && len(e.Capabilities) > MaxActions {
		return Expanded{}, Refuse("invalid_scope", "the scopes stand for more than %d actions; ask for fewer", MaxActions)
	}
	return e, nil
}

func (e Expanded) meaning(scope string) (actions []string, ok bool) {
	if actions, ok := e.Resource.Bundles[scope]; ok {
		return actions, true
	}
	name, effect, isBundle := strings.Cut(scope, ":")
	if !isBundle {
		if _, ok := e.Action(scope); ok {
			return []string{scope}, true
		}
		return nil, e.hasGone(scope)
	}
	i := slices.IndexFunc(e.Resource.Groups, func(g Group) bool { return g.Name == name })
	if i < 0 || !slices.Contains(connector.Effects, connector.Effect(effect)) {
		return nil, false
	}
	for _, a := range e.Resource.Groups[i].Actions() {
		if string(a.Effect) == effect {
			actions = append(actions, a.Name)
		}
	}
	return actions, true
}

func (e Expanded) hasGone(action string) bool {
	return e.Resource.Changing && !strings.Contains(action, "*") &&
		slices.ContainsFunc(e.Resource.Groups, func(g Group) bool { return strings.HasPrefix(action, g.Prefix) })
}

// lacks words the refusal of a scope or action. It suggests only among the groups that the name begins like.
func (e Expanded) lacks(name string) string {
	name = name[:min(len(name), 128)]
	if strings.Contains(name, "*") {
		return "there are no wildcards; name each action, or a bundle of the form connector:effect"
	}
	var names []string
	for _, g := range e.Resource.Groups {
		if strings.HasPrefix(name, g.Name) {
			for _, a := range g.Actions() {
				names = append(names, a.Name)
			}
		}
	}
	return name + " is neither an action of " + e.Resource.URL + " nor a bundle of the form connector:effect" + suggest.Nearest(name, names)
}
