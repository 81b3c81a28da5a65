package importer

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
)

// secretWords give away a nested field that holds a credential.
const secretWords = "token secret credential password apikey webhookurl callbackurl"

// importSchema is Import for GraphQL. It leaves the routes alone.
func (d *Description) importSchema(o Options, text []byte, old connector.Definition) (*Result, error) {
	endpoint := old.GraphQL
	if o.Base != "" {
		host, path := splitBase(strings.TrimSuffix(o.Base, "/"))
		o.Base, endpoint = host, cmp.Or(path, endpoint, "/graphql")
		for _, base := range old.Bases {
			if below, ok := strings.CutPrefix(host+path, strings.TrimSuffix(base, "/")+"/"); ok {
				o.Base, endpoint = base, "/"+below
			}
		}
	}
	if endpoint == "" {
		return nil, errors.New("a GraphQL schema does not say where it is served; add the endpoint, as in --base https://api.example.org/graphql")
	}
	head, err := d.head(o, old)
	if err != nil {
		return nil, err
	}
	before := *cmp.Or(old.Schema, &connector.SchemaDefinition{})
	head.GraphQL, head.Permissions = endpoint, maps.Collect(maps.All(old.Permissions))
	head.Schema = &connector.SchemaDefinition{Open: before.Open, Elsewhere: before.Elsewhere, Glimpsed: before.Glimpsed, Results: before.Results, Types: d.schema.compact()}
	m := &merger{Result: Result{Definition: head}, touched: map[string]bool{}}
	m.mergeRoots(d.schema, o.Prune)
	m.guardData(d.schema, before.Types)
	return m.finish(o.Name, text, old)
}

func (m *merger) mergeRoots(s *schema, prune bool) {
	wanted := map[string]operation{}
	for _, name := range []string{"__schema", "__type", "__typename"} {
		wanted["query."+name] = operation{method: http.MethodGet, path: "/schema"}
	}
	for name, result := range s.fields[s.roots["query"]] {
		wanted["query."+name] = operation{method: http.MethodGet, path: "/" + name, id: name, group: s.subject(result)}
	}
	for name := range s.fields[s.roots["mutation"]] {
		nouns := slices.DeleteFunc(words(name), func(word string) bool { return anyIn(writeWords+" "+destructiveWords, []string{word}) })
		wanted["mutation."+name] = operation{method: http.MethodPost, path: "/" + name, id: name, group: strings.Join(nouns, " ")}
	}
	listed := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(m.Definition.Permissions)) {
		p := m.Definition.Permissions[name]
		for _, field := range p.GraphQL {
			switch listed[field] = true; {
			case wanted[field].method != "":
			case prune:
				p.GraphQL = slices.DeleteFunc(slices.Clone(p.GraphQL), func(other string) bool { return other == field })
				p.Says = slices.DeleteFunc(slices.Clone(p.Says), func(s connector.Saying) bool { return s.For == field })
				m.note(Removed, name, field, "")
			default:
				m.note(Unlisted, name, field, "not in the description")
			}
		}
		m.Definition.Permissions[name] = p
	}
	for _, field := range slices.Sorted(maps.Keys(wanted)) {
		if !listed[field] {
			name := m.permissionFor(wanted[field])
			p := m.Definition.Permissions[name]
			p.GraphQL = append(slices.Clip(p.GraphQL), field)
			m.Definition.Permissions[name] = p
			m.note(Added, name, field, "")
		}
	}
}

// subject looks through a page of results to what it lists. It is empty for a scalar.
func (s *schema) subject(result string) string {
	if s.fields[result] == nil {
		return ""
	}
	return cmp.Or(s.fields[result]["nodes"], s.fields[s.fields[result]["edges"]]["node"], result)
}

// guardData gives permissions to what is new in the schema: the types that queries return, and whatever is named like a secret or a webhook.
func (m *merger) guardData(s *schema, known map[string]string) {
	returned := map[string]bool{}
	for _, result := range s.fields[s.roots["query"]] {
		returned[s.subject(result)] = true
	}
	guard := func(pattern string, op operation) {
		name := m.permissionFor(op)
		p := m.Definition.Permissions[name]
		p.Data = append(slices.Clip(p.Data), pattern)
		m.Definition.Permissions[name] = p
		m.note(Added, name, pattern, "wherever a query reaches it")
	}
	for _, name := range slices.Sorted(maps.Keys(s.fields)) {
		if name == s.roots["query"] || name == s.roots["mutation"] {
			continue
		}
		op := operation{method: http.MethodGet, path: "/" + name, group: name}
		isData := len(s.members[name]) == 0 && len(s.fields[name]) > 0 && !anyIn("connection edge payload", words(name))
		if effect := guessEffect(op); known[name] == "" && isData && (returned[name] || effect == connector.Mint || effect == connector.Admin) {
			guard(name, op)
		}
		for _, field := range slices.Sorted(maps.Keys(s.fields[name])) {
			parts := words(field)
			isSecret := anyIn(secretWords, append(parts, strings.Join(parts, ""))) && s.fields[s.fields[name][field]] == nil
			if isSecret && !slices.Contains(strings.Fields(known[name]), field) {
				guard(name+"."+field, operation{method: http.MethodGet, path: "/secret", group: name})
			}
		}
	}
}
