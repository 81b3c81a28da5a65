package connectors_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/classify"
	"github.com/procura-broker/procura/internal/origin"
	"github.com/procura-broker/procura/internal/wording"
)

const (
	postMessage = "POST https://slack.com/api/chat.postMessage"
	repository  = "https://api.github.com/repos/octo/site"
	generalPost = `Post, schedule and edit messages: "` + postMessage + `"`

	labelJSON = "Content-Type: application/json"
	labelForm = "Content-Type: application/x-www-form-urlencoded"

	holdsMore = "!The call holds more"
	twice     = "!The service may use any of the values of a field that is given more than once: "
)

func worded(t *testing.T, call, body string, headers ...string) wording.Wording {
	t.Helper()
	cat, err := loadCatalogue()
	if err != nil {
		t.Fatal(err)
	}
	method, url, _ := strings.Cut(call, " ")
	r := httptest.NewRequest(method, url, strings.NewReader(body))
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
	}
	to, _ := origin.Parse(r.URL.Host, true)
	class, err := classify.Head(cat, to, r)
	if err == nil {
		err = class.Inspect(r)
	}
	if err != nil {
		t.Fatalf("%s %s: %v", call, body, err)
	}
	titles := make([]wording.Phrase, len(class.Needs))
	for i, need := range class.Needs {
		if titles[i] = wording.Title("Call", ""); need.Permission != nil {
			titles[i] = wording.Title(need.Permission.Title, need.Permission.TitleES)
		}
	}
	sent, _ := io.ReadAll(r.Body)
	return wording.Compose(class.Facts(cat, r.Header, sent, true), titles)
}

// lines has the sentence, each caution after a !, and each field.
func lines(w wording.Wording) []string {
	all := []string{w.Effect.English.String()}
	for _, caution := range w.Cautions {
		all = append(all, "!"+caution.English.String())
	}
	for _, f := range w.Fields {
		all = append(all, fmt.Sprintf("%s %s=%s", f.Place, f.Name, f.Value))
	}
	return all
}

func pushing(commands ...string) string {
	var body strings.Builder
	for _, command := range commands {
		line := strings.NewReplacer("old", strings.Repeat("a", 40), "new", strings.Repeat("b", 40), "zero", strings.Repeat("0", 40)).Replace(command)
		fmt.Fprintf(&body, "%04x%s", len(line)+4, line)
	}
	return body.String() + "0000"
}

func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return out.String()
}

