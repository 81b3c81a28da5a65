package platform

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// fakeSandboxExec stands in for the tool. It enforces no profile, but passes the probe unless a file beside it says otherwise.
const fakeSandboxExec = `#!/bin/sh
export PATH=/usr/bin:/bin
if [ -e "$0.nested" ]; then echo 'sandbox-exec: sandbox_apply: Operation not permitted' >&2; exit 71; fi
printf '%s\n' "$@" > "$0.arguments"
while [ "$1" != -- ]; do
	case $1 in P*=*/state | P*=/tmp/procura-check-*) state=${1#*=} ;; esac
	shift
done
shift
[ -e "$0.leaky" ] && exec "$@"
exec unshare --net --mount sh -c 'mount -n -t tmpfs -o mode=0 none "$0" && exec setpriv --bounding-set=-all "$@"' "$state" "$@"
`

// buildForMac builds procura for this machine, but with the launcher and the init of macOS, which start tool.
func buildForMac(t *testing.T, tool string) string {
	dir, source := t.TempDir(), filepath.Join(testenv.Root(), "internal", "sandbox")
	replace := map[string]string{}
	linux, _ := filepath.Glob(source + "/*_linux.go")
	for _, file := range linux {
		replace[file] = ""
	}
	darwin, _ := filepath.Glob(source + "/*_darwin.go")
	for _, file := range darwin {
		code, err := os.ReadFile(file)
		harness.Must(t, err)
		name := strings.Replace(filepath.Base(file), "_darwin", "_mac", 1)
		harness.Must(t, os.WriteFile(filepath.Join(dir, name), []byte(strings.ReplaceAll(string(code), "/usr/bin/sandbox-exec", tool)), 0o644))
		replace[filepath.Join(source, name)] = filepath.Join(dir, name)
	}
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": replace})
	harness.Must(t, os.WriteFile(dir+"/overlay.json", overlay, 0o644))
	build := exec.Command("go", "build", "-ldflags=-w", "-overlay", dir+"/overlay.json", "-o", dir+"/procura", "./cmd/procura")
	build.Dir = testenv.Root()
	harness.Expect(t, harness.Finish(build), 0)
	return dir + "/procura"
}

