package usage

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
)

// maxListed bounds each list of what a draft does not cover, which an agent can make as long as it likes.
const maxListed = 100

// Draft gathers what a run and those below it needed.
type Draft struct {
	file policy.File
	run  string
	// needed says, by agent, whether a person had to approve a call with the subject.
	needed             map[string]map[policy.Subject]bool
	refused, uncovered map[policy.Subject]bool
}

// NewDraft starts the policy for a run of an agent.
func NewDraft(file policy.File, run, agent string) *Draft {
	return &Draft{
		file: file, run: run, needed: map[string]map[policy.Subject]bool{agent: {}},
		refused: map[policy.Subject]bool{}, uncovered: map[policy.Subject]bool{},
	}
}

// Add takes in one event. Each agent in its chain needs what it needed.
func (d *Draft) Add(e audit.Event) {
	if !isCall(e.Kind) {
		return
	}
	for _, subject := range subjectsOf(&e) {
		if subject.Permission == connector.Unknown {
			subject.Target = e.Method + " " + e.Path
		}
		switch {
		case e.Decision != audit.Allow:
			note(d.refused, subject)
		case !d.canName(subject):
			note(d.uncovered, subject)
		default:
			for _, agent := range e.Delegation {
				if d.needed[agent] == nil {
					d.needed[agent] = map[policy.Subject]bool{}
				}
				d.needed[agent][subject] = d.needed[agent][subject] || e.ApprovedBy != ""
			}
		}
	}
}

func note(list map[policy.Subject]bool, subject policy.Subject) {
	if len(list) < maxListed {
		list[subject] = true
	}
}

// canName reports whether the file can open the subject and nothing like it.
func (d *Draft) canName(s policy.Subject) bool {
	if s.Connector == "" {
		p, err := origin.ParsePattern(s.Target)
		return err == nil && !p.Subdomains && !d.file.Catalogue.FillsHost(p.Host)
	}
	c, ok := d.file.Catalogue.Get(s.Connector)
	if ok {
		_, ok = c.Permission(s.Permission)
	}
	return ok
}

// Suggestion writes the draft out. Every name is quoted, in ASCII, so that none can end its line or its string.
func (d *Draft) Suggestion() Suggestion {
	var out strings.Builder
	fmt.Fprintf(&out, "# The smallest policy that covers %s.\nagents:\n", quote(d.run))
	for _, agent := range slices.Sorted(maps.Keys(d.needed)) {
		writeAgent(&out, agent, d.file.Agents[agent], d.needed[agent])
	}
	full := len(d.refused) == maxListed
	for _, needed := range d.needed {
		maps.DeleteFunc(d.refused, func(s policy.Subject, _ bool) bool { _, ok := needed[s]; return ok || d.uncovered[s] })
	}
	writeList(&out, "Allowed, but the file cannot name it; approve it when the agent asks", d.uncovered, len(d.uncovered) == maxListed)
	writeList(&out, "Refused, and left out", d.refused, full)
	return Suggestion{YAML: out.String(), Refused: sorted(d.refused)}
}

var quote = strconv.QuoteToASCII

func sorted(set map[policy.Subject]bool) []policy.Subject {
	return slices.SortedFunc(maps.Keys(set), func(a, b policy.Subject) int {
		return cmp.Or(cmp.Compare(a.Connector, b.Connector), cmp.Compare(a.Target, b.Target), cmp.Compare(a.Permission, b.Permission))
	})
}

// writeAgent keeps what is declared as never or after_untrusted_read, and names the other guards that pasting the draft would take away.
func writeAgent(out *strings.Builder, agent string, declared policy.Agent, needed map[policy.Subject]bool) {
	var hosts, tunnels []string
	blocks, reached := map[string][]string{}, map[string]int{}
	for _, s := range sorted(needed) {
		switch {
		case s.Connector != "":
			blocks[s.Connector] = append(blocks[s.Connector], quote(s.Permission)+": allow"+remark(needed[s], "a person approved this"))
		case s.Permission == aap.TCPConnect:
			tunnels = append(tunnels, quote(s.Target))
		default:
			hosts = append(hosts, quote(s.Target))
			reached[s.Permission]++
		}
	}
	hosts = slices.Compact(hosts)
	for _, key := range []struct {
		effect     connector.Effect
		permission string
	}{{connector.Read, aap.WebRead}, {connector.Write, aap.WebWrite}} {
		if n := reached[key.permission]; n > 0 {
			line := string(key.effect) + ": allow" + remark(n < len(hosts), fmt.Sprintf("for all the hosts, though only %d needed it", n))
			blocks[policy.Web] = append(blocks[policy.Web], line)
		}
	}
	fmt.Fprintf(out, "  %s:\n", quote(agent))
	if keys := limitsOf(declared); len(keys) > 0 {
		fmt.Fprintf(out, "    # Keep what it has under: %s\n", strings.Join(keys, ", "))
	}
	if declared.AfterUntrustedRead {
		out.WriteString("    after_untrusted_read: ask\n")
	}
	if len(hosts) > 0 {
		fmt.Fprintf(out, "    hosts: [%s]\n", strings.Join(hosts, ", "))
	}
	if len(tunnels) > 0 {
		fmt.Fprintf(out, "    tunnels: [%s]\n", strings.Join(tunnels, ", "))
	}
	rest := map[string]policy.Verdict{} // deny, unless it is never
	for name, verdicts := range declared.Permissions {
		for _, key := range slices.Sorted(maps.Keys(verdicts)) {
			stated := func(line string) bool {
				return strings.HasPrefix(line, quote(key)+":") || strings.HasPrefix(line, key+":")
			}
			switch {
			case verdicts[key] != policy.Never || slices.ContainsFunc(blocks[name], stated):
			case key == policy.Everything:
				rest[name], blocks[name] = policy.Never, slices.Clip(blocks[name]) // a block, even with no line
			default:
				blocks[name] = append(blocks[name], quote(key)+": never")
			}
		}
	}
	if len(blocks) == 0 {
		out.WriteString("    permission_policies: {}\n")
		return
	}
	out.WriteString("    permission_policies:\n")
	for _, name := range slices.Sorted(maps.Keys(blocks)) {
		fmt.Fprintf(out, "      %s:\n        %s: %s\n", quote(name), quote(policy.Everything), rest[name])
		for _, line := range blocks[name] {
			fmt.Fprintf(out, "        %s\n", line)
		}
	}
}

// limitsOf names the keys that narrow what an agent's verdicts allow.
func limitsOf(a policy.Agent) []string {
	declared := map[string]bool{
		"arguments": len(a.Arguments) > 0, "constraints": a.Constraints != nil, "permission_constraints": len(a.PermissionConstraints) > 0,
		"oversight": a.Oversight != nil, "purposes": len(a.Purposes) > 0, "max_depth": a.MaxDepth != nil, "context": a.Context != nil,
	}
	maps.DeleteFunc(declared, func(_ string, is bool) bool { return !is })
	return slices.Sorted(maps.Keys(declared))
}

func remark(applies bool, text string) string {
	if !applies {
		return ""
	}
	return "  # " + text
}

func writeList(out *strings.Builder, title string, list map[policy.Subject]bool, cut bool) {
	if len(list) > 0 {
		fmt.Fprintf(out, "\n# %s:\n", title)
	}
	for _, s := range sorted(list) {
		fmt.Fprintf(out, "#   %s\n", quote(s.String()))
	}
	if cut {
		fmt.Fprintf(out, "#   The list stops at %d; `procura audit --run` has the rest.\n", maxListed)
	}
}
