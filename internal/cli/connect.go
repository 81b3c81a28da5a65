package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/login"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/secret"
)

type connectOptions struct {
	parameters                     []string
	tokenStdin, login, safeMethods bool
	host, auth, variable           string

	wish                          oauthflow.Wish
	app                           api.App
	register, secretStdin, device bool
	port                          uint16

	made madeOptions
}

func connectCommand() *cobra.Command {
	var o connectOptions
	cmd := &cobra.Command{
		Use:   "connect NAME [flags]",
		Short: "Connect a service in the browser, or store a token for it, sealed",
		Example: `  procura connect github
  procura connect google-gmail --agent mailer --account work
  procura connect anthropic --login
  procura connect slack --token-stdin < token.txt
  procura connect github --github-app 123456 --key-file app.pem
  procura connect aws --role arn:aws:iam::123456789012:role/agents --key-file keys.env
  procura connect slack --from-command -- op read op://work/slack/token
  procura connect acme --host api.acme.test --auth header:X-Api-Key --safe-methods`,
		Args: func(cmd *cobra.Command, args []string) error { return takes(1, 1)(cmd, o.made.takeCommand(cmd, args)) }, ValidArgsFunction: completeConnectors,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error { return o.connect(ctx, link, args[0]) }),
	}
	cmd.Flags().BoolVar(&o.tokenStdin, "token-stdin", false, "read the token from standard input")
	cmd.Flags().BoolVar(&o.login, "login", false, "adopt, without asking, the login that gh, Claude Code, Codex or another program has")
	cmd.Flags().StringVar(&o.host, "host", "", "make a new connector for this host, or https URL")
	cmd.Flags().StringVar(&o.auth, "auth", "", "with --host, where the token goes: bearer (the default), header:NAME, basic[:USER], query:NAME or path:/bot{secret}")
	cmd.Flags().BoolVar(&o.safeMethods, "safe-methods", false, "with --host, let GET and HEAD pass as reads instead of asking")
	cmd.Flags().StringVar(&o.variable, "env", "", "the `VARIABLE` that gets the placeholder (with --host, NAME_TOKEN by default)")
	o.consentFlags(cmd)
	o.made.flags(cmd)
	exclusive(cmd, "login", "token-stdin")
	cmd.Flags().StringArrayVar(&o.parameters, "set", nil, "name your tenant or host, as `PARAMETER=VALUE`")
	exclusive(cmd, "set", "host")
	exclusive(cmd, "login", "host")
	return cmd
}

func (o connectOptions) connect(ctx context.Context, link daemon.Link, name string) error {
	if o.secretStdin && o.app.ClientID == "" {
		return misuse("--client-secret-stdin needs --client-id")
	}
	recipe, err := o.made.recipe(name, o.wish.Scopes)
	if err != nil {
		return misuse("%w", err)
	}
	if recipe == nil && len(o.wish.Scopes) > 0 && (o.tokenStdin || o.host != "") {
		return misuse("--scope cannot go with --token-stdin or --host, as a token has its scopes already")
	}
	if err := setParameters(ctx, link, name, o.parameters); err != nil {
		return err
	}
	o.wish.Connector = name
	request := api.Connect{Connector: name, Variable: o.variable, Account: o.wish.Account, Shared: o.wish.Shared, Agents: o.wish.Agents}
	service, err := o.service(ctx, link, &request)
	if err != nil {
		return err
	}
	if request.Recipe = recipe; recipe != nil {
		return o.made.connect(ctx, link.Client, request)
	}
	offers := personAtTerminal() && !o.tokenStdin && o.host == "" && !o.wantsConsent() && o.wish.Account == "" && !o.wish.Shared
	if o.login || offers {
		approve := func(l login.Login) bool { return o.login || ask(agentLoginQuestion(l), true) == accepted }
		if adopted, err := adoptAgentLogins(ctx, link, name, approve); adopted || err != nil {
			return err
		}
		request.Token.Value, request.FromLogin = existingLogin(ctx, service)
		request.FromLogin = request.FromLogin && (o.login || confirmLogin(service))
	}
	if !request.FromLogin {
		if done, err := o.tryConsent(ctx, link, service); done || err != nil {
			return err
		}
		if request.Token.Value, err = o.token(service); err != nil {
			return err
		}
	}
	connection, err := api.AddConnection.One(ctx, link.Client, request)
	if err != nil {
		return err
	}
	printLine("Connected %s. Live runs can use it from their next call.", name)
	if connection.Variable != "" {
		printLine("Agents get a placeholder in %s.", connection.Variable)
	}
	if !request.FromLogin {
		printLine("An agent whose policy does not name %s is refused at first, with a request that you can approve.", name)
	}
	return nil
}

