package credential

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/oauthflow"
	"github.com/procura-broker/procura/internal/secret"
	"github.com/procura-broker/procura/internal/testenv"
)

var mail, _ = testenv.Get(connector.NewCatalogue(fstest.MapFS{}, map[string]connector.Definition{"mail": {
	Bases: []string{"https://mail.test"}, Auth: []connector.Auth{{Type: "bearer"}},
	OAuth: &connector.OAuth{AuthorizeURL: "https://auth.test/authorize", TokenURL: "https://auth.test/token"},
}})).Get("mail")

// consented returns connections with a token of an hour that has so long left.
func consented(t *testing.T, left time.Duration) *Connections {
	c, end := open(t), time.Now().Add(left)
	testenv.Get(c.PutGrant(t.Context(), &Consent{Place: Place{Owner: owner}, Key: mail.OAuthKey()}, mail, oauthflow.Grant{
		Server: &oauthflow.Server{OAuth: *mail.OAuth}, Issued: end.Add(-time.Hour), Expires: end,
		Access: oauthflow.Secret{Value: secret.New("token-0")}, Refresh: oauthflow.Secret{Value: secret.New("refresh")},
	}))
	return c
}

type tokenEndpoint struct {
	asked atomic.Int64
	down  bool
}

func (e *tokenEndpoint) send(r *http.Request) (*http.Response, error) {
	body := fmt.Sprintf(`{"access_token":"token-%d","expires_in":"3600"}`, e.asked.Add(1))
	if e.down {
		return nil, errors.New("no route")
	}
	return &http.Response{Request: r, StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(body))}, nil
}

func (e *tokenEndpoint) token(t *testing.T, c *Connections) string {
	current, err := testenv.Get(c.ResumeWallet(Holder{Person: owner}, nil).Resolve(mail, nil, "")).Current(t.Context(), e.send)
	if err != nil {
		return err.Error()
	}
	return current.Secret.Reveal()
}

func TestTokenIsRenewedAheadOfExpiryAndServesThroughAnOutage(t *testing.T) {
	c, e := consented(t, 6*time.Minute), &tokenEndpoint{down: true}
	testenv.Same(t, e.token(t, c), "token-0")
	c.now = func() time.Time { return time.Now().Add(2 * time.Minute) }
	for range 10 {
		testenv.Same(t, e.token(t, c), "token-0")
	}
	testenv.Same(t, fmt.Sprint(e.asked.Load()), "1")
	c.now, e.down = func() time.Time { return time.Now().Add(3 * time.Minute) }, false
	testenv.Same(t, e.token(t, c), "token-2")
}

func TestBrokersOnOneDatabaseRefreshOnce(t *testing.T) {
	first, e := consented(t, -time.Second), &tokenEndpoint{}
	brokers := []*Connections{first, testenv.Get(Open(t.Context(), first.db, first.vault)), testenv.Get(Open(t.Context(), first.db, first.vault))}
	var calls sync.WaitGroup
	for i := range 30 {
		calls.Go(func() { testenv.Same(t, e.token(t, brokers[i%3]), "token-1") })
	}
	calls.Wait()
	testenv.Same(t, fmt.Sprint(e.asked.Load()), "1")

	held := testenv.Get(brokers[1].ResumeWallet(Holder{Person: owner}, nil).Resolve(mail, nil, ""))
	testenv.Get(first.Remove(t.Context(), first.Of(owner)...))
	if err := brokers[1].Reload(t.Context()); err != nil || held.Connected.Err() == nil {
		t.Errorf("the other broker is still connected: %v", err)
	}
}

// Guards against a quiet stream that shows the token which another replica has just got.
func TestAnOpenStreamIsScrubbedOfAnotherBrokersToken(t *testing.T) {
	first, e := consented(t, time.Hour), &tokenEndpoint{}
	second := testenv.Get(Open(t.Context(), first.db, first.vault))
	stream := testenv.Get(testenv.Get(second.ResumeWallet(Holder{Person: owner}, nil).Resolve(mail, nil, "")).Current(t.Context(), e.send))
	first.now = func() time.Time { return time.Now().Add(58 * time.Minute) }
	testenv.Equal(t, "token", e.token(t, first), "token-1")
	if err := second.Follow(t.Context(), first.Of(owner)[0].ID); err != nil {
		t.Fatal(err)
	}
	if shown := stream.Scrubber.String("now it is token-1"); strings.Contains(shown, "token-1") {
		t.Errorf("the agent sees %q", shown)
	}
}

func TestAServiceHasOnlyWhatIsSharedWithItsAgent(t *testing.T) {
	c := open(t, "bot-personal")
	testenv.Get(c.Put(t.Context(), Place{Owner: owner, SharedWith: []string{"nightly"}}, chat, "", FromToken, secret.New("bot-shared")))
	testenv.Same(t, picked(c.ResumeWallet(Holder{Agent: "nightly"}, nil), chat), "bot-shared")
	testenv.Same(t, picked(c.ResumeWallet(Holder{Agent: "other"}, nil), chat), "")
	testenv.Same(t, picked(c.ResumeWallet(Holder{Person: owner, Agent: "nightly"}, nil), chat), "bot-personal")

	tied := c.NewWallet(Holder{Person: owner, Accounts: map[string]string{"chat": "work"}}, nil, catalogue, nil)
	testenv.Same(t, picked(c.ResumeWallet(Holder{Person: owner}, tied.Placeholders), chat), "")
}
