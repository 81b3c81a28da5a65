package oauthclient

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/testenv"
)

const issuer = "https://broker.test"

func compile(t testing.TB, clients string, files map[string]string) (Settings, error) {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		testenv.Must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	file, err := config.Parse(filepath.Join(dir, "procura.yaml"), []byte("agents: {bot: {}}\noauth:\n  clients:\n    "+clients))
	if err != nil {
		return Settings{}, err
	}
	variables := map[string]string{"LONG": longSecret, "SHORT": "hunter2"}
	return Compile(file, Site{Issuer: issuer, Owner: "owner", Getenv: func(name string) string { return variables[name] }})
}

const (
	longSecret = "0123456789+abcdef/0123456789%abcdef="
	service    = "agent: bot, grants: [client_credentials]"
)

func TestABadDeclarationNamesItsLineAndCure(t *testing.T) {
	files := map[string]string{"short": "hunter2\n", "shared.json": `{"keys":[{"kty":"oct","k":"c2VjcmV0"}]}`, "none.json": `{"keys":[]}`}
	for declared, want := range map[string]string{
		"a: {grants: [client_credentials]}":                                               "agent is missing",
		"a: {agent: bit, grants: [client_credentials]}":                                   `"bot"`,
		"a: {mandate_agents: [nobody]}":                                                   `no agent "nobody"`,
		"a: {agent: bot}":                                                                 "grants is missing",
		"a: {agent: bot, grants: [password]}":                                             "is not a grant",
		"a: {agent: bot, grants: [authorization_code]}":                                   "redirect URIs",
		"a: {agent: bot, grants: [authorization_code], redirect_uris: [http://a.test/b]}": "use https://",
		"a: {" + service + ", public: true}":                                              "anyone can speak",
		"a: {mandate_agents: [bot], public: true}":                                        "anyone can speak",
		"a: {" + service + ", audiences: [notes]}":                                        "is not an audience",
		"a: {" + service + ", secret_file: short}":                                        "32 or more",
		"a: {" + service + ", secret_file: missing}":                                      "cannot read",
		"a: {" + service + ", secret_env: SHORT}":                                         "32 or more",
		"a: {" + service + ", secret_env: UNSET}":                                         "no such variable",
		"a: {" + service + ", secret: hunter2}":                                           "unknown",
		"a: {" + service + ", secret_env: LONG, jwks_uri: https://a.test/k}":              "keep one",
		"a: {" + service + ", jwks_uri: http://a.test/k}":                                 "https://",
		"a: {" + service + ", jwks_file: shared.json}":                                    "only public keys",
		"a: {" + service + ", jwks_file: none.json}":                                      "needs 1 to 32 keys",
		"a: {" + service + ", spiffe: {id: spiffe://a.test, bundle_file: none.json}}":     "whole SPIFFE ID",
		"a: {" + service + ", spiffe: {id: spiffe://a.test/w}}":                           "either as a file or as a URI",
		"dyn_a: {" + service + "}":                                                        "does not begin with dyn_",
		`"https://a.test/c": {` + service + "}":                                           "letters, digits",
	} {
		_, err := compile(t, declared, files)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "procura.yaml:4") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %q", declared, err, want)
		}
	}
}

func TestAWorkloadMustNameItsOwner(t *testing.T) {
	const github, other = "issuer: https://token.actions.githubusercontent.com", "issuer: https://platform.test"
	for workload, accepted := range map[string]bool{
		github + `, subject: "repo:acme/api:ref:refs/heads/main"`: true, github + `, subject: "repo:acme/api:*"`: true, github + `, subject: "repo:acme/*"`: true,
		github + `, claims: {repository_id: 42}`: true, other + `, subject: "system:serviceaccount:jobs:*"`: true, other + `, subject: "1234567890"`: true,
		github + `, subject: "repo:acme@7/api@42:*"`: true, github + `, subject: "repository_owner_id:7:*"`: true, other + `, claims: {job_project_id: 42}`: true,

		github + `, subject: "repository_visibility:private"`: false, github + `, subject: "repo_property_team:agents:*"`: false,
		`issuer: https://token.actions.acme.ghe.com, subject: "environment:production"`:    false,
		`issuer: https://git.acme.test/_services/token, subject: "environment:production"`: false,

		github: false, github + `, audience: secret-word`: false, github + `, subject: "*"`: false, github + `, subject: "repo:*"`: false,
		github + `, subject: "repo:acme*"`: false, github + `, subject: "repo:*:ref:refs/heads/main"`: false, github + `, subject: "environment:production"`: false,
		github + `, claims: {ref: refs/heads/main}`: false, github + `, claims: {repository_owner: "acme*"}`: false, github + `, claims: {repository: ""}`: false,
		github + `, subject: "repo:acme/api:*", claims: {sub: "*"}`: false,
		other + `, subject: "system:serviceaccount:*"`:              false, other + `, subject: "project_path:*"`: false, `issuer: http://platform.test, subject: a`: false,
	} {
		if _, err := compile(t, "a: {"+service+", workload: {"+workload+"}}", nil); (err == nil) != accepted {
			t.Errorf("%s: %v", workload, err)
		}
	}
}
