package notify

import (
	"context"
	"sync"

	"github.com/procura-broker/procura/internal/ident"
)

// maxReviews is how many announcements of reviews wait for their turn. The inbox has them all.
const maxReviews = 64

// review is a source of definitions, with what it is called, and the pages and the command for it.
type review struct{ name, kind, pages, command string }

// TellOfReview announces that an MCP server's definitions wait, on each channel once and with no retry. It never waits.
func (n *Notifier) TellOfReview(server string) {
	n.tellOf(review{server, "an MCP server", "/servers/", "procura mcp review "})
}

// TellOfSkillReview does the same for a provider of skills.
func (n *Notifier) TellOfSkillReview(provider string) {
	n.tellOf(review{provider, "a provider of skills", "/remote-skills/", "procura skill review "})
}

func (n *Notifier) tellOf(r review) {
	select {
	case n.reviews <- r:
	default:
	}
}

func (n *Notifier) tellOfReviews(ctx context.Context) {
	for {
		select {
		case r := <-n.reviews:
			n.broadcast(ctx, n.reviewMessage(r))
		case <-ctx.Done():
			return
		}
	}
}

// reviewMessage holds nothing that the source wrote.
func (n *Notifier) reviewMessage(r review) message {
	now, page := n.options.Now(), n.options.URL+r.pages+r.name
	return message{id: ident.New("msg"), time: now, kind: ofReview, review: r.command + r.name, Title: "Procura: " + r.kind + " waits for a review", Count: 1, URL: page, Items: []item{{
		ID: r.name, Kind: "review", Connector: r.name, Permissions: []string{}, Created: now, URL: page,
		Lines: []string{r.name + " has new or changed definitions, which are withheld from agents."},
	}}}
}

func (n *Notifier) broadcast(ctx context.Context, m message) {
	var sending sync.WaitGroup
	for _, c := range n.channels() {
		sending.Go(func() { c.sendOnce(ctx, func(route) message { return m }) })
	}
	sending.Wait()
}
