package oauth

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/procura-broker/procura/aap"
	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

func TestAConnectorsPermissionGrantsNothingAtAnOutsideService(t *testing.T) {
	s := newScene(t)
	s.Configure(strings.Replace(settings, "cms.erase:", read+":", 1))
	s.Procura("runs")
	s.refused("not in outside_actions", s.worker.Ask(credentials, "resource", cms, "scope", read), 400, "invalid_scope")
}

func TestAnOutsideServiceNeverGetsOneSubForAPersonAndAService(t *testing.T) {
	s := newScene(t)
	owner := s.Status().Owner
	s.Configure(strings.Replace(settings, "    worker:", "    "+owner+":", 1))
	namesake := s.OAuthClient(owner, harness.ClientSecret)
	s.refused("the service", namesake.Ask(credentials, "resource", cms), 400, "invalid_target")
	testenv.Equal(t, "the person", s.Try("token", "issue", "--agent", "researcher", "--resource", cms).Status, 1)
	testenv.Equal(t, "the service at a door", namesake.Call("GET", items, namesake.Credentials(), "").Refusal().Code, "connection_required")
	s.acme.Saw(0)
}

func TestASecretInTheWrongPlaceStaysOutOfTheLog(t *testing.T) {
	s := newScene(t)
	tokens := s.authorize(s.app, "scope", read)
	_, refreshEnd, _ := strings.Cut(tokens.Refresh, ".")
	for _, text := range []string{tokens.Refresh, tokens.Access} {
		s.worker.Ask(credentials, "scope", text)
		s.worker.Ask(credentials, "resource", text)
		s.Try("token", "issue", "--agent", "researcher", "--scope", text)
		s.app.Call("GET", "/proxy/acme/"+text, tokens.Access, "")
	}
	log := s.Procura("audit", "--json").Stdout
	for _, part := range []string{"procura_ref_", refreshEnd, "eyJ"} {
		testenv.Equal(t, "the log has "+part, strings.Contains(log, part), false)
	}
}

func TestAStrangerCannotFillTheMemoryOfProofs(t *testing.T) {
	s := newScene(t)
	stranger := s.app.WithDPoP()
	for sent := 0; !strings.Contains(stranger.Ask(refresh, "refresh_token", "none").Description, "DPoP proofs"); sent++ {
		if sent > 1300 {
			t.Fatal("its proofs are not limited")
		}
	}
	s.worker.WithDPoP().Credentials()
}

func TestStoppingDoesNotWaitForTheFeed(t *testing.T) {
	s := newScene(t)
	var feed aap.Feed
	harness.Must(t, json.Unmarshal([]byte(get(s.app.URL+"/oauth/revocations").Body), &feed))
	host := strings.TrimPrefix(s.app.URL, "http://")
	conn, err := net.Dial("tcp", host)
	harness.Must(t, err)
	defer conn.Close()
	_, err = fmt.Fprintf(conn, "GET /oauth/revocations?wait=20&cursor=%s HTTP/1.1\r\nHost: %s\r\n\r\n", feed.Cursor, host)
	harness.Must(t, err)
	s.Procura("stop")
	if reply := harness.Read(http.ReadResponse(bufio.NewReader(conn), nil)); reply.Status != 0 {
		t.Errorf("the poll ran to its end: %+v", reply)
	}
}
