package scrub

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/procura-broker/procura/internal/secret"
)

const guarded = "k9/Qz+7Lw2&xVb81NmTr4YhGc05="

var guardedFinder = NewFinder(Seek("other", secret.New("Zp4Wq8Xn2Bv6Mk0Jh3Gf")), Seek("KEY", secret.New(guarded)))

// shortReads hands its text out in pieces of random size.
type shortReads struct {
	text   []byte
	random *rand.Rand
}

func (s *shortReads) Read(p []byte) (int, error) {
	if len(s.text) == 0 {
		return 0, io.EOF
	}
	n := copy(p, s.text[:1+s.random.IntN(min(len(s.text), 40))])
	s.text = s.text[n:]
	return n, nil
}

func spelled(random *rand.Rand, text string) string {
	switch random.IntN(5) {
	case 0:
		return url.QueryEscape(text)
	case 1:
		return hex.EncodeToString([]byte(text))
	case 2:
		return base64.StdEncoding.EncodeToString([]byte("xy"[:random.IntN(3)] + text))
	case 3:
		return strings.NewReplacer("/", `\/`, "&", `\u0026`).Replace(text)
	}
	return text
}

func TestAGuardStopsAWholeSecretWhereverTheStreamIsCut(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 9))
	for range 2000 {
		before, after, lag := strings.Repeat("so %20 ", random.IntN(40)), strings.Repeat(" on", random.IntN(3)), 200*random.IntN(2)
		guard := guardedFinder.Guard(&shortReads{[]byte(before + spelled(random, guarded) + after), random}, lag)
		sent, err := io.ReadAll(guard)
		if !errors.Is(err, ErrFound) || guard.Found() != "KEY" || guardedFinder.InBytes(sent) != "" || lag > 0 && len(sent) > len(before) {
			t.Fatalf("with a lag of %d, sent %q and found %q: %v", lag, sent, guard.Found(), err)
		}
		text := before + spelled(random, guarded[:random.IntN(len(guarded))]+"~") + after
		if sent, err = io.ReadAll(guardedFinder.Guard(&shortReads{[]byte(text), random}, lag)); err != nil || string(sent) != text {
			t.Fatalf("%q became %q: %v", text, sent, err)
		}
	}
}

// If a right guess at the start of a secret were held back, a sender could learn the secret a byte at a time.
func TestAGuardPassesAPartOfASecretAtOnce(t *testing.T) {
	for n := 1; n < len(guarded); n++ {
		if got, _ := guardedFinder.Guard(strings.NewReader(guarded[:n]), 0).Read(make([]byte, 64)); got != n {
			t.Fatalf("%d of %d bytes came out", got, n)
		}
	}
}

func maskedFrame(random *rand.Rand, opcode byte, payload string) []byte {
	frame := []byte{opcode, maskBit | byte(len(payload))}
	switch form := random.IntN(3); {
	case form == 0:
		frame = binary.BigEndian.AppendUint64([]byte{opcode, maskBit | length64}, uint64(len(payload)))
	case form == 1 || len(payload) > maxShortLength:
		frame = binary.BigEndian.AppendUint16([]byte{opcode, maskBit | length16}, uint16(len(payload)))
	}
	mask := binary.BigEndian.AppendUint32(nil, random.Uint32())
	frame = append(frame, mask...)
	for i := range len(payload) {
		frame = append(frame, payload[i]^mask[i%4])
	}
	return frame
}

func TestAGuardReadsFragmentedAndMaskedFrames(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 5))
	for i := range 1000 {
		text, want := "say "+spelled(random, guarded), "KEY"
		if i%2 == 0 {
			text, want = "say "+spelled(random, guarded[1:]), ""
		}
		cut := random.IntN(len(text))
		frames := bytes.Join([][]byte{
			maskedFrame(random, opBinary, text[:cut]), maskedFrame(random, finBit|opPong, "pong"[:random.IntN(5)]), maskedFrame(random, finBit, text[cut:]),
		}, nil)
		guard := guardedFinder.GuardFrames(&shortReads{frames, random})
		if sent, _ := io.ReadAll(guard); guard.Found() != want || bytes.Equal(sent, frames) != (want == "") {
			t.Fatalf("in %q cut at %d, found %q and sent %d of %d bytes", text, cut, guard.Found(), len(sent), len(frames))
		}
	}
}

func TestTheMembersOfANamedObjectAreEmptied(t *testing.T) {
	const reply, want = `{"env": {"A":"x}", "B\"}":null,"C":"\""},"id":"1","env":"prod","o":{"k":"v"}}`, `{"env": {"A":""  , "B\"}":null,"C":""  },"id":"1","env":"prod","o":{"k":"v"}}`
	if got, _ := io.ReadAll(BlankFields(&shortReads{[]byte(reply), rand.New(rand.NewPCG(1, 2))}, []string{"env.*"})); string(got) != want {
		t.Errorf("got %s", got)
	}
}

func TestTheObjectsInANamedArrayAreEmptied(t *testing.T) {
	const reply = `{"hooks":[],"a":"1","hooks":[{"on":["]"],"o":{"k":"v"},"url":"x"},{"n":1,"url":"}"}],"url":"kept"}`
	const want = `{"hooks":[],"a":"1","hooks":[{"on":["]"],"o":{"k":"" },"url":"" },{"n":1,"url":"" }],"url":"kept"}`
	if got, _ := io.ReadAll(BlankFields(&shortReads{[]byte(reply), rand.New(rand.NewPCG(1, 2))}, []string{"hooks.*"})); string(got) != want {
		t.Errorf("got %s", got)
	}
}

func TestANameCanStandForAStringAndForAnObject(t *testing.T) {
	const reply, want = `{"hook":"x","hook":{"url":"y"},"hook":null,"url":"kept"}`, `{"hook":"" ,"hook":{"url":"" },"hook":null,"url":"kept"}`
	if got, _ := io.ReadAll(BlankFields(&shortReads{[]byte(reply), rand.New(rand.NewPCG(1, 2))}, []string{"hook", "hook.*"})); string(got) != want {
		t.Errorf("got %s", got)
	}
}

// BenchmarkFindInSmallCall searches the head and the body of a call as the broker does.
func BenchmarkFindInSmallCall(b *testing.B) {
	header := http.Header{
		"Accept": {"application/vnd.github+json"}, "User-Agent": {"octokit-rest.js/22.0.1 octokit-core.js/7.0.6 Node.js/24"},
		"Content-Type": {"application/json; charset=utf-8"}, "Accept-Encoding": {"gzip, deflate"}, "X-Github-Api-Version": {"2022-11-28"},
	}
	body := []byte(`{"title":"The build fails on a clean checkout","body":"Steps: clone the repository, then run make.","labels":["bug"]}`)
	for _, count := range []int{1, 10} {
		var sought []Sought
		for i := range count {
			sought = append(sought, Seek("KEY", secret.New(fmt.Sprint("ghp_", i, "q8Xn2Bv6Mk0Jh3GfZp4WL7cR5tYe1UaS9dK"))))
		}
		f := NewFinder(sought...)
		b.Run(fmt.Sprint(count, " secrets"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if f.InName("api.github.com")+f.In("/repos/acme/app/issues")+f.InHeader(header)+f.InBytes(body) != "" {
					b.Fatal("found")
				}
			}
		})
	}
}
