package launch

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
)

// folders makes some below a new one, which it returns as a real path.
func folders(t *testing.T, names ...string) string {
	top := testenv.Get(filepath.EvalSymlinks(t.TempDir()))
	for _, name := range names {
		testenv.Must(t, os.MkdirAll(filepath.Join(top, name), 0o700))
	}
	return top
}

func TestAHomeKeptInGitIsNoProjectAlsoBehindALink(t *testing.T) {
	top := folders(t, "real/.git", "real/notes")
	testenv.Must(t, os.Symlink("real", top+"/home"))
	t.Setenv("HOME", top+"/home")
	t.Chdir(top + "/home/notes")
	testenv.Same(t, Project(), top+"/real/notes")
}

func TestAProgramAnywhereInTheProjectMayBePlanted(t *testing.T) {
	top := folders(t, "bin", "app/.git", "app/src", "app/node_modules/.bin")
	testenv.Must(t, os.Symlink(top+"/app/tool", top+"/bin/into"))
	testenv.Must(t, os.Symlink("/bin/sh", top+"/app/out"))
	t.Setenv("HOME", top)
	t.Chdir(top + "/app/src")
	for program, want := range map[string]bool{"app/node_modules/.bin/gh": true, "bin/into": true, "app/out": true, "bin/gh": false} {
		testenv.Equal(t, program, MayBePlanted(filepath.Join(top, program)), want)
	}
	t.Chdir(top)
	testenv.Equal(t, "from the home", MayBePlanted(top+"/bin/gh"), false)
}
