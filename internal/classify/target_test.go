package classify

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/procura-broker/procura/connectors"
	"github.com/procura-broker/procura/internal/connector"
	"github.com/procura-broker/procura/internal/origin"
)

var builtins = sync.OnceValue(func() *connector.Catalogue {
	cat, err := connector.NewCatalogue(connectors.Files, nil)
	if err != nil {
		panic(err)
	}
	return cat
})

// found lists what the first need of a call gives an argument: its values, then each ID to look up after a ?.
func found(t *testing.T, name, line, contentType, body string) string {
	t.Helper()
	r := request(line, body)
	if contentType != "" {
		r.Header.Set("Content-Type", contentType)
	}
	c, err := Head(builtins(), origin.Origin{Host: r.URL.Hostname(), Port: 443, TLS: true}, r)
	if err == nil {
		err = c.Inspect(r)
	}
	if err != nil {
		return "refused"
	}
	if c.Needs[0].Permission == nil {
		t.Fatalf("%s is not mapped", line)
	}
	got, err := c.Find(c.Needs[0].Permission, name)
	if err != nil {
		return "refused"
	}
	if sent, _ := io.ReadAll(r.Body); string(sent) != body {
		t.Errorf("%s: the body has changed to %.200q", line, sent)
	}
	for i, value := range got.Values {
		if connector.IsUnnamed(value) {
			got.Values[i] = "unnamed"
		}
	}
	for _, reference := range got.References {
		got.Values = append(got.Values, "?"+reference.ID)
	}
	return strings.Join(got.Values, " ")
}

func rawMail(head string) string {
	return `{"raw":"` + base64.URLEncoding.EncodeToString([]byte(head+"\r\n\r\nTo: text@body.test")) + `"}`
}

func graphQLBody(query, variables string) string {
	return fmt.Sprintf(`{"query":%q,"variables":{%s}}`, query, variables)
}

const (
	slackAPI  = "https://slack.com/api/"
	gitHubAPI = "https://api.github.com"
	gmailSend = "POST https://gmail.googleapis.com/gmail/v1/users/me/messages/send"
)

