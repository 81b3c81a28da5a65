package clients_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

var (
	notionToken = token{"NOTION_TOKEN", "ntn_" + realMark + "01234567890123456789abcdef"}
	stripeToken = token{"STRIPE_SECRET_KEY", "sk_test_" + realMark + "0123456789"}
	driveToken  = token{"GOOGLE_DRIVE_TOKEN", "ya29." + realMark + "0123456789"}
)

func serveObject(w http.ResponseWriter, r *http.Request) {
	writeJSON(w, map[string]string{"id": "made", "login": r.Header.Get("Authorization"), "client_secret": "pi_1_secret_2"})
}

// approveHeld runs a write, which must wait for a person and then pass.
func approveHeld(w *harness.World, s *session, upstream *harness.Upstream, command string) harness.Seen {
	w.T.Helper()
	before := len(upstream.Seen())
	s.start(command)
	request := w.AwaitHeld()
	upstream.Saw(before)
	w.Procura("approve", request.ID)
	testenv.Equal(w.T, "the reply", s.wait(true), "made")
	return upstream.Saw(before + 1)
}

func TestNotionsSDK(t *testing.T) {
	eachNode(t, notionToken, func(t *testing.T, w *harness.World, node tool) {
		notion := w.Upstream(serveObject, "api.notion.com")
		s := startSession(w, node)
		testenv.Equal(t, "a search, which is a read", s.must(sdks+"notionSearch"), "Bearer "+s.placeholder(notionToken))
		testenv.Equal(t, "the write", approveHeld(w, s, notion, sdks+"notionCreate").URI, "/v1/pages")
		wantHeader(t, notion, "Authorization", notionToken.bearer())
	})
}

func TestStripesSDK(t *testing.T) {
	eachNode(t, stripeToken, func(t *testing.T, w *harness.World, node tool) {
		stripe := w.Upstream(serveObject, "api.stripe.com")
		s := startSession(w, node)
		testenv.Equal(t, "a test key stays one", strings.HasPrefix(s.placeholder(stripeToken), "sk_test_"), true)
		wantText(t, s.must(sdks+"stripeRead"), `"client_secret":""`)
		testenv.Equal(t, "the write", approveHeld(w, s, stripe, sdks+"stripeCustomer").Body, "name=Acme")

		s.mustFail(sdks + "stripeRefund")
		stripe.Saw(2)
		testenv.Equal(t, "what a refund needs", w.Requests()[0].Permissions[0], "refunds:create")
		w.Procura("approve", w.Requests()[0].ID, "--run")
		testenv.Equal(t, "the refund", s.must(sdks+"stripeRefund"), "made")
		wantHeader(t, stripe, "Authorization", stripeToken.bearer())
	})
}

func TestGooglesPythonSDK(t *testing.T) {
	w := newWorld(t, driveToken)
	python, drive := namedBy(t, "PROCURA_TEST_NEW_PYTHON"), w.Upstream(serveObject, "www.googleapis.com")
	copyScript(w, "drive.py")
	s := startSession(w, python)
	const command = `NO_GCE_CHECK=true "$TOOL" -W ignore drive.py `
	testenv.Equal(t, "the read", s.must(command+"read"), "Bearer "+s.placeholder(driveToken))
	wantText(t, approveHeld(w, s, drive, command+"create").Body, "minutes")
	wantText(t, s.mustFail(command+"delete"), "procura approve")
	drive.Saw(2)
	wantHeader(t, drive, "Authorization", driveToken.bearer())
}
