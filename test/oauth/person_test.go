package oauth

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"

	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestAReplayedCodeRevokesWhatItGave(t *testing.T) {
	s := newScene(t)
	code := s.code(s.app, "scope", read)
	s.refused("a redirect that nearly matches", s.app.Ask(byCode, append(slices.Clone(code[:5]), callback+"/")...), 400, "invalid_grant")
	s.refused("no verifier", s.app.Ask(byCode, code[:2]...), 400, "invalid_grant")
	s.refused("another client", s.portal.Ask(byCode, code...), 400, "invalid_grant")
	got := s.app.Grant(byCode, code...)
	s.reaches(true, s.app, got.Access)
	s.refused("again", s.app.Ask(byCode, code...), 400, "invalid_grant")
	s.reaches(false, s.app, got.Access)
	s.refused("its refresh token", s.app.Ask(refresh, "refresh_token", got.Refresh), 400, "invalid_grant")
	s.refused("another resource", s.app.Ask(byCode, append(s.code(s.app, "scope", read), "resource", cms)...), 400, "invalid_target")
}

func TestADeviceGetsItsTokensOnce(t *testing.T) {
	s := newScene(t)
	var device struct {
		Code string `json:"device_code"`
		User string `json:"user_code"`
	}
	harness.Must(t, json.Unmarshal([]byte(s.app.Post("/oauth/device", "scope", read).Body), &device))
	s.Owner().ConfirmDevice(device.User)
	got := s.app.Grant(oauthclient.GrantDevice, "device_code", device.Code)
	s.reaches(true, s.app, s.app.Grant(refresh, "refresh_token", got.Refresh).Access)
	s.refused("again", s.app.Ask(oauthclient.GrantDevice, "device_code", device.Code), 400, "invalid_grant")
}

// Guards against logging out a client whose processes renew at the same moment, and against a stolen refresh token that lives on.
func TestASpentRefreshTokenWorksForAMomentAndThenEndsItsFamily(t *testing.T) {
	s := newScene(t)
	first, bystander := s.authorize(s.app, "scope", read), s.authorize(s.app, "scope", read)
	var results [4]harness.Tokens
	var processes sync.WaitGroup
	for i := range results {
		processes.Go(func() { results[i] = s.app.Ask(refresh, "refresh_token", first.Refresh) })
	}
	processes.Wait()
	time.Sleep(10*time.Second + 100*time.Millisecond)
	for i, got := range results {
		s.reaches(true, s.app, got.Access)
		results[i] = s.app.Grant(refresh, "refresh_token", got.Refresh)
		testenv.Equal(t, "the task", harness.ClaimsOf(t, results[i].Access).Task.ID, harness.ClaimsOf(t, first.Access).Task.ID)
	}
	child := s.helper.Exchange(results[0].Access)
	s.refused("after the grace", s.app.Ask(refresh, "refresh_token", first.Refresh), 400, "invalid_grant")
	for _, got := range results {
		s.reaches(false, s.app, got.Access)
		s.refused("of the family", s.app.Ask(refresh, "refresh_token", got.Refresh), 400, "invalid_grant")
	}
	s.reaches(false, s.app, child)
	s.reaches(true, s.app, s.app.Grant(refresh, "refresh_token", bystander.Refresh).Access)
}

