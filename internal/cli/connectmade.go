package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/mint"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/secretstore"
)

// madeOptions describe a credential that is minted, or kept in a store outside.
type madeOptions struct {
	app            mint.GitHubApp
	account        mint.ServiceAccount
	client         mint.ClientCredentials
	aws            mint.AWS
	serviceAccount bool
	keyFile        string

	vault       secretstore.Vault
	file        string
	fromCommand bool
	command     []string
	cache       time.Duration
}

func (o *madeOptions) flags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&o.app.ID, "github-app", "", "mint installation tokens as the GitHub App with this `ID`")
	flags.StringVar(&o.app.Installation, "installation", "", "with --github-app, use only the installation on this `ACCOUNT`")
	flags.BoolVar(&o.serviceAccount, "service-account", false, "mint tokens as a Google service account")
	flags.StringVar(&o.account.Subject, "subject", "", "with --service-account, act as this `EMAIL` by domain-wide delegation")
	flags.StringVar(&o.client.ID, "client-credentials", "", "mint tokens as the OAuth client with this `ID`")
	flags.StringVar(&o.client.TokenURL, "token-url", "", "with --client-credentials, the `URL` of the token endpoint")
	flags.StringToStringVar(&o.client.Params, "token-param", nil, "with --client-credentials, a further field such as `audience=VALUE`")
	flags.StringVar(&o.client.ClientAuth, "client-auth", "", "with --client-credentials, where the secret goes: basic (the default) or body")
	flags.StringVar(&o.aws.Role, "role", "", "for aws, assume the role with this `ARN` once for each run")
	flags.StringVar(&o.aws.ExternalID, "external-id", "", "with --role, the external `ID` that its trust policy asks for")
	flags.StringVar(&o.aws.Region, "region", "", "for aws, the agents' default `REGION`, and that of STS")
	flags.StringVar(&o.keyFile, "key-file", "", "read the key or secret once from this `FILE` in place of standard input, and seal it")

	flags.StringVar(&o.file, "from-file", "", "have the broker read the secret from this `FILE` as it needs it (admins only)")
	flags.BoolVar(&o.fromCommand, "from-command", false, "have the broker get the secret from the command after -- as it needs it (admins only)")
	flags.StringVar(&o.vault.Path, "from-vault", "", "have the broker read the secret from Vault or OpenBao, at `MOUNT/PATH#FIELD`")
	flags.StringVar(&o.vault.Address, "vault-addr", "", "the `URL` of Vault (default $VAULT_ADDR or $BAO_ADDR)")
	flags.StringVar(&o.vault.Namespace, "vault-namespace", "", "the `NAMESPACE` in Vault (default $VAULT_NAMESPACE or $BAO_NAMESPACE)")
	flags.StringVar(&o.vault.RoleID, "vault-approle", "", "log in with this `ROLE_ID` and a secret ID, in place of a token")
	flags.StringVar(&o.vault.KubernetesRole, "vault-kubernetes", "", "log in as this `ROLE` with the broker's pod's token (admins only)")
	flags.StringVar(&o.vault.TokenFile, "vault-jwt-file", "", "with --vault-kubernetes, the `FILE` of that token, if not the usual one")
	flags.StringVar(&o.vault.AuthMount, "vault-auth-mount", "", "the `PATH` of the login method, if not approle or kubernetes")
	flags.DurationVar(&o.cache, "cache", 0, "how long a secret from a store is used before it is read again (default 1m)")
	for _, app := range []string{"register", "client-id"} {
		exclusive(cmd, "github-app", "service-account", "client-credentials", "role", "login", app)
		exclusive(cmd, "from-file", "from-command", "from-vault", "login", app)
	}
	exclusive(cmd, "from-file", "from-command", "vault-kubernetes", "key-file", "token-stdin")
}

// takeCommand keeps the words after --, and returns those before.
func (o *madeOptions) takeCommand(cmd *cobra.Command, args []string) []string {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 && o.fromCommand {
		o.command = args[dash:]
		return args[:dash]
	}
	return args
}

