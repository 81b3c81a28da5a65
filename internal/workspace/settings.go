package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/workspace/gitconfig"
	"github.com/procura-broker/procura/internal/workspace/index"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

func (s *survey) guardSettings(found []index.Entry) {
	for _, entry := range found {
		name := strings.ToLower(filepath.Base(entry.Path))
		if s.inDependency(entry.Path) {
			continue
		}
		if innerSettings[name] == nil {
			s.settings = append(s.settings, entry.Path)
			s.guard(paths.Trace(entry.Path))
		}
		for _, inner := range innerSettings[name] {
			if path := entry.Path + "/" + inner; paths.Exists(path) {
				s.guard(paths.Trace(path))
			}
		}
		if name == ".husky" && entry.Kind == index.Folder {
			s.lendToHusky(entry.Path + "/_")
		}
	}
}

// inDependency looks only at the folders that are not, or do not hold, one the agent was given.
func (s *survey) inDependency(path string) bool {
	for folder := filepath.Dir(path); folder != "/" && folder != s.Top && !s.lifted(folder); folder = filepath.Dir(folder) {
		if dependencies[filepath.Base(folder)] {
			return true
		}
	}
	return false
}

// lendToHusky gives the agent its own copy of the folder that husky rewrites on every install.
func (s *survey) lendToHusky(folder string) {
	if !s.writes(folder) && !paths.Within(folder, s.Top) || s.lifted(folder) || s.at(folder) == absent || s.at(folder) == private {
		return
	}
	s.makeFolder(folder)
	if info, err := os.Lstat(folder); err == nil && info.IsDir() {
		s.scratch(folder)
	}
}

func (s *survey) listEnvFiles(found []index.Entry) {
	for _, entry := range found {
		if entry.Kind == index.Folder || s.at(entry.Path) == absent || isRef(entry.Path) {
			continue
		}
		target := entry.Path
		if entry.Kind == index.Symlink {
			target = paths.Trace(target).Real
		}
		if slices.Contains(s.Named, target) {
			s.protect(target)
			continue
		}
		info, err := os.Lstat(target)
		if err == nil && info.IsDir() {
			continue
		}
		s.envFiles = append(s.envFiles, entry.Path)
		if err == nil && info.Mode().IsRegular() && s.at(target) != absent {
			s.envFiles = append(s.envFiles, target)
		}
	}
	s.envFiles = slices.Compact(slices.Sorted(slices.Values(s.envFiles)))
}

// isRef tells the files of a branch named like "fix.env" by their content: a place alone can be faked.
func isRef(path string) bool {
	const hashLength = 40
	if !strings.Contains(path, ".git/") || !strings.Contains(path, "/refs/") {
		return false
	}
	content, _ := paths.Read(path, gitconfig.MaxSize)
	return len(content) > hashLength && strings.Trim(string(content[:hashLength]), "0123456789abcdef") == ""
}
