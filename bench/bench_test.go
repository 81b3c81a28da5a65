package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

func TestRepliesAreJSONOfTheExactSize(t *testing.T) {
	for size := 40; size <= smallReply; size++ {
		if text := jsonText(size); len(text) != size || !json.Valid(text) {
			t.Fatalf("size %d: got %d bytes: %s", size, len(text), text)
		}
	}
}

func TestOnlyWholeRepliesCount(t *testing.T) {
	const ok = "HTTP/1.1 200 OK\r\n"
	for wire, want := range map[string]string{
		ok + "content-length: 3\r\n\r\nabc":                                     "<nil>",
		ok + "Transfer-Encoding: chunked\r\n\r\n1\r\na\r\n2\r\nbc\r\n0\r\n\r\n": "<nil>",
		ok + "Content-Length: 2\r\n\r\nab":                                      "the body has 2 bytes, not 3",
		ok + "Content-Length: 3\r\n\r\nab":                                      "EOF",
		"HTTP/1.1 401 Unauthorized\r\n":                                         "the reply is HTTP/1.1 401 Unauthorized\n",
	} {
		in := bufio.NewReader(strings.NewReader(wire))
		if got := fmt.Sprint(readReply(in, 3)); got != want || in.Buffered() > 0 {
			t.Errorf("%q: got %q with %d bytes left, want %q", wire, got, in.Buffered(), want)
		}
	}
}

func TestReport(t *testing.T) {
	r := report{settings: settings{proxies: []string{squidName, procuraName}}, samples: map[cell][]sample{
		{targetCase, squidName}:   {{value: 90}, {value: 110}},
		{targetCase, procuraName}: {{300, 20, 1, 3, 7}, {50, 64, 0.5, 9, 8}, {250, 30, 0.9, 4, 9}},
	}}
	r.sandbox = &sandboxFigures{empty: []float64{20, 99, 300}, tree: []float64{50}, confined: []float64{90}, unconfined: []float64{100}}
	if row := "|  | procura | 250 | 50–300 | 2.50 | – | 64 (8) | 90% | 4.0 |\n"; !strings.Contains(r.markdown(), row) {
		t.Errorf("no row %q in\n%s", row, r.markdown())
	}
	if err := r.missedTargets(); err != nil {
		t.Error(err)
	}
	r.samples[cell{targetCase, procuraName}], r.sandbox.tree, r.sandbox.confined = []sample{{99, 65, 1, 4, 8}}, []float64{100}, []float64{89}
	for _, want := range []string{"0.99× as fast as Squid, under 2×", "65.0 MB", "100 ms", "0.89 of"} {
		if got := fmt.Sprint(r.missedTargets()); !strings.Contains(got, want) {
			t.Errorf("%q does not mention %q", got, want)
		}
	}
}
