package notify_test

import (
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/test/harness"
)

func fleet(t *testing.T, hold string, channels ...string) (*world, *harness.Fleet) {
	t.Parallel()
	f := harness.NewFleet(t, 3)
	w := &world{World: f.World, hold: hold}
	w.service = w.Upstream(nil, "api.acme.test")
	w.receiver = w.Upstream(w.receive, "hooks.slack.com", "receiver.test")
	w.notifyBy(append(channels, noDesktop)...)
	return w, f.Start()
}

func TestAHeldCallIsSeenAndAnsweredOnOtherReplicas(t *testing.T) {
	w, f := fleet(t, "90s")
	bot, screen := w.bot(), w.watch()
	hold := func(body string) (id string, _ chan harness.Reply) {
		replies := make(chan harness.Reply, 1)
		go func() { replies <- f.Replicas[1].Pin(bot).Call("POST", items, body, asJSON) }()
		return f.Replicas[2].AwaitHeld().ID, replies
	}
	_, replies := hold(`{"to":"one"}`)
	screen.until(keys)
	contains(t, f.Replicas[2].Procura("approve", w.Requests()[0].ID).Stdout, "The call that was waiting goes on now")
	if reply := <-replies; reply.Status != http.StatusOK {
		t.Fatalf("the approved call got %+v", reply)
	}

	id, replies := hold(`{"to":"one"}`)
	waited := make(chan harness.Reply, 1)
	go func() {
		r, _ := http.NewRequest(http.MethodGet, f.Replicas[0].URL()+"/agent/requests/"+id+"?wait=60", nil)
		r.Header.Set("Authorization", "Bearer "+bot.Env["PROCURA_TOKEN"])
		waited <- harness.Read(http.DefaultClient.Do(r))
	}()
	f.Replicas[2].Procura("reject", id, "--reason", "once is enough")
	contains(t, (<-replies).Body, "once is enough")
	contains(t, (<-waited).Body, "once is enough")

	id, replies = hold(`{"to":"two"}`)
	f.Replicas[2].Procura("approve", id, "--always")
	if reply := <-replies; reply.Status != http.StatusOK || len(w.Requests()) != 0 {
		t.Fatalf("the granted call got %+v, and the queue has %+v", reply, w.Requests())
	}
	w.service.Saw(2)
}

func TestOneReplicaTellsOfEachRequestAndAnotherTakesOver(t *testing.T) {
	w, f := fleet(t, "1ms", slackHook, webhook)
	bot := w.bot()
	var first string
	for _, r := range f.Replicas {
		first = ask(r.Pin(bot), `{"to":"one"}`)
	}
	contains(t, w.await(2).Body, first)
	w.stays(2)
	w.Procura("reject", first)

	// Whichever led, it is a new process now.
	for _, r := range f.Replicas {
		r.Kill()
		r.Start()
	}
	second := ask(f.Spread(bot), `{"to":"two"}`)
	contains(t, w.await(4).Body, second)
	w.stays(4)

	var queued atomic.Int64
	var callers sync.WaitGroup
	for i := range 9 {
		callers.Go(func() {
			agent := f.Replicas[i%3].Pin(bot)
			for j := range 12 {
				if agent.Call("POST", items, fmt.Sprintf(`{"to":"%d %d"}`, i, j), asJSON).Refusal().RequestID != "" {
					queued.Add(1)
				}
			}
		})
	}
	callers.Wait()
	if pending := len(w.Requests()); pending != approval.MaxPending || queued.Load() != approval.MaxPending-1 {
		t.Errorf("%d requests are pending, after %d more were taken", pending, queued.Load())
	}
	w.service.Saw(0)
}
