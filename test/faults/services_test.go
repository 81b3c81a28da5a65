package faults_test

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/pin"
	"github.com/procura-broker/procura/internal/publish"
	"github.com/procura-broker/procura/skills"
	"github.com/procura-broker/procura/test/harness"
)

func (s *stage) serviceStories() []story {
	harness.Must(s.t, cmp.Or(s.replaceMCPServer(), s.replaceSkillProvider())) // so that each play has one to remove
	return []story{
		tell("MCP server", s.replaceMCPServer),
		tell("skill provider", s.replaceSkillProvider), tell("execution", s.execute), tell("awaited read", s.lookUp),
		tell("OAuth connection", s.connectByOAuth),
	}
}

// serveTokens gives for a code a token that lasts a second, and for its refresh token one that lasts.
func serveTokens(w http.ResponseWriter, r *http.Request) {
	const reply = `{"access_token":%q,"refresh_token":%q,"token_type":"Bearer","expires_in":%d}`
	w.Header().Set("Content-Type", "application/json")
	if refresh := r.FormValue("refresh_token"); refresh != "" {
		fmt.Fprintf(w, reply, "renewed-"+refresh, rand.Text(), 86400)
		return
	}
	fmt.Fprintf(w, reply, rand.Text(), r.FormValue("code"), 1)
}

func serveSkills(w http.ResponseWriter, r *http.Request) {
	const skill = `"id":"echo","name":"Echo","version":"1.0.0","capability_type":"api","description":"Repeats a text","access":"public"`
	const head = `{"protocol":{"version":"1.0.0"},"provider":{"name":"Far"},`
	w.Header().Set("Content-Type", "application/json")
	if r.URL.Path == "/echo.json" {
		fmt.Fprint(w, head+skill+`,"auth":{"type":"none"},"output":{"content_type":"application/json"},"inputs":[],"endpoint":{"url":"https://skills.far.test/run","method":"POST",
"status_url":"https://skills.far.test/status/{execution_id}"}}`)
		return
	}
	if id, polled := strings.CutPrefix(r.URL.Path, "/status/"); polled || r.URL.Path == "/run" {
		const now = "2026-01-01T00:00:00Z"
		if !polled {
			id = rand.Text()
			w.WriteHeader(http.StatusAccepted)
		}
		_ = json.NewEncoder(w).Encode(skills.Execution{ID: id, SkillID: "echo", Status: skills.Accepted, Timestamps: skills.Timestamps{CreatedAt: now, UpdatedAt: now}})
		return
	}
	fmt.Fprint(w, head+`"skills":[{`+skill+`,"descriptor_url":"https://skills.far.test/echo.json"}]}`)
}

func timesSent(to *harness.Upstream, text string) int {
	return len(slices.DeleteFunc(to.Seen(), func(seen harness.Seen) bool { return !strings.Contains(seen.Body, text) }))
}

func (s *stage) connectByOAuth() error {
	c, code := s.bot, ""
	c.account = s.name("consented")
	if err := settle(s.rig, api.RegisterApp, api.App{Connector: "acme", ClientID: "procura", ClientSecret: sealed("the-secret-of-the-app")}); err != nil {
		return err
	}
	err := s.insist(func() error {
		page, err := api.BeginConnection.One(s.t.Context(), s.pick().API(), api.BeginConnect{Wish: oauthflow.Wish{Connector: "acme", Account: c.account}})
		if code = rand.Text(); err == nil {
			back := url.Values{"code": {code}, "state": {queryOf(page.URL).Get("state")}}
			_, err = api.FinishConnection.One(s.t.Context(), s.pick().API(), api.ProviderAnswer{Query: sealed(back.Encode())})
		}
		return err
	})
	if err == nil {
		time.Sleep(time.Second) // until the first token has expired
		s.acknowledge(fact{promise: secrets, subject: c.account, caller: c, method: http.MethodGet, carries: "renewed-" + code})
		s.acknowledge(fact{promise: singleUse, subject: "refresh token of " + c.account, fails: func(replica) (bool, error) {
			return timesSent(s.tokens, "refresh_token="+code) > 1, nil
		}})
	}
	return err
}

// replace removes what a story has added last, and returns the name for the next.
func replace[Out any](s *stage, kind string, remove api.Operation[api.ByID, api.None], list api.Operation[api.None, Out], nameOf func(Out) string) (string, error) {
	if old := s.latest[kind]; old != "" {
		if err := settle(s.rig, remove, api.ByID{ID: old}); err != nil && !errors.Is(err, api.ErrNotFound) {
			return "", err
		}
		gone(s.rig, old, list, api.None{}, func(item Out) bool { return nameOf(item) == old })
		gone(s.rig, "connection to "+old, api.ListConnections, api.None{}, func(c api.ConnectionUse) bool { return c.Connector == old })
	}
	s.latest[kind] = s.name(kind)
	return s.latest[kind], nil
}

