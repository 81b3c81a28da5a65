package operations_test

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/procura-broker/procura/internal/vault"
	"github.com/procura-broker/procura/test/harness"
)

// place is how an error names the line of procura.yaml that holds text.
func (w world) place(text string) string {
	before, _, _ := strings.Cut(w.read(w.file("procura.yaml")), text)
	return fmt.Sprintf("%s:%d: ", w.file("procura.yaml"), strings.Count(before, "\n")+1)
}

func TestABadConfigurationStopsTheStart(t *testing.T) {
	w := newWorld(t)
	w.bot()
	w.Procura("stop")
	for line, want := range map[string]string{
		"    hsots: []":                           `did you mean "hosts"?`,
		"      slak: {}":                          `did you mean "slack"?`,
		"      unadded: {}":                       "comment out the lines that name it",
		"egress: {ca: gone.pem}":                  "egress.ca: cannot read a CA file",
		"egress: {proxy: socks5://a:hunter2@b}":   "egress.proxy: ",
		"databse: postgres://a:hunter2@localhost": `did you mean "database"?`,
	} {
		w.Configure(acmeConfig + line)
		for _, command := range [][]string{{"run", "true"}, {"serve"}, {"doctor"}} {
			result := w.Try(command...)
			harness.Expect(t, result, 1, w.place(line), want)
			lacks(t, result.String(), "hunter2")
		}
	}
	for url, want := range map[string]string{"a:hunter2@127.0.0.1:1/db": "check that the server runs", "a:hunter2%@127.0.0.1:1/db": "percent-encode"} {
		w.Configure(acmeConfig + "database: postgres://" + url)
		result := w.Try("runs")
		harness.Expect(t, result, 1, want)
		lacks(t, result.String()+w.read(w.file("broker.log")), "hunter2")
	}
	w.Configure(acmeConfig)
	w.storedTokenWorks()
}

// A file with one mistake must change nothing, not even where it is right.
func TestABadReloadKeepsTheOldPolicy(t *testing.T) {
	w := newWorld(t)
	agent := w.bot()
	strict := strings.Replace(acmeConfig, "items:write: allow", "items:write: never", 1)
	for line, want := range map[string]string{
		"    hsots: []": `did you mean "hosts"?`,
		"database: postgres://a:hunter2@127.0.0.1:1/db": "procura stop",
		"egress: {ca: later.pem}":                       "cannot read a CA file",
	} {
		w.Configure(strict + line)
		harness.Expect(t, w.Try("runs"), 0, w.place(line), want, "last good configuration stays in force")
		harness.Expect(t, w.Try("status"), 0, want)
		harness.Expect(t, w.Try("doctor"), 1, want)
		agent.Expect(http.StatusOK, "POST", items+"1", "")
	}
	if refusals := w.Audit("--kind", "admin", "--decision", "deny"); len(refusals) != 3 {
		t.Errorf("each bad version should be on record once: %v", refusals)
	}
	lacks(t, w.Procura("audit", "--json").Stdout+w.read(w.file("broker.log")), "hunter2")

	// Mending what the file names is enough.
	w.Configure(strict + "egress: {ca: later.pem}")
	w.Procura("runs")
	w.write(w.file("later.pem"), w.read(w.CAFile()))
	lacks(t, w.Procura("runs").Stderr, "last good")
	agent.Expect(http.StatusForbidden, "POST", items+"1", "")
	w.acme.Saw(3)

	// An edit needs no command to come into force.
	w.Configure(acmeConfig)
	harness.Eventually(t, "the edit is in force", func() bool { return agent.Call("POST", items+"1", "").Status == http.StatusOK })
}

func TestABadKeyInTheVariableLosesNothing(t *testing.T) {
	w := newWorld(t)
	key := vault.NewKey().Reveal()
	w.set(vault.KeyVariable, key)
	w.bot()
	_, listed, _ := strings.Cut(w.Procura("keys").Stdout, "master")
	needed := "needs the key " + strings.Fields(listed)[0] + " in PROCURA_MASTER_KEY; set PROCURA_MASTER_KEY to that key"
	w.Procura("stop")
	for bad, want := range map[string][]string{
		vault.NewKey().Reveal(): {"wrong master key", needed, "Nothing was changed"},
		"":                      {"the master key is missing", needed},
		key[:20]:                {"PROCURA_MASTER_KEY is not 32 bytes in base64", "restore it"},
	} {
		w.set(vault.KeyVariable, bad)
		harness.Expect(t, w.Try("run", "true"), 1, want...)
	}
	lacks(t, w.read(w.file("broker.log")), key[:20])
	if !isMissing(w.file("master.key")) {
		t.Error("a new key was made")
	}
	w.set(vault.KeyVariable, key)
	w.storedTokenWorks()
}

