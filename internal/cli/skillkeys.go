package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/publish"
	"github.com/procura-broker/procura/internal/store"
)

// providerCommands are those of `procura skill` that are about the skills which this broker publishes.
func providerCommands() []*cobra.Command {
	published := listCommand("published", "List the skills that this broker publishes", api.ListPublished, api.None{}, table[publish.Settings]{
		header: "SKILL\tACCESS\tAUTH\tBACKEND\tRUNNING\tDESCRIPTOR",
		empty:  "No skills are published. Declare one under skills: in procura.yaml.",
		row: func(s publish.Settings) []string {
			return []string{s.ID, string(s.Access), string(s.Auth), s.Backend, fmt.Sprint(s.Load.Running), s.URL}
		},
	})
	return []*cobra.Command{published, executionsCommand(), skillKeyCommand()}
}

func executionsCommand() *cobra.Command {
	var query api.ExecutionQuery
	var asJSON bool
	shown := table[publish.Summary]{
		header: "EXECUTION\tSKILL\tCALLER\tSTATUS\tACCEPTED\tFAULT",
		empty:  "No executions in the last 24 hours.",
		row: func(e publish.Summary) []string {
			return []string{e.ID, e.Skill, e.Agent, string(e.Status), clock(e.Created), e.Fault}
		},
	}
	cmd := &cobra.Command{
		Use: "executions [SKILL]", Short: "List the newest executions of published skills, and why any failed", Args: takes(0, 1),
		ValidArgsFunction: completeFrom(api.ListPublished, api.None{}, func(s publish.Settings) (string, string) { return s.ID, s.Name }),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			query.Skill = strings.Join(args, "")
			list, err := api.ListExecutions.All(ctx, link.Client, query)
			if err != nil {
				return err
			}
			return shown.print(list, asJSON)
		}),
	}
	cmd.Flags().IntVar(&query.Limit, "limit", 50, "list this `NUMBER` at most")
	jsonFlag(cmd, &asJSON)
	return cmd
}

func skillKeyCommand() *cobra.Command {
	list := listCommand("list", "List the keys", api.ListSkillKeys, api.None{}, table[store.SkillKey]{
		header: "KEY\tNAME\tAUTH\tSKILLS\tBY\tEXPIRES",
		empty:  "No keys. Make one with `procura skill key create NAME`.",
		row: func(k store.SkillKey) []string {
			return []string{k.ID, k.Name, k.Auth, cmp.Or(strings.Join(k.Skills, ","), "all"), k.Owner, clock(k.Expires)}
		},
	})
	revoke := &cobra.Command{
		Use: "revoke KEY|NAME", Short: "Revoke a key, or all keys of a name, and stop their executions", Args: takes(1, 1),
		ValidArgsFunction: completeFrom(api.ListSkillKeys, api.None{}, func(k store.SkillKey) (string, string) { return k.ID, k.Name }),
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			revoked, err := api.RevokeSkillKey.All(ctx, link.Client, api.ByID{ID: args[0]})
			for _, k := range revoked {
				printLine("Revoked %s (%s).", k.ID, k.Name)
			}
			return err
		}),
	}
	return group("key", "Issue and revoke keys for the skills that this broker publishes", createSkillKeyCommand(), list, revoke)
}

func createSkillKeyCommand() *cobra.Command {
	var wish publish.KeyWish
	var asJSON bool
	cmd := &cobra.Command{
		Use: "create NAME [flags]", Short: "Make a key for the caller NAME, and print it this once", Args: takes(1, 1),
		Example: "  procura skill key create partner --skill summarize --ttl 30d",
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			wish.Name = args[0]
			key, err := api.IssueSkillKey.One(ctx, link.Client, wish)
			switch keepOutputPrivate(); {
			case err != nil:
				return err
			case asJSON:
				return printJSON(key)
			}
			fmt.Fprintf(os.Stderr, "The key's ID is %s, and it is good until %s. It is not shown again.\n", key.ID, clock(key.Expires))
			_, err = fmt.Println(key.Text.Reveal())
			return err
		}),
	}
	cmd.Flags().BoolVar(&wish.HMAC, "hmac", false, "make a key that signs requests, for skills with auth: custom")
	cmd.Flags().StringSliceVar(&wish.Skills, "skill", nil, "limit the key to this `SKILL`; give it again for more")
	durationFlag(cmd, &wish.TTL, "ttl", "90d", "the key expires after this `DURATION`")
	jsonFlag(cmd, &asJSON)
	return cmd
}
