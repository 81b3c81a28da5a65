package mint

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/secret"
)

func TestAnIssuerThatAsksForRestIsLeftAlone(t *testing.T) {
	now, asked := time.Now(), 0
	keeper := NewKeeper(Recipe{}, secret.New("the-clients-secret"), func() time.Time { return now })
	keeper.minter = &ClientCredentials{ID: "app", TokenURL: "https://login.acme.test/token"}
	send := func(r *http.Request) (*http.Response, error) {
		asked++
		return &http.Response{Request: r, StatusCode: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"60"}}, Body: io.NopCloser(strings.NewReader("{}"))}, nil
	}
	for _, step := range []struct {
		wait  time.Duration
		asked int
	}{{0, 1}, {59 * time.Second, 1}, {time.Second, 2}} {
		now = now.Add(step.wait)
		if _, err := keeper.Token(t.Context(), send, Use{}); err == nil || asked != step.asked {
			t.Fatalf("after %v more, the issuer was asked %d times: %v", step.wait, asked, err)
		}
	}
}
