package terminal

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// Keyboard reads single keys. It never reads ahead, so what it drops is all that has been typed.
type Keyboard struct {
	fd          int
	usual, keys unix.Termios
}

// OpenKeyboard turns a terminal's echo and line editing off, until Close. Ctrl-C still interrupts.
func OpenKeyboard(terminal *os.File) (*Keyboard, error) {
	fd := int(terminal.Fd())
	usual, err := unix.IoctlGetTermios(fd, getTermios)
	if err != nil {
		return nil, err
	}
	k := &Keyboard{fd, *usual, *usual}
	k.keys.Lflag &^= unix.ICANON | unix.ECHO
	k.keys.Cc[unix.VMIN], k.keys.Cc[unix.VTIME] = 1, 0
	return k, k.set(k.keys)
}

func (k *Keyboard) set(modes unix.Termios) error {
	return unix.IoctlSetTermios(k.fd, setTermios, &modes)
}

// Close gives the terminal its modes back.
func (k *Keyboard) Close() error { return k.set(k.usual) }

// Typed returns all that has been typed, and waits up to patience for that to be something.
// More than one byte is a paste, a key such as an arrow, or typing that nobody was there to read.
func (k *Keyboard) Typed(patience time.Duration) (string, error) { return typedAt(k.fd, patience) }

// Drain drops what is typed until the keyboard has been still for a while.
func (k *Keyboard) Drain(ctx context.Context, still time.Duration) error {
	for ctx.Err() == nil {
		if typed, err := k.Typed(still); typed == "" {
			return err
		}
	}
	return ctx.Err()
}

// Line writes a prompt and reads a line, with the terminal's own echo and editing. Ctrl-D gives io.EOF.
func (k *Keyboard) Line(ctx context.Context, screen io.Writer, prompt string) (_ string, err error) {
	if err := k.set(k.usual); err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, k.set(k.keys)) }()
	if _, err := io.WriteString(screen, prompt); err != nil {
		return "", err
	}
	return ReadLine(ctx, k.fd)
}

// ReadLine reads a line from a terminal in its usual mode. Unlike a plain read it ends with ctx, and then takes nothing that is typed later.
func ReadLine(ctx context.Context, fd int) (line string, err error) {
	for err == nil && !strings.ContainsAny(line, "\r\n") {
		var typed string
		if typed, err = typedAt(fd, 100*time.Millisecond); err == nil {
			line, err = line+typed, ctx.Err()
		}
	}
	return strings.TrimSpace(line), err
}

func typedAt(fd int, patience time.Duration) (string, error) {
	if ready, err := awaitInput(fd, patience); !ready {
		return "", err
	}
	buffer := make([]byte, 4096)
	n, err := unix.Read(fd, buffer)
	if n <= 0 {
		return "", errors.Join(io.EOF, err)
	}
	return string(buffer[:n]), nil
}

// awaitInput reports whether a read would not wait. It selects, since poll does not work on every terminal of macOS.
func awaitInput(fd int, patience time.Duration) (bool, error) {
	for {
		var ready unix.FdSet
		ready.Set(fd)
		if n, err := unix.Select(fd+1, &ready, nil, nil, new(unix.NsecToTimeval(int64(patience)))); !errors.Is(err, unix.EINTR) {
			return n > 0, err
		}
	}
}
