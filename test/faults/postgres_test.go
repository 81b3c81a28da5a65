package faults_test

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// postgres is a server of the test's own, on a small disk.
type postgres struct {
	*disk
	url, programs, options string
}

func startPostgres(t *testing.T) *postgres {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	testenv.Need(t, found != nil, "PostgreSQL's server in /usr/lib/postgresql")
	p := &postgres{disk: newDisk(t, 128), programs: filepath.Dir(found[len(found)-1])}
	if os.Geteuid() == 0 { // which PostgreSQL refuses
		p.enter = append(p.enter, "runuser", "-u", "postgres", "--")
	}
	const password = "only-for-this-test"
	harness.Must(t, os.WriteFile(filepath.Join(p.outside, "password"), []byte(password), 0o644))
	harness.Must(t, p.run("initdb", "--username", "procura", "--pwfile", filepath.Join(p.inside, "password"), "--auth", "password", "--encoding", "UTF8", "--no-locale", "--no-sync", "--wal-segsize", "1"))
	port := quietPort(t)
	p.url = fmt.Sprintf("postgres://procura:%s@127.0.0.1:%d/postgres?sslmode=disable", password, port)
	p.options = fmt.Sprintf("-h 127.0.0.1 -p %d -k '' -c shared_buffers=16MB -c min_wal_size=2MB -c max_wal_size=16MB", port)
	t.Cleanup(func() { _ = p.stop("immediate") })
	p.start()
	return p
}

// quietPort is free, and below those that the kernel hands out, so that nobody takes it while the server is down.
func quietPort(t *testing.T) int {
	for range 100 {
		port := 20000 + (os.Getpid()*16+int(ports.Add(1)))%10000
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil {
			harness.Must(t, listener.Close())
			return port
		}
	}
	t.Fatal("no port is free")
	return 0
}

var ports atomic.Int64

func (p *postgres) run(program string, args ...string) error {
	line := slices.Concat(p.enter, []string{filepath.Join(p.programs, program), "-D", filepath.Join(p.inside, "data")}, args)
	if output, err := exec.Command(line[0], line[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", program, err, output)
	}
	return nil
}

// start returns when the server takes connections, and starts it if it does not run.
func (p *postgres) start() {
	harness.Eventually(p.t, "PostgreSQL runs", func() bool {
		conn, err := pgconn.Connect(p.t.Context(), p.url)
		if err != nil {
			_ = p.run("pg_ctl", "start", "--no-wait", "--log", os.DevNull, "-o", p.options)
			time.Sleep(100 * time.Millisecond)
		}
		return err == nil && conn.Close(p.t.Context()) == nil
	})
}

func (p *postgres) stop(mode string) error { return p.run("pg_ctl", "stop", "--mode", mode) }

// awaitRefusal waits until a replica that cannot prove that it is current has noticed.
func (r *rig) awaitRefusal(n replica) {
	harness.Eventually(r.t, "a replica is not ready", func() bool {
		return harness.Read(r.client.Get(n.URL()+"/readyz")).Status == http.StatusServiceUnavailable
	})
}

func TestPostgresRestartedAndPartitioned(t *testing.T) {
	t.Parallel()
	server := startPostgres(t)
	r := newRig(t, server.url).start()
	modes, partitions := []string{"immediate", "fast"}, 0
	restarts := scaled(1, 10)
	r.underLoad(func() {
		for i := range restarts {
			r.recovery()
			harness.Must(t, server.stop(modes[i%2]))
			server.start()
		}
		for ; partitions < scaled(2, 8); partitions++ {
			r.recovery()
			r.partition(r.Replicas[:1+partitions/2%3], partitions%2 == 0, partitions >= 2)
		}
	})
	r.finish("Database outages", "%d restarts, %d by immediate shutdown; %d partitions", restarts, (restarts+1)/2, partitions)
}

// recovery waits until the load gets answers again.
func (r *rig) recovery() {
	answers := func() int64 { return r.attempts.Load() - r.failures.Load() }
	for goal := answers() + int64(60+r.roll(60)); answers() < goal; { // a slow machine is no failure, a standstill is
		last := answers()
		harness.Eventually(r.t, "the load goes on", func() bool { return answers() > last })
	}
}

// partition cuts replicas off, with resets or with silence: for a moment, or until they have stopped serving.
func (r *rig) partition(replicas []replica, silent, long bool) {
	for _, n := range replicas {
		defer n.Link.Mend()
		if silent {
			n.Link.Blackhole()
		} else {
			n.Link.Cut()
		}
	}
	time.Sleep(200 * time.Millisecond)
	for _, n := range replicas {
		if long {
			r.awaitRefusal(n)
			r.pass(20)
		}
	}
}
