package clients_test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const userURL = "https://api.github.com/user"

// client prints the reply to a GET of the URL that follows its command, sent with the token in GH_TOKEN.
type client struct {
	command string
	prepare func(*testing.T, *harness.World) tool
}

var runtimes = map[string]client{
	"curl":     {`"$TOOL" -sS -H "Authorization: Bearer $GH_TOKEN"`, func(t *testing.T, _ *harness.World) tool { return installed(t, "curl") }},
	"urllib":   {`"$TOOL" get.py urllib`, python},
	"requests": {`"$TOOL" get.py requests`, python},
	"httpx":    {`"$TOOL" get.py httpx`, python},
	"node":     {sdks + "fetch", oldNode},
	"new node": {sdks + "fetch", newNode},
	"go":       {"./get", goProgram},
}

// Node's fetch ignores the proxy variables unless it is made to read them, and
// Python from 3.13 rejects a chain that lacks key identifiers or key usage.
func TestRuntimesReachAServiceWithAPlaceholder(t *testing.T) {
	t.Parallel()
	for name, c := range runtimes {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, githubToken)
			github := w.Upstream(echoLogin, "api.github.com")
			s := startSession(w, c.prepare(t, w))
			testenv.Equal(t, "reply", s.must(c.command+" "+userURL), echoed(s.placeholder(githubToken)))
			testenv.Equal(t, "credential", github.Saw(1).Header.Get("Authorization"), githubToken.bearer())
		})
	}
}

// Most runtimes take their CA variable in place of the system's roots, so the broker's CA alone would break a tunnel.
func TestRuntimesVerifyATunnelledHost(t *testing.T) {
	t.Parallel()
	for name, c := range runtimes {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, githubToken)
			pinned := w.Upstream(echoLogin, "pinned.test")
			w.Configure("agents: {bot: {tunnels: [pinned.test], permission_policies: {github: {}}}}")
			s := startSession(w, c.prepare(t, w), "--agent", "bot")
			held := s.placeholder(githubToken)
			testenv.Equal(t, "reply", s.must(c.command+" https://pinned.test/"), echoed(held))
			testenv.Equal(t, "credential", pinned.Saw(1).Header.Get("Authorization"), "Bearer "+held)
		})
	}
}

func TestEveryRuntimeIsToldOfTheProxyAndTheCA(t *testing.T) {
	installed(t, "cmp")
	w := newWorld(t)
	w.Upstream(http.NotFound, "private.test")
	s := startSession(w, tool{})
	testenv.Equal(t, "NODE_USE_ENV_PROXY", s.must("printenv NODE_USE_ENV_PROXY"), "1")
	proxy := "http://procura:" + s.must("printenv PROCURA_TOKEN") + "@"
	for _, name := range []string{"HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"} {
		wantText(t, s.must("printenv "+name), proxy)
	}
	private, err := os.ReadFile(w.CAFile())
	harness.Must(t, err)
	wantText(t, s.must(`cat "$SSL_CERT_FILE"`)+"\n", string(private))
	for _, name := range []string{
		"REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO", "NODE_EXTRA_CA_CERTS", "DENO_CERT", "PIP_CERT", "CARGO_HTTP_CAINFO", "HTTPLIB2_CA_CERTS",
	} {
		s.must(`cmp "$SSL_CERT_FILE" "$` + name + `"`)
	}
}

func copyScript(w *harness.World, name string) {
	w.T.Helper()
	script, err := os.ReadFile(filepath.Join("testdata", name))
	harness.Must(w.T, err)
	harness.Must(w.T, os.WriteFile(filepath.Join(w.Work, name), script, 0o644))
}

func python(t *testing.T, w *harness.World) tool {
	copyScript(w, "get.py")
	return namedBy(t, "PROCURA_TEST_NEW_PYTHON")
}

// sdks starts the command for a scenario of testdata/sdks.cjs.
const sdks = `"$TOOL" --no-warnings sdks.cjs `

func oldNode(t *testing.T, w *harness.World) tool { return withModules(w, installed(t, "node")) }

func newNode(t *testing.T, w *harness.World) tool {
	return withModules(w, namedBy(t, "PROCURA_TEST_NEW_NODE"))
}

func withModules(w *harness.World, node tool) tool {
	copyScript(w, "sdks.cjs")
	modules := filepath.Join(testenv.Root(), "test", "clients", "node_modules")
	w.Env, node.folders = append(w.Env, "NODE_PATH="+modules), append(node.folders, modules)
	return node
}

// eachNode runs a test with Node's own proxy support and without it.
func eachNode(t *testing.T, k token, test func(t *testing.T, w *harness.World, node tool)) {
	t.Parallel()
	for name, prepare := range map[string]func(*testing.T, *harness.World) tool{"node": oldNode, "new node": newNode} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, k)
			test(t, w, prepare(t, w))
		})
	}
}

func goProgram(t *testing.T, w *harness.World) tool {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux does Go read SSL_CERT_FILE")
	}
	if output, err := exec.Command("go", "build", "-o", w.Work, "./testdata/get").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return tool{}
}