// approveAll fetches definitions, approves them, and notes that they stay so while their source is the latest of its kind.
func approveAll[Fetch, Out any](s *stage, kind string, fetch api.Operation[api.ByID, Fetch], review api.Operation[api.ByID, pin.Review], decide api.Operation[api.MCPDecision, Out]) error {
	source := api.ByID{ID: s.latest[kind]}
	err := s.insist(func() error {
		fetched, err := fetch.One(s.t.Context(), s.pick().API(), source)
		if errors.Is(err, api.ErrNotFound) {
			s.broke(changes, "%s has been added, and is missing", source.ID)
		}
		shown, unread := review.One(s.t.Context(), s.pick().API(), source)
		if len(shown.Items) == 0 {
			return cmp.Or(err, unread, fmt.Errorf("nothing to review: %+v", fetched))
		}
		decision := pin.Decision{Digest: shown.Digest}
		for _, item := range shown.Items {
			decision.Choices = append(decision.Choices, pin.Choice{Key: item.Key, Effect: cmp.Or(item.Suggested, item.Effect)})
		}
		_, err = decide.One(s.t.Context(), s.pick().API(), api.MCPDecision{ID: source.ID, Decision: decision})
		return err
	})
	if errors.Is(err, errMeanwhile) {
		s.broke(serves, "the review of %s cannot be repeated", source.ID)
	}
	if err == nil {
		s.acknowledge(fact{promise: changes, subject: "pins of " + source.ID, fails: func(n replica) (bool, error) {
			if s.latest[kind] != source.ID {
				return false, nil
			}
			shown, err := review.One(s.t.Context(), n.API(), source)
			if errors.Is(err, api.ErrNotFound) {
				return true, nil
			}
			return len(shown.Items) == 0 || slices.ContainsFunc(shown.Items, func(item pin.Item) bool { return item.State != pin.Approved }), err
		}})
	}
	return err
}

func (s *stage) replaceMCPServer() error {
	name, err := replace(s, "notes", api.RemoveMCPServer, api.ListMCPServers, func(server api.MCPServer) string { return server.Name })
	if err != nil {
		return err
	}
	server := api.NewMCPServer{Name: name, MCPServer: connector.MCPServer{URL: "https://mcp.acme.test/" + name}}
	key := api.Connect{Connector: name, Token: sealed(acmeSecret + name)}
	if err := cmp.Or(settle(s.rig, api.AddMCPServer, server), settle(s.rig, api.AddConnection, key)); err != nil {
		return err
	}
	return approveAll(s, "notes", api.FetchMCPServer, api.ReviewMCPServer, api.DecideMCPServer)
}

func (s *stage) replaceSkillProvider() error {
	name, err := replace(s, "far", api.RemoveSkillSource, api.ListSkillSources, func(source api.SkillSource) string { return source.Name })
	if err != nil {
		return err
	}
	source := api.NewSkillSource{Name: name, SkillSource: connector.SkillSource{URL: "https://skills.far.test"}}
	if err := settle(s.rig, api.AddSkillSource, source); err != nil {
		return err
	}
	return approveAll(s, "far", api.FetchSkills, api.ReviewSkills, api.DecideSkills)
}

// execute sends one signed invocation, also at each check. It may reach the skill's backend once.
func (s *stage) execute() error {
	key, err := manage(s.rig, api.IssueSkillKey, publish.KeyWish{Name: s.name("signing"), HMAC: true})
	if err != nil {
		return err
	}
	mark, signedAt := rand.Text(), time.Now()
	body := fmt.Sprintf(`{"caller":{"id":%q,"type":"service"},"skill_id":"signed","inputs":{"mark":%q}}`, key.ID, mark)
	invoke := func() harness.Reply {
		request, err := http.NewRequestWithContext(s.t.Context(), http.MethodPost, s.URL+"/skills/signed/invoke", strings.NewReader(body))
		harness.Must(s.t, err)
		request.Header = http.Header{"Content-Type": {"application/json"}, "Prefer": {awaitResult}}
		skills.SignRequest(request, []byte(body), key.ID, []byte(key.Text.Reveal()), signedAt)
		return harness.Read(http.DefaultClient.Do(request))
	}
	reply := invoke()
	s.acknowledge(fact{promise: singleUse, subject: "signature of " + key.Name, fails: func(replica) (bool, error) {
		invoke()
		return timesSent(s.backend, mark) > 1, nil
	}})
	return s.noteResult(reply, mark)
}

const awaitResult = "wait=20"

// lookUp waits for a skill that only reads, whose execution is stored once, at its end.
func (s *stage) lookUp() error {
	mark := rand.Text()
	body := fmt.Sprintf(`{"caller":{"id":"anyone","type":"service"},"skill_id":"lookup","inputs":{"mark":%q}}`, mark)
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodPost, s.URL+"/skills/lookup/invoke", strings.NewReader(body))
	harness.Must(s.t, err)
	request.Header = http.Header{"Content-Type": {"application/json"}, "Prefer": {awaitResult}}
	return s.noteResult(harness.Read(http.DefaultClient.Do(request)), mark)
}

// noteResult notes that an execution keeps the end that its caller was told.
func (s *stage) noteResult(reply harness.Reply, mark string) error {
	var told skills.Execution
	if err := cmp.Or(answer(reply, http.StatusOK), json.Unmarshal([]byte(reply.Body), &told)); err != nil {
		return err
	}
	holds(s.rig, told.ID, api.ListExecutions, api.ExecutionQuery{Limit: 1000}, func(e publish.Summary) bool { return e.ID == told.ID && e.Status == told.Status })
	if told.Status != skills.Completed || timesSent(s.backend, mark) != 1 {
		return errors.New("the backend has not done it once: " + reply.Body)
	}
	return nil
}
