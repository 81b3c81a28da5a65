package consent

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/policy"
)

// Action is something that a token can allow, as people read it.
type Action struct {
	Name  string `json:"action"`
	Title string `json:"title"`
	// TitleES is the title in Spanish, if there is one.
	TitleES string           `json:"title_es,omitempty"`
	Effect  connector.Effect `json:"effect"`
	// Service is the title of what the action is done in. It is empty for the web and for facts about the person.
	Service string `json:"service,omitempty"`
	// Connector is the one that consent to the action adopts, if any.
	Connector string `json:"connector,omitempty"`
}

// Group is the actions of one service. The scope "<Name>:<effect>" stands for those of that effect.
type Group struct {
	Name string
	// Prefix begins the name of each action, and may be empty.
	Prefix string
	// Actions is called only if a scope may mean one of them.
	Actions func() []Action
}

// Resource is an audience of tokens.
type Resource struct {
	URL string
	// Title is empty for the proxy door.
	Title  string
	Groups []Group
	// Bundles are further scopes, each with the actions that it stands for, sorted.
	Bundles map[string][]string
	// Changing says that actions come and go, so that a client may well ask for one that has gone.
	Changing bool
	// Secret says that no refusal may tell a client which actions there are. It goes with Changing.
	Secret bool
	// Outside is true of a service that checks tokens itself.
	Outside bool
}

// OutsideActions names the actions of an outside service, and is nil for any other resource.
func (r Resource) OutsideActions() []string {
	if !r.Outside {
		return nil
	}
	names := []string{}
	for _, g := range r.Groups {
		for _, a := range g.Actions() {
			names = append(names, a.Name)
		}
	}
	return names
}

// BundlesIn names the bundles of which some capabilities hold an action.
func (r Resource) BundlesIn(capabilities []aap.Capability) (scopes []string) {
	for scope, actions := range r.Bundles {
		if slices.ContainsFunc(capabilities, func(c aap.Capability) bool { _, in := slices.BinarySearch(actions, c.Action); return in }) {
			scopes = append(scopes, scope)
		}
	}
	slices.Sort(scopes)
	return scopes
}

// ConnectorResource is a resource that serves one connector, such as an MCP server.
func ConnectorResource(url string, c *connector.Connector) Resource {
	return Resource{URL: url, Title: c.Title, Groups: []Group{connectorGroup(c)}, Changing: true}
}

func connectorGroup(c *connector.Connector) Group {
	return Group{Name: c.Name, Prefix: strings.TrimSuffix(c.UnknownAction(), connector.Unknown), Actions: sync.OnceValue(func() (actions []Action) {
		for _, p := range c.Permissions() {
			actions = append(actions, Action{p.Action, cmp.Or(p.Title, p.Name), p.TitleES, p.Effect, c.Title, c.Name})
		}
		return actions
	})}
}

func webActions() []Action {
	return []Action{
		{Name: aap.WebRead, Title: "Read from websites", TitleES: "Leer de sitios web", Effect: connector.Read},
		{Name: aap.WebWrite, Title: "Send data to websites", TitleES: "Enviar datos a sitios web", Effect: connector.Write},
		{Name: aap.TCPConnect, Title: "Open connections that Procura cannot look into", TitleES: "Abrir conexiones que Procura no puede inspeccionar", Effect: connector.Write},
	}
}

// action finds an action by name. The caller keeps the index from one call to the next.
func (r Resource) action(name string, index map[string]map[string]Action) (Action, bool) {
	if canonical := policy.CanonicalAction(name); canonical != name {
		if a, ok := r.action(canonical, index); ok {
			a.Name = name
			return a, true
		}
	}
	for _, g := range r.Groups {
		if !strings.HasPrefix(name, g.Prefix) {
			continue
		}
		if index[g.Name] == nil {
			index[g.Name] = map[string]Action{}
			for _, a := range g.Actions() {
				index[g.Name][a.Name] = a
			}
		}
		if a, ok := index[g.Name][name]; ok {
			return a, true
		}
	}
	return Action{}, false
}

// Resources knows every audience.
type Resources struct {
	// Issuer is the broker's URL, and the audience of the proxy door.
	Issuer    string
	Catalogue func() *connector.Catalogue
	// Connected reports whether a person has a credential for a connector.
	Connected func(person, connector string) bool

	finders []func(url string) (Resource, bool)
	proxy   atomic.Pointer[proxyResource]
}

type proxyResource struct {
	Resource
	of *connector.Catalogue
}

// Add takes a source of resources, before any request is served. It is asked with URLs that have no final slash.
func (r *Resources) Add(find func(url string) (Resource, bool)) { r.finders = append(r.finders, find) }

// Find returns the resource at a URL. The empty one means the proxy door.
func (r *Resources) Find(url string) (Resource, bool) {
	if url == "" {
		return r.proxyDoor(), true
	}
	if url = strings.TrimSuffix(url, "/"); url == r.Issuer || url == r.Issuer+"/proxy" {
		return r.proxyDoor(), true
	}
	if url == r.toolsURL() {
		tools := r.proxyDoor()
		tools.URL = url
		tools.Groups = tools.Groups[:len(tools.Groups)-1] // the tools do not reach the web
		return tools, true
	}
	for _, find := range r.finders {
		if found, ok := find(url); ok {
			return found, true
		}
	}
	return Resource{}, false
}

// SkillsURL is the audience of the published skills.
func (r *Resources) SkillsURL() string { return r.Issuer + "/skills" }

// toolsURL is the audience of the broker's own MCP tools, which call connectors as the proxy door does.
func (r *Resources) toolsURL() string { return r.Issuer + "/mcp/" + connector.OwnServer }

func (r *Resources) proxyDoor() Resource {
	catalogue := r.Catalogue()
	if kept := r.proxy.Load(); kept != nil && kept.of == catalogue {
		return kept.Resource
	}
	door := Resource{URL: r.Issuer}
	for _, c := range catalogue.All() {
		if g := connectorGroup(c); !strings.HasPrefix(g.Prefix, "mcp.") && !c.Published() {
			door.Groups = append(door.Groups, g)
		}
	}
	door.Groups = append(door.Groups, Group{Name: "web", Actions: webActions})
	r.proxy.Store(&proxyResource{door, catalogue})
	return door
}
