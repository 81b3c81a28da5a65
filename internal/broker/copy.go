package broker

import (
	"io"
	"sync"
)

const (
	bufferSize = 64 << 10
	trickle    = 2 << 10
)

var buffers = sync.Pool{New: func() any { return new([bufferSize]byte) }}

// copyStream is io.Copy that holds a large buffer only while much is coming, since most streams mostly wait.
func copyStream(w io.Writer, r io.Reader) error {
	small := make([]byte, trickle)
	n, err := copyOnce(w, r, small)
	for ; err == nil; n, err = copyOnce(w, r, small) {
		if n < trickle {
			continue
		}
		large := buffers.Get().(*[bufferSize]byte)
		for n >= trickle && err == nil {
			n, err = copyOnce(w, r, large[:])
		}
		if buffers.Put(large); err != nil {
			break
		}
	}
	if err == io.EOF { //nolint:errorlint // a wrapped EOF is a body that breaks off
		return nil
	}
	return err
}

func copyOnce(w io.Writer, r io.Reader, buffer []byte) (int, error) {
	n, err := r.Read(buffer)
	if n > 0 {
		if _, err := w.Write(buffer[:n]); err != nil {
			return n, err
		}
	}
	return n, err
}
