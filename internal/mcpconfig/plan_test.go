package mcpconfig

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// outcome is the plan of a file's first entry with its secrets, or why there is none.
func outcome(t *testing.T, name, content string) string {
	t.Helper()
	home, _ := filepath.EvalSymlinks(t.TempDir())
	for file, text := range map[string]string{"p/.env": "\ufeffBRAVE_API_KEY=s3cret\r\nMODE=\"a b\"\r\n", "key": "\xff\xfes\x003\x00c\x00r\x00e\x00t\x00\r\x00\n\x00", "srv/package.json": "", "srv/dist/a.js": "", "notes/a": ""} {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(home, file)), 0o700); err != nil || os.WriteFile(filepath.Join(home, file), []byte(text), 0o600) != nil {
			t.Fatal(err)
		}
	}
	f, err := Parse(filepath.Join(home, name), []byte(content), Client{})
	if err != nil {
		return strings.ReplaceAll(err.Error(), home, "~")
	}
	plan, err := f.Plan(f.Entries[0], Setting{
		Home: home, Dir: home + "/p", Getenv: func(name string) string { return map[string]string{"MY_KEY": "s3cret", "REGION": "eu"}[name] },
		Connectors: map[string]string{"BRAVE_API_KEY": "brave", "GITHUB_TOKEN": "github", "NOTION_TOKEN": "notion"},
		Input:      func(id, _ string) string { return map[string]string{"k": "s3cret"}[id] },
	})
	server, _ := json.Marshal(plan.Server)
	got := string(server)
	if err != nil {
		got = err.Error()
	}
	rewritten, _, _ := f.Rewrite(nil)
	if shown := got + string(rewritten); strings.Contains(shown, "s3cret") || err == nil && strings.Contains(plan.Describe(), "s3cret") {
		t.Errorf("a secret is in %s", shown)
	}
	for _, key := range plan.Keys {
		got += fmt.Sprintf(" %s:%s", key.Connector, key.Value.Reveal())
	}
	return strings.ReplaceAll(strings.ReplaceAll(got, `"`, ""), home, "~")
}

