package run

import (
	"encoding/json"
	"net/http"
	"time"

	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
)

const newsService = "run-news"

// news is something that a run has done on one replica, and that the others keep in memory too.
// Of a remote run only the transfers are told, since its launcher adds up the rest.
type news struct {
	Run             string
	Request, Notice string
	Leak            string
	Thwarted        bool
	Transfers       []newTransfer
}

type newTransfer struct {
	Origin             origin.Origin
	Target             string
	Connector, Service string
	Needs              []policy.Need
	Upload             bool
	Header             map[string]string
}

// tell returns when the others know, so that the agent's next call may go to any of them.
func (r *Run) tell(n news) {
	if node := r.registry.Node; len(node.Replicas()) > 1 {
		n.Run = r.ID
		text, _ := json.Marshal(n) // these types cannot fail
		node.Broadcast(newsService, text)
	}
}

// hasLauncherElsewhere reports whether another replica may have to sum up the run, or one above it.
func (r *Run) hasLauncherElsewhere() bool {
	return r != nil && (r.Issuer == "" && !r.Resumable && r.Replica != r.registry.Node.ID() || r.parent.hasLauncherElsewhere())
}

// OpenTransfers lets the run use some URLs on every replica.
func (r *Run) OpenTransfers(transfers ...Transfer) {
	var n news
	for _, t := range transfers {
		r.Transfers.Open(t, time.Now())
		if r.registry.Node != nil {
			told := newTransfer{Origin: t.Origin, Target: t.Target, Connector: t.Connector, Needs: t.Needs, Upload: t.Upload, Header: secret.RevealAll(t.Header)}
			if t.Service != nil {
				told.Service = t.Service.Name
			}
			n.Transfers = append(n.Transfers, told)
		}
	}
	if n.Transfers != nil {
		r.tell(n)
	}
}

func (g *Registry) serveNews(_ http.ResponseWriter, request *http.Request) {
	var n news
	if json.NewDecoder(request.Body).Decode(&n) != nil {
		return
	}
	r, live := g.Find(n.Run)
	if !live && g.Node.Sync(request.Context()) == nil {
		r, live = g.Find(n.Run)
	}
	switch {
	case !live:
	case n.Request != "":
		r.noteRequest(n.Request, n.Notice)
	case n.Leak != "":
		r.noteLeak(n.Leak)
	case n.Thwarted:
		r.noteThwarted()
	default:
		for _, told := range n.Transfers {
			t := Transfer{Origin: told.Origin, Target: told.Target, Connector: told.Connector, Needs: told.Needs, Upload: told.Upload, Header: map[string]secret.Value{}}
			t.Service, _ = g.Policy().Catalogue.Get(told.Service)
			for name, value := range told.Header {
				t.Header[name] = secret.New(value)
			}
			r.Transfers.Open(t, time.Now())
		}
	}
}
