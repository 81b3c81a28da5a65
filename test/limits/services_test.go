//go:build linux

package limits_test

import (
	"cmp"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/procura-broker/procura/test/harness"
)

// serviceLimits are those of one kind of service, and of imports. All are heavy.
func serviceLimits() []limit {
	return []limit{
		{name: "bytes of an argument", most: 64 * kib, slack: 16, named: "64 KiB, for one argument", send: func(w *world, n int) reply {
			return w.call(acme, "POST /send", text(`{"to":"`+strings.Repeat("a", n)+`"}`), isJSON)
		}},
		{name: "codings of a reply", most: 3, fromUpstream: true, named: "more than 3 codings", send: func(w *world, n int) reply {
			return w.call(acme, fmt.Sprint("GET /files/stacked?n=", n), text(""))
		}},
		{name: "LFS batch", most: 8 * mib, cap: 512, named: "limit of 8 MiB", send: func(w *world, n int) reply { return w.batch(n, kib) }},
		{name: "reply to an LFS batch", most: 8 * mib, fromUpstream: true, named: "at most 8 MiB", send: func(w *world, n int) reply { return w.batch(kib, n) }},
		{name: "URLs of an LFS batch", most: 1024, fromUpstream: true, named: "limit of 1024", send: func(w *world, n int) reply {
			request := fmt.Sprintf(`{"objects":[{"oid":"%064d","size":%d}],"operation":"download"}`, 0, n)
			if got := w.call("github.com", "POST "+lfsURLs, text(request), isLFS); got.Status != http.StatusOK {
				return got
			}
			return w.call("github.com", "GET /storage/0", text(""))
		}},
		{name: "unknown GraphQL fields", most: 100, served: http.StatusForbidden, named: "limit of 100 fields", prepare: func(w *world) {
			w.Upstream(w.counting(serve), "api.github.com")
		}, send: func(w *world, n int) reply {
			return w.call("api.github.com", "POST /graphql", text(`{"query":"{viewer{`+numbered("a%d", n, " ")+`}}"}`), isJSON)
		}},
		{name: "body that is signed for AWS", most: 64 * mib, cap: 768, named: "limit of 64 MiB", prepare: withAWS, send: func(w *world, n int) reply {
			return w.dynamo(padded(`{"TableName":"orders"`, n, "}"))
		}},
		{name: "AWS accounts", most: 20, served: http.StatusForbidden, named: "limit of 20 AWS accounts", prepare: withAWS, send: func(w *world, n int) reply {
			return w.dynamo(text(`{"TableName":"orders","a":[` + numbered(`"arn:aws:iam::%012d:root"`, n, ",") + "]}"))
		}},
		{name: "mail body", most: 64 * mib, slack: kib, cap: 768, times: 2, named: "limit of 64 MiB", prepare: withMail, send: func(w *world, n int) reply {
			return w.mail("\r\n" + strings.Repeat("a", n/4*3))
		}},
		{name: "head of a mail", most: 256 * kib, slack: 64, named: "at most 256 KiB", prepare: withMail, send: func(w *world, n int) reply {
			return w.mail("Padding: " + strings.Repeat("a", n) + "\r\n\r\nHello")
		}},

		{name: "skills of a provider", most: 200, fromUpstream: true, named: "limit is 200", send: func(w *world, n int) reply { return w.provide(n) }},
		{name: "inputs of a remote skill", most: mib, slack: 64, times: 2, named: "1 MiB", prepare: withProvider, send: func(w *world, n int) reply {
			return w.remoteSkill(n, kib)
		}},
		{name: "reply of a remote skill", most: 16 * mib, slack: 128, cap: 512, fromUpstream: true, named: "limit of 16 MiB", prepare: withProvider, send: func(w *world, n int) reply {
			return w.remoteSkill(1, n)
		}},
		{name: "calls to remote skills at once", most: 32, named: "At most 32 calls", prepare: withProvider, add: func(w *world, _ int) reply {
			return w.untilStalled(func() reply { return w.remoteSkill(1, never) })
		}},
		// Each execution has two.
		{name: "status and result URLs of a run", most: 2000, slack: 2, times: 2, fromUpstream: true, named: "status 404", prepare: withProvider, send: func(w *world, n int) reply {
			const base, invocation = "https://skills.remote.test", `{"caller":{"id":"bot","type":"service"},"skill_id":"s0","inputs":{"n":1,"text":"a"}}`
			var first string
			for range n / 2 {
				first = cmp.Or(first, member(w.bot.Expect(http.StatusOK, "POST", base+"/run", invocation, isJSON), "execution_id"))
			}
			return statusOnly(w.bot.Call("GET", base+"/status/"+first, ""))
		}},

		{name: "description of an API", most: 64 * mib, times: 4, cap: 1024, named: "limit of 64 MiB", send: func(w *world, n int) reply {
			const start = `{"openapi":"3.0.0","info":{"title":"Big"},"servers":[{"url":"https://big.acme.test"}],"paths":{"/items":{"get":{}}}`
			return w.command("connector", "import", "big", "--auth", "bearer", w.file("openapi.json", padded(start, n, "}")))
		}},
		{name: "MCP config to import", most: 16 * mib, named: "16 MiB", send: func(w *world, n int) reply {
			return w.importServers(padded(`{"mcpServers":{"s":{"url":"https://mcp.acme.test/s"}}`, n, "}"))
		}},
		{name: "MCP servers to import", most: 1000, named: "limit of 1000 MCP servers", send: func(w *world, n int) reply {
			return w.importServers(text(`{"mcpServers":{` + numbered(`"s%d":{"url":"https://mcp.acme.test/s%[1]d"}`, n, ",") + "}}"))
		}},
		{name: "token to connect", most: 16 * kib, named: "16 KiB", send: func(w *world, n int) reply {
			return ended(w.Pipe(strings.Repeat("a", n), "connect", "acme", "--token-stdin"))
		}},
		{name: "secret in an outside store", most: 64 * kib, named: "limit of 64 KiB", prepare: withAWS, send: func(w *world, n int) reply {
			keys := padded(`{"AccessKeyId":"`+awsID+`","SecretAccessKey":"`+awsSecret+`"`, n, "}")
			return w.command("connect", "aws", "--from-file", w.file("keys.json", keys))
		}},
	}
}

