// Skills compares invoking an HTTP-backed skill with the same POST through /proxy, and times indexes of growing length.
//
// The clients and the service run in this process and share all cores with the broker. An invocation counts
// once its caller has the result: in one trip, or after a 202 and one poll that waits for it. Both are held to the target.
// The state goes under $TMPDIR, which should be on a real disk.
//
//	go run ./bench/skills -rounds 5 -duration 3s
package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/procura-broker/procura/bench/rig"
)

// The targets: an invocation's share of the throughput of /proxy, and how much dearer a skill may be in the longest index than in the shortest.
const leastShare, mostGrowth = 0.5, 2.0

var lengths = []int{1000, 3000, 10_000}

func main() { rig.Main(rig.InLab(newLab, run)) }

func run(ctx context.Context, l *lab) error {
	return errors.Join(l.compareDoors(ctx), l.timeIndexes(ctx))
}

func (l *lab) compareDoors(ctx context.Context) (missed error) {
	fmt.Println("| Effect | Inputs, bytes | /proxy, calls/s | Prefer: wait, invocations/s | Share | 202 and a poll, invocations/s | Share |\n|---|--:|--:|--:|--:|--:|--:|")
	for _, j := range []job{newJob("write", 256), newJob("read", 256), newJob("read", 64<<10)} {
		var rates [3][]float64
		for range *rig.Rounds {
			for i, call := range []func(context.Context, job) error{l.proxy, l.invokeAndWait, l.invokeAndPoll} {
				rate, err := rig.Rate(ctx, func() error { return call(ctx, j) })
				if err != nil {
					return err
				}
				rates[i] = append(rates[i], rate)
			}
		}
		proxy, waited, polled := rig.Median(rates[0]), rig.Median(rates[1]), rig.Median(rates[2])
		fmt.Printf("| %s | %d | %.0f | %.0f | %.2f | %.0f | %.2f |\n", j.effect, len(j.inputs), proxy, waited, waited/proxy, polled, polled/proxy)
		for flow, rate := range map[string]float64{"Prefer: wait": waited, "202 and a poll": polled} {
			if rate < leastShare*proxy {
				missed = errors.Join(missed, fmt.Errorf("as a %s of %d bytes with %s, a skill has less than %.1f of the throughput of /proxy", j.effect, len(j.inputs), flow, leastShare))
			}
		}
	}
	return missed
}

func (l *lab) timeIndexes(ctx context.Context) error {
	fmt.Println("\n| Skills | Loading the file, ms | Index, ms | Index, µs a skill |\n|--:|--:|--:|--:|")
	var each []float64
	for _, length := range lengths {
		began := time.Now()
		if err := l.publish(ctx, length); err != nil {
			return err
		}
		loading := time.Since(began)
		var times []float64
		for range 5 * *rig.Rounds {
			elapsed, err := l.discover(ctx, length)
			if err != nil {
				return err
			}
			times = append(times, float64(elapsed.Microseconds()))
		}
		each = append(each, rig.Median(times)/float64(length))
		fmt.Printf("| %d | %d | %.1f | %.2f |\n", length, loading.Milliseconds(), rig.Median(times)/1000, each[len(each)-1])
	}
	if each[len(each)-1] > mostGrowth*each[0] {
		return errors.New("the time for the index grows faster than its length")
	}
	return nil
}
