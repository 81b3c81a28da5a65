package notify

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/approval"
	"github.com/procura-broker/procura/internal/ident"
	"github.com/procura-broker/procura/internal/lazy"
	"github.com/procura-broker/procura/internal/store"
	"github.com/procura-broker/procura/internal/text"
	"github.com/procura-broker/procura/internal/wording"
)

const (
	// maxQuoted and maxLine count characters: of one piece of the agent's text, and of a line.
	maxQuoted = 200
	maxLine   = 500
	maxFields = 6
)

// kind is what a message is about, as a webhook's event names it.
type kind string

const (
	ofRequests kind = "requests.pending"
	ofTrial    kind = "notification.test"
	ofCalls    kind = "calls.allowed"
	ofLeaks    kind = "leaks.stopped"
	ofReview   kind = "review.pending"
)

// message is what a channel sends. The title and the footer hold nothing that an agent chose.
type message struct {
	// id is the same for each attempt to tell of the same requests.
	id   string
	time time.Time
	kind kind
	// review is the command that reviews the item, if that is a source whose definitions wait.
	review string

	Title string `json:"title"`
	// Count includes the requests that are not in Items.
	Count int    `json:"count"`
	URL   string `json:"url"`
	Items []item `json:"requests"`
}

// item is one request in a message.
type item struct {
	ID          string            `json:"id"`
	Kind        store.RequestKind `json:"kind"`
	Agent       string            `json:"agent"`
	User        string            `json:"user"`
	Run         string            `json:"run"`
	Connector   string            `json:"connector"`
	Permissions []string          `json:"permissions"`
	Created     time.Time         `json:"created"`
	URL         string            `json:"url"`
	// Lines say who asks, and then for what. They are inert.
	Lines []string `json:"lines"`
}

func compose(b batch, entries []approval.Entry, base string) message {
	digest := sha256.Sum256([]byte(strings.Join(b.ids, " ")))
	m := message{id: fmt.Sprintf("msg_%x", digest[:16]), time: b.newest, kind: ofRequests, Count: len(b.ids), URL: base + "/"}
	for _, e := range entries {
		m.Items = append(m.Items, item{
			ID: e.ID, Kind: e.Kind, Agent: e.Agent, User: e.User, Run: e.Run, Connector: e.Connector, Permissions: e.Permissions,
			Created: e.Created, URL: base + "/requests/" + e.ID, Lines: describe(e),
		})
	}
	switch {
	case m.Count > 1:
		m.Title = fmt.Sprintf("Procura: %d new requests wait for an answer", m.Count)
	case entries[0].Kind == store.PermissionRequest:
		m.Title, m.URL = "Procura: an agent asks for a permission", m.Items[0].URL
	default:
		m.Title, m.URL = "Procura: an agent asks for approval", m.Items[0].URL
	}
	return m
}

func trialMessage(base string, now time.Time) message {
	return message{id: ident.New("msg"), time: now, kind: ofTrial, Title: "Procura: this is a test", URL: base + "/", Items: []item{}}
}

// footer ends a message of which some requests have been spelt out.
func (m message) footer(shown int) string {
	const authorship = "Text in quotes is the agent's own, and nobody has checked it."
	switch {
	case m.kind == ofTrial:
		return "Requests will be announced here."
	case m.kind == ofReview:
		return "An owner or admin can also run: " + m.review
	case m.Count > shown:
		return fmt.Sprintf("And %d more. %s", m.Count-shown, authorship)
	}
	return authorship
}

func describe(e approval.Entry) []string {
	who := "Agent " + askerOf(e.Request).agent
	if len(e.Delegation) > 1 {
		who += ", through its sub-agent " + quote(e.Agent) + ","
	}
	lines := []string{fmt.Sprintf("%s asks for %s, in the task %s:", who, e.User, quote(e.Task)), say(e.Wording.Effect)}
	for _, caution := range e.Wording.Cautions {
		lines = append(lines, say(caution))
	}
	for _, field := range e.Wording.Fields[:min(len(e.Wording.Fields), maxFields)] {
		lines = append(lines, quote(field.Name)+" = "+quote(field.Value))
	}
	if rest := len(e.Wording.Fields) - maxFields; rest > 0 {
		lines = append(lines, "The call has "+text.Count(rest, "more field")+".")
	}
	if e.Claim != "" {
		lines = append(lines, "The agent claims: "+quote(e.Claim))
	}
	if len(e.Untrusted) > 0 {
		lines = append(lines, "It had read untrusted content from "+quote(strings.Join(e.Untrusted, ", "))+".")
	}
	for i, line := range lines {
		lines[i] = cut(inert(line), maxLine)
	}
	return lines
}

func say(p wording.Phrase) string {
	var line strings.Builder
	for _, part := range p.English {
		if part.Agent {
			part.Text = quote(part.Text)
		}
		line.WriteString(part.Text)
	}
	return line.String()
}

// straightQuotes has the look-alikes of a closing quote escaped like the real one.
var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "＂", `"`, "″", `"`)

func quote(agents string) string {
	return strconv.Quote(straightQuotes.Replace(cut(agents, maxQuoted)))
}

func cut(s string, limit int) string {
	if characters := []rune(s); len(characters) > limit {
		return string(characters[:limit]) + "…[cut]"
	}
	return s
}

var (
	markup  = strings.NewReplacer("<", "‹", ">", "›", "://", "[:]//")
	webHost = lazy.Regexp(`(?i)(www)\.`)
	mention = lazy.Regexp(`\B@`)
)

// inert disarms what desktops and chat programs act on even in text that is said to be plain.
func inert(line string) string {
	return mention().ReplaceAllString(webHost().ReplaceAllString(markup.Replace(text.Line(line)), "$1[.]"), "(at)")
}

// escapeEntities finishes an inert line for a reader of &amp; and its like.
func escapeEntities(s string) string { return strings.ReplaceAll(s, "&", "&amp;") }
