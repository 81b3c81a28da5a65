package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/adrg/xdg"

	"github.com/procura-broker/procura/internal/origin"
)

const maxSize = 16 << 20

// Load reads the file at path. A missing file gives the defaults.
func Load(path string) (*Config, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > maxSize {
		return nil, fmt.Errorf("%s is larger than the limit of 16 MiB", path)
	}
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read the configuration: %w; make it a file that this user can read", err)
	}
	// The defaults would lack every `never`, and use another database.
	if target, linkErr := os.Readlink(path); err != nil && linkErr == nil {
		return nil, fmt.Errorf("%s is a link to %s, which is missing; restore that file or remove the link", path, target)
	}
	if other := misnamed(path); err != nil && other != "" {
		return nil, fmt.Errorf("%s would not be read; rename it to %s", other, filepath.Base(path))
	}
	c, err := Parse(path, text)
	if err != nil {
		return c, err
	}
	return c, c.loadConnectorFiles()
}

// misnamed returns a file that was meant to be the one at path, if there is one.
func misnamed(path string) string {
	for _, other := range []string{strings.TrimSuffix(path, ".yaml") + ".yml", path + ".txt"} {
		if StampOf(other).size > 0 {
			return other
		}
	}
	return ""
}

// Parse reads the text of the file at path. Errors name the file and line, and never show a password.
func Parse(path string, text []byte) (*Config, error) {
	c := &Config{Approvals: Approvals{Hold: Duration(defaultHold)}, source: source{path: path, lines: map[string]int{}}}
	root, err := c.source.parse(text)
	if root != nil {
		err = c.source.decode(root, reflect.ValueOf(c).Elem(), nil)
	}
	if err != nil {
		return nil, err
	}
	c.declarations = c.source.declarations(root)
	if c.fillDefaults(); !c.Database.IsZero() {
		c.digest = digestOf(root)
	}
	return c, cmp.Or(c.checkListen(), c.checkDatabase(), c.checkMasterKey(), c.checkUpstreams(), c.loadNotifications(), c.loadTelemetry(), c.checkShares(), c.checkTransport(), c.checkSignIn(), c.loadRemote(), c.loadOAuthClients(), c.loadTrustedIssuers(), c.checkTokens(), c.checkResources())
}

func (c *Config) fillDefaults() {
	c.Listen.HTTP = cmp.Or(c.Listen.HTTP, defaultHTTP)
	c.Listen.Proxy = cmp.Or(c.Listen.Proxy, defaultProxy)
	c.Egress.CA = c.publicFile(c.Egress.CA)
	for host, u := range c.Upstreams {
		u.CA = c.publicFile(u.CA)
		c.Upstreams[host] = u
	}
}

// resolve makes a path absolute, from the file's folder and never from the working folder.
func (s source) resolve(path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		return filepath.Join(xdg.Home, rest)
	}
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(s.path), path)
}

func (c *Config) checkListen() error {
	for _, l := range []struct{ key, address, example string }{
		{"http", c.Listen.HTTP, defaultHTTP}, {"proxy", c.Listen.Proxy, defaultHTTP},
		{"replicas", c.Listen.Replicas, defaultHTTP}, {"metrics", c.Listen.Metrics, "127.0.0.1:7412"},
	} {
		_, port, _ := net.SplitHostPort(l.address)
		if _, err := strconv.ParseUint(port, 10, 16); err != nil && l.address != "" {
			return c.Blame(fmt.Errorf("%q is not an address; write host:port, such as %s", l.address, l.example), "listen", l.key)
		}
	}
	if c.Listen.HTTP == c.Listen.Proxy && !strings.HasSuffix(c.Listen.HTTP, ":0") {
		return c.Blame(fmt.Errorf("http and proxy are both %s; give each a port of its own", c.Listen.HTTP), "listen")
	}
	return nil
}

func (c *Config) checkDatabase() error {
	if url := c.Database.Reveal(); url != "" && !strings.HasPrefix(url, "postgres://") && !strings.HasPrefix(url, "postgresql://") {
		return c.Blame(errors.New("write a postgres:// URL, or leave the key out for SQLite"), "database")
	}
	return nil
}

func (c *Config) checkUpstreams() error {
	spellings := map[origin.Pattern]string{}
	for _, host := range slices.Sorted(maps.Keys(c.Upstreams)) {
		pattern, err := origin.ParsePattern(host)
		if err != nil {
			return c.Blame(err, "upstreams", host)
		}
		if other, twice := spellings[pattern]; twice {
			return c.Blame(fmt.Errorf("this is the same host as %q; keep one", other), "upstreams", host)
		}
		spellings[pattern] = host
		dial := c.Upstreams[host].Dial
		if address, err := origin.ParsePattern(dial); dial != "" && (err != nil || address.Subdomains) {
			return c.Blame(fmt.Errorf("%q is not an address; write host or host:port", dial), "upstreams", host, "dial")
		}
	}
	return nil
}
