package mcpconfig

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/document"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

// syntax is how a client's values refer to what is outside the file.
type syntax int

const (
	// dollarBraces is ${VAR} and ${VAR:-default}, and the editors' ${env:VAR}, ${input:id} and ${workspaceFolder}.
	dollarBraces syntax = iota
	// shell has $VAR too.
	shell
	// braces is {env:VAR} and {file:path}.
	braces
	literal
)

var references = map[syntax]func() *regexp.Regexp{
	dollarBraces: lazy.Regexp(`\$\{[^}]+\}`),
	shell:        lazy.Regexp(`\$\{[^}]+\}|\$[A-Za-z_]\w*`),
	braces:       lazy.Regexp(`\{(env|file):[^}]+\}`),
}

// text returns a scalar as a client would pass it on.
func (r *reading) text(key string, value any) string {
	switch value.(type) {
	case nil:
		return ""
	case map[string]any, []any:
		r.fail("its %s is not a text", key)
		return ""
	}
	if r.file.Client.syntax == literal {
		return fmt.Sprint(value)
	}
	return references[r.file.Client.syntax]().ReplaceAllStringFunc(fmt.Sprint(value), r.resolve)
}

func (r *reading) resolve(reference string) string {
	name := strings.Trim(reference, "${}")
	name, fallback, hasFallback := strings.Cut(name, ":-")
	kind, detail, _ := strings.Cut(name, ":")
	switch kind {
	case "env":
		return r.variable(detail, fallback, hasFallback)
	case "input":
		return r.input(detail)
	case "file":
		return r.private(strings.TrimSpace(string(r.read(detail, filepath.Dir(r.file.Path)))))
	case "userHome":
		return r.Home
	case "pathSeparator", "/":
		return "/"
	case "workspaceFolder", "workspaceRoot", "cwd", "CLAUDE_PROJECT_DIR":
		return r.folder()
	case "workspaceFolderBasename":
		return filepath.Base(r.folder())
	}
	if detail != "" {
		r.fail("only its client knows what ${%s:…} stands for", kind)
	}
	return r.variable(name, fallback, hasFallback)
}

func (r *reading) folder() string { return cmp.Or(r.entry.Project, r.Dir) }

func (r *reading) variable(name, fallback string, hasFallback bool) string {
	if value, own := r.wrapped[name]; own {
		return value
	}
	value := r.Getenv(name)
	if _, known := r.Connectors[name]; known {
		r.variables[cmp.Or(value, "${"+name+"}")] = name
	}
	switch {
	case value == "" && hasFallback:
		return fallback
	case value == "":
		r.unset = append(r.unset, name)
		return "${" + name + "}"
	case name != "HOME":
		r.plan.Takes = append(r.plan.Takes, "$"+name)
	}
	if isSecret(name, value) || agentenv.SecretByName(name, value) {
		return r.private(value)
	}
	return value
}

// private marks a value as a secret, wherever it ends up.
func (r *reading) private(value string) string {
	if value != "" {
		r.secrets = append(r.secrets, value)
	}
	return value
}

func (r *reading) holdsPrivate(text string) bool {
	return slices.ContainsFunc(r.secrets, func(value string) bool { return strings.Contains(text, value) })
}

// input reads one of the values that VS Code asks for when it first starts a server.
func (r *reading) input(id string) string {
	var input document.Document
	inputs, _ := r.file.document.Get(append(slices.Clone(r.entry.At[:len(r.entry.At)-2]), "inputs")).([]any)
	for _, item := range inputs {
		if object, _ := item.(map[string]any); object["id"] == id {
			input = object
		}
	}
	var value string
	if r.Input != nil && r.err == nil {
		value = r.Input(id, cmp.Or(input.Text("description"), id))
	}
	if value = cmp.Or(value, input.Text("default")); value == "" {
		r.fail("it needs the input %[1]s; import at a terminal, or add --input %[1]s=VARIABLE", id)
	}
	if input["password"] == true || isSecret(id, value) {
		return r.private(value)
	}
	return value
}

func (r *reading) absolute(path, from string) string {
	if rest, ok := strings.CutPrefix(path+"/", "~/"); ok {
		return filepath.Join(r.Home, rest)
	}
	return filepath.Clean(paths.From(from, path))
}

// read keeps a project's file, which an agent may have written, from naming one that the agent cannot read.
func (r *reading) read(path, from string) []byte {
	const limit = 1 << 20
	path = r.absolute(path, from)
	target, err := filepath.EvalSymlinks(path)
	if err == nil && !r.mayName(target) {
		return nil
	}
	var content []byte
	if err == nil {
		content, err = paths.Read(target, limit)
	}
	if err != nil {
		r.fail("%s cannot be read: %v", path, err)
	}
	r.plan.Takes = append(r.plan.Takes, path)
	return charset.Decode(content)
}

func (r *reading) mayName(target string) bool {
	inside := r.file.Project == "" || paths.Within(target, paths.Trace(r.file.Project).Real)
	if !inside {
		r.fail("a project's file cannot hand out %s, which is outside the project; declare the server in procura.yaml", target)
	}
	return inside
}
