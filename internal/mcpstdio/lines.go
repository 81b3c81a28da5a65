package mcpstdio

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/mcpwire"
)

var errTooLong = fmt.Errorf("it sent a line past the limit of %d MiB", mcpwire.MaxFromServer>>20)

// readLine counts a line as it comes, and keeps no buffer of its size. The last may come with io.EOF.
func readLine(from *bufio.Reader, memory *fair.Tab) ([]byte, error) {
	const copies = 3 // the line, its message, and that in the SDK's form
	var pieces [][]byte
	for size := 0; ; {
		piece, err := from.ReadSlice('\n')
		if size += len(piece); size > mcpwire.MaxFromServer {
			return nil, errTooLong
		}
		if over := memory.Add(copies * len(piece)); over != nil {
			return nil, fmt.Errorf("it was stopped, as there is no room for what it sent: %w", over)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return bytes.TrimRight(bytes.Join(append(pieces, piece), nil), "\r\n"), err
		}
		pieces = append(pieces, bytes.Clone(piece))
	}
}
