package remote

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/remoteskill"
	"github.com/procura-broker/procura/internal/respond"
	"github.com/procura-broker/procura/internal/run"
	"github.com/procura-broker/procura/skills"
)

// Claims implements broker.SkillDoor. Only a plain read of another page is left to the policy on hosts,
// so that no spelling of an endpoint gets round a skill's permission.
func (d Door) Claims(r *http.Request, to origin.Origin) bool {
	here := d.At(to)
	if len(here) == 0 {
		return false
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead || r.ContentLength != 0 || r.URL.Path == skills.IndexPath {
		return true
	}
	address, loose := addressOf(r, to), strings.ToLower(path.Clean("/"+r.URL.Path))
	return slices.ContainsFunc(here, func(k *remoteskill.Skill) bool {
		return remoteskill.Spelling(k.DescriptorURL) == address || isBelow(loose, k.Endpoint.StatusURL) || isBelow(loose, k.Endpoint.ResultURL)
	})
}

func addressOf(r *http.Request, to origin.Origin) string { return to.String() + r.URL.RequestURI() }

func isBelow(loosePath, template string) bool {
	fixed, _, _ := strings.Cut(template, skills.ExecutionPlaceholder)
	u, err := url.Parse(fixed)
	return template != "" && err == nil && strings.HasPrefix(loosePath, strings.ToLower(u.Path))
}

// Serve implements broker.SkillDoor. It speaks the protocol as the provider would, with the approved descriptors.
func (d Door) Serve(w http.ResponseWriter, r *http.Request, caller *run.Run, to origin.Origin) {
	x := proxied{d, w, r, caller, to, addressOf(r, to), d.At(to), caller.Share().Tab()}
	defer x.memory.Close()
	offered := d.Offered(caller, x.here)
	described := slices.IndexFunc(offered, func(k *remoteskill.Skill) bool { return remoteskill.Spelling(k.DescriptorURL) == x.address })
	switch {
	case len(x.here) == 0:
		d.Broker.Refuse(w, r, caller, to, broker.NotFound("The skill has just been removed."))
	case r.Method == http.MethodPost:
		x.invoke(offered)
	case r.Method != http.MethodGet:
		x.decline(remoteskill.NotFound("This host's skills take only GET and POST"))
	case r.URL.Path == skills.IndexPath:
		x.index(offered)
	case described >= 0:
		reply(w, http.StatusOK, offered[described].Descriptor)
	default:
		x.poll()
	}
}

// proxied is one request to a provider's origin.
type proxied struct {
	Door
	w       http.ResponseWriter
	r       *http.Request
	caller  *run.Run
	to      origin.Origin
	address string
	here    []*remoteskill.Skill
	// memory counts the provider's reply.
	memory *fair.Tab
}

func (x proxied) index(offered []*remoteskill.Skill) {
	index := skills.Index{Protocol: skills.Protocol{Version: skills.Version}, Provider: skills.Provider{Name: x.to.Host}, Skills: []skills.Entry{}}
	only, listed := skills.Capability(x.r.URL.Query().Get("type")), map[string]bool{}
	for _, k := range offered {
		if !listed[k.ID] && cmp.Or(only, k.Capability) == k.Capability {
			listed[k.ID], index.Skills = true, append(index.Skills, k.Entry(k.DescriptorURL))
		}
	}
	reply(x.w, http.StatusOK, index)
}

// invoke sends a request of the broker's own making, so that the agent chooses neither its caller nor any header.
func (x proxied) invoke(offered []*remoteskill.Skill) {
	memory := x.caller.Share().Tab()
	defer memory.Close()
	body, err := memory.ReadAll(x.r.Body, x.r.ContentLength, maxBody)
	if over, isOver := errors.AsType[*fair.Exceeded](err); isOver {
		x.Broker.Refuse(x.w, x.r, x.caller, x.to, broker.Overdrawn(x.caller, over))
		return
	}
	request, err := skills.ParseRequest(body[:min(len(body), maxBody)]) // one that is cut short does not parse
	if err != nil {
		x.decline(remoteskill.LastStep(nil, err).Error)
		return
	}
	candidates := slices.Concat(offered, x.here)
	i := slices.IndexFunc(candidates, func(k *remoteskill.Skill) bool {
		return k.ID == request.SkillID && remoteskill.Spelling(k.Endpoint.URL) == x.address
	})
	if i < 0 {
		x.decline(remoteskill.NotFound("No approved skill has this skill_id and this endpoint"))
		return
	}
	terms := cmp.Or(request.Context, &skills.Context{})
	timeout := time.Duration(min(terms.TimeoutMS*float64(time.Millisecond), float64(skills.MaxTimeout)))
	e, err := x.Start(x.r.Context(), remoteskill.Call{
		Caller: x.caller, Skill: candidates[i], Memory: x.memory, Invocation: skills.Invocation{Inputs: request.Inputs, Timeout: timeout, Priority: terms.Priority},
	})
	if err == nil && !e.Status.Final() {
		reply(x.w, http.StatusAccepted, e)
		return
	}
	x.answer(e, err)
}

func (x proxied) poll() {
	e, err := x.Poll(x.r.Context(), x.caller, x.address, x.memory)
	if errors.Is(err, remoteskill.ErrNoExecution) {
		x.decline(remoteskill.ErrNoExecution)
		return
	}
	x.answer(e, err)
}

// decline records what is refused before it is known to be any skill's.
func (x proxied) decline(fault *skills.Error) {
	op := broker.Operation{Kind: audit.Skill, Service: x.here[0].Source, To: x.to, Method: x.r.Method}
	refusal := broker.BadRequest(fault.Code + ": " + fault.Message)
	refusal.Status = statusOf(fault)
	_ = x.Broker.Decline(x.caller, op, refusal) // the agent gets the protocol's form
	x.answer(nil, fault)
}

func (x proxied) answer(e *skills.Execution, err error) {
	switch step := remoteskill.LastStep(e, err); {
	case step.Refusal != nil:
		x.w.Header().Set("Procura-Error", step.Refusal.Code)
		step.Refusal.Challenge(x.w.Header(), "")
		reply(x.w, step.Refusal.Status, step.Refusal)
	case step.Error != nil:
		reply(x.w, statusOf(step.Error), skills.ErrorReply{Error: step.Error})
	default:
		reply(x.w, http.StatusOK, e)
	}
}

func statusOf(fault *skills.Error) int {
	if fault.Details != nil && fault.Details.Reason == skills.ReasonRateLimited {
		return http.StatusTooManyRequests
	}
	return cmp.Or(map[string]int{
		skills.CodeValidation: http.StatusBadRequest, skills.CodePermissionDenied: http.StatusForbidden, skills.CodeNotFound: http.StatusNotFound,
		skills.CodeTimeout: http.StatusGatewayTimeout, skills.CodeVersion: http.StatusUnprocessableEntity,
	}[fault.Code], http.StatusBadGateway)
}

func reply[T any](w http.ResponseWriter, status int, value T) {
	respond.Begin(w, "application/json", status)
	write(w, value)
}
