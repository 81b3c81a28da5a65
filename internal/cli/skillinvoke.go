package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/remoteskill"
	"github.com/procura-broker/procura/skills"
)

// skillUser is a person with the management API, or an agent with its own door.
type skillUser struct {
	listings iter.Seq2[remoteskill.Listing, error]
	invoke   func(api.SkillWish) iter.Seq2[remoteskill.Step, error]
}

func asSkillUser(do func(skillUser, []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		door, inside := doorOfRun()
		if !inside {
			return withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
				return do(skillUser{
					api.ListRemoteSkills.Each(ctx, link.Client, api.None{}),
					func(w api.SkillWish) iter.Seq2[remoteskill.Step, error] {
						return api.InvokeSkill.Each(ctx, link.Client, w)
					},
				}, args)
			})(cmd, args)
		}
		return do(skillUser{
			askDoor[remoteskill.Listing](cmd.Context(), door, http.MethodGet, nil),
			func(w api.SkillWish) iter.Seq2[remoteskill.Step, error] {
				if w.Agent != "" {
					return func(yield func(remoteskill.Step, error) bool) {
						yield(remoteskill.Step{}, errors.New("inside a run the call is that run's; leave out --agent"))
					}
				}
				body, _ := json.Marshal(w.Wish) // its inputs have been parsed
				return askDoor[remoteskill.Step](cmd.Context(), door, http.MethodPost, body)
			},
		}, args)
	}
}

func askDoor[T any](ctx context.Context, door agentDoor, method string, body []byte) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var none T
		var reply *http.Response
		r, err := http.NewRequestWithContext(ctx, method, door.url+remoteskill.AgentPath, bytes.NewReader(body))
		if err == nil {
			reply, _, err = door.Send(r)
		}
		if err != nil {
			yield(none, fmt.Errorf("cannot reach the broker: %w", err))
			return
		}
		defer reply.Body.Close()
		lines := json.NewDecoder(reply.Body)
		if reply.StatusCode != http.StatusOK {
			refusal := broker.Refusal{Message: "the broker answered " + reply.Status}
			_ = lines.Decode(&refusal)
			yield(none, errors.New(refusal.Message))
			return
		}
		for {
			var item T
			if err := lines.Decode(&item); errors.Is(err, io.EOF) || !yield(item, err) || err != nil {
				return
			}
		}
	}
}

func (u skillUser) list() (all []remoteskill.Listing, _ error) {
	for listing, err := range u.listings {
		if err != nil {
			return nil, err
		}
		all = append(all, listing)
	}
	return all, nil
}

func skillListCommand() *cobra.Command {
	var asJSON, providers bool
	cmd := &cobra.Command{Use: "list", Short: "List the added skills; inside a run, those that it may use", Args: takes(0, 0)}
	listProviders := withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
		sources, err := api.ListSkillSources.All(ctx, link.Client, api.None{})
		if err != nil {
			return err
		}
		return skillSourceTable.print(sources, asJSON)
	})
	listSkills := asSkillUser(func(u skillUser, _ []string) error {
		all, err := u.list()
		if err != nil {
			return err
		}
		return table[remoteskill.Listing]{
			header: "SKILL\tEFFECT\tINPUTS\tDESCRIPTION", row: listingRow, empty: "There is no skill to use. A person adds them with `procura skill add URL`.",
		}.print(all, asJSON)
	})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if providers {
			return listProviders(cmd, args)
		}
		return listSkills(cmd, args)
	}
	cmd.Flags().BoolVar(&providers, "providers", false, "list the providers instead")
	jsonFlag(cmd, &asJSON)
	return cmd
}

func listingRow(l remoteskill.Listing) []string {
	var inputs []string
	for _, p := range l.Descriptor.Inputs {
		inputs = append(inputs, p.Name+map[bool]string{false: "?"}[p.Required])
	}
	description := fmt.Sprintf("%.100s", l.Descriptor.Description)
	if l.Withheld {
		description = "(changed, and withheld until it is reviewed)"
	}
	return []string{l.Name, string(l.Effect), cmp.Or(strings.Join(inputs, " "), "-"), description}
}

