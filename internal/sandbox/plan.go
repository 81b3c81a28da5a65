// Package sandbox confines a process, so that its only way out is the broker.
package sandbox

import (
	"errors"
	"maps"
	"runtime"
	"slices"
	"strings"
)

// Rules say what an agent sees of the host's files, beyond the system, which is always there and read-only.
// Every path is absolute and free of symlinks, except in its last part where noted. Where paths
// nest, the rule for the deeper one wins; on one path, the rule that comes later here wins.
type Rules struct {
	// Readable and Writable are shown at their own place.
	Readable []string
	Writable []string
	// Pinned folders stay as writable as they were, but cannot be renamed or removed.
	Pinned []string
	// Protected paths are read-only, and cannot be renamed or removed. The last part may be a symlink.
	Protected []string
	// Scratch paths are private copies, and the real one is never written. A folder can be changed freely.
	// A file can be changed only the way git does it: by renaming a new one to where its symlink leads.
	Scratch []string
	// Seeds hold the first content of each Scratch file.
	Seeds map[string][]byte
	// Replaced files read as the given content, and cannot be changed or removed. The last part may be a symlink.
	Replaced map[string][]byte
	// Hidden paths are empty and read-only.
	Hidden []string
	// Links are symlinks to make, by path, so that the host's other spellings of a shown path work.
	Links map[string]string
}

// HasScratch is false where an agent reads the real file in place of a Scratch copy.
const HasScratch = runtime.GOOS == "linux"

// Add joins other to r.
func (r *Rules) Add(other Rules) {
	r.Readable = append(r.Readable, other.Readable...)
	r.Writable = append(r.Writable, other.Writable...)
	r.Pinned = append(r.Pinned, other.Pinned...)
	r.Protected = append(r.Protected, other.Protected...)
	r.Scratch = append(r.Scratch, other.Scratch...)
	r.Hidden = append(r.Hidden, other.Hidden...)
	r.Seeds = joined(r.Seeds, other.Seeds)
	r.Replaced = joined(r.Replaced, other.Replaced)
	r.Links = joined(r.Links, other.Links)
}

// Shows reports whether the agent sees path because of r.
func (r Rules) Shows(path string) bool {
	holds := func(dir string) bool { return within(path, dir) }
	return (slices.ContainsFunc(r.Readable, holds) || slices.ContainsFunc(r.Writable, holds)) && !slices.ContainsFunc(r.Hidden, holds)
}

func within(path, dir string) bool {
	return strings.HasPrefix(path+"/", strings.TrimSuffix(dir, "/")+"/")
}

func joined[V any](into, from map[string]V) map[string]V {
	if into == nil {
		return maps.Clone(from)
	}
	maps.Copy(into, from)
	return into
}

// Plan is one confined process.
type Plan struct {
	Rules
	// Program is the path of the executable, and Args its whole argument list.
	Program string
	Args    []string
	Env     []string
	Dir     string
	// PersonHome is hidden. AgentHome is the folder of the host that the agent has in its place.
	PersonHome string
	AgentHome  string
	// State is Procura's state folder. The agent can read nothing in it but AgentHome and Public.
	State  string
	Public string
	// Bundle is the file in Public that stands in for the system's CA bundle.
	Bundle string
	// Placeholders, by variable, and the Shown values serve to mask a .env file that is saved anew during the run.
	Placeholders map[string]string
	Shown        []string
	// Frozen are the Replaced files that are no .env files, and so keep their first content.
	Frozen []string
	// BrokerPorts are those of the broker's two listeners on loopback. The others are granted.
	BrokerPorts []uint16
	HostPorts   []uint16
	Publish     []uint16
}

// Result is how a confined process ended.
type Result struct {
	// Status is its exit status, as a shell would give it.
	Status int
	// Scratch holds the last content of each Scratch file.
	Scratch map[string][]byte
	// Uncovered are the paths that were replaced from outside, which takes their rule away until it is put back.
	Uncovered []string
	// Notes are for the person.
	Notes []string
}

// ErrExec wraps the error of a program that would not start in a sandbox that was sound.
var ErrExec = errors.New("cannot start the program in the sandbox")

// System lists the folders that every agent can read, where the host has them.
var System = []string{
	"/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/usr", "/etc", "/opt", "/sys",
	"/nix/store", "/nix/var/nix/profiles", "/run/current-system", "/gnu/store", "/snap", "/var/lib/dpkg",
}