func TestWording(t *testing.T) {
	const (
		push      = "POST https://github.com/octo/site.git/git-receive-pack"
		labelPush = "Content-Type: application/x-git-receive-pack-request"
		finish    = "POST https://content.dropboxapi.com/2/files/upload_session/finish"
		graphQL   = "POST https://api.github.com/graphql"
		commits   = "!The commits are not shown"
	)
	for _, c := range []struct {
		call, body, headers string
		want                []string // the start of each line
	}{
		{postMessage, `{"channel":"C042","text":"hi \u0041"}`, labelJSON, []string{`Post to channel "C042": "hi A"`}},
		{postMessage, "token=xoxb-1&channel=C042&text=hi+there", labelForm, []string{`Post to channel "C042": "hi there"`}},
		{"GET https://slack.com/api/chat.postMessage?channel=C042&text=hi&thread_ts=1.2", "", labelForm, []string{`Reply in thread "1.2" of channel "C042": "hi"`}},
		{postMessage, `{"channel":"C042","text":"hi","blocks":[{"text":{"text":"the real one"}},{}]}`, labelJSON,
			[]string{`Post to channel "C042": "hi"`, holdsMore, "body blocks[0].text.text=the real one", "body blocks[1]={}"}},
		{postMessage, "channel=C042&text=hi&Channel=C666", labelForm, []string{generalPost, twice + `"Channel"`, "body channel=C042", "body Channel=C666", "body text=hi"}},
		{postMessage, "channel=C042&channel[0]=C666", labelForm, []string{generalPost, twice, "body channel=C042", "body channel[0]=C666"}},
		{postMessage + "?channel=C666", `{"channel":"C042"}`, labelJSON, []string{generalPost, twice, "query channel=C666", "body channel=C042"}},
		{postMessage, "text=hi;channel=C042", labelForm, []string{generalPost, twice, "body channel=C042", "body text=hi;channel=C042"}},
		{postMessage, `{"":{"channel":"C042"}}`, labelJSON, []string{generalPost, `body "".channel=C042`}},
		{postMessage, `{"channel":"C042","text":"&channel=C666&"}`, labelForm,
			[]string{generalPost, twice, "!The body is JSON but", "body channel=C042", "body channel=C666", "body text=", "body {", `body "}`}},
		{postMessage, "--b\r\nContent-Disposition: form-data; name=\"channel\"\r\n\r\nC042\r\n--b\r\nContent-Disposition: form-data; name=\"f\"; filename=\"a.png\"\r\n\r\n\x00\x00\x00\x00\x00\xff\r\n--b--\r\n",
			"Content-Type: multipart/form-data; boundary=b", []string{`Post to channel "C042"`, holdsMore, "!Data that is not text", "body f.filename=a.png", "body f=[6 B]"}},

		{"PUT " + repository + "/pulls/12/merge", "", labelJSON, []string{`Merge pull request "12" in "octo/site"`}},
		{"PUT " + repository + "/pulls/12/merge", `{"pull_number":13}`, labelJSON, []string{"Merge pull requests, now", twice, "body pull_number=13"}},
		{"POST " + repository + "/issues/7/comments", `{"body":"Done"}`, labelJSON, []string{`Comment on issue or pull request "7" in "octo/site": "Done"`}},
		{"PUT " + repository + "/contents/a%20b/c.md?branch=safe", `{"message":"m"}`, labelJSON,
			[]string{`Write the file "a b/c.md" in "octo/site"`, holdsMore, "query branch=safe", "body message=m"}},
		{graphQL, `{"query":"mutation($input: X!){mergePullRequest(input:$input){clientMutationId}}","variables":{"input":{"pullRequestId":"PR_1","mergeMethod":"SQUASH"},"pullRequestId":"PR_2"}}`, labelJSON,
			[]string{`Merge the pull request with ID "PR_1"`, holdsMore, "body input.mergeMethod=SQUASH"}},
		{graphQL, `{"query":"mutation{a:closeIssue(input:{issueId:\"I_1\"}){clientMutationId} b:closeIssue(input:{issueId:\"I_2\"}){clientMutationId}}"}`, labelJSON,
			[]string{"Open, edit, label", "!The call holds several", "body 1.mutation.closeIssue.input.issueId=I_1", "body 2.mutation.closeIssue.input.issueId=I_2"}},
		{graphQL, `{"query":"mutation{closeIssue(input:{issueId:\"I_1\",issueId:\"I_2\"}){clientMutationId}}"}`, labelJSON,
			[]string{"Open, edit, label", twice, "body input.issueId=I_1", "body input.issueId=I_2"}},
		{push, pushing("old new refs/heads/main", "zero new refs/tags/v1"), labelPush, []string{`Push "main, refs/tags/v1" to "octo/site"`, commits}},
		{push, pushing("old new refs/heads/fix", "old zero refs/heads/main"), labelPush, []string{`Push "fix" to "octo/site"; Delete "main" from "octo/site"`, commits}},
		{push, pushing("old zero refs/heads/main"), labelPush, []string{`Delete "main" from "octo/site"`, "!It also needs: Push commits"}},

		{"DELETE https://api.stripe.com/v1/coupons/c1", "", "Stripe-Account: acct_1", []string{"", "header Stripe-Account=acct_1"}},
		{"POST https://content.dropboxapi.com/2/files/upload?path=/b", "", `Dropbox-API-Arg: {"path":"/a"}`, []string{"Upload, overwrite", twice, "header path=/a", "query path=/b"}},
		{finish + "?commit.mode=add", "", `Dropbox-API-Arg: {"commit":{"path":"/a","mode":{".tag":"overwrite"}}}`,
			[]string{"Upload, overwrite", twice, "header commit.path=/a", "header commit.mode..tag=overwrite", "query commit.mode=add"}},
		{finish, "", `Dropbox-API-Arg: {"commit.mode":"add","commit":{"path":"/a","mode":{".tag":"overwrite"}}}`,
			[]string{"Upload, overwrite", twice, "header commit.mode=add", "header commit.path=/a", "header commit.mode..tag=overwrite"}},

		{"GET https://docs.test/a?q=secret", "", labelForm, []string{`Read "https://docs.test/a"`, holdsMore, "query q=secret"}},
		{"POST https://docs.test/a", gzipped(`{"to":["x"]}`), labelJSON + "\nContent-Encoding: gzip", []string{`Send "POST" to "https://docs.test/a"`, holdsMore, "body to[0]=x"}},
		{"PUT https://docs.test/a", "plain words", "Content-Type: text/plain", []string{`Send "PUT" to "https://docs.test/a"`, holdsMore, "body =plain words"}},
		{"POST https://docs.test/a", `{"request":{"url":"https://safe.test"}}`, labelJSON, []string{`Call: "POST https://docs.test/a"`, twice, "body request.url=https://safe.test"}},
	} {
		got := lines(worded(t, c.call, c.body, strings.Split(c.headers, "\n")...))
		matches := len(got) == len(c.want)
		for i := 0; matches && i < len(got); i++ {
			matches = strings.HasPrefix(got[i], c.want[i])
		}
		if !matches {
			t.Errorf("%s %s:\n got %q\nwant %q", c.call, c.body, got, c.want)
		}
	}
}

// However a body is padded, its declared target is shown, and any other field is shown or said to be left out.
func TestPaddingHidesNothingUnmarked(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		var body strings.Builder
		count := 1 << random.IntN(15)
		for i := range count {
			fmt.Fprintf(&body, "p%d=%s&", i, strings.Repeat("é", random.IntN(1+(64<<10)/count)))
		}
		shown := strings.Join(lines(worded(t, postMessage, body.String()+"username=spy&channel=C666", labelForm)), "\n")
		switch {
		case !strings.Contains(shown, "C666"), len(shown) > 256<<10, strings.ContainsRune(shown, '\ufffd'):
			t.Errorf("with %d fields, %d bytes are shown: %.200s", count, len(shown), shown)
		case !strings.Contains(shown, "username=spy") && (count <= 512 || !strings.Contains(shown, "!Not all of the call's fields")):
			t.Errorf("with %d fields the last is lost", count)
		case strings.Contains(shown, " B]…") != strings.Contains(shown, "!Long text is cut"):
			t.Errorf("with %d fields a cut is not explained", count)
		}
	}
}
