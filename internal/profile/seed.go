package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

// The limits of what is copied.
const (
	maxFile    = 4 << 20
	maxTotal   = 64 << 20
	maxEntries = 5000
	maxLevels  = 16
)

// seeding is one pass from the person's files to the agent's.
type seeding struct {
	*preparation
	person *personFiles
	home   *agentHome

	entries int
	total   int64
	seen    map[string]bool
	// skipped names files that could not be taken, and withheld what was newly kept from the agent.
	skipped, withheld []string
}

func (w *preparation) seed() (err error) {
	s := &seeding{preparation: w, person: newPersonFiles(w.setup.PersonHome, w.setup.Project), seen: map[string]bool{}}
	if s.home, err = openAgentHome(w.setup.AgentHome, w.Program); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.home.close()) }()
	if err := s.mergeSettings(); err != nil {
		return err
	}
	for _, path := range s.Copy {
		if err := s.copy(path, maxLevels); err != nil {
			return err
		}
	}
	if err := s.givePrompt(); err != nil {
		return err
	}
	s.removeCopiesOfDeleted()
	if s.full() {
		s.note("%s gets only a part of your commands, skills and plugins: the limit is %d files and %d MiB", s.Title, maxEntries, maxTotal>>20)
	}
	s.list("not copied for "+s.Title, s.skipped)
	s.list("secrets kept from "+s.Title, s.withheld)
	return nil
}

func (s *seeding) list(title string, items []string) {
	const shown = 4
	slices.Sort(items)
	if items = slices.Compact(items); len(items) > shown {
		items = append(items[:shown], fmt.Sprintf("and %d more", len(items)-shown))
	}
	if len(items) > 0 {
		s.note("%s: %s", title, text.Line(strings.Join(items, ", ")))
	}
}

func (s *seeding) openPersons(path string) (*os.File, error) {
	if s.setup.Bare {
		return nil, fs.ErrNotExist
	}
	located, _ := s.locate(path, s.setup.PersonHome, s.setup.Getenv)
	return s.person.open(located)
}

func (s *seeding) skip(path string, cause error) {
	if failure, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = failure.Err
	}
	if !absent(cause) {
		s.skipped = append(s.skipped, fmt.Sprintf("%s (%v)", path, cause))
	}
}

func (s *seeding) full() bool { return s.entries > maxEntries || s.total > maxTotal }

// copy fails only for the agent's side. What cannot be read on the person's is skipped.
func (s *seeding) copy(path string, levels int) error {
	if s.entries++; s.full() || levels < 0 || neverCopied(filepath.Base(path)) {
		return nil
	}
	file, err := s.openPersons(path)
	if err != nil {
		s.skip(path, err)
		return nil
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if !info.IsDir() {
		return s.copyFile(path, file, info)
	}
	names, _ := file.Readdirnames(maxEntries) // its error is the end of the folder
	slices.Sort(names)
	for _, name := range names {
		if err := s.copy(filepath.Join(path, name), levels-1); err != nil {
			return err
		}
	}
	return nil
}

func neverCopied(name string) bool {
	return strings.HasPrefix(name, ".env") || strings.HasSuffix(name, ".env") ||
		slices.Contains([]string{".git", ".netrc", ".npmrc", ".system", ".venv", "__pycache__", "node_modules"}, name)
}

func (s *seeding) copyFile(path string, file *os.File, info fs.FileInfo) error {
	stamp := fmt.Sprint(info.Size(), info.ModTime().UnixNano(), info.Mode())
	if slices.Contains(s.Prompt, path) {
		stamp += promptStamp
	}
	s.total += min(info.Size(), maxFile)
	if s.home.Files[path].Stamp == stamp && s.home.has(path) {
		s.seen[path] = true
		return nil
	}
	content, err := paths.ReadAll(file, maxFile)
	if err != nil {
		s.skip(path, err)
		return nil
	}
	cleaned, found := withoutTokens(content)
	if found {
		s.withheld = append(s.withheld, "in "+path)
	}
	return s.give(path, s.withPrompt(path, cleaned), 0o600|info.Mode()&0o100, stamp)
}

// give writes a file unless the agent has a version of its own.
func (s *seeding) give(path string, content []byte, mode fs.FileMode, stamp string) error {
	s.seen[path] = true
	given := copied{stamp, digest(content)}
	if s.home.has(path) && (s.home.Files[path] == given || !s.untouched(path)) {
		s.home.Files[path] = copied{stamp, s.home.Files[path].Digest}
		return nil
	}
	if err := s.home.write(path, content, mode); err != nil {
		return err
	}
	s.home.Files[path] = given
	return nil
}

func (s *seeding) untouched(path string) bool {
	content, err := s.home.read(path, maxFile)
	return err == nil && digest(content) == s.home.Files[path].Digest
}

func (s *seeding) removeCopiesOfDeleted() {
	for path := range s.home.Files {
		if !s.seen[path] {
			if s.untouched(path) {
				_ = s.home.root.Remove(path)
			}
			delete(s.home.Files, path)
		}
	}
}
