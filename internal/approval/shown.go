package approval

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/people"
	"github.com/procura-broker/procura/internal/policy"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/wording"
)

// Limits on the bodies of pending requests.
const (
	// MaxKept is the largest body that is kept whole.
	MaxKept = 8 << 20
	// PreviewSize is how much of a body is shown at first, and how much is kept of a larger one.
	PreviewSize = 256 << 10
	// maxKeptPerAgent is what one agent's requests may hold before only previews are kept.
	maxKeptPerAgent = 64 << 20
)

// Shown is a call as a person sees it. It can be private, so it is sealed while it waits and erased by the answer.
type Shown struct {
	Wording wording.Wording
	// Head is the request line and the headers, less any credential. It has no empty line.
	Head string
	// Body is the body, or its start.
	Body []byte
}

// Raw is all that is kept of a call.
type Raw struct {
	Head string `json:"head"`
	Body []byte `json:"body"`
	// Missing counts the bytes of the body that follow Body and were not kept.
	Missing int64 `json:"missing"`
	// Unread is true when the broker did not see the body's end either, so that the call itself cannot be approved.
	Unread bool `json:"unread"`
}

// Text returns the call with at most limit bytes of its body, and marks what it leaves out.
func (r Raw) Text(limit int) string {
	shown := min(len(r.Body), limit)
	text := r.Head + "\n" + string(r.Body[:shown])
	if rest := int64(len(r.Body)-shown) + r.Missing; rest > 0 {
		text += fmt.Sprintf("\n[cut here: %d more bytes follow]", rest)
	}
	if r.Missing > 0 {
		text += fmt.Sprintf("\n[the last %d bytes were not kept]", r.Missing)
	}
	if r.Unread {
		text += "[the body was not read to its end]"
	}
	return text
}

func sealedName(r store.Request, part string) string { return "request/" + r.ID + "/" + part }

func (q *Queue) seal(r store.Request, shown Shown, keptByAgent int64) store.Sealed {
	if keptByAgent+int64(len(shown.Body)) > maxKeptPerAgent {
		shown.Body = shown.Body[:min(len(shown.Body), PreviewSize)]
	}
	words, _ := json.Marshal(shown.Wording) // it holds only strings and booleans
	return store.Sealed{
		Preview: q.Vault.Seal(r.User, sealedName(r, "call"), secret.New(shown.Head+"\n"+string(shown.Body))),
		Wording: q.Vault.Seal(r.User, sealedName(r, "wording"), secret.New(string(words))),
	}
}

// Titles returns the title of each need.
func Titles(needs []policy.Need) []wording.Phrase {
	titles := make([]wording.Phrase, len(needs))
	for i, need := range needs {
		titles[i] = wording.Title(need.Title, need.TitleES)
	}
	return titles
}

// Outline words a request from what the audit log has too.
func Outline(r store.Request) wording.Wording {
	if r.Ahead {
		return wording.Ahead(Titles(r.Needs), r.Connector+r.Host)
	}
	w := wording.Wording{Effect: wording.General(Titles(r.Needs), strings.TrimSpace(r.Method+" "+r.Host+r.Path))}
	for _, name := range slices.Sorted(maps.Keys(r.Arguments)) {
		w.Fields = append(w.Fields, wording.Field{Name: name, Value: r.Arguments[name]})
	}
	return w
}

// Reveal gives an entry its full Wording and its Claim. They can hold the text of a message, so they are
// only for those who may answer the request. An entry that has been answered meanwhile stays as it is.
func (q *Queue) Reveal(ctx context.Context, e *Entry) error {
	sealedWording, sealedClaim, err := q.DB.RequestWords(ctx, e.ID)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	if sealedClaim != nil {
		claim, err := q.Vault.Unseal(e.User, sealedName(e.Request, "claim"), sealedClaim)
		if err != nil {
			return err
		}
		e.Claim = claim.Reveal()
	}
	words, err := q.Vault.Unseal(e.User, sealedName(e.Request, "wording"), sealedWording)
	if err != nil {
		return err
	}
	e.Wording = wording.Wording{}
	return json.Unmarshal([]byte(words.Reveal()), &e.Wording)
}

// Show returns a pending request, revealed, and the start of its call as the agent sent it.
func (q *Queue) Show(ctx context.Context, id string, viewer people.Person) (Entry, string, error) {
	entry, raw, err := q.Raw(ctx, id, viewer)
	if err == nil {
		err = q.Reveal(ctx, &entry)
	}
	return entry, raw.Text(PreviewSize), err
}

// Raw returns a pending request, and all that is kept of its call.
func (q *Queue) Raw(ctx context.Context, id string, viewer people.Person) (Entry, Raw, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	r, err := q.pendingLocked(ctx, id, viewer)
	if err != nil {
		return Entry{}, Raw{}, err
	}
	sealed, err := q.DB.RequestPreview(ctx, r.ID)
	if err != nil {
		return Entry{}, Raw{}, err
	}
	call, err := q.Vault.Unseal(r.User, sealedName(r, "call"), sealed)
	head, body, _ := strings.Cut(call.Reveal(), "\n\n")
	raw := Raw{Head: head + "\n", Body: []byte(body), Missing: r.BodySize - int64(len(body)), Unread: r.Digest == "" && !r.Ahead}
	entries, holdsErr := q.entriesLocked(ctx, r)
	return entries[0], raw, cmp.Or(err, holdsErr)
}
