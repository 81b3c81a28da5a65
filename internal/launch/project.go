package launch

import (
	"os"
	"path/filepath"

	"github.com/procura-broker/procura/internal/workspace/paths"
)

// Project is the folder that grants are scoped to: the top of the git checkout around the working folder, or that folder itself.
func Project() string {
	start, err := os.Getwd()
	if err == nil {
		start, err = filepath.EvalSymlinks(start)
	}
	if err != nil {
		return ""
	}
	personHome, _ := findHome()
	// A home folder kept in git is not one project.
	for dir := start; dir != personHome && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir
		}
	}
	return start
}

// MayBePlanted reports whether a program lies in the project, or is reached through it.
// PATH can lead there, as with node_modules/.bin, and agents write there. No agent gets the whole home.
func MayBePlanted(program string) bool {
	personHome, _ := findHome()
	project, route := Project(), paths.Trace(program)
	return !paths.Within(personHome, project) && (route.Through(project) || paths.Within(route.Real, project))
}
