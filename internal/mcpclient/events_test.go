package mcpclient

import (
	"bufio"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestLinesEndInCROrLFOrBothHoweverTheyArrive(t *testing.T) {
	const stream = "a\r\n\r\nb\r\rc\n\n\rd\r\nbroken off"
	for _, reader := range []io.Reader{strings.NewReader(stream), iotest.OneByteReader(strings.NewReader(stream))} {
		lines := bufio.NewScanner(reader)
		lines.Split(new(lineSplitter).split)
		var got []string
		for lines.Scan() {
			got = append(got, lines.Text())
		}
		if want := []string{"a", "", "b", "", "c", "", "", "d"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
