package docs_test

import (
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// harmless are the only commands that an example may start by itself, beside the stand-ins of its stage.
var harmless = strings.Fields("procura cd echo umask sed curl jq openssl")

// TestShellExamplesRun takes each page from top to bottom, as a reader does, on a machine of its own.
func TestShellExamplesRun(t *testing.T) {
	t.Parallel()
	pages, unused := manual(t), maps.Clone(scenes)
	for _, p := range pages {
		var script []statement
		for _, b := range p.in("sh", "console") {
			if !excused(excusedBlocks, b.text) {
				script = append(script, b.statements(t)...)
			}
		}
		if script = slices.DeleteFunc(script, func(s statement) bool { return excused(excusedLines, s.text) }); len(script) == 0 {
			continue
		}
		delete(unused, p.name)
		t.Run(strings.TrimSuffix(strings.TrimPrefix(p.name, "docs/"), ".md"), func(t *testing.T) {
			t.Parallel()
			s := newStage(t, p)
			if scene := scenes[p.name]; scene != nil {
				scene(s)
			}
			for _, line := range script {
				s.play(line)
			}
			for text, c := range s.cues {
				if !c.met {
					t.Errorf("the scene has a cue for %q, which is in no example", text)
				}
			}
		})
	}
	for name := range unused {
		t.Errorf("%s has a scene, and no example to run", name)
	}
}

// A cue is what goes with the first statement that holds some text.
type cue struct {
	before, after func()
	// answers are typed at a terminal, one for each prompt.
	answers []string
	shows   []string
	// staysOpen is for a command that runs until it is interrupted.
	staysOpen bool
	met       bool
}

func (s *stage) cueFor(line statement) *cue {
	for _, text := range slices.Sorted(maps.Keys(s.cues)) {
		if c := s.cues[text]; !c.met && strings.Contains(line.text, text) {
			c.met = true
			return c
		}
	}
	return &cue{}
}

func (s *stage) play(line statement) {
	for _, words := range line.calls {
		if _, standIn := s.standIns[words[0]]; !standIn && !slices.Contains(harmless, words[0]) {
			s.t.Fatalf("%s: %s needs a stand-in in this page's scene, or a reason in excusedLines", line.at, words[0])
		}
		if words[0] == "jq" || words[0] == "openssl" {
			testenv.Program(s.t, words[0])
		}
	}
	c := s.cueFor(line)
	if c.before != nil {
		c.before()
	}
	text := s.filled(line.text)
	if strings.Contains(text, "procura run ") {
		harness.NeedSandbox(s.t)
	}
	if c.answers != nil {
		// The typist is quicker than a prompt can switch the echo off.
		text = "stty -echo\n" + text
	}
	// The working folder carries over from one statement to the next.
	cmd := exec.Command("bash", "-euo", "pipefail", "-c", text+"\npwd > \"$0\"", filepath.Join(s.scratch, "pwd"))
	cmd.Dir, cmd.Env = s.Work, s.Env
	output, ended := s.start(cmd, c.answers)
	if c.staysOpen {
		harness.Eventually(s.t, line.text+" prints", func() bool { return strings.Contains(output(), c.shows[0]) })
		return
	}
	if err := ended(); err != nil {
		s.t.Fatalf("%s: %s: %v\n%s", line.at, text, err, output())
	}
	s.Work = strings.TrimSpace(s.content(filepath.Join(s.scratch, "pwd")))
	for _, want := range append(strings.Split(line.prints, "\n"), c.shows...) {
		if !strings.Contains(output(), want) {
			s.t.Errorf("%s: %s does not print %q:\n%s", line.at, text, want, output())
		}
	}
	if strings.Contains(output(), realToken) {
		s.t.Errorf("%s: %s prints a real token", line.at, text)
	}
	if c.after != nil {
		c.after()
	}
}

// filled puts this machine's values in place of a page's, where those stand as whole words.
func (s *stage) filled(text string) string {
	for _, word := range slices.Sorted(maps.Keys(s.values)) {
		if pattern := regexp.MustCompile(`(^|\W)` + regexp.QuoteMeta(word) + `($|\W)`); pattern.MatchString(text) {
			text = pattern.ReplaceAllString(text, "${1}"+s.values[word]()+"${2}")
		}
	}
	return text
}

// start gives a command a session of its own, which ends with the test, and a terminal if there is something to type.
func (s *stage) start(cmd *exec.Cmd, answers []string) (output func() string, ended func() error) {
	log, err := os.CreateTemp(s.scratch, "output")
	harness.Must(s.t, err)
	copied := make(chan struct{})
	if answers == nil {
		cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = log, log, &syscall.SysProcAttr{Setsid: true}
		harness.Must(s.t, cmd.Start())
		close(copied)
	} else {
		terminal, err := pty.Start(cmd)
		harness.Must(s.t, err)
		go func() {
			defer close(copied)
			defer terminal.Close()
			_, _ = io.Copy(io.MultiWriter(log, &typist{terminal, answers}), terminal)
		}()
	}
	kill, result := func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, make(chan error, 1)
	deadline := time.AfterFunc(2*time.Minute, kill)
	go func() { result <- cmd.Wait() }()
	s.t.Cleanup(func() {
		deadline.Stop()
		kill()
		_ = log.Close()
	})
	return func() string { return s.content(log.Name()) }, func() error { <-copied; return <-result }
}

// A typist answers each prompt that it is shown.
type typist struct {
	keyboard io.Writer
	answers  []string
}

func (t *typist) Write(shown []byte) (int, error) {
	if len(t.answers) > 0 && strings.HasSuffix(string(shown), " ") {
		_, _ = io.WriteString(t.keyboard, t.answers[0]+"\n")
		t.answers = t.answers[1:]
	}
	return len(shown), nil
}
