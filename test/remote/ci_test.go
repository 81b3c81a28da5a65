package remote_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/test/harness"
)

const (
	githubRule = `
ci:
  triage: {platform: github, repository: acme/api, repository_id: 42, workflow: triage.yml, ref: refs/heads/main, agent: bot, owner: mia}
`
	gitlabRule   = "  release: {platform: gitlab, repository: acme/tools/cli, workflow: .gitlab-ci.yml, ref: refs/tags/v*, environment: production, agent: other, owner: ada}"
	requestToken = "request-token-of-the-runner"
)

type claims map[string]any

func (c claims) with(changes claims) claims {
	changed := maps.Clone(c)
	maps.Copy(changed, changes)
	return changed
}

func githubClaims() claims {
	return claims{
		"iss": "https://token.actions.githubusercontent.com", "sub": "repo:acme/api:ref:refs/heads/main", "repository": "acme/api", "repository_id": "42",
		"workflow_ref": "acme/api/.github/workflows/triage.yml@refs/heads/main", "ref": "refs/heads/main", "event_name": "schedule", "run_id": "900", "check_run_id": "901",
	}
}

func gitlabClaims() claims {
	return claims{
		"iss": "https://gitlab.com", "project_path": "acme/tools/cli", "job_project_path": "acme/tools/cli", "ref": "v1.2", "ref_path": "refs/tags/v1.2", "pipeline_source": "push",
		"ci_config_ref_uri": "gitlab.com/acme/tools/cli//.gitlab-ci.yml@refs/tags/v1.2", "environment": "production", "job_id": "77", "pipeline_id": "76",
	}
}

// issuer stands in for GitHub's and GitLab's, and for the runner's service that hands out tokens.
type issuer struct {
	t      testing.TB
	key    *ecdsa.PrivateKey
	runner string
}

func newKey(t testing.TB) *ecdsa.PrivateKey {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	harness.Must(t, err)
	return key
}

func newIssuer(w *harness.World) *issuer {
	i := &issuer{t: w.T, key: newKey(w.T)}
	server := w.Upstream(func(w http.ResponseWriter, r *http.Request) {
		switch out := json.NewEncoder(w); {
		case r.URL.Path == "/keys":
			_ = out.Encode(jose.JSONWebKeySet{Keys: []jose.JSONWebKey{{Key: i.key.Public(), Use: "sig"}}})
		case r.URL.Path != "/token":
			_ = out.Encode(claims{"issuer": "https://" + r.Host, "jwks_uri": "https://" + r.Host + "/keys"})
		case r.Header.Get("Authorization") == "Bearer "+requestToken && r.FormValue("api-version") == "2.0":
			_ = out.Encode(claims{"value": i.sign(r.FormValue("audience"), githubClaims())})
		}
	}, "token.actions.githubusercontent.com", "gitlab.com", "localhost")
	i.runner = strings.Replace(server.URL, "127.0.0.1", "localhost", 1) + "/token?api-version=2.0"
	return i
}

func (i *issuer) sign(audience string, c claims) string {
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.ES256, Key: i.key}, nil)
	harness.Must(i.t, err)
	token, err := jwt.Signed(signer).Claims(map[string]any(claims{"aud": audience, "jti": rand.Text(), "exp": time.Now().Add(5 * time.Minute).Unix()}.with(c))).Serialize()
	harness.Must(i.t, err)
	return token
}

// job prepares a command on a runner that has never had Procura.
func (w team) job(variables []string, command string, args ...string) *exec.Cmd {
	cmd := w.Command(slices.Concat([]string{command, "--server", w.front.URL, "--ca", w.CAFile()}, args)...)
	cmd.Env = slices.Concat(cmd.Env, variables, []string{"PROCURA_HOME=" + filepath.Join(w.T.TempDir(), "new")})
	return cmd
}

func (w team) signIn(token string) (api.JobSession, error) {
	return api.SignInJob.One(w.T.Context(), w.client(""), api.JobProof{Token: api.Secret{Value: secret.New(token)}})
}

