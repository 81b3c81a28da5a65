package classify

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"

	"github.com/procura-broker/procura/internal/connector"
)

// bodyContent is a body that was read for its arguments.
type bodyContent struct {
	text  []byte
	media mediaType
	err   error
}

// bodyLimit is how much of a body is parsed. Mail has its attachments in it.
func (c *Call) bodyLimit(r *http.Request) int {
	if r.ContentLength >= 0 && r.ContentLength <= maxBody && !isEncoded(r) || c.Connector == nil {
		return maxBody
	}
	for _, target := range c.Connector.Targets() {
		covered := func(n Need) bool { return n.Permission != nil && target.Covers(n.Permission.Name) }
		if target.Kind == connector.MailTarget && slices.ContainsFunc(c.Needs, covered) {
			return maxInspectedBody
		}
	}
	return maxBody
}

func (c *Call) readContent() *bodyContent {
	if c.content != nil {
		return c.content
	}
	r, b := c.request, &bodyContent{}
	if c.content = b; r.ContentLength == 0 || c.gitPath {
		return b
	}
	if b.media, b.err = mediaTypeOf(r.Header); b.err != nil {
		return b
	}
	// What was read before a failure is gone, so the rest must not be sent as if it were the whole.
	limit, whole := c.bodyLimit(r), false
	switch b.text, whole, b.err = c.readIfWithin(r, limit); {
	case b.err != nil:
		wrapBody(r, failingReader{b.err})
	case !whole:
		b.err = errPast(limit)
	default:
		setBody(r, b.text)
		b.err = b.media.checkCharset()
	}
	return b
}

type failingReader struct{ err error }

func (r failingReader) Read([]byte) (int, error) { return 0, r.err }

// inRequest seeks in the query and in each reading of the body.
type inRequest struct{ *finder }

func (at inRequest) parameter(name string) (string, error) { return at.parameters[name], nil }

func (at inRequest) each(source connector.Source, visit visitor) error {
	if len(source.Fields) == 0 && !source.Body {
		return nil
	}
	c := at.call
	// Beside a file, only the detached arguments are sure to be read.
	if c.takesDetached() && (c.upload || c.Download) {
		return cmp.Or(c.eachInDetached(source, visit), eachInForm(c.query, source, visit.unsure))
	}
	if err := c.eachInDetached(source, visit.unsure); err != nil {
		return err
	}
	b := c.readContent()
	if b.err != nil {
		return b.err
	}
	// A service may ignore the query of a call with a body, and the body of a GET.
	bodyCounts := len(b.text) > 0 && c.method != http.MethodGet && c.method != http.MethodHead
	inBody := func(text string, sure bool) error { return visit(text, sure && bodyCounts) }
	if err := eachInForm(c.query, source, func(text string, sure bool) error { return visit(text, sure && !bodyCounts) }); err != nil {
		return err
	}
	isForm := b.media.name == formType || b.media.name == "" || b.media.name == "text/plain"
	switch {
	case len(b.text) == 0:
		return nil
	case b.media.isMultipart():
		return eachInParts(b, source, inBody)
	case looksLikeJSON(b.text) && strings.HasPrefix(b.media.name, "message/"):
		return errMessage
	case looksLikeJSON(b.text):
		if err := eachInJSON(b.text, source, inBody); err != nil || !isForm {
			return err
		}
		return eachInForm(string(b.text), source, visit.unsure)
	case source.Body:
		return inBody(string(b.text), true)
	case strings.HasPrefix(b.media.name, "message/"):
		return nil
	}
	return eachInForm(string(b.text), source, func(text string, sure bool) error { return inBody(text, sure && isForm) })
}

func looksLikeJSON(text []byte) bool {
	return opensObject(text) || bytes.HasPrefix(trimLead(text), []byte("["))
}

var errWideEscape = ambiguous("Servers differ on the escape %%u, so an argument that is checked cannot have it. Escape its UTF-8 bytes instead.")

