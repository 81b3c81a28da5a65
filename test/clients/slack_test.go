package clients_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const uploadPath = "/upload/v1/CwABAAAAsigned"

func serveSlack(w http.ResponseWriter, r *http.Request) {
	writeJSON(w, map[string]any{"ok": true, "login": r.Header.Get("Authorization"), "file_id": "F1", "upload_url": "https://files.slack.com" + uploadPath})
}

func TestSlackWebAPI(t *testing.T) {
	eachNode(t, slackToken, func(t *testing.T, w *harness.World, node tool) {
		slack := w.Upstream(serveSlack, "slack.com")
		s := startSession(w, node)
		held := s.placeholder(slackToken)
		testenv.Equal(t, "login", s.must(sdks+"slackHistory"), "Bearer "+held)

		// A token that is given for one call also goes into the form. Quoted in the text, it stays text.
		s.start(sdks + "slackPost")
		request := w.AwaitHeld()
		testenv.Equal(t, "channel", request.Arguments["channel"], "C1")
		slack.Saw(1)
		w.Procura("approve", request.ID)
		s.wait(true)
		post := slack.Saw(2)
		form, err := url.ParseQuery(post.Body)
		harness.Must(t, err)
		testenv.Equal(t, "form", form.Encode(), "channel=C1&text="+held)
		testenv.Equal(t, "length", post.ContentLength, int64(len(post.Body)))
		wantHeader(t, slack, "Authorization", slackToken.bearer())
	})
}

func TestSlackUploadsThroughASignedURL(t *testing.T) {
	eachNode(t, slackToken, func(t *testing.T, w *harness.World, node tool) {
		slack, files := w.Upstream(serveSlack, "slack.com"), w.Upstream(nil, "files.slack.com")
		s := startSession(w, node)
		s.placeholder(slackToken)
		s.start(sdks + "slackUpload 'The minutes'")
		w.Procura("approve", w.AwaitHeld().ID, "--run")
		s.wait(true)

		upload := files.Saw(1)
		testenv.Equal(t, "upload URL", upload.URI, uploadPath)
		wantText(t, upload.Body, "The minutes")
		wantHeader(t, files, "Authorization", "")
		testenv.Equal(t, "last call", slack.Saw(2).URI, "/api/files.completeUploadExternal")
		wantHeader(t, slack, "Authorization", slackToken.bearer())
	})
}
