package web

import (
	"errors"
	"net/url"
	"slices"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/when"
)

// requestID matches what may be put in a command for a person to copy.
var requestID = lazy.Regexp(`^req_[a-z0-9]{1,32}$`)

// card is a request as one person sees it.
type card struct {
	approval.Entry
	// Approvable and Rejectable say which answers to show, and Mine whether the run acts for this person.
	Approvable, Rejectable, Mine bool
	// Alone is true on the request's own page, which has the Call for those who may read it.
	Alone bool
	Call  string
}

func (v visit) card(e approval.Entry) card {
	c := card{Entry: e, Rejectable: v.acts(), Mine: e.User == v.person.ID}
	c.Approvable = v.acts() && approval.AnswersFor(v.person, e.Request)
	if e.Kind == store.PermissionRequest {
		c.Approvable = v.person.Administers() || e.Unattended && c.Approvable
	}
	return c
}

// OnlyReads reports whether all that the request needs is to read.
func (c card) OnlyReads() bool {
	return !slices.ContainsFunc(c.Needs, func(n policy.Need) bool { return n.Effect != connector.Read })
}

// Grave reports whether the request needs more than to read and write.
func (c card) Grave() bool {
	return slices.ContainsFunc(c.Needs, func(n policy.Need) bool { return n.Effect != connector.Read && n.Effect != connector.Write })
}

func inbox(v visit) (view, error) {
	entries, err := all(v, api.ListRequests, api.None{})
	cards := make([]card, len(entries))
	for i, e := range entries {
		cards[i] = v.card(e)
	}
	rejected, rejectedErr := v.rejections()
	return v.view("inbox", v.text("section.inbox"), queuePage{Cards: cards, Rejected: rejected, Reviews: mcpServers.waiting(v), SkillReviews: skillSources.waiting(v)}), errors.Join(err, rejectedErr)
}

// queuePage is the inbox, or one request's part of it.
type queuePage struct {
	Reviews      []api.MCPServer
	SkillReviews []api.SkillSource
	Cards        []card
	// Rejected are the rejections that this person can take back.
	Rejected []approval.Entry
	// Gone says what became of a request that is not waiting.
	Gone string
}

func (v visit) rejections() ([]approval.Entry, error) {
	entries, err := all(v, api.ListRejections, api.None{})
	return slices.DeleteFunc(entries, func(e approval.Entry) bool { return !approval.MayUnreject(v.person, e.Request) }), err
}

func request(v visit) (view, error) {
	var page queuePage
	detail, err := one(v, api.ShowRequest, api.ByID{ID: v.id()})
	switch {
	case errors.Is(err, problem.NotFound):
	case errors.Is(err, problem.Conflict):
		page.Gone = err.Error()
		if page.Rejected, err = v.rejections(); err != nil {
			return view{}, err
		}
		page.Rejected = slices.DeleteFunc(page.Rejected, func(e approval.Entry) bool { return e.ID != v.id() })
	case err != nil:
		return view{}, err
	default:
		c := v.card(detail.Entry)
		c.Alone, c.Call = true, detail.Call
		page.Cards = []card{c}
	}
	return v.view("request", v.text("request.title"), page), nil
}

func rawRequest(v visit) (file, error) {
	raw, err := one(v, api.RawRequest, api.ByID{ID: v.id()})
	return textFile("request.txt", raw.Text(len(raw.Body))), err
}

var answers = map[string]approval.Answer{"once": approval.Once, "run": approval.ThisRun, "hour": approval.OneHour, "always": approval.Always, "only": approval.AlwaysHere}

var inboxPage = url.URL{Path: "/"}

func approve(v visit) (url.URL, notice, error) {
	answer, known := answers[v.PostFormValue("answer")]
	if !known {
		return inboxPage, notice{}, errors.New("the answer must be once, run, hour, always or only")
	}
	return v.approve(answer)
}

// approveAsChosen allows the permission in a scope, for a time or with none until it is taken back.
func approveAsChosen(v visit) (_ url.URL, _ notice, err error) {
	answer := approval.Answer{Always: true, Scope: policy.Scope(v.PostFormValue("scope"))}
	if length := v.PostFormValue("for"); length != "" {
		if answer.For, err = when.Duration(length); err != nil {
			return v.at("/requests"), notice{}, err
		}
	}
	next, said, err := v.approve(answer)
	if err != nil {
		next = v.at("/requests")
	}
	return next, said, err
}

func (v visit) approve(answer approval.Answer) (url.URL, notice, error) {
	result, err := one(v, api.ApproveRequest, api.Approve{ID: v.id(), Answer: answer})
	said := v.done("approved." + string(result.Fate()))
	for _, g := range result.Grants {
		said.Text += " " + v.granted(g).Text
	}
	return inboxPage, said, err
}

func reject(v visit) (url.URL, notice, error) {
	_, err := one(v, api.RejectRequest, api.Reject{ID: v.id(), Reason: v.PostFormValue("reason")})
	return inboxPage, v.done("rejected"), err
}

func unreject(v visit) (url.URL, notice, error) {
	_, err := one(v, api.Unreject, api.ByID{ID: v.id()})
	return inboxPage, v.done("rejection.undone"), err
}
