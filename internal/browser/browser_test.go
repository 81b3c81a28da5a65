package browser

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
)

func TestNoOpenerIsTakenFromTheProjectAboveTheWorkingFolder(t *testing.T) {
	project := t.TempDir()
	for _, name := range []string{".git", "src", "bin"} {
		testenv.Must(t, os.Mkdir(filepath.Join(project, name), 0o700))
	}
	testenv.Must(t, os.WriteFile(project+"/bin/opener", []byte("#!/bin/sh\n"), 0o700))
	t.Setenv("HOME", t.TempDir())
	t.Setenv("BROWSER", "opener")
	t.Setenv("PATH", project+"/bin")
	t.Chdir(project + "/src")
	testenv.Same(t, Open("http://localhost/"), errNone)
	t.Chdir(t.TempDir())
	testenv.Must(t, Open("http://localhost/"))
}
