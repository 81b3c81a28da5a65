package aap_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"testing"
	"time"

	"github.com/procura-broker/procura/aap"
)

func TestConstraints(t *testing.T) {
	type (
		cs  = aap.Constraints
		req = aap.Request
	)
	ip := netip.MustParseAddr
	const violation, domain = aap.CodeConstraintViolation, aap.CodeDomainNotAllowed
	for _, c := range []struct {
		cause, code string
		constraints cs
		pass, fail  []req
	}{
		{
			"domains_allowed", domain, cs{DomainsAllowed: []string{"A.test.", "10.0.0.1", "2001:db8::1"}},
			[]req{{Host: "a.test"}, {Host: "x.y.A.TEST.:8443"}, {Host: "10.0.0.1:80"}, {Host: "[2001:DB8:0::1]:443"}, {Host: "2001:db8::1"}},
			[]req{{}, {Host: "nota.test"}, {Host: "test"}, {Host: "b.test/.a.test"}, {Host: "a.test:x@b.test"}, {Host: "x.10.0.0.1"}},
		},
		{
			// No other spelling of a blocked host may get past the list.
			"domains_blocked", domain, cs{DomainsBlocked: []string{"k.test", "10.0.0.1"}},
			[]req{{Host: "ok.test"}, {Host: "10.0.0.2"}},
			[]req{{}, {Host: "K.Test.:443"}, {Host: "x.k.test"}, {Host: "k.test.."}, {Host: "\u212a.test"}, {Host: "[::ffff:10.0.0.1]"}, {Host: "167772161"}, {Host: "10.0x1"}},
		},
		{
			"ip_ranges_allowed", violation, cs{IPRangesAllowed: []string{"10.1.0.0/16"}},
			[]req{{IP: ip("10.1.2.3")}, {IP: ip("::ffff:10.1.2.3")}}, []req{{}, {IP: ip("10.2.0.0")}},
		},
		{"ip_ranges_allowed", violation, cs{IPRangesAllowed: []string{}}, nil, []req{{IP: ip("10.1.2.3")}}},
		{
			"time_window", aap.CodeCapabilityExpired, cs{TimeWindow: &aap.Window{Start: noon.Add(time.Minute), End: noon.Add(time.Hour)}},
			[]req{{Now: noon.Add(time.Minute)}, {Now: noon.Add(time.Hour - 1)}}, []req{{}, {Now: noon.Add(time.Hour), Skew: time.Minute}},
		},
		{"allowed_methods", violation, cs{AllowedMethods: []string{"GET"}}, []req{{Method: "GET"}}, []req{{}, {Method: "POST"}}},
		{"allowed_regions", violation, cs{AllowedRegions: []string{"DE"}}, []req{{Region: "DE"}}, []req{{}, {Region: "FR"}}},
		{"allowed_regions", violation, cs{AllowedRegions: []string{}}, nil, []req{{Region: "DE"}}},
		{
			"data_classification_max", violation, cs{DataClassificationMax: "internal"},
			[]req{{Classification: "public"}, {Classification: "internal"}}, []req{{}, {Classification: "confidential"}},
		},
		{"require_encryption", violation, cs{RequireEncryption: new(true)}, []req{{TLS: true}}, []req{{}}},
		{"max_request_size", violation, cs{MaxRequestSize: 10}, []req{{}, {Size: 10}}, []req{{Size: 11}, {Size: -1}}},
		{"max_response_size", violation, cs{MaxResponseSize: 10}, []req{{LimitResponse: func(int64) {}}}, []req{{}}},
		{"rate limit", violation, cs{MaxRequestsPerDay: 1}, []req{{Limiter: new(aap.MemoryLimiter)}}, []req{{}, {Limiter: brokenLimiter{}}}},
		{"max_cost", violation, cs{Unknown: map[string]json.RawMessage{"max_cost": []byte("1")}}, nil, []req{{}}},
	} {
		t.Run(c.cause, func(t *testing.T) {
			a := authority(t, rootClaims(reading(c.constraints)))
			for _, r := range c.pass {
				if err := read(a, r); err != nil {
					t.Errorf("%+v: %v", r, err)
				}
			}
			for _, r := range c.fail {
				wantRefusal(t, read(a, r), c.code, c.cause)
			}
		})
	}
}

// read authorizes web.read, by default at noon.
func read(a *aap.Authority, r aap.Request) error {
	r.Action = aap.WebRead
	if r.Now.IsZero() {
		r.Now = noon
	}
	return a.Authorize(r)
}

type brokenLimiter struct{}

func (brokenLimiter) Take([]aap.Limit, time.Time) (time.Duration, error) {
	return 0, errors.New("the store is down")
}

