package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	launches    = 15
	crowd       = 100
	treeFolders = 10_000
	treeFiles   = 100_000

	// agentArgument makes this program the agent of a run, which puts load on the broker and prints its rate.
	agentArgument = "agent"
)

// sandboxFigures are the measurements of `procura run`. Times are in milliseconds.
type sandboxFigures struct {
	empty, tree []float64
	firstInTree float64
	crowdUp     float64
	// The rates of one agent with and without the sandbox.
	confined, unconfined []float64
}

func (p *procura) measureSandbox(ctx context.Context, s settings) (f *sandboxFigures, err error) {
	f = new(sandboxFigures)
	if err := p.connect(ctx); err != nil {
		return nil, err
	}
	for range s.rounds {
		confined, err1 := p.rateOfAgent(ctx, s)
		unconfined, err2 := p.rateOfAgent(ctx, s, "--no-sandbox")
		if err := errors.Join(err1, err2); err != nil {
			return nil, err
		}
		f.confined, f.unconfined = append(f.confined, confined), append(f.unconfined, unconfined)
	}
	// Starting a run is not a matter of one core.
	if err := pinSelf(ctx, s.proxyCPU, s.loadCPU); err != nil {
		return nil, err
	}
	if f.empty, err = p.timeLaunches(ctx); err != nil {
		return nil, err
	}
	if f.crowdUp, err = p.startCrowd(ctx); err != nil {
		return nil, err
	}
	if err := plantTree(p.lab.path("project")); err != nil {
		return nil, err
	}
	if f.tree, err = p.timeLaunches(ctx); err != nil {
		return nil, err
	}
	f.firstInTree, f.tree = f.tree[0], f.tree[1:]
	return f, nil
}

func (p *procura) timeLaunches(ctx context.Context) ([]float64, error) {
	return p.timeCommand(ctx, timedCommand{args: []string{"run", "--", "true"}})
}

// startCrowd returns how long it takes until all of the runs are alive together.
func (p *procura) startCrowd(ctx context.Context) (float64, error) {
	group, ctx := errgroup.WithContext(ctx)
	gate, release, err := os.Pipe()
	if err != nil {
		return 0, err
	}
	defer gate.Close()
	var up sync.WaitGroup
	start := time.Now()
	for range crowd {
		up.Add(1)
		group.Go(func() error {
			cmd := p.prepare(ctx, "run", "--", "sh", "-c", "echo up; cat")
			var complaint strings.Builder
			cmd.Stdin, cmd.Stderr = gate, &complaint
			stdout, err := cmd.StdoutPipe()
			if err = errors.Join(err, cmd.Start()); err == nil {
				_, _ = bufio.NewReader(stdout).ReadString('\n') // a run that fails says so in its status
			}
			up.Done()
			if err = errors.Join(err, cmd.Wait()); err != nil {
				return fmt.Errorf("one of %d runs at once: %w: %s", crowd, err, &complaint)
			}
			return nil
		})
	}
	up.Wait()
	took := time.Since(start)
	return took.Seconds() * 1e3, errors.Join(release.Close(), group.Wait())
}

func plantTree(root string) error {
	for i := range treeFiles {
		folder := i % treeFolders
		dir := filepath.Join(root, "pkg"+strconv.Itoa(folder/100), "dir"+strconv.Itoa(folder%100))
		if err := errors.Join(os.MkdirAll(dir, 0o755), os.WriteFile(filepath.Join(dir, strconv.Itoa(i)+".go"), nil, 0o644)); err != nil {
			return err
		}
	}
	// Folders that have only just changed are read again on every run.
	time.Sleep(3 * time.Second)
	return nil
}

func (p *procura) rateOfAgent(ctx context.Context, s settings, flags ...string) (float64, error) {
	self, err := os.Executable()
	if err != nil {
		return 0, err
	}
	out, err := p.command(ctx, "", slices.Concat([]string{"run", "--agent", "bench"}, flags, []string{"--", self, agentArgument, p.lab.Authority, s.duration.String()})...)
	if err != nil {
		return 0, err
	}
	return strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
}

func playAgent(ctx context.Context, authority, length string) error {
	duration, err := time.ParseDuration(length)
	if err != nil {
		return err
	}
	t, err := runTarget(os.Getenv, authority)
	if err != nil {
		return err
	}
	l := newLoad(t, workloadNamed(targetCase))
	defer l.close()
	if _, err := l.drive(ctx, duration/5); err != nil {
		return err
	}
	got, err := l.drive(ctx, duration)
	fmt.Println(rate.of(got))
	return err
}

func (f *sandboxFigures) insideRatio() float64 { return median(f.confined) / median(f.unconfined) }

func (f *sandboxFigures) markdown() string {
	spread := func(millis []float64) string {
		return fmt.Sprintf("%.0f ms (%.0f–%.0f)", median(millis), slices.Min(millis), slices.Max(millis))
	}
	return fmt.Sprintf(`
| Confined, against a running broker | Median (range) |
|---|--:|
| `+"`procura run -- true`"+` | %s |
| the same among %d files in %d folders | %s |
| its first run there | %.0f ms |
| until %d runs are alive at once | %.0f ms |
| requests/s at 32 connections, inside ÷ outside | %.0f ÷ %.0f = %.2f |
`, spread(f.empty), treeFiles, treeFolders, spread(f.tree), f.firstInTree, crowd, f.crowdUp, median(f.confined), median(f.unconfined), f.insideRatio())
}

func (f *sandboxFigures) missedTargets() (missed []error) {
	if ms := max(median(f.empty), median(f.tree)); ms >= maxLaunchMS {
		missed = append(missed, fmt.Errorf("`procura run -- true` takes %.0f ms, not under %d", ms, maxLaunchMS))
	}
	if f.insideRatio() < minInsideRatio {
		missed = append(missed, fmt.Errorf("from inside the sandbox the rate is %.2f of the proxy door's, under %g", f.insideRatio(), minInsideRatio))
	}
	return missed
}
