// Package packages_test checks, through the real binary, that a confined agent's tools download from the person's sources.
package packages_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// password is in every tool's settings.
const password = "hunter2hunter2"

var hosts = []string{
	"npm.test", "npm-files.test", "scoped.test", "go.test", "storage.test", "sum.test",
	"python.test", "python-files.test", "cargo.test", "cargo-files.test", "stranger.test",
}

// desk is a person whose four tools are all set to stand-ins, so that none falls back on its default.
type desk struct {
	*harness.World
	registry *harness.Upstream
}

func newDesk(t *testing.T) desk {
	t.Helper()
	t.Parallel()
	d := desk{World: harness.New(t)}
	realHome, _ := os.UserHomeDir()
	for variable, folder := range map[string]string{"RUSTUP_HOME": "/.rustup", "PYENV_ROOT": "/.pyenv"} {
		d.Env = append(d.Env, variable+"="+cmp.Or(os.Getenv(variable), realHome+folder))
	}
	d.Env = append(d.Env, "RUSTUP_AUTO_INSTALL=0", "GOTOOLCHAIN=local")
	d.registry = d.Upstream(serve(pages()), hosts...)
	d.write(d.Home, ".npmrc", "registry=https://me:"+password+"@npm.test/all/\n@acme:registry=https://scoped.test/\n//scoped.test/:_authToken="+password+"\n")
	for _, folder := range []string{".config", "Library/Application Support"} {
		d.write(d.Home, folder+"/go/env", "GOPROXY=https://me:"+password+"@go.test\nGOSUMDB=sum.test+00000000+AA\nGONOSUMDB=example.test\n")
	}
	d.write(d.Home, ".pip/pip.conf", "[global]\nindex-url = https://me:"+password+"@python.test/simple\n")
	d.write(d.Home, ".cargo/config.toml", "[source.crates-io]\nreplace-with = 'mirror'\n[registries.mirror]\nindex = 'sparse+https://cargo.test/index/'\ntoken = '"+password+"'\n")
	return d
}

// openDesk is a desk whose sources are open.
func openDesk(t *testing.T) desk {
	t.Helper()
	d := newDesk(t)
	d.Procura("packages", "--open")
	return d
}

func (d desk) write(folder, name, content string) {
	d.T.Helper()
	path := filepath.Join(folder, name)
	harness.Must(d.T, os.MkdirAll(filepath.Dir(path), 0o755))
	harness.Must(d.T, os.WriteFile(path, []byte(content), 0o755))
}

// agent runs a script confined, and returns what it prints.
func (d desk) agent(script string, flags ...string) string {
	d.T.Helper()
	return strings.TrimSpace(d.Procura(slices.Concat([]string{"run"}, flags, []string{"--", "sh", "-ec", script})...).Stdout)
}

// wantNoRefusal also wants that the stand-ins got nothing but downloads with no login.
func (d desk) wantNoRefusal() {
	d.T.Helper()
	if requests := d.Requests(); len(requests) > 0 {
		d.T.Errorf("the queue holds %+v", requests)
	}
	for _, event := range d.Audit("--decision", "deny") {
		d.T.Errorf("refused: %s %s %s%s", event.Kind, event.Method, event.Host, event.Path)
	}
	for _, seen := range d.registry.Seen() {
		if seen.Method != http.MethodGet || seen.Header.Get("Authorization") != "" {
			d.T.Errorf("the stand-in saw %+v", seen)
		}
	}
}

// calls counts the requests whose host and target begin with prefix.
func (d desk) calls(prefix string) int {
	return len(slices.DeleteFunc(d.registry.Seen(), func(s harness.Seen) bool { return !strings.HasPrefix(s.Host+s.URI, prefix) }))
}

func (d desk) grants() []policy.Grant { return harness.List[policy.Grant](d.World, "grants") }

func (d desk) openHosts() string {
	var open []string
	for _, g := range d.grants() {
		open = append(open, g.Target)
	}
	slices.Sort(open)
	return strings.Join(open, " ")
}

