package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

const (
	smallReply = 1 << 10
	largeReply = 16 << 20
	anySize    = -1

	targetCase = "32" // the case that the sandbox is measured with
)

// workload is one kind of call, repeated on some connections.
type workload struct {
	name, title    string
	method, path   string
	body, bodyType string
	replySize      int64
	connections    int
	reconnect      bool
	unit           unit
	timesSquid     float64 // the target
}

var workloads = []workload{
	{name: "1", title: "1 connection", method: "GET", path: "/items", replySize: smallReply, connections: 1, unit: latency, timesSquid: 1},
	{name: targetCase, title: "32 connections", method: "GET", path: "/items", replySize: smallReply, connections: 32, unit: rate, timesSquid: 2},
	{name: "256", title: "256 connections", method: "GET", path: "/items", replySize: smallReply, connections: 256, unit: rate, timesSquid: 2},
	{
		name: "new", title: "new connection each, 8 at once", method: "GET", path: "/items",
		replySize: smallReply, connections: 8, reconnect: true, unit: rate, timesSquid: 1,
	},
	{
		name: "large", title: "16 MiB replies, 4 connections", method: "GET", path: "/export",
		replySize: largeReply, connections: 4, unit: throughput, timesSquid: 2,
	},
	{
		name: "write", title: "writes, 32 connections", method: "POST", path: "/orders", body: string(jsonText(256)),
		replySize: smallReply, connections: 32, unit: rate, timesSquid: 1,
	},
}

func workloadNamed(name string) workload {
	return workloads[slices.IndexFunc(workloads, func(w workload) bool { return w.name == name })]
}

// unit turns what a load did into one figure.
type unit struct {
	name          string
	of            func(outcome) float64
	lowerIsBetter bool
}

var (
	rate       = unit{name: "requests/s", of: func(o outcome) float64 { return float64(len(o.micros)) / o.elapsed.Seconds() }}
	throughput = unit{name: "MB/s", of: func(o outcome) float64 { return float64(o.bytes) / 1e6 / o.elapsed.Seconds() }}
	latency    = unit{name: "µs, median", lowerIsBetter: true, of: func(o outcome) float64 { return median(o.micros) }}
)

// jsonText returns size bytes of varied JSON like an API's, since the cost of scrubbing depends on the text.
func jsonText(size int) []byte {
	const end = `],"next_cursor":""}`
	words := strings.Fields(`the deploy failed after review because token refresh timed out in staging please retry
		with a larger budget and update docs for release 2.4 customer reported 50% slower search \"quoted\" line\nbreak`)
	random := rand.New(rand.NewPCG(1, 2))
	text := []byte(`{"items":[`)
	for id := 1; ; id++ {
		title := make([]string, 6)
		for i := range title {
			title[i] = words[random.IntN(len(words))]
		}
		item := fmt.Sprintf(`{"id":%d,"sha":"%016x","title":"%s","url":"https://%s/items/%d","open":%t,"updated_at":"2026-03-%02dT09:%02d:00Z"},`,
			id, random.Uint64(), strings.Join(title, " "), upstreamHost, id, id%3 > 0, 1+id%28, id%60)
		if len(text)+len(item)+len(end) > size {
			break
		}
		text = append(text, item...)
	}
	text = bytes.TrimSuffix(text, []byte(","))
	return fmt.Appendf(text, `],"next_cursor":"%s"}`, strings.Repeat("c", size-len(text)-len(end)))
}
