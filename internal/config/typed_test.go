package config

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/procura-broker/procura/internal/testenv"
)

func wide(text string, order unicode.Endianness) string {
	saved, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return saved
}

const (
	bot   = "agents:\n  bot:\n    "
	skill = "skills:\n  s:\n    backend: {url: 'https://a.test'}\n    "
)

func TestValuesAreReadAsTheyAreMeant(t *testing.T) {
	for _, c := range []struct {
		file  string
		value func(*Config) any
		typed map[string]string
	}{
		{bot + "sandbox: {publish: [%s]}", func(c *Config) any { return c.Agents["bot"].Sandbox.Publish[0] },
			map[string]string{"0443": "443", `"3000"`: "3000", "8_080": "8080", "80.0": "80"}},
		{bot + "constraints: {max_requests_per_day: %s}", func(c *Config) any { return c.Agents["bot"].Constraints.MaxRequestsPerDay },
			map[string]string{"10_000": "10000", "'010'": "10"}},
		{bot + "constraints: {require_encryption: %s}", func(c *Config) any { return *c.Agents["bot"].Constraints.RequireEncryption },
			map[string]string{`"true"`: "true", "Yes": "true", "ON": "true", "'False'": "false", "oFF": "false", "no": "false"}},
		{bot + "constraints: {max_request_size: %s}", func(c *Config) any { return c.Agents["bot"].Constraints.MaxRequestSize },
			map[string]string{"1.5 MB": "1500000", "0.5gib": "536870912", "2Mi": "2097152", "1_024": "1024"}},
		{bot + "constraints: {time_window: {start: %s, end: 2040-01-01T00:00:00Z}}", func(c *Config) any { return c.Agents["bot"].Constraints.TimeWindow.Start.UTC().Format(time.DateTime) },
			map[string]string{"2030-01-31 09:00 UTC": "2030-01-31 09:00:00", "2030-01-31T09:00+01:00": "2030-01-31 08:00:00", "2030-01-31t09:00:30.5z": "2030-01-31 09:00:30"}},
		{"mcp_servers: {a: {command: [a], idle: %s}}", func(c *Config) any { return c.MCPServers["a"].Idle }, map[string]string{"10 min": "10m0s", "90s": "1m30s", "1d": "24h0m0s"}},
		{"connectors: {a: {bases: ['https://a.test'], auth: {type: Bearer}, permissions: {p: {effect: %s, routes: [GET /]}}}}",
			func(c *Config) any {
				return c.Connectors["a"].Auth[0].Type + " " + string(c.Connectors["a"].Permissions["p"].Effect)
			}, map[string]string{"WRITE": "bearer write"}},
		{"sign_in: {issuer: 'https://a.test', client_id: a, roles: {Eng: %s}}", func(c *Config) any { return c.SignIn.Roles }, map[string]string{"Admin": "map[Eng:admin]"}},
		{"oauth: {tokens: {algorithm: %s}}", func(c *Config) any { return c.OAuth.Tokens.Algorithm }, map[string]string{"es256": "ES256", "EDDSA": "EdDSA"}},
		{"ci: {job: {platform: %s}}", func(c *Config) any { return c.CI["job"].Platform }, map[string]string{"GitHub": "github"}},
		{skill + "auth: %s", func(c *Config) any { return c.Skills["s"].Auth }, map[string]string{"OAuth2": "oauth2", "API_KEY": "api_key"}},
		{skill + "inputs: [{name: a, default: %s}]", func(c *Config) any { return string(c.Skills["s"].Inputs[0].Default) }, map[string]string{
			"01234": `"01234"`, "0089": `"0089"`, "1712345678.000100": "1712345678.000100", "12345678901234567890123": "12345678901234567890123",
			"2030-01-31": `"2030-01-31"`, "'7'": `"7"`, ".5": "0.5", "True": "true", "{a: [1.10, no], b: }": `{"a":[1.10,"no"],"b":null}`,
		}},
	} {
		for typed, want := range c.typed {
			file := fmt.Sprintf(c.file, typed)
			if got := fmt.Sprint(c.value(mustRead(t, file))); got != want {
				t.Errorf("%q gives %s, want %s", file, got, want)
			}
		}
	}
}

