package workspace

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/workspace/gitconfig"
	"github.com/procura-broker/procura/internal/workspace/index"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

type access int

const (
	absent access = iota
	readOnly
	writable
	// private is a Scratch path: the agent's changes never reach the host.
	private
)

// survey is one look at a scope: the rules that it needs, and all in it that can run by itself.
type survey struct {
	*scope
	// prepare allows making the folders that rules need.
	prepare bool
	created []string

	access   map[string]access
	pinned   map[string]bool
	rules    sandbox.Rules
	envFiles []string
	settings []string
	warnings []string

	// watched are the files and folders whose content a tool runs.
	watched map[string]bool
	// hazards are other findings, as sentences, each with a value that changes when the finding does.
	hazards map[string]string
	// hijacks are commondir files that git did not make.
	hijacks []string

	loader gitconfig.Loader
	// personal is the person's own git configuration, and ignoreFile their list of ignored files.
	personal   []gitconfig.Entry
	ignoreFile string
	// gitFolders holds each one seen, with its values of core.hooksPath.
	gitFolders map[string][]string
	// configs holds the entries of each repository's file, without what it includes.
	configs map[string][]gitconfig.Entry
	// lent holds the entries of each copy whose harmless changes are kept, and credentials the files that may hold one.
	lent        map[string][]gitconfig.Entry
	credentials map[string]bool
}

func newSurvey(scope *scope, found []index.Entry, prepare bool) *survey {
	s := &survey{
		scope: scope, prepare: prepare, loader: gitconfig.Loader{Home: scope.Home},
		access: map[string]access{}, pinned: map[string]bool{}, watched: map[string]bool{}, hazards: map[string]string{},
		gitFolders: map[string][]string{}, configs: map[string][]gitconfig.Entry{},
		lent: map[string][]gitconfig.Entry{}, credentials: map[string]bool{},
	}
	for _, path := range s.Readable {
		if !s.writes(path) {
			s.access[path] = readOnly
		}
	}
	for _, path := range s.Writable {
		s.access[path] = writable
	}
	s.hidePrivate()

	byRole := map[role][]index.Entry{}
	for _, entry := range found {
		role := roleOf([]byte(filepath.Base(entry.Path)))
		if entry.Kind == index.Opaque && s.writes(entry.Path) {
			s.hazards[s.display(entry.Path)+" cannot be searched"] = ""
		}
		// A program of the host may be listening at a socket, or feeding secrets to a FIFO.
		if entry.Kind == index.Opaque || entry.Kind == index.Socket || entry.Kind == index.Special && role == envFile {
			if !slices.Contains(s.Named, entry.Path) {
				s.hide(entry.Path)
			}
		} else {
			byRole[role] = append(byRole[role], entry)
		}
	}
	s.guardSettings(append(byRole[setting], byRole[settingHolder]...))
	s.guardRepositories(byRole[dotGit], byRole[gitHead])
	s.listEnvFiles(append(byRole[envFile], s.withLogins(append(byRole[ordinary], byRole[setting]...))...))
	s.showRoots()
	return s
}

// at returns what the rules so far allow at a path.
func (s *survey) at(path string) access {
	for {
		if access, ok := s.access[path]; ok || path == "" {
			return access
		}
		if path == "/" {
			return absent
		}
		path = path[:max(strings.LastIndexByte(path, '/'), 1)]
	}
}

// lifted reports whether the person asked for this very path to be writable.
func (s *survey) lifted(path string) bool { return s.access[path] == writable }

func (s *survey) showRoots() {
	for _, path := range paths.Outermost(s.Readable) {
		if !s.writes(path) {
			s.rules.Readable = append(s.rules.Readable, path)
		}
	}
	// A rule of its own would keep a file from being saved by renaming, so it gets none that it does not need.
	for _, path := range slices.Compact(slices.Sorted(slices.Values(s.Writable))) {
		if path == s.Dir || path == "/" || s.at(filepath.Dir(path)) != writable && paths.Exists(path) {
			s.rules.Writable = append(s.rules.Writable, path)
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(s.pinned)) {
		if _, isGit := s.gitFolders[folder]; s.at(folder) == writable && (isGit || s.at(filepath.Dir(folder)) == writable) {
			s.rules.Pinned = append(s.rules.Pinned, folder)
		}
	}
	s.rules.Links = s.links
}

func (s *survey) hidePrivate() {
	for _, folder := range s.Private {
		s.hide(folder)
	}
	for _, link := range s.PrivateLinks {
		s.protect(link)
	}
}

func (s *survey) hide(path string) {
	if s.at(path) != absent {
		s.access[path] = absent
		s.rules.Hidden = append(s.rules.Hidden, path)
		s.pin(filepath.Dir(path))
	}
}

func (s *survey) protect(path string) {
	if s.at(path) == writable && !s.lifted(path) && paths.Exists(path) {
		s.access[path] = readOnly
		s.rules.Protected = append(s.rules.Protected, path)
		s.pin(filepath.Dir(path))
	}
}

func (s *survey) scratch(path string) {
	s.access[path] = private
	s.rules.Scratch = append(s.rules.Scratch, path)
}

// pin keeps a folder in place, and those above it: renaming one would free all the paths below.
func (s *survey) pin(folder string) {
	for ; folder != "/" && !s.pinned[folder]; folder = filepath.Dir(folder) {
		s.pinned[folder] = true
	}
}

// guard protects and watches what a route leads to, and each symlink on it.
func (s *survey) guard(route paths.Route) {
	for _, link := range route.Links {
		s.watch(link.Path)
	}
	if !s.watch(route.Real) {
		return
	}
	// A hook is often a symlink to a script among the sources.
	entries, _ := os.ReadDir(route.Real)
	for _, entry := range entries {
		if entry.Type() != os.ModeSymlink {
			continue
		}
		if inner := paths.Trace(route.Real + "/" + entry.Name()); !s.lifted(inner.Real) {
			s.guard(inner)
		}
	}
}

func (s *survey) watch(path string) (first bool) {
	if s.at(path) != writable || s.watched[path] {
		return false
	}
	s.watched[path] = true
	s.protect(path)
	return true
}

// makeFolder makes a missing folder, so that a rule can hold its place.
func (s *survey) makeFolder(path string) {
	if !s.prepare || paths.Exists(path) {
		return
	}
	s.makeFolder(filepath.Dir(path))
	if paths.InFolder(path, func(folder int, name string) error { return unix.Mkdirat(folder, name, 0o777) }) == nil {
		s.created = append(s.created, path)
	}
}