// allow gives bot a further connector.
func (w *world) allow(policy string) {
	w.configure("acme: {},", "acme: {}, "+policy+",")
}

// batch asks for a reply of one size, in an LFS batch of another.
func (w *world) batch(size, replySize int) reply {
	request := padded(fmt.Sprintf(`{"objects":[{"oid":"%064d","size":%d}],"operation":"download"`, 0, replySize), size, "}")
	return w.call("github.com", "POST "+lfsBatch, request, isLFS)
}

const (
	lfsBatch  = "/acme/app.git/info/lfs/objects/batch"
	lfsURLs   = "/acme/many.git/info/lfs/objects/batch"
	isLFS     = "Content-Type: application/vnd.git-lfs+json"
	awsID     = "AKIASTANDIN000000001"
	awsSecret = "standin/static+secret/0123456789abcdefghi"
	dynamoDB  = "dynamodb.eu-west-1.amazonaws.com"
	gmail     = "gmail.googleapis.com"
)

func withAWS(w *world) {
	w.Upstream(w.counting(serve), "*.amazonaws.com", "*.eu-west-1.amazonaws.com")
	w.Connect("aws", "AWS_ACCESS_KEY_ID="+awsID+"\nAWS_SECRET_ACCESS_KEY="+awsSecret)
	w.allow("aws: {write: allow}")
}

func (w *world) dynamo(b body) reply {
	return w.call(dynamoDB, "POST /", b, "Content-Type: application/x-amz-json-1.0", "X-Amz-Target: DynamoDB_20120810.PutItem",
		"Authorization: AWS4-HMAC-SHA256 Credential=ANY/20260101/eu-west-1/dynamodb/aws4_request, SignedHeaders=host, Signature=00")
}

func withMail(w *world) {
	w.Upstream(w.counting(serve), "*.googleapis.com")
	w.Connect("google-gmail", "ya29.stand-in-0123456789")
	w.configure("acme: {},", "acme: {}, google-gmail: {write: allow},", "arguments: {", `arguments: {google-gmail: {recipient: "@acme.test"}, `)
}

