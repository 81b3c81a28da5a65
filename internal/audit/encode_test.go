package audit

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"
	"time"
	"unicode/utf8"

	"golang.org/x/mod/sumdb/tlog"
	"pgregory.net/rapid"

	"github.com/procura-broker/procura/internal/store"
)

// The generator fills fields by reflection, so a field that the encoder lacks fails this test.
func TestEncoderAgreesWithEncodingJSON(t *testing.T) {
	anyBytes := rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) })
	events := rapid.MakeCustom[Event](rapid.MakeConfig{Types: map[reflect.Type]*rapid.Generator[any]{
		reflect.TypeFor[string]():    rapid.OneOf(rapid.String(), anyBytes).AsAny(),
		reflect.TypeFor[float64]():   rapid.Float64Range(-1e300, 1e300).AsAny(),
		reflect.TypeFor[time.Time](): rapid.Map(rapid.Int64(), func(n int64) time.Time { return time.Unix(0, n).UTC() }).AsAny(),
	}})
	rapid.Check(t, func(t *rapid.T) {
		e := events.Draw(t, "event")
		decode := func(into any, text []byte, err error) {
			if err != nil || json.Unmarshal(text, into) != nil || !utf8.Valid(text) {
				t.Fatalf("%q: %v", text, err)
			}
		}
		var got, want Event
		text, err := json.Marshal(e)
		decode(&want, text, err)
		text, err = appendEvent(nil, &e)
		decode(&got, text, err)
		decode(&got, appendActor(nil, &e.Actor), nil)
		if !reflect.DeepEqual(got, want) || bytes.Count(text, []byte("\n")) != 1 {
			t.Fatalf("got %+v\nwant %+v", got, want)
		}
		var outcome Outcome
		id, text, _ := bytes.Cut(appendOutcome(nil, e.CorrelationID, &e.Outcome), []byte("\t"))
		decode(&outcome, text, nil)
		if outcome != want.Outcome || !bytes.Equal(id, appendString(nil, want.CorrelationID)) {
			t.Fatalf("outcome %s %+v, want %+v", id, outcome, want)
		}
	})
}

func TestFrontierGivesTheRootOfTlog(t *testing.T) {
	var h head
	var stored []tlog.Hash
	hashes := tlog.HashReaderFunc(func(indexes []int64) (found []tlog.Hash, _ error) {
		for _, i := range indexes {
			found = append(found, stored[i])
		}
		return found, nil
	})
	for n := range int64(130) {
		if want, err := tlog.TreeHash(n, hashes); err != nil || h.root() != want {
			t.Fatalf("%d leaves: root %v, want %v (%v)", n, h.root(), want, err)
		}
		h.addBare(&store.AuditRow{Batch: n + 1, MAC: []byte{byte(n)}})
		h.addBare(&store.AuditRow{Batch: n + 1, MAC: []byte{1}})
		h.endBatch()
		added, err := tlog.StoredHashes(n, []byte{byte(n), 1}, hashes)
		must(t, err)
		stored = append(stored, added...)
	}
}
