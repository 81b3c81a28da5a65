package web

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/remoteskill"
	"github.com/procura-broker/procura/skills"
)

var skillSources = reviewed[api.SkillSource]{
	path: "/remote-skills", list: api.ListSkillSources, review: api.ReviewSkills, decide: api.DecideSkills, remove: api.RemoveSkillSource,
	describe: func(s api.SkillSource) (string, int) { return s.Name, s.Waiting },
}

func (d *dashboard) routeRemoteSkills(mux *http.ServeMux) {
	mux.Handle("GET /remote-skills", d.page("remote", remoteSkills))
	mux.Handle("POST /remote-skills", d.form(addSource))
	mux.Handle("GET /remote-skills/{id}", d.page("remote", reviewSource))
	skillSources.route(d, mux, visit.fetchSource)
}

func remoteSkills(v visit) (view, error) {
	sources, err := all(v, api.ListSkillSources, api.None{})
	listings, listErr := all(v, api.ListRemoteSkills, api.None{})
	return v.view("remote", v.text("section.remote"), struct {
		Sources     []api.SkillSource
		Skills      []remoteskill.Listing
		AuthTypes   []skills.AuthType
		Administers bool
	}{sources, listings, []skills.AuthType{skills.AuthAPIKey, skills.AuthOAuth2, skills.AuthCustom, skills.AuthNone}, v.person.Administers()}), errors.Join(err, listErr)
}

func reviewSource(v visit) (view, error) {
	source, form, err := skillSources.open(v)
	return v.view("source", v.id(), struct {
		Source api.SkillSource
		reviewForm
	}{source, form}), err
}

func addSource(v visit) (url.URL, notice, error) {
	source, err := one(v, api.AddSkillSource, api.NewSkillSource{Name: v.field("name"), SkillSource: connector.SkillSource{
		URL: v.field("url"), Only: v.words("only"), Origins: v.words("origins"), Auth: skills.AuthType(v.field("auth")),
	}})
	if err != nil {
		return skillSources.index(), notice{}, err
	}
	return v.fetchSource(source.Name)
}

func (v visit) fetchSource(name string) (url.URL, notice, error) {
	fetch, err := one(v, api.FetchSkills, api.ByID{ID: name})
	if detail := strings.TrimSpace(fetch.Problem + " " + strings.Join(fetch.LeftOut, ". ")); detail != "" {
		return skillSources.page(name), notice{Failed: true, Text: v.html("remote.unreached"), Detail: detail}, nil
	}
	return skillSources.page(name), v.done("server.fetched", name), err
}
