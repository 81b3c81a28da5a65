package config

import (
	"maps"
	"testing"
)

func TestDeclarationsHaveWhatTheFileMeansAndNothingElse(t *testing.T) {
	declared := func(text string) Declarations {
		t.Helper()
		c, err := Parse("procura.yaml", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return c.Declarations()
	}
	got := declared(`
database: postgres://procura:password@db.test/procura
x-base: &base {hosts: ["*.example.org"]}
agents:
  idle:
  bot: # a comment
    permission_policies: {slack: {"chat:write": ask}}
    <<: *base
`)
	want := Declarations{"idle": "~", "bot": `{hosts: ["*.example.org"], permission_policies: {slack: {"chat:write": ask}}}`}
	if !maps.Equal(got, want) {
		t.Fatalf("got %q", got)
	}
	if again := declared("agents: {idle: ~, bot: " + got["bot"] + "}"); again.Version() != got.Version() || declared("").Version() == got.Version() {
		t.Errorf("read again: %q", again)
	}
}
