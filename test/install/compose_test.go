//go:build linux

package install_test

import (
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/internal/vault"
	"github.com/procura-broker/procura/test/harness"
)

// composeFile is what the test reads of `docker-compose config`.
type composeFile struct {
	Services map[string]struct {
		Image       string
		Command     []string
		Environment map[string]string
		Networks    map[string]*struct{ Aliases []string }
		Configs     []struct{ Target string }
		Tmpfs       []string
		Volumes     []struct {
			Source, Target string
			ReadOnly       bool `json:"read_only"`
		}
		Healthcheck struct{ Test []string }
	}
	Networks map[string]struct{ Internal bool }
}

func TestTheComposeFilesCommandsServeAnAgent(t *testing.T) {
	t.Parallel()
	compose := testenv.Program(t, "docker-compose")
	e := newEngine(t, "172.30.77")
	password, _ := e.database.User.Password()
	config := exec.Command(compose, "--file", inCheckout("deploy", "compose", "compose.yaml"), "--profile", "agent", "config", "--format", "json")
	config.Env = append(os.Environ(), "POSTGRES_PASSWORD="+password, "PROCURA_MASTER_KEY="+vault.NewKey().Reveal())
	var file composeFile
	harness.Must(t, json.Unmarshal([]byte(expect(t, harness.Finish(config))), &file))
	if networks := slices.Collect(maps.Keys(file.Services["agent"].Networks)); len(networks) != 1 || !file.Networks[networks[0]].Internal {
		t.Errorf("the agent is on %v", networks)
	}

	hosts, volumes := e.gateway()+" postgres\n", map[string]string{}
	create := func(name string) *container {
		service := file.Services[name]
		n, address := e.join()
		if on := service.Networks["agents"]; on != nil {
			hosts += address + " " + strings.Join(on.Aliases, " ") + "\n"
		}
		c := e.container(n, service.Image, hosts)
		c.command = service.Command
		maps.Copy(c.env, service.Environment)
		if c.env["PGDATABASE"] != "" {
			c.env["PGDATABASE"], c.env["PGUSER"] = e.database.Path[1:], e.database.User.Username()
		}
		for _, config := range service.Configs {
			c.mounts[config.Target] = "ro:" + e.folder(map[string]string{"file": e.configuration("compose")}) + "/file"
		}
		for _, path := range service.Tmpfs {
			c.mounts[path] = e.folder(nil)
		}
		for _, volume := range service.Volumes {
			if volumes[volume.Source] == "" { // it starts as the image has that folder
				volumes[volume.Source] = c.root + volume.Target
			}
			c.mounts[volume.Target] = readOnlyIf(volume.ReadOnly, volumes[volume.Source])
		}
		return c
	}
	first, second := create("broker-1"), create("broker-2")
	stopFirst := first.serve()
	second.serve()
	expect(t, harness.Finish(first.exec(file.Services["broker-1"].Healthcheck.Test[1:]...)), "PostgreSQL")

	variables := enrol(first, second, "--address", "broker")
	expect(t, harness.Finish(create("certificates").main()))
	agent := create("agent")
	maps.Copy(agent.env, variables)
	e.expectBrokered(agent)
	stopFirst()
	e.expectBrokered(agent)
	expect(t, harness.Finish(second.exec("procura", "audit", "verify")))
}

func readOnlyIf(readOnly bool, source string) string {
	if readOnly {
		return "ro:" + source
	}
	return source
}

// Agents are on these networks, and must not be believed about whom they speak for.
func TestTheComposeFilesTrustNoProxy(t *testing.T) {
	for _, folder := range []string{"deploy", "examples"} {
		if file := read(t, inCheckout(folder, "compose", "procura.yaml")); strings.Contains(file, "trusted_proxies:") {
			t.Errorf("%s/compose/procura.yaml has trusted_proxies", folder)
		}
	}
}
