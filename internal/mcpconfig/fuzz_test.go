package mcpconfig

import (
	"strings"
	"testing"
)

// Whatever else a client's file holds, a server's token is in no error, plan or rewritten file.
func FuzzSettings(f *testing.F) {
	const token = "ghp_Zq8Lm3Xv7Tb1Rk5Nw9Yc2Hd6Jf4Gs0PuAe7B"
	f.Add("mcp.json", `{"mcpServers": {"a": {"command": "npx", "args": ["-y", "s", "${HOME:-x}"], /* c */ "env": {`, `,}}}}`)
	f.Add("mcp.json", `{"servers": {"a": {"url": "https://a.test/mcp?k=v", "headers": {`, `}}}}`)
	f.Add("config.yaml", "mcpServers:\n  a:\n    command: docker run -e GITHUB_TOKEN i\n    env: {", "}\n")
	f.Fuzz(func(t *testing.T, name, before, after string) {
		file, err := Parse("/nowhere/"+name, []byte(before+`"GITHUB_TOKEN": "`+token+`"`+after), Client{})
		var shown []string
		if err != nil {
			shown = append(shown, err.Error())
		} else {
			for _, entry := range file.Entries {
				plan, err := file.Plan(entry, Setting{Home: "/nowhere", Dir: "/nowhere", Getenv: func(string) string { return "" }, Connectors: map[string]string{"GITHUB_TOKEN": "github"}})
				if err != nil {
					shown = append(shown, err.Error())
				} else {
					shown = append(shown, plan.Describe())
				}
			}
			if rewritten, _, _ := file.Rewrite(nil); len(file.Entries) > 0 {
				shown = append(shown, string(rewritten))
			}
		}
		if strings.Contains(strings.Join(shown, "\n"), token) {
			t.Fatalf("between %q and %q: %q", before, after, shown)
		}
	})
}
