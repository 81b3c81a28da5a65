package minting_test

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cgi"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// issuer remembers what each token was asked for.
type issuer struct {
	tokens sync.Map
	count  atomic.Int32
}

func (i *issuer) issue(purpose string) string {
	token := "minted_" + rand.Text()
	i.tokens.Store(token, purpose)
	i.count.Add(1)
	return token
}

func (i *issuer) purpose(r *http.Request) string {
	token := bearer(r)
	if _, password, ok := r.BasicAuth(); ok {
		token = password
	}
	purpose, _ := i.tokens.Load(token)
	return fmt.Sprint(purpose)
}

// echo answers with what the call's token is for, and the token itself.
func (i *issuer) echo(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(map[string]string{"purpose": i.purpose(r), "token": bearer(r)})
}

func newGitHub(t *testing.T) (*harness.World, *harness.Upstream, *issuer) {
	w, tokens, mux := newWorld(t), &issuer{}, http.NewServeMux()
	const installation = `{"id": 7, "account": {"login": "Acme"}, "permissions": {"metadata": "read", "contents": "write", "issues": "write", "administration": "write"}}`
	asApp := func(pattern string, reply func(body string) string) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			if a, ok := verified(bearer(r)); !ok || a.Issuer != "42" || time.Until(a.Expiry.Time()) > 10*time.Minute {
				w.WriteHeader(http.StatusUnauthorized)
				return
			}
			fmt.Fprint(w, reply(string(body)))
		})
	}
	asApp("GET /repos/acme/{repo}/installation", func(string) string { return installation })
	asApp("GET /orgs/acme/installation", func(string) string { return installation })
	asApp("GET /app/installations", func(string) string { return "[" + installation + "]" })
	asApp("POST /app/installations/7/access_tokens", func(body string) string {
		return fmt.Sprintf(`{"token": %q, "expires_at": %q}`, tokens.issue(strings.ReplaceAll(body, `"`, "")), time.Now().Add(time.Hour).Format(time.RFC3339))
	})
	mux.HandleFunc("GET /repos/stranger/lib/installation", http.NotFound)
	mux.HandleFunc("POST /graphql", func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `{"data": {"repository": {"description": %q}}}`, tokens.purpose(r))
	})
	mux.HandleFunc("/acme/real.git/", func(rw http.ResponseWriter, r *http.Request) {
		wanted := "{repositories:[real],permissions:{contents:read,"
		if strings.HasSuffix(r.URL.Path, "receive-pack") {
			wanted = "{repositories:[real],permissions:{contents:write,"
		}
		contains(t, tokens.purpose(r), wanted)
		environment := []string{"GIT_PROJECT_ROOT=" + w.Work, "GIT_HTTP_EXPORT_ALL=1", "REMOTE_USER=app"}
		(&cgi.Handler{Path: testenv.Program(t, "git"), Args: []string{"http-backend"}, Env: environment}).ServeHTTP(rw, r)
	})
	mux.HandleFunc("/", tokens.echo)
	github := w.Upstream(mux.ServeHTTP, "api.github.com", "github.com")
	w.Configure(`agents: {worker: {permission_policies: {github: {"issues:write": allow}}}}`)
	file := filepath.Join(w.Home, "app.pem")
	// As PowerShell saves it.
	saved := testenv.Get(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(keyPEM())))
	testenv.Must(t, os.WriteFile(file, saved, 0o600))
	w.Procura("connect", "github", "--github-app", "42", "--key-file", file, "--shared", "--agent", "worker")
	return w, github, tokens
}

func TestGHGetsATokenForItsRepositoryAndPermission(t *testing.T) {
	w, _, _ := newGitHub(t)
	gh := testenv.Program(t, "gh")
	result := w.Procura("run", "--agent", "worker", "--", "sh", "-ec",
		`"$0" api repos/acme/site/issues; "$0" api repos/acme/shop/issues -f title=Hello; "$0" repo view acme/docs --json description`, gh)
	contains(t, result.Stdout,
		"{repositories:[site],permissions:{issues:read,metadata:read}}",
		"{repositories:[shop],permissions:{contents:write,issues:write,metadata:read}}",
		"{repositories:[docs],permissions:{administration:read,metadata:read}}")
	testenv.Equal(t, "a token in the output", strings.Contains(result.Stdout, "minted_"), false)
	testenv.Equal(t, "auth", lastAuth(w), "shared:github via github-app")
}

