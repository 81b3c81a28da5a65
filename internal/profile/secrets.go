package profile

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/document"
	"github.com/procura-broker/procura/internal/lazy"
)

// withheld takes a secret's place where a gap would break the setting around it.
const withheld = "withheld"

var (
	// blockName is that of an object whose members go to a process or a server, and may be secret under any name.
	blockName = lazy.Regexp(`(?i)^(env|environment|set|query_params|\w*headers)$`)
	// harmless is a switch, a small number, a model's name or a reference to a variable.
	harmless = lazy.Regexp(`^(\d{1,7}|true|false|(claude|gemini|gpt)-[\w.\[\]-]{1,30}|(Bearer )?(\$\{?[A-Z_]+\}?|\{env:\w+\}))$`)
	// variableName is the value of a key such as env_key, which says where a secret is.
	variableName = lazy.Regexp(`^[A-Z]+(_[A-Z]+)+$`)
	// secretURL has a user, a query, or a path segment that is long enough to be a key.
	secretURL = lazy.Regexp(`^\w+://([^/\s]*@|\S*\?\S|[^/\s]*/\S*([A-Za-z0-9]{24}|[0-9a-f]{8}(-[0-9a-f]{4}){3}))`)
	// flagOrVariable finds, on a command line, a name and the value that it is given.
	flagOrVariable = lazy.Regexp(`(?:^|\s)(?:--([\w-]+)[ =]|(\w+)=)["']?([^\s"'$-][^\s"']*)`)
	// variableInJSON is a member that is named like a variable, and its string.
	variableInJSON = lazy.Regexp(`"([A-Z][A-Z0-9_]*)"\s*:\s*"((?:[^"\\]|\\.)*)"`)
	longWord       = lazy.Regexp(`[\w.-]{20,}`)
	privateKey     = lazy.Regexp(`(?s)-----BEGIN [A-Z0-9 ]*PRIVATE KEY.*?(-----END [A-Z0-9 ]*-----|$)`)
)

// looksSecret applies the rule for inherited variables.
func looksSecret(name, value string) bool {
	_, names := agentenv.Withhold([]string{name + "=" + value}, nil)
	return len(names) > 0
}

// IsSecret judges one setting by its name and its value.
func IsSecret(name, value string) bool { return secretUnder(name, value) || holdsSecret(value) }

// withoutSecrets returns settings with no secret in them, and the dotted paths of those that it took out.
func withoutSecrets(settings document.Document) (document.Document, []string) {
	var found []string
	cleaned := document.Document{}
	for path, value := range settings.Leaves() {
		inBlock := len(path) > 1 && blockName().MatchString(path[len(path)-2])
		name, hadSecret := path[len(path)-1], false
		switch v := value.(type) {
		case string:
			if hadSecret = secretUnder(name, v) || inBlock && !harmless().MatchString(v); hadSecret {
				value = nil
			} else if hadSecret = holdsSecret(v); hadSecret {
				value = withheld
			}
		case []any:
			value, hadSecret = listWithoutSecrets(name, v)
		}
		if hadSecret {
			found = append(found, strings.Join(path, "."))
		}
		if value != nil {
			cleaned.Set(path, value)
		}
	}
	return cleaned, found
}

// secretUnder goes by the name, with a value that only tells a secret from a switch or a reference.
func secretUnder(name, value string) bool {
	return looksSecret(name, "text") && !harmless().MatchString(value) && !variableName().MatchString(value)
}

func holdsSecret(text string) bool {
	return looksSecret("", text) || secretURL().MatchString(text) ||
		slices.ContainsFunc(flagOrVariable().FindAllStringSubmatch(text, -1), func(m []string) bool { return secretUnder(m[1]+m[2], m[3]) })
}

func listWithoutSecrets(name string, list []any) (cleaned []any, found bool) {
	cleaned = make([]any, len(list))
	flag := ""
	for i, item := range list {
		hadSecret := false
		switch v := item.(type) {
		case string:
			if hadSecret = secretUnder(name, v) || holdsSecret(v) || holdsSecret(flag+" "+v); hadSecret {
				item = withheld
			}
			flag = v
		case []any:
			item, hadSecret = listWithoutSecrets(name, v)
		case map[string]any:
			object, paths := withoutSecrets(v)
			item, hadSecret = map[string]any(object), len(paths) > 0
		}
		if cleaned[i] = item; hadSecret {
			found, flag = true, ""
		}
	}
	return cleaned, found
}

// withoutTokens takes private keys, and words in the shape of a known token, out of prose and scripts.
func withoutTokens(content []byte) (cleaned []byte, found bool) {
	cleaned = longWord().ReplaceAllFunc(privateKey().ReplaceAllLiteral(content, []byte(withheld)), func(word []byte) []byte {
		if looksSecret("", string(word)) {
			return []byte(withheld)
		}
		return word
	})
	return cleaned, !bytes.Equal(cleaned, content)
}

// WithoutVariables takes the secret variables and the tokens out of JSON settings, and leaves every other byte.
// A variable that has a placeholder gets that.
func WithoutVariables(content []byte, placeholders map[string]string) (cleaned []byte, found bool) {
	replace := func(in []byte, by func(name string) string) []byte {
		return variableInJSON().ReplaceAllFunc(in, func(member []byte) []byte {
			match := variableInJSON().FindSubmatch(member)
			name, value := string(match[1]), string(match[2])
			if value != withheld && (!looksSecret(name, value) || harmless().MatchString(value) || strings.HasPrefix(value, "${")) {
				return member
			}
			return slices.Concat(member[:len(member)-len(value)-1], []byte(by(name)+`"`))
		})
	}
	// Placeholders look like tokens, so they come last.
	cleaned, _ = withoutTokens(replace(content, func(string) string { return withheld }))
	return replace(cleaned, func(name string) string { return cmp.Or(placeholders[name], withheld) }), !bytes.Equal(cleaned, content)
}
