//go:build linux

package limits_test

import (
	"bufio"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/procura-broker/procura/test/harness"
)

// chatty is a local MCP server. Its one tool sends some notices of a size that belong to no call, says that its tools have changed,
// and answers with n letters.
const chatty = `
number() { printf %s "$line" | sed -n "s/.*\"$1\":\([0-9]*\).*/\1/p"; }
letters() { head -c "$1" /dev/zero | tr '\0' a; }
while read -r line; do
  start='{"jsonrpc":"2.0","id":'$(number id)
  case $line in
  *server/discover*) echo "$start"',"error":{"code":-32601,"message":"no"}}' ;;
  *'"initialize"'*) echo "$start"',"result":{"protocolVersion":"2025-11-25","capabilities":{"tools":{}}}}' ;;
  *tools/list*) echo "$start"',"result":{"tools":[{"name":"talk","inputSchema":{"type":"object"}}]}}' ;;
  *tools/call*)
    notice=$(letters "$(number size)")
    for i in $(seq "$(number notices)"); do
      echo '{"jsonrpc":"2.0","method":"notifications/elicitation/complete","params":{"elicitationId":"'"$notice"'"}}'
    done
    echo '{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}'
    echo "$start"',"result":{"content":[{"type":"text","text":"'"$(letters "$(number n)")"'"}]}}' ;;
  esac
done`

func withChattyServer(w *world) {
	harness.NeedSandbox(w.T)
	w.configure("mcp_servers:\n", fmt.Sprintf("mcp_servers:\n  chatty: {command: [sh, -c, %q]}\n", chatty), "acme: {},", `acme: {}, chatty: {"*": allow},`)
	w.Procura("mcp", "review", "chatty", "--approve")
}

func (w *world) talk(session string, notices, size, n int) reply {
	call := fmt.Sprintf(`"method":"tools/call","params":{"name":"talk","arguments":{"notices":%d,"size":%d,"n":%d}}`, notices, size, n)
	return unlessIt(`"text":"a`, w.rpcAt("chatty", call, session))
}

// heard opens a session's stream, and counts the notices that have waited before the change of tools.
func (w *world) heard(t *testing.T, session string) (notices int) {
	conn := w.begin("GET /mcp/chatty", "", w.handle(), session, "Accept: text/event-stream")
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(deadline))
	response, err := http.ReadResponse(bufio.NewReader(conn), nil) //nolint:bodyclose // that would wait for the stream's end
	harness.Must(t, err)
	for lines := bufio.NewReader(response.Body); ; {
		line, err := lines.ReadString('\n')
		if harness.Must(t, err); strings.Contains(line, "tools/list_changed") {
			return notices
		}
		notices += strings.Count(line, "elicitation/complete")
	}
}

func withSmallShare(w *world) {
	w.configure("approvals:", "limits: {run: {parsed_mib: 2}}\napprovals:")
}

// Guards against queues that bound the number of their messages and not the size.
func TestWhatALocalServerSendsCountsForTheRunsShare(t *testing.T) {
	t.Parallel()
	w := newWorld(t, usualCap)
	withSmallShare(w)
	withChattyServer(w)
	session := w.sessionAt("chatty")
	if got := w.talk(session, 40, 64*kib, 128*kib); got.Status != http.StatusOK {
		t.Fatalf("notices that wait have cost a reply: %.300s", got.Body)
	}
	// Each counts twice its size, within half of the share and the first 128 KiB of two queues.
	if heard := w.heard(t, session); heard < 1 || heard > 10 {
		t.Errorf("%d of 40 notices were kept", heard)
	}
	for range 6 { // as many failures would rest the server for the person's other runs
		if got := w.talk(session, 0, 0, mib); !strings.Contains(got.Body, pastShare) {
			t.Fatalf("a line with no room got %d %.300s", got.Status, got.Body)
		}
		session = w.sessionAt("chatty")
	}
	harness.Eventually(t, "all room is given back", func() bool { return w.talk(session, 0, 0, 400*kib).Status == http.StatusOK })
}