func TestGitClonesAndPushesWithAnAppsTokens(t *testing.T) {
	w, _, tokens := newGitHub(t)
	testenv.Program(t, "git")
	w.Configure(`agents: {worker: {permission_policies: {github: {"contents:write": allow}}}}`)
	contains(t, w.Script(w.Agent("worker"), true, `git init -q --bare `+w.Work+`/acme/real.git; git clone -q https://github.com/acme/real.git; cd real
		git -c user.name=Test -c user.email=test@example.test commit -q --allow-empty -m Nothing; git push -q origin HEAD:refs/heads/new; git ls-remote`), "refs/heads/new")
	testenv.Equal(t, "mints", tokens.count.Load(), 2)
}

func TestAnAppsTokensAreMintedOnceAndOnlyForAllowedCalls(t *testing.T) {
	w, github, tokens := newGitHub(t)
	a := w.Agent("worker")
	a.Expect(403, "DELETE", "https://api.github.com/repos/acme/site", "")
	github.Saw(0)
	var calls sync.WaitGroup
	for range 16 {
		calls.Go(func() {
			contains(t, a.Call("GET", "https://github.com/acme/site.git/info/refs?service=git-upload-pack", "").Body, "{repositories:[site],permissions:{contents:read,metadata:read}}")
		})
	}
	calls.Wait()
	testenv.Equal(t, "mints", tokens.count.Load(), 1)

	contains(t, a.Expect(200, "GET", "https://api.github.com/search/issues?q=x", "").Body, `"{permissions:{metadata:read}}"`)
	contains(t, a.Expect(200, "GET", "https://api.github.com/repos/stranger/lib/issues", "").Body, `"token":""`)
	testenv.Equal(t, "auth", lastAuth(w), "anonymous")
	before := len(github.Seen())
	contains(t, a.Expect(403, "POST", "https://api.github.com/repos/stranger/lib/issues", "").Body, "not installed")
	testenv.Equal(t, "the last request", github.Saw(before+1).URI, "/repos/stranger/lib/installation")
}

// Guards against a crash where a limit needs a lookup, and the app has no token for it.
func TestALookupGoesWithoutATokenWhereTheAppIsNotInstalled(t *testing.T) {
	w := newWorld(t)
	github := w.Upstream(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/app/installations" {
			fmt.Fprint(w, "[]")
		} else {
			fmt.Fprintf(w, `{"full_name": "stranger/lib", "token": %q}`, bearer(r))
		}
	}, "api.github.com")
	w.Configure(`agents: {worker: {permission_policies: {github: {}}, arguments: {github: {repository: stranger/lib}}}}`)
	file := filepath.Join(w.Home, "app.pem")
	testenv.Must(t, os.WriteFile(file, []byte(keyPEM()), 0o600))
	w.Procura("connect", "github", "--github-app", "42", "--key-file", file, "--shared", "--agent", "worker")
	contains(t, w.Agent("worker").Expect(200, "GET", "https://api.github.com/repositories/7/issues", "").Body, `"token": ""`)
	testenv.Equal(t, "the lookup", github.Seen()[1].URI, "/repositories/7")
}

func TestGooglesSDKWorksWithAPlaceholderKey(t *testing.T) {
	w, tokens := newWorld(t), &issuer{}
	python := os.Getenv("PROCURA_TEST_NEW_PYTHON")
	testenv.Need(t, python != "", "Python with Google's SDK, named by PROCURA_TEST_NEW_PYTHON")
	endpoint := w.Upstream(func(w http.ResponseWriter, r *http.Request) {
		a, ok := verified(r.FormValue("assertion"))
		if !ok || !a.Audience.Contains("https://oauth2.googleapis.com/token") {
			http.Error(w, `{"error": "invalid_grant"}`, http.StatusBadRequest)
			return
		}
		fmt.Fprintf(w, `{"access_token": %q, "expires_in": 3599}`, tokens.issue(a.Issuer+" "+a.Subject+" "+a.Scope))
	}, "oauth2.googleapis.com")
	gmail := w.Upstream(tokens.echo, "gmail.googleapis.com")
	w.Configure("approvals: {hold: 0s}\nagents: {worker: {permission_policies: {google-gmail: {}}}}")
	file, _ := json.Marshal(map[string]string{"type": "service_account", "project_id": "acme-prod", "client_email": "bot@acme.test", "private_key": keyPEM(), "token_uri": "https://elsewhere.test/"})
	w.Connect("google-gmail", string(file), "--service-account", "--subject", "ana@acme.test")
	result := w.Try("run", "--agent", "worker", "--read", filepath.Dir(filepath.Dir(python)), "--", python, "-c", `
import google.auth
from googleapiclient.discovery import build
from google.auth.transport.requests import AuthorizedSession
credentials, project = google.auth.default(scopes=["https://mail.google.com/"])
print(project, AuthorizedSession(credentials).get("https://gmail.googleapis.com/gmail/v1/users/me/messages").json())
messages = build("gmail", "v1").users().messages()
print("listed", messages.list(userId="me").execute()["purpose"])
messages.delete(userId="me", id="1").execute()`)
	contains(t, result.String(), "acme-prod", "'token': 'ya29.Procura0", "listed bot@acme.test ana@acme.test https://www.googleapis.com/auth/gmail.readonly\n", "HttpError 403")
	endpoint.Saw(1)
	gmail.Saw(2)
}

