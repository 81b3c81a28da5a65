package connector

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Target is a named argument that limits speak of, such as a channel, and where each call gives it.
type Target struct {
	TitleES string `yaml:"title_es,omitempty" json:"title_es,omitempty"`
	// Kind is MailTarget, RefTarget or empty.
	Kind       string `yaml:"kind,omitempty" json:"kind,omitempty" case:"lower"`
	IgnoreCase bool   `yaml:"ignore_case,omitempty" json:"ignore_case,omitempty"`
	// Of and Except have patterns for the permissions that a limit holds for. By default it holds for all.
	Of     []string `yaml:"of,omitempty" json:"of,omitempty"`
	Except []string `yaml:"except,omitempty" json:"except,omitempty"`
	// Of Rules, the first that is for a call counts. A call with none does not give the argument.
	Rules   []TargetRule       `yaml:"rules" json:"rules"`
	Lookups map[string]*Lookup `yaml:"lookups,omitempty" json:"lookups,omitempty"`
}

// The kinds of target with a spelling of their own.
const (
	MailTarget = "mail"
	RefTarget  = "ref"
)

// NameLookup is the lookup that gives a value's name for people. It decides nothing.
const NameLookup = "name"

// TargetRule says where some calls give a target.
type TargetRule struct {
	// For has patterns for routes and GraphQL root fields, or "git". With none, the rule is for every call.
	For []string `yaml:"for,omitempty" json:"for,omitempty"`
	// Of has patterns for the permissions that the rule is for. With none, it is for all.
	Of []string          `yaml:"of,omitempty" json:"of,omitempty"`
	In OneOrMore[Source] `yaml:"in,omitempty" json:"in,omitempty"`
	// Optional says that a call which names no target acts on none.
	Optional bool `yaml:"optional,omitempty" json:"optional,omitempty"`
	// Unless names the fields with which a call may act on something else than it names.
	Unless []string `yaml:"unless,omitempty" json:"unless,omitempty"`
}

// Source is one place that holds values of a target.
type Source struct {
	// Join is a template over the path's parameters or a GraphQL field's arguments, such as "{owner}/{repo}".
	Join string `yaml:"join,omitempty" json:"join,omitempty"`
	// Fields are dotted names in the query, the body or a GraphQL field's arguments. Lists on the way are entered.
	// A name's part may hold a *, which passes over the names in Skip.
	Fields []string `yaml:"fields,omitempty" json:"fields,omitempty"`
	Skip   []string `yaml:"skip,omitempty" json:"skip,omitempty"`
	// Body is the body itself unless that is JSON, or the parts of it that are not.
	Body bool `yaml:"body,omitempty" json:"body,omitempty"`
	// Stored is the object that the call's path names, such as a draft to send. It needs a Lookup.
	Stored bool `yaml:"stored,omitempty" json:"stored,omitempty"`
	// Push is the refs of a git push.
	Push   bool   `yaml:"push,omitempty" json:"push,omitempty"`
	As     Format `yaml:"as,omitempty" json:"as,omitempty"`
	Prefix string `yaml:"prefix,omitempty" json:"prefix,omitempty"`
	// Lookup names the lookup that turns what is found into values.
	Lookup string `yaml:"lookup,omitempty" json:"lookup,omitempty"`
}

// Format is how a text holds values. With none, it is one value.
type Format string

// The formats.
const (
	AsList      Format = "list" // split at commas
	AsAddresses Format = "addresses"
	AsMessage   Format = "message"
	AsMessage64 Format = "base64_message"
	AsSearch    Format = "search" // the qualifiers that begin with the source's Prefix
)

// Lookup is a read by which the broker learns what an ID stands for.
type Lookup struct {
	// Get is a path below the call's base, with {value} and the call's path parameters. {parent} is the call's URL less its last segment.
	Get string `yaml:"get,omitempty" json:"get,omitempty"`
	// GraphQL is a query with the variable $value.
	GraphQL string   `yaml:"graphql,omitempty" json:"graphql,omitempty"`
	Fields  []string `yaml:"fields" json:"fields"`
	As      Format   `yaml:"as,omitempty" json:"as,omitempty"`
	// Prefix goes before a name, as # does.
	Prefix string `yaml:"prefix,omitempty" json:"prefix,omitempty"`
	// Only is a regular expression for the values that are IDs. Others stand for themselves.
	Only string `yaml:"only,omitempty" json:"only,omitempty"`
	// EditedBy is the permission with which an agent can change the answer, which is then never cached.
	EditedBy string `yaml:"edited_by,omitempty" json:"edited_by,omitempty"`

	only *regexp.Regexp
}

