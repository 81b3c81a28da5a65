package skill

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/broker"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/oauthclient"
	"github.com/procura-broker/procura/skills"
)

// refusal is the protocol's error with its status.
type refusal struct {
	*skills.Error
	status int
	// cause is the broker's refusal behind it, if there is one.
	cause *broker.Refusal
	// onRecord is true if the audit log has it, or one that stands for it.
	onRecord bool
}

func clip(text string) string { return strings.ToValidUTF8(fmt.Sprintf("%.256s", text), "") }

func badRequest(status int, message string) *refusal {
	return &refusal{status: status, Error: &skills.Error{Code: skills.CodeValidation, Message: message, Details: &skills.Details{
		Violations: []skills.Violation{{Expected: "a request as the descriptor has it", Message: message}},
	}}}
}

// unknown answers alike for a skill that does not exist and for one that the caller may not know of.
func (x *exchange) unknown() *refusal {
	if x.caller.ID() == "" {
		return x.challenge(skills.AuthAPIKey, "", "Authentication is required")
	}
	return x.notFound("There is no such skill.")
}

func (x *exchange) notFound(message string) *refusal {
	return &refusal{status: http.StatusNotFound, Error: &skills.Error{Code: skills.CodeNotFound, Message: message, Details: &skills.Details{SkillID: clip(x.named)}}}
}

// unauthenticated refuses a bad credential of some type. Only a listed skill's own way to authenticate is told.
func (x *exchange) unauthenticated(tried skills.AuthType, message string) *refusal {
	if s := x.skill; s != nil && s.Access == skills.Restricted {
		return x.challenge(s.Auth.Type, s.Auth.Header, message)
	}
	return x.challenge(tried, "", message)
}

func (x *exchange) challenge(auth skills.AuthType, header, message string) *refusal {
	details := &skills.Details{RequiredAuthType: auth}
	switch auth {
	case skills.AuthOAuth2:
		details.AuthorizationURL = x.Broker.URL + oauthclient.AuthorizePath
	case skills.AuthCustom:
		details.Header = skills.SignatureHeader
	default:
		details.Header = cmp.Or(header, skills.DefaultKeyHeader)
	}
	return &refusal{status: http.StatusUnauthorized, Error: &skills.Error{Code: skills.CodeAuthRequired, Message: message, Details: details}}
}

func (x *exchange) denied(scope, message string) *refusal {
	r := &refusal{status: http.StatusForbidden, Error: &skills.Error{
		Code: skills.CodePermissionDenied, Message: message, Details: &skills.Details{RequiredScopes: []string{scope}, CurrentScopes: []string{}},
	}}
	if x.skill != nil && x.caller.ID() != "" {
		r.Details.CurrentScopes = x.caller.Scopes(x.skill)
	}
	if x.caller.Token != nil {
		r.cause = &broker.Refusal{Status: r.status, Scope: scope}
	}
	return r
}

func (x *exchange) tooMany(wait time.Duration, message string) *refusal {
	return x.unreachable(http.StatusTooManyRequests, skills.ReasonRateLimited, wait, message)
}

func (x *exchange) unreachable(status int, reason string, wait time.Duration, message string) *refusal {
	return &refusal{status: status, Error: &skills.Error{
		Code: skills.CodeUnreachable, Message: message, Details: &skills.Details{URL: x.Broker.URL + clip(x.r.URL.EscapedPath()), Reason: reason},
		Retry: &skills.Retry{SuggestedDelayMS: float64(wait.Milliseconds()), MaxAttempts: 3},
	}}
}

// fromBroker translates a refusal. Its message is for the provider's own agents, so only its description is passed on.
func (x *exchange) fromBroker(cause *broker.Refusal) (r *refusal) {
	switch message := cause.Code + ": " + cause.Description; {
	case cause.Status == http.StatusUnauthorized, x.caller.ID() == "" && cause.Status == http.StatusBadRequest:
		r = x.unauthenticated(skills.AuthOAuth2, message)
	case cause.Status == http.StatusTooManyRequests:
		r = x.tooMany(max(cmp.Or(cause.Claims, &aap.Error{}).RetryAfter, time.Second), message)
	case cause.Status == http.StatusRequestEntityTooLarge:
		r = badRequest(cause.Status, message)
	case cause.Status >= http.StatusInternalServerError:
		r = x.unreachable(http.StatusServiceUnavailable, "unavailable", 5*time.Second, "The provider cannot serve this now. Nothing was started.")
	default:
		if cause.GrantURL != "" {
			message += " Send it again once a person has answered at " + cause.GrantURL
		}
		r = x.denied(skills.ScopeInvoke, message)
	}
	r.cause = cause
	return r
}

// refuse counts, records and sends a refusal. A party that is refused too often is told only that.
func (x *exchange) refuse(r *refusal) {
	if !r.onRecord {
		_, party := x.party()
		if flood := x.pace(&x.refusals, party, maxRefusals, "refused requests"); flood != nil {
			r = flood
		}
	}
	if !r.onRecord {
		x.record(r)
	}
	h := x.w.Header()
	if r.cause != nil && (x.caller.Token != nil || x.caller.ID() == "") {
		r.cause.Challenge(h, x.Broker.URL+metadataPath)
	}
	if r.status == http.StatusUnauthorized {
		x.addChallenges(r.Details)
	}
	if r.Retry != nil {
		h.Set("Retry-After", strconv.Itoa(int(r.Retry.SuggestedDelayMS/1000)))
	}
	x.send(r.status, encode(skills.ErrorReply{Error: r.Error}))
}

// addChallenges always names the OAuth server, which is how a client that holds no descriptor yet finds it.
func (x *exchange) addChallenges(d *skills.Details) {
	h := x.w.Header()
	if h.Get("WWW-Authenticate") == "" {
		h["Www-Authenticate"] = (&aap.Error{Status: http.StatusUnauthorized}).Challenges(x.Broker.URL + metadataPath)
	}
	if scheme := map[skills.AuthType]string{skills.AuthAPIKey: "ApiKey", skills.AuthCustom: "HMAC-SHA256"}[d.RequiredAuthType]; scheme != "" {
		h["Www-Authenticate"] = append([]string{fmt.Sprintf("%s header=%q", scheme, d.Header)}, h["Www-Authenticate"]...)
	}
}

// record leaves out the path, which may hold a credential or an execution's ID.
func (x *exchange) record(r *refusal) {
	event := audit.Event{
		Time: x.now, Kind: audit.Skill, Actor: x.caller.Actor(), Connector: connector.SkillsName, Decision: audit.Deny, Reason: r.Code + ": " + r.Message,
		Arguments: map[string]string{"peer": x.address()}, CorrelationID: x.id, Outcome: audit.Outcome{Status: r.status},
	}
	if x.skill != nil {
		event.Permissions = []string{x.skill.ID}
	}
	if err := x.Log.Record(&event, audit.Committed); err != nil {
		x.Broker.Unavailable("cannot record a refusal", err)
	}
}

func (x *exchange) send(status int, parts ...[]byte) {
	length := 0
	for _, part := range parts {
		length += len(part)
	}
	h := x.w.Header()
	h["Content-Type"], h["Content-Length"] = []string{"application/json"}, []string{strconv.Itoa(length)}
	x.w.WriteHeader(status)
	for _, part := range parts {
		_, _ = x.w.Write(part)
	}
}
