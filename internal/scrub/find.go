package scrub

import (
	"net/http"
	"slices"
	"unsafe"

	"github.com/procura-broker/procura/internal/secret"
)

// Sought is a secret that must not go out, under a name that may be shown.
type Sought struct {
	Name      string
	scrubber  *Scrubber
	landmarks []landmark
}

// Seek compiles a secret, which must not be empty.
func Seek(name string, s secret.Value) Sought {
	scrubber := New(s, "")
	return Sought{name, scrubber, landmarksOf(scrubber.pattern())}
}

// Is reports whether s is the secret.
func (s Sought) Is(value secret.Value) bool { return s.scrubber.pattern().secret == value.Reveal() }

func (s Sought) isIn(text []byte, anyCase bool) bool {
	n, _, _ := (&search{text: text, anyCase: anyCase}).next(s.scrubber.pattern(), 0)
	return n != nil
}

// Finder looks for whole secrets in all the forms that a Scrubber knows. It is safe for concurrent use,
// and a nil one finds nothing in a text. Its methods return the name of a secret that they find, or "".
type Finder struct {
	sought []Sought
	sieve  sieve
	// reach is how much of a stream a secret can take up, with all its escapes.
	reach int
}

// NewFinder returns nil for no secrets.
func NewFinder(sought ...Sought) *Finder {
	const escapedSize, maxReach = 64, 256 << 10
	if len(sought) == 0 {
		return nil
	}
	f := &Finder{sought: sought, sieve: newSieve(sought)}
	for _, s := range sought {
		f.reach = min(max(f.reach, escapedSize*len(s.scrubber.pattern().secret)), maxReach)
	}
	return f
}

// In searches text.
func (f *Finder) In(text string) string { return f.find(view(text), false) }

// InBytes searches a whole body.
func (f *Finder) InBytes(text []byte) string { return f.find(text, false) }

// InName searches text whose case may have been changed, as a host's or a header's name.
func (f *Finder) InName(text string) string { return f.find(view(text), true) }

// InHeader searches names and values.
func (f *Finder) InHeader(h http.Header) string {
	for name, values := range h {
		if found := f.InName(name); found != "" {
			return found
		}
		for _, value := range values {
			if found := f.In(value); found != "" {
				return found
			}
		}
	}
	return ""
}

func (f *Finder) find(text []byte, anyCase bool) string {
	if f == nil || len(text) < shortWindow && f.sieve.unsifted == nil {
		return ""
	}
	for _, i := range f.sieve.suspectsIn(text) {
		if f.sought[i].isIn(text, anyCase) {
			return f.sought[i].Name
		}
	}
	return ""
}

// view must not be written to. A search does not write to its input.
func view(text string) []byte { return unsafe.Slice(unsafe.StringData(text), len(text)) }

// scanner searches a stream. It copies the stream's last part, and holds nothing back.
type scanner struct {
	finder *Finder
	sifting
	raw, plain window
	// recent is where a new suspect is looked for. Its last undecoded bytes begin an escape.
	recent    []byte
	undecoded int
	// tails have, for each suspect, the text that may begin it.
	tails [][]byte
}

func newScanner(f *Finder) scanner {
	return scanner{finder: f, sifting: sifting{suspects: slices.Clip(f.sieve.unsifted)}}
}

// scan returns the name of a secret that ends in piece.
func (s *scanner) scan(piece []byte) string {
	if keep := s.finder.reach + s.undecoded; len(s.recent) > 2*keep {
		s.recent = append(s.recent[:0], s.recent[len(s.recent)-keep:]...)
	}
	before := len(s.recent)
	s.recent = append(s.recent, piece...)
	s.sift(piece, s.recent[before-s.undecoded:])
	for i, suspect := range s.suspects {
		if i == len(s.tails) {
			s.tails = append(s.tails, slices.Clone(s.recent[:before]))
		}
		s.tails[i] = append(s.tails[i], piece...)
		sought, text := s.finder.sought[suspect], s.tails[i]
		n, start, _ := (&search{text: text, more: true}).next(sought.scrubber.pattern(), 0)
		// A match that the next byte could only lengthen is whole already.
		if n != nil || sought.isIn(text[start:], false) {
			return sought.Name
		}
		s.tails[i] = append(text[:0], text[start:]...)
	}
	return ""
}

// sift takes the new piece, and the text that ends in it and is yet to be decoded.
func (s *scanner) sift(piece, text []byte) {
	sieve, plain := &s.finder.sieve, s.plain
	pass := func(part []byte) { plain = s.pass(sieve, plain, part) }
	settled := decode(text, true, pass)
	s.raw, s.plain, s.undecoded = s.pass(sieve, s.raw, piece), plain, len(text)-settled
	decode(text[settled:], false, pass) // as it reads if the stream ends here
}
