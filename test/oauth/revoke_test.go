package oauth

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// restart keeps the port, and so the issuer.
func (s *scene) restart() {
	address, _ := url.Parse(s.worker.URL)
	s.Procura("stop")
	file := s.State + "/procura.yaml"
	text, err := os.ReadFile(file)
	harness.Must(s.t, err)
	harness.Must(s.t, os.WriteFile(file, []byte(strings.Replace(string(text), "127.0.0.1:0", address.Host, 1)), 0o600))
	harness.Eventually(s.t, "the port is free again", func() bool { return s.Try("runs").Status == 0 })
}

func TestRevocationReachesDescendantsAndSurvivesARestart(t *testing.T) {
	s := newScene(t)
	root := s.Token("--agent", "researcher")
	child, sibling := s.worker.Exchange(root), s.worker.Exchange(root)
	grandchild := s.helper.Exchange(child)
	family, kept := s.authorize(s.app, "scope", read), s.authorize(s.app, "scope", read)
	s.reaches(true, s.app, grandchild)

	s.refused("another client's", s.helper.Post("/oauth/revoke", "token", child), 400, "unauthorized_client")
	s.refused("another client's refresh token", s.portal.Post("/oauth/revoke", "token", family.Refresh), 400, "unauthorized_client")
	s.refused("none", s.worker.Post("/oauth/revoke"), 400, "invalid_request")
	s.worker.Revoke("never-a-token")
	s.worker.Revoke(child)
	s.worker.Revoke(child)
	testenv.Equal(t, "with a wrong hint", s.app.Post("/oauth/revoke", "token", family.Refresh, "token_type_hint", "access_token").Status, 200)
	check := func() {
		for token, live := range map[string]bool{root: true, sibling: true, kept.Access: true, child: false, grandchild: false, family.Access: false} {
			s.reaches(live, s.app, token)
		}
		s.refused("exchanging", s.worker.Ask(exchange, harness.Subject(child)...), 400, "invalid_request")
		s.refused("renewing", s.app.Ask(refresh, "refresh_token", family.Refresh), 400, "invalid_grant")
		kept = s.app.Grant(refresh, "refresh_token", kept.Refresh)
	}
	check()
	s.restart()
	check()
	if feed := get(s.app.URL + "/oauth/revocations").Body; strings.Count(feed, `"id"`) != 2 || strings.Contains(feed, "worker") {
		t.Errorf("the feed is %s", feed)
	}
}

func TestRevokingCutsADescendantsOpenCall(t *testing.T) {
	s := newScene(t)
	s.Upstream(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, "begun")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	}, "api.acme.test")
	root := s.Token("--agent", "researcher")
	request, _ := http.NewRequestWithContext(t.Context(), "GET", s.app.URL+items, nil)
	request.Header.Set("Authorization", "Bearer "+s.helper.Exchange(root))
	response, err := (&http.Client{Timeout: time.Minute}).Do(request)
	harness.Must(t, err)
	defer response.Body.Close()
	testenv.Equal(t, "revoking", s.Pipe(root, "token", "revoke").Status, 0)
	if _, err := io.ReadAll(response.Body); response.StatusCode != 200 || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("status %d, and then %v", response.StatusCode, err)
	}
}

func TestEndingATaskEndsItsTokens(t *testing.T) {
	s := newScene(t)
	task := func(c *harness.OAuthClient, id string) string { return c.Credentials("task_id", id, "scope", read) }
	details := `[{"type":"aap","task":{"id":"one","purpose":"research"},"capabilities":[{"action":"acme.items.read"}]}]`
	first, second := task(s.worker, "one"), task(s.worker, "two")
	apps, portals := s.authorize(s.app, "authorization_details", details), s.authorize(s.portal, "authorization_details", details)
	ended := map[string]string{"first": first, "its child": s.helper.Exchange(first), "its twin": task(s.worker, "one"), "the app's": apps.Access, "its refresh token": apps.Refresh}
	others := map[string]string{"second": second, "a namesake": task(s.helper, "one"), "another client's": portals.Access, "its refresh token": portals.Refresh}

	testenv.Equal(t, "by ID", s.worker.Post("/oauth/end_task", "task_id", "one").Status, 200)
	testenv.Equal(t, "by token", s.app.Post("/oauth/end_task", "token", apps.Refresh).Status, 200)
	s.refused("a person's by ID", s.portal.Post("/oauth/end_task", "task_id", "one"), 400, "unauthorized_client")
	s.live(false, ended)
	s.live(true, others)
	s.refused("a new token", s.worker.Ask(credentials, "task_id", "one"), 400, "invalid_grant")

	s.Procura("token", "end-task", "one")
	s.Procura("token", "end-task", "one", "--client", "helper")
	s.Procura("token", "end-task", "two", "--client", "worker")
	s.live(false, others)
}

func TestARemovedClientsTokensEnd(t *testing.T) {
	s := newScene(t)
	root := s.Token("--agent", "researcher")
	gone := map[string]string{"its own": s.helper.Credentials(), "passed on by it": s.worker.Exchange(s.helper.Exchange(root))}
	s.Configure(strings.Replace(settings, "    helper:", "    #", 1))
	s.live(false, gone)
	s.Configure(settings)
	s.Procura("runs")
	s.live(true, map[string]string{"after its return": s.helper.Credentials(), "the parent": root})
	s.live(false, gone)
}

func TestIntrospectionTellsOnlyWhomItConcerns(t *testing.T) {
	s := newScene(t)
	const dead = `{"active":false}`
	ask := func(c *harness.OAuthClient, token string) harness.Tokens {
		return c.Post("/oauth/introspect", "token", token)
	}
	forSite, forBroker, person := s.worker.Credentials("resource", cms), s.worker.Credentials(), s.authorize(s.portal, "scope", read)
	for _, got := range []harness.Tokens{ask(s.worker, forSite), ask(s.site, forSite)} {
		if !got.Active || got.Type != "Bearer" || got.Scope != "cms.publish cms.read" || !strings.Contains(got.Body, `"client_id":"worker"`) || !strings.Contains(got.Body, `"capabilities":[`) {
			t.Error(got.Body)
		}
	}
	if got := ask(s.portal, person.Refresh); !got.Active || got.Type != "" || got.Scope != read {
		t.Error(got.Body)
	}
	testenv.Equal(t, "for another audience", ask(s.site, forBroker).Body, dead)
	testenv.Equal(t, "another client's", ask(s.helper, forSite).Body, dead)
	testenv.Equal(t, "another's refresh token", ask(s.site, person.Refresh).Body, dead)
	testenv.Equal(t, "no token", ask(s.worker, "nonsense").Body, dead)
	s.refused("a public client", ask(s.app, forSite), 401, "invalid_client")
	s.worker.Revoke(forSite)
	testenv.Equal(t, "revoked", ask(s.site, forSite).Body, dead)
}
