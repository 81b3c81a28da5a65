// Bench compares Procura with Squid (ssl-bump) and nginx (a plain reverse proxy).
//
// Each proxy terminates TLS, sets an Authorization header and opens TLS to one local upstream.
// It has one core to itself; the load and the upstream share another. It needs Linux, taskset
// and Debian's squid-openssl and nginx-light. Procura's audit log goes under $TMPDIR,
// which should be on a real disk. The case "issue" needs Node, and `npm ci` in bench/peer.
//
//	go run ./bench -rounds 5 -duration 3s
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/procura-broker/procura/bench/rig"
)

const (
	noProxy     = "none"
	nginxName   = "nginx"
	squidName   = "squid"
	procuraName = "procura"

	launchCase = "run" // the sandbox, which has no peer
)

type settings struct {
	rounds            int
	duration          time.Duration
	cases, proxies    []string
	proxyCPU, loadCPU int
	binary, node      string
	postgres          rig.Postgres
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func parseFlags() (settings, error) {
	var s settings
	for _, w := range workloads {
		s.cases = append(s.cases, w.name)
	}
	s.cases = append(s.cases, launchCase, issueCase, bearerCase, crowdCase, doorsCase, commandsCase, capacityCase)
	s.proxies = []string{noProxy, nginxName, squidName, procuraName}
	flag.IntVar(&s.rounds, "rounds", 5, "how often each proxy runs each case")
	flag.DurationVar(&s.duration, "duration", 3*time.Second, "length of one measurement")
	flag.IntVar(&s.proxyCPU, "proxy-cpu", 0, "the core for the proxy")
	flag.IntVar(&s.loadCPU, "load-cpu", 1, "the core for the load and the upstream")
	flag.StringVar(&s.binary, "procura", "", "measure this `binary` and build none")
	flag.StringVar(&s.node, "node", "node", "the `binary` that runs oidc-provider")
	s.postgres.Flag()
	subsetFlag("cases", &s.cases)
	subsetFlag("proxies", &s.proxies)
	flag.Parse()
	if s.rounds < 1 || s.duration <= 0 || s.proxyCPU == s.loadCPU || flag.NArg() > 0 {
		return s, errors.New("give flags only, with positive -rounds and -duration and two different cores")
	}
	return s, nil
}

// subsetFlag defines a flag that narrows names.
func subsetFlag(name string, names *[]string) {
	all := *names
	flag.Func(name, "a comma-separated `list` out of "+strings.Join(all, ","), func(text string) error {
		*names = strings.Split(text, ",")
		for _, picked := range *names {
			if !slices.Contains(all, picked) {
				return fmt.Errorf("%q is none of %s", picked, strings.Join(all, ", "))
			}
		}
		return nil
	})
}

func run(ctx context.Context) (err error) {
	if len(os.Args) == 4 && os.Args[1] == agentArgument {
		return playAgent(ctx, os.Args[2], os.Args[3])
	}
	s, err := parseFlags()
	if err != nil {
		return err
	}
	lab, err := newLab(s.proxyCPU)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(lab.Dir) }()
	lab.postgres = &s.postgres
	defer func() { err = errors.Join(err, lab.postgres.Drop(ctx)) }()

	starters := map[string]starter{noProxy: lab.direct, nginxName: lab.startNginx, squidName: lab.startSquid}
	var broker *procura
	if slices.Contains(s.proxies, procuraName) {
		if broker, err = newProcura(ctx, lab, s.binary); err != nil {
			return err
		}
		starters[procuraName] = broker.start
	}
	if err := pinSelf(ctx, s.loadCPU); err != nil {
		return err
	}
	upstream, err := lab.startUpstream(ctx, s.loadCPU)
	if err != nil {
		return err
	}
	defer upstream.stop()

	r := report{settings: s}
	if r.samples, err = measureAll(ctx, s, starters); err != nil {
		return err
	}
	if broker != nil {
		if r.duels, err = broker.measureDuels(ctx, s); err != nil {
			return err
		}
		if r.tables, err = broker.measureTables(ctx, s); err != nil {
			return err
		}
		r.sandbox, err = broker.finish(ctx, s)
	}
	fmt.Print(r.markdown())
	return errors.Join(err, r.missedTargets())
}

// measureTables runs the cases that have no peer and no target, and returns their Markdown.
func (p *procura) measureTables(ctx context.Context, s settings) (tables string, _ error) {
	cases := map[string]func(context.Context, settings) (string, error){doorsCase: p.measureDoors, commandsCase: p.measureCommands, capacityCase: p.measureCapacity}
	for _, name := range s.cases {
		if measure := cases[name]; measure != nil {
			table, err := measure(ctx, s)
			if err != nil {
				return "", err
			}
			tables += "\n" + table
		}
	}
	return tables, nil
}

func pinSelf(ctx context.Context, cpus ...int) error {
	runtime.GOMAXPROCS(len(cpus))
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(cpus), "[]"), " ", ",")
	_, err := output(exec.CommandContext(ctx, "taskset", "--all-tasks", "--cpu-list", "--pid", list, strconv.Itoa(os.Getpid())))
	return err
}

// measureAll lets the proxies take turns, in an order that rotates, so that a slow minute hits them all alike.
func measureAll(ctx context.Context, s settings, starters map[string]starter) (map[cell][]sample, error) {
	samples := map[cell][]sample{}
	for round := range s.rounds {
		for _, w := range workloads {
			if !slices.Contains(s.cases, w.name) {
				continue
			}
			fmt.Fprintf(os.Stderr, "round %d of %d: %s\n", round+1, s.rounds, w.title)
			for turn := range s.proxies {
				name := s.proxies[(round+turn)%len(s.proxies)]
				got, err := measure(ctx, starters[name], w, s.duration)
				if err != nil {
					return nil, fmt.Errorf("%s, %s: %w", name, w.title, err)
				}
				samples[cell{w.name, name}] = append(samples[cell{w.name, name}], got)
			}
		}
	}
	return samples, nil
}

// measure starts the proxy afresh, so that its peak memory belongs to this workload alone.
func measure(ctx context.Context, start starter, w workload, duration time.Duration) (sample, error) {
	t, err := start(ctx)
	if err != nil {
		return sample{}, err
	}
	if t.process != nil {
		defer t.process.stop()
	}
	return t.measure(ctx, w, duration)
}

func (t target) measure(ctx context.Context, w workload, duration time.Duration) (sample, error) {
	l := newLoad(t, w)
	defer l.close()
	if _, err := l.drive(ctx, duration/5); err != nil {
		return sample{}, err
	}
	if t.process == nil {
		got, err := l.drive(ctx, duration)
		return sample{value: w.unit.of(got)}, err
	}
	before, errBefore := t.process.usage()
	got, err := l.drive(ctx, duration)
	after, errAfter := t.process.usage()
	return sample{
		value:  w.unit.of(got),
		peakMB: after.peakMB,
		fileMB: after.fileMB,
		busy:   float64(after.cpu-before.cpu) / float64(got.elapsed),
		micros: float64((after.cpu - before.cpu).Microseconds()) / float64(max(1, len(got.micros))),
	}, errors.Join(err, errBefore, errAfter)
}
