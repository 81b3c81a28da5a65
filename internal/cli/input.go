package cli

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/secret"
)

// readSecret asks at a terminal, and else reads what is piped.
func readSecret(what string) (secret.Value, error) {
	stdin := int(os.Stdin.Fd())
	if !term.IsTerminal(stdin) {
		piped, err := readInput("-", 1<<20)
		return secret.New(charset.Decode(string(piped))), err
	}
	fmt.Fprintf(os.Stderr, "%s (not shown): ", what)
	defer fmt.Fprintln(os.Stderr)
	typed, err := term.ReadPassword(stdin)
	return secret.New(string(typed)), err
}

// openInput opens a file, or with - standard input.
func openInput(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(os.Stdin), nil
	}
	return os.Open(name)
}

// readInput reads up to limit bytes of what openInput opens.
func readInput(name string, limit int64) ([]byte, error) {
	in, err := openInput(name)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	return io.ReadAll(io.LimitReader(in, limit))
}
