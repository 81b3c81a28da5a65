package mcp_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/creack/pty"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

// provider is the notes server with an authorization server of its own. Only its newest token is good.
type provider struct {
	*notes
	issued  atomic.Int64
	expired atomic.Bool
}

func (p *provider) token() string { return fmt.Sprint("notes-real-0123456789-token", p.issued.Load()) }

func (p *provider) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	const site = "https://mcp.acme.test"
	w.Header().Set("Content-Type", "application/json")
	switch r.URL.Path {
	case "/.well-known/oauth-protected-resource/mcp":
		fmt.Fprintf(w, `{"resource":%q,"authorization_servers":[%q],"scopes_supported":["notes"]}`, notesURL, site)
	case "/.well-known/oauth-authorization-server":
		fmt.Fprintf(w, `{"issuer":"%s","authorization_endpoint":"%[1]s/authorize","token_endpoint":"%[1]s/token","registration_endpoint":"%[1]s/register",`+
			`"revocation_endpoint":"%[1]s/revoke","code_challenge_methods_supported":["S256"]}`, site)
	case "/register":
		fmt.Fprint(w, `{"client_id":"registered"}`)
	case "/token":
		p.issued.Add(1)
		p.expired.Store(false)
		fmt.Fprintf(w, `{"access_token":%q,"token_type":"Bearer","refresh_token":"refresh-0123456789"}`, p.token())
	case "/revoke":
	default:
		if p.expired.Load() || r.Header.Get("Authorization") != "Bearer "+p.token() {
			w.Header().Set("WWW-Authenticate", `Bearer resource_metadata="`+site+`/.well-known/oauth-protected-resource/mcp"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		p.notes.ServeHTTP(w, r)
	}
}

// consenting runs a command, and plays the browser of a person who says yes. It returns what the provider was asked.
func (w *world) consenting(args ...string) (asked url.Values) {
	cmd := w.Command(args...)
	var said bytes.Buffer
	output, err := cmd.StdoutPipe()
	cmd.Env, cmd.Stderr = append(cmd.Env, "BROWSER=true"), &said
	harness.Must(w.T, errors.Join(err, cmd.Start()))
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if page, ok := strings.CutPrefix(lines.Text(), "Open "); ok {
			address, err := url.Parse(page)
			harness.Must(w.T, err)
			asked = address.Query()
			back := strings.Replace(asked.Get("redirect_uri"), "localhost", "127.0.0.1", 1)
			harness.Read(http.Get(back + "?code=yes&state=" + url.QueryEscape(asked.Get("state"))))
		}
	}
	_, _ = io.Copy(io.Discard, output)
	if err := cmd.Wait(); err != nil {
		w.T.Fatalf("%v: %s", err, &said)
	}
	return asked
}

func TestAURLIsEnoughToAddAServerThatWantsOAuth(t *testing.T) {
	t.Parallel()
	w := &world{World: harness.New(t), notes: newNotes(stateful)}
	p := &provider{notes: w.notes}
	w.upstream = w.Upstream(p.ServeHTTP, "mcp.acme.test")
	asked := w.consenting("mcp", "add", "notes", notesURL, "--approve", "--trust-hints")
	testenv.Equal(t, "what was asked", asked.Get("client_id")+" "+asked.Get("resource")+" "+asked.Get("scope"), "registered "+notesURL+" notes")

	w.Configure(agents)
	c := w.client(w.handle("bot"), stateless)
	_, session, _ := strings.Cut(c.call("whoami", `{}`).text, "token1 ")
	first := p.token()
	p.expired.Store(true)
	c.expect("whoami", `{}`, "token2 "+session)
	lacks(t, c.call("search", `{"query":"`+first+" "+p.token()+`"}`).text, "notes-real-")
	testenv.Equal(t, "tokens issued", p.issued.Load(), 2)

	w.Configure("")
	w.Procura("mcp", "remove", "notes")
	testenv.Equal(t, "revocations", w.sent("token=refresh-0123456789", "token_type_hint"), 1)
}

// Over SSH no browser opens, so the command also waits for a pasted address. That must not swallow the answers that follow.
func TestTheReviewGetsItsAnswersAfterAConsentWithNoBrowser(t *testing.T) {
	t.Parallel()
	for _, pasted := range []bool{false, true} {
		w := &world{World: harness.New(t), notes: newNotes(stateful)}
		w.upstream = w.Upstream((&provider{notes: w.notes}).ServeHTTP, "mcp.acme.test")
		cmd := w.Command("mcp", "add", "notes", notesURL)
		cmd.Env = append(cmd.Env, "BROWSER=/nowhere")
		terminal := testenv.Get(pty.Start(cmd))
		defer terminal.Close()
		screen := bufio.NewReader(terminal)
		until := func(end string) (shown string) {
			for !strings.HasSuffix(shown, end) {
				next, err := screen.ReadByte()
				if shown += string(next); err != nil || strings.HasSuffix(shown, "not the address") {
					t.Fatalf("want %q after:\n%s", end, shown)
				}
			}
			return shown
		}
		until("[Y/n]")
		fmt.Fprintln(terminal, "y")
		until("Open ")
		asked := testenv.Get(url.Parse(strings.TrimSpace(until("\n")))).Query()
		until("address here.")
		if back := asked.Get("redirect_uri") + "?code=yes&state=" + url.QueryEscape(asked.Get("state")); pasted {
			fmt.Fprintln(terminal, back)
		} else {
			harness.Read(http.Get(strings.Replace(back, "localhost", "127.0.0.1", 1)))
		}
		for range 2 {
			until("[y/N]")
			fmt.Fprintln(terminal, "y")
		}
		until("asked about for its writes.")
		harness.Must(t, cmd.Wait())
		testenv.Equal(t, "after the review", w.standing("search"), "approved read")
	}
}
