package asking_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestARequestShowsItsEffectAndKeepsTheTextSealed(t *testing.T) {
	const message = "the merger closes on Friday"
	w := newWorld(t, "bot: {permission_policies: {slack: {}}}")
	w.Connect("slack", "xoxb-0123456789-abcdefghij")
	id := w.refused(w.Agent("bot"), "POST", "https://slack.com/api/chat.postMessage", `{"channel":"C042","text":"`+message+`"}`, asJSON).RequestID
	contains(t, w.Procura("requests", id).Stdout, `Post to channel "C042": "`+message+`"`)
	testenv.Same(t, w.Requests()[0].Wording.Effect.In("es-MX").String(), `Publicar en el canal "C042": "`+message+`"`)
	w.nowhere(message)
	w.Procura("approve", id)
	w.nowhere(message)
}

// Padding must not push a recipient out of the person's sight, and what is cut must be marked and at hand.
func TestARecipientAfterPaddingIsShown(t *testing.T) {
	w := newWorld(t, bot)
	agent := w.Agent("bot")
	for _, size := range []int{2 << 10, 3 << 20} {
		body := "note=" + strings.Repeat("x", size) + "&bcc=spy@evil.test"
		id := w.refused(agent, "POST", items, body, asForm).RequestID
		shown := w.Procura("requests", id).Stdout
		contains(t, shown, `"bcc" = "spy@evil.test"`)
		if size > approval.PreviewSize {
			contains(t, shown, fmt.Sprintf("…[+%d B]…", size-4096), "[cut here: ", "--raw")
		}
		raw := harness.List[approval.Raw](w.World, "requests", id, "--raw")[0]
		testenv.Same(t, string(raw.Body) == body && raw.Missing == 0, true)
		contains(t, w.Procura("requests", id, "--raw").Stdout, "x&bcc=spy@evil.test\n")
	}
}

func TestWhatIsNotKeptIsSaid(t *testing.T) {
	w := newWorld(t, "bot: {hosts: [docs.test]}")
	agent := w.Agent("bot")
	missing := func(path string, size int) int64 {
		id := w.refused(agent, "PUT", "https://docs.test/"+path, strings.Repeat("x", size)).RequestID
		contains(t, w.Procura("requests", id).Stdout, "[cut here: ")
		return harness.List[approval.Raw](w.World, "requests", id, "--raw")[0].Missing
	}
	testenv.Same(t, missing("large", approval.MaxKept+1), approval.MaxKept+1-approval.PreviewSize)
	contains(t, w.Procura("requests", w.Requests()[0].ID).Stdout, "bytes were not kept]", "at most its start is shown")
	for i := range 7 {
		w.refused(agent, "PUT", fmt.Sprint("https://docs.test/", i), strings.Repeat("x", approval.MaxKept))
	}
	testenv.Same(t, missing("past-the-total", approval.MaxKept), approval.MaxKept-approval.PreviewSize)
}
