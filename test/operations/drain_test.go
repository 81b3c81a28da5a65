package operations_test

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/test/harness"
)

func refusesConnections(address string) bool {
	conn, err := net.Dial("tcp", address)
	return err != nil || conn.Close() != nil
}

func TestADrainLetsOpenAndHeldCallsFinish(t *testing.T) {
	w := newWorld(t)
	_, end := w.streams()
	w.Configure(watchedConfig + "drain: {timeout: 10m}\napprovals: {hold: 10m}\n")
	serve := start(t, w.Command("serve"))
	serve.await(t, "serving")
	bot, reader, status := w.bot(), w.Agent("reader"), w.Status()
	idle := bot.Connect("api.acme.test:443", "api.acme.test")
	harness.Must(t, idle.Handshake())
	stream, answered := open(t, reader), make(chan harness.Reply)
	go func() { answered <- reader.Call("POST", items+"held", "") }()
	held := w.AwaitHeld()

	harness.Must(t, serve.Process.Signal(syscall.SIGTERM))
	harness.Eventually(t, "the ports close", func() bool { return refusesConnections(status.Proxy) && refusesConnections(status.Listeners.HTTP) })
	w.Procura("approve", held.ID)
	if reply := <-answered; reply.Status != http.StatusOK {
		t.Errorf("the held call got %+v", reply)
	}
	close(end)
	if reply := harness.Read(stream, nil); reply.Body != "begun ended" {
		t.Errorf("the stream got %+v", reply)
	}
	if _, err := idle.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("an idle connection ended with %v", err)
	}
	harness.Expect(t, serve.finish(), 0)
	allowed := w.Audit("--kind", "http", "--decision", "allow")
	if len(allowed) != 2 || allowed[0].ResponseBytes != int64(len("begun ended")) || allowed[1].Status != http.StatusOK {
		t.Errorf("the log has %+v", allowed)
	}
}

func TestADrainEndsWithItsTimeASecondSignalOrStop(t *testing.T) {
	for name, c := range map[string]struct {
		drain string
		cut   func(world, *testing.T, int)
	}{
		"time":   {"{timeout: 100ms}", nil},
		"signal": {"{delay: 10m}", func(_ world, t *testing.T, pid int) { harness.Must(t, syscall.Kill(pid, syscall.SIGTERM)) }},
		"stop":   {"{delay: 10m}", func(w world, _ *testing.T, _ int) { w.Procura("stop") }},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.streams()
			w.Configure(watchedConfig + "drain: " + c.drain + "\n")
			serve := start(t, w.Command("serve"))
			serve.await(t, "serving")
			bot, status := w.bot(), w.Status()
			stream := open(t, w.Agent("reader"))
			harness.Must(t, serve.Process.Signal(syscall.SIGTERM))
			if c.cut != nil {
				harness.Eventually(t, "it is not ready", func() bool { return harness.Read(http.Get(status.URL+"/readyz")).Body == "the broker is draining\n" })
				last, err := bot.Client.Get(items + "1")
				if reply := harness.Read(last, err); reply.Status != http.StatusOK || !last.Close {
					t.Errorf("during the delay a call got %+v, or kept its connection", reply)
				}
				c.cut(w, t, status.PID)
			}
			harness.Expect(t, serve.finish(), 0)
			if reply := harness.Read(stream, nil); reply.Status != 0 {
				t.Errorf("a stream that was cut looks whole: %+v", reply)
			}
			w.Procura("audit", "verify")
		})
	}
}

// balancer hands each connection to the next replica that was ready when it last asked, and never tries another.
type balancer struct {
	known, ready [2]atomic.Pointer[api.Listeners]
	turn         atomic.Int64
}

func (b *balancer) follow(t *testing.T, i int) {
	for ; t.Context().Err() == nil; time.Sleep(20 * time.Millisecond) {
		l := b.known[i].Load()
		if harness.Read(http.Get("http://"+l.HTTP+"/readyz")).Status != http.StatusOK {
			l = nil
		}
		b.ready[i].Store(l)
	}
}

func (b *balancer) listen(t *testing.T, port func(*api.Listeners) string) string {
	return harness.NewLink(t, func() (net.Conn, error) {
		first := int(b.turn.Add(1))
		for i := range b.ready {
			if l := b.ready[(first+i)%len(b.ready)].Load(); l != nil {
				return net.Dial("tcp", port(l))
			}
		}
		return nil, errors.New("no replica is ready")
	}).Address
}

func TestARollingRestartUnderLoadFailsNoCall(t *testing.T) {
	t.Parallel()
	f := harness.NewFleet(t, 2)
	acme := f.Upstream(func(http.ResponseWriter, *http.Request) { time.Sleep(20 * time.Millisecond) }, "api.acme.test")
	f.Configure(acmeConfig + "drain: {delay: 1500ms}\n")
	f.Start().Connect("acme", token)
	var front balancer
	admit := func(i int) {
		l := new(f.Replicas[i].Status().Listeners)
		if front.known[i].Swap(l) == nil {
			go front.follow(t, i)
		}
		harness.Eventually(t, "the replica is ready", func() bool { return front.ready[i].Load() == l })
	}
	admit(0)
	admit(1)
	env := maps.Clone(f.Agent("bot").Env)
	proxy, err := url.Parse(env["HTTPS_PROXY"])
	harness.Must(t, err)
	env["HTTPS_PROXY"] = strings.Replace(env["HTTPS_PROXY"], proxy.Host, front.listen(t, func(l *api.Listeners) string { return l.Proxy }), 1)
	route := "http://" + front.listen(t, func(l *api.Listeners) string { return l.HTTP }) + "/proxy/acme/items/"

	var callers sync.WaitGroup
	var calls atomic.Int64
	var over atomic.Bool
	for i := range 9 {
		agent, base, headers := harness.NewAgent(t, env), items, []string(nil)
		switch i % 3 {
		case 1:
			agent.Transport.ForceAttemptHTTP2 = true
		case 2:
			agent.Transport.Proxy, base, headers = nil, route, []string{"Authorization: Bearer " + env["PROCURA_TOKEN"]}
		}
		callers.Go(func() {
			for !over.Load() && t.Context().Err() == nil {
				if reply := agent.Call("POST", fmt.Sprint(base, calls.Add(1)), "{}", headers...); reply.Status != http.StatusOK {
					t.Errorf("caller %d got %+v", i, reply)
					return
				}
			}
		})
	}
	for i, replica := range f.Replicas {
		before := calls.Load()
		harness.Eventually(t, "calls flow", func() bool { return calls.Load() > before+30 || t.Failed() })
		replica.Stop()
		replica.Start()
		admit(i)
	}
	over.Store(true)
	callers.Wait()
	acme.Saw(int(calls.Load()))
	world{f.World, acme}.allSeenIsRecorded()
}

func TestByDefaultABalancerGetsTimeToNoticeADrain(t *testing.T) {
	w := newWorld(t)
	serve := start(t, w.Command("serve"))
	serve.await(t, "serving")
	harness.Read(http.Get(w.Status().URL + "/readyz"))
	harness.Must(t, serve.Process.Signal(syscall.SIGTERM))
	serve.await(t, "delay=5s")
	_ = serve.Process.Signal(syscall.SIGTERM)
	serve.finish()
}
