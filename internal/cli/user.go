package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/people"
)

// fromGroups takes the place of a role, to undo an assignment.
const fromGroups = "groups"

var completePeople = completeFrom(api.ListPeople, api.None{}, func(p people.Person) (string, string) { return p.ID, string(p.Role) })

func userCommand() *cobra.Command {
	list := listCommand("list", "List the people who have signed in", api.ListPeople, api.None{}, table[people.Person]{
		header: "USER\tROLE\tSTATE\tNAME\tEMAIL",
		row: func(p people.Person) []string {
			role, state := string(p.Role), "active"
			if p.Assigned {
				role += " (assigned)"
			}
			if p.Disabled {
				state = "disabled"
			}
			return []string{p.ID, role, state, cmp.Or(p.Name, "-"), cmp.Or(p.Email, "-")}
		},
	})
	role := &cobra.Command{
		Use:   "role USER owner|admin|member|auditor|" + fromGroups,
		Short: "Give a person a role, or leave it to their groups again",
		Args:  takes(2, 2), ValidArgsFunction: completePeople,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			change := api.RoleChange{ID: args[0], Role: people.Role(strings.ToLower(args[1]))}
			if change.Role == fromGroups {
				change.Role = ""
			} else if err := change.Role.Check(); err != nil {
				return misuse("%w", err)
			}
			p, err := api.AssignRole.One(ctx, link.Client, change)
			if err == nil {
				printLine("%s now has the role %s.", p.ID, p.Role)
			}
			return err
		}),
	}
	return group("user", "List people, change their roles, and disable those who leave", list, role,
		personCommand("disable USER", "End a person's runs, sessions, requests, grants and connections, and shut them out", api.DisablePerson,
			"%s is disabled. Their runs, sessions, requests, grants and connections have ended; revoke their tokens at each service too."),
		personCommand("enable USER", "Let a disabled person sign in again", api.EnablePerson, "%s can sign in again."),
	)
}

func personCommand(use, short string, op api.Operation[api.ByID, people.Person], done string) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Args: takes(1, 1), ValidArgsFunction: completePeople,
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			p, err := op.One(ctx, link.Client, api.ByID{ID: args[0]})
			if err == nil {
				printLine(done, p.ID)
			}
			return err
		}),
	}
}
