package signin

import (
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

func TestASignInMayChangeReplicaAtEveryStep(t *testing.T) {
	t.Parallel()
	f, laptop := harness.NewFleet(t, 3), harness.New(t)
	p := newProvider(t, f.World)
	f.Configure(signInConfig)
	f.Start()
	visit := func() *visitor {
		v := newVisitor(t, f.World)
		v.client.Transport.(*http.Transport).DialContext = new(net.Dialer).DialContext
		return v
	}
	v, account := visit(), staff("first")
	answer := p.authorize(v, "/", account, claims{"sub": account["sub"]}).Encode()
	v.expect(200, "POST", "/signin/callback", answer)
	for range f.Replicas {
		v.expect(403, "POST", "/signin/callback", answer)
	}
	contains(t, logIn(v, laptop), "as first@acme.test")

	_, code, _ := strings.Cut(strings.TrimSpace(f.Procura("ui", "--print", "--local").Stdout), "#")
	visit().expect(200, "POST", "/signin/link", code)
	for range f.Replicas {
		visit().expect(403, "POST", "/signin/link", code)
	}
}
