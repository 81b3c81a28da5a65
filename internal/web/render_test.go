package web

import (
	"errors"
	"html"
	"net/http"
	"net/http/httptest"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/usage"
)

func TestShowSpellsOutWhatIsHidden(t *testing.T) {
	got := string(showLines("<a>\u202e\u200bé\n\x1b[2J\xff"))
	if want := `<bdi dir="ltr">&lt;a&gt;<mark class="escape">\u202e\u200b</mark>é` + "\n" + `<mark class="escape">\x1b</mark>[2J<mark class="escape">\xff</mark></bdi>`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestShowReadsAsInATerminal(t *testing.T) {
	ours := strings.NewReplacer(`<bdi dir="ltr">`, "", "</bdi>", "", `<mark class="escape">`, "", "</mark>", "")
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"</bdi>", "&lt;", `"`, "\u2069", "\xe2\x80", "\ufffd", "\U000e0041"}))
	rapid.Check(t, func(t *rapid.T) {
		s := strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), "")
		shown := ours.Replace(string(show(s)))
		if strings.ContainsAny(shown, `<>"`) || html.UnescapeString(shown) != text.Line(s) {
			t.Fatalf("%q is shown as %q", s, shown)
		}
	})
}

func visitAs(id string, role people.Role) visit {
	return visit{Request: httptest.NewRequest(http.MethodGet, "/", nil), language: english(), person: people.Person{ID: id, Role: role}}
}

func rendered(t *testing.T, name string, data any) string {
	t.Helper()
	var out strings.Builder
	if err := english().templates.ExecuteTemplate(&out, name, data); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestACardOffersOnlyAnswersThatCanWork(t *testing.T) {
	const all = "once run hour always reject"
	for _, c := range []struct {
		viewer string
		role   people.Role
		kind   store.RequestKind
		ended  bool
		want   string
	}{
		{"asker", people.Member, store.ActionRequest, false, all},
		{"asker", people.Member, store.ActionRequest, true, "hour always reject"},
		{"asker", people.Member, store.PermissionRequest, false, "reject"},
		{"other", people.Admin, store.ActionRequest, false, "reject"},
		{"other", people.Admin, store.PermissionRequest, false, all},
		{"other", people.Auditor, store.PermissionRequest, false, ""},
	} {
		entry := approval.Entry{Request: store.Request{Kind: c.kind, Digest: "d", Principal: policy.Principal{User: "asker"}}, RunEnded: c.ended, Passable: !c.ended}
		var offered []string
		for _, match := range regexp.MustCompile(`name="answer" value="(\w+)"|/(reject)"`).FindAllStringSubmatch(rendered(t, "card", visitAs(c.viewer, c.role).card(entry)), -1) {
			offered = append(offered, match[1]+match[2])
		}
		if got := strings.Join(offered, " "); got != c.want {
			t.Errorf("%+v: offers %q", c, got)
		}
	}
}

func TestUnusedPermissionsAreOneClickFromDenied(t *testing.T) {
	page := rendered(t, "agent", agentPage{AgentUse: api.AgentUse{Name: "a/b", Unused: 1}, Editable: true})
	for _, want := range []string{"1 permission has gone unused for 30 days", `action="/agents/a%2Fb/tighten"`} {
		if !strings.Contains(page, want) {
			t.Errorf("no %s in\n%s", want, page)
		}
	}
}

func TestListsNameWhatTheyShow(t *testing.T) {
	for _, c := range []struct {
		template string
		data     map[string]any
		want     string
	}{
		{"clients", map[string]any{"Editable": true, "Clients": []api.OAuthClient{{ID: "nameless"}}}, `End the access of <bdi dir="ltr">nameless</bdi>?`},
		{"runs", map[string]any{"Agent": "bot", "Chart": chart{}}, `Agent: <bdi dir="ltr">bot</bdi>`},
		// An event's line is a grid with a fixed number of cells.
		{"timeline", map[string]any{"Events": []audit.Event{{Decision: audit.Deny, Constraint: "secret_leak"}}}, `<span class="what"><span class="tag red">Carried a secret`},
	} {
		if page := rendered(t, c.template, c.data); !strings.Contains(page, c.want) {
			t.Errorf("no %s in\n%s", c.want, page)
		}
	}
}

func TestOneRefusalShowsAmongThousands(t *testing.T) {
	start := time.Unix(0, 0)
	busy, quiet := usage.Bucket{Start: start, Allowed: 9999, Refused: 1}, usage.Bucket{Allowed: 5000}
	got := draw(usage.Chart{Step: time.Minute, Buckets: []usage.Bucket{busy, {}, quiet}})
	want := chart{From: start, Until: start.Add(30 * time.Minute), Allowed: 14999, Refused: 1, Peak: 10000, Width: 300, Bars: []bar{
		{busy, 1, span{3, 97}, span{1, 2}}, {quiet, 21, span{50, 50}, span{50, 0}},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestNestRebuildsTheTree(t *testing.T) {
	tree, _ := nest([]api.RunRecord{{}, {Depth: 1}, {Depth: 2}, {Depth: 2}, {Depth: 1}}, 0, "")
	if len(tree) != 1 || len(tree[0].Below) != 2 || len(tree[0].Below[0].Below) != 2 || tree[0].Below[1].Below != nil {
		t.Errorf("got %+v", tree)
	}
}

func TestADownloadThatFailsIsNeverTakenForWhole(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_ = file{"f", func(yield func(string, error) bool) { _ = yield("a part", nil) && yield("", errors.New("cut")) }}.send(w)
	}))
	defer server.Close()
	if reply, err := http.Get(server.URL); err == nil {
		reply.Body.Close()
		t.Errorf("status %d", reply.StatusCode)
	}
}