func TestRenewalFollowsPolicyAndConsentAndNeverWidens(t *testing.T) {
	s := newScene(t)
	s.Configure(strings.Replace(settings, `"items:write": allow`, `"items:write": ask`, 1))
	got := s.authorize(s.portal, "scope", read+" "+write)
	renew := func(parameters ...string) string {
		t.Helper()
		got = s.portal.Grant(refresh, append(parameters, "refresh_token", got.Refresh)...)
		return got.Scope
	}
	testenv.Equal(t, "narrower", renew("scope", "acme:read"), read)
	testenv.Equal(t, "whole again", renew(), read+" "+write)
	s.refused("wider", s.portal.Ask(refresh, "refresh_token", got.Refresh, "scope", remove), 400, "invalid_scope")
	s.refused("elsewhere", s.portal.Ask(refresh, "refresh_token", got.Refresh, "resource", cms), 400, "invalid_target")
	s.refused("another task", s.portal.Ask(refresh, "refresh_token", got.Refresh, "task_id", "new"), 400, "invalid_authorization_details")
	s.refused("another client", s.app.Ask(refresh, "refresh_token", got.Refresh), 400, "invalid_grant")
	for _, step := range [][3]string{
		{`"items:write": allow`, `"items:write": never`, read},
		{"items:write: {effect: write", "items:write: {effect: destructive", read},
		{"", "", read + " " + write},
	} {
		s.Configure(strings.Replace(settings, step[0], step[1], 1))
		s.Procura("runs")
		testenv.Equal(t, "with "+step[1], renew(), step[2])
	}
}

func TestAPublicClientsTokensAreBoundToItsKey(t *testing.T) {
	s := newScene(t)
	holder, thief := s.app.WithDPoP(), s.app.WithDPoP()
	got := s.authorize(holder, "scope", "openid "+read)
	s.reaches(true, holder, got.Access)
	testenv.Equal(t, "userinfo", holder.Call("GET", "/oauth/userinfo", got.Access, "").Status, 200)
	for _, other := range []*harness.OAuthClient{s.app, thief} {
		s.reaches(false, other, got.Access)
		testenv.Equal(t, "userinfo for another", other.Call("GET", "/oauth/userinfo", got.Access, "").Status, 401)
		s.refused("renewing", other.Ask(refresh, "refresh_token", got.Refresh), 400, "invalid_grant")
	}
	testenv.Equal(t, "renewed", holder.Grant(refresh, "refresh_token", got.Refresh).Type, "DPoP")
}

// The fault: only the first request can bind a refresh token, so a client that brings its key later gets one that anybody can use.
func TestARenewalWithAProofBindsTheNewRefreshToken(t *testing.T) {
	s := newScene(t)
	holder, thief := s.app.WithDPoP(), s.app.WithDPoP()
	got := s.authorize(s.app, "scope", read)
	for range 2 {
		got = holder.Grant(refresh, "refresh_token", got.Refresh)
		s.refused("no proof", s.app.Ask(refresh, "refresh_token", got.Refresh), 400, "invalid_grant")
		s.refused("another key", thief.Ask(refresh, "refresh_token", got.Refresh), 400, "invalid_grant")
	}
	s.reaches(true, holder, got.Access)
}

func TestAnIndependentLibraryAcceptsTheIDToken(t *testing.T) {
	s := newScene(t)
	provider, err := oidc.NewProvider(t.Context(), s.portal.URL)
	harness.Must(t, err)
	got, owner := s.authorize(s.portal, "scope", "openid profile", "nonce", "n-1"), s.Status().Owner
	for nonce, jwt := range map[string]string{"n-1": got.ID, "": s.portal.Grant(refresh, "refresh_token", got.Refresh).ID} {
		identity, err := provider.Verifier(&oidc.Config{ClientID: "portal"}).Verify(t.Context(), jwt)
		harness.Must(t, err)
		testenv.Equal(t, "the identity", identity.Subject+" "+identity.Nonce, owner+" "+nonce)
	}
	testenv.Equal(t, "userinfo", s.portal.Call("GET", "/oauth/userinfo", got.Access, "").Body, fmt.Sprintf(`{"sub":%q,"preferred_username":%[1]q}`, owner))
	testenv.Equal(t, "a call with it", s.portal.Call("GET", items, got.Access, "").Status, 403)
	plain := s.authorize(s.portal, "scope", read)
	testenv.Equal(t, "without openid", fmt.Sprint(plain.ID, s.portal.Call("GET", "/oauth/userinfo", plain.Access, "").Status), "403")
	testenv.Equal(t, "for a service", s.worker.Call("GET", "/oauth/userinfo", s.worker.Credentials("scope", "openid "+read), "").Status, 403)
	s.acme.Saw(0)
}
