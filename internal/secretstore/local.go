package secretstore

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/secret"
)

const commandTimeout = 20 * time.Second

func readFile(path string) (secret.Value, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // opening a pipe would wait
	if err != nil {
		return secret.Value{}, err
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return secret.Value{}, fmt.Errorf("%s is not a regular file", path)
	}
	var content bounded
	_, err = io.Copy(&content, file)
	return secret.New(charset.Decode(content.text.String())), err
}

// runCommand drops what the program writes to standard error, which may quote a secret.
func runCommand(ctx context.Context, words []string) (secret.Value, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, commandTimeout, fmt.Errorf("it took longer than %s", commandTimeout))
	defer cancel()
	output := bounded{overflow: cancel}
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.WaitDelay = "/", environment(words[0]), &output, time.Second
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	switch err := cmd.Run(); {
	case output.tooLong:
		return secret.Value{}, errTooLong
	case err != nil && ctx.Err() != nil:
		return secret.Value{}, context.Cause(ctx)
	case err != nil && !errors.Is(err, exec.ErrWaitDelay): // a program may leave its daemon running
		return secret.Value{}, fmt.Errorf("%s: %w", filepath.Base(words[0]), err)
	}
	return secret.New(output.text.String()), nil
}

// searchPath leaves out the broker's own PATH, which may lead into a project.
func searchPath(program string) []string {
	return []string{"/usr/local/bin", "/usr/bin", "/bin", "/opt/homebrew/bin", filepath.Dir(program)}
}

// environment keeps only what secret managers read: not the broker's keys, nor what would load code.
func environment(program string) []string {
	kept := []string{
		"HOME=", "USER=", "LOGNAME=", "LANG=", "XDG_", "DBUS_SESSION_BUS_ADDRESS=", "HTTPS_PROXY=", "https_proxy=", "NO_PROXY=", "no_proxy=",
		"OP_", "BW_", "BWS_", "VAULT_", "BAO_", "AWS_", "AZURE_", "CLOUDSDK_CORE_", "GOOGLE_APPLICATION_CREDENTIALS=", "DOPPLER_", "INFISICAL_",
	}
	environ := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return !slices.ContainsFunc(kept, func(start string) bool { return strings.HasPrefix(entry, start) })
	})
	return append(environ, "PATH="+strings.Join(searchPath(program), ":"))
}

// bounded takes up to maxSecret bytes.
type bounded struct {
	text     bytes.Buffer
	tooLong  bool
	overflow func()
}

func (b *bounded) Write(p []byte) (int, error) {
	if b.tooLong = b.text.Len()+len(p) > maxSecret; !b.tooLong {
		return b.text.Write(p)
	}
	if b.overflow != nil {
		b.overflow()
	}
	return 0, errTooLong
}
