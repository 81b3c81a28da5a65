package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/vault"
)

// Choices are a person's for a restore.
type Choices struct {
	// Replace allows a database that has been used.
	Replace bool
	// FilesOnly leaves the database alone.
	FilesOnly bool
	// KeepTokens lets runs, tokens and sign-ins go on, although they may have been revoked since the backup.
	KeepTokens bool
	// Passphrase is asked if the master key does not open the backup. It returns zero if nobody can give one.
	Passphrase func() (secret.Value, error)
}

// Target is a state folder whose lock the caller holds.
type Target struct {
	Home home.Dir
	// Keys says where the master key may be, under a configuration.
	Keys func(*config.Config) vault.Keys
}

// Restored says what a restore has done.
type Restored struct {
	Manifest
	Database    string
	MasterKey   vault.Source
	TokensEnded bool
	// Replaced is the folder of the SQLite database that was there.
	Replaced string
	// Beside names the backup's files whose places other versions have kept.
	Beside []string
}

// restoration builds all in a folder of its own, and touches nothing else until that is whole.
type restoration struct {
	Target
	Choices
	contents
	done Restored

	stage, unpacked home.Dir
	staged          *store.Store
	vault           *vault.Vault
}

// Restore puts a backup in the state folder and in the database that procura.yaml names: the folder's own, or else the backup's.
// If it is cut short while it moves things, no broker starts until it has been repeated.
func (t Target) Restore(ctx context.Context, in io.Reader, choices Choices) (Restored, error) {
	r := &restoration{Target: t, Choices: choices, stage: t.Home.Restoring(), unpacked: t.Home.Restoring() + "/files"}
	if err := errors.Join(os.RemoveAll(string(r.stage)), r.stage.Create()); err != nil {
		return Restored{}, err
	}
	defer os.RemoveAll(string(r.stage))
	if err := r.unpack(ctx, in); err != nil {
		return Restored{}, err
	}
	defer r.staged.Close()
	r.done.Manifest = r.Manifest
	finish := r.restoreAll
	if r.FilesOnly {
		finish = func(context.Context) error { return r.installFiles() }
	}
	err := finish(ctx)
	return r.done, err
}

func (r *restoration) unpack(ctx context.Context, in io.Reader) error {
	own, err := config.Load(r.Home.Config())
	if err != nil {
		return err
	}
	records, err := decrypt(in, &opener{ctx: ctx, keys: r.Keys(own), passphrase: r.Passphrase})
	if err != nil {
		return err
	}
	r.staged, err = store.Stage(ctx, r.stage.Database(), func(sink store.Sink) error { return r.read(records, string(r.unpacked), sink) })
	if err != nil {
		return fmt.Errorf("cannot restore the backup: %w. Nothing was changed", err)
	}
	return nil
}

func (r *restoration) restoreAll(ctx context.Context) error {
	settings, err := r.settings()
	if err != nil {
		return err
	}
	if settings.Database.IsZero() {
		err = r.intoSQLite(ctx, settings)
	} else {
		err = r.intoPostgres(ctx, settings)
	}
	if err != nil {
		return err
	}
	if err := errors.Join(r.installFiles(), home.Sync(string(r.Home))); err != nil {
		return err
	}
	return errors.Join(os.Remove(r.Home.RestoreMark()), home.Sync(string(r.Home)))
}

// settings returns the configuration that the broker will start with.
func (r *restoration) settings() (*config.Config, error) {
	if exists(r.Home.Config()) {
		return config.Load(r.Home.Config())
	}
	settings, err := config.Load(r.unpacked.Config())
	if err != nil {
		return nil, fmt.Errorf("the backup's procura.yaml does not work here: %w; get it with --files-only, mend it, and restore again", err)
	}
	return settings, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// prepare makes the staged database fit to serve, in the place of one that may have been used.
func (r *restoration) prepare(ctx context.Context, settings *config.Config, used bool, checkpoint string) (err error) {
	// A restore that was cut short may have set the used database aside already.
	repeated := exists(r.Home.RestoreMark())
	if used && !r.Replace && !repeated {
		return fmt.Errorf("the database (%s) has been used; add --replace to put the backup in its place, or restore somewhere new. Nothing was changed", r.done.Database)
	}
	if r.vault, err = vault.Adopt(ctx, r.staged, r.Keys(settings), r.dataKeys); err != nil {
		return err
	}
	r.done.MasterKey = r.vault.Source()
	if err := r.staged.SpendOneTimeThings(ctx); err != nil {
		return err
	}
	if r.done.TokensEnded = !r.KeepTokens; r.done.TokensEnded {
		if err := r.staged.EndAllTokens(ctx, time.Now()); err != nil {
			return err
		}
	}
	// The log learns from the checkpoint that is replaced how much was lost.
	if old, err := os.ReadFile(checkpoint); err == nil {
		if err := os.WriteFile(r.stage.Checkpoint(), old, 0o600); err != nil {
			return err
		}
	}
	owner, err := r.staged.Owner(ctx, "owner", time.Now())
	if err != nil {
		return err
	}
	return audit.Restore(ctx, r.staged, r.logOptions(r.stage.Checkpoint()), r.Checkpoint, audit.Actor{User: owner})
}

func (r *restoration) logOptions(checkpoint string) audit.Options {
	return audit.Options{Key: r.vault.Derive("audit", secret.Value{}), CheckpointPath: checkpoint}
}

// mark keeps brokers away from a state that is half restored.
func (r *restoration) mark() error {
	return errors.Join(os.WriteFile(r.Home.RestoreMark(), nil, 0o600), home.Sync(string(r.Home)))
}

func (r *restoration) installFiles() error {
	for _, f := range r.files {
		beside, err := f.install(string(r.unpacked), string(r.Home))
		if err != nil {
			return err
		}
		if beside {
			r.done.Beside = append(r.done.Beside, f.Path+besideSuffix)
		}
	}
	return nil
}