// This runs macOS's process handling on Linux. It says nothing about what Seatbelt enforces.
func TestTheLauncherOfMacOS(t *testing.T) {
	testenv.Program(t, "setpriv")
	isolated(t, func() {
		tool := filepath.Join(t.TempDir(), "sandbox-exec")
		harness.Must(t, os.WriteFile(tool, []byte(fakeSandboxExec), 0o755))
		harness.Binary = buildForMac(t, tool)
		w := harness.New(t)
		harness.Expect(t, w.Try("doctor"), 0, "Seatbelt")

		t.Run("status, folders and descriptors", func(t *testing.T) {
			harness.Must(t, os.WriteFile(w.Work+"/.env", []byte("A_TOKEN=0123456789abcdef\n"), 0o600))
			cmd := w.Command("run", "sh", "-c", `cat; echo "$HOME"; touch "$TMPDIR/x"; echo "$TMPDIR" > temp; test -e /dev/fd/3 -o -e /dev/fd/7 || exit 7`)
			cmd.Stdin, cmd.ExtraFiles = strings.NewReader("input\n"), []*os.File{4: os.Stderr}
			harness.Expect(t, harness.Finish(cmd), 7, "input\n"+w.State+"/homes/sh\n")
			temp, _ := os.ReadFile(w.Work + "/temp")
			if _, err := os.Stat(strings.TrimSpace(string(temp))); err == nil {
				t.Errorf("%s is left", temp)
			}
			arguments, _ := os.ReadFile(tool + ".arguments")
			harness.Expect(t, harness.Result{Stdout: string(arguments)}, 0, "="+w.Work+"/.env\n", strings.Replace(w.Status().Proxy, "127.0.0.1", "localhost", 1))
		})

		t.Run("the dashboard is on no port that the profile opens", func(t *testing.T) {
			inside := strings.TrimSpace(w.Procura("run", "sh", "-c", `echo "$PROCURA_URL"`).Stdout)
			arguments, _ := os.ReadFile(tool + ".arguments")
			opens := func(url string) bool {
				return strings.Contains(string(arguments), strings.Replace(url, "http://127.0.0.1", "localhost", 1))
			}
			if !opens(inside) || opens(w.Status().URL) {
				t.Errorf("the run has %s and the dashboard is %s, with:\n%s", inside, w.Status().URL, arguments)
			}
			for path, want := range map[string]int{"/signin/link": 403, "/v1/status": 403, "/proxy/github/user": 401} {
				if reply := from(t, "127.0.0.1", "GET", inside+path, "", nil); reply.Status != want {
					t.Errorf("%s: %+v", path, reply)
				}
			}
		})

		t.Run("no flag or .env file opens a port of the broker's", func(t *testing.T) {
			defer os.Remove(w.Work + "/.env")
			l := w.Status().Listeners
			for _, address := range []string{l.HTTP, l.Proxy, l.Sandbox} {
				port := strings.TrimPrefix(address, "127.0.0.1:")
				harness.Must(t, os.WriteFile(w.Work+"/.env", []byte("DATABASE_URL=postgres://app:0123456789abcdef@localhost:"+port+"/app\n"), 0o600))
				for _, flag := range []string{"--host-port=" + port, "--publish=" + port, "--trust-env"} {
					result := w.Try("run", flag, "echo", "started")
					if result.Status == 0 || result.Stdout != "" || !strings.Contains(result.Stderr, port+": this port is Procura's own") {
						t.Errorf("%s: %s", flag, result)
					}
				}
			}
		})

		// Reading the output to its end shows that no process is left to hold it.
		for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
			t.Run(signal.String(), func(t *testing.T) {
				cmd := w.Command("run", "sh", "-c", `trap 'exit 9' TERM; sleep 600 & echo "$TMPDIR"; wait`)
				output, err := cmd.StdoutPipe()
				harness.Must(t, err)
				harness.Must(t, cmd.Start())
				temp, err := bufio.NewReader(output).ReadString('\n')
				harness.Must(t, err)
				defer os.Remove(strings.TrimSpace(temp))
				harness.Must(t, cmd.Process.Signal(signal))
				_, _ = io.Copy(io.Discard, output)
				if _ = cmd.Wait(); signal == syscall.SIGTERM && cmd.ProcessState.ExitCode() != 9 {
					t.Errorf("it ended with %v", cmd.ProcessState)
				}
			})
		}

		t.Run("Ctrl-Z, fg and Ctrl-C", func(t *testing.T) {
			bash := w.Command()
			bash.Path, bash.Args = testenv.Program(t, "bash"), []string{"bash", "--norc", "-i"}
			screen, err := pty.Start(bash)
			harness.Must(t, err)
			defer screen.Close()
			lines := bufio.NewScanner(screen)
			for _, step := range [][2]string{
				// With no terminal for its questions, a first run asks none.
				{harness.Binary + ` run sh -c 'trap "echo back\ again" CONT; echo all\ set; while :; do read _; done' 2>/dev/null` + "\n", "all set"},
				{"\x1a", "Stopped"}, {"fg; echo status\\ $?\n", "back again"}, {"\x03", "status 130"},
			} {
				fmt.Fprint(screen, step[0])
				for found := false; !found; found = strings.Contains(lines.Text(), step[1]) {
					if !lines.Scan() {
						t.Fatalf("%q never showed", step[1])
					}
				}
			}
		})

		for fault, want := range map[string]string{"leaky": "the sandbox failed its test", "nested": "do not nest"} {
			t.Run(fault, func(t *testing.T) {
				harness.Must(t, os.WriteFile(tool+"."+fault, nil, 0o600))
				defer os.Remove(tool + "." + fault)
				harness.Expect(t, w.Try("run", "touch", "ran"), 1, want, "--no-sandbox")
				if _, err := os.Stat(w.Work + "/ran"); err == nil {
					t.Error("the command ran")
				}
			})
		}
	})
}