// eachInForm also reads what follows a semicolon, where some servers begin a new field.
func eachInForm(form string, source connector.Source, visit visitor) error {
	if len(source.Fields) == 0 {
		return nil
	}
	for pair := range strings.SplitSeq(form, "&") {
		visit := visit
		if strings.Contains(pair, "%u") || strings.Contains(pair, "%U") {
			visit = func(string, bool) error { return errWideEscape }
		}
		name, value, _ := strings.Cut(pair, "=")
		if err := visitNamed(unescapeField(name), source, func() string { return unescapeField(value) }, visit); err != nil {
			return err
		}
		if !strings.Contains(pair, ";") {
			continue
		}
		for field := range strings.SplitSeq(pair, ";") {
			name, value, _ := strings.Cut(field, "=")
			if err := visitNamed(unescapeField(name), source, func() string { return unescapeField(value) }, visit.unsure); err != nil {
				return err
			}
		}
	}
	return nil
}

// visitNamed visits a flat field's value if some server could take its name, as in a[0][b] or a.b, for one of the source's.
func visitNamed(name string, source connector.Source, value func() string, visit visitor) error {
	steps := strings.FieldsFunc(name, func(r rune) bool { return r == '[' || r == ']' || r == '.' })
	steps = slices.DeleteFunc(steps, func(step string) bool { return strings.Trim(step, "0123456789") == "" })
	dotted := strings.Join(steps, ".")
	for _, field := range source.Fields {
		if sameKey(dotted, field) || readName(name).is(field) {
			if text := value(); text != "" {
				return visit(text, dotted == field && !strings.HasPrefix(name, "[") && !strings.HasPrefix(name, "."))
			}
		}
	}
	return nil
}

// sameKey is as lenient as any service: in case, and in the marks between words, which protobuf's JSON may leave out.
func sameKey(a, b string) bool {
	bare := func(r rune) rune {
		if r <= ' ' || r == '_' || r == '-' {
			return -1
		}
		return r
	}
	return len(a) <= maxName && strings.Map(bare, fold(a)) == strings.Map(bare, fold(b))
}

var errPartCoding = ambiguous("To be checked, a multipart body has no preamble, and its parts have only Content- headers and no transfer encoding.")

// eachInParts reads parts only once partScanner has found that every parser splits them alike.
func eachInParts(b *bodyContent, source connector.Source, visit visitor) error {
	scanner, err := newPartScanner(bytes.NewReader(b.text), b.media)
	if err != nil {
		return err
	}
	for scanner.Scan() {
		if scanner.kind == opening {
			if _, err := partName(scanner.head()); err != nil {
				return err
			}
		}
	}
	if scanner.Err() != nil || !bytes.HasPrefix(bytes.TrimSpace(b.text), scanner.delimiter) {
		return cmp.Or(scanner.Err(), errPartCoding)
	}
	for parts := multipart.NewReader(bytes.NewReader(b.text), b.media.params["boundary"]); ; {
		part, err := parts.NextRawPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return errFraming
		}
		if err := eachInPart(part, source, visit); err != nil {
			return err
		}
	}
}

func eachInPart(part *multipart.Part, source connector.Source, visit visitor) error {
	for name, values := range part.Header {
		plain := func(coding string) bool {
			return slices.Contains([]string{"7bit", "8bit", "binary"}, strings.ToLower(coding))
		}
		if !strings.HasPrefix(name, "Content-") && name != "Mime-Version" || name == "Content-Transfer-Encoding" && (len(values) > 1 || !plain(values[0])) {
			return errPartCoding
		}
	}
	media, err := mediaTypeOf(http.Header(part.Header))
	if err != nil {
		return err
	}
	content, err := io.ReadAll(part)
	if err != nil {
		return errFraming
	}
	checked := func(text string, sure bool) error { return cmp.Or(media.checkCharset(), visit(text, sure)) }
	switch name := part.FormName(); {
	case name != "" && !source.Body:
		return visitNamed(unescape(name), source, func() string { return string(content) }, checked)
	case media.isJSON():
		return eachInJSON(content, source, checked)
	case source.Body:
		return checked(string(content), true)
	}
	return visitNamed(cmp.Or(part.Header.Get("Content-Id"), part.FileName()), source, func() string { return string(content) }, visitor(checked).unsure)
}
