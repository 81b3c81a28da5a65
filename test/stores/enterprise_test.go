package stores_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
)

// The free edition of Vault has no namespaces and no standbys that answer reads, so this is a stand-in.
func TestVaultWithANamespaceAndAStandbyThatLags(t *testing.T) {
	s := newScene(t)
	var calls atomic.Int32
	s.Upstream(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case calls.Add(1) <= 2:
			http.Error(w, `{"errors": ["required index state not present"]}`, http.StatusPreconditionFailed)
		case r.Header.Get("X-Vault-Namespace") != "admin/team":
			w.WriteHeader(http.StatusForbidden)
		case strings.HasPrefix(r.URL.Path, "/v1/sys/"):
			fmt.Fprint(w, `{"data": {"type": "kv", "path": "admin/team/secret/", "options": {"version": "2"}}}`)
		case r.URL.Path == "/v1/secret/data/acme":
			fmt.Fprintf(w, `{"data": {"data": {"token": %q}}}`, first)
		}
	}, "vault.acme.test")
	s.Env = append(s.Env, "VAULT_ADDR=https://vault.acme.test", "VAULT_NAMESPACE=admin/team")
	s.Connect("acme", "reader-token", "--from-vault", "secret/acme")
	s.awaitToken(s.Agent("worker"), first)
}
