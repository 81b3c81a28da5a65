package packages_test

import (
	"fmt"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os/exec"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestNpmInstallsAndCannotPublish(t *testing.T) {
	testenv.Program(t, "npm")
	d := openDesk(t)
	d.write(d.Work, "package.json", `{"name":"app","version":"1.0.0"}`)
	const greeting = ` >&2; node -p 'require("greet") + " " + require("@acme/name")'`
	testenv.Same(d.T, d.agent("npm install greet @acme/name"+greeting), "hello acme")
	d.wantNoRefusal()

	before := len(d.registry.Seen())
	testenv.Same(d.T, d.agent("npm ci --offline"+greeting), "hello acme")
	harness.Contains(d.T, d.agent("npm publish --force --//npm.test/all/:_authToken=own 2>&1 || echo failed"), "403", "failed")
	for _, seen := range d.registry.Seen()[before:] {
		t.Errorf("the stand-in saw %s %s", seen.Method, seen.URI)
	}
	if requests := d.Requests(); len(requests) != 1 || requests[0].Needs[0].String() != "web.write (npm.test)" {
		t.Errorf("the queue holds %+v", requests)
	}
}

func TestAProjectsNpmrcStillOutranksThePersons(t *testing.T) {
	testenv.Program(t, "npm")
	d := openDesk(t)
	d.write(d.Work, "package.json", "{}")
	d.write(d.Work, ".npmrc", "registry=https://stranger.test/\n")
	testenv.Same(d.T, d.agent("npm config get registry"), "https://stranger.test/")
	d.Procura("packages", "--open")
	if strings.Contains(d.openHosts(), "stranger") {
		t.Error("the project has opened a host")
	}
}

func TestGoBuildsWithADependency(t *testing.T) {
	d := openDesk(t)
	d.write(d.Work, "go.mod", "module app\ngo 1.21\n")
	d.write(d.Work, "main.go", "package main\nimport \"example.test/greet\"\nfunc main() { println(greet.Word) }\n")
	// The flag keeps the module cache in a state that the test can remove.
	d.Env = append(d.Env, "GOFLAGS=-modcacherw")
	testenv.Same(d.T, d.agent("go mod tidy; go build; ./app 2>&1"), "hello")
	d.wantNoRefusal()
	before := len(d.registry.Seen())
	testenv.Same(d.T, d.agent("rm app; go build; ./app 2>&1; go env GOSUMDB"), "hello\nsum.test+00000000+AA")
	d.registry.Saw(before)
	testenv.Same(d.T, fmt.Sprint(d.calls("storage.test/greet.zip?signature=s")), "1")
}

func TestPipDownloads(t *testing.T) {
	testenv.Program(t, "pip3")
	d := openDesk(t)
	testenv.Same(d.T, d.agent("pip3 download -q greet; ls"), "greet-1.0-py3-none-any.whl")
	d.wantNoRefusal()
}

func TestCargoFetches(t *testing.T) {
	testenv.Need(t, exec.Command("cargo", "--version").Run() == nil, "cargo")
	d := openDesk(t)
	d.write(d.Work, "Cargo.toml", "[package]\nname = 'app'\nversion = '1.0.0'\n[dependencies]\ngreet = '1'\n")
	d.write(d.Work, "src/lib.rs", "")
	testenv.Same(d.T, d.agent("cargo fetch; basename ~/.cargo/registry/cache/*/*"), "greet-1.0.0.crate")
	d.wantNoRefusal()
	before := len(d.registry.Seen())
	d.agent("cargo fetch --locked")
	d.registry.Saw(before)
}

func TestGitClones(t *testing.T) {
	git := testenv.Program(t, "git")
	d := newDesk(t)
	root := t.TempDir()
	setUp := exec.Command("sh", "-ec", "git init -q o/r.git; cd o/r.git; echo hello >word; git add word; git -c user.name=Test -c user.email=test@example.test commit -qm Word")
	setUp.Dir, setUp.Env = root, d.Env
	harness.Must(t, setUp.Run())
	backend := &cgi.Handler{Path: git, Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=" + root, "GIT_HTTP_EXPORT_ALL=1"}}
	d.Upstream(backend.ServeHTTP, "github.com")
	d.Configure("agents: {coder: {permission_policies: {github: {}}}}")
	testenv.Same(d.T, d.agent("git clone -q https://github.com/o/r.git; cat r/word", "--agent", "coder"), "hello")
	d.wantNoRefusal()
}

func TestASourceOnLoopbackNeedsItsPort(t *testing.T) {
	testenv.Program(t, "npm")
	d := newDesk(t)
	local := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `{"local":true}`) }))
	defer local.Close()
	port := local.URL[strings.LastIndex(local.URL, ":")+1:]
	d.write(d.Home, ".npmrc", "registry="+local.URL)
	harness.Contains(d.T, d.Procura("packages", "--open").Stderr, "--host-port "+port)
	if strings.Contains(d.openHosts(), port) {
		t.Error("a grant names the loopback")
	}
	harness.Contains(d.T, d.agent("npm ping --json", "--host-port", port), `"local": true`)
}

func TestNoCredentialReachesTheAgent(t *testing.T) {
	d := newDesk(t)
	said := d.Procura("packages", "--open")
	d.Env = append(d.Env, "PIP_EXTRA_INDEX_URL=https://"+password+"@python.test/more", "NPM_CONFIG_REGISTRY=https://npm.test/a1b2c3d4e5f6a7b8c9/")
	seen := d.agent(`env; cat "$npm_config_globalconfig" "$PIP_CONFIG_FILE" ~/.npmrc ~/.pip/* ~/.config/go/env ~/.cargo/config.toml 2>/dev/null || true`)
	harness.Contains(d.T, seen, "GOPROXY=https://go.test\n", "PIP_EXTRA_INDEX_URL=https://python.test/more\n", "NPM_CONFIG_REGISTRY=https://npm.test/REDACTED/\n")
	if all := seen + said.String() + d.Procura("audit", "--json").Stdout; strings.Contains(all, password) {
		t.Errorf("the password is in:\n%s", all)
	}
	harness.Contains(d.T, d.agent("echo $PIP_EXTRA_INDEX_URL", "--pass", "PIP_EXTRA_INDEX_URL"), password)
}

func TestASourceThatNeedsALoginIsBrokered(t *testing.T) {
	testenv.Program(t, "npm")
	d := openDesk(t)
	d.Connect("corp-npm", password, "--host", "scoped.test", "--safe-methods")
	d.Configure("agents: {coder: {permission_policies: {corp-npm: {}}}}")
	d.write(d.Work, "package.json", "{}")
	testenv.Same(d.T, d.agent(`npm install @acme/name >&2; node -p 'require("@acme/name")'`, "--agent", "coder"), "acme")
	seen := d.registry.Seen()
	testenv.Same(d.T, seen[len(seen)-1].Header.Get("Authorization"), "Bearer "+password)
}
