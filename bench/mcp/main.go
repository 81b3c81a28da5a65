// Mcp compares a tool call through the gateway with the same call made directly, and times lists of growing length.
//
// The official SDK is both the client and the server, which is reached over TLS and wants a key. They run in this
// process and share all cores with the broker. The audit log goes under $TMPDIR, which should be on a real disk.
//
//	go run ./bench/mcp -rounds 5 -duration 3s
package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/bench/rig"
)

// The targets: the gateway's share of the direct throughput, and how much dearer a tool may be in the longest list than in the shortest.
const leastShare, mostGrowth = 0.5, 2.0

var (
	revisions = []string{"2026-07-28", "2025-11-25"}
	lengths   = []int{250, 1000, 4000}
	calls     = []struct {
		revision string
		notes    int // of 1 KiB each
	}{{revisions[0], 1}, {revisions[1], 1}, {revisions[0], 256}}
)

func main() { rig.Main(rig.InLab(newLab, run)) }

func run(ctx context.Context, l *lab) error {
	fmt.Println("| Revision | Result, KiB | Direct, calls/s | Gateway, calls/s | Share |\n|---|--:|--:|--:|--:|")
	var missed []error
	for _, c := range calls {
		rates, err := l.compare(ctx, callServer(c.revision), c.revision, callRate(c.notes))
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %d | %.0f | %.0f | %.2f |\n", c.revision, c.notes, rates.direct, rates.gateway, rates.gateway/rates.direct)
		if rates.gateway < leastShare*rates.direct {
			missed = append(missed, fmt.Errorf("in %s, with %d KiB, the gateway has less than %.1f of the direct throughput", c.revision, c.notes, leastShare))
		}
	}
	fmt.Println("\n| Tools listed | Direct, ms | Gateway, ms | Gateway, µs a tool |\n|--:|--:|--:|--:|")
	var each []float64
	for _, length := range lengths {
		times, err := l.compare(ctx, listServer(length), revisions[0], listTime(length))
		if err != nil {
			return err
		}
		each = append(each, 1000*times.gateway/float64(length))
		fmt.Printf("| %d | %.1f | %.1f | %.0f |\n", length, times.direct, times.gateway, each[len(each)-1])
	}
	if each[len(each)-1] > mostGrowth*each[0] {
		missed = append(missed, errors.New("listing is not linear"))
	}
	_, err := l.Procura(ctx, "", "audit", "verify")
	return errors.Join(append(missed, err)...)
}

type medians struct{ direct, gateway float64 }

// compare lets the two ways take turns, after a round that warms both up.
func (l *lab) compare(ctx context.Context, server, revision string, measure func(context.Context, *mcp.ClientSession) (float64, error)) (medians, error) {
	var samples [2][]float64
	for round := range *rig.Rounds + 1 {
		for way, viaGateway := range []bool{false, true} {
			session, err := l.connect(ctx, server, revision, viaGateway)
			if err != nil {
				return medians{}, err
			}
			sample, err := measure(ctx, session)
			if err := errors.Join(err, session.Close()); err != nil {
				return medians{}, fmt.Errorf("%s: %w", server, err)
			}
			if round > 0 {
				samples[way] = append(samples[way], sample)
			}
		}
	}
	return medians{rig.Median(samples[0]), rig.Median(samples[1])}, nil
}

func callRate(notes int) func(context.Context, *mcp.ClientSession) (float64, error) {
	want := strings.Repeat(found, notes)
	return func(ctx context.Context, session *mcp.ClientSession) (float64, error) {
		return rig.Rate(ctx, func() error {
			result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: toolName(0), Arguments: search{Query: "quarterly report", Limit: notes}})
			if err != nil {
				return err
			}
			if text := result.Content[0].(*mcp.TextContent).Text; text != want {
				return fmt.Errorf("the result is %.300s", text)
			}
			return nil
		})
	}
}

func listTime(length int) func(context.Context, *mcp.ClientSession) (float64, error) {
	return func(ctx context.Context, session *mcp.ClientSession) (float64, error) {
		began, listed := time.Now(), 0
		for _, err := range session.Tools(ctx, nil) {
			if listed++; err != nil {
				return 0, err
			}
		}
		if listed != length {
			return 0, fmt.Errorf("%d tools were listed", listed)
		}
		return float64(time.Since(began).Microseconds()) / 1000, nil
	}
}