func TestAGitHubJobRunsItsAgent(t *testing.T) {
	w := newTeam(t, githubRule)
	runner := []string{"ACTIONS_ID_TOKEN_REQUEST_URL=" + newIssuer(w.World).runner, "ACTIONS_ID_TOKEN_REQUEST_TOKEN=" + requestToken}
	w.Procura("runs")
	result := harness.Finish(w.job(runner, "run", "--fail-on-refusal", "--", "sh", "-c", call+"; "+call+" -d order; env; cat /proc/*/environ; true"))
	check(t, result, 77, "200\n403\n", "mia answers for it", "procura approve", "withheld ACTIONS_ID_TOKEN_REQUEST_TOKEN")
	if strings.Contains(result.Stderr, "--pass ACTIONS") {
		t.Errorf("it advises what it would refuse: %s", result.Stderr)
	}
	if strings.Contains(result.Stdout, "ACTIONS_ID") || strings.Contains(result.Stdout, "procura_job_") || strings.Contains(result.Stdout, "eyJ") {
		t.Errorf("the agent could sign in itself: %s", result.Stdout)
	}
	w.acme.Saw(1)
	var begun []string
	for _, e := range w.Audit("--agent", "bot") {
		if e.Operation == "ci.signin" || e.Operation == "run.start" {
			begun = append(begun, fmt.Sprint(e.Operation, " ", e.User, " ", e.Arguments["repository"], " ", e.Arguments["workflow"], " ", e.Arguments["job"]))
		}
	}
	if want := []string{"ci.signin service:ci/triage acme/api triage.yml 901", "run.start service:ci/triage acme/api triage.yml 901"}; !slices.Equal(begun, want) {
		t.Errorf("the log has %q, want %q", begun, want)
	}
	// The owner's answer holds for the next job.
	w.approve(w.Requests()[0].ID)
	check(t, harness.Finish(w.job(runner, "run", "--", "sh", "-c", call+" -d order")), 0, "200\n")
	check(t, harness.Finish(w.job(runner, "run", "--agent", "other", "--", "true")), 1, "is for the agent bot")
	check(t, harness.Finish(w.job(runner, "run", "--pass", "ACTIONS_ID_TOKEN_REQUEST_TOKEN", "--", "true")), 2, "sign in as this job")
}

func TestAGitLabJobsRunsEndWithItsOwnerAndItsRule(t *testing.T) {
	w := newTeam(t, githubRule+gitlabRule)
	issuer := newIssuer(w.World)
	w.Procura("runs")
	env := func(c claims) harness.Result {
		return harness.Finish(w.job([]string{"PROCURA_ID_TOKEN=" + issuer.sign(w.front.URL, c)}, "env", "--format", "json", "--ttl", "2d"))
	}
	gitlab, github := w.AgentOf(env(gitlabClaims())), w.AgentOf(env(githubClaims()))
	gitlab.Expect(200, "GET", items, "")
	if r := w.runs()[0]; r.Owner != "ada" || !r.Unattended || r.Agent != "other" || time.Until(r.Expires) > 6*time.Hour {
		t.Errorf("the run is %+v", r)
	}
	file := filepath.Join(w.Work, "id-token")
	harness.Must(t, os.WriteFile(file, []byte(issuer.sign(w.front.URL, gitlabClaims())+"\r\n"), 0o600))
	check(t, harness.Finish(w.job(nil, "run", "--id-token-file", "id-token", "--", "sh", "-c", `echo "[$(cat id-token)]"`)), 0, "[]")

	w.Procura("user", "disable", "ada")
	check(t, env(gitlabClaims()), 1, "owner ada is disabled")
	if live := w.runs(); len(live) != 1 || live[0].ID != github.Env["PROCURA_RUN"] {
		t.Errorf("with ada disabled, these are live: %+v", live)
	}
	w.configure("")
	if live := w.runs(); len(live) != 0 {
		t.Errorf("with the rule gone, these are live: %+v", live)
	}
}

func TestOnlyTheNamedWorkflowSignsIn(t *testing.T) {
	w := newTeam(t, githubRule+gitlabRule)
	i := newIssuer(w.World)
	w.Procura("runs")
	on := func(ref, event string) claims {
		return githubClaims().with(claims{"ref": ref, "event_name": event, "workflow_ref": "acme/api/.github/workflows/triage.yml@" + ref})
	}
	const stranger = "no rule under ci"
	for name, c := range map[string]struct {
		claims claims
		said   string
	}{
		"another branch":         {on("refs/heads/main-2", "push"), "ref is"},
		"a tag named like it":    {on("refs/tags/main", "push"), "ref is"},
		"a pull request":         {on("refs/pull/7/merge", "pull_request"), "ref is"},
		"pull_request_target":    {on("refs/heads/main", "pull_request_target"), "not among the events"},
		"workflow_run":           {on("refs/heads/main", "workflow_run"), "not among the events"},
		"a comment":              {on("refs/heads/main", "issue_comment"), "not among the events"},
		"another workflow":       {githubClaims().with(claims{"workflow_ref": "acme/api/.github/workflows/triage.yml@x.yml@refs/heads/main"}), "workflow_ref is"},
		"a name taken over":      {githubClaims().with(claims{"repository_id": "43"}), "repository_id is"},
		"a fork":                 {githubClaims().with(claims{"repository": "acme/api-fork"}), stranger},
		"another issuer":         {githubClaims().with(claims{"iss": "https://gitlab.com"}), stranger},
		"another audience":       {githubClaims().with(claims{"aud": "https://github.com/acme"}), "only audience must be " + w.front.URL},
		"expired":                {githubClaims().with(claims{"exp": time.Now().Add(-time.Hour).Unix()}), "expired"},
		"a merge request":        {gitlabClaims().with(claims{"pipeline_source": "merge_request_event"}), "not among the events"},
		"run in another project": {gitlabClaims().with(claims{"job_project_path": "evil/cli"}), "job_project_path is"},
		"no environment":         {gitlabClaims().with(claims{"environment": nil}), "environment is"},
	} {
		if _, err := w.signIn(i.sign(w.front.URL, c.claims)); err == nil || !strings.Contains(err.Error(), c.said) {
			t.Errorf("%s: %v, want %q", name, err, c.said)
		}
	}
	if _, err := w.signIn((&issuer{t: t, key: newKey(t)}).sign(w.front.URL, githubClaims())); err == nil || !strings.Contains(err.Error(), stranger) {
		t.Errorf("a forged token: %v", err)
	}
	if !slices.ContainsFunc(w.Audit(), func(e audit.Event) bool {
		return e.Decision == audit.Deny && e.Arguments["event"] == "pull_request_target"
	}) {
		t.Error("the log lacks a refused sign-in")
	}
	token := i.sign(w.front.URL, githubClaims())
	_, err := w.signIn(token)
	harness.Must(t, err)
	if _, err := w.signIn(token); err == nil || !strings.Contains(err.Error(), "has been used") {
		t.Errorf("a replay: %v", err)
	}
}

