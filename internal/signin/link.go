package signin

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"net/http"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/problem"
	"github.com/procura-broker/procura/internal/secret"
)

const (
	linkLife = 5 * time.Minute
	linkPoll = 100 * time.Millisecond
)

// NewLink returns a URL that signs a browser in once, within five minutes, and then shows a page of the dashboard.
// The secret is in the fragment, which no server or proxy is sent. Await returns when the link has been used, or ctx has ended.
func (g *Gate) NewLink(ctx context.Context, person, page string) (_ secret.Value, await func() error, _ error) {
	if localPath(page) != page {
		return secret.Value{}, nil, problem.Invalid.Errorf("name a page of the dashboard by its path, such as /runs")
	}
	code, end := rand.Text(), time.Now().Round(0).Add(linkLife)
	if added, err := g.links.add(ctx, code, encode([]byte(page))+" "+person); err != nil {
		return secret.Value{}, nil, err
	} else if !added {
		return secret.Value{}, nil, problem.Invalid.Errorf("too many links are waiting to be used, %d; try again in five minutes", maxWaiting)
	}
	return secret.New(g.URL.String() + linkPath + "#code=" + code), func() error { return g.awaitLink(ctx, code, end) }, nil
}

// awaitLink asks the store, since the link may be used on another replica.
func (g *Gate) awaitLink(ctx context.Context, code string, end time.Time) error {
	for {
		_, waiting, err := g.links.get(ctx, code)
		var again <-chan time.Time
		if time.Now().Before(end) {
			if !waiting {
				return err
			}
			again = time.After(linkPoll)
		}
		select {
		case <-again:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (g *Gate) showLink(w http.ResponseWriter, r *http.Request) {
	g.show(w, r, signingIn, content{RelayTo: linkPath})
}

func (g *Gate) spendLink(w http.ResponseWriter, r *http.Request) {
	link, ok, err := g.links.take(r.Context(), r.PostFormValue("code"))
	switch {
	case err != nil:
		g.fail(w, r, err)
	case !ok:
		g.explain(w, r, linkSpent)
	default:
		page, person, _ := strings.Cut(link, " ")
		next, _ := base64.RawURLEncoding.DecodeString(page) // NewLink wrote it
		g.signIn(w, r, person, "link", afterLink, string(next))
	}
}
