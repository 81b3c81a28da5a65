package config

import (
	"encoding"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/skills"
)

// decodePlain goes by the type that is wanted, and not by the one that YAML would guess.
func decodePlain(n *yaml.Node, target reflect.Value) error {
	switch {
	case target.Kind() == reflect.Interface:
		return n.Decode(target.Addr().Interface())
	case target.Kind() == reflect.Bool:
		return decodeBool(n.Value, target)
	case target.Type() == reflect.TypeFor[time.Duration]():
		return decodeText(n, (*Duration)(target.Addr().Interface().(*time.Duration)))
	case target.CanInt() || target.CanUint():
		return decodeWhole(n.Value, target)
	case isKeyword(target.Type()):
		target.SetString(strings.ToLower(n.Value))
	default:
		target.SetString(n.Value) // as typed: 007 is not 7
	}
	return expect(n, yaml.ScalarNode)
}

func decodeBool(typed string, target reflect.Value) error {
	i := slices.Index([]string{"false", "true", "no", "yes", "off", "on", "n", "y"}, strings.ToLower(typed))
	if i < 0 {
		return errors.New("write true or false")
	}
	target.SetBool(i%2 == 1)
	return nil
}

func decodeWhole(typed string, target reflect.Value) error {
	n, err := text.ParseWhole(typed)
	switch {
	case err != nil:
		return err
	case target.CanInt() && !target.OverflowInt(n):
		target.SetInt(n)
	case target.CanUint() && n >= 0 && !target.OverflowUint(uint64(n)):
		target.SetUint(uint64(n))
	default:
		return fmt.Errorf("write a whole number from 0 to %.0f", math.Exp2(float64(target.Type().Bits()))-1)
	}
	return nil
}

// isKeyword reports whether a type's values are a few words in lower case. A plain string says so with the tag case:"lower".
func isKeyword(t reflect.Type) bool {
	switch reflect.Zero(t).Interface().(type) {
	case connector.Effect, connector.Format, people.Role, skills.Capability, skills.Access, skills.AuthType:
		return true
	}
	return false
}

func decodeText(n *yaml.Node, target encoding.TextUnmarshaler) error {
	if err := expect(n, yaml.ScalarNode); err != nil {
		return err
	}
	// Anywhere else such a slip shows at once. Here the reference itself would become the password.
	if _, isSecret := target.(*secret.Value); isSecret && refersToVariable(n.Value) {
		return errors.New("variables such as ${NAME} are not replaced here; write the value itself, or name a file that holds it where there is a key for that")
	}
	return target.UnmarshalText([]byte(strings.TrimSpace(n.Value)))
}

func refersToVariable(value string) bool {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"
	_, inner, _ := strings.Cut(value, "${")
	name, _, closed := strings.Cut(inner, "}")
	if !closed {
		name, closed = strings.CutPrefix(value, "$")
	}
	name, _, _ = strings.Cut(name, ":-")
	return closed && name != "" && strings.Trim(name, letters) == ""
}

// hasTypographicQuotes finds the quotes that word processors and chat programs put in, which YAML takes for text.
func hasTypographicQuotes(n *yaml.Node) bool {
	if n.Kind != yaml.ScalarNode || n.Style != 0 {
		return false
	}
	const quotes = "“”„‘’"
	return strings.TrimLeft(n.Value, quotes) != n.Value && strings.TrimRight(n.Value, quotes) != n.Value
}
