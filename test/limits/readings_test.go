//go:build linux

package limits_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/procura-broker/procura/test/harness"
)

// readingLimits are on how much of a call is read, and on how much a person is shown. All are heavy.
func readingLimits() []limit {
	const isCut = "Long text is cut"
	return []limit{
		{name: "readings of a path", most: 128, named: "more than 128 ways", send: func(w *world, n int) reply {
			return w.call(acme, "GET /files/%"+strings.Repeat("25", n-1)+"41", text("")) // each decoding gives one more
		}},
		// What cannot be read needs the permission that it might call for.
		{name: "metadata of an upload", most: mib, slack: 256, named: "access:write", prepare: withUploads, send: func(w *world, n int) reply {
			parts := padded("--b\r\n"+isJSON+"\r\n\r\n"+`{"name":"a"`, n, "}\r\n--b\r\n"+isFile+"\r\n\r\nfile\r\n--b--\r\n")
			return w.call("storage.googleapis.com", "POST /upload/storage/v1/b/acme/o?uploadType=multipart", parts, "Content-Type: multipart/related; boundary=b")
		}},
		{name: "fields that are listed", most: 600, times: 100, named: "Not all of the call's fields", send: func(w *world, n int) reply {
			return w.shown("{" + numbered(`"f%d":1`, n, ",") + "}")
		}},
		// A sentence is used only where all fields have been read.
		{name: "fields that are read", most: 10_000, times: 50, named: "no sentence", prepare: withSentence, send: func(w *world, n int) reply {
			got := w.shown("{" + numbered(`"f%d":1`, n-1, ",") + `,"f":"the last"}`)
			if strings.Contains(got.Body, "Not all of the call's fields") && !strings.Contains(got.Body, "the last") {
				return reply{Body: "no sentence"}
			}
			return unlessIt("the last", got)
		}},
		{name: "value that is listed", most: 4 * kib, times: 1000, named: isCut, send: func(w *world, n int) reply {
			return w.shown(`{"f":"` + strings.Repeat("a", n) + `"}`)
		}},
		{name: "value that is listed among many", most: 256, named: isCut, send: func(w *world, n int) reply {
			return w.shown("{" + numbered(`"f%d":"`+strings.Repeat("a", n)+`"`, 600, ",") + "}")
		}},
		{name: "value in a sentence", most: 500, named: isCut, prepare: withSentence, send: func(w *world, n int) reply {
			return w.shown(`{"f":"` + strings.Repeat("a", n) + `"}`)
		}},
		{name: "log of a local MCP server", most: 64 * kib, slack: kib, times: 1000, named: "the start has gone", prepare: func(w *world) {
			harness.NeedSandbox(w.T)
		}, send: (*world).logged},
	}
}

func withSentence(w *world) {
	w.configure(`routes: ["PUT /items"]`, `routes: ["PUT /items"], says: [{for: PUT /items, en: "Write {f}"}]`)
}

func withUploads(w *world) {
	w.Upstream(w.counting(serve), "*.googleapis.com")
	w.Connect("google-storage", "ya29.stand-in-0123456789")
	w.allow("google-storage: {write: allow}")
}

// shown returns what a person reads of a call that asks.
func (w *world) shown(object string) reply {
	refused := w.call(acme, "PUT /items", text(object), isJSON)
	for _, request := range w.Requests() {
		if request.ID == member(refused, "request_id") {
			wording, err := json.Marshal(request.Wording)
			harness.Must(w.T, err)
			return reply{Status: http.StatusOK, Body: string(wording)}
		}
	}
	return refused
}

// logged has a server write n bytes of lines and fail, and says whether the log has the first and the last.
func (w *world) logged(n int) reply {
	name := fmt.Sprint("loud", n)
	script := fmt.Sprintf("exec >&2; echo FIRST | tr A-Z a-z; yes 'one of many lines' | head -c %d; echo LAST | tr A-Z a-z", n)
	w.configure("mcp_servers:\n", fmt.Sprintf("mcp_servers:\n  %s: {command: [sh, -c, %q]}\n", name, script))
	w.Try("mcp", "review", name) // it speaks no MCP
	switch log := w.command("mcp", "logs", name); {
	case !strings.Contains(log.Body, "last\n"):
		return reply{Body: log.Body}
	case !strings.Contains(log.Body, "first\n"):
		return reply{Body: "the start has gone"}
	default:
		return log
	}
}
