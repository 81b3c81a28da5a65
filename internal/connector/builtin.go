package connector

import (
	"bytes"
	"errors"
	"fmt"
	"hash/maphash"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
)

// builtins keeps each catalogue file's connector for the life of the process, so that a reload parses nothing again.
var builtins = struct {
	sync.Mutex
	byFile map[catalogueFile]*Connector
}{byFile: map[catalogueFile]*Connector{}}

// catalogueFile stands for a file's text without keeping it.
type catalogueFile struct {
	name string
	sum  uint64
}

var fileSeed = maphash.MakeSeed()

func loadBuiltins(files fs.FS) (map[string]*Connector, error) {
	all := map[string]*Connector{}
	if files == nil {
		return all, nil
	}
	names, err := fs.Glob(files, "*.yaml")
	if err != nil {
		return nil, err
	}
	builtins.Lock()
	defer builtins.Unlock()
	var text bytes.Buffer
	for _, name := range names {
		if err := readInto(&text, files, name); err != nil {
			return nil, err
		}
		file := catalogueFile{strings.TrimSuffix(name, ".yaml"), maphash.Bytes(fileSeed, text.Bytes())}
		if builtins.byFile[file] == nil {
			if builtins.byFile[file], err = parseHead(files, file.name, text.Bytes()); err != nil {
				return nil, err
			}
		}
		all[file.name] = builtins.byFile[file]
	}
	return all, nil
}

func readInto(text *bytes.Buffer, files fs.FS, name string) error {
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	text.Reset()
	_, err = text.ReadFrom(file)
	return errors.Join(err, file.Close())
}

const (
	permissionsKey = "\npermissions:"
	targetsKey     = "\ntargets:"
	schemaKey      = "\ngraphql_schema:"
)

// parseHead reads what precedes permissions:. The rest is most of the file, and waits for first use.
func parseHead(files fs.FS, name string, text []byte) (*Connector, error) {
	head, rest, mapped := bytes.Cut(text, []byte(permissionsKey))
	head, targets := cutBlock(head, targetsKey)
	var d struct {
		Definition `yaml:",inline"`
		// RulesOf names a connector whose service takes the same bodies.
		RulesOf string `yaml:"rules_of"`
	}
	if err := yaml.Load(head, &d, yaml.WithKnownFields()); err != nil {
		return nil, blame(name, err)
	}
	permissions := newPermissionMap(name, d.Definition, mapped, scanRouteURLs(rest), func() (map[string]PermissionDefinition, error) {
		permissions, err := parsePermissions(files, name)
		if err == nil && d.RulesOf != "" {
			err = borrowRules(permissions, files, d.RulesOf)
		}
		return permissions, err
	})
	permissions.builtin = true
	if targets != nil {
		permissions.targets = sync.OnceValues(func() (map[string]*Target, error) { return parseTargets(targets) })
	}
	permissions.types = func() (*SchemaDefinition, error) { return parseSchema(files, name) }
	return newConnector(name, d.Definition, permissions)
}

// cutBlock takes a key and its indented lines out of a text. Both results keep their line numbers.
func cutBlock(text []byte, key string) (rest, block []byte) {
	start := bytes.Index(text, []byte(key))
	if start < 0 {
		return text, nil
	}
	end := start + len(key)
	for end < len(text) && (text[end] != '\n' || end+1 < len(text) && strings.IndexByte(" #\r\n", text[end+1]) >= 0) {
		end++
	}
	blank := func(text []byte) []byte { return bytes.Repeat([]byte("\n"), bytes.Count(text, []byte("\n"))) }
	return slices.Concat(text[:start], blank(text[start:end]), text[end:]), append(blank(text[:start]), text[start:end]...)
}

func parseTargets(text []byte) (map[string]*Target, error) {
	var d Definition
	if err := yaml.Load(text, &d, yaml.WithKnownFields()); err != nil {
		return nil, err
	}
	return compileTargets(d.Targets)
}

func parsePermissions(files fs.FS, name string) (map[string]PermissionDefinition, error) {
	text, err := fs.ReadFile(files, name+".yaml")
	head, rest, mapped := strings.Cut(string(text), permissionsKey)
	if !mapped {
		return nil, err
	}
	rest, _, _ = strings.Cut(rest, schemaKey)
	var tail struct {
		Permissions map[string]PermissionDefinition `yaml:"permissions"`
	}
	blankHead := strings.Repeat("\n", strings.Count(head, "\n")) // keeps line numbers true
	err = yaml.Load([]byte(blankHead+permissionsKey+rest), &tail, yaml.WithKnownFields())
	return tail.Permissions, err
}

func parseSchema(files fs.FS, name string) (*SchemaDefinition, error) {
	text, err := fs.ReadFile(files, name+".yaml")
	start := bytes.Index(text, []byte(schemaKey))
	if start < 0 {
		return nil, err
	}
	var tail struct {
		Schema *SchemaDefinition `yaml:"graphql_schema"`
	}
	err = yaml.Load(text[start:], &tail, yaml.WithKnownFields())
	return tail.Schema, err
}

// borrowRules adds another file's permissions that have JSON rules, without their routes.
func borrowRules(permissions map[string]PermissionDefinition, files fs.FS, from string) error {
	others, err := parsePermissions(files, from)
	if err != nil {
		return fmt.Errorf("rules_of: %w", err)
	}
	for name, permission := range others {
		if len(permission.JSON) > 0 {
			permission.Routes, permission.ByScope = permissions[name].Routes, permissions[name].ByScope
			permissions[name] = permission
		}
	}
	return nil
}

// scanRouteURLs finds the origins of absolute routes without parsing YAML: the URLs that follow an upper-case method.
func scanRouteURLs(text []byte) []string {
	var urls []string
	for at := 0; ; at++ {
		next := bytes.Index(text[at:], []byte("://"))
		if next < 0 {
			return urls
		}
		at += next
		before, secure := bytes.CutSuffix(text[bytes.LastIndexByte(text[:at], '\n')+1:at], []byte(" https"))
		if secure && !bytes.Contains(before, []byte("#")) && methodName().Match(before[bytes.LastIndexAny(before, ` "'[,`)+1:]) {
			host, _, _ := bytes.Cut(text[at+len("://"):], []byte("/"))
			if url := httpsScheme + string(host); !slices.Contains(urls, url) {
				urls = append(urls, url)
			}
		}
	}
}
