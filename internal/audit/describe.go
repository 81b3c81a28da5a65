package audit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/policy"
)

// String is the event in one line for people, without its time. It holds an agent's words, so it is not yet safe for a terminal.
func (e Event) String() string {
	parts := []string{fmt.Sprintf("%-5s", e.Decision), cmp.Or(e.Agent, e.User, "-")}
	add := func(when bool, words ...string) {
		if when {
			parts = append(parts, strings.TrimSpace(strings.Join(words, " ")))
		}
	}
	if e.Agent != "" && e.User != "" && (e.Kind != Admin || e.Run != "") {
		parts[1] += " for " + e.User
	}
	add(e.Kind == Admin, e.Operation, e.Run, e.Request)
	add(e.Operation == Declaration && e.Kind == Admin, e.PolicyVersion)
	add(e.Kind != Admin, cmp.Or(e.Method, strings.ToUpper(string(e.Kind))), e.Host+e.Path)
	add(e.Kind != Admin && e.Kind != HTTP && e.Operation != "", e.Operation)
	add(e.Count > 0, fmt.Sprintf("×%d", e.Count))
	add(e.Connector != "" || len(e.Permissions) > 0, e.Connector, strings.Join(e.Permissions, ","))
	for _, name := range slices.Sorted(maps.Keys(e.Arguments)) {
		add(!strings.Contains(e.Path, e.Arguments[name]), name+"="+e.Arguments[name])
	}
	add(e.Status != 0, fmt.Sprint(e.Status))
	add(e.Kind == Packet && e.RequestBytes > 0, fmt.Sprint(e.RequestBytes), "bytes")
	add(e.Kind == TCP && e.DurationMS > 0, fmt.Sprintf("%d bytes sent, %d received, %.0f ms", e.RequestBytes, e.ResponseBytes, e.DurationMS))
	add(e.ApprovedBy != "", "approved by", e.ApprovedBy)
	add(e.Reason != "" && (e.Decision == Deny || e.Kind == Admin || policy.Ruling{Source: e.Reason}.GrantID() != ""), "("+e.Reason+")")
	add(e.Error != "", "failed:", e.Error)
	return strings.Join(parts, "  ")
}
