package config

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
)

// ConnectorFile is where the connector of this name is kept, beside the procura.yaml at path.
func ConnectorFile(path, name string) string {
	return filepath.Join(connectorFolder(path), name+".yaml")
}

func connectorFolder(path string) string { return filepath.Join(filepath.Dir(path), "connectors") }

// connectorFiles leaves out hidden files, which editors make.
func connectorFiles(path string) (files []string, err error) {
	entries, err := os.ReadDir(connectorFolder(path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if kind := strings.ToLower(filepath.Ext(entry.Name())); (kind == ".yaml" || kind == ".yml") && entry.Name()[0] != '.' {
			files = append(files, filepath.Join(connectorFolder(path), entry.Name()))
		}
	}
	return files, err
}

// ConnectorName is the name of the connector that a file holds.
func ConnectorName(file string) string {
	return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
}

// ParseConnector reads the text of one connector's file, as strictly as procura.yaml.
func ParseConnector(file string, text []byte) (d connector.Definition, err error) {
	if len(text) > maxSize {
		return d, fmt.Errorf("%s is larger than the limit of 16 MiB", file)
	}
	s := source{path: file, lines: map[string]int{}}
	root, err := s.parse(text)
	if root != nil {
		err = s.decode(root, reflect.ValueOf(&d).Elem(), nil)
	}
	return d, err
}

// loadConnectorFiles adds the connectors that have files of their own.
func (c *Config) loadConnectorFiles() error {
	files, err := connectorFiles(c.source.path)
	if err != nil {
		return fmt.Errorf("cannot read the connectors: %w", err)
	}
	if len(files) > 0 && c.Connectors == nil {
		c.Connectors = map[string]connector.Definition{}
	}
	c.connectorFiles = map[string]string{}
	for _, file := range files {
		name := ConnectorName(file)
		inline, twice := c.Connectors[name]
		if twice && (!inline.Adjusts() || inline.Disabled) {
			return fmt.Errorf("%s: the connector %s is also in procura.yaml or another file; keep one", file, name)
		}
		text, err := os.ReadFile(file)
		if err != nil {
			return fmt.Errorf("cannot read a connector: %w", err)
		}
		d, err := ParseConnector(file, text)
		if err != nil {
			return err
		}
		if twice {
			d.With = inline.With
		}
		c.Connectors[name], c.connectorFiles[name] = d, file
	}
	return nil
}

// stampOfConnectors changes with any of the connectors' files.
func stampOfConnectors(path string) uint64 {
	files, _ := connectorFiles(path) // Load reports the error
	if len(files) == 0 {
		return 0
	}
	sum := fnv.New64a()
	for _, file := range files {
		fmt.Fprintln(sum, file, StampOf(file))
	}
	return sum.Sum64()
}
