package workspace

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/workspace/gitconfig"
	"github.com/procura-broker/procura/internal/workspace/index"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

const (
	systemConfig  = "/etc/gitconfig"
	maxHooksPaths = 16
)

var (
	configNames = []string{"config", "config.worktree"}
	hooksPath   = gitconfig.Key{Section: "core", Name: "hookspath"}
)

func (s *survey) guardRepositories(dotGits, heads []index.Entry) {
	// The person's own files lie in the workspace if that is their dotfiles.
	files := append([]string{systemConfig}, s.loader.Global()...)
	for _, file := range files {
		s.guard(paths.Trace(file))
	}
	s.personal, _ = s.loader.Load(files...)
	s.guardIncludes(s.personal)
	s.showIgnoreFile()

	for _, entry := range dotGits {
		s.guardCheckout(entry)
	}
	for _, head := range heads {
		folder := filepath.Dir(head.Path)
		if !s.writes(folder) || !isGitFolder(folder) {
			continue
		}
		if _, seen := s.gitFolders[folder]; !seen && !s.inGitFolder(folder) {
			s.hazards[s.display(folder)+" is a bare repository, whose settings git obeys when it is run there"] = ""
			s.guardHooksPath(s.guardGitFolder(folder), folder)
		}
		s.guardGitFolder(folder)
	}
	s.protectOtherWorktrees(dotGits)
	s.copyConfigs(slices.Sorted(maps.Keys(s.configs)))
	for _, file := range s.loader.Unread {
		s.credentials[file] = true
	}
	s.coverCredentials(slices.Sorted(maps.Keys(s.credentials)))
}

func (s *survey) inGitFolder(path string) bool {
	for path != "/" {
		path = filepath.Dir(path)
		if _, ok := s.gitFolders[path]; ok {
			return true
		}
	}
	return false
}

func (s *survey) guardCheckout(dotGit index.Entry) {
	route := gitFolderOf(dotGit.Path)
	if dotGit.Kind != index.Folder {
		own := paths.Trace(dotGit.Path)
		for _, link := range append(own.Links, route.Links...) {
			s.protect(link.Path)
		}
		if own.Real != route.Real {
			s.protect(own.Real)
		}
		if s.writes(dotGit.Path) && route.Real != "" && !s.writes(route.Real) {
			s.hazards[s.display(dotGit.Path)+" leads to a git folder elsewhere"] = route.Real
		}
	}
	// A folder named .git counts even without its HEAD, which an agent can take away and put back.
	if dotGit.Kind == index.Folder && route.Real == dotGit.Path || isGitFolder(route.Real) {
		s.guardHooksPath(s.guardGitFolder(route.Real), filepath.Dir(dotGit.Path))
	}
}

// guardGitFolder returns the values of core.hooksPath that may apply to the folder.
func (s *survey) guardGitFolder(folder string) []string {
	if hooks, seen := s.gitFolders[folder]; seen {
		return hooks
	}
	s.gitFolders[folder] = nil

	hooks := hooksPaths(s.personal)
	common, linked := commonFolder(folder)
	if common != folder {
		hooks = slices.Clone(s.guardGitFolder(common))
	}
	if !linked && s.writes(folder) && paths.Exists(folder+"/commondir") {
		s.hijacks = append(s.hijacks, folder+"/commondir")
	}
	s.pin(folder)
	s.protect(folder + "/commondir")
	s.protect(folder + "/gitdir")
	if !linked {
		s.guardHooks(paths.Trace(folder+"/hooks"), isGitFolder(folder))
	}
	for _, name := range configNames {
		hooks = append(hooks, hooksPaths(s.guardConfig(folder+"/"+name))...)
	}
	s.noteRebase(folder + "/rebase-merge/git-rebase-todo")
	s.gitFolders[folder] = hooks[max(0, len(hooks)-maxHooksPaths):]
	return s.gitFolders[folder]
}

