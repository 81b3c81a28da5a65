package workspace

import (
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/internal/workspace/gitconfig"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

const (
	maxPerNote = 20
	maxNotes   = 200
)

// baseline is what could run by itself when a run began. Its keys are fit for JSON, which a path may not be.
type baseline struct {
	// Sealed are the stamps of the watched paths that the agent cannot change, and Files those of the other files.
	Sealed, Files map[string]string
	Hazards       map[string]string
}

func (s *survey) baseline() baseline {
	b := baseline{Sealed: map[string]string{}, Files: map[string]string{}, Hazards: s.hazards}
	for path := range s.watched {
		if s.at(path) != writable {
			b.Sealed[printable(path)] = stampOf(path)
			continue
		}
		for _, file := range filesAt(path) {
			b.Files[printable(file)] = stampOf(file)
		}
	}
	for _, file := range s.hijacks {
		b.Files[printable(file)] = stampOf(file)
	}
	return b
}

// stampOf changes when a file is changed or replaced, and when a folder is replaced.
func stampOf(path string) string {
	var stat unix.Stat_t
	if unix.Lstat(path, &stat) != nil {
		return "missing"
	}
	if stat.Mode&unix.S_IFMT == unix.S_IFDIR {
		return fmt.Sprint(stat.Ino)
	}
	return fmt.Sprint(stat.Ino, stat.Ctim.Nano())
}

// filesAt returns a file, or all in a folder but git's sample hooks.
func filesAt(root string) (files []string) {
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, _ error) error {
		if entry != nil && !entry.IsDir() && !strings.HasSuffix(filepath.Dir(path)+filepath.Ext(path), "/hooks.sample") {
			files = append(files, path)
		}
		return nil
	})
	return files
}

// disarm moves aside each commondir that has appeared.
func (s *survey) disarm(b baseline) (notes []string) {
	for _, file := range s.hijacks {
		if b.Files[printable(file)] == stampOf(file) {
			continue
		}
		aside, err := disable(file)
		outcome := "it was renamed to " + aside
		if err != nil {
			outcome = fmt.Sprintf("remove it before you run git there (%v)", err)
		}
		notes = append(notes, fmt.Sprintf("%s appeared, which makes git take its settings and hooks from another folder: %s", s.display(file), outcome))
	}
	return abridged(notes, maxNotes)
}

// changes lists what can run by itself, and could not, or not so, at the baseline.
func (s *survey) changes(b baseline) (list []string) {
	for _, hazard := range slices.Sorted(maps.Keys(s.hazards)) {
		if value, ok := b.Hazards[hazard]; !ok || value != s.hazards[hazard] {
			list = append(list, hazard)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(s.watched)) {
		if b.Sealed[printable(path)] == stampOf(path) {
			continue
		}
		var files []string
		for _, file := range filesAt(path) {
			if b.Files[printable(file)] != stampOf(file) {
				files = append(files, s.display(file)+linkWarning(file))
			}
		}
		list = append(list, abridged(files, maxPerNote)...)
	}
	return abridged(list, maxNotes)
}

// linkWarning is for a file that has a second name, which no rule protects.
func linkWarning(file string) string {
	var stat unix.Stat_t
	if unix.Lstat(file, &stat) != nil || stat.Nlink < 2 {
		return ""
	}
	return " (it has another hard link, through which a later run can change it: replace it with a copy)"
}

func abridged(list []string, limit int) []string {
	if len(list) <= limit {
		return list
	}
	return append(list[:limit:limit], fmt.Sprintf("and %d more", len(list)-limit))
}

// display spells a path for the person.
func (s *scope) display(path string) string {
	if relative, err := filepath.Rel(s.Dir, path); err == nil && paths.Within(path, s.Dir, s.Top) {
		path = relative
	}
	return printable(path)
}

// displayKey leaves out the user and password of a URL.
func displayKey(key gitconfig.Key) string {
	if at := strings.LastIndexByte(key.Subsection, '@'); at >= 0 && strings.Contains(key.Subsection, "://") {
		key.Subsection = "…" + key.Subsection[at:]
	}
	return printable(key.String())
}

// printable keeps a name that the agent chose from steering the terminal.
func printable(text string) string {
	if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) || r == '"' }) {
		return strconv.Quote(text)
	}
	return text
}
