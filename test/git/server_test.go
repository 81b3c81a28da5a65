// Package git_test runs the real git and git-lfs through the broker, against git's own http-backend.
package git_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cgi"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	token        = "RealTokenOfThePerson0123456789"
	storageToken = "RemoteAuth TokenOfTheStorage0123456789"
)

// forge is how one service lays out git and LFS.
type forge struct {
	connector, host, user, repository string
	// storage takes uploads, and files serves downloads.
	storage, files string
}

var (
	github = forge{"github", "github.com", "x-access-token", "acme/app", "github-cloud.s3.amazonaws.com", "github-cloud.githubusercontent.com"}
	gitlab = forge{"gitlab", "gitlab.com", "oauth2", "acme/platform/tools/app", "gitlab.com", "storage.googleapis.com"}
)

func eachForge(t *testing.T, test func(*testing.T, forge)) {
	t.Parallel()
	for _, f := range []forge{github, gitlab} {
		t.Run(f.connector, func(t *testing.T) {
			t.Parallel()
			test(t, f)
		})
	}
}

func (f forge) url() string { return "https://" + f.host + "/" + f.repository + ".git" }

func (f forge) login() string {
	return "Basic " + base64.StdEncoding.EncodeToString([]byte(f.user+":"+token))
}

// server is a forge with one repository, and an agent that has cloned it into app.
type server struct {
	forge
	*harness.World
	upstream *harness.Upstream
	agent    *harness.Agent
	bare     string
	backend  http.Handler
	objects  sync.Map
}

// cloned takes the rest of the agent's mapping in procura.yaml.
func cloned(t *testing.T, f forge, agent string) *server {
	t.Helper()
	git, root := testenv.Program(t, "git"), t.TempDir()
	s := &server{forge: f, World: harness.New(t), bare: filepath.Join(root, f.repository+".git")}
	harness.Must(t, os.MkdirAll(s.bare, 0o755))
	s.git("init", "--bare", "--initial-branch=main")
	s.git("config", "receive.advertisePushOptions", "true")
	s.git("branch", "main", s.git("-c", "user.name=Test", "-c", "user.email=test@example.test", "commit-tree", s.git("mktree"), "-m", "Nothing"))
	s.git("branch", "old", "main")
	s.backend = &cgi.Handler{Path: git, Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=" + root, "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=person"}}
	s.upstream = s.Upstream(s.serve, f.host, f.storage, f.files, "lfs.github.com")
	s.Configure("approvals: {hold: 1ms}\nagents: {bot: {" + strings.ReplaceAll(agent, "FORGE", f.connector) + "}}")
	s.Connect(f.connector, token)
	s.agent = s.Agent("bot")
	s.Script(s.agent, true, "git config --global user.name Test; git config --global user.email test@example.test; git clone -q "+f.url()+" app")
	return s
}

func (s *server) git(args ...string) string {
	s.T.Helper()
	cmd := exec.Command("git", args...)
	cmd.Dir, cmd.Env = s.bare, []string{}
	output, err := cmd.Output()
	harness.Must(s.T, err)
	return strings.TrimSpace(string(output))
}

func (s *server) branches() string {
	return strings.Join(strings.Fields(s.git("branch", "--format=%(refname:short)")), " ")
}

func (s *server) must(script string) string {
	s.T.Helper()
	return s.Script(s.agent, true, "cd app; "+script)
}

func (s *server) refused(script, reason string) {
	s.T.Helper()
	if output := s.Script(s.agent, false, "cd app; "+script); !strings.Contains(output, reason) {
		s.T.Errorf("%s: %q is missing from:\n%s", script, reason, output)
	}
}

func (s *server) saw(text string) (n int) {
	for _, seen := range s.upstream.Seen() {
		if strings.Contains(seen.Method+" "+seen.URI+" "+seen.Body, text) {
			n++
		}
	}
	return n
}

// objectLogin is what LFS actions are to be sent with. GitLab repeats the caller's own.
func (s *server) objectLogin() string {
	if s.forge == gitlab {
		return s.login()
	}
	return storageToken
}

func (s *server) serve(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	login, oid := r.Header.Get("Authorization"), path.Base(r.URL.Path)
	isObject := strings.Contains(r.URL.Path, "-lfs/objects/")
	w.Header().Set("Content-Type", "application/vnd.git-lfs+json")
	switch {
	case r.Host == s.files && login == "":
		object, _ := s.objects.Load(oid)
		_, _ = fmt.Fprint(w, object)
	case isObject && login != s.objectLogin(), !isObject && login != s.login():
		w.WriteHeader(http.StatusUnauthorized)
	case isObject && r.Method == http.MethodGet:
		http.Redirect(w, r, "https://"+s.files+"/"+oid+"?signature=1", http.StatusFound)
	case isObject:
		if r.Method == http.MethodPut {
			s.objects.Store(oid, string(body))
		}
		_, _ = fmt.Fprintf(w, `{"echo":%q}`, login)
	case oid == "batch":
		s.serveBatch(w, body)
	case strings.Contains(r.URL.Path, "/info/lfs/locks"):
		const lock = `{"id":"1","path":"model.bin","locked_at":"2030-01-02T03:04:05Z","owner":{"name":"person"}}`
		_, _ = io.WriteString(w, `{"lock":`+lock+`,"locks":[`+lock+`],"ours":[],"theirs":[]}`)
	default:
		w.Header().Del("Content-Type")
		// CGI takes no chunked body.
		r.Body, r.ContentLength, r.TransferEncoding = io.NopCloser(bytes.NewReader(body)), int64(len(body)), nil
		s.backend.ServeHTTP(w, r)
	}
}

func (s *server) serveBatch(w io.Writer, body []byte) {
	type action struct {
		Href   string            `json:"href"`
		Header map[string]string `json:"header,omitempty"`
	}
	var batch struct {
		Operation string `json:"operation"`
		Objects   []struct {
			OID     string            `json:"oid"`
			Size    int               `json:"size"`
			Actions map[string]action `json:"actions"`
		} `json:"objects"`
	}
	_ = json.Unmarshal(body, &batch)
	header := map[string]string{"Authorization": s.objectLogin()}
	for i, object := range batch.Objects {
		below := "/" + s.repository + ".git/" + s.connector + "-lfs/objects/" + object.OID
		actions := map[string]action{batch.Operation: {"https://" + s.storage + below, header}}
		if s.forge == github && batch.Operation == "upload" {
			actions["verify"] = action{"https://lfs.github.com" + below + "/verify", header}
		} else if s.forge == github {
			actions["download"] = action{Href: "https://" + s.files + "/" + object.OID + "?signature=1"}
		}
		batch.Objects[i].Actions = actions
	}
	_ = json.NewEncoder(w).Encode(batch)
}
