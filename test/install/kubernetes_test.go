//go:build linux

package install_test

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/vault"
	"github.com/procura-broker/procura/test/harness"
)

// These are the parts of the manifests that the tests read.
type (
	podSpec struct {
		TerminationGracePeriodSeconds int
		SecurityContext               struct{ RunAsUser, RunAsGroup int }
		HostAliases                   []struct {
			IP        string
			Hostnames []string
		}
		InitContainers, Containers []containerSpec
		Volumes                    []struct {
			Name              string
			ConfigMap, Secret struct{ Name, SecretName string }
		}
	}
	containerSpec struct {
		Image         string
		Command, Args []string
		Env           []struct {
			Name      string
			ValueFrom struct{ SecretKeyRef struct{ Name, Key string } }
		}
		EnvFrom []struct{ SecretRef struct{ Name string } }
		Ports   []struct {
			Name          string
			ContainerPort int
		}
		StartupProbe, LivenessProbe, ReadinessProbe probe
		VolumeMounts                                []struct {
			Name, MountPath string
			ReadOnly        bool
		}
	}
	probe      struct{ HTTPGet struct{ Path, Port string } }
	selector   struct{ MatchLabels map[string]string }
	deployment struct {
		Template struct {
			Metadata struct{ Labels map[string]string }
			Spec     podSpec
		}
	}
	networkPolicy struct {
		PodSelector selector
		PolicyTypes []string
		Egress      []struct {
			To    []struct{ NamespaceSelector, PodSelector selector }
			Ports []struct{ Port int }
		}
	}
)

// specOf reads the spec of a file's first object of a kind.
func specOf[Spec any](t *testing.T, file, kind string) (spec Spec) {
	t.Helper()
	for documents := yaml.NewDecoder(strings.NewReader(read(t, inCheckout("deploy", "kubernetes", file)))); ; {
		var object map[string]any
		if err := documents.Decode(&object); err != nil {
			t.Fatalf("no %s in %s: %v", kind, file, err)
		}
		if object["kind"] == kind {
			text, err := json.Marshal(object["spec"])
			harness.Must(t, errors.Join(err, json.Unmarshal(text, &spec)))
			return spec
		}
	}
}

// pod returns the containers of a pod, init containers first, and its address. Objects has the data of Secrets and ConfigMaps by name.
func (e *engine) pod(spec podSpec, objects map[string]map[string]string) (containers []*container, address string) {
	n, address := e.join()
	var hosts strings.Builder
	for _, alias := range spec.HostAliases {
		hosts.WriteString(alias.IP + " " + strings.Join(alias.Hostnames, " ") + "\n")
	}
	volumes := map[string]string{}
	for _, volume := range spec.Volumes {
		volumes[volume.Name] = e.folder(objects[volume.ConfigMap.Name+volume.Secret.SecretName])
	}
	for _, one := range slices.Concat(spec.InitContainers, spec.Containers) {
		c := e.container(n, one.Image, hosts.String())
		c.user, c.command = fmt.Sprint(spec.SecurityContext.RunAsUser, ":", spec.SecurityContext.RunAsGroup), slices.Concat(one.Command, one.Args)
		for _, from := range one.EnvFrom {
			maps.Copy(c.env, objects[from.SecretRef.Name])
		}
		for _, variable := range one.Env {
			c.env[variable.Name] = objects[variable.ValueFrom.SecretKeyRef.Name][variable.ValueFrom.SecretKeyRef.Key]
		}
		for _, mount := range one.VolumeMounts {
			c.mounts[mount.MountPath] = readOnlyIf(mount.ReadOnly, volumes[mount.Name])
		}
		containers = append(containers, c)
	}
	return containers, address
}

func (e *engine) tlsSecret(host string) map[string]string {
	pair := e.ServerTLS(host).Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	harness.Must(e.t, err)
	return map[string]string{
		"tls.crt": string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]})),
		"tls.key": string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
	}
}

