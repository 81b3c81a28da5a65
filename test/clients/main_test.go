// Package clients_test runs unmodified programs and SDKs through the real binary.
package clients_test

import (
	"bufio"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// token is a real credential, and the variable in which a person keeps it.
type token struct{ variable, value string }

// Every token holds realMark, so that one search finds any of them.
const realMark = "RealTokenOfThePerson"

var (
	githubToken    = token{"GH_TOKEN", "ghp_" + realMark + "0123456789abcdef"}
	slackToken     = token{"SLACK_BOT_TOKEN", "xoxb-1111111111-2222222222-" + realMark}
	openAIToken    = token{"OPENAI_API_KEY", "sk-proj-" + realMark + "0123456789"}
	anthropicToken = token{"ANTHROPIC_API_KEY", "sk-ant-api03-" + realMark + "0123456789"}
	geminiToken    = token{"GEMINI_API_KEY", "AIza" + realMark + "0123456789abcde"}
)

func (k token) bearer() string { return "Bearer " + k.value }

func basic(user, password string) string {
	return "Basic " + base64.StdEncoding.EncodeToString([]byte(user+":"+password))
}

// newWorld runs the test in parallel, with tokens in the caller's environment.
func newWorld(t *testing.T, tokens ...token) *harness.World {
	t.Helper()
	t.Parallel()
	w := harness.New(t)
	for _, k := range tokens {
		w.Env = append(w.Env, k.variable+"="+k.value)
	}
	return w
}

// tool is a program, and the folders outside the working folder that it reads.
type tool struct {
	path    string
	folders []string
}

func installed(t *testing.T, name string) tool {
	t.Helper()
	path, err := filepath.EvalSymlinks(testenv.Program(t, name))
	harness.Must(t, err)
	return tool{path, []string{filepath.Dir(filepath.Dir(path))}}
}

// namedBy returns the tool whose path is in a variable that .ci/setup sets.
func namedBy(t *testing.T, variable string) tool {
	t.Helper()
	testenv.Need(t, os.Getenv(variable) != "", variable)
	return installed(t, os.Getenv(variable))
}

// runCommand prepares `procura run` for an agent that reads the given folders.
func runCommand(w *harness.World, folders []string, args ...string) *exec.Cmd {
	w.T.Helper()
	command := []string{"run"}
	for _, folder := range folders {
		_, err := os.Stat(folder)
		testenv.Need(w.T, err == nil, folder)
		if folder != "/usr" {
			command = append(command, "--read", folder)
		}
	}
	return w.Command(append(command, args...)...)
}

// session is one run whose agent is a shell, which takes its commands from the test.
type session struct {
	t          testing.TB
	input      io.Writer
	output     *bufio.Reader
	transcript strings.Builder
}

// startSession starts a run in which $TOOL is the tool. At the test's end it checks
// that no real token was in the agent's environment, output or files.
func startSession(w *harness.World, tool tool, flags ...string) *session {
	w.T.Helper()
	cmd := runCommand(w, tool.folders, append(flags, "--", "sh")...)
	cmd.Env = append(cmd.Env, "TOOL="+tool.path)
	var notices strings.Builder
	cmd.Stderr = &notices
	input, err := cmd.StdinPipe()
	harness.Must(w.T, err)
	output, err := cmd.StdoutPipe()
	harness.Must(w.T, err)
	harness.Must(w.T, cmd.Start())
	s := &session{t: w.T, input: input, output: bufio.NewReader(output)}
	w.T.Cleanup(func() {
		_ = input.Close()
		if w.T.Failed() {
			_ = cmd.Process.Signal(os.Interrupt)
		}
		if err := cmd.Wait(); err != nil || w.T.Failed() {
			w.T.Errorf("procura run: %v\n%s", err, &notices)
		}
		wantNoToken(w.T, "the agent's output", s.transcript.String()+notices.String())
		wantNoTokenInFiles(w.T, w.Work)
	})
	s.must("env")
	return s
}

const exitMark = "exit status "

// start sends a command, and does not wait for it.
func (s *session) start(command string) {
	fmt.Fprintf(s.input, "{ %s\n} </dev/null 2>&1; printf '\\n%s%%d\\n' $?\n", command, exitMark)
}

func (s *session) line() string {
	s.t.Helper()
	line, err := s.output.ReadString('\n')
	s.transcript.WriteString(line)
	harness.Must(s.t, err)
	return strings.TrimSuffix(line, "\n")
}

// wait returns the rest of the command's output, and ends the test unless it succeeded or failed as wanted.
func (s *session) wait(success bool) string {
	s.t.Helper()
	var lines []string
	for {
		line := s.line()
		status, err := strconv.Atoi(strings.TrimPrefix(line, exitMark))
		if err != nil || !strings.HasPrefix(line, exitMark) {
			lines = append(lines, line)
			continue
		}
		output := strings.TrimSpace(strings.Join(lines, "\n"))
		if (status == 0) != success {
			s.t.Fatalf("exit status %d:\n%s", status, output)
		}
		return output
	}
}

func (s *session) must(command string) string {
	s.t.Helper()
	s.start(command)
	return s.wait(true)
}

func (s *session) mustFail(command string) string {
	s.t.Helper()
	s.start(command)
	return s.wait(false)
}

// placeholder returns what the agent holds in place of a token.
func (s *session) placeholder(k token) string {
	s.t.Helper()
	held := s.must("printenv " + k.variable)
	if held == k.value || len(held) != len(k.value) || held[:4] != k.value[:4] {
		s.t.Fatalf("%s is %q, want a placeholder of the token's shape", k.variable, held)
	}
	return held
}

func wantNoToken(t testing.TB, where, text string) {
	t.Helper()
	if strings.Contains(text, realMark) {
		t.Errorf("%s holds a real token", where)
	}
}

func wantNoTokenInFiles(t testing.TB, folder string) {
	t.Helper()
	harness.Must(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		content, err := os.ReadFile(path)
		wantNoToken(t, path, string(content))
		return err
	}))
}

var wantText = harness.Contains

// wantHeader checks a header of every request that an upstream saw, and that it saw one.
func wantHeader(t testing.TB, upstream *harness.Upstream, name, value string) {
	t.Helper()
	if len(upstream.Seen()) == 0 {
		t.Error("the upstream saw nothing")
	}
	for _, seen := range upstream.Seen() {
		testenv.Equal(t, name+" of "+seen.URI, strings.Join(seen.Header[name], ", "), value)
	}
}

// wantNotSent checks that no part of any request held text.
func wantNotSent(t testing.TB, upstream *harness.Upstream, text string) {
	t.Helper()
	if slices.ContainsFunc(upstream.Seen(), func(seen harness.Seen) bool { return strings.Contains(fmt.Sprint(seen), text) }) {
		t.Errorf("the upstream got %q: %+v", text, upstream.Seen())
	}
}

func writeJSON(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value)
}

// echoLogin hands the credential back, as a careless service would.
func echoLogin(w http.ResponseWriter, r *http.Request) {
	writeJSON(w, map[string]string{"login": r.Header.Get("Authorization")})
}

func echoed(credential string) string { return `{"login":"Bearer ` + credential + `"}` }