// Takes reports whether a value is one to look up.
func (l *Lookup) Takes(value string) bool {
	return l != nil && (l.only == nil || l.only.MatchString(value))
}

// Covers reports whether a limit on the target holds for a permission.
func (t *Target) Covers(permission string) bool {
	return permission == Unknown || (t.Of == nil || FitsAny(t.Of, permission)) && !FitsAny(t.Except, permission)
}

// Rule returns the rule for a route, a GraphQL root field or "git", or nil.
func (t *Target) Rule(permission, operation string) *TargetRule {
	for i := range t.Rules {
		if rule := &t.Rules[i]; (rule.For == nil || FitsAny(rule.For, operation)) && (rule.Of == nil || FitsAny(rule.Of, permission)) {
			return rule
		}
	}
	return nil
}

// Canonical spells a value as it is judged. Only ASCII has case: other letters must not fold into an allowed name.
func (t *Target) Canonical(value string) string {
	switch {
	case t == nil, IsUnnamed(value):
	case t.Kind == RefTarget:
		return ShortRef(value)
	case t.IgnoreCase, t.Kind == MailTarget:
		return lowerASCII(value)
	}
	return value
}

// Pattern spells a person's pattern as values are judged.
func (t *Target) Pattern(pattern string) string {
	if t != nil && t.Kind == MailTarget && strings.HasPrefix(pattern, "@") {
		pattern = "*" + pattern
	}
	return t.Canonical(pattern)
}

// ShortRef names a branch as people do, unless it would then pass for another kind of ref.
func ShortRef(ref string) string {
	if branch, ok := strings.CutPrefix(ref, "refs/heads/"); ok && !strings.HasPrefix(branch, "refs/") {
		return branch
	}
	return ref
}

// Targets returns the connector's targets by name. A fault in them is reported by Check.
func (c *Connector) Targets() map[string]*Target {
	targets, _ := c.targets()
	return targets
}

func compileTargets(written map[string]*Target) (map[string]*Target, error) {
	targets := map[string]*Target{}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		t := *cmp.Or(written[name], &Target{})
		if err := t.compile(); err != nil {
			return nil, fmt.Errorf("targets: %s: %w", name, err)
		}
		targets[name] = &t
	}
	return targets, nil
}

func (t *Target) compile() (err error) {
	if !slices.Contains([]string{"", MailTarget, RefTarget}, t.Kind) {
		return fmt.Errorf("kind: %q is neither mail nor ref", t.Kind)
	}
	t.Lookups = maps.Clone(t.Lookups)
	for name, written := range t.Lookups {
		l := *cmp.Or(written, &Lookup{})
		if l.Only != "" {
			l.only, err = regexp.Compile("^(?:" + l.Only + ")$")
		}
		if err = cmp.Or(err, l.check()); err != nil {
			return fmt.Errorf("lookups: %s: %w", name, err)
		}
		t.Lookups[name] = &l
	}
	for _, rule := range t.Rules {
		for _, source := range rule.In {
			if (source.Lookup != "" || source.Stored) && t.Lookups[source.Lookup] == nil {
				return fmt.Errorf("rules: lookup: %q is not among lookups", source.Lookup)
			}
			if err := source.As.check(); err != nil {
				return fmt.Errorf("rules: %w", err)
			}
		}
	}
	return nil
}

func (l *Lookup) check() error {
	switch {
	case (l.Get == "") == (l.GraphQL == "") || len(l.Fields) == 0:
		return errors.New("write either get or graphql, and the fields of the reply")
	case l.Get != "" && !strings.HasPrefix(l.Get, "/") && !strings.HasPrefix(l.Get, "{parent}"):
		return errors.New("get: begin with / or {parent}")
	}
	return l.As.check()
}

func (f Format) check() error {
	if !slices.Contains([]Format{"", AsList, AsAddresses, AsMessage, AsMessage64, AsSearch}, f) {
		return fmt.Errorf("as: %q is not list, addresses, message, base64_message or search", f)
	}
	return nil
}

// GraphQLPath is where, below a base, the connector takes GraphQL.
func (c *Connector) GraphQLPath() string { return c.head.GraphQL }

// Unnamed is the value that stands for what an endpoint or an ID does not tell. No * in a pattern matches it.
func Unnamed(what string) string { return "(" + what + ")" }

// IsUnnamed reports whether a value comes from Unnamed.
func IsUnnamed(value string) bool { return strings.HasPrefix(value, "(") }
