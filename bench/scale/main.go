// Scale holds many streams open through one broker, for many live runs, and reports its resident memory.
//
// Each stream is a reply of server-sent events through the proxy, with TLS on both sides, a credential added and the
// reply scrubbed. A tenth of the runs speak HTTP/2. For the rest a stream takes two descriptors, here and in the broker.
//
//	go run ./bench/scale -streams 10000 -runs 1000
package main

import (
	"bufio"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/procura-broker/procura/bench/rig"
)

const (
	target     = 1e9
	eventEvery = 5 * time.Second
)

var (
	streams = flag.Int("streams", 10_000, "streams open at once")
	runs    = flag.Int("runs", 1000, "live runs, which share the streams")
	hold    = flag.Duration("hold", 30*time.Second, "how long all are kept open")
)

const config = `
listen: {http: "127.0.0.1:0", proxy: "127.0.0.1:0"}
upstreams: {example.com: {dial: %q, ca: upstream.pem}}
connectors:
  bench: {bases: [https://example.com], auth: {type: bearer, env: BENCH_TOKEN}, permissions: {watch: {effect: read, routes: ["GET /events"]}}}
agents: {bench: {permission_policies: {bench: {}}}}
`

func main() { rig.Main(run) }

func run(ctx context.Context, broker *rig.Broker) error {
	if *runs < 1 || *streams < 1 {
		return errors.New("give positive -runs and -streams")
	}
	service := httptest.NewUnstartedServer(http.HandlerFunc(serveEvents))
	service.EnableHTTP2, service.TLS = true, &tls.Config{NextProtos: []string{"h2", "http/1.1"}}
	service.StartTLS()
	defer service.Close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if err := broker.Configure(fmt.Appendf(nil, config, service.Listener.Addr()), service.Certificate()); err != nil {
		return err
	}
	_, err := broker.Procura(ctx, "bench_"+rand.Text(), "connect", "bench", "--token-stdin")
	if err = errors.Join(err, broker.StartRun(ctx)); err != nil {
		return err
	}
	manager, err := broker.Manage()
	if err != nil {
		return err
	}
	return (&lab{Manager: manager}).measure(ctx)
}

func serveEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for err := error(nil); err == nil; err = rig.Sleep(r.Context(), eventEvery) {
		fmt.Fprint(w, "data: {\"delta\":\"a few words of an answer\"}\n\n")
		_ = http.NewResponseController(w).Flush()
	}
}

type lab struct {
	*rig.Manager
	agents         []*rig.Agent
	events, broken atomic.Int64
}

func (l *lab) measure(ctx context.Context) error {
	fmt.Println("| When | Runs | Streams | Goroutines | Descriptors | Stacks, MB | Heap, MB | Collected at, MB | Resident, MB |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|")
	for _, stage := range []struct {
		name string
		do   func(context.Context) error
	}{{"runs started", l.startRuns}, {"streams opened", l.openStreams}} {
		if err := stage.do(ctx); err != nil {
			return err
		}
		figures, err := l.Figures(ctx)
		if err != nil {
			return err
		}
		printRow(stage.name, figures)
	}
	before := l.events.Load()
	peak, err := l.peak(ctx)
	if err != nil {
		return err
	}
	printRow(fmt.Sprint("most in ", *hold), peak)
	fmt.Printf("\n%d events arrived meanwhile.\n", l.events.Load()-before)
	switch {
	case l.broken.Load() > 0 || int(peak["procura_open_streams"]) != *streams:
		return fmt.Errorf("%d streams broke off", l.broken.Load())
	case peak["process_resident_memory_bytes"] >= target:
		return errors.New("the broker needs more than 1 GB")
	}
	return nil
}

func printRow(when string, f map[string]float64) {
	fmt.Printf("| %s | %.0f | %.0f | %.0f | %.0f | %.0f | %.0f | %.0f | %.0f |\n",
		when, f["procura_live_runs"], f["procura_open_streams"], f["go_goroutines"], f["process_open_fds"],
		f["go_memstats_stack_inuse_bytes"]/1e6, f["go_memstats_heap_alloc_bytes"]/1e6, f["go_memstats_next_gc_bytes"]/1e6, f["process_resident_memory_bytes"]/1e6)
}

func (l *lab) startRuns(ctx context.Context) error {
	for i := range *runs {
		agent, err := l.Start(ctx, i%10 == 9)
		if err != nil {
			return err
		}
		l.agents = append(l.agents, agent)
	}
	return nil
}

func (l *lab) openStreams(ctx context.Context) error {
	var opening errgroup.Group
	opening.SetLimit(*rig.Callers)
	for i := range *streams {
		opening.Go(func() error { return l.open(ctx, l.agents[i%len(l.agents)]) })
	}
	if err := opening.Wait(); err != nil {
		return fmt.Errorf("%w (`ulimit -Hn` must be twice the number of streams)", err)
	}
	return nil
}

func (l *lab) open(ctx context.Context, agent *rig.Agent) error {
	r, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://example.com/events", nil)
	if err != nil {
		return err
	}
	reply, err := agent.Do(r) //nolint:bodyclose // the end of ctx closes it
	if err != nil {
		return err
	}
	if reply.StatusCode != http.StatusOK {
		return errors.New(reply.Status)
	}
	go func() {
		for lines := bufio.NewScanner(reply.Body); lines.Scan(); {
			if len(lines.Bytes()) == 0 {
				l.events.Add(1)
			}
		}
		l.broken.Add(1)
	}()
	return nil
}

// peak returns the figures of the moment with the most resident memory.
func (l *lab) peak(ctx context.Context) (peak map[string]float64, _ error) {
	for began := time.Now(); peak == nil || time.Since(began) < *hold; {
		figures, err := l.Figures(ctx)
		if err = errors.Join(err, rig.Sleep(ctx, time.Second)); err != nil {
			return nil, err
		}
		if figures["process_resident_memory_bytes"] >= peak["process_resident_memory_bytes"] {
			peak = figures
		}
	}
	return peak, nil
}
