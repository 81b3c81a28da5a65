//go:build linux

// Package install_test uses Procura as it is installed and deployed, in namespaces that leave this machine as it was.
package install_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	version     = "1.2.3-rc.1"
	debName     = "procura_" + version + "_" + runtime.GOARCH + ".deb"
	archiveName = "procura_" + version + "_linux_" + runtime.GOARCH
)

func inCheckout(path ...string) string {
	return filepath.Join(append([]string{testenv.Root()}, path...)...)
}

// packageInto builds this machine's target. Without -trimpath it finds all that the other tests have compiled.
func packageInto(out string, env ...string) harness.Result {
	cmd := exec.Command("go", "run", "./packaging", "-trimpath=false", "-go=local", "-version", version, "-out", out, "linux/"+runtime.GOARCH)
	cmd.Dir, cmd.Env = testenv.Root(), append(append(os.Environ(), "SOURCE_DATE_EPOCH=1800000000"), env...)
	return harness.Finish(cmd)
}

// dist is beside the harness's binary, which is removed at the end.
func dist(name ...string) string {
	return filepath.Join(append([]string{filepath.Dir(harness.Binary), "dist"}, name...)...)
}

var (
	hasNfpm = sync.OnceValue(func() bool {
		cmd := exec.Command("go", "-C", inCheckout("packaging", "nfpm"), "list", "-deps", "tool")
		cmd.Env = append(os.Environ(), "GOPROXY=off")
		return cmd.Run() == nil
	})
	packaged = sync.OnceValue(func() harness.Result {
		if result := packageInto(dist()); result.Status != 0 {
			return result
		}
		return harness.Finish(exec.Command("tar", "-xf", dist(archiveName+".tar.gz"), "-C", dist()))
	})
)

// needRelease fills dist, with the archive unpacked too.
func needRelease(t *testing.T) {
	t.Helper()
	testenv.Program(t, "tar")
	testenv.Program(t, "bash")
	testenv.Need(t, hasNfpm(), "nfpm's modules (go -C packaging/nfpm mod download)")
	expect(t, packaged())
}

// needRoot is for what takes a second user.
func needRoot(t *testing.T) {
	t.Helper()
	testenv.Need(t, os.Geteuid() == 0 && exec.Command("unshare", "--mount", "--net", "true").Run() == nil, "root, with the right to make namespaces")
}

// expect ends the test unless a command has succeeded and printed each text.
func expect(t *testing.T, result harness.Result, texts ...string) string {
	t.Helper()
	if result.Status != 0 {
		t.Fatal(result)
	}
	for _, text := range texts {
		if !strings.Contains(result.Stdout+result.Stderr, text) {
			t.Fatalf("want %q in: %s", text, result)
		}
	}
	return result.Stdout
}

func shell(script string, args ...string) harness.Result {
	return harness.Finish(exec.Command("sh", append([]string{"-ec", script, "sh"}, args...)...))
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	harness.Must(t, err)
	return string(content)
}
