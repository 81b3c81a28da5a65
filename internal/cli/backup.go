package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/google/renameio/v2"
	"github.com/spf13/cobra"
	"golang.org/x/term"
	"golang.org/x/text/unicode/norm"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/vault"
)

type backupFlags struct {
	ask, force     bool
	passphraseFile string
}

func backupCommand() *cobra.Command {
	var f backupFlags
	cmd := &cobra.Command{
		Use: "backup [FILE]", Short: "Write everything to one encrypted file, or with - to standard output, while the broker serves", Args: takes(0, 1),
		Example: "  procura backup --passphrase\n  procura backup --force /mnt/safe/procura.backup",
		RunE: withBroker(func(ctx context.Context, link daemon.Link, args []string) error {
			return f.run(ctx, link, append(args, time.Now().Format("procura-20060102-150405.backup"))[0])
		}),
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.ask, "passphrase", false, "ask for a passphrase that opens the backup without the master key")
	flags.StringVar(&f.passphraseFile, "passphrase-file", "", "read that passphrase from a file")
	flags.BoolVar(&f.force, "force", false, "replace FILE, once the new backup is whole")
	exclusive(cmd, "passphrase", "passphrase-file")
	return cmd
}

func (f backupFlags) run(ctx context.Context, link daemon.Link, path string) error {
	if path == "-" && term.IsTerminal(int(os.Stdout.Fd())) {
		return misuse("a backup is not text; name a file, or redirect standard output")
	}
	if info, err := os.Lstat(path); path != "-" && err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file; name one, or - for standard output", path)
	} else if path != "-" && err == nil && !f.force {
		return fmt.Errorf("%s exists; name another file, or add --force", path)
	}
	passphrase, err := f.passphrase()
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	write := func(out io.Writer) error { return receiveBackup(ctx, link, passphrase, out) }
	if path == "-" {
		err = write(os.Stdout)
	} else if err = writeWhole(path, write); err == nil {
		printLine("Wrote %s.", path)
	}
	if source := vault.Source(link.Status.MasterKey); err == nil && passphrase.IsZero() && (source == vault.FromFile || source == vault.FromKeyring) {
		say("only the master key opens this backup, and it is in the %s of the broker's machine. To survive the loss of that machine, add --passphrase", source)
	}
	return err
}

func (f backupFlags) passphrase() (secret.Value, error) {
	switch {
	case f.passphraseFile != "":
		return passphraseIn(f.passphraseFile)
	case !f.ask:
		return secret.Value{}, nil
	case !personAtTerminal():
		return secret.Value{}, misuse("--passphrase asks at a terminal; in a script, use --passphrase-file")
	}
	typed, err := askPassphrase("Passphrase")
	if err != nil {
		return typed, err
	}
	again, err := askPassphrase("Once more")
	if err == nil && again.Reveal() != typed.Reveal() {
		err = errors.New("the two passphrases differ; no backup was made")
	}
	return typed, err
}

func askPassphrase(what string) (secret.Value, error) {
	typed, err := readSecret(what)
	if err != nil {
		return typed, err
	}
	return passphraseOf(typed.Reveal())
}

func passphraseIn(path string) (secret.Value, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return secret.Value{}, fmt.Errorf("cannot read the passphrase: %w", err)
	}
	return passphraseOf(string(content))
}

// passphraseOf gives the same passphrase however it was typed or saved.
func passphraseOf(text string) (secret.Value, error) {
	text = norm.NFC.String(strings.TrimSpace(charset.Decode(text)))
	if text == "" || !utf8.ValidString(text) || strings.ContainsAny(text, "\x00\r\n") {
		return secret.Value{}, errors.New("a passphrase is one line of UTF-8 text, and not an empty one")
	}
	return secret.New(text), nil
}

func receiveBackup(ctx context.Context, link daemon.Link, passphrase secret.Value, out io.Writer) error {
	for part, err := range api.MakeBackup.Each(ctx, link.Client, api.BackupSpec{Passphrase: api.Secret{Value: passphrase}}) {
		if err == nil {
			_, err = out.Write(part.Data)
		}
		if err != nil {
			return err
		}
		if part.LeftOut != "" {
			say("left out: %s", part.LeftOut)
		}
	}
	return nil
}

// writeWhole leaves a private file that is whole and on disk, or what was there before.
func writeWhole(path string, write func(io.Writer) error) error {
	file, err := renameio.NewPendingFile(path, renameio.WithStaticPermissions(0o600), renameio.WithTempDir(filepath.Dir(path)))
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	defer func() { _ = file.Cleanup() }()
	if err := write(file); err != nil {
		return err
	}
	if err := file.CloseAtomicallyReplace(); err != nil {
		return err
	}
	_ = home.Sync(filepath.Dir(path)) // some shared disks cannot
	return nil
}
