// Package rig is what the benchmarks share: flags, a broker and databases of their own, and the measuring of rates.
package rig

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
)

// The flags, which Main defines.
var (
	Rounds   *int
	Callers  *int
	duration *time.Duration
	binary   *string
	postgres Postgres
)

// Main runs a benchmark with a broker that it has yet to configure, and exits if it fails.
func Main(measure func(context.Context, *Broker) error) {
	Rounds = flag.Int("rounds", 5, "how often each case is measured")
	Callers = flag.Int("callers", 32, "calls at a time")
	duration = flag.Duration("duration", 3*time.Second, "length of one measurement")
	binary = flag.String("procura", "", "measure this `binary` and build none")
	postgres.Flag()
	flag.Parse()
	if err := run(measure); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// InLab gives a benchmark what open sets up around the broker, and closes that also if open fails half-way.
func InLab[L interface{ Close() }](open func(context.Context, *Broker) (L, error), measure func(context.Context, L) error) func(context.Context, *Broker) error {
	return func(ctx context.Context, broker *Broker) error {
		lab, err := open(ctx, broker)
		if err == nil {
			err = measure(ctx, lab)
		}
		lab.Close()
		return err
	}
}

func run(measure func(context.Context, *Broker) error) (err error) {
	if *Rounds < 1 || *Callers < 1 || *duration <= 0 || flag.NArg() > 0 {
		return errors.New("give flags only, with positive -rounds, -callers and -duration")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	dir, err := os.MkdirTemp("", "procura-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	defer func() { err = errors.Join(err, postgres.Drop(ctx)) }()
	b, err := newBroker(ctx, dir)
	if err != nil {
		return err
	}
	defer b.stop()
	return measure(ctx, b)
}

// Rate returns how many calls the callers make in a second.
func Rate(ctx context.Context, call func() error) (float64, error) {
	var calls atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	began := time.Now()
	for range *Callers {
		group.Go(func() (err error) {
			for ; err == nil && ctx.Err() == nil && time.Since(began) < *duration; calls.Add(1) {
				err = call()
			}
			return err
		})
	}
	err := group.Wait()
	return float64(calls.Load()) / time.Since(began).Seconds(), err
}

// Median returns the middle value, or the higher of two.
func Median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
