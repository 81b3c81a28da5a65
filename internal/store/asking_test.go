package store_test

import (
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

func TestARequestsWordsGoWithItsAnswerAndTheReasonStays(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		ctx, r := t.Context(), pendingRequest("a", store.ActionRequest, "run")
		var kept []int64
		seal := func(size int64) store.Sealed {
			kept = append(kept, size)
			return store.Sealed{Preview: []byte("\x00four"), Wording: []byte("\x00words")}
		}
		for _, filed := range []store.Request{r, r, pendingRequest("b", store.ActionRequest, "run")} {
			found, _, err := s.FileRequest(ctx, store.Filing{Request: filed, Limit: 3, Seal: seal})
			s.same(found.ID, err)(filed.ID)
		}
		s.same(kept, nil)([]int64{0, 5})

		words := func() ([2][]byte, error) {
			wording, claim, err := s.RequestWords(ctx, "a")
			return [2][]byte{wording, claim}, err
		}
		s.same(words())([2][]byte{[]byte("\x00words"), nil})
		s.ok(s.SetClaim(ctx, "a", []byte("\x00why")))
		s.same(words())([2][]byte{[]byte("\x00words"), []byte("\x00why")})

		r.Untrusted = []string{"slack"}
		s.same(s.file(r))("a")
		r.State, r.Reason = store.Rejected, "no\x00"
		s.ok(s.AnswerRequest(ctx, r, nil))
		s.missing(words())
		rejections, err := s.AllRejections(ctx, noon)
		s.same(len(rejections), err)(1)
		s.same(append(rejections[0].Untrusted, rejections[0].Reason), nil)([]string{"slack", "no\ufffd"})
		rejections, err = s.AllRejections(ctx, noon.Add(24*time.Hour))
		s.same(len(rejections), err)(0)
	})
}

func TestUntrustedReadsAreStoredOnce(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		ctx := t.Context()
		owner, err := s.Owner(ctx, "owner", noon)
		s.ok(err)
		s.ok(s.CreateRun(ctx, store.Run{ID: "run", User: owner, HandleHash: []byte("h"), Started: noon}))
		s.ok(s.AddUntrustedRead(ctx, "run", "slack"))
		s.ok(s.AddUntrustedRead(ctx, "run", "slack"))
		s.same(s.UntrustedReads(ctx, "run"))([]string{"slack"})
	})
}
