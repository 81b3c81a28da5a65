package docs_test

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/vault"
	"github.com/procura-broker/procura/test/harness"
)

const (
	realToken = "Zk3v9QpX7mTw2LrB8sYd4HfN6cJu1AeG5oVi"
	// welcome is in every reply of the stand-in for the services.
	welcome = "hello from the service"
)

// A stage is the machine of one page's reader.
type stage struct {
	*harness.World
	t       *testing.T
	page    page
	scratch string
	service *harness.Upstream
	file    mapping
	// values replace words of the page, and cues go with its statements.
	values   map[string]func() string
	cues     map[string]*cue
	standIns map[string]struct{}
}

func newStage(t *testing.T, p page) *stage {
	testenv.Program(t, "bash")
	testenv.Program(t, "curl")
	s := &stage{World: harness.New(t), t: t, page: p, scratch: t.TempDir(), file: mapping{}, cues: map[string]*cue{}, standIns: map[string]struct{}{}}
	s.values = map[string]func() string{"127.0.0.1:7410": s.address}
	fence(s.World, func(host string) { t.Errorf("%s has no stand-in", host) })
	// A reader has no master key in a variable.
	s.Env = slices.DeleteFunc(s.Env, func(variable string) bool { return strings.HasPrefix(variable, vault.KeyVariable+"=") })
	s.Env = append(s.Env, fmt.Sprintf("PATH=%s/bin:%s:%s", s.Home, filepath.Dir(harness.Binary), os.Getenv("PATH")), "DBUS_SESSION_BUS_ADDRESS=/dev/null")
	s.service = s.Upstream(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"ok": true, "data": {"repository": {"pullRequests": {"nodes": []}}}, "text": "`+welcome+`"}`)
	}, "api.github.com", "api.anthropic.com", "slack.com", "example.org", "api.acme.test")
	return s
}

func (s *stage) address() string {
	s.Procura("runs")
	return s.Status().Listeners.HTTP
}

func (s *stage) content(path string) string {
	content, err := os.ReadFile(path)
	harness.Must(s.t, err)
	return string(content)
}

// write makes a file in the working folder, or with ~/ in the home.
func (s *stage) write(name, content string) string {
	path := filepath.Join(s.Work, name)
	if rest, ok := strings.CutPrefix(name, "~/"); ok {
		path = filepath.Join(s.Home, rest)
	}
	harness.Must(s.t, os.MkdirAll(filepath.Dir(path), 0o700))
	harness.Must(s.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func (s *stage) testdata(name string) string { return string(read(s.t, "test/docs/testdata/"+name)) }

// standIn puts a shell script on PATH, in place of a program that the reader has.
func (s *stage) standIn(name, script string) {
	// Written by a child, the file is not open in this process when another test forks, which would make it busy.
	install := exec.Command("sh", "-ec", `mkdir -p "${0%/*}"; cat > "$0"; chmod 755 "$0"`, filepath.Join(s.Home, "bin", name))
	install.Stdin = strings.NewReader("#!/bin/sh\n" + script + "\n")
	harness.Must(s.t, install.Run())
	s.standIns[name] = struct{}{}
}

// claude stands in for that coding agent, and makes one call to its model.
func (s *stage) claude() {
	s.Env = append(s.Env, "ANTHROPIC_API_KEY=sk-ant-api03-"+realToken)
	s.standIn("claude", `exec curl -sS --fail-with-body -H "x-api-key: $ANTHROPIC_API_KEY" https://api.anthropic.com/v1/models`)
}

// checkout has go work in this checkout, with the caches of whoever runs the tests.
func (s *stage) checkout() {
	places, err := exec.Command("go", "env", "GOROOT", "GOCACHE", "GOMODCACHE", "CGO_ENABLED").Output()
	harness.Must(s.t, err)
	at := strings.Split(string(places), "\n")
	s.standIn("go", fmt.Sprintf(`GOCACHE=%q GOMODCACHE=%q CGO_ENABLED=%s GOPROXY=off GOFLAGS=-ldflags=-w exec %q -C %q "$@"`,
		at[1], at[2], at[3], filepath.Join(at[0], "bin", "go"), testenv.Root()))
}

// usualState makes the state folder's default path lead to it.
func (s *stage) usualState() {
	harness.Must(s.t, os.MkdirAll(filepath.Join(s.Home, ".local/state"), 0o700))
	harness.Must(s.t, os.Symlink(s.State, filepath.Join(s.Home, ".local/state/procura")))
}

func (s *stage) declare(settings mapping) {
	overlay(s.file, settings)
	s.Configure(s.filled(string(marshal(s.t, s.file))))
}

// declared gives the reader these agents of the background.
func (s *stage) declared(names ...string) {
	all, agents := background(s.t)["agents"].(mapping), mapping{}
	for _, name := range names {
		agents[name] = all[name]
	}
	s.declare(mapping{"agents": agents})
}

// follow copies into procura.yaml the page's first YAML block that holds some text.
func (s *stage) follow(text string) {
	for _, b := range s.page.in("yaml") {
		if strings.Contains(b.text, text) {
			settings, _ := b.settings(s.t)
			s.declare(settings)
			return
		}
	}
	s.t.Fatalf("no YAML of %s holds %q", s.page.name, text)
}

func (s *stage) replace(word, value string) { s.values[word] = func() string { return value } }

func (s *stage) freePort(port string) {
	s.values[port] = sync.OnceValue(func() string { return fmt.Sprint(harness.FreePort(s.t)) })
}

func (s *stage) at(text string) *cue {
	if s.cues[text] == nil {
		s.cues[text] = &cue{}
	}
	return s.cues[text]
}

func (s *stage) shows(text string, output ...string) { s.at(text).shows = output }

func (s *stage) types(text string, answers ...string) { s.at(text).answers = answers }

// pastesToken answers a prompt for a token.
func (s *stage) pastesToken(text string) { s.types(text, realToken) }

// sentToken checks that the last call reached the service with the real credential.
func (s *stage) sentToken() {
	seen := s.service.Seen()
	if len(seen) == 0 || !strings.Contains(fmt.Sprint(seen[len(seen)-1].Header), realToken) {
		s.t.Errorf("the service did not get the real token: %+v", seen)
	}
}

// worked has the agent researcher make an allowed call and a refused one, and returns its run.
func (s *stage) worked() *harness.Agent {
	agent := s.Agent("researcher")
	agent.Expect(http.StatusOK, "GET", "https://example.org/", "")
	agent.Expect(http.StatusForbidden, "GET", "https://example.net/", "")
	s.replace("RUN", agent.Env["PROCURA_RUN"])
	return agent
}

// request is the ID of one that waits. It has an agent file one if need be.
func (s *stage) request(agent *harness.Agent) func() string {
	hosts := 0
	return func() string {
		if waiting := s.Requests(); len(waiting) > 0 {
			return waiting[0].ID
		}
		hosts++
		return agent.Expect(http.StatusForbidden, "GET", fmt.Sprintf("https://host%d.example.net/", hosts), "").Refusal().RequestID
	}
}
