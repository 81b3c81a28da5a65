package store_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/procura-broker/procura/internal/store"
)

func TestAnnouncementsAreKeptPerChannel(t *testing.T) {
	eachState(t, func(t *testing.T, s *state) {
		noon := time.Now().Add(-2 * time.Hour) // a shared database clears away only what has expired by its own clock
		file := func(id string, at time.Time) {
			r := store.Request{ID: id, Kind: store.ActionRequest, MergeKey: id, Created: at, Expires: at.Add(time.Hour)}
			_, _, err := s.FileRequest(t.Context(), store.Filing{Request: r, Limit: 1000, Seal: func(int64) store.Sealed { return store.Sealed{} }})
			s.ok(err)
		}
		expect := func(channel string, want []string) {
			t.Helper()
			var got []string
			s.ok(s.EachUnannounced(t.Context(), channel, noon, func(r store.Request) { got = append(got, r.ID) }))
			if !slices.Equal(got, want) {
				t.Fatalf("%s: got %v, want %v", channel, got, want)
			}
		}
		var ids []string
		for i := range 260 { // more than a page, and many in one millisecond
			ids = append(ids, fmt.Sprintf("r%03d", i))
			file(ids[i], noon.Add(time.Duration(i/100)*time.Millisecond))
		}
		s.ok(s.MarkAnnounced(t.Context(), "slack", []string{ids[0], ids[0], "gone"}, false))
		s.ok(s.MarkAnnounced(t.Context(), "slack", ids[1:2], true))
		s.restart()
		expect("slack", ids[2:])
		expect("desktop", ids)
		s.ok(s.ForgetRefusals(t.Context(), "slack"))
		expect("slack", ids[1:])

		file("later", noon.Add(2*time.Hour)) // which removes the expired ones, marks and all
		expect("slack", []string{"later"})
	})
}