func TestWhatCouldBeMisreadIsRefused(t *testing.T) {
	const github = bot + "permission_policies: {github: {}}\n    arguments:\n      github:\n        repository: "
	const routes = "connectors: {a: {bases: ['https://a.test'], auth: {type: bearer}, permissions: {p: {effect: read, routes: "
	for text, want := range map[string]string{
		"limits:\n  run:\n    calls: 1.000":                     ":3: limits.run.calls: write a whole number, with no point or comma",
		bot + "constraints:\n      max_requests_per_day: 1,000": ":4: agents.bot.constraints.max_requests_per_day: write a whole number of 1 or more, with no point or comma",
		bot + "constraints: {max_request_size: 1.500MB}":        "a number such as 1.5",
		bot + "constraints: {max_request_size: 2M}":             "kB, MB, GB",
		bot + "constraints: {time_window: {end: 2030-01-31}}":   "is not a time with its zone",
		bot + "sandbox: {publish: [70000]}":                     "from 0 to 65535",
		github + "“acme/app”":                                   ":6: YAML takes typographic quotes for part of the value",
		github + "acme/app, acme/web":                           "write several as a list, such as [acme/app, acme/web]",
		routes + "['GET /items/:id']}}}}":                       "write a parameter as {id}",
		routes + "['GET /items/<id>']}}}}":                      "write a parameter as {id}",
		"sign_in:\n  client_secret: ${OIDC_SECRET}":             ":2: sign_in.client_secret: variables such as ${NAME} are not replaced",
		"database: postgres://u:${PASSWORD:-x}@db/procura":      ":1: database: variables such as",
		"telemetry: {metrics_token: $TOKEN}":                    "variables such as",
		"agents: {}\n# caf\xe9":                                 ":2: this is not UTF-8 text",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
	if got := mustRead(t, "telemetry: {metrics_token: pa$$w0rd$X}").Telemetry.MetricsToken.Reveal(); got != "pa$$w0rd$X" {
		t.Errorf("a token with dollar signs became %q", got)
	}
}

func TestFilesBesideItAreReadHoweverTheyWereSaved(t *testing.T) {
	folder := t.TempDir()
	testenv.Must(t, os.Mkdir(filepath.Join(folder, "connectors"), 0o700))
	for name, content := range map[string]string{
		"procura.yaml":         "sign_in: {issuer: 'https://a.test', client_id: a, client_secret_file: oidc, roles: {eng: admin}}\nnotifications: {slack: {token_file: slack, channel: C1}}",
		"oidc":                 "\ufeffthe-secret\r\n",
		"slack":                wide("xoxb-1234567890\r\n", unicode.LittleEndian),
		"connectors/acme.YAML": wide("title: Café\r\nbases: [https://a.test]\r\n", unicode.LittleEndian),
	} {
		testenv.Must(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	c, err := Load(filepath.Join(folder, "procura.yaml"))
	testenv.Must(t, err)
	if got := fmt.Sprintln(c.SignIn.ClientSecret.Reveal(), c.Notifications.Slack.Token.Reveal(), c.Connectors["acme"].Title); got != "the-secret xoxb-1234567890 Café\n" {
		t.Errorf("got %q", got)
	}
}

func TestAMisnamedFileIsNotTakenForNone(t *testing.T) {
	for _, name := range []string{"procura.yml", "procura.yaml.txt"} {
		folder := t.TempDir()
		path := filepath.Join(folder, "procura.yaml")
		before := StampOfAll(path)
		testenv.Must(t, os.WriteFile(filepath.Join(folder, name), []byte("agents: {}"), 0o600))
		if _, err := Load(path); StampOfAll(path) == before || err == nil || !strings.Contains(err.Error(), name+" would not be read; rename it to procura.yaml") {
			t.Errorf("%s gives %v", name, err)
		}
		testenv.Must(t, os.WriteFile(path, nil, 0o600))
		_, err := Load(path)
		testenv.Must(t, err)
	}
}

func TestASecretInThePlaceOfItsFileIsNotShown(t *testing.T) {
	const slipped = "the-secret-itself"
	for _, text := range []string{
		"sign_in: {issuer: 'https://a.test', client_id: a, roles: {eng: admin}, client_secret_file: " + slipped + "}",
		"telemetry: {metrics_token_file: " + slipped + "}",
		"notifications: {slack: {channel: C1, token_file: " + slipped + "}}",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), "_file: cannot read this file") || strings.Contains(err.Error(), slipped) {
			t.Errorf("%s: %v", text, err)
		}
	}
}
