package aap

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// The values of [Error.Code].
const (
	CodeInvalidToken           = "invalid_token"
	CodeInvalidRequest         = "invalid_request"
	CodeInsufficientScope      = "insufficient_scope"
	CodeInvalidProof           = "invalid_dpop_proof"
	CodeUseNonce               = "use_dpop_nonce"
	CodeUnavailable            = "temporarily_unavailable"
	CodeInvalidGrant           = "invalid_grant"
	CodeInvalidCapability      = "aap_invalid_capability"
	CodeDomainNotAllowed       = "aap_domain_not_allowed"
	CodeCapabilityExpired      = "aap_capability_expired"
	CodeApprovalRequired       = "aap_approval_required"
	CodeExcessiveDelegation    = "aap_excessive_delegation"
	CodeInvalidDelegationChain = "aap_invalid_delegation_chain"
	CodeTaskMismatch           = "aap_task_mismatch"
	CodeAgentNotRecognized     = "aap_agent_not_recognized"
	CodeInvalidContext         = "aap_invalid_context"
	CodeConstraintViolation    = "aap_constraint_violation"
)

// Error is a refusal. All of it but Cause may be sent to the agent.
type Error struct {
	Status            int           // HTTP status
	Code              string        // one of the Code constants; empty if the request has no token
	Description       string        // fixed text that reveals nothing of the claims
	RetryAfter        time.Duration // with status 429 or 503, in whole seconds
	ApprovalReference string        // with CodeApprovalRequired: where to ask, if the claims say
	Nonce             string        // with CodeUseNonce: the value for DPoP-Nonce
	Cause             string        // for the log: the claim or constraint at fault
}

// Error includes the cause, so it belongs in a log and not in a reply.
func (e *Error) Error() string {
	text := cmp.Or(e.Code, CodeInvalidToken) + ": " + e.Description
	if e.Cause != "" {
		text += " (" + e.Cause + ")"
	}
	return text
}

func invalidToken(description, cause string) *Error {
	return &Error{Status: http.StatusUnauthorized, Code: CodeInvalidToken, Description: description, Cause: cause}
}

func invalidGrant(description, cause string) *Error {
	return &Error{Status: http.StatusBadRequest, Code: CodeInvalidGrant, Description: description, Cause: cause}
}

func forbidden(code, description, cause string) *Error {
	return &Error{Status: http.StatusForbidden, Code: code, Description: description, Cause: cause}
}

func malformed(cause string) *Error { return invalidToken("the token's claims are malformed", cause) }

func unreadable(cause string) *Error { return invalidToken("the token is malformed", cause) }

func tooLarge() *Error { return invalidToken("the token is too large, at over 16 KiB", "over 16 KiB") }

// The causes of these two have the token's own spelling, since a URL that differs by a slash is the usual one.

func wrongAudience(aud Audience) *Error {
	return invalidToken("the token is for another audience", fmt.Sprintf("aud %.200q", strings.Join(aud, " ")))
}

func untrustedIssuer(iss string) *Error {
	return invalidToken("the token's issuer is not trusted", fmt.Sprintf("iss %.200q", iss))
}

func revoked() *Error { return invalidToken("the token is revoked", "") }

func invalidRequest(description string) *Error {
	return &Error{Status: http.StatusBadRequest, Code: CodeInvalidRequest, Description: description}
}

func invalidProof(fault string) *Error {
	return &Error{Status: http.StatusUnauthorized, Code: CodeInvalidProof, Description: "the DPoP proof is not valid: " + fault}
}

// unavailable is no verdict on the token, so a client should not throw it away.
func unavailable(cause error) *Error {
	return &Error{
		Status: http.StatusServiceUnavailable, Code: CodeUnavailable, Description: "the token cannot be checked now",
		RetryAfter: 5 * time.Second, Cause: cause.Error(),
	}
}

func malformedDelegation(cause string) *Error {
	return forbidden(CodeInvalidDelegationChain, "the delegation chain is malformed", cause)
}

func offTask(cause string) *Error {
	return forbidden(CodeTaskMismatch, "the request does not fit the task", cause)
}

func tooDeep(cause string) *Error {
	return forbidden(CodeExcessiveDelegation, "the delegation depth is over its limit", cause)
}

func violation(constraint string) *Error {
	return forbidden(CodeConstraintViolation, "the request does not meet a constraint", constraint)
}
