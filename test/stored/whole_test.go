package stored

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"slices"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/oauth2"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/test/harness"
)

func eachFixture(t *testing.T, test func(*testing.T, fixture)) {
	t.Parallel()
	for _, f := range fixtures(t) {
		t.Run(f.name(), func(t *testing.T) { test(t, f) })
	}
}

func TestEveryFixtureOpensWhole(t *testing.T) {
	eachFixture(t, func(t *testing.T, f fixture) {
		v, known := withServices(newScene(t)), f.facts(t)
		harness.Must(t, os.CopyFS(v.State, os.DirFS(f.path("state"))))
		use := func(url string) { v.Configure(fmt.Sprintf("database: %q\n%s", url, v.read(f.path("settings.yaml")))) }
		if database := f.load(t, v.State); f.kind() == "sqlite" {
			use("")
		} else {
			use(database.Source)
		}
		v.isWhole(known)

		t.Log("under a new data key, and through a backup into the other database")
		v.Procura("keys", "rotate", "data")
		v.Procura("backup", "all.backup")
		v.move()
		v.write(v.inState("keys.json"), v.read(f.path("state/keys.json")))
		use(newDatabase(t, map[string]string{"sqlite": "postgres", "postgres": "sqlite"}[f.kind()]))
		v.Procura("restore", "--keep-tokens", "all.backup")
		v.isWhole(known)

		if backup, err := os.ReadFile(f.path("all.backup")); err == nil {
			t.Log("from the backup that its own release made")
			v.move()
			v.pipe(string(backup), "restore", "--keep-tokens", "-")
			use("")
			v.isWhole(known)
		}
	})
}

// isWhole uses only what never expires, and no certificate, so today's date does not matter.
func (v *services) isWhole(known facts) {
	v.T.Helper()
	v.Procura("runs")
	broker := v.OAuthClient("worker", known.ClientSecret)
	for path, token := range map[string]string{itemsPath: acmeToken, "/proxy/own/": ownToken, "/proxy/books/shelf": oauthToken} {
		expect(v.scene, 200, broker.Call("GET", path, known.Handle, ""))
		v.injects(token)
	}
	expect(v.scene, 200, broker.Call("POST", itemsPath, known.Handle, ""))
	expect(v.scene, 401, broker.Call("GET", itemsPath, known.RevokedHandle, ""))
	expect(v.scene, 403, broker.Call("DELETE", itemsPath, known.Handle, ""))
	if slices.ContainsFunc(v.service.Seen(), func(s harness.Seen) bool { return s.Method == http.MethodDelete }) {
		v.T.Error("a grant that was taken back lets a call through")
	}
	broker.Credentials()
	expect(v.scene, 201, broker.Post("/backend/runs", "person", "owner", "agent", "bot", "task", "Under the mandate").Reply)
	expect(v.scene, 200, v.post("/skills/keyed/invoke", invocation("partner", "keyed"), "X-API-Key: "+known.SkillKey, "Prefer: wait=30"))
	expect(v.scene, 401, v.post("/skills/keyed/invoke", invocation("former", "keyed"), "X-API-Key: "+known.RevokedKey))
	v.usesPinned(known.Handle)

	contains(v.T, v.Procura("consents").Stdout, "app")
	type person struct {
		ID, Role string
		Disabled bool
	}
	want := []person{{"auditor@acme.test", "auditor", false}, {"leaver@acme.test", "member", true}, {"owner", "owner", false}}
	if got := harness.List[person](v.World, "user", "list"); !slices.Equal(got, want) {
		v.T.Errorf("the people are %+v", got)
	}
	v.Procura("audit", "verify")
	v.hasEvents(known.Events)
}

// usesPinned calls a tool and a skill, which are withheld unless their definitions are as approved.
func (v *services) usesPinned(handle string) {
	v.T.Helper()
	client := oauth2.NewClient(v.T.Context(), oauth2.StaticTokenSource(&oauth2.Token{AccessToken: handle}))
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(v.T.Context(), &mcp.StreamableClientTransport{Endpoint: v.Status().URL + "/mcp/notes", HTTPClient: client}, nil)
	harness.Must(v.T, err)
	defer session.Close()
	result, err := session.CallTool(v.T.Context(), &mcp.CallToolParams{Name: "lookup", Arguments: struct{}{}})
	harness.Must(v.T, err)
	contains(v.T, result.Content[0].(*mcp.TextContent).Text, harness.LookupAnswer)
	contains(v.T, last(v.notes.Seen()).Header.Get("Authorization"), notesToken)
	contains(v.T, v.post("/agent/skills", `{"skill":"far/echo","inputs":{}}`, "Authorization: Bearer "+handle).Body, "at last")
	contains(v.T, last(v.skills.Seen()).Header.Get("X-Key"), skillToken)
}

func last[T any](all []T) T { return all[len(all)-1] }

func (v *services) hasEvents(lines []string) {
	v.T.Helper()
	now := v.Audit()
	for _, line := range lines {
		var then audit.Event
		harness.Must(v.T, json.Unmarshal([]byte(line), &then))
		if !slices.ContainsFunc(now, func(e audit.Event) bool {
			return e.CorrelationID == then.CorrelationID && e.Time.Equal(then.Time) && e.Decision == then.Decision && e.Path == then.Path && e.User == then.User
		}) {
			v.T.Fatalf("the log has lost %s", line)
		}
	}
}
