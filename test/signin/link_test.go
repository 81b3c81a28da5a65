package signin

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

func TestALinkSignsInOnce(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	v, code := newVisitor(t, w), linkCode(w, "runs")
	v.expect(200, "GET", "/signin/link?"+code, "")
	v.expect(403, "POST", "/signin/link?"+code, "")
	v.is("")

	reply := v.expect(200, "POST", "/signin/link", code)
	contains(t, reply.Body, `href="/runs"`)
	contains(t, reply.Header.Get("Set-Cookie"), "HttpOnly", "SameSite=Lax", "Max-Age=604800")
	v.is(w.Status().Owner)

	late := newVisitor(t, w)
	contains(t, late.expect(403, "POST", "/signin/link", code).Body, "no longer works", "procura ui")
	contains(t, late.expect(403, "POST", "/signin/link", code, "Accept-Language: es").Body, "ya no funciona", `lang="es"`, ".css")
	late.is("")
	fails(t, w.Try("ui", "--print", `/\elsewhere.test`), "name a page")
}

func TestOneOfManyRacersGetsALink(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	v, code := newVisitor(t, w), linkCode(w)
	var passed atomic.Int32
	var racers sync.WaitGroup
	for range 20 {
		racers.Go(func() {
			if harness.Read(v.client.Do(v.request("POST", "/signin/link", code))).Status == http.StatusOK {
				passed.Add(1)
			}
		})
	}
	if racers.Wait(); passed.Load() != 1 {
		t.Errorf("%d sessions came of one link", passed.Load())
	}
}

func TestASessionIsHashedLastsOverARestartAndEndsAtSignOut(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	configureAt(w, harness.FreePort(t), "")
	v := owner(t, w)
	name, cookie, key := v.who(), v.cookie(), v.key
	w.Procura("stop")
	_, token, _ := strings.Cut(cookie, "=")
	files, _ := filepath.Glob(w.State + "/*.[dl][bo]*")
	for _, file := range files {
		if content := read(t, file); strings.Contains(content, token) || strings.Contains(content, key) {
			t.Errorf("%s holds a secret of the session", file)
		}
	}
	w.Procura("runs")
	v.is(name)

	ended := v.stream("GET", "/events", "")
	_ = harness.Read(v.client.Do(v.request("GET", "/signout", "")))
	v.is(name)
	v.expect(200, "POST", "/signout", "")
	ended()
	v.is("", "Cookie: "+cookie)
	w.Procura("stop")
	w.Procura("runs")
	v.is("", "Cookie: "+cookie)

	var operations []string
	for _, event := range w.Audit("--person", name) {
		operations = append(operations, event.Operation)
	}
	contains(t, strings.Join(operations, " "), "signin signout")
}

// fakeBrowser notes its command line, and the mode and content of the file that it is given.
const fakeBrowser = `#!/bin/sh
file=${1#file://}
{ echo "$@"; ls -l "$file" | cut -c1-10; cat "$file"; } > "$HOME/seen.new" && mv "$HOME/seen.new" "$HOME/seen"
`

func TestUIKeepsTheLinkOffTheCommandLine(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		variable, opener, folder string
	}{
		"BROWSER": {"BROWSER=chosen", "chosen", "/state/"},
		"a snap":  {"BROWSER=firefox", "firefox", "/home/snap/firefox/common/"},
		"WSL":     {"WSL_DISTRO_NAME=Debian", "explorer.exe", "/state/"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, bin := harness.New(t), t.TempDir()
			harness.Must(t, os.MkdirAll(w.Home+"/snap/firefox/common", 0o700))
			harness.Must(t, os.WriteFile(bin+"/"+c.opener, []byte(fakeBrowser), 0o755))
			harness.Must(t, os.WriteFile(bin+"/wslpath", []byte("#!/bin/sh\n[ $1 = -w ] && echo \"$2\"\n"), 0o755))
			v := newVisitor(t, w)
			w.Env = append(w.Env, c.variable, "PATH="+bin+":"+os.Getenv("PATH"), "SSH_CONNECTION=keeps macOS from using its own")
			done := make(chan harness.Result)
			go func() { done <- w.Try("ui") }()
			harness.Eventually(t, "the browser starts", func() bool {
				_, err := os.Stat(w.Home + "/seen")
				return err == nil
			})
			seen := strings.SplitN(read(t, w.Home+"/seen"), "\n", 3)
			code := regexp.MustCompile(`code=\w+`).FindString(seen[2])
			if strings.Contains(seen[0], "code=") || !strings.Contains(seen[0], c.folder) || seen[1] != "-rw-------" {
				t.Errorf("the browser got %q", seen[:2])
			}
			v.expect(200, "POST", "/signin/link", code)
			if result := <-done; result.Stdout != "Signed in at "+v.url+".\n" {
				t.Error(result)
			}
			if _, err := os.Stat(strings.TrimPrefix(seen[0], "file://")); err == nil {
				t.Error("the file is still there")
			}
		})
	}
}

func TestUIPrintsTheLinkWhenThereIsNoBrowser(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	// An agent may have left a program in the working folder.
	harness.Must(t, os.WriteFile(w.Work+"/xdg-open", []byte(fakeBrowser), 0o755))
	for _, screen := range []string{"", ":0"} {
		w.Env = append(w.Env, "SSH_CONNECTION=1", "DISPLAY="+screen, "PATH="+w.Work)
		result := w.Procura("ui")
		contains(t, result.Stderr, "no browser")
		_, code, _ := strings.Cut(strings.TrimSpace(result.Stdout), "#")
		newVisitor(t, w).expect(200, "POST", "/signin/link", code)
	}
}
