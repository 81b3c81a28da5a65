package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/procura-broker/procura/internal/policy"
)

// RequestKind says what a request asks for.
type RequestKind string

// The kinds of request.
const (
	ActionRequest     RequestKind = "action"     // one call, after the verdict ask
	PermissionRequest RequestKind = "permission" // a change of policy, after the verdict deny
)

// RequestState is where a request stands.
type RequestState string

// The states of a request.
const (
	Pending  RequestState = "pending"
	Approved RequestState = "approved" // its call may pass once
	Spent    RequestState = "spent"    // approved, with nothing left to pass
	Rejected RequestState = "rejected"
)

// Request is an entry in the queue. The call that it shows never changes after it is filed.
type Request struct {
	ID    string       `json:"id"`
	Kind  RequestKind  `json:"kind"`
	State RequestState `json:"state"`
	policy.Principal
	Run         string            `json:"run"`
	Task        string            `json:"task"`
	Delegation  []string          `json:"delegation,omitempty"`
	Adopted     []string          `json:"adopted,omitempty"` // the connectors that an undeclared agent has
	Confined    bool              `json:"confined"`
	Connector   string            `json:"connector"`
	Permissions []string          `json:"permissions"`
	Needs       []policy.Need     `json:"needs"`
	Host        string            `json:"host"`
	Method      string            `json:"method"`
	Path        string            `json:"path"`
	Summary     string            `json:"summary"`
	Arguments   map[string]string `json:"arguments,omitempty"`
	Auth        string            `json:"auth,omitempty"`
	// Digest is empty when the call's body was not seen, so that the call itself cannot be approved.
	Digest   string    `json:"digest,omitempty"`
	BodySize int64     `json:"body_size"`
	Created  time.Time `json:"created"`
	// Untrusted names what the run had read when it last asked: connectors by name, and hosts.
	Untrusted []string `json:"untrusted,omitempty"`
	// AfterUntrustedRead is true when after_untrusted_read holds for the call, so that no grant spares the next one its approval.
	AfterUntrustedRead bool `json:"after_untrusted_read,omitempty"`
	// Oversight is set when the claims have a person approve each such call, so that "once" is the only answer.
	Oversight *Oversight `json:"oversight,omitempty"`
	// Beyond is true when the call is outside a limit on arguments, which a grant then widens.
	Beyond bool `json:"beyond,omitempty"`
	// Owner answers for a service, which is no person.
	Owner string `json:"owner,omitempty"`
	// Unattended is true when the call was refused without waiting, and the answer is for later runs.
	Unattended bool `json:"unattended,omitempty"`
	// Ahead is true when the agent asks for a permission before it has made a call.
	Ahead bool `json:"ahead,omitempty"`

	// Requests with one MergeKey are the same question; calls with one CallKey are the same call.
	MergeKey string `json:"-"`
	CallKey  string `json:"-"`
	// BoundRun is the only run that may spend the approval; when empty, any run with the CallKey may.
	BoundRun   string    `json:"-"`
	AnsweredBy string    `json:"answered_by,omitempty"`
	Expires    time.Time `json:"expires"`
	// Reason is the person's, for a rejection.
	Reason string `json:"reason,omitempty"`
}

// Oversight is what the claims say of the approval of a call.
type Oversight struct {
	Reference  string `json:"approval_reference,omitempty"`
	Supervisor string `json:"supervisor,omitempty"`
	// Timeout is the seconds after which the request can no longer be approved, if not zero.
	Timeout int `json:"approval_timeout,omitempty"`
}

// Person is whom the request is put to.
func (r Request) Person() string { return cmp.Or(r.Owner, r.User) }

// Sealed is what is private of a request's call.
type Sealed struct{ Preview, Wording []byte }

const requestColumns = `details, state, merge_key, call_key, bound_run, answered_by, reason, expires`

func queryRequests(ctx context.Context, q querier, query string, args ...any) ([]Request, error) {
	return collect(ctx, q, func(rows *sql.Rows, r *Request) error {
		var expires int64
		err := rows.Scan(asJSON(r), &r.State, &r.MergeKey, &r.CallKey, &r.BoundRun, &r.AnsweredBy, &r.Reason, &expires)
		r.Expires = time.UnixMilli(expires)
		return err
	}, query, args...)
}