func hooksPaths(config []gitconfig.Entry) (values []string) {
	for _, entry := range config {
		if entry.Key == hooksPath && entry.Value != "" {
			values = append(values, entry.Value)
		}
	}
	return values
}

// protectOtherWorktrees covers the admin folders of the linked worktrees that the agent does not work in.
func (s *survey) protectOtherWorktrees(dotGits []index.Entry) {
	own := map[string]bool{}
	for _, dotGit := range dotGits {
		if top := filepath.Dir(dotGit.Path); dotGit.Kind == index.File && (top == s.Top || s.writes(top)) {
			folder := gitFolderOf(dotGit.Path).Real
			if _, linked := commonFolder(folder); linked && pointsBack(folder, top) {
				own[folder] = true
			}
		}
	}
	for folder := range s.gitFolders {
		worktrees := paths.Trace(folder + "/worktrees").Real
		entries, _ := os.ReadDir(worktrees)
		for _, entry := range entries {
			if admin := worktrees + "/" + entry.Name(); !own[admin] {
				s.protect(admin)
			}
		}
	}
}

func (s *survey) guardHooksPath(values []string, top string) {
	// Which value wins can depend on the branch, so all are guarded.
	for i, value := range values {
		route := paths.Trace(s.loader.Path(top, value))
		if strings.HasSuffix(route.Real, "/.husky/_") {
			s.lendToHusky(route.Real)
			s.guard(paths.Trace(filepath.Dir(route.Real)))
		}
		s.guardHooks(route, i == len(values)-1)
	}
}

func (s *survey) guardHooks(route paths.Route, makeIfMissing bool) {
	if makeIfMissing && s.at(route.Real) == writable && !s.lifted(route.Real) {
		s.makeFolder(route.Real)
	}
	s.guard(route)
}

func (s *survey) guardIncludes(config []gitconfig.Entry) {
	for _, entry := range config {
		if file, ok := s.loader.Included(entry); ok && !s.loader.Exhausted() {
			s.guard(paths.Trace(file))
		}
	}
}

func (s *survey) guardConfig(file string) []gitconfig.Entry {
	info, err := os.Lstat(file)
	if err != nil {
		return nil
	}
	config, err := s.loader.Load(file)
	s.guardIncludes(config)
	own := only(config, func(entry gitconfig.Entry) bool { return entry.File == file })
	switch {
	case !info.Mode().IsRegular():
		s.guard(paths.Trace(file))
	case err != nil:
		s.protect(file)
	default:
		s.configs[file] = own
	}
	for _, entry := range config {
		if alone := []gitconfig.Entry{entry}; !slices.Equal(withoutCredentials(alone), alone) {
			s.credentials[entry.File] = true
		}
	}
	if !s.writes(file) {
		return config
	}
	if err != nil {
		s.hazards[s.display(file)+" cannot be checked"] = stampOf(file)
	}
	for key, values := range gitconfig.Values(only(own, runsCommand)) {
		s.hazards[s.display(file)+" sets "+displayKey(key)] = digest(fmt.Sprintf("%q", values))
	}
	return config
}

func (s *survey) noteRebase(todo string) {
	if !s.writes(todo) {
		return
	}
	content, err := paths.Read(todo, gitconfig.MaxSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.hazards[s.display(todo)+" cannot be checked"] = stampOf(todo)
	}
	var commands []string
	for line := range strings.Lines(string(content)) {
		if words := strings.Fields(line); len(words) > 0 && (words[0] == "exec" || words[0] == "x") {
			commands = append(commands, line)
		}
	}
	if commands != nil {
		s.hazards[s.display(todo)+" has exec lines, which `git rebase --continue` runs"] = digest(strings.Join(commands, ""))
	}
}

func only(entries []gitconfig.Entry, keep func(gitconfig.Entry) bool) []gitconfig.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(entry gitconfig.Entry) bool { return !keep(entry) })
}

func digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
