package config

import (
	"errors"
	"strings"
)

// Audit holds the settings of the audit log.
type Audit struct {
	// Retention is how long records are kept. By default they are kept for ever.
	Retention Retention `yaml:"retention"`
}

// Retention is a Duration past which something is deleted.
type Retention Duration

// UnmarshalText takes no minutes, which whoever writes 6m does not mean.
func (r *Retention) UnmarshalText(text []byte) error {
	if strings.HasSuffix(strings.ToLower(strings.TrimSpace(string(text))), "m") {
		return errors.New("m stands for minutes, not months; write days, such as 180d")
	}
	return (*Duration)(r).UnmarshalText(text)
}