// Request returns one request in any state, or ErrNotFound.
func (s *Store) Request(ctx context.Context, id string) (Request, error) {
	return first(queryRequests(ctx, s.db, `SELECT `+requestColumns+` FROM requests WHERE id = $1`, asText(id)))
}

// RequestPreview returns the sealed text of a request's call. The answer erases it.
func (s *Store) RequestPreview(ctx context.Context, id string) ([]byte, error) {
	return first(collect(ctx, s.db, scanOne[[]byte], `SELECT preview FROM requests WHERE id = $1 AND preview IS NOT NULL`, id))
}

// RequestWords returns a pending request's sealed wording, and its sealed claim if it has one.
func (s *Store) RequestWords(ctx context.Context, id string) (wording, claim []byte, err error) {
	scan := func(rows *sql.Rows, words *[2][]byte) error { return rows.Scan(&words[0], &words[1]) }
	words, err := first(collect(ctx, s.db, scan, `SELECT wording, claim FROM requests WHERE id = $1 AND state = 'pending'`, id))
	return words[0], words[1], err
}

// SetClaim stores the agent's sealed reason with a pending request.
func (s *Store) SetClaim(ctx context.Context, id string, sealed []byte) error {
	_, err := s.db.ExecContext(ctx, `UPDATE requests SET claim = $2 WHERE id = $1 AND state = 'pending'`, id, sealed)
	return err
}

// Asked reports whether a run has filed a request, or one that was merged into it.
func (s *Store) Asked(ctx context.Context, r Request, run string) (bool, error) {
	return asked(ctx, s.db, r, run)
}

func asked(ctx context.Context, q querier, r Request, run string) (bool, error) {
	if r.Run == run {
		return true, nil
	}
	found, err := collect(ctx, q, scanOne[string], `SELECT run FROM request_askers WHERE request = $1 AND run = $2`, r.ID, run)
	return found != nil, err
}

// AllRejections returns the rejected requests that have not expired, the latest first.
func (s *Store) AllRejections(ctx context.Context, now time.Time) ([]Request, error) {
	return queryRequests(ctx, s.db, `SELECT `+requestColumns+` FROM requests
		WHERE state = 'rejected' AND expires > $1 ORDER BY expires DESC, id`, now.UnixMilli())
}

// DeleteRejection removes a rejected request.
func (s *Store) DeleteRejection(ctx context.Context, id string) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM requests WHERE id = $1 AND state = 'rejected'`, id)
	return err
}

// PendingRequests returns the queue, oldest first.
func (s *Store) PendingRequests(ctx context.Context, now time.Time) ([]Request, error) {
	return queryRequests(ctx, s.db, `SELECT `+requestColumns+` FROM requests
		WHERE state = 'pending' AND expires > $1 ORDER BY created, id`, now.UnixMilli())
}

// AnswerRequest gives a pending request the state, answerer, reason and expiry of r, and adds grants, in one step.
// It returns ErrNotFound if the request is not pending.
func (s *Store) AnswerRequest(ctx context.Context, r Request, grants []policy.Grant) error {
	return s.tx(ctx, func(tx *sql.Tx) error {
		_, err := first(collect(ctx, tx, scanOne[string], `UPDATE requests SET state = $2, answered_by = $3, expires = $4, reason = $5, preview = NULL, wording = NULL, claim = NULL
			WHERE id = $1 AND state = 'pending' RETURNING id`, r.ID, string(r.State), r.AnsweredBy, r.Expires.UnixMilli(), asText(r.Reason)))
		if err != nil {
			return err
		}
		return insertGrants(ctx, tx, grants)
	})
}

// SpendApproval uses up one approval of a call, or returns ErrNotFound. Of concurrent callers only one gets each.
func (s *Store) SpendApproval(ctx context.Context, callKey, run string, now time.Time) (Request, error) {
	ids, err := collect(ctx, s.db, scanOne[string], `SELECT id FROM requests
		WHERE state = 'approved' AND call_key = $1 AND bound_run IN ($2, '') AND expires > $3 ORDER BY expires`, callKey, run, now.UnixMilli())
	if err != nil {
		return Request{}, err
	}
	for _, id := range ids {
		spent, err := first(queryRequests(ctx, s.db, `UPDATE requests SET state = 'spent' WHERE id = $1 AND state = 'approved' RETURNING `+requestColumns, id))
		if !errors.Is(err, ErrNotFound) {
			return spent, err
		}
	}
	return Request{}, ErrNotFound
}
