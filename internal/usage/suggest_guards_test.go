package usage_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/usage"
)

func TestASuggestionKeepsTheDeclaredGuards(t *testing.T) {
	compile := func(text string) policy.File {
		c, err := config.Parse("procura.yaml", []byte(text))
		if err != nil {
			t.Fatal(err, text)
		}
		file, err := c.Policy(config.Stored{})
		if err != nil {
			t.Fatal(err, text)
		}
		return file
	}
	draft := usage.NewDraft(compile(`agents: {bot: {after_untrusted_read: ask, arguments: {slack: {channel: [C1]}}, constraints: {max_requests_per_day: 9}, permission_policies: {
  slack: {"chat:delete": never, "chat:write": allow}, github: {"*": never}}}}`), "run_1", "bot")
	draft.Add(audit.Event{
		Kind: audit.HTTP, Actor: audit.Actor{Delegation: []string{"bot"}}, Decision: audit.Allow, Connector: "slack", Permissions: []string{"users:read"},
	})
	bot := compile(draft.Suggestion().YAML).Agents["bot"]
	if text := draft.Suggestion().YAML; !strings.Contains(text, "# Keep what it has under: arguments, constraints\n") {
		t.Errorf("the limits that the draft lacks are not named in:\n%s", text)
	}
	want := map[string]map[string]policy.Verdict{
		"slack":  {"*": policy.Deny, "users:read": policy.Allow, "chat:delete": policy.Never},
		"github": {"*": policy.Never},
	}
	if !reflect.DeepEqual(bot.Permissions, want) || !bool(bot.AfterUntrustedRead) {
		t.Errorf("got %+v", bot)
	}
}
