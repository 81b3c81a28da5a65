package profile

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/procura-broker/procura/internal/document"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

const maxSettings = 16 << 20

// mergeSettings also visits the files that only an earlier run had values for, to take those back.
func (s *seeding) mergeSettings() error {
	wanted := map[string]document.Document{}
	for file := range s.home.Keys {
		wanted[file] = document.Document{}
	}
	for file := range s.forced {
		wanted[file] = document.Document{}
	}
	secrets := map[string][]string{}
	for _, settings := range s.Settings {
		var ok bool
		if wanted[settings.File], secrets[settings.File], ok = s.personsSettings(settings); !ok {
			wanted[settings.File] = nil
		}
	}
	for _, file := range slices.Sorted(maps.Keys(wanted)) {
		changed, err := s.update(file, wanted[file])
		if err != nil {
			return err
		}
		if changed {
			s.withheld = append(s.withheld, secrets[file]...)
		}
	}
	return nil
}

// personsSettings returns what the agent may have of a file, and the keys whose secrets it may not.
func (s *seeding) personsSettings(settings Settings) (_ document.Document, secrets []string, ok bool) {
	theirs, err := s.parsePersons(settings.File)
	if err != nil && !absent(err) {
		s.skip(settings.File, err)
		return nil, nil, false
	}
	theirs.Apply(s.setup.Edits[settings.File])
	if settings.Keep != nil {
		theirs = theirs.Only(settings.Keep)
	}
	for key := range theirs.Only(settings.Drop) {
		secrets = append(secrets, key)
	}
	cleaned, found := withoutSecrets(theirs.Without(settings.Drop))
	d := document.Document{}
	d.Overlay(settings.Defaults)
	d.Overlay(cleaned)
	if settings.PromptIn != "" {
		s.listPrompt(d, settings.PromptIn)
	}
	return d, append(secrets, found...), true
}

func (s *seeding) parsePersons(path string) (document.Document, error) {
	file, err := s.openPersons(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := paths.ReadAll(file, maxSettings)
	if err != nil {
		return nil, err
	}
	return document.Parse(path, text)
}

// update gives the agent's file each wanted value that is new since the last run, unless the agent has changed that key,
// and then the forced ones. With nil for wanted, the person's file is unreadable and what came from it stays.
func (s *seeding) update(file string, wanted document.Document) (changed bool, err error) {
	if document.IsYAML(file) {
		return s.replace(file, wanted)
	}
	before := s.home.Keys[file]
	text, _ := s.home.read(file, maxSettings)
	agents, _ := document.Parse(file, text)
	if len(agents) == 0 {
		agents, before = document.Document{}, nil
	}
	original := digestOf(agents)
	if wanted != nil {
		wanted.Overlay(s.forced[file])
		s.home.Keys[file] = merge(agents, before, wanted)
	}
	agents.Overlay(s.forced[file])
	if digestOf(agents) == original {
		return false, nil
	}
	if len(agents) == 0 {
		return true, s.home.root.Remove(file)
	}
	if text, err = agents.Encode(file); err != nil {
		return false, err
	}
	return true, s.home.write(file, text, 0o600)
}

// replace treats a file as a whole, so that no YAML of the agent's is parsed: aliases can make a small one endless.
func (s *seeding) replace(file string, wanted document.Document) (changed bool, err error) {
	if len(wanted) == 0 {
		s.seen[file] = wanted == nil
		return false, nil
	}
	text, err := wanted.Encode(file)
	if err != nil {
		return false, err
	}
	changed = s.home.Files[file].Stamp != digest(text)
	return changed, s.give(file, text, 0o600, digest(text))
}

// merge carries the difference between two versions of the person's settings into the agent's, and returns the later one's digests.
func merge(agents document.Document, before map[string]string, wanted document.Document) map[string]string {
	after := map[string]string{}
	for path, value := range wanted.Leaves() {
		after[keyOf(path)] = digestOf(value)
	}
	for key, given := range before {
		var path document.Path
		if after[key] == "" && json.Unmarshal([]byte(key), &path) == nil && len(path) > 0 && digestOf(agents.Get(path)) == given {
			agents.Delete(path)
		}
	}
	for path, value := range wanted.Leaves() {
		given, known := before[keyOf(path)]
		if current := agents.Get(path); known && digestOf(current) == given || !known && current == nil {
			agents.Set(path, value)
		}
	}
	return after
}

func keyOf(path document.Path) string {
	key, _ := json.Marshal(path) // strings alone
	return string(key)
}

func digestOf(value any) string {
	text, _ := json.Marshal(value) // only TOML's nan and inf fail, and count as equal
	return digest(text)
}
