package config

import (
	"errors"
	"strings"

	"github.com/procura-broker/procura/internal/fair"
)

const maxFigure = 1_000_000_000

// Shares bounds what one party may use of a broker. A key that is left out has its default.
type Shares struct {
	Run  RunShare  `yaml:"run"`
	Peer PeerShare `yaml:"peer"`
}

// RunShare holds for a run with all that it delegated, and for all tokens of one agent and user.
type RunShare struct {
	Connections  *int64 `yaml:"connections"`
	Calls        *int64 `yaml:"calls"`
	Streams      *int64 `yaml:"streams"`
	ParsedMiB    *int64 `yaml:"parsed_mib"`
	Refusals     *int64 `yaml:"refusals_per_minute"`
	Certificates *int64 `yaml:"certificates_per_minute"`
	Starts       *int64 `yaml:"starts_per_minute"`
	Sightings    *int64 `yaml:"sightings_per_minute"`
}

// PeerShare holds for what comes from one address and belongs to no run.
type PeerShare struct {
	Connections *int64 `yaml:"connections"`
	Streams     *int64 `yaml:"streams"`
	Refusals    *int64 `yaml:"refusals_per_minute"`
}

func (s Shares) written() [fair.Count]*int64 {
	return [...]*int64{
		fair.Connections: s.Run.Connections, fair.Calls: s.Run.Calls, fair.Streams: s.Run.Streams, fair.ParsedMiB: s.Run.ParsedMiB,
		fair.Refusals: s.Run.Refusals, fair.Certificates: s.Run.Certificates, fair.Starts: s.Run.Starts, fair.Sightings: s.Run.Sightings,
		fair.PeerConnections: s.Peer.Connections, fair.PeerStreams: s.Peer.Streams, fair.PeerRefusals: s.Peer.Refusals,
	}
}

// Figures returns the limits that are set.
func (s Shares) Figures() (figures fair.Limits) {
	for limit, figure := range s.written() {
		if figure != nil {
			figures[limit] = *figure
		}
	}
	return figures
}

func (c *Config) checkShares() error {
	for limit, figure := range c.Limits.written() {
		if figure != nil && (*figure < 1 || *figure > maxFigure) {
			party, key, _ := strings.Cut(fair.Limit(limit).String(), ".")
			return c.Blame(errors.New("write a whole number from 1 to 1000000000, or leave the key out for its default"), "limits", party, key)
		}
	}
	return nil
}
