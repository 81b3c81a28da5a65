package connector

import (
	"fmt"
	"strings"
	"testing"
)

func TestOAuthBlock(t *testing.T) {
	for _, c := range []struct {
		base  string
		block OAuth
		want  string
	}{
		{"https://new.googleapis.com", OAuth{Provider: "google"}, "key google google"},
		{"https://notgoogleapis.com", OAuth{Provider: "google"}, "key /acme google"},
		{"https://acme.test/v1", OAuth{}, "key /acme  https://acme.test/v1"},
		{"https://acme.test", OAuth{Provider: "gogle"}, "is not one of atlassian, github"},
		{"https://acme.test", OAuth{Provider: "google", TokenURL: "https://acme.test/token"}, "brings its own endpoints"},
		{"https://acme.test", OAuth{TokenURL: "https://acme.test/token"}, "goes with authorize_url"},
		{"https://acme.test", OAuth{Issuer: "http://acme.test"}, "not an https URL"},
		{"https://acme.test", OAuth{Resource: "https://acme.test/#x"}, "fragment"},
		{"https://acme.test", OAuth{Params: map[string]string{"state": "x"}}, "sets state itself"},
		{"https://acme.test", OAuth{Scopes: []string{"a b"}}, "not a scope"},
	} {
		service, err := newOwn("acme", Definition{Bases: []string{c.base}, Auth: []Auth{{Type: BearerAuth}}, OAuth: &c.block})
		got := fmt.Sprint(err)
		if err == nil {
			got = "key " + service.OAuthKey()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q, want %q", c.block, got, c.want)
		}
	}
}

func TestParametersInOAuthAddresses(t *testing.T) {
	d := Definition{
		Bases: []string{"https://api.acme.test"}, Auth: []Auth{{Type: BearerAuth}}, Parameters: map[string]Parameter{"site": {}},
		OAuth: &OAuth{AuthorizeURL: "https://{site}.acme.test/authorize", TokenURL: "https://{site}.acme.test/token"},
	}
	for value, want := range map[string]string{"one": "https://one.acme.test/token", "two": "https://two.acme.test/token", "": "no oauth", "evil.test/": "not one word"} {
		d.With = map[string]string{"site": value}
		got := "no oauth"
		if service, err := newOwn("acme", d); err != nil {
			got = err.Error()
		} else if service.OAuth != nil {
			got = service.OAuth.TokenURL
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", value, got, want)
		}
	}
}

func TestOnlyMicrosoftsScopesHaveNoCase(t *testing.T) {
	for provider, preset := range presets() {
		if got := preset.Covers([]string{"Tasks.Read"}, "tasks.read"); got != (provider == "microsoft") {
			t.Errorf("%s: %v", provider, got)
		}
	}
}