// recipe is nil if no flag asks for one.
func (o madeOptions) recipe(name string, scopes []string) (*mint.Recipe, error) {
	store, err := o.store()
	r := mint.Recipe{Store: store}
	o.account.Scopes, o.client.Scopes = scopes, scopes
	switch {
	case err != nil:
		return nil, err
	case o.app.ID == "" && o.app.Installation != "":
		return nil, errors.New("--installation needs --github-app")
	case !o.serviceAccount && o.account.Subject != "":
		return nil, errors.New("--subject needs --service-account")
	case o.client.ID == "" && (o.client.TokenURL+o.client.ClientAuth != "" || o.client.Params != nil):
		return nil, errors.New("--token-url, --token-param and --client-auth need --client-credentials")
	case o.app.ID != "":
		r.GitHubApp = &o.app
	case o.serviceAccount:
		r.Google = &o.account
	case o.client.ID != "":
		r.Client = &o.client
	}
	if name == connector.AWS || o.aws != (mint.AWS{}) {
		r.AWS = &o.aws
	}
	if r != (mint.Recipe{}) {
		return &r, nil
	}
	if o.keyFile != "" {
		return nil, errors.New("--key-file is for a credential that is minted; pipe a token to --token-stdin, or have it read as needed with --from-file")
	}
	return nil, nil
}

func (o madeOptions) store() (_ *secretstore.Reference, err error) {
	r := &secretstore.Reference{CacheSeconds: int((o.cache + time.Second - 1) / time.Second)}
	switch {
	case o.vault.Path != "":
		o.vault.Path, o.vault.Field, _ = strings.Cut(strings.TrimPrefix(o.vault.Path, "/"), "#")
		o.vault.Address, r.Vault = cmp.Or(o.vault.Address, os.Getenv("VAULT_ADDR"), os.Getenv("BAO_ADDR")), &o.vault
		o.vault.Namespace = cmp.Or(o.vault.Namespace, os.Getenv("VAULT_NAMESPACE"), os.Getenv("BAO_NAMESPACE"))
	case o.vault != (secretstore.Vault{}):
		return nil, errors.New("the --vault flags need --from-vault")
	case o.file != "":
		r.File, err = filepath.Abs(o.file)
	case o.fromCommand && len(o.command) == 0:
		return nil, errors.New("give the command last, as in `--from-command -- op read op://work/github/token`")
	case o.fromCommand:
		if r.Command = o.command; !filepath.IsAbs(r.Command[0]) {
			r.Command[0], err = exec.LookPath(r.Command[0])
		}
	case o.cache != 0:
		return nil, errors.New("--cache needs --from-vault, --from-file or --from-command")
	default:
		return nil, nil
	}
	return r, cmp.Or(err, r.Check())
}

// given reads the key, or the login to its store.
func (o madeOptions) given(r *mint.Recipe) (secret.Value, error) {
	switch vault := r.Store != nil && r.Store.Vault != nil; {
	case r.Store != nil && (!vault || o.vault.KubernetesRole != ""):
		return secret.Value{}, nil
	case o.keyFile != "":
		text, err := readInput(o.keyFile, 1<<17)
		return secret.New(charset.Decode(string(text))), err
	case vault && o.vault.RoleID != "":
		return readSecret("Secret ID")
	case vault:
		return readSecret("Token for Vault")
	case r.Client == nil && term.IsTerminal(int(os.Stdin.Fd())):
		return secret.Value{}, misuse("name the key with --key-file, or pipe it to this command")
	}
	return readSecret("Client secret")
}

func (o madeOptions) connect(ctx context.Context, client *api.Client, request api.Connect) (err error) {
	if err := launch.CheckLocals(request.Recipe.Locals(request.Connector)); err != nil {
		return err
	}
	if request.Token.Value, err = o.given(request.Recipe); err != nil {
		return err
	}
	connection, err := api.AddConnection.One(ctx, client, request)
	if err != nil {
		return err
	}
	printLine("Connected %s (%s).", request.Connector, connection.Source)
	if connection.Variable != "" {
		printLine("Agents get a placeholder in %s.", connection.Variable)
	}
	if o.keyFile != "" {
		printLine("The key is sealed. Delete %s, or keep it where no agent can read it.", o.keyFile)
	}
	if request.Recipe.AWS != nil {
		printLine("A bucket that is not named with --set buckets=NAME,NAME needs a grant of its own.")
	}
	return nil
}
