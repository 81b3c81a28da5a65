package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"github.com/procura-broker/procura/bench/rig"
	"github.com/procura-broker/procura/skills"
)

var result = []byte(`{"summary":"` + strings.Repeat("A note that sums the words up. ", 33) + `"}`) // 1 KiB

// job is what is sent, to the skill or route that is named after its effect.
type job struct{ effect, inputs string }

func newJob(effect string, size int) job {
	return job{effect, `{"text":"` + strings.Repeat("Words to sum up. ", size)[:size-len(`{"text":""}`)] + `"}`}
}

// lab is a service, and a broker that has it both as a connector and behind skills.
type lab struct {
	*rig.Broker
	key     string
	service *httptest.Server
	client  http.Client
}

// newLab returns a lab that must be closed, also after an error.
func newLab(ctx context.Context, broker *rig.Broker) (l *lab, err error) {
	l = &lab{Broker: broker, client: http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: *rig.Callers, DisableCompression: true}}}
	l.service = httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(result)
	}))
	if err := l.publish(ctx, 2); err != nil {
		return l, err
	}
	_, err = l.Procura(ctx, "bench_"+rand.Text(), "connect", "bench", "--token-stdin")
	key, keyErr := l.Procura(ctx, "", "skill", "key", "create", "bench")
	l.key = string(bytes.TrimSpace(key))
	return l, errors.Join(err, keyErr, l.StartRun(ctx))
}

// publish puts a number of skills in force, of which the first two are those that are invoked.
func (l *lab) publish(ctx context.Context, count int) error {
	config := fmt.Appendf(nil, `
listen: {http: "127.0.0.1:0", proxy: "127.0.0.1:0"}
upstreams: {example.com: {dial: %q, ca: upstream.pem}}
connectors:
  bench:
    bases: [https://example.com]
    auth: {type: bearer, env: BENCH_TOKEN}
    permissions: {find: {effect: read, routes: ["POST /read"]}, order: {effect: write, routes: ["POST /write"]}}
agents: {bench: {permission_policies: {bench: {order: allow}}}}
skills:
`, l.service.Listener.Addr())
	const common = `description: Sums up a text in a few words, inputs: [{name: text, required: true}], backend: {url: "https://example.com/skill"}`
	for _, effect := range []string{"read", "write"} {
		config = fmt.Appendf(config, "  do-%s: {effect: %[1]s, limits: {per_caller: 100000000, per_skill: 100000000, running: 10000, stored_mib: 100000}, %s}\n", effect, common)
	}
	for i := range count - 2 {
		config = fmt.Appendf(config, "  skill-%d: {%s}\n", i, common)
	}
	if err := l.Configure(config, l.service.Certificate()); err != nil {
		return err
	}
	_, err := l.Procura(ctx, "", "skill", "key", "list")
	return err
}

// send returns the body of a reply that holds a text.
func (l *lab) send(ctx context.Context, method, path, body string, header http.Header, wanted string) ([]byte, error) {
	r, err := http.NewRequestWithContext(ctx, method, l.Run["PROCURA_URL"]+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	if r.Header = header; body != "" {
		header["Content-Type"] = []string{"application/json"}
	}
	reply, err := l.client.Do(r)
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()
	text := bytes.NewBuffer(make([]byte, 0, max(reply.ContentLength, 0)+bytes.MinRead))
	if _, err := text.ReadFrom(reply.Body); err != nil {
		return nil, err
	}
	if !bytes.Contains(text.Bytes(), []byte(wanted)) {
		return nil, fmt.Errorf("%s %s: %s: %.300s", method, path, reply.Status, text)
	}
	return text.Bytes(), nil
}

func (l *lab) proxy(ctx context.Context, j job) error {
	_, err := l.send(ctx, http.MethodPost, "/proxy/bench/"+j.effect, j.inputs, http.Header{"Authorization": {"Bearer " + l.Run["PROCURA_TOKEN"]}}, "summary")
	return err
}

func (l *lab) header(preferences ...string) http.Header {
	return http.Header{skills.DefaultKeyHeader: {l.key}, "Prefer": preferences}
}

func (j job) invocation() (path, body string) {
	return "/skills/do-" + j.effect + "/invoke", `{"caller":{"id":"bench","type":"service"},"skill_id":"do-` + j.effect + `","inputs":` + j.inputs + `}`
}

func (l *lab) invokeAndWait(ctx context.Context, j job) error {
	path, body := j.invocation()
	_, err := l.send(ctx, http.MethodPost, path, body, l.header("wait=10"), "summary")
	return err
}

func (l *lab) invokeAndPoll(ctx context.Context, j job) error {
	path, body := j.invocation()
	reply, err := l.send(ctx, http.MethodPost, path, body, l.header(), "accepted")
	if err == nil {
		id, _, _ := strings.Cut(strings.TrimPrefix(string(reply), `{"execution_id":"`), `"`)
		_, err = l.send(ctx, http.MethodGet, "/skills/do-"+j.effect+"/result/"+id, "", l.header("wait=10"), "summary")
	}
	return err
}

// discover times fetching the index and validating it.
func (l *lab) discover(ctx context.Context, length int) (time.Duration, error) {
	began := time.Now()
	text, err := l.send(ctx, http.MethodGet, skills.IndexPath, "", l.header(), "skills")
	if err != nil {
		return 0, err
	}
	index, err := skills.ParseIndex(text)
	if err == nil && len(index.Skills) != length {
		err = fmt.Errorf("the index has %d skills of %d", len(index.Skills), length)
	}
	return time.Since(began), err
}

func (l *lab) Close() {
	l.service.CloseClientConnections()
	l.service.Close()
}
