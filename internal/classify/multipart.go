package classify

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"mime"
	"net/http"
	"net/textproto"
	"strings"

	"github.com/procura-broker/procura/internal/lazy"
)

func (c *Call) inspectMultipart(r *http.Request, media mediaType) error {
	if err := media.checkCharset(); err != nil {
		return err
	}
	body, whole, err := c.readIfWithin(r, maxBody)
	if err != nil {
		return err
	}
	if !whole {
		parts, err := newPartScanner(r.Body, media)
		if err != nil {
			return err
		}
		c.unread = c.hasArguments()
		wrapBody(r, &multipartGuard{parts: parts, call: c})
		return nil
	}
	parts, err := newPartScanner(bytes.NewReader(body), media)
	if err != nil {
		return err
	}
	if body, err = c.filterParts(parts, make([]byte, 0, len(body))); err != nil {
		return err
	}
	setBody(r, body)
	return nil
}

// filterParts appends to out all but the parts that hold credentials, and records arguments.
func (c *Call) filterParts(parts *partScanner, out []byte) ([]byte, error) {
	var (
		name             fieldName
		credential       bool
		start, valueFrom int // of the present part in out
	)
	for parts.Scan() {
		if parts.kind != content && valueFrom > 0 {
			value := bytes.TrimSuffix(out[valueFrom:], parts.newline)
			if credential {
				c.present(string(value))
				out = out[:start]
			} else if declared, ok := c.argument(name); ok {
				c.note(declared, string(value))
			}
		}
		if parts.kind == opening {
			var err error
			if name, err = partName(parts.head()); err != nil {
				return nil, err
			}
			if credential, err = c.judgeField(name); err != nil {
				return nil, err
			}
			start, valueFrom = len(out), len(out)+len(parts.Bytes())
		}
		out = append(out, parts.Bytes()...)
	}
	return out, parts.Err()
}

var (
	nameParameter = lazy.Regexp(`(?i)\bname\s*[=*]`)
	errPartName   = ambiguous("Servers could read different names in the headers of a multipart part.")
)

// partName returns the field that a part fills. Rack falls back on the Content-ID and the file name.
func partName(head []byte) (fieldName, error) {
	header, err := textproto.NewReader(bufio.NewReaderSize(bytes.NewReader(head), len(head))).ReadMIMEHeader()
	if err != nil || len(header["Content-Disposition"]) > 1 || len(header["Content-Id"]) > 1 {
		return fieldName{}, errPartName
	}
	var params map[string]string
	if disposition := header.Get("Content-Disposition"); disposition != "" {
		if _, params, err = mime.ParseMediaType(disposition); err != nil {
			return fieldName{}, errPartName
		}
	}
	name, named := params["name"]
	mentions := nameParameter().FindAll(head, 2)
	if len(mentions) > 1 || named != (len(mentions) == 1) || named && bytes.HasSuffix(mentions[0], []byte("*")) ||
		strings.ContainsAny(name, `\"';=`) {
		return fieldName{}, errPartName
	}
	return readName(unescape(cmp.Or(name, header.Get("Content-Id"), params["filename"]))), nil
}

// multipartGuard passes a multipart body on, and fails rather than pass the headers of a forbidden field.
type multipartGuard struct {
	parts   *partScanner
	call    *Call
	pending []byte
	err     error
}

func (g *multipartGuard) Read(p []byte) (int, error) {
	if len(g.pending) == 0 && g.err == nil {
		g.pending, g.err = g.next()
	}
	n := copy(p, g.pending)
	g.pending = g.pending[n:]
	return n, g.err
}

func (g *multipartGuard) next() ([]byte, error) {
	if !g.parts.Scan() {
		return nil, cmp.Or(g.parts.Err(), io.EOF)
	}
	if g.parts.kind == opening {
		name, err := partName(g.parts.head())
		if err := cmp.Or(err, g.call.guardField(name)); err != nil {
			return nil, err
		}
	}
	return g.parts.Bytes(), nil
}