func TestUnusableCapabilities(t *testing.T) {
	claims := rootClaims(
		aap.Capability{Action: "a", Resources: []string{"urn:x"}},
		aap.Capability{Action: "b", Conditions: map[string]json.RawMessage{"k": []byte("1")}},
		reading(aap.Constraints{MaxDepth: new(0)}),
	)
	claims.Delegation = &aap.Delegation{Depth: 1, MaxDepth: 1, Chain: []string{"x", "y"}, ParentID: "p"}
	a := authority(t, claims)
	wantRefusal(t, a.Authorize(aap.Request{Action: "a", Now: noon}), aap.CodeConstraintViolation, "resources")
	wantRefusal(t, a.Authorize(aap.Request{Action: "b", Now: noon}), aap.CodeConstraintViolation, "conditions")
	wantRefusal(t, a.Authorize(aap.Request{Action: "A", Now: noon}), aap.CodeInvalidCapability, "")
	wantRefusal(t, read(a, aap.Request{}), aap.CodeExcessiveDelegation, "max_depth")
	wantRefusal(t, read(a, aap.Request{Now: noon.Add(4 * time.Hour)}), aap.CodeInvalidToken, "exp")
}

func TestFirstPassingCapabilityApplies(t *testing.T) {
	a := authority(t, rootClaims(
		reading(aap.Constraints{AllowedMethods: []string{"HEAD"}, MaxResponseSize: 1}),
		reading(aap.Constraints{DomainsAllowed: []string{"a.test"}, MaxResponseSize: 2}),
	))
	var limit int64
	must(t, read(a, aap.Request{Host: "a.test", LimitResponse: func(n int64) { limit += n }}))
	if limit != 2 {
		t.Errorf("response limit %d; want 2", limit)
	}
	wantRefusal(t, read(a, aap.Request{Host: "b.test"}), aap.CodeConstraintViolation, "allowed_methods")
}

func TestContext(t *testing.T) {
	claims := rootClaims(reading(aap.Constraints{}))
	claims.Context = &aap.Context{
		NetworkZone: "office", GeoRestriction: "DE",
		TimeWindow: &aap.Window{Start: noon, End: noon.Add(2 * time.Hour)},
		Session:    aap.Session{ExpiresAt: noon.Add(time.Hour).Unix()},
	}
	a := authority(t, claims)
	must(t, read(a, aap.Request{NetworkZone: "office", Region: "DE"}))
	for cause, r := range map[string]aap.Request{
		"network_zone": {Region: "DE"}, "geo_restriction": {NetworkZone: "office"},
		"session": {Now: noon.Add(time.Hour)}, "time_window": {Now: noon.Add(2 * time.Hour)},
	} {
		wantRefusal(t, read(a, r), aap.CodeInvalidContext, cause)
	}
}

func TestOversightCoversBothSpellingsAndGrantsNothing(t *testing.T) {
	claims := rootClaims(reading(aap.Constraints{}))
	claims.Oversight = &aap.Oversight{RequiresHumanApprovalFor: []string{"search.web", "cms.publish"}}
	a := authority(t, claims)
	for action, code := range map[string]string{"web.read": aap.CodeApprovalRequired, "search.web": aap.CodeApprovalRequired, "cms.publish": aap.CodeInvalidCapability} {
		wantRefusal(t, a.Authorize(aap.Request{Action: action, Now: noon}), code, "")
		if got := a.NeedsApproval(action); got != (code == aap.CodeApprovalRequired) {
			t.Errorf("NeedsApproval(%q) = %v", action, got)
		}
	}
}

func TestAuthorityIsImmutable(t *testing.T) {
	claims := rootClaims(reading(aap.Constraints{AllowedMethods: []string{"GET"}}))
	a := authority(t, claims)
	claims.Capabilities[0].Constraints.AllowedMethods[0] = "PUT"
	shared := a.Claims().Capabilities[0].Constraints.AllowedMethods
	if shared[0] != "GET" {
		t.Errorf("the authority's claims changed to %q", shared)
	}
	shared[0] = "PUT"
	wantRefusal(t, read(a, aap.Request{Method: "PUT"}), aap.CodeConstraintViolation, "allowed_methods")
}

func manyCapabilities() aap.Claims {
	claims := rootClaims(reading(aap.Constraints{DomainsAllowed: []string{"a.test", "b.test"}}))
	for i := range 500 {
		claims.Capabilities = append(claims.Capabilities, aap.Capability{Action: fmt.Sprintf("slack.scope%d.write", i)})
	}
	return claims
}

func TestAuthorizeDoesNotAllocate(t *testing.T) {
	a := authority(t, manyCapabilities())
	for _, action := range []string{"slack.scope250.write", aap.WebRead} {
		r := aap.Request{Action: action, Now: noon, Host: "www.b.test:443"}
		if n := testing.AllocsPerRun(100, func() { must(t, a.Authorize(r)) }); n != 0 {
			t.Errorf("%s: %v allocations", action, n)
		}
	}
}

func BenchmarkAuthorize(b *testing.B) {
	a := authority(b, manyCapabilities())
	for _, action := range []string{"slack.scope250.write", aap.WebRead} {
		b.Run(action, func(b *testing.B) {
			r := aap.Request{Action: action, Now: noon, Host: "www.b.test"}
			for b.Loop() {
				if err := a.Authorize(r); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkNewAuthority(b *testing.B) {
	claims := manyCapabilities()
	for b.Loop() {
		authority(b, claims)
	}
}
