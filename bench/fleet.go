package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/procura-broker/procura/bench/rig"
	"github.com/procura-broker/procura/internal/home"
)

// fleet is the brokers of one new database. They share the proxy's core.
type fleet struct {
	database rig.Database
	replicas []replica
}

type replica struct {
	target
	*rig.Manager
	state home.Dir
}

// startFleet returns a fleet that must be stopped, also after an error.
func (p *procura) startFleet(ctx context.Context, database rig.Database, replicas int) (*fleet, error) {
	f := &fleet{database: database}
	for i := range replicas {
		l := *p.lab
		state, err := os.MkdirTemp(l.Dir, "replica")
		if err := errors.Join(err, freeAddresses(&l.Proxy, &l.Dashboard)); err != nil {
			return f, err
		}
		r := &procura{lab: &l, binary: p.binary, env: append(slices.Clone(p.env), "PROCURA_HOME="+state), connected: i > 0}
		config, err := os.ReadFile(l.path("procura.yaml"))
		moved := strings.NewReplacer(p.lab.Proxy, l.Proxy, p.lab.Dashboard, l.Dashboard).Replace(string(config))
		if err := errors.Join(err, os.WriteFile(home.Dir(state).Config(), []byte(moved+database.Setting()), 0o600)); err != nil {
			return f, err
		}
		t, err := r.start(ctx)
		if err != nil {
			return f, err
		}
		f.replicas = append(f.replicas, replica{t, rig.NewManager(home.Dir(state), t.roots), home.Dir(state)})
	}
	return f, nil
}

func (f *fleet) stop() {
	for _, r := range f.replicas {
		r.process.stop()
	}
}

// loads are calls of several runs at once.
type loads []*load

// startRuns returns a load for each of some new runs. Their connections are spread over the replicas.
func (f *fleet) startRuns(ctx context.Context, runs, connections int) (all loads, _ error) {
	w := workloadNamed(targetCase)
	w.connections = connections
	for i := range runs {
		r := f.replicas[i%len(f.replicas)]
		agent, err := r.Start(ctx, false)
		if err != nil {
			return nil, err
		}
		r.login = url.UserPassword("procura", agent.Handle)
		all = append(all, newLoad(r.target, w))
	}
	return all, nil
}

// drive returns the number of calls.
func (all loads) drive(ctx context.Context, duration time.Duration) (calls float64, _ error) {
	group, ctx := errgroup.WithContext(ctx)
	outcomes := make([]outcome, len(all))
	for i, l := range all {
		group.Go(func() (err error) {
			outcomes[i], err = l.drive(ctx, duration)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return 0, fmt.Errorf("one of %d runs: %w", len(all), err)
	}
	for _, o := range outcomes {
		calls += float64(len(o.micros))
	}
	return calls, nil
}

func (all loads) close() {
	for _, l := range all {
		l.close()
	}
}
