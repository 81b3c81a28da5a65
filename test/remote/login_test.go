package remote_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// loggedIn prepares a command of mia's, who has given the balancer's CA to `procura login`.
func (w team) loggedIn(args ...string) *exec.Cmd {
	cmd, dir := w.CommandAs("mia", w.front.URL, args...), filepath.Join(w.Home, "mia")
	login := testenv.Get(daemon.ReadLogin(home.Dir(dir)))
	login.CA = string(testenv.Get(os.ReadFile(w.CAFile())))
	harness.Must(w.T, os.WriteFile(filepath.Join(dir, "login.json"), testenv.Get(json.Marshal(login)), 0o600))
	return cmd
}

func TestAStdioClientReachesABrokerWithAPrivateCA(t *testing.T) {
	w := newTeam(t, "")
	cmd := w.loggedIn("mcp", "stdio", "procura", "--agent", "bot")
	session, err := mcp.NewClient(&mcp.Implementation{Name: "client"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: cmd}, nil)
	harness.Must(t, err)
	defer session.Close()
	tools, err := session.ListTools(t.Context(), nil)
	if err != nil || len(tools.Tools) == 0 {
		t.Fatalf("no tools: %v", err)
	}
}

func TestACommandNamesItsBrokerOnce(t *testing.T) {
	w := newTeam(t, "")
	for _, args := range [][]string{{"requests"}, {"skill", "list", "--providers"}} {
		result := harness.Finish(w.loggedIn(args...))
		harness.Expect(t, result, 0)
		testenv.Equal(t, args[0], result.Stderr, "procura: using "+w.front.URL+" as mia\n")
	}
}
