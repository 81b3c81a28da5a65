package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/policy"
)

func approveCommand() *cobra.Command {
	var answer approval.Answer
	var scope string
	var thisRun bool
	cmd := &cobra.Command{
		Use:   "approve ID [flags]",
		Short: "Say yes to a request",
		Long: `Say yes to a request.

With no flag, the call that was shown passes once. If it had been denied, a read becomes
allowed and anything else asks from now on. --run, --for and --always allow every
call that needs the same permission; with --only, just those for the same channel,
repository or recipients.`,
		Args: takes(1, 1), ValidArgsFunction: completeRequests,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			answer.Scope = policy.Scope(strings.ToLower(scope))
			if thisRun {
				answer.Always, answer.Scope = true, policy.ForRun
			}
			answer.Always = answer.Always || answer.For > 0
			result, err := api.ApproveRequest.One(ctx, link.Client, api.Approve{ID: args[0], Answer: answer})
			if err == nil {
				printApproval(result)
			}
			return err
		}),
	}
	cmd.Flags().BoolVar(&answer.Always, "always", false, "allow the permission from now on")
	cmd.Flags().BoolVar(&answer.Only, "only", false, "allow it just for this call's channel, repository or recipients; implies --always")
	durationFlag(cmd, &answer.For, "for", "", "allow the permission for a `TIME`, such as 1h")
	cmd.Flags().BoolVar(&thisRun, "run", false, "allow the permission until the run ends")
	cmd.Flags().StringVar(&scope, "scope", "", "whose runs a grant reaches: project (the default), person or everyone")
	exclusive(cmd, "always", "for", "run")
	exclusive(cmd, "scope", "run")
	completeFlag(cmd, "scope", "project", "person", "everyone")
	return cmd
}

func printApproval(r approval.Result) {
	printLine("Approved: %s", r.Entry.Summary)
	if r.Entry.AfterUntrustedRead {
		printLine("After untrusted input, this agent's next such call asks again whatever is granted.")
	}
	for _, g := range r.Grants {
		until := ""
		if !g.Expires.IsZero() {
			until = ", until " + clock(g.Expires)
		}
		now := g.Word()
		if g.Kind == policy.Exception {
			now = "within the limit"
		}
		printLine("%s is now %s for agent %s, %s%s (undo: procura grants revoke %s).", g, now, g.Agent, reach(g), until, g.ID)
	}
	switch r.Fate() {
	case approval.AsksAgain:
		printLine("Nothing was sent. The agent's next such call is for %s to approve.", r.Entry.User)
	case approval.Sent:
		printLine("The call that was waiting goes on now.")
	case approval.PassesLater:
		printLine("Nothing was sent. A later run may make the same call once, within 7 days.")
	case approval.PassesOnce:
		printLine("No call is waiting, so nothing was sent. The same call passes once, if the agent retries it within an hour.")
	case approval.Passes:
		printLine("No call is waiting, so nothing was sent. The agent's retry passes.")
	}
}

func rejectCommand() *cobra.Command {
	var reason string
	var undo bool
	cmd := &cobra.Command{
		Use: "reject ID... [flags]", Short: "Say no to requests", Args: takes(1, -1), ValidArgsFunction: completeRequests,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, ids []string) (err error) {
			for _, id := range ids {
				if undo {
					err = errors.Join(err, unreject(ctx, link.Client, id))
				} else {
					err = errors.Join(err, reject(ctx, link.Client, id, reason))
				}
			}
			return err
		}),
	}
	cmd.Flags().StringVar(&reason, "reason", "", "why, for the agent and the audit log")
	cmd.Flags().BoolVar(&undo, "undo", false, "take a rejection back, so that the agent's retry asks again")
	exclusive(cmd, "reason", "undo")
	return cmd
}

func reject(ctx context.Context, client *api.Client, id, reason string) error {
	_, err := api.RejectRequest.One(ctx, client, api.Reject{ID: id, Reason: reason})
	if err == nil {
		printLine("Rejected %s (undo: procura reject --undo %s).", id, id)
	}
	return err
}

func unreject(ctx context.Context, client *api.Client, id string) error {
	_, err := api.Unreject.One(ctx, client, api.ByID{ID: id})
	if err == nil {
		printLine("Took back the rejection of %s. Tell the agent to retry, and it will ask again.", id)
	}
	return err
}
