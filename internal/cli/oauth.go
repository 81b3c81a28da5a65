package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/browser"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/terminal"
	"github.com/procura-broker/procura/internal/text"
)

const (
	consentWait     = 15 * time.Minute
	maxShownActions = 40
)

func (o *connectOptions) consentFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&o.wish.Account, "account", "", "a `NAME` for this account, to keep it beside others at the same service")
	flags.StringSliceVar(&o.wish.Agents, "agent", nil, "ask for the scopes that this `AGENT`'s permissions need; with --shared, an agent that may use the credential")
	flags.BoolVar(&o.wish.Shared, "shared", false, "store a service credential for the agents named, whoever runs them (admins only)")
	flags.StringArrayVar(&o.wish.Permissions, "permission", nil, "ask for the scopes of this `PERMISSION`")
	flags.StringArrayVar(&o.wish.Scopes, "scope", nil, "ask for this `SCOPE`, as the provider names it")
	flags.BoolVar(&o.device, "device", false, "consent on another device, with a code")
	flags.Uint16Var(&o.port, "port", oauthflow.LoopbackPort, "the port on localhost that the browser comes back to")
	flags.BoolVar(&o.register, "register", false, "only register your app at the provider, step by step (admins only)")
	flags.StringVar(&o.app.ClientID, "client-id", "", "the client `ID` of your app at the provider (admins only)")
	flags.BoolVar(&o.secretStdin, "client-secret-stdin", false, "with --client-id, read the app's secret from standard input")
	flags.StringVar(&o.app.Tenant, "tenant", "", "with --client-id, the Microsoft `TENANT` that the app is for")
	exclusive(cmd, "login", "account")
	exclusive(cmd, "login", "shared")
	for _, consent := range []string{"permission", "scope", "device", "register", "client-id", "client-secret-stdin"} {
		for _, token := range []string{"login", "token-stdin", "host"} {
			if consent != "scope" || token == "login" { // a minted token has scopes too
				exclusive(cmd, consent, token)
			}
		}
	}
}

// connectInBrowser is `procura connect NAME` for a service that is known to want a consent.
func connectInBrowser(ctx context.Context, link daemon.Link, name string) error {
	o := connectOptions{wish: oauthflow.Wish{Connector: name}, port: oauthflow.LoopbackPort}
	plan, err := api.PlanConnection.One(ctx, link.Client, o.wish)
	if err != nil {
		return err
	}
	return o.consent(ctx, link, plan)
}

// consent takes the person through a plan: the app if there is none, what is asked, and the provider's screen.
func (o connectOptions) consent(ctx context.Context, link daemon.Link, plan api.ConnectPlan) (err error) {
	if plan.NeedsApp || o.register || o.app.ClientID != "" {
		if err := o.registerApp(ctx, link, plan.Guide); err != nil || o.register {
			return err
		}
	}
	showPlan(plan)
	if personAtTerminal() && ask("continue to "+text.Line(plan.Provider)+"?", true) != accepted {
		return errors.New("nothing was connected")
	}
	var connection store.Connection
	if o.device || plan.Device && (!plan.Browser || !browser.Available()) {
		connection, err = byDevice(ctx, link, o.wish)
	} else {
		connection, err = o.byCode(ctx, link)
	}
	if err != nil {
		return err
	}
	printLine("Connected %s. Live runs can use it from their next call.", o.wish.Connector)
	if len(connection.Scopes) > 0 {
		printLine("The provider has granted: %s", strings.Join(connection.Scopes, " "))
	}
	return nil
}

func showPlan(plan api.ConnectPlan) {
	printLine("%s will ask you to let Procura use %s.", plan.Provider, plan.Title)
	if len(plan.Actions) > 0 {
		printLine("Within their policy, your agents can then:")
	}
	for _, need := range plan.Actions[:min(len(plan.Actions), maxShownActions)] {
		printLine("  %-11s %s (%s)", need.Effect, need.Title, need.Subject)
	}
	if more := len(plan.Actions) - maxShownActions; more > 0 {
		printLine("  and %d more, which `procura policy show` lists", more)
	}
	if len(plan.Scopes) > 0 {
		printLine("Scopes: %s", strings.Join(plan.Scopes, " "))
	}
	if len(plan.Also) > 0 {
		printLine("The same connection serves %s.", strings.Join(plan.Also, ", "))
	}
}

