package notify

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/wording"
)

// saying is a message in which the agent has put its text wherever it can.
func saying(agents string) message {
	return compose(batch{ids: []string{"req_1"}}, []approval.Entry{{
		Request: store.Request{ID: "req_1", Principal: policy.Principal{Agent: agents, User: "ann"}, Delegation: []string{"bot", agents}, Task: agents, Untrusted: []string{agents}},
		Wording: wording.Wording{Effect: wording.Own("Post ", "").Quoting(agents), Fields: slices.Repeat([]wording.Field{{Name: "text", Value: agents}}, 7)},
		Claim:   agents,
	}}, "https://procura.test")
}

func TestLinesMarkTheAgentsText(t *testing.T) {
	const quoted = `"a\"\" b\n"`
	want := slices.Concat(
		[]string{"Agent bot, through its sub-agent " + quoted + ", asks for ann, in the task " + quoted + ":", "Post " + quoted},
		slices.Repeat([]string{`"text" = ` + quoted}, 6),
		[]string{"The call has 1 more field.", "The agent claims: " + quoted, "It had read untrusted content from " + quoted + "."})
	if got := saying("a\"” b\n").Items[0].Lines; !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestAgentTextStaysText(t *testing.T) {
	pieces := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"<!channel>", "<@U1>", " @here", "https://", ":", "//", "WWW.", "&lt;", "\x1b[2J", "\u202e", "\u3164", "\xff", "\n", strings.Repeat("&", 4000)}))
	rapid.Check(t, func(t *rapid.T) {
		m := saying(strings.Join(rapid.SliceOf(pieces).Draw(t, "text"), ""))
		for _, line := range m.Items[0].Lines {
			if line != text.Line(line) || strings.ContainsAny(line, "<>") || slices.ContainsFunc([]string{"://", " @", `"@`, "WWW."}, func(s string) bool { return strings.Contains(line, s) }) {
				t.Fatalf("%q is not inert", line)
			}
		}
		for _, block := range (slack{}).render(m).Blocks {
			if utf8.RuneCountInString(block.Text.Text) > 3000 || block.Text.Type == "mrkdwn" && block.Text.Text != "<https://procura.test/requests/req_1|Review this request>" {
				t.Fatalf("Slack would get %+v", block)
			}
		}
	})
}

// The fault: an agent pads its requests until Slack refuses the digest, and with it the news of everybody else's.
func TestTheLongestDigestFitsASlackMessage(t *testing.T) {
	m := saying(strings.Repeat("&", 4000))
	m.Items, m.Count = slices.Repeat(m.Items, maxListed), maxListed
	characters := 0
	for _, block := range (slack{}).render(m).Blocks {
		characters += utf8.RuneCountInString(block.Text.Text)
	}
	if characters > 10_000 {
		t.Errorf("the blocks have %d characters", characters)
	}
}

// The values are the example in the tests of the Standard Webhooks libraries.
func TestSignatureMatchesThePublishedExample(t *testing.T) {
	w := webhook{secret: secret.New("whsec_" + "MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"), now: func() time.Time { return time.Unix(1614265330, 0) }}
	header, err := w.sign("msg_p5jXN8AQM9LWM0D4loKWxJek", []byte(`{"test": 2432232314}`))
	if err != nil || header.Get("webhook-signature") != "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=" || header.Get("webhook-timestamp") != "1614265330" {
		t.Errorf("got %v, %v", header, err)
	}
}

func TestMacDesktopGetsItsTextAsDataOnStandardInput(t *testing.T) {
	folder := t.TempDir()
	program := func(name, script string) string {
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
		return path
	}
	d := macDesktop{program("osascript", `{ echo "$@"; /bin/cat; } >"$0.got"`), program("aqua", "echo Aqua")}
	m := saying(`"]; app.doShellScript("true"); //\`)
	if err := d.send(t.Context(), m); err != nil {
		t.Fatal(err)
	}
	got, _ := os.ReadFile(d.osascript + ".got")
	lines := strings.Split(string(got), "\n")
	var words []string
	err := json.Unmarshal([]byte(strings.TrimSuffix(strings.TrimPrefix(lines[1], "var words = "), ";")), &words)
	if err != nil || lines[0] != "-l JavaScript -" || !slices.Equal(words, []string{m.Title, desktopBody(m)}) {
		t.Errorf("osascript got %s (%v)", got, err)
	}
	d.launchctl = program("ssh", "echo Background")
	if err := d.send(t.Context(), m); !errors.Is(err, errNoDesktop) {
		t.Errorf("without a desktop: %v", err)
	}
}
