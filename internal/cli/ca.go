package cli

import (
	"context"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/google/renameio/v2"
	"github.com/spf13/cobra"

	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/config"
	"github.com/procura-broker/procura/internal/daemon"
	"github.com/procura-broker/procura/internal/origin"
)

func caCommand() *cobra.Command {
	return group("ca", "Get the certificates that runs trust", caFetchCommand())
}

type caFetch struct {
	server, caFile, out, files string
	onlyCA, plain              bool
	wait                       time.Duration
}

func caFetchCommand() *cobra.Command {
	var f caFetch
	cmd := &cobra.Command{
		Use: "fetch --server URL [flags]", Short: "Fetch a broker's CA with the public roots, as for a pod; this needs no sign-in", Args: takes(0, 0),
		Example: "  procura ca fetch --server https://procura.example.com --out /procura/ca-bundle.pem --wait 60s",
		RunE:    func(cmd *cobra.Command, _ []string) error { return f.run(cmd.Context()) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.server, "server", "", "the broker's `URL`")
	flags.StringVar(&f.caFile, "ca", "", "the PEM `FILE` of a private CA that signed the broker's certificate")
	flags.StringVar(&f.out, "out", "", "write this `FILE` in place of standard output")
	flags.StringVar(&f.files, "files", "", "write into this `FOLDER` all the files that procura env --files names")
	flags.BoolVar(&f.onlyCA, "only-ca", false, "leave out the public roots")
	flags.BoolVar(&f.plain, "plain-http", false, "allow an http:// URL beyond loopback; whoever is on the way can then swap the certificates")
	flags.DurationVar(&f.wait, "wait", 0, "go on trying for this long, as while the broker starts")
	exclusive(cmd, "out", "files")
	return cmd
}

func (f caFetch) run(ctx context.Context) error {
	u, err := config.ParseBrokerURL(f.server)
	if err != nil {
		return misuse("--server: %w", err)
	}
	if u.Scheme != "https" && !origin.IsLoopback(u.Hostname()) && !f.plain {
		return misuse("over plain HTTP anyone on the way could swap the certificates; use the broker's https:// URL, or add --plain-http")
	}
	var way daemon.Login
	if way.CA, err = readCA(f.caFile); err != nil {
		return misuse("%w", err)
	}
	if u.Path = "/ca-bundle.pem"; f.onlyCA {
		u.Path = "/ca.pem"
	}
	client := way.HTTPClient()
	pem, err := fetchCertificates(ctx, client, u.String())
	for end := time.Now().Add(f.wait); err != nil && time.Now().Before(end); pem, err = fetchCertificates(ctx, client, u.String()) {
		time.Sleep(time.Second / 2)
	}
	switch {
	case err != nil:
	case f.files != "":
		_, err = agentenv.WriteFiles(f.files, pem, nil)
	case f.out != "":
		err = renameio.WriteFile(f.out, pem, 0o644, renameio.WithStaticPermissions(0o644))
	default:
		_, err = os.Stdout.Write(pem)
	}
	return err
}

func fetchCertificates(ctx context.Context, client *http.Client, address string) ([]byte, error) {
	const limit = 8 << 20
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	reply, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()
	pem, err := io.ReadAll(http.MaxBytesReader(nil, reply.Body, limit))
	if err == nil && (reply.StatusCode != http.StatusOK || !x509.NewCertPool().AppendCertsFromPEM(pem)) {
		err = fmt.Errorf("%s answered %s, with no certificate; check the address", address, reply.Status)
	}
	return pem, err
}