func TestEntriesOfEachClient(t *testing.T) {
	one := func(entry string) string { return `{"mcpServers": {"a": {` + entry + `}}}` }
	const url, bearer = `"url": "https://a.test/mcp"`, "{url:https://a.test/mcp,auth:[{type:bearer}]} :s3cret"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(one(url))
	for _, c := range [][3]string{
		{"a.json", wide, "{url:https://a.test/mcp}"},
		{"a.json", one(url + `, "headers": {"authorization": "Bearer ${MY_KEY}"}`), bearer},
		{"a.json", one(`"url": "https://${HOST:-a.test}/mcp?r=${REGION}&api_key=s3cret"`), "mcp?r=eu,auth:[{type:query,name:api_key}]} :s3cret"},
		{"a.json", one(`"url": "https://me:s3cret@a.test/mcp"`), "{url:https://a.test/mcp,auth:[{type:basic,username:me}]} :s3cret"},
		{"a.json", one(url + `, "headers": {"X-Odd": "s3cret0123456789abcdef"}`), "name:X-Odd"},
		{"a.json", one(url + `, "oauth": {"clientId": "c"}`), "client_id:c"},
		{"a.json", one(`"command": "npx", "args": ["-y", "mcp-remote@latest", "https://a.test/mcp", "3334", "--header", "Authorization:${AUTH}"], "env": {"AUTH": "Bearer s3cret"}`), bearer},
		{"a.json", one(`"command": "npx -y pkg", "env": {"BRAVE_API_KEY": "s3cret", "PORT": 80}`), "{command:[npx,-y,pkg],env:{BRAVE_API_KEY:${BRAVE_API_KEY},PORT:80}} brave:s3cret"},
		{"a.json", one(`"command": "x", "env": {"T": "${GITHUB_TOKEN}"}`), "env:{T:${GITHUB_TOKEN}}} github:"},
		{"a.json", one(`"command": "x", "env": {"H": "{\"Authorization\": \"Bearer ntn_s3cret0123456789\"}"}`), "Bearer ${NOTION_TOKEN}\\}}} notion:ntn_s3cret"},
		{"a.json", one(`"command": "node", "args": ["${userHome}/srv/dist/a.js", "~/notes"]`), "read:[~/srv],write:[~/notes]"},
		{"a.json", `{"projects": {"/p": {"mcpServers": {"a": {"command": "./x"}}}}}`, "{command:[/p/x],dir:/p}"},
		{"p/.vscode/mcp.json", `{"servers": {"a": {"command": "x", "envFile": "${workspaceFolder}/.env"}}}`, "MODE:a b},dir:~/p} brave:s3cret"},
		{"a.json", `{"mcp": {"inputs": [{"id": "k", "password": true}], "servers": {"a": {` + url + `, "headers": {"Authorization": "Bearer ${input:k}"}}}}}`, bearer},
		{"a.json", one(`"httpUrl": "https://a.test/mcp", "headers": {"Authorization": "Bearer $MY_KEY"}`), bearer},
		{"a.json", `{"mcp": {"a": {"type": "remote", ` + url + `, "headers": {"Authorization": "Bearer {file:./key}"}}}}`, bearer},
		{"a.json", `{"mcp": {"a": {"type": "local", "command": ["x", "y"], "environment": {"R": "{env:REGION}"}}}}`, "{command:[x,y],env:{R:eu}}"},
		{"a.toml", "[mcp_servers.a]\nurl = 'https://a.test/mcp'\nbearer_token_env_var = 'MY_KEY'", bearer},
		{"a.toml", "[mcp_servers.a]\nurl = 'https://a.test/mcp'\nenv_http_headers = {X-K = 'MY_KEY'}", "name:X-K,value:{secret}}]} :s3cret"},
		{"a.toml", "[mcp_servers.a]\ncommand = 'x'\nenv_vars = ['REGION', 'UNSET']", "env:{REGION:eu}}"},
		{"p/.mcp.json", one(`"command": "x", "cwd": "sub", "args": ["~/p/.env"]`), "{command:[x,~/p/.env],dir:~/p/sub,write:[~/p]}"},

		{"a.json", one(`"command": "x", "env": {"DB_PW": "s3cret"}`), "--pass DB_PW"},
		{"a.json", one(`"command": "x", "args": ["--config", "{\"apiKey\": \"s3cret\"}"]`), "--pass config"},
		{"a.json", one(`"command": "x", "args": ["--header", "X-Auth-Token: s3cret"]`), "--pass header"},
		{"a.toml", "[mcp_servers.a]\ncommand = 'x'\nenabled = false", "disabled"},
		{"a.json", `{"projects": {"/p": {"disabledMcpServers": ["a"], "mcpServers": {"a": {"command": "x"}}}}}`, "disabled"},
		{"a.json", one(`"url": "https://a.test/sse"`), "HTTP+SSE"},
		{"a.json", one(`"url": "https://a.test/s/s3cret0123456789abcdef/mcp"`), "path of its url"},
		{"a.json", one(url + `, "headers": {"X-Api-Key": "s3cret", "X-Secret": "s3cret"}`), "two secrets"},
		{"a.json", one(url + `, "headers": {"X-Api-Key": "${NONE}"}`), "variable NONE"},
		{"a.json", one(url + `, "auth": {"CLIENT_ID": "c", "CLIENT_SECRET": "s3cret"}`), "client has a secret"},
		{"a.json", one(`"command": "docker", "args": ["run", "-e", "A_TOKEN=s3cret"]`), "container"},
		{"a.json", one(`"command": "x", "args": ["postgres://u:s3cret@db/x"]`), "--pass argument1"},
		{"a.json", one(`"command": "x", "args": ["--api-key=s3cret"]`), "--host api-key=HOST"},
		{"a.json", one(`"command": "x", "args": ["-v", "${MY_KEY}"]`), "--host v=HOST"},
		{"a.json", one(`"command": "x", "args": ["~"]`), "whole home"},
		{"a.json", one(`"command": "x", "args": ["${userHome}"]`), "whole home"},
		{"a.json", one(`"command": "x", "args": "y"`), "args is not a list"},
		{"a.json", `{"mcpServers": {"a": 1}}`, "neither"},
		{"a.json", `{"servers": {"a": {"command": "${input:other}"}}}`, "--input other=VARIABLE"},
		{"p/.mcp.json", one(`"command": "x", "args": ["~/notes"]`), "outside the project"},
		{"p/opencode.json", `{"mcp": {"a": {` + url + `, "headers": {"K": "{file:~/key}"}}}}`, "outside the project"},
		{"a.json", "{\n\"k\": \"s3cret\"\n\"b\": 1}", "~/a.json:3: this is not a JSON object"},
		{"a.toml", "a = 1\nb = s3cret", "~/a.toml:2: this is not TOML"},
	} {
		if got := outcome(t, c[0], c[1]); !strings.Contains(got, c[2]) {
			t.Errorf("%s\n got %s\nwant %s", c[1], got, c[2])
		}
	}
}

func TestAValueThatCouldBeAPasswordIsNotPrinted(t *testing.T) {
	for value, kept := range map[string]bool{
		`"A": "hunter2"`: false, `"A": "Tr0ub&dor"`: false, `"A": "OpenSesame"`: false, `"A": 48151623`: false, `"DB_PASSWORD": 1234`: false,
		`"A": "production"`: true, `"A": "us-east-1"`: true, `"A": 8080`: true, `"A": "/srv/Data2"`: true, `"A": "https://a.test/v2"`: true, `"A": "${B}"`: true, `"A": ""`: true,
	} {
		f, err := Parse("/a.json", []byte(`{"mcpServers": {"a": {"command": "x", "env": {`+value+`}}}}`), Client{})
		if err != nil {
			t.Fatal(err)
		}
		content, withheld, _ := f.Rewrite(nil)
		if strings.Contains(string(content), value) != kept || f.Entries[0].Lost(withheld) == kept {
			t.Errorf("%s gives %s", value, content)
		}
		plan, _ := f.Plan(f.Entries[0], Setting{Getenv: os.Getenv})
		if _, text, _ := strings.Cut(value, ": "); !kept && strings.Contains(plan.Describe(), strings.Trim(text, `"`)) {
			t.Errorf("%s is described as %s", value, plan.Describe())
		}
	}
}
