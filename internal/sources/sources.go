// Package sources finds where a person's npm, Go, pip and cargo get their packages, and points an agent's there.
package sources

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/google/renameio/v2"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/origin"
)

// Source is one place from which a tool downloads.
type Source struct {
	Tool string `json:"tool"`
	// URL holds no credential.
	URL    string        `json:"url"`
	Origin origin.Origin `json:"origin"`
	// Sample is the URL of a page of the source that says where its files are, if it has one.
	Sample string `json:"sample,omitempty"`
	// Files are the other hosts that the sample has named.
	Files []origin.Origin `json:"files,omitempty"`
}

// OnLoopback reports whether the source is on the person's machine, where calls do not pass the broker.
func (s Source) OnLoopback() bool { return origin.IsLoopback(s.Origin.Host) }

// Tool is what one tool is set to use.
type Tool struct {
	Sources []Source `json:"sources"`
	// Config, in the tool's own format, and Variables set another copy of the tool to the same sources.
	Config    string            `json:"config,omitempty"`
	Variables map[string]string `json:"variables,omitempty"`
	// Notes tell the person what is left out, and why.
	Notes []string `json:"-"`
}

// Setup holds, by name, the tools that a person has.
type Setup map[string]*Tool

// Sources lists the sources of all tools.
func (s Setup) Sources() (all []*Source) {
	for _, k := range kinds {
		if tool := s[k.name]; tool != nil {
			for i := range tool.Sources {
				all = append(all, &tool.Sources[i])
			}
		}
	}
	return all
}

// Notes lists the notes of all tools.
func (s Setup) Notes() (all []string) {
	for _, k := range kinds {
		if tool := s[k.name]; tool != nil {
			for _, note := range tool.Notes {
				all = append(all, k.name+": "+note)
			}
		}
	}
	return all
}

// Origins lists what must be open for the tools to download, perhaps with repeats.
func (s Setup) Origins() (all []origin.Origin) {
	for _, source := range s.Sources() {
		if !source.OnLoopback() {
			all = append(all, source.Origin)
		}
		all = append(all, source.Files...)
	}
	return all
}

// Recall gives each source the hosts for files that it had in an earlier setup.
func (s Setup) Recall(earlier Setup) {
	for _, source := range s.Sources() {
		for _, old := range earlier.Sources() {
			if old.Tool == source.Tool && old.URL == source.URL {
				source.Files = old.Files
			}
		}
	}
}

// Load reads what Save has written. It is nil if there is no file.
func Load(path string) (s Setup, err error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil {
		err = json.Unmarshal(text, &s)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w; `procura packages --open` writes it anew", path, err)
	}
	return s, nil
}

// Save writes the setup in one step.
func (s Setup) Save(path string) error {
	text, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	return renameio.WriteFile(path, text, 0o600)
}

func (t *Tool) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(t.Notes, note) {
		t.Notes = append(t.Notes, note)
	}
}

// add takes the value of a setting as a source, and returns it without credentials. The sample is a path below it, or empty.
// No note quotes the value, which may hold a password.
func (t *Tool) add(setting, value, sample string) (clean string, ok bool) {
	u, err := url.Parse(value)
	var at origin.Origin
	if err == nil {
		at, err = origin.Parse(u.Host, u.Scheme == "https")
	}
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || strings.ContainsAny(value, " \t") || misreadLogin(u) {
		t.note("a value of %s is left out, as it is not a plain http or https URL", setting)
		return "", false
	}
	clean, hadCredential := withoutCredential(u)
	if hadCredential {
		t.note("%s seems to hold a credential, which agents do not get: they use %s", setting, clean)
	}
	source := Source{URL: clean, Origin: at}
	if sample != "" {
		source.Sample = strings.TrimSuffix(clean, "/") + sample
	}
	if !slices.ContainsFunc(t.Sources, func(s Source) bool { return s.URL == clean }) {
		t.Sources = append(t.Sources, source)
	}
	return clean, true
}

// misreadLogin is true of a password with a bare / ? or #, whose start then passes for a host and port.
func misreadLogin(u *url.URL) bool {
	return u.Port() != "" && strings.Contains(strings.ReplaceAll(u.Path, "/@", "")+u.RawQuery+u.Fragment, "@")
}

var (
	longWord = lazy.Regexp(`[A-Za-z0-9]{16,}`)
	// unlikeAName matches a digit before a letter, or more capitals than a name in camel case has.
	unlikeAName = lazy.Regexp(`\d[A-Za-z]|([A-Z].*){5}`)
)

// withoutCredential drops a URL's login and query, and blanks the segments of its path that look like tokens.
func withoutCredential(u *url.URL) (clean string, changed bool) {
	changed = u.User != nil || u.RawQuery != ""
	segments := strings.Split(u.EscapedPath(), "/")
	for i, segment := range segments {
		_, _, known := agentenv.FindToken(segment)
		// npm prints *** for what it takes for a token.
		if known || strings.Contains(segment, "***") || slices.ContainsFunc(longWord().FindAllString(segment, -1), unlikeAName().MatchString) {
			segments[i], changed = "REDACTED", true
		}
	}
	return u.Scheme + "://" + u.Host + strings.Join(segments, "/"), changed
}
