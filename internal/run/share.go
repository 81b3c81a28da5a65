package run

import "github.com/procura-broker/procura/internal/fair"

// Party is the run's family, within which making more runs or tokens gains nothing. Whoever has
// tokens can get one for a new task, so all those of an agent and a user are one family.
func (r *Run) Party() fair.Party {
	root := r.Root()
	if root.Issuer != "" {
		return fair.Party{Agent: root.Agent, User: root.User}
	}
	return fair.Party{Run: root.ID}
}

// Share returns what the run's family is using of this broker.
func (r *Run) Share() *fair.Share { return r.registry.Shares.Of(r.Party()) }
