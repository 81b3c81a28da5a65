package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/mint"
	"github.com/procura-broker/procura/internal/pin"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/skills"
)

var completeSkillSources = completeFrom(api.ListSkillSources, api.None{}, func(s api.SkillSource) (string, string) { return s.Name, s.URL })

func consumerCommands() []*cobra.Command {
	return []*cobra.Command{skillDiscoverCommand(), skillAddCommand(), skillReviewCommand(), skillListCommand(), skillInvokeCommand(), removeReviewedCommand("provider", api.RemoveSkillSource, completeSkillSources), skillValidateCommand()}
}

func skillDiscoverCommand() *cobra.Command {
	var search api.SkillSearch
	var asJSON bool
	cmd := &cobra.Command{
		Use: "discover URL|NAME [flags]", Short: "List a provider's skills: by its URL as a stranger, or by its name with your credential",
		Args: takes(1, 1), ValidArgsFunction: completeSkillSources,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			search.Provider = args[0]
			entries, err := api.DiscoverSkills.All(ctx, link.Client, search)
			if err != nil {
				return err
			}
			return table[skills.Entry]{
				header: "ID\tVERSION\tTYPE\tACCESS\tDESCRIPTION",
				row: func(e skills.Entry) []string {
					return []string{e.ID, e.Version, string(e.Capability), string(e.Access), fmt.Sprintf("%.100s", e.Description)}
				},
				empty: "It lists no skill. Private ones are listed once you have added it with a credential.",
			}.print(entries, asJSON)
		}),
	}
	cmd.Flags().StringVar((*string)(&search.Type), "type", "", "list only skills of this `TYPE`: plugin, api, knowledge or task")
	jsonFlag(cmd, &asJSON)
	return cmd
}

type skillAddOptions struct {
	api.NewSkillSource
	keyID, clientID string
	review          reviewOptions
}

func skillAddCommand() *cobra.Command {
	var o skillAddOptions
	cmd := &cobra.Command{
		Use:   "add URL [ID...] [flags]",
		Short: "Add a provider's skills, or some of them, store your credential, and review their descriptors",
		Example: `  procura skill add https://skills.acme.test translate --token-stdin < key.txt
  procura skill add https://skills.acme.test --key-id ID --token-stdin < signing-key.txt
  procura skill add https://skills.acme.test --client-id ID --token-stdin < client-secret.txt`,
		Args: takes(1, -1),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			o.URL, o.Only = args[0], args[1:]
			return o.run(ctx, link)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&o.Name, "name", "", "what to call the provider; by default it is named after its host")
	flags.StringVar((*string)(&o.Auth), "auth", "", "its `TYPE` of auth, if its public descriptors do not say: api_key, oauth2, custom or none")
	flags.StringVar(&o.Header, "header", "", "with api_key, the `HEADER` that takes the key")
	flags.StringVar(&o.keyID, "key-id", "", "the `ID` of your key for signatures (custom)")
	flags.StringVar(&o.clientID, "client-id", "", "the `ID` of your client, for OAuth's client credentials")
	flags.StringVar(&o.TokenURL, "token-url", "", "with oauth2, the `URL` of a token endpoint on another host")
	flags.StringSliceVar(&o.Origins, "origin", nil, "another `URL` whose origin is the provider's, and may get its credential")
	flags.BoolVar(&o.HasKey, "token-stdin", false, "read your key, token or client secret from standard input")
	exclusive(cmd, "key-id", "client-id", "header")
	o.review.addFlags(cmd)
	return cmd
}

