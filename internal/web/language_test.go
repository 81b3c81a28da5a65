package web

import (
	"html/template"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/usage"
)

func keysOf(l *language) []string { return slices.Sorted(maps.Keys(l.messages)) }

func TestBothCataloguesHaveTheSameMessages(t *testing.T) {
	if en, es := keysOf(english()), keysOf(spanish()); !slices.Equal(en, es) {
		t.Fatalf("English has\n%v\nand Spanish\n%v", en, es)
	}
	for key, en := range english().messages {
		es := spanish().messages[key]
		if es == "" || strings.Count(en, "%s") != strings.Count(es, "%s") || strings.Count(en, "`") != strings.Count(es, "`") {
			t.Errorf("%s: %q does not fit %q", key, es, en)
		}
	}
}

func prefixed[S ~string](prefix string, names ...S) (keys []string) {
	for _, name := range names {
		keys = append(keys, prefix+string(name))
	}
	return keys
}

func sources(t *testing.T, patterns ...string) (all string) {
	t.Helper()
	for _, pattern := range patterns {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			source, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			if !strings.HasSuffix(name, "_test.go") {
				all += string(source)
			}
		}
	}
	return all
}

func TestTheCataloguesHaveExactlyTheKeysInUse(t *testing.T) {
	// These are put together from a prefix and a value.
	used := slices.Concat(
		prefixed("approved.", approval.Sent, approval.AsksAgain, approval.PassesLater, approval.PassesOnce, approval.Passes),
		prefixed("decision.", audit.Allow, audit.Deny),
		prefixed("effect.", connector.Read, connector.Write, connector.Destructive, connector.Admin, connector.Mint),
		prefixed("request.kind.", store.ActionRequest, store.PermissionRequest),
		prefixed("role.", people.Roles...),
		prefixed("scope.", policy.ForRun, policy.ForProject, policy.ForPerson, policy.ForEveryone),
		prefixed("source.", usage.FromDefault, usage.FromFile, usage.FromGrant),
		prefixed("verdict.", policy.Allow.String(), policy.Ask.String(), policy.Deny.String(), policy.Never.String()),
		prefixed("verdict.", policy.Limiting, policy.Exception),
	)
	use := regexp.MustCompile(`(?:\b(t|count) |\.(text|html|done|count)\()"([a-z.]*[a-z])"`)
	for _, match := range use.FindAllStringSubmatch(sources(t, "templates/*", "*.go"), -1) {
		if match[1]+match[2] == "count" {
			used = append(used, prefixed(match[3], ".one", ".many")...)
		} else {
			used = append(used, match[3])
		}
	}
	for _, match := range regexp.MustCompile(`message{"(.*?)"`).FindAllStringSubmatch(sources(t, "../signin/messages.go"), -1) {
		used = append(used, match[1])
		if _, explained := english().messages[match[1]+".about"]; explained {
			used = append(used, match[1]+".about")
		}
	}
	for _, key := range used {
		if _, ok := english().messages[key]; !ok {
			t.Errorf("%s has no message", key)
		}
	}
	for _, key := range keysOf(english()) {
		if !slices.Contains(used, key) {
			t.Errorf("%s is not used", key)
		}
	}
}

func TestTemplatesHaveNoWordsOfTheirOwn(t *testing.T) {
	text := regexp.MustCompile(`(?s){{.*?}}`).ReplaceAllString(sources(t, "templates/*"), "")
	text = regexp.MustCompile(`(?s)<pre class="command">.*?</pre>|<.*?>`).ReplaceAllString(text, " ")
	for _, word := range regexp.MustCompile(`\pL+`).FindAllString(text, -1) {
		if !slices.Contains([]string{"Procura", "JSON", "Lines", "CSV", "ID"}, word) {
			t.Errorf("%q is not translated", word)
		}
	}
}

func TestTheBrowserPicksTheLanguage(t *testing.T) {
	for header, want := range map[string]string{
		"": "en", "es": "es", "es-419,en;q=0.8": "es", "en-GB,es;q=0.9": "en", "en;q=0.2,es;q=0.7": "es", "ca,es;q=0.9": "es", "fr": "en", "es;q=0": "en", ";;=": "en",
	} {
		r := httptest.NewRequest(http.MethodGet, "/", nil)
		r.Header.Set("Accept-Language", header)
		if got := languageOf(r).tag; got != want {
			t.Errorf("%q: got %s, want %s", header, got, want)
		}
	}
}

func TestMessagesAreFilledIn(t *testing.T) {
	for got, want := range map[template.HTML]template.HTML{
		english().count("agents.live", 1):       "1 live run",
		spanish().count("agents.live", 1234567): `<bdi dir="ltr">1.234.567</bdi> ejecuciones activas`,
		english().html("signin.cli", "`<b>%s"):  "Or see it in that terminal with <code>procura requests <bdi dir=\"ltr\">`&lt;b&gt;%s</bdi></code>.",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
