package aap_test

import (
	"bytes"
	"encoding/json"
	"net/netip"
	"testing"

	"github.com/procura-broker/procura/aap"
)

// Claims mean the same once they are written again, and no delegate is allowed what they refuse.
func FuzzClaims(f *testing.F) {
	held := aap.Constraints{
		MaxRequestsPerHour: 5, DomainsAllowed: []string{"example.org"}, DomainsBlocked: []string{"b.example.org"}, AllowedMethods: []string{"GET"},
		IPRangesAllowed: []string{"10.0.0.0/8"}, MaxRequestSize: 9, Arguments: map[string][]string{"to": {"*@a.test", "acme/*"}},
	}
	wanted := aap.Constraints{MaxRequestsPerHour: 2, DomainsAllowed: []string{"a.example.org", "org"}, Arguments: map[string][]string{"to": {"j*.test"}}}
	f.Add(encode(f, rootClaims(reading(held))), encode(f, []aap.Capability{reading(wanted)}), "A.example.org.:443", "j@a.test", uint8(1))
	f.Add(encode(f, rootClaims(reading(held), reading(wanted))), []byte("null"), "b.example.org", "acme/../x", uint8(4))
	f.Fuzz(func(t *testing.T, payload, handoff []byte, host, argument string, n uint8) {
		var claims, again aap.Claims
		if json.Unmarshal(payload, &claims) != nil {
			return
		}
		parent, err := aap.NewAuthority(claims)
		if err != nil {
			return
		}
		written := encode(t, claims)
		if err := json.Unmarshal(written, &again); err != nil || !bytes.Equal(encode(t, again), written) {
			t.Fatalf("%s is read again as %s, %v", written, encode(t, again), err)
		}
		r := aap.Request{
			Action: aap.WebRead, Now: noon, Host: host, IP: netip.AddrFrom4([4]byte{10, n, 0, 1}), Method: "GET", Size: int64(n), TLS: true,
			Arguments: func(string) []string { return []string{argument} }, Limiter: spent(n % 8),
		}
		allowed := parent.Authorize(r) == nil
		if (authority(t, again).Authorize(r) == nil) != allowed {
			t.Fatalf("%s and %s differ on %+v", payload, written, r)
		}
		h := aap.Handoff{To: "tool", ID: "child", Now: noon}
		if json.Unmarshal(handoff, &h.Capabilities) != nil {
			return
		}
		if child, err := claims.Delegate(h); err == nil && !allowed && authority(t, child).Authorize(r) == nil {
			t.Fatalf("the child is allowed %q and %q\nparent %s\nchild %s", host, argument, written, encode(t, child))
		}
	})
}

// A token is accepted only as the issuer signed it.
func FuzzTokens(f *testing.F) {
	issuer := newAuthServer(f, false)
	verifier, signed := issuer.local(f), issuer.sign(f, issuer.claims(aap.Constraints{}))
	header, payload, err := aap.Inspect(signed)
	must(f, err)
	f.Add(uint16(0), uint16(0), "")
	f.Add(uint16(len(signed)), uint16(0), "=")
	f.Add(uint16(0), uint16(40), "eyJhbGciOiJub25lIn0.")
	f.Fuzz(func(t *testing.T, at, cut uint16, put string) {
		start := min(int(at), len(signed))
		token := signed[:start] + put + signed[min(start+int(cut), len(signed)):]
		if err := verify(t, verifier, token); (err == nil) != (token == signed) {
			t.Fatalf("%q, made from %s %s: %v", token, header, payload, err)
		}
	})
}
