package classify

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/wording"
)

// Facts gathers what a person needs to see of an inspected call. Body is its body as forwarded, or if not whole, the start.
func (c *Call) Facts(cat *connector.Catalogue, header http.Header, body []byte, whole bool) wording.Facts {
	f := &facts{call: c, seen: map[string]bool{}, listed: map[string]bool{}}
	f.Target = c.endpoint()
	parameters := parametersAt(cat, c.origin, c.method, c.Path)
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		f.addField(wording.InPath, name, parameters[name])
	}
	if c.AWS != nil {
		f.addAWS(c.AWS)
	}
	if c.Connector == nil {
		// These come first, so that no field of the agent's can stand in for them.
		f.add(wording.InPath, "request.url", c.origin.String()+c.Path)
		if c.Needs[0].Effect != connector.Read && !c.WebSocket {
			f.add(wording.InPath, "request.method", c.method)
		}
	}
	if c.WebSocket {
		f.caution("What passes through the WebSocket is neither shown nor checked.", "Lo que pasa por el WebSocket no se muestra ni se comprueba.")
	}
	f.addHeaders(header)
	operations := []string{c.Operation}
	switch {
	case c.push != nil:
		operations = []string{connector.GitPush, connector.GitDelete}
		f.addPush(c.push)
	case c.Git != 0:
		operations = []string{connector.GitFetch}
	case c.lfs != nil:
		f.Target = c.Operation + " (" + f.Target + ")"
		f.addBody(header, body, whole)
	case len(c.roots) > 0:
		f.Target = c.Operation
		if f.addRoots(c.roots); len(c.roots) > 1 {
			operations = nil
		}
	default:
		f.addDetached()
		f.addForm(wording.InQuery, c.query)
		f.addBody(header, body, whole)
	}
	f.putDeclaredFirst()
	f.addRevealed()
	for _, need := range c.Needs {
		f.Templates = append(f.Templates, c.templates(need, operations))
	}
	return f.Facts
}

func (c *Call) templates(need Need, operations []string) (templates []wording.Template) {
	if c.Connector == nil {
		return []wording.Template{c.webTemplate(need)}
	}
	if need.Permission != nil {
		for _, saying := range need.Permission.Says {
			if slices.Contains(operations, saying.For) {
				templates = append(templates, wording.Template{English: saying.English, Spanish: saying.Spanish})
			}
		}
	}
	return templates
}

func (c *Call) webTemplate(need Need) wording.Template {
	switch {
	case need.Effect == connector.Read:
		return wording.Template{English: "Read {request.url}", Spanish: "Leer {request.url}"}
	case c.WebSocket:
		return wording.Template{English: "Open a WebSocket to {request.url}", Spanish: "Abrir un WebSocket con {request.url}"}
	}
	return wording.Template{English: "Send {request.method} to {request.url}", Spanish: "Enviar {request.method} a {request.url}"}
}

const (
	// maxFields bounds the memory that a body of tiny fields can take.
	maxFields   = 10_000
	maxRepeated = 8
)

// facts are being gathered.
type facts struct {
	wording.Facts
	call *Call
	// seen has the names at the top level, as the most lenient server reads them.
	seen   map[string]bool
	listed map[string]bool
	binary bool
}

func (f *facts) add(place wording.Place, name, value string) {
	if len(f.Fields) == maxFields {
		f.Incomplete = true
		return
	}
	// Two fields that only look alike, such as "a.b" and b within a, must not stand in for each other either.
	if f.listed[name] {
		f.noteRepeated(name)
	}
	f.listed[name] = true
	f.Fields = append(f.Fields, wording.Field{Place: place, Name: name, Value: value})
}

func (f *facts) addField(place wording.Place, name, value string) {
	f.noteName(f.seen, name, name)
	f.add(place, name, value)
}

