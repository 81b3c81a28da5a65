package config

import "github.com/procura-broker/procura/internal/secretstore"

// MasterKey says where the master key is kept, if not on the broker's machine.
type MasterKey struct {
	Transit *secretstore.Transit `yaml:"transit"`
}

func (c *Config) checkMasterKey() error {
	t := c.MasterKey.Transit
	if t == nil {
		return nil
	}
	for _, path := range []*string{&t.TokenFile, &t.SecretIDFile, &t.JWTFile} {
		*path = c.source.resolve(*path)
	}
	if err := t.Check(); err != nil {
		return c.Blame(err, "master_key", "transit")
	}
	return nil
}
