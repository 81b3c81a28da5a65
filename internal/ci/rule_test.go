package ci

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/config"
)

func TestAnUnsafeRuleIsRefusedWithItsLine(t *testing.T) {
	const good = "agents: {bot: {}}\nci:\n  triage:\n    platform: github\n    repository: acme/api\n    workflow: triage.yml\n    ref: refs/heads/main\n    agent: bot\n    owner: mia\n"
	for _, c := range [][3]string{
		{"    repository: acme/api\n", "", "name one repository"},
		{"acme/api", "acme/*", ":5"},
		{"acme/api", "acme", "name one repository"},
		{"    workflow: triage.yml\n", "", "name one workflow"},
		{"triage.yml", ".github/workflows/triage.yml", "name one workflow"},
		{"    ref: refs/heads/main\n", "", "name a whole ref"},
		{"refs/heads/main", "main", "name a whole ref"},
		{"refs/heads/main", "refs/*/main", "name a whole ref"},
		{"agent: bot", "agent: bod", "bot"},
		{"    owner: mia\n", "", "who answers"},
		{"github", "jenkins", "github or gitlab"},
		{"owner: mia", "owner: mia\n    issuer: http://ci.test", "https://"},
		{"owner: mia", "owner: mia\n    claims: {ref_protected: ''}", "needs a value"},
	} {
		path := filepath.Join(t.TempDir(), "procura.yaml")
		if err := os.WriteFile(path, []byte(strings.Replace(good, c[0], c[1], 1)), 0o600); err != nil {
			t.Fatal(err)
		}
		file, err := config.Load(path)
		if err == nil {
			_, err = Compile(file, "https://procura.test")
		}
		if err == nil || !strings.Contains(err.Error(), c[2]) || !strings.Contains(err.Error(), "procura.yaml:") {
			t.Errorf("%q for %q: %v, want %q", c[1], c[0], err, c[2])
		}
	}
}
