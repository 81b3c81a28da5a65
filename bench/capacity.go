package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"strings"
	"time"

	"github.com/procura-broker/procura/bench/rig"
)

const (
	capacityCase = "capacity" // what a call costs, and from that what a large fleet needs

	busyConnections = 252 // divides among one replica and among three
	idleThings      = 1000

	// The plan.
	plannedRate     = 100_000
	plannedLoad     = 0.7 // of each core
	coresPerReplica = 4
)

// shape is who calls. The log has a row for each run in each commit, so many runs cost more than a few.
type shape struct {
	title string
	// A zero stands for one on each replica.
	runs, connections int
}

var shapes = []shape{{"a lone caller on each", 0, 0}, {"a busy run on each", 0, busyConnections}, {fmt.Sprint(busyConnections, " runs"), busyConnections, busyConnections}}

// trial is the cost of each shape on one fleet.
type trial struct {
	title string
	costs []cost
}

func (p *procura) measureCapacity(ctx context.Context, s settings) (string, error) {
	type setup struct {
		title    string
		server   *rig.Postgres
		replicas int
	}
	setups := []setup{{"SQLite", new(rig.Postgres), 1}}
	if server := p.lab.postgres; server.URL != "" {
		setups = append(setups, setup{"PostgreSQL, 1 replica", server, 1}, setup{"PostgreSQL, 3 replicas", server, 3})
	}
	var trials []trial
	for _, setup := range setups {
		fmt.Fprintln(os.Stderr, "capacity:", setup.title)
		database, err := setup.server.Create(ctx)
		if err != nil {
			return "", err
		}
		costs, err := p.measureCosts(ctx, database, setup.replicas, time.Duration(s.rounds)*s.duration)
		if err != nil {
			return "", fmt.Errorf("%s: %w", setup.title, err)
		}
		trials = append(trials, trial{setup.title, costs})
	}
	memory, err := p.measureMemory(ctx)
	text := costsMarkdown(trials) + "\n" + memory
	if len(trials) > 1 {
		text += "\n" + planMarkdown(trials[1], trials[2])
	}
	return text, err
}

func (p *procura) measureCosts(ctx context.Context, database rig.Database, replicas int, duration time.Duration) ([]cost, error) {
	f, err := p.startFleet(ctx, database, replicas)
	defer f.stop()
	costs := make([]cost, len(shapes))
	for i := 0; err == nil && i < len(shapes); i++ {
		costs[i], err = f.measureCost(ctx, shapes[i], duration)
	}
	return costs, err
}

func (f *fleet) measureCost(ctx context.Context, s shape, duration time.Duration) (cost, error) {
	runs := max(s.runs, len(f.replicas))
	all, err := f.startRuns(ctx, runs, max(1, s.connections/runs))
	if err != nil {
		return cost{}, err
	}
	defer all.close()
	if _, err := all.drive(ctx, duration/10); err != nil {
		return cost{}, err
	}
	before, err := f.read(ctx)
	if err != nil {
		return cost{}, err
	}
	calls, err := all.drive(ctx, duration)
	if err != nil {
		return cost{}, err
	}
	after, err := f.read(ctx)
	return after.since(before, calls), err
}

func costsMarkdown(trials []trial) string {
	var text strings.Builder
	text.WriteString("| Database | Callers | Calls/s | Commits/s | A commit, ms | Broker, µs | PostgreSQL, µs | Log, bytes | WAL, bytes | Network, bytes |\n|---|---|--:|--:|--:|--:|--:|--:|--:|--:|\n")
	for _, t := range trials {
		for i, c := range t.costs {
			database, wal := "–", "–"
			if c.wal > 0 {
				database, wal = fmt.Sprintf("%.1f", c.database), fmt.Sprintf("%.0f", c.wal)
			}
			fmt.Fprintf(&text, "| %s | %s | %.0f | %.0f | %.2f | %.1f | %s | %.0f | %s | %.0f |\n",
				t.title, shapes[i].title, c.rate, c.commitRate, c.commitMS, c.broker, database, c.disk, wal, c.network)
			t.title = ""
		}
	}
	return text.String()
}