func TestABadKeyFileLosesNothing(t *testing.T) {
	w := newWorld(t)
	w.set(vault.KeyVariable, "")
	w.bot()
	w.Procura("stop")
	file := w.file("master.key")
	key := w.read(file)
	w.write(file, vault.NewKey().Reveal())
	harness.Expect(t, w.Try("runs"), 1, "wrong master key", file, "restore that file")
	w.write(file, "")
	harness.Expect(t, w.Try("runs"), 1, file+" is not 32 bytes in base64")
	harness.Must(t, os.Remove(file))
	harness.Expect(t, w.Try("runs"), 1, "the master key is missing", file, "restore that file")
	w.write(file, key)
	w.set(vault.KeyVariable, vault.NewKey().Reveal())
	harness.Expect(t, w.Try("runs"), 1, "wrong master key", "unset PROCURA_MASTER_KEY")
	w.set(vault.KeyVariable, "")
	w.storedTokenWorks()
}

func TestABusyPortIsNamed(t *testing.T) {
	w := newWorld(t)
	w.bot()
	w.Procura("stop")
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	harness.Must(t, err)
	defer busy.Close()
	good := w.read(w.file("procura.yaml"))
	for _, key := range []string{"http", "proxy"} {
		w.write(w.file("procura.yaml"), strings.Replace(good, key+`: "127.0.0.1:0"`, fmt.Sprintf("%s: %q", key, busy.Addr()), 1))
		harness.Expect(t, w.Try("run", "true"), 1, busy.Addr().String()+" is already in use", "set listen."+key)
	}
	w.Configure(acmeConfig)
	w.storedTokenWorks()
}

func TestAnUnusableStateFolderIsNamed(t *testing.T) {
	w := newWorld(t)
	readOnly, shared := filepath.Join(w.Home, "read-only"), filepath.Join(w.Home, "shared")
	harness.Must(t, errors.Join(os.Mkdir(readOnly, 0o555), os.Mkdir(shared, 0o700), os.Chmod(shared, 0o777|os.ModeSticky)))
	for path, want := range map[string]string{
		filepath.Join(readOnly, "state"):                "permission denied",
		filepath.Join(w.file("procura.yaml"), "state"):  "not a directory",
		filepath.Join(w.Home, strings.Repeat("a", 300)): "too long",
		shared: "shared by all users",
	} {
		w.set("PROCURA_HOME", path)
		for _, command := range []string{"runs", "serve"} {
			cmd := w.Command(command)
			if os.Getuid() == 0 && want == "permission denied" {
				cmd.Dir, cmd.SysProcAttr = "/", &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
			}
			harness.Expect(t, harness.Finish(cmd), 1, want, "set PROCURA_HOME to a")
		}
	}
}

func TestATildeInTheStatePathIsTheHomeFolder(t *testing.T) {
	w := newWorld(t)
	w.set("PROCURA_HOME", "~/state")
	harness.Expect(t, w.Try("status"), 3, filepath.Join(w.Home, "state"))
}

func TestTheBrokerTakesItsWayOutFromItsStarter(t *testing.T) {
	w := newWorld(t)
	var asked output
	corporate := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		fmt.Fprintln(&asked, r.Host, r.Header.Get("Proxy-Authorization"))
		upstream, err := net.Dial("tcp", w.acme.Listener.Addr().String())
		if err != nil {
			t.Error(err)
			return
		}
		defer upstream.Close()
		broker, _, _ := http.NewResponseController(rw).Hijack()
		defer broker.Close()
		fmt.Fprint(broker, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(broker, upstream) }()
		_, _ = io.Copy(upstream, broker)
	}))
	defer corporate.Close()
	w.write(w.file("procura.yaml"), "listen: {http: 127.0.0.1:0, proxy: 127.0.0.1:0}\nupstreams: {api.acme.test: }\n"+acmeConfig)
	w.write(filepath.Join(w.Work, "corporate.pem"), w.read(w.CAFile()))
	w.set("HTTPS_PROXY", "http://ann:hunter2@"+corporate.Listener.Addr().String())
	w.set("NODE_EXTRA_CA_CERTS", "corporate.pem")
	// What other tools have left behind does not matter.
	w.set("SSL_CERT_FILE", filepath.Join(w.Home, "gone.pem"))
	w.set("CURL_CA_BUNDLE", w.file("procura.yaml"))
	w.set("REQUESTS_CA_BUNDLE", w.Home)
	w.bot().Expect(http.StatusOK, "GET", items+"1", "")
	contains(t, asked.String(), "api.acme.test:443 Basic YW5uOmh1bnRlcjI=")
}
