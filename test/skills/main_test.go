package skills_test

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/skills"
	"github.com/procura-broker/procura/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	echo      = `backend: {url: "https://api.acme.test/echo"}`
	slow      = `backend: {url: "https://api.acme.test/slow"}`
	textInput = `inputs: [{name: text, required: true}]`
	hello     = `{"text":"hello"}`
)

// provider is a broker that publishes skills, and the service behind them.
type provider struct {
	*harness.World
	service *harness.Upstream
	url     string
	// release lets the service answer at /slow.
	release chan struct{}
}

// newProvider starts a broker. In the configuration, SECRET gives an OAuth client the harness's.
func newProvider(t *testing.T, configuration string) *provider {
	p := serve(harness.New(t))
	p.configure(configuration)
	return p
}

// serve starts the service behind the skills.
func serve(w *harness.World) *provider {
	p := &provider{World: w, release: make(chan struct{})}
	p.service = p.Upstream(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		switch r.URL.Path {
		case "/slow":
			select {
			case <-p.release:
			case <-r.Context().Done():
			}
		case "/broken":
			http.Error(w, "database db-7 is down", http.StatusInternalServerError)
			return
		case "/huge":
			body = []byte(strings.Repeat("a", 5<<20))
		}
		if len(body) == 0 {
			body, _ = json.Marshal(map[string]string{"uri": r.RequestURI, "authorization": r.Header.Get("Authorization")})
		}
		_, _ = w.Write(body)
	}, "api.acme.test")
	return p
}

func (p *provider) configure(configuration string) {
	p.Configure(strings.ReplaceAll(configuration, "SECRET", p.ClientSecret()))
	p.Procura("skill", "published")
	status := p.Status()
	if p.url = status.URL; status.ConfigError != "" {
		p.T.Fatal(status.ConfigError)
	}
}

// credential is what a caller presents. The zero value is nothing.
type credential struct {
	ID     string    `json:"id"`
	Secret string    `json:"secret"`
	Auth   string    `json:"auth"`
	Until  time.Time `json:"expires"`
	header string
}

func (p *provider) key(name string, flags ...string) credential {
	return harness.List[credential](p.World, append([]string{"skill", "key", "create", name}, flags...)...)[0]
}

func (p *provider) token(client string, parameters ...string) credential {
	return bearer(p.OAuthClient(client, harness.ClientSecret).Credentials(parameters...))
}

func bearer(token string) credential { return credential{Auth: "oauth2", Secret: token} }

func (c credential) request(skill, inputs string) string {
	return fmt.Sprintf(`{"caller":{"id":%q,"type":"service"},"skill_id":%q,"inputs":%s,"context":{"trace_id":%q}}`, c.ID, skill, inputs, rand.Text())
}

// send makes a POST if there is a body. Headers are written "Name: value".
func (p *provider) send(c credential, path, body string, headers ...string) reply {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	r, err := http.NewRequest(method, p.url+path, strings.NewReader(body))
	harness.Must(p.T, err)
	switch {
	case c.header != "":
		r.Header.Set(c.header, c.Secret)
	case c.Auth == "api_key":
		r.Header.Set(skills.DefaultKeyHeader, c.Secret)
	case c.Auth == "oauth2":
		r.Header.Set("Authorization", "Bearer "+c.Secret)
	case c.Auth == "custom":
		skills.SignRequest(r, []byte(body), c.ID, []byte(c.Secret), time.Now())
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
	}
	return reply{harness.Read(http.DefaultClient.Do(r)), p.T}
}

func (p *provider) invoke(c credential, skill, inputs string, headers ...string) reply {
	return p.send(c, "/skills/"+skill+"/invoke", c.request(skill, inputs), headers...)
}

// start returns the ID of an accepted execution.
func (p *provider) start(c credential, skill, inputs string) string {
	p.T.Helper()
	return p.invoke(c, skill, inputs).expect(202).execution().ID
}

func (p *provider) await(c credential, skill, id string) *skills.Execution {
	p.T.Helper()
	return p.send(c, "/skills/"+skill+"/result/"+id, "", "Prefer: wait=60").expect(200).execution()
}

func (p *provider) finish(c credential, skill, inputs string) *skills.Execution {
	p.T.Helper()
	return p.await(c, skill, p.start(c, skill, inputs))
}

type reply struct {
	harness.Reply
	t testing.TB
}

func (r reply) expect(status int, texts ...string) reply {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("status %d, want %d: %.600s", r.Status, status, r.Body)
	}
	contains(r.t, r.Body, texts...)
	return r
}

func (r reply) execution() *skills.Execution {
	r.t.Helper()
	e, err := skills.ParseExecution([]byte(r.Body))
	harness.Must(r.t, err)
	return e
}

var contains = harness.Contains

func completed(t *testing.T, e *skills.Execution, output string) {
	t.Helper()
	if e.Status != skills.Completed || string(e.Output) != output {
		t.Fatalf("%s with %s (%v), want the output %s", e.Status, e.Output, e.Error, output)
	}
}

func failedWith(t *testing.T, e *skills.Execution, message string) {
	t.Helper()
	if e.Status != skills.Failed || e.Error.Code != skills.CodeFailed || e.Output != nil || !strings.Contains(e.Error.Message, message) {
		t.Fatalf("%s with %.200s (%v), want a failure with %q", e.Status, e.Output, e.Error, message)
	}
}
