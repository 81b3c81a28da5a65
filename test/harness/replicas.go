package harness

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store/storetest"
)

// Fleet is several brokers on one new PostgreSQL database, behind a balancer.
// As a World its commands go to the first replica, and its upstreams and configuration to all.
type Fleet struct {
	*World
	Replicas []*Replica
	// URL is the public URL, where each request goes to the next replica that runs. Proxy does that with connections.
	URL, Proxy string
	// Database is a way to the database that no Link is on.
	Database string
}

// Replica is one `procura serve`. As a World its commands go to that broker.
type Replica struct {
	*World
	// Link is its way to the database.
	Link *Link
	// Program is the command that `serve` is appended to.
	Program []string

	fleet         *Fleet
	settings, own string
	process       *exec.Cmd
	exited        chan struct{}
	listeners     atomic.Pointer[api.Listeners] // nil while it does not run
}

// NewFleet prepares n replicas. Add upstreams, configure, and then Start.
func NewFleet(t testing.TB, n int) *Fleet {
	t.Helper()
	return NewFleetOn(t, n, storetest.PostgresURL(t))
}

// NewFleetOn is NewFleet on a given database. With none, its one replica is on SQLite.
func NewFleetOn(t testing.TB, n int, database string) *Fleet {
	t.Helper()
	f := &Fleet{Database: database, World: New(t)}
	toHTTP := f.inTurn(func(l *api.Listeners) string { return l.HTTP })
	front := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite:       PassOn,
		Transport:     &http.Transport{DisableKeepAlives: true, DisableCompression: true, DialContext: func(context.Context, string, string) (net.Conn, error) { return toHTTP() }},
		FlushInterval: -1,
	})
	t.Cleanup(front.Close)
	f.URL, f.Proxy = front.URL, NewLink(t, f.inTurn(func(l *api.Listeners) string { return l.Proxy })).Address
	for i := range n {
		f.Replicas = append(f.Replicas, f.newReplica(i))
	}
	f.replicas = f.Replicas
	f.Configure("")
	return f
}

func (f *Fleet) newReplica(i int) *Replica {
	r := &Replica{fleet: f, Program: []string{Binary}, World: &World{T: f.T, State: f.State, Home: f.Home, Work: f.Work, authority: f.authority}}
	if i > 0 {
		r.State = fmt.Sprint(f.State, i)
		Must(f.T, os.Mkdir(r.State, 0o700))
	}
	r.Env = append(slices.Clone(f.Env), "PROCURA_HOME="+r.State)
	r.settings = fmt.Sprintf("listen: {http: \"127.0.0.1:0\", proxy: \"127.0.0.1:0\"}\npublic_url: %s\n", f.URL)
	if f.Database != "" {
		server, err := pgconn.ParseConfig(f.Database)
		Must(f.T, err)
		network, address := pgconn.NetworkAddress(server.Host, server.Port)
		r.Link = NewLink(f.T, func() (net.Conn, error) { return net.Dial(network, address) })
		database := url.URL{Scheme: "postgres", User: url.UserPassword(server.User, server.Password), Host: r.Link.Address, Path: server.Database, RawQuery: "sslmode=disable"}
		r.settings += fmt.Sprintf("database: %q\n", database.String())
	}
	f.T.Cleanup(func() {
		if r.Kill(); f.T.Failed() {
			f.T.Logf("replica %d said:\n%s", i, r.Output())
		}
	})
	return r
}

// inTurn returns a dialer that takes the running replicas in turn.
func (f *Fleet) inTurn(address func(*api.Listeners) string) func() (net.Conn, error) {
	var turn atomic.Int64
	return func() (net.Conn, error) {
		for range f.Replicas {
			if l := f.Replicas[int(turn.Add(1))%len(f.Replicas)].listeners.Load(); l != nil {
				return net.Dial("tcp", address(l))
			}
		}
		return nil, errors.New("no replica runs")
	}
}

