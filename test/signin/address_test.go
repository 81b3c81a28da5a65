package signin

import (
	"strings"
	"testing"

	"github.com/procura-broker/procura/test/harness"
)

// Google has no groups, so its people are named by address. Some providers let anyone claim any address.
func TestOnlyAVerifiedAddressHasARole(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	p := newProvider(t, w)
	w.Configure(strings.Replace(signInConfig, roles, "groups_claim: email, roles: {lead@acme.test: admin}", 1))
	v := newVisitor(t, w)
	contains(t, p.signIn(v, 403, claims{"sub": "1", "email": "lead@acme.test", "email_verified": false}).Body, "no role here")
	p.signIn(v, 200, claims{"sub": "2", "email": "lead@acme.test", "email_verified": true})
	v.is("lead@acme.test")
}
