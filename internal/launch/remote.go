package launch

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/network"
	"github.com/procura-broker/procura/internal/network/tunnel"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/sandbox"
)

// RemoteListeners are where a sandbox with a network of its own finds a remote broker.
var RemoteListeners = api.Listeners{HTTP: "127.0.0.1:7410", Proxy: "127.0.0.1:7411"}

// remoteRun is this machine's half of a run whose broker is on another.
type remoteRun struct {
	lease  *Lease
	state  home.Dir
	notify func(string)
	line   *tunnel.Line
	edge   *network.Edge
	end    context.CancelCauseFunc

	mu sync.Mutex
	// tallies has the last of each process that has carried the run's calls, and last the one with which it ended.
	tallies map[string]*api.RunSummary
	last    *api.RunSummary
	roots   int64
}

// Start is Acquire, also for a run whose spec is Remote. No secret of this machine's goes with that.
func Start(ctx context.Context, client *api.Client, state home.Dir, spec api.RunSpec, notify func(string)) (*Lease, error) {
	if !spec.Remote {
		return Acquire(ctx, client, spec, notify)
	}
	spec.Secrets, spec.Watched, spec.PassedValues = nil, nil, nil
	files, err := CopyFiles(ctx, client, remoteFiles(state, client))
	if err != nil {
		return nil, state.Explain(err)
	}
	first, err := api.StartRun.One(ctx, client, spec)
	if err != nil {
		return nil, err
	}
	// The name becomes that of a folder here.
	if first.Started == nil || policy.CheckAgentName(first.Started.Agent) != nil {
		return nil, errors.New("the broker's answer describes no run")
	}
	lease := &Lease{RunStarted: first.Started, client: client, ended: make(chan struct{})}
	lease.Files, lease.Project, lease.Remote = files, spec.Project, true
	lease.remote = &remoteRun{lease: lease, state: state, notify: notify, tallies: map[string]*api.RunSummary{}}
	if err := lease.remote.open(ctx); err != nil {
		lease.remote.end(err)
		lease.finish(ctx)
		return nil, err
	}
	go lease.remote.await()
	return lease, nil
}

// CopyFiles writes into a folder of this machine the files that a run at a remote broker needs.
func CopyFiles(ctx context.Context, client *api.Client, folder string) (agentenv.Files, error) {
	roots, err := api.GetRoots.One(ctx, client, api.None{})
	if err != nil {
		return agentenv.Files{}, err
	}
	return agentenv.WriteFiles(folder, []byte(roots.PEM), nil)
}

func remoteFiles(state home.Dir, client *api.Client) string {
	return filepath.Join(state.Public(), markOf(client))
}

// markOf stands for a remote broker in the names of files.
func markOf(client *api.Client) string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(client.URL())))
}

// lastingHome is apart for each remote broker, which names the agent and must get at nothing that other runs have left.
func (c *Confinement) lastingHome(run *api.RunStarted) string {
	if run.Remote {
		return c.State.AgentHome(run.Agent + "=" + markOf(c.Client))
	}
	return c.State.AgentHome(run.Agent)
}

func (r *remoteRun) open(ctx context.Context) (err error) {
	ctx, r.end = context.WithCancelCause(ctx)
	r.line, err = tunnel.Open(ctx, tunnel.Options{
		Dial: func(ctx context.Context) (*websocket.Conn, error) {
			return api.DialTunnel(ctx, r.lease.client, r.lease.ID)
		},
		Final: api.IsFinal, Watch: func(news io.Reader) { r.watch(ctx, news) }, Say: r.notify,
	})
	if err != nil {
		return err
	}
	listeners, ports := RemoteListeners, portsOf(RemoteListeners.Proxy, RemoteListeners.HTTP)
	r.edge = network.NewEdge(r.line.Context(), r.line, r.lease.ID, network.DoorPorts{Proxy: ports[0], HTTP: ports[1]})
	if !r.lease.Confined || !sandbox.HasOwnNetwork {
		if listeners.Proxy, err = r.edge.Share(network.Proxy); err == nil {
			listeners.HTTP, err = r.edge.Share(network.HTTP)
		}
	}
	r.lease.Through(listeners)
	return err
}

func (r *remoteRun) watch(ctx context.Context, in io.Reader) {
	for decoder := json.NewDecoder(in); ; {
		var news api.RunNews
		if decoder.Decode(&news) != nil {
			return
		}
		if news.Notice != "" {
			r.notify(news.Notice)
		}
		if r.take(news) {
			if _, err := CopyFiles(ctx, r.lease.client, filepath.Dir(r.lease.Files.Bundle)); err != nil && ctx.Err() == nil {
				r.notify("cannot renew the certificates that the agent trusts: " + err.Error())
			}
		}
	}
}

func (r *remoteRun) take(news api.RunNews) (rootsChanged bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if news.Tally != nil {
		if r.tallies[news.Counter] = news.Tally; news.Tally.Reason != "" {
			r.last = news.Tally
			r.end(nil)
		}
	}
	if news.Roots != 0 {
		rootsChanged, r.roots = r.roots != 0 && r.roots != news.Roots, news.Roots
	}
	return rootsChanged
}

// await adds the tallies up when the line has ended.
func (r *remoteRun) await() {
	defer close(r.lease.ended)
	<-r.line.Context().Done()
	r.mu.Lock()
	defer r.mu.Unlock()
	sum := &api.RunSummary{Reason: context.Cause(r.line.Context()).Error()}
	if r.last != nil {
		sum.Reason, sum.Pending = r.last.Reason, r.last.Pending
	}
	for _, t := range r.tallies {
		sum.Allowed, sum.Refused, sum.Thwarted = sum.Allowed+t.Allowed, sum.Refused+t.Refused, sum.Thwarted+t.Thwarted
		sum.Leaks = slices.Compact(slices.Sorted(slices.Values(slices.Concat(sum.Leaks, t.Leaks))))
	}
	r.lease.conclude(sum, r.notify)
}

// attach returns the init's end of the channel to the edge.
func (r *remoteRun) attach(a api.Attach) (*os.File, error) {
	ours, theirs, err := sandbox.SocketPair()
	if err != nil {
		return nil, err
	}
	go func() { _ = r.edge.Attach(a.Ports(), func() (*net.UnixConn, error) { return ours, nil }) }() // the init is told of a failure
	if err := r.servePorts(); err != nil {
		r.notify("`procura ports` will not reach this run: " + err.Error())
	}
	return theirs, nil
}

// Office is the folder in which the launcher of a remote run has its socket for api.ChangePorts.
func Office(state home.Dir, run string) home.Dir {
	return home.Dir(filepath.Join(string(state), "launchers", fmt.Sprintf("%.8x", sha256.Sum256([]byte(run)))))
}

func (r *remoteRun) servePorts() error {
	office := Office(r.state, r.lease.ID)
	if err := office.Create(); err != nil {
		return err
	}
	listener, err := office.Listen()
	if err != nil {
		return err
	}
	server := &http.Server{Handler: api.PortsHandler(r.edge), ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }()
	context.AfterFunc(r.line.Context(), func() { _ = server.Close() })
	return nil
}

// release ends the run through the tunnel, behind all that the agent has sent.
func (r *remoteRun) release(ctx context.Context) {
	defer os.RemoveAll(string(Office(r.state, r.lease.ID)))
	context.AfterFunc(ctx, func() { r.end(errors.New("the broker is out of reach, and ends it by itself")) })
	r.edge.Close()
	_ = r.line.Finish(ctx) // the summary says how it ended
	<-r.lease.ended
}
