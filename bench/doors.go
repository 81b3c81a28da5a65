package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"
)

const (
	doorsCase = "doors" // each way of calling, side by side

	budgeted    = `[{"action":"` + scope + `","constraints":{"max_requests_per_day":1000000000}}]`
	manyDomains = 100
)

// way is one row of the table of doors: many small calls, a lone one, and for some, large replies.
type way struct {
	title     string
	start     starter
	workloads []workload
	samples   [3][]sample
}

func (p *procura) ways() []way {
	calls := []workload{workloadNamed(targetCase), workloadNamed("1"), workloadNamed("large")}
	tokens := func(form string) []workload {
		many, lone := issuing, issuing
		many.body, lone.body, lone.connections, lone.unit = form, form, 1, latency
		return []workload{many, lone}
	}
	return []way{
		{title: "the HTTPS proxy", start: p.start, workloads: calls},
		{title: "`/proxy` with a handle", start: p.startDoor(p.handle), workloads: calls},
		{title: "`/proxy` with a Bearer token", start: p.startDoor(p.token), workloads: calls},
		{title: "the same under a budget", start: p.startDoor(func(ctx context.Context) (string, error) { return p.issue(ctx, "--capabilities", budgeted) }), workloads: calls},
		{title: "`/proxy` with DPoP", start: p.startBoundDoor, workloads: calls},
		{title: "issuing a token", start: p.startIssuer, workloads: tokens(issuing.body)},
		{title: fmt.Sprintf("the same, limited to %d domains", manyDomains), start: p.startIssuer, workloads: tokens(largeWish())},
		{title: "issuing a token with DPoP", start: p.startBoundIssuer, workloads: tokens(issuing.body)},
	}
}

func largeWish() string {
	domains := []string{`"` + upstreamHost + `"`}
	for i := range manyDomains - 1 {
		domains = append(domains, fmt.Sprintf(`"host%d.bench.test"`, i))
	}
	details := fmt.Sprintf(`[{"type":"aap","task":{"id":"t-1","purpose":"research"},"capabilities":[{"action":%q,"constraints":{"domains_allowed":[%s]}}]}]`,
		scope, strings.Join(domains, ","))
	return url.Values{"grant_type": {"client_credentials"}, "authorization_details": {details}}.Encode()
}

func (p *procura) measureDoors(ctx context.Context, s settings) (string, error) {
	ways := p.ways()
	for round := range s.rounds {
		fmt.Fprintf(os.Stderr, "round %d of %d: doors\n", round+1, s.rounds)
		for i := range ways {
			if err := ways[i].measure(ctx, s); err != nil {
				return "", fmt.Errorf("%s: %w", ways[i].title, err)
			}
		}
	}
	var text strings.Builder
	text.WriteString("| Way | 32 connections, requests/s | CPU µs | 1 connection, µs | 16 MiB replies, MB/s |\n|---|--:|--:|--:|--:|\n")
	for _, w := range ways {
		many, large := summarize(w.samples[0]), "–"
		if w.samples[2] != nil {
			large = fmt.Sprintf("%.0f", summarize(w.samples[2]).value)
		}
		fmt.Fprintf(&text, "| %s | %.0f | %.1f | %.0f | %s |\n", w.title, many.value, many.micros, summarize(w.samples[1]).value, large)
	}
	return text.String(), nil
}

func (w *way) measure(ctx context.Context, s settings) (failed error) {
	t, err := w.start(ctx)
	if err != nil {
		return err
	}
	defer t.process.stop()
	for i, workload := range w.workloads {
		got, err := t.measure(ctx, workload, s.duration)
		w.samples[i], failed = append(w.samples[i], got), errors.Join(failed, err)
	}
	return failed
}
