package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/backup"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/server"
	"github.com/procura-broker/procura/internal/vault"
)

func restoreCommand() *cobra.Command {
	var choices backup.Choices
	var passphraseFile string
	choices.Passphrase = func() (secret.Value, error) {
		switch {
		case passphraseFile != "":
			return passphraseIn(passphraseFile)
		case personAtTerminal():
			return askPassphrase("The backup's passphrase")
		}
		return secret.Value{}, nil
	}
	cmd := &cobra.Command{
		Use: "restore FILE", Short: "Put a backup in this state folder and its database, while no broker runs", Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if daemon.InsideRun() {
				return errors.New("a backup is not restored from inside a run; use a shell without PROCURA_RUN and PROCURA_TOKEN")
			}
			options := server.Options{Keyring: vault.SystemKeyring(), Environment: server.ReadEnvironment(os.Getenv)}
			if options.Home, err = home.Find(); err != nil {
				return err
			}
			in, err := openInput(args[0])
			if err != nil {
				return fmt.Errorf("cannot read the backup: %w", err)
			}
			defer in.Close()
			restored, err := server.Restore(cmd.Context(), options, in, choices)
			if err == nil {
				reportRestore(restored, options.Home)
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&passphraseFile, "passphrase-file", "", "read the backup's passphrase from a file")
	flags.BoolVar(&choices.Replace, "replace", false, "put the backup in the place of a database that has been used")
	flags.BoolVar(&choices.FilesOnly, "files-only", false, "restore procura.yaml and the files beside it, and leave the database alone")
	flags.Bool("end-tokens", false, "end the backup's runs, tokens and sign-ins (the default)")
	flags.BoolVar(&choices.KeepTokens, "keep-tokens", false, "keep them, also those that were revoked after the backup")
	exclusive(cmd, "files-only", "end-tokens", "keep-tokens")
	exclusive(cmd, "files-only", "replace")
	return cmd
}

func reportRestore(r backup.Restored, state home.Dir) {
	for _, name := range r.Beside {
		say("kept your own version of a file; the backup's is beside it as %s. Compare them before the broker starts", name)
	}
	if r.Database == "" {
		printLine("Restored the files of the backup of %s into %s.", clock(r.Made), state)
		return
	}
	printLine("Restored the backup of %s into %s, with the master key %s.", clock(r.Made), r.Database, keySource(string(r.MasterKey)))
	if r.Replaced != "" {
		printLine("The database that was there is now in %s.", r.Replaced)
	}
	if r.TokensEnded {
		printLine("Its approvals, codes, runs, tokens and sign-ins have ended.")
	} else {
		printLine("Its approvals and codes are spent. Its runs, tokens and sign-ins work, also any that were revoked since.")
	}
	printLine("Whatever else was taken back since is in force again: check `procura grants`, `user list`, `consents`, `mandate list` and `skill key list`.")
}
