//go:build linux

package limits_test

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/sys/unix"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const (
	acme     = "api.acme.test"
	settings = `
approvals: {hold: 1ms}
connectors:
  acme:
    bases: [https://api.acme.test]
    auth: {type: bearer, env: ACME_TOKEN}
    graphql: /graphql
    batch: {multipart: [/batch]}
    permissions:
      read: {effect: read, title: Read, routes: ["GET /items", "GET /files/{path...}", "POST /items"], graphql: [query.item]}
      model: {effect: read, title: Ask a model, routes: ["POST /model"], inspect: true}
      tools: {effect: write, title: Use remote tools, json: [{at: "mcp_servers.*"}]}
      send: {effect: read, title: Send, routes: ["POST /send"], arguments: [to]}
      write: {effect: write, title: Write, routes: ["PUT /items"]}
mcp_servers:
  notes: {url: https://mcp.acme.test/mcp}
skills:
  echo: {access: public, backend: {url: "https://api.acme.test/items"}}
  busy: {access: public, backend: {url: "https://api.acme.test/items"}}
  letters: {access: public, backend: {url: "https://api.acme.test/letters"}}
agents:
  bot:
    permission_policies: {acme: {}, notes: {"*": allow}, github: {"contents:write": allow}}
    arguments: {"acme:send": {to: "a*"}}
  idle: {}
`
)

// world is a broker whose memory is capped, and the services behind it.
type world struct {
	*harness.World
	bot, idle         *harness.Agent
	settings, address string
	pid, cap          int
	arrived           atomic.Int64
	asOwner           *api.Client
	overHTTP2         *http.Client
	// stalled has a value for each request that a service has taken and will not answer.
	stalled chan struct{}
	// notes is the MCP server, and skills is how many the provider lists.
	notes  atomic.Pointer[mcp.Server]
	skills atomic.Int64
	// client and its token are set by withClient.
	client *harness.OAuthClient
	token  string
	// signIns is set by withSignIn.
	signIns *harness.Provider
}

// newWorld caps the broker with RLIMIT_DATA, which unlike a cgroup takes no privilege. Past it the kernel maps
// no more, and the broker dies. It counts all that is private and writable, so not the program's own pages.
func newWorld(t *testing.T, capMiB int) *world {
	t.Helper()
	if testenv.DetectsRaces() {
		capMiB *= 10 // the race detector takes up to ten times the memory
	}
	w := &world{World: harness.New(t), cap: capMiB, settings: settings, stalled: make(chan struct{}, 1)}
	w.SeedMembers("olga", "mia")
	w.Upstream(w.counting(serve), acme, "github.com")
	w.notes.Store(notes())
	options := &mcp.StreamableHTTPOptions{Stateless: true, JSONResponse: true, DisableLocalhostProtection: true}
	w.Upstream(w.counting(byHand(mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return w.notes.Load() }, options))), "mcp.acme.test")
	direct := &http.Transport{Protocols: new(http.Protocols), ExpectContinueTimeout: deadline}
	direct.Protocols.SetUnencryptedHTTP2(true)
	t.Cleanup(direct.CloseIdleConnections)
	w.asOwner = api.NewClient(home.Dir(w.State), secret.Value{})
	w.overHTTP2 = &http.Client{Transport: direct}
	w.Configure(settings)
	w.Connect("acme", rand.Text()) // a secret that looks random is searched for in requests
	w.Connect("github", "ghp_"+rand.Text())
	w.Procura("mcp", "review", "notes", "--approve")
	w.bot, w.idle = w.Agent("bot"), w.Agent("idle")
	w.capBroker()
	return w
}

func (w *world) capBroker() {
	status := w.Status()
	w.address, w.pid = status.Listeners.HTTP, status.PID
	most := uint64(w.cap) * mib
	harness.Must(w.T, unix.Prlimit(w.pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: most, Max: most}, nil))
}

// configure replaces pairs of texts in the settings, and starts bot afresh.
func (w *world) configure(edits ...string) {
	w.settings = strings.NewReplacer(edits...).Replace(w.settings)
	w.Configure(w.settings)
	if fault := w.Status().ConfigError; fault != "" {
		w.T.Fatal(fault)
	}
	w.bot = w.Agent("bot")
}

func (w *world) counting(next http.HandlerFunc) http.HandlerFunc {
	return func(rw http.ResponseWriter, r *http.Request) {
		w.arrived.Add(1)
		next(rw, r)
	}
}

// never is the size of a reply that does not come.
const never = -1

func (w *world) stall(r *http.Request) {
	w.stalled <- struct{}{}
	<-r.Context().Done()
}

// untilStalled returns a call's reply, or a success once its service has stalled it.
func (w *world) untilStalled(call func() reply) reply {
	replies := make(chan reply, 1)
	go func() { replies <- call() }()
	select {
	case <-w.stalled:
		return asReply(nil)
	case got := <-replies:
		return got
	}
}

