package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/token"
)

var keyTable = table[token.Key]{
	header: "KEY\tALGORITHM\tSTATE\tSIGNS FROM",
	row:    func(k token.Key) []string { return []string{k.ID, k.Algorithm, k.State, clock(k.Starts)} },
}

func tokenCommand() *cobra.Command {
	return group("token", "Issue, exchange, inspect and revoke OAuth tokens",
		issueCommand(), exchangeCommand(), inspectCommand(), revokeTokenCommand(), endTaskCommand(),
		listCommand("keys", "List the keys that sign tokens", api.ListKeys, api.None{}, keyTable),
		rotateCommand(),
	)
}

func rotateCommand() *cobra.Command {
	var rotation api.KeyRotation
	var asJSON bool
	cmd := &cobra.Command{
		Use: "rotate", Short: "Sign with a new key from now on; live tokens stay good, unless you withdraw their keys", Args: takes(0, 0),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
			keys, err := api.RotateKey.All(ctx, link.Client, rotation)
			if err != nil {
				return err
			}
			return keyTable.print(keys, asJSON)
		}),
	}
	cmd.Flags().BoolVar(&rotation.Withdraw, "withdraw", false, "for a key that has leaked: drop all the old keys, and so end every access token")
	jsonFlag(cmd, &asJSON)
	return cmd
}

// tokenFlags are what a token is asked for with.
type tokenFlags struct {
	spec   api.TokenSpec
	scopes []string
	depth  int
	asJSON bool
}

func (f *tokenFlags) addTo(cmd *cobra.Command, holder, holderUsage string) {
	flags := cmd.Flags()
	flags.StringVar(&f.spec.Agent, holder, "", holderUsage)
	flags.StringSliceVar(&f.scopes, "scope", nil, "actions, or bundles such as github:read (default: all that can be had)")
	flags.StringVar(&f.spec.Capabilities, "capabilities", "", "a JSON array of actions with their constraints")
	flags.StringVar(&f.spec.Resource, "resource", "", "the audience: a URL, or a path of the broker such as /mcp/notes")
	durationFlag(cmd, &f.spec.TTL, "ttl", "", "a shorter life than the token would have, such as 5m")
	flags.IntVar(&f.depth, "max-depth", 0, "how deep it may be delegated, if less than it would be")
	flags.StringVar(&f.spec.KeyThumbprint, "dpop-jkt", "", "the thumbprint of a DPoP key to bind it to")
	jsonFlag(cmd, &f.asJSON)
	checkFirst(cmd, func() error {
		if f.spec.Agent == "" {
			return misuse("--%s is missing; name %s", holder, holderUsage)
		}
		if f.spec.Scope = strings.Join(f.scopes, " "); flags.Changed("max-depth") {
			f.spec.MaxDepth = &f.depth
		}
		return nil
	})
}

func (f *tokenFlags) print(issued api.IssuedToken, err error) error {
	switch keepOutputPrivate(); {
	case err != nil:
		return err
	case f.asJSON:
		return printJSON(issued)
	}
	_, err = fmt.Println(issued.Token.Reveal())
	return err
}

func issueCommand() *cobra.Command {
	var f tokenFlags
	cmd := &cobra.Command{
		Use: "issue --agent AGENT", Short: "Print a token with which an agent acts for you", Args: takes(0, 0),
		Example: "  procura token issue --agent researcher --task research --scope search.web",
		RunE: withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
			return f.print(api.IssueToken.One(ctx, link.Client, f.spec))
		}),
	}
	f.addTo(cmd, "agent", "the declared agent that holds the token")
	cmd.Flags().StringVar(&f.spec.Purpose, "task", "", "the purpose of the task")
	cmd.Flags().StringVar(&f.spec.TaskID, "task-id", "", "the ID of the task (default: one that follows from the agent and the purpose)")
	return cmd
}

func exchangeCommand() *cobra.Command {
	var f tokenFlags
	cmd := &cobra.Command{
		Use: "exchange --to AGENT", Short: "Print a narrower token for a sub-agent, from a token or handle on standard input", Args: noToken,
		Example: "  procura token exchange --to summarizer --scope search.web < parent.token",
		RunE: withToken(func(ctx context.Context, link daemon.Link, parent api.Secret) error {
			return f.print(api.ExchangeToken.One(ctx, link.Client, api.TokenExchange{Token: parent, Child: f.spec}))
		}),
	}
	f.addTo(cmd, "to", "the sub-agent that gets the token")
	return cmd
}

func inspectCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "inspect", Short: "Print the claims of the token on standard input; fail if it is not live", Args: noToken,
		RunE: withToken(func(ctx context.Context, link daemon.Link, shown api.Secret) error {
			info, err := api.InspectToken.One(ctx, link.Client, api.ByToken{Token: shown})
			if err != nil {
				return err
			}
			if info.Active {
				return printClaims([]byte(info.Claims), asJSON)
			}
			dead := struct {
				Active     bool            `json:"active"`
				Unverified json.RawMessage `json:"unverified,omitempty"`
			}{}
			if _, payload, err := aap.Inspect(shown.Reveal()); err == nil && json.Valid(payload) {
				dead.Unverified = payload
			}
			described, err := json.Marshal(dead)
			if err != nil {
				return err
			}
			if err := printClaims(described, asJSON); err != nil {
				return err
			}
			return errors.New("this is no live token of yours from this broker: it has expired, has been revoked, or comes from elsewhere")
		}),
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func printClaims(claims json.RawMessage, oneLine bool) error {
	line, err := text.JSON(claims)
	if err != nil || oneLine {
		fmt.Println(line)
		return err
	}
	var indented bytes.Buffer
	err = json.Indent(&indented, []byte(line), "", "  ")
	fmt.Println(indented.String())
	return err
}

func revokeTokenCommand() *cobra.Command {
	return &cobra.Command{
		Use: "revoke", Short: "Revoke the token on standard input, and all that came of it", Args: noToken,
		RunE: withToken(func(ctx context.Context, link daemon.Link, shown api.Secret) error {
			if _, err := api.RevokeToken.One(ctx, link.Client, api.ByToken{Token: shown}); err != nil {
				return err
			}
			printLine("The token and all that came of it are revoked, and their open calls are cut.")
			return nil
		}),
	}
}

func endTaskCommand() *cobra.Command {
	var end api.TaskEnd
	cmd := &cobra.Command{
		Use: "end-task ID", Short: "End a task, and with it all its tokens", Args: takes(1, 1),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			end.ID = args[0]
			if _, err := api.EndTask.One(ctx, link.Client, end); err != nil {
				return err
			}
			printLine("Task %s has ended. Any tokens that it had are revoked.", end.ID)
			return nil
		}),
	}
	cmd.Flags().StringVar(&end.User, "user", "", "the person whose task it is (default: you)")
	cmd.Flags().StringVar(&end.Client, "client", "", "the service whose task it is")
	exclusive(cmd, "user", "client")
	return cmd
}

// noToken does not repeat the argument that it refuses.
func noToken(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return misuse("other programs can read arguments; give the token on standard input: %s < FILE", cmd.CommandPath())
	}
	return nil
}

func withToken(do func(context.Context, daemon.Link, api.Secret) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		shown, err := tokenFromInput()
		if err != nil {
			return err
		}
		return withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
			return do(ctx, link, api.Secret{Value: shown})
		})(cmd, args)
	}
}

// tokenFromInput takes a token alone, after the name of its scheme, or in the JSON that came with it.
func tokenFromInput() (secret.Value, error) {
	if term.IsTerminal(int(os.Stdin.Fd())) {
		return secret.Value{}, misuse("pipe the token to standard input, or redirect it from a file")
	}
	input, err := readInput("-", 1<<20)
	if err != nil {
		return secret.Value{}, err
	}
	input = charset.Decode(input)
	var issued api.IssuedToken
	if json.Unmarshal(input, &issued) == nil {
		input = []byte(issued.Token.Reveal())
	}
	words := strings.Fields(string(input))
	if len(words) == 2 && (strings.EqualFold(words[0], "Bearer") || strings.EqualFold(words[0], "DPoP")) {
		words = words[1:]
	}
	if len(words) != 1 || len(words[0]) > aap.MaxTokenSize {
		return secret.Value{}, errors.New("standard input must hold one token, of at most 16 KiB")
	}
	return secret.New(words[0]), nil
}