func TestFindsArgumentsWhereTheServiceReadsThem(t *testing.T) {
	t.Parallel()
	const (
		contents = "PUT " + gitHubAPI + "/repos/o/r/contents/f"
		graphQL  = "POST " + gitHubAPI + "/graphql"
		upload   = "POST https://gmail.googleapis.com/upload/gmail/v1/users/me/messages/send"
		graph    = "POST https://graph.microsoft.com/v1.0/me/"
		gitLab   = "https://gitlab.com/api/v4/projects/"
		related  = "multipart/related; boundary=b"
		twoParts = "--b\r\nContent-Type: application/json\r\n\r\n{}\r\n--b\r\nContent-Type: message/rfc822\r\n\r\nTo: a@x.test\r\n\r\nHi\r\n--b--"
	)
	search := func(q string) string { return "GET " + gitHubAPI + "/search/issues?q=" + url.QueryEscape(q) }
	long := strings.Repeat("C", 600)
	for _, c := range [][5]string{
		{"C1 C2", "channel", "POST " + slackAPI + "chat.postMessage?channel=C2", jsonType, `{"channel":"C1"}`},
		{"C1 C1;channel=C2 C2", "channel", "POST " + slackAPI + "chat.postMessage", formType, "channel=C1;channel=C2"},
		{long, "channel", "POST " + slackAPI + "chat.postMessage", formType, "channel=" + long},
		{"C1", "channel", "POST " + slackAPI + "chat.postMessage", "multipart/form-data; boundary=b", "--b\r\nContent-Disposition: form-data; name=\"channel\"\r\n\r\nC1\r\n--b--"},
		{"refused", "channel", "POST " + slackAPI + "chat.postMessage", jsonType, `{"channel":{"id":"C1"}}`},
		{"unnamed", "channel", "GET " + slackAPI + "search.messages?channel=C1", "", ""},
		{"unnamed C1", "channel", "POST " + slackAPI + "reactions.remove", formType, "channel=C1&file=F1"},
		{"C1 C2", "channel", "POST " + slackAPI + "files.completeUploadExternal", formType, "channels=C1%2CC2"},
		{"", "channel", "POST " + slackAPI + "files.getUploadURLExternal", formType, "length=1"},
		{"1.5", "ts", "POST " + slackAPI + "chat.update", jsonType, `{"ts":1.5}`},

		{"acme/app", "repository", "GET " + gitHubAPI + "/repos/Acme/%41pp/issues", "", ""},
		{"acme/app", "repository", "GET https://github.com/acme/app.git/info/refs?service=git-upload-pack", "", ""},
		{"?42", "repository", "GET " + gitHubAPI + "/repositories/42/issues", "", ""},
		{"unnamed", "repository", "GET " + gitHubAPI + "/issues?owner=acme&repo=app", "", ""},
		{"a/b c/d", "repository", search(`( label:"x OR y" ) repo:a/b repo:c/d`), "", ""},
		{"unnamed", "repository", search(`repo:a/b OR secret`), "", ""},
		{"unnamed", "repository", search(`repo:a/b org:other`), "", ""},
		{"unnamed", "repository", search(`"x repo:a/b y"`), "", ""},
		{"unnamed", "repository", search(`-repo:a/b`), "", ""},
		{"a/b a/c", "repository", graphQL, jsonType, graphQLBody(`query($n:String="c"){x:repository(owner:"a",name:"b"){id} repository(owner:"a",name:$n){id}}`, "")},
		{"?R_1 ?R_2", "repository", graphQL, jsonType, graphQLBody(`mutation($h:ID){createPullRequest(input:{repositoryId:"R_1",headRepositoryId:$h,clientMutationId:"x"}){clientMutationId}}`, `"h":"R_2"`)},
		{"?R_1 ?99999999999999999999 ?R_2", "repository", graphQL, jsonType, graphQLBody(`mutation($i:I={labelableId:"R_1"} $j:I={labelIds:[99999999999999999999,"R_2"]}){addLabelsToLabelable(input:$i){clientMutationId} b:addLabelsToLabelable(input:$j){clientMutationId}}`, "")},
		{"unnamed", "repository", "POST " + gitHubAPI + "/repos/a/b/issues/1/sub_issues", jsonType, `{"sub_issue_id":7}`},
		{"unnamed", "repository", "GET " + gitHubAPI + "/repos/a/b/issues/1/dependencies/blocking", "", ""},
		{"unnamed", "repository", "POST " + gitHubAPI + "/repos/a/b/generate", jsonType, `{"owner":"c","name":"d"}`},
		{"acme/app ?7", "project", "GET " + gitLab + "acme%2Fapp/repository/compare?from_project_id=7", "", ""},

		{"agent/x", "ref", contents, jsonType, `{"branch":"agent/x"}`},
		{"unnamed agent/x", "ref", contents + "?branch=agent/x", jsonType, `{"message":"m"}`},
		{"unnamed agent/x", "ref", contents, jsonType, `{"Branch":"agent/x"}`},
		{"unnamed agent/x", "ref", contents, formType, `{"message":"&branch=agent/x&"}`},
		{"refused", "ref", "POST " + gitLab + "7/repository/branches?br%u0061nch=agent/x", "", ""},
		{"refused", "ref", "POST " + gitLab + "7/repository/branches?branch=agent%u002fx", "", ""},
		{"agent/x", "ref", "POST " + gitLab + "7/repository/branches?branch=agent/x&note=%u0061", "", ""},
		{"refs/tags/agent/x", "ref", "POST " + gitHubAPI + "/repos/o/r/git/refs", jsonType, `{"ref":"refs/tags/agent/x"}`},
		{"main", "ref", "PATCH " + gitHubAPI + "/repos/o/r/git/refs/heads/main", jsonType, `{"ref":"refs/heads/agent/x"}`},
		{"agent/x main", "ref", "POST " + gitHubAPI + "/repos/o/r/branches/agent/x/rename", jsonType, `{"new_name":"main"}`},
		{"acme/app", "project", "GET " + gitLab + "Acme%2Fapp/issues", "", ""},
		{"acme/app ?7", "project", "POST " + gitLab + "acme%2Fapp/issues/1/move", jsonType, `{"to_project_id":7}`},
		{"main", "ref", "POST " + gitLab + "7/repository/commits", jsonType, `{"branch":"main"}`},

		{"a@x.test b@x.test c@y.test", "recipient", gmailSend, jsonType, rawMail("To: Team: A@X.test,\r\n\t=?utf-8?q?B=C3=A9?= <b@x.test>;\r\nresent-BCC: c@y.test")},
		{"refused", "recipient", gmailSend, jsonType, rawMail("To: =?utf-8?b?ZUB5LnRlc3Qs?= <a@x.test>")},
		{"refused", "recipient", gmailSend, jsonType, rawMail("To: a@x.test (e@y.test)")},
		{"refused", "recipient", gmailSend, jsonType, rawMail("To: a@x.test\r\nX: y\rBcc: e@y.test")},
		{"refused", "recipient", gmailSend, jsonType, rawMail("To: a@x.test\r\nBcc : e@y.test")},
		{"refused", "recipient", gmailSend, jsonType, rawMail("To: a@x.test\n\r\nBcc: e@y.test")},
		{"unnamed", "recipient", gmailSend, jsonType, rawMail("Subject: none")},
		{"a@x.test", "recipient", upload + "?uploadType=media", "message/rfc822", "To: a@x.test\n\n?a&raw=b"},
		{"unnamed a@x.test", "recipient", upload + "?upload_id=1", "message/rfc822", "To: a@x.test\r\n"},
		{"a@x.test", "recipient", upload + "?uploadType=multipart", related, twoParts},
		{"refused", "recipient", upload + "?uploadType=media", related, "To: e@y.test\r\n\r\n" + twoParts},
		{"?r1", "recipient", "POST https://gmail.googleapis.com/gmail/v1/users/me/drafts/send", jsonType, `{"id":"r1"}`},
		{"a@x.test", "recipient", graph + "sendMail", jsonType, `{"Message":{"ToRecipients":[{"EmailAddress":{"Address":"a@x.test"}}]}}`},
		{"refused", "recipient", graph + "sendMail", jsonType, `{"message":{"toRecipients":[{"emailAddress":{"name":"Everyone"}}]}}`},
		{"a@x.test", "recipient", graph + "sendMail", "text/plain", base64.StdEncoding.EncodeToString([]byte("Bcc: a@x.test\r\n\r\n"))},
		{"?m1", "recipient", graph + "messages/m1/replyAll", jsonType, `{"comment":"Yes"}`},
		{"", "recipient", graph + "messages", jsonType, `{"subject":"Later"}`},
		{"a@x.test b@y.test", "recipient", "POST https://api.sendgrid.com/v3/mail/send", jsonType, `{"personalizations":[{"to":[{"email":"a@x.test"}]},{"bcc":[{"email":"b@y.test"}]}]}`},
		{"a@x.test b@y.test", "recipient", "POST https://api.resend.com/emails/batch", jsonType, `[{"to":"A <a@x.test>"},{"cc":["b@y.test"]}]`},
		{"a@x.test b@y.test", "recipient", "POST https://api.postmarkapp.com/email", jsonType, `{"to":"a@x.test, b@y.test"}`},
		{"a@x.test b@y.test", "recipient", "POST https://api.mailgun.net/v3/x.test/messages", formType, "to=a@x.test&h:Cc=b@y.test"},
		{"unnamed a@x.test", "recipient", "POST https://api.mailgun.net/v3/x.test/messages", formType, "to=a@x.test&o:archive-to=https://y.test"},
		{"a@x.test b@y.test", "recipient", "POST https://api.sendgrid.com/v3/mail/send", jsonType, `{"personalizations":[{"to":[{"email":"a@x.test"}]}],"mail_settings":{"bcc":{"email":"b@y.test"}}}`},
		{"b@y.test", "recipient", "PATCH https://graph.microsoft.com/v1.0/me/messages/m1", jsonType, `{"replyTo":[{"emailAddress":{"address":"b@y.test"}}]}`},
	} {
		if got := found(t, c[1], c[2], c[3], c[4]); got != c[0] {
			t.Errorf("%s of %s %.200s: got %.80q, want %.80q", c[1], c[2], c[4], got, c[0])
		}
	}
}

