package docs_test

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const awsKeys = "AWS_ACCESS_KEY_ID=AKIAIOSFODNN7EXAMPLE\nAWS_SECRET_ACCESS_KEY=" + realToken + "abcd\n"

var privateKey = sync.OnceValue(func() string {
	key, _ := rsa.GenerateKey(rand.Reader, 2048)
	der, _ := x509.MarshalPKCS8PrivateKey(key)
	return string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der}))
})

// scenes has, for a page, what its reader has beforehand, types and should see. A page with none starts from nothing.
var scenes = map[string]func(*stage){
	"README.md": func(s *stage) {
		testenv.Program(s.t, "gh")
		s.checkout()
		s.claude()
		s.standIn("python3", "exec curl -sS --fail-with-body https://example.org/")
		s.Env = append(s.Env, "GH_TOKEN=ghp_"+realToken)
		project := filepath.Dir(s.write("~/src/some-project/digest.py", ""))
		harness.Must(s.t, exec.Command("sh", "-ec", `git init -q "$0"; git -C "$0" remote add origin https://github.com/acme/app`, project).Run())
		s.shows("procura demo", "audit")
		s.shows("-- claude", welcome)
		s.at("-- claude").after, s.at("gh pr list").after = s.sentToken, s.sentToken
		s.shows("procura ui", "http://127.0.0.1:")
		s.at("procura requests").before = func() { s.Try("run", "--", "curl", "https://example.net/") }
		s.shows("procura requests", "example.net")
		s.values["req_…"] = func() string { return s.Requests()[0].ID }
		s.shows("audit --agent", "api.anthropic.com")
		s.at("digest.py").before = func() { s.follow("researcher") }
		s.shows("digest.py", welcome)
	},
	"CONTRIBUTING.md": func(s *stage) {
		s.write("openapi.yaml", s.testdata("openapi.yaml"))
		s.write("connectors/other.yaml", "")
	},
	"docs/aap.md": func(s *stage) {
		s.checkout()
		s.freePort("8090")
		s.follow("resources")
		s.at("curl").before = func() {
			harness.Eventually(s.t, "the service listens", func() bool {
				return exec.Command("curl", "--noproxy", "*", s.filled("http://127.0.0.1:8090")).Run() == nil
			})
		}
		s.shows("curl", "researcher searched for")
	},
	"docs/agents.md": func(s *stage) {
		s.claude()
		s.write("~/.claude/.credentials.json", `{"claudeAiOauth": {"accessToken": "sk-ant-oat01-`+realToken+`", "refreshToken": "sk-ant-ort01-`+realToken+`", "expiresAt": 4102444800000}}`)
		s.shows("-- claude", welcome)
	},
	"docs/api.md": func(s *stage) {
		s.SeedMembers("ana")
		s.usualState()
		s.Procura("runs")
	},
	"docs/arguments.md": func(s *stage) { s.shows("procura grants", "acme/app", "C024BE91L") },
	"docs/asking.md": func(s *stage) {
		s.declared("nightly")
		s.standIn("python", "exec curl -sS --fail-with-body https://example.org/")
		s.shows("digest.py", welcome)
	},
	"docs/audit-export.md": func(s *stage) {
		s.declared("researcher")
		s.worked()
		// The example's quarter is stretched to hold today.
		s.replace("2027-01-01", "2000-01-01")
		s.replace("2027-04-01", "2200-01-01")
		s.shows("--events", "example.org")
	},
	"docs/audit.md": func(s *stage) {
		s.declared("researcher")
		s.worked()
		s.shows("--follow", "example.net")
		s.at("--follow").staysOpen = true
		s.shows("--run RUN", "example.org")
		s.shows("--csv", "example.org")
		s.shows("runs --all", "researcher")
	},
	"docs/aws.md": func(s *stage) {
		s.write("keys.env", awsKeys)
		s.standIn("aws", `echo '{"Version": 1, "AccessKeyId": "AKIAIOSFODNN7EXAMPLE", "SecretAccessKey": "`+realToken+`abcd"}'`)
	},
	"docs/backends.md": func(s *stage) {
		s.SeedMembers("ana")
		s.Env = append(s.Env, "USER=ana")
		s.declared("digest")
		s.follow("mandate_agents")
		s.shows("curl", `"PROCURA_TOKEN"`)
	},
	"docs/backup.md": func(s *stage) {
		const passphrase = "correct horse battery"
		s.Connect("slack", realToken)
		s.write("~/.secrets/procura", passphrase)
		s.replace("/mnt/safe", s.scratch)
		s.types("backup --passphrase", passphrase, passphrase)
		s.types("procura restore", passphrase)
		s.at("procura restore").before = func() {
			s.Procura("stop")
			s.Env = append(s.Env, "PROCURA_HOME="+filepath.Join(s.scratch, "new"))
		}
		s.shows("procura connections", "slack")
	},
	"docs/configuration.md": (*stage).usualState,
	"docs/connections.md": func(s *stage) {
		s.declared("nightly", "triage")
		s.claude()
		s.write("secret.txt", realToken)
		s.write("token.txt", realToken)
		s.Connect("google-gmail", realToken)
		s.pastesToken("connect slack")
		s.shows("-- claude", welcome)
	},
	"docs/connectors.md": func(s *stage) {
		s.standIn("gh", "echo gho_"+realToken)
		s.write("token.txt", "xoxb-"+realToken)
		s.write("openapi.yaml", s.testdata("openapi.yaml"))
		s.types("connect github", "y")
		s.pastesToken("connect acme --host")
		s.at("connector import").after = func() { s.pastesToken("connect acme") }
		s.shows("procura connections", "github", "slack", "acme")
	},
	"docs/consent.md": func(s *stage) {
		s.declared("researcher")
		s.declare(mapping{"oauth": mapping{"clients": mapping{"app": mapping{
			"agent": "researcher", "public": true, "grants": []string{"authorization_code"}, "redirect_uris": []string{"https://app.acme.test/"},
		}}}})
		s.Owner().Authorize("http://" + s.address() + "/oauth/authorize?response_type=code&client_id=app&scope=slack.chat.write+slack:read" +
			"&code_challenge_method=S256&code_challenge=" + strings.Repeat("A", 43))
		s.replace("con_k3v6q2mdx7ab", harness.List[struct{ ID string }](s.World, "consents")[0].ID)
		s.shows("consents con_", "slack.chat.write")
	},
	"docs/containers.md": func(s *stage) {
		s.declared("worker")
		s.replace("https://procura.example.com", "http://"+s.address())
		s.replace("/procura/ca-bundle.pem", filepath.Join(s.scratch, "ca-bundle.pem"))
	},
	"docs/graphql.md": func(s *stage) {
		s.write("schema.graphql", "type Query {orders: [Order]}\ntype Order {id: ID}")
		s.pastesToken("connect shop")
	},
	"docs/keys.md": func(s *stage) {
		s.Connect("slack", realToken)
		restartWith := func(file string) {
			s.Procura("stop")
			s.Env = append(s.Env, "PROCURA_MASTER_KEY="+strings.TrimSpace(s.content(file)))
		}
		s.at("--key-stdin").before = func() { restartWith(filepath.Join(s.State, "master.key")) }
		s.at("master --finish").before = func() { restartWith(filepath.Join(s.Work, "new.key")) }
		s.at("vault secrets").before = func() { s.vault() }
		s.standIns["vault"] = struct{}{}
	},
	"docs/mcp-import.md": func(s *stage) {
		s.LookupServer("mcp.acme.test")
		s.write("~/.cursor/mcp.json", `{"mcpServers": {"notes": {"url": "https://mcp.acme.test/mcp", "headers": {"Authorization": "Bearer `+realToken+`"}}}}`)
		s.shows("--dry-run", "notes")
	},
	"docs/mcp-stdio.md": func(s *stage) {
		harness.NeedSandbox(s.t)
		testenv.Program(s.t, "jq")
		s.standIn("npx", s.testdata("server.sh"))
		s.write("~/notes/first", "")
		s.follow("mcp_servers")
		s.pastesToken("connect acme")
		s.shows("mcp review", "find_note")
		s.shows("mcp logs", "notes server ready")
	},
	"docs/mcp.md": func(s *stage) {
		s.LookupServer("mcp.acme.test")
		s.shows("mcp add", "lookup")
		s.shows("mcp list", "/mcp/acme")
	},
	"docs/minting.md": func(s *stage) {
		account, err := json.Marshal(mapping{"type": "service_account", "project_id": "acme", "client_email": "bot@acme.iam.gserviceaccount.com",
			"private_key": privateKey(), "token_uri": "https://oauth2.googleapis.com/token"})
		harness.Must(s.t, err)
		s.declare(mapping{"connectors": background(s.t)["connectors"]})
		s.write("key.json", string(account))
		s.write("app.pem", privateKey())
		s.write("secret.txt", realToken)
		s.write("keys.env", awsKeys)
	},
	"docs/network.md": func(s *stage) {
		s.claude()
		s.freePort("3000")
		s.freePort("5432")
		s.values["RUN"] = sync.OnceValue(func() string {
			output, _ := s.start(s.Command("run", "--", "sh", "-c", `echo "$PROCURA_RUN" started; exec sleep 300`), nil)
			harness.Eventually(s.t, "a run starts", func() bool { return strings.Contains(output(), " started\n") })
			before, _, _ := strings.Cut(output(), " started\n")
			return before[strings.LastIndexByte(before, '\n')+1:]
		})
		s.shows("run --publish", welcome)
		s.shows("audit --run", "run.start")
	},
	"docs/oauth-clients.md": func(s *stage) {
		s.declared("researcher")
		s.follow("nightly")
		s.shows("curl", `"access_token"`)
	},
	"docs/oauth.md": func(s *stage) {
		s.declared("researcher")
		s.Connect("github", realToken)
		s.shows("curl", welcome)
		s.at("curl").after = s.sentToken
	},
	"docs/operations.md": func(s *stage) {
		s.shows("/readyz", "ok")
		s.shows("procura metrics", "procura_ready 1")
	},
	"docs/packages.md": func(s *stage) { s.pastesToken("connect corp-npm") },
	"docs/policy.md": func(s *stage) {
		s.declared("researcher")
		s.values["ID"] = s.request(s.worked())
		s.shows("policy check", "chat:write")
		s.shows("policy suggest", `hosts: ["example.org"]`)
	},
	"docs/remote-skills.md": func(s *stage) {
		provider := harness.New(s.t)
		provider.Upstream(func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, "Buenos días") }, "translator.acme.test")
		provider.Configure(`public_url: https://skills.acme.test
skills: {translate: {access: restricted, inputs: [{name: text}, {name: to}], backend: {url: "https://translator.acme.test"}}}`)
		s.write("key.txt", provider.Procura("skill", "key", "create", "reader").Stdout)
		s.Upstream(httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: provider.Status().Listeners.HTTP}).ServeHTTP, "skills.acme.test")
		s.shows("skill discover", "translate")
		s.shows("skill invoke", "Buenos días")
	},
	"docs/remote.md": func(s *stage) {
		s.SeedMembers("ana", "ben")
		front := s.Front()
		s.claude()
		s.declared("coder")
		s.declare(mapping{"public_url": front.URL})
		s.Connect("anthropic", realToken, "--shared", "--agent", "coder")
		front.Aim()
		broker := s.Env
		s.t.Cleanup(func() { s.Env = broker })
		s.Env = append(s.CommandAs("ben", front.URL).Env, "SSL_CERT_FILE="+s.CAFile())
		s.replace("https://procura.example.com", front.URL)
		s.shows("-- claude", welcome)
		s.at("-- claude").after = s.sentToken
	},
	"docs/sandbox.md": func(s *stage) {
		s.claude()
		s.standIn("codex", `echo "reviewed in $PROCURA_RUN"`)
		s.write("~/docs/guide", "")
		s.write("../sibling/file", "")
		s.freePort("3000")
		s.freePort("5432")
		s.declared("reviewer")
		s.replace("run --agent reviewer", "run -- procura run --agent reviewer")
		s.shows("-- claude", welcome)
		s.shows("-- codex", "reviewed in run_")
	},
	"docs/skills.md": func(s *stage) {
		s.follow("summarize")
		s.shows("curl", `"status":"completed"`, welcome)
		s.shows("skill executions", "summarize")
	},
	"docs/stores.md": func(s *stage) {
		server := s.vault()
		server.Post("secret/data/slack", `{"data": {"token": %q}}`, realToken)
		server.Post("secret/data/github-app", `{"data": {"key": %q}}`, privateKey())
		s.write("vault-token.txt", vaultToken)
		s.replace("/run/secrets/slack", s.write("~/.secrets/slack", realToken))
		s.standIn("op", "echo "+realToken)
	},
	"docs/teams.md": func(s *stage) {
		s.SeedMembers("ana", "ben")
		s.declared("nightly")
		s.replace("USER", "ben")
		s.pastesToken("connect slack")
		s.shows("user list", "ben")
	},
}

const vaultToken = "token-of-the-reader"

// vault starts a real one, to which the reader is logged in.
func (s *stage) vault() harness.Vault {
	server := s.Vault()
	server.Post("auth/token/create", `{"id": %q}`, vaultToken)
	s.Env = append(s.Env, "VAULT_ADDR="+server.URL, "VAULT_TOKEN="+vaultToken)
	return server
}
