//go:build linux && kubernetes

package install_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// applyToAPIServer ends by showing that the server does refuse a misspelt field and a pod that leaves the policy.
const applyToAPIServer = `
ip link set lo up
openssl genrsa -out accounts.key 2048 2>/dev/null
echo 'token,admin,admin,system:masters' > tokens
etcd > etcd.log 2>&1 &
kube-apiserver --etcd-servers http://127.0.0.1:2379 --bind-address 127.0.0.1 --advertise-address 192.0.2.1 --cert-dir . --token-auth-file tokens \
	--service-cluster-ip-range 10.96.0.0/12 --service-account-issuer https://cluster.test --service-account-key-file accounts.key \
	--service-account-signing-key-file accounts.key --disable-admission-plugins ServiceAccount > server.log 2>&1 &
k() { kubectl --server https://127.0.0.1:6443 --insecure-skip-tls-verify --token token "$@"; }
for try in $(seq 120); do k get --raw /readyz > /dev/null 2>&1 && break; sleep 1; done

k apply --validate=strict --warnings-as-errors -k "$1"
k apply --validate=strict --warnings-as-errors -f "$1/agent.yaml"
k -n procura get deployment procura -o jsonpath='{.spec.template.spec.volumes[0].configMap.name} {.spec.template.spec.containers[0].image}'
for change in 's/dnsPolicy/dnsPolice/' 's/dnsPolicy: None/hostNetwork: true/'; do
	sed "$change; s/name: worker,/name: other,/" "$1/agent.yaml" | k apply --validate=strict -f - || true
done
`

func TestAnAPIServerTakesTheManifests(t *testing.T) {
	for _, program := range []string{"kubectl", "kube-apiserver", "etcd", "openssl", "ip"} {
		testenv.Program(t, program)
	}
	cmd := exec.CommandContext(t.Context(), "unshare", "--map-root-user", "--net", "--pid", "--kill-child", "sh", "-ec", applyToAPIServer, "sh", inCheckout("deploy", "kubernetes"))
	cmd.Dir = t.TempDir()
	cmd.Env = append(cmd.Environ(), "HOME="+cmd.Dir, "KUBECONFIG=")
	output := expect(t, harness.Finish(cmd), "deployment.apps/procura created", "only-the-broker created", "pod/worker created", " registry.example.com/procura:",
		`unknown field "spec.dnsPolice"`, "violates PodSecurity")
	if strings.Contains(output, "pod/other") {
		t.Error(output)
	}
}
