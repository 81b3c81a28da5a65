// Package browser shows pages in the person's browser.
package browser

import (
	"context"
	"errors"
	"fmt"
	"html"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/procura-broker/procura/internal/launch"
	"github.com/procura-broker/procura/internal/secret"
)

var errNone = errors.New("no browser can be opened from here")

// opener returns the command that takes a URL, if this session has a screen.
func opener() []string {
	chosen, _, _ := strings.Cut(os.Getenv("BROWSER"), ":")
	switch {
	case strings.TrimSpace(chosen) != "":
		return strings.Fields(strings.ReplaceAll(chosen, "%s", ""))
	case runtime.GOOS == "darwin" && os.Getenv("SSH_CONNECTION") == "":
		return []string{"/usr/bin/open"}
	case inWSL():
		return []string{windowsOpener}
	case os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "":
		return []string{"xdg-open"}
	}
	return nil
}

// Available reports whether this session has a browser to open.
func Available() bool { return len(opener()) > 0 }

const windowsOpener = "explorer.exe"

func inWSL() bool { return os.Getenv("WSL_DISTRO_NAME") != "" }

// Open shows a URL that holds no secret: other users of the machine can read a command line.
func Open(target string) error {
	words := opener()
	if len(words) == 0 {
		return errNone
	}
	cmd, err := command(context.Background(), words[0], append(words[1:], target)...)
	if err != nil {
		return errNone
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // a browser that this starts outlives the terminal
	if err := cmd.Start(); err != nil {
		return errNone
	}
	return cmd.Process.Release()
}

// command refuses a program that PATH finds where an agent may have left it.
func command(ctx context.Context, program string, args ...string) (*exec.Cmd, error) {
	cmd := exec.CommandContext(ctx, program, args...)
	if cmd.Dir = "/"; !filepath.IsAbs(program) && launch.MayBePlanted(cmd.Path) {
		return nil, fmt.Errorf("%s is in the project", cmd.Path)
	}
	return cmd, cmd.Err
}

func output(program string, args ...string) string {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	cmd, err := command(ctx, program, args...)
	if err != nil {
		return ""
	}
	text, _ := cmd.Output() // no answer is as good as a failure
	return strings.TrimSpace(string(text))
}

// OpenSecret shows a URL by way of a file that only this user can read, in a private folder.
// The caller removes the file once the browser has read it, and also after an error.
func OpenSecret(target secret.Value, folder string) (remove func(), err error) {
	words := opener()
	if len(words) == 0 {
		return func() {}, errNone
	}
	file, err := os.CreateTemp(readableFolder(words[0], folder), "procura-sign-in-*.html")
	if err != nil {
		return func() {}, err
	}
	remove = func() { _ = os.Remove(file.Name()) }
	_, err = fmt.Fprintf(file, `<!doctype html><title>Procura</title><meta http-equiv="refresh" content="0; url=%s">`, html.EscapeString(target.Reveal()))
	if err := errors.Join(err, file.Close()); err != nil {
		return remove, err
	}
	if words[0] != windowsOpener {
		return remove, Open((&url.URL{Scheme: "file", Path: file.Name()}).String())
	}
	if path := output("wslpath", "-w", file.Name()); path != "" {
		return remove, Open(path)
	}
	return remove, errNone
}

// readableFolder is a snap's own folder if the browser is one, since a snap reads neither hidden folders nor /tmp.
func readableFolder(opener, preferred string) string {
	name := filepath.Base(opener)
	if name == "xdg-open" {
		// A snap's desktop file is called SNAP_APP.desktop.
		name, _, _ = strings.Cut(output("xdg-mime", "query", "default", "text/html"), "_")
	}
	home, _ := os.UserHomeDir()
	own := filepath.Join(home, "snap", name, "common")
	if info, err := os.Stat(own); err == nil && info.IsDir() && name != "" {
		return own
	}
	return preferred
}
