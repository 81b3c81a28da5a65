package mint

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/secret"
)

// GitHubApp mints installation tokens.
type GitHubApp struct {
	// ID is the app's ID or client ID.
	ID string `json:"id"`
	// Installation names the one account whose installation is used.
	Installation string `json:"installation,omitempty"`
}

// ErrNotInstalled means that a GitHub App does not reach what a call is about.
const ErrNotInstalled Unfit = "the GitHub App is not installed on this account or repository"

func (*GitHubApp) kind() string { return KindGitHubApp }

func (g *GitHubApp) check(service *connector.Connector, key secret.Value) error {
	if service.Builtin() && service.Name != "github" || len(service.Bases) == 0 || g.ID == "" {
		return errors.New("a GitHub App needs its ID, and serves the connector github or your own for GitHub Enterprise")
	}
	_, err := parseRSA(key)
	return err
}

func (*GitHubApp) narrow(use Use) string {
	return strings.ToLower(fmt.Sprintf("%q %q %v", use.Owner, use.Repositories, wanted(use)))
}

// levels are those of an app's permissions, lowest first.
var levels = []string{"read", "write", "admin"}

// wanted maps the app's permissions to the index of the level that a use may need. A read never gets more than read.
func wanted(use Use) map[string]int {
	levelOf := map[string]int{"metadata": 0}
	for _, p := range use.Permissions {
		// Where GitHub publishes none, as for GraphQL, the permission is named like GitHub's own.
		for _, scope := range append(slices.Clip(p.Scopes), p.Name) {
			name, word, _ := strings.Cut(scope, ":")
			if level := slices.Index(levels, word); level >= 0 && p.Effect == connector.Read {
				levelOf[name] = max(levelOf[name], 0)
			} else if level >= 0 {
				levelOf[name] = max(levelOf[name], level)
			}
		}
	}
	return levelOf
}

type installation struct {
	ID          int64
	Permissions map[string]string
}

func (g *GitHubApp) mint(ctx context.Context, send oauthflow.Send, key secret.Value, use Use) (Token, error) {
	assertion, err := claims{Issuer: g.ID}.sign(key, "")
	if err != nil {
		return Token{}, err
	}
	api := githubAPI{send, strings.TrimSuffix(use.Service.Bases[0], "/"), assertion}
	found, err := g.find(ctx, api, use)
	if err != nil {
		return Token{}, err
	}
	// GitHub refuses a permission that the installation lacks, and takes none for all of them.
	permissions := map[string]string{"metadata": "read"}
	for name, level := range wanted(use) {
		if granted := slices.Index(levels, found.Permissions[name]); granted >= 0 {
			permissions[name] = levels[min(level, granted)]
		}
	}
	body, _ := json.Marshal(struct { // strings
		Repositories []string          `json:"repositories,omitempty"`
		Permissions  map[string]string `json:"permissions"`
	}{use.Repositories, permissions})
	minted, err := askGitHub[struct {
		Token   secret.Value
		Expires time.Time `json:"expires_at"`
	}](ctx, api, http.MethodPost, fmt.Sprintf("/app/installations/%d/access_tokens", found.ID), body)
	if err != nil {
		return Token{}, err
	}
	token, err := oneLine(minted.Token)
	return Token{Secret: token, expires: minted.Expires}, err
}

func (g *GitHubApp) find(ctx context.Context, api githubAPI, use Use) (installation, error) {
	owner := cmp.Or(use.Owner, g.Installation)
	switch {
	case g.Installation != "" && !strings.EqualFold(owner, g.Installation):
		return installation{}, ErrNotInstalled
	case len(use.Repositories) > 0:
		return askGitHub[installation](ctx, api, http.MethodGet, "/repos/"+url.PathEscape(owner)+"/"+url.PathEscape(use.Repositories[0])+"/installation", nil)
	case owner != "":
		found, err := askGitHub[installation](ctx, api, http.MethodGet, "/orgs/"+url.PathEscape(owner)+"/installation", nil)
		if errors.Is(err, ErrNotInstalled) {
			return askGitHub[installation](ctx, api, http.MethodGet, "/users/"+url.PathEscape(owner)+"/installation", nil)
		}
		return found, err
	}
	all, err := askGitHub[[]installation](ctx, api, http.MethodGet, "/app/installations?per_page=2", nil)
	switch {
	case len(all) == 0:
		return installation{}, cmp.Or[error](err, ErrNotInstalled)
	case len(all) > 1:
		return installation{}, Unfit("the GitHub App has several installations, and the call names no account; it can be connected with --installation ACCOUNT")
	}
	return all[0], nil
}

// githubAPI is GitHub as the app itself calls it.
type githubAPI struct {
	send      oauthflow.Send
	base      string
	assertion secret.Value
}

func askGitHub[T any](ctx context.Context, api githubAPI, method, path string, body []byte) (reply T, _ error) {
	header := http.Header{"Authorization": {"Bearer " + api.assertion.Reveal()}, "Accept": {"application/vnd.github+json"}, "Content-Type": {"application/json"}}
	text, err := api.send.Fetch(ctx, method, api.base+path, header, body)
	// A repository that was renamed answers with a redirect.
	if refusal, ok := errors.AsType[*oauthflow.Error](err); ok && slices.Contains([]int{http.StatusNotFound, http.StatusMovedPermanently}, refusal.Status) {
		return reply, ErrNotInstalled
	}
	if err == nil && json.Unmarshal(text, &reply) != nil {
		err = errors.New("the reply is not one of GitHub's")
	}
	return reply, err
}