// serve answers from pages, where "-> URL" is a redirect. Below /away it is an open redirector.
func serve(pages map[string]string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		page, ok := pages[r.Host+r.URL.Path]
		if rest, away := strings.CutPrefix(r.URL.Path, "/away"); away {
			page, ok = "-> https://"+cmp.Or(strings.ToLower(strings.Trim(rest, "/")), r.URL.Query().Get("to"), r.Header.Get("X-Forwarded-Host"))+"/", true
		}
		switch target, redirect := strings.CutPrefix(page, "-> "); {
		case r.Host == "login.test":
			w.WriteHeader(http.StatusUnauthorized)
		case !ok:
			http.NotFound(w, r)
		case redirect:
			http.Redirect(w, r, target, http.StatusFound)
		default:
			fmt.Fprint(w, page)
		}
	}
}

func pages() map[string]string {
	crate := tarball("greet-1.0.0/Cargo.toml", "[package]\nname = 'greet'\nversion = '1.0.0'\n", "greet-1.0.0/src/lib.rs", "")
	packument := func(name, tarball string) string {
		return fmt.Sprintf(`{"name":%q,"dist-tags":{"latest":"1.0.0"},"versions":{"1.0.0":{"name":%[1]q,"version":"1.0.0","dist":{"tarball":%q}}}}`, name, tarball)
	}
	npmPackage := func(name, word string) string {
		return tarball("package/package.json", fmt.Sprintf(`{"name":%q,"version":"1.0.0"}`, name), "package/index.js", fmt.Sprintf("module.exports = %q", word))
	}
	const module, metadata = "example.test/greet@v1.0.0/", "greet-1.0.dist-info/"
	return map[string]string{
		"npm.test/all/npm/latest":  `{"dist":{"tarball":"https://npm-files.test/npm.tgz"}}`,
		"npm.test/all/greet":       packument("greet", "https://npm-files.test/greet.tgz"),
		"npm-files.test/greet.tgz": npmPackage("greet", "hello"),
		"scoped.test/@acme/name":   packument("@acme/name", "https://scoped.test/name.tgz"),
		"scoped.test/name.tgz":     npmPackage("@acme/name", "acme"),

		"go.test/example.test/greet/@v/list":        "v1.0.0\n",
		"go.test/example.test/greet/@v/v1.0.0.info": `{"Version":"v1.0.0"}`,
		"go.test/example.test/greet/@v/v1.0.0.mod":  "module example.test/greet\n",
		"go.test/example.test/greet/@v/v1.0.0.zip":  "-> https://storage.test/greet.zip?signature=s",
		"storage.test/greet.zip":                    zipped(module+"go.mod", "module example.test/greet\n", module+"greet.go", "package greet\nconst Word = `hello`\n"),

		"python.test/simple/pip/":   `<html><a href="https://stranger.test/">Home</a><a href="https://python-files.test/pip-1.0.tar.gz#sha256=0">pip</a>`,
		"python.test/simple/greet/": `<html><a href="https://python-files.test/greet-1.0-py3-none-any.whl">greet</a>`,
		"python-files.test/greet-1.0-py3-none-any.whl": zipped(
			metadata+"METADATA", "Metadata-Version: 2.1\nName: greet\nVersion: 1.0\n", metadata+"WHEEL", "Wheel-Version: 1.0\n", metadata+"RECORD", ""),

		"cargo.test/index/config.json":          `{"dl":"https://cargo-files.test","api":"https://stranger.test"}`,
		"cargo.test/index/gr/ee/greet":          fmt.Sprintf(`{"name":"greet","vers":"1.0.0","deps":[],"features":{},"cksum":"%x"}`, sha256.Sum256([]byte(crate))),
		"cargo-files.test/greet/1.0.0/download": crate,
	}
}

// tarball and zipped take names and contents in turn. Their writes are to memory, and cannot fail.
func tarball(files ...string) string {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	for file := range slices.Chunk(files, 2) {
		_ = archive.WriteHeader(&tar.Header{Name: file[0], Mode: 0o644, Size: int64(len(file[1]))})
		fmt.Fprint(archive, file[1])
	}
	_, _ = archive.Close(), compressor.Close()
	return packed.String()
}

func zipped(files ...string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for file := range slices.Chunk(files, 2) {
		w, _ := archive.Create(file[0])
		fmt.Fprint(w, file[1])
	}
	_ = archive.Close()
	return packed.String()
}
