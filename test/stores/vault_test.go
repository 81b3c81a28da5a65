package stores_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"github.com/procura-broker/procura/test/harness"
)

// vault has KV version 2 at secret/ and version 1 at old/kv/.
type vault struct {
	*scene
	post func(path, body string, arguments ...any)
}

func newVault(t *testing.T) vault {
	s := newScene(t)
	server := s.Vault()
	v := vault{s, server.Post}
	s.Env = append(s.Env, "VAULT_ADDR="+server.URL)
	v.post("secret/data/acme", `{"data": {"token": %q, "note": "x"}}`, first)
	v.post("sys/mounts/old/kv", `{"type": "kv", "options": {"version": "1"}}`)
	v.post("old/kv/acme", `{"value": %q}`, second)
	v.post("sys/policies/acl/reader", `{"policy": %q}`, `path "secret/data/acme" {capabilities = ["read"]} path "old/kv/acme" {capabilities = ["read"]}`)
	return v
}

func TestVault(t *testing.T) {
	v := newVault(t)

	t.Log("a token, and KV version 2")
	v.post("auth/token/create", `{"id": "reader-token", "policies": ["reader"]}`)
	v.Connect("acme", "reader-token", "--from-vault", "secret/acme#token", "--cache", "1s")
	a := v.Agent("worker")
	v.awaitToken(a, first)
	v.post("secret/data/acme", `{"data": {"token": "rotated-in-vault", "note": "x"}}`)
	v.awaitToken(a, "rotated-in-vault")
	login := v.write(filepath.Join(v.Home, "login"), "reader-token")
	v.refused("name the one field", "connect", "acme", "--from-vault", "secret/acme", "--key-file", login)
	v.refused(`no field "nope"`, "connect", "acme", "--from-vault", "secret/acme#nope", "--key-file", login)
	v.refused("status 403", "connect", "acme", "--from-vault", "secret/other", "--key-file", login)
	v.refused("no token for Vault was given: pipe it", "connect", "acme", "--from-vault", "secret/acme#token")
	v.refused("no token for Vault was given", "connect", "acme", "--from-vault", "secret/acme#token", "--key-file", v.write(login, "\n"))
	v.post("auth/token/revoke", `{"token": "reader-token"}`)
	v.awaitRefusal(a, "status 403")

	t.Log("an AppRole whose tokens run out, and KV version 1")
	v.post("sys/auth/approle", `{"type": "approle"}`)
	v.post("auth/approle/role/broker", `{"role_id": "broker-role", "token_policies": ["reader"], "token_num_uses": 2}`)
	v.post("auth/approle/role/broker/custom-secret-id", `{"secret_id": "broker-secret-id"}`)
	v.refused("no secret ID was given", "connect", "acme", "--from-vault", "old/kv/acme", "--vault-approle", "broker-role")
	v.Connect("acme", "broker-secret-id", "--from-vault", "old/kv/acme", "--vault-approle", "broker-role", "--cache", "1s")
	v.awaitToken(a, second)
	v.post("old/kv/acme", `{"value": "rotated-in-version-1"}`)
	v.awaitToken(a, "rotated-in-version-1")

	t.Log("Kubernetes, whose API server is a stand-in")
	cluster := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"status": {"authenticated": true, "user": {"username": "system:serviceaccount:tools:procura", "uid": "1"}}}`)
	}))
	defer cluster.Close()
	v.post("sys/auth/cluster", `{"type": "kubernetes"}`)
	v.post("auth/cluster/config", `{"kubernetes_host": %q, "disable_local_ca_jwt": true}`, cluster.URL)
	v.post("auth/cluster/role/broker", `{"bound_service_account_names": "procura", "bound_service_account_namespaces": "tools", "token_policies": ["reader"]}`)
	v.Procura("connect", "acme", "--from-vault", "secret/acme#token", "--vault-kubernetes", "broker", "--vault-auth-mount", "cluster/",
		"--vault-jwt-file", v.write(filepath.Join(v.Home, "jwt"), podToken(t)))
	v.awaitToken(a, "rotated-in-vault")
}

func podToken(t *testing.T) string {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	harness.Must(t, err)
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.ES256, Key: key}, nil)
	harness.Must(t, err)
	var claims map[string]any
	harness.Must(t, json.Unmarshal([]byte(`{"iss": "kubernetes/serviceaccount", "iat": 1, "exp": 9999999999,
		"kubernetes.io": {"namespace": "tools", "serviceaccount": {"name": "procura", "uid": "1"}}}`), &claims))
	token, err := jwt.Signed(signer).Claims(claims).Serialize()
	harness.Must(t, err)
	return token
}
