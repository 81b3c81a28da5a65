package faults_test

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/test/harness"
)

const (
	host       = "api.acme.test"
	acmeSecret = "acme-real-Zq7Lw2Xv9Rk4Tb8Nc3Hy6Jd5Mf1Gs0Pa"

	configuration = `
approvals: {hold: %[5]s}
connectors:
  acme:
    bases: [https://api.acme.test, https://raw.acme.test, https://h2.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}%[2]s
    permissions:
      items:read: {effect: read, title: Read items, routes: ["GET /items/{subject}/{call}"]}
      items:write: {effect: write, title: Write items, routes: ["PUT /items/{subject}/{call}"]}
      items:order: {effect: write, title: Order items, routes: ["POST /items/{subject}/{call}"]}
      items:delete: {effect: destructive, title: Delete items, routes: ["DELETE /items/{subject}/{call}"]}
agents:
  bot: {permission_policies: {acme: {"items:write": allow}}}
  asker: {permission_policies: {acme: {}}}%[4]s
oauth:
  clients:
    worker: {agent: bot, secret_file: %[1]q, grants: [client_credentials]}
    backend: {secret_file: %[1]q, mandate_agents: [bot]}%[3]s
`
)

type replica = *harness.Replica

// rig is one broker on SQLite or three on PostgreSQL, a service behind them, and a ledger of what they have promised.
type rig struct {
	*harness.Fleet
	ledger
	t *testing.T
	// patience is how long a step is tried again before the broker counts as not serving.
	patience time.Duration
	// serving are the replicas that get the steps of stories. It changes only between them.
	serving []replica
	// bot may choose an account with each call.
	bot, asker caller
	client     *http.Client
	worker     *harness.OAuthClient
	// These go into procura.yaml.
	moreOfAcme, moreClientsAndKeys, moreAgents string
	hold                                       time.Duration
	// writes is set where they are failed in turn.
	writes *arbiter
	// An impatient story gives up at its first error.
	impatient, gaveUp atomic.Bool
	// shift is how far the clock of the clients is ahead.
	shift                      atomic.Int64
	serial, attempts, failures atomic.Int64

	dice   sync.Mutex
	random *rand.Rand
}

// databaseIf returns a new PostgreSQL database, or for SQLite nothing.
func databaseIf(t *testing.T, shared bool) string {
	if shared {
		return storetest.PostgresURL(t)
	}
	return ""
}

func newRig(t *testing.T, database string) *rig {
	replicas := 3
	if database == "" {
		replicas = 1
	}
	r := &rig{Fleet: harness.NewFleetOn(t, replicas, database), t: t, patience: time.Minute, random: rand.New(rand.NewPCG(*seed, 0))}
	r.init()
	r.serving = r.Replicas
	return r
}

func (r *rig) start() *rig {
	r.Upstream(r.receive, host)
	r.ClientSecret()
	r.configure()
	r.Start()
	r.furnish()
	return r
}

func (r *rig) configure() {
	r.Configure(fmt.Sprintf(configuration, filepath.Join(r.State, "client.secret"), r.moreOfAcme, r.moreClientsAndKeys, r.moreAgents, r.hold))
}

// furnish gives a broker the secret and the runs that all stories use.
func (r *rig) furnish() {
	var bot, asker error
	harness.Must(r.t, cmp.Or(r.connect("", acmeSecret), r.trust()))
	r.bot, bot = r.startRun(api.RunSpec{Agent: "bot", Accounts: map[string]string{"acme": "any"}})
	r.asker, asker = r.startRun(api.RunSpec{Agent: "asker"})
	harness.Must(r.t, cmp.Or(bot, asker))
}

// trust gives the agents the broker's present roots.
func (r *rig) trust() error {
	bundle, err := manage(r, api.GetRoots, api.None{})
	if err != nil {
		return err
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(bundle.PEM))
	r.client = &http.Client{Timeout: 30 * time.Second, Transport: &http.Transport{
		Proxy: func(request *http.Request) (*url.URL, error) {
			proxy, _ := request.Context().Value(proxyKey{}).(*url.URL)
			return proxy, nil
		},
		TLSClientConfig: &tls.Config{RootCAs: roots, Time: func() time.Time { return time.Now().Add(time.Duration(r.shift.Load())) }},
		MaxIdleConns:    32, MaxIdleConnsPerHost: 4, DisableCompression: true,
	}}
	r.t.Cleanup(r.client.CloseIdleConnections)
	return nil
}

// alone stops all replicas but the first, and returns that.
func (r *rig) alone() replica {
	for _, n := range r.Replicas[1:] {
		n.Stop()
	}
	r.serving = r.Replicas[:1]
	return r.Replicas[0]
}

func (r *rig) roll(sides int) int {
	r.dice.Lock()
	defer r.dice.Unlock()
	return r.random.IntN(sides)
}

func (r *rig) pick() replica { return r.serving[r.roll(len(r.serving))] }

func (r *rig) name(kind string) string { return fmt.Sprint(kind, r.serial.Add(1)) }

// restart is a crash, and a start that is tried again if a fault hits it.
func (r *rig) restart(n replica) {
	harness.Eventually(r.t, "a replica has started", func() bool {
		n.Kill()
		n.Launch()
		return n.Await() == nil
	})
}

// errMeanwhile is the answer that there is nothing left to do, after an attempt that failed. A person takes that for done.
var errMeanwhile = errors.New("an earlier attempt has done it")

var errGaveUp = errors.New("the story has been given up")

// insist tries a step until it has an answer, as people and agents do.
func (r *rig) insist(step func() error) error {
	for deadline, failed := time.Now().Add(r.patience), false; ; failed = true {
		if r.gaveUp.Load() {
			return errGaveUp
		}
		err := step()
		r.attempts.Add(1)
		answered := errors.Is(err, problem.NotFound) || errors.Is(err, problem.Conflict)
		switch {
		case answered && failed:
			return errMeanwhile
		case answered || err == nil:
			return err
		case time.Now().After(deadline) || r.hasBroken(serves):
			r.broke(serves, "gave up: %v", err)
			return err
		}
		r.failures.Add(1)
		if r.impatient.Load() {
			r.gaveUp.Store(true)
		}
		time.Sleep(25 * time.Millisecond)
	}
}

func manage[In, Out any](r *rig, op api.Operation[In, Out], in In) (out Out, err error) {
	err = r.insist(func() error {
		out, err = op.One(r.t.Context(), r.pick().API(), in)
		return err
	})
	return out, err
}

// settle is manage for what can be done only once.
func settle[In, Out any](r *rig, op api.Operation[In, Out], in In) error {
	if _, err := manage(r, op, in); !errors.Is(err, errMeanwhile) {
		return err
	}
	return nil
}

// underLoad plays random stories, four at a time, while faults runs.
func (r *rig) underLoad(faults func()) {
	var over atomic.Bool
	var players sync.WaitGroup
	defer players.Wait()
	defer over.Store(true)
	for range 4 {
		players.Go(func() {
			for !over.Load() {
				_ = everyday[r.roll(len(everyday))].play(r) // a fault may end a story early
			}
		})
	}
	faults()
}

// pass waits for some attempts of the load, and not for a time, so that a slow machine tests as much as a fast one.
func (r *rig) pass(attempts int) {
	for goal := r.attempts.Load() + int64(attempts); r.attempts.Load() < goal; {
		time.Sleep(time.Millisecond)
	}
	time.Sleep(time.Duration(r.roll(2000)) * time.Microsecond)
}