// measureMemory adds runs to a broker, and then gives each a connection that has made one call.
func (p *procura) measureMemory(ctx context.Context) (string, error) {
	f, err := p.startFleet(ctx, "", 1)
	defer f.stop()
	if err != nil {
		return "", err
	}
	var all loads
	defer func() { all.close() }()
	var resident []float64
	for _, step := range []func() error{
		func() error { return f.fillHeap(ctx) },
		func() (err error) { all, err = f.startRuns(ctx, idleThings, 1); return err },
		func() (err error) {
			for i := 0; err == nil && i < len(all); i++ {
				_, err = all[i].drive(ctx, 0)
			}
			return err
		},
	} {
		if err := step(); err != nil {
			return "", err
		}
		if err := f.fillHeap(ctx); err != nil {
			return "", err
		}
		figures, err := f.replicas[0].Figures(ctx)
		if err != nil {
			return "", err
		}
		resident = append(resident, figures["process_resident_memory_bytes"])
	}
	return fmt.Sprintf("| Resident memory | |\n|---|--:|\n| a broker at work | %.0f MB |\n| each of %d live runs | %.0f kB |\n| each of %[2]d open connections | %.0[4]f kB |\n",
		resident[0]/1e6, idleThings, (resident[1]-resident[0])/idleThings/1e3, (resident[2]-resident[1])/idleThings/1e3), nil
}

// fillHeap makes calls for a while, so that resident memory includes the room that the collector leaves.
func (f *fleet) fillHeap(ctx context.Context) error {
	_, err := f.replicas[0].measure(ctx, workloadNamed(targetCase), time.Second)
	return err
}

// planMarkdown scales the costs of the busy shapes. Nearly all that PostgreSQL does for a lone replica is to
// append to the log, which replicas must do in turn, so one core's worth of that is the bound.
func planMarkdown(lone, several trial) string {
	const day = 24 * 60 * 60
	cores := func(micros float64) float64 { return micros * plannedRate / 1e6 }
	brokerCores := func(c cost) float64 { return math.Ceil(cores(c.broker) / plannedLoad) }
	var text strings.Builder
	text.WriteString("| For 100,000 calls a second | From a few busy runs | From many runs |\n|---|--:|--:|\n")
	rowOf := func(t trial, title, format string, of func(cost) float64) {
		fmt.Fprintf(&text, "| %s | "+format+" | "+format+" |\n", title, of(t.costs[1]), of(t.costs[2]))
	}
	row := func(title, format string, of func(cost) float64) { rowOf(several, title, format, of) }
	row(fmt.Sprintf("brokers' cores, %.0f%% busy", 100*plannedLoad), "%.0f", brokerCores)
	row(fmt.Sprintf("replicas of %d cores, with one to spare", coresPerReplica), "%.0f", func(c cost) float64 { return math.Ceil(brokerCores(c)/coresPerReplica) + 1 })
	row("PostgreSQL's processor time, in cores", "%.2f", func(c cost) float64 { return cores(c.database) })
	row("the log, TB a day", "%.1f", func(c cost) float64 { return c.disk * plannedRate * day / 1e12 })
	row("WAL, MB/s", "%.0f", func(c cost) float64 { return c.wal * plannedRate / 1e6 })
	row("network, all ways together, Gbit/s", "%.1f", func(c cost) float64 { return c.network * 8 * plannedRate / 1e9 })
	rowOf(lone, "the bound of one shared log, calls/s", "%.0f", func(c cost) float64 { return math.Round(1e3/c.database) * 1e3 })
	rowOf(lone, fmt.Sprintf("separate fleets, each at %.0f%% of that bound", 100*plannedLoad), "%.0f", func(c cost) float64 { return math.Ceil(cores(c.database) / plannedLoad) })
	return text.String()
}
