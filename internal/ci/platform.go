package ci

import "strings"

// platform says how a CI service words its tokens.
type platform struct {
	issuer string
	// The names of claims.
	repository, repositoryID, workflow, ref, event, job, pipeline string
	// sameRepository is a claim that, where it is present, must name the repository too.
	sameRepository string
	// events are those that only people with write access can cause, and that run no stranger's code.
	events []string
	// workflowPrefix is what stands before the file's name in the workflow claim.
	workflowPrefix func(issuer, repository string) string
}

func platformNamed(name string) (_ platform, known bool) {
	switch name {
	case "github":
		return platform{
			issuer:     "https://token.actions.githubusercontent.com",
			repository: "repository", repositoryID: "repository_id", workflow: "workflow_ref", ref: "ref", event: "event_name", job: "check_run_id", pipeline: "run_id",
			events:         []string{"push", "schedule", "workflow_dispatch"},
			workflowPrefix: func(_, repository string) string { return repository + "/.github/workflows/" },
		}, true
	case "gitlab":
		return platform{
			issuer:     "https://gitlab.com",
			repository: "project_path", repositoryID: "project_id", workflow: "ci_config_ref_uri", ref: "ref_path", event: "pipeline_source", job: "job_id", pipeline: "pipeline_id",
			// For a merge request project_path is the source, and the job may run in another project.
			sameRepository: "job_project_path",
			events:         []string{"push", "schedule", "web"},
			workflowPrefix: func(issuer, repository string) string {
				return strings.TrimPrefix(issuer, "https://") + "/" + repository + "//"
			},
		}, true
	}
	return platform{}, false
}
