package server

import (
	"maps"
	"slices"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/config"
)

// maxDeclared is how many bytes of declarations go into one event, which JSON may make six times as many.
const maxDeclared = 128 << 10

// declared is what the log has last been told of the agents in procura.yaml.
type declared struct {
	some bool
	due  time.Time
}

// recordDeclarationsLocked puts on record what a policy version stands for. That is due again
// each day in UTC, so that neither retention nor the export of a period leaves an auditor without it.
func (s *Server) recordDeclarationsLocked() {
	now, all := time.Now(), s.config.Declarations()
	if now.Before(s.declared.due) || len(all) == 0 && !s.declared.some {
		return
	}
	for _, part := range inParts(all) {
		event := audit.Change(audit.Actor{}, audit.Declaration)
		event.PolicyVersion, event.Arguments = all.Version(), part
		if err := s.log.Record(event, audit.Committed); err != nil {
			s.Logger.Error("cannot record what procura.yaml declares", "error", err)
			s.declared.due = now.Add(10 * time.Second)
			return
		}
	}
	const day = 24 * time.Hour
	s.declared = declared{some: len(all) > 0, due: now.Truncate(day).Add(day)}
}

func inParts(all config.Declarations) []config.Declarations {
	parts, room := []config.Declarations{{}}, maxDeclared
	for _, agent := range slices.Sorted(maps.Keys(all)) {
		text := all[agent]
		if len(text) > maxDeclared {
			text = text[:maxDeclared] + "…"
		}
		size := len(agent) + len(text)
		if size > room && room < maxDeclared {
			parts, room = append(parts, config.Declarations{}), maxDeclared
		}
		parts[len(parts)-1][agent], room = text, room-size
	}
	return parts
}
