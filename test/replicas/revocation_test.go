package replicas_test

import (
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/home"
	secrets "github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// BenchmarkRevocation times from the acknowledgement of a revocation until each of three replicas has refused a call.
func BenchmarkRevocation(b *testing.B) {
	f := newFleet(b)
	for _, kind := range []struct {
		name  string
		issue func(*api.Client) (credential string, revoke func() error)
	}{
		{"run", func(c *api.Client) (string, func() error) {
			m, err := api.StartRun.One(b.Context(), c, api.RunSpec{Agent: "bot", TTL: time.Hour})
			harness.Must(b, err)
			return m.Started.Handle.Reveal(), func() error {
				_, err := api.FinishRun.All(b.Context(), c, api.EndRun{ID: m.Started.ID})
				return err
			}
		}},
		{"token", func(c *api.Client) (string, func() error) {
			issued, err := api.IssueToken.One(b.Context(), c, api.TokenSpec{Agent: "bot"})
			harness.Must(b, err)
			return issued.Token.Reveal(), func() error {
				_, err := api.RevokeToken.All(b.Context(), c, api.ByToken{Token: issued.Token})
				return err
			}
		}},
	} {
		b.Run(kind.name, func(b *testing.B) {
			var took []time.Duration
			for b.Loop() {
				credential, revoke := kind.issue(api.NewClient(home.Dir(f.Replicas[len(took)%3].State), secrets.Value{}))
				for _, r := range f.Replicas {
					testenv.Equal(b, "before the revocation", withToken(r, credential), http.StatusOK)
				}
				harness.Must(b, revoke())
				took = append(took, f.untilRefused(credential))
			}
			slices.Sort(took)
			b.ReportMetric(0, "ns/op")
			for unit, percent := range map[string]int{"p50-ms": 50, "p99-ms": 99, "max-ms": 100} {
				b.ReportMetric(took[(len(took)-1)*percent/100].Seconds()*1000, unit)
			}
		})
	}
}

// untilRefused gives up after twice the time in which even a replica that is cut off must refuse.
func (f fleet) untilRefused(credential string) time.Duration {
	start := time.Now()
	var calling sync.WaitGroup
	for _, r := range f.Replicas {
		calling.Go(func() {
			for withToken(r, credential) != http.StatusUnauthorized && time.Since(start) < 2*promised {
				time.Sleep(time.Millisecond)
			}
		})
	}
	calling.Wait()
	return time.Since(start)
}
