package mcpconfig

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/tailscale/hujson"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/document"
	"github.com/procura-broker/procura/internal/secret"
)

// The limits of a file.
const (
	MaxSize    = 16 << 20
	maxServers = 1000
)

// File is one file of a client's settings.
type File struct {
	Path   string
	Client Client
	// Project is the folder that the file belongs to, or empty for the person's own.
	Project string
	Entries []Entry

	document document.Document
	size     int
}

// Entry is one server as its client has it.
type Entry struct {
	Name string
	At   document.Path
	// Project is the folder that it is for, if it is for one.
	Project  string
	Disabled bool

	fields document.Document
}

// Written is the same for two entries only if they are written alike. It holds their secrets.
func (e Entry) Written() secret.Value { return secret.New(fmt.Sprintf("%q %#v", e.At, e.fields)) }

// Parse reads the file at an absolute path. With the zero Client, it recognizes one.
func Parse(path string, content []byte, client Client) (*File, error) {
	f := &File{Path: path, Client: client, size: len(content)}
	var err error
	if f.document, err = document.Parse(f.format(), content); err != nil {
		return nil, f.fault(charset.Decode(content))
	}
	if client.Name == "" {
		f.Client = recognize(path, f.document)
	}
	for _, file := range f.Client.Project {
		if folder, ok := strings.CutSuffix(path, "/"+file); ok && !slices.ContainsFunc(f.Client.Own, func(own string) bool { return f.Client.Locate(own) == path }) {
			f.Project = folder
		}
	}
	for _, section := range f.Client.sections {
		f.collect(nil, document.At(section), f.Project)
	}
	if len(f.Entries) > maxServers {
		return nil, fmt.Errorf("%s has more than the limit of %d MCP servers", path, maxServers)
	}
	return f, nil
}

func (f *File) format() string {
	if f.Client.Name == "codex" || strings.EqualFold(filepath.Ext(f.Path), ".toml") {
		return ".toml"
	}
	return ".json"
}

// fault gives the line but not the parser's words, which could quote a secret.
func (f *File) fault(content []byte) error {
	line, advice := 0, "this is not a JSON object; look for a missing comma, quote or bracket, or a backslash that is not doubled"
	if f.format() == ".toml" {
		advice = "this is not TOML; look for a missing quote or bracket, or a key that is given twice"
		if cause, ok := errors.AsType[*toml.DecodeError](toml.Unmarshal(content, new(document.Document))); ok {
			line, _ = cause.Position()
		}
	} else if len(content) < 1<<20 { // which bounds how deep the parser goes
		if _, err := hujson.Parse(content); err != nil {
			_, _ = fmt.Sscanf(err.Error(), "hujson: line %d", &line)
		}
	}
	if line == 0 {
		return fmt.Errorf("%s: %s", f.Path, advice)
	}
	return fmt.Errorf("%s:%d: %s", f.Path, line, advice)
}

func (f *File) collect(at, rest document.Path, project string) {
	if len(rest) > 0 && rest[0] != "*" {
		f.collect(append(slices.Clip(at), rest[0]), rest[1:], project)
		return
	}
	object, _ := f.document.Get(at).(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(object)) {
		below := append(slices.Clip(at), key)
		if len(rest) > 0 {
			f.collect(below, rest[1:], key)
			continue
		}
		fields, _ := object[key].(map[string]any)
		f.Entries = append(f.Entries, Entry{Name: key, At: below, Project: project, fields: fields, Disabled: f.disables(below, fields)})
	}
}

func (f *File) disables(at document.Path, fields document.Document) bool {
	listedIn := func(path document.Path) bool {
		names, _ := f.document.Get(path).([]any)
		return slices.ContainsFunc(names, func(name any) bool { return name == at[len(at)-1] })
	}
	return fields["disabled"] == true || fields["enabled"] == false || listedIn(document.At("mcp.excluded")) ||
		len(at) > 2 && listedIn(append(slices.Clone(at[:len(at)-2]), "disabledMcpServers"))
}

// transportKeys say how a server is reached. An entry's other keys, such as its list of tools or its timeout, stay the client's.
var transportKeys = []string{
	"type", "transport", "command", "args", "cwd", "env", "environment", "envFile", "env_vars", "dev", "sandboxEnabled",
	"url", "httpUrl", "serverUrl", "headers", "http_headers", "env_http_headers", "bearer_token", "bearer_token_env_var",
	"auth", "oauth", "oauth_resource", "scopes", "authProviderType",
}

// Through returns the entry for a client that reaches the server by way of `program mcp stdio name`.
func (f *File) Through(e Entry, program, name string) document.Edit {
	entry := e.fields.Without(transportKeys)
	args := []any{"mcp", "stdio", name}
	if f.Client.Name == "opencode" {
		entry["type"], entry["command"] = "local", append([]any{program}, args...)
	} else if entry["command"], entry["args"] = program, args; e.fields["type"] != nil {
		entry["type"] = "stdio"
	}
	return document.Edit{At: e.At, Value: map[string]any(entry)}
}

// Lost reports whether an entry is among the places that Rewrite has named.
func (e Entry) Lost(withheld []string) bool {
	prefix := strings.Join(e.At, ".") + "."
	i, _ := slices.BinarySearch(withheld, prefix)
	return i < len(withheld) && strings.HasPrefix(withheld[i], prefix)
}

// Fit gives a rewritten file the size that it had, if it can. git takes a file of another size as changed, without reading it.
func (f *File) Fit(content []byte) []byte {
	var compact bytes.Buffer
	if len(content) > f.size && json.Compact(&compact, content) == nil && compact.Len() <= f.size {
		content = compact.Bytes()
	}
	return append(content, bytes.Repeat([]byte(" "), max(0, f.size-len(content)))...)
}

// Rewrite returns the file with edits and with no secret, and names the places whose secrets it has left out.
func (f *File) Rewrite(edits []document.Edit) (content []byte, withheld []string, err error) {
	d := document.Document{}
	d.Overlay(f.document)
	d.Apply(edits)
	r := redaction{servers: map[string]bool{}}
	for _, e := range f.Entries {
		r.servers[strings.Join(e.At, ".")] = true
	}
	content, err = document.Document(r.object(d, "", false)).Encode(f.format())
	slices.Sort(r.places)
	return content, slices.Compact(r.places), err
}
