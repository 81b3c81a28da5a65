package profile

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/document"
	"github.com/procura-broker/procura/internal/login"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

// Setup describes the run that an agent is prepared for.
type Setup struct {
	PersonHome, AgentHome, Project string
	// Getenv reads the person's environment.
	Getenv func(string) string
	// Bare leaves out the person's settings and files.
	Bare bool
	// Edits are made to the person's settings on their way to the agent, by file.
	Edits map[string][]document.Edit
	// Args is the whole argument list, the program first.
	Args []string
	// Placeholders are the run's, by variable.
	Placeholders map[string]string
}

// Prepared says how to start the agent.
type Prepared struct {
	Args []string
	// Env is applied after the run's own variables. An empty value unsets.
	Env map[string]string
	// Notes are one line each, for the person.
	Notes []string
}

// preparation is one call of Prepare.
type preparation struct {
	*Profile
	setup  Setup
	result Prepared
	// placeholders are those that the agent ends up with.
	placeholders map[string]string
	// forced holds the values that the agent's files get whatever they have now, by file.
	forced    map[string]document.Document
	usesLogin bool
}

// Prepare brings the agent's home up to date with the person's settings, and gives it the run's placeholders.
func (p *Profile) Prepare(s Setup) (Prepared, error) {
	w := &preparation{
		Profile: p, setup: s, result: Prepared{Args: p.arguments(s.Args), Env: map[string]string{}},
		placeholders: map[string]string{}, forced: map[string]document.Document{},
	}
	maps.Copy(w.placeholders, s.Placeholders)
	if p.Note != "" {
		w.note("%s", p.Note)
	}
	if err := w.chooseLogins(); err != nil {
		return Prepared{}, err
	}
	w.setEnvironment()
	w.addForced()
	if err := w.seed(); err != nil {
		return Prepared{}, fmt.Errorf("cannot prepare the home of %s: %w; deleting %s starts it afresh", p.Title, err, s.AgentHome)
	}
	return w.result, nil
}

func (w *preparation) note(format string, values ...any) {
	w.result.Notes = append(w.result.Notes, fmt.Sprintf(format, values...))
}

func (p *Profile) arguments(given []string) []string {
	args := append([]string{given[0]}, p.Args...)
	for i := 1; i < len(given); i++ {
		if given[i] == "--" {
			return append(args, given[i:]...)
		}
		if replacement, ok := p.Rewrite[strings.Join(given[i:min(i+2, len(given))], " ")]; ok {
			args, i = append(args, strings.Fields(replacement)...), i+1
		} else if replacement, ok := p.Rewrite[strings.Replace(given[i], "=", " ", 1)]; ok {
			args = append(args, strings.Fields(replacement)...)
		} else {
			args = append(args, given[i])
		}
	}
	return args
}

// chooseLogins gives the agent placeholders for the logins that the person has adopted.
func (w *preparation) chooseLogins() error {
	for _, l := range w.LoginsOf(w.setup.PersonHome, w.setup.Getenv) {
		if path, err := filepath.EvalSymlinks(l.Source.File); err == nil && paths.Within(path, w.setup.Project) {
			return fmt.Errorf("%s is inside the project, where %s could read your login; move it out, or work in another folder", path, w.Title)
		}
		placeholder, adopted := w.placeholders[l.Source.Variable()]
		switch {
		case l.Refresh == nil && (w.usesLogin && w.displaced(l.Variable) || w.setup.Getenv(l.Variable) != ""):
		case !adopted:
			if l.Check() == nil {
				w.note("your %s is not adopted, so %s cannot use it; `procura connect %s --login` adopts it", l.Title, w.Title, l.Connector)
			}
		case l.Refresh == nil:
			w.setPlaceholder(l.Variable, placeholder)
		default:
			w.useLogin(l, placeholder)
		}
	}
	return nil
}

func (w *preparation) useLogin(l login.Login, placeholder string) {
	disguised, err := l.Disguise(placeholder)
	if err != nil {
		w.note("your %s cannot be used (%v); log in again with `%s`, outside Procura", l.Title, err, w.Program)
		return
	}
	w.usesLogin = true
	w.force(l.File, disguised)
	for _, variable := range l.Displaces {
		if w.setup.Getenv(variable) != "" {
			w.note("%s uses your %s, not %s", w.Title, l.Title, variable)
		}
		w.setPlaceholder(variable, "")
	}
}

func (w *preparation) displaced(variable string) bool {
	value, set := w.result.Env[variable]
	return set && value == ""
}

func (w *preparation) setPlaceholder(variable, value string) {
	w.placeholders[variable], w.result.Env[variable] = value, value
}

func (w *preparation) setEnvironment() {
	for i, variable := range w.OneOf {
		placeholder := w.placeholders[variable]
		if placeholder != "" && slices.ContainsFunc(w.OneOf[:i], func(earlier string) bool { return w.placeholders[earlier] == placeholder }) {
			w.setPlaceholder(variable, "")
		}
	}
	for _, move := range w.Moved {
		w.result.Env[move.Variable] = ""
	}
	for variable, template := range w.Env {
		if value, complete := w.expand(template); complete {
			w.result.Env[variable] = value
		}
	}
}

func (w *preparation) expand(template string) (text string, complete bool) {
	complete = true
	text = os.Expand(template, func(variable string) string {
		complete = complete && w.placeholders[variable] != ""
		return w.placeholders[variable]
	})
	return text, complete
}

func (w *preparation) addForced() {
	for _, f := range w.Force {
		if f.When == "" || f.When == "login" && w.usesLogin || w.placeholders[f.When] != "" && !w.usesLogin {
			values := document.Document{}
			for path, value := range f.Values.Leaves() {
				if template, ok := value.(string); ok {
					value, _ = w.expand(template)
				}
				values.Set(path, value)
			}
			w.force(f.File, values)
		}
	}
}

func (w *preparation) force(file string, values document.Document) {
	if w.forced[file] == nil {
		w.forced[file] = document.Document{}
	}
	w.forced[file].Overlay(values)
}
