package mcpconfig

import (
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/profile"
)

// Withheld stands where a secret was.
const Withheld = "withheld"

var (
	oneWord  = lazy.Regexp(`^[\w+=.~-][\w+=./~-]*$`)
	longRun  = lazy.Regexp(`[A-Za-z0-9+=]{16}|[0-9a-f]{8}(-[0-9a-f]{4}){3}`)
	schemeOf = lazy.Regexp(`^(?i:bearer|basic|token) +`)
	// shortName is one that means a password among a server's few settings, though not in a shell's environment.
	shortName = lazy.Regexp(`(?i)(^|[_-])(pwd?|pin|pass(code|key)|cred|cookie|salt)$`)
	member    = lazy.Regexp(`(?:^|["'])([\w-]+)["']?\s*:\s*["']?([^\s"',}$/][^"',}]*)`)
	plainText = lazy.Regexp(`^((([a-z]+|[A-Z]+|v?\d{1,5})([ ,.:/_-]+|$))*|(~?/|\.\.?/|https?://)[^?]*)$`)
	// inBlock is the place of a value that goes to a process or a server, and may be a secret under any name.
	inBlock = lazy.Regexp(`\.(env|environment|headers|http_headers)\.[^.]+$`)
)

// looksRandom is true of a word that is long enough to be a key, and reads like no name or path.
func looksRandom(text string) bool {
	return len(text) >= 20 && oneWord().MatchString(text) && slices.ContainsFunc(longRun().FindAllString(text, -1), func(run string) bool {
		return strings.ContainsAny(run, "0123456789")
	})
}

// isSecret judges a value of a server's by its name and its shape.
func isSecret(name, value string) bool {
	if address, err := url.Parse(value); err == nil && address.Host != "" && strings.HasPrefix(address.Scheme, "http") {
		return holdsKey(address) || strings.Contains(strings.ToUpper(name), "WEBHOOK")
	}
	return value != "" && (agentenv.SecretByName(name, value) || profile.IsSecret("", value) || looksRandom(value) || schemeOf().MatchString(value) ||
		shortName().MatchString(name) && agentenv.SecretByName("PASSWORD", value) || holdsMember(value))
}

// holdsMember finds a secret in a header or in JSON that is given as one word.
func holdsMember(text string) bool {
	return slices.ContainsFunc(member().FindAllStringSubmatch(text, -1), func(m []string) bool { return agentenv.SecretByName(m[1], m[2]) })
}

// isPlain is true of what is seldom a password: words in one case, a small number, a path or an address.
func isPlain(text string) bool { return plainText().MatchString(text) }

func holdsKey(address *url.URL) bool {
	for name, values := range address.Query() {
		if slices.ContainsFunc(values, func(value string) bool { return isSecret(name, value) }) {
			return true
		}
	}
	return address.User != nil || pathHoldsKey(address)
}

func pathHoldsKey(address *url.URL) bool {
	_, _, known := agentenv.FindToken(address.Host + address.Path)
	return known || slices.ContainsFunc(strings.Split(address.Path, "/"), looksRandom)
}

// argumentName is what a command line calls its i-th word, and splits off the name where the word has it.
func argumentName(words []string, i int) (name, before, value string) {
	if name, value, ok := strings.Cut(words[i], "="); ok && value != "" && value != "=" && flagOrName().MatchString(name) {
		return strings.TrimLeft(name, "-"), name + "=", value
	}
	if i > 0 && strings.HasPrefix(words[i-1], "-") && !strings.Contains(words[i-1], "=") && !strings.HasPrefix(words[i], "-") {
		return strings.TrimLeft(words[i-1], "-"), "", words[i]
	}
	return "", "", words[i]
}

var flagOrName = lazy.Regexp(`^-{0,2}[A-Za-z_][\w.-]{0,63}$`)

// redaction copies settings without their secrets. A server's values are judged more strictly than the rest.
type redaction struct {
	servers map[string]bool
	places  []string
}

func (r *redaction) object(object map[string]any, place string, inServer bool) map[string]any {
	copied := map[string]any{}
	for key, value := range object {
		below, name := strings.TrimPrefix(place+"."+key, "."), key
		switch {
		case key == "default" && object["password"] == true:
			name = "password"
		case strings.HasSuffix(key, "_env_var") || strings.HasSuffix(place, ".env_http_headers"):
			name = "" // the value names a variable
		}
		copied[key] = r.value(name, value, below, inServer || r.servers[below])
	}
	return copied
}

func (r *redaction) value(name string, value any, place string, inServer bool) any {
	switch v := value.(type) {
	case map[string]any:
		return r.object(v, place, inServer)
	case []any:
		words := make([]string, len(v))
		for i, item := range v {
			words[i], _ = item.(string)
		}
		copied := make([]any, len(v))
		for i, item := range v {
			if flag, before, word := argumentName(words, i); word != "" && inServer {
				copied[i] = before + r.text(flag, word, place, inServer)
			} else {
				copied[i] = r.value(name, item, place, inServer)
			}
		}
		return copied
	case string:
		return r.text(name, v, place, inServer)
	case json.Number, int64:
		if text := fmt.Sprint(v); r.text(name, text, place, inServer) != text {
			return Withheld
		}
	}
	return value
}

// anyReference names a secret without holding it, in any client's syntax.
var anyReference = lazy.Regexp(`\$\{(\w+|(env|input):[^}]+)\}|\$[A-Z_][A-Z0-9_]*\b|\{(env|file):[^}]+\}`)

// onlyNames is what is left of a header or a setting whose whole secret is a reference.
var onlyNames = lazy.Regexp(`^([\w-]+:)?\s*(?i:bearer|basic|token)?\s*$`)

func (r *redaction) text(name, text, place string, inServer bool) string {
	rest := anyReference().ReplaceAllLiteralString(text, "")
	judge := profile.IsSecret
	if inServer {
		judge = isSecret
	}
	if rest != text && onlyNames().MatchString(rest) || !judge(name, rest) && (!inServer || !inBlock().MatchString(place) || isPlain(rest)) {
		return text
	}
	r.places = append(r.places, place)
	return Withheld
}
