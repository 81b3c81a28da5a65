package platform

import (
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func example(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(testenv.Root(), "examples", "compose", name))
	harness.Must(t, err)
	return content
}

func variables(w *harness.World, flags ...string) (env map[string]string) {
	w.T.Helper()
	harness.Must(w.T, json.Unmarshal([]byte(w.Procura(append([]string{"env", "--agent", "worker", "--format", "json"}, flags...)...).Stdout), &env))
	return env
}

func TestEnvNamesNothingOfTheBrokersMachine(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	w.Configure("agents: {worker: {}}")
	w.Procura("runs")
	status := w.Status()
	for host, spelt := range map[string]string{"broker": "broker", "host.docker.internal": "host.docker.internal", "192.0.2.1": "192.0.2.1", "fd00::1": "[fd00::1]"} {
		env := variables(w, "--address", host, "--files", "/mnt/ca files/")
		proxy, err := url.Parse(env["HTTPS_PROXY"])
		harness.Must(t, err)
		for got, want := range map[string]string{
			proxy.Host:           strings.Replace(status.Proxy, "127.0.0.1", spelt, 1),
			env["PROCURA_URL"]:   strings.Replace(status.URL, "127.0.0.1", spelt, 1),
			env["no_proxy"]:      "localhost,127.0.0.1,::1," + host,
			env["SSL_CERT_FILE"]: "/mnt/ca files/bundle.pem",
			env["NODE_OPTIONS"]:  `--require "/mnt/ca files/preload.cjs"`,
		} {
			if got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
		for name, value := range env {
			if strings.Contains(value, w.State) || strings.Contains(value, "127.0.0.1:") {
				t.Errorf("%s is %s", name, value)
			}
		}
	}
}

func TestEnvRefusesABadViewBeforeItStartsARun(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	w.Configure("agents: {worker: {}}")
	for _, address := range []string{"broker:7411", "http://broker", "a b", "a,b", "[::1]", "fe80::1%eth0"} {
		harness.Expect(t, w.Try("env", "--agent", "worker", "--address", address), 2, "--address takes a host name")
	}
	harness.Expect(t, w.Try("env", "--agent", "worker", "--files", "procura"), 2, "--files takes an absolute path")
	if runs := w.Procura("runs", "--json").Stdout; runs != "" {
		t.Errorf("runs were started: %s", runs)
	}
}

func TestTheComposeExampleShutsItsAgentIn(t *testing.T) {
	t.Parallel()
	var file struct {
		Services map[string]struct{ Networks, Volumes []string }
		Networks map[string]struct{ Internal bool }
	}
	harness.Must(t, yaml.Unmarshal(example(t, "compose.yaml"), &file))
	agent := file.Services["agent"]
	if !slices.Equal(agent.Networks, []string{"agents"}) || !file.Networks["agents"].Internal || !slices.Contains(file.Services["broker"].Networks, "agents") {
		t.Errorf("the agent must share an internal network with the broker, and have no other: %+v", file)
	}
	if !slices.Equal(agent.Volumes, []string{"public:/procura:ro"}) {
		t.Errorf("the agent mounts %q", agent.Volumes)
	}
}
