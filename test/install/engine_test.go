//go:build linux

package install_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/internal/store/storetest"
	"github.com/procura-broker/procura/test/harness"
)

const token = "ghp_0123456789abcdefghijklmnopqrstuvwxyz"

// engine stands in for a container engine: each container has a read-only root, a user and a network namespace on one bridge.
// That bridge leads to PostgreSQL and a stand-in for GitHub, and nowhere else. It enforces no network rule.
type engine struct {
	*harness.World
	t        *testing.T
	bridge   network
	subnet   string // the first three numbers
	hosts    int
	github   *harness.Upstream
	database *url.URL
}

// network is the file of a network namespace.
type network string

func newEngine(t *testing.T, subnet string) *engine {
	needRoot(t)
	needRelease(t)
	e := &engine{World: harness.New(t), t: t, subnet: subnet, hosts: 1}
	e.bridge, e.github = e.newNamespace(), e.Upstream(nil, "api.github.com")
	// Without an address of its own, a bridge changes it as ports join, and the earlier ones can no longer reach it.
	e.bridge.shell(t, `ip link add name bridge0 address 02:00:00:00:00:01 type bridge; ip address add $1/24 dev bridge0; ip link set bridge0 up; ip link set lo up`, e.gateway())
	var err error
	e.database, err = url.Parse(storetest.PostgresURL(t))
	harness.Must(t, err)
	e.relay(":5432", e.database.Host)
	e.relay(":443", e.github.Listener.Addr().String())
	return e
}

func (e *engine) gateway() string { return e.subnet + ".1" }

// newNamespace returns one that lasts as long as the test.
func (e *engine) newNamespace() network {
	holder := exec.Command("cat")
	holder.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	input, err := holder.StdinPipe()
	harness.Must(e.t, cmp.Or(err, holder.Start()))
	e.t.Cleanup(func() {
		_ = input.Close()
		_ = holder.Wait()
	})
	return network(fmt.Sprintf("/proc/%d/ns/net", holder.Process.Pid))
}

// join returns a namespace on the bridge, and its address.
func (e *engine) join() (network, string) {
	e.hosts++
	n, address := e.newNamespace(), fmt.Sprint(e.subnet, ".", e.hosts)
	e.bridge.shell(e.t, `ip link add name $1 type veth peer name eth0 netns $2; ip link set $1 master bridge0 up`, fmt.Sprint("veth", e.hosts), strings.Split(string(n), "/")[2])
	n.shell(e.t, `ip address add $1/24 dev eth0; ip link set eth0 up; ip link set lo up; ip route add default dev eth0`, address)
	return n, address
}

func (n network) command(args ...string) *exec.Cmd {
	return exec.Command("nsenter", append([]string{"--net=" + string(n)}, args...)...)
}

func (n network) shell(t *testing.T, script string, args ...string) string {
	t.Helper()
	return expect(t, harness.Finish(n.command(append([]string{"sh", "-ec", script, "sh"}, args...)...)))
}

// relay leads a port of the bridge to a server of the test's.
func (e *engine) relay(port, server string) {
	var listener net.Listener
	listening := make(chan error)
	go func() {
		runtime.LockOSThread() // for good, so the thread ends here
		namespace, err := os.Open(string(e.bridge))
		if err == nil {
			defer namespace.Close()
			err = unix.Setns(int(namespace.Fd()), unix.CLONE_NEWNET)
		}
		if err == nil {
			listener, err = net.Listen("tcp4", port)
		}
		listening <- err
	}()
	harness.Must(e.t, <-listening)
	e.t.Cleanup(func() { _ = listener.Close() })
	pour := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_ = to.Close()
	}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("tcp", server); err == nil {
				go pour(near, far)
				go pour(far, near)
			}
		}
	}()
}

// folder returns a new one that is open to all, as an emptyDir is, with files in it.
func (e *engine) folder(files map[string]string) string {
	folder := e.t.TempDir()
	harness.Must(e.t, os.Chmod(folder, 0o777))
	for name, content := range files {
		harness.Must(e.t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o644))
	}
	return folder
}

// configuration is a procura.yaml of deploy, with GitHub mapped to its stand-in.
func (e *engine) configuration(kind string) string {
	return read(e.t, inCheckout("deploy", kind, "procura.yaml")) + "upstreams: {api.github.com: {dial: " + e.gateway() + ", ca: /stand-in.pem}}\n"
}

// enrol connects GitHub at one replica, and returns the variables of a run that another starts.
func enrol(first, second *container, flags ...string) (variables map[string]string) {
	connect := first.exec("procura", "connect", "github", "--token-stdin")
	connect.Stdin = strings.NewReader(token)
	expect(first.t, harness.Finish(connect))
	output := expect(first.t, harness.Finish(second.exec(append([]string{"procura", "env", "--agent", "worker", "--files", "/procura", "--format", "json"}, flags...)...)))
	harness.Must(first.t, json.Unmarshal([]byte(output), &variables))
	if strings.Contains(output, token) {
		first.t.Error("the agent has the token")
	}
	return variables
}

// expectBrokered runs the example's agent.
func (e *engine) expectBrokered(agent *container) {
	e.t.Helper()
	before := len(e.github.Seen())
	expect(e.t, harness.Finish(agent.main()), `{"ok":true}`)
	if got := e.github.Saw(before + 1).Header.Get("Authorization"); !strings.HasSuffix(got, token) {
		e.t.Errorf("the service got %q", got)
	}
	for name, value := range agent.env {
		for _, file := range regexp.MustCompile(`/procura(/[\w.]+)`).FindAllStringSubmatch(value, -1) {
			if _, err := os.Stat(strings.TrimPrefix(agent.mounts["/procura"], "ro:") + file[1]); err != nil {
				e.t.Errorf("%s names a file that the agent lacks: %v", name, err)
			}
		}
	}
}
