//go:build linux

package limits_test

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// sandboxLimits are those of a confined run. All are heavy.
func sandboxLimits() []limit {
	return []limit{
		{name: "lookups of a sandbox", most: 600, slack: 100, named: "too many to list", prepare: withHosts, send: func(w *world, n int) reply {
			return w.sandboxed("dns", fmt.Sprintf("getent ahostsv4 n{1..%d}.many.test", n))
		}},
		// The kernel completes a connection before the broker takes it. A script that ended then would make room for its last, so it waits.
		{name: "connections of a sandbox", most: 1024, times: 4, named: "limit of 1024 open connections", send: func(w *world, n int) reply {
			w.python(fmt.Sprintf(`
resource.setrlimit(resource.RLIMIT_NOFILE, (8192, 8192))
held = []
with contextlib.suppress(ConnectionError):
    for i in range(%d):
        with contextlib.suppress(ConnectionResetError):
            held.append(socket.create_connection(("192.0.2.1", 80)))
    held[-1].sendall(b"GET / HTTP/1.1\r\nHost: 192.0.2.1\r\n\r\n")
    held[-1].recv(1)`, n))
			return ended(w.Try("audit", "--kind", "tcp", "--json"))
		}},
		{name: "DNS query", most: 4 * kib, named: "no answer", send: func(w *world, n int) reply {
			return w.python(fmt.Sprintf(`
query = (struct.pack(">6H", 1, 256, 1, 0, 0, 0) + b"\4docs\4test\0\0\1\0\1").ljust(%d, b"\0")
s, answer = socket.create_connection(("127.0.0.53", 53)), b""
with contextlib.suppress(ConnectionError):
    s.sendall(struct.pack(">H", len(query)) + query)
    answer = s.recv(512)
print("an answer" if answer else "no answer")`, n))
		}},
		{name: "protected paths", most: 20_000, slack: 100, times: 2, cap: 768, named: "the limit is 20000", send: func(w *world, n int) reply {
			// In one folder, the kernel's time for the mounts would grow with the square of their number.
			const folders = 8
			args := []string{"run", "--agent", "bot"}
			for i := range n / 2 { // the folder above each counts too
				folder := filepath.Join(w.Work, "..", fmt.Sprint("folder", i%folders))
				if harness.Must(w.T, os.MkdirAll(filepath.Join(folder, fmt.Sprint(i), ".vscode"), 0o700)); i < folders {
					args = append(args, "--write", folder)
				}
			}
			return w.command(append(args, "--", "true")...)
		}},
		{name: "descriptors for .env files", most: 1024, slack: 64, times: 2, named: "raise `ulimit -Hn`", send: func(w *world, n int) reply {
			for i := range n {
				harness.Must(w.T, os.WriteFile(filepath.Join(w.Work, fmt.Sprint(i, ".env")), []byte("API_TOKEN=x7Gq92LmZp4Rt8Vw1Ks6\n"), 0o600))
			}
			return w.commandUnder("-n 1024", "run", "--agent", "bot", "--", "true")
		}},
		{name: "git config", most: mib, named: "1 MiB", send: func(w *world, n int) reply {
			harness.Must(w.T, exec.Command(testenv.Program(w.T, "git"), "init", "-q", w.Work).Run())
			harness.Must(w.T, os.Rename(w.file("config", padded("[core]\n#", n, "\n")), filepath.Join(w.Work, ".git", "config")))
			return w.command("run", "--agent", "bot", "--", "true")
		}},
		{name: "executions of a command", most: 4, served: http.StatusAccepted, named: "Nothing was started", prepare: func(w *world) {
			harness.NeedSandbox(w.T)
			w.configure("skills:\n", "skills:\n  slow: {access: public, timeout: 1h, backend: {command: [sleep, \"3600\"]}}\n")
		}, add: invokeSlow},
		{name: "copied file of an agent", most: 4 * mib, named: "not copied", send: func(w *world, n int) reply { return w.seed(1, n) }},
		{name: "settings file of an agent", most: 16 * mib, cap: 768, named: "not copied", send: func(w *world, n int) reply {
			harness.Must(w.T, os.MkdirAll(filepath.Join(w.Home, ".claude"), 0o700))
			w.file(".claude/settings.json", padded(`{"model":"a"`, n, "}"))
			return w.seed(0, 0)
		}},
		{name: "copied files of an agent", most: 5000, slack: 50, times: 2, named: "5000 files", send: func(w *world, n int) reply { return w.seed(n, 1) }},
		{name: "MiB copied for an agent", most: 64, slack: 1, times: 3, named: "64 MiB", send: func(w *world, n int) reply { return w.seed(n, mib) }},
	}
}

// sandboxed runs a script, and returns the events of a kind, which say what a limit has held back.
func (w *world) sandboxed(kind, script string) reply {
	w.Procura("run", "--agent", "bot", "--", "bash", "-c", script+"; true")
	return ended(w.Try("audit", "--kind", kind, "--json"))
}

func (w *world) python(script string) reply {
	testenv.Program(w.T, "python3")
	w.Env = append(w.Env, "PATH=/usr/bin:/bin:"+os.Getenv("PATH")) // a version manager's shims would not work in the empty home
	return reply{Status: http.StatusOK, Body: w.Procura("run", "--agent", "bot", "--", "python3", "-c", "import contextlib, resource, socket, struct"+script).Stdout}
}

// seed gives the person some commands of a size for Claude Code, and runs a stand-in for it.
func (w *world) seed(files, size int) reply {
	commands, program := filepath.Join(w.Home, ".claude", "commands"), filepath.Join(w.Work, "claude")
	harness.Must(w.T, os.MkdirAll(commands, 0o700))
	for i := range files {
		harness.Must(w.T, os.WriteFile(filepath.Join(commands, fmt.Sprint(i, ".md")), []byte(strings.Repeat("\n", size)), 0o600))
	}
	harness.Must(w.T, os.WriteFile(program, []byte("#!/bin/sh\n"), 0o700))
	return w.command("run", "--", program)
}
