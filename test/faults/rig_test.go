package faults_test

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/test/harness"
)

const (
	host       = "api.acme.test"
	acmeSecret = "acme-real-Zq7Lw2Xv9Rk4Tb8Nc3Hy6Jd5Mf1Gs0Pa"

	configuration = `
approvals: {hold: 0s}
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
  asker: {permission_policies: {acme: {}}}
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
	moreOfAcme, moreClientsAndKeys string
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
	r.Configure(fmt.Sprintf(configuration, filepath.Join(r.State, "client.secret"), r.moreOfAcme, r.moreClientsAndKeys))
	r.Start()
	harness.Must(r.t, r.connect("", acmeSecret))
	bundle, err := manage(r, api.GetRoots, api.None{})
	harness.Must(r.t, err)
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
	r.bot, err = r.startRun(api.RunSpec{Agent: "bot", Accounts: map[string]string{"acme": "any"}})
	harness.Must(r.t, err)
	r.asker, err = r.startRun(api.RunSpec{Agent: "asker"})
	harness.Must(r.t, err)
	return r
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

// insist tries a step until it has an answer, as people and agents do.
func (r *rig) insist(step func() error) error {
	for deadline, failed := time.Now().Add(r.patience), false; ; failed = true {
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

// caller is a run's handle, which goes through the HTTPS proxy, or a token, which goes to /proxy.
type caller struct{ run, credential, account string }

type proxyKey struct{}

func (c caller) request(ctx context.Context, n replica, method, host, path string) (*http.Request, error) {
	listeners := n.Listeners()
	if listeners == nil {
		return nil, api.ErrNoBroker
	}
	target, header := "https://"+host+path, http.Header{}
	if strings.HasPrefix(c.credential, run.HandlePrefix) {
		ctx = context.WithValue(ctx, proxyKey{}, &url.URL{Scheme: "http", User: url.UserPassword("procura", c.credential), Host: listeners.Proxy})
	} else {
		target = "http://" + listeners.HTTP + "/proxy/acme" + path
		header.Set("Authorization", "Bearer "+c.credential)
	}
	if c.account != "" {
		header.Set("Procura-Account", c.account)
	}
	request, err := http.NewRequestWithContext(ctx, method, target, http.NoBody)
	if err == nil {
		request.Header = header
	}
	return request, err
}

// try makes a call once. It fails unless the service has answered or the broker has refused for good.
func (r *rig) try(n replica, c caller, method, subject string) (harness.Reply, error) {
	call := r.name("")
	if method == http.MethodPost {
		call = "same" // as the one that was approved
	}
	request, err := c.request(r.t.Context(), n, method, host, "/items/"+subject+"/"+call)
	if err != nil {
		return harness.Reply{}, err
	}
	reply := harness.Read(r.client.Do(request))
	if reply.Status == 0 && strings.HasSuffix(reply.Body, http.StatusText(http.StatusProxyAuthRequired)) {
		reply.Status = http.StatusProxyAuthRequired
	}
	if reply.Status == 0 || reply.Status >= http.StatusInternalServerError {
		return reply, fmt.Errorf("%s %s: status %d: %s", method, subject, reply.Status, reply.Body)
	}
	return reply, nil
}

// call has a replica catch up, which it does before it answers a person, and then judge a call.
func (r *rig) call(at func() replica, c caller, method, subject string) (reply harness.Reply, err error) {
	err = r.insist(func() error {
		n := at()
		if _, err = api.GetRoots.One(r.t.Context(), n.API(), api.None{}); err == nil {
			reply, err = r.try(n, c, method, subject)
		}
		return err
	})
	return reply, err
}

func (r *rig) expect(status int, c caller, method, subject string) (harness.Reply, error) {
	reply, err := r.call(r.pick, c, method, subject)
	if err == nil && reply.Status != status {
		err = fmt.Errorf("%s %s: status %d, want %d: %s", method, subject, reply.Status, status, reply.Body)
	}
	return reply, err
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
