package web

import (
	"errors"
	"net/http"
	"net/url"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/publish"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/when"
)

const mostPublished = 200

func (d *dashboard) routePublished(mux *http.ServeMux) {
	mux.Handle("GET /published", d.page("published", published))
	// The key is in the reply to the form itself, so that nothing has to keep it.
	mux.Handle("POST /published/keys", d.page("published", issueSkillKey))
	mux.Handle("POST /published/keys/{id}/revoke", d.form(revokeSkillKey))
}

func published(v visit) (view, error) {
	skills, err := all(v, api.ListPublished, api.None{})
	keys, keysErr := all(v, api.ListSkillKeys, api.None{})
	executions, executionsErr := all(v, api.ListExecutions, api.ExecutionQuery{})
	shown := min(len(skills), mostPublished)
	return v.view("published", v.text("section.published"), struct {
		Skills     []publish.Settings
		More       int64
		Keys       []store.SkillKey
		Executions []publish.Summary
		Editable   bool
	}{skills[:shown], int64(len(skills) - shown), keys, executions, v.person.Administers()}), errors.Join(err, keysErr, executionsErr)
}

func issueSkillKey(v visit) (view, error) {
	life, err := when.Duration(v.PostFormValue("ttl"))
	if err != nil {
		return view{}, problem.Invalid.Errorf("%w", err)
	}
	key, err := one(v, api.IssueSkillKey, publish.KeyWish{
		Name: v.field("name"), HMAC: v.PostFormValue("auth") == "custom", TTL: life,
		Skills: v.words("skills"),
	})
	return v.view("skillkey", v.text("section.published"), key), err
}

func revokeSkillKey(v visit) (url.URL, notice, error) {
	key, err := one(v, api.RevokeSkillKey, api.ByID{ID: v.id()})
	return url.URL{Path: "/published"}, v.done("skillkey.revoked", key.Name), err
}