type invokeOptions struct {
	agent, file string
	timeout     time.Duration
	asJSON      bool
}

func skillInvokeCommand() *cobra.Command {
	var o invokeOptions
	cmd := &cobra.Command{
		Use:   "invoke SKILL [INPUT=VALUE...] [flags]",
		Short: "Invoke an added skill, show its progress, and print its output",
		Long: `Invoke an added skill, show its progress, and print its output.

A value is text where the descriptor wants a string, and else JSON. Inside a run, the call is that run's.`,
		Example: `  procura skill invoke acme/translate text="Good morning" to=es
  procura skill invoke acme/translate --inputs inputs.json --timeout 10s`,
		Args: takes(1, -1),
		RunE: asSkillUser(func(u skillUser, args []string) error { return o.run(u, args[0], args[1:]) }),
	}
	cmd.Flags().StringVar(&o.file, "inputs", "", "read the inputs, a JSON object, from this `FILE`; - is standard input")
	cmd.Flags().StringVar(&o.agent, "agent", "", "have the call judged as one of this declared agent")
	cmd.Flags().DurationVar(&o.timeout, "timeout", 0, "allow the work at most this long")
	jsonFlag(cmd, &o.asJSON)
	return cmd
}

func (o invokeOptions) run(u skillUser, name string, pairs []string) error {
	if o.timeout < 0 || o.timeout > skills.MaxTimeout {
		return misuse("--timeout is at most 24h")
	}
	inputs, err := o.inputs(u, name, pairs)
	if err != nil {
		return err
	}
	began, timeout := time.Now(), uint32(math.Ceil(o.timeout.Seconds()*1000))
	for step, err := range u.invoke(api.SkillWish{Wish: remoteskill.Wish{Skill: name, Inputs: inputs, TimeoutMS: timeout}, Agent: o.agent}) {
		if err == nil && o.asJSON {
			err = printJSON(step)
		}
		switch {
		case err != nil:
			return err
		case step.Refusal != nil:
			return errors.New(strings.Join(strings.Fields(step.Refusal.Message+" "+step.Refusal.GrantURL+" "+step.Refusal.ConnectURL), " "))
		case step.Error != nil:
			return step.Error
		case step.Execution.Status.Final() && o.asJSON:
			return nil
		case step.Execution.Status.Final():
			return printJSON(step.Execution.Output)
		case !o.asJSON:
			say("%s after %s", step.Execution.Status, time.Since(began).Round(time.Second))
		}
	}
	return errors.New("the broker went away before the execution had ended")
}

func (o invokeOptions) inputs(u skillUser, name string, pairs []string) (skills.Object, error) {
	inputs := map[string]json.RawMessage{}
	if o.file != "" {
		text, err := readDocument(o.file)
		if err != nil {
			return nil, err
		}
		if len(pairs) == 0 && json.Valid(text) {
			return text, nil // the broker checks them as they are
		}
		if json.Unmarshal(text, &inputs) != nil || inputs == nil {
			return nil, fmt.Errorf("%s does not hold one JSON object", o.file)
		}
	}
	all, err := u.list()
	if err != nil {
		return nil, err
	}
	for _, pair := range pairs {
		input, value, ok := strings.Cut(pair, "=")
		if !ok {
			return nil, misuse("%.100q is not INPUT=VALUE", pair)
		}
		if inputs[input] = json.RawMessage(value); !json.Valid(inputs[input]) || !takesJSON(all, name, input) {
			inputs[input], _ = json.Marshal(value)
		}
	}
	return json.Marshal(inputs)
}

func takesJSON(all []remoteskill.Listing, skill, input string) bool {
	return slices.ContainsFunc(all, func(l remoteskill.Listing) bool {
		return (l.Name == skill || l.Descriptor.ID == skill) &&
			slices.ContainsFunc(l.Descriptor.Inputs, func(p skills.Param) bool { return p.Name == input && p.Type != "string" })
	})
}
