package git_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/testenv"
	"github.com/procura-broker/procura/test/harness"
)

const (
	commitModel = "git lfs install; git lfs track '*.bin'; echo weights >model.bin; git add .; git commit -qm Model"
	asLFS       = "Content-Type: application/vnd.git-lfs+json"
)

func TestLFSUploadsAskAndDownloadsPass(t *testing.T) {
	testenv.Program(t, "git-lfs")
	eachForge(t, func(t *testing.T, f forge) {
		s := cloned(t, f, "permission_policies: {FORGE: {}}")
		s.must(commitModel)
		s.refused("git push origin main", "procura approve")
		testenv.Equal(t, "uploads", s.saw(`"upload"`)+s.saw("PUT "), 0)
		request := s.Requests()[0]
		testenv.Equal(t, "request", strings.Contains(request.Summary, "git lfs: upload") && request.Permissions[0] == "contents:write", true)

		s.Procura("approve", request.ID, "--always")
		trace := s.must("GIT_TRACE=1 GIT_CURL_VERBOSE=1 git push origin main; cd ..; GIT_TRACE=1 git clone " + f.url() + " copy")
		testenv.Equal(t, "the file", s.must("cat ../copy/model.bin"), "weights\n")
		testenv.Equal(t, "uploads", s.saw("PUT "), 1)
		testenv.Equal(t, "a credential in the trace", strings.Contains(trace, strings.Fields(s.objectLogin())[1]), false)
	})
}

func TestLFSLocks(t *testing.T) {
	testenv.Program(t, "git-lfs")
	eachForge(t, func(t *testing.T, f forge) {
		s := cloned(t, f, mayPush)
		s.must(commitModel + "; git lfs lock model.bin; git lfs locks | grep model.bin; git lfs unlock model.bin")
		s.refused("git lfs unlock --force --id 1", "contents:delete")
		testenv.Equal(t, "unlocks", s.saw("/unlock"), 1)
	})
}

func TestLFSHeadersStayWithTheBroker(t *testing.T) {
	eachForge(t, func(t *testing.T, f forge) {
		s := cloned(t, f, mayPush)
		batch := f.url() + "/info/lfs/objects/batch"
		href := func(operation, oid string) string {
			reply := s.agent.Expect(200, "POST", batch, `{"operation":"`+operation+`","objects":[{"oid":"`+oid+`","size":1}]}`, asLFS)
			testenv.Equal(t, "a header in "+reply.Body, strings.Contains(reply.Body, "header"), false)
			var actions struct {
				Objects []struct {
					Actions map[string]struct{ Href string }
				}
			}
			harness.Must(t, json.Unmarshal([]byte(reply.Body), &actions))
			return actions.Objects[0].Actions[operation].Href
		}
		upload := href("upload", "aa")
		testenv.Equal(t, "the echo", s.agent.Expect(200, "PUT", upload, "x").Body, `{"echo":"`+strings.Fields(s.objectLogin())[0]+` REDACTED"}`)
		s.agent.Expect(403, "PUT", upload+"bb", "x")
		s.agent.Expect(403, "PUT", href("download", "cc"), "x")
		testenv.Equal(t, "uploads", s.saw("PUT "), 1)

		for body, status := range map[string]int{
			`{"operation":"download","operation":"upload","objects":[]}`:               400,
			`{"operation":"download","Operation":"upload","objects":[]}`:               400,
			`{"operation":"upload","objects":[{"oid":"../../api/v4/user","size":1}]}`:  400,
			`{"operation":"upload","objects":[{"oid":"aa","OID":"../user","size":1}]}`: 400,
			`{"operation":"upload","objects":[{"oid":"aa","size":"../user"}]}`:         400,
			`{"operation":"erase","objects":[]}`:                                       403,
		} {
			s.agent.Expect(status, "POST", batch, body, asLFS)
		}
		s.agent.Expect(403, "POST", batch+"?operation=upload", `{"operation":"download","objects":[]}`, asLFS)
		testenv.Equal(t, "batches", s.saw("objects/batch"), 2)
	})
}
