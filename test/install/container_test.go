//go:build linux

package install_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

type container struct {
	t                   *testing.T
	network             network
	root, user          string
	entrypoint, command []string
	env                 map[string]string
	// mounts has the source of each path. A "ro:" before it makes it read-only.
	mounts map[string]string
}

// container makes the image of deploy/Dockerfile. For any other, this machine's programs stand in.
func (e *engine) container(n network, image, hosts string) *container {
	c := &container{t: e.t, network: n, root: e.folder(nil), user: "1000:1000", env: map[string]string{"PATH": "/usr/bin"}}
	// With multi, a name has all its addresses, as from an engine's DNS.
	etc := e.folder(map[string]string{"hosts": hosts, "host.conf": "multi on\n"})
	c.mounts = map[string]string{"/dev": "/dev", "/proc": "/proc", "/etc/hosts": etc + "/hosts", "/etc/host.conf": etc + "/host.conf", "/stand-in.pem": e.CAFile()}
	if strings.Contains(image, "procura") {
		c.followDockerfile(e.folder(nil))
		return c
	}
	for _, folder := range []string{"/usr", "/lib", "/lib64"} {
		if _, err := os.Stat(folder); err == nil {
			c.mounts[folder] = "ro:" + folder
		}
	}
	return c
}

// followDockerfile carries out the last stage, with the test's release for what the first one builds.
func (c *container) followDockerfile(empty string) {
	_, stage, _ := strings.Cut(read(c.t, inCheckout("deploy", "Dockerfile")), "\nFROM scratch\n")
	stage = strings.NewReplacer("/release/", dist(archiveName)+"/", "/empty ", empty+"/. ", "--from=build ", "").Replace(stage)
	for line := range strings.Lines(stage) {
		instruction, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch words := strings.Fields(rest); instruction {
		case "COPY":
			owner, chown := strings.CutPrefix(words[0], "--chown=")
			if words = words[1:]; !chown {
				owner, words = "0:0", strings.Fields(rest)
			}
			last := len(words) - 1
			expect(c.t, shell(`to=$1; owner=$2; shift 2; mkdir -p "$to"; cp -R "$@" "$to"; chown -R "$owner" "$to"`, append([]string{c.root + words[last], owner}, words[:last]...)...))
		case "ENV":
			for _, word := range words {
				name, value, _ := strings.Cut(word, "=")
				c.env[name] = value
			}
		case "USER":
			c.user = rest
		case "ENTRYPOINT":
			harness.Must(c.t, json.Unmarshal([]byte(rest), &c.entrypoint))
		case "CMD", "EXPOSE", "#":
		default:
			c.t.Fatalf("this test cannot follow %s", line)
		}
	}
}

// exec prepares a program in the container.
func (c *container) exec(args ...string) *exec.Cmd {
	script := []string{`mount --bind "$1" "$1"; cd "$1"; shift`}
	for _, path := range slices.Sorted(maps.Keys(c.mounts)) {
		source, readOnly := strings.CutPrefix(c.mounts[path], "ro:")
		script = append(script, fmt.Sprintf(`mkdir -p "$(dirname .%[2]s)"; if [ -d '%[1]s' ]; then mkdir -p .%[2]s; else touch .%[2]s; fi; mount --rbind '%[1]s' .%[2]s`, source, path))
		if readOnly {
			script = append(script, "mount -o remount,bind,ro ."+path)
		}
	}
	script = append(script, `mount -o remount,bind,ro .; exec setpriv --no-new-privs env -i "$@"`)
	start := []string{"unshare", "--mount", "sh", "-ec", strings.Join(script, "\n"), "sh", c.root}
	for name, value := range c.env {
		start = append(start, name+"="+value)
	}
	chroot, err := exec.LookPath("chroot")
	harness.Must(c.t, err)
	return c.network.command(slices.Concat(start, []string{chroot, "--userspec=" + c.user, "--groups=", "."}, args)...)
}

func (c *container) main() *exec.Cmd { return c.exec(slices.Concat(c.entrypoint, c.command)...) }

// serve starts the container, and returns a function that stops it as an engine does.
func (c *container) serve() (stop func()) {
	cmd, log := c.main(), filepath.Join(c.t.TempDir(), "log")
	output, err := os.Create(log)
	harness.Must(c.t, err)
	defer output.Close()
	cmd.Stdout, cmd.Stderr = output, output
	harness.Must(c.t, cmd.Start())
	c.t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		c.t.Log(read(c.t, log))
	})
	harness.Eventually(c.t, "the broker serves", func() bool {
		if strings.Contains(read(c.t, log), "procura: ") {
			c.t.Fatal("the broker did not start")
		}
		return strings.Contains(read(c.t, log), "serving")
	})
	return func() { harness.Must(c.t, cmp.Or(cmd.Process.Signal(syscall.SIGTERM), cmd.Wait())) }
}
