package config

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/token"
)

// Tokens says how the broker's own tokens are signed, and how long they live. A zero field has its default.
type Tokens struct {
	Algorithm       string   `yaml:"algorithm"`
	Lifetime        Duration `yaml:"lifetime"`
	RefreshLifetime Duration `yaml:"refresh_lifetime"`
	KeyLifetime     Duration `yaml:"key_lifetime"`
}

// Settings returns them as the token service takes them.
func (t Tokens) Settings() token.Settings {
	return token.Settings{
		Algorithm: t.Algorithm, Lifetime: time.Duration(t.Lifetime), RefreshLifetime: time.Duration(t.RefreshLifetime), KeyLifetime: time.Duration(t.KeyLifetime),
	}
}

func (c *Config) checkTokens() error {
	const day = 24 * time.Hour
	t, algorithms := &c.OAuth.Tokens, []string{"", aap.ES256, aap.RS256, aap.EdDSA}
	i := slices.IndexFunc(algorithms, func(name string) bool { return strings.EqualFold(name, t.Algorithm) })
	if i < 0 {
		return c.Blame(fmt.Errorf("%q cannot sign tokens; write ES256, RS256 or EdDSA", t.Algorithm), "oauth", "tokens", "algorithm")
	}
	t.Algorithm = algorithms[i]
	for _, limit := range []struct {
		key, words  string
		value       Duration
		least, most time.Duration
	}{
		{"lifetime", "1s to 2h", t.Lifetime, time.Second, token.MaxLifetime},
		{"refresh_lifetime", "1s to 365d", t.RefreshLifetime, time.Second, 365 * day},
		{"key_lifetime", "2d to 365d", t.KeyLifetime, 2 * day, 365 * day},
	} {
		if d := time.Duration(limit.value); d != 0 && (d < limit.least || d > limit.most) {
			return c.Blame(fmt.Errorf("this is out of range; write %s", limit.words), "oauth", "tokens", limit.key)
		}
	}
	return nil
}