func TestAJobDoesNothingButStartItsAgent(t *testing.T) {
	w := newTeam(t, githubRule+gitlabRule)
	issuer, ctx := newIssuer(w.World), t.Context()
	w.Procura("runs")
	signIn := func() *api.Client {
		session, err := w.signIn(issuer.sign(w.front.URL, gitlabClaims()))
		harness.Must(t, err)
		return w.client(session.Token.Reveal())
	}
	job, next, ada := signIn(), signIn(), w.client(harness.LoginToken("ada"))
	start := func(c *api.Client) *api.RunStarted {
		reply, err := api.StartRun.One(ctx, c, api.RunSpec{Agent: "other", Remote: true, Project: "/home/ada/work"})
		harness.Must(t, err)
		return reply.Started
	}
	if r := start(job); r.Project != "ci:acme/tools/cli" || r.User != "service:ci/release" {
		t.Errorf("the job has chosen its scope: %+v", r.Run)
	}
	second := func(_ any, err error) error { return err }
	for name, err := range map[string]error{
		"another agent":        second(api.StartRun.One(ctx, job, api.RunSpec{Agent: "bot", Remote: true})),
		"an undeclared one":    second(api.StartRun.One(ctx, job, api.RunSpec{Program: "sh", Remote: true})),
		"the queue":            second(api.ListRequests.All(ctx, job, api.None{})),
		"the log":              second(api.ReadAudit.All(ctx, job, api.AuditQuery{})),
		"an approval":          second(api.ApproveRequest.One(ctx, job, api.Approve{ID: "req_any"})),
		"its owner's run":      second(api.FinishRun.One(ctx, job, api.EndRun{ID: start(ada).ID})),
		"another job's run":    second(api.FinishRun.One(ctx, job, api.EndRun{ID: start(next).ID})),
		"another job's tunnel": second(api.DialTunnel(ctx, job, start(next).ID)),
		"below its owner's":    second(api.StartRun.One(ctx, job.Inside(start(ada).Handle.Value), api.RunSpec{Agent: "other", Remote: true})),
	} {
		if !errors.Is(err, api.ErrForbidden) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if _, err := api.StartRun.One(ctx, job, api.RunSpec{Agent: "other", Remote: true, Task: strings.Repeat("a", 64<<10)}); !strings.Contains(fmt.Sprint(err), "limit of 64 KiB") {
		t.Errorf("a large request: %v", err)
	}
	if status, err := api.GetStatus.One(ctx, job, api.None{}); err != nil || status.Home != "" {
		t.Errorf("the job of an admin learns %+v, %v", status, err)
	}
}

func TestJobsAndMembersStartRunsOnlySoFast(t *testing.T) {
	w := newTeam(t, githubRule+"limits: {run: {starts_per_minute: 1}}")
	issuer := newIssuer(w.World)
	w.Procura("runs")
	session, err := w.signIn(issuer.sign(w.front.URL, githubClaims()))
	harness.Must(t, err)
	const savedUp, tries = 5, 20
	for who, token := range map[string]string{"job": session.Token.Reveal(), "mia": harness.LoginToken("mia"), "ada": harness.LoginToken("ada")} {
		started, err := 0, error(nil)
		for ; started < tries && err == nil; started++ {
			_, err = api.StartRun.One(t.Context(), w.client(token), api.RunSpec{Agent: "bot", TTL: time.Hour})
		}
		if limited := err != nil && strings.Contains(err.Error(), "limits.run.starts_per_minute"); limited == (who == "ada") || started <= savedUp {
			t.Errorf("%s: start number %d ended with %v", who, started, err)
		}
	}
}

func TestARepositorysNameDoesNotPassToAStranger(t *testing.T) {
	w := newTeam(t, strings.Replace(githubRule, "repository_id: 42, ", "", 1))
	platform := newIssuer(w.World)
	w.Procura("runs")
	signIn := func(id string) error {
		_, err := w.signIn(platform.sign(w.front.URL, githubClaims().with(claims{"repository_id": id})))
		return err
	}
	harness.Must(t, signIn("42"))
	harness.Contains(t, fmt.Sprint(signIn("666")), `had the ID "42"`, "repository_id")
	harness.Must(t, signIn("42"))
}
