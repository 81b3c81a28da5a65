package schema

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	generated "github.com/google/jsonschema-go/jsonschema"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/testenv"
)

// validator checks YAML against the printed schema, with another library than the one that made it.
func validator(f File) func(text []byte) error {
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("urn:schema", testenv.Get(jsonschema.UnmarshalJSON(bytes.NewReader(testenv.Get(f.JSON()))))); err != nil {
		panic(err)
	}
	schema := compiler.MustCompile("urn:schema")
	return func(text []byte) error {
		var value any
		if err := yaml.Unmarshal(text, &value); err != nil {
			return err
		}
		return schema.Validate(testenv.Get(jsonschema.UnmarshalJSON(bytes.NewReader(testenv.Get(json.Marshal(value))))))
	}
}

func files(pattern string) []string {
	return testenv.Get(filepath.Glob(filepath.Join(testenv.Root(), pattern)))
}

func TestEveryKeyIsDescribed(t *testing.T) {
	t.Parallel()
	root, unused := testenv.Get(Config.Schema()), testenv.Get(readMeanings())
	blocks := map[string]*generated.Schema{"config.Config": root}
	maps.Copy(blocks, root.Defs)
	for name, block := range blocks {
		for key, value := range block.Properties {
			if value.Description == "" {
				t.Errorf("keys.yaml needs a line for %s under %s", key, name)
			}
			delete(unused[name], key)
		}
	}
	for name, keys := range unused {
		for key := range keys {
			t.Errorf("keys.yaml describes %s under %s, which has no such key", key, name)
		}
	}
}

func TestTheCatalogueFits(t *testing.T) {
	t.Parallel()
	check, catalogue := validator(Catalogue), files("connectors/*.yaml")
	for _, file := range catalogue {
		if err := check(testenv.Get(os.ReadFile(file))); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
	if len(catalogue) < 70 {
		t.Errorf("found only %d connectors", len(catalogue))
	}
}

// within leads one key further down a path, which is a file with @ in place of one value.
func within(path, key string) string { return strings.Replace(path, "@", `{"`+key+`": @}`, 1) }

// placeOf finds where an example may belong: in any block that has all its keys, or among a connector's permissions.
func placeOf(root *generated.Schema, example map[string]any) (paths []string) {
	var visit func(s *generated.Schema, path string)
	visit = func(s *generated.Schema, path string) {
		if s.Ref != "" {
			s = root.Defs[strings.TrimPrefix(s.Ref, RefPrefix)]
		}
		known := s.Properties != nil
		for key := range example {
			known = known && (s.Properties[key] != nil || s == root && strings.HasPrefix(key, "x-"))
		}
		if known {
			paths = append(paths, path)
		}
		for key, inner := range s.Properties {
			if key == "permissions" && slices.ContainsFunc(slices.Collect(maps.Keys(example)), func(name string) bool { return strings.Contains(name, ":") }) {
				paths = append(paths, within(path, key))
			}
			visit(inner, within(path, key))
		}
		if s.Properties == nil && s.AdditionalProperties != nil {
			visit(s.AdditionalProperties, within(path, "name"))
		}
	}
	visit(root, "@")
	return paths
}

func TestTheExamplesFit(t *testing.T) {
	t.Parallel()
	check, root, fitted := validator(Config), testenv.Get(Config.Schema()), 0
	for _, file := range slices.Concat(files("examples/*/procura.yaml"), files("deploy/*/procura.yaml"), files("packaging/*/procura.yaml")) {
		if err := check(testenv.Get(os.ReadFile(file))); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
	// A block that starts with a comment naming another file is not about these.
	block, foreign := regexp.MustCompile("(?ms)^ *```yaml\n(.*?)^ *```"), regexp.MustCompile(`^ *# \S+\.ya?ml\b`)
	for _, page := range append(files("docs/*.md"), files("*.md")...) {
		for _, match := range block.FindAllSubmatch(testenv.Get(os.ReadFile(page)), -1) {
			if foreign.Match(match[1]) && !bytes.Contains(foreign.Find(match[1]), []byte("procura.yaml")) {
				continue
			}
			var example map[string]any
			err := yaml.Unmarshal(match[1], &example)
			fits := false
			for _, path := range placeOf(root, example) {
				err = check([]byte(strings.Replace(path, "@", string(testenv.Get(json.Marshal(example))), 1)))
				fits = fits || err == nil
			}
			if fitted++; !fits {
				t.Errorf("%s: this fits nowhere in procura.yaml (%v); if it is of another file, start it with a comment that names that:\n%s", page, err, match[1])
			}
		}
	}
	if fitted < 30 {
		t.Errorf("found only %d examples", fitted)
	}
}

// Each key gets each shape of value, and each block a key that it lacks.
func TestTheSchemaRefusesTheKeysAndShapesThatTheLoaderDoes(t *testing.T) {
	t.Parallel()
	wrongShape := regexp.MustCompile(`unknown key|needed here|write true or false|write a whole number$|of the list is empty`)
	path := filepath.Join(t.TempDir(), "procura.yaml")
	loaders := map[File]func(text []byte) error{
		Config:    func(text []byte) error { _, err := config.Parse(path, text); return err },
		Connector: func(text []byte) error { _, err := config.ParseConnector("acme.yaml", text); return err },
	}
	for file, load := range loaders {
		check, root, refused := validator(file), testenv.Get(file.Schema()), 0
		seen := map[string]bool{}
		var visit func(s *generated.Schema, path string)
		visit = func(s *generated.Schema, path string) {
			for _, value := range []string{`"word"`, `true`, `70000`, `null`, `[]`, `[null]`, `[[]]`, `{}`, `{"no_such_key": "word"}`} {
				text := []byte(strings.Replace(path, "@", value, 1))
				loaded, checked := load(text), check(text)
				switch {
				case loaded != nil && wrongShape.MatchString(loaded.Error()):
					if refused++; checked == nil {
						t.Errorf("the schema takes %s, and the loader says: %v", text, loaded)
					}
				case loaded == nil && checked != nil && s.Description != "" && (value == "null" || value == "[]" || value == "{}"):
					t.Errorf("the loader takes %s, and the schema says: %v", text, checked)
				}
			}
			for _, shape := range append([]*generated.Schema{s}, s.AnyOf...) {
				if ref := shape.Ref; ref != "" && !seen[ref] {
					seen[ref], shape = true, root.Defs[strings.TrimPrefix(ref, RefPrefix)]
				}
				for key, inner := range shape.Properties {
					visit(inner, within(path, key))
				}
				if shape.Properties == nil && shape.AdditionalProperties != nil {
					visit(shape.AdditionalProperties, within(path, "name"))
				}
				if shape.Items != nil {
					visit(shape.Items, strings.Replace(path, "@", `[@]`, 1))
				}
			}
		}
		visit(root, "@")
		if refused < 300 {
			t.Errorf("%s: only %d files were refused", file, refused)
		}
	}
}