// Start starts all replicas at the same moment, with the fleet's Env, and waits until they serve.
func (f *Fleet) Start() *Fleet {
	f.T.Helper()
	for _, r := range f.Replicas {
		r.Env = append(slices.Clone(f.Env), "PROCURA_HOME="+r.State)
		r.Launch()
	}
	for _, r := range f.Replicas {
		Must(r.T, r.Await())
	}
	return f
}

// Start starts the replica again, on new ports.
func (r *Replica) Start() {
	r.T.Helper()
	r.Launch()
	Must(r.T, r.Await())
}

func (r *Replica) outputFile() string { return filepath.Join(r.State, "serve.out") }

// Output is all that the replica has printed.
func (r *Replica) Output() string {
	text, _ := os.ReadFile(r.outputFile())
	return string(text)
}

// Launch is Start without the wait.
func (r *Replica) Launch() {
	output, err := os.OpenFile(r.outputFile(), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	Must(r.T, err)
	defer output.Close()
	process, exited := exec.Command(r.Program[0], slices.Concat(r.Program[1:], []string{"serve"})...), make(chan struct{})
	process.Dir, process.Env, process.Stdout, process.Stderr = r.Work, r.Env, output, output
	started := make(chan error)
	go func() {
		defer close(exited)
		dieWithCaller(process)
		started <- process.Start()
		_ = process.Wait()
	}()
	Must(r.T, <-started)
	r.process, r.exited = process, exited
}

// Await waits until a launched replica serves, or fails if it exits.
func (r *Replica) Await() (err error) {
	r.T.Helper()
	Eventually(r.T, "a replica serves", func() bool {
		select {
		case <-r.exited:
			err = errors.New("a replica did not start")
			return true
		default:
		}
		var status api.Status
		if status, err = api.GetStatus.One(r.T.Context(), r.API(), api.None{}); err == nil {
			r.listeners.Store(&status.Listeners)
		}
		return err == nil
	})
	return err
}

// API is a client of the replica's management socket.
func (r *Replica) API() *api.Client { return api.NewClient(home.Dir(r.State), secret.Value{}) }

// Listeners are the replica's addresses, or nil while it does not run.
func (r *Replica) Listeners() *api.Listeners { return r.listeners.Load() }

// Kill ends the replica as a crash does.
func (r *Replica) Kill() { r.end(syscall.SIGKILL) }

// Stop ends the replica in order.
func (r *Replica) Stop() { r.end(syscall.SIGTERM) }

func (r *Replica) end(signal os.Signal) {
	if r.listeners.Store(nil); r.process != nil {
		_ = r.process.Process.Signal(signal)
		<-r.exited
	}
}

// Configure gives this replica other keys than the fleet's, or with none the fleet's again.
func (r *Replica) Configure(yaml string) {
	r.T.Helper()
	r.fleet.mu.Lock()
	r.own = yaml
	r.fleet.mu.Unlock()
	r.fleet.writeConfig()
}

// URL reaches this replica's HTTP listener alone.
func (r *Replica) URL() string { return "http://" + r.listeners.Load().HTTP }

// Pin returns the agent with every call through the proxy going to this replica.
func (r *Replica) Pin(a *Agent) *Agent { return a.through(r.listeners.Load().Proxy) }

// Spread returns the agent with each call through the proxy going to the next replica.
func (f *Fleet) Spread(a *Agent) *Agent {
	spread := a.through(f.Proxy)
	spread.Transport.DisableKeepAlives = true
	return spread
}

func (a *Agent) through(address string) *Agent {
	proxy, err := url.Parse(a.Env["HTTPS_PROXY"])
	Must(a.t, err)
	env := maps.Clone(a.Env)
	env["HTTPS_PROXY"] = strings.Replace(env["HTTPS_PROXY"], proxy.Host, address, 1)
	return NewAgent(a.t, env)
}
