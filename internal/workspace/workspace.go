// Package workspace decides what an agent may see and change of the folders it works in,
// and reports what it left there that can run by itself.
//
// Everything in those folders may have been planted by an earlier run or be changing under a
// concurrent one. So nothing in them widens a rule, every read is bounded, and no program is started.
package workspace

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/internal/sandbox"
	"github.com/procura-broker/procura/internal/workspace/gitconfig"
	"github.com/procura-broker/procura/internal/workspace/index"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

const maxRules = 20_000

// Options name the folders of one run. Every path is absolute, but Dir may be empty.
type Options struct {
	Dir, PersonHome, State string
	// Cache is a folder that no agent can reach, for the index and the records of open runs.
	Cache string
	// Read and Write are what the person added. Naming a path lifts the rule on it.
	Read, Write []string
	// Standing is true if the paths were named for good, so that an agent in any other folder may since have put a symlink in their way.
	Standing bool
}

// Workspace is the files of one run.
type Workspace struct {
	// Dir is the working folder, free of symlinks.
	Dir   string
	Rules sandbox.Rules
	// EnvFiles are the .env files that show and must be masked. One may be a symlink to a path that does not show.
	EnvFiles []string
	// Settings are the files and folders of agents, editors and the like, at any depth.
	Settings []string
	// Notes are lines for the person, before the run starts.
	Notes []string

	surveying   sync.Mutex
	indexFolder string
	indexes     map[string]*index.Index
	opening     *survey
	baseline    baseline
	// masked are the .env files that held a secret at the start.
	masked map[string]bool
	record *os.File
	// presence is the folder of records, on which each open run holds a shared lock.
	presence *os.File
}

// Open works out the rules for a run. The caller must call Close.
func Open(o Options) (*Workspace, error) {
	w := &Workspace{indexFolder: filepath.Join(o.Cache, "index"), indexes: map[string]*index.Index{}}
	scope, err := newScope(o)
	if err != nil {
		return nil, err
	}
	records := filepath.Join(o.Cache, "open")
	if err := w.enter(records); err != nil {
		return nil, fmt.Errorf("cannot keep track of the workspace: %w", err)
	}
	takeAbandoned(records, scope.Dir, func(r record) {
		w.Notes = append(w.Notes, w.resurvey(r.Scope).report(r.Baseline, "since an earlier run that was killed")...)
	})

	s := newSurvey(scope, w.search(scope), true)
	w.Dir, w.Rules, w.EnvFiles, w.opening, w.baseline = s.Dir, s.rules, s.envFiles, s, s.baseline()
	w.Settings, w.masked = s.settings, set(withSecrets(s.envFiles)...)
	w.Notes = slices.Concat(w.Notes, s.notes, abridged(s.warnings, maxPerNote))
	if err = s.check(); err == nil {
		w.record, err = record{scope, w.baseline}.write(records)
	}
	if err != nil {
		w.leave()
		return nil, err
	}
	return w, nil
}

func (s *survey) check() error {
	const cure = "start in a smaller folder, or remove what does not belong there"
	switch count := len(s.rules.Pinned) + len(s.rules.Protected) + len(s.rules.Scratch) + len(s.rules.Hidden) + len(s.envFiles); {
	case s.Dir != "" && s.at(s.Dir) != writable:
		return fmt.Errorf("the working folder %s cannot be searched: make it readable", printable(s.Dir))
	case s.loader.Exhausted():
		return fmt.Errorf("the repositories in the workspace hold %w: %s", gitconfig.ErrTooMuch, cure)
	case count > maxRules:
		return fmt.Errorf("%d paths in the workspace need protection, and the limit is %d: %s", count, maxRules, cure)
	}
	return nil
}

// Close ends the run once the agent is gone, given the final content of each Scratch file
// and the paths that were uncovered for a while. It returns lines for the person.
func (w *Workspace) Close(scratch map[string][]byte, uncovered ...string) (notes []string) {
	for _, file := range w.opening.rules.Scratch {
		original, isLent := w.opening.lent[file]
		if isLent && slices.Contains(uncovered, file) {
			notes = append(notes, w.opening.undo(file)...)
		}
		if final, ok := scratch[file]; ok && isLent {
			notes = append(notes, w.opening.carry(file, original, final)...)
		}
	}
	closing := w.resurvey(w.opening.scope)
	notes = slices.Concat(notes, closing.unmasked(w.masked), closing.report(w.baseline, "during the run"))
	discard(w.record)
	w.leave()
	return notes
}

func (w *Workspace) resurvey(scope *scope) *survey { return newSurvey(scope, w.search(scope), false) }

func (s *survey) report(b baseline, when string) []string {
	notes := s.disarm(b)
	if changes := s.changes(b); len(changes) > 0 {
		notes = append(notes, "These appeared or changed "+when+", and can run by themselves later. Read them first:")
		for _, change := range changes {
			notes = append(notes, "  "+change)
		}
	}
	return notes
}

func (w *Workspace) search(s *scope) (found []index.Entry) {
	for _, root := range paths.Outermost(slices.Concat(s.Readable, s.Writable)) {
		if paths.Within(root, kernelFolders...) && !paths.Within(root, "/dev/shm") {
			continue
		}
		if w.indexes[root] == nil {
			w.indexes[root] = index.Load(w.indexFolder, root, query(slices.Concat(s.Private, kernelFolders)))
		}
		found = append(found, w.indexes[root].Search()...)
	}
	return found
}

func (w *Workspace) enter(records string) (err error) {
	for _, folder := range []string{w.indexFolder, records} {
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return err
		}
	}
	if w.presence, err = os.Open(records); err != nil {
		return err
	}
	if err = unix.Flock(int(w.presence.Fd()), unix.LOCK_SH); err != nil {
		_ = w.presence.Close()
	}
	return err
}

// leave removes the empty folders that Open made, unless another run is open: its rules may rest on them.
func (w *Workspace) leave() {
	defer w.presence.Close()
	if len(w.opening.created) == 0 || unix.Flock(int(w.presence.Fd()), unix.LOCK_EX|unix.LOCK_NB) != nil {
		return
	}
	for _, path := range slices.Backward(w.opening.created) {
		_ = paths.InFolder(path, func(folder int, name string) error { return unix.Unlinkat(folder, name, unix.AT_REMOVEDIR) })
	}
}
