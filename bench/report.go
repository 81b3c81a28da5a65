package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Procura's targets, beside those of the workloads.
const (
	maxResidentMB  = 64 // in any workload
	maxLaunchMS    = 100
	minInsideRatio = 0.9
)

type cell struct{ workload, proxy string }

// sample is one proxy's result for one workload in one round.
type sample struct {
	value  float64
	peakMB float64
	busy   float64 // the share of its core that the proxy used
	micros float64 // of processor time, for each call
	fileMB float64 // as in usage
}

type report struct {
	settings
	samples map[cell][]sample
	sandbox *sandboxFigures
	duels   []duel
	tables  string
}

// summary has the medians of a cell's samples, their range and the highest peak.
type summary struct {
	sample
	low, high float64
}

func (r report) summary(workload, proxy string) (summary, bool) {
	samples := r.samples[cell{workload, proxy}]
	if samples == nil {
		return summary{}, false
	}
	return summarize(samples), true
}

func summarize(samples []sample) summary {
	var values, peaks, busy, micros, files []float64
	for _, s := range samples {
		values, peaks, busy = append(values, s.value), append(peaks, s.peakMB), append(busy, s.busy)
		micros, files = append(micros, s.micros), append(files, s.fileMB)
	}
	return summary{sample{median(values), slices.Max(peaks), median(busy), median(micros), median(files)}, slices.Min(values), slices.Max(values)}
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

func (r report) markdown() string {
	var text strings.Builder
	if len(r.samples) > 0 {
		fmt.Fprintf(&text, "Rounds: %d of %s. Replies are 1 KiB unless stated. Ratios divide the medians, so for µs lower is better.\n"+
			"A proxy well under 100%% busy was waiting for the load, the upstream or the disk.\n\n", r.rounds, r.duration)
		text.WriteString("| Case | Proxy | Median | Range | × Squid | × nginx | Peak MB (program) | Busy | CPU µs |\n|---|---|--:|--:|--:|--:|--:|--:|--:|\n")
	}
	for _, w := range workloads {
		title := fmt.Sprintf("%s (%s)", w.title, w.unit.name)
		for _, proxy := range r.proxies {
			s, ok := r.summary(w.name, proxy)
			if !ok {
				continue
			}
			cost := fmt.Sprintf("%.0f (%.0f) | %.0f%% | %.1f", s.peakMB, s.fileMB, 100*s.busy, s.micros)
			if proxy == noProxy {
				cost = "– | – | –"
			}
			fmt.Fprintf(&text, "| %s | %s | %.0f | %.0f–%.0f | %s | %s | %s |\n",
				title, proxy, s.value, s.low, s.high, r.ratio(s, w, squidName), r.ratio(s, w, nginxName), cost)
			title = ""
		}
	}
	if r.sandbox != nil {
		text.WriteString(r.sandbox.markdown())
	}
	text.WriteString(duelsMarkdown(r.duels) + r.tables)
	return text.String()
}

func (r report) ratio(s summary, w workload, peer string) string {
	base, ok := r.summary(w.name, peer)
	if !ok {
		return "–"
	}
	return fmt.Sprintf("%.2f", s.value/base.value)
}

// missedTargets judges the targets for which there are measurements.
func (r report) missedTargets() error {
	var missed []error
	for _, w := range workloads {
		ours, measured := r.summary(w.name, procuraName)
		squid, compared := r.summary(w.name, squidName)
		lead := ours.value / squid.value
		if w.unit.lowerIsBetter {
			lead = 1 / lead
		}
		if measured && compared && lead < w.timesSquid {
			missed = append(missed, fmt.Errorf("%s: Procura is %.2f× as fast as Squid, under %g×", w.title, lead, w.timesSquid))
		}
		if ours.peakMB > maxResidentMB {
			missed = append(missed, fmt.Errorf("%s: Procura holds %.1f MB, over %d", w.title, ours.peakMB, maxResidentMB))
		}
	}
	if r.sandbox != nil {
		missed = append(missed, r.sandbox.missedTargets()...)
	}
	for _, d := range r.duels {
		missed = append(missed, d.missedTarget())
	}
	return errors.Join(missed...)
}
