package config

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/skills"
)

// SkillProvider is who the published skills say that they are from.
type SkillProvider struct {
	Name    string `yaml:"name"`
	URL     string `yaml:"url"`
	Contact string `yaml:"contact"`
}

// Skill is one published skill.
type Skill struct {
	Name             string            `yaml:"name"`
	Description      string            `yaml:"description"`
	Version          string            `yaml:"version"`
	Type             skills.Capability `yaml:"type"`
	Tags             []string          `yaml:"tags"`
	DocumentationURL string            `yaml:"documentation_url"`
	// Inputs is nil if the file says nothing of them.
	Inputs []SkillInput `yaml:"inputs"`
	Output SkillOutput  `yaml:"output"`

	Access skills.Access    `yaml:"access"`
	Auth   skills.AuthType  `yaml:"auth"`
	Header string           `yaml:"header"`
	Effect connector.Effect `yaml:"effect"`
	Ask    bool             `yaml:"ask"`

	Timeout Duration     `yaml:"timeout"`
	Limits  SkillLimits  `yaml:"limits"`
	Backend SkillBackend `yaml:"backend"`
}

// SkillInput is one input of a skill.
type SkillInput struct {
	Name        string `yaml:"name"`
	Type        string `yaml:"type" case:"lower"`
	Description string `yaml:"description"`
	Required    bool   `yaml:"required"`
	Default     JSON   `yaml:"default"`
	Schema      JSON   `yaml:"schema"`
}

// SkillOutput describes what a skill returns.
type SkillOutput struct {
	ContentType string `yaml:"content_type"`
	Description string `yaml:"description"`
	Schema      JSON   `yaml:"schema"`
}

// SkillLimits bound the use of one skill. PerCaller and PerSkill are invocations a minute.
type SkillLimits struct {
	PerCaller uint32 `yaml:"per_caller" json:"per_caller"`
	PerSkill  uint32 `yaml:"per_skill" json:"per_skill"`
	Running   uint32 `yaml:"running" json:"running"`
	StoredMiB uint32 `yaml:"stored_mib" json:"stored_mib"`
}

// SkillBackend is what does a skill's work: a URL, a connector's call, an MCP server's tool or a command.
type SkillBackend struct {
	URL string `yaml:"url"`

	Connector string `yaml:"connector"`
	Call      string `yaml:"call"`

	MCP  string `yaml:"mcp"`
	Tool string `yaml:"tool"`

	Command []string          `yaml:"command"`
	Env     map[string]string `yaml:"env"`
	Dir     string            `yaml:"dir"`
	Read    []string          `yaml:"read"`
	Write   []string          `yaml:"write"`

	// With has values that go with every caller's inputs.
	With map[string]JSON `yaml:"with"`
	// As is the person whose connections the backend uses. With none it has only those that are shared with it.
	As string `yaml:"as"`
}

// addSkills makes the published skills a connector.
func (c *Config) addSkills(own map[string]connector.Definition) error {
	if len(c.Skills) == 0 {
		return nil
	}
	if _, taken := own[connector.SkillsName]; taken {
		return c.Blame(errors.New("this name is reserved; choose another"), "connectors", connector.SkillsName)
	}
	d := connector.SkillsDefinition(map[string]connector.PermissionDefinition{})
	var actions aap.Actions
	for name := range d.Permissions {
		_, _ = actions.Add(connector.SkillsName, name) // fixed names
	}
	for _, id := range slices.Sorted(maps.Keys(c.Skills)) {
		s := c.Skills[id]
		if s.Type == skills.Knowledge {
			s.Effect = cmp.Or(s.Effect, connector.Read)
		}
		s.Effect = cmp.Or(s.Effect, connector.Write)
		_, err := actions.Add(connector.SkillsName, id)
		switch {
		case !skills.IsPortableID(id):
			err = errors.New("a skill's ID is made of letters, digits and . _ -")
		case id == connector.Unknown || slices.Contains(connector.Effects, connector.Effect(id)):
			err = fmt.Errorf("%s has a meaning of its own in a policy; give the skill another ID", id)
		case s.Effect != connector.Read && s.Effect != connector.Write:
			return c.Blame(errors.New("write read or write"), "skills", id, "effect")
		}
		if err != nil {
			return c.Blame(err, "skills", id)
		}
		name := cmp.Or(s.Name, id)
		d.Permissions[id] = connector.PermissionDefinition{Effect: s.Effect, Title: "Use the skill " + name, TitleES: "Usar la habilidad " + name}
	}
	own[connector.SkillsName] = d
	return nil
}
