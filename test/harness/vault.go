package harness

import (
	"fmt"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
)

const vaultRootToken = "root-token-of-the-test"

// Vault is a real server in its development mode, with KV version 2 at secret/.
type Vault struct {
	URL string
	t   testing.TB
}

// Vault starts one that the broker may reach.
func (w *World) Vault() Vault {
	program := testenv.Program(w.T, "vault")
	address := fmt.Sprint("127.0.0.1:", FreePort(w.T))
	server := exec.CommandContext(w.T.Context(), program, "server", "-dev", "-dev-no-store-token", "-dev-root-token-id", vaultRootToken, "-dev-listen-address", address)
	server.Env = []string{"HOME=" + w.Home, "DBUS_SESSION_BUS_ADDRESS=/dev/null", "AWS_EC2_METADATA_DISABLED=true"}
	Must(w.T, server.Start())
	w.T.Cleanup(func() { _ = server.Wait() })
	v := Vault{"http://" + address, w.T}
	w.Map(address, address)
	Eventually(w.T, "Vault is up", func() bool { return v.try("secret/data/up", `{"data": {}}`).Status == http.StatusOK })
	return v
}

func (v Vault) try(path, body string) Reply {
	r, err := http.NewRequest(http.MethodPost, v.URL+"/v1/"+path, strings.NewReader(body))
	Must(v.t, err)
	r.Header.Set("X-Vault-Token", vaultRootToken)
	return Read(http.DefaultClient.Do(r))
}

// Post calls the API as root with a formatted body, and ends the test unless that succeeds.
func (v Vault) Post(path, body string, arguments ...any) {
	v.t.Helper()
	if reply := v.try(path, fmt.Sprintf(body, arguments...)); reply.Status/100 != 2 {
		v.t.Fatalf("%s: %d %s", path, reply.Status, reply.Body)
	}
}
