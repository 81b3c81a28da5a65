package cli

import (
	"fmt"

	"github.com/procura-broker/procura/internal/api"
)

func replicaRows(s api.Status) (rows [][]string) {
	if s.Behind != "" {
		rows = append(rows, []string{"Out of touch", "refusing every call: " + s.Behind})
	}
	for _, r := range s.Replicas {
		note := "differs from this one"
		if r.This {
			note = "this one"
		} else if r.Agrees {
			note = "agrees"
		}
		rows = append(rows, []string{"Replica", fmt.Sprintf("%s on %s, version %s, configuration %s (%s)", r.ID, r.Host, r.Version, r.Config, note)})
	}
	return rows
}
