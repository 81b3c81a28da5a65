package api

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"strings"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/store"
)

// Operation is one endpoint, shared by server and client. It takes a POST of one In, and replies with a line for each Out.
// Its methods are compiled once for each pair of types, so they leave to plain functions all that needs neither.
type Operation[In, Out any] endpoint

type endpoint struct {
	path string
	// summary is the operation's line in the OpenAPI document.
	summary string
	// who may call it. Its handler keeps each of them to what is theirs, with x.person.
	who roles
	// forPeople is true of operations that a process inside a run may not use.
	forPeople bool
	// local is true of operations on the broker's own machine, which only the socket serves.
	local bool
	// forJobs is true of the few that a CI job may call, and webSocket of one that also takes a GET.
	forJobs, webSocket bool
}

// The operations.
var (
	GetStatus      = Operation[None, Status]{path: "status", who: anyone, forJobs: true, summary: "Describe the running broker"}
	Stop           = Operation[None, None]{path: "stop", who: owners, forPeople: true, local: true, summary: "Stop the broker"}
	Diagnose       = Operation[None, Finding]{path: "diagnose", who: actors, summary: "Check the audit log and the caller's connections"}
	ListConnectors = Operation[ConnectorQuery, Connector]{path: "connectors", who: anyone, forJobs: true, summary: "List the connectors, and which of them the caller has connected"}
	AddConnection  = Operation[Connect, store.Connection]{path: "connections/add", who: actors, forPeople: true, summary: "Store a credential for the caller's runs"}
	Disconnect     = Operation[Removal, Removed]{path: "connections/remove", who: actors, forPeople: true, summary: "Remove the caller's credentials for a connector"}
	RecallAnswer   = Operation[ByID, Answer]{path: "answers", who: actors, summary: "Recall the caller's answer to a launcher's question"}
	KeepAnswer     = Operation[Answer, None]{path: "answers/put", who: actors, forPeople: true, summary: "Remember the caller's answer to a launcher's question"}
	ListAgents     = Operation[ByID, AgentInfo]{path: "agents", who: anyone, forJobs: true, summary: "List the declared agents with their sandbox settings"}
	StartRun       = Operation[RunSpec, RunMessage]{path: "runs/start", who: actors, forJobs: true, summary: "Start a run that acts for the caller"}
	FinishRun      = Operation[EndRun, None]{path: "runs/end", who: actors, forJobs: true, summary: "End a run and its sub-agents"}
	ListRuns       = Operation[None, RunInfo]{path: "runs", who: anyone, summary: "List the live runs"}
	ListRequests   = Operation[None, approval.Entry]{path: "requests", who: anyone, summary: "List the requests that wait for a person"}
	ShowRequest    = Operation[ByID, RequestDetail]{path: "requests/show", who: anyone, forPeople: true, summary: "Show a request with its call"}
	ApproveRequest = Operation[Approve, approval.Result]{path: "requests/approve", who: actors, forPeople: true, summary: "Answer a request with yes"}
	RejectRequest  = Operation[Reject, None]{path: "requests/reject", who: actors, forPeople: true, summary: "Answer a request with no"}
	ListRejections = Operation[None, approval.Entry]{path: "requests/rejected", who: anyone, summary: "List the rejections that still answer a run's retries"}
	Unreject       = Operation[ByID, None]{path: "requests/unreject", who: actors, forPeople: true, summary: "Take a rejection back, so that the agent can ask again"}
	ListGrants     = Operation[None, policy.Grant]{path: "grants", who: anyone, summary: "List the grants in force"}
	RevokeGrant    = Operation[ByID, None]{path: "grants/revoke", who: actors, forPeople: true, summary: "Take a grant back"}
	ShowPolicy     = Operation[PolicyQuery, PolicyLine]{path: "policy", who: anyone, summary: "List the verdicts for the caller's agents"}
	CheckPolicy    = Operation[Check, CheckResult]{path: "policy/check", who: anyone, summary: "Say what would happen to a call, without sending it"}
	ReadAudit      = Operation[AuditQuery, audit.Event]{path: "audit", who: anyone, summary: "Read or follow the audit log"}
	VerifyAudit    = Operation[None, audit.Report]{path: "audit/verify", who: overseers, summary: "Verify the whole audit log"}
)

const (
	pathPrefix = "/v1/"
	// handleHeader carries PROCURA_TOKEN from a command that runs inside a run.
	handleHeader = "Procura-Handle"
	jsonType     = "application/json"
	linesType    = "application/jsonl"
	maxInput     = 96 << 20
	// maxJobInput is less, since a CI job imports nothing, and must not use up the broker's memory.
	maxJobInput = 64 << 10
)

// line is one line of a reply. The last has Done or Error, so that a reply cut short is never taken for a whole one.
type line[Out any] struct {
	Item  *Out   `json:"item,omitempty"`
	Error string `json:"error,omitempty"`
	Done  bool   `json:"done,omitempty"`
}

func (op Operation[In, Out]) serve(s *Server, handle func(context.Context, In, exchange[Out]) error) {
	op.route(s, func(w http.ResponseWriter, r *http.Request, c caller, in In) {
		x := exchange[Out]{c, &reply{w: w}}
		x.reply.end(c.blame(handle(r.Context(), in, x)))
	})
}

// blame names the cause of a call that was cut off.
func (c caller) blame(err error) error {
	if errors.Is(err, context.Canceled) && c.standing.Err() != nil {
		return errStandingChanged
	}
	return err
}

// serveEnding is serve for an operation that takes something away.
func (op Operation[In, Out]) serveEnding(s *Server, handle func(context.Context, In, exchange[Out]) error) {
	op.serve(s, func(ctx context.Context, in In, x exchange[Out]) error { return s.settled(handle(ctx, in, x)) })
}

// settled says neither "done" nor "there is none" while a revocation holds only in memory.
func (s *Server) settled(err error) error {
	if err == nil || errors.Is(err, ErrNotFound) || errors.Is(err, ErrConflict) {
		if unstored := s.DB.Settle(); unstored != nil {
			return fmt.Errorf("a revocation cannot be stored yet, and would not outlast a restart: %w", unstored)
		}
	}
	return err
}

// route is an operation as the server keeps it, whatever its types.
type route struct {
	endpoint
	in, out reflect.Type
	// handle is for callers whom the route admits.
	handle func(http.ResponseWriter, *http.Request, caller)
}

func (op Operation[In, Out]) route(s *Server, handle func(http.ResponseWriter, *http.Request, caller, In)) {
	s.add(route{endpoint(op), reflect.TypeFor[In](), reflect.TypeFor[Out](), func(w http.ResponseWriter, r *http.Request, c caller) {
		var in In
		s.withInput(w, r, c, &in, func() { handle(w, r, c, in) })
	}})
}

func (s *Server) add(r route) { s.routes[pathPrefix+r.path] = r }

// withInput decodes a request's input and calls then, or refuses it.
func (s *Server) withInput(w http.ResponseWriter, r *http.Request, c caller, into any, then func()) {
	if r.Method == http.MethodGet {
		r.Body = io.NopCloser(strings.NewReader(r.URL.Query().Get(inputQuery)))
	}
	most := int64(maxInput)
	if c.job != nil {
		most = maxJobInput
	}
	body := &turnTaker{Reader: http.MaxBytesReader(w, r.Body, most), server: s, party: turnParty{c.person.ID, c.fromRun}}
	defer body.end()
	if err := decode(body, into); err != nil {
		refuse(w, err)
		return
	}
	if s.Host != nil { // a launcher's server has none
		s.Host.Refresh()
	}
	then()
}
