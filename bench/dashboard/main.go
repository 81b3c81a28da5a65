// Dashboard times every page of the dashboard, over HTTP, and the commands that search the audit log, on a large log.
//
//	go run ./bench/dashboard -events 1000000
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/procura-broker/procura/bench/rig"
)

const goalMS = 200

var events = flag.Int("events", 10_000_000, "the size of the log; each million takes about 0.7 GB of disk")

func main() { rig.Main(run) }

func run(ctx context.Context, broker *rig.Broker) error {
	if *events < 1 {
		return errors.New("give a positive -events")
	}
	s := site{broker}
	if err := s.configure(); err != nil {
		return err
	}
	if err := s.fill(ctx, *events); err != nil {
		return err
	}
	started := time.Now()
	if _, err := s.Procura(ctx, "", "usage"); err != nil {
		return err
	}
	fmt.Printf("Started the broker and brought its sums up to date in %.1f s.\n\n", time.Since(started).Seconds())
	owner, member, err := s.signIn(ctx)
	if err != nil {
		return err
	}
	return errors.Join(timePages(ctx, owner, member), s.timeCommands(ctx))
}

type page struct{ title, path string }

// pages include searches for packets, of which the log has none.
func pages() []page {
	search := func(question string) page {
		return page{"search: " + question, "/audit?q=" + url.QueryEscape(question)}
	}
	return []page{
		{"inbox", "/"}, {"agents", "/agents"}, {"one agent", "/agents/" + agentName(0)},
		{"runs", "/runs"}, {"one run", "/runs/" + runID(0)}, {"the run with a tenth of the events", "/runs/" + largeRun},
		{"audit", "/audit"}, {"connections", "/connections"},
		search(agentName(0) + " tuesday 3pm"), search("denied slack yesterday"), search("dns"), search("denied anthropic"),
		search("packets"), search(agentName(0) + " packets"), search(largeRun + " packets"),
	}
}

func timePages(ctx context.Context, owner, member *visitor) (missed error) {
	fmt.Println("| Page or search | Owner, ms | Member, ms |\n|---|--:|--:|")
	for _, p := range pages() {
		forOwner, errOwner := medianMS(func() error { return owner.get(ctx, p.path) })
		forMember, errMember := medianMS(func() error { return member.get(ctx, p.path) })
		if err := errors.Join(errOwner, errMember); err != nil {
			return err
		}
		fmt.Printf("| %s | %.1f | %.1f |\n", p.title, forOwner, forMember)
		if max(forOwner, forMember) >= goalMS {
			missed = errors.Join(missed, fmt.Errorf("%q took %d ms or more", p.title, goalMS))
		}
	}
	return missed
}

func (s site) timeCommands(ctx context.Context) error {
	fmt.Println("\n| Command | ms |\n|---|--:|")
	for _, command := range []string{
		"audit --last 100", "audit --run " + runID(0), "audit --agent " + agentName(0) + " --decision deny --last 100",
		"audit search " + agentName(0) + " tuesday 3pm", "audit search denied slack yesterday", "usage",
	} {
		took, err := medianMS(func() error {
			_, err := s.Procura(ctx, "", strings.Fields(command)...)
			return err
		})
		if err != nil {
			return err
		}
		fmt.Printf("| `procura %s` | %.1f |\n", command, took)
	}
	return nil
}

func medianMS(do func() error) (float64, error) {
	times := make([]float64, *rig.Rounds)
	for i := range times {
		started := time.Now()
		if err := do(); err != nil {
			return 0, err
		}
		times[i] = time.Since(started).Seconds() * 1000
	}
	return rig.Median(times), nil
}
