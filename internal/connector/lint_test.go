package connector_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/testenv"
)

func TestLintFindsTemplatesThatShareAVariable(t *testing.T) {
	catalogue, err := connector.NewCatalogue(fstest.MapFS{}, map[string]connector.Definition{"acme": {
		Bases: []string{"https://api.acme.test"},
		Auth:  []connector.Auth{{Type: "bearer", Env: []string{"ACME_TOKEN"}}, {Type: "header", Name: "X-Key", Env: []string{"ACME_KEY", "ACME_TOKEN"}}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	acme, _ := catalogue.Get("acme")
	if got := strings.Join(acme.Lint(), "\n"); !strings.Contains(got, "two templates have the variable ACME_TOKEN") || strings.Contains(got, "ACME_KEY") {
		t.Errorf("the warnings are %q", got)
	}
}

func TestLintKnowsThatAPushOptionNeedsItsPermission(t *testing.T) {
	catalogue := testenv.Get(connector.NewCatalogue(nil, map[string]connector.Definition{"acme": {
		Bases: []string{"https://api.acme.test"}, Auth: []connector.Auth{{Type: "bearer"}}, Git: &connector.Git{Base: "https://git.acme.test"},
		Permissions: map[string]connector.PermissionDefinition{
			"push":   {Effect: connector.Write, Title: "Push", Git: []string{connector.GitPush}},
			"merge":  {Effect: connector.Write, Title: "Merge", PushOptions: []string{"merge"}},
			"orphan": {Effect: connector.Write, Title: "Nothing"},
		},
	}}))
	acme, _ := catalogue.Get("acme")
	testenv.DeepEqual(t, "warnings", acme.Lint(), []string{"permissions: orphan: no call needs it; give it routes, or remove it"})
}
