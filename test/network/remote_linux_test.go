package network

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/test/harness"
)

// behindFront lets the member "mia" start the world's agent from another machine.
func behindFront(w world, policy string) *harness.Front {
	front := w.Front()
	w.SeedMembers("olga", "mia")
	w.Configure("public_url: " + front.URL + "\nagents: {tester: {" + policy + "}}")
	front.Aim()
	return front
}

func TestARemoteRunLeavesTheLogOfALocalOne(t *testing.T) {
	w := newWorld(t, "", "curl", "bash")
	docs := w.Upstream(nil, "docs.test")
	front := behindFront(w, "hosts: [docs.test]")
	host, err := net.Listen("tcp", "127.0.0.1:0")
	harness.Must(t, err)
	defer host.Close()
	go func() {
		_ = http.Serve(host, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "host") }))
	}()
	port := strconv.Itoa(host.Addr().(*net.TCPAddr).Port)
	args := []string{"--agent", "tester", "--host-port", port, "--", "bash", "-c", `
		code() { curl -s -o /dev/null -w '%{http_code} ' "$@"; }
		code https://docs.test/proxied
		code --noproxy '*' https://docs.test/direct
		code --noproxy '*' https://other.test/
		code "$PROCURA_URL/v1/runs"
		code --noproxy '*' http://127.0.0.1:9/
		curl -s --noproxy '*' http://127.0.0.1:` + port + `/
		echo leak > /dev/udp/other.test/4000
		exit 7`}
	logOf := func(user string) (lines []string) {
		for _, e := range w.Audit() {
			if e.User == user && e.Run != "" && e.Operation != "run.start" {
				line := fmt.Sprintln(e.Kind, e.Decision, e.Confined, e.Host, e.Path, e.Operation, e.Reason, e.Kind == audit.TCP && e.ResponseBytes > 0)
				lines = append(lines, line)
			}
		}
		return slices.Compact(slices.Sorted(slices.Values(lines)))
	}
	local, remote := w.Try(append([]string{"run"}, args...)...), harness.Finish(front.Run("mia", args...))
	const printed, summary = "200 200 403 403 000 host", "3 calls allowed, 3 refused"
	for _, result := range []harness.Result{local, remote} {
		if result.Status != 7 || result.Stdout != printed || !strings.Contains(result.Stderr, summary) {
			t.Errorf("want %q and %q, got %s", printed, summary, result)
		}
	}
	want, got := logOf("olga"), logOf("mia")
	if !slices.Equal(got, want) || !slices.ContainsFunc(got, func(line string) bool { return strings.HasPrefix(line, "packet deny true other.test:4000") }) {
		t.Errorf("the remote run logged\n%s\nand the local one\n%s", got, want)
	}
	docs.Saw(4)
}

// BenchmarkRemote compares a run through a TLS balancer and a tunnel with a local one.
func BenchmarkRemote(b *testing.B) {
	const calls = 5000
	w := newWorld(b, "")
	w.Upstream(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, strings.Repeat("x", 1024)) }, "docs.test")
	front := behindFront(w, "hosts: [docs.test]")
	self, err := os.ReadFile("/proc/self/exe")
	harness.Must(b, errors.Join(err, os.WriteFile(filepath.Join(w.Work, "agent"), self, 0o755)))
	args := confined(nil, "./agent", loadArgument, "proxy", strconv.Itoa(calls))
	seconds := func(result harness.Result) float64 {
		took, err := strconv.ParseFloat(result.Stdout, 64)
		if err != nil {
			b.Fatal(result)
		}
		return took
	}
	var local, remote float64
	for b.Loop() {
		local += seconds(w.Try(args...))
		remote += seconds(harness.Finish(front.Run("mia", args[1:]...)))
	}
	b.ReportMetric(float64(calls*b.N)/local, "local-calls/s")
	b.ReportMetric(float64(calls*b.N)/remote, "remote-calls/s")
	b.ReportMetric(local/remote, "remote/local")
}
