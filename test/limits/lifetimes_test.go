//go:build linux

package limits_test

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/signin"
	"github.com/procura-broker/procura/test/harness"
)

const (
	day  = 24 * time.Hour
	week = 7 * day

	// These make rows older by a number of milliseconds.
	ageRequests = `UPDATE requests SET expires = expires - $1`
	ageSessions = `UPDATE sessions SET expires = expires - $1`
	ageTickets  = `UPDATE tickets SET expires = expires - $1`
	agePolls    = `UPDATE skill_polls SET expires = expires - 1000 * $1`
	ageLeases   = `UPDATE mandate_runs SET expires = expires - $1`
	ageRuns     = `UPDATE runs SET details = json_set(details, '$.expires', strftime('%Y-%m-%dT%H:%M:%fZ', details ->> 'expires', (-$1 / 1000) || ' seconds'))
		WHERE details ->> 'task' = 'Digest'`
)

// lifetime is a limit on time that is too long to wait out, of something that is stored.
type lifetime struct {
	name    string
	most    time.Duration
	prepare func(w *world)
	// begin makes one, and returns a use of it.
	begin func(w *world) (use func() reply)
	age   string
	// named is in the reply to a late use.
	named string
}

func lifetimes() []lifetime {
	return []lifetime{
		{name: "a pending request", most: week, age: ageRequests, named: "has expired", begin: func(w *world) func() reply {
			return w.rejection(w.write(w.handle()))
		}},
		{name: "a request of an ended run", most: time.Hour, age: ageRequests, named: "has expired", begin: func(w *world) func() reply {
			agent := w.Agent("bot")
			defer w.Procura("revoke", agent.Env["PROCURA_RUN"])
			return w.rejection(w.write("Authorization: Bearer " + agent.Env["PROCURA_TOKEN"]))
		}},
		{name: "an approval", most: time.Hour, age: ageRequests, named: "request_id", begin: func(w *world) func() reply { return w.approved(w.write(w.handle())) }},
		{name: "an approval for an unattended run", most: week, age: ageRequests, named: "request_id", begin: func(w *world) func() reply {
			started, err := api.StartRun.One(w.T.Context(), w.asOwner, api.RunSpec{Agent: "bot", TTL: time.Hour, Unattended: true})
			harness.Must(w.T, err)
			return w.approved(w.write("Authorization: Bearer " + started.Started.Handle.Reveal()))
		}},

		{name: "a link that signs in", most: 5 * time.Minute, age: ageTickets, named: "status 4", begin: func(w *world) func() reply {
			_, code, _ := strings.Cut(strings.TrimSpace(w.Procura("ui", "--print", "--local").Stdout), "#code=")
			return func() reply { return statusOnly(w.Stranger().Post("/signin/link", url.Values{"code": {code}}).Reply) }
		}},
		{name: "a session from a link", most: week, age: ageSessions, named: "status 401", begin: func(w *world) func() reply { return dashboard(w.Owner()) }},
		{name: "a session from the provider", most: 12 * time.Hour, age: ageSessions, named: "status 401", prepare: withSignIn, begin: func(w *world) func() reply {
			visitor := w.Stranger()
			w.signIns.SignIn(visitor, harness.Account{"sub": "ann", "email": "ann@acme.test", "email_verified": true, "groups": "staff"})
			return dashboard(visitor)
		}},
		{name: "a login's code", most: 10 * time.Minute, age: ageTickets, named: "expired_token", begin: (*world).login},
		{name: "a login", most: week, age: ageSessions, named: "status 401", begin: func(w *world) func() reply {
			token := member(w.login()(), "access_token")
			return func() reply {
				return statusOnly(w.visit("POST /v1/status", text(""), isJSON, "Authorization: Bearer "+token))
			}
		}},

		{name: "a backend's lease", most: day, age: ageLeases, named: "unknown_run", prepare: withBackend, begin: (*world).leased},
		{name: "a backend's run", most: week, age: ageRuns, named: "unknown_run", prepare: withBackend, begin: (*world).leased},
		{name: "a remote run", most: week, age: ageRuns, named: "not live", begin: func(w *world) func() reply {
			started, err := api.StartRun.One(w.T.Context(), w.asOwner, api.RunSpec{Agent: "bot", Task: "Digest", Remote: true, TTL: 4 * week})
			harness.Must(w.T, err)
			return func() reply {
				if live := w.command("runs", "--json"); strings.Contains(live.Body, started.Started.ID) {
					return live
				}
				return reply{Body: "not live"}
			}
		}},
		{name: "polls of a remote skill", most: day, age: agePolls, named: "status 404", prepare: withProvider, begin: func(w *world) func() reply {
			const base, invocation = "https://skills.remote.test", `{"caller":{"id":"bot","type":"service"},"skill_id":"s0","inputs":{"n":1,"text":"a"}}`
			id := member(w.bot.Expect(http.StatusOK, "POST", base+"/run", invocation, isJSON), "execution_id")
			return func() reply { return statusOnly(w.bot.Call("GET", base+"/status/"+id, "")) }
		}},
	}
}

