package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/rotation"
	"github.com/procura-broker/procura/internal/vault"
)

var allKeysTable = table[rotation.Key]{
	header: "KIND\tKEY\tSTATE\tKEPT IN\tSINCE\tEXPIRES\tWAITING",
	row: func(k rotation.Key) []string {
		return []string{k.Kind, k.ID, k.State, cmp.Or(k.Source, "database"), clock(k.Since), clock(k.Expires), cmp.Or(k.Waiting, "-")}
	},
}

func keysCommand() *cobra.Command {
	cmd := listCommand("keys", "List the master, data and signing keys and the CA, or rotate them", api.ListAllKeys, api.None{}, allKeysTable)
	cmd.Args = noSubcommand
	cmd.AddCommand(group("rotate", "Replace a key while the broker serves", rotateMasterCommand(), rotateDataCommand(), rotateSigningCommand(), rotateCACommand()))
	return cmd
}

// rotationCommand prints the keys of one kind as a rotation has left them, and then what is left to do.
func rotationCommand(kind, short string, rotate func(context.Context, daemon.Link) ([]rotation.Key, error), advise func([]rotation.Key, daemon.Link)) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{Use: kind, Short: short, Args: takes(0, 0), RunE: withBroker(func(ctx context.Context, link daemon.Link, _ []string) error {
		keys, err := rotate(ctx, link)
		if err != nil {
			return err
		}
		keys = slices.DeleteFunc(keys, func(k rotation.Key) bool { return k.Kind != kind })
		defer advise(keys, link)
		return allKeysTable.print(keys, asJSON)
	})}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func rotateMasterCommand() *cobra.Command {
	var wish api.MasterRotation
	var given bool
	cmd := rotationCommand(rotation.Master, "Replace the master key, or move it to another place",
		func(ctx context.Context, link daemon.Link) (_ []rotation.Key, err error) {
			if given {
				if wish.Key.Value, err = readSecret("New master key"); err != nil || strings.TrimSpace(wish.Key.Reveal()) == "" {
					return nil, cmp.Or(err, errors.New("standard input has no key; make one with `openssl rand -base64 32`"))
				}
			}
			return api.RotateMaster.All(ctx, link.Client, wish)
		}, adviseOnMaster)
	flags := cmd.Flags()
	flags.StringVar((*string)(&wish.To), "to", "", "where to keep it: variable, keyring, file or transit (default: where it is)")
	flags.BoolVar(&given, "key-stdin", false, "read the new key, 32 bytes in base64, from standard input")
	flags.BoolVar(&wish.Finish, "finish", false, "stop the old key from opening the database, once every broker has the new one")
	exclusive(cmd, "finish", "to")
	exclusive(cmd, "finish", "key-stdin")
	return cmd
}

func adviseOnMaster(keys []rotation.Key, link daemon.Link) {
	const then = ", and then run `procura keys rotate master --finish`. Until then the old key works too"
	source := vault.Source(keys[len(keys)-1].Source)
	if link.Status.MasterKey == string(vault.FromVariable) && (source == vault.FromFile || source == vault.FromKeyring) {
		say("unset %s wherever the broker is started, or the next start will try the old key", vault.KeyVariable)
	}
	switch {
	case len(keys) == 1:
		say("make a new backup: earlier ones open only with their passphrase or the old key. If that key has leaked, go on with `procura keys rotate data`")
	case source == vault.FromVariable:
		say("set %s to the new key wherever a broker is started, restart any other replicas%s", vault.KeyVariable, then)
	case source == vault.FromTransit:
		say("give every replica the same master_key.transit%s", then)
	default:
		say("copy the new key to master.key in every replica's state folder%s", then)
	}
}

func rotateDataCommand() *cobra.Command {
	return rotationCommand(rotation.Data, "Seal every stored secret under a new data key",
		func(ctx context.Context, link daemon.Link) ([]rotation.Key, error) {
			return api.RotateData.All(ctx, link.Client, api.None{})
		},
		func([]rotation.Key, daemon.Link) {
			say("whoever has had an old master key and a copy of the database knows the secrets in that copy; replace those at their providers")
		})
}

func rotateSigningCommand() *cobra.Command {
	var wish api.KeyRotation
	var now bool
	cmd := rotationCommand(rotation.Signing, "Publish a new key for tokens, and sign with it once verifiers have fetched it",
		func(ctx context.Context, link daemon.Link) ([]rotation.Key, error) {
			if now || wish.Withdraw {
				wish.After = 0
			}
			if _, err := api.RotateKey.All(ctx, link.Client, wish); err != nil {
				return nil, err
			}
			return api.ListAllKeys.All(ctx, link.Client, api.None{})
		},
		func([]rotation.Key, daemon.Link) {
			if wish.Withdraw {
				say("every access token has ended. Other services take the old key until they fetch the keys again")
			}
		})
	flags := cmd.Flags()
	durationFlag(cmd, &wish.After, "after", "10m", "how long the key is published before it signs")
	flags.BoolVar(&now, "now", false, "sign with it at once; live tokens stay good")
	flags.BoolVar(&wish.Withdraw, "withdraw", false, "for a key that has leaked: drop all the old keys at once, and so end every access token")
	exclusive(cmd, "after", "now", "withdraw")
	return cmd
}

func rotateCACommand() *cobra.Command {
	var wish api.CARotation
	cmd := rotationCommand(rotation.CA, "Add a new CA to the bundle, or finish by signing with it",
		func(ctx context.Context, link daemon.Link) ([]rotation.Key, error) {
			return api.RotateCA.All(ctx, link.Client, wish)
		},
		func(keys []rotation.Key, _ daemon.Link) {
			if len(keys) > 1 {
				say("the old CA goes on signing. Once every container and pod has the new bundle, run `procura keys rotate ca --finish`; after 30 days the broker does")
			} else {
				say("whatever has only an older bundle now fails; start it again. On macOS, repeat `procura trust` if you use it")
			}
		})
	flags := cmd.Flags()
	flags.BoolVar(&wish.Finish, "finish", false, "sign with the new CA, and drop the old one")
	flags.BoolVar(&wish.Force, "force", false, "with --finish: do not wait for the runs that began before the rotation")
	flags.BoolVar(&wish.Withdraw, "withdraw", false, "for a CA that has leaked: replace it at once, which breaks the live runs")
	exclusive(cmd, "finish", "withdraw")
	return cmd
}

// keySource says where a master key comes from.
func keySource(source string) string {
	if vault.Source(source) == vault.FromTransit {
		return "from the transit engine"
	}
	return "from the " + source
}
