package dotenv

import (
	"maps"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/secret"
)

const (
	// minDistinct is the fewest different characters in a value that nobody could guess.
	minDistinct = 8
	// maxWatched is the longest secret that is looked for.
	maxWatched = 16 << 10
)

var (
	// openName is a variable whose value a service or a web page shows, so that an agent may well repeat it.
	openName = lazy.Regexp(`(?i)(^|_)(PUBLIC|PUBLISHABLE|ANON)(_|$)|_S?ID$`)
	// sampleName is a file that is meant to be committed.
	sampleName = lazy.Regexp(`(?i)\.(example|sample|template|dist)$`)
)

// Unguessable reports whether a variable's value is a secret that can be looked for in requests.
// For any other, a refusal would confirm a guess, or stop a request that holds it by chance.
func Unguessable(variable string, s secret.Value) bool {
	value := s.Reveal()
	if len(value) < minRandom || len(value) > maxWatched || strings.Contains(value, secret.Marker) || openName().MatchString(variable) {
		return false
	}
	distinct := slices.Compact(slices.Sorted(slices.Values([]byte(value))))
	return len(distinct) >= minDistinct && !isDummy(value) && (looksRandom(value) || isJumble(value, minRandom, 3))
}

// Watched is a masked secret, which no request may carry.
type Watched struct {
	File, Variable string
	Value          secret.Value
}

// Watched returns the files' unguessable secrets, those of the files that a project loads first. A value that is
// masked only for looking random is left out: most such are IDs, which the agent also learns from its services.
func (f *Files) Watched() (watched []Watched) {
	seen := map[string]bool{}
	for _, file := range f.files {
		if sampleName().MatchString(file.path) {
			continue
		}
		values := valuesIn(file.content)
		for _, name := range slices.Sorted(maps.Keys(values)) {
			part := secretPart(name, values[name])
			if value := secret.New(part); !seen[part] && Unguessable(name, value) {
				seen[part], watched = true, append(watched, Watched{file.path, name, value})
			}
		}
	}
	return watched
}

// secretPart returns a URL's password, or the whole of a value that its name or its prefix marks as a secret.
func secretPart(name, value string) string {
	if u, found := findURL(value, span{0, len(value)}); found && u.password != (span{}) {
		return u.password.of(value)
	}
	if _, _, isToken := agentenv.FindToken(value); isToken || secretByName(name, value) {
		return value
	}
	return ""
}
