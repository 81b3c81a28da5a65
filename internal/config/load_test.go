package config

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/testenv"
)

func read(text string) (*Config, error) {
	c, err := Parse("/state/procura.yaml", []byte(text))
	if err == nil {
		_, err = c.Policy(Stored{})
	}
	return c, err
}

func mustRead(t testing.TB, text string) *Config {
	t.Helper()
	c, err := read(text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestReadsAFileHoweverItWasSaved(t *testing.T) {
	content, err := os.ReadFile("testdata/procura.yaml")
	testenv.Must(t, err)
	sample := string(content)
	for name, text := range map[string]string{
		"as it is":         sample,
		"from Windows":     "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"from PowerShell":  wide(strings.ReplaceAll(sample, "\n", "\r\n"), unicode.LittleEndian),
		"big-endian":       wide(sample, unicode.BigEndian),
		"old line ends":    strings.ReplaceAll(sample, "\n", "\r"),
		"no last newline":  strings.TrimSpace(sample),
		"trailing blanks":  strings.ReplaceAll(sample, "\n", " \t\n"),
		"document markers": "%YAML 1.1\n---\n" + sample + "...\n---\n",
		"keys unquoted":    strings.ReplaceAll(sample, `"chat:write"`, "chat:write"),
		"a folded URL":     strings.Replace(sample, "database: ", "database: >\n  ", 1),
		"time in words":    strings.Replace(sample, "40s", "40 seconds", 1),
	} {
		t.Run(name, func(t *testing.T) {
			c := mustRead(t, text)
			acme := c.Connectors["acme"]
			got := fmt.Sprintln([]string{c.Listen.HTTP, c.Listen.Proxy}, c.Database.Reveal(), c.Egress.Proxy.Reveal(), c.Egress.NoProxy, c.Egress.CA, c.Upstreams, time.Duration(c.Approvals.Hold),
				acme.Title, acme.Auth[0].Env, acme.Permissions["items:write"].Routes[1].Route, c.Agents["researcher"].Hosts, c.Agents["researcher"].Permissions, c.Agents["nightly"].Tunnels)
			const want = "[127.0.0.1:7420 127.0.0.1:7421] postgres://procura:hunter2@db.acme.test:5432/procura?sslmode=verify-full " +
				"http://alice:hunter2@proxy.acme.test:3128 [.acme.test 10.0.0.0/8] /etc/acme/proxy.pem map[api.acme.test:{127.0.0.1:8443 /etc/acme/ca.pem <nil>}] 40s " +
				"Acme Café [ACME_TOKEN] PUT /items/{id} [example.org *.wikipedia.org] map[acme:map[] slack:map[admin.analytics:read:never chat:write:allow]] [db.acme.test:5432]\n"
			if got != want {
				t.Errorf("got  %swant %s", got, want)
			}
		})
	}
}

func TestEmptyFilesGiveTheDefaults(t *testing.T) {
	for _, text := range []string{"", "# only a comment", "---\n# c\n...\n", "null", "{}", "listen:\napprovals:\n  hold:\nagents:\n"} {
		c := mustRead(t, text)
		if c.Listen != (Listen{HTTP: "127.0.0.1:7410", Proxy: "127.0.0.1:7411"}) || time.Duration(c.Approvals.Hold) != 25*time.Second || !c.Database.IsZero() || len(c.Agents) > 0 {
			t.Errorf("%q gives %+v", text, c)
		}
	}
	if hold := mustRead(t, "approvals: {hold: 0}").Approvals.Hold; hold != 0 {
		t.Errorf("a hold of 0 became %d", hold)
	}
}

func TestAgentsAreReadAsWritten(t *testing.T) {
	type verdicts = map[string]map[string]policy.Verdict
	const anchors = "x-loose: &loose {chat:write: allow, read: ask}\nx-a: &a {hosts: [a.org]}\nx-b: &b {hosts: [b.org], permission_policies: {slack: }}\n"
	onA := policy.Agent{Hosts: []origin.Pattern{{Host: "a.org"}}, Permissions: verdicts{"slack": nil}}
	strict := policy.Agent{Permissions: verdicts{"slack": {"chat:write": policy.Never, "read": policy.Ask}}}
	for agents, want := range map[string]map[string]policy.Agent{
		"{007: , 1.10: , true: , null: }":                                        {"007": {}, "1.10": {}, "true": {}, "null": {}},
		"{bot: {<<: [*a, *b]}}":                                                  {"bot": onA},
		"{bot: {<<: *b, hosts: [a.org]}}":                                        {"bot": onA},
		"{bot: &bot {<<: [*a, *b]}, twin: *bot, heir: {<<: *bot}}":               {"bot": onA, "twin": onA, "heir": onA},
		"{bot: {permission_policies: {slack: {<<: *loose, chat:write: never}}}}": {"bot": strict},
		"{bot: {permission_policies: {slack: {chat:write: never, <<: *loose}}}}": {"bot": strict},
	} {
		if got := mustRead(t, anchors+"agents: "+agents).Agents; !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %v, want %v", agents, got, want)
		}
	}
}

func TestErrorsNameLineCauseAndCure(t *testing.T) {
	const slack = "agents:\n  bot:\n    permission_policies:\n      slack:\n        "
	bomb := []byte("x-0: &a0 [a, a]\n")
	for i := range 40 {
		bomb = fmt.Appendf(bomb, "x-%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for text, want := range map[string]string{
		"\nagnets: {}":                          `:2: unknown key "agnets"; did you mean "agents"?`,
		"agents:\n  bot:\n    host: []":         `:3: agents.bot: unknown key "host"; did you mean "hosts"?`,
		"agents:\n  bot:\n    ca: x":            `:3: agents.bot: unknown key "ca"; check its indentation, since the keys here are after_untrusted_read, arguments, `,
		"connectors:\n  a:\n    auth: {typ: }":  `:3: connectors.a.auth: unknown key "typ"; did you mean "type"?`,
		"connectors:\n  a:\n    anonymous: 2":   ":3: connectors.a.anonymous: write true or false",
		slack + "chat:wirte: allow":             `:5: agents.bot.permission_policies.slack.chat:wirte: slack has no permission "chat:wirte"; did you mean "chat:write"?`,
		slack + "chat:write: alow":              `:5: agents.bot.permission_policies.slack.chat:write: "alow" is not a verdict`,
		slack + "chat:write:":                   `:5: agents.bot.permission_policies.slack.chat:write: "" is not a verdict`,
		slack + "chat:write:never":              ":5: agents.bot.permission_policies.slack: keys are needed here",
		slack + "*: never":                      "needs quotes",
		"agents:\n  bot:\n    hosts: a.org":     ":3: agents.bot.hosts: a list is needed here",
		"agents: {bot: {hosts: [*.a.org]}}":     `needs quotes, as in "*.example.org"`,
		"agents: {bot: {hosts: [a.org,\n ~]}}":  ":2: agents.bot.hosts: this item of the list is empty",
		"agents: {b: {hosts: [\n http://a]}}":   `:2: agents.b.hosts: "http://a" is a URL`,
		"agents:\n  a: {}\n  'a': {}":           `:3: the key "a" is also on line 2`,
		"agents:\n\tbot: {}":                    ":2: found character that cannot start any token; indent with spaces",
		"listen:\n  http:\u00a0a:1\n  proxy: b": "replace the no-break spaces",
		"```yaml\nagents:\n```":                 "remove the Markdown fences",
		"agents: {}\n---\nagents: {}":           ":2: a second YAML document starts here",
		"agents: &a {b: *a}":                    ":1: this alias is inside the value that it stands for",
		"agents: {<<: 1}":                       ":1: << takes the alias of a mapping",
		string(bomb):                            "more than the limit of 2,000,000 values",
		"database: !env URL":                    ":1: YAML tags such as !env are not supported",
		"database: mysql://db":                  ":1: database: write a postgres:// URL",
		"approvals:\n  hold: 30":                ":2: approvals.hold: cannot read \"30\" as a duration: it needs a number and a unit",
		"approvals:\n  hold: -1s":               ":2: approvals.hold: ",
		"listen:\n  http: 8080":                 `:2: listen.http: "8080" is not an address`,
		"listen:\n  proxy: localhost:99999":     `:2: listen.proxy: "localhost:99999" is not an address`,
		"listen:\n  http: 127.0.0.1:7411":       ":1: listen: http and proxy are both 127.0.0.1:7411",
		"upstreams:\n  A.test:\n  a.test:":      `:3: upstreams.a.test: this is the same host as "A.test"`,
		"a\x00:\x00":                            "is not UTF-8 text",
	} {
		if _, err := read(text); err == nil || !strings.HasPrefix(err.Error(), "/state/procura.yaml") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
}

func TestErrorsNeverShowAPassword(t *testing.T) {
	for _, text := range []string{
		`database: "URL`, "database:URL", "database: {URL}", "database: [URL]", "database: URL\ndatabase: URL", "URL: x", "databse: URL",
		"listen:\n  http: 127.0.0.1:1\n    URL", "upstreams:\n  URL:", "agents: {bot: {hosts: [URL]}}", "agents:\n  URL:", "approvals: {hold: URL}",
		"egress: {proxy: http://u:x,hunter2@h}", "database: host=db password=hunter2", "password=hunter2: x",
	} {
		if _, err := read(strings.ReplaceAll(text, "URL", "postgres://u:hunter2@db/procura")); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestPathsStartAtTheFilesFolder(t *testing.T) {
	if got := mustRead(t, "egress: {ca: certs/ca.pem}").Egress.CA; got != "/state/certs/ca.pem" {
		t.Errorf("got %s", got)
	}
}

func TestABrokenLinkIsNotAMissingFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "procura.yaml")
	_, err := Load(path)
	testenv.Must(t, err)
	testenv.Must(t, os.Symlink("dotfiles/procura.yaml", path))
	if _, err := Load(path); err == nil || !strings.Contains(err.Error(), "is a link to dotfiles/procura.yaml, which is missing") {
		t.Errorf("got %v", err)
	}
}

func TestStampSeesAReplacementOfTheSameSizeAndTime(t *testing.T) {
	old, next := filepath.Join(t.TempDir(), "old"), filepath.Join(t.TempDir(), "next")
	for path, text := range map[string]string{old: "allow", next: "never"} {
		testenv.Must(t, os.WriteFile(path, []byte(text), 0o600))
		testenv.Must(t, os.Chtimes(path, time.Unix(1, 0), time.Unix(1, 0)))
	}
	before := StampOf(old)
	testenv.Must(t, os.Rename(next, old))
	if StampOf(old) == before {
		t.Error("the stamp is the same")
	}
}

func BenchmarkTenThousandAgents(b *testing.B) {
	var text strings.Builder
	text.WriteString("agents:\n")
	for i := range 10_000 {
		fmt.Fprintf(&text, "  a%d:\n    hosts: [h%[1]d.example.org]\n    permission_policies:\n      slack: {chat:write: allow}\n      github:\n        write: ask\n", i)
	}
	for b.Loop() {
		mustRead(b, text.String())
	}
}
