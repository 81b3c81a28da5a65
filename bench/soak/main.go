// Soak keeps a broker at modest, fixed rates through all its doors, while runs, tokens, approvals, streams and
// configurations come and go. It fails if a call does, or if memory, goroutines or descriptors do not stay flat.
//
//	go run ./bench/soak -for 20m
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/procura-broker/procura/bench/rig"
)

const (
	samples = 120
	// A figure is flat if its median in the last quarter is within this factor of that in the second, plus its slack.
	// The first quarter is for caches to fill.
	mostGrowth = 1.1
)

var length = flag.Duration("for", 20*time.Minute, "length of the soak")

var judged = []struct {
	title, metric string
	unit, slack   float64
}{
	{"Resident memory, MB", "process_resident_memory_bytes", 1e6, 4},
	{"Heap at which a collection is due, MB", "go_memstats_next_gc_bytes", 1e6, 2},
	{"Goroutines", "go_goroutines", 1, 8},
	{"Descriptors", "process_open_fds", 1, 4},
}

func main() { rig.Main(rig.InLab(newLab, run)) }

func run(ctx context.Context, l *lab) error {
	// Work that is under way at the end is left to finish, so that an error is never the soak's own.
	group, going := errgroup.WithContext(ctx)
	going, end := context.WithCancel(going)
	defer end()
	chores := l.chores(ctx)
	for i := range chores {
		group.Go(func() error { return chores[i].repeat(ctx, going) })
	}
	history, err := sample(going, l.Manager)
	end()
	if err = errors.Join(group.Wait(), err); err != nil {
		return err
	}
	fmt.Println("| Work | Times |\n|---|--:|")
	for _, c := range chores {
		fmt.Printf("| %s | %d |\n", c.name, c.times)
	}
	fmt.Printf("\n%.0f calls in %v.\n\n", history[samples-1]["procura_calls_total"], *length)
	_, err = l.Procura(ctx, "", "audit", "verify")
	return errors.Join(judge(history), err)
}

func sample(ctx context.Context, m *rig.Manager) (history []map[string]float64, _ error) {
	for began := time.Now(); len(history) < samples; {
		if err := rig.Sleep(ctx, time.Until(began.Add(*length/samples*time.Duration(len(history)+1)))); err != nil {
			return nil, err
		}
		figures, err := m.Figures(ctx)
		if err != nil {
			return nil, err
		}
		history = append(history, figures)
	}
	return history, nil
}

func judge(history []map[string]float64) error {
	fmt.Println("| Median of each quarter | 1 | 2 | 3 | 4 |\n|---|--:|--:|--:|--:|")
	var grown []error
	for _, j := range judged {
		var medians [4]float64
		for quarter := range medians {
			var values []float64
			for _, figures := range history[quarter*samples/4:][:samples/4] {
				values = append(values, figures[j.metric]/j.unit)
			}
			medians[quarter] = rig.Median(values)
		}
		fmt.Printf("| %s | %.0f | %.0f | %.0f | %.0f |\n", j.title, medians[0], medians[1], medians[2], medians[3])
		if medians[3] > medians[1]*mostGrowth+j.slack {
			grown = append(grown, fmt.Errorf("%s is not flat", j.metric))
		}
	}
	return errors.Join(grown...)
}
