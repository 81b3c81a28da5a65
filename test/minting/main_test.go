// Package minting_test runs real clients with credentials that the broker makes just in time, against stand-ins that check them.
package minting_test

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// newWorld keeps cloud clients from looking for a metadata server.
func newWorld(t *testing.T) *harness.World {
	t.Parallel()
	w := harness.New(t)
	w.Env = append(w.Env, "AWS_EC2_METADATA_DISABLED=true", "NO_GCE_CHECK=true", "GH_NO_UPDATE_NOTIFIER=1", "AWS_MAX_ATTEMPTS=1", "AWS_PAGER=")
	return w
}

var key = sync.OnceValue(func() *rsa.PrivateKey {
	k, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		panic(err)
	}
	return k
})

func keyPEM() string {
	return string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key())}))
}

type assertion struct {
	jwt.Claims
	Scope string `json:"scope"`
}

func verified(text string) (a assertion, ok bool) {
	token, err := jwt.ParseSigned(text, []jose.SignatureAlgorithm{jose.RS256})
	ok = err == nil && token.Claims(&key().PublicKey, &a) == nil && a.Validate(jwt.Expected{Time: time.Now()}) == nil
	return a, ok
}

func bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

var contains = harness.Contains

// lastAuth is the auth of the last call in the audit log.
func lastAuth(w *harness.World) (auth string) {
	var latest time.Time
	for _, event := range w.Audit() {
		if event.Kind == "http" && event.Time.After(latest) {
			auth, latest = event.Auth, event.Time
		}
	}
	return auth
}