func TestTheManifestsCommandsServeAnAgent(t *testing.T) {
	t.Parallel()
	e := newEngine(t, "10.244.0")
	password, _ := e.database.User.Password()
	objects := map[string]map[string]string{
		"procura":            {"procura.yaml": e.configuration("kubernetes")},
		"procura-master-key": {"key": vault.NewKey().Reveal()},
		"procura-database":   {"PGHOST": e.gateway(), "PGDATABASE": e.database.Path[1:], "PGUSER": e.database.User.Username(), "PGPASSWORD": password, "PGSSLMODE": "disable"},
		"procura-tls":        e.tlsSecret("procura.example.com"),
		"procura-issuer":     {"ca.crt": read(t, e.CAFile())},
	}
	spec := specOf[deployment](t, "broker.yaml", "Deployment").Template.Spec
	broker := spec.Containers[0]
	status := func(address string, p probe) string {
		for _, port := range broker.Ports {
			if port.Name == p.HTTPGet.Port {
				address += fmt.Sprint(":", port.ContainerPort)
			}
		}
		return e.bridge.shell(t, `curl -s --noproxy '*' -o /dev/null -w '%{http_code}' "$1" || true`, "http://"+address+p.HTTPGet.Path)
	}
	first, address := e.pod(spec, objects)
	second, _ := e.pod(spec, objects)
	stop := first[0].serve()
	second[0].serve()
	for _, p := range []probe{broker.StartupProbe, broker.LivenessProbe, broker.ReadinessProbe} {
		harness.Eventually(t, p.HTTPGet.Path+" passes", func() bool { return status(address, p) == "200" })
	}

	first[0].network.shell(t, `ip address add $1/32 dev eth0`, specOf[struct{ ClusterIP string }](t, "broker.yaml", "Service").ClusterIP)
	objects["worker"] = enrol(first[0], second[0])
	agent, _ := e.pod(specOf[podSpec](t, "agent.yaml", "Pod"), objects)
	expect(t, harness.Finish(agent[0].main()))
	e.expectBrokered(agent[1])

	stop()
	// A new pod starts with an empty state folder.
	third, _ := e.pod(spec, objects)
	third[0].serve()
	expect(t, harness.Finish(third[0].exec("procura", "audit", "verify")))
}

func TestTheManifestsAgreeWithEachOther(t *testing.T) {
	t.Parallel()
	path := inCheckout("deploy", "kubernetes", "procura.yaml")
	c, err := config.Parse(path, []byte(read(t, path)))
	harness.Must(t, err)
	pod := specOf[deployment](t, "broker.yaml", "Deployment").Template
	if grace := time.Duration(pod.Spec.TerminationGracePeriodSeconds) * time.Second; grace <= c.Drain.Notice(true)+c.Drain.Patience() {
		t.Errorf("a pod is killed after %s, before it has drained", grace)
	}

	policy := specOf[networkPolicy](t, "network-policies.yaml", "NetworkPolicy")
	if policy.PodSelector.MatchLabels != nil || !slices.Contains(policy.PolicyTypes, "Egress") || len(policy.Egress) != 1 || len(policy.Egress[0].To) != 1 {
		t.Fatalf("agents do not all have one way out: %+v", policy)
	}
	way := policy.Egress[0]
	if to := way.To[0]; !reflect.DeepEqual(to.PodSelector.MatchLabels, pod.Metadata.Labels) || to.NamespaceSelector.MatchLabels["kubernetes.io/metadata.name"] != "procura" {
		t.Errorf("their way out leads to %+v", to)
	}
	var open []string
	for _, port := range way.Ports {
		open = append(open, fmt.Sprint("0.0.0.0:", port.Port))
	}
	if !slices.Equal(open, []string{c.Listen.HTTP, c.Listen.Proxy}) {
		t.Errorf("they reach %v, and the doors are %+v", open, c.Listen)
	}
}
