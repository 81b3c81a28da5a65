package daemon

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/procura-broker/procura/internal/api"
	"github.com/procura-broker/procura/internal/charset"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/secret"
)

// The variables through which a CI job has its ID token, or can ask GitHub Actions for one.
const (
	IDTokenVariable      = "PROCURA_ID_TOKEN"
	requestURLVariable   = "ACTIONS_ID_TOKEN_REQUEST_URL"
	requestTokenVariable = "ACTIONS_ID_TOKEN_REQUEST_TOKEN"

	maxIDToken = 32 << 10
)

// IsJobVariable reports whether a variable would let an agent sign in as its CI job.
func IsJobVariable(name string) bool {
	return name == IDTokenVariable || name == requestURLVariable || name == requestTokenVariable
}

// InJob reports whether this process has an ID token, or the means to get one.
func InJob() bool { return os.Getenv(IDTokenVariable) != "" || os.Getenv(requestURLVariable) != "" }

// SignInJob returns a link to the broker as a CI job, whose ID token is in a file, if one is named, or else its environment's.
func (l Login) SignInJob(ctx context.Context, tokenFile, agent string) (Link, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	proof, err := l.idToken(ctx, tokenFile)
	if err != nil {
		return Link{}, fmt.Errorf("cannot get the job's ID token: %w", err)
	}
	session, err := api.SignInJob.One(ctx, l.Client(), api.JobProof{Token: api.Secret{Value: proof}, Agent: agent})
	if err != nil {
		return Link{}, l.explainToJob(err)
	}
	l.Token = session.Token
	link := Link{Client: l.Client(), Remote: true, Job: &session}
	if link.Status, err = Status(ctx, link.Client); err != nil {
		return link, l.explainToJob(err)
	}
	return link, nil
}

func (l Login) explainToJob(err error) error {
	switch {
	case strings.Contains(err.Error(), "procura login"): // a release that knows no jobs takes this for any call by nobody
		return fmt.Errorf("the broker at %s is of a release that signs no CI job in, or the job's owner is disabled", l.URL)
	case isUntrusted(err):
		return fmt.Errorf("%w; for a private CA, add --ca FILE", err)
	}
	return l.explain(err)
}

func (l Login) idToken(ctx context.Context, file string) (secret.Value, error) {
	if file != "" {
		f, err := os.Open(file)
		if err != nil {
			return secret.Value{}, err
		}
		defer f.Close()
		text, err := io.ReadAll(io.LimitReader(f, maxIDToken))
		return secret.New(strings.TrimSpace(charset.Decode(string(text)))), err
	}
	if given := os.Getenv(IDTokenVariable); given != "" {
		return secret.New(strings.TrimSpace(given)), nil
	}
	return l.askGitHub(ctx)
}

func (l Login) askGitHub(ctx context.Context) (token secret.Value, _ error) {
	u, err := url.Parse(os.Getenv(requestURLVariable))
	if err != nil || u.Scheme != "https" && !origin.IsLoopback(u.Hostname()) {
		return token, errors.New(requestURLVariable + " is not an https:// URL")
	}
	query := u.Query()
	query.Set("audience", l.URL)
	u.RawQuery = query.Encode()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, u.String(), nil)
	if err != nil {
		return token, err
	}
	request.Header.Set("Authorization", "Bearer "+os.Getenv(requestTokenVariable))
	reply, err := l.HTTPClient().Do(request)
	if err != nil {
		return token, err
	}
	defer reply.Body.Close()
	var answer struct {
		Value secret.Value `json:"value"`
	}
	if reply.StatusCode != http.StatusOK || json.NewDecoder(io.LimitReader(reply.Body, maxIDToken)).Decode(&answer) != nil || answer.Value.IsZero() {
		return token, fmt.Errorf("%s answered %s with no token; the job needs `permissions: {id-token: write}`", u.Host, reply.Status)
	}
	return answer.Value, nil
}
