//go:build linux

package limits_test

import (
	"bufio"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/test/harness"
)

type reply = harness.Reply

const (
	isJSON = "Content-Type: application/json"
	isForm = "Content-Type: application/x-www-form-urlencoded"
	isFile = "Content-Type: application/octet-stream"
)

func limits() []limit {
	return []limit{
		// From agents
		{name: "head at the proxy", most: 64 * kib, slack: 128, named: "limit of 64 KiB", send: func(w *world, n int) reply {
			return w.call(acme, "GET /items", text(""), "Padding: "+strings.Repeat("a", n))
		}},
		{name: "headers", most: 500, named: "500 headers", send: func(w *world, n int) reply {
			return w.call(acme, "GET /items", text(""), numbered("H%d: a", n-2, "\r\n"))
		}},
		{name: "headers of a later request", most: 500, named: "500 headers", send: func(w *world, n int) reply {
			conn := w.dial()
			defer conn.Close()
			long := padded("", 128*kib, "") // which has net/http take the connection over
			if got := exchange(conn, head(w.address, "POST /oauth/token", long, isForm), long); got.Status == 0 {
				return got
			}
			// The lines of a body are no headers.
			lines := strings.Repeat("\n", 2*kib)
			got := exchange(conn, head(w.address, "POST /proxy/acme/items", text(lines), isFile, w.handle(), numbered("H%d: a", n-4, "\r\n"))+lines, text(""))
			return unlessIt("2048", got)
		}},
		{name: "head of a CONNECT", most: 64 * kib, slack: 256, named: "limit of 64 KiB", send: func(w *world, n int) reply {
			conn, authorization := w.bot.DialProxy()
			defer conn.Close()
			fmt.Fprintf(conn, "CONNECT %s:443 HTTP/1.1\r\nProxy-Authorization: %s\r\n", acme, authorization)
			go fmt.Fprintf(conn, "Padding: %s\r\n\r\n", strings.Repeat("a", n))
			got, err := http.ReadResponse(bufio.NewReader(conn), nil)
			if err == nil && got.StatusCode == http.StatusOK {
				return asReply(nil)
			}
			return harness.Read(got, err)
		}},
		{name: "token", most: 16 * kib, times: 3, served: http.StatusUnauthorized, named: "16 KiB", send: func(w *world, n int) reply {
			return w.visit("GET /proxy/acme/items", text(""), "Authorization: Bearer eyJ"+strings.Repeat("a", n-7)+".a.a")
		}},
		{name: "path", most: 8 * kib, times: 7, named: "limit of 8 KiB", send: func(w *world, n int) reply {
			return w.call(acme, "GET /files/"+strings.Repeat("a", n-len("/files/")), text(""))
		}},
		{name: "path segments", most: 128, named: "128 segments", send: func(w *world, n int) reply {
			return w.call(acme, "GET /files"+strings.Repeat("/a", n-1), text(""))
		}},
		{name: "JSON body", most: 8 * mib, named: "limit of 8 MiB", send: func(w *world, n int) reply { return w.call(acme, "POST /send", padded(`{"to":"all"`, n, "}"), isJSON) }},
		{name: "JSON nesting", most: 128, times: 10_000, named: "128 levels", send: func(w *world, n int) reply {
			return w.call(acme, "POST /send", text(`{"to":"all","b":`+nested(n-1)+"}"), isJSON)
		}},
		bomb("gzip", 1280), bomb("zstd", 1280), bomb("br", 10), bomb("deflate", 10),
		{name: "model call", most: 64 * mib, heavy: true, cap: 768, named: "limit of 64 MiB", send: func(w *world, n int) reply {
			return w.call(acme, "POST /model", compressed("gzip", `{"a":"`, n, `"}`), isJSON, "Content-Encoding: gzip")
		}},
		{name: "compressed body that is searched", most: gib, heavy: true, cap: 192, named: "limit of 1 GiB", send: func(w *world, n int) reply {
			return w.call(acme, "POST /items", compressed("zstd", "", n, ""), isFile, "Content-Encoding: zstd")
		}},
		{name: "held body", most: gib, slack: mib, heavy: true, cap: 192, served: http.StatusForbidden, named: "1 GiB", send: func(w *world, n int) reply {
			return w.call(acme, "PUT /items", padded("", n, ""), isFile)
		}},
		{name: "head of a part", most: 16 * kib, slack: 128, named: "limit of 16 KiB", send: func(w *world, n int) reply {
			part := "--b\r\nContent-Disposition: form-data; name=a\r\nPadding: " + strings.Repeat("a", n) + "\r\n\r\nvalue\r\n--b--\r\n"
			return w.call(acme, "POST /items", text(part), "Content-Type: multipart/form-data; boundary=b")
		}},
		{name: "parts of a batch", most: 100, named: "limit of 100 parts", send: func(w *world, n int) reply {
			parts := numbered("--b\r\nContent-Type: application/http\r\n\r\nGET /files/%d HTTP/1.1\r\n\r\n\r\n", n, "") + "--b--\r\n"
			return w.call(acme, "POST /batch", text(parts), "Content-Type: multipart/mixed; boundary=b")
		}},
		{name: "values of an argument", most: 1000, named: "limit of 1000 values", send: func(w *world, n int) reply {
			return w.call(acme, "POST /send", text(`{"to":[`+numbered(`"a%d"`, n, ",")+"]}"), isJSON)
		}},
		{name: "GraphQL tokens", most: 100_000, slack: 16, named: "100000 tokens", send: graphQL(func(n int) string { return "{item{" + strings.Repeat("a ", n) + "}}" })},
		{name: "GraphQL nesting", most: 128, named: "128 levels", send: graphQL(func(n int) string { return "{item" + strings.Repeat("{a", n-1) + strings.Repeat("}", n) })},
		{name: "GraphQL operations", most: 100, named: "limit of 100 operations", send: graphQL(func(n int) string { return numbered("query q%d{item}", n, " ") })},
		{name: "GraphQL root fields", most: 1000, named: "limit of 1000 root fields", send: graphQL(func(n int) string { return "{" + numbered("a%d:item", n, " ") + "}" })},
		{name: "GraphQL different root fields", most: 100, served: http.StatusForbidden, named: "100 different", send: graphQL(func(n int) string { return "{" + numbered("a%d", n, " ") + "}" })},
		{name: "GraphQL name", most: 256, named: "limit of 256 bytes", send: graphQL(func(n int) string { return "{item{" + strings.Repeat("a", n) + "}}" })},
		{name: "GraphQL fragments written out", most: 200_000, slack: 2000, named: "limit of 200000 selections", send: graphQL(func(n int) string {
			return "{" + numbered("a%d:item{...f}", 500, " ") + "} fragment f on Item{" + strings.Repeat("a ", n/500-2) + "}"
		})},
		{name: "options of a push", most: 100, named: "limit of 100 options", send: func(w *world, n int) reply {
			return w.push(packet(update+"a\x00push-options") + "0000" + strings.Repeat(packet("option"), n))
		}},
		{name: "ref updates of a push", most: 8 * mib, slack: kib, named: "limit of 8 MiB", send: func(w *world, n int) reply {
			const size = 256
			line := packet(update + strings.Repeat("a", size-4-len(update)-8) + "00000000")
			return w.push(numbered(line[:size-8]+"%08d", n/size, ""))
		}},
		{name: "MCP message", most: 8 * mib, named: "limit of 8 MiB", send: func(w *world, n int) reply { return w.tool("letters", 1, n) }},
		{name: "reason", most: 2000, times: 5, named: "limit of 2000 characters", send: func(w *world, n int) reply {
			return w.visit("POST /agent/requests", text(`{"connector":"slack","permissions":["chat:write"],"reason":"`+strings.Repeat("ñ", n)+`"}`), isJSON, w.handle())
		}},
		{name: "pending requests", most: 100, served: http.StatusForbidden, named: "limit of 100 pending", add: func(w *world, n int) reply {
			return w.idle.Call("GET", fmt.Sprintf("https://%s/unknown/%d", acme, n), "")
		}},
		{name: "task", most: 256, named: "limit of 256 characters", send: func(w *world, n int) reply {
			_, err := w.start("", strings.Repeat("ñ", n))
			return asReply(err)
		}},
		{name: "depth of runs", most: 3, named: "nested 3 deep", send: func(w *world, n int) reply {
			handle, err := w.start("", "")
			for ; n > 0 && err == nil; n-- {
				handle, err = w.start(handle, "")
			}
			return asReply(err)
		}},
		{name: "runs below one", most: 100, heavy: true, named: "limit of 100 live runs", add: func(w *world, _ int) reply {
			_, err := w.start(w.bot.Env["PROCURA_TOKEN"], "")
			return asReply(err)
		}},
		{name: "connections of a run", most: 2048, heavy: true, served: http.StatusForbidden, named: "limits.run.connections", add: func(w *world, _ int) reply {
			conn := w.dial()
			w.T.Cleanup(func() { _ = conn.Close() })
			got := exchange(conn, head(w.address, "GET /proxy/acme/items", text(""), "Authorization: Bearer "+w.idle.Env["PROCURA_TOKEN"]), text(""))
			if got.Status == http.StatusTooManyRequests {
				_ = conn.Close()
			}
			return got
		}},

		// From strangers and people
		{name: "head at the public port", most: 64 * kib, slack: 128, named: "limit of 64 KiB", send: func(w *world, n int) reply {
			return w.visit("GET /healthz", text(""), "Padding: "+strings.Repeat("a", n))
		}},
		{name: "OAuth body", most: 256 * kib, served: http.StatusUnauthorized, named: "limit of 256 KiB", send: func(w *world, n int) reply {
			return w.visit("POST /oauth/token", padded("grant_type=client_credentials&client_id=nobody&client_secret=wrong&a=", n, ""), isForm)
		}},
		{name: "registration", most: 8 * kib, served: http.StatusCreated, named: "8 KiB", send: func(w *world, n int) reply {
			return w.visit("POST /oauth/register", padded(`{"redirect_uris":["http://127.0.0.1/back"]`, n, "}"), isJSON)
		}},
		{name: "name of a client", most: 100, served: http.StatusCreated, named: "at most 100", send: func(w *world, n int) reply { return w.register(n, 1) }},
		{name: "redirect URIs", most: 10, served: http.StatusCreated, named: " 10 ", send: func(w *world, n int) reply { return w.register(1, n) }},
		{name: "registrations", most: 60, slack: 20, heavy: true, served: http.StatusCreated, named: "too many", add: func(w *world, _ int) reply { return w.register(1, 1) }},
		{name: "failed authentications", most: 30, heavy: true, served: http.StatusUnauthorized, named: "limit is 30", add: func(w *world, _ int) reply {
			return w.visit("POST /oauth/token", text("grant_type=client_credentials&client_id=nobody&client_secret=wrong"), isForm)
		}},
		{name: "request for a skill", most: mib, named: "limit of 1 MiB", send: func(w *world, n int) reply { return w.invoke("echo", "{}", n) }},
		{name: "nesting for a skill", most: 128, named: "128 levels", send: func(w *world, n int) reply { return w.invoke("echo", nested(n-1), 16*kib) }},
		{name: "invocations of a skill", most: 120, heavy: true, named: "limit is 120", add: func(w *world, _ int) reply { return w.invoke("busy", "{}", kib) }},
		{name: "operation of the API", most: 96 * mib, heavy: true, cap: 768, named: "96 MiB", send: func(w *world, n int) reply {
			return w.visit("POST /v1/status", padded("{", n, "}"), isJSON, asMember)
		}},

		// From upstreams
		{name: "reply of a skill's backend", most: 4 * mib, fromUpstream: true, named: "limit of 4 MiB", send: func(w *world, n int) reply {
			return w.invoke("letters", fmt.Sprintf(`{"n":%d}`, n), kib)
		}},
		{name: "message of an MCP server", most: 32 * mib, slack: kib, heavy: true, cap: 768, fromUpstream: true, named: "limit of 32 MiB", send: func(w *world, n int) reply {
			return w.tool("letters", n, kib)
		}},

		// From files
		{name: "procura.yaml", most: 16 * mib, heavy: true, cap: 768, named: "limit of 16 MiB", send: func(w *world, n int) reply {
			return w.reload(func(file string) string { return file + "#" + strings.Repeat("a", n-len(file)-1) })
		}},
		{name: "values in procura.yaml", most: 2_000_000, slack: 10_000, heavy: true, cap: 768, named: "2,000,000 values", send: func(w *world, n int) reply {
			agents := "agents:\n  first: {hosts: &hosts [" + numbered("h%d.test", 1000, ",") + "]}\n" + numbered("  a%d: {hosts: *hosts}\n", n/1002, "")
			return w.reload(func(file string) string { return strings.Replace(file, "agents:\n", agents, 1) })
		}},
	}
}