func TestClientCredentialsAreRenewedAndFailClosed(t *testing.T) {
	w, tokens := newWorld(t), &issuer{}
	var down atomic.Bool
	w.Upstream(func(w http.ResponseWriter, r *http.Request) {
		if id, secret, _ := r.BasicAuth(); down.Load() || id != "worker" || secret != "client-secret-1" || r.FormValue("grant_type") != "client_credentials" {
			http.Error(w, `{"error": "invalid_client", "error_description": "client-secret-1"}`, http.StatusUnauthorized)
			return
		}
		fmt.Fprintf(w, `{"access_token": %q, "expires_in": 1}`, tokens.issue(r.FormValue("scope")+" at "+r.FormValue("audience")))
	}, "login.acme.test")
	acme := w.Upstream(tokens.echo, "api.acme.test")
	w.Connect("acme", "client-secret-1", "--host", "api.acme.test", "--safe-methods",
		"--client-credentials", "worker", "--token-url", "https://login.acme.test/token", "--scope", "read", "--token-param", "audience=api")
	w.Configure("agents: {worker: {permission_policies: {acme: {}}}}")
	a := w.Agent("worker")
	harness.Eventually(t, "a second token is minted", func() bool {
		contains(t, a.Expect(200, "GET", "https://api.acme.test/", "").Body, "read at api", a.Env["ACME_TOKEN"])
		return tokens.count.Load() > 1
	})
	down.Store(true)
	var reply harness.Reply
	harness.Eventually(t, "calls are refused", func() bool {
		reply = a.Call("GET", "https://api.acme.test/", "")
		return reply.Status == http.StatusServiceUnavailable
	})
	contains(t, reply.Body, "invalid_client")
	testenv.Equal(t, "the secret in the refusal", strings.Contains(reply.Body, "client-secret-1"), false)
	before := len(acme.Seen())
	a.Expect(503, "GET", "https://api.acme.test/", "")
	acme.Saw(before)
}

func TestAMistakenConnectSaysWhatIsWrong(t *testing.T) {
	w := newWorld(t)
	for want, args := range map[string]string{
		"not an RSA private key":   "github --github-app 42",
		"serves the connector git": "slack --github-app 42",
		"not the JSON key file":    "google-drive --service-account",
		"--subject needs":          "google-drive --subject ana@acme.test",
		"--token-url":              "stripe --client-credentials id",
		"AWS_SECRET_ACCESS_KEY":    "aws",
		"takes an ARN":             "aws --role agents",
		"belong to the connector":  "slack --region eu-west-1",
	} {
		cmd := w.Command(append([]string{"connect"}, strings.Fields(args)...)...)
		cmd.Stdin = strings.NewReader("not-a-key-0123456789")
		if result := harness.Finish(cmd); result.Status == 0 || !strings.Contains(result.Stderr, want) || strings.Contains(result.Stderr, "not-a-key") {
			t.Errorf("connect %s: %s", args, result)
		}
	}
}

// An app can have more installations than one page lists.
func TestAnAccountsInstallationIsAskedForByName(t *testing.T) {
	w, github, _ := newGitHub(t)
	contains(t, w.Agent("worker").Expect(200, "GET", "https://api.github.com/orgs/acme/repos", "").Body, "{permissions:{")
	testenv.Equal(t, "the lookup", github.Seen()[0].URI, "/orgs/acme/installation")
}