func (w *world) mail(rest string) reply {
	raw := base64.URLEncoding.EncodeToString([]byte("To: ann@acme.test\r\n" + rest))
	return w.call(gmail, "POST /gmail/v1/users/me/messages/send", text(`{"raw":"`+raw+`"}`), isJSON)
}

// provider stands in for one with some skills. Each replies with as many letters as its input n asks for.
func (w *world) provider(rw http.ResponseWriter, r *http.Request) {
	const (
		completed = `{"execution_id":%q,"status":"completed","output":"%s"}`
		start     = `{"protocol":{"version":"1.0.0"},"provider":{"name":"Remote"},`
		common    = `"id":"s%[1]v","name":"Skill","version":"1.0.0","capability_type":"api","description":"Letters","access":"public",`
	)
	if id, isPoll := strings.CutPrefix(r.URL.Path, "/status/"); isPoll {
		fmt.Fprintf(rw, completed, id, "a")
		return
	}
	switch r.URL.Path {
	case "/.well-known/skill-sharing":
		fmt.Fprint(rw, start+`"skills":[`, numbered("{"+common+`"descriptor_url":"https://skills.remote.test/%[1]v"}`, int(w.skills.Load()), ","), "]}")
	case "/run":
		if n := numberAfter(r.Body, `"n":`); n == never {
			w.stall(r)
		} else {
			fmt.Fprintf(rw, completed, rand.Text(), strings.Repeat("a", n))
		}
	default:
		fmt.Fprintf(rw, start+common+`"auth":{"type":"none"},"output":{"content_type":"application/json"},`+
			`"endpoint":{"url":"https://skills.remote.test/run","method":"POST","status_url":"https://skills.remote.test/status/{execution_id}","result_url":"https://skills.remote.test/result"},`+
			`"inputs":[{"name":"text","type":"string","description":"Any","required":true},{"name":"n","type":"integer","description":"Size","required":true}]}`, r.URL.Path[1:])
	}
}

func numberAfter(r io.Reader, label string) (n int) {
	all, _ := io.ReadAll(r)
	_, rest, _ := strings.Cut(string(all), label)
	_, _ = fmt.Sscanf(rest, "%d", &n)
	return n
}

func (w *world) provide(skills int) reply {
	if w.skills.Swap(int64(skills)) == 0 {
		w.Upstream(w.counting(w.provider), "skills.remote.test")
	} else {
		w.Try("skill", "remove", "remote") // there is none after a refusal
	}
	return w.command("skill", "add", "https://skills.remote.test", "--name", "remote", "--approve")
}

func withProvider(w *world) {
	if got := w.provide(1); got.Status != http.StatusOK {
		w.T.Fatal(got.Body)
	}
	w.allow(`remote: {"*": allow}`)
}

func (w *world) remoteSkill(input, output int) reply {
	request := fmt.Sprintf(`{"skill":"remote/s0","inputs":{"n":%d,"text":"%s"}}`, output, strings.Repeat("a", input))
	return unlessIt(`"output":"a`, w.visit("POST /agent/skills", text(request), isJSON, w.handle())) // a failure is one of the lines
}

func (w *world) importServers(config body) reply {
	return w.command("mcp", "import", w.file("servers.json", config), "--client", "cursor", "--dry-run")
}

func (w *world) file(name string, content body) string {
	path := filepath.Join(w.Home, name)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	harness.Must(w.T, err)
	defer file.Close()
	_, err = io.Copy(file, content)
	harness.Must(w.T, err)
	return path
}

// command runs procura under the same cap as the broker, since it reads files itself.
func (w *world) command(args ...string) reply {
	return w.commandUnder(fmt.Sprint("-d ", w.cap*kib), args...)
}

func (w *world) commandUnder(ulimit string, args ...string) reply {
	cmd := w.Command(args...)
	cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", "ulimit " + ulimit + ` && exec "$@"`, "sh"}, cmd.Args...)
	return ended(harness.Finish(cmd))
}

func ended(result harness.Result) reply {
	if result.Status != 0 {
		return reply{Body: result.Stderr + result.Stdout}
	}
	return reply{Status: http.StatusOK, Body: result.Stderr + result.Stdout}
}