func (o connectOptions) wantsConsent() bool {
	return o.register || o.device || o.app.ClientID != "" || len(o.wish.Permissions)+len(o.wish.Scopes) > 0
}

// tryConsent connects by OAuth, unless the person wants to give a token, or could do so sooner than register an app.
func (o connectOptions) tryConsent(ctx context.Context, link daemon.Link, service api.Connector) (done bool, _ error) {
	switch {
	case !service.OAuth && o.wantsConsent():
		return false, fmt.Errorf("connector %s has no `oauth`, so it takes only a token", service.Name)
	case !service.OAuth || o.tokenStdin || o.login:
		return false, nil
	}
	plan, err := api.PlanConnection.One(ctx, link.Client, o.wish)
	if err != nil {
		return false, err
	}
	if plan.NeedsApp && plan.Guide.OwnTokens && !o.wantsConsent() {
		say("to connect in a browser, register an app once with `procura connect %s --register`", service.Name)
		return false, nil
	}
	return true, o.consent(ctx, link, plan)
}

// service finds the connector, or with --host describes a new one in request.
func (o connectOptions) service(ctx context.Context, link daemon.Link, request *api.Connect) (api.Connector, error) {
	name := request.Connector
	if o.host != "" {
		auth, err := parseAuth(o.auth)
		if err != nil {
			return api.Connector{}, err
		}
		auth.Env = []string{cmp.Or(o.variable, defaultVariable(name))}
		request.Define = &connector.Definition{Bases: []string{origin.WithScheme(o.host)}, Auth: []connector.Auth{auth}, SafeMethods: o.safeMethods}
		return api.Connector{Name: name, Title: name}, nil
	}
	if o.auth != "" || o.safeMethods {
		return api.Connector{}, misuse("--auth and --safe-methods describe a new connector, so they need --host")
	}
	connectors, err := api.ListConnectors.All(ctx, link.Client, api.ConnectorQuery{})
	if err != nil {
		return api.Connector{}, err
	}
	if i := slices.IndexFunc(connectors, func(c api.Connector) bool { return c.Name == name }); i >= 0 {
		return connectors[i], nil
	}
	// The broker says what is missing, and what may have been meant.
	_, err = api.PlanConnection.One(ctx, link.Client, o.wish)
	return api.Connector{Name: name, Title: name}, err
}

var notInVariable = lazy.Regexp(`^\d|\W`)

func defaultVariable(name string) string {
	return strings.ToUpper(notInVariable().ReplaceAllLiteralString(name, "_")) + "_TOKEN"
}

func (o connectOptions) token(service api.Connector) (secret.Value, error) {
	switch {
	case o.login:
		return secret.Value{}, fmt.Errorf("found no login for %s; log in with its own program first, or leave out --login to give a token", service.Title)
	case !o.tokenStdin && !term.IsTerminal(int(os.Stdin.Fd())):
		return secret.Value{}, misuse("there is no terminal to ask for the token; add --token-stdin, and pipe the token to this command")
	}
	return readSecret("Token for " + service.Title)
}
