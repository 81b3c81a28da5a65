package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/when"
)

// checkFirst adds a check of the command line, ahead of those that the command has.
func checkFirst(cmd *cobra.Command, check func() error) {
	later := cmd.PreRunE
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		if err := check(); err != nil || later == nil {
			return err
		}
		return later(cmd, args)
	}
}

// durationFlag takes a length of time as people type it.
// An empty one is an error, as it comes from a variable that is not set.
func durationFlag(cmd *cobra.Command, into *time.Duration, name, usual, usage string) {
	typed := cmd.Flags().String(name, usual, usage)
	checkFirst(cmd, func() (err error) {
		if *typed == "" && !cmd.Flags().Changed(name) {
			return nil
		}
		if *into, err = when.Duration(*typed); err != nil {
			return misuse("--%s: %w", name, err)
		}
		return nil
	})
}

// parseAuth reads --auth.
func parseAuth(typed string) (connector.Auth, error) {
	auth, err := connector.ParseAuth(typed)
	if err != nil {
		return auth, misuse("--%w", err)
	}
	return auth, nil
}

// portList is a flag that takes ports, repeated or with commas.
type portList []uint16

func (l *portList) Set(value string) error {
	for text := range strings.SplitSeq(value, ",") {
		port, err := strconv.ParseUint(strings.TrimSpace(text), 10, 16)
		if err != nil || port == 0 {
			return errors.New("a port is a number from 1 to 65535")
		}
		*l = append(*l, uint16(port))
	}
	return nil
}

func (l *portList) String() string { return strings.Trim(fmt.Sprint([]uint16(*l)), "[]") }

func (*portList) Type() string { return "port" }

func jsonFlag(cmd *cobra.Command, target *bool) {
	cmd.Flags().BoolVar(target, "json", false, "print JSON, one object per line")
}

// exclusive refuses two of these flags together, in plainer words than cobra's own check, which comes later.
func exclusive(cmd *cobra.Command, names ...string) {
	cmd.MarkFlagsMutuallyExclusive(names...) // for shell completion
	checkFirst(cmd, func() error {
		given := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !cmd.Flags().Changed(name) })
		if len(given) > 1 {
			return misuse("--%s cannot go with --%s; give one of them", given[0], given[1])
		}
		return nil
	})
}
