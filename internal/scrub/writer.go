package scrub

import (
	"fmt"
	"io"
)

// Writer scrubs a stream. It holds back only a tail that begins like the
// secret. It is not safe for concurrent use.
type Writer struct {
	scrubber *Scrubber
	dst      io.Writer
	next     *Writer // dst, if that scrubs earlier secrets
	mode     Mode
	held     []byte
	scratch  []byte
	err      error
}

// Writer returns a Writer that writes to w. Close it when the stream is
// complete, and not when the stream breaks: the tail may be a part of a secret.
func (s *Scrubber) Writer(w io.Writer, mode Mode) *Writer {
	if s == nil || s.next == nil {
		return &Writer{scrubber: s, dst: w, mode: mode}
	}
	next := s.next.Writer(w, mode)
	return &Writer{scrubber: s, dst: next, next: next, mode: mode}
}

// Format prints a fixed text for every verb.
func (Writer) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, "[scrub writer]") }

// Write scrubs p and writes downstream at most once. After an error, every
// call returns that error.
func (w *Writer) Write(p []byte) (int, error) {
	if w.scrubber == nil {
		return w.dst.Write(p)
	}
	text := p
	if len(w.held) > 0 {
		// A copy costs less than a second write, which is a TLS record of its own.
		w.held = append(w.held, p...)
		text = w.held
	}
	if err := w.release(text, true); err != nil {
		return 0, err
	}
	return len(p), nil
}

// Close writes what is held and leaves the Writer ready for another stream.
// It does not close the writer underneath.
func (w *Writer) Close() error {
	if len(w.held) > 0 {
		w.err = w.release(w.held, false)
	}
	if w.err == nil && w.next != nil {
		w.err = w.next.Close()
	}
	return w.err
}

// holds counts the bytes that have been written to w and have not come out.
func (w *Writer) holds() int {
	if w == nil {
		return 0
	}
	return len(w.held) + w.next.holds()
}

func (w *Writer) release(text []byte, more bool) error {
	if w.err != nil {
		return w.err
	}
	s := search{text: text, more: more, body: true}
	out, settled, found := w.scrubber.pattern().rewrite(w.scratch[:0], &s, w.mode)
	w.scratch = out
	if !found {
		out = text[:settled]
	}
	if len(out) > 0 {
		_, w.err = w.dst.Write(out)
	}
	w.held = append(w.held[:0], s.text[settled:]...)
	return w.err
}
