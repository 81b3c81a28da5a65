package oauth

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// wishAtRandom asks for some actions, each with limits that may be looser or tighter than a parent's.
func wishAtRandom(random *rand.Rand) string {
	var wish []aap.Capability
	for _, action := range []string{read, write, remove} {
		limits := []aap.Constraints{
			{}, {}, {MaxRequestSize: 2}, {MaxRequestSize: 100}, {MaxDepth: new(1)}, {AllowedMethods: []string{"GET", "POST"}},
			{DomainsAllowed: []string{"acme.test"}}, {DomainsBlocked: []string{"acme.test"}},
		}
		if random.IntN(4) > 0 {
			wish = append(wish, aap.Capability{Action: action, Constraints: limits[random.IntN(len(limits))]})
		}
	}
	if wish == nil {
		return ""
	}
	text, _ := json.Marshal(wish)
	return string(text)
}

func TestNoChainOfExchangesAllowsACallThatAParentRefuses(t *testing.T) {
	s := newScene(t)
	s.Connect("acme", "acme-0123456789-shared", "--shared", "--agent", "researcher")
	passed := 0
	allowed := func(token string) (calls []string) {
		for _, method := range []string{"GET", "POST", "DELETE"} {
			for _, body := range []string{"", "a body"} {
				if s.app.Call(method, items, token, body).Status == 200 {
					calls, passed = append(calls, method+" "+body), passed+1
				}
			}
		}
		return calls
	}
	random, usable := rand.New(rand.NewPCG(5, 5)), map[int]int{}
	for range 40 {
		parent := s.worker.Credentials("capabilities", wishAtRandom(random))
		before := allowed(parent)
		for depth, tries := 1, 0; tries < 6; tries++ {
			wish := wishAtRandom(random)
			child := []*harness.OAuthClient{s.worker, s.helper}[random.IntN(2)].Ask(exchange, harness.Subject(parent, "capabilities", wish, "max_depth", "10")...)
			if child.Status != 200 {
				s.refused(wish, child, 400, "invalid_grant")
				continue
			}
			after := allowed(child.Access)
			if slices.ContainsFunc(after, func(call string) bool { return !slices.Contains(before, call) }) {
				t.Fatalf("asking for %s turned %q into %q", wish, before, after)
			}
			usable[depth] += len(after)
			parent, before, depth = child.Access, after, depth+1
		}
	}
	if len(usable) != 2 || usable[1] == 0 || usable[2] == 0 {
		t.Errorf("the calls allowed at each depth: %v", usable)
	}
	s.acme.Saw(passed)
}

// An outside service sees only the token, so the recipient's own terms must be in it.
func TestAChildCarriesItsOwnAgentsContextAndOversight(t *testing.T) {
	s := newScene(t)
	declare := func(zone string) {
		s.Configure(strings.NewReplacer("{environment: production}", "{network_zone: office}", "  summarizer:\n", `  summarizer:
    outside_actions: [cms.read]
    oversight: {notify_on: [cms.read], approval_timeout: 60}
    context: {network_zone: `+zone+`, geo_restriction: DE, time_window: {start: 2020-01-01T00:00:00Z, end: 2021-01-01T00:00:00Z}}
`).Replace(settings))
		s.Procura("runs")
	}
	declare("office")
	parent := s.worker.Credentials("resource", cms)
	child := harness.ClaimsOf(t, s.helper.Exchange(parent))
	testenv.Equal(t, "its context", fmt.Sprintf("%s %s %d", child.Context.NetworkZone, child.Context.GeoRestriction, child.Context.TimeWindow.End.Year()), "office DE 2021")
	testenv.Equal(t, "its oversight", fmt.Sprint(child.Oversight.RequiresHumanApprovalFor, child.Oversight.NotifyOn, *child.Oversight.ApprovalTimeout), "[cms.publish] [cms.read] 60")
	declare("home")
	s.refused("in another zone", s.helper.Ask(exchange, harness.Subject(parent)...), 400, "invalid_grant")
}
