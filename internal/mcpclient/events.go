package mcpclient

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/procura-broker/procura/internal/fair"
	"github.com/procura-broker/procura/internal/mcpwire"
)

// place is how far a stream of server-sent events has come, and how long to wait before asking for more.
type place struct {
	id    string
	retry time.Duration
}

// events reads a stream until the response with an id. It returns nothing if the stream ends first, however it ends.
func (r reply) events(at *place, id mcpwire.Value, incoming receiver) (response *mcpwire.Message, _ error) {
	defer func() { r.finish(response != nil) }()
	defer r.memory.Close()
	body := &counted{Reader: r.Body, memory: r.memory}
	lines := bufio.NewScanner(body)
	lines.Buffer(make([]byte, 1024), mcpwire.MaxFromServer)
	lines.Split(new(lineSplitter).split)
	var data []byte
	isMessage, eventID := true, at.id
	for lines.Scan() {
		name, value, _ := bytes.Cut(lines.Bytes(), []byte(":"))
		value = bytes.TrimPrefix(value, []byte(" "))
		switch string(bytes.TrimPrefix(name, []byte("\uFEFF"))) {
		case "data":
			if data = append(append(data, value...), '\n'); len(data) > mcpwire.MaxFromServer {
				return nil, errTooLarge
			}
		case "event":
			isMessage = len(value) == 0 || string(value) == "message"
		case "id":
			eventID = string(value)
		case "retry":
			if milliseconds, err := strconv.ParseUint(string(value), 10, 31); err == nil {
				at.retry = time.Duration(milliseconds) * time.Millisecond
			}
		}
		if len(lines.Bytes()) > 0 {
			continue
		}
		at.id = eventID // only now, or the server would not repeat an event that broke off
		if isMessage && len(bytes.TrimSpace(data)) > 0 {
			switch m, err := r.parse(data); {
			case err != nil:
				return nil, err
			case m.Method != "":
				if err := incoming(m); err != nil {
					return nil, err
				}
			case id != nil && (m.ID == nil || slices.Equal(m.ID, id)):
				return m, nil
			}
		}
		data, isMessage, body.event = data[:0], true, 0
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return nil, errTooLarge
	}
	return nil, body.refusal
}

// counted reserves room for the longest event of a stream, since the buffers keep that size.
type counted struct {
	io.Reader
	memory         *fair.Tab
	event, longest int
	refusal        error
}

func (c *counted) Read(p []byte) (int, error) {
	const copies = 3 // the scanner's buffer, which doubles, and the event's data
	n, err := c.Reader.Read(p)
	if c.event += n; c.event > c.longest {
		if c.refusal = c.memory.Add(copies * (c.event - c.longest)); c.refusal != nil {
			return 0, c.refusal
		}
		c.longest = c.event
	}
	return n, err
}

// lineSplitter cuts at CR, LF or both, as the standard of server-sent events does, and searches no byte twice.
type lineSplitter struct {
	searched int
	afterCR  bool
}

func (s *lineSplitter) split(data []byte, _ bool) (advance int, line []byte, _ error) {
	start := 0
	if s.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	from := max(start, s.searched)
	length := bytes.IndexAny(data[from:], "\r\n")
	if length < 0 {
		s.searched = len(data)
		return 0, nil, nil
	}
	end := from + length
	*s = lineSplitter{afterCR: data[end] == '\r'}
	return end + 1, data[start:end], nil
}

// finish closes the stream. After a response its end is about to come, and reading that saves an HTTP/1 connection.
func (r reply) finish(answered bool) {
	if answered && r.ProtoMajor == 1 {
		impatient := time.AfterFunc(50*time.Millisecond, func() { _ = r.Body.Close() })
		_, _ = io.Copy(io.Discard, r.Body)
		if !impatient.Stop() {
			return
		}
	}
	_ = r.Body.Close()
}
