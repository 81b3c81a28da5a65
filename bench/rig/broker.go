package rig

import (
	"context"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/procura-broker/procura/internal/home"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/vault"
)

// Broker is a broker in a state folder of its own. The first command starts it.
type Broker struct {
	State    home.Dir
	Database Database
	Key      secret.Value // the master key
	binary   string
	// Run has the variables of the agent's run, after StartRun.
	Run map[string]string
}

func newBroker(ctx context.Context, dir string) (*Broker, error) {
	database, err := postgres.Create(ctx)
	if err != nil {
		return nil, err
	}
	b := &Broker{State: home.Dir(dir), Database: database, Key: vault.NewKey(), binary: *binary}
	if b.binary == "" {
		b.binary = filepath.Join(dir, "procura")
		if out, err := exec.CommandContext(ctx, "go", "build", "-o", b.binary, "github.com/procura-broker/procura/cmd/procura").CombinedOutput(); err != nil {
			return nil, fmt.Errorf("%w: %s", err, out)
		}
	}
	return b, nil
}

// Configure writes procura.yaml, and beside it any certificate as upstream.pem.
func (b *Broker) Configure(config []byte, upstream *x509.Certificate) error {
	if upstream != nil {
		certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: upstream.Raw})
		if err := os.WriteFile(filepath.Join(string(b.State), "upstream.pem"), certificate, 0o600); err != nil {
			return err
		}
	}
	path := b.State.Config()
	return errors.Join(os.WriteFile(path+".new", append([]byte(b.Database.Setting()), config...), 0o600), os.Rename(path+".new", path))
}

// Procura runs a command and returns its output.
func (b *Broker) Procura(ctx context.Context, stdin string, args ...string) ([]byte, error) {
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, b.binary, args...)
	cmd.Env = []string{"HOME=" + string(b.State), "PROCURA_HOME=" + string(b.State), vault.KeyVariable + "=" + b.Key.Reveal()}
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), &complaints
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("procura %s: %w: %s", args[0], err, &complaints)
	}
	return out, err
}

// StartRun starts a run of the agent called bench.
func (b *Broker) StartRun(ctx context.Context) error {
	variables, err := b.Procura(ctx, "", "env", "--agent", "bench", "--format", "json")
	if err != nil {
		return err
	}
	return json.Unmarshal(variables, &b.Run)
}

func (b *Broker) stop() { _, _ = b.Procura(context.Background(), "", "stop") }
