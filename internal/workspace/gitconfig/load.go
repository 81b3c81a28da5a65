package gitconfig

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/internal/workspace/paths"
)

const (
	maxDepth = 10 // as in git
	budget   = 64 * MaxSize
	// fileCost is charged for each file, so that includes which fan out end too.
	fileCost = 1024
)

// ErrTooMuch says that one Loader has read all that it will.
var ErrTooMuch = errors.New("more than 64 MiB of git configuration")

// Loader reads files with what they include.
type Loader struct {
	// Home stands for "~".
	Home string
	// Holds decides an includeIf condition that stands in a file. If nil, every condition holds.
	Holds func(condition, file string) bool
	// Unread are the files that exist, and could not be read or parsed to their end.
	Unread []string
	spent  int
}

// Exhausted reports whether files were left unread because there were too many.
func (l *Loader) Exhausted() bool { return l.spent > budget }

// Global returns the paths of the person's own files, in the order that git reads them.
func (l *Loader) Global() []string {
	if file := os.Getenv("GIT_CONFIG_GLOBAL"); filepath.IsAbs(file) {
		return []string{file}
	}
	return []string{l.UserFile("config"), filepath.Join(l.Home, ".gitconfig")}
}

// UserFile returns the path of a file in git's XDG folder.
func (l *Loader) UserFile(name string) string {
	if folder := os.Getenv("XDG_CONFIG_HOME"); filepath.IsAbs(folder) {
		return filepath.Join(folder, "git", name)
	}
	return filepath.Join(l.Home, ".config", "git", name)
}

// Path returns the absolute path that a value means when it is seen from folder.
func (l *Loader) Path(folder, value string) string {
	if value == "~" || strings.HasPrefix(value, "~/") {
		return l.Home + value[1:]
	}
	return paths.From(folder, value)
}

// Included returns the file that an entry includes, if it is an include.
func (l *Loader) Included(entry Entry) (file string, ok bool) {
	if entry.Name != "path" || entry.Value == "" || entry.Section != "include" && entry.Section != "includeif" {
		return "", false
	}
	return l.Path(entry.File[:strings.LastIndexByte(entry.File, '/')], entry.Value), true
}

// Load returns the entries of all the files that can be read, and an error if one exists and cannot.
func (l *Loader) Load(files ...string) (entries []Entry, err error) {
	for _, file := range files {
		if failure := l.load(&entries, file, 0); failure != nil {
			err = failure
		}
	}
	return entries, err
}

func (l *Loader) load(all *[]Entry, file string, depth int) error {
	if l.spent += fileCost; l.Exhausted() {
		return ErrTooMuch
	}
	text, err := paths.Read(file, MaxSize)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, unix.ENOTDIR) {
		return nil
	}
	var entries []Entry
	if l.spent += len(text); err == nil {
		entries, err = Parse(text)
	}
	if err != nil {
		l.Unread = append(l.Unread, file)
	}
	for _, entry := range entries {
		entry.File = file
		*all = append(*all, entry)
		included, ok := l.Included(entry)
		if ok && depth < maxDepth && (entry.Section == "include" || l.Holds == nil || l.Holds(entry.Subsection, file)) {
			if failure := l.load(all, included, depth+1); failure != nil {
				err = failure
			}
		}
	}
	return err
}

// Repository is what includeIf conditions ask about.
type Repository struct {
	// Folder is the git folder, or "" outside a repository.
	Folder string
	Branch string
	URLs   []string
}

// Conditions returns a value for Loader.Holds.
func (r Repository) Conditions(home string) func(condition, file string) bool {
	return func(condition, file string) bool {
		kind, pattern, _ := strings.Cut(condition, ":")
		if url, ok := strings.CutPrefix(condition, "hasconfig:remote.*.url:"); ok {
			return matches("", url, r.URLs...)
		}
		if strings.HasSuffix(pattern, "/") {
			pattern += "**"
		}
		switch {
		case kind == "onbranch":
			return r.Branch != "" && matches("", pattern, r.Branch)
		case r.Folder == "":
			return false
		case strings.HasPrefix(pattern, "~/"):
			pattern = paths.Trace(home).Real + pattern[1:]
		case strings.HasPrefix(pattern, "./"):
			pattern = filepath.Dir(paths.Trace(file).Real) + pattern[1:]
		case !filepath.IsAbs(pattern):
			pattern = "**/" + pattern
		}
		return kind == "gitdir" && matches("", pattern, r.Folder) || kind == "gitdir/i" && matches("(?i)", pattern, r.Folder)
	}
}

// matches applies one of git's patterns for paths, in which only "**" between slashes crosses them.
func matches(flags, pattern string, texts ...string) bool {
	wildcards := strings.NewReplacer(`\*`, "[^/]*", `\?`, "[^/]", `\[!`, "[^", `\[\^`, "[^", `\[`, "[", `\]`, "]")
	var expression strings.Builder
	for part := range strings.SplitAfterSeq(pattern, "/") {
		switch part {
		case "**/":
			expression.WriteString("(.*/)?")
		case "**":
			expression.WriteString(".*")
		default:
			expression.WriteString(wildcards.Replace(regexp.QuoteMeta(part)))
		}
	}
	compiled, err := regexp.Compile(flags + "^" + expression.String() + "$")
	return err == nil && slices.ContainsFunc(texts, compiled.MatchString)
}
