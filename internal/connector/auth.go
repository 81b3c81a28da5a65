package connector

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/secret"
)

// The types of auth template.
const (
	BearerAuth = "bearer"
	HeaderAuth = "header"
	BasicAuth  = "basic"
	QueryAuth  = "query"
	PathAuth   = "path"
)

// Slot marks the secret's place in a template.
const Slot = "{secret}"

// Auth is a template that says where one kind of credential goes.
// Those of a Connector have their defaults filled in, and a bearer has a header's Name and Value.
type Auth struct {
	Type     string `yaml:"type" json:"type" case:"lower"`
	Name     string `yaml:"name,omitempty" json:"name,omitempty"`
	Value    string `yaml:"value,omitempty" json:"value,omitempty"`
	Username string `yaml:"username,omitempty" json:"username,omitempty"`
	Password string `yaml:"password,omitempty" json:"password,omitempty"`
	// Env names the variables that are adopted and get placeholders.
	Env OneOrMore[string] `yaml:"env,omitempty" json:"env,omitempty"`
	// Prefix and Length are the usual shape of a real token.
	Prefix string `yaml:"prefix,omitempty" json:"prefix,omitempty"`
	Length int    `yaml:"length,omitempty" json:"length,omitempty"`
	// OtherPrefixes mean something to clients, as a test key's does. A placeholder keeps the one that its token has.
	OtherPrefixes []string `yaml:"other_prefixes,omitempty" json:"other_prefixes,omitempty"`
}

const maxTokenLength = 16 << 10

var (
	variableName = lazy.Regexp(`^[A-Za-z_][A-Za-z0-9_]*$`)
	pathTemplate = lazy.Regexp(`^/[\w.~:@=-]*\{secret\}[\w.~:@=-]*$`)
	// The transport writes these itself, so a secret there would be lost or would steer the call.
	transportHeaders = []string{"Host", "Content-Length", "Transfer-Encoding", "Connection", "Upgrade", "Te", "Trailer"}
)

// ParseAuth reads the short form that a person types, such as header:X-Api-Key. An empty text is a bearer.
func ParseAuth(text string) (Auth, error) {
	kind, detail, _ := strings.Cut(text, ":")
	auth := Auth{Type: cmp.Or(strings.ToLower(kind), BearerAuth)}
	switch {
	case auth.Type == BearerAuth && detail == "":
	case auth.Type == BasicAuth && !strings.Contains(detail, ":"):
		auth.Username = detail
	case auth.Type == PathAuth && detail != "":
		auth.Value = detail
	case (auth.Type == HeaderAuth || auth.Type == QueryAuth) && detail != "":
		name, value, _ := strings.Cut(detail, ":")
		auth.Name, auth.Value = strings.TrimSpace(name), strings.TrimSpace(value)
	default:
		// The text is not quoted: it may be the token itself.
		return auth, errors.New("auth takes bearer, header:NAME, \"header:NAME: Token {secret}\", basic, basic:USER, query:NAME or path:/bot{secret}")
	}
	return auth, nil
}

// AuthFor picks the template for a secret: by the variable it came from, then by the longest prefix, then the first.
// It is nil only for a connector with no templates.
func (c *Connector) AuthFor(variable string, s secret.Value) *Auth {
	var best *Auth
	bestScore := -1
	for _, a := range c.Auth {
		score := 0
		if slices.Contains(a.Env, variable) {
			score += maxTokenLength
		}
		if strings.HasPrefix(s.Reveal(), a.Prefix) {
			score += len(a.Prefix)
		}
		if score > bestScore {
			best, bestScore = a, score
		}
	}
	return best
}

// SecretIn returns what stands in the secret's place when text has the form of the template's Value.
func (a *Auth) SecretIn(text string) (string, bool) {
	before, after, _ := strings.Cut(a.Value, Slot)
	if a.Type == PathAuth {
		before = before[1:]
	}
	if len(text) < len(before)+len(after) || !strings.EqualFold(text[:len(before)], before) || !strings.HasSuffix(text, after) {
		return "", false
	}
	return text[len(before) : len(text)-len(after)], true
}

// complete checks a template and returns a copy with its defaults.
func (a Auth) complete() (*Auth, error) {
	for _, variable := range a.Env {
		if !variableName().MatchString(variable) {
			return nil, fmt.Errorf("env: %q is not the name of a variable", variable)
		}
	}
	if a.Length < 0 || a.Length > maxTokenLength {
		return nil, fmt.Errorf("length: must be between 0 and %d", maxTokenLength)
	}
	if a.Type != BasicAuth && a.Username+a.Password != "" {
		return nil, errors.New("username and password belong to type basic")
	}
	return &a, a.completePlace()
}

func (a *Auth) completePlace() error {
	switch a.Type {
	case BearerAuth:
		if a.Name+a.Value != "" {
			return errors.New("type bearer takes no name or value; use type header")
		}
		a.Name, a.Value = "Authorization", "Bearer "+Slot
	case HeaderAuth:
		a.Name, a.Value = http.CanonicalHeaderKey(a.Name), cmp.Or(a.Value, Slot)
		if !httpguts.ValidHeaderFieldName(a.Name) || slices.Contains(transportHeaders, a.Name) {
			return fmt.Errorf("name: %q is not a header that can carry a credential", a.Name)
		}
	case QueryAuth:
		if a.Value = cmp.Or(a.Value, Slot); a.Name == "" {
			return errors.New("name: type query needs the parameter's name")
		}
	case PathAuth:
		if a.Name != "" || !pathTemplate().MatchString(a.Value) {
			return errors.New("type path takes only a value of one segment, such as /bot{secret}")
		}
	case BasicAuth:
		return a.completeBasic()
	case SigV4Auth:
		return nil
	default:
		return fmt.Errorf("type: %q is not bearer, header, basic, query or path", a.Type)
	}
	if strings.Count(a.Value, Slot) != 1 || !httpguts.ValidHeaderFieldValue(a.Value) {
		return errors.New("value: must be one line that holds {secret} once")
	}
	return nil
}

func (a *Auth) completeBasic() error {
	if !strings.Contains(a.Username, Slot) {
		a.Password = cmp.Or(a.Password, Slot)
	}
	switch {
	case a.Name+a.Value != "":
		return errors.New("type basic takes a username and password, not a name or value")
	case strings.Contains(a.Username, ":"):
		return errors.New("username: cannot hold a colon")
	case !strings.Contains(a.Username+":"+a.Password, Slot):
		return errors.New("username or password must hold {secret}")
	}
	return nil
}
