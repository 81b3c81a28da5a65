package sources

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"
	"syscall"

	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/workspace/paths"
)

const maxSettings = 1 << 20

// Agent is one run's agent, whose tools cannot read the person's settings.
type Agent struct {
	// Home is the agent's own folder on the host.
	Home string
	// Environ is what it inherits, and Passed names the variables that it must get as they are.
	Environ, Passed []string
	// Publish makes a file that the agent can read but not change, and returns its path.
	Publish func(content []byte, suffix string) (string, error)
}

// quiet stops the calls that no download needs. Each would be refused, and leave a request for the person.
var quiet = map[string]string{"npm_config_audit": "false", "npm_config_update_notifier": "false", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}

// configVariables name files that rank below a project's settings, as the person's own do.
var configVariables = map[string]string{"npm": "npm_config_globalconfig", "pip": "PIP_CONFIG_FILE"}

var (
	sourceVariable = lazy.Regexp(`^(?i:npm_config_.*registry|GOPROXY|GOSUMDB|PIP_(EXTRA_)?INDEX_URL|PIP_FIND_LINKS|CARGO_REGISTRIES_.*_INDEX)$`)
	urlInList      = lazy.Regexp(`https?://[^\s,|]+`)
)

// Point returns the variables that set an agent's tools to the sources. A setup that is nil has none.
// The variables that come with an error are still of use.
func (s Setup) Point(a Agent) (map[string]string, error) {
	variables := maps.Clone(quiet)
	var failures []error
	for name, tool := range s {
		maps.Copy(variables, tool.Variables)
		if variable, ok := configVariables[name]; ok && tool.Config != "" {
			path, err := a.Publish([]byte(tool.Config), "."+name)
			variables[variable], failures = path, append(failures, err)
		}
	}
	for _, entry := range a.Environ {
		switch name, value, _ := strings.Cut(entry, "="); {
		case slices.Contains(a.Passed, name):
			delete(variables, name)
		case value != "" && sourceVariable().MatchString(name):
			variables[name] = urlInList().ReplaceAllStringFunc(value, cleanURL)
		}
	}
	var cargo string
	if tool := s["cargo"]; tool != nil {
		cargo = tool.Config
	}
	if err := writeCargoConfig(a.Home, cargo); err != nil {
		failures = append(failures, fmt.Errorf("cannot set the agent's cargo up: %w", err))
	}
	return variables, errors.Join(failures...)
}

func cleanURL(text string) string {
	u, err := url.Parse(text)
	if err != nil || misreadLogin(u) {
		return ""
	}
	clean, _ := withoutCredential(u)
	return clean
}

const (
	cargoConfigPath = ".cargo/config.toml"
	cargoHeading    = "# Procura keeps this file up to date for as long as it starts with this line.\n"
)

// writeCargoConfig uses the agent's home, since no variable replaces a source for cargo.
// The agent may be at work there now, so nothing is followed out of it or waited for.
func writeCargoConfig(home, config string) error {
	root, err := os.OpenRoot(home)
	if err != nil {
		return err
	}
	defer root.Close()
	var old []byte
	file, err := root.OpenFile(cargoConfigPath, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err == nil {
		old, err = paths.ReadAll(file, maxSettings)
		_ = file.Close()
	}
	missing := errors.Is(err, fs.ErrNotExist)
	switch {
	case missing && config == "", string(old) == cargoHeading+config:
		return nil
	case !missing && !bytes.HasPrefix(old, []byte(cargoHeading)): // it is the agent's own
		return nil
	case config == "":
		return root.Remove(cargoConfigPath)
	}
	if err := root.MkdirAll(".cargo", 0o700); err != nil {
		return err
	}
	temporary := cargoConfigPath + "." + rand.Text()
	if err := root.WriteFile(temporary, []byte(cargoHeading+config), 0o600); err != nil {
		return err
	}
	return root.Rename(temporary, cargoConfigPath)
}

// SystemFiles are where the tools keep settings for the whole machine, in folders that every agent can read.
var SystemFiles = []string{
	"/etc/npmrc", "/usr/etc/npmrc", "/usr/local/etc/npmrc", "/opt/homebrew/etc/npmrc",
	"/etc/pip.conf", "/etc/xdg/pip/pip.conf", "/usr/pip.conf", "/usr/local/pip.conf",
}

var npmLogin = lazy.Regexp(`(?im)(^|:)\s*(_auth|_authToken|_password|key)\s*=`)

// WithCredentials returns the real paths of the settings files that hold a credential.
func WithCredentials(files []string) (found []string) {
	for _, path := range files {
		text, _ := paths.Read(path, maxSettings)
		if npmLogin().Match(text) || slices.ContainsFunc(urlInList().FindAllString(string(text), -1), func(u string) bool { return cleanURL(u) != u }) {
			found = append(found, paths.Trace(path).Real)
		}
	}
	return found
}
