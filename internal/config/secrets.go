package config

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/secret"
)

// loadSecret fills the value of the key that keys lead to from the file of its twin, key_file. It then checks the value, if there is one and a check.
func (c *Config) loadSecret(value *secret.Value, file string, check func(string) error, keys ...string) (err error) {
	switch key := &keys[len(keys)-1]; {
	case file != "" && !value.IsZero():
		err = fmt.Errorf("give %s or %[1]s_file, not both", *key)
	case file != "":
		*key += "_file"
		*value, err = readSecret(c.secretFile(file))
	}
	if err == nil && check != nil && !value.IsZero() {
		err = check(value.Reveal())
	}
	if err != nil {
		return c.Blame(err, keys...)
	}
	return nil
}

// readSecret leaves the path out of its errors, since the secret itself may have been put in its place.
func readSecret(path string) (secret.Value, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > 16<<10) {
		return secret.Value{}, errors.New("this is not a plain file of at most 16 KiB")
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return secret.Value{}, fmt.Errorf("cannot read this file: %w", errors.Unwrap(err))
	}
	value := secret.New(strings.TrimSpace(charset.Decode(string(content))))
	if value.IsZero() {
		return value, errors.New("this file is empty")
	}
	return value, nil
}

func checkToken(token string) error {
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return errors.New("write the token alone, on one line, as UTF-8")
	}
	return nil
}
