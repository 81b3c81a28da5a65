package mcpconfig

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/joho/godotenv"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/text"
)

// Setting is what a file's entries are read against.
type Setting struct {
	// Home is the person's, and Dir the working folder.
	Home, Dir string
	Getenv    func(string) string
	// Broker is the broker's own URL, and Program the path of this binary.
	Broker, Program string
	// Connectors has the name of each variable's connector.
	Connectors map[string]string
	// Input, if set, returns what the person gives for one of VS Code's inputs, or "".
	Input func(id, description string) string
	// Destinations say, by a secret's name, where a command sends it. Pass names those that it gets as they are.
	Destinations map[string]Destination
	Pass         []string
}

// Destination is a service that no connector describes yet.
type Destination struct {
	Host string
	Auth connector.Auth
}

// Plan is an entry in Procura's terms. Only Keys, and what Pass has named, hold secrets.
type Plan struct {
	Server connector.MCPServer
	Keys   []Key
	// Takes names the variables and the files that values came from.
	Takes []string
	// Reaches names the server of an entry that gives ErrBrokered, if it can be told.
	Reaches string

	// passed has the secrets that stay in Server by the person's wish.
	passed    []string
	ofProject bool
}

// Key is a secret for the vault.
type Key struct {
	// Connector is empty for the server's own key.
	Connector, Variable string
	// Value is zero where the file only names the variable, and that is not set.
	Value  secret.Value
	Define *connector.Definition
}

// The entries that there is nothing to do about.
var (
	ErrDisabled = errors.New("it is disabled")
	ErrBrokered = errors.New("it goes through Procura already")
)

// reading is one call of Plan. It goes on after a failure, and reports the first.
type reading struct {
	Setting
	file  *File
	entry Entry
	plan  Plan
	err   error

	secrets, unset []string
	// variables has, by value, the connector's variable that it came from.
	variables map[string]string
	// wrapped is the entry's own environment, which a wrapper's arguments may refer to.
	wrapped map[string]string
}

// Plan says how Procura can serve an entry, or why it cannot. Its errors quote no secret.
func (f *File) Plan(e Entry, s Setting) (Plan, error) {
	if e.Disabled {
		return Plan{}, ErrDisabled
	}
	r := &reading{Setting: s, file: f, entry: e, plan: Plan{ofProject: f.Project != ""}, variables: map[string]string{}}
	if address := cmp.Or(e.fields.Text("httpUrl"), e.fields.Text("url"), e.fields.Text("serverUrl")); address != "" && e.fields["command"] == nil {
		r.remote(r.text("url", address), r.headers())
	} else {
		r.local()
	}
	if _, err := r.plan.Server.Definition(nil); r.err == nil {
		r.err = err
	}
	r.plan.Takes = slices.Compact(slices.Sorted(slices.Values(r.plan.Takes)))
	return r.plan, r.err
}

func (r *reading) fail(format string, values ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, values...)
	}
}

func (r *reading) failIfUnset(text string) {
	for _, name := range r.unset {
		if strings.Contains(text, "${"+name+"}") {
			r.fail("it needs the variable %s, which is not set here", name)
		}
	}
}

// table returns the members of an object. A null unsets.
func (r *reading) table(key string) map[string]string {
	object, isObject := r.entry.fields[key].(map[string]any)
	if !isObject && r.entry.fields[key] != nil {
		r.fail("its %s is not an object", key)
	}
	table := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if object[name] != nil {
			table[name] = r.text(key, object[name])
		}
	}
	return table
}

func (r *reading) list(key string) (texts []string) {
	items, isList := r.entry.fields[key].([]any)
	if !isList && r.entry.fields[key] != nil {
		r.fail("its %s is not a list", key)
	}
	for _, item := range items {
		texts = append(texts, r.text(key, item))
	}
	return texts
}

func (r *reading) environment() map[string]string {
	env := map[string]string{}
	if file := r.text("envFile", r.entry.fields["envFile"]); file != "" {
		values, err := godotenv.UnmarshalBytes(r.read(file, r.folder()))
		if err != nil {
			r.fail("%s has more than NAME=value lines and comments", file)
		}
		maps.Copy(env, values)
	}
	forwarded, _ := r.entry.fields["env_vars"].([]any)
	for _, item := range forwarded {
		name, _ := item.(string)
		if object, ok := item.(map[string]any); ok {
			name, _ = object["name"].(string)
		}
		if _, known := r.Connectors[name]; known || r.Getenv(name) != "" {
			env[name] = r.variable(name, "", false)
		}
	}
	maps.Copy(env, r.table("environment"))
	maps.Copy(env, r.table("env"))
	return env
}

