package dotenv

import (
	"maps"
	"slices"

	"github.com/procura-broker/procura/internal/secret"
)

// IsCopy reports whether content is a .env file that sets an unguessable secret of an original, other than those that are shown.
func IsCopy(content []byte, shown []string, originals ...[]byte) bool {
	if len(content) > maxFile || !isEnvFile(decode(content)) {
		return false
	}
	values := valuesIn(content)
	for _, original := range originals {
		for name, value := range valuesIn(original) {
			if values[name] == value && !slices.Contains(shown, value) && Unguessable(name, secret.New(secretPart(name, value))) {
				return true
			}
		}
	}
	return false
}

// Changed returns the variables that two versions of a file do not set alike.
func Changed(before, after []byte) (names []string) {
	old, values := valuesIn(before), valuesIn(after)
	all := maps.Clone(old)
	maps.Copy(all, values)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		was, had := old[name]
		if is, has := values[name]; was != is || had != has {
			names = append(names, name)
		}
	}
	return names
}
