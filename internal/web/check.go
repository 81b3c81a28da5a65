package web

import "github.com/procura-broker/procura/internal/api"

// trial is a call that a person asks about, and what the policy says of it.
type trial struct {
	Method, URL, Body, ContentType, Project, Task string
	Result                                        *api.CheckResult
	Problem                                       string
}

// trial answers the form on an agent's page. That is posted, to keep a call's body out of the address.
func (v visit) trial() trial {
	t := trial{
		Method: v.field("verb"), URL: v.field("url"), Body: v.PostFormValue("body"),
		ContentType: v.field("type"), Project: v.field("project"), Task: v.field("task"),
	}
	if t.URL == "" {
		return trial{Method: "GET", ContentType: "application/json"}
	}
	check := api.Check{PolicyQuery: api.PolicyQuery{Agent: v.id(), Project: t.Project}, Method: t.Method, URL: t.URL, Body: []byte(t.Body), Task: t.Task}
	if t.Body != "" {
		check.ContentType = t.ContentType
	}
	if result, err := one(v, api.CheckPolicy, check); err != nil {
		t.Problem = err.Error()
	} else {
		t.Result = &result
	}
	return t
}