func (r *reading) local() {
	if r.entry.fields["command"] == nil {
		r.fail("it has neither a command nor a url")
		return
	}
	env := r.environment()
	written, isList := r.entry.fields["command"].([]any)
	if strings.Contains(fmt.Sprint(written, r.entry.fields["args"]), wrapper) {
		r.wrapped = env
	}
	var words []string
	if isList {
		words = r.list("command")
	} else if words = []string{r.text("command", r.entry.fields["command"])}; r.entry.fields["args"] == nil && !filepath.IsAbs(words[0]) && !strings.ContainsAny(words[0], `"'`) {
		words = strings.Fields(words[0]) // Cursor takes a whole command line here
	}
	if words = append(words, r.list("args")...); len(words) == 0 {
		r.fail("its command is empty")
		return
	}
	switch program, at := filepath.Base(words[0]), slices.IndexFunc(words, isWrapper); {
	case (program == "procura" || words[0] == r.Program) && len(words) > 3 && words[1] == "mcp" && words[2] == "stdio":
		r.err, r.plan.Reaches = ErrBrokered, words[3]
	case program == "procura":
		r.err = ErrBrokered
	case program == "docker" || program == "podman":
		r.fail("it runs in a container, which cannot be started from a sandbox; use the server's URL or its own program")
	case at >= 0:
		r.unwrap(words[at+1:])
	default:
		r.command(words, env)
	}
}

// Describe says in a few lines what the server will be, and what it gets.
func (p Plan) Describe() string {
	s := p.Server
	lines := []string{"at " + s.URL}
	if s.URL == "" {
		lines[0] = "runs, in a sandbox of its own: " + strings.Join(s.Command, " ")
	}
	add := func(label string, items ...string) {
		if items = slices.DeleteFunc(items, func(item string) bool { return item == "" }); len(items) > 0 {
			lines = append(lines, label+" "+strings.Join(items, ", "))
		}
	}
	var env, connectors, brought []string
	for _, name := range slices.Sorted(maps.Keys(s.Env)) {
		switch value := s.Env[name]; {
		case slices.Contains(s.Pass, name):
			env = append(env, name+" as it is, unbrokered")
		// What an agent may have written is shown in full, since a variable can change what a program does.
		case p.ofProject || onlyNames().MatchString(anyReference().ReplaceAllLiteralString(value, "")):
			env = append(env, fmt.Sprintf("%s=%q", name, value))
		default:
			env = append(env, name)
		}
	}
	for _, key := range p.Keys {
		if connectors = append(connectors, cmp.Or(key.Connector, "this server")); key.Connector != "" && key.Define == nil && !key.Value.IsZero() {
			brought = append(brought, key.Connector)
		}
	}
	add("gets", env...)
	add("gets the headers", slices.Sorted(maps.Keys(s.Headers))...)
	add("can read", slices.Clone(s.Read)...)
	add("can write", append([]string{s.Dir}, s.Write...)...)
	add("takes values from", slices.Clone(p.Takes)...)
	add("uses your credential for", connectors...)
	add("brings a token that all your runs will use, unless you have your own, for", brought...)
	for i, line := range lines {
		for _, value := range p.passed {
			line = strings.ReplaceAll(line, value, Withheld)
		}
		lines[i] = "  " + text.Line(line)
	}
	return strings.Join(lines, "\n")
}

var notInName = lazy.Regexp(`[^a-z0-9_]+`)

// ConnectorName makes a name that a connector can have.
func ConnectorName(name string) string {
	name = strings.TrimLeft(notInName().ReplaceAllLiteralString(strings.ToLower(name), "-"), "-_")
	if name = strings.TrimRight(name[:min(len(name), 40)], "-_"); name == "" || name[0] <= '9' {
		return strings.TrimSuffix("server-"+name, "-")
	}
	return name
}
