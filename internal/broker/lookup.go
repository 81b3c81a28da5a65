package broker

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/procura-broker/procura/internal/audit"
	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/fair"
)

const (
	// maxLookups is how many reads one judgment of a call may cause.
	maxLookups    = 20
	lookupTimeout = 10 * time.Second
	// A name is not worth keeping a person waiting.
	nameTimeout    = 3 * time.Second
	maxLookupReply = 64 << 20
	// Repositories are renamed and issues moved, so an answer is not kept for long.
	answerLife   = 5 * time.Minute
	noAnswerLife = 10 * time.Second
	maxAnswers   = 4096
)

// lookups are the reads that the broker makes for one judgment, with the call's own credential.
type lookups struct {
	*call
	made int
	// refusal is set if there is no credential to make them with, or they are too many.
	refusal *Refusal
}

func (l *lookups) resolve(part *classify.Call, target *connector.Target, reference classify.Reference) []string {
	if refusal := l.resolveCredential(); refusal != nil {
		l.refusal = refusal
		return nil
	}
	account, cached := "", reference.Lookup.EditedBy == ""
	if l.credential != nil {
		account = l.credential.Fingerprint
	}
	id := key(l.run.User, account, reference.URL, reference.ID, fmt.Sprint(reference.Lookup.Fields))
	if values, ok := l.answers.get(id); ok {
		return values
	}
	if l.made++; l.made > maxLookups {
		l.refusal = &Refusal{
			Status: http.StatusRequestEntityTooLarge, Code: codeTooLarge, Description: "The call names too many objects by ID.",
			Message: fmt.Sprintf("To check what this call acts on would pass the limit of %d lookups. Split it.", maxLookups),
		}
		return nil
	}
	timeout := lookupTimeout
	if reference.Lookup == target.Lookups[connector.NameLookup] {
		timeout, target = nameTimeout, nil
	}
	ctx, cancel := context.WithTimeout(l.r.Context(), timeout)
	defer cancel()
	defer l.unreserve(l.reserved)
	reply, err := l.ask(ctx, part.Connector, reference)
	var values []string
	if err == nil {
		values, err = part.Resolve(reference, target, reply)
	}
	if err != nil {
		values = nil
	}
	if cached && l.r.Context().Err() == nil {
		l.answers.put(id, values)
	}
	return values
}

// ask puts a read on record, and then makes it.
func (c *call) ask(ctx context.Context, service *connector.Connector, reference classify.Reference) (reply []byte, err error) {
	r, err := lookupRequest(ctx, reference)
	if err != nil {
		return nil, err
	}
	event := newEvent(audit.HTTP, c.run, c.to)
	event.Connector, event.Auth, event.Method, event.Path = service.Name, c.event.Auth, r.Method, loggable(r.URL.EscapedPath())
	event.Operation, event.Arguments = "lookup", map[string]string{"id": clip(loggable(reference.ID), 256)}
	event.Decision, event.Reason = audit.Allow, "Procura's own read, for the call "+c.event.CorrelationID
	if err := c.Log.Record(&event, audit.Committed); err != nil {
		return nil, err
	}
	defer func() {
		if event.DurationMS, event.ResponseBytes = milliseconds(time.Since(event.Time)), int64(len(reply)); err != nil {
			event.Error = "the lookup failed"
		}
		c.Log.Finish(&event)
	}()
	if used := c.credential; used != nil {
		used, refusal := c.draw().current(ctx, used)
		if refusal != nil {
			return nil, Refused{refusal}
		}
		if used != nil { // or the call itself would go without
			(&classify.Call{Connector: c.connector()}).Inject(r, used.Auth, used.Secret)
		}
	}
	response, err := c.settings.Load().Upstream.Do(c.to, r, false)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if event.Status = response.StatusCode; response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	return fair.Reserve(c.reserve).ReadAll(capped(response.Body, maxLookupReply, errResponseSize), response.ContentLength, maxLookupReply)
}

func lookupRequest(ctx context.Context, reference classify.Reference) (*http.Request, error) {
	method, body := http.MethodGet, []byte(nil)
	if query := reference.Lookup.GraphQL; query != "" {
		method = http.MethodPost
		body, _ = json.Marshal(map[string]any{"query": query, "variables": map[string]string{"value": reference.ID}})
	}
	r, err := http.NewRequestWithContext(ctx, method, reference.URL, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	r.Header = http.Header{"Accept": {"application/json"}, "User-Agent": {"procura"}}
	if body != nil {
		r.Header.Set("Content-Type", "application/json")
	}
	return r, nil
}

// answers keeps what lookups have found. Any of it can be looked up again.
type answers struct {
	mu   sync.Mutex
	byID map[string]answer
}

type answer struct {
	values  []string
	expires time.Time
}

func (a *answers) get(id string) ([]string, bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	found := a.byID[id]
	return found.values, time.Now().Before(found.expires)
}

func (a *answers) put(id string, values []string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.byID == nil || len(a.byID) >= maxAnswers {
		a.byID = map[string]answer{}
	}
	life := answerLife
	if len(values) == 0 {
		life = noAnswerLife
	}
	a.byID[id] = answer{values, time.Now().Round(0).Add(life)}
}
