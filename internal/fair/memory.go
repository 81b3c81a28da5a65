package fair

import (
	"bytes"
	"io"
	"sync"
)

// Reserve counts bytes that are about to be kept in memory, or refuses them. A negative amount gives some back.
type Reserve func(bytes int) error

const pieceSize = 32 << 10

var pieces = sync.Pool{New: func() any { return new([pieceSize]byte) }}

// ReadAll reads src to its end, or to one byte past the limit. declared is the length that it should have, or negative.
// What it returns stays reserved; after an error nothing does.
//
// A buffer that doubles would take up to three times what it holds, and leave all that to the collector at each refusal.
func (reserve Reserve) ReadAll(src io.Reader, declared int64, limit int) ([]byte, error) {
	if declared < 0 || declared > int64(limit) {
		return reserve.readInPieces(src, limit)
	}
	size := int(declared)
	if err := reserve(size); err != nil {
		return nil, err
	}
	text := make([]byte, size+1) // one more, so that the end is read too
	n, ended, err := fill(text, src)
	if ended && n <= size {
		return text[:n], reserve(n - size)
	}
	if _ = reserve(-size); err != nil {
		return nil, err
	}
	return reserve.readInPieces(io.MultiReader(bytes.NewReader(text), src), limit)
}

func (reserve Reserve) readInPieces(src io.Reader, limit int) (text []byte, err error) {
	var read [][]byte
	defer func() {
		_ = reserve(len(text) - len(read)*pieceSize)
		for _, piece := range read {
			pieces.Put((*[pieceSize]byte)(piece[:pieceSize]))
		}
	}()
	src = io.LimitReader(src, int64(limit)+1)
	for n, ended := 0, false; !ended; {
		if err := reserve(pieceSize); err != nil {
			return nil, err
		}
		piece := pieces.Get().(*[pieceSize]byte)
		n, ended, err = fill(piece[:], src)
		if read = append(read, piece[:n]); err != nil {
			return nil, err
		}
	}
	return bytes.Join(read, nil), nil
}

// fill is io.ReadFull, but tells the end of src from a src that breaks off.
func fill(buffer []byte, src io.Reader) (n int, ended bool, err error) {
	for more := 0; n < len(buffer) && err == nil; n += more {
		more, err = src.Read(buffer[n:])
	}
	if err == io.EOF { //nolint:errorlint // a wrapped EOF is a body that breaks off
		return n, true, nil
	}
	return n, false, err
}

// small is the memory that goes with a call's seat. A reply that needs no more is never refused, since its call has had its effect.
const small = 128 << 10

// Tab counts the memory of one piece of work among a share's ParsedMiB, as far as that is not small. It is for one goroutine.
type Tab struct {
	share *Share
	bytes int
}

// Tab opens one, which must be closed. That of a nil Share refuses nothing.
func (s *Share) Tab() *Tab { return &Tab{share: s} }

// Add is a Reserve. Its error is an *Exceeded.
func (t *Tab) Add(bytes int) error {
	if change := max(t.bytes+bytes, small) - max(t.bytes, small); change != 0 && t.share != nil {
		if t.bytes <= small { // with nothing in use, the share may have been forgotten since
			t.share = t.share.book.Of(t.share.party)
		}
		if over := t.share.Take(ParsedMiB, int64(change)); over != nil {
			return over
		}
	}
	t.bytes += bytes
	return nil
}

// addSpare is Add within the first half of the share.
func (t *Tab) addSpare(bytes int) error {
	if err := t.Add(bytes); err != nil || bytes == 0 || t.bytes <= small || t.share == nil {
		return err
	}
	if s := t.share; s.used[ParsedMiB].Load() > s.book.figure(ParsedMiB)<<20/2 {
		_ = t.Add(-bytes)
		return s.book.exceeded(ParsedMiB)
	}
	return nil
}

// ReadAll is that of Reserve.
func (t *Tab) ReadAll(src io.Reader, declared int64, limit int) ([]byte, error) {
	return Reserve(t.Add).ReadAll(src, declared, limit)
}

// Hold counts an amount in place of all that was counted so far.
func (t *Tab) Hold(bytes int) error { return t.Add(bytes - t.bytes) }

// Close gives all back. The tab can be used again.
func (t *Tab) Close() { _ = t.Hold(0) }
