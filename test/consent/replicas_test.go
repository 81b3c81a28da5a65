package consent

import (
	"context"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/oauth2"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/test/harness"
)

// fleet is a scene of three replicas, which take the requests in turn.
func fleet(t *testing.T) (*scene, *harness.Fleet) {
	t.Parallel()
	f := harness.NewFleet(t, 3)
	s := &scene{World: f.World, t: t}
	s.acme = s.Upstream(nil, "api.acme.test")
	secretFile := t.TempDir() + "/client.secret"
	harness.Must(t, os.WriteFile(secretFile, []byte(clientSecret), 0o600))
	s.Configure(connectors + strings.Replace(settings, "client.secret", secretFile, 1))
	f.Start().Connect("acme", credential)
	s.owner = s.Owner()
	return s, f
}

func TestEachStepOfAFlowMayLandOnAnotherReplica(t *testing.T) {
	s, f := fleet(t)
	ctx, client := t.Context(), oauth2.Config{ClientID: "app", RedirectURL: callback, Scopes: []string{"acme.items.read"}, Endpoint: oauth2.Endpoint{
		AuthURL: f.URL + "/oauth/authorize", TokenURL: f.URL + "/oauth/token", DeviceAuthURL: f.URL + "/oauth/device", AuthStyle: oauth2.AuthStyleInParams,
	}}
	code := func() string {
		return s.owner.Authorize(client.AuthCodeURL("state", oauth2.S256ChallengeOption(verifier))).Query().Get("code")
	}
	token, err := client.Exchange(ctx, code(), oauth2.VerifierOption(verifier))
	harness.Must(t, err)
	for range f.Replicas {
		spent := token.RefreshToken
		token, err = client.TokenSource(ctx, &oauth2.Token{RefreshToken: spent}).Token()
		if harness.Must(t, err); token.RefreshToken == spent {
			t.Fatal("the refresh token was not rotated")
		}
	}
	response, err := client.Client(ctx, token).Get(f.URL + "/proxy/acme/items")
	if reply := harness.Read(response, err); reply.Status != http.StatusOK {
		t.Fatalf("the call got %+v", reply)
	}

	var redeemed atomic.Int64
	var racers sync.WaitGroup
	once := code()
	for range 9 {
		racers.Go(func() {
			if _, err := client.Exchange(ctx, once, oauth2.VerifierOption(verifier)); err == nil {
				redeemed.Add(1)
			}
		})
	}
	if racers.Wait(); redeemed.Load() > 1 {
		t.Errorf("a code was redeemed %d times", redeemed.Load())
	}

	device, err := client.DeviceAuth(ctx)
	harness.Must(t, err)
	s.owner.ConfirmDevice(device.UserCode)
	device.Interval = 1
	_, err = client.DeviceAccessToken(ctx, device)
	harness.Must(t, err)
	s.post("/oauth/token", "app", "grant_type=urn:ietf:params:oauth:grant-type:device_code", "device_code="+device.DeviceCode).fails(t, "invalid_grant")

	// The notice of a change is on the next page, which another replica serves.
	s.owner.Post("/requests/req_none/reject", url.Values{}).Expect(t, http.StatusOK, `there is no request "req_none"`)
}

// recorder keeps the last request that it has sent.
type recorder struct{ last *http.Request }

func (r *recorder) RoundTrip(request *http.Request) (*http.Response, error) {
	r.last = request.Clone(request.Context())
	return http.DefaultTransport.RoundTrip(request)
}

func TestAProofWorksOnceAmongReplicasAndRestarts(t *testing.T) {
	s, f := fleet(t)
	key, err := aap.GenerateKey(aap.ES256)
	harness.Must(t, err)
	thumbprint, err := aap.Thumbprint(key.Public())
	harness.Must(t, err)
	token, sent := s.Token("--agent", "researcher", "--dpop-jkt", thumbprint), &recorder{}
	holder := http.Client{Transport: &aap.Transport{Key: key, Base: sent, Token: func(context.Context) (string, error) { return token, nil }}}
	for range f.Replicas {
		if reply := harness.Read(holder.Get(f.URL + "/proxy/acme/items")); reply.Status != http.StatusOK {
			t.Fatalf("the holder got %+v", reply)
		}
	}
	f.Replicas[1].Kill()
	f.Replicas[1].Start()
	for range f.Replicas {
		if reply := harness.Read(http.DefaultClient.Do(sent.last)); reply.Status != http.StatusUnauthorized || !strings.Contains(reply.Body, "used before") {
			t.Errorf("the replay got %+v", reply)
		}
	}
	s.acme.Saw(3)
}