// write returns a call that asks, and that is like no other.
func (w *world) write(authorization string) func() reply {
	line := "PUT /proxy/acme/items?id=" + rand.Text()
	return func() reply { return w.visit(line, text(""), authorization) }
}

func (w *world) rejection(call func() reply) func() reply {
	id := member(call(), "request_id")
	return func() reply { return w.command("reject", id) }
}

func (w *world) approved(call func() reply) func() reply {
	w.Procura("approve", member(call(), "request_id"))
	return call
}

func withSignIn(w *world) {
	w.signIns = w.Provider()
	w.configure("approvals:", "sign_in: {issuer: "+harness.ProviderIssuer+", client_id: procura, client_secret: "+harness.ProviderSecret+", roles: {staff: member}}\napprovals:")
}

func dashboard(v *harness.Visitor) func() reply {
	return func() reply { return statusOnly(v.Get("/runs").Reply) }
}

// login has the owner confirm a terminal's code, and returns the terminal's poll.
func (w *world) login() func() reply {
	codes := w.visit("POST "+signin.DeviceCodePath, text(""), isForm)
	w.Owner().Post(signin.DevicePath, url.Values{"code": {member(codes, "user_code")}}).Expect(w.T, http.StatusOK)
	return func() reply {
		return w.visit("POST "+signin.TokenPath, text("device_code="+member(codes, "device_code")), isForm)
	}
}

// leased starts a backend's run, and returns its renewal.
func (w *world) leased() func() reply {
	run := member(w.backend("/backend/runs", "person", "olga", "agent", "bot", "task", "Digest", "ttl", "24h"), "run")
	return func() reply { return w.backend("/backend/runs/renew", "run", run) }
}

// settle gives the broker ports that outlast a restart, since cookies and proxy settings name them.
// Its address is made from a process ID, so nothing else takes them meanwhile.
func (w *world) settle() {
	w.Procura("stop")
	path, address := filepath.Join(w.State, "procura.yaml"), net.IPv4(127, 128|byte(w.pid>>16), byte(w.pid>>8), byte(w.pid))
	file, err := os.ReadFile(path)
	_, rest, _ := strings.Cut(string(file), "\n") // the first line is listen
	harness.Must(w.T, errors.Join(err, os.WriteFile(path, fmt.Appendf(nil, "listen: {http: \"%s:7410\", proxy: \"%[1]s:7411\"}\n%s", address, rest), 0o600)))
	w.bot = w.Agent("bot")
	w.capBroker()
}

// age changes the stored rows while the broker is stopped.
func (w *world) age(statement string, by time.Duration) {
	w.Procura("stop")
	db, err := sql.Open("sqlite", home.Dir(w.State).Database())
	harness.Must(w.T, err)
	_, err = db.ExecContext(w.T.Context(), statement, by.Milliseconds())
	harness.Must(w.T, errors.Join(err, db.Close()))
	w.Procura("runs")
	w.capBroker()
}

func TestEachLifetimeEndsInItsTime(t *testing.T) {
	needHeavy(t)
	t.Parallel()
	for _, l := range lifetimes() {
		t.Run(l.name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, usualCap)
			if l.prepare != nil {
				l.prepare(w)
			}
			w.settle()
			early, late := l.begin(w), l.begin(w) // a use may spend it
			w.age(l.age, l.most-deadline)
			if got := early(); got.Status != http.StatusOK {
				t.Errorf("%s before its end it got %d %.600s", deadline, got.Status, got.Body)
			}
			w.age(l.age, deadline)
			before := w.arrived.Load()
			if got := late(); got.Status == http.StatusOK || !strings.Contains(got.Body, l.named) || w.arrived.Load() != before {
				t.Errorf("at its end, want a refusal with %q and no request upstream; got %d %.600s", l.named, got.Status, got.Body)
			}
			w.stillServes(t)
		})
	}
}