func byDevice(ctx context.Context, link daemon.Link, wish oauthflow.Wish) (connection store.Connection, _ error) {
	for step, err := range api.ConnectByDevice.Each(ctx, link.Client, wish) {
		switch {
		case err != nil:
			return connection, err
		case step.Show != nil:
			printLine("On any device, open %s and enter the code %s", step.Show.Page, step.Show.Code)
		case step.Connected != nil:
			connection = *step.Connected
		}
	}
	return connection, nil
}

func (o connectOptions) byCode(ctx context.Context, link daemon.Link) (store.Connection, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(int(o.port))))
	if err != nil {
		say("port %d is in use, so another is taken; a provider that matches the port will refuse it", o.port)
		if listener, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
			return store.Connection{}, err
		}
	}
	defer listener.Close()
	page, err := api.BeginConnection.One(ctx, link.Client, api.BeginConnect{Wish: o.wish, Port: uint16(listener.Addr().(*net.TCPAddr).Port)})
	if err != nil {
		return store.Connection{}, err
	}
	asked, err := url.Parse(page.URL)
	if err != nil {
		return store.Connection{}, err
	}
	c := callback{ctx: ctx, link: link, state: asked.Query().Get("state"), results: make(chan consentResult, 1)}
	server := &http.Server{Handler: c, ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }()
	defer server.Close()
	printLine("Open %s", page.URL)
	if browser.Open(page.URL) != nil && personAtTerminal() {
		printLine("If your browser is on another machine, it ends on a page that does not load. Paste that page's address here.")
		// What is typed afterwards is for the next question, or for the agent.
		reading, stop := context.WithCancel(ctx)
		var reader sync.WaitGroup
		reader.Go(func() { c.readPasted(reading) })
		defer reader.Wait()
		defer stop()
	}
	select {
	case result := <-c.results:
		return result.connection, result.err
	case <-time.After(consentWait):
		return store.Connection{}, errors.New("the browser did not come back within 15 minutes; start again")
	}
}

// callback waits on loopback for the provider's answer.
type callback struct {
	ctx     context.Context
	link    daemon.Link
	state   string
	results chan consentResult
}

type consentResult struct {
	connection store.Connection
	err        error
}

func (c callback) finish(answer *url.URL) consentResult {
	connection, err := api.FinishConnection.One(c.ctx, c.link.Client, api.ProviderAnswer{Query: api.Secret{Value: secret.New(answer.RawQuery)}})
	return consentResult{connection, err}
}

// ServeHTTP ignores what any page or program on this machine could send without knowing the state.
func (c callback) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet || r.URL.Path != oauthflow.LoopbackPath || r.URL.Query().Get("state") != c.state {
		http.Error(w, "This is not the answer that Procura is waiting for.", http.StatusBadRequest)
		return
	}
	result, status, message := c.finish(r.URL), http.StatusOK, "Connected. You can close this tab.\n"
	if result.err != nil {
		status, message = http.StatusBadRequest, "Not connected. Your terminal says why.\n"
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(message)))
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	fmt.Fprint(w, message)
	_ = http.NewResponseController(w).Flush()
	c.conclude(result)
}

// conclude passes on the first result.
func (c callback) conclude(result consentResult) {
	select {
	case c.results <- result:
	default:
	}
}

func (c callback) readPasted(ctx context.Context) {
	for {
		line, err := terminal.ReadLine(ctx, int(os.Stdin.Fd()))
		if err != nil {
			return
		}
		if answer, err := url.Parse(line); err == nil && answer.Query().Get("state") == c.state {
			c.conclude(c.finish(answer))
			return
		}
		say("that is not the address; it starts with http://localhost")
	}
}
