package config

import (
	"maps"
	"slices"

	"github.com/procura-broker/procura/internal/secretstore"
)

// Files lists what the configuration is read from and the files that it names. No agent may change them.
func (c *Config) Files() []secretstore.Local {
	files := []secretstore.Local{{Path: c.source.path, Secret: true}, {Path: connectorFolder(c.source.path)}}
	for _, path := range slices.Sorted(maps.Values(c.connectorFiles)) {
		files = append(files, secretstore.Local{Path: path})
	}
	return append(files, c.named...)
}

// publicFile resolves the path of a file by which the broker trusts someone, such as a CA.
func (c *Config) publicFile(path string) string { return c.name(path, false) }

// secretFile resolves the path of a file that no agent may read.
func (c *Config) secretFile(path string) string { return c.name(path, true) }

func (c *Config) name(path string, secret bool) string {
	if path = c.source.resolve(path); path != "" {
		c.named = append(c.named, secretstore.Local{Path: path, Secret: secret})
	}
	return path
}
