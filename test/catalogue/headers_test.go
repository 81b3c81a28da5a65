package catalogue_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const (
	dropboxUpload = "https://content.dropboxapi.com/2/files/upload"
	dropboxArg    = "Dropbox-API-Arg: "
)

func TestAnUploadIsApprovedForItsPathAndMode(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	dropbox := w.Upstream(nil, "content.dropboxapi.com")
	w.Configure("approvals: {hold: 1ms}\nagents: {bot: {permission_policies: {dropbox: {}}}}")
	w.Connect("dropbox", "token-of-dropbox")
	bot := w.Agent("bot")
	const approved = `{"path":"/notes.txt","mode":"add"}`
	ask := func(address, body string, headers ...string) string {
		return bot.Expect(403, "POST", address, body, headers...).Refusal().RequestID
	}
	shows := func(id string, texts ...string) {
		t.Helper()
		shown := w.Procura("requests", id).Stdout
		shown, _, _ = strings.Cut(shown, "Dropbox-Api-Arg:") // the raw call does not count
		for _, text := range texts {
			if !strings.Contains(shown, text) {
				t.Errorf("%q is not in:\n%s", text, shown)
			}
		}
	}
	id := ask(dropboxUpload, "text", dropboxArg+approved)
	shows(id, `Upload the file "/notes.txt" in mode "add"`)
	w.Procura("approve", id)

	shows(ask(dropboxUpload, "text", dropboxArg+`{"path":"/taxes.txt","mode":"add"}`), `"/taxes.txt"`)
	shows(ask(dropboxUpload, "text", dropboxArg+`{"path":"/notes.txt","mode":{".tag":"overwrite"}}`), `in mode "overwrite"`)
	shows(ask(dropboxUpload, "text", dropboxArg+approved, `Dropbox-API-Path-Root: {".tag":"root","root":"4242"}`), "4242")
	shows(ask(dropboxUpload+"?arg="+url.QueryEscape(`{"path":"/caf\u00e9","mode":"overwrite"}`), "text"), `"/café"`, `"overwrite"`)
	shows(ask(dropboxUpload+"_session/finish", "", dropboxArg+`{"commit":{"path":"/film","mode":"overwrite"}}`), `Upload the file "/film" in mode "overwrite"`)
	shows(ask(dropboxUpload, strings.Repeat("x", 2<<20), dropboxArg+`{"path":"/large","mode":"overwrite"}`), `"/large"`, `"overwrite"`)
	bot.Expect(400, "POST", dropboxUpload+"?arg=%7B%7D", "text", dropboxArg+approved)
	bot.Expect(400, "POST", dropboxUpload, "text", dropboxArg+approved, dropboxArg+approved)
	bot.Expect(400, "POST", dropboxUpload, "text", dropboxArg+`{"path":"/notes.txt","path":"/taxes.txt"}`)
	bot.Expect(400, "POST", dropboxUpload, "text", dropboxArg+`{"path":"/café"}`)
	dropbox.Saw(0)

	bot.Expect(200, "POST", dropboxUpload, "text", dropboxArg+approved)
	testenv.Same(t, dropbox.Saw(1).Header.Get("Dropbox-API-Arg"), approved)
}

func TestALimitOnAnUploadsPathIgnoresDecoys(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	dropbox := w.Upstream(nil, "content.dropboxapi.com")
	w.Configure(`agents: {bot: {permission_policies: {dropbox: {"files:write": allow}}, arguments: {"dropbox:files:write": {path: /notes.txt}}}}`)
	w.Connect("dropbox", "token-of-dropbox")
	bot := w.Agent("bot")
	bot.Expect(403, "POST", dropboxUpload, `{"path":"/notes.txt"}`, dropboxArg+`{"path":"/taxes.txt"}`)
	bot.Expect(403, "POST", dropboxUpload+"?path=/notes.txt", "", dropboxArg+`{"path":"/taxes.txt"}`)
	bot.Expect(403, "POST", dropboxUpload+"_session/finish", "", dropboxArg+`{"path":"/notes.txt","commit":{"path":"/taxes.txt"}}`)
	dropbox.Saw(0)
	bot.Expect(200, "POST", dropboxUpload, "text", dropboxArg+`{"path":"/notes.txt"}`)
	bot.Expect(200, "POST", dropboxUpload+"_session/start", "text", dropboxArg+`{"close":true}`)
	bot.Expect(200, "POST", dropboxUpload+"_session/finish", "", dropboxArg+`{"commit":{"path":"/notes.txt"}}`)
}

func TestAPartIsShownWithTheHeadersOfItsBatch(t *testing.T) {
	t.Parallel()
	w := harness.New(t)
	storage := w.Upstream(nil, "storage.googleapis.com")
	w.Configure(`approvals: {hold: 1ms}
agents: {bot: {permission_policies: {google-storage: {"objects:delete": ask}}}}`)
	w.Connect("google-storage", "token-of-storage")
	const batch = "--b\r\nContent-Type: application/http\r\n\r\nDELETE /storage/v1/b/reports/o/a HTTP/1.1\r\n\r\n\r\n--b--"
	w.Agent("bot").Expect(403, "POST", "https://storage.googleapis.com/batch/storage/v1", batch,
		"Content-Type: multipart/mixed; boundary=b", "X-Goog-User-Project: payer")
	storage.Saw(0)
	listed := map[string]string{}
	for _, field := range w.Requests()[0].Wording.Fields {
		listed[field.Name] = field.Value
	}
	testenv.Same(t, listed["1.X-Goog-User-Project"], "payer")
}
