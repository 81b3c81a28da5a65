package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
)

// duel is one workload, which two sides take turns at.
type duel struct {
	workload
	base, ours side
	// minRatio is the target for the rate of ours, over that of the base.
	minRatio float64
}

type side struct {
	name    string
	start   starter
	samples []sample
}

func (p *procura) duels(s settings) []duel {
	return []duel{{
		workload: issuing,
		base:     side{name: "oidc-provider", start: func(ctx context.Context) (target, error) { return p.lab.startPeer(ctx, s.node) }},
		ours:     side{name: procuraName, start: p.startIssuer}, minRatio: minTimesPeer,
	}, {
		workload: workload{name: bearerCase, title: "calls of /proxy, 32 connections", method: "GET", path: "/items", replySize: smallReply, connections: 32, unit: rate},
		base:     side{name: "with a handle", start: p.startDoor(p.handle)},
		ours:     side{name: "with a token", start: p.startDoor(p.token)}, minRatio: 1 / maxCostOfToken,
	}, {
		workload: workload{name: crowdCase, title: "reads, 32 connections", method: "GET", path: "/items", replySize: smallReply, connections: 32, unit: rate},
		base:     side{name: "one agent, one rule", start: p.start},
		ours:     side{name: "1,000 agents, 10,000 rules", start: p.startLargePolicy}, minRatio: minCrowdRatio,
	}}
}

func (p *procura) measureDuels(ctx context.Context, s settings) ([]duel, error) {
	duels := slices.DeleteFunc(p.duels(s), func(d duel) bool { return !slices.Contains(s.cases, d.name) })
	for round := range s.rounds {
		for i := range duels {
			d := &duels[i]
			fmt.Fprintf(os.Stderr, "round %d of %d: %s\n", round+1, s.rounds, d.title)
			for turn := range 2 {
				side := []*side{&d.base, &d.ours}[(round+turn)%2]
				got, err := measure(ctx, side.start, d.workload, s.duration)
				if err != nil {
					return nil, fmt.Errorf("%s, %s: %w", side.name, d.title, err)
				}
				side.samples = append(side.samples, got)
			}
		}
	}
	return duels, nil
}

func (d duel) ratio() float64 {
	return summarize(d.ours.samples).value / summarize(d.base.samples).value
}

func (d duel) missedTarget() error {
	if d.ratio() < d.minRatio {
		return fmt.Errorf("%s: %s is at %.2f× %s, under %.2f×", d.title, d.ours.name, d.ratio(), d.base.name, d.minRatio)
	}
	return nil
}

func duelsMarkdown(duels []duel) string {
	if len(duels) == 0 {
		return ""
	}
	var text strings.Builder
	text.WriteString("\n| Case | Side | Median | Range | Ratio | Peak MB | Busy | CPU µs |\n|---|---|--:|--:|--:|--:|--:|--:|\n")
	for _, d := range duels {
		row := func(title string, side side, ratio float64) {
			s := summarize(side.samples)
			fmt.Fprintf(&text, "| %s | %s | %.0f | %.0f–%.0f | %.2f | %.0f | %.0f%% | %.1f |\n", title, side.name, s.value, s.low, s.high, ratio, s.peakMB, 100*s.busy, s.micros)
		}
		row(fmt.Sprintf("%s (%s)", d.title, d.unit.name), d.base, 1)
		row("", d.ours, d.ratio())
	}
	return text.String()
}
