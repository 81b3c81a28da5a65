package replicas_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// A fleet is costly to start, so each test takes one through several steps.
func TestARunIsTheSameOnEveryReplica(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	for _, step := range []func(fleet){handlesAndTheirEnd, untrustedReads, transfers, adoptedSecrets, launchersSummary, runsOfTokens, deathOfAReplica} {
		step(f)
	}
	f.b.Procura("audit", "verify")
}

func handlesAndTheirEnd(f fleet) {
	parent := f.a.Agent("bot")
	child := f.b.Child(parent, "bot")
	f.everywhere(parent, http.StatusOK, "GET", items)
	f.everywhere(child, http.StatusOK, "GET", items)
	testenv.Equal(f.T, "the credential", f.acme.Saw(6).Header.Get("Authorization"), "Bearer "+secret)
	f.everywhere(parent, http.StatusForbidden, "POST", items)
	run, _ := findRun(f.c, idOf(parent))
	testenv.Equal(f.T, "calls allowed and refused", [2]int64{run.Allowed, run.Refused}, [2]int64{3, 3})

	closed := openStream(f.T, f.b.Pin(child), stream)
	f.c.Procura("revoke", idOf(parent))
	harness.Eventually(f.T, "the child's stream is cut", isClosed(closed))
	f.catchUp()
	for _, r := range f.Replicas {
		testenv.Equal(f.T, "the parent's handle", withToken(r, parent.Env["PROCURA_TOKEN"]), http.StatusUnauthorized)
		testenv.Equal(f.T, "the child's handle", withToken(r, child.Env["PROCURA_TOKEN"]), http.StatusUnauthorized)
	}
	f.acme.Saw(7)
	testenv.Equal(f.T, "ends of the parent in the log", f.changes("run.end", idOf(parent)), 1)
	testenv.Equal(f.T, "ends of the child in the log", f.changes("run.end", idOf(child)), 1)
}

func untrustedReads(f fleet) {
	wary := f.a.Agent("wary")
	f.b.Pin(f.b.Child(wary, "wary")).Expect(http.StatusOK, "GET", items, "")
	before := len(f.acme.Seen())
	contains(f.T, f.c.Pin(wary).Expect(http.StatusForbidden, "POST", items, "").Body, "after_untrusted_read")
	f.acme.Saw(before)
}

func transfers(f fleet) {
	bot := f.a.Agent("bot")
	f.c.Pin(bot).Expect(http.StatusForbidden, "GET", signed, "")
	f.b.Pin(bot).Expect(http.StatusFound, "GET", "https://api.acme.test/download", "")
	f.everywhere(bot, http.StatusOK, "GET", signed)
	f.refusedEverywhere(f.a.Agent("bot"), "GET", signed)
}

func adoptedSecrets(f fleet) {
	const adopted = "acme_Zq81LmTx04RvKd77WbYc"
	bot := f.a.AgentWith("ACME_TOKEN="+adopted, "bot")
	before := len(f.acme.Seen())
	f.b.Pin(bot).Expect(http.StatusOK, "GET", items, "")
	f.c.Pin(bot).Expect(http.StatusForbidden, "GET", items+"?q="+adopted, "")
	testenv.Equal(f.T, "the credential", f.acme.Saw(before+1).Header.Get("Authorization"), "Bearer "+adopted)
}

func launchersSummary(f fleet) {
	bot, finish := launch(f.a, "--fail-on-refusal")
	f.b.Pin(bot).Expect(http.StatusOK, "GET", items, "")
	request := f.c.Pin(bot).Expect(http.StatusForbidden, "POST", items, "").Refusal().RequestID
	f.b.Pin(bot).Expect(http.StatusForbidden, "GET", items+"?q="+secret, "")
	contains(f.T, finish().Stderr, "1 call allowed", "2 refused", request, "the connection to acme", "the broker refused 2 calls")
}

func runsOfTokens(f fleet) {
	worker := f.OAuthClient("worker", strings.TrimSpace(f.b.Procura("client", "secret", "worker").Stdout))
	token := f.a.Token("--agent", "bot")
	testenv.Equal(f.T, "the token", withToken(f.a, token), http.StatusOK)
	testenv.Equal(f.T, "the token", withToken(f.b, token), http.StatusOK)
	runs := slices.DeleteFunc(harness.List[api.RunInfo](f.c.World, "runs"), func(r api.RunInfo) bool { return r.Issuer == "" })
	testenv.Equal(f.T, "runs of tokens where none was used", len(runs), 1)
	testenv.Equal(f.T, "its calls", runs[0].Allowed, 2)
	f.c.Procura("revoke", runs[0].ID)

	parent := f.b.Agent("bot")
	ofRun, revoked := worker.Exchange(parent.Env["PROCURA_TOKEN"]), f.c.Token("--agent", "bot", "--task", "Another")
	for _, r := range f.Replicas {
		testenv.Equal(f.T, "a token for a handle", withToken(r, ofRun), http.StatusOK)
		testenv.Equal(f.T, "a new token", withToken(r, revoked), http.StatusOK)
	}
	f.a.Procura("revoke", idOf(parent))
	testenv.Equal(f.T, "revoking", f.b.Pipe(revoked, "token", "revoke").Status, 0)
	f.catchUp()
	before := len(f.acme.Seen())
	for _, r := range f.Replicas {
		for _, ended := range []string{token, ofRun, revoked} {
			testenv.Equal(f.T, "an ended token", withToken(r, ended), http.StatusUnauthorized)
		}
	}
	f.acme.Saw(before)
}

func deathOfAReplica(f fleet) {
	lasting := f.a.Agent("bot")
	nested := f.a.Child(lasting, "bot")
	dependent, _ := launch(f.a)
	other, _ := launch(f.b)
	f.a.Pin(lasting).Expect(http.StatusOK, "GET", items, "")
	f.a.Kill()
	f.b.Pin(lasting).Expect(http.StatusOK, "GET", items, "")
	f.a.Start()
	f.c.Stop()
	f.c.Start()
	for _, alive := range []*harness.Agent{lasting, nested, other} {
		f.everywhere(alive, http.StatusOK, "GET", items)
	}
	_, live := findRun(f.b, idOf(dependent))
	testenv.Equal(f.T, "the run whose launcher lost its replica is live", live, false)
	testenv.Equal(f.T, "its ends in the log", f.changes("run.end", idOf(dependent)), 1)
	run, _ := findRun(f.a, idOf(lasting))
	testenv.Equal(f.T, "calls across a restart", run.Allowed, 5)
	testenv.Equal(f.T, "replicas", len(f.b.Status().Replicas), 3)
}