func bomb(coding string, times int) limit {
	return limit{name: "JSON body in " + coding, most: 8 * mib, times: times, named: "limit of 8 MiB", send: func(w *world, n int) reply {
		return w.call(acme, "POST /send", compressed(coding, `{"to":"all"`, n, "}"), isJSON, "Content-Encoding: "+coding)
	}}
}

func graphQL(query func(n int) string) func(*world, int) reply {
	return func(w *world, n int) reply {
		return w.call(acme, "POST /graphql", text(`{"query":"`+query(n)+`"}`), isJSON)
	}
}

const update = "1111111111111111111111111111111111111111 2222222222222222222222222222222222222222 refs/heads/"

func (w *world) push(packets string) reply {
	return w.call("github.com", "POST /acme/app.git/git-receive-pack", text(packets+"0000"), "Content-Type: application/x-git-receive-pack-request")
}

func (w *world) invoke(skill, inputs string, size int) reply {
	request := fmt.Sprintf(`{"caller":{"id":"partner","type":"service"},"skill_id":%q,"inputs":%s`, skill, inputs)
	return w.visit("POST /skills/"+skill+"/invoke", padded(request, size, "}"), isJSON, "Prefer: wait=60")
}

func (w *world) register(name, uris int) reply {
	metadata := fmt.Sprintf(`{"client_name":%q,"redirect_uris":[%s]}`, strings.Repeat("a", name), numbered(`"http://127.0.0.1/%d"`, uris, ","))
	return w.visit("POST /oauth/register", text(metadata), isJSON)
}

// start returns the handle of a new run, which is below the parent if there is one.
func (w *world) start(parent, task string) (string, error) {
	started, err := api.StartRun.One(w.T.Context(), api.NewClient(home.Dir(w.State), secret.New(parent)), api.RunSpec{Agent: "bot", Task: task, TTL: time.Hour})
	if err != nil {
		return "", err
	}
	return started.Started.Handle.Reveal(), nil
}

func (w *world) reload(change func(file string) string) reply {
	w.Configure(settings)
	path := filepath.Join(w.State, "procura.yaml")
	file, err := os.ReadFile(path)
	harness.Must(w.T, errors.Join(err, os.WriteFile(path+".new", []byte(change(string(file))), 0o600), os.Rename(path+".new", path)))
	if fault := w.Status().ConfigError; fault != "" {
		return reply{Body: fault}
	}
	return asReply(nil)
}
