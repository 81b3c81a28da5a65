package platform

import (
	"os"
	"os/exec"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// isolated runs body as root of new user, network and mount namespaces, where it can change settings and mounts that are its own.
func isolated(t *testing.T, body func()) {
	t.Parallel()
	if os.Getenv(builtBinary) != "" {
		shell(t, "ip link set lo up")
		body()
		return
	}
	testenv.Program(t, "ip")
	unshare := []string{"--map-root-user", "--net", "--mount"}
	testenv.Need(t, exec.Command("unshare", append(unshare, "ip", "link", "set", "lo", "up")...).Run() == nil, "user namespaces")
	cmd := exec.Command("unshare", append(unshare, os.Args[0], "-test.timeout=5m", "-test.run=^"+t.Name()+"$")...)
	cmd.Env = append(os.Environ(), builtBinary+"="+harness.Binary)
	harness.Expect(t, harness.Finish(cmd), 0)
}

func shell(t *testing.T, script string) {
	t.Helper()
	harness.Expect(t, harness.Finish(exec.Command("sh", "-ec", script)), 0)
}