func (o skillAddOptions) run(ctx context.Context, link daemon.Link) (err error) {
	for auth, flag := range map[skills.AuthType]string{skills.AuthCustom: o.keyID, skills.AuthOAuth2: o.clientID + o.TokenURL, skills.AuthAPIKey: o.Header} {
		if flag == "" {
			continue
		}
		if o.Auth = cmp.Or(o.Auth, auth); o.Auth != auth {
			return misuse("--header goes with api_key, --key-id with custom, and --client-id and --token-url with oauth2")
		}
	}
	var key secret.Value
	if o.HasKey || o.keyID+o.clientID != "" {
		if key, err = (connectOptions{tokenStdin: o.HasKey}).token(api.Connector{Title: "the provider"}); err == nil {
			key, err = secret.Clean(key)
		}
		if err != nil {
			return fmt.Errorf("nothing was added: %w", err)
		}
	}
	source, err := api.AddSkillSource.One(ctx, link.Client, o.NewSkillSource)
	if err != nil {
		return err
	}
	printLine("Added %s, with the auth type %s.", source.Name, source.Auth)
	if err := o.connect(ctx, link, source, key); err != nil {
		return fmt.Errorf("%s is not connected: %w; run `procura connect %[1]s`, and then `procura skill review %[1]s`", source.Name, err)
	}
	return o.review.reviewSkills(ctx, link, source.Name)
}

func (o skillAddOptions) connect(ctx context.Context, link daemon.Link, source api.SkillSource, key secret.Value) (err error) {
	switch {
	case source.Auth == skills.AuthNone:
		return nil
	case !key.IsZero():
	case !personAtTerminal():
		say("to give it your credential, run `procura connect %s`", source.Name)
		return nil
	case source.Auth == skills.AuthOAuth2:
		return connectInBrowser(ctx, link, source.Name)
	default:
		return connectWithKey(ctx, link, source.Name, false)
	}
	wish := api.Connect{Connector: source.Name}
	if wish.Token.Value = key; o.keyID != "" {
		wish.Token.Value = secret.New(o.keyID + ":" + key.Reveal())
	}
	if o.clientID != "" {
		wish.Recipe = &mint.Recipe{Client: &mint.ClientCredentials{ID: o.clientID, TokenURL: source.TokenURL, Scopes: connector.SkillScopes}}
	}
	_, err = api.AddConnection.One(ctx, link.Client, wish)
	return err
}

func skillReviewCommand() *cobra.Command {
	var o reviewOptions
	cmd := &cobra.Command{
		Use: "review NAME [flags]", Short: "Show a provider's new and changed descriptors, and approve them", Args: takes(1, 1), ValidArgsFunction: completeSkillSources,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			return o.reviewSkills(ctx, link, args[0])
		}),
	}
	o.addFlags(cmd)
	cmd.Flags().StringVar(&o.digest, "digest", "", "approve only if the descriptors are still those of the review that printed this")
	jsonFlag(cmd, &o.asJSON)
	return cmd
}

func (o reviewOptions) reviewSkills(ctx context.Context, link daemon.Link, name string) (unreached error) {
	fetch, err := api.FetchSkills.One(ctx, link.Client, api.ByID{ID: name})
	if unreached = err; fetch.Problem != "" {
		unreached = errors.New(fetch.Problem)
	}
	for _, line := range fetch.LeftOut {
		say("%s", line)
	}
	review, err := api.ReviewSkills.One(ctx, link.Client, api.ByID{ID: name})
	if err != nil {
		return err
	}
	if len(review.Items) == 0 {
		return cmp.Or(unreached, fmt.Errorf("%s shows you no skill that could be approved", name))
	}
	return o.answer("skill", name, review, unreached, func(decision pin.Decision) error {
		_, err := api.DecideSkills.One(ctx, link.Client, api.MCPDecision{ID: name, Decision: decision})
		return err
	})
}

var skillSourceTable = table[api.SkillSource]{
	header: "NAME\tAUTH\tCONNECTED\tAPPROVED\tTO REVIEW\tURL",
	row: func(s api.SkillSource) []string {
		return []string{
			s.Name, string(s.Auth), yesOrNo(s.Connected), strconv.Itoa(s.Approved), strconv.Itoa(s.Waiting),
			strings.Join(append([]string{s.URL}, s.Origins...), " "),
		}
	},
	empty: "There is no skill provider. Add one with `procura skill add URL`.",
}
