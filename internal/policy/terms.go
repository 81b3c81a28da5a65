package policy

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/procura-broker/procura/aap"
)

// Term is one thing that the file says of an agent's claims, in the file's own words.
type Term struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// Terms lists all that an agent declares beside its verdicts and its sandbox.
func (f File) Terms(agent string) (terms []Term) {
	v := &View{agent: f.Agents[agent]}
	a, claims := &v.agent, v.Standing(aap.Task{})
	add := func(key, value string) {
		if value != "" && value != "null" {
			terms = append(terms, Term{key, value})
		}
	}
	add("type", a.Type)
	add("operator", a.Operator)
	add("model", a.Model)
	add("runtime", a.Runtime)
	add("max_depth", flow(a.MaxDepth))
	if a.Constraints != nil {
		add("constraints", flow(a.Constraints.Claim()))
	}
	for _, on := range slices.Sorted(maps.Keys(a.PermissionConstraints)) {
		add("constraints on "+string(on), flow(a.PermissionConstraints[on].Claim()))
	}
	for _, on := range slices.Sorted(maps.Keys(a.Arguments)) {
		add("arguments of "+string(on), flow(a.Arguments[on]))
	}
	add("oversight", flow(v.Oversight()))
	add("context", flow(claims.Context))
	add("audit", flow(a.Audit))
	for _, purpose := range slices.Sorted(maps.Keys(a.Purposes)) {
		add("purpose "+purpose, flow(append([]Selector{}, a.Purposes[purpose]...)))
	}
	add("outside_actions", flow(a.OutsideActions))
	return terms
}

// String gives the constraints as the file would.
func (l Limit) String() string { return flow(l.Constraints) }

// flow writes a value on one line, much as YAML would.
func flow[T any](value T) string {
	encoded, _ := json.Marshal(value)
	text := strings.NewReplacer(`":`, ": ", `,"`, ", ", `"`, "").Replace(string(encoded))
	if inner, ok := strings.CutPrefix(text, "{"); ok {
		return strings.TrimSuffix(inner, "}")
	}
	return text
}