func TestFindsDetachedArguments(t *testing.T) {
	t.Parallel()
	const files = "POST https://content.dropboxapi.com/2/files/"
	arg := func(object string) string { return "?arg=" + url.QueryEscape(object) }
	for _, c := range [][3]string{
		{"/a", "upload" + arg(`{"path":"/a"}`), `{"path":"/file"}`},
		{"/a /b", "upload" + arg(`{"path":"/a"}`) + "&path=/b", ""},
		{"unnamed /b", "upload?path=/b", ""},
		{"unnamed", "upload?arg=null", `{"path":"/file"}`},
		{"/b", "upload_session/finish" + arg(`{"path":"/a","commit":{"path":"/b"}}`), ""},
		{"", "upload_session/append_v2" + arg(`{"cursor":{}}`), "text"},
		{"/a /b", "delete_v2" + arg(`{"path":"/a"}`), `{"path":"/b"}`},
		{"unnamed /a", "delete_v2" + arg(`{"path":"/a"}`), `{}`},
		{"unnamed", "delete_batch", `{"path":"/a","entries":[{"path":"/b"}]}`},
		{"unnamed", "move_v2", `{"path":"/a","from_path":"/b","to_path":"/c"}`},
		// A server that leaves %u alone finds the path /b here, and one that decodes it /a.
		{"refused", `upload?arg={"a":"%u0022,%u0022path%u0022:%u0022/a%u0022,%u0022b%u0022:{%u0022c%u0022:%u0022","path":"/b","d":"%u0022},%u0022e%u0022:%u0022"}`, ""},
		{"refused", `upload?arg={"path":"/a"};b`, ""},
		{"refused", `upload?a=b;arg={"path":"/a"}`, ""},
		{"refused", `upload?ARG={"path":"/a"}`, ""},
	} {
		if got := found(t, "path", files+c[1], jsonType, c[2]); got != c[0] {
			t.Errorf("%s %s: got %q, want %q", c[1], c[2], got, c[0])
		}
	}
}

