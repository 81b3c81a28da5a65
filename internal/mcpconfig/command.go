package mcpconfig

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

func (r *reading) command(words []string, env map[string]string) {
	server := &r.plan.Server
	if server.Dir = r.entry.Project; r.entry.fields["cwd"] != nil {
		server.Dir = r.absolute(r.text("cwd", r.entry.fields["cwd"]), r.folder())
		r.failIfUnset(server.Dir)
		if server.Dir = paths.Trace(server.Dir).Real; r.mayName(server.Dir) && r.file.Project != "" {
			// Naming a path inside would lift its protection, and that of what lies above a working folder is not looked for.
			server.Write = []string{paths.Trace(r.file.Project).Real}
		}
	} else if server.Dir != "" {
		server.Dir = paths.Trace(server.Dir).Real
	}
	if strings.Contains(words[0], "/") {
		words[0] = r.absolute(words[0], cmp.Or(server.Dir, r.folder()))
	}
	server.Env = map[string]string{}
	for i := range words {
		name, before, value := argumentName(words, i)
		if i > 0 {
			r.show(value, true)
		}
		name = cmp.Or(name, fmt.Sprint("argument", i))
		if value = r.brokered(name, value, false); slices.Contains(r.Pass, name) && !strings.Contains(value, "${") {
			// As a passed variable, it is on record and is scrubbed from what the server says.
			variable := fmt.Sprint("ARGUMENT_", i)
			server.Env[variable], server.Pass, value = value, append(server.Pass, variable), "${"+variable+"}"
		}
		server.Command = append(server.Command, before+value)
	}
	for _, name := range slices.Sorted(maps.Keys(env)) {
		if server.Env[name] = r.brokered(name, env[name], true); name != "PATH" && name != "HOME" {
			r.show(env[name], false)
		}
	}
}

// knownToken is one whose shape tells its service for certain. tokenVariables has that service's variable by the start of the token.
var (
	knownToken     = lazy.Regexp(`\b(gh[pou]_|github_pat_|glpat-|xox[bp]-|ntn_|lin_api_|[sr]k_(live|test)_)[\w-]{10,}`)
	tokenVariables = [][]string{
		{"ghp_", "GITHUB_TOKEN"}, {"gho_", "GITHUB_TOKEN"}, {"ghu_", "GITHUB_TOKEN"}, {"github_pat_", "GITHUB_TOKEN"}, {"glpat-", "GITLAB_TOKEN"},
		{"xoxb-", "SLACK_BOT_TOKEN"}, {"xoxp-", "SLACK_USER_TOKEN"}, {"ntn_", "NOTION_TOKEN"}, {"lin_api_", "LINEAR_API_KEY"}, {"sk_", "STRIPE_API_KEY"}, {"rk_", "STRIPE_API_KEY"},
	}
)

// brokered returns a value with a reference to a connector's placeholder where its secret was.
func (r *reading) brokered(name, value string, inEnv bool) string {
	variable := r.variables[value]
	if _, known := r.Connectors[name]; known && inEnv && value != "" {
		variable = name
	}
	switch to, named := r.Destinations[name]; {
	case slices.Contains(r.Pass, name) && inEnv:
		r.plan.Server.Pass = append(r.plan.Server.Pass, name)
	case variable != "":
		return r.seal(Key{Connector: r.Connectors[variable], Variable: variable}, value)
	case named && !strings.ContainsAny(value, " {") && !strings.Contains(value, "://"):
		return r.seal(r.newConnector(name, to), value)
	}
	if r.failIfUnset(value); strings.Contains(value, "${") {
		r.fail("its %s has a ${…}, which Procura would take for a connector's variable", name)
	}
	if slices.Contains(r.plan.Server.Pass, name) {
		return value
	}
	return r.withoutTokens(name, value)
}

func (r *reading) withoutTokens(name, value string) string {
	sealed := knownToken().ReplaceAllStringFunc(value, func(token string) string {
		for _, pair := range tokenVariables {
			if service := r.Connectors[pair[1]]; strings.HasPrefix(token, pair[0]) && service != "" {
				return r.seal(Key{Connector: service, Variable: pair[1]}, token)
			}
		}
		return token
	})
	switch {
	case sealed != value && !r.holdsPrivate(sealed) && !slices.ContainsFunc(strings.FieldsFunc(sealed, isPunctuation), holdsMore):
	case !r.mustSeal(name, sealed):
	case strings.Contains(sealed, "://"):
		r.fail("its %[1]s is an address with a secret in it, and Procura adds only tokens to HTTP calls; --pass %[1]s hands it to the server", name)
	default:
		r.fail("its %[1]s is a secret of no known service; say where that goes with --host %[1]s=HOST, or hand it to the server with --pass %[1]s", name)
	}
	return sealed
}

func isPunctuation(r rune) bool { return strings.ContainsRune(" \t\n\"',{}", r) }

// holdsMore reports whether a word beside a sealed token is a secret too.
func holdsMore(word string) bool { return !strings.HasSuffix(word, "$") && isSecret("", word) }

func (r *reading) newConnector(name string, to Destination) Key {
	service := ConnectorName(r.entry.Name + "-" + name)
	variable := strings.ToUpper(strings.ReplaceAll(service, "-", "_"))
	to.Auth.Env, to.Host = []string{variable}, origin.WithScheme(to.Host)
	return Key{Connector: service, Variable: variable, Define: &connector.Definition{Bases: []string{to.Host}, Auth: []connector.Auth{to.Auth}, SafeMethods: true}}
}

func (r *reading) seal(key Key, value string) string {
	if !strings.Contains(value, "${") {
		key.Value = secret.New(value)
	}
	switch i := slices.IndexFunc(r.plan.Keys, func(other Key) bool { return other.Variable == key.Variable }); {
	case i < 0:
		r.plan.Keys = append(r.plan.Keys, key)
	case r.plan.Keys[i].Value.Reveal() != key.Value.Reveal():
		r.fail("it has two tokens for %s, and would get only one", key.Connector)
	}
	return "${" + key.Variable + "}"
}

// show gives the sandbox a path that a server names: a folder among its arguments to write, and anything else to read.
func (r *reading) show(word string, isArgument bool) {
	if !filepath.IsAbs(word) && !strings.HasPrefix(word+"/", "~/") {
		return
	}
	server, path := &r.plan.Server, paths.Trace(r.absolute(word, "")).Real
	info, err := os.Stat(path)
	switch {
	case err != nil || paths.Within(path, sandbox.System...) || paths.Within(path, server.Dir) || !r.mayName(path) || r.file.Project != "":
	case paths.Within(paths.Trace(r.Home).Real, path):
		r.fail("it is given %s, which holds your whole home folder; name the folders that it needs", path)
	case info.IsDir() && isArgument:
		server.Write = append(server.Write, path)
	case info.IsDir():
		server.Read = append(server.Read, path)
	default:
		server.Read = append(server.Read, r.packageOf(path))
	}
}

// packageOf returns the folder of the package that a script belongs to, or else the file itself.
func (r *reading) packageOf(file string) string {
	if !slices.Contains([]string{".js", ".mjs", ".cjs", ".ts", ".py"}, filepath.Ext(file)) {
		return file
	}
	for folder, home := filepath.Dir(file), paths.Trace(r.Home).Real; !paths.Within(home, folder); folder = filepath.Dir(folder) {
		if paths.Exists(filepath.Join(folder, "package.json")) || paths.Exists(filepath.Join(folder, "pyproject.toml")) {
			return folder
		}
	}
	return file
}
