package socket

import "io"

// Ahead is what has been read from a connection and put back.
type Ahead []byte

// ReadBefore reads from a, and from rest once a is used up.
func (a *Ahead) ReadBefore(rest io.Reader, p []byte) (int, error) {
	if len(*a) == 0 {
		return rest.Read(p)
	}
	n := copy(p, *a)
	if *a = (*a)[n:]; len(*a) == 0 {
		*a = nil
	}
	return n, nil
}
