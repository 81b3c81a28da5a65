package dotenv

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/text"
)

// loaded names the files that a project loads in development, the one that wins first.
var loaded = []string{".env.development.local", ".env.local", ".env.development", ".env"}

// Options say which files to review, and how to reach the person.
type Options struct {
	// Paths are absolute, and free of symlinks but for the last part. An agent may have put anything there.
	Paths []string
	// Dir is the working folder, and Project the top of its project.
	Dir, Project string
	// Shown reports whether the agent may see a path at all.
	Shown func(realPath string) bool
	// Brokerable reports whether a variable is a connector's, and that connector has no credential yet.
	Brokerable func(variable string) (connectorTitle string, ok bool)
	// Ask puts a question to the person. The key is the same for as long as an earlier answer holds.
	Ask func(key, question string) bool
}

// Files is what a run takes from a project's .env files.
type Files struct {
	// Secrets are to be brokered, by variable.
	Secrets map[string]secret.Value
	// HostPorts are those of local databases that the agent may reach. ShownValues are their
	// URLs, which the agent reads as they are, and Unbrokered the variables that hold them.
	HostPorts   []uint16
	Unbrokered  []string
	ShownValues []string
	// Notes are for the person.
	Notes []string

	files []*file
}

type review struct {
	Options
	*Files
	total       int
	unconfirmed []string
	// settled holds the variables for which a file has had the last word.
	settled map[string]bool
}

// Review reads the files, and asks the person about whatever in them would widen the run.
func Review(o Options) (*Files, error) {
	r := review{Options: o, Files: &Files{Secrets: map[string]secret.Value{}}, settled: map[string]bool{}}
	paths := slices.Clone(o.Paths)
	slices.SortFunc(paths, func(a, b string) int { return cmp.Or(r.rank(b)-r.rank(a), strings.Compare(a, b)) })
	for _, path := range slices.Compact(paths) {
		if !filepath.IsAbs(path) {
			return nil, fmt.Errorf("the path of the .env file %s is not absolute", text.Line(path))
		}
		f := r.load(path)
		if f == nil {
			continue
		}
		r.files = append(r.files, f)
		if !slices.Contains(loaded, filepath.Base(path)) {
			continue
		}
		values := valuesIn(f.content)
		if r.rank(path) > 0 {
			r.offerSecrets(f, values)
		}
		r.offerDatabases(f, values)
	}
	r.HostPorts, r.Unbrokered, r.ShownValues = sortedSet(r.HostPorts), sortedSet(r.Unbrokered), sortedSet(r.ShownValues)
	r.noteUnconfirmed()
	return r.Files, nil
}

func sortedSet[T cmp.Ordered](list []T) []T {
	slices.Sort(list)
	return slices.Compact(list)
}

// rank is higher for the file that wins, and 0 for one whose secrets are never brokered.
func (r *review) rank(path string) int {
	folder := slices.Index([]string{r.Dir, r.Project}, filepath.Dir(path))
	name := slices.Index(loaded, filepath.Base(path))
	if folder < 0 || name < 0 {
		return 0
	}
	return (2-folder)*len(loaded) - name
}

// valuesIn returns the last value of each variable.
func valuesIn(content []byte) map[string]string {
	values, file := map[string]string{}, decode(content)
	for p := range parts(file) {
		if p.kind == assignment {
			values[p.name.of(file)] = p.value.of(file)
		}
	}
	return values
}

func (r *review) offerSecrets(f *file, values map[string]string) {
	offered := map[string]secret.Value{}
	var list strings.Builder
	for _, name := range slices.Sorted(maps.Keys(values)) {
		title, ok := r.Brokerable(name)
		if !ok || r.settled[name] {
			continue
		}
		value, err := secret.Clean(secret.New(values[name]))
		switch {
		case isDummy(values[name]):
			r.settled[name] = true
		case err != nil:
			r.Notes = append(r.Notes, fmt.Sprintf("%s in %s is not brokered: %v", name, r.short(f.path), err))
		case strings.ContainsAny(value.Reveal(), " #$\\"+quotes):
			r.Notes = append(r.Notes, fmt.Sprintf("%s in %s is not brokered: loaders disagree on a value with a space, quote, #, $ or \\; store it with `procura connect`", name, r.short(f.path)))
		case strings.Trim(value.Reveal(), "“”„‘’<>;,") != value.Reveal():
			r.Notes = append(r.Notes, fmt.Sprintf("%s in %s is not brokered: remove the typographic quotes, angle brackets, semicolon or comma round it, or store it with `procura connect`", name, r.short(f.path)))
		default:
			offered[name] = value
			fmt.Fprintf(&list, "  %s (%s), %s\n", name, text.Line(title), hint(value))
		}
	}
	if len(offered) == 0 {
		return
	}
	// The key covers the names too: a yes is for the values that the person was shown.
	names := strings.Join(slices.Sorted(maps.Keys(offered)), ", ")
	question := fmt.Sprintf("%s holds:\n%sAn agent could have written this file, so check that these are yours. Broker them for runs here?", text.Line(f.path), &list)
	if r.confirm(question, names+" in "+r.short(f.path), "secrets", f.path, string(f.content), names) {
		for name, value := range offered {
			r.Secrets[name], r.settled[name] = value, true
		}
	}
}

// hint lets the person know their own secret, and gives away no more than a quarter of it.
func hint(value secret.Value) string {
	runes := []rune(value.Reveal())
	return fmt.Sprintf("%d characters, ending in %s", len(runes), text.Line(string(runes[len(runes)-min(4, len(runes)/4):])))
}

// confirm asks a question whose answer holds until one of the facts changes.
func (r *review) confirm(question, subject string, facts ...string) bool {
	digest := sha256.New()
	for _, fact := range facts {
		fmt.Fprintf(digest, "%d:%s", len(fact), fact)
	}
	// Planted files must not bury the person in questions, in the hope of a careless yes.
	const maxRefusals = 8
	yes := len(r.unconfirmed) < maxRefusals && r.Ask(fmt.Sprintf("dotenv:%x", digest.Sum(nil)), question)
	if !yes {
		r.unconfirmed = append(r.unconfirmed, subject)
	}
	return yes
}

func (r *review) noteUnconfirmed() {
	const listed = 3
	subjects := r.unconfirmed
	if len(subjects) > listed {
		subjects = append(subjects[:listed], fmt.Sprintf("%d more", len(subjects)-listed))
	}
	if len(subjects) > 0 {
		r.Notes = append(r.Notes, "not confirmed, so not used: "+strings.Join(subjects, "; ")+". To confirm, say yes when a terminal asks, or use `procura run --trust-env`")
	}
}

// short is a path for a note.
func (r *review) short(path string) string {
	return text.Line(strings.TrimPrefix(path, r.Dir+"/"))
}
