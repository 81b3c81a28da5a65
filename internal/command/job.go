package command

import (
	"github.com/procura-broker/procura/internal/agentenv"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
)

// KeeperArgument tells the re-executed binary to be a command's launcher. The broker is not that itself:
// to make namespaces, a process must for a moment be open to the debuggers of its user.
const KeeperArgument = "--keep-command"

// The descriptors that a keeper inherits, after the command's three.
const (
	// JobFD brings one Job in gob. The keeper ends when it closes.
	JobFD = iota + 3
	// FailureFD takes the reason why the command did not start.
	FailureFD
	NetworkFD
)

// Job is all that a keeper is told.
type Job struct {
	State string
	// Home is a folder in State. With none, the command gets a temporary one.
	Home string
	// Dir may be empty. It and the widening's paths may start with ~/.
	Dir      string
	Widening policy.Sandbox
	Args     []string
	Env      map[string]string

	// These are the fields of Broker.
	Run, URL, Proxy string
	Handle          Handle
	Files           agentenv.Files

	Placeholders map[string]string
	// Listeners are the addresses of the broker's own, whose ports no widening may name.
	Listeners []string
}

// Broker is the command's way to the broker.
func (j Job) Broker() agentenv.Broker {
	return agentenv.Broker{Run: j.Run, URL: j.URL, ProxyAddress: j.Proxy, Handle: j.Handle.Value, Files: j.Files}
}

// Handle is a run's handle on its way down the pipe to a keeper. It still cannot be printed.
type Handle struct{ secret.Value }

// GobEncode reveals the handle.
func (h Handle) GobEncode() ([]byte, error) { return []byte(h.Reveal()), nil }

// GobDecode is the inverse of GobEncode.
func (h *Handle) GobDecode(text []byte) error { return h.UnmarshalText(text) }
