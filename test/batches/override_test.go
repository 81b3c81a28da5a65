package batches_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const (
	messages  = "https://gmail.googleapis.com/gmail/v1/users/me/messages"
	driveFile = "https://www.googleapis.com/drive/v3/files/f"
	asForm    = "Content-Type: application/x-www-form-urlencoded"
	forGET    = "X-HTTP-Method-Override: GET"
	forPATCH  = "X-HTTP-Method-Override: PATCH"
)

func TestPythonsLongGETIsARead(t *testing.T) {
	python := os.Getenv("PROCURA_TEST_NEW_PYTHON")
	testenv.Need(t, python != "", "PROCURA_TEST_NEW_PYTHON")
	s := start(t, "permission_policies: {google-gmail: {}}", "google-gmail")
	s.Script(s.agent, true, python+` -c '
import os
from google.oauth2.credentials import Credentials
from googleapiclient.discovery import build
gmail = build("gmail", "v1", credentials=Credentials(os.environ["GOOGLE_GMAIL_TOKEN"]))
gmail.users().messages().list(userId="me", q="a b" * 700).execute()'`)
	seen := s.upstream.Saw(1)
	testenv.Equal(t, "the call", seen.Method+" "+seen.URI+seen.Body, "GET /gmail/v1/users/me/messages?q="+strings.Repeat("a+b", 700)+"&alt=json")
	lacks(t, fmt.Sprint(seen.Header), "Override", "Content-")
	contains(t, s.Procura("audit", "--json").Stdout, `"method":"GET"`)
}

// Java's transport has no PATCH, and compresses every body.
func TestAnOverrideIsJudgedAsItsMethod(t *testing.T) {
	s := start(t, `permission_policies: {google-gmail: {}, google-drive: {"files:write": allow}}`, "google-gmail", "google-drive")
	s.refuses(403, "files:trash", "POST", driveFile, `{"trashed":true}`, asJSON, forPATCH)
	s.refuses(403, "is refused", "POST", driveFile, "", "X-HTTP-Method-Override: DELETE")
	s.refuses(403, "is refused", "POST", driveFile, "{}", asJSON, forPATCH, forGET)
	s.refuses(403, "is refused", "GET", driveFile, "", forPATCH)
	s.refuses(403, "is refused", "POST", "https://graph.microsoft.com/v1.0/me/messages/1", "{}", asJSON, forPATCH)
	s.refuses(403, "is refused", "POST", messages, "$httpMethod=POST", asForm, forGET)
	s.refuses(400, "as a form", "POST", messages, "{}", asJSON, forGET)
	s.refuses(400, "control character", "POST", messages, "q=a HTTP/1.1\r\nRange: x", asForm, forGET)
	s.refuses(413, "64 KiB", "POST", messages, "q="+strings.Repeat("a", 64<<10), asForm, forGET)

	s.agent.Expect(200, "POST", driveFile, `{"name":"n"}`, asJSON, forPATCH)
	seen := s.upstream.Saw(1)
	testenv.Equal(t, "the edit", seen.Method+" "+seen.Body+seen.Header.Get("X-Http-Method-Override"), `PATCH {"name":"n"}`)

	var form bytes.Buffer
	compressor := gzip.NewWriter(&form)
	_, _ = compressor.Write([]byte("q=a&access_token=Own"))
	harness.Must(t, compressor.Close())
	s.agent.Expect(200, "POST", messages+"?alt=json", form.String(), asForm+"; charset=UTF-8", "Content-Encoding: gzip", forGET)
	seen = s.upstream.Saw(2)
	testenv.Equal(t, "the search", seen.Method+" "+seen.URI, "GET /gmail/v1/users/me/messages?alt=json&q=a")

	const batch, edit = "https://www.googleapis.com/batch/drive/v3", "POST " + driveFile + " HTTP/1.1\r\n" + forPATCH + "\r\n" + asJSON + "\r\n\r\n"
	s.refuses(403, "files:trash", "POST", batch, mixed(edit+`{"trashed":true}`), asMixed)
	contains(t, s.agent.Expect(200, "POST", batch, mixed(edit+"{}"), asMixed).Body, "PATCH /drive/v3/files/f {}")
	lacks(t, s.upstream.Saw(3).Body, "Override")
}

// Google applies a batch's own headers to each of its parts.
func TestABatchCannotChangeHowItsPartsAreRead(t *testing.T) {
	s := start(t, "permission_policies: {google-gmail: {}}", "google-gmail")
	s.refuses(403, "is refused", "POST", gmailBatch, mixed(getMessage), asMixed, "X-HTTP-Method-Override: DELETE")
	s.agent.Expect(200, "POST", gmailBatch, mixed(getMessage), asMixed, "X-Goog-Upload-Protocol: multipart", "Range: bytes=0-9")
	lacks(t, fmt.Sprint(s.upstream.Saw(1).Header), "Upload", "Range")
}
