package cli

import (
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/browser"
	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/origin"
)

const localFlag = "local"

// teamLogin returns the login that a command goes by, or daemon.ErrNoLogin.
func teamLogin(cmd *cobra.Command) (daemon.Login, error) {
	if local, _ := cmd.Flags().GetBool(localFlag); local {
		return daemon.Login{}, daemon.ErrNoLogin
	}
	dir, err := home.Find()
	if err != nil {
		return daemon.Login{}, err
	}
	return daemon.ReadLogin(dir)
}

// connectAsPerson reaches the broker of `procura login` if there is one, and says so.
func connectAsPerson(cmd *cobra.Command) (daemon.Link, error) {
	login, err := teamLogin(cmd)
	if errors.Is(err, daemon.ErrNoLogin) {
		return connect(cmd.Context())
	}
	if err != nil {
		return daemon.Link{}, err
	}
	link, err := login.Connect(cmd.Context())
	if err == nil {
		say("using %s as %s", login.URL, login.Person)
	}
	return link, err
}

var errLoginInsideRun = errors.New("logging in and out is for a person, and this command comes from inside a run; use another terminal")

func loginCommand() *cobra.Command {
	var caFile string
	cmd := &cobra.Command{
		Use:     "login [URL]",
		Short:   "Log in to your team's broker, which the other commands then use; serve, stop, demo and run without --server stay local",
		Example: "  procura login https://procura.example.com",
		Args:    takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if daemon.InsideRun() {
				return errLoginInsideRun
			}
			dir, err := home.Find()
			if err != nil {
				return err
			}
			previous, _ := daemon.ReadLogin(dir) // a damaged one is replaced
			login, err := nextLogin(previous, args, caFile)
			if err != nil {
				return misuse("%w", err)
			}
			return logIn(cmd.Context(), dir, previous, login)
		},
	}
	cmd.Flags().StringVar(&caFile, "ca", "", "the PEM `FILE` of a private CA that signed the broker's certificate")
	return cmd
}

func nextLogin(previous daemon.Login, args []string, caFile string) (login daemon.Login, err error) {
	if args = append(args, previous.URL); args[0] == "" {
		return login, errors.New("name your team's broker, as in `procura login https://procura.example.com`")
	}
	u, err := config.ParseBrokerURL(args[0])
	if err != nil {
		return login, err
	}
	if u.Scheme != "https" && !origin.IsLoopback(u.Hostname()) {
		return login, errors.New("your token would cross the network unencrypted; use the broker's https:// URL")
	}
	if login.URL = u.String(); login.URL == previous.URL {
		login.CA = previous.CA
	}
	given, err := readCA(caFile)
	login.CA = cmp.Or(given, login.CA)
	return login, err
}

func readCA(caFile string) (string, error) {
	if caFile == "" {
		return "", nil
	}
	pem, err := os.ReadFile(caFile)
	if pem = charset.Decode(pem); err == nil && !x509.NewCertPool().AppendCertsFromPEM(pem) {
		err = fmt.Errorf("%s holds no PEM certificate", caFile)
	}
	return string(pem), err
}

func logIn(ctx context.Context, dir home.Dir, previous, login daemon.Login) error {
	err := login.Begin(ctx, func(page, code string) {
		printLine("Open %s in a browser, on any machine, and type this code: %s", page, code)
		_ = browser.Open(page) // over SSH there is none
	})
	if err == nil {
		err = login.Save(dir)
	}
	if err != nil {
		return err
	}
	if previous.URL != "" {
		warnOfLogin(previous.End(ctx))
	}
	printLine("Logged in to %s as %s.", login.URL, login.Person)
	return nil
}

func warnOfLogin(err error) {
	if err != nil {
		say("the old login stays valid at its broker until it expires: %v", err)
	}
}

func logoutCommand() *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use: "logout", Short: "End the login at your team's broker, and use this machine's again", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if daemon.InsideRun() {
				return errLoginInsideRun
			}
			dir, err := home.Find()
			if err != nil {
				return err
			}
			login, err := daemon.ReadLogin(dir)
			if errors.Is(err, daemon.ErrNoLogin) {
				printLine("You are not logged in.")
				return nil
			}
			if err != nil {
				return err
			}
			if err = login.End(cmd.Context()); err != nil && !force {
				return fmt.Errorf("you are still logged in: %w; repeat this, or add --force to forget the login without ending it", err)
			}
			warnOfLogin(err)
			if err := daemon.ForgetLogin(dir); err != nil {
				return err
			}
			printLine("Logged out of %s.", login.URL)
			return nil
		},
	}
	cmd.Flags().BoolVar(&force, "force", false, "forget the login even if its broker cannot end it; it then stays valid until it expires")
	return cmd
}
