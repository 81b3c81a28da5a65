package platform

import (
	"bytes"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// containerStart gives the container its one link, a name for the broker, and of the state folder only the public files.
const containerStart = `
ip link add name eth0 type veth peer name bridge0 netns $1
ip address add 172.30.75.2/24 dev eth0; ip link set eth0 up
nsenter --net=/proc/$1/ns/net sh -ec 'ip address add 172.30.75.1/24 dev bridge0; ip link set bridge0 up'
echo '172.30.75.1 broker' > hosts; mount -n --bind hosts /etc/hosts
mount -n --bind -o ro "$2/public" procura; mount -n -t tmpfs none "$2"
`

const containerAgent = `
curl -sS --retry 5 --retry-all-errors "$PROCURA_URL/healthz"
curl -sS -H "Authorization: Bearer $GH_TOKEN" https://api.github.com/user
node -e 'fetch("https://api.github.com/user").then(r => console.log("node", r.status))'
curl -sS -H "Authorization: Bearer $PROCURA_TOKEN" -w 'route %{http_code}\n' "$PROCURA_URL/proxy/github/user"
curl -sS -d secret https://stranger.test/ || true
`

func TestAContainerWorksThroughTheExamplesBroker(t *testing.T) {
	for _, program := range []string{"curl", "node", "nsenter"} {
		testenv.Program(t, program)
	}
	testenv.Need(t, exec.Command("unshare", "--map-root-user", "--net", "ip", "link", "add", "type", "veth").Run() == nil, "veth devices in a user namespace")
	isolated(t, func() {
		const token = "ghp_0123456789abcdefghijklmnopqrstuvwxyz"
		w := harness.New(t)
		github, stranger := w.Upstream(nil, "api.github.com"), w.Upstream(nil, "stranger.test")
		config, err := os.ReadFile(w.State + "/procura.yaml")
		harness.Must(t, err)
		_, upstreams, _ := bytes.Cut(config, []byte("\n")) // in place of the first line, which is listen
		harness.Must(t, os.WriteFile(w.State+"/procura.yaml", append(example(t, "procura.yaml"), upstreams...), 0o600))
		w.Connect("github", token)

		harness.Must(t, os.Mkdir(w.Work+"/procura", 0o755))
		container := exec.Command("sh", "-ec", containerStart+containerAgent, "sh", strconv.Itoa(os.Getpid()), w.State)
		container.Env = agentenv.Merge([]string{"PATH=" + os.Getenv("PATH")}, variables(w, "--address", "broker", "--files", w.Work+"/procura"))
		container.Dir, container.SysProcAttr = w.Work, &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNET | syscall.CLONE_NEWNS}
		harness.Expect(t, harness.Finish(container), 0, "ok\n", `{"ok":true}`, "node 200", "route 200", "grant_url")

		github.Saw(3)
		stranger.Saw(0)
		if got := github.Seen()[0].Header.Get("Authorization"); !strings.HasSuffix(got, token) {
			t.Errorf("the service got %q", got)
		}
		if strings.Contains(strings.Join(container.Env, "\n"), token) {
			t.Error("the container has the token")
		}
	})
}
