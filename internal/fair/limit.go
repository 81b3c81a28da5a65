package fair

import "fmt"

// Limit is something that one party can have only so much of.
type Limit int

// The limits. Those from Refusals on are rates, for a minute.
const (
	Connections Limit = iota
	Calls
	Streams
	ParsedMiB
	PeerConnections
	PeerStreams
	Refusals
	Certificates
	Starts
	Sightings
	PeerRefusals
	// Count is how many there are.
	Count
)

// Limits has a figure for each limit. Zero stands for its default.
type Limits [Count]int64

var limits = [Count]struct {
	key      string
	standard int64
	phrase   string
}{
	Connections:     {"run.connections", 2048, "A run may have %d connections open"},
	Calls:           {"run.calls", 2048, "A run may have %d calls open"},
	Streams:         {"run.streams", 512, "A run may have %d calls open over HTTP/2"},
	ParsedMiB:       {"run.parsed_mib", 256, "A run's open calls may have %d MiB of bodies that must be parsed or decoded"},
	Refusals:        {"run.refusals_per_minute", 1200, "A run may be refused %d times a minute"},
	Certificates:    {"run.certificates_per_minute", 300, "A run may connect to %d new hosts a minute"},
	Starts:          {"run.starts_per_minute", 120, "A run, a CI job or a member may start %d runs a minute"},
	Sightings:       {"run.sightings_per_minute", 1200, "A run's sandboxes may have %d lookups and packets a minute listed one by one"},
	PeerConnections: {"peer.connections", 1024, "An address may have %d connections open that belong to no run"},
	PeerStreams:     {"peer.streams", 1024, "An address may have %d requests open over HTTP/2 that belong to no run"},
	PeerRefusals:    {"peer.refusals_per_minute", 300, "An address may be refused %d times a minute"},
}

// String is the limit's key in procura.yaml, below `limits`.
func (l Limit) String() string { return limits[l].key }

// Exceeded is the error for going past a limit.
type Exceeded struct {
	Limit  Limit
	Figure int64
}

func (e *Exceeded) Error() string {
	return fmt.Sprintf(limits[e.Limit].phrase+", and this passes that limit (limits.%s in procura.yaml).", e.Figure, e.Limit)
}