// noteName notices a name that one of its siblings has too.
func (f *facts) noteName(siblings map[string]bool, name, fullName string) {
	if f.Incomplete {
		return
	}
	// In a form, a[x] and a[y] are two fields, but either of them and a are one.
	reading := readName(name)[0]
	_, index, indexed := strings.Cut(name, "[")
	own, rival := reading, reading+"["
	if indexed {
		own, rival = rival+"["+index, own
	}
	// A field named a.x is listed as if it were within a.
	parent, _, dotted := strings.Cut(name, ".")
	parent = readName(parent)[0]
	if siblings[own] || siblings[rival] || dotted && siblings[parent] || !dotted && siblings[parent+"."] {
		f.noteRepeated(fullName)
	}
	if dotted {
		siblings[parent+"."] = true
	}
	siblings[own] = true
	if indexed {
		siblings[reading+"["] = true
	}
}

func (f *facts) noteRepeated(name string) {
	if len(f.Repeated) < maxRepeated && !slices.Contains(f.Repeated, name) {
		f.Repeated = append(f.Repeated, name)
	}
}

func (f *facts) caution(english, spanish string) {
	f.Cautions = append(f.Cautions, wording.Own(english, spanish))
}

// putDeclaredFirst keeps the call's targets from being crowded out by other fields.
func (f *facts) putDeclaredFirst() {
	var first, others []wording.Field
	for _, field := range f.Fields {
		if _, declared := f.call.argument(readName(field.Name)); declared || field.Place == wording.InPath || f.call.isArgumentHeader(field.Name) && field.Place == wording.InHeader {
			first = append(first, field)
		} else {
			others = append(others, field)
		}
	}
	// The arguments were taken from the whole body.
	for _, name := range slices.Sorted(maps.Keys(f.call.Arguments)) {
		known := wording.Field{Name: name, Value: f.call.Arguments[name]}
		if f.Incomplete && f.call.revealed[name] == nil && !slices.ContainsFunc(first, func(g wording.Field) bool { return g.Name == name && g.Value == known.Value }) {
			first = append(first, known)
		}
	}
	f.Fields = slices.Concat(first, others)
}

func (f *facts) addPush(p *push) {
	deleted := map[string]bool{}
	for _, ref := range p.deleted {
		deleted[ref] = true
	}
	var updates, deletions []string
	for _, ref := range p.refs {
		if deleted[ref] {
			deletions = append(deletions, connector.ShortRef(ref))
		} else {
			updates = append(updates, connector.ShortRef(ref))
		}
	}
	names := []string{"updates", "deletes", "options"}
	for i, list := range [][]string{updates, deletions, p.options} {
		if len(list) > 0 {
			f.addField(wording.InBody, names[i], strings.Join(list, listSeparator))
		}
	}
	if len(updates) > 0 {
		f.caution("The commits are not shown, and Procura cannot tell whether they overwrite history.", "No se muestran los commits, y Procura no puede saber si sobrescriben el historial.")
	}
}

// addValue lists the value of a variable. It copies no string, however often the variable is used.
func (f *facts) addValue(name string, value any) {
	object, _ := value.(map[string]any)
	list, _ := value.([]any)
	text, isText := value.(string)
	if number, isNumber := value.(json.Number); isNumber {
		text, isText = clip(string(number)), true
	}
	switch {
	case f.Incomplete:
	case len(object) > 0:
		for _, key := range slices.Sorted(maps.Keys(object)) {
			f.addValue(member(name, key), object[key])
		}
	case len(list) > 0:
		for i, item := range list {
			f.addValue(element(name, i), item)
		}
	case isText:
		f.add(wording.InBody, name, text)
	default:
		written, _ := json.Marshal(value) // it was decoded from JSON or GraphQL
		f.add(wording.InBody, name, clip(string(written)))
	}
}

func member(parent, name string) string {
	if parent == "" {
		return cmp.Or(name, `""`)
	}
	return clip(parent) + "." + clip(name)
}

func element(parent string, i int) string { return fmt.Sprintf("%s[%d]", clip(parent), i) }
