package config

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"go.yaml.in/yaml/v4"
)

// digestOf covers what a file means, however it is laid out, without the keys that describe one machine.
func digestOf(root *yaml.Node) []byte {
	var keys map[string]any
	_ = root.Decode(&keys) // it has been read once already
	for _, own := range []string{"listen", "database", "tls", "master_key", "telemetry"} {
		delete(keys, own)
	}
	hash := sha256.New()
	fmt.Fprintf(hash, "%#v", keys)
	return hash.Sum(nil)
}

// Digest is the same for replicas whose procura.yaml and connector files agree. It may depend on a password.
func (c *Config) Digest() string {
	hash := sha256.New()
	hash.Write(c.digest)
	_ = json.NewEncoder(hash).Encode(c.Connectors) // the policy's digest has encoded these too
	return fmt.Sprintf("%x", hash.Sum(nil))
}
