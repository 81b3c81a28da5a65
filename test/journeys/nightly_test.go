package journeys_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const digestJob = `
const call = (url, token, body) => fetch(url, {method: body ? "POST" : "GET", headers: {authorization: "Bearer " + token}, body})
await call("https://api.github.com/repos/acme/app/issues", process.env.GH_TOKEN)
const [channel, text] = process.argv.slice(2)
await call("https://slack.com/api/chat.postMessage", process.env.SLACK_BOT_TOKEN, new URLSearchParams({channel, text}))
console.log(process.env)`

func TestANightlyJobNeedsOneAnswerOnItsFirstMorning(t *testing.T) {
	t.Parallel()
	harness.NeedSandbox(t)
	testenv.Program(t, "node")
	const slackToken = "xoxb-1234567890-TheBotsOwnToken"
	w := harness.New(t)
	w.Env = append(w.Env, "HTTPS_PROXY="+nowhere)
	github, slack := w.Upstream(nil, "api.github.com"), w.Upstream(nil, "slack.com")
	w.Configure("agents: {nightly: {permission_policies: {github: {}, slack: {}}}}")
	w.Connect("github", ghLogin)
	w.Connect("slack", slackToken)
	harness.Must(t, os.WriteFile(filepath.Join(w.Work, "digest.mjs"), []byte(digestJob), 0o644))
	// No broker runs when cron starts the job, and there is no terminal.
	night := func(channel, text string) string {
		return harness.Finish(shell(w, `procura stop; procura run --agent nightly --unattended --fail-on-refusal -- node digest.mjs `+channel+` `+text)).String()
	}
	posts := func() (bodies string) {
		for _, seen := range slack.Seen() {
			if seen.URI == "/api/chat.postMessage" {
				bodies += fmt.Sprintln(seen.Header.Get("Authorization"), seen.Body)
			}
		}
		return bodies
	}

	shows(t, night("C1", "Monday"), "exit status 77", "to allow slack chat:write: procura approve req_")
	shows(t, github.Saw(1).Header.Get("Authorization"), ghLogin)
	request := w.Requests()[0].ID
	shows(t, typed(w, `procura requests `+request+`; procura approve --only `+request), `Post to channel "C1": "Monday"`)

	mail := night("C1", "Tuesday")
	shows(t, mail, "exit status 0", "2 calls allowed, 0 refused")
	hides(t, mail, ghLogin, slackToken)
	shows(t, night("C2", "Wednesday"), "exit status 77")
	if got, want := posts(), "Bearer "+slackToken+" channel=C1&text=Tuesday\n"; got != want {
		t.Errorf("Slack got %q, want %q", got, want)
	}
	shows(t, typed(w, `procura audit --agent nightly --since yesterday`), "the run is unattended", "channel=C1  200")
}