// serve answers with the size of the request, or with as much as that asks for.
func serve(w http.ResponseWriter, r *http.Request) {
	n, _ := strconv.Atoi(r.URL.Query().Get("n"))
	switch r.URL.Path {
	case "/letters":
		_, _ = fmt.Fscanf(r.Body, `{"n":%d}`, &n)
		fallthrough
	case "/files/letters":
		_, _ = io.Copy(w, padded("", n, "").Reader)
	case "/files/bomb":
		w.Header().Set("Content-Encoding", "gzip")
		_, _ = io.Copy(w, compressed("gzip", "", n, "").Reader)
	case "/files/stacked":
		packed := "a"
		for range n {
			w.Header().Add("Content-Encoding", "gzip")
			packed = pack("gzip", strings.NewReader(packed))
		}
		fmt.Fprint(w, packed)
	case "/files/open":
		w.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprint(w, "data: open\n\n")
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	case "/files/window":
		coding := r.URL.Query().Get("coding")
		w.Header().Set("Content-Encoding", coding)
		w.Header().Set("Offered", r.Header.Get("Accept-Encoding"))
		fmt.Fprint(w, pack(coding, padded("", kib, ""))[:4])
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	case "/files/grpc":
		message := compressed("gzip", "", n, "")
		w.Header().Set("Content-Type", "application/grpc")
		w.Header().Set("Grpc-Encoding", "gzip")
		_, _ = io.Copy(w, io.MultiReader(bytes.NewReader(binary.BigEndian.AppendUint32([]byte{1}, uint32(message.size))), message))
	case "/files/name":
		fmt.Fprintf(w, `{"name":"a%d"}`, n)
	case "/files/silent":
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	case lfsURLs:
		object := `{"oid":"%064d","size":1,"actions":{"download":{"href":"https://github.com/storage/%[1]d"}}}`
		fmt.Fprint(w, `{"objects":[`, numbered(object, numberAfter(r.Body, `"size":`), ","), "]}")
	case lfsBatch:
		_, _ = io.Copy(w, padded(`{"objects":[]`, numberAfter(r.Body, `"size":`), "}").Reader)
	default:
		size, _ := io.Copy(io.Discard, r.Body)
		fmt.Fprint(w, size)
	}
}

// stillServes also checks and returns the most that the broker has ever had resident.
func (w *world) stillServes(t *testing.T) (peakMiB int) {
	t.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", w.pid))
	_, peak, alive := strings.Cut(string(status), "VmHWM:")
	if err != nil || !alive {
		t.Fatalf("the broker has died under its cap of %d MiB", w.cap)
	}
	peakKiB, err := strconv.Atoi(strings.Fields(peak)[0])
	harness.Must(t, err)
	if t.Logf("peak so far: %d MiB resident", peakKiB/kib); peakKiB/kib > w.cap {
		t.Errorf("that is past the cap of %d MiB", w.cap)
	}
	if reply := w.call(acme, "GET /items", text("")); reply.Status != http.StatusOK {
		t.Fatalf("the next call got %+v", reply)
	}
	return peakKiB / kib
}

// call goes through the proxy as the agent bot.
func (w *world) call(host, line string, b body, headers ...string) harness.Reply {
	conn := w.bot.Connect(host+":443", host)
	defer conn.Close()
	return exchange(conn, head(host, line, b, headers...), b)
}

// visit goes to the public port.
func (w *world) visit(line string, b body, headers ...string) harness.Reply {
	return w.send(head(w.address, line, b, headers...), b)
}

func (w *world) send(head string, b body) harness.Reply {
	conn := w.dial()
	defer conn.Close()
	return exchange(conn, head, b)
}

func (w *world) dial() net.Conn {
	conn, err := net.Dial("tcp", w.address)
	harness.Must(w.T, err)
	return conn
}

func (w *world) handle() string { return "Authorization: Bearer " + w.bot.Env["PROCURA_TOKEN"] }

func head(host, line string, b body, headers ...string) string {
	return fmt.Sprintf("%s HTTP/1.1\r\nHost: %s\r\n%s\r\n\r\n", line, host, strings.Join(append([]string{fmt.Sprint("Content-Length: ", b.size)}, headers...), "\r\n"))
}

// exchange reads while it writes, since a quick refusal comes before the request's end. Of a long reply it keeps the start and the size.
func exchange(conn net.Conn, head string, b body) harness.Reply {
	_ = conn.SetDeadline(time.Now().Add(deadline))
	go func() { _, _ = io.Copy(conn, io.MultiReader(strings.NewReader(head), b)) }()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return harness.Reply{Body: err.Error()}
	}
	defer response.Body.Close()
	start, _ := io.ReadAll(io.LimitReader(response.Body, 4*kib)) // the next read fails too
	rest, err := io.Copy(io.Discard, response.Body)
	if err != nil && response.StatusCode == http.StatusOK {
		return harness.Reply{Body: err.Error()}
	}
	response.Header.Set("Content-Length", fmt.Sprint(int64(len(start))+rest))
	return harness.Reply{Status: response.StatusCode, Header: response.Header, Body: string(start)}
}

// asReply makes the end of a command or an operation look like that of a request.
func asReply(failure error) harness.Reply {
	if failure != nil {
		return harness.Reply{Body: failure.Error()}
	}
	return harness.Reply{Status: http.StatusOK}
}