func TestSkillsAndParsedValuesCountForTheRunsShare(t *testing.T) {
	t.Parallel()
	w := newWorld(t, usualCap)
	withSmallShare(w)
	withProvider(w)
	zeros := func(n int) string { return `{"a":[` + strings.Repeat("0,", n/64) + "0]}" }
	ownTool := func(name, arguments string) reply {
		return unlessIt(`"text":"{`, w.rpcAt("procura", fmt.Sprintf(`"method":"tools/call","params":{"name":%q,"arguments":%s}`, name, arguments)))
	}
	session := w.session()
	for name, c := range map[string]struct {
		send func(size int) reply
		// sent is how many requests the service gets of a call that is refused.
		sent int64
	}{
		"a remote skill": {func(n int) reply { return w.remoteSkill(1, n) }, 1},
		"a remote skill at the proxy": {func(n int) reply {
			return w.bot.Call("POST", "https://skills.remote.test/run", fmt.Sprintf(`{"caller":{"id":"bot","type":"service"},"skill_id":"s0","inputs":{"n":%d,"text":"a"}}`, n), isJSON)
		}, 1},
		"a remote skill as a tool": {func(n int) reply { return ownTool("skill_remote_s0", fmt.Sprintf(`{"n":%d,"text":"a"}`, n)) }, 1},
		"max_bytes of a tool": {func(n int) reply {
			return ownTool("call_connector", fmt.Sprintf(`{"connector":"acme","path":"/items","max_bytes":%d,"json":%s}`, min(n, mib), zeros(n/8)))
		}, 0},
		"values of an MCP message": {func(n int) reply {
			return unlessIt(`"text":"a`, w.rpc(`"method":"tools/call","params":{"name":"letters","arguments":`+zeros(n)+"}", session))
		}, 0},
		"values for a published skill": {func(n int) reply { return w.invoke("echo", zeros(n), n/16) }, 0},
		"the reply of a published skill": {func(n int) reply {
			got := w.invoke("letters", fmt.Sprintf(`{"n":%d}`, n), kib)
			if got.Status == http.StatusAccepted {
				return w.visit("GET /skills/letters/result/"+member(got, "execution_id"), text(""))
			}
			return got
		}, 1},
	} {
		for range 6 { // which together are more than the share
			harness.Eventually(t, name+" has room", func() bool { return c.send(256*kib).Status == http.StatusOK })
		}
		before := w.arrived.Load()
		if got := c.send(3 * mib); !strings.Contains(got.Body, pastShare) || w.arrived.Load()-before < c.sent || c.sent == 0 && w.arrived.Load() != before {
			t.Errorf("%s: got %d %.300s, and the service saw %d requests", name, got.Status, got.Body, w.arrived.Load()-before)
		}
	}
	w.stillServes(t)
}

// Both outlast the request that brings them, and with it that request's count.
func TestAnswersAndSubscriptionsCountForTheRunsShare(t *testing.T) {
	t.Parallel()
	w := newWorld(t, usualCap)
	withSmallShare(w)
	w.notes.Load().AddResource(&mcp.Resource{Name: "note", URI: "note:1"}, nil)
	w.Procura("mcp", "review", "notes", "--approve")
	long := strings.Repeat("a", 3*mib)
	state := member(w.pause(), "requestState")
	answer := fmt.Sprintf(`"inputResponses":{"a":{"action":"accept","content":{"a":%q}}},"requestState":%q,`, long, state)
	if got := w.send(w.toolCall("question", 0, 4*mib, answer)); !strings.Contains(got.Body, pastShare) {
		t.Errorf("an answer got %d %.300s", got.Status, got.Body)
	}
	if got := w.rpc(`"method":"resources/subscribe","params":{"uri":"note:`+long+`"}`, w.session()); !strings.Contains(got.Body, pastShare) {
		t.Errorf("a subscription got %d %.300s", got.Status, got.Body)
	}
}

// All of them would take 1 GiB.
func TestLargeNoticesThatNobodyReadsStayWithinARunsShare(t *testing.T) {
	needHeavy(t)
	t.Parallel()
	w := newWorld(t, 768)
	withChattyServer(w)
	for range 4 {
		if got := w.talk(w.sessionAt("chatty"), 64, 4*mib, mib); got.Status != http.StatusOK {
			t.Errorf("got %d %.300s", got.Status, got.Body)
		}
	}
	w.stillServes(t)
}

// Decoded, each of these would take some 100 MiB.
func TestMessagesOfTinyValuesStayWithinARunsShare(t *testing.T) {
	needHeavy(t)
	t.Parallel()
	w := newWorld(t, 1024)
	call := `"method":"tools/call","params":{"name":"letters","arguments":{"a":[` + strings.Repeat(`{"a":0},`, 400_000) + "0]}}"
	var served atomic.Int64
	sideBySide(32, func() {
		if got := w.rpc(call, w.session()); strings.Contains(got.Body, `"text":"a`) {
			served.Add(1)
		} else if !strings.Contains(got.Body, pastShare) {
			t.Errorf("got %d %.300s", got.Status, got.Body)
		}
	})
	if w.stillServes(t); served.Load() == 0 {
		t.Error("none was served")
	}
}