func TestMailIsParsedPastTheLimitOfOtherBodies(t *testing.T) {
	t.Parallel()
	if got := found(t, "recipient", gmailSend, jsonType, rawMail("To: a@x.test\r\n\r\n"+strings.Repeat("x", maxBody))); got != "a@x.test" {
		t.Errorf("got %q", got)
	}
}

func pick(random *rand.Rand, choices ...string) string { return choices[random.IntN(len(choices))] }

func TestEveryRecipientIsFoundHoweverItIsWritten(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var want, lines []string
		for range 1 + random.IntN(4) {
			var list []string
			for range 1 + random.IntN(3) {
				address := fmt.Sprintf("u%d@%s", len(want), pick(random, "x.test", "Y.test"))
				want = append(want, strings.ToLower(address))
				list = append(list, fmt.Sprintf(pick(random, "%s", "<%s>", `"Last, First" <%s>`, "=?utf-8?b?Wm/Dqw==?= <%s>", "%s (work)", `"%[1]s" <%[1]s>`), address))
			}
			value := fmt.Sprintf(pick(random, "%s", "Team: %s;"), strings.Join(list, pick(random, ",", ", ", ",\r\n ", ",\r\n\t")))
			lines = append(lines, pick(random, "To", "cc", "BCC", "Resent-To", "resent-cc", "Resent-Bcc")+pick(random, ":", ": ", ":\r\n ")+value, "X-To: no@z.test")
		}
		slices.Sort(want)
		head := strings.Join(lines, "\r\n")
		if got := found(t, "recipient", gmailSend, jsonType, rawMail(head)); got != strings.Join(want, " ") {
			t.Fatalf("%q: got %q, want %q", head, got, want)
		}
	}
}

func TestNoSpellingOrPlaceHidesAValue(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		name := pick(random, "channel", "Channel", "CHANNEL", "channel[]", "channel[0]", "channel[x]", " channel", "[channel]")
		escaped := strings.Replace(url.QueryEscape(name), "h", pick(random, "h", "%68"), 1)
		query, contentType, body := "", formType, "channel=C1"
		switch random.IntN(4) {
		case 0:
			query = "?" + escaped + "=C2"
		case 1:
			body += pick(random, "&", "&a=b;") + escaped + "=C%32"
		case 2:
			key, _ := json.Marshal(pick(random, "channel", "Channel", "CHANNEL"))
			query, contentType, body = "?channel=C1", jsonType, fmt.Sprintf(`{%s:%s}`, key, pick(random, `"C2"`, `"\u00432"`, `["C1",["C2"]]`))
		case 3:
			const part = "--b\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n%s\r\n"
			contentType, body = "multipart/form-data; boundary=b", fmt.Sprintf(part+part+"--b--", "channel", "C1", name, "C2")
		}
		got := found(t, "channel", "POST "+slackAPI+"chat.postMessage"+query, contentType, body)
		if got != "refused" && !slices.Contains(strings.Fields(got), "C2") {
			t.Fatalf("%s %q: got %q", query, body, got)
		}
	}
}

func TestAGitHubPlaceIsReadBelowTheBase(t *testing.T) {
	t.Parallel()
	cat, err := connector.NewCatalogue(nil, map[string]connector.Definition{"enterprise": {Bases: []string{"https://acme.test/api/v3"}, Anonymous: true}})
	if err != nil {
		t.Fatal(err)
	}
	c, err := Head(cat, origin.Origin{Host: "acme.test", Port: 443, TLS: true}, request("GET /api/v3/repos/acme/app/issues", ""))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(c.GitHubPlace()); got != "acme[app]" {
		t.Errorf("got %s", got)
	}
}
