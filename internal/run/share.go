package run

import "github.com/procura-broker/procura/internal/fair"

// Party is the run's family, within which making more runs or tokens gains nothing. Whoever has
// tokens can get one for a new task, so all those of an agent and a user are one family. So are the runs of a CI job.
func (r *Run) Party() fair.Party {
	root := r.Root()
	switch {
	case root.Issuer != "":
		return fair.Party{Agent: root.Agent, User: root.User}
	case root.Job != nil:
		return JobParty(root.Job)
	}
	return fair.Party{Run: root.ID}
}

// Share returns what the run's family is using of this broker.
func (r *Run) Share() *fair.Share { return r.registry.Shares.Of(r.Party()) }

// JobSignIn is the detail that tells a CI job from the others of its rule.
const JobSignIn = "sign_in"

// JobParty is the family of the CI job with these details.
func JobParty(details map[string]string) fair.Party { return fair.Party{Run: details[JobSignIn]} }
