package api

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/procura-broker/procura/internal/remoteskill"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/skills"
)

// checkedSkill judges inputs as they would be sent, with their defaults. With none, it judges the skill's permission.
func (s *Server) checkedSkill(authority *run.Authority, k *remoteskill.Skill, inputs skills.Object) checkedCall {
	if s.Skills.IsWithheld(k) {
		return checkedCall{fault: fmt.Errorf("the descriptor of %s has changed; `procura skill review %s` shows how", k.FullName(), k.Source.Name)}
	}
	if len(inputs) > 0 {
		var err error
		if inputs, err = k.Check(inputs); err != nil {
			return checkedCall{fault: err}
		}
	}
	c := checkedOperation(authority, k.Source, k.Permission.Name, inputs)
	c.to, _ = k.Source.Skills.Bound(k.Endpoint.URL)
	return c
}

// checkedInvocation takes a request that the door of remote skills would serve.
func (s *Server) checkedInvocation(authority *run.Authority, c checkedCall, body []byte) (checkedCall, error) {
	if request, err := skills.ParseRequest(body); err == nil && c.r.Method == http.MethodPost {
		for _, k := range s.Skills.At(c.to) {
			if k.ID == request.SkillID && remoteskill.Spelling(k.Endpoint.URL) == remoteskill.Spelling(c.r.URL.String()) {
				return s.checkedSkill(authority, k, request.Inputs), nil
			}
		}
	}
	return c, errors.New("calls to a provider of skills are judged by their skill; give an invocation as the body of a POST to its endpoint, or check SKILL PROVIDER/ID")
}
