package login

import (
	"bytes"
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"time"

	"github.com/google/renameio/v2"

	"github.com/procura-broker/procura/internal/workspace/paths"
)

// store is the place that a login was read from.
type store interface {
	// rehearse fails if text could not be written, while that is still harmless.
	rehearse(text []byte) error
	write(text []byte) error
}

func (s Source) open() (store, []byte, error) {
	if s.Keychain != "" {
		account, err := user.Current()
		if err != nil {
			return nil, nil, err
		}
		item := keychain{program: "/usr/bin/security", service: s.Keychain, account: account.Username}
		if text, err := item.read(); !errors.Is(err, fs.ErrNotExist) {
			return item, text, err
		}
	}
	// The link of a dotfiles manager stays a link.
	path, err := filepath.EvalSymlinks(s.File)
	if err != nil {
		return nil, nil, err
	}
	text, err := file(path).read()
	return file(path), text, err
}

type file string

func (f file) read() ([]byte, error) { return paths.Read(string(f), 16<<20) }

func (f file) rehearse(text []byte) error {
	return f.stage(text, (*renameio.PendingFile).Cleanup)
}

func (f file) write(text []byte) error {
	return f.stage(text, (*renameio.PendingFile).CloseAtomicallyReplace)
}

func (f file) stage(text []byte, finish func(*renameio.PendingFile) error) error {
	pending, err := renameio.NewPendingFile(string(f), renameio.WithTempDir(filepath.Dir(string(f))), renameio.WithPermissions(0o600))
	if err != nil {
		return err
	}
	if _, err := pending.Write(text); err != nil {
		return errors.Join(err, pending.Cleanup())
	}
	return errors.Join(finish(pending), pending.Cleanup())
}

// keychain is an item in the macOS login keychain. It is reached through the program that made it, which alone needs no consent.
type keychain struct{ program, service, account string }

func (k keychain) read() ([]byte, error) {
	const notFound = 44
	output, err := k.run("", "find-generic-password", "-a", k.account, "-s", k.service, "-w")
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == notFound {
		return nil, fs.ErrNotExist
	}
	output = bytes.TrimSpace(output)
	// An item with any byte that is not printable ASCII is shown in hex.
	if decoded, notHex := hex.DecodeString(string(output)); notHex == nil {
		output = decoded
	}
	return output, err
}

func (k keychain) rehearse(text []byte) error {
	const longestLine, growth = 4096, 128
	if len(k.command(text))+growth > longestLine {
		return errors.New("the keychain item is too large to be rewritten without showing it on a command line")
	}
	return nil
}

func (k keychain) write(text []byte) error {
	if _, err := k.run(k.command(text), "-i"); err != nil {
		return err
	}
	// With -i, the exit status need not be that of the command.
	if stored, err := k.read(); err != nil || !bytes.Equal(stored, oneLine(text)) {
		return fmt.Errorf("the keychain item %q did not take the change", k.service)
	}
	return nil
}

func (k keychain) command(text []byte) string {
	return fmt.Sprintf("add-generic-password -U -a %q -s %q -X %x\n", k.account, k.service, oneLine(text))
}

func oneLine(text []byte) []byte {
	var line bytes.Buffer
	_ = json.Compact(&line, text) // written by an encoder
	return line.Bytes()
}

func (k keychain) run(input string, args ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, k.program, args...)
	cmd.Stdin, cmd.Dir, cmd.WaitDelay = strings.NewReader(input), "/", time.Second
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("the keychain item %q: %w", k.service, err)
	}
	return output, nil
}
